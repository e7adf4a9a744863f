//! Finds the levels of a JSON document that lack their board.
//!
//! *Siblings* are the maps in one list, or the maps under keys such as `level1` and `level2`. If one of them has a
//! board, they are all levels, so one without a board has a slip in it, such as a misspelt key.

use std::collections::HashSet;
use std::ops::Range;

/// What siblings have in common: where their list or map was met, and in a map their keys without the last number.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Group {
    pub parent: usize,
    pub family: String,
}

/// A map that may be a level. Values are numbered in the order in which they were met.
pub struct Sibling {
    pub group: Group,
    /// The numbers of the values inside it.
    pub values: Range<usize>,
}

/// The places in `siblings` of those that lack a board.
///
/// `boards` has the number of each value that is a board, in rising order, and the nearest sibling around it.
pub fn lacking_a_board(siblings: &[Sibling], boards: &[(usize, Option<usize>)]) -> Vec<usize> {
    let groups_of_levels: HashSet<&Group> = boards
        .iter()
        .filter_map(|&(_, nearest)| Some(&siblings[nearest?].group))
        .collect();
    let has_board = |sibling: &Sibling| {
        let first = boards.partition_point(|&(value, _)| value < sibling.values.start);
        boards
            .get(first)
            .is_some_and(|(value, _)| sibling.values.contains(value))
    };
    (0..siblings.len())
        .filter(|&place| groups_of_levels.contains(&siblings[place].group) && !has_board(&siblings[place]))
        .collect()
}
