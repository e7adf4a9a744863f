//! Reads a board from text, by four rules:
//!
//! 1. [`rows`](super::rows) cuts the text into rows, and [`cells`](super::cells) each row into cells.
//! 2. The [`legend`](super::legend) says what the symbols mean, or refuses to guess.
//! 3. If that gives no board, and the first row is the size of the rest, the rest is the board.
//! 4. If there is still none, [`diagnose`](super::diagnose) looks for the form that was meant.

use super::cells::{self, Cell, Digits};
use super::diagnose::diagnose;
use super::legend::{Legend, SymbolCounts};
use super::lists;
use super::rows::Sheet;
use crate::Data;
use crate::captions::without_captions;
use crate::error::detail::{Detail, Size};
use crate::error::{Error, Result, error};
use crate::lights::model::Goal;
use crate::lights::model::board::{Board, Filler, check_states};
use crate::text::{count, narrow, offset_in};

/// Reads boards as people type them.
///
/// - Cells are digits, run together or separated by spaces, tabs, commas or semicolons; or `true`
///   and `false`, or `on` and `off`. `_` is a hole. Past 10 states, cells must be separated.
/// - Rows end at a newline, `/` or `|`. On a lone line, spaced runs are rows. Nested brackets work.
/// - In a table, each line is a row and bars stand between its cells. Dividers and labels are skipped.
/// - Each cell may have brackets of its own, as in `[x][ ][x]`, where an empty pair is off.
/// - A first line that only gives the size of the rest is skipped, and so are captions such as `Size: 3 rows`.
/// - `.`, `-` and `~` mean off, and then the one other symbol means on. The reader remembers that
///   symbol, so a later board may be all on. Other symbols need [`with_lit`](Self::with_lit).
///
/// ```
/// use alloff::lights::Reader;
///
/// assert_eq!(Reader::new(2).read(".#\n##")?.to_line(), "01/11");
/// assert!(Reader::new(2).read("OX/XX").is_err());
/// assert_eq!(Reader::new(2).with_lit('X').read("OX/XX")?.to_line(), "01/11");
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reader {
    states: u8,
    /// The value of a lit symbol.
    on: u8,
    lit: Option<char>,
    learned: Option<Cell>,
}

impl Board {
    /// Reads a board with a fresh [`Reader`], which describes the forms.
    ///
    /// # Errors
    /// As for [`Reader::read`].
    pub fn parse(text: &str, states: u8) -> Result<Self> {
        Reader::new(states).read(text)
    }
}

/// What a board looks like, whatever its symbols mean. See [`Reader::measure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measure {
    /// The number of rows, and the length of the first.
    pub size: Size,
    /// Whether all rows are equally long.
    pub is_even: bool,
    /// The number of kinds of cell that are no number, hole or mark for off.
    pub symbols: usize,
}

/// The first pass over a text.
struct Survey {
    size: Size,
    census: SymbolCounts,
    /// The first row of another length than the first: where it is, and its length.
    uneven: Option<(usize, usize)>,
}

impl Survey {
    fn new() -> Self {
        Self {
            size: Size { rows: 0, columns: 0 },
            census: SymbolCounts::default(),
            uneven: None,
        }
    }

    /// `at` is where the row begins in its text.
    fn add_row(&mut self, at: usize, width: usize) {
        if self.size.rows == 0 {
            self.size.columns = width;
        } else if width != self.size.columns {
            self.uneven.get_or_insert((at, width));
        }
        self.size.rows += 1;
    }

    fn measure(&self) -> Measure {
        Measure {
            size: self.size,
            is_even: self.uneven.is_none(),
            symbols: self.census.symbols(),
        }
    }
}

/// A text that is known to be a grid. Its values are read by a second pass.
pub(super) struct Grid<'a> {
    sheet: Sheet<'a>,
    skipped: usize,
    pub size: Size,
    legend: Legend,
    on: u8,
}

impl Reader {
    /// A reader for lights with this many states.
    pub fn new(states: u8) -> Self {
        Self {
            states,
            on: states.saturating_sub(1),
            lit: None,
            learned: None,
        }
    }

    /// A reader for counts of presses, which may pass the number of states.
    pub(super) fn for_presses(states: u8) -> Self {
        Self {
            on: 1,
            ..Self::new(if states > 10 { u8::MAX } else { 10 })
        }
    }

    /// Says which symbol means on. The board may have one other, which means off.
    #[must_use]
    pub fn with_lit(self, lit: char) -> Self {
        Self { lit: Some(lit), ..self }
    }

    /// Reads one board. Time: linear in the text.
    ///
    /// # Errors
    /// Uneven rows, an empty cell, a stray or unclear symbol, a title, fewer than 2 states, or a
    /// size past the [`limits`](crate::limits). The error has a [`place`](Error::place).
    pub fn read(&mut self, text: &str) -> Result<Board> {
        check_states(self.states)?;
        let text = &*without_captions(text, |_| false);
        let grid = self
            .grid(text)
            .map_err(|error| diagnose(error, &self.sheet(text), self.states))?;
        let fill = || {
            let mut filler = Filler::new(grid.size.rows, grid.size.columns, self.states)?;
            grid.visit_cells(|value| filler.push(value))?;
            filler.finish()
        };
        let board = fill().map_err(|error| error.at(text, 0))?;
        if let Legend::Lit(lit) = grid.legend {
            self.learned = Some(lit);
        }
        Ok(board)
    }

