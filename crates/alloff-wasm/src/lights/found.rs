//! The answer for a position: from a search, or carried over from the position before a press.

use super::dials::{self, RouteStep};
use super::position::{Cells, Position, ShownAs, cells};
use alloff::Data;
use alloff::Effort;
use alloff::lights::{Board, Goal, Review};
use alloff_app::lights::PreparedSolver;
use alloff_app::lights::reason::{Marks, Reason, cell_name};
use alloff_app::lights::solve::{Answer, Solved, Summary};
use alloff_app::voice::Phrase;
use alloff_app::words::heading::goal_state;
use alloff_app::words::page::{self, Button, Verdict};
use alloff_app::{Result, Runner};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::time::Duration;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Found {
    /// Of a grid. `None` if it cannot be solved.
    presses: Option<Presses>,
    /// The same for dials.
    route: Option<Vec<RouteStep>>,
    /// The witness's weight on each cell, if it cannot.
    witness: Option<Cells>,
    /// The state in which those presses leave every light, if they leave them alike.
    end: Option<u8>,
    /// Whether a search could add nothing.
    is_final: bool,
    verdict: Verdict,
    /// One of the presses, written out.
    hint: Option<Phrase>,
}

#[derive(Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Presses {
    /// For each button. A grid's buttons are its cells.
    times: Cells,
    /// Where order matters, the cells in their turn.
    order: Option<Vec<usize>>,
    total: u64,
    lower_bound: u64,
}

fn end_state(position: &Position, presses: &Presses) -> Option<u8> {
    let puzzle = position.puzzle().ok()?;
    if *puzzle.goal() != Goal::Same {
        return goal_state(&puzzle);
    }
    let counts = Board::from_cells(puzzle.rows(), puzzle.columns(), puzzle.states(), presses.times.clone()).ok()?;
    let lights = puzzle.play(&position.as_lights(&position.board).ok()?, &counts).ok()?;
    cells(&lights).into_iter().flatten().next()
}

impl Found {
    fn of_verdict(verdict: Verdict) -> Self {
        Self {
            presses: None,
            route: None,
            witness: None,
            end: None,
            is_final: true,
            verdict,
            hint: None,
        }
    }

    fn solved(position: &Position, solved: &Solved) -> Self {
        let cell = |[row, column]: &[usize; 2]| (row - 1) * position.board.columns() + column - 1;
        let order = solved.order.as_ref().map(|order| order.iter().map(cell).collect());
        let Summary { total, lower_bound, .. } = solved.summary;
        Self::of(
            position,
            Presses {
                times: cells(&solved.presses.board),
                order,
                total,
                lower_bound,
            },
        )
    }

    fn of(position: &Position, presses: Presses) -> Self {
        let Presses { total, lower_bound, .. } = &presses;
        let first = match &presses.order {
            Some(order) => order.first().map(|&cell| (cell, 1)),
            None => presses
                .times
                .iter()
                .enumerate()
                .find_map(|(button, times)| Some((button, times.filter(|&times| times > 0)?))),
        };
        let hint = first.map(|(first, times)| {
            let button = match position.buttons.get(first) {
                None => button_at(position, first),
                Some(button) => {
                    match position
                        .seat(button)
                        .filter(|_| position.is_pressed_on_board() && position.light_names.is_empty())
                    {
                        Some(cell) => button_at(position, cell),
                        None => Button::Named(&button.name),
                    }
                }
            };
            page::hint(button, times)
        });
        Self {
            route: None,
            witness: None,
            end: end_state(position, &presses),
            is_final: total == lower_bound,
            verdict: Verdict::presses(*total, *lower_bound),
            hint,
            presses: Some(presses),
        }
    }

    fn impossible(position: &Position, witness: &Marks) -> Result<Self> {
        let verdict = Verdict::impossible(
            &Reason::marked(witness, |row, column| light_name(position, row, column)),
            position.is_learnt,
        );
        let witness = Some(cells(&position.as_board(&witness.weights.board)?));
        Ok(Self {
            witness,
            ..Self::of_verdict(verdict)
        })
    }

