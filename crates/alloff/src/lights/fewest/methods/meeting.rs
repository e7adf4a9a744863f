//! Many buttons, few lights and few presses: a meeting in the middle on the lights.
//!
//! A table holds the least way to make each change of the lights that up to h presses can make. The other presses
//! come from branching: some button of a light that is still wrong must be pressed, so only those are tried, and one
//! that has been tried is left out of the later branches. Totals are tried from the least up.
//!
//! Adding the same presses to two solutions keeps their order, so the table's least way loses no tie.
//!
//! Time: about n^h / h! for the table, and the buttons of a light to the power w - h for w presses. Verified against
//! walking every solution.

use crate::algebra::vector::Vector;
use crate::control::Run;
use crate::lights::fewest::links::Links;
use crate::lights::fewest::part::Best;
use crate::lights::fewest::shared::{Visit, search_paths};
use crate::lights::fewest::tracker::Tracker;
use crate::random::Random;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// With the list of its last level, a table of this many takes 400 MB.
const MOST_ENTRIES: f64 = 7e6;
const MOST_PRESSES: u64 = 64;
/// The leaves of one job, at most.
const JOB: f64 = 2e5;
const ENTRY_NANOSECONDS: f64 = 80.0;
const NODE_NANOSECONDS: f64 = 12.0;
/// The last total outweighs those before it, which together add only this much.
const EARLIER_TOTALS_FACTOR: f64 = 1.3;
/// A step that takes more nanoseconds than this repays starting threads.
const WORTH_SHARING: f64 = 1e6;

/// A change of the lights: a field of bits for each, with room for the sum of two states.
type Change = u128;

#[derive(Clone, Copy)]
struct Fields {
    modulus: u8,
    width: u32,
    /// The lowest bit of each.
    ones: u128,
}

impl Fields {
    fn new(modulus: u8, count: usize) -> Option<Self> {
        let width = if modulus == 2 { 1 } else { (modulus - 1).ilog2() + 2 };
        let ones = || (0..count as u32).fold(0, |ones, field| ones | 1 << (field * width));
        (count * width as usize <= 128).then(|| Self {
            modulus,
            width,
            ones: ones(),
        })
    }

    #[inline(always)]
    fn add(self, a: Change, b: Change) -> Change {
        if self.modulus == 2 {
            return a ^ b;
        }
        // A field reaches its top bit, once it is raised by the gap, exactly when it has reached the modulus.
        let top = self.width - 1;
        let modulus = u128::from(self.modulus);
        let carries = (a + b + self.ones * ((1 << top) - modulus)) >> top & self.ones;
        a + b - carries * modulus
    }

    /// The steps of all the lights.
    #[inline(always)]
    fn total(self, change: Change) -> u32 {
        (0..self.width.max(2) - 1)
            .map(|bit| (change >> bit & self.ones).count_ones() << bit)
            .sum()
    }
}

