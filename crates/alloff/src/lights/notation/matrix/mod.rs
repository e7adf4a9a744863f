//! Reads a wiring from a table of steps, which may have a header row and a first column of names.

mod entries;

use crate::error::{Error, Result, error};
use crate::lights::model::{StateLabels, Wiring};
use crate::text::{self, count, exported_integer};
use crate::{Data, Quoted};
use entries::{Entry, Rows};

/// What each row of a table of steps stands for. Its columns stand for the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MatrixRows {
    /// A row has the steps that one button moves each light.
    Buttons,
    /// A row has the steps that each button moves one light.
    Lights,
}

impl Wiring {
    /// Reads a table in which each entry is the steps that a button moves a light, of either sign. An empty entry is 0.
    ///
    /// Rows end at a newline or `/`, and entries are separated by spaces, commas, semicolons, tabs or bars. Nested
    /// brackets work too. Buttons and lights are named 1, 2, 3 and so on, unless the table has a header row or a first
    /// column of names.
    ///
    /// # Errors
    /// Rows of different lengths, an entry that is no whole number, a name that [`Wiring::new`] would refuse, or one of
    /// the [`limits`](crate::limits).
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
        Table::new(
            text,
            entries::of_text(text)?,
            LoneEntries::MayBeRuns { states: labels.count() },
        )?
        .into_wiring(rows, labels)
    }

    /// Like [`from_matrix`](Self::from_matrix), for a list of rows.
    ///
    /// # Errors
    /// As for [`from_matrix`](Self::from_matrix), but with no place.
    pub fn from_matrix_data(table: &Data, rows: MatrixRows, labels: &StateLabels) -> Result<Self> {
        let has_lists = matches!(table, Data::List(rows) if rows.iter().any(|row| matches!(row, Data::List(_))));
        let lone_entries = if has_lists {
            LoneEntries::AreSteps
        } else {
            LoneEntries::MayBeRuns { states: labels.count() }
        };
        Table::new("", entries::of_data(table)?, lone_entries)
            .and_then(|table| table.into_wiring(rows, labels))
            .map_err(Error::without_place)
    }
}

impl Entry<'_> {
    /// Whether it is what a spreadsheet calls its line of sums.
    fn is_total(&self) -> bool {
        ["total", "totals", "grand total", "sum", "合计", "总计"]
            .iter()
            .any(|word| self.text.eq_ignore_ascii_case(word))
    }

    fn is_name(&self) -> bool {
        self.text.contains(char::is_alphabetic) && exported_integer(&self.text).is_none()
    }
}

/// Whether there are several entries, and they are 1, 2, 3 and so on.
fn are_numbered<'a>(entries: impl ExactSizeIterator<Item = &'a Entry<'a>>) -> bool {
    entries.len() > 1
        && entries
            .zip(1..)
            .all(|(entry, number)| count(&entry.text) == Some(number))
}

/// What an entry means that is alone in its row.
enum LoneEntries {
    /// As in a program's list of lists.
    AreSteps,
    /// As in text, where `110` can be three steps.
    MayBeRuns { states: u8 },
}

/// Equally long rows of steps, apart from their names.
struct Table<'a> {
    text: &'a str,
    column_names: Option<Vec<Entry<'a>>>,
    row_names: Option<Vec<Entry<'a>>>,
    rows: Rows<'a>,
}

impl<'a> Table<'a> {
    fn new(text: &'a str, mut rows: Rows<'a>, lone_entries: LoneEntries) -> Result<Self> {
        // A spreadsheet saves the empty rows and columns that were once in use.
        let is_empty = |entry: &Entry| entry.text.is_empty();
        while rows.last().is_some_and(|row| row.iter().all(is_empty)) {
            rows.pop();
        }
        if rows.is_empty() || rows.iter().any(Vec::is_empty) {
            return Err(error!(EmptyMatrix).at(text, 0));
        }
        if let LoneEntries::MayBeRuns { states } = lone_entries {
            split_runs(&mut rows, states);
        }
        // Where spaces separate the entries, a header cannot show its empty corner.
        if rows.len() > 1 && rows[0].len() + 1 == rows[1].len() && rows[0].iter().all(Entry::is_name) {
            let corner = Entry {
                text: "".into(),
                at: rows[0][0].at,
            };
            rows[0].insert(0, corner);
        }
        let first = rows[0].len();
        if let Some(row) = rows.iter().find(|row| row.len() != first) {
            return Err(error!(UnevenMatrix {
                found: row.len(),
                first
            })
            .at(text, row[0].at));
        }
        // Under a header, a column with no name and no steps is no light.
        if rows[0][1..].iter().any(Entry::is_name) {
            let is_used: Vec<bool> = (0..first)
                .map(|column| !rows.iter().all(|row| is_empty(&row[column])))
                .collect();
            for row in &mut rows {
                let mut is_used = is_used.iter();
                row.retain(|_| is_used.next() == Some(&true));
            }
        }

        let Names { of_columns, of_rows } = Names::of(&rows);
        let mut column_names = of_columns.then(|| rows.remove(0));
        let mut row_names = None;
        if of_rows {
            row_names = Some(rows.iter_mut().map(|row| row.remove(0)).collect());
            if let Some(header) = &mut column_names {
                header.remove(0);
            }
        }
        Ok(Self {
            text,
            column_names,
            row_names,
            rows,
        })
    }

