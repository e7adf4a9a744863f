//! One part's regions, and the walk over their tallies.

use crate::algebra::echelon::{Odometer, span_size};
use crate::algebra::vectorised;
use crate::control::{Meter, Run};
use crate::lights::fewest::Part;
use dashu_int::UBig;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

const MOST_SOLUTIONS: f64 = 4096.0;
const MOST_TALLIES: f64 = 100_000.0;
/// The weights that are laid out for the last regions, so that vectors run along them.
const LAID_OUT: usize = 1 << 17;
/// The choices that are kept for each number of presses, when boards are listed.
pub const MOST_KEPT: usize = 1 << 22;
/// How fast the solutions of one choice are weighed.
const SOLUTIONS_PER_NANOSECOND: f64 = 24.0;
/// What it costs to count one choice, in a machine word and in a big integer.
const COUNT_NANOSECONDS: f64 = 1.5;
const BIG_COUNT_NANOSECONDS: f64 = 100.0;
/// A job takes this many rows of laid-out choices. With big integers it takes about this many choices instead.
/// Either is short enough for a stop to be heard soon.
const ROWS_IN_A_JOB: u64 = 256;
const BIG_COUNTS_IN_A_JOB: u64 = 1 << 15;

pub struct Tally {
    pub buttons: Vec<usize>,
    /// The presses, once each state is added to every button.
    weights: Vec<u16>,
    ways: UBig,
}

pub struct Region {
    pub places: Vec<u32>,
    /// What each sum of quiet patterns adds to its buttons.
    shifts: Vec<u8>,
    is_pivot: bool,
    tallies: Vec<Tally>,
}

/// One part's regions. A choice is a number with a digit for each, the first being the lowest.
pub struct Group {
    pub regions: Vec<Region>,
    solutions: usize,
    /// Whether a count can pass 64 bits.
    is_big: bool,
}

fn tallies_of(buttons: usize, states: u8) -> f64 {
    (1..states)
        .map(|state| (buttons + usize::from(state)) as f64 / f64::from(state))
        .product()
}

/// Gives `visit` each way to share `buttons` among the states that `tally` does not have yet.
fn share_out(buttons: usize, states: usize, tally: &mut Vec<usize>, visit: &mut dyn FnMut(&[usize])) {
    let is_last = tally.len() + 1 == states;
    for taken in if is_last { buttons } else { 0 }..=buttons {
        tally.push(taken);
        if is_last {
            visit(tally)
        } else {
            share_out(buttons - taken, states, tally, visit)
        }
        tally.pop();
    }
}

impl Region {
    fn list_tallies(&mut self, states: usize) {
        let factorials = (1..=self.places.len() + 1).scan(UBig::ONE, |product, next| {
            Some(std::mem::replace(product, &*product * next))
        });
        let factorials: Vec<UBig> = factorials.collect();
        share_out(self.places.len(), states, &mut Vec::new(), &mut |buttons| {
            let rotated = |by: usize| buttons[by..].iter().chain(&buttons[..by]);
            let turns = if self.is_pivot {
                (1..states).find(|&by| rotated(by).eq(buttons)).unwrap_or(states)
            } else {
                1
            };
            if (1..turns).all(|by| rotated(by).lt(buttons)) {
                let weight = |shift| {
                    buttons
                        .iter()
                        .enumerate()
                        .map(|(times, count)| (times + shift) % states * count)
                        .sum::<usize>()
                };
                let ways = buttons
                    .iter()
                    .fold(factorials[self.places.len()].clone(), |ways, &count| {
                        ways / &factorials[count]
                    });
                let weights = (0..states).map(|shift| weight(shift) as u16).collect();
                self.tallies.push(Tally {
                    buttons: buttons.to_vec(),
                    weights,
                    ways: ways * turns,
                });
            }
        });
    }
}

/// The tally that a choice gives each of some regions.
pub fn chosen(regions: &[Region], choice: u64) -> impl Iterator<Item = (&Region, &Tally)> {
    regions.iter().scan(choice, |rest, region| {
        let count = region.tallies.len() as u64;
        Some((
            region,
            &region.tallies[(std::mem::replace(rest, *rest / count) % count) as usize],
        ))
    })
}

