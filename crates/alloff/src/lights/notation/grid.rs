//! A table as the cells of a grid: its rows are equally long, it is one board, and its symbols have one meaning.

use super::cells::Spelling;
use super::diagnose::is_wiring_in_words;
use super::entry::Row;
use super::outline::Outline;
use super::reader::Reader;
use super::symbols::{Cell, Legend, SymbolCounts};
use super::table::{Source, Table};
use super::tidy::Tidy;
use crate::error::reading::Reading;
use crate::error::terms::{Advice, Size, Sizing};
use crate::error::{Result, error};
use crate::text::narrow;
use std::collections::HashSet;

pub struct Grid<'a> {
    cells: Cells<'a>,
    pub size: Size,
    pub legend: Legend,
    /// It is there if the rows are centred.
    outline: Option<Outline>,
    /// Whether it is one list, to which a size may give rows.
    pub is_flat: bool,
}

enum Cells<'a> {
    Tidy(Tidy<'a>),
    Table(Table<'a>, Spelling<'a>),
}

/// The first pass over the cells of a table.
pub struct Survey {
    pub symbols: SymbolCounts,
    pub lengths: Vec<usize>,
}

impl Survey {
    /// A cell that is `ignored` has no say in what the other symbols mean.
    pub fn of(table: &Table, spelling: Spelling, ignored: Option<Cell>) -> Result<Self> {
        let mut symbols = SymbolCounts::default();
        let mut lengths = Vec::with_capacity(table.rows.len());
        for row in &table.rows {
            let mut length = 0;
            let visited = spelling.visit_row(row, |word, cell| {
                if Some(cell) != ignored {
                    symbols.add(table.offset_of(word), cell);
                }
                length += 1;
            });
            visited.map_err(|(word, error)| table.blame(word, error))?;
            lengths.push(length);
        }
        Ok(Self { symbols, lengths })
    }

    /// The number of rows, and the length of the first.
    pub fn size(&self) -> Size {
        Size {
            rows: self.lengths.len(),
            columns: self.lengths.first().copied().unwrap_or(0),
        }
    }

    /// The first row of another length than the first.
    pub fn uneven_row(&self) -> Option<usize> {
        self.lengths.iter().position(|&length| length != self.lengths[0])
    }
}

impl<'a> Grid<'a> {
    /// A `free` cell is any state, in a goal.
    pub fn of(source: Source<'a>, reader: &Reader, spelling: Spelling<'a>, free: Option<Cell>) -> Result<Self> {
        if let Source::Text(text) = source
            && let Some(tidy) = reader.tidy(text)
            && let Some(legend) = legend_of(tidy, reader, spelling)
        {
            return Ok(Self {
                cells: Cells::Tidy(tidy),
                size: tidy.size,
                legend,
                outline: None,
                is_flat: tidy.size.rows.min(tidy.size.columns) == 1 && !tidy.marks_rows,
            });
        }
        let mut table = Table::of(source, spelling)?;
        if reader.sizing.is_none() && is_wiring_in_words(&table) {
            return Err(error!(WiringInProse).at(table.text, 0));
        }
        check_one_board(&mut table, reader.sizing, spelling)?;
        let survey = Survey::of(&table, spelling, free)?;
        let legend = survey.symbols.legend(table.text, reader, spelling)?;
        let outline = match (survey.uneven_row(), Outline::of_lengths(&survey.lengths)) {
            (None, _) => None,
            (_, Some(outline)) if reader.centres_rows => Some(outline),
            (Some(row), outline) => {
                let found = survey.lengths[row];
                let first = survey.lengths[0];
                let error = table.blame(table.rows[row].text.trim_start(), error!(UnevenRow { found, first }));
                // Two rows that differ by a cell are more likely a slip.
                let may_be_hexagon = outline.is_some() && table.rows.len() > 2;
                return Err(if may_be_hexagon {
                    error.with_advice(Advice::Hexagon)
                } else {
                    error
                });
            }
        };
        let size = outline.as_ref().map_or(survey.size(), Outline::size);
        if reader.sizing.is_none() && may_be_places(&table, size) {
            return Err(error!(PairsAsRows)
                .at(table.text, 0)
                .with_readings([Reading::Sized(Sizing::Exact(size))]));
        }
        Ok(Self {
            is_flat: size.rows.min(size.columns) == 1 && !table.marks_rows,
            cells: Cells::Table(table, spelling),
            size,
            legend,
            outline,
        })
    }

