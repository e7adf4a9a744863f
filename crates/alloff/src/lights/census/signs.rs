//! The worst case of a two-state part, as a problem on signs.
//!
//! Count a button as 1 if it is not pressed and -1 if it is, and let s be the sum over a region. The solution that
//! differs by the quiet pattern q then has the *score* c(q), the sum of each s, negated where q is 1, and has
//! (buttons - c(q)) / 2 presses. So c is the Walsh-Hadamard transform of s, and a hard board is one whose highest
//! score, its *peak*, is low. The mean score is 0, so no peak is below 0.

use crate::algebra::vector::Vector;
use crate::lights::fewest::Part;
use std::collections::BTreeMap;

/// A transform then takes a few milliseconds.
pub const MOST_PATTERNS: usize = 20;

pub struct Region {
    /// A bit for each quiet pattern.
    pub column: usize,
    pub places: Vec<u32>,
}

impl Region {
    pub fn size(&self) -> i32 {
        self.places.len() as i32
    }
}

pub struct Signs {
    pub patterns: usize,
    /// By rising column.
    pub regions: Vec<Region>,
    pub buttons: i32,
    /// The sums of the hardest board so far, and its peak.
    pub best: Vec<i32>,
    pub peak: i32,
    /// No board has a lower peak.
    pub least_peak: i32,
}

pub fn transform<T: Copy + std::ops::Add<Output = T> + std::ops::Sub<Output = T>>(values: &mut [T]) {
    let mut half = 1;
    while half < values.len() {
        for block in values.chunks_exact_mut(2 * half) {
            let (low, high) = block.split_at_mut(half);
            for (low, high) in low.iter_mut().zip(high) {
                (*low, *high) = (*low + *high, *low - *high);
            }
        }
        half *= 2;
    }
}

impl Signs {
    pub fn new(part: &Part) -> Self {
        let mut members = BTreeMap::<usize, Vec<u32>>::new();
        for (i, &place) in part.places.iter().enumerate() {
            let column = part
                .rows
                .iter()
                .fold(0, |column, row| 2 * column + usize::from(row.vector.get(i)));
            members.entry(column).or_default().push(place);
        }
        let regions: Vec<Region> = members
            .into_iter()
            .map(|(column, places)| Region { column, places })
            .collect();
        let buttons = part.places.len() as i32;
        let best = regions.iter().map(Region::size).collect();
        let mut signs = Self {
            patterns: part.rows.len(),
            regions,
            buttons,
            best,
            peak: buttons,
            least_peak: 0,
        };
        signs.least_peak = signs.peak_by_moments();
        signs.offer(&Vec::from_iter(signs.regions.iter().map(|region| region.size() % 2)));
        signs
    }

    pub fn scores(&self, sums: &[i32]) -> Vec<i32> {
        let mut scores = vec![0; 1 << self.patterns];
        for (region, &sum) in self.regions.iter().zip(sums) {
            scores[region.column] = sum;
        }
        transform(&mut scores);
        scores
    }

    /// Keeps the sums if their board is harder.
    pub fn offer(&mut self, sums: &[i32]) {
        let peak = self.scores(sums).into_iter().max().unwrap_or(0);
        if peak < self.peak {
            self.best = sums.to_vec();
            self.peak = peak;
        }
    }

    pub fn presses_at(&self, peak: i32) -> u64 {
        (self.buttons - peak) as u64 / 2
    }

    pub fn press_best(&self, presses: &mut Vector) {
        for (region, sum) in self.regions.iter().zip(&self.best) {
            for &place in &region.places[..(region.size() - sum) as usize / 2] {
                presses.set(place as usize, 1);
            }
        }
    }

    /// A bound from the scores' variance V and their skew.
    ///
    /// V is the sum of the squares of s, and so at least the number of odd regions. The mean cube of the scores
    /// is six times the sum of s s s over the triples of columns that cancel. Bounding one factor by its region's
    /// size and the others by their squares makes it at least -L V. No score passes the peak t, so the mean of
    /// (t - c)(c + V/t)^2 is not negative, which gives t^2 + L t >= V.
    fn peak_by_moments(&self) -> i32 {
        /// Finding the triples takes the square of the regions.
        const MOST_REGIONS: usize = 4096;
        let size_of = |column| {
            self.regions
                .binary_search_by_key(&column, |region| region.column)
                .map(|i| self.regions[i].size())
        };
        let in_triples = |region: &Region| -> i32 {
            self.regions
                .iter()
                .filter_map(|other| size_of(region.column ^ other.column).ok())
                .sum()
        };
        let skew = if self.regions.len() > MOST_REGIONS {
            None
        } else {
            self.regions.iter().map(in_triples).max()
        };
        let skew = skew.unwrap_or(self.buttons);
        let variance = self.regions.iter().map(|region| region.size() % 2).sum();
        (self.buttons % 2..)
            .step_by(2)
            .find(|peak| peak * (peak + skew) >= variance)
            .unwrap_or(0)
    }
}
