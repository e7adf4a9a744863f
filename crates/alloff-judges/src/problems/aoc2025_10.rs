use crate::dice::Dice;
use crate::explain::{fewest, number};
use crate::fault::{JudgeFault, Result, Token};
use crate::judge::{Case, Judge, Layout, Leeway};
use crate::mistake::Mistake;
use crate::smaller;
use crate::tokens::Tokens;
use alloff::lights::{Board, Goal, Puzzle, Solver, Wiring, fewest_to_raise};
use alloff::{Control, Natural};
use std::collections::BTreeSet;

pub const JUDGE: Judge = Judge {
    name: "aoc2025-10",
    about: "Advent of Code 2025, day 10: lights and counters",
    about_zh: "Advent of Code 2025 第 10 天：指示灯和计数器",
    layout: Layout::Single,
    case,
    generate,
    smaller,
};

#[derive(Clone)]
struct Machine {
    lights: Vec<bool>,
    buttons: Vec<Vec<usize>>,
    counters: Vec<u64>,
}

/// The numbers between two brackets, if the first comes next.
fn numbers(tokens: &mut Tokens, open: char, close: char) -> Result<Option<Vec<u64>>> {
    let Some(inside) = tokens.bracketed(open, close)? else {
        return Ok(None);
    };
    let numbers: Option<Vec<u64>> = inside.split(',').map(|number| number.trim().parse().ok()).collect();
    numbers.map_or_else(|| tokens.fault(JudgeFault::NotAMachine), |numbers| Ok(Some(numbers)))
}

fn listed(numbers: &[impl ToString]) -> String {
    numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
}

impl Machine {
    fn read(tokens: &mut Tokens) -> Result<Self> {
        let is_lights = |inside: &&str| !inside.is_empty() && inside.chars().all(|sign| ".#".contains(sign));
        let Some(lights) = tokens.bracketed('[', ']')?.filter(is_lights) else {
            return tokens.fault(JudgeFault::NotAMachine);
        };
        let mut buttons = Vec::new();
        while let Some(button) = numbers(tokens, '(', ')')? {
            if BTreeSet::from_iter(button.iter().filter(|&&light| light < lights.len() as u64)).len() < button.len() {
                return tokens.fault(JudgeFault::NoSuchLight { lights: lights.len() });
            }
            buttons.push(button.into_iter().map(|light| light as usize).collect());
        }
        match numbers(tokens, '{', '}')? {
            Some(counters) if counters.len() != lights.len() => tokens.fault(JudgeFault::CounterCount {
                found: counters.len(),
                lights: lights.len(),
            }),
            Some(counters) if !buttons.is_empty() => Ok(Self {
                lights: lights.chars().map(|sign| sign == '#').collect(),
                buttons,
                counters,
            }),
            _ => tokens.fault(JudgeFault::NotAMachine),
        }
    }

    fn written(&self) -> String {
        let lights: String = self.lights.iter().map(|&on| if on { '#' } else { '.' }).collect();
        let buttons: String = self
            .buttons
            .iter()
            .map(|button| format!("({}) ", listed(button)))
            .collect();
        format!("[{lights}] {buttons}{{{}}}", listed(&self.counters))
    }

    fn solve(&self) -> Result<[u128; 2]> {
        let mut wiring = Wiring::new(2, (0..self.lights.len()).map(|light| light.to_string()))?;
        for (name, lights) in self.buttons.iter().enumerate() {
            wiring.add_button(&name.to_string(), lights.iter().map(usize::to_string))?;
        }
        let solver = Solver::new(&Puzzle::wired(wiring, Goal::Off)?)?;
        let lights = Board::from_cells(1, self.lights.len(), 2, self.lights.iter().map(|&on| Some(on.into())))?;
        let first = fewest(&solver, &lights)?.ok_or(JudgeFault::LightsOutOfReach)?.total();
        let second = fewest_to_raise(&self.buttons, &self.counters, &mut Control::new())?;
        let second = second.and_then(|presses| presses.to_u128());
        Ok([first.into(), second.ok_or(JudgeFault::CountersOutOfReach)?])
    }

