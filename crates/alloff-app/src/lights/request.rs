//! Which puzzle is meant.

use super::drawing::Tiling;
use crate::fault::{Cause, Origin, Result, Shape, ShotFault, Within};
use crate::host::{Note, Runner};
pub use crate::load::Wrap;
use crate::load::{Input, Loaded, Loader, Reading, Source};
use alloff::lights::Size;
use alloff::lights::{Board, Goal, Only, Puzzle, Rule, Rules};
use std::sync::Arc;

/// What is left out has its default, or what the file says.
#[derive(Default)]
pub struct Request {
    /// A board or a wiring, in any form.
    pub file: Option<Input>,
    /// A board; or beside a wiring, its new start.
    pub board: Option<Input>,
    /// With a size and no board, every light is on.
    pub reading: Reading,
    pub goal: Option<Wanted>,
    pub rule: Option<Rule>,
    pub wrap: Wrap,
    /// A board with 0 for each dead button.
    pub buttons: Option<Input>,
    pub only: Option<Only>,
}

/// When the buttons of a grid work.
#[derive(Clone, Default)]
pub struct Mode {
    pub buttons: Option<Board>,
    pub only: Option<Only>,
}

impl Mode {
    pub fn on(&self, puzzle: Puzzle) -> Result<Puzzle> {
        let puzzle = self.buttons.iter().try_fold(puzzle, Puzzle::with_buttons).within(&Origin::Option("--buttons"))?;
        self.only.into_iter().try_fold(puzzle, Puzzle::with_only).within(&Origin::Option("--only"))
    }
}

/// A goal, before it is read.
pub struct Wanted {
    /// As it was typed, if that may be the name of a goal or of a state.
    pub name: Option<String>,
    pub board: Input,
}

/// A puzzle and its start.
pub struct Setup {
    pub puzzle: Puzzle,
    /// `None` is every light on. That board is not built until it is needed, since it may not fit.
    start: Option<Arc<Board>>,
    /// The screenshot that the start was read from.
    pub source: Option<Source>,
}

impl Setup {
    fn new(puzzle: Puzzle, start: Option<Board>) -> Self {
        Self { puzzle, start: start.map(Arc::new), source: None }
    }

    pub fn without_source(&self) -> Self {
        Self { puzzle: self.puzzle.clone(), start: self.start.clone(), source: None }
    }

    /// The same puzzle, with other lights.
    pub fn with_start(&self, lights: Input, reading: Reading, runner: &Runner) -> Result<Self> {
        let (mut loader, origin) = (Loader::new(reading, runner.host), lights.origin.clone());
        let start = match self.puzzle.wiring() {
            Some(wiring) => loader.lights_of(wiring, lights)?,
            None => match loader.load(lights)? {
                Loaded::Board(start) => start,
                Loaded::Puzzle(..) => return Err(Cause::BoardBesideBoard).within(&origin),
            },
        };
        Ok(Self::new(self.puzzle.clone(), Some(start)))
    }

    pub fn with_board(self) -> Result<(Puzzle, Arc<Board>)> {
        let Self { puzzle, start, .. } = self;
        let lit = || Board::on(puzzle.rows(), puzzle.columns(), puzzle.states()).within(&Origin::Option("--size"));
        let start = start.map_or_else(|| lit().map(Arc::new), Ok)?;
        Ok((puzzle, start))
    }
}