    /// The answer that is left once `button` of `known` has been pressed, if it was one of the presses,
    /// or the first where order matters.
    /// One press lowers the fewest by at most 1, so the bound carries over too.
    pub fn after_press(position: &Position, mut known: Presses, button: usize) -> Option<Self> {
        let times = known.times.get_mut(button)?.as_mut()?;
        *times = times.checked_sub(1)?;
        let puzzle = position.puzzle().ok()?;
        let lights = position.as_lights(&position.board).ok()?;
        let review = match &mut known.order {
            Some(order) if order.first() == Some(&button) => {
                order.remove(0);
                let columns = position.board.columns();
                let number = |number: usize| Data::Integer(number as i64);
                let pair = |cell: &usize| Data::List(vec![number(cell / columns), number(cell % columns)]);
                puzzle.check_data(&lights, &Data::List(order.iter().map(pair).collect()))
            }
            Some(_) => return None,
            None => {
                let (rows, columns) = if position.is_wired() {
                    (1, position.buttons.len())
                } else {
                    (puzzle.rows(), puzzle.columns())
                };
                let presses = Board::from_cells(rows, columns, puzzle.states(), known.times.clone()).ok()?;
                puzzle.check_presses(&lights, &presses)
            }
        };
        let total = review.ok().filter(Review::is_solved)?.made();
        Some(Self::of(
            position,
            Presses {
                total,
                lower_bound: known.lower_bound.saturating_sub(1).min(total),
                ..known
            },
        ))
    }
}

/// Searches until there is a proof. The page stops a search by ending its worker, so `show` is given
/// each better answer on the way.
pub fn search(position: &Position, runner: &Runner, show: impl Fn(Found)) -> Result<Found> {
    const FIRST_SHOW: Duration = Duration::from_millis(100);
    const BETWEEN_SHOWS: Duration = Duration::from_millis(400);
    if position.shown_as == ShownAs::Dials {
        let (verdict, route) = dials::search(position, runner)?;
        return Ok(Found {
            route,
            ..Found::of_verdict(verdict)
        });
    }
    let mut next_show = runner.host.now() + FIRST_SHOW;
    let mut shown = None;
    let mut onlooker = |solved: &Solved| {
        let now = runner.host.now();
        // An order is shown only once, before its search.
        let is_due = now >= next_show || solved.order.is_some();
        if is_due && shown.replace((solved.summary.total, solved.summary.lower_bound)) != shown {
            next_show = now + BETWEEN_SHOWS;
            show(Found::solved(position, solved));
        }
    };
    let prepared = PreparedSolver::new(&position.puzzle()?, runner)?;
    match prepared.answer(
        Arc::new(position.as_lights(&position.board)?),
        Effort::Fewest,
        runner,
        Some(&mut onlooker),
    )? {
        Answer::Solved(solved) => Ok(Found::solved(position, &solved)),
        Answer::Blocked(blocked) => Ok(Found::of_verdict(Verdict::impossible(&blocked.reason.value, false))),
        Answer::Unsolvable(unsolvable) => Found::impossible(position, &unsolvable.witness),
    }
}

/// The fewest presses from the start, if they can be proven without keeping the person waiting.
pub fn par(position: &Position, runner: &Runner) -> Option<u64> {
    const PATIENCE: Duration = Duration::from_millis(400);
    let mut runner = runner.clone();
    runner.time_limit = PATIENCE;
    let prepared = PreparedSolver::in_time(&position.puzzle().ok()?, &runner).ok()?;
    match prepared.answer(
        position.as_lights(&position.start).ok()?.into(),
        Effort::Fewest,
        &runner,
        None,
    ) {
        Ok(Answer::Solved(Solved { summary, .. })) if summary.minimal => Some(summary.total),
        _ => None,
    }
}

/// A cell's row, and its place in that row as the eye counts it, from 0. The holes among hexagons and triangles are
/// not drawn, so they do not count.
fn seen_place(position: &Position, cell: usize) -> (usize, usize) {
    let row = cell / position.board.columns();
    let column = cell % position.board.columns();
    if !position.hides_holes() {
        return (row, column);
    }
    let lights_before = (0..column).filter(|&before| position.board.get(row, before).is_some());
    (row, lights_before.count())
}

fn button_at(position: &Position, cell: usize) -> Button<'static> {
    let (row, column) = seen_place(position, cell);
    if position.is_shown_as_columns() {
        Button::InColumn {
            column: row,
            place: column,
        }
    } else if position.hides_holes() {
        Button::InRow { row, place: column }
    } else {
        Button::At { row, column }
    }
}

/// What the page calls one of the puzzle's lights.
fn light_name(position: &Position, row: usize, column: usize) -> String {
    let columns = position.board.columns();
    let mut lights = cells(&position.board)
        .into_iter()
        .enumerate()
        .filter_map(|(cell, light)| light.map(|_| cell));
    let cell = lights
        .nth(column)
        .filter(|_| position.is_wired())
        .unwrap_or(row * columns + column);
    let (row, column) = seen_place(position, cell);
    position
        .light_names
        .get(cell)
        .cloned()
        .unwrap_or_else(|| match position.is_shown_as_columns() {
            true => cell_name(column, row),
            false => cell_name(row, column),
        })
}