/// A fast hash, by one multiplication for each word.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        for word in bytes.as_chunks().0 {
            let product =
                u128::from(self.0 ^ u64::from_ne_bytes(*word) ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
            self.0 = (product >> 64) as u64 ^ product as u64;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// Two words take less room beside a third than a `u128` does.
type Key = [u64; 2];

struct TableChoice {
    /// The table holds the changes that up to this many presses make.
    depth: u64,
    /// What the table and the branching cost together.
    nanoseconds: f64,
}

struct Button {
    place: u32,
    does: Change,
    undoes: Change,
}

pub struct Meeting {
    fields: Fields,
    /// Of those that do the same, only the last; a shortest solution loses nothing by pressing that one.
    buttons: Vec<Button>,
    /// For each light, its buttons. Lights with few come first.
    choices: Vec<Vec<u32>>,
    /// The most steps that one press makes.
    reach: u32,
    wanted: Change,
    /// A way is the numbers of its buttons, from 1 and rising, as digits of this many bits from the highest down. So
    /// among ways of one length, the greatest is the least in reading order.
    digit_bits: u32,
    table: HashMap<Key, u64, BuildHasherDefault<KeyHasher>>,
    /// The changes that take exactly `depth` presses.
    last_level: Vec<Key>,
    depth: u64,
    /// Every solution with fewer presses has been ruled out.
    pub unseen: u64,
}

impl Meeting {
    /// `None` if the lights are too many.
    pub fn new(links: &Links, presses: &Vector) -> Option<Self> {
        let modulus = links.modulus;
        let fields = Fields::new(links.modulus, links.sums.len())?;
        let rank = |sum: usize| (links.sums[sum].len(), sum);
        let sums_before = |sum: usize| (0..links.sums.len()).filter(|&other| rank(other) < rank(sum)).count();
        let field_of: Vec<usize> = (0..links.sums.len()).map(sums_before).collect();
        let mut meeting = Self {
            fields,
            buttons: Vec::new(),
            choices: vec![Vec::new(); field_of.len()],
            reach: 0,
            wanted: 0,
            digit_bits: 0,
            table: HashMap::default(),
            last_level: vec![[0; 2]],
            depth: 0,
            unseen: 0,
        };
        for (place, changes) in links.buttons.iter().enumerate().rev() {
            let packed = |steps: fn(u8, u8) -> u8| {
                changes
                    .iter()
                    .map(|&(sum, by)| u128::from(steps(by, modulus)) << (field_of[sum as usize] as u32 * fields.width))
                    .sum()
            };
            let does = packed(|by, _| by);
            let undoes = packed(|by, modulus| modulus - by);
            for _ in 0..presses.get(place) {
                meeting.wanted = fields.add(meeting.wanted, does);
            }
            if does != 0 && meeting.table.insert(bytemuck::cast(does), 0).is_none() {
                meeting.buttons.push(Button {
                    place: place as u32,
                    does,
                    undoes,
                });
            }
        }
        meeting.buttons.reverse();
        for (button, number) in meeting.buttons.iter().zip(0..) {
            for &(sum, _) in &links.buttons[button.place as usize] {
                meeting.choices[field_of[sum as usize]].push(number);
            }
            meeting.reach = meeting.reach.max(fields.total(button.does));
        }
        meeting.digit_bits = (meeting.buttons.len() + 1).ilog2() + 1;
        meeting.table = HashMap::default();
        meeting.table.insert([0; 2], 0);
        Some(meeting)
    }

    /// The buttons to try, unless `left` presses cannot make the change.
    #[inline(always)]
    fn branches(&self, change: Change, left: u64) -> &[u32] {
        let is_open = change != 0 && u64::from(self.fields.total(change)) <= left * u64::from(self.reach);
        if is_open {
            &self.choices[(change.trailing_zeros() / self.fields.width) as usize]
        } else {
            &[]
        }
    }

    /// The nodes at each depth of the branching for `presses`, from some random paths (Knuth's estimate).
    fn nodes(&self, presses: u64) -> Vec<f64> {
        const PATHS: usize = 48;
        let mut nodes = vec![0.0; presses as usize + 1];
        let mut random = Random::new(0);
        for _ in 0..PATHS {
            let mut change = self.wanted;
            let mut weight = 1.0 / PATHS as f64;
            let mut is_out = vec![false; self.buttons.len()];
            for (depth, nodes) in nodes.iter_mut().enumerate() {
                *nodes += weight;
                let branches = self.branches(change, presses - depth as u64).iter();
                let open: Vec<usize> = branches
                    .map(|&button| button as usize)
                    .filter(|&button| !is_out[button])
                    .collect();
                if open.is_empty() {
                    break;
                }
                let chosen = random.below(open.len());
                for &button in &open[..chosen] {
                    is_out[button] = true;
                }
                change = self.fields.add(change, self.buttons[open[chosen]].undoes);
                weight *= open.len() as f64;
            }
        }
        nodes
    }

    /// The table with which trying `presses` costs least.
    fn cheapest(&self, presses: u64) -> TableChoice {
        let nodes = self.nodes(presses);
        let buttons = self.buttons.len() as f64;
        let changes = f64::from(self.fields.modulus).powi(self.choices.len() as i32);
        let branching =
            |depth: u64| NODE_NANOSECONDS * nodes[..=presses.saturating_sub(depth) as usize].iter().sum::<f64>();
        let mut cheapest = TableChoice {
            depth: self.depth,
            nanoseconds: branching(self.depth),
        };
        let mut building = 0.0;
        let mut level = self.last_level.len() as f64;
        let mut entries = self.table.len() as f64;
        for depth in self.depth + 1..=presses.min((64 / self.digit_bits).into()) {
            let tries = level * (buttons + depth as f64 - 1.0) / depth as f64;
            level = tries.min(changes - entries);
            entries += level;
            building += ENTRY_NANOSECONDS * tries;
            if entries <= MOST_ENTRIES && building + branching(depth) < cheapest.nanoseconds {
                cheapest = TableChoice {
                    depth,
                    nanoseconds: building + branching(depth),
                };
            }
        }
        cheapest
    }

    /// Roughly what it costs to see every solution with up to `presses`.
    pub fn nanoseconds(&self, presses: u64) -> f64 {
        if presses > MOST_PRESSES {
            f64::INFINITY
        } else {
            EARLIER_TOTALS_FACTOR * self.cheapest(presses).nanoseconds
        }
    }

    /// A least way stays one without its first button, so each level comes from the last by putting one before.
    fn deepen(&mut self, tracker: &mut Tracker) -> Run {
        let bits = self.digit_bits;
        let mut level = Vec::new();
        let shift = self.depth as u32 * bits;
        for key in std::mem::take(&mut self.last_level) {
            let way = self.table[&key];
            let first = if way == 0 {
                self.buttons.len()
            } else {
                (way >> (shift - bits)) as usize
            };
            for (button, number) in self.buttons[..first].iter().zip(1u64..) {
                let key = bytemuck::cast(self.fields.add(bytemuck::cast(key), button.does));
                let kept = self.table.entry(key).or_insert_with(|| {
                    level.push(key);
                    1 << shift
                });
                if *kept >> shift > 0 {
                    *kept = (number << shift | way).max(*kept);
                }
            }
            tracker.tick(16 * first)?;
        }
        self.last_level = level;
        self.depth += 1;
        Ok(())
    }

    /// Looks at the solutions with `unseen` presses, and returns whether there are any.
    pub fn step(&mut self, best: &mut Best, tracker: &mut Tracker) -> Run<bool> {
        let TableChoice { depth, nanoseconds } = self.cheapest(self.unseen);
        self.step_with(depth, JOB, nanoseconds > WORTH_SHARING, best, tracker)
    }

    /// The tests choose the depth of the table and the size of a job.
    pub fn step_with(
        &mut self,
        depth: u64,
        job: f64,
        is_long: bool,
        best: &mut Best,
        tracker: &mut Tracker,
    ) -> Run<bool> {
        while self.depth < depth {
            self.deepen(tracker)?;
        }
        let widest = self.choices.iter().map(Vec::len).max().unwrap_or(0).max(2) as f64;
        let branched = self.unseen.saturating_sub(self.depth) as usize;
        let listed = branched.saturating_sub((job.log(widest) as usize).max(1));
        let blank = best.presses.scaled(0);
        search_paths(
            &mut |visit: Visit| Descent::along(self, &[]).down(listed, &mut |path, _| visit(path)),
            &|path, finds| {
                let _ = Descent::along(self, path).down(branched, &mut |path, change| {
                    if let Some(&way) = self.table.get(&bytemuck::cast::<_, Key>(change)) {
                        finds.offer(&self.presses(blank.clone(), path, way));
                    }
                    Ok(())
                });
            },
            is_long,
            best,
            tracker,
        )?;
        self.unseen += 1;
        tracker.proved(self.unseen);
        Ok(best.total < self.unseen)
    }

    #[cold]
    fn presses(&self, mut presses: Vector, path: &[u32], way: u64) -> Vector {
        let digits = (0..self.depth as u32).map(|i| way >> (i * self.digit_bits) & ((1 << self.digit_bits) - 1));
        let all = digits
            .filter_map(|digit| digit.checked_sub(1))
            .chain(path.iter().map(|&button| button.into()));
        for button in all {
            presses.advance(self.buttons[button as usize].place as usize, 1);
        }
        presses
    }
}

/// A place in the branching.
struct Descent<'a> {
    meeting: &'a Meeting,
    path: Vec<u32>,
    change: Change,
    /// For each button, how many of the branchings on the path have left it behind.
    passed: Vec<u8>,
}

