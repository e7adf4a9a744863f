//! A chase that spends each leftover equation at once, for a system with many seeds and a narrow frontier.
//!
//! Each unknown in use is a *form*: a sum of multiples of the live seeds. A leftover equation is solved for its newest
//! seed, which few forms have yet, and that is put into them. So the live seeds stay near the frontier's size. A seed
//! that no form has any more is idle. An equation with no coefficient that has an inverse is *stuck*, and is left for
//! the dense system. To solve, the right sides go forwards through the same steps, and the seeds are found backwards.
//!
//! Time: the terms times the frontier, over 512 for two states. Verified against the dense elimination.

use super::schedule::{Lifetime, Schedule, Turn};
use super::sparse::Sparse;
use crate::algebra::vector::Vector;
use crate::algebra::{normaliser, small_gcd};
use crate::control::{Meter, Run};
use crate::limits;

/// What became of a leftover equation, or of a seed. A live seed has a *slot*, its place in every form.
#[derive(Debug)]
enum Note {
    /// No live seed has a part in the equation.
    Empty,
    Stuck,
    Spent(Box<Spent>),
    Idle {
        slot: usize,
    },
}

#[derive(Debug)]
struct Spent {
    seed: u32,
    slot: usize,
    /// The equation times this is `form`, which has 1 at the slot.
    scale: u8,
    form: Vector,
    /// The seed's coefficient in each form of the frontier, and in the stuck equations that had it.
    in_frontier: Vector,
    in_stuck: Vec<(usize, u8)>,
}

#[derive(Debug)]
pub struct Sweep {
    modulus: u8,
    schedule: Schedule,
    notes: Vec<Note>,
    slots: usize,
    /// The slots of the seeds that were live at the end.
    last_slots: Vec<usize>,
}

/// What a sweep leaves for the dense system.
pub struct Rest {
    pub idle: Vec<u32>,
    /// The seeds that are still live, and what each adds to the stuck equations.
    pub seeds: Vec<(u32, Vector)>,
    pub stuck: usize,
}

#[derive(Clone, Copy)]
struct Seed {
    unknown: u32,
    /// No form from before this turn has it.
    since: u32,
}

/// A form in use, in a ring by the turn in which it was made. The last place is the ring's own.
#[derive(Clone, Copy)]
struct Link {
    made: u32,
    older: usize,
    newer: usize,
}

struct Front {
    modulus: u8,
    forms: Vec<Vector>,
    ring: Vec<Link>,
    stuck: Vec<(u32, Vector)>,
    seeds: Vec<Option<Seed>>,
    free: Vec<usize>,
    notes: Vec<Note>,
    idle: Vec<u32>,
}

impl Front {
    fn enter(&mut self, place: usize, made: u32) {
        let end = self.forms.len();
        let older = std::mem::replace(&mut self.ring[end].older, place);
        self.ring[older].newer = place;
        self.ring[place] = Link {
            made,
            older,
            newer: end,
        };
    }

    fn leave(&mut self, place: usize) {
        let Link { older, newer, .. } = self.ring[place];
        self.ring[older].newer = newer;
        self.ring[newer].older = older;
    }

    /// The places in use, newest first, back to a turn.
    fn since(ring: &[Link], turn: u32) -> impl Iterator<Item = usize> {
        let end = ring.len() - 1;
        std::iter::successors(Some(ring[end].older), |&place| Some(ring[place].older))
            .take_while(move |&place| place != end && ring[place].made >= turn)
    }

    /// Frees the slots of the seeds that no form has.
    fn collect(&mut self) {
        let mut had = Vector::zeros(self.modulus, self.seeds.len());
        for form in Self::since(&self.ring, 0)
            .map(|place| &self.forms[place])
            .chain(self.stuck.iter().map(|(_, form)| form))
        {
            for (had, word) in had.words_mut().iter_mut().zip(form.words()) {
                *had |= word;
            }
        }
        for (slot, seed) in self.seeds.iter_mut().enumerate() {
            if let Some(seed) = seed.take_if(|_| had.get(slot) == 0) {
                self.idle.push(seed.unknown);
                self.notes.push(Note::Idle { slot });
                self.free.push(slot);
            }
        }
    }

    fn sow(&mut self, unknown: u32, Lifetime { first, place, .. }: Lifetime) {
        if self.free.is_empty() {
            self.collect();
            let slots = self.seeds.len();
            if self.free.len() <= slots / 16 {
                let more = (slots + slots / 8 + 1).next_multiple_of(if self.modulus == 2 { 64 } else { 8 });
                for form in self.forms.iter_mut().chain(self.stuck.iter_mut().map(|(_, form)| form)) {
                    form.lengthen(more);
                }
                self.seeds.resize(more, None);
                self.free.extend(slots..more);
            }
        }
        let slot = self.free.pop().unwrap_or(0);
        let form = &mut self.forms[place as usize];
        self.seeds[slot] = Some(Seed { unknown, since: first });
        form.words_mut().fill(0);
        form.set(slot, 1);
        self.enter(place as usize, first);
    }

