//! Draws a board on a terminal, with some cells marked. Colour only adds to the symbols.

use alloff::lights::Size;
use alloff::lights::{Board, Puzzle};
use alloff_app::lights::cells::{Cells, goes_both_ways};
use alloff_app::lights::drawing::{self, Signs, Tiling, points_up};
use alloff_app::words::Screen;
use console::{Alignment, Style, Term, measure_text_width, pad_str};
use std::io::{self, Write};

fn digits(number: usize) -> usize {
    number.to_string().len()
}

/// A cell is `[■]`, or with more states a number and then its mark: `2[1]`. Its signs follow.
struct Look {
    tiling: Tiling,
    is_binary: bool,
    /// What each state is called, and the width of the longest.
    labels: Vec<String>,
    label_width: usize,
    width: usize,
}

impl Look {
    fn of(puzzle: &Puzzle) -> Self {
        let tiling = Tiling::of(puzzle);
        let is_binary = puzzle.states() == 2 && puzzle.state_labels().is_plain();
        let labels: Vec<String> = (0..puzzle.states())
            .map(|state| puzzle.state_labels().label(state))
            .collect();
        let label_width = labels.iter().map(|label| measure_text_width(label)).max().unwrap_or(1);
        let mark_width = digits(usize::from(puzzle.states()) - 1) + usize::from(goes_both_ways(puzzle));
        let signs = usize::from(puzzle.dead_buttons() > 0) + usize::from(puzzle.free_lights() > 0);
        let width = signs + if is_binary { 3 } else { label_width + mark_width + 3 };
        // Every other row of hexagons moves by half a cell.
        Self {
            tiling,
            is_binary,
            labels,
            label_width,
            width: if tiling == Tiling::Hex {
                width.next_multiple_of(2)
            } else {
                width
            },
        }
    }

    fn indent(&self, row: usize) -> usize {
        if self.tiling == Tiling::Hex {
            row % 2 * self.width / 2
        } else {
            0
        }
    }

    fn symbol(&self, row: usize, column: usize, is_on: bool) -> char {
        let [off, on] = match self.tiling {
            Tiling::Triangle if points_up(row, column) => ['△', '▲'],
            Tiling::Triangle => ['▽', '▼'],
            _ if !self.is_binary => [' ', ' '],
            Tiling::Hex => ['○', '●'],
            Tiling::Square => ['·', '■'],
        };
        if is_on { on } else { off }
    }

    fn cell(&self, row: usize, column: usize, state: u8, mark: Option<i64>, signs: &Signs) -> String {
        let light = if state == 0 {
            Style::new().dim()
        } else {
            Style::new().yellow()
        };
        let marked = Style::new().cyan().bold();
        let signs = [(signs.is_dead(row, column), "x"), (signs.is_free(row, column), "?")];
        let signs: String = signs
            .into_iter()
            .filter_map(|(is_so, sign)| is_so.then_some(sign))
            .collect();
        let symbol = light.apply_to(self.symbol(row, column, state > 0));
        match (self.is_binary, mark) {
            (true, None) => format!(" {symbol}{signs}"),
            (true, Some(_)) => format!("{}{symbol}{signs}{}", marked.apply_to('['), marked.apply_to(']')),
            (false, mark) => {
                let mark = mark.map(|mark| format!("[{mark}]")).unwrap_or_default();
                let label = pad_str(
                    &self.labels[usize::from(state)],
                    self.label_width,
                    Alignment::Right,
                    None,
                );
                format!("{symbol}{}{signs}{}", light.apply_to(label), marked.apply_to(mark))
            }
        }
    }
}

pub struct Terminal {
    columns: usize,
}

impl Terminal {
    pub fn of_stdout() -> Option<Self> {
        Term::stdout().size_checked().map(|(_, columns)| Self {
            columns: columns.into(),
        })
    }
}

impl Screen for Terminal {
    fn fits(&self, size: Size, puzzle: &Puzzle) -> bool {
        let look = Look::of(puzzle);
        digits(size.rows) + 1 + size.columns * look.width + look.indent(1) <= self.columns
    }

    fn draw(&self, puzzle: &Puzzle, lights: &Board, marks: Option<&Cells>, out: &mut dyn Write) -> io::Result<()> {
        let look = Look::of(puzzle);
        let signs = Signs::of(puzzle);
        let drawn_marks = marks.and_then(drawing::marks);
        let dim = Style::new().dim();
        let margin = digits(lights.rows());
        let width = look.width;
        let indent = if look.is_binary { 2 } else { look.label_width + 1 };
        let numbers: String = (1..=lights.columns())
            .map(|column| format!("{:width$}", format!("{column:indent$}")))
            .collect();
        writeln!(out, "{:margin$} {}", "", dim.apply_to(numbers.trim_end()))?;
        for row in 0..lights.rows() {
            write!(
                out,
                "{:margin$} {:shift$}",
                dim.apply_to(row + 1),
                "",
                shift = look.indent(row)
            )?;
            for column in 0..lights.columns() {
                let value = drawn_marks
                    .as_ref()
                    .and_then(|marks| marks.get(row, column))
                    .filter(|&value| value > 0);
                let mark = marks.zip(value).map(|(marks, value)| marks.number(value));
                let cell = lights
                    .get(row, column)
                    .map(|state| look.cell(row, column, state, mark, &signs));
                write!(
                    out,
                    "{}",
                    pad_str(&cell.unwrap_or_default(), width, Alignment::Left, None)
                )?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
