//! Groups colours that are alike.
//!
//! The colours are joined into a shortest tree. Its longest joins are then cut, down to the one that is longest in
//! proportion to the next. The pieces are the groups.

use std::collections::BTreeSet;

pub type Colour = [f32; 3];

/// No game that is read from a picture has more states than this.
pub const MOST_GROUPS: usize = 6;
/// Colours nearer than this are never told apart.
const NOISE: f32 = 14.0;

pub fn distance(one: Colour, other: Colour) -> f32 {
    (0..3).map(|i| (one[i] - other[i]).powi(2)).sum::<f32>().sqrt()
}

/// The median is zero if there are no values.
pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values = Vec::from_iter(values);
    values.sort_unstable_by(f32::total_cmp);
    values
        .get(values.len() / 2)
        .map_or(0.0, |upper| (upper + values[(values.len() - 1) / 2]) / 2.0)
}

pub fn median_colour(colours: impl Iterator<Item = Colour> + Clone) -> Colour {
    [0, 1, 2].map(|i| median(colours.clone().map(|colour| colour[i])))
}

/// Whether two lists of labels differ only in the names of the labels.
pub fn is_same_grouping<T: Ord>(one: &[T], other: &[T]) -> bool {
    let pairs = BTreeSet::from_iter(one.iter().zip(other)).len();
    pairs == BTreeSet::from_iter(one).len() && pairs == BTreeSet::from_iter(other).len()
}

#[derive(Clone)]
pub struct Grouping {
    /// The group of each colour, from 0.
    pub labels: Vec<usize>,
    pub groups: usize,
    /// How many times wider the gap between groups is than any within one. Zero for a single group.
    pub margin: f32,
}

/// An edge of the tree, by the places of its colours.
#[derive(Clone, Copy)]
struct Join {
    length: f32,
    colour: usize,
    /// The colour that it hangs from, which joined the tree earlier.
    parent: usize,
}

/// Prim's algorithm. The joins are in the order in which they were made.
fn shortest_tree(colours: &[Colour]) -> Vec<Join> {
    let to_first = |colour: usize| Join {
        length: distance(colours[colour], colours[0]),
        colour,
        parent: 0,
    };
    let mut waiting = Vec::from_iter((1..colours.len()).map(to_first));
    let mut joins = Vec::new();
    while let Some(next) =
        (0..waiting.len()).min_by(|&one, &other| waiting[one].length.total_cmp(&waiting[other].length))
    {
        let join = waiting.swap_remove(next);
        for other in &mut waiting {
            let length = distance(colours[other.colour], colours[join.colour]);
            if length < other.length {
                other.length = length;
                other.parent = join.colour;
            }
        }
        joins.push(join);
    }
    joins
}

/// Makes at most `most` groups.
pub fn group(colours: &[Colour], most: usize) -> Grouping {
    let joins = shortest_tree(colours);
    let mut lengths = Vec::from_iter(
        joins
            .iter()
            .map(|join| join.length)
            .chain(std::iter::repeat_n(0.0, most)),
    );
    lengths.sort_unstable_by(|one, other| other.total_cmp(one));
    let mut margin = 0.0f32;
    let mut shortest_cut = f32::MAX;
    for pair in lengths[..most].windows(2) {
        let ratio = pair[0] / (pair[1] + NOISE);
        if ratio >= margin.max(1.0) {
            margin = ratio;
            shortest_cut = pair[0];
        }
    }
    let mut labels = vec![0; colours.len()];
    let mut groups = 1;
    for join in joins {
        if join.length >= shortest_cut {
            labels[join.colour] = groups;
            groups += 1;
        } else {
            labels[join.colour] = labels[join.parent];
        }
    }
    Grouping { labels, groups, margin }
}
