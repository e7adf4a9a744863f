//! Best-first search among the positions of a lock.
//!
//! A move lowers an estimate by no more than it costs. So under A*, a position is expanded at most once, and the least
//! priority in the queue is a lower bound.

use super::lock::{Estimate, Lock, MOST_ESTIMATE, Survey};
use crate::control::Meter;
use crate::lights::model::Move;
use crate::lights::moves::{Cost, cost_of, count_of};
use hashbrown::HashTable;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// About the word operations of looking a position up and queueing it.
const WORK_FOR_A_VISIT: usize = 32;
/// The bytes that the table takes for a position at worst, which is while it grows.
const TABLE_BYTES: usize = 18;
/// An odd number with well-mixed bits: 2^64 divided by the golden ratio.
const MIXER: u128 = 0x9e37_79b9_7f4a_7c15;

/// Which position is expanded next.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// The one that seems nearest the goal.
    Greedy,
    /// The one that may lie on a path with the lowest count.
    Count,
    /// The same, and among those with the lowest other count.
    CountAndTies,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// The best path is as good as the order asks.
    Found,
    NoPath,
    /// It has taken all the memory or the work that it was given.
    Spent,
    Stopped,
}

/// A position that has been reached, and the last move of the cheapest way to it.
#[derive(Clone, Copy)]
struct Node {
    cost: Cost,
    parent: u32,
    button: u16,
    times: i16,
}

/// The least is expanded first. Among equals, the one nearest the goal and then the latest go first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    priority: Cost,
    distance: u32,
    node: Reverse<u32>,
}

/// The positions that one run has reached. Node 0 is the start.
struct Visited {
    nodes: Vec<Node>,
    is_expanded: Vec<bool>,
    /// The packed position of each node, one after another.
    positions: Vec<u64>,
    words: usize,
    table: HashTable<u32>,
    queue: BinaryHeap<Reverse<Queued>>,
}

fn hash(position: &[u64]) -> u64 {
    position.iter().fold(0, |hash, &word| {
        let product = u128::from(hash ^ word) * MIXER;
        (product >> 64) as u64 ^ product as u64
    })
}

impl Visited {
    fn new(words: usize) -> Self {
        Self {
            nodes: Vec::new(),
            is_expanded: Vec::new(),
            positions: Vec::new(),
            words,
            table: HashTable::new(),
            queue: BinaryHeap::new(),
        }
    }

    fn bytes(&self) -> u64 {
        let for_a_node = size_of::<Node>() + size_of::<bool>() + 8 * self.words + TABLE_BYTES;
        (self.nodes.len() * for_a_node + self.queue.len() * size_of::<Queued>()) as u64
    }

    fn position(&self, node: u32) -> &[u64] {
        &self.positions[node as usize * self.words..][..self.words]
    }

    /// Records a way to a position, and returns its node unless that is expanded or had a way as cheap.
    #[inline]
    fn reach(&mut self, position: &[u64], way: Node) -> Option<u32> {
        let key = hash(position);
        if let Some(&node) = self.table.find(key, |&node| self.position(node).iter().eq(position)) {
            let known = &mut self.nodes[node as usize];
            if known.cost <= way.cost || self.is_expanded[node as usize] {
                return None;
            }
            *known = way;
            return Some(node);
        }
        let node = self.nodes.len() as u32;
        self.nodes.push(way);
        self.is_expanded.push(false);
        self.positions.extend_from_slice(position);
        let Self {
            positions,
            words,
            table,
            ..
        } = self;
        table.insert_unique(key, node, |&node| hash(&positions[node as usize * *words..][..*words]));
        Some(node)
    }

    /// The moves from the start, with those of one button in a row joined. `last` is the way to the goal.
    fn path(&self, last: Node, lock: &Lock) -> Vec<Move> {
        let earlier = |way: &Node| (way.parent != 0).then(|| self.nodes[way.parent as usize]);
        let mut moves: Vec<Move> = Vec::new();
        for way in std::iter::successors(Some(last), earlier) {
            let column = lock.buttons[usize::from(way.button)].place;
            let joined = moves
                .pop_if(|later| later.column == column)
                .map_or(0, |later| later.times);
            moves.push(Move::new((0, column), i64::from(way.times) + joined));
        }
        moves.reverse();
        moves
    }
}

fn counts_of(path: &[Move]) -> [u64; 2] {
    [
        path.iter().map(|each| each.times.unsigned_abs()).sum(),
        path.len() as u64,
    ]
}

/// The best path and the lower bound, which each run may improve.
pub struct Search<'a> {
    pub lock: &'a Lock,
    /// Where each of its lights starts.
    pub states: Vec<u8>,
    start: Vec<u64>,
    pub best: Option<Vec<Move>>,
    pub lower_bound: u64,
    /// The lower bound and the best count of the puzzle's other locks, to be added in a report.
    pub others: [u64; 2],
}

/// What one run may take.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub bytes: u64,
    /// In word operations.
    pub work: u64,
}

impl<'a> Search<'a> {
    pub fn new(lock: &'a Lock, states: Vec<u8>) -> Self {
        let estimate = lock.estimate(&lock.surveyed(&states));
        Self {
            lock,
            start: lock.pack(&states),
            states,
            best: (estimate.distance == 0).then(Vec::new),
            lower_bound: lock.mechanism.fewest().ranked(estimate.presses, estimate.moves)[0],
            others: [0, 0],
        }
    }

    /// The presses and the moves of the best path.
    pub fn best_counts(&self) -> Option<[u64; 2]> {
        self.best.as_deref().map(counts_of)
    }