    /// Returns the forms that it changed.
    fn spend(&mut self, equation: &Vector, turn: u32) -> usize {
        let live = |slot: usize| Some((slot, self.seeds[slot]?));
        let units = equation
            .support()
            .filter(|&slot| self.modulus == 2 || small_gcd(equation.get(slot), self.modulus) == 1);
        let Some((slot, seed)) = units.filter_map(live).max_by_key(|(_, seed)| seed.since) else {
            let is_empty = equation.first_nonzero(0).is_none();
            if !is_empty {
                self.stuck.push((turn, equation.clone()));
            }
            self.notes.push(if is_empty { Note::Empty } else { Note::Stuck });
            return 0;
        };
        if self.modulus > 2 {
            for other in equation.support() {
                if let Some(other) = &mut self.seeds[other] {
                    other.since = other.since.min(seed.since);
                }
            }
        }
        let scale = normaliser(equation.get(slot), self.modulus);
        let form = equation.scaled(scale);
        let mut in_frontier = Vector::zeros(self.modulus, self.forms.len());
        let mut in_stuck = Vec::new();
        let mut seen = 0;
        let mut put_into = |other: &mut Vector| {
            let coefficient = other.get(slot);
            other.subtract_from(0, &form, coefficient);
            seen += 1;
            coefficient
        };
        for place in Self::since(&self.ring, seed.since) {
            in_frontier.set(place, put_into(&mut self.forms[place]));
        }
        for (i, (_, other)) in self
            .stuck
            .iter_mut()
            .enumerate()
            .rev()
            .take_while(|(_, (made, _))| *made >= seed.since)
        {
            in_stuck.extend(Some((i, put_into(other))).filter(|&(_, coefficient)| coefficient > 0));
        }
        self.seeds[slot] = None;
        self.free.push(slot);
        self.notes.push(Note::Spent(Box::new(Spent {
            seed: seed.unknown,
            slot,
            scale,
            form,
            in_frontier,
            in_stuck,
        })));
        seen
    }
}

impl Sweep {
    /// The bytes that are held, for forms of so many slots.
    pub fn bytes(modulus: u8, frontier: usize, slots: usize, leftovers: usize) -> u64 {
        let bytes = |len| 8 * Vector::words_for(modulus, len) as u64;
        frontier as u64 * bytes(slots) + leftovers as u64 * (bytes(slots) + bytes(frontier))
    }

    /// `None` if the live seeds outgrow the limit on memory.
    pub fn new(modulus: u8, equations: &Sparse, schedule: Schedule, meter: &mut Meter) -> Run<Option<(Self, Rest)>> {
        let frontier = schedule.frontier;
        let mut sum = Vector::zeros(modulus, 0);
        let mut front = Front {
            modulus,
            forms: vec![sum.clone(); frontier],
            ring: vec![
                Link {
                    made: 0,
                    older: frontier,
                    newer: frontier
                };
                frontier + 1
            ],
            stuck: Vec::new(),
            seeds: Vec::new(),
            free: Vec::new(),
            notes: Vec::new(),
            idle: schedule.unused().collect(),
        };
        meter.expect(schedule.turns.len());
        for (&Turn { equation, forces }, turn) in schedule.turns.iter().zip(0..) {
            let forced = forces.map(|(unknown, _)| unknown as usize);
            let known = || {
                equations
                    .row(equation as usize)
                    .filter(|&(unknown, _)| Some(unknown) != forced)
            };
            for (seed, _) in known().filter(|&(unknown, _)| schedule.lives[unknown].first == turn) {
                front.sow(seed as u32, schedule.lives[seed]);
            }
            sum.lengthen(front.seeds.len());
            sum.words_mut().fill(0);
            let scale = forces.map_or(1, |(_, inverse)| modulus - inverse.get());
            for (unknown, coefficient) in known() {
                sum.add(
                    &front.forms[schedule.lives[unknown].place as usize],
                    times(coefficient, scale, modulus),
                );
            }
            let work = match forced.map(|forced| schedule.lives[forced].place as usize) {
                Some(place) => {
                    std::mem::swap(&mut front.forms[place], &mut sum);
                    front.enter(place, turn);
                    4
                }
                None if Self::bytes(modulus, frontier, front.seeds.len(), front.notes.len()) > limits::DENSE_BYTES => {
                    return Ok(None);
                }
                None => front.spend(&sum, turn),
            };
            let lives = equations
                .row(equation as usize)
                .map(|(unknown, _)| schedule.lives[unknown]);
            for life in lives.filter(|life| life.last == turn) {
                front.leave(life.place as usize);
            }
            meter.advance(1);
            meter.tick(work * sum.words().len() / 4 + 8)?;
        }
        front.collect();
        let Front {
            seeds,
            stuck,
            notes,
            idle,
            ..
        } = front;
        let live = || {
            seeds
                .iter()
                .enumerate()
                .filter_map(|(slot, seed)| Some((slot, seed.as_ref()?.unknown)))
        };
        let effects = |(slot, seed)| {
            (
                seed,
                Vector::from_values(modulus, stuck.iter().map(|(_, form)| form.get(slot))),
            )
        };
        let sweep = Self {
            modulus,
            schedule,
            notes,
            slots: seeds.len(),
            last_slots: live().map(|(slot, _)| slot).collect(),
        };
        Ok(Some((
            sweep,
            Rest {
                idle,
                seeds: live().map(effects).collect(),
                stuck: stuck.len(),
            },
        )))
    }

