//! What one entry of a table stands for.

use super::entry::{Entry, Row};
use super::symbols::{Cell, DIGITS, SymbolCounts, is_mark, symbol, symbols};
use crate::Quoted;
use crate::error::terms::Advice;
use crate::error::{Error, error};
use crate::lights::model::StateLabels;
use crate::text::{count, exported_integer, integer};

/// A word with this many different letters is no run of a board's two symbols.
const LETTERS_OF_A_WORD: usize = 3;
const DEGREES_OF_A_TURN: usize = 360;

/// What the cells of a table are.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Lights,
    /// Lights that stand in one row.
    Dials,
    /// Whole numbers of either sign: the steps of links, or presses that may go backwards.
    Steps,
}

/// How the cells of a table are written.
#[derive(Clone, Copy)]
pub struct Spelling<'a> {
    pub labels: &'a StateLabels,
    pub subject: Subject,
    /// The symbol that was said, or has been seen, to mean on.
    pub lit: Option<char>,
    /// The only symbols that are cells, besides the marks for off if those are. Without this, any symbol may be one.
    symbols: Option<([Option<Cell>; 2], bool)>,
}

fn keyword(word: &str) -> Option<Cell> {
    const KEYWORDS: [(&str, Cell); 6] = [
        ("null", Cell::Hole),
        ("none", Cell::Hole),
        ("true", Cell::On),
        ("false", Cell::Number(0)),
        ("on", Cell::On),
        ("off", Cell::Number(0)),
    ];
    let found = KEYWORDS.iter().find(|(known, _)| word.eq_ignore_ascii_case(known));
    found.map(|&(_, cell)| cell)
}

impl<'a> Spelling<'a> {
    pub fn new(labels: &'a StateLabels, subject: Subject, lit: Option<char>) -> Self {
        Self {
            labels,
            subject,
            lit,
            symbols: None,
        }
    }

    pub fn is_of_steps(&self) -> bool {
        self.subject == Subject::Steps
    }

    /// Whether the states have names, or numbers that do not begin at 0.
    pub fn has_labels(&self) -> bool {
        !self.is_of_steps() && !self.labels.is_plain()
    }

    /// Whether a symbol is known to be a state.
    pub fn names(&self, symbol: char) -> bool {
        self.lit == Some(symbol) || self.labels.names().iter().any(|name| name.starts_with(symbol))
    }

    /// Whether a symbol is known to be a cell of some kind.
    pub fn surely_means(&self, symbol: char) -> bool {
        self.names(symbol) || symbol == '.'
    }

    /// The cell that a word is: a state's name or number, one character, `on`, `off`, JSON's `null`, `true` or `false`,
    /// or an export's `1.0`.
    pub fn cell(&self, word: &str) -> Option<Cell> {
        if let [digit @ b'0'..=b'9'] = word.as_bytes()
            && !self.has_labels()
        {
            return Some(Cell::Number((digit - b'0').into()));
        }
        if word == "_" && !self.has_labels() && !self.is_of_steps() {
            return Some(Cell::Hole);
        }
        // `01` is a run of cells, and so is `10` unless a state may have two digits.
        let number = || {
            let is_run = word.len() > 1 && count(word).is_some() && (word.starts_with('0') || self.may_run_together());
            exported_integer(word).filter(|_| !is_run)
        };
        if self.is_of_steps() {
            return exported_integer(word).map(Cell::Number).or_else(|| keyword(word));
        }
        if self.has_labels() {
            // If some names are numerals, another number is a slip, and no count from 0.
            let has_numerals = || self.labels.names().iter().any(|name| integer(name).is_some());
            let by_number = || self.labels.state_numbered(number().filter(|_| !has_numerals())?);
            let unnamed = || symbol(word).filter(|&cell| matches!(cell, Cell::Hole | Cell::Symbol('?')));
            let state = self.labels.state_named(word).or_else(by_number);
            return state
                .map(|state| Cell::Number(state.into()))
                .or_else(unnamed)
                .or_else(|| keyword(word));
        }
        let unsigned = || {
            number()
                .filter(|_| word.starts_with(char::is_numeric))
                .map(Cell::Number)
        };
        symbol(word)
            .or_else(|| keyword(word))
            .or_else(unsigned)
            .filter(|&cell| self.allows(cell))
    }

    fn allows(&self, cell: Cell) -> bool {
        match (cell, self.symbols) {
            (Cell::Symbol('?'), _) | (_, None) => true,
            (Cell::Symbol(symbol), Some((symbols, has_marks))) => {
                symbols.contains(&Some(cell)) || self.lit == Some(symbol) || (has_marks && is_mark(cell))
            }
            _ => true,
        }
    }