    fn into_wiring(self, meaning: MatrixRows, labels: &StateLabels) -> Result<Wiring> {
        let Self {
            text,
            column_names,
            row_names,
            rows,
        } = self;
        let numbered = |count: usize| {
            (1..=count)
                .map(|number| Entry {
                    text: number.to_string().into(),
                    at: 0,
                })
                .collect()
        };
        let row_names: Vec<Entry> = row_names.unwrap_or_else(|| numbered(rows.len()));
        let column_names: Vec<Entry> = column_names.unwrap_or_else(|| numbered(rows[0].len()));
        if let Some(total) = [&row_names, &column_names]
            .into_iter()
            .filter_map(|names| names.last())
            .find(|name| name.is_total())
        {
            return Err(error!(TotalsInMatrix {
                name: Quoted::new(&total.text)
            })
            .at(text, total.at));
        }
        let (buttons, lights) = match meaning {
            MatrixRows::Buttons => (row_names, column_names),
            MatrixRows::Lights => (column_names, row_names),
        };

        let mut wiring = Wiring::new(labels.count(), [""; 0])?;
        wiring.labels = labels.clone();
        for light in &lights {
            wiring
                .add_light(&light.text)
                .map_err(|error| error.at(text, light.at))?;
        }
        for (button, name) in buttons.iter().enumerate() {
            let mut links = Vec::new();
            let entries: Vec<&Entry> = match meaning {
                MatrixRows::Buttons => rows[button].iter().collect(),
                MatrixRows::Lights => rows.iter().map(|row| &row[button]).collect(),
            };
            for (light, entry) in entries.into_iter().enumerate() {
                match text::steps(&entry.text, labels.count()) {
                    None if entry.text.is_empty() => {}
                    None => {
                        return Err(error!(NotSteps {
                            typed: Quoted::new(&entry.text)
                        })
                        .at(text, entry.at));
                    }
                    Some(0) => {}
                    Some(steps) => links.push((light, steps)),
                }
            }
            wiring
                .add_steps(&name.text, links)
                .map_err(|error| error.at(text, name.at))?;
        }
        Ok(wiring)
    }
}

/// Cuts rows such as `110/011` into their digits, if as whole numbers they would make no sense as steps.
fn split_runs(rows: &mut Rows, states: u8) {
    let is_run = |row: &Vec<Entry>| matches!(&row[..], [only] if only.text.is_ascii() && count(&only.text).is_some());
    let is_no_step = |row: &Vec<Entry>| {
        let run = &row[0].text;
        run.len() > 1 && (run.starts_with('0') || count(run) >= Some(states.into()))
    };
    if !rows.iter().all(is_run) || !rows.iter().any(is_no_step) {
        return;
    }
    for row in rows {
        let run = row.remove(0);
        let digit = |(i, digit): (usize, char)| Entry {
            text: digit.to_string().into(),
            at: run.at + i,
        };
        row.extend(run.text.char_indices().map(digit));
    }
}

/// Whether a table's first row names its columns, and whether its first column names its rows.
struct Names {
    of_columns: bool,
    of_rows: bool,
}

impl Names {
    fn of(rows: &Rows) -> Self {
        let corner = &rows[0][0];
        let top = || rows[0][1..].iter();
        let side = || rows[1..].iter().map(|row| &row[0]);
        let is_label = |entry: &Entry| !entry.text.is_empty() && exported_integer(&entry.text).is_none();
        let is_top_named = top().len() > 0 && top().all(is_label) && side().len() > 0;
        let is_side_named = side().all(is_label) && top().len() > 0;
        let is_corner_free = corner.text.is_empty() || corner.is_name();
        if is_top_named && is_corner_free {
            let of_rows = corner.text.is_empty() || is_side_named || are_numbered(side());
            return Self {
                of_columns: true,
                of_rows,
            };
        }
        // Beside a named corner, `1, 2` may well be the steps of the first button.
        let is_top_numbered = are_numbered(top()) && (corner.text.is_empty() || top().len() > 2);
        let of_columns =
            is_corner_free && is_top_numbered && side().len() > 0 && (is_side_named || are_numbered(side()));
        Self {
            of_columns,
            of_rows: of_columns || (is_side_named && corner.is_name()),
        }
    }
}