    pub fn held_bytes(&self) -> usize {
        let Schedule { turns, lives, frontier } = &self.schedule;
        size_of_val(&turns[..])
            + size_of_val(&lives[..])
            + Self::bytes(self.modulus, *frontier, self.slots, self.notes.len()) as usize
    }

    /// With all live seeds at zero: the excess of each spent equation in its turn, and of each stuck one at the end.
    /// `None` if an empty equation fails.
    pub fn forwards(&self, equations: &Sparse, right: &[u8]) -> Option<(Vec<u8>, Vec<u8>)> {
        let modulus = self.modulus;
        let lives = &self.schedule.lives;
        let mut values = Vector::zeros(modulus, self.schedule.frontier);
        let mut spent = Vec::new();
        let mut stuck = Vec::new();
        let mut notes = self.notes.iter().filter(|note| !matches!(note, Note::Idle { .. }));
        for (&Turn { equation, forces }, turn) in self.schedule.turns.iter().zip(0..) {
            let mut excess = right
                .get(equation as usize)
                .map_or(0, |&value| u32::from(modulus - value));
            for (unknown, coefficient) in equations.row(equation as usize) {
                let Lifetime { first, place, .. } = lives[unknown];
                if first == turn {
                    values.set(place as usize, 0);
                }
                excess += u32::from(times(coefficient, values.get(place as usize), modulus));
            }
            let excess = (excess % u32::from(modulus)) as u8;
            match forces.ok_or_else(|| notes.next()) {
                Ok((unknown, inverse)) => values.set(
                    lives[unknown as usize].place as usize,
                    times(excess, modulus - inverse.get(), modulus),
                ),
                Err(Some(Note::Spent(note))) => {
                    let excess = times(excess, note.scale, modulus);
                    values.subtract_from(0, &note.in_frontier, excess);
                    for &(i, coefficient) in &note.in_stuck {
                        stuck[i] = less(stuck[i], times(coefficient, excess, modulus), modulus);
                    }
                    spent.push(excess);
                }
                Err(Some(Note::Stuck)) => stuck.push(excess),
                Err(_) if excess > 0 => return None,
                Err(_) => {}
            }
        }
        Some((spent, stuck))
    }

    /// Writes each spent seed into `values`, which has the `last` seeds already. `spent` may be empty for all zeros.
    pub fn backwards(&self, last: &[u32], mut spent: Vec<u8>, values: &mut [u8]) {
        let mut live = Vector::zeros(self.modulus, self.slots);
        for (&slot, &seed) in self.last_slots.iter().zip(last) {
            live.set(slot, values[seed as usize]);
        }
        for note in self.notes.iter().rev() {
            match note {
                Note::Idle { slot } => live.set(*slot, 0),
                Note::Spent(note) => {
                    live.set(note.slot, 0);
                    let value = less(
                        less(0, spent.pop().unwrap_or(0), self.modulus),
                        note.form.dot(&live),
                        self.modulus,
                    );
                    live.set(note.slot, value);
                    values[note.seed as usize] = value;
                }
                Note::Empty | Note::Stuck => {}
            }
        }
    }
}

#[inline]
fn times(a: u8, b: u8, modulus: u8) -> u8 {
    if a == 1 {
        b
    } else {
        (u16::from(a) * u16::from(b) % u16::from(modulus)) as u8
    }
}

fn less(a: u8, b: u8, modulus: u8) -> u8 {
    if a >= b { a - b } else { modulus - (b - a) }
}
