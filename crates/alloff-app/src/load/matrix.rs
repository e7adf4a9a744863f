//! Links that are given apart from the lights: in words, or as a table of steps.

use super::board::Loader;
use super::document::{Contents, Document};
use super::format::Format;
use super::wired::wiring_of_names;
use crate::fault::{Cause, FileFault, LightsFault, Result, Within};
use crate::value::Value;
use alloff::Error;
use alloff::lights::{Board, MatrixRows, Reader, SaidLinks, Sizing, Source, Wiring};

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

impl Loader<'_> {
    /// Gives `read` the links as text, or as data if they are JSON with keys or a program's own values.
    fn links_in<T>(&self, links: &Document, read: impl Fn(Source) -> std::result::Result<T, Error>) -> Result<T> {
        let of_value = |value: &Value| {
            let data = value.get(links.option).unwrap_or(value).to_data()?;
            Ok(read(Source::Data(&data))?)
        };
        let of_text = |text: &str| match self.json_in(text)? {
            Some(tree) => of_value(&tree.top.to_ordered_value()?),
            None => Ok(read(Source::Text(text))?),
        };
        let read: Result<T> = match links.open(self.host)? {
            Contents::Bytes(mut input) => match Format::of(&mut input)? {
                Format::Picture(_) => Err(FileFault::PictureAsText.into()),
                _ => of_text(&input.text()?),
            },
            Contents::Value(value) => of_value(value),
        };
        read.within(&links.origin())
    }

    pub fn said_links(&self, links: &Document) -> Result<SaidLinks> {
        let said = self.links_in(links, SaidLinks::read)?;
        Ok(said.assuming(&self.notation.assumptions))
    }
}

impl Matrix {
    /// A table that `is_square` shows whether its first row is a header.
    pub fn load(&self, is_square: bool, loader: &Loader) -> Result<Table> {
        let rows = if self.is_transposed {
            MatrixRows::Lights
        } else {
            MatrixRows::Buttons
        };
        let mut reader = Reader::labelled(&loader.labels()).assuming(&loader.notation.assumptions);
        if is_square {
            reader = reader.with_sizing(Sizing::Square);
        }
        Ok(Table {
            wiring: loader.links_in(&self.table, |source| reader.read_links(source, rows))?,
            is_transposed: self.is_transposed,
        })
    }
}

impl Table {
    /// Reads the start. If it names or counts the buttons in place of the lights, the fault says so.
    pub fn lights(&self, start: &Document, loader: &mut Loader) -> Result<Board> {
        loader.lights_of(&self.wiring, start).or_else(|fault| {
            let buttons = self.wiring.buttons();
            let fits_buttons = match (&*fault.cause, &start.value) {
                (Cause::Lights(LightsFault::LightCount { found, .. }), _) => *found == buttons.len(),
                // Only what was typed can be read a second time.
                (_, Value::Text(_) | Value::Map(_)) => {
                    let other_way = wiring_of_names(buttons, self.wiring.state_labels())?;
                    loader.lights_of(&other_way, start).is_ok()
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
