//! The coach, against a game that hides its links and a list of every row of links that the reports allow.

use crate::Dice;
use alloff::lights::{Board, Ends, Goal, Mechanism, Move, Notes, Puzzle, Report, Solver, Trial, Wiring};
use alloff::{Control, ErrorKind, Remedy};
use std::collections::HashSet;

struct Game {
    rows: Vec<Vec<i64>>,
    lights: Vec<i64>,
    states: i64,
    has_stops: bool,
}

impl Game {
    fn after(&self, lights: &[i64], row: &[i64], times: i64) -> Option<Vec<i64>> {
        let moved = lights.iter().zip(row).map(|(light, steps)| light + times * steps);
        let moved = moved.map(|light| {
            if self.has_stops {
                light
            } else {
                light.rem_euclid(self.states)
            }
        });
        Some(Vec::from_iter(moved)).filter(|lights| lights.iter().all(|light| (0..self.states).contains(light)))
    }

    /// Makes a move, and returns its report and whether it worked.
    fn play(&mut self, press: Move) -> (Report, bool) {
        let after = self.after(&self.lights, &self.rows[press.column], press.times);
        let worked = after.is_some();
        self.lights = after.unwrap_or(self.lights.clone());
        let lights = self.lights.iter().map(|&light| light as u8).enumerate().collect();
        let press = Some(press);
        (Report { press, lights }, worked)
    }

    /// A lock or some dials, scrambled from the goal.
    fn random(dice: &mut Dice, count: usize, states: i64, longest: usize, has_stops: bool) -> Self {
        let mut link = |button, light| match dice.below(count.max(3)) {
            _ if button == light => 1,
            0 | 1 => (1 + dice.below(longest)) as i64 * [1, -1][dice.below(2)],
            _ => 0,
        };
        let rows = Vec::from_iter((0..count).map(|button| Vec::from_iter((0..count).map(|light| link(button, light)))));
        let mut game = Self {
            rows,
            lights: vec![states / 2; count],
            states,
            has_stops,
        };
        for _ in 0..20 * count {
            game.play(press(dice.below(count), [1, -1][dice.below(2)]));
        }
        game
    }

    fn notes(&self, has_own_buttons: bool) -> Notes {
        let names = Vec::from_iter((1..=self.lights.len()).map(|name| name.to_string()));
        let mut wiring = Wiring::new(self.states as u8, &names).unwrap();
        for name in &names {
            wiring.add_unknown_button(name).unwrap();
        }
        if has_own_buttons {
            wiring = wiring.with_own_buttons(true).unwrap();
        }
        let ends = if self.has_stops { Ends::Stop } else { Ends::Wrap };
        let mechanism = Mechanism::default().with_both_ways(true).with_ends(ends);
        let puzzle = Puzzle::wired(wiring, Goal::Off).unwrap();
        let puzzle = puzzle.with_goal_state(self.states as u8 / 2).unwrap();
        let start = self.lights.iter().map(|&light| Some(light as u8));
        let start = Board::from_cells(1, names.len(), self.states as u8, start).unwrap();
        Notes::new(puzzle.with_mechanism(mechanism).unwrap(), start).unwrap()
    }
}

fn press(column: usize, times: i64) -> Move {
    Move { row: 0, column, times }
}

fn next(notes: &Notes) -> Option<Trial> {
    notes.next_trial(&mut Control::new()).unwrap()
}

/// Does as the coach says until it has no trial. `watch` sees the game before each trial's steps, and after it.
fn follow(game: &mut Game, notes: &mut Notes, mut watch: impl FnMut(&Game, &Trial, Option<bool>)) {
    while let Some(trial) = next(notes) {
        assert!(notes.reports().len() < 2000, "it goes round");
        watch(game, &trial, None);
        for &step in &trial.steps {
            let (report, worked) = game.play(step);
            assert!(worked);
            notes.add(report).unwrap();
        }
        assert_eq!(notes.lights(), trial.lights);
        let (report, worked) = game.play(trial.press);
        watch(game, &trial, Some(worked));
        notes.add(report).unwrap();
    }
}

