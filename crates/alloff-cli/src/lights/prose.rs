//! Lights Out answers in words.

use super::terminal;
use crate::output::Out;
use crate::witness::reason;
use crate::words::{abridged, counted};
use alloff::lights::{Board, Count, Goal, Puzzle, Witness};
use std::io::{self, Write};

pub fn presses(count: u64) -> String {
    counted(count, "press", "presses")
}

/// How the input was read.
pub fn describe(puzzle: &Puzzle, start: Option<&Board>) -> String {
    let mut parts = match puzzle.wiring() {
        Some(wiring) => vec![
            counted(wiring.lights().len(), "light", "lights"),
            counted(wiring.buttons().len(), "button", "buttons"),
        ],
        None => vec![format!("{} x {}", puzzle.rows(), puzzle.columns())],
    };
    parts.extend((puzzle.holes() > 0).then(|| counted(puzzle.holes(), "hole", "holes")));
    parts.extend(start.filter(|start| start.states() == 2).map(|start| format!("{} lit", start.total())));
    parts.push(format!("{} states", puzzle.states()));
    if let Some(rules) = puzzle.rules() {
        parts.push(format!("rule {}", abridged(rules.rule(), "characters")));
        parts.extend(rules.wraps().then(|| "wrapped".to_owned()));
    }
    parts.push(match puzzle.goal() {
        Goal::On if puzzle.states() > 2 => format!("goal all {}", puzzle.states() - 1),
        Goal::On => "goal all on".to_owned(),
        Goal::Same => "goal all the same".to_owned(),
        Goal::Board(goal) if goal.rows() * goal.columns() <= 64 => format!("goal {}", goal.to_line()),
        Goal::Off => "goal all off".to_owned(),
        _ => "goal as given".to_owned(),
    });
    format!("Puzzle: {}", parts.join(", "))
}

pub fn solutions(count: &Count, states: u8) -> String {
    match count.nullity() {
        Some(nullity) if nullity > 32 => format!("{states}^{nullity}"),
        _ => abridged(count.solutions(), "digits"),
    }
}

pub fn verdict(total: u64, lower_bound: u64) -> String {
    if total == lower_bound {
        format!("Fewest: {}, proven", presses(total))
    } else {
        format!("Found: {}, unproven; the fewest is at least {lower_bound}", presses(total))
    }
}

/// The presses as text that `lights check` reads.
pub fn write_plain(puzzle: &Puzzle, presses: &Board, out: &mut impl Write) -> io::Result<()> {
    let Some(wiring) = puzzle.wiring() else { return writeln!(out, "{presses}") };
    presses.nonzero().try_for_each(|(_, button, times)| writeln!(out, "  {} ×{times}", wiring.buttons()[button]))
}

pub fn write_presses(puzzle: &Puzzle, start: &Board, presses: &Board, out: &mut Out) -> io::Result<()> {
    if presses.total() == 0 {
        writeln!(out, "Press: nothing, since the goal is already met")
    } else if terminal::can_draw(puzzle) {
        let how =
            if puzzle.states() == 2 { "each button in brackets" } else { "each button as often as its brackets say" };
        writeln!(out, "Press: {how}, in any order")?;
        terminal::draw(start, Some(presses), out)
    } else {
        let how = if puzzle.states() == 2 && puzzle.wiring().is_none() {
            "each button marked 1"
        } else {
            "each button this many times"
        };
        writeln!(out, "Press: {how}, in any order")?;
        write_plain(puzzle, presses, out)
    }
}

pub fn write_lights(puzzle: &Puzzle, board: &Board, out: &mut Out) -> io::Result<()> {
    if let Some(wiring) = puzzle.wiring() {
        wiring
            .lights()
            .iter()
            .enumerate()
            .try_for_each(|(i, name)| writeln!(out, "  {name} = {}", board.get(0, i).unwrap_or(0)))
    } else if terminal::can_draw(puzzle) {
        terminal::draw(board, None, out)
    } else {
        writeln!(out, "{board}")
    }
}

pub fn write_witness(puzzle: &Puzzle, start: &Board, witness: &Witness, out: &mut Out) -> io::Result<()> {
    /// Nobody checks more marks than this by eye.
    const MOST_SHOWN: usize = 250_000;
    writeln!(out, "Impossible: {}.", reason(puzzle, witness))?;
    if puzzle.wiring().is_some() {
        Ok(())
    } else if terminal::can_draw(puzzle) {
        writeln!(out, "Marks: in brackets")?;
        terminal::draw(start, Some(witness.weights()), out)
    } else if puzzle.rows() * puzzle.columns() > MOST_SHOWN {
        writeln!(out, "Marks: too many to show; --json lists them")
    } else {
        writeln!(out, "Marks:\n{}", witness.weights())
    }
}
