//! A quick lower bound for a two-state grid with very many solutions.
//!
//! Split the cells into classes by row and column modulo a power of two. A solution weighs at least
//! the sum of each class's own least weight. With the plus rule, each doubling of the modulus about
//! halves a class's dimension, so some modulus makes every class easy.

use super::code::{Code, Keeper};
use super::part::Part;
use super::transform::Transform;
use crate::algebra::echelon::Echelon;
use crate::algebra::vector::Vector;
use crate::lights::search::{Control, Run};
use std::collections::BTreeMap;

pub fn from_classes(part: &Part, presses: &Vector, control: &mut Control) -> Run {
    // All the classes of a modulus together may cost 2^28 words of transform.
    for (halvings, most) in (1..8).map(|halvings| (halvings, 28 - 2 * halvings)) {
        let mut classes: BTreeMap<[u32; 2], Vec<u32>> = BTreeMap::new();
        for (cell, i) in part.cells().into_iter().flatten().zip(0..) {
            classes.entry(cell.map(|side| side % (1 << halvings))).or_default().push(i);
            control.tick(16)?;
        }
        let mut bound = Some(0);
        for class in classes.values() {
            bound = bound.zip(least_weight(part, presses, class, most, control)?).map(|(sum, least)| sum + least);
            if bound.is_none() {
                break;
            }
        }
        if let Some(bound) = bound {
            control.proved(bound);
            break;
        }
    }
    Ok(())
}

/// The fewest presses among `class` in any solution, unless its dimension is past `most`.
fn least_weight(part: &Part, presses: &Vector, class: &[u32], most: usize, control: &mut Control) -> Run<Option<u64>> {
    let mut echelon = Echelon::default();
    for row in &part.rows {
        echelon.insert(row.vector.gather(class));
        control.tick(class.len())?;
        if echelon.len() > most {
            return Ok(None);
        }
    }
    let (rows, offset) = (echelon.into_rows(), presses.gather(class));
    let patterns: Vec<&Vector> = rows.iter().map(|row| &row.vector).collect();
    let keeper = Keeper::best(offset.total(), false);
    Transform::new(&Code::new(&offset, &patterns, control)?).run_all(&keeper, control)?;
    Ok(Some(keeper.limit() as u64))
}
