//! Reads a board from text, by four rules:
//!
//! 1. [`rows`](super::rows) cuts the text into rows, and [`cells`](super::cells) each row into cells.
//! 2. The [`legend`](super::legend) says what the symbols mean, or refuses to guess.
//! 3. If that gives no board, and the first row is the size of the rest, the rest is the board.
//! 4. If there is still none, [`diagnose`](super::diagnose) looks for the form that was meant.

use super::cells::{self, Cell, Spelling};
use super::diagnose::diagnose;
use super::legend::{Legend, SymbolCounts};
use super::lists;
use super::outline::Outline;
use super::rows::Sheet;
use crate::Data;
use crate::error::detail::Detail;
use crate::error::terms::{Advice, Size};
use crate::error::{Error, Result, error};
use crate::lights::model::board::{Board, Filler, check_states};
use crate::lights::model::{Goal, StateLabels};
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
    /// `None` if the states are numbered from 0.
    labels: Option<StateLabels>,
    centres_rows: bool,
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
    /// The length of every row, for as long as each differs by one from the last.
    lengths: Vec<usize>,
}

impl Survey {
    fn new() -> Self {
        Self {
            size: Size { rows: 0, columns: 0 },
            census: SymbolCounts::default(),
            uneven: None,
            lengths: Vec::new(),
        }
    }

    /// `at` is where the row begins in its text.
    fn add_row(&mut self, at: usize, width: usize) {
        if self.size.rows == 0 {
            self.size.columns = width;
        } else if width != self.size.columns {
            self.uneven.get_or_insert((at, width));
        }
        if self.lengths.len() == self.size.rows && self.lengths.last().is_none_or(|last| last.abs_diff(width) == 1) {
            self.lengths.push(width);
        }
        self.size.rows += 1;
    }

    /// Where the rows would lie if they were centred, if they can be.
    fn outline(&self) -> Option<Outline> {
        Outline::of_lengths(&self.lengths).filter(|_| self.lengths.len() == self.size.rows)
    }
}

/// How the cells of a survey become a board.
struct Plan {
    size: Size,
    legend: Legend,
    /// It is there if the rows are centred.
    outline: Option<Outline>,
}

impl Plan {
    /// How many holes stand before a row's cells, and how many after them.
    fn holes_around(&self, row: usize) -> [usize; 2] {
        self.outline
            .as_ref()
            .map_or([0; 2], |outline| outline.holes_around(row, self.size))
    }

    /// The cells of some rows in reading order, with the holes around them.
    fn padded<'a>(&'a self, rows: &'a lists::Rows) -> impl Iterator<Item = Cell> + 'a {
        rows.iter().enumerate().flat_map(|(row, cells)| {
            let [before, after] = self
                .holes_around(row)
                .map(|holes| std::iter::repeat_n(Cell::Hole, holes));
            before.chain(cells.iter().copied()).chain(after)
        })
    }
}