fn choices(regions: &[Region]) -> u64 {
    regions.iter().map(|region| region.tallies.len() as u64).product()
}

/// The presses that a choice makes in some regions, in each solution.
fn weights(regions: &[Region], choice: u64, solutions: usize) -> Vec<u16> {
    let mut sums = vec![0; solutions];
    for (region, tally) in chosen(regions, choice) {
        for (sum, &shift) in sums.iter_mut().zip(&region.shifts) {
            *sum += tally.weights[usize::from(shift)];
        }
    }
    sums
}

fn ways(regions: &[Region], choice: u64) -> UBig {
    chosen(regions, choice).map(|(_, tally)| &tally.ways).product()
}

vectorised! {
    /// For each column of `table`, the least over its rows of its entry plus the row's `base`.
    fn least_sums(table: &[u16], bases: &[u16], least: &mut [u16]) {
        least.fill(u16::MAX);
        for (row, &base) in table.chunks_exact(least.len()).zip(bases) {
            for (least, &entry) in least.iter_mut().zip(row) {
                *least = (*least).min(entry + base);
            }
        }
    }
}

impl Group {
    pub fn new(part: &Part, states: u8) -> Option<Self> {
        if span_size(&part.rows) > MOST_SOLUTIONS || part.places.len() * usize::from(states) > usize::from(u16::MAX) {
            return None;
        }
        let mut members = BTreeMap::<Vec<u8>, Vec<usize>>::new();
        for i in 0..part.places.len() {
            members
                .entry(part.rows.iter().map(|row| row.vector.get(i)).collect())
                .or_default()
                .push(i);
        }
        let region = |(column, members): (&Vec<u8>, &Vec<usize>)| Region {
            places: members.iter().map(|&i| part.places[i]).collect(),
            shifts: Vec::new(),
            is_pivot: column.iter().map(|&entry| u32::from(entry)).sum::<u32>() == 1,
            tallies: Vec::new(),
        };
        let mut regions: Vec<Region> = members.iter().map(region).collect();
        let mut odometer = Odometer::new(part.rows[0].vector.scaled(0));
        while let Some(sum) = odometer.advance(&part.rows) {
            for (region, members) in regions.iter_mut().zip(members.values()) {
                region.shifts.push(sum.get(members[0]));
            }
        }
        let is_big = part.places.len() as f64 * f64::from(states).log2() >= 63.0;
        let fits = regions
            .iter()
            .all(|region| tallies_of(region.places.len(), states) <= MOST_TALLIES);
        fits.then(|| Self {
            solutions: regions[0].shifts.len(),
            regions,
            is_big,
        })
    }

    /// About the nanoseconds that a walk takes.
    pub fn cost(&self, states: u8) -> f64 {
        let share = |region: &Region| {
            tallies_of(region.places.len(), states) / if region.is_pivot { f64::from(states) } else { 1.0 }
        };
        let choices: f64 = self.regions.iter().map(share).product();
        let counting = if self.is_big {
            BIG_COUNT_NANOSECONDS
        } else {
            COUNT_NANOSECONDS
        };
        choices * (self.solutions as f64 / SOLUTIONS_PER_NANOSECOND + counting)
    }

    /// It must come before any walk.
    pub fn list_tallies(&mut self, states: u8) {
        for region in &mut self.regions {
            region.list_tallies(states.into());
        }
    }

    /// The regions that vectors run along, and the rest.
    fn halves(&self) -> (&[Region], &[Region]) {
        let fits = |&count: &usize| choices(&self.regions[..count]) <= (LAID_OUT / self.solutions) as u64;
        self.regions
            .split_at((1..=self.regions.len()).take_while(fits).last().unwrap_or(0))
    }

