//! A wiring that is given as a table of steps.

use super::board::Loader;
use super::document::{Contents, Document};
use super::format::Format;
use crate::fault::{Cause, FileFault, LightsFault, Result, Within};
use crate::value::Value;
use alloff::lights::{Board, Goal, MatrixRows, Puzzle, Reader, Source, Wiring};

#[derive(Clone)]
pub struct Matrix {
    pub table: Document,
    /// Whether the table has a row for each light.
    pub is_transposed: bool,
}

/// A table that has been read.
pub struct Table {
    pub wiring: Wiring,
    is_transposed: bool,
}

impl Matrix {
    pub fn load(&self, loader: &Loader) -> Result<Table> {
        let Self { table, is_transposed } = self;
        let rows = if *is_transposed {
            MatrixRows::Lights
        } else {
            MatrixRows::Buttons
        };
        let reader = Reader::labelled(&loader.labels()).assuming(&loader.notation.assumptions);
        let of_value = |value: &Value| {
            let links = value.get("matrix").unwrap_or(value).to_data()?;
            Ok(reader.read_links(Source::Data(&links), rows)?)
        };
        let of_text = |text: &str| match loader.json_in(text)? {
            Some(tree) => of_value(&tree.top.to_ordered_value()?),
            None => Ok(reader.read_links(Source::Text(text), rows)?),
        };
        let wiring: Result<Wiring> = match table.open(loader.host)? {
            Contents::Bytes(mut input) => match Format::of(&mut input)? {
                Format::Picture(_) => Err(FileFault::PictureAsText.into()),
                _ => of_text(&input.text()?),
            },
            Contents::Value(value) => of_value(value),
        };
        Ok(Table {
            wiring: wiring.within(&table.origin())?,
            is_transposed: *is_transposed,
        })
    }
}

impl Table {
    /// Reads the start. If it names or counts the buttons in place of the lights, the fault says so.
    pub fn lights(&self, start: &Document, loader: &mut Loader) -> Result<Board> {
        if matches!(&start.value, Value::Path(path) if path.extension().is_some_and(|extension| extension == "toml")) {
            return Err(LightsFault::MatrixBesideWiring.into());
        }
        loader.lights_of(&self.wiring, start).or_else(|fault| {
            let buttons = self.wiring.buttons();
            let fits_buttons = match (&*fault.cause, &start.value) {
                (Cause::Lights(LightsFault::LightCount { found, .. }), _) => *found == buttons.len(),
                // Only what was typed can be read a second time.
                (_, Value::Text(_) | Value::Map(_)) => {
                    let other_way = Puzzle::wired(wiring_of_names(buttons, loader.states())?, Goal::Off)?;
                    let other_way = other_way.with_state_labels(self.wiring.state_labels().clone())?;
                    other_way
                        .wiring()
                        .is_some_and(|wiring| loader.lights_of(wiring, start).is_ok())
                }
                _ => false,
            };
            if !fits_buttons {
                return Err(fault);
            }
            Err(LightsFault::MatrixOtherWay {
                is_transposed: self.is_transposed,
            })
            .within(&start.origin())
        })
    }
}

/// A wiring that serves only to read the states of lights with these names.
fn wiring_of_names(lights: &[String], states: u8) -> Result<Wiring> {
    let mut wiring = Wiring::new(states, lights)?;
    wiring.add_button("all", lights)?;
    Ok(wiring)
}
