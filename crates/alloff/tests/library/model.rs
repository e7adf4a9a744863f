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
    /// The buttons that cannot be pressed. Their effects are zero.
    pub dead: Vec<usize>,
}

/// The numbers of the cells that are not holes.
pub fn values(board: &Board) -> Vec<usize> {
    (0..board.rows())
        .flat_map(|row| (0..board.columns()).filter_map(move |column| board.get(row, column).map(usize::from)))
        .collect()
}

fn board(rows: usize, states: usize, is_light: &[bool], values: &[usize]) -> Board {
    let mut values = values.iter();
    let cells = is_light
        .iter()
        .map(|&is_light| is_light.then(|| *values.next().unwrap() as u8));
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

/// The corners of a hexagon or a triangle, on a lattice.
fn corners(rule: &Rule, row: isize, column: isize) -> Vec<(isize, isize)> {
    if *rule == Rule::Hex {
        let x = 2 * column + row.rem_euclid(2);
        let y = 3 * row;
        return vec![
            (x, y - 2),
            (x + 1, y - 1),
            (x + 1, y + 1),
            (x, y + 2),
            (x - 1, y + 1),
            (x - 1, y - 1),
        ];
    }
    let (tip, base) = if (row + column).rem_euclid(2) == 0 {
        (row, row + 1)
    } else {
        (row + 1, row)
    };
    vec![(column, tip), (column - 1, base), (column + 1, base)]
}

impl Model {
    /// Any tiling and any joined edges, perhaps with dead buttons and free lights.
    pub fn random_shaped(dice: &mut Dice, rows: usize, columns: usize, states: usize) -> Self {
        let wraps = [dice.below(3) == 0, dice.below(3) == 0];
        let mut model = Self::wrapped_grid(dice, [rows, columns], states, wraps, 13);
        let lights = model.effects.len();
        let mask = |is_set: &dyn Fn(usize) -> bool| {
            board(
                rows,
                2,
                &model.is_light,
                &(0..lights).map(|light| usize::from(is_set(light))).collect::<Vec<_>>(),
            )
        };
        let [dead, mut free] = [4, 3].map(|bound| Vec::from_iter((0..dice.below(bound)).map(|_| dice.below(lights))));
        free.dedup();
        model.puzzle = model
            .puzzle
            .with_buttons(&mask(&|button| !dead.contains(&button)))
            .unwrap();
        for &button in &dead {
            model.effects[button].fill(0);
        }
        if !free.is_empty() {
            model.goals.truncate(1);
            let board = board(rows, states, &model.is_light, &model.goals[0]);
            model.puzzle = model
                .puzzle
                .with_goal(Goal::Partial {
                    board,
                    free: mask(&|light| free.contains(&light)),
                })
                .unwrap();
        }
        for light in free {
            let with = |goal: &Vec<usize>, state| [&goal[..light], &[state], &goal[light + 1..]].concat();
            model.goals = model
                .goals
                .iter()
                .flat_map(|goal| (0..states).map(move |state| with(goal, state)))
                .collect();
        }
        Self { dead, ..model }
    }

    /// The row and the column of each button of a grid.
    pub fn cells(&self) -> Vec<(usize, usize)> {
        let columns = self.puzzle.columns();
        (0..self.is_light.len())
            .filter(|&cell| self.is_light[cell])
            .map(|cell| (cell / columns, cell % columns))
            .collect()
    }

    /// Any rule, a lopsided stencil among them, with or without wrap and holes.
    pub fn random_grid(dice: &mut Dice, rows: usize, columns: usize, states: usize) -> Self {
        let wrap = dice.below(3) == 0;
        Self::wrapped_grid(dice, [rows, columns], states, [wrap; 2], 7)
    }

    /// `wraps` is for the rows and the columns. The rules past the first seven are hexagons and triangles.
    fn wrapped_grid(
        dice: &mut Dice,
        [rows, columns]: [usize; 2],
        states: usize,
        mut wraps: [bool; 2],
        rules: usize,
    ) -> Self {
        let has_holes = dice.below(2) == 0;
        let is_light: Vec<bool> = (0..rows * columns)
            .map(|i| i == 0 || !has_holes || dice.below(6) > 0)
            .collect();
        let random: Vec<String> = (0..3)
            .map(|_| dice.values(5, 2).iter().map(usize::to_string).collect())
            .collect();
        let named = [
            ("plus", "010/111/010"),
            ("diagonal", "101/010/101"),
            ("king", "111/111/111"),
            ("knight", "01010/10001/00100/10001/01010"),
        ];
        let (rule, stencil) = match dice.below(rules) {
            i @ 0..4 => (named[i].0.parse().unwrap(), named[i].1.to_owned()),
            4 => (Rule::RowColumn, String::new()),
            5 | 6 => (Rule::Stencil(random.join("/").parse().unwrap()), random.join("/")),
            i => ([Rule::Hex, Rule::Triangle][i % 2].clone(), String::new()),
        };
        wraps[0] &= rows % 2 == 0 || ![Rule::Hex, Rule::Triangle].contains(&rule);
        wraps[1] &= columns % 2 == 0 || rule != Rule::Triangle;
        let stencil: Vec<&[u8]> = stencil.split('/').map(str::as_bytes).collect();
        let reaches = |(r, c): (usize, usize), light: (usize, usize)| {
            if rule == Rule::RowColumn {
                return r == light.0 || c == light.1;
            }
            if stencil == [b""] {
                let copies =
                    |side: usize, wraps: bool| [-1, 0, 1].map(|copy| copy * isize::from(wraps) * side as isize);
                let touches = |down, right| {
                    let other = corners(&rule, light.0 as isize + down, light.1 as isize + right);
                    corners(&rule, r as isize, c as isize)
                        .iter()
                        .filter(|corner| other.contains(corner))
                        .count()
                        >= 2
                };
                return copies(rows, wraps[0])
                    .iter()
                    .any(|&down| copies(columns, wraps[1]).iter().any(|&right| touches(down, right)));
            }
            let lands = |from: usize, i: usize, len: usize, side: usize, to: usize, wrap: bool| {
                let at = (from + i) as isize - (len / 2) as isize;
                to as isize == if wrap { at.rem_euclid(side as isize) } else { at }
            };
            stencil.iter().enumerate().any(|(i, line)| {
                lands(r, i, stencil.len(), rows, light.0, wraps[0])
                    && (0..line.len()).any(|j| line[j] == b'1' && lands(c, j, line.len(), columns, light.1, wraps[1]))
            })
        };
        let cells: Vec<_> = (0..rows * columns)
            .filter(|&i| is_light[i])
            .map(|i| (i / columns, i % columns))
            .collect();
        let effects = cells
            .iter()
            .map(|&button| cells.iter().map(|&light| usize::from(reaches(button, light))).collect())
            .collect();
        let (goal, goals) = random_goal(dice, rows, states, &is_light);
        let shape = board(rows, states, &is_light, &vec![0; cells.len()]);
        let puzzle = Puzzle::grid(
            &shape,
            Rules::default()
                .with_rule(rule)
                .with_vertical_wrap(wraps[0])
                .with_horizontal_wrap(wraps[1]),
            goal,
        )
        .unwrap();
        Self {
            puzzle,
            states,
            effects,
            goals,
            is_light,
            dead: Vec::new(),
        }
    }

    /// One-way wiring, in which a button may advance a light by any amount.
    pub fn random_wiring(dice: &mut Dice, lights: usize, buttons: usize, states: usize) -> Self {
        let name = |i: usize| format!("light {i}");
        let mut wiring = Wiring::new(states as u8, (0..lights).map(name)).unwrap();
        let mut amount = |_| {
            if dice.below(lights) < 3 {
                dice.below(states + 1)
            } else {
                0
            }
        };
        let effects: Vec<Vec<usize>> = (0..buttons).map(|_| (0..lights).map(&mut amount).collect()).collect();
        for (i, effect) in effects.iter().enumerate() {
            wiring
                .add_button(
                    &format!("b{i}"),
                    (0..lights).flat_map(|light| vec![name(light); effect[light]]),
                )
                .unwrap();
        }
        let is_light = vec![true; lights];
        let (goal, goals) = random_goal(dice, 1, states, &is_light);
        Self {
            puzzle: Puzzle::wired(wiring, goal).unwrap(),
            states,
            effects,
            goals,
            is_light,
            dead: Vec::new(),
        }
    }

    pub fn board(&self, lights: &[usize]) -> Board {
        board(self.puzzle.rows(), self.states, &self.is_light, lights)
    }

    pub fn after(&self, start: &[usize], presses: &[usize]) -> Vec<usize> {
        let advance = |light: usize| {
            self.effects
                .iter()
                .zip(presses)
                .map(|(effect, times)| effect[light] * times)
                .sum::<usize>()
        };
        (0..start.len())
            .map(|light| (start[light] + advance(light)) % self.states)
            .collect()
    }

    /// A start that is random, or half the time surely solvable.
    pub fn random_start(&self, dice: &mut Dice) -> Vec<usize> {
        if dice.below(2) == 0 {
            return dice.values(self.goals[0].len(), self.states);
        }
        self.after(
            &self.goals[dice.below(self.goals.len())],
            &dice.values(self.effects.len(), self.states),
        )
    }

    /// Every solution, in reading order.
    pub fn solutions(&self, start: &[usize]) -> Vec<Vec<usize>> {
        let mut presses = vec![0; self.effects.len()];
        let mut lights = start.to_vec();
        let mut found = Vec::new();
        for _ in 0..self.states.pow(presses.len() as u32) {
            if self.goals.contains(&lights) && self.dead.iter().all(|&button| presses[button] == 0) {
                found.push(presses.clone());
            }
            for (times, effect) in presses.iter_mut().zip(&self.effects).rev() {
                for (light, by) in lights.iter_mut().zip(effect) {
                    *light = (*light + by) % self.states;
                }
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
                self.goals
                    .contains(&self.after(start, &values(outcome.presses().unwrap()))),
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