/// A text that is known to be a grid. Its values are read by a second pass.
pub(super) struct Grid<'a> {
    sheet: Sheet<'a>,
    skipped: usize,
    plan: Plan,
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
            labels: None,
            centres_rows: false,
        }
    }

    /// A reader for states that are called by these labels. Cells may run together if each label is one character.
    ///
    /// ```
    /// use alloff::lights::Reader;
    ///
    /// assert_eq!(Reader::labelled(&"1..7".parse()?).read("17/42")?.to_line(), "06/31");
    /// assert_eq!(Reader::labelled(&"up,down".parse()?).read("Down up")?.to_line(), "10");
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn labelled(labels: &StateLabels) -> Self {
        Self {
            labels: (!labels.is_plain()).then(|| labels.clone()),
            ..Self::new(labels.count())
        }
    }

    /// The same reader, for [hexagons](crate::lights::Rule::Hex) if `centres_rows` is true. Rows whose lengths differ by
    /// one from each to the next are then centred, with holes around them.
    ///
    /// ```
    /// let mut reader = alloff::lights::Reader::new(2).with_centred_rows(true);
    /// assert_eq!(reader.read("10/011/01")?.to_line(), "_10/011/_01");
    /// # Ok::<(), alloff::Error>(())
    /// ```
    #[must_use]
    pub fn with_centred_rows(self, centres_rows: bool) -> Self {
        Self { centres_rows, ..self }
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
        let grid = self.grid(text).map_err(|error| self.diagnosed(error, text))?;
        let fill = || {
            let mut filler = Filler::new(grid.size().rows, grid.size().columns, self.states)?;
            grid.visit_cells(|value| filler.push(value))?;
            filler.finish()
        };
        let board = fill().map_err(|error| error.at(text, 0))?;
        if let Legend::Lit(lit) = grid.plan.legend {
            self.learned = Some(lit);
        }
        Ok(board)
    }

    /// Reads one board as a goal, in which `?` means any state unless it is the lit symbol.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn read_goal(&mut self, text: &str) -> Result<Goal> {
        let is_query = |c| narrow(c) == '?';
        if !text.contains(is_query) || self.lit.is_some_and(is_query) {
            return self.read(text).map(Goal::Board);
        }
        check_states(self.states)?;
        // As holes, they have no say in what the other symbols mean.
        let holed = &text.replace(is_query, "_");
        let grid = self.grid(holed).map_err(|error| self.diagnosed(error, holed))?;
        let Size { rows, columns } = grid.size();
        let mut is_free = Vec::new();
        let mut filler = Filler::new(rows, columns, self.states)?;
        grid.visit_cells_of(&self.sheet(text), |cell| {
            is_free.push(cell == Cell::Symbol('?'));
            Ok(())
        })?;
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
        let rows = lists::rows(board, self.spelling())?;
        self.board_of(&rows, |_| false).map(|(board, _)| board)
    }

    /// Like [`read_goal`](Self::read_goal), for what [`read_data`](Self::read_data) takes.
    ///
    /// # Errors
    /// As for [`read_data`](Self::read_data).
    pub fn read_goal_data(&mut self, goal: &Data) -> Result<Goal> {
        let rows = lists::rows(goal, self.spelling())?;
        let is_query_lit = self.lit.map(narrow) == Some('?');
        let is_free = |cell: Cell| cell == Cell::Symbol('?') && !is_query_lit;
        let (board, plan) = self.board_of(&rows, is_free)?;
        if !rows.iter().flatten().copied().any(is_free) {
            return Ok(Goal::Board(board));
        }
        let marks = plan
            .padded(&rows)
            .map(|cell| (cell != Cell::Hole).then(|| is_free(cell).into()));
        Ok(Goal::Partial {
            free: Board::from_cells(board.rows(), board.columns(), 2, marks)?,
            board,
        })
    }

    /// A free cell is 0 on the board, and has no say in what the other symbols mean.
    fn board_of(&mut self, rows: &lists::Rows, is_free: impl Fn(Cell) -> bool) -> Result<(Board, Plan)> {
        check_states(self.states)?;
        let survey = survey_of_lists(rows, &is_free);
        let plan = self.plan("", &survey).map_err(Error::without_place)?;
        let state = |cell: Cell| {
            if is_free(cell) {
                Some(0)
            } else {
                plan.legend.value(cell, self.on)
            }
        };
        let board = Board::from_cells(
            plan.size.rows,
            plan.size.columns,
            self.states,
            plan.padded(rows).map(state),
        )?;
        if let Legend::Lit(lit) = plan.legend {
            self.learned = Some(lit);
        }
        Ok((board, plan))
    }

    /// What a text looks like, if it can be cut into cells. It tells a board from a title, without reading either.
    pub fn measure(&self, text: &str) -> Option<Measure> {
        Some(self.measure_of(&survey(&self.sheet(text), 0).ok()?))
    }

    /// Like [`measure`](Self::measure), for what [`read_data`](Self::read_data) takes.
    pub fn measure_data(&self, board: &Data) -> Option<Measure> {
        Some(self.measure_of(&survey_of_lists(&lists::rows(board, self.spelling()).ok()?, |_| false)))
    }

    fn measure_of(&self, survey: &Survey) -> Measure {
        let outline = survey.outline().filter(|_| self.centres_rows);
        Measure {
            size: outline.as_ref().map_or(survey.size, Outline::size),
            is_even: survey.uneven.is_none() || outline.is_some(),
            symbols: survey.census.symbols(),
        }
    }

    /// A lit symbol says for itself what the cells mean, so labels then have no say.
    fn spelling(&self) -> Spelling<'_> {
        match &self.labels {
            Some(labels) if self.lit.is_none() => Spelling::Labels(labels),
            _ if self.states > 10 => Spelling::Numbers,
            _ => Spelling::Digits,
        }
    }

    fn sheet<'a>(&'a self, text: &'a str) -> Sheet<'a> {
        Sheet::new(text, self.spelling())
    }

    /// Names and signed numbers are what the other forms are known by, so a board of labels is not searched for those.
    fn diagnosed(&self, error: Error, text: &str) -> Error {
        match self.spelling() {
            Spelling::Labels(_) => error,
            _ => diagnose(error, &self.sheet(text), self.states),
        }
    }

    /// What the symbols of a board mean and where its rows lie, if they are equally long or can be centred.
    fn plan(&self, text: &str, survey: &Survey) -> Result<Plan> {
        let lit = self
            .lit
            .and_then(|lit| cells::single(lit.encode_utf8(&mut [0; 4]), Spelling::Digits));
        if lit == Some(Cell::Hole) {
            return Err(error!(LitIsHole).at(text, 0));
        }
        let legend = survey.census.legend(text, self.states.into(), lit, self.learned)?;
        let Some((at, found)) = survey.uneven else {
            return Ok(Plan {
                size: survey.size,
                legend,
                outline: None,
            });
        };
        let uneven = error!(UnevenRow {
            found,
            first: survey.size.columns
        })
        .at(text, at);
        match survey.outline() {
            Some(outline) if self.centres_rows => Ok(Plan {
                size: outline.size(),
                legend,
                outline: Some(outline),
            }),
            // Two rows that differ by a cell are more likely a slip.
            Some(_) if survey.size.rows > 2 => Err(uneven.with_advice(Advice::Hexagon)),
            _ => Err(uneven),
        }
    }

    pub(super) fn grid<'a>(&'a self, text: &'a str) -> Result<Grid<'a>> {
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
            let Size { rows, columns } = rest.size();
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
        let plan = self.plan(text, &survey)?;
        if let Some(at) = (plan.size.columns == 1).then(|| table_start(&sheet, skipped)).flatten() {
            return Err(error!(BarsBetweenCells).at(text, at));
        }
        Ok(Grid {
            sheet,
            skipped,
            plan,
            on: self.on,
        })
    }
}

impl Grid<'_> {
    pub fn size(&self) -> Size {
        self.plan.size
    }

    /// Gives `visit` each value in reading order, `None` being a hole, until it fails.
    pub fn visit_cells(&self, mut visit: impl FnMut(Option<u8>) -> Result<()>) -> Result<()> {
        self.visit_cells_of(&self.sheet, |cell| visit(self.plan.legend.value(cell, self.on)))
    }

    /// The same, for the cells as they are written on a sheet that has this grid's rows.
    fn visit_cells_of(&self, sheet: &Sheet, mut visit: impl FnMut(Cell) -> Result<()>) -> Result<()> {
        for (number, row) in sheet.rows().skip(self.skipped).enumerate() {
            let [holes_before, holes_after] = self.plan.holes_around(number);
            for _ in 0..holes_before {
                visit(Cell::Hole)?;
            }
            let mut outcome = Ok(());
            sheet.visit_cells(row?, |_, cell| {
                if outcome.is_ok() {
                    outcome = visit(cell);
                }
            })?;
            outcome?;
            for _ in 0..holes_after {
                visit(Cell::Hole)?;
            }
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
