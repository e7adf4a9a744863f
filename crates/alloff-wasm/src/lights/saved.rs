//! A position as a link, in both of its forms. People keep links, so every released form must still be read.
//!
//! Every state in a link counts from 0, whatever the page shows. `light=NAME` names each cell in turn.
//!
//! | Form | Example | A `button` has its name and |
//! | --- | --- | --- |
//! | Grid | `lights?board=010/110&start=BOARD&states=3&rule=king&wrap=1&goal=on&buttons=MASK&only=lit` | the cells from 1 that it advances, as in `A:1.2.2` |
//! | Dials | `lights?dials=3.0.5&states=1..7&goal=3&both-ways=1&ends=stop` | its steps on each light, as in `A:1.0.-1` |
//!
//! The goal of dials is `same`, one state, or one for each light with `_` for any. `state=NAME` names each state in turn.
//! A button whose links are unknown is `A:?`. A `report` has a button from 1, its presses and the lights after them, as in
//! `2:-1:3.0.5`; or only the lights.

use super::dials::MOST_REPORTS;
use super::known;
use super::position::{Button, Position, ShownAs, cells, dead_cells, goal_apart};
use crate::link::{Link, dotted, number, numbers, within};
use alloff::lights::{Board, Ends, Fewest, Goal, Mechanism, Move, Report, Rule, StateLabels};
use alloff_app::fault::{Amount, PageFault};
use alloff_app::load::Document;
use alloff_app::spec::{Boards, Ground, PuzzleSpec};
use alloff_app::value::Value;
use alloff_app::{Fault, Result};

const SAME: &str = "same";
const UNKNOWN: &str = "?";
const ANY_STATE: &str = "_";

fn bad(name: &'static str) -> Fault {
    PageFault::BadField { name }.into()
}

/// A link writes a stencil as a rule: `rule=stencil 111/101/111`.
fn spec_of(link: &mut Link) -> Result<PuzzleSpec> {
    if let Some(rule) = link.take("rule") {
        match rule.strip_prefix("stencil ") {
            Some(stencil) => link.add("stencil", stencil),
            None => link.add("rule", &rule),
        }
    }
    link.take_options()
}

impl Position {
    pub fn read(mut link: Link) -> Result<Self> {
        let known = link.take_game()?;
        let mut position = match known {
            _ if link.has("dials") => Self::take_dials(&mut link)?,
            Some(preset) if !link.has("board") => return link.finish().and_then(|()| known::opening(preset)),
            _ => Self::take_grid(&mut link)?,
        };
        position.known = known;
        position.is_learnt = link.take_flag("seen")?;
        position.take_buttons(&mut link)?;
        if position.shown_as == ShownAs::Dials {
            position.take_reports(&mut link)?;
        }
        link.finish()?;
        position.puzzle().map(|_| position)
    }

    fn take_grid(link: &mut Link) -> Result<Self> {
        let labels = link.take_states()?;
        let states = labels.count();
        let mut position = Self::plain(Board::parse(&link.take("board").ok_or_else(|| bad("board"))?, states)?);
        if let Some(start) = link.take("start") {
            position.start = Board::parse(&start, states)?;
        }
        let spec = spec_of(link)?;
        if spec.states.is_some() {
            return Err(bad("states"));
        }
        if spec.mechanism_over(Mechanism::default()) != Mechanism::default() {
            return Err(PageFault::Mechanism.into());
        }
        let Boards {
            goal, stencil, mask, ..
        } = spec.stored_boards(&StateLabels::new(states)?)?;
        position.spec = PuzzleSpec {
            rule: stencil.map(Rule::Stencil).or(spec.rule),
            wrap: spec.wrap,
            only: spec.only,
            ..PuzzleSpec::default()
        };
        position.set_labels(labels);
        (position.goal, position.free) = goal_apart(goal.unwrap_or_default());
        let masked = Boards {
            mask,
            ..Boards::default()
        };
        position.dead = dead_cells(&PuzzleSpec::default().puzzle(Ground::Board(&position.board), masked)?);
        Ok(position)
    }

