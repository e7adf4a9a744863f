//! A lower bound for two states, from the lights' side: the linear relaxation of Feldman, Wainwright and Karger.
//!
//! Each button's cost of 1 is split into *shares*, one for each sum that it changes. A share may be negative. Each sum
//! by itself then takes its cheapest set of buttons that has the right parity. A solution offers every sum such a set,
//! and pays exactly their shares, so the cheapest sets add up to a lower bound, whatever the split.
//!
//! The split is improved one button at a time. The minimum is softened by a *temperature*, which then falls, so that
//! the search does not stall at a corner. Floating point only chooses the split: its bound is worked out in integers.
//!
//! Time: the squares of the sums' sizes, for each pass. Verified against walking every solution.

use crate::algebra::vector::Vector;
use crate::control::Run;
use crate::lights::fewest::links::Links;
use crate::lights::fewest::tracker::Tracker;
use std::ops::Range;

/// A cost of 1, in the integers in which a bound is worked out.
const UNIT: i64 = 1 << 30;
/// The first cooling starts at the first of these temperatures, and each later one at the second.
const HOTTEST: f64 = 0.2;
const REHEATED: f64 = 0.05;
const COLDEST: f64 = 0.0005;
/// A share moves this many times as far as would be best for its button alone. That saves nine passes in ten on the
/// harder scrambles.
const OVERSHOOT: f64 = 1.75;
/// Each temperature is this share of the last.
const COOLING: f64 = 0.8;
/// Each cooling makes this many times as many passes at each temperature as the one before.
const SLOWING: usize = 3;
/// A sum with a single button would give it an infinite share. This is more than any split has use for.
const MOST_MESSAGE: f64 = 64.0;
/// What a pass costs for each link, and for each other link of the same sum, in word operations.
const WORK_FOR_A_LINK: usize = 30;
const WORK_FOR_A_NEIGHBOUR: usize = 2;

/// How likely a button is not to be pressed, and to be pressed, up to a common factor that makes the larger 1.
type Odds = [f64; 2];

pub struct Split {
    /// The links of each sum, and whether an odd number of its buttons must be pressed.
    sums: Vec<(Range<usize>, bool)>,
    /// For each button, each of its links with its sum.
    buttons: Vec<Vec<(usize, usize)>>,
    shares: Vec<f64>,
    odds: Vec<Odds>,
    /// The word operations of one pass.
    pub work_of_pass: usize,
}

fn odds_of(share: f64, temperature: f64) -> Odds {
    let lesser = (-share.abs() / temperature).exp();
    if share >= 0.0 { [1.0, lesser] } else { [lesser, 1.0] }
}

impl Split {
    /// `presses` are any solution.
    pub fn new(links: &Links, presses: &Vector) -> Self {
        let mut sums = Vec::new();
        let mut buttons = vec![Vec::new(); links.buttons.len()];
        let mut shares = Vec::new();
        for (own, parity) in links.sums.iter().zip(links.sums_of(presses)) {
            let first = shares.len();
            for &button in own {
                buttons[button as usize].push((shares.len(), sums.len()));
                shares.push(1.0 / links.buttons[button as usize].len() as f64);
            }
            sums.push((first..shares.len(), parity == 1));
        }
        let work_of_sum = |own: &Vec<u32>| {
            own.len()
                .saturating_mul(WORK_FOR_A_LINK + WORK_FOR_A_NEIGHBOUR * own.len())
        };
        Self {
            sums,
            buttons,
            shares,
            odds: Vec::new(),
            work_of_pass: links.sums.iter().map(work_of_sum).fold(0, usize::saturating_add),
        }
    }

