use crate::dice::{Dice, counted_cases};
use crate::explain::{any_solution, number, overflow};
use crate::fault::{JudgeFault, Result, Token};
use crate::judge::{Case, Judge, Layout};
use crate::mistake::Mistake;
use crate::smaller;
use crate::tokens::Tokens;
use alloff::lights::{Board, Goal, Puzzle, Solver, Wiring};
use alloff_app::lights::reason::{Marks, Reason};
use std::collections::BTreeSet;

pub const JUDGE: Judge = Judge {
    name: "poj1830",
    about: "Linked switches: the number of solutions",
    about_zh: "开关问题：解的个数",
    layout: Layout::Counted,
    case,
    generate,
    smaller,
};

const IMPOSSIBLE: &str = "Oh,it's impossible~!!";

#[derive(Clone)]
struct Switches {
    start: Vec<bool>,
    goal: Vec<bool>,
    /// The first switch also flips the second. Both count from 0.
    pairs: Vec<[usize; 2]>,
}

impl Switches {
    fn read(tokens: &mut Tokens) -> Result<Self> {
        let switches = tokens.size(Token::Switches, 1)?;
        let mut state = || Result::Ok(tokens.bits(switches)?.bytes().map(|bit| bit == b'1').collect());
        let start = state()?;
        let goal = state()?;
        let mut pairs = Vec::new();
        loop {
            let mut switch = || Result::Ok(tokens.natural(Token::SwitchOrEnd, 0)?.to_u64().unwrap_or(u64::MAX));
            match [switch()?, switch()?] {
                [0, 0] => return Ok(Self { start, goal, pairs }),
                pair if pair.iter().all(|switch| (1..=switches as u64).contains(switch)) => {
                    pairs.push(pair.map(|switch| switch as usize - 1))
                }
                _ => return tokens.fault(JudgeFault::NoSuchSwitch { switches }),
            }
        }
    }

    fn written(&self) -> String {
        let [start, goal] = [&self.start, &self.goal].map(|state| {
            state
                .iter()
                .map(|&on| if on { "1" } else { "0" })
                .collect::<Vec<_>>()
                .join(" ")
        });
        let pairs: String = self
            .pairs
            .iter()
            .map(|[from, to]| format!("{} {}\n", from + 1, to + 1))
            .collect();
        format!("{}\n{start}\n{goal}\n{pairs}0 0", self.start.len())
    }

    /// One of the 2 cases of one switch and the 16 of two that start all off.
    fn tiny(number: usize) -> Self {
        let (count, bits) = if number < 2 { (1, number) } else { (2, number - 2) };
        let is_set = |bit: usize| bits >> bit & 1 == 1;
        let pairs = (0..2)
            .filter(|&from| is_set(2 + from))
            .map(|from| [from, 1 - from])
            .collect();
        Self {
            start: vec![false; count],
            goal: (0..count).map(is_set).collect(),
            pairs,
        }
    }

    /// Just the switches that are `kept`.
    fn only(&self, kept: &[usize]) -> Self {
        let [start, goal] = [&self.start, &self.goal].map(|state| kept.iter().map(|&switch| state[switch]).collect());
        let renumbered = |[from, to]: &[usize; 2]| Some([kept.binary_search(from).ok()?, kept.binary_search(to).ok()?]);
        Self {
            start,
            goal,
            pairs: self.pairs.iter().filter_map(renumbered).collect(),
        }
    }
}

fn case(tokens: &mut Tokens, _: usize) -> Result<Case> {
    let Switches { start, goal, pairs } = Switches::read(tokens)?;
    let switches = start.len();
    let name = |switch: usize| (switch + 1).to_string();
    let mut wiring = Wiring::new(2, (0..switches).map(name))?;
    // A pair given twice is one link.
    let mut links: Vec<BTreeSet<usize>> = (0..switches).map(|switch| [switch].into()).collect();
    for [from, to] in pairs {
        links[from].extend([to]);
    }
    for (switch, links) in links.into_iter().enumerate() {
        wiring.add_button(&name(switch), links.into_iter().map(name))?;
    }
    let board = |state: Vec<bool>| Board::from_cells(1, switches, 2, state.into_iter().map(|on| Some(on.into())));
    let start = board(start)?;
    let goal = board(goal)?;
    let solver = Solver::new(&Puzzle::wired(wiring, Goal::Board(goal))?)?;
    let outcome = solver.solve(&start, &mut any_solution())?;
    let count = solver.prepare(&mut any_solution())?.clone();
    let answer = if outcome.presses().is_some() {
        count.solutions().to_string()
    } else {
        IMPOSSIBLE.to_owned()
    };
    Ok(Case::new(answer, move |found| match outcome.witness() {
        Some(witness) => number(found[0])
            .map(|_| Mistake::Impossible(Reason::new(&Marks::new(witness.clone(), solver.puzzle(), &start)))),
        None => overflow(&count.solutions(), found[0]).or_else(|| count.nullity().map(Mistake::Nullity)),
    }))
}

fn generate(dice: &mut Dice) -> String {
    let case = |i: usize| {
        let switches = [1, 2, 28, 28].get(i).copied().unwrap_or_else(|| dice.between(3, 28));
        // Switches that copy an earlier one make the system singular. Most links are one-way.
        let mut rows: Vec<Vec<bool>> = Vec::new();
        for switch in 0..switches {
            let twins: Vec<usize> = (0..switch).filter(|&other| rows[other][switch]).collect();
            let copies = !twins.is_empty() && (i == 2 || dice.between(0, 2) == 0);
            let row = if copies {
                rows[dice.pick(&twins)].clone()
            } else {
                (0..switches)
                    .map(|other| other == switch || i == 2 || dice.between(0, 3) == 0)
                    .collect()
            };
            rows.push(row);
        }
        let start: Vec<bool> = dice.bits(switches).split(' ').map(|bit| bit == "1").collect();
        let mut goal = start.clone();
        for row in rows.iter().filter(|_| dice.between(0, 1) == 0) {
            for (light, flips) in goal.iter_mut().zip(row) {
                *light ^= flips;
            }
        }
        goal[dice.between(0, switches - 1)] ^= i % 3 == 1;
        let pairs = (0..switches * switches).map(|n| [n / switches, n % switches]);
        Switches {
            start,
            goal,
            pairs: pairs.filter(|&[from, to]| from != to && rows[from][to]).collect(),
        }
        .written()
    };
    counted_cases(&(0..20).map(case).collect::<Vec<_>>())
}

fn smaller(tokens: &mut Tokens) -> Result<Vec<String>> {
    let whole = Switches::read(tokens)?;
    let count = whole.start.len();
    let mut all: Vec<Switches> = (0..2 + 16)
        .map(Switches::tiny)
        .filter(|tiny| tiny.start.len() < count)
        .collect();
    let subsets = smaller::without_parts(&Vec::from_iter(0..count));
    all.extend(
        subsets
            .iter()
            .filter(|kept| !kept.is_empty())
            .map(|kept| whole.only(kept)),
    );
    all.extend(
        smaller::without_parts(&whole.pairs)
            .into_iter()
            .map(|pairs| Switches { pairs, ..whole.clone() }),
    );
    let change = whole
        .start
        .iter()
        .zip(&whole.goal)
        .map(|(start, goal)| start ^ goal)
        .collect();
    all.extend(whole.start.contains(&true).then(|| Switches {
        start: vec![false; count],
        goal: change,
        ..whole.clone()
    }));
    Ok(all.iter().map(Switches::written).collect())
}