    /// Just the lights that are `kept`.
    fn only(&self, kept: &[usize]) -> Self {
        let renumbered = |button: &Vec<usize>| {
            button
                .iter()
                .filter_map(|light| kept.binary_search(light).ok())
                .collect::<Vec<_>>()
        };
        Self {
            lights: kept.iter().map(|&light| self.lights[light]).collect(),
            buttons: self
                .buttons
                .iter()
                .map(renumbered)
                .filter(|button| !button.is_empty())
                .collect(),
            counters: kept.iter().map(|&light| self.counters[light]).collect(),
        }
    }

    /// With a button pressed fewer times, as far as the counters allow.
    fn lowered(&self, button: &[usize]) -> impl Iterator<Item = Self> {
        let most = button.iter().map(|&light| self.counters[light]).min().unwrap_or(0);
        (0..64)
            .map(move |shift| most >> shift)
            .take_while(|&times| times > 0)
            .map(move |times| {
                let mut lowered = self.clone();
                for &light in button {
                    lowered.counters[light] -= times;
                }
                lowered
            })
    }
}

fn case(tokens: &mut Tokens, _: usize) -> Result<Case> {
    tokens.clone().word(Token::Machine)?;
    let mut sums = [0, 0];
    while !tokens.is_at_end() {
        let [first, second] = Machine::read(tokens)?.solve().map_err(|fault| tokens.placed(fault))?;
        sums = [sums[0] + first, sums[1] + second];
    }
    let case = Case::new(format!("{}\n{}", sums[0], sums[1]), move |found| {
        let found: Option<Vec<Natural>> = found.iter().map(|token| number(token)).collect();
        let Some(found) = found.filter(|found| found.len() == 2) else {
            return Some(Mistake::NotTwoSums);
        };
        let part = (0..2).find(|&part| found[part] != sums[part].into())?;
        Some(Mistake::WrongSum {
            part: part + 1,
            is_too_large: found[part] > sums[part].into(),
        })
    });
    Ok(case.with_leeway(Leeway::Layout))
}

fn generate(dice: &mut Dice) -> String {
    let machine = |_| {
        let count = dice.between(4, 10);
        let mut machine = Machine {
            lights: vec![false; count],
            buttons: Vec::new(),
            counters: vec![0; count],
        };
        // With more buttons than lights, there is a choice to get wrong.
        let wanted = dice.between(count - 2, count + 3);
        while machine.buttons.len() < wanted {
            let sure = dice.between(0, count - 1);
            let button: Vec<usize> = (0..count)
                .filter(|&light| light == sure || dice.between(0, 4) < 2)
                .collect();
            if !machine.buttons.contains(&button) {
                let flips = dice.between(0, 1) == 1;
                let times = dice.between(0, 20) as u64;
                for &light in &button {
                    machine.lights[light] ^= flips;
                    machine.counters[light] += times;
                }
                machine.buttons.push(button);
            }
        }
        if !machine.lights.contains(&true) {
            for &light in &machine.buttons[0] {
                machine.lights[light] = true;
            }
        }
        machine.written()
    };
    (0..12).map(machine).collect::<Vec<_>>().join("\n")
}

/// Those that cannot be solved are left for the judge to refuse.
fn smaller(tokens: &mut Tokens) -> Result<Vec<String>> {
    let machines =
        std::iter::from_fn(|| (!tokens.is_at_end()).then(|| Machine::read(tokens))).collect::<Result<Vec<_>>>()?;
    let [whole] = &machines[..] else {
        let lines: Vec<String> = machines.iter().map(Machine::written).collect();
        return Ok(smaller::without_parts(&lines)
            .iter()
            .map(|lines| lines.join("\n"))
            .collect());
    };
    let subsets = smaller::without_parts(&Vec::from_iter(0..whole.lights.len()));
    let fewer_lights = subsets.iter().map(|kept| whole.only(kept));
    let fewer_buttons = smaller::without_parts(&whole.buttons)
        .into_iter()
        .map(|buttons| Machine {
            buttons,
            ..whole.clone()
        });
    let zeroed = whole.counters.iter().any(|&counter| counter > 0).then(|| Machine {
        counters: vec![0; whole.lights.len()],
        ..whole.clone()
    });
    let lowered = whole.buttons.iter().flat_map(|button| whole.lowered(button));
    let all = fewer_lights.chain(fewer_buttons).chain(zeroed).chain(lowered);
    Ok(all
        .filter(|machine| machine.lights.contains(&true))
        .map(|machine| machine.written())
        .collect())
}
