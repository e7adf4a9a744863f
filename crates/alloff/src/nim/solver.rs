//! Tables of losing piles, kept for many positions.

use super::losing::LosingPiles;
use super::{Position, Rules, Solution};
use crate::control::{Control, Stage};
use crate::error::Result;
use std::sync::Arc;

/// Past this many piles in all, about 100 MB, the tables are dropped.
const MOST_PILES: usize = 1 << 22;
/// Past this many tables they are dropped too, since each position searches the list of them.
const MOST_TABLES: usize = 1000;

/// Solves many positions on one pile, faster than [`Position::solve`] would solve each.
///
/// It keeps the table of losing piles for each factor, and extends that when a larger pile comes.
#[derive(Debug, Default)]
pub struct Solver(Vec<(Rules, Arc<LosingPiles>)>);

impl Solver {
    /// Finds who wins and every winning take.
    ///
    /// # Errors
    /// As for [`Position::solve`], or the hook of `control` broke.
    pub fn solve(&mut self, position: &Position, control: &mut Control) -> Result<Solution> {
        if self.0.len() > MOST_TABLES || self.0.iter().map(|(_, piles)| piles.held()).sum::<usize>() > MOST_PILES {
            self.0.clear();
        }
        let rules = position.rules();
        rules.ensure_solvable()?;
        let meter = &mut control.meter(Stage::Summing);
        if LosingPiles::are_all_up_to(&position.stones().0, rules) {
            return Ok(position.solve_with(None, meter)?);
        }
        let kept = self
            .0
            .iter()
            .position(|(known, _)| known == rules)
            .map(|i| self.0.swap_remove(i).1);
        let begun = kept
            .and_then(Arc::into_inner)
            .map(LosingPiles::into_table)
            .unwrap_or_default();
        let piles = Arc::new(LosingPiles::extended(begun, &position.stones().0, rules, meter)?);
        self.0.push((rules.clone(), piles.clone()));
        Ok(position.solve_with(Some(piles), meter)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn kept_tables_give_the_takes_of_fresh_ones() {
        let mut random = Random::new(10);
        let mut tables = Solver::default();
        for round in 0..600 {
            let factor = ["1", "2", "3", "7/2", "40"][random.below(5)].parse().unwrap();
            let position = Position::opening(
                random.below(10 + round * round).into(),
                Rules::default().with_factor(factor),
            );
            assert!(
                tables
                    .solve(&position, &mut Control::new())
                    .unwrap()
                    .takes()
                    .eq(position.solve().unwrap().takes()),
                "{position:?}"
            );
        }
        assert_eq!(tables.0.len(), 5);
    }
}
