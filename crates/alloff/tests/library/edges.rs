//! Inputs within the limits at which a method's numbers are largest, or at which it gives up.

use crate::Dice;
use alloff::lights::{Board, Goal, Outcome, Puzzle, Solver, Wiring};
use alloff::nim::{Bound, MultiPosition, Rules};
use alloff::{Control, limits};
use std::collections::BTreeMap;

/// The lights that a button moves, each with its steps.
type Button = Vec<(usize, usize)>;

/// A wiring whose goal is all off.
struct Machine {
    states: usize,
    lights: usize,
    buttons: Vec<Button>,
}

impl Machine {
    fn solver(&self) -> Solver {
        let mut wiring = Wiring::new(self.states as u8, (0..self.lights).map(|light| light.to_string())).unwrap();
        for (name, links) in self.buttons.iter().enumerate() {
            let steps = links.iter().map(|&(light, steps)| (light.to_string(), steps as i64));
            wiring.add_button_with_steps(&name.to_string(), steps).unwrap();
        }
        Solver::new(&Puzzle::wired(wiring, Goal::Off).unwrap()).unwrap()
    }

    fn board(&self, values: &[usize]) -> Board {
        let cells = values.iter().map(|&value| Some(value as u8));
        Board::from_cells(1, values.len(), self.states as u8, cells).unwrap()
    }

    /// The lights that these presses put out.
    fn solved_by(&self, presses: &[usize]) -> Vec<usize> {
        let mut lights = vec![0; self.lights];
        for (links, times) in self.buttons.iter().zip(presses) {
            for &(light, steps) in links {
                lights[light] = (lights[light] + (self.states - steps) * times) % self.states;
            }
        }
        lights
    }

    /// For each board that can be solved, its fewest presses. Ties go to the least in reading order.
    fn try_all_presses(&self) -> BTreeMap<Vec<usize>, Vec<usize>> {
        let buttons = self.buttons.len() as u32;
        let mut fewest = BTreeMap::new();
        for number in 0..self.states.pow(buttons) {
            let digit = |place| number / self.states.pow(place) % self.states;
            let presses: Vec<usize> = (0..buttons).rev().map(digit).collect();
            let known = fewest.entry(self.solved_by(&presses)).or_insert(presses.clone());
            if total(&presses) < total(known) {
                *known = presses;
            }
        }
        fewest
    }
}

fn total(presses: &[usize]) -> usize {
    presses.iter().sum()
}

#[test]
fn large_steps_and_many_states_give_the_answers_and_counts_of_trying_all_presses() {
    let mut dice = Dice::new(40);
    for (states, buttons) in [(6, 5), (12, 4), (30, 3), (128, 2), (210, 2), (251, 2), (255, 2)] {
        for lights in [1, buttons + 2] {
            // Half of the steps are doubled or tripled, so that many have no inverse.
            let mut steps = || dice.below(states) * [1, 1, 2, 3][dice.below(4)] % states;
            let button = |_| (0..lights).map(|light| (light, steps())).collect();
            let machine = Machine {
                states,
                lights,
                buttons: (0..buttons).map(button).collect(),
            };
            let solver = machine.solver();
            let fewest = machine.try_all_presses();
            let solutions = states.pow(buttons as u32) / fewest.len();
            assert_eq!(
                solver.prepare(&mut Control::new()).unwrap().solutions(),
                solutions.into()
            );

            for _ in 0..10 {
                let scrambled = machine.solved_by(&dice.values(buttons, states));
                for start in [scrambled, dice.values(lights, states)] {
                    let outcome = solver.solve(&machine.board(&start), &mut Control::new()).unwrap();
                    match (outcome, fewest.get(&start)) {
                        (Outcome::Fewest(found), Some(presses)) => {
                            assert_eq!(found.into_presses(), machine.board(presses))
                        }
                        (Outcome::Unsolvable(witness), None) => assert_ne!(witness.start_sum(), witness.goal_sum()),
                        (outcome, presses) => panic!("{outcome:?}, but trying gives {presses:?}"),
                    }
                }
            }

            let worst = fewest.values().map(|presses| total(presses)).max().unwrap();
            let mut boards = vec![0usize; worst + 1];
            for presses in fewest.values() {
                boards[total(presses)] += 1;
            }
            let census = solver.census(&mut Control::new()).unwrap();
            assert_eq!(census.boards, Some(boards.into_iter().map(Into::into).collect()));
        }
    }
}

/// The fewest presses, if they are below `limit`. Each of the `choices` moves some lights, and any steps that are left
/// then take a press each.
fn fewest_below(limit: usize, choices: &[&[usize]], lights: &[usize], states: usize) -> Option<usize> {
    let Some((steps, others)) = choices.split_first() else {
        return Some(total(lights)).filter(|&presses| presses < limit);
    };
    let with = |times: usize| {
        let moved = lights
            .iter()
            .zip(*steps)
            .map(|(light, steps)| (light + steps * times) % states);
        Some(times + fewest_below(limit - times, others, &moved.collect::<Vec<_>>(), states)?)
    };
    (0..limit.min(states)).filter_map(with).min()
}

