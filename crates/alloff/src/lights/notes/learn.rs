//! Works out each button's links from the reports of its presses.
//!
//! A report *shows* the links if only one set of them explains it. A blocked press does not, and nor does a move of two
//! presses where four states wrap; those only *bound* the links. People slip, so the reports of a button are a vote:
//! the links that most of them show win, if that is more reports than any rival has, and more than rule them out.
//!
//! Time: linear in the reports, but that a report that bounds costs a copy of the lights.

use super::{Notes, Report};
use crate::Quoted;
use crate::error::{Error, Result, error};
use crate::lights::model::Move;
use std::collections::BTreeMap;

/// Each light that a button moves, in order, and its steps.
pub type Links = Vec<(usize, i64)>;

pub enum Knowledge {
    Known(Links),
    /// No report speaks of it.
    Untried,
    /// No report shows its links. These presses of it were blocked.
    Unknown(Vec<Block>),
    Disputed(Dispute),
}

/// A press that was blocked, and where the lights stood.
#[derive(Clone)]
pub struct Block {
    /// The report's number, from 1.
    pub entry: usize,
    pub times: i64,
    pub lights: Vec<u8>,
}

/// Two reports of one button that cannot both be right, by their numbers from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dispute {
    /// `None` stands for the links that the button was listed with.
    pub earlier: Option<usize>,
    /// The one that came later.
    pub later: usize,
}

impl Dispute {
    /// The number 0 stands for the listed links.
    fn between(one: usize, other: usize) -> Self {
        Self {
            earlier: Some(one.min(other)).filter(|&entry| entry > 0),
            later: one.max(other),
        }
    }

    pub(super) fn error(self, button: &str) -> Error {
        let button = Quoted::new(button);
        let entry = self.later;
        match self.earlier {
            Some(earlier) => error!(SeenDiffers { button, earlier, entry }),
            None => error!(SeenDiffersFromListed { button, entry }),
        }
    }
}

/// A move where the states wrap, which several sets of links explain.
struct Turn {
    entry: usize,
    times: i64,
    change: Links,
}

/// The reports of one button.
#[derive(Default)]
struct Evidence {
    /// For each set of links, the reports that show it.
    shown: BTreeMap<Links, Vec<usize>>,
    blocks: Vec<Block>,
    turns: Vec<Turn>,
}

/// How the lights of a puzzle move.
#[derive(Clone, Copy)]
struct Motion {
    states: i64,
    has_stops: bool,
}

impl Motion {
    /// Where the states wrap, steps that do the same are made equal: the shorter way round, and forwards on a tie.
    fn reduced(self, links: impl Iterator<Item = (usize, i64)>) -> Links {
        let shortest = |steps: i64| match steps.rem_euclid(self.states) {
            _ if self.has_stops => steps,
            forwards if forwards > self.states / 2 => forwards - self.states,
            forwards => forwards,
        };
        let reduced = links.map(|(light, steps)| (light, shortest(steps)));
        reduced.filter(|&(_, steps)| steps != 0).collect()
    }

    /// Steps that make this change when a button is pressed so many times.
    fn steps_for(self, change: i64, times: i64) -> Option<i64> {
        if self.has_stops {
            return (change % times == 0).then(|| change / times);
        }
        (0..self.states).find(|steps| (steps * times - change) % self.states == 0)
    }

    /// Whether only one number of steps makes each change.
    fn is_telling(self, times: i64) -> bool {
        self.has_stops || self.steps_for(1, times).is_some()
    }

    /// A button that moves nothing looks blocked too.
    fn explains_block(self, links: &Links, block: &Block) -> bool {
        let passes_end = |&(light, steps): &(usize, i64)| {
            let place = steps
                .saturating_mul(block.times)
                .saturating_add(block.lights[light].into());
            !(0..self.states).contains(&place)
        };
        links.is_empty() || links.iter().any(passes_end)
    }

    fn explains_turn(self, links: &Links, turn: &Turn) -> bool {
        self.reduced(links.iter().map(|&(light, steps)| (light, steps * turn.times))) == turn.change
    }
}