    /// Reads one board as a goal, in which `?` means any state unless it is the lit symbol.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn read_goal(&mut self, text: &str) -> Result<Goal> {
        let text = &*without_captions(text, |_| false);
        let is_query = |c| narrow(c) == '?';
        if !text.contains(is_query) || self.lit.is_some_and(is_query) {
            return self.read(text).map(Goal::Board);
        }
        check_states(self.states)?;
        // As holes, they have no say in what the other symbols mean.
        let holed = &text.replace(is_query, "_");
        let grid = self
            .grid(holed)
            .map_err(|error| diagnose(error, &self.sheet(holed), self.states))?;
        let sheet = self.sheet(text);
        let Size { rows, columns } = grid.size;
        let mut is_free = Vec::new();
        let mut filler = Filler::new(rows, columns, self.states)?;
        for row in sheet.rows().skip(grid.skipped) {
            sheet.visit_cells(row?, |_, cell| is_free.push(cell == Cell::Symbol('?')))?;
        }
        let mut cells = is_free.iter();
        grid.visit_cells(|value| filler.push(if cells.next() == Some(&true) { Some(0) } else { value }))?;
        let board = filler.finish()?;
        let mark = |(cell, is_free): (usize, bool)| board.get(cell / columns, cell % columns).map(|_| is_free.into());
        Ok(Goal::Partial {
            free: Board::from_cells(rows, columns, 2, is_free.into_iter().enumerate().map(mark))?,
            board,
        })
    }

    /// Like [`read`](Self::read), for a list of rows. A row is text, or a list of cells: numbers, flags, symbols, or
    /// null for a hole. One list of cells that are not all text is a single row.
    ///
    /// # Errors
    /// As for [`read`](Self::read), but with no place.
    ///
    /// ```
    /// use alloff::{Data, lights::Reader};
    ///
    /// let rows = vec![Data::Text("01".to_owned()), Data::List(vec![Data::Flag(true), Data::Null])];
    /// assert_eq!(Reader::new(2).read_data(&Data::List(rows))?.to_line(), "01/1_");
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn read_data(&mut self, board: &Data) -> Result<Board> {
        let rows = lists::rows(board, self.digits())?;
        self.board_of(&rows, |_| false)
    }

    /// Like [`read_goal`](Self::read_goal), for what [`read_data`](Self::read_data) takes.
    ///
    /// # Errors
    /// As for [`read_data`](Self::read_data).
    pub fn read_goal_data(&mut self, goal: &Data) -> Result<Goal> {
        let rows = lists::rows(goal, self.digits())?;
        let is_query_lit = self.lit.map(narrow) == Some('?');
        let is_free = |cell: Cell| cell == Cell::Symbol('?') && !is_query_lit;
        let board = self.board_of(&rows, is_free)?;
        if !rows.iter().flatten().copied().any(is_free) {
            return Ok(Goal::Board(board));
        }
        let marks = rows
            .iter()
            .flatten()
            .map(|&cell| (cell != Cell::Hole).then(|| is_free(cell).into()));
        Ok(Goal::Partial {
            free: Board::from_cells(board.rows(), board.columns(), 2, marks)?,
            board,
        })
    }

    /// A free cell is 0 on the board, and has no say in what the other symbols mean.
    fn board_of(&mut self, rows: &lists::Rows, is_free: impl Fn(Cell) -> bool) -> Result<Board> {
        check_states(self.states)?;
        let survey = survey_of_lists(rows, &is_free);
        let legend = self.legend("", &survey).map_err(Error::without_place)?;
        let state = |&cell: &Cell| {
            if is_free(cell) {
                Some(0)
            } else {
                legend.value(cell, self.on)
            }
        };
        let board = Board::from_cells(
            survey.size.rows,
            survey.size.columns,
            self.states,
            rows.iter().flatten().map(state),
        )?;
        if let Legend::Lit(lit) = legend {
            self.learned = Some(lit);
        }
        Ok(board)
    }

    /// What a text looks like, if it can be cut into cells. It tells a board from a title, without reading either.
    pub fn measure(&self, text: &str) -> Option<Measure> {
        Some(survey(&self.sheet(text), 0).ok()?.measure())
    }

    /// Like [`measure`](Self::measure), for what [`read_data`](Self::read_data) takes.
    pub fn measure_data(&self, board: &Data) -> Option<Measure> {
        Some(survey_of_lists(&lists::rows(board, self.digits()).ok()?, |_| false).measure())
    }

    fn digits(&self) -> Digits {
        if self.states > 10 { Digits::Several } else { Digits::One }
    }

    fn sheet<'a>(&self, text: &'a str) -> Sheet<'a> {
        Sheet::new(text, self.digits())
    }

    /// What the symbols of a board mean, if its rows are equally long.
    fn legend(&self, text: &str, survey: &Survey) -> Result<Legend> {
        let lit = self
            .lit
            .and_then(|lit| cells::single(lit.encode_utf8(&mut [0; 4]), Digits::One));
        if lit == Some(Cell::Hole) {
            return Err(error!(LitIsHole).at(text, 0));
        }
        let legend = survey.census.legend(text, self.states.into(), lit, self.learned)?;
        match survey.uneven {
            Some((at, found)) => Err(error!(UnevenRow {
                found,
                first: survey.size.columns
            })
            .at(text, at)),
            None => Ok(legend),
        }
    }

    pub(super) fn grid<'a>(&self, text: &'a str) -> Result<Grid<'a>> {
        let sheet = self.sheet(text);
        self.grid_after(sheet, 0).or_else(|fault| {
            if sheet.may_have_column_numbers() && matches!(fault.detail(), Detail::PastStates { .. }) {
                return self.grid_after(sheet, 1);
            }
            let Some(sides) = stated_sides(&sheet, &fault) else {
                return Err(fault);
            };
            // With a likely size, a fault in the rest is the real one.
            let rest = self.grid_after(sheet, 1)?;
            let Size { rows, columns } = rest.size;
            if sides == [rows, columns] || sides == [columns, rows] {
                Ok(rest)
            } else {
                Err(fault)
            }
        })
    }

    fn grid_after<'a>(&self, sheet: Sheet<'a>, skipped: usize) -> Result<Grid<'a>> {
        let text = sheet.text;
        let survey = survey(&sheet, skipped)?;
        let legend = self.legend(text, &survey)?;
        let size = survey.size;
        if let Some(at) = (size.columns == 1).then(|| table_start(&sheet, skipped)).flatten() {
            return Err(error!(BarsBetweenCells).at(text, at));
        }
        Ok(Grid {
            sheet,
            skipped,
            size,
            legend,
            on: self.on,
        })
    }
}