/// In each case the shortest solution leans on a button that two sets of pivots share.
#[test]
fn buttons_that_are_pressed_many_times_are_proven_only_at_the_fewest() {
    /// Copies of the lights make them too many to meet in the middle, so the search goes by sets of pivots.
    const COPIES: usize = 5;
    /// The states, the steps of some buttons, and the start. Each light also has a button that takes it a step back.
    type Case<'a> = (usize, &'a [&'a [usize]], &'a [usize]);
    let cases: [Case; 2] = [
        (
            251,
            &[&[153, 224, 192], &[170, 215, 12], &[121, 153, 100], &[226, 120, 152]],
            &[12, 35, 133],
        ),
        (
            67,
            &[
                &[19, 5, 34, 22],
                &[58, 24, 65, 3],
                &[38, 29, 43, 6],
                &[1, 26, 38, 2],
                &[51, 13, 43, 12],
            ],
            &[1, 60, 48, 26],
        ),
    ];
    for (states, choices, start) in cases {
        let lights = start.len() * COPIES;
        let copied = |steps: &&[usize]| steps.repeat(COPIES).into_iter().enumerate().collect();
        let step_back = |first| {
            (first..lights)
                .step_by(start.len())
                .map(|light| (light, states - 1))
                .collect()
        };
        let buttons = choices
            .iter()
            .map(copied)
            .chain((0..start.len()).map(step_back))
            .collect();
        let machine = Machine {
            states,
            lights,
            buttons,
        };
        let outcome = machine
            .solver()
            .solve(&machine.board(&start.repeat(COPIES)), &mut Control::new());
        let Outcome::Fewest(presses) = outcome.unwrap() else {
            panic!("nothing stopped the search");
        };
        let proven = presses.total() as usize;
        assert_eq!(fewest_below(proven + 1, choices, start, states), Some(proven));
    }
}

#[test]
fn a_long_chain_of_large_steps_gets_the_best_of_every_first_press() {
    const LINKS: usize = 500;
    let mut dice = Dice::new(41);
    for states in [2, 3, 128, 251, 255] {
        // Light i is moved on by button i, and one step back by the next. So the first button forces all the others.
        let steps = dice.values(LINKS, states);
        let mut buttons = vec![Button::new(); LINKS + 1];
        for (light, &steps) in steps.iter().enumerate() {
            // In a chain, one step with no inverse would soon cut the first button off from the rest.
            let has_inverse = (1..states).any(|times| steps * times % states == 1);
            buttons[light].push((light, if has_inverse { steps } else { states - 1 }));
            buttons[light + 1].push((light, states - 1));
        }
        // Each light has a twin, so there are more lights than buttons.
        for links in &mut buttons {
            links.extend(links.clone().into_iter().map(|(light, steps)| (LINKS + light, steps)));
        }
        let machine = Machine {
            states,
            lights: 2 * LINKS,
            buttons,
        };
        let start = machine.solved_by(&dice.values(LINKS + 1, states));
        let chase = |first: usize| {
            let mut presses = vec![first];
            for (light, links) in machine.buttons[..LINKS].iter().enumerate() {
                let (_, steps) = links.iter().find(|link| link.0 == light).unwrap();
                presses.push((start[light] + steps * presses[light]) % states);
            }
            presses
        };
        let fewest = (0..states).map(chase).min_by_key(|presses| total(presses)).unwrap();
        let outcome = machine.solver().solve(&machine.board(&start), &mut Control::new());
        let Ok(Outcome::Fewest(found)) = outcome else {
            panic!("{outcome:?}")
        };
        assert_eq!(found.into_presses(), machine.board(&fewest), "{states}");
    }
}

#[test]
fn a_search_that_cannot_hold_every_quiet_pattern_proves_no_more_than_is_true() {
    /// With so many states, no guess comes before the search.
    const STATES: usize = 13;
    /// There is a quiet pattern for each light, and the search holds about 7,500 of them.
    const LIGHTS: usize = 9000;
    let mut dice = Dice::new(42);
    // Each light has two buttons of its own.
    let button = |number| vec![(number / 2, 1 + dice.below(STATES - 1))];
    let machine = Machine {
        states: STATES,
        lights: LIGHTS,
        buttons: (0..2 * LIGHTS).map(button).collect(),
    };
    let start = dice.values(LIGHTS, STATES);
    let fewest_for = |(pair, state): (&[Button], &usize)| {
        let all = (0..STATES).flat_map(|first| (0..STATES).map(move |second| [first, second]));
        all.filter(|[first, second]| (state + first * pair[0][0].1 + second * pair[1][0].1).is_multiple_of(STATES))
            .map(|presses| total(&presses) as u64)
            .min()
            .unwrap()
    };
    let fewest: u64 = machine.buttons.chunks(2).zip(&start).map(fewest_for).sum();
    let outcome = machine.solver().solve(&machine.board(&start), &mut Control::new());
    let found = outcome.unwrap().solution().unwrap().clone();
    assert!(found.lower_bound() <= fewest);
    assert!(found.total() > fewest, "the search held every pattern");
}

#[test]
fn the_largest_pile_in_a_table_has_the_winning_takes_of_the_game_tree() {
    const STONES: usize = limits::PILE_STONES as usize;
    for factor in [2, 3] {
        // For each pile, its least winning take. An empty one has none.
        let mut least = vec![usize::MAX];
        let wins = |least: &[usize], stones: usize, take: usize| least[stones - take] > factor * take;
        for stones in 1..=STONES {
            let take = (1..=stones).find(|&take| wins(&least, stones, take));
            least.push(take.unwrap());
        }
        let expected: Vec<usize> = (1..=STONES).filter(|&take| wins(&least, STONES, take)).collect();
        for bound in [Bound::Each, Bound::Shared] {
            let rules = Rules::default().with_factor(factor.to_string().parse().unwrap());
            let opening = MultiPosition::opening([STONES.into()], bound, rules).unwrap();
            let solution = opening
                .with_max(&[u64::MAX.into()])
                .unwrap()
                .solve(&mut Control::new())
                .unwrap();
            let takes = solution.moves().map(|best| best.take.to_u64().unwrap() as usize);
            assert_eq!(takes.collect::<Vec<_>>(), expected, "{factor}, {bound:?}");
        }
    }
}
