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

/// A stable sort from the lowest score up. All types share its code, which keeps the page small.
pub fn sort_by_score<T>(items: &mut Vec<T>, score: impl Fn(&T) -> f32) {
    let scores = Vec::from_iter(items.iter().map(score));
    let mut unsorted = Vec::from_iter(items.drain(..).map(Some));
    items.extend(order_of(&scores).into_iter().filter_map(|place| unsorted[place].take()));
}

fn order_of(scores: &[f32]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..scores.len());
    order.sort_unstable_by(|&one, &other| scores[one].total_cmp(&scores[other]).then(one.cmp(&other)));
    order
}

/// The place of the lowest cost, or 0 if there are none.
pub fn cheapest(costs: impl Iterator<Item = f32>) -> usize {
    let least = costs.enumerate().min_by(|one, other| one.1.total_cmp(&other.1));
    least.map_or(0, |(place, _)| place)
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

impl Grouping {
    pub fn size_of(&self, label: usize) -> usize {
        self.labels.iter().filter(|&&other| other == label).count()
    }

    /// How many groups have more than one member.
    pub fn common_groups(&self) -> usize {
        (0..self.groups).filter(|&label| self.size_of(label) > 1).count()
    }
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
fn shortest_tree(count: usize, distance: &dyn Fn(usize, usize) -> f32) -> Vec<Join> {
    let to_first = |colour: usize| Join {
        length: distance(colour, 0),
        colour,
        parent: 0,
    };
    let mut waiting = Vec::from_iter((1..count).map(to_first));
    let mut joins = Vec::new();
    while let Some(next) =
        (0..waiting.len()).min_by(|&one, &other| waiting[one].length.total_cmp(&waiting[other].length))
    {
        let join = waiting.swap_remove(next);
        for other in &mut waiting {
            let length = distance(other.colour, join.colour);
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
    group_by(
        colours.len(),
        &|one, other| distance(colours[one], colours[other]),
        most,
    )
}

/// The same for any `count` things, whose distances are on the scale of colours.
pub fn group_by(count: usize, distance: &dyn Fn(usize, usize) -> f32, most: usize) -> Grouping {
    let joins = shortest_tree(count, distance);
    let mut lengths = Vec::from_iter(
        joins
            .iter()
            .map(|join| join.length)
            .chain(std::iter::repeat_n(0.0, most)),
    );
    sort_by_score(&mut lengths, |&length| -length);
    let mut margin = 0.0f32;
    let mut shortest_cut = f32::MAX;
    for pair in lengths[..most].windows(2) {
        let ratio = pair[0] / (pair[1] + NOISE);
        if ratio >= margin.max(1.0) {
            margin = ratio;
            shortest_cut = pair[0];
        }
    }
    let mut labels = vec![0; count];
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
