//! A position of the Lights Out tab, which is either a grid or a row of dials.

use super::dials::Dials;
use super::game::Game;
use super::{Example, known};
use crate::link::Link;
use alloff::lights::{Board, Puzzle};
use alloff_app::Result;

pub enum Position {
    Grid(Box<Game>),
    Dials(Box<Dials>),
}

impl Position {
    pub fn read(mut link: Link) -> Result<Self> {
        if link.has("dials") {
            Ok(Self::Dials(Dials::read(link)?.into()))
        } else if link.is_bare() {
            Ok(Self::Grid(Example::Toy.game()?.into()))
        } else if link.has("board") || !link.has("game") {
            Ok(Self::Grid(Game::read(link)?.into()))
        } else {
            let preset = link.take_game()?.expect("the link has that field");
            link.finish()?;
            known::opening(preset)
        }
    }

    /// The puzzle and its lights, as the library takes them.
    pub fn puzzle_and_lights(&self) -> Result<(Puzzle, Board)> {
        match self {
            Self::Grid(game) => Ok((game.puzzle()?, game.as_lights(&game.board)?)),
            Self::Dials(dials) => Ok((dials.puzzle()?, dials.board()?)),
        }
    }
}
