//! The ways to join the edges of a grid.

use crate::option::{Form, choices};
use alloff::lights::Rules;

/// Which opposite edges are joined.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wrap {
    Horizontal,
    Vertical,
    Both,
}

choices!(
    Wrap,
    Form::SwitchOrChoice { bare: "both" },
    ["horizontal" => Self::Horizontal, "vertical" => Self::Vertical, "both" => Self::Both]
);

impl Wrap {
    pub fn named(name: &str) -> Option<Self> {
        [Self::Horizontal, Self::Vertical, Self::Both]
            .into_iter()
            .find(|wrap| wrap.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Horizontal => "horizontal",
            Self::Vertical => "vertical",
            Self::Both => "both",
        }
    }

    pub fn of(rules: &Rules) -> Option<Self> {
        match (rules.wraps_horizontally(), rules.wraps_vertically()) {
            (false, false) => None,
            (true, false) => Some(Self::Horizontal),
            (false, true) => Some(Self::Vertical),
            (true, true) => Some(Self::Both),
        }
    }

    pub(super) fn on(self, rules: Rules) -> Rules {
        rules
            .with_horizontal_wrap(self != Self::Vertical)
            .with_vertical_wrap(self != Self::Horizontal)
    }
}