    /// Whether the cells of a row need no gaps between them.
    fn may_run_together(&self) -> bool {
        let labels = self.labels;
        let is_one_symbol = |name: &String| symbols(name).count() == 1;
        let are_digits = labels.number(0) >= 0 && labels.number(labels.count() - 1) < DIGITS.into();
        self.is_of_steps() || are_digits || (!labels.names().is_empty() && labels.names().iter().all(is_one_symbol))
    }

    /// How many cells a word has, if each of its characters is one.
    pub fn run(&self, word: &str) -> Option<usize> {
        let is_run = self.may_run_together() && symbols(word).all(|symbol| self.cell(symbol).is_some());
        is_run.then(|| symbols(word).count())
    }

    /// Whether a word is several cells, and makes no sense as one. A step makes none if it is a whole turn or more.
    pub fn is_run(&self, word: &str) -> bool {
        if word.len() == 1 {
            return false;
        }
        let is_one = match self.cell(word) {
            Some(Cell::Number(steps)) if self.is_of_steps() => {
                !word.starts_with('0') && steps < self.labels.count().into()
            }
            cell => cell.is_some(),
        };
        !is_one && self.run(word).is_some_and(|cells| cells > 1)
    }

    /// Whether some entries are all runs, as in `010 110`, and so are rows. Among steps, one that must be a run is enough.
    pub fn are_runs(&self, entries: &[Entry]) -> bool {
        let words = || {
            entries
                .iter()
                .filter(|entry| !entry.is_empty())
                .map(|entry| entry.word())
        };
        let may_be_run = |word| self.is_run(word) || (self.is_of_steps() && self.run(word) > Some(1));
        words().nth(1).is_some()
            && words().all(|word| may_be_run(word) && !is_wordy(word, *self))
            && words().any(|word| self.is_run(word))
            && !self.may_be_degrees(words())
    }