impl<'a> Descent<'a> {
    fn along(meeting: &'a Meeting, path: &[u32]) -> Self {
        let mut change = meeting.wanted;
        let mut passed = vec![0; meeting.buttons.len()];
        for &chosen in path {
            for &button in meeting
                .branches(change, u32::MAX.into())
                .iter()
                .take_while(|&&button| button != chosen)
            {
                passed[button as usize] += 1;
            }
            change = meeting.fields.add(change, meeting.buttons[chosen as usize].undoes);
        }
        Self {
            meeting,
            path: path.to_vec(),
            change,
            passed,
        }
    }

    /// Visits each longer path of this length, with the change that it leaves to make.
    fn down(&mut self, length: usize, visit: &mut impl FnMut(&[u32], Change) -> Run) -> Run {
        let meeting = self.meeting;
        let change = self.change;
        let depth = self.path.len();
        if depth == length {
            return visit(&self.path, change);
        }
        let left = meeting.unseen - depth as u64;
        let branches = meeting.branches(change, left);
        let most_steps = (left - 1) * u64::from(meeting.reach);
        for &button in branches {
            self.change = meeting.fields.add(change, meeting.buttons[button as usize].undoes);
            if self.passed[button as usize] == 0 && u64::from(meeting.fields.total(self.change)) <= most_steps {
                self.path.push(button);
                if depth + 1 == length {
                    visit(&self.path, self.change)
                } else {
                    self.down(length, visit)
                }?;
                self.path.pop();
            }
            self.passed[button as usize] += 1;
        }
        for &button in branches {
            self.passed[button as usize] -= 1;
        }
        Ok(())
    }
}