    /// The count that is made least, for the best path.
    pub fn best_count(&self) -> Option<u64> {
        self.best.as_ref().map(|_| count_of(self.best_cost(Order::Count)))
    }

    pub fn is_proven(&self) -> bool {
        self.best_count() == Some(self.lower_bound)
    }

    pub fn raise_bound(&mut self, bound: u64) {
        self.lower_bound = self.lower_bound.max(bound.min(MOST_ESTIMATE));
    }

    /// Keeps a path if it is better than the best.
    pub fn offer(&mut self, path: Option<Vec<Move>>) {
        let is_better = |path: &Vec<Move>| {
            let [presses, moves] = counts_of(path);
            self.cost(Order::CountAndTies, presses, moves) < self.best_cost(Order::CountAndTies)
        };
        if let Some(path) = path.filter(is_better) {
            self.best = Some(path);
        }
    }

    pub fn tell_bounds(&self, meter: &mut Meter) {
        let [lower_bound, best] = self.others;
        meter.set_bounds(
            lower_bound + self.lower_bound,
            self.best_count().map_or(0, |own| best + own),
        );
    }

    fn cost(&self, order: Order, presses: u64, moves: u64) -> Cost {
        let [count, tie_count] = self.lock.mechanism.fewest().ranked(presses, moves);
        cost_of([count, if order == Order::Count { 0 } else { tie_count }])
    }

    /// The cost of the best path, or more than any if there is none.
    fn best_cost(&self, order: Order) -> Cost {
        self.best_counts()
            .map_or(Cost::MAX, |[presses, moves]| self.cost(order, presses, moves))
    }

    /// Searches afresh, for a path that is better than the best.
    pub fn run(&mut self, order: Order, mut allowance: Allowance, meter: &mut Meter) -> Ending {
        let mut visited = Visited::new(self.start.len());
        visited.reach(
            &self.start,
            Node {
                cost: 0,
                parent: 0,
                button: 0,
                times: 0,
            },
        );
        visited.queue.push(Reverse(Queued {
            priority: cost_of([self.lower_bound, 0]),
            distance: 0,
            node: Reverse(0),
        }));
        let mut scratch = Scratch {
            survey: Survey::default(),
            position: self.start.clone(),
        };
        let mut best_cost = self.best_cost(order);
        while let Some(Reverse(Queued {
            priority,
            node: Reverse(node),
            ..
        })) = visited.queue.pop()
        {
            if order == Order::Greedy && self.best.is_some() {
                return Ending::Found;
            }
            if order != Order::Greedy {
                if priority >= best_cost {
                    break;
                }
                self.lower_bound = self.lower_bound.max(count_of(priority));
            }
            if visited.is_expanded[node as usize] {
                continue;
            }
            if visited.bytes() > allowance.bytes || allowance.work == 0 {
                return Ending::Spent;
            }
            visited.is_expanded[node as usize] = true;
            let work = self.expand(node, order, &mut best_cost, &mut visited, &mut scratch);
            allowance.work = allowance.work.saturating_sub(work as u64);
            if meter.is_due(work) {
                self.tell_bounds(meter);
                if meter.report().is_err() {
                    return Ending::Stopped;
                }
            }
        }
        if self.best.is_none() {
            return Ending::NoPath;
        }
        if order != Order::Greedy {
            self.lower_bound = count_of(best_cost);
        }
        Ending::Found
    }

    /// Tries every move from a node, and returns about how many word operations that took.
    fn expand(
        &mut self,
        parent: u32,
        order: Order,
        best_cost: &mut Cost,
        visited: &mut Visited,
        scratch: &mut Scratch,
    ) -> usize {
        let lock = self.lock;
        let Scratch { survey, position } = scratch;
        lock.survey(visited.position(parent), survey);
        let spent = visited.nodes[parent as usize].cost;
        let [mut work, work_for_a_move] = lock.work();
        for (number, button) in lock.buttons.iter().enumerate() {
            for &direction in lock.mechanism.directions() {
                for presses in 1..=lock.room(survey, button, direction) {
                    let times = direction * presses;
                    work += work_for_a_move;
                    let Some(Estimate {
                        presses: presses_left,
                        moves: moves_left,
                        distance,
                    }) = lock.estimate_after(survey, number, times)
                    else {
                        break;
                    };
                    let cost = spent + self.cost(order, presses as u64, 1);
                    let least_in_all = cost + self.cost(order, presses_left, moves_left);
                    if least_in_all >= *best_cost {
                        continue;
                    }
                    let way = Node {
                        cost,
                        parent,
                        button: number as u16,
                        times: times as i16,
                    };
                    if distance == 0 {
                        self.best = Some(visited.path(way, lock));
                        *best_cost = self.best_cost(order);
                        continue;
                    }
                    let words = visited.position(parent).iter().zip(&button.change);
                    for (after, (before, change)) in position.iter_mut().zip(words) {
                        *after = before.wrapping_add(change.wrapping_mul(times as u64));
                    }
                    work += WORK_FOR_A_VISIT + position.len();
                    if let Some(node) = visited.reach(position, way) {
                        let priority = if order == Order::Greedy { 0 } else { least_in_all };
                        visited.queue.push(Reverse(Queued {
                            priority,
                            distance: distance as u32,
                            node: Reverse(node),
                        }));
                    }
                }
            }
        }
        work
    }
}

/// What expanding a node writes, kept so that it is allocated once.
struct Scratch {
    survey: Survey,
    position: Vec<u64>,
}