impl Request {
    pub(super) fn loader<'a>(&self, runner: &Runner<'a>) -> Loader<'a> {
        Loader::new(self.reading.clone(), runner.host)
    }

    pub(super) fn rules(&self) -> Rules {
        self.wrap.on(Rules::default().with_rule(self.rule.clone().unwrap_or_default()))
    }

    pub(super) fn take_mode(&mut self, runner: &Runner) -> Result<Mode> {
        let reading = Reading { lit: self.reading.lit, shape: self.reading.shape, ..Reading::default() };
        let mask = |input: Input| {
            let origin = input.origin.clone();
            match Loader::new(reading, runner.host).load(input).map_err(|fault| fault.wrapped(Cause::NotAMask))? {
                Loaded::Board(mask) => Ok(mask),
                Loaded::Puzzle(..) => Err(Cause::MaskOfWiring).within(&origin),
            }
        };
        Ok(Mode { buttons: self.buttons.take().map(mask).transpose()?, only: self.only })
    }

    pub(super) fn take_goal(&mut self, loader: &mut Loader) -> Result<Goal> {
        let Some(Wanted { name, board: input }) = self.goal.take() else { return Ok(Goal::default()) };
        if let Some(goal) = name.as_deref().and_then(Goal::from_name) {
            return Ok(goal);
        }
        let origin = input.origin.clone();
        match loader.goal(input) {
            Ok(Some(goal)) => Ok(goal),
            Ok(None) => Err(Cause::GoalIsWiring).within(&origin),
            Err(fault) if matches!(origin, Origin::File(_)) => Err(fault),
            Err(fault) => Err(fault.wrapped(Cause::NotAGoal)),
        }
    }

    /// The goal, if the options leave a plain puzzle that can be solved straight from a file.
    pub fn plain_goal(&self) -> Option<Goal> {
        let Reading { states, shape, .. } = self.reading;
        let is_plain = states.is_none_or(|states| states == 2)
            && shape.is_none()
            && !self.reading.guide.is_given()
            && self.board.is_none()
            && self.buttons.is_none()
            && self.only.is_none()
            && self.rules() == Rules::default();
        let goal = self.goal.as_ref().map_or(Some(Goal::Off), |goal| Goal::from_name(goal.name.as_ref()?));
        goal.filter(|goal| is_plain && *goal != Goal::Same)
    }

    pub fn load(mut self, runner: &Runner) -> Result<Setup> {
        let mode = self.take_mode(runner)?;
        let setup = self.load_without_mode(runner)?;
        if mode.buttons.is_some() && setup.puzzle.wiring().is_some() {
            return Err(Cause::MaskOfWiring).within(&Origin::Option("--buttons"));
        }
        Ok(Setup { puzzle: mode.on(setup.puzzle)?, ..setup })
    }

    fn load_without_mode(mut self, runner: &Runner) -> Result<Setup> {
        let mut loader = self.loader(runner);
        let Some(input) = self.file.take().or_else(|| self.board.take()) else {
            return if self.reading.guide.is_given() {
                Err(ShotFault::NotAPicture.into())
            } else {
                self.all_lit(&mut loader)
            };
        };
        let (loaded, source) = loader.load_with_source(input)?;
        if let Some(source) = &source {
            self.reading.states = Some(source.shot.board.states());
            loader = self.loader(runner);
        } else if self.reading.guide.is_given() {
            return Err(ShotFault::NotAPicture.into());
        }
        match loaded {
            Loaded::Board(_) if self.board.is_some() => Err(Cause::BoardBesideBoard.into()),
            Loaded::Board(start) => Ok(Setup {
                puzzle: Puzzle::grid(&start, self.rules(), self.take_goal(&mut loader)?)?,
                start: Some(Arc::new(start)),
                source,
            }),
            Loaded::Puzzle(puzzle, start) => self.own_puzzle(puzzle, start, runner),
        }
    }

    /// For a command to which only the shape matters, and whose answer has no room for a picture.
    pub fn load_shape(self, runner: &Runner) -> Result<Puzzle> {
        let setup = self.load(runner)?;
        setup.source.iter().for_each(|source| runner.host.note(source.shot.note()));
        Ok(setup.puzzle)
    }

    /// Like [`load`](Self::load), for a command to which the lights matter, and not only the shape.
    pub fn load_board(self, runner: &Runner) -> Result<Setup> {
        let origin = self.file.as_ref().or(self.board.as_ref()).map(|input| input.origin.clone());
        let setup = self.load_to_show(runner)?;
        if let Some((source, origin)) = setup.source.as_ref().zip(origin) {
            source.shot.check_order().within(&origin)?;
        }
        Ok(setup)
    }

    /// Like [`load_board`](Self::load_board), but a picture's colours may be in any order.
    pub fn load_to_show(self, runner: &Runner) -> Result<Setup> {
        let is_typed = self.file.as_ref().or(self.board.as_ref()).is_some_and(|input| !input.is_given());
        let setup = self.load(runner)?;
        // Other tiles nearly always need holes for their outline.
        let is_square = Tiling::of(&setup.puzzle) == Tiling::Square;
        if let Some(start) = setup.start.as_ref().filter(|_| is_typed && setup.source.is_none() && is_square) {
            note_holes(start, runner);
        }
        Ok(setup)
    }

    fn all_lit(mut self, loader: &mut Loader) -> Result<Setup> {
        let Shape::Exact(Size { rows, columns }) = self.reading.shape.ok_or(Cause::NoPuzzle)? else {
            return Err(Cause::SquareWithoutBoard.into());
        };
        let states = self.reading.states.unwrap_or(2);
        match self.take_goal(loader)? {
            // The goal's holes are the board's holes.
            ref goal @ (Goal::Board(ref shape) | Goal::Partial { board: ref shape, .. })
                if shape.holes() > 0 && (shape.rows(), shape.columns()) == (rows, columns) =>
            {
                let lit = (0..rows * columns).map(|i| shape.get(i / columns, i % columns).map(|_| states - 1));
                let start = Board::from_cells(rows, columns, states, lit)?;
                Ok(Setup::new(Puzzle::grid(&start, self.rules(), goal.clone())?, Some(start)))
            }
            goal => Ok(Setup::new(Puzzle::rectangle(rows, columns, states, self.rules(), goal)?, None)),
        }
    }

    /// A puzzle with links of its own says all that the options would.
    pub(super) fn check_own_links(&self, puzzle: &Puzzle) -> Result<()> {
        if self.rule.is_some() || self.wrap != Wrap::None {
            return Err(Cause::GridOptionOnWiring.into());
        }
        let states = puzzle.states();
        if self.reading.states.is_some_and(|given| given != states) {
            Err(Cause::StatesOfWiring { states }.into())
        } else {
            Ok(())
        }
    }

    /// Its start and its goal may be replaced.
    fn own_puzzle(mut self, puzzle: Puzzle, start: Board, runner: &Runner) -> Result<Setup> {
        self.check_own_links(&puzzle)?;
        self.reading.states = Some(puzzle.states());
        let mut loader = self.loader(runner);
        let start = match (self.board.take(), puzzle.wiring()) {
            (None, _) => start,
            (Some(lights), Some(wiring)) => loader.lights_of(wiring, lights)?,
            (Some(_), None) => return Err(Cause::BoardBesideBoard.into()),
        };
        let goal = match (self.goal.take(), puzzle.wiring()) {
            (None, _) => return Ok(Setup::new(puzzle, Some(start))),
            (Some(Wanted { name, board }), Some(wiring)) => {
                let named = name.and_then(|name| wiring.goal_of_state(&name).or_else(|| Goal::from_name(&name)));
                named.map_or_else(|| loader.goal_of(wiring, board), Ok)?
            }
            (goal, None) => Self { goal, ..self }.take_goal(&mut loader)?,
        };
        Ok(Setup::new(puzzle.with_goal(goal)?, Some(start)))
    }
}

/// `_` is a hole, but on a board with no light off it may have been meant as off.
pub fn note_holes(start: &Board, runner: &Runner) {
    let holes = start.holes();
    if holes > 0 && start.nonzero().count() as u64 + holes == (start.rows() * start.columns()) as u64 {
        runner.host.note(Note::HolesAndNoneOff { holes });
    }
}

/// How the input was read.
pub struct Heading<'a> {
    pub puzzle: &'a Puzzle,
    pub start: Option<&'a Board>,
}