    fn take_dials(link: &mut Link) -> Result<Self> {
        let labels = match link.take_all("state") {
            names if names.is_empty() => link.take_states()?,
            names => StateLabels::named(names)?,
        };
        let range = 0..=usize::from(labels.count() - 1);
        let states = numbers(
            &link.take("dials").unwrap_or_default(),
            range.clone(),
            Amount::Field("dials"),
        )?;
        ShownAs::Dials.check_size(states.len(), 1)?;
        let lights = states.iter().map(|&state| Some(state as u8));
        let mut position = Self::plain(Board::from_cells(1, states.len(), labels.count(), lights)?);
        position.shown_as = ShownAs::Dials;
        position.set_labels(labels);
        position.spec.both_ways = link.take_flag("both-ways")?;
        position.spec.ends = link.take("ends").map(|name| name.parse()).transpose()?;
        position.spec.fewest = link.take("fewest").map(|name| name.parse()).transpose()?;
        let wanted = |part: &str| match part {
            ANY_STATE => Ok(None),
            _ => number(part, range.clone(), Amount::Field("goal")).map(|state| Some(state as u8)),
        };
        match link.take("goal").as_deref() {
            None => {}
            Some(SAME) => position.goal = Goal::Same,
            Some(goal) => match goal.split('.').map(wanted).collect::<Result<Vec<_>>>()?[..] {
                [for_all] => position.set_goal_cells(&vec![for_all; states.len()])?,
                ref each if each.len() == states.len() => position.set_goal_cells(each)?,
                _ => return Err(bad("goal")),
            },
        }
        Ok(position)
    }

    /// Dials with no `button` have their game's links, or else a button for each light.
    fn take_buttons(&mut self, link: &mut Link) -> Result<()> {
        let cells = self.board.rows() * self.board.columns();
        let is_of_dials = self.shown_as == ShownAs::Dials;
        if is_of_dials && let Some((puzzle, wiring)) = self.fixed_links() {
            if wiring.lights().len() != cells {
                return Err(bad("dials"));
            }
            return self.take_links(&puzzle.clone(), &wiring.clone());
        }
        self.light_names = link.take_all("light");
        let written = link.take_all("button");
        if !written.is_empty() {
            self.shown_as.check_size(cells, written.len())?;
        } else if is_of_dials {
            self.buttons = self.usual_buttons();
        }
        for text in written {
            let (name, links) = text.rsplit_once(':').ok_or_else(|| bad("button"))?;
            let mut steps = vec![0; cells];
            if is_of_dials && links == UNKNOWN {
                self.unknown.insert(self.buttons.len());
            } else if is_of_dials {
                let listed: Option<Vec<i64>> = links.split('.').map(|steps| steps.parse().ok()).collect();
                steps = listed
                    .filter(|steps| steps.len() == cells)
                    .ok_or_else(|| bad("button"))?;
            } else {
                for cell in numbers(links, 1..=cells, Amount::Light)? {
                    steps[cell - 1] += 1;
                }
            }
            let name = name.to_owned();
            self.buttons.push(Button { name, steps });
        }
        Ok(())
    }

    fn take_reports(&mut self, link: &mut Link) -> Result<()> {
        let lights = |text: &str, name| {
            let states = numbers(text, 0..=usize::from(self.board.states() - 1), Amount::Field(name))?;
            let states = Vec::from_iter(states.into_iter().map(|state| state as u8));
            if states.len() == self.board.columns() {
                Ok(states)
            } else {
                Err(bad(name))
            }
        };
        let start = link.take("start").map(|start| lights(&start, "start")).transpose()?;
        let mut reports = Vec::new();
        for text in link.take_all("report") {
            let (press, after) = match Vec::from_iter(text.split(':'))[..] {
                [after] => (None, after),
                [button, times @ ("1" | "-1"), after] => {
                    let column = number(button, 1..=self.buttons.len(), Amount::Field("report"))? - 1;
                    let times = if times == "1" { 1 } else { -1 };
                    (Some(Move { row: 0, column, times }), after)
                }
                _ => return Err(bad("report")),
            };
            let lights = lights(after, "report")?.into_iter().enumerate().collect();
            reports.push(Report { press, lights });
        }
        within(reports.len(), 0..=MOST_REPORTS, Amount::Field("report"))?;
        self.reports = reports;
        if let Some(start) = start {
            self.start = self.row_of(&start)?;
        }
        Ok(())
    }

