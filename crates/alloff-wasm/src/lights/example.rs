//! Ready-made boards to practise on.

use super::known;
use super::position::Position;
use crate::link::Link;
use alloff_app::Result;
use serde::Deserialize;
use ts_rs::TS;

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Example {
    Toy,
    Contest,
    Colours,
    Wrapped,
    Merlin,
    Hexagon,
    LitOnly,
    Cube,
}

impl Example {
    pub fn game(self) -> Result<Position> {
        let example = |text: &str, options: &str| {
            let rows = Vec::from_iter(text.lines().filter(|line| !line.starts_with("//"))).join("/");
            Position::read(Link::parse(&format!("lights?board={rows}&{options}")))
        };
        Position::read(Link::parse(match self {
            Self::Hexagon => return example(include_str!("../../../../examples/hexagon.txt"), "rule=hex"),
            Self::LitOnly => return example(include_str!("../../../../examples/lit-only.txt"), "only=lit"),
            Self::Cube => return known::example("toy-cube"),
            Self::Merlin => return known::example("merlin"),
            Self::Toy => "lights?board=10010/10010/10100/11011/01111",
            Self::Contest => "lights?board=110010/011011/100100/001110/101001",
            Self::Colours => "lights?board=21120/20120/11100/02112/00122&states=3",
            Self::Wrapped => "lights?board=1010/0111/0000/1101&wrap=1",
        }))
    }
}