fn finish(game: &mut Game, notes: &Notes) {
    let (puzzle, lights) = notes.learnt().unwrap();
    let outcome = Solver::new(&puzzle)
        .unwrap()
        .solve(&lights, &mut crate::any_answer())
        .unwrap();
    for each in outcome.solution().unwrap().moves() {
        assert!(game.play(each).1);
    }
    assert!(game.lights.iter().all(|&light| light == game.states / 2));
}

#[test]
fn a_trial_is_safe_just_when_no_links_could_block_it_and_is_risky_only_if_none_in_reach_is_safe() {
    let mut dice = Dice::new(43);
    let mut risky = 0;
    for _ in 0..300 {
        let count = 2 + dice.below(3);
        let mut game = Game::random(&mut dice, count, 5, 1, true);
        let row =
            |number: usize| Vec::from_iter((0..count).map(|light| (number / 3usize.pow(light as u32) % 3) as i64 - 1));
        let rows_of =
            |button: usize| Vec::from_iter((0..3usize.pow(count as u32)).map(row).filter(|row| row[button] == 1));
        let mut possible: Vec<Option<Vec<Vec<i64>>>> = (0..count).map(rows_of).map(Some).collect();
        let mut notes = game.notes(true);
        follow(&mut game, &mut notes, |game, trial, worked| {
            let Move { column, times, .. } = trial.press;
            let is_safe = |lights: &[i64], rows: &[Vec<i64>], times| {
                rows.iter().all(|row| game.after(lights, row, times).is_some())
            };
            match worked {
                Some(true) => possible[column] = None,
                Some(false) => {
                    let rows = possible[column].as_mut().unwrap();
                    rows.retain(|row| game.after(&game.lights, row, times).is_none());
                }
                None => {
                    let there = Vec::from_iter((0..count).map(|light| i64::from(trial.lights.get(0, light).unwrap())));
                    let rows = possible[column].as_ref().unwrap();
                    assert_eq!(trial.is_safe, is_safe(&there, rows, times));
                    assert!(rows.iter().any(|row| game.after(&there, row, times).is_some()));
                    let mut reached = HashSet::from([game.lights.clone()]);
                    let mut waiting = vec![game.lights.clone()];
                    let mut has_safe = false;
                    while let Some(lights) = waiting.pop() {
                        for (button, times) in (0..count).flat_map(|button| [(button, 1), (button, -1)]) {
                            match &possible[button] {
                                Some(rows) => has_safe |= is_safe(&lights, rows, times),
                                None => {
                                    let after = game.after(&lights, &game.rows[button], times);
                                    waiting.extend(after.filter(|after| reached.insert(after.clone())));
                                }
                            }
                        }
                    }
                    assert_eq!(trial.is_safe, has_safe);
                    risky += usize::from(!has_safe);
                }
            }
        });
        finish(&mut game, &notes);
    }
    assert!(risky > 100, "{risky}");
}

#[test]
fn locks_with_long_steps_and_dials_are_opened_and_their_notes_read_back() {
    let mut dice = Dice::new(44);
    for round in 0..200 {
        let count = 2 + dice.below(4);
        let states = 5 + dice.below(4) as i64;
        let mut game = Game::random(&mut dice, count, states, 2, round % 2 == 0);
        let mut notes = game.notes(false);
        follow(&mut game, &mut notes, |_, _, _| {});
        let read = Notes::from_toml(&notes.to_toml()).unwrap();
        assert_eq!((read.reports(), read.to_toml()), (notes.reports(), notes.to_toml()));
        finish(&mut game, &read);
    }
}

