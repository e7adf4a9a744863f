//! A board from a picture: an image with a pixel for each light, or a screenshot.

use super::board::{Loaded, Loader, Opened};
use super::format::PictureFormat;
use super::input::Input;
use super::png::read_png;
use super::shot::{self, Expected, Shot, ShotFault, Source};
use crate::fault::Result;
use alloff::lights::{Board, Size, Sizing, StateLabels};
use alloff_sight::Picture;

impl Loader<'_> {
    pub(super) fn picture(&self, input: Input, format: PictureFormat) -> Result<Opened> {
        let is_screenshot = self.notation.guide.is_given();
        if format == PictureFormat::Pbm {
            let image = Board::read_pbm(input.bytes)?;
            return if is_screenshot {
                self.screenshot(shot::of_lights(&image)?)
            } else {
                self.image(image)
            };
        }
        if !self.host.reads_pictures() {
            return Err(ShotFault::NoPictures.into());
        }
        let bytes = input.picture()?;
        let may_be_lights = format == PictureFormat::Png && !is_screenshot;
        let Some(image) = may_be_lights.then(|| read_png(&bytes)).transpose()?.flatten() else {
            return self.screenshot(shot::decode(&bytes)?);
        };
        let pixels = Size {
            rows: image.rows(),
            columns: image.columns(),
        };
        if self.notation.sizing == Some(Sizing::Exact(pixels)) || !shot::looks_drawn(&image) {
            return self.image(image);
        }
        self.screenshot(shot::of_lights(&image)?)
            .map_err(|fault| match fault.ways() {
                [] => fault.asking([shot::as_pixels(pixels)]),
                _ => fault,
            })
    }

    fn screenshot(&self, picture: Picture) -> Result<Opened> {
        let expected = Expected {
            sizing: self.notation.sizing,
            states: self.notation.states.as_ref().map(StateLabels::count),
            has_hexagons: self.notation.centres_rows,
        };
        let shot = Shot::read(&picture, expected, &self.notation.guide)?;
        if shot.has_hexagons() && !expected.has_hexagons {
            return Err(ShotFault::Hexagons.into());
        }
        let board = self.reader.fit(shot.board.clone())?;
        Ok(Opened::Pictured(board, Source { picture, shot }.into()))
    }

    /// A black pixel is the highest state.
    fn image(&self, image: Board) -> Result<Opened> {
        let image = self.reader.fit(image)?;
        let states = self.states();
        if states == 2 {
            return Ok(Opened::Loaded(Loaded::Board(image)));
        }
        let mut board = Board::off(image.rows(), image.columns(), states)?;
        for (row, column, _) in image.nonzero() {
            board.set(row, column, states - 1)?;
        }
        Ok(Opened::Loaded(Loaded::Board(board)))
    }
}
