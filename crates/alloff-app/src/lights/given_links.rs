//! A puzzle whose links are listed: in words, in a table, in a preset or in a wiring file.

use super::preset::Preset;
use super::request::Links;
use super::{Request, Setup};
use crate::fault::{LightsFault, Origin, PresetFault, Result, Within};
use crate::host::Runner;
use crate::load::{Document, Loaded, Loader, Matrix, OwnLights, relabelled};
use crate::spec::{Ground, PuzzleSpec};
use alloff::lights::{Board, Goal, Notes, Puzzle, SaidLinks, Sizing, Wiring};

impl Request {
    fn has_own_buttons(&self) -> bool {
        self.preset.as_ref().is_some_and(|preset| preset.has_own_buttons)
    }

    /// The setup, if the links are given apart. With no `start`, it serves only for its puzzle.
    pub(super) fn on_given_links(&self, start: Option<&Document>, loader: &mut Loader) -> Result<Option<Setup>> {
        let Some(links) = &self.links else {
            let needy = self.preset.as_ref().filter(|preset| preset.needs_links);
            return needy.map_or(Ok(None), |preset| Err(preset.lacks("links")));
        };
        if let (Links::Said(given) | Links::Table(Matrix { table: given, .. }), Some(start)) = (links, start)
            && start.is_wiring()
        {
            return Err(LightsFault::LinksBesideWiring { option: given.option }.into());
        }
        if self.new_start().is_some() {
            return Err(LightsFault::BoardBesideBoard.into());
        }
        let (puzzle, start) = match links {
            Links::Said(document) => {
                let said = loader.said_links(document)?;
                let lights = start.map(|start| loader.own_lights(start)).transpose()?;
                let puzzle = self.on_said_links(&said, lights.as_ref(), loader)?;
                (puzzle, lights.map(|lights| lights.board))
            }
            Links::Table(matrix) => self.on_table(matrix, start, loader)?,
            Links::Wiring(puzzle) => {
                let start = start.map(|start| match puzzle.wiring() {
                    Some(wiring) => loader.lights_of(wiring, start),
                    None => loader.load(start).map(Loaded::into_board),
                });
                let start = start.transpose()?;
                (self.under_rules((**puzzle).clone(), &self.spec, false, loader)?, start)
            }
            Links::Unknown => {
                let lights = loader.own_lights(start.ok_or(LightsFault::NoPuzzle)?)?;
                let puzzle = Puzzle::wired(unknown_wiring(&lights, loader)?, Goal::Off)?;
                (self.under_rules(puzzle, &self.spec, true, loader)?, Some(lights.board))
            }
        };
        Ok(Some(Setup::new(puzzle, start)))
    }

    /// Lays the game's rules and `spec` on some links. Where each light is a button, one that has no links moves only
    /// itself, unless `are_rest_unknown`.
    fn under_rules(
        &self,
        mut links: Puzzle,
        spec: &PuzzleSpec,
        are_rest_unknown: bool,
        loader: &mut Loader,
    ) -> Result<Puzzle> {
        if let Some(wiring) = links.wiring() {
            let found = wiring.lights().len();
            match self.preset.as_ref().and_then(Preset::count_of_lights) {
                Some(wanted) if found != wanted => return Err(PresetFault::Lights { found, wanted }.into()),
                _ if self.has_own_buttons() => links = links.rewired(wiring.with_own_buttons(are_rest_unknown)?)?,
                _ => {}
            }
        }
        let boards = spec.load_boards(loader, links.wiring())?;
        spec.puzzle(Ground::Links(links), boards)
    }

    /// How many lights the size gives, if there is one.
    pub(super) fn count_of_lights(&self) -> Option<usize> {
        match self.notation.sizing? {
            Sizing::Exact(size) => Some(size.rows.saturating_mul(size.columns)),
            _ => None,
        }
    }