impl Grid<'_> {
    /// Gives `visit` each value in reading order, `None` being a hole, until it fails.
    pub fn visit_cells(&self, mut visit: impl FnMut(Option<u8>) -> Result<()>) -> Result<()> {
        for row in self.sheet.rows().skip(self.skipped) {
            let mut outcome = Ok(());
            self.sheet.visit_cells(row?, |_, cell| {
                if outcome.is_ok() {
                    outcome = visit(self.legend.value(cell, self.on));
                }
            })?;
            outcome?;
        }
        Ok(())
    }
}

fn survey(sheet: &Sheet, skipped: usize) -> Result<Survey> {
    let mut survey = Survey::new();
    for row in sheet.rows().skip(skipped) {
        let row = row?;
        let mut width = 0;
        sheet.visit_cells(row, |at, cell| {
            survey.census.add(at, cell);
            width += 1;
        })?;
        survey.add_row(offset_in(sheet.text, row), width);
    }
    Ok(survey)
}

fn survey_of_lists(rows: &lists::Rows, is_free: impl Fn(Cell) -> bool) -> Survey {
    let mut survey = Survey::new();
    for row in rows {
        for &cell in row.iter().filter(|&&cell| !is_free(cell)) {
            survey.census.add(0, cell);
        }
        survey.add_row(0, row.len());
    }
    survey
}

fn between<'a>(text: &'a str, row: &str, next: &str) -> &'a str {
    &text[offset_in(text, row)..offset_in(text, next)]
}

/// The sides that the first row gives, as in `5`, `5 6` or `5x6`, if one of them counts the other rows.
fn stated_sides(sheet: &Sheet, fault: &Error) -> Option<[usize; 2]> {
    let mut rows = sheet.rows().map_while(Result::ok);
    let first = rows.next()?;
    let second = rows.next()?;
    // `1 1/1` is a slip: good cells of the wrong count are a size only on a line of their own.
    if matches!(fault.detail(), Detail::UnevenRow { .. }) && !between(sheet.text, first, second).contains(['\n', '\r'])
    {
        return None;
    }
    let is_times = |c| matches!(narrow(c), 'x' | 'X' | '×' | '*');
    let parts = first
        .split(|c| is_times(c) || cells::is_gap(narrow(c)))
        .filter(|part| !part.is_empty());
    let sides = match parts.take(3).map(count).collect::<Option<Vec<usize>>>()?[..] {
        [side] if !first.contains(is_times) => [side, side],
        [one, other] => [one, other],
        _ => return None,
    };
    sides.contains(&(1 + rows.count())).then_some(sides)
}

/// Where the rows begin, if some share a line in a text of several, as if slashes stood between cells.
fn table_start(sheet: &Sheet, skipped: usize) -> Option<usize> {
    let rows = || sheet.rows().skip(skipped).map_while(Result::ok);
    let gaps = || {
        rows()
            .zip(rows().skip(1))
            .map(|(row, next)| between(sheet.text, row, next))
    };
    let is_table = sheet.text.contains(['|', '/'])
        && gaps().any(|gap| gap.contains(['\n', '\r']))
        && gaps().any(|gap| !gap.contains(['\n', '\r']) && gap.contains(['|', '/']));
    rows().next().filter(|_| is_table).map(|row| offset_in(sheet.text, row))
}
