//! A game of Nim as a link: `nim?stones=20&max=4&factor=3/2&less-than=1&misere=1&second=1&takes=2.1`, or on several
//! piles `nim?stones=4.7.12&bound=shared&takes=2.1&from=1.3`.

use crate::link::{Link, dotted, numbers, within};
use alloff::nim::{Bound, Rules};
use alloff_app::Result;
use alloff_app::fault::{Amount, PageFault};
use alloff_app::nim::BOUNDS;
use serde::Deserialize;
use std::ops::RangeInclusive;
use ts_rs::TS;

const MOST_STONES: usize = 9999;
const MOST_PILES: usize = 3;
/// A table is built for every take, which for three such piles is still done at once.
const MOST_IN_SEVERAL: usize = 99;
/// The stones that each pile starts with, when it is added.
const USUAL_PILES: [usize; 3] = [20, 12, 7];

#[derive(Deserialize, TS)]
#[ts(rename = "NimAction")]
#[serde(tag = "type", content = "value", rename_all = "kebab-case")]
pub enum Action {
    /// A pile, from 0, and the stones to take from it.
    Take(usize, usize),
    Restart,
    Piles(usize),
    /// A pile, from 0, and its stones.
    Stones(usize, usize),
    /// Whether several piles have one bound.
    Shared(bool),
    /// The most for the first take; `None` is the opening rule.
    Max(Option<usize>),
    Factor(String),
    LessThan(bool),
    Misere(bool),
    /// Whether the person moves second.
    Second(bool),
}

pub struct Game {
    pub stones: Vec<usize>,
    /// It has no part in a game on one pile.
    pub bound: Bound,
    pub max: Option<usize>,
    pub rules: Rules,
    pub second: bool,
    /// Each is a pile, from 0, and a take.
    pub moves: Vec<(usize, usize)>,
}

pub fn stones_allowed(piles: usize) -> RangeInclusive<usize> {
    2..=if piles > 1 { MOST_IN_SEVERAL } else { MOST_STONES }
}

impl Game {
    pub fn read(mut link: Link) -> Result<Self> {
        let factor = link
            .take("factor")
            .map(|text| text.parse())
            .transpose()?
            .unwrap_or_default();
        let rules = Rules::default()
            .with_factor(factor)
            .with_less_than(link.take_flag("less-than")?);
        let stones = link.take("stones").unwrap_or("20".to_owned());
        let piles = within(stones.split('.').count(), 1..=MOST_PILES, Amount::Piles)?;
        let stones = numbers(&stones, stones_allowed(piles), Amount::Field("stones"))?;
        let takes = numbers(&link.take("takes").unwrap_or_default(), 1..=MOST_STONES, Amount::Take)?;
        let (bound, from) = if piles == 1 {
            (Bound::Each, vec![1; takes.len()])
        } else {
            let name = link.take("bound");
            let bound = BOUNDS.into_iter().find(|(known, _)| name.as_deref() == Some(known));
            let from = numbers(&link.take("from").unwrap_or_default(), 1..=piles, Amount::Field("from"))?;
            (bound.ok_or(PageFault::BadField { name: "bound" })?.1, from)
        };
        if stones.is_empty() || from.len() != takes.len() {
            return Err(PageFault::BadField {
                name: if stones.is_empty() { "stones" } else { "from" },
            }
            .into());
        }
        let game = Self {
            stones,
            bound,
            max: link.take_number("max", 1..=MOST_STONES)?,
            rules: rules.with_misere(link.take_flag("misere")?),
            second: link.take_flag("second")?,
            moves: from.into_iter().map(|pile| pile - 1).zip(takes).collect(),
        };
        link.finish().map(|()| game)
    }

    pub fn link(&self) -> Link {
        let is_several = self.stones.len() > 1;
        let is_begun = !self.moves.is_empty();
        let factor = Some(self.rules.factor()).filter(|&factor| *factor != Default::default());
        let bound = BOUNDS
            .into_iter()
            .find(|&(_, bound)| is_several && bound == self.bound)
            .map(|(name, _)| name);
        Link::new("nim")
            .with("stones", [dotted(self.stones.iter().copied())])
            .with("bound", bound)
            .with("max", self.max)
            .with("factor", factor)
            .with("less-than", self.rules.is_less_than().then_some(1))
            .with("misere", self.rules.is_misere().then_some(1))
            .with("second", self.second.then_some(1))
            .with(
                "takes",
                is_begun.then(|| dotted(self.moves.iter().map(|&(_, take)| take))),
            )
            .with(
                "from",
                (is_begun && is_several).then(|| dotted(self.moves.iter().map(|&(pile, _)| pile + 1))),
            )
    }

    /// Whether the person makes the take that comes after `made` others.
    pub fn is_yours(&self, made: usize) -> bool {
        (made % 2 == 1) == self.second
    }

    pub fn act(&mut self, action: Action) -> Result<()> {
        let piles = self.stones.len();
        let index = |pile: usize| within(pile.saturating_add(1), 1..=piles, Amount::Piles).map(|_| pile);
        match action {
            Action::Take(pile, take) => {
                self.moves.push((index(pile)?, take));
                return Ok(());
            }
            Action::Restart => {}
            Action::Piles(piles) => {
                let most = *stones_allowed(within(piles, 1..=MOST_PILES, Amount::Piles)?).end();
                let stones =
                    (0..piles).map(|pile| self.stones.get(pile).map_or(USUAL_PILES[pile], |&old| old.min(most)));
                self.stones = stones.collect();
            }
            Action::Stones(pile, stones) => {
                self.stones[index(pile)?] = within(stones, stones_allowed(piles), Amount::Pile)?
            }
            Action::Shared(is_shared) => self.bound = if is_shared { Bound::Shared } else { Bound::Each },
            Action::Max(max) => {
                self.max = max
                    .map(|max| within(max, 1..=MOST_STONES, Amount::FirstTake))
                    .transpose()?
            }
            Action::Factor(text) => self.rules = self.rules.clone().with_factor(text.parse()?),
            Action::LessThan(less_than) => self.rules = self.rules.clone().with_less_than(less_than),
            Action::Misere(misere) => self.rules = self.rules.clone().with_misere(misere),
            Action::Second(second) => self.second = second,
        }
        self.moves.clear();
        Ok(())
    }
}