    /// The puzzle of links in words. Without `lights`, it has as many as the size gives, or as the links need.
    pub(super) fn on_said_links(
        &self,
        said: &SaidLinks,
        lights: Option<&OwnLights>,
        loader: &mut Loader,
    ) -> Result<Puzzle> {
        let origin = match &self.links {
            Some(Links::Said(document)) => document.origin(),
            _ => Origin::Option("links"),
        };
        let counted = lights.map(|lights| lights.board.columns());
        if let Some((found, wanted)) = counted
            .zip(self.count_of_lights())
            .filter(|(found, wanted)| found != wanted)
        {
            return Err(LightsFault::LightCount { found, wanted }.into());
        }
        let names = lights.and_then(|lights| lights.names.clone());
        let labels = loader.labels();
        let wiring = match names.or_else(|| self.wording()?.names_used_by(said)) {
            Some(names) => said.on_named_lights(&names, &labels),
            None => {
                let least = || said.least_lights(self.has_own_buttons());
                let count = counted.or(self.count_of_lights()).or_else(least);
                said.on_lights(count.ok_or(LightsFault::LinksWithoutLights)?, &labels)
            }
        };
        let links = wiring.and_then(|wiring| Puzzle::wired(wiring, Goal::Off));
        self.under_rules(links.within(&origin)?, &self.spec, false, loader)
    }

    fn on_table(
        &self,
        matrix: &Matrix,
        start: Option<&Document>,
        loader: &mut Loader,
    ) -> Result<(Puzzle, Option<Board>)> {
        let origin = matrix.table.origin();
        let table = matrix.load(self.has_own_buttons(), loader)?;
        let buttons = table.wiring.buttons().len();
        let lights = table.wiring.lights().len();
        if self.has_own_buttons() && buttons != lights {
            return Err(PresetFault::NotSquare { buttons, lights }).within(&origin);
        }
        let start = start.map(|start| table.lights(start, loader)).transpose()?;
        let links = Puzzle::wired(table.wiring, Goal::Off).within(&origin)?;
        Ok((self.under_rules(links, &self.spec, false, loader)?, start))
    }

    /// The options override a wiring file, and that overrides the preset.
    pub(super) fn on_notes(&self, notes: Notes, runner: &Runner) -> Result<Setup> {
        let is_usual = |option: &str| self.preset.as_ref().is_some_and(|preset| preset.gave(option));
        let holds = |option: &str| !is_usual(option) || !notes.has_key(option);
        if self.notation.sizing.is_some() && !is_usual("size") {
            return Err(LightsFault::SizeOfWiring.into());
        }
        let given = self.spec.clone();
        let spec = PuzzleSpec {
            states: given.states.filter(|_| !is_usual("states")),
            rule: given.rule.filter(|_| !is_usual("rule") && !is_usual("size")),
            stencil: given.stencil.filter(|_| !is_usual("stencil")),
            wrap: given.wrap.filter(|_| !is_usual("wrap")),
            goal: given.goal.filter(|_| holds("goal")),
            both_ways: given.both_ways && holds("both_ways"),
            ends: given.ends.filter(|_| holds("ends")),
            fewest: given.fewest.filter(|_| holds("fewest")),
            ..given
        };
        let links = spec.on_links(notes.puzzle().clone())?;
        let mut loader = self.loader_for(self.labels_of(&links), runner);
        let puzzle = self.under_rules(links, &spec, notes.has_key("seen"), &mut loader)?;
        let notes = notes.with_puzzle(puzzle.clone())?;
        let start = self.new_start().map(|lights| loader.lights_of(notes.wiring(), lights));
        let start = start.transpose()?;
        Ok(Setup {
            notes: Some(notes.into()),
            ..Setup::new(puzzle, start)
        })
    }
}

fn unknown_wiring(lights: &OwnLights, loader: &Loader) -> Result<Wiring> {
    let numbered = || Vec::from_iter((1..=lights.board.columns()).map(|number| number.to_string()));
    let names = lights.names.clone().unwrap_or_else(numbered);
    let mut wiring = Wiring::new(lights.board.states(), &names)?;
    for name in &names {
        wiring.add_unknown_button(name)?;
    }
    relabelled(wiring, &loader.labels())
}