    /// Cools again and again, ever more slowly, until the bound meets the best answer, or no slower cooling is likely
    /// to raise it, or about `budget` word operations are spent.
    pub fn raise_bound(&mut self, budget: usize, tracker: &mut Tracker) -> Run {
        let mut passes_left = budget / self.work_of_pass.max(1);
        let mut passes = 1;
        let mut earlier_bound = 0;
        let mut first_temperature = HOTTEST;
        loop {
            let mut bound = 0;
            let temperatures =
                std::iter::successors(Some(first_temperature), |temperature| Some(temperature * COOLING));
            for temperature in temperatures.take_while(|&temperature| temperature >= COLDEST) {
                if passes_left < passes || tracker.is_closed() {
                    return Ok(());
                }
                passes_left -= passes;
                self.odds = self.shares.iter().map(|&share| odds_of(share, temperature)).collect();
                for _ in 0..passes {
                    self.pass(temperature);
                    tracker.tick(self.work_of_pass)?;
                }
                bound = bound.max(self.bound());
                tracker.proved((bound as u64).div_ceil(UNIT as u64));
            }
            // The gains shrink from one cooling to the next, so all that are to come are about as large as the last.
            let hoped_for = bound + (bound - earlier_bound);
            if hoped_for <= tracker.part.lower_bound as i64 * UNIT {
                return Ok(());
            }
            earlier_bound = bound;
            first_temperature = REHEATED;
            passes *= SLOWING;
        }
    }

    /// Moves each button in turn towards the split at which all its sums mind its press equally.
    fn pass(&mut self, temperature: f64) {
        let mut messages = Vec::new();
        for own in &self.buttons {
            messages.clear();
            messages.extend(own.iter().map(|&(link, sum)| self.message(link, sum, temperature)));
            let each = (1.0 + messages.iter().sum::<f64>()) / own.len() as f64;
            for (&(link, _), message) in own.iter().zip(&messages) {
                self.shares[link] += OVERSHOOT * (each - message - self.shares[link]);
                self.odds[link] = odds_of(self.shares[link], temperature);
            }
        }
    }

    /// How much more a sum's other buttons cost if the button of one link is pressed.
    fn message(&self, link: usize, sum: usize, temperature: f64) -> f64 {
        let (links, is_odd) = &self.sums[sum];
        let others = self.odds[links.start..link]
            .iter()
            .chain(&self.odds[link + 1..links.end]);
        let add = |[even, odd]: Odds, [unpressed, pressed]: &Odds| {
            [even * unpressed + odd * pressed, odd * unpressed + even * pressed]
        };
        let [even, odd] = others.fold([1.0, 0.0], add);
        let mut message = temperature * (even / odd).ln();
        // One side is then too unlikely for floating point, and the plain minimum is as good as the soft one.
        if !message.is_finite() {
            let sizes = links
                .clone()
                .filter(|&other| other != link)
                .map(|other| self.shares[other].abs());
            message = sizes.fold(MOST_MESSAGE, f64::min).copysign(message);
        }
        if *is_odd { -message } else { message }
    }

    /// The bound of the present split, in units. Each button's first share is whatever its others leave of the whole.
    fn bound(&self) -> i64 {
        let most = MOST_MESSAGE * UNIT as f64;
        let mut shares = Vec::from_iter(
            self.shares
                .iter()
                .map(|share| (share * UNIT as f64).clamp(-most, most) as i64),
        );
        for (&(first, _), others) in self.buttons.iter().filter_map(|own| own.split_first()) {
            shares[first] = UNIT - others.iter().map(|&(link, _)| shares[link]).sum::<i64>();
        }
        // A sum takes every button with a negative share. If the parity is then wrong, the smallest share gives way.
        let cheapest = |(links, is_odd): &(Range<usize>, bool)| {
            let own = &shares[links.clone()];
            let taken = || own.iter().filter(|&&share| share < 0);
            let mending = own.iter().map(|share| share.abs()).min().unwrap_or(0);
            taken().sum::<i64>()
                + if (taken().count() % 2 == 1) == *is_odd {
                    0
                } else {
                    mending
                }
        };
        self.sums.iter().map(cheapest).sum()
    }
}
