//! A graph that a program hands over.

use alloff::lights::{Board, Goal, Puzzle, Wiring};

/// Each node is a light, and a button that advances itself and each of its neighbours once.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    pub names: Vec<String>,
    /// For each node, places among the names.
    pub neighbours: Vec<Vec<usize>>,
}

impl Graph {
    /// The puzzle, with every light on.
    pub fn puzzle(&self, states: u8) -> Result<(Puzzle, Board), alloff::Error> {
        let mut wiring = Wiring::new(states, &self.names)?;
        for (node, (name, neighbours)) in self.names.iter().zip(&self.neighbours).enumerate() {
            let others = neighbours
                .iter()
                .filter(|&&other| other != node)
                .filter_map(|&other| self.names.get(other));
            wiring.add_button(name, others.chain([name]))?;
        }
        Ok((
            Puzzle::wired(wiring, Goal::Off)?,
            Board::on(1, self.names.len(), states)?,
        ))
    }
}
