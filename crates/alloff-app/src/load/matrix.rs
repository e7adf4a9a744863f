//! A wiring that is given as a table of steps.

use super::board::Loader;
use super::document::{Contents, Document};
use super::format::Format;
use crate::fault::FileFault;
use crate::fault::LightsFault;
use crate::fault::{Cause, Result, Within};
use crate::value::Value;
use alloff::lights::{Board, Goal, MatrixRows, Puzzle, StateLabels, Wiring};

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
    pub fn load(&self, labels: &StateLabels, loader: &Loader) -> Result<Table> {
        let Self { table, is_transposed } = self;
        let rows = if *is_transposed {
            MatrixRows::Lights
        } else {
            MatrixRows::Buttons
        };
        let of_data = |value: &Value| Ok(Wiring::from_matrix_data(&value.to_data()?, rows, labels)?);
        let wiring = match table.open(loader.host)? {
            Contents::Bytes(mut input) => match Format::of(&mut input)? {
                Format::Workbook => Err(FileFault::Workbook).within(&input.origin),
                _ => input.parse(|text| Wiring::from_matrix(text, rows, labels)),
            },
            Contents::Value(value) => Result::within(of_data(value), &table.origin()),
        }?;
        Ok(Table {
            wiring,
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
            if let Cause::Lights(LightsFault::LightCount { found, wanted }) = *fault.cause
                && found + 1 == wanted
                && !self.is_transposed
                && (0..buttons.len()).all(|button| self.wiring.links(button).all(|(light, _)| light < found))
            {
                return Err(LightsFault::EmptyLastColumn).within(&start.origin());
            }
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
