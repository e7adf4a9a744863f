//! Reads a wiring from a table of steps, which may have a header and a column of names.

use super::cells::{Spelling, Subject};
use super::diagnose::are_said_links;
use super::entry::{Entry, Row};
use super::reader::Reader;
use super::symbols::Cell;
use super::table::{Source, Table};
use crate::error::reading::{Assumption, Reading};
use crate::error::terms::Sizing;
use crate::error::{Result, error};
use crate::lights::model::{StateLabels, Wiring};
use crate::{Data, text};

/// What each row of a table of steps stands for. Its columns stand for the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MatrixRows {
    /// A row has the steps that one button moves each light.
    Buttons,
    /// A row has the steps that each button moves one light.
    Lights,
}

impl Wiring {
    /// Reads a table of steps with a fresh [`Reader`]. See [`Reader::read_links`].
    ///
    /// # Errors
    /// As for [`Reader::read_links`].
    ///
    /// ```
    /// use alloff::lights::{MatrixRows, Wiring};
    ///
    /// let wiring = Wiring::from_matrix(",moon,sun\nred,1,-1\nblue,,2", MatrixRows::Buttons, &"1..7".parse()?)?;
    /// assert_eq!((wiring.buttons()[1].as_str(), wiring.lights()[1].as_str()), ("blue", "sun"));
    /// assert_eq!(wiring.links(0).collect::<Vec<_>>(), [(0, 1), (1, -1)]);
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn from_matrix(text: &str, rows: MatrixRows, labels: &StateLabels) -> Result<Self> {
        Reader::labelled(labels).read_links(Source::Text(text), rows)
    }

    /// Like [`from_matrix`](Self::from_matrix), for a list of rows.
    ///
    /// # Errors
    /// As for [`from_matrix`](Self::from_matrix), but with no place.
    pub fn from_matrix_data(table: &Data, rows: MatrixRows, labels: &StateLabels) -> Result<Self> {
        Reader::labelled(labels).read_links(Source::Data(table), rows)
    }
}

impl Reader {
    /// Reads a table in which each entry is the steps that a button moves a light, of either sign. An empty entry is 0.
    ///
    /// It is written in any way that a board is. Buttons and lights are named 1, 2, 3 and so on, unless the table has a
    /// header or a first column of names.
    ///
    /// # Errors
    /// Rows of different lengths, an entry that is no whole number, a name that [`Wiring::new`] would refuse, or one of
    /// the [`limits`](crate::limits). It asks about a first row that may be a header of numbers; and outside nested
    /// lists, about a step of a whole turn or more, and about rows that may list lights.
    pub fn read_links(&self, source: Source, rows: MatrixRows) -> Result<Wiring> {
        let spelling = Spelling::new(&self.labels, Subject::Steps, None);
        let read = Table::of(source, spelling).and_then(|mut table| {
            self.settle_header(&mut table)?;
            split_runs(&mut table, spelling);
            self.check_steps(&table, spelling)?;
            wiring_of(&table, rows, spelling)
        });
        read.map_err(|error| match source {
            Source::Text(text) if error.remedy().is_none() && are_said_links(text) => error!(WiringInProse).at(text, 0),
            _ => source.own_error(error),
        })
    }

    fn settle_header(&self, table: &mut Table) -> Result<()> {
        let Some(top) = table.doubtful_row.and(table.rows.first()) else {
            return Ok(());
        };
        let is_square_without = table.rows.len() == top.entries.len() + 1;
        let is_known_square = self.sizing == Some(Sizing::Square);
        if self.assumes(Assumption::Header) || (is_known_square && is_square_without) {
            table.header = Some(table.rows.remove(0).entries);
        } else if !self.assumes(Assumption::NoHeader) && !is_known_square {
            let readings = [Assumption::Header, Assumption::NoHeader].map(Reading::Assumed);
            return Err(table.blame(top.text, error!(HeaderOrSteps)).with_readings(readings));
        }
        Ok(())
    }