    /// Gives `visit` each cell in reading order, until it fails.
    #[inline]
    pub fn visit(&self, mut visit: impl FnMut(Cell) -> Result<()>) -> Result<()> {
        let (table, spelling) = match &self.cells {
            Cells::Tidy(tidy) => return tidy.cells().try_for_each(visit),
            Cells::Table(table, spelling) => (table, spelling),
        };
        let mut cells = Vec::new();
        for (number, row) in table.rows.iter().enumerate() {
            cells.clear();
            cells.resize(
                self.outline.as_ref().map_or(0, |outline| outline.holes_before(number)),
                Cell::Hole,
            );
            spelling
                .visit_row(row, |_, cell| cells.push(cell))
                .map_err(|(_, error)| error)?;
            cells.resize(self.size.columns, Cell::Hole);
            for &cell in &cells {
                visit(cell)?;
            }
        }
        Ok(())
    }
}

/// `None` if the symbols are unclear, since the table can say where.
fn legend_of(tidy: Tidy, reader: &Reader, spelling: Spelling) -> Option<Legend> {
    if tidy.has_digits() && reader.lit.is_none() {
        return Some(Legend::default());
    }
    let mut symbols = SymbolCounts::default();
    for cell in tidy.cells() {
        symbols.add(0, cell);
    }
    symbols.legend("", reader, spelling).ok()
}

/// Asks about a table that may be several boards, or whose doubtful row the size does not settle.
fn check_one_board(table: &mut Table, sizing: Option<Sizing>, spelling: Spelling) -> Result<()> {
    let width = |row: &Row| {
        row.entries
            .iter()
            .map(|&entry| spelling.cells_in(entry, row).unwrap_or(1))
            .sum()
    };
    let columns = table.rows.first().map_or(0, width);
    let with_rows = |rows| Size { rows, columns };
    if let Some(row) = table.doubtful_row {
        let sizes = [table.rows.len() - 1, table.rows.len()].map(with_rows);
        // A header of numbers makes a square, or it would not be doubtful, so only a divider is settled by that.
        match sizing.or((row > 0 && sizes.iter().any(|size| size.rows == columns)).then_some(Sizing::Square)) {
            Some(sizing) if sizing.fits(sizes[0]) => drop(table.rows.remove(row)),
            Some(_) => {}
            None => {
                let error = table.blame(table.rows[row].text, error!(DoubtfulRow));
                return Err(error.with_readings(sizes.map(|size| Reading::Sized(Sizing::Exact(size)))));
            }
        }
    }
    let size = with_rows(table.rows.len());
    if table.may_be_several(columns) && !sizing.is_some_and(|sizing| sizing.fits(size)) {
        let may_be_one = sizing.is_none() && table.rows.iter().all(|row| width(row) == columns);
        let as_one = may_be_one.then_some(Reading::Sized(Sizing::Exact(size)));
        return Err(error!(SeveralBoards).with_readings([Reading::Several].into_iter().chain(as_one)));
    }
    Ok(())
}

/// Whether it is one line of different pairs in round brackets, as the places of the lit lights would be.
fn may_be_places(table: &Table, size: Size) -> bool {
    let line = table.text.trim().trim_start_matches(['[', ' ']);
    let is_pairs = line.starts_with(|c| narrow(c) == '(') && !line.contains(['/', '\n']) && !line.contains("((");
    let pairs = || {
        HashSet::<Vec<&str>>::from_iter(
            table
                .rows
                .iter()
                .map(|row| row.entries.iter().map(|entry| entry.word()).collect()),
        )
    };
    size.columns == 2 && is_pairs && pairs().len() == size.rows
}