    /// It leaves out whatever has its default.
    pub fn link(&self) -> Result<Link> {
        let link = Link::new("lights").with("game", self.known.as_ref().map(|preset| &preset.name));
        match self.shown_as {
            ShownAs::Grid => self.with_grid(link),
            ShownAs::Dials => self.with_dials(link),
        }
    }

    fn with_grid(&self, link: Link) -> Result<Link> {
        let written = |option, line| Document {
            option,
            value: Value::Text(line),
        };
        let goal = self.whole_goal(|board| Ok(board.clone()))?;
        let spec = PuzzleSpec {
            states: Some(self.labels()?).filter(|labels| *labels != StateLabels::default()),
            rule: self.spec.rule.clone().filter(|rule| *rule != Rule::default()),
            buttons: self.mask()?.map(|mask| written("buttons", mask.to_line())),
            goal: (goal != Goal::Off).then(|| written("goal", goal.to_line())),
            ..self.spec.clone()
        };
        let button =
            |button: &Button| format!("{}:{}", button.name, dotted(button.cells().iter().map(|cell| cell + 1)));
        Ok(link
            .with("board", [self.board.to_line()])
            .with("start", (self.start != self.board).then(|| self.start.to_line()))
            .with_options::<PuzzleSpec>(spec.values())
            .with("button", self.buttons.iter().map(button))
            .with("light", &self.light_names)
            .with("seen", (self.is_learnt && self.is_wired()).then_some(1)))
    }

    fn with_dials(&self, link: Link) -> Result<Link> {
        let labels = self.labels()?;
        let own_goal = |state: Option<u8>| state.map_or(ANY_STATE.to_owned(), |state| state.to_string());
        let goal = match self.goal_state() {
            Some(state) => state.to_string(),
            None if self.goal == Goal::Same => SAME.to_owned(),
            None => dotted(self.goal_cells().into_iter().map(own_goal)),
        };
        let link = link
            .with("dials", [dotted(cells(&self.board).into_iter().flatten())])
            .with(
                "start",
                (self.start != self.board).then(|| dotted(cells(&self.start).into_iter().flatten())),
            )
            .with("states", labels.names().is_empty().then_some(&labels))
            .with("state", labels.names())
            .with("goal", Some(goal).filter(|goal| goal != "0"))
            .with("both-ways", self.spec.both_ways.then_some(1))
            .with("ends", self.spec.ends.filter(|&ends| ends != Ends::default()))
            .with("fewest", self.spec.fewest.filter(|&fewest| fewest != Fewest::default()))
            .with("seen", self.is_learnt.then_some(1));
        if self.fixed_links().is_some() {
            return Ok(link);
        }
        let are_numbered = self
            .light_names
            .iter()
            .zip(1..)
            .all(|(name, number): (_, usize)| *name == number.to_string());
        let button = |(button, Button { name, steps }): (usize, &Button)| match self.unknown.contains(&button) {
            true => format!("{name}:{UNKNOWN}"),
            false => format!("{name}:{}", dotted(steps)),
        };
        let report = |Report { press, lights }: &Report| {
            let press = press.map(|press| format!("{}:{}:", press.column + 1, press.times));
            press.unwrap_or_default() + &dotted(lights.iter().map(|(_, state)| state))
        };
        Ok(link
            .with("button", self.buttons.iter().enumerate().map(button))
            .with("light", self.light_names.iter().filter(|_| !are_numbered))
            .with("report", self.reports.iter().map(report)))
    }
}