#[test]
fn every_link_of_a_lock_of_24_sliders_is_learnt() {
    let mut game = Game::random(&mut Dice::new(45), 24, 7, 1, true);
    let mut notes = game.notes(true);
    follow(&mut game, &mut notes, |_, trial, worked| {
        assert!(!trial.is_safe || worked != Some(false))
    });
    finish(&mut game, &notes);
}

const LOCK: &str = "states = '1..7'\ngoal = 4\nboth_ways = true\nends = 'stop'\nstart = { 1 = 3, 2 = 7, 3 = 2 }\n";

fn lock(seen: &str) -> Notes {
    Notes::from_toml(&format!("{LOCK}seen = [{seen}]")).unwrap()
}

#[test]
fn reports_that_disagree_are_named_and_a_third_settles_them() {
    let twice = "{ press = 1, lights = { 1 = 4 } }, { lights = { 3 = 3 } }, { press = 1, lights = { 1 = 5, 3 = 4 } }";
    let mut notes = lock(twice);
    assert_eq!(notes.learnt().unwrap_err().remedy(), Some(Remedy::Coach));
    let trial = next(&notes).unwrap();
    let dispute = trial.dispute.unwrap();
    assert_eq!((trial.press.column, dispute.earlier, dispute.later), (0, Some(1), 3));
    let back = Report {
        press: Some(press(0, -1)),
        lights: vec![(0, 3), (2, 2)],
    };
    notes.add(back).unwrap();
    let (puzzle, _) = notes.learnt().unwrap();
    assert_eq!(Vec::from_iter(puzzle.wiring().unwrap().links(0)), [(0, 1), (2, 1)]);
    notes.take_back();
    assert!(next(&notes).unwrap().dispute.is_some());
    notes.forget(0);
    assert_eq!(
        (next(&notes).unwrap().dispute, notes.lights().to_line()),
        (None, "463".to_owned())
    );
}

#[test]
fn a_report_that_no_links_explain_is_refused_with_its_number_and_changes_nothing() {
    let mut notes = lock("{ press = 2, times = -2, lights = { 2 = 5 } }");
    let own = notes.puzzle().rewired(notes.wiring().with_own_buttons(true).unwrap());
    notes = notes.with_puzzle(own.unwrap()).unwrap();
    for (times, lights) in [(2, vec![(0, 3)]), (1, vec![(2, 2)]), (1, vec![(0, 1)]), (1, vec![])] {
        let press = Some(press(0, times));
        let error = notes.add(Report { press, lights }).unwrap_err();
        assert!(error.to_string().contains("entry 2"), "{error}");
        assert_eq!(notes.reports().len(), 1);
    }
}

#[test]
fn an_unknown_button_forbids_calling_a_puzzle_impossible_or_an_answer_the_fewest() {
    let solve = |text: &str| {
        let (puzzle, lights) = Puzzle::from_toml(text)?;
        Solver::new(&puzzle)?.solve(&lights, &mut Control::new())
    };
    let blocked = format!("{LOCK}seen = [{{ press = 1, lights = {{ 1 = 4 }} }}, {{ press = 2, lights = {{}} }}]");
    assert_eq!(solve(&blocked).unwrap_err().kind(), ErrorKind::Unmet);
    let marked = "states = 4\nstart = { a = 1 }\n[buttons]\nP = 'a'\nQ = '?'";
    assert!(!solve(marked).unwrap().solution().unwrap().is_fewest());
}

#[test]
fn a_move_of_several_presses_shows_the_links_only_if_one_set_explains_it() {
    let links = |times: i64| {
        let seen = format!("seen = [{{ press = 'P', times = {times}, lights = {{ a = 2 }} }}]");
        let (puzzle, _) = Puzzle::from_toml(&format!("states = 4\nstart = {{ a = 0 }}\n{seen}")).unwrap();
        let wiring = puzzle.wiring().unwrap();
        (!wiring.is_unknown(0)).then(|| Vec::from_iter(wiring.links(0)))
    };
    assert_eq!([links(3), links(2)], [Some(vec![(0, 2)]), None]);
}