    /// Whether the positions of some dials are all whole numbers of steps if they are degrees, such as `120 240 300`.
    pub fn may_be_degrees<'w>(&self, mut words: impl Iterator<Item = &'w str>) -> bool {
        let states = usize::from(self.labels.count());
        let is_angle =
            |degrees: usize| degrees <= DEGREES_OF_A_TURN && (degrees * states).is_multiple_of(DEGREES_OF_A_TURN);
        self.subject != Subject::Lights && words.all(|word| !word.starts_with('0') && count(word).is_some_and(is_angle))
    }

    pub fn has_cells(&self, word: &str) -> bool {
        self.cell(word).is_some() || (self.run(word).is_some() && !is_wordy(word, *self))
    }

    /// The one cell that an entry is. In a drawn row it may be blank, or wide as in `##`.
    pub fn only_cell(&self, entry: Entry, row: &Row) -> Option<Cell> {
        match entry {
            Entry::Number(number) if self.has_labels() => self
                .labels
                .state_numbered(number)
                .map(|state| Cell::Number(state.into())),
            Entry::Number(number) => Some(Cell::Number(number)).filter(|_| number >= 0 || self.is_of_steps()),
            Entry::Word("") => row.is_drawn.then_some(Cell::Blank),
            Entry::Word(word) => self.cell(word).or_else(|| {
                let first = symbols(word).next()?;
                self.cell(first)
                    .filter(|_| row.is_drawn && symbols(word).all(|symbol| symbol == first))
            }),
        }
    }

    /// How many cells an entry has, as one cell or as a run.
    pub fn cells_in(&self, entry: Entry, row: &Row) -> Option<usize> {
        match (self.only_cell(entry, row), entry) {
            (_, Entry::Word(word)) if !row.is_drawn && self.is_run(word) => self.run(word),
            (cell, _) => cell.map(|_| 1),
        }
    }

    /// Whether an entry is meant as cells. Any number is, even one that is no state.
    pub fn is_cells(&self, entry: Entry, row: &Row) -> bool {
        entry.is_empty() || self.cells_in(entry, row).is_some() || exported_integer(&entry.text()).is_some()
    }

    /// Like [`cells_in`](Self::cells_in), but 0 unless every number in it is within a whole turn.
    pub fn states_in(&self, entry: Entry, row: &Row) -> usize {
        let fits = |cell: Option<Cell>| !matches!(cell, Some(Cell::Number(number)) if number.unsigned_abs() >= self.labels.count().into());
        match self.cells_in(entry, row) {
            Some(1) if fits(self.only_cell(entry, row)) => 1,
            Some(cells @ 2..) if symbols(entry.word()).all(|symbol| fits(self.cell(symbol))) => cells,
            _ => 0,
        }
    }

    /// The same spelling with only the symbols that these rows are mostly made of. Any other is then a part of a title.
    pub fn narrowed_to(self, rows: &[Row]) -> Self {
        let mut counts = SymbolCounts::default();
        for row in rows {
            for &entry in row.entries.iter().filter(|entry| !is_wordy(entry.word(), self)) {
                match self.only_cell(entry, row) {
                    Some(cell) => counts.add(0, cell),
                    None => {
                        for cell in symbols(entry.word()).filter_map(symbol) {
                            counts.add(0, cell);
                        }
                    }
                }
            }
        }
        Self {
            symbols: Some(counts.own_symbols()),
            ..self
        }
    }

    /// The same for one row, which has no symbols of its own if it has more than two, or has them among digits.
    pub fn narrowed_to_two(self, row: &Row) -> Self {
        let mut counts = SymbolCounts::default();
        let plain_words = row.entries.iter().map(|entry| entry.word());
        for cell in plain_words
            .filter(|word| keyword(word).is_none())
            .flat_map(symbols)
            .filter_map(symbol)
        {
            counts.add(0, cell);
        }
        let rows = if counts.may_be_one_board() {
            std::slice::from_ref(row)
        } else {
            &[]
        };
        self.narrowed_to(rows)
    }

    /// Gives `visit` each cell of a row, with the word that it is. An error comes with the word that it blames.
    #[inline]
    pub fn visit_row<'t>(&self, row: &Row<'t>, mut visit: impl FnMut(&'t str, Cell)) -> Result<(), (&'t str, Error)> {
        if let [Entry::Word(run)] = row.entries[..]
            && !row.is_drawn
            && self.cell(run).is_none()
            && self.may_run_together()
            && !(self.has_labels() && self.is_misspelt_name(run))
        {
            for word in symbols(run) {
                visit(
                    word,
                    self.cell(word)
                        .ok_or_else(|| (word, self.not_a_cell(Entry::Word(word), row)))?,
                );
            }
            return Ok(());
        }
        for &entry in &row.entries {
            visit(
                entry.word(),
                self.only_cell(entry, row)
                    .ok_or_else(|| (entry.word(), self.not_a_cell(entry, row)))?,
            );
        }
        Ok(())
    }

    fn is_misspelt_name(&self, word: &str) -> bool {
        self.labels.names().iter().any(|name| symbols(name).count() > 1)
            && symbols(word).any(|each| matches!(symbol(each), Some(Cell::Symbol(other)) if other != '?'))
    }

    fn not_a_cell(&self, entry: Entry, row: &Row) -> Error {
        let labels = self.labels;
        let word = &*entry.text();
        let typed = Quoted::new(word);
        let states = usize::from(labels.count());
        if word.is_empty() {
            error!(EmptyCell)
        } else if self.is_of_steps() {
            error!(NotSteps { typed })
        } else if self.has_labels() && labels.names().is_empty() && row.entries.len() == 1 && symbols(word).count() > 2
        {
            let [first, last] = [0, labels.count() - 1].map(|state| labels.number(state));
            error!(RunOfStates { typed, first, last })
        } else if self.has_labels() {
            labels.unknown(word)
        } else if is_wordy(word, *self) {
            error!(NotALight { found: typed, states })
        } else if row.is_drawn {
            error!(NotATableCell { typed })
        } else if !self.may_run_together() {
            error!(NotOneWideCell { typed })
        } else if count(word).is_some() && !word.starts_with('0') && (states > 2 || self.states_in(entry, row) == 0) {
            error!(PastStates { found: typed, states }).with_advice(Advice::DegreesOrRun)
        } else {
            error!(NotOneCell { typed })
        }
    }
}

/// Whether a word is of some language, such as `Level` or `第1关`, and is no cell and no damaged run.
pub fn is_wordy(word: &str, spelling: Spelling) -> bool {
    if word.len() < LETTERS_OF_A_WORD {
        return false;
    }
    let letters = different(word.chars().filter(|c| c.is_alphabetic()));
    let is_numbered_in_chinese = letters > 1 && !word.is_ascii() && word.contains(char::is_numeric);
    let is_named_run = spelling.has_labels() && spelling.run(word).is_some();
    (letters >= LETTERS_OF_A_WORD || is_numbered_in_chinese) && spelling.cell(word).is_none() && !is_named_run
}

/// How many different characters there are, counted only as far as tells a word from a run.
pub fn different(characters: impl Iterator<Item = char>) -> usize {
    let mut seen = Vec::new();
    for character in characters {
        if seen.len() < LETTERS_OF_A_WORD && !seen.contains(&character) {
            seen.push(character);
        }
    }
    seen.len()
}