    /// Checks that the rows are equally long, and that a person meant their numbers as steps.
    fn check_steps(&self, table: &Table, spelling: Spelling) -> Result<()> {
        let first = table.rows.first().map_or(0, |row| row.entries.len());
        if first == 0 {
            return Err(error!(EmptyMatrix).at(table.text, 0));
        }
        let uneven = table.rows.iter().find(|row| row.entries.len() != first);
        let is_doubted = !table.is_nested && !self.assumes(Assumption::Steps);
        let as_steps = [Reading::Assumed(Assumption::Steps)];
        if (is_doubted || uneven.is_some()) && table.may_list_lights() {
            let error = error!(ListsOfLights).at(table.text, 0);
            return Err(error.with_readings(as_steps.into_iter().filter(|_| uneven.is_none())));
        }
        if let Some(row) = uneven {
            let found = row.entries.len();
            return Err(table.blame(row.text.trim_start(), error!(UnevenMatrix { found, first })));
        }
        let states = self.labels.count();
        let is_whole_turn = |entry: &&Entry| matches!(spelling.cell(&entry.text()), Some(Cell::Number(steps)) if steps.unsigned_abs() >= states.into());
        let entries = table.rows.iter().flat_map(|row| &row.entries);
        match entries.filter(|_| is_doubted).find(is_whole_turn) {
            Some(entry) => {
                let error = error!(WholeTurn {
                    typed: entry.quoted(),
                    states
                });
                Err(table.blame(entry.word(), error).with_readings(as_steps))
            }
            None => Ok(()),
        }
    }
}

/// Cuts rows such as `110/011` or `110 011` into their digits, if as whole numbers they would make no sense as steps.
fn split_runs<'a>(table: &mut Table<'a>, spelling: Spelling) {
    if let [only] = &table.rows[..]
        && !table.is_nested
        && spelling.are_runs(&only.entries)
    {
        let runs = only.entries.iter().filter(|entry| !entry.is_empty());
        table.rows = runs
            .map(|&run| Row {
                text: run.word(),
                label: None,
                entries: vec![run],
                ..*only
            })
            .collect();
    }
    let run = |row: &Row<'a>| match row.entries[..] {
        [Entry::Word(word)] => Some(word).filter(|word| spelling.run(word).is_some()),
        _ => None,
    };
    let Some(runs) = table.rows.iter().map(run).collect::<Option<Vec<&str>>>() else {
        return;
    };
    if !table.is_nested && runs.iter().any(|run| spelling.is_run(run)) {
        for (row, run) in table.rows.iter_mut().zip(runs) {
            row.entries = run.split_inclusive(|_| true).map(Entry::Word).collect();
        }
    }
}

fn wiring_of(table: &Table, meaning: MatrixRows, spelling: Spelling) -> Result<Wiring> {
    let rows = &table.rows;
    let numbered = |count: usize| Vec::from_iter((1..=count as i64).map(Entry::Number));
    let row_names = rows.iter().map(|row| row.label).collect::<Option<_>>();
    let row_names = row_names.unwrap_or_else(|| numbered(rows.len()));
    let columns = rows[0].entries.len();
    let header = table.header.clone().filter(|names| names.len() == columns);
    let column_names = header.unwrap_or_else(|| numbered(columns));
    let (buttons, lights) = match meaning {
        MatrixRows::Buttons => (row_names, column_names),
        MatrixRows::Lights => (column_names, row_names),
    };
    // CSV doubles a quote that is part of a name, and lets the name run over two lines.
    let name_of = |entry: Entry| Vec::from_iter(entry.text().replace("\"\"", "\"").split_whitespace()).join(" ");

    let states = spelling.labels.count();
    let mut wiring = Wiring::new(states, [""; 0])?;
    wiring.labels = spelling.labels.clone();
    for &light in &lights {
        wiring
            .add_light(&name_of(light))
            .map_err(|error| table.blame(light.word(), error))?;
    }
    for (button, &name) in buttons.iter().enumerate() {
        let mut links = Vec::new();
        for light in 0..lights.len() {
            let entry = match meaning {
                MatrixRows::Buttons => rows[button].entries[light],
                MatrixRows::Lights => rows[light].entries[button],
            };
            let steps = match (entry, spelling.cell(entry.word())) {
                (Entry::Number(steps), _) => Some(steps),
                (Entry::Word(""), _) | (_, Some(Cell::Hole)) => Some(0),
                (_, Some(Cell::On)) => Some(1),
                (_, Some(Cell::Number(0))) => Some(0),
                (Entry::Word(word), _) => text::steps(word, states),
            };
            match steps.ok_or_else(|| table.blame(entry.word(), error!(NotSteps { typed: entry.quoted() })))? {
                0 => {}
                steps => links.push((light, steps)),
            }
        }
        wiring
            .add_steps(&name_of(name), links)
            .map_err(|error| table.blame(name.word(), error))?;
    }
    Ok(wiring)
}
