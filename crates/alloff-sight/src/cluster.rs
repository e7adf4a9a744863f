//! Groups colours by single linkage, cut where the next join is longest beside the ones before it.

use std::collections::BTreeSet;

pub type Colour = [f32; 3];

pub const MOST_GROUPS: usize = 6;
/// Colours nearer than this are never told apart.
const NOISE: f32 = 14.0;

pub fn distance(one: Colour, other: Colour) -> f32 {
    (0..3).map(|i| (one[i] - other[i]).powi(2)).sum::<f32>().sqrt()
}

/// Zero, if there are no values.
pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values = Vec::from_iter(values);
    values.sort_unstable_by(f32::total_cmp);
    values.get(values.len() / 2).map_or(0.0, |upper| (upper + values[(values.len() - 1) / 2]) / 2.0)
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
    pub labels: Vec<usize>,
    pub groups: usize,
    /// How many times wider the gap between groups is than any within one. Zero for a single group.
    pub margin: f32,
}

pub fn group(colours: &[Colour], most: usize) -> Grouping {
    // Prim's tree. Each join is a length, a colour, and the earlier colour that it hangs from.
    let mut waiting = Vec::from_iter((1..colours.len()).map(|i| (distance(colours[i], colours[0]), i, 0)));
    let mut joins = Vec::new();
    while let Some(next) = (0..waiting.len()).min_by(|&one, &other| waiting[one].0.total_cmp(&waiting[other].0)) {
        let join = waiting.swap_remove(next);
        for (length, colour, parent) in &mut waiting {
            let shorter = distance(colours[*colour], colours[join.1]);
            if shorter < *length {
                *length = shorter;
                *parent = join.1;
            }
        }
        joins.push(join);
    }
    let mut lengths = Vec::from_iter(joins.iter().map(|join| join.0).chain(std::iter::repeat_n(0.0, most)));
    lengths.sort_unstable_by(|one, other| other.total_cmp(one));
    let cuts = lengths[..most].windows(2).map(|pair| (pair[0] / (pair[1] + NOISE), pair[0]));
    let (margin, cut) =
        cuts.filter(|cut| cut.0 >= 1.0).max_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or((0.0, f32::MAX));
    let mut labels = vec![0; colours.len()];
    let mut groups = 1;
    for (length, colour, parent) in joins {
        labels[colour] = if length >= cut { groups } else { labels[parent] };
        groups += usize::from(length >= cut);
    }
    Grouping { labels, groups, margin }
}
