//! Lights Out as a dense table of effects, written from the rules alone.

use crate::Dice;
use alloff::lights::{Board, Goal, Outcome, Puzzle, Rule, Rules, Wiring};

pub struct Model {
    pub puzzle: Puzzle,
    pub states: usize,
    /// For each button, how far it advances each light.
    pub effects: Vec<Vec<usize>>,
    pub goals: Vec<Vec<usize>>,
    is_light: Vec<bool>,
}

/// The numbers of the cells that are not holes.
pub fn values(board: &Board) -> Vec<usize> {
    (0..board.rows())
        .flat_map(|row| (0..board.columns()).filter_map(move |column| board.get(row, column).map(usize::from)))
        .collect()
}

fn board(rows: usize, states: usize, is_light: &[bool], values: &[usize]) -> Board {
    let mut values = values.iter();
    let cells = is_light.iter().map(|&is_light| is_light.then(|| *values.next().unwrap() as u8));
    Board::from_cells(rows, is_light.len() / rows, states as u8, cells).unwrap()
}

fn random_goal(dice: &mut Dice, rows: usize, states: usize, is_light: &[bool]) -> (Goal, Vec<Vec<usize>>) {
    let lights = is_light.iter().filter(|&&is_light| is_light).count();
    match dice.below(4) {
        0 => (Goal::Off, vec![vec![0; lights]]),
        1 => (Goal::On, vec![vec![states - 1; lights]]),
        2 => (Goal::Same, (0..states).map(|state| vec![state; lights]).collect()),
        _ => {
            let goal = dice.values(lights, states);
            (Goal::Board(board(rows, states, is_light, &goal)), vec![goal])
        }
    }
}

impl Model {
    /// Any rule, a lopsided stencil among them, with or without wrap and holes.
    pub fn random_grid(dice: &mut Dice, rows: usize, columns: usize, states: usize) -> Self {
        let (wrap, has_holes) = (dice.below(3) == 0, dice.below(2) == 0);
        let is_light: Vec<bool> = (0..rows * columns).map(|i| i == 0 || !has_holes || dice.below(6) > 0).collect();
        let random: Vec<String> = (0..3).map(|_| dice.values(5, 2).iter().map(usize::to_string).collect()).collect();
        let named = [
            ("plus", "010/111/010"),
            ("diagonal", "101/010/101"),
            ("king", "111/111/111"),
            ("knight", "01010/10001/00100/10001/01010"),
        ];
        let (rule, stencil) = match dice.below(7) {
            i @ 0..4 => (named[i].0.parse().unwrap(), named[i].1.to_owned()),
            4 => (Rule::RowColumn, String::new()),
            _ => (Rule::Stencil(random.join("/").parse().unwrap()), random.join("/")),
        };
        let stencil: Vec<&[u8]> = stencil.split('/').map(str::as_bytes).collect();
        let reaches = |(r, c): (usize, usize), light: (usize, usize)| {
            if rule == Rule::RowColumn {
                return r == light.0 || c == light.1;
            }
            let lands = |from: usize, i: usize, len: usize, side: usize, to: usize| {
                let at = (from + i) as isize - (len / 2) as isize;
                to as isize == if wrap { at.rem_euclid(side as isize) } else { at }
            };
            stencil.iter().enumerate().any(|(i, line)| {
                lands(r, i, stencil.len(), rows, light.0)
                    && (0..line.len()).any(|j| line[j] == b'1' && lands(c, j, line.len(), columns, light.1))
            })
        };
        let cells: Vec<_> = (0..rows * columns).filter(|&i| is_light[i]).map(|i| (i / columns, i % columns)).collect();
        let effects = cells
            .iter()
            .map(|&button| cells.iter().map(|&light| usize::from(reaches(button, light))).collect())
            .collect();
        let (goal, goals) = random_goal(dice, rows, states, &is_light);
        let shape = board(rows, states, &is_light, &vec![0; cells.len()]);
        let puzzle = Puzzle::grid(&shape, Rules::default().with_rule(rule).with_wrap(wrap), goal).unwrap();
        Self { puzzle, states, effects, goals, is_light }
    }

    /// One-way wiring, in which a button may advance a light by any amount.
    pub fn random_wiring(dice: &mut Dice, lights: usize, buttons: usize, states: usize) -> Self {
        let name = |i: usize| format!("light {i}");
        let mut wiring = Wiring::new(states as u8, (0..lights).map(name)).unwrap();
        let mut amount = |_| if dice.below(lights) < 3 { dice.below(states + 1) } else { 0 };
        let effects: Vec<Vec<usize>> = (0..buttons).map(|_| (0..lights).map(&mut amount).collect()).collect();
        for (i, effect) in effects.iter().enumerate() {
            wiring
                .add_button(&format!("b{i}"), (0..lights).flat_map(|light| vec![name(light); effect[light]]))
                .unwrap();
        }
        let is_light = vec![true; lights];
        let (goal, goals) = random_goal(dice, 1, states, &is_light);
        Self { puzzle: Puzzle::wired(wiring, goal).unwrap(), states, effects, goals, is_light }
    }

    pub fn board(&self, lights: &[usize]) -> Board {
        board(self.puzzle.rows(), self.states, &self.is_light, lights)
    }

    pub fn after(&self, start: &[usize], presses: &[usize]) -> Vec<usize> {
        let advance =
            |light: usize| self.effects.iter().zip(presses).map(|(effect, times)| effect[light] * times).sum::<usize>();
        (0..start.len()).map(|light| (start[light] + advance(light)) % self.states).collect()
    }

    /// A start that is random, or half the time surely solvable.
    pub fn random_start(&self, dice: &mut Dice) -> Vec<usize> {
        if dice.below(2) == 0 {
            return dice.values(self.goals[0].len(), self.states);
        }
        self.after(&self.goals[dice.below(self.goals.len())], &dice.values(self.effects.len(), self.states))
    }

    /// Every solution, in reading order.
    pub fn solutions(&self, start: &[usize]) -> Vec<Vec<usize>> {
        let (mut presses, mut lights, mut found) = (vec![0; self.effects.len()], start.to_vec(), Vec::new());
        for _ in 0..self.states.pow(presses.len() as u32) {
            if self.goals.contains(&lights) {
                found.push(presses.clone());
            }
            for (times, effect) in presses.iter_mut().zip(&self.effects).rev() {
                lights.iter_mut().zip(effect).for_each(|(light, by)| *light = (*light + by) % self.states);
                *times = (*times + 1) % self.states;
                if *times > 0 {
                    break;
                }
            }
        }
        found
    }

    /// Replays the presses, or tests the witness.
    pub fn verify(&self, start: &[usize], outcome: &Outcome) {
        let Outcome::Unsolvable(witness) = outcome else {
            return assert!(
                self.goals.contains(&self.after(start, &values(outcome.presses().unwrap()))),
                "{:?}",
                self.puzzle
            );
        };
        let weights = values(witness.weights());
        let sum =
            |lights: &[usize]| (lights.iter().zip(&weights).map(|(a, b)| a * b).sum::<usize>() % self.states) as u8;
        assert!(self.effects.iter().all(|effect| sum(effect) == 0), "{:?}", self.puzzle);
        assert!(self.goals.iter().all(|goal| sum(goal) == witness.goal_sum()));
        assert_eq!(sum(start), witness.start_sum());
        assert_ne!(witness.start_sum(), witness.goal_sum());
    }
}
