//! Decides whether some board has a peak of at most t, by choosing the regions' sums in a tower of subspaces.
//!
//! Averaging the scores over some quiet patterns leaves only the regions whose columns lie in a subspace, and
//! raises no peak. So the regions in each subspace of a tower must keep to t on their own. Each floor doubles
//! the subspace: its regions add g to one copy of the scores f and take it from the other, so |g| <= t - f.
//! While a floor is half chosen, its part p of g is a projection, so p·p = p·g <= |p|·(t - f), which prunes.
//!
//! Time: exponential in the regions, so it runs on a budget. Verified against the exact table.

use super::signs::Signs;
use crate::control::{Meter, Run};
use crate::random::Random;

/// Higher floors are too wide to search. The lower ones can still show that there is no such board.
pub const MOST_FLOORS: usize = 12;

pub enum Verdict {
    Found(Vec<i32>),
    None,
    Unknown,
}

/// A region, and its column in terms of the floors below its own.
type Room = (usize, usize);

struct Search<'a, 'm> {
    signs: &'a Signs,
    floors: Vec<Vec<Room>>,
    sums: Vec<i32>,
    budget: usize,
    random: &'a mut Random,
    meter: &'a mut Meter<'m>,
}

/// Each floor is the one that holds the most regions, odd ones above all, since they cannot stay at 0.
fn floors(signs: &Signs, random: &mut Random) -> Vec<Vec<Room>> {
    // For each region that is left: its column less a sum of the floors so far, and which sum.
    let mut left: Vec<(usize, usize, usize)> = signs
        .regions
        .iter()
        .enumerate()
        .map(|(i, region)| (i, region.column, 0))
        .collect();
    let mut floors = Vec::new();
    while floors.len() < MOST_FLOORS {
        let mut worth = vec![0; 1 << signs.patterns];
        for &(i, rest, _) in &left {
            worth[rest] += 1 + 3 * (signs.regions[i].size() % 2);
        }
        random.shuffle(&mut left);
        let Some(&(_, step, sum)) = left.iter().max_by_key(|&&(_, rest, _)| worth[rest]) else {
            break;
        };
        let pivot = 1 << step.trailing_zeros();
        let bit = 1 << floors.len();
        for (_, rest, within) in left.iter_mut().filter(|(_, rest, _)| rest & pivot != 0) {
            *rest ^= step;
            *within = *within ^ sum ^ bit;
        }
        let mut floor: Vec<Room> = left
            .extract_if(.., |(_, rest, _)| *rest == 0)
            .map(|(i, _, within)| (i, within ^ bit))
            .collect();
        floor.sort_unstable_by_key(|&(_, within)| within);
        floors.push(floor);
    }
    floors
}

pub fn decide(signs: &Signs, peak: i32, budget: usize, random: &mut Random, meter: &mut Meter) -> Run<Verdict> {
    let mut search = Search {
        signs,
        floors: floors(signs, random),
        sums: vec![0; signs.regions.len()],
        budget,
        random,
        meter,
    };
    Ok(match search.rooms(0, 0, &[peak], &mut [0], 0)? {
        true if signs.patterns <= MOST_FLOORS => Verdict::Found(search.sums),
        false if search.budget > 0 => Verdict::None,
        _ => Verdict::Unknown,
    })
}

fn add(added: &mut [i32], column: usize, by: i32) {
    for (pattern, score) in (0usize..).zip(added) {
        *score += if (pattern & column).count_ones().is_multiple_of(2) {
            by
        } else {
            -by
        }
    }
}

impl Search<'_, '_> {
    /// `slack` is t - f, `added` is p, and `squares` is the sum of the squares of this floor's sums so far.
    fn rooms(&mut self, floor: usize, room: usize, slack: &[i32], added: &mut [i32], squares: i32) -> Run<bool> {
        let Some(rooms) = self.floors.get(floor) else {
            return Ok(true);
        };
        let Some(&(region, column)) = rooms.get(room) else {
            let slack: Vec<i32> = [1, -1]
                .iter()
                .flat_map(|sign| slack.iter().zip(&*added).map(move |(slack, g)| slack - sign * g))
                .collect();
            return Ok(slack.iter().all(|&slack| slack >= 0)
                && self.rooms(floor + 1, 0, &slack, &mut vec![0; slack.len()], 0)?);
        };
        let size = self.signs.regions[region].size();
        let mean_slack = slack.iter().sum::<i32>() / slack.len() as i32;
        let first_sign = [1, -1][self.random.below(2)];
        for magnitude in (size % 2..=size.min(mean_slack)).step_by(2) {
            // Negating a whole floor only swaps the two copies.
            let signs = if magnitude == 0 || squares == 0 { 1 } else { 2 };
            for sum in [magnitude * first_sign, -magnitude * first_sign]
                .into_iter()
                .take(signs)
            {
                self.budget = self.budget.saturating_sub(slack.len() + 16);
                if self.budget == 0 {
                    return Ok(false);
                }
                self.meter.tick(slack.len() + 16)?;
                self.sums[region] = sum;
                add(added, column, sum);
                let squares = squares + sum * sum;
                let reach = added.iter().zip(slack).map(|(g, slack)| g.abs() * slack).sum::<i32>();
                if squares * slack.len() as i32 <= reach && self.rooms(floor, room + 1, slack, added, squares)? {
                    return Ok(true);
                }
                add(added, column, -sum);
            }
        }
        Ok(false)
    }
}