    /// Weighs every choice. `visit` gets each choice for the slow half, and the fewest presses that it has with
    /// each choice for the fast half. Each job has a `T` of its own, which is then given to `gather`.
    fn walk<T: Default>(
        &self,
        meter: &mut Meter,
        visit: impl Fn(&mut T, u64, &[u16]) + Sync,
        mut gather: impl FnMut(T) + Send,
    ) -> Run {
        let (fast, slow) = self.halves();
        let width = choices(fast) as usize;
        let mut table = vec![0; width * self.solutions];
        for choice in 0..width {
            let column = weights(fast, choice as u64, self.solutions);
            for (solution, weight) in column.into_iter().enumerate() {
                table[solution * width + choice] = weight;
            }
        }
        let in_a_job = if self.is_big {
            BIG_COUNTS_IN_A_JOB / width as u64 + 1
        } else {
            ROWS_IN_A_JOB
        };
        let gather = Mutex::new(&mut gather);
        meter.share(0..choices(slow).div_ceil(in_a_job), |least: &mut Vec<u16>, job| {
            least.resize(width, 0);
            let mut found = T::default();
            for choice in job * in_a_job..choices(slow).min((job + 1) * in_a_job) {
                least_sums(&table, &weights(slow, choice, self.solutions), least);
                visit(&mut found, choice, least);
            }
            gather.lock().unwrap_or_else(PoisonError::into_inner)(found);
        })
    }

    /// The boards by their fewest presses, and the first choice that needs the most.
    pub fn count(&self, states: u8, meter: &mut Meter) -> Run<(Vec<UBig>, u64)> {
        let (fast, slow) = self.halves();
        let degree = self.regions.iter().map(|region| region.places.len()).sum::<usize>() * usize::from(states - 1);
        let big_ways: Vec<UBig> = (0..choices(fast)).map(|choice| ways(fast, choice)).collect();
        let small_ways: Vec<u64> = big_ways.iter().filter_map(|ways| u64::try_from(ways).ok()).collect();
        let visit = |(counts, hardest): &mut (Vec<UBig>, Option<(u16, u64)>), choice: u64, least: &[u16]| {
            counts.resize(degree + 1, UBig::ZERO);
            let slow_ways = ways(slow, choice);
            if self.is_big {
                for (&presses, ways) in least.iter().zip(&big_ways) {
                    counts[usize::from(presses)] += ways * &slow_ways;
                }
            } else {
                // Neighbours often need the same, and would wait for each other on one counter.
                let mut sums = vec![[0u64; 4]; degree + 1];
                for ((i, &presses), ways) in (0..).zip(least).zip(&small_ways) {
                    sums[usize::from(presses)][i % 4] += ways;
                }
                for (count, sums) in counts.iter_mut().zip(sums) {
                    *count += &slow_ways * sums.iter().sum::<u64>();
                }
            }
            let most = least.iter().copied().max().unwrap_or(0);
            if hardest.is_none_or(|(known, _)| most > known) {
                let at = least.iter().position(|&presses| presses == most).unwrap_or(0);
                *hardest = Some((most, choice * least.len() as u64 + at as u64));
            }
        };
        let mut counts = vec![UBig::ZERO; degree + 1];
        let mut hardest = (0, u64::MAX);
        self.walk(meter, visit, |(more, found)| {
            for (count, more) in counts.iter_mut().zip(more) {
                *count += more;
            }
            hardest = found
                .filter(|&(most, choice)| most > hardest.0 || (most == hardest.0 && choice < hardest.1))
                .unwrap_or(hardest);
        })?;
        counts.truncate(usize::from(hardest.0) + 1);
        Ok((
            counts.into_iter().map(|count| count / self.solutions).collect(),
            hardest.1,
        ))
    }

    /// For each number of presses, the first choices that need it, if it is one of the `wanted`.
    pub fn choices_needing(&self, wanted: std::ops::RangeInclusive<usize>, meter: &mut Meter) -> Run<Vec<Vec<u64>>> {
        let mut kept = vec![Vec::new(); wanted.end() + 1];
        let visit = |found: &mut Vec<(u16, u64)>, choice: u64, least: &[u16]| {
            let all = least.iter().copied().zip(choice * least.len() as u64..);
            found.extend(all.filter(|&(presses, _)| wanted.contains(&presses.into())));
        };
        let trim = |choices: &mut Vec<u64>| {
            choices.sort_unstable();
            choices.truncate(MOST_KEPT);
        };
        self.walk(meter, visit, |found| {
            for (presses, choice) in found {
                let choices = &mut kept[usize::from(presses)];
                choices.push(choice);
                if choices.len() == 2 * MOST_KEPT {
                    trim(choices);
                }
            }
        })?;
        for choices in &mut kept {
            trim(choices);
        }
        Ok(kept)
    }
}
