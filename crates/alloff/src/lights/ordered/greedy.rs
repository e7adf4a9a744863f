//! Some order for a free solution.
//!
//! Any press that is owed and works is made. When none works, a neighbour that does is pressed to switch
//! one on, and is then owed itself. Where reach is mutual, the owed press switches that neighbour back on,
//! so the detour costs two presses. Towards all off with lit buttons, such a neighbour always exists.
//! Otherwise the nearest button that works starts a chain, and the try ends if that goes on too long.
//!
//! Time: linear in the links, by a budget.

use crate::lights::model::Board;
use crate::lights::model::effects::Cell;
use crate::lights::reach::Links;
use crate::random::Random;
use std::collections::{HashMap, VecDeque};

/// A try may follow each link this often.
const WORK_FOR_A_LINK: usize = 64;

struct Play<'a> {
    links: &'a Links,
    works: Vec<bool>,
    is_owed: Vec<bool>,
    /// Both may also hold buttons for which it is no longer so.
    owed: Vec<u32>,
    ready: Vec<u32>,
    order: Vec<Cell>,
    work: usize,
}

pub fn order(links: &Links, works: &[bool], presses: &Board, random: &mut Random) -> Option<Vec<Cell>> {
    let is_owed: Vec<bool> = links
        .cells
        .iter()
        .map(|&(row, column)| presses.get(row, column) == Some(1))
        .collect();
    let mut owed: Vec<u32> = (0..is_owed.len() as u32)
        .filter(|&button| is_owed[button as usize])
        .collect();
    random.shuffle(&mut owed);
    let budget = WORK_FOR_A_LINK * (links.changes.iter().map(Vec::len).sum::<usize>() + 256);
    let mut play = Play {
        links,
        works: works.to_vec(),
        is_owed,
        ready: owed.clone(),
        owed,
        order: Vec::new(),
        work: 0,
    };
    while play.work < budget {
        if !play.ready.is_empty() {
            let button = play.ready.swap_remove(random.below(play.ready.len())) as usize;
            if play.is_owed[button] && play.works[button] {
                play.press(button);
            }
        } else if !play.owed.is_empty() {
            let at = random.below(play.owed.len());
            let button = play.owed[at];
            if play.is_owed[button as usize] {
                play.detour(button, random)?;
            } else {
                play.owed.swap_remove(at);
            }
        } else {
            return Some(play.order);
        }
    }
    None
}

impl Play<'_> {
    fn press(&mut self, button: usize) {
        self.order.push(self.links.cells[button]);
        self.is_owed[button] ^= true;
        if self.is_owed[button] {
            self.owed.push(button as u32);
            self.ready.push(button as u32);
        }
        for &other in &self.links.changes[button] {
            self.works[other as usize] ^= true;
            self.ready.extend(self.is_owed[other as usize].then_some(other));
        }
        self.work += self.links.changes[button].len() + 1;
    }

    /// Presses a shortest chain from a button that works to this one. No button on it switches any but the next on.
    fn detour(&mut self, target: u32, random: &mut Random) -> Option<()> {
        let mut next = HashMap::from([(target, target)]);
        let mut waiting = VecDeque::from([target]);
        let mut button = loop {
            let button = waiting.pop_front()?;
            if self.works[button as usize] {
                break button;
            }
            let mut others = self.links.changed_by[button as usize].clone();
            random.shuffle(&mut others);
            self.work += others.len();
            for other in others {
                next.entry(other).or_insert_with(|| {
                    waiting.push_back(other);
                    button
                });
            }
        };
        self.press(button as usize);
        while button != target {
            button = next[&button];
            self.press(button as usize);
        }
        Some(())
    }
}
