//! A small puzzle as an equation for each light, solved by elimination and then from the last button back.
//!
//! When the states are not prime, an equation such as 2a + b = 1 (mod 4) also says something without a: twice it is
//! 2b = 2. That is kept as a new equation, so that going back never meets one that cannot be met.

use crate::fault::Result;
use crate::lights::reason::cell_name;
use alloff::lights::{Board, Puzzle};

/// The presses of each button, times `factors`, add up to `sum`.
#[derive(Clone, Debug, PartialEq)]
pub struct Equation {
    /// From 1.
    pub number: usize,
    pub factors: Vec<u8>,
    pub sum: u8,
}

pub enum Step {
    /// The name of each button, and the light of each equation.
    Setup {
        buttons: Vec<String>,
        lights: Vec<String>,
        equations: Vec<Equation>,
        states: u8,
    },
    /// Adds equation `from`, so many times, to others; and gives what they become. One that is new starts as 0 = 0.
    Add {
        button: usize,
        from: usize,
        purpose: Purpose,
        sums: Vec<(u8, Equation)>,
    },
    /// An equation has no button left, and its sum is not 0.
    Contradiction(Equation),
    /// From the last button: its presses, and the equation that gives them unless they are free to choose.
    Back(Vec<(usize, u8, Option<Equation>)>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// To make the button's factor in one equation divide its factors in the rest.
    Prepare,
    Remove,
    /// To keep what an equation says without the button.
    Derive,
}

struct System<'a> {
    states: u8,
    /// Those that are not yet set aside for a button.
    open: Vec<Equation>,
    numbered: usize,
    show: &'a mut dyn FnMut(Step),
}

impl System<'_> {
    fn mix(&self, base: u8, added: u8, times: u8) -> u8 {
        ((u16::from(base) + u16::from(added) * u16::from(times)) % u16::from(self.states)) as u8
    }

    fn sum(&self, base: &Equation, added: &Equation, times: u8) -> (u8, Equation) {
        let factors = base
            .factors
            .iter()
            .zip(&added.factors)
            .map(|(&base, &added)| self.mix(base, added, times));
        (
            times,
            Equation {
                number: base.number,
                factors: factors.collect(),
                sum: self.mix(base.sum, added.sum, times),
            },
        )
    }

    /// Takes a button out of all the open equations but one, and returns that one.
    fn eliminate(&mut self, button: usize) -> Option<Equation> {
        let states = self.states;
        let grain = |equation: &Equation| num_integer::gcd(equation.factors[button], states);
        let first = (0..self.open.len())
            .min_by_key(|&i| grain(&self.open[i]))
            .filter(|&i| grain(&self.open[i]) < states)?;
        let mut kept = self.open.remove(first);
        while let Some(other) = self.open.iter().find(|other| grain(other) % grain(&kept) != 0) {
            let finest = (1..states)
                .map(|times| self.sum(&kept, other, times))
                .min_by_key(|(_, sum)| grain(sum))?;
            kept = finest.1.clone();
            (self.show)(Step::Add {
                button,
                from: other.number,
                purpose: Purpose::Prepare,
                sums: vec![finest],
            });
        }
        let mut sums = Vec::new();
        for i in 0..self.open.len() {
            let times =
                (0..states).find(|&times| self.mix(self.open[i].factors[button], kept.factors[button], times) == 0)?;
            let sum = self.sum(&self.open[i], &kept, times);
            self.open[i] = sum.1.clone();
            if times > 0 {
                sums.push(sum);
            }
        }
        if !sums.is_empty() {
            (self.show)(Step::Add {
                button,
                from: kept.number,
                purpose: Purpose::Remove,
                sums,
            });
        }
        let empty = Equation {
            number: self.numbered + 1,
            factors: vec![0; kept.factors.len()],
            sum: 0,
        };
        let derived = self.sum(&empty, &kept, states / grain(&kept));
        if derived.1 != empty {
            self.numbered += 1;
            self.open.push(derived.1.clone());
            (self.show)(Step::Add {
                button,
                from: kept.number,
                purpose: Purpose::Derive,
                sums: vec![derived],
            });
        }
        Some(kept)
    }

    fn contradiction(&self) -> Option<&Equation> {
        self.open
            .iter()
            .find(|equation| equation.sum > 0 && equation.factors.iter().all(|&factor| factor == 0))
    }
}

type Cell = (usize, usize);

/// The buttons that work, and the lights that count, each with its name.
fn parts(puzzle: &Puzzle, start: &Board) -> [(Vec<Cell>, Vec<String>); 2] {
    let all = || (0..start.rows()).flat_map(|row| (0..start.columns()).map(move |column| (row, column)));
    let cells = || all().filter(|&(row, column)| start.get(row, column).is_some());
    let lights = cells().filter(|&(row, column)| !puzzle.is_free(row, column));
    let named = |(row, column)| ((row, column), cell_name(row, column));
    match puzzle.wiring() {
        Some(wiring) => [
            wiring
                .buttons()
                .iter()
                .enumerate()
                .map(|(i, name)| ((0, i), name.clone()))
                .unzip(),
            lights.map(|light| (light, wiring.lights()[light.1].clone())).unzip(),
        ],
        None => [
            cells()
                .filter(|&(row, column)| !puzzle.is_dead(row, column))
                .map(named)
                .unzip(),
            lights.map(named).unzip(),
        ],
    }
}

/// Returns the presses in all, if the end is reached.
pub fn teach(puzzle: &Puzzle, start: &Board, end: &Board, show: &mut dyn FnMut(Step)) -> Result<Option<u64>> {
    let [(buttons, button_names), (lights, light_names)] = parts(puzzle, start);
    let states = puzzle.states();
    let pressed = buttons
        .iter()
        .map(|&(row, column)| Ok(puzzle.press(start, row, column)?))
        .collect::<Result<Vec<_>>>()?;
    let equation = |(&(row, column), number): (&Cell, usize)| {
        let state = |board: &Board| u16::from(board.get(row, column).unwrap_or(0));
        let change = |after: &Board| ((state(after) + u16::from(states) - state(start)) % u16::from(states)) as u8;
        Equation {
            number,
            factors: pressed.iter().map(change).collect(),
            sum: change(end),
        }
    };
    let open: Vec<Equation> = lights.iter().zip(1..).map(equation).collect();
    show(Step::Setup {
        buttons: button_names,
        lights: light_names,
        equations: open.clone(),
        states,
    });
    let mut system = System {
        states,
        numbered: open.len(),
        open,
        show,
    };
    let mut kept = Vec::new();
    while kept.len() < buttons.len() && system.contradiction().is_none() {
        kept.push(system.eliminate(kept.len()));
    }
    if let Some(equation) = system.contradiction().cloned() {
        (system.show)(Step::Contradiction(equation));
        return Ok(None);
    }
    let mut presses = vec![0; buttons.len()];
    let mut found = Vec::new();
    for (button, equation) in kept.into_iter().enumerate().rev() {
        if let Some(Equation { factors, sum, .. }) = &equation {
            let rest = factors
                .iter()
                .zip(&presses)
                .fold(0, |rest, (&factor, &times)| system.mix(rest, factor, times));
            presses[button] = (0..states)
                .find(|&times| system.mix(rest, factors[button], times) == *sum)
                .unwrap_or(0);
        }
        found.push((button, presses[button], equation));
    }
    (system.show)(Step::Back(found));
    Ok(Some(presses.iter().map(|&times| u64::from(times)).sum()))
}