/// What is known of each button.
pub fn learn(notes: &Notes) -> Result<Vec<Knowledge>> {
    let wiring = notes.wiring();
    let motion = Motion {
        states: wiring.states.into(),
        has_stops: notes.puzzle().has_stops(),
    };
    let mut evidence: BTreeMap<usize, Evidence> = BTreeMap::new();
    let mut lights = notes.start().cells.clone();
    for (Report { press, lights: after }, entry) in notes.reports().iter().zip(1..) {
        let after = BTreeMap::from_iter(after.iter().copied());
        let change_of = |(&light, &state): (&usize, &u8)| (light, i64::from(state) - i64::from(lights.get(light)));
        let change = motion.reduced(after.iter().map(change_of));
        if let Some(press @ Move { column, times, .. }) = *press {
            let evidence = evidence.entry(column).or_default();
            if change.is_empty() && motion.has_stops {
                let lights = (0..wiring.lights().len()).map(|light| lights.get(light)).collect();
                evidence.blocks.push(Block { entry, times, lights });
            } else {
                let links =
                    links_for(&change, press, entry, motion, notes).map_err(|error| notes.blame(entry, error))?;
                if motion.is_telling(times) {
                    evidence.shown.entry(links).or_default().push(entry);
                } else {
                    evidence.turns.push(Turn { entry, times, change });
                }
            }
        }
        for (light, state) in after {
            lights.set(light, state);
        }
    }
    let knowledge_of = |button: usize| match (evidence.remove(&button), wiring.is_unknown(button)) {
        (None, true) => Knowledge::Untried,
        (None, false) => Knowledge::Known(wiring.links(button).collect()),
        (Some(mut evidence), is_unknown) => {
            if !is_unknown {
                let listed = motion.reduced(wiring.links(button));
                evidence.shown.entry(listed).or_default().insert(0, 0);
            }
            evidence.verdict(motion)
        }
    };
    Ok((0..wiring.buttons().len()).map(knowledge_of).collect())
}

/// Links that explain the change that a press made.
fn links_for(change: &Links, press: Move, entry: usize, motion: Motion, notes: &Notes) -> Result<Links> {
    let wiring = notes.wiring();
    let Move { column, times, .. } = press;
    let name = |light: usize| Quoted::new(&wiring.lights()[light]);
    let mut links = Links::new();
    for &(light, change) in change {
        let unexplained = || {
            let light = name(light);
            error!(SeenUneven { entry, light, times })
        };
        links.push((light, motion.steps_for(change, times).ok_or_else(unexplained)?));
    }
    let links = motion.reduced(links.into_iter());
    let must_move_itself = wiring.has_own_buttons() && wiring.is_unknown(column) && motion.is_telling(times);
    if must_move_itself && !links.contains(&(column, 1)) {
        let light = name(column);
        return Err(error!(SeenOwnLight { entry, light }));
    }
    Ok(links)
}

impl Evidence {
    fn verdict(self, motion: Motion) -> Knowledge {
        let mut ranked = Vec::from_iter(self.shown);
        ranked.sort_by_key(|(_, entries)| entries.len());
        let Some((links, votes)) = ranked.pop() else {
            return Knowledge::Unknown(self.blocks);
        };
        if let Some((_, rival)) = ranked.pop().filter(|(_, rival)| rival.len() == votes.len()) {
            return Knowledge::Disputed(Dispute::between(votes[0], rival[0]));
        }
        let blocks = self.blocks.iter().filter(|block| !motion.explains_block(&links, block));
        let turns = self.turns.iter().filter(|turn| !motion.explains_turn(&links, turn));
        let against = Vec::from_iter(blocks.map(|block| block.entry).chain(turns.map(|turn| turn.entry)));
        let is_listed = votes[0] == 0;
        match against[..] {
            _ if against.len() < votes.len() => Knowledge::Known(links),
            [.., last] if against.len() == votes.len() || is_listed => {
                Knowledge::Disputed(Dispute::between(votes[0], last))
            }
            _ => Knowledge::Unknown(self.blocks),
        }
    }
}
