//! The line that says how a Lights Out puzzle was read.

use super::say;
use crate::lights::cells::{Cells, Meaning, goes_both_ways};
use crate::lights::request::Heading;
use crate::lights::typed::Typed;
use crate::pieces::{BUTTONS, CHARACTERS, DEAD_BUTTONS, HOLES, Noun, clauses};
use crate::spec::Wrap;
use crate::voice::{Sentence, Voice};
use alloff::lights::{Board, Goal, Puzzle};

impl Sentence for Heading<'_> {
    fn say(&self, voice: Voice) -> String {
        let Self { puzzle, start } = *self;
        let mut parts = match puzzle.wiring() {
            Some(wiring) => {
                vec![
                    Noun::of(voice).count(wiring.lights().len(), voice),
                    BUTTONS.count(wiring.buttons().len(), voice),
                ]
            }
            None => vec![format!("{} x {}", puzzle.rows(), puzzle.columns())],
        };
        if puzzle.holes() > 0 {
            parts.push(HOLES.count(puzzle.holes(), voice));
        }
        let is_lamps = puzzle.states() == 2 && puzzle.state_labels().is_plain();
        let lit = start.filter(|_| is_lamps).map(Board::total);
        parts.extend(lit.map(|lit| say!(voice, "{lit} lit", "亮 {lit} 盏")));
        parts.push(self::states(puzzle, voice));
        if let Some(rules) = puzzle.rules() {
            let rule = CHARACTERS.abridge(rules.rule(), voice);
            parts.push(say!(voice, "rule {rule}", "规则 {rule}"));
            parts.extend(Wrap::of(rules).map(|wrap| match wrap {
                Wrap::Horizontal => say!(voice, "wrapped left to right", "左右相连"),
                Wrap::Vertical => say!(voice, "wrapped top to bottom", "上下相连"),
                Wrap::Both => say!(voice, "wrapped", "对边相连"),
            }));
        } else if puzzle.wiring().is_none() {
            parts.push(say!(voice, "its own links", "自带连线"));
        }
        if puzzle.dead_buttons() > 0 {
            parts.push(DEAD_BUTTONS.count(puzzle.dead_buttons(), voice));
        }
        parts.extend(puzzle.only().map(|only| only.say(voice)));
        if goes_both_ways(puzzle) {
            parts.push(say!(voice, "presses both ways", "可双向按"));
        }
        parts.push(goal(puzzle, voice));
        say!(voice, "Puzzle: ", "谜题：") + &clauses(&parts, voice)
    }
}

fn states(puzzle: &Puzzle, voice: Voice) -> String {
    let count = puzzle.states();
    let labels = puzzle.state_labels();
    let mut states = say!(voice, "{count} states", "{count} 种状态");
    if !labels.is_plain() {
        let [first, last] = [0, count - 1].map(|state| labels.number(state));
        let which = match labels.names() {
            [] => say!(voice, "{first} to {last}", "{first} 到 {last}"),
            names => clauses(names, voice),
        };
        states += &say!(voice, " ({which})", "（{which}）");
    }
    if puzzle.has_stops() {
        states += &say!(voice, " that stop at the ends", "，到头即止");
    } else if count > 2 {
        states += &say!(voice, " that wrap around", "，循环");
    }
    states
}

/// The state in which the goal has every light, if it is one.
pub fn goal_state(puzzle: &Puzzle) -> Option<u8> {
    match puzzle.goal() {
        Goal::Off => Some(0),
        Goal::On => Some(puzzle.states() - 1),
        Goal::Board(board) if puzzle.states() > 2 => {
            let (_, _, first) = board.nonzero().next()?;
            let alike = board.nonzero().filter(|&(_, _, state)| state == first).count() as u64;
            (alike + board.holes() == (board.rows() * board.columns()) as u64).then_some(first)
        }
        _ => None,
    }
}

fn goal(puzzle: &Puzzle, voice: Voice) -> String {
    /// A goal with more cells than this would fill the heading.
    const MOST_CELLS: usize = 64;
    let labels = puzzle.state_labels();
    match (goal_state(puzzle), puzzle.goal()) {
        (Some(0), _) if labels.is_plain() => say!(voice, "goal all off", "目标全灭"),
        (Some(_), _) if labels.is_plain() && labels.count() == 2 => say!(voice, "goal all on", "目标全亮"),
        (Some(state), _) => say!(voice, "goal all {name}", "目标全为 {name}", name = labels.label(state)),
        (_, Goal::Same) => say!(voice, "goal all the same", "目标全部相同"),
        (_, Goal::Board(board) | Goal::Partial { board, .. }) if puzzle.rows() * puzzle.columns() <= MOST_CELLS => {
            let cells = Cells::new(board.clone(), Meaning::Lights, puzzle);
            say!(voice, "goal ", "目标 ") + &Typed::goal(&cells).centred_line()
        }
        _ => say!(voice, "goal as given", "目标为所给图案"),
    }
}
