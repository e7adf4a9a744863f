//! Which puzzle a command means, and its start.

use super::Setup;
use super::preset::{Preset, PresetOptions};
use crate::fault::{ASSUMPTIONS, Fault, LightsFault, Origin, PresetFault, Result, Usage, Within};
use crate::host::{Host, Runner};
use crate::levels::StoredLinks;
use crate::load::described::Described;
use crate::load::shot::{Guide, ShotFault};
use crate::load::{Document, HOURS, Loaded, Loader, Matrix, Notation, Opened, Subject};
use crate::option::{Arguments, Choice, Context, Declared, Form, Kind, Options, Position, Type, are_sizes, options};
use crate::spec::{Ground, PuzzleSpec, without_names};
use crate::value::Value;
use crate::voice::Front;
use crate::wording::Wording;
use alloff::lights::{Board, Goal, Puzzle, Rule, Size, Sizing, StateLabels};
use alloff::{Assumption, ErrorKind, Quoted, Reading};
use std::sync::Arc;

options! {
    /// Where the lights come from.
    #[derive(Default)]
    #[option(heading("Puzzle"), of_puzzle())]
    pub struct StartOptions {
        /// The puzzle: a screenshot, a board as text, JSON, .pbm or .png, or a wiring (a .toml file that lists what each button changes)
        #[option(position(Position::Subject), brief("A screenshot, a board, or a wiring file"))]
        pub file: Option<Subject>,
        /// The board as text, such as 010/110/011, with _ for a hole. With a wiring file, it replaces the start
        #[option(value_name("TEXT"), ordered(), typescript("Lights"), brief("The lights as text, such as 010/110/011"))]
        pub board: Option<Document>,
        /// The board's size, such as 5x6, 5 for 5x5, `square` or hexagon-4. It gives a flat list its rows. With no board, every light starts on, or off if the goal is on
        #[option(value_name("RxC"), brief("The size, such as 5x6 or hexagon-4"))]
        pub size: Option<Sizing>,
        /// What each button moves, such as "A: A B; B: B C-", or a file of that. A light is a letter, a number or its name on the board. After it, - is a step back and +2 is two forward. `neighbours` is a line in which each moves itself and those beside it
        #[option(heading("Dials and sliders"), value_name("TEXT"), may_name_file(), conflicts(&["matrix", "rule", "stencil", "wrap"]), python("str | os.PathLike[str] | Sequence[str] | Mapping[str, object]"), typescript("string | readonly string[] | object"), brief("What each button moves, such as \"A: A B; B: B C-\""))]
        pub links: Option<Document>,
        /// The links as a table, such as "1 1 0/0 1 -1", or a file of one. Each row is a button, and has the steps that it moves each light
        #[option(heading("Dials and sliders"), value_name("TABLE"), ordered(), may_name_file(), conflicts(&["size", "rule", "stencil", "wrap"]))]
        pub matrix: Option<Document>,
        /// Take each row of the table as a light, and each column as a button
        #[option(heading("Dials and sliders"))]
        pub transpose: bool,
    }
}

options! {
    /// How the boards are written.
    #[derive(Default)]
    #[option(heading("Puzzle"), of_puzzle())]
    pub struct WritingOptions {
        /// The symbol that means on, for boards such as OXX/XXO
        #[option(value_name("CHAR"))]
        pub lit: Option<char>,
        /// The field of a JSON file that holds the boards
        #[option(value_name("NAME"), default_told("the only field with boards"))]
        pub field: Option<String>,
        /// The answer to a question about the input, as its error names it. Several have commas between them
        #[option(value_name("WORD"))]
        pub assume: Option<Vec<Assumption>>,
    }
}

impl Kind for Vec<Assumption> {
    const TYPE: Type = Type::new(Form::Word, "Sequence[str] | str", "readonly string[] | string");

    fn read(value: Value, context: Context) -> Result<Self> {
        let choices = Type::one_of(Form::Choice, || {
            ASSUMPTIONS.map(|(name, _)| Choice { name, help: "" }).into()
        });
        let mut assumptions = Self::new();
        for part in value.flattened() {
            for word in String::read(part, context)?.split(',').map(str::trim) {
                let known = ASSUMPTIONS.iter().find(|&&(name, _)| name == word);
                assumptions.push(known.ok_or_else(|| context.not_a_choice(word, choices))?.1);
            }
        }
        Ok(assumptions)
    }
}

/// The option of a puzzle that a key of a JSON file is named as, in the spelling of any front end.
fn option_named(key: &str) -> Option<&'static Declared> {
    let groups = [
        PresetOptions::GROUP,
        StartOptions::GROUP,
        PuzzleSpec::GROUP,
        StoredLinks::GROUP,
        WritingOptions::GROUP,
    ];
    let letters = |name: &str| name.replace(['_', '-'], "").to_lowercase();
    let mut options = groups.into_iter().flat_map(|group| group.options);
    let found = options.find(|option| key.starts_with(&option.name[..1]) && letters(option.name) == letters(key));
    found.filter(|option| !["file", "board", "size", "field"].contains(&option.name))
}

/// Links that come with no start.
pub enum Links {
    Said(Document),
    Table(Matrix),
    /// The wiring of a preset, or the links in the rules of a pack.
    Wiring(Box<Puzzle>),
    /// Each light is a button, whose links the coach is to find.
    Unknown,
}

pub struct Request {
    /// A board or a wiring, in any form.
    pub file: Option<Document>,
    /// A board; or beside a wiring, its new start.
    pub board: Option<Document>,
    /// If the links are given apart, the file or the board is their start.
    pub links: Option<Links>,
    pub spec: PuzzleSpec,
    /// A size with no board gives the puzzle's usual start.
    pub notation: Notation,
    /// Its options are already among the rest.
    pub preset: Option<Preset>,
    /// The options that it was made from, which override those in a JSON file.
    pub given: Arguments,
}

impl Request {
    pub fn take_from(arguments: &mut Arguments, host: &dyn Host) -> Result<Self> {
        let PresetOptions { preset } = arguments.take()?;
        match preset {
            Some(choice) => Self::under_preset(choice.load(host)?, arguments),
            None => Self::of_options(arguments),
        }
    }

    /// The request of `arguments`, in which the preset fills what they leave open.
    pub fn under_preset(mut preset: Preset, arguments: &mut Arguments) -> Result<Self> {
        preset.lay_under(arguments);
        let mut request = Self::of_options(arguments)?;
        let has_wiring_file = request.subject().is_some_and(Document::is_wiring);
        if has_wiring_file && (preset.gave("links") || preset.gave("matrix")) {
            request.links = None;
        }
        if let (None, Some((puzzle, _)), false) = (&request.links, &preset.wiring, has_wiring_file) {
            if request.notation.guide.goal_colour.is_some() {
                return Err(Usage::conflict("goal_colour", "preset"));
            }
            let hours = request.spec.states.as_ref().filter(|_| preset.is_clock);
            let puzzle = hours.map_or(Ok(puzzle.clone()), |hours| clock_in(hours, puzzle))?;
            request.take_links(puzzle)?;
        }
        request.notation.is_one_row = preset.is_shown_as_dials && !preset.needs_links;
        request.notation.is_clock = preset.is_clock;
        request.notation.are_states_usual = preset.gave("states");
        request.notation.goal_states = preset.goal_states();
        request.preset = Some(preset);
        Ok(request)
    }

    /// The game's own words, if it has any.
    pub fn wording(&self) -> Option<Arc<Wording>> {
        self.preset.as_ref()?.wording.clone()
    }

    fn take_links(&mut self, links: Puzzle) -> Result<()> {
        if self.notation.sizing.is_some() {
            return Err(LightsFault::SizeOfWiring.into());
        }
        let puzzle = self.spec.on_links(links)?;
        self.notation.states = Some(self.labels_of(&puzzle));
        self.links = Some(Links::Wiring(puzzle.into()));
        Ok(())
    }

    /// The setup of a board in a JSON file, under the options that stand beside it there.
    pub(super) fn of_description(&self, described: &Described, origin: &Origin, runner: &Runner) -> Result<Setup> {
        let mut taken = Vec::new();
        let mut setup = || {
            let mut beside = Arguments::new(Front::Page);
            for (option, value) in &described.options {
                beside.add(option, value.clone())?;
            }
            let mut arguments = self.given.clone();
            taken = arguments.lay_over(&beside);
            let mut request = match self.preset.clone() {
                Some(preset) => Self::under_preset(preset, &mut arguments)?,
                None => Self::take_from(&mut arguments, runner.host)?,
            };
            if request.links.is_none() {
                request.notation.sizing = request.notation.sizing.or(described.sizing);
            }
            request.notation.centres_rows |= matches!(request.notation.sizing, Some(Sizing::Hexagon { .. }));
            request.notation.option_named = None;
            request.file = Some(Document {
                option: "board",
                value: described.board.clone(),
            });
            request.load(runner)
        };
        setup().map_err(|fault| {
            let blamed = match fault.origin {
                Some(Origin::Option(name) | Origin::Cells(name) | Origin::Object(name)) => name,
                _ => "board",
            };
            let origin = Some(origin.clone());
            match taken.into_iter().find(|&key| key == blamed) {
                Some(key) => Fault {
                    origin,
                    place: None,
                    ..fault
                }
                .wrapped(|cause| LightsFault::KeyInJson { key, cause }.into()),
                None if blamed == "board" => Fault { origin, ..fault }.at(described.place),
                None => fault,
            }
        })
    }

    fn of_options(arguments: &mut Arguments) -> Result<Self> {
        let given = arguments.without(&["file", "board"]);
        let StartOptions {
            file,
            board,
            size,
            links,
            matrix,
            transpose,
        } = arguments.take()?;
        let mut spec: PuzzleSpec = arguments.take()?;
        let WritingOptions { lit, field, assume } = arguments.take()?;
        let guide: Guide = arguments.take()?;
        if transpose && matrix.is_none() {
            return Err(LightsFault::TransposeWithoutMatrix.into());
        }
        if let Some(Sizing::Hexagon { .. }) = size
            && (spec.stencil.is_some() || *spec.rule.get_or_insert(Rule::Hex) != Rule::Hex)
        {
            return Err(LightsFault::HexagonWithOtherRule).within(&Origin::Option("size"));
        }
        let notation = Notation {
            states: spec.states.clone(),
            centres_rows: spec.rule == Some(Rule::Hex),
            lit,
            sizing: size,
            assumptions: assume.unwrap_or_default(),
            option_named: Some(option_named),
            field,
            guide,
            ..Notation::default()
        };
        let stored = arguments
            .take::<StoredLinks>()?
            .puzzle(spec.states.as_ref().map_or(2, StateLabels::count))?;
        let mut request = Self {
            file: file.map(|Subject(file)| file),
            board,
            links: links.map(Links::Said).or(matrix.map(|table| {
                Links::Table(Matrix {
                    table,
                    is_transposed: transpose,
                })
            })),
            spec,
            notation,
            preset: None,
            given,
        };
        if let Some(links) = stored {
            request.take_links(links)?;
        }
        Ok(request)
    }

    /// What holds the start, or the levels.
    pub fn subject(&self) -> Option<&Document> {
        self.file.as_ref().or(self.board.as_ref())
    }

    /// The goal, if the options leave a plain puzzle that can be solved straight from a file.
    pub fn plain_goal(&self) -> Option<Goal> {
        let is_whole_file = self.board.is_none()
            && self.preset.is_none()
            && self.links.is_none()
            && self.notation.sizing.is_none()
            && !self.notation.guide.is_given();
        self.spec.plain_goal().filter(|_| is_whole_file)
    }

    /// For a command to which only the shape matters.
    pub fn load(&self, runner: &Runner) -> Result<Setup> {
        let setup = self.load_to_show(runner)?;
        if let Some((source, subject)) = setup.source.as_ref().zip(self.subject()) {
            source
                .shot
                .check_sure(&self.notation.guide, runner.host)
                .within(&subject.origin())?;
        }
        setup.check_links_known()?;
        Ok(setup)
    }

    /// Like [`load`](Self::load), but a picture may be in doubt.
    pub fn load_to_show(&self, runner: &Runner) -> Result<Setup> {
        let setup = self.load_unlearnt(runner)?.learnt();
        match self.subject() {
            Some(subject) => setup.within(&subject.origin()),
            None => setup,
        }
    }

    /// The setup with the notes of its wiring file, if it has one.
    pub(super) fn load_unlearnt(&self, runner: &Runner) -> Result<Setup> {
        let read = self.read_setup(runner).map_err(|fault| self.reworded(fault));
        self.check_not_sizes(&read)?;
        read
    }

    /// Asks about states such as `4,6,8` beside three lights, or beside a board that does not fit them.
    fn check_not_sizes(&self, read: &Result<Setup>) -> Result<()> {
        let Some(labels) = self.spec.states.as_ref().filter(|labels| are_sizes(labels.names())) else {
            return Ok(());
        };
        let has_one_each = match read {
            Ok(setup) => setup.puzzle.rows() * setup.puzzle.columns() == labels.names().len(),
            Err(fault) => fault.cause.kind() == ErrorKind::OutOfRange,
        };
        if !has_one_each || self.notation.assumptions.contains(&Assumption::Names) {
            return Ok(());
        }
        let states = Quoted::new(&labels.to_string());
        Err(Fault::from(LightsFault::SizesOfDials { states }).asking([Reading::Assumed(Assumption::Names)]))
    }

    pub(super) fn reworded(&self, fault: Fault) -> Fault {
        match &self.preset {
            Some(preset) => preset.reworded(fault),
            None => fault,
        }
    }

    fn read_setup(&self, runner: &Runner) -> Result<Setup> {
        let mut loader = Loader::new(self.notation.clone(), runner.host);
        let opens_links = self.links.is_none() && self.subject().is_some();
        if !opens_links && let Some(setup) = self.on_given_links(self.subject(), &mut loader)? {
            return Ok(setup);
        }
        let opened = self
            .subject()
            .map(|subject| loader.open(subject).map(|opened| (opened, subject.origin())));
        let (loaded, source) = match opened.transpose() {
            Ok(Some((Opened::Described(_), _))) if self.new_start().is_some() => {
                return Err(LightsFault::BoardBesideBoard.into());
            }
            Ok(Some((Opened::Described(described), origin))) => {
                return self.of_description(&described, &origin, runner);
            }
            Ok(Some((Opened::Notes(notes), _))) => return self.on_notes(*notes, runner),
            // A game that needs its links says so, whatever else was given.
            opened => match self.on_given_links(None, &mut loader).and(opened)? {
                Some((Opened::Pictured(board, source), _)) => (Some(Loaded::Board(board)), Some(*source)),
                Some((Opened::Loaded(loaded), _)) => (Some(loaded), None),
                _ => (None, None),
            },
        };
        match &source {
            Some(source) if self.notation.states.is_none() => {
                loader = self.loader_for(StateLabels::new(source.shot.board.states())?, runner);
            }
            Some(_) => {}
            None if self.notation.guide.is_given() => return Err(ShotFault::NotAPicture.into()),
            None => {}
        }
        match loaded {
            None => self.of_size_alone(&mut loader),
            Some(Loaded::Board(_)) if self.new_start().is_some() => Err(LightsFault::BoardBesideBoard.into()),
            Some(Loaded::Board(start)) => {
                self.check_shape(&start)?;
                let mut boards = self.spec.load_boards(&mut loader, None)?;
                if let Some(source) = &source {
                    boards.goal_state = source.shot.goal_state.or(boards.goal_state);
                }
                let puzzle = self.spec.puzzle(Ground::Board(&start), boards)?;
                Ok(Setup {
                    source,
                    ..Setup::new(puzzle, Some(start))
                })
            }
            Some(Loaded::Puzzle(links, start)) => self.on_own_links(links, start, runner),
        }
    }

    /// Like [`load`](Self::load), for a command whose answer has no room for a picture.
    pub fn load_shape(&self, runner: &Runner) -> Result<Puzzle> {
        let setup = self.load(runner)?;
        if let Some(source) = &setup.source {
            runner.host.note(source.shot.note());
        }
        Ok(setup.puzzle)
    }

    /// Like [`load`](Self::load), for a command to which the lights matter, and not only the shape.
    pub fn load_board(&self, runner: &Runner) -> Result<Setup> {
        if self.links.is_some() && self.subject().is_none() {
            return Err(self.reworded(LightsFault::LinksWithoutBoard.into()));
        }
        let setup = self.load_to_show(runner)?;
        if let Some((source, subject)) = setup.source.as_ref().zip(self.subject()) {
            let checked = source
                .shot
                .check_order()
                .and_then(|()| source.shot.check_sure(&self.notation.guide, runner.host));
            checked.within(&subject.origin())?;
        }
        Ok(setup)
    }

    pub(super) fn check_shape(&self, board: &Board) -> Result<()> {
        self.preset.as_ref().map_or(Ok(()), |preset| preset.check_shape(board))
    }

    /// The board that was given beside a file.
    pub(super) fn new_start(&self) -> Option<&Document> {
        self.file.as_ref().and(self.board.as_ref())
    }

    /// For the other boards of a puzzle whose states are now known.
    pub(super) fn loader_for<'a>(&self, states: StateLabels, runner: &Runner<'a>) -> Loader<'a> {
        Loader::new(
            Notation {
                states: Some(states),
                ..self.notation.clone()
            },
            runner.host,
        )
    }

    fn of_size_alone(&self, loader: &mut Loader) -> Result<Setup> {
        let states = loader.labels().count();
        let size @ Size { rows, columns } = match self.notation.sizing.ok_or(LightsFault::NoPuzzle)? {
            Sizing::Exact(size) => size,
            Sizing::Square => return Err(LightsFault::SquareWithoutBoard.into()),
            Sizing::Hexagon { side } => {
                let outline = Board::hexagon(side, states, std::iter::repeat(Some(0)))?;
                let puzzle = self
                    .spec
                    .puzzle(Ground::Board(&outline), self.spec.load_boards(loader, None)?)?;
                return Ok(Setup::new(puzzle, None));
            }
        };
        let boards = self.spec.load_boards(loader, None)?;
        match &boards.goal {
            // The goal's holes are the board's holes.
            Some(Goal::Board(goal) | Goal::Partial { board: goal, .. })
                if goal.holes() > 0 && (goal.rows(), goal.columns()) == (rows, columns) =>
            {
                let cells = (0..rows * columns).map(|i| goal.get(i / columns, i % columns).map(|_| 0));
                let outline = Board::from_cells(rows, columns, states, cells)?;
                Ok(Setup::new(self.spec.puzzle(Ground::Board(&outline), boards)?, None))
            }
            _ => Ok(Setup::new(self.spec.puzzle(Ground::Rectangle(size), boards)?, None)),
        }
    }

    /// How the boards that are given beside a puzzle spell their states. The names in a wiring file come second, and
    /// are left to [`Loader::written_lights`].
    pub(super) fn labels_of(&self, puzzle: &Puzzle) -> StateLabels {
        let is_given = |labels: &StateLabels| !labels.is_plain() && labels == puzzle.state_labels();
        let given = self.spec.states.clone().filter(is_given);
        given.unwrap_or_else(|| without_names(puzzle.state_labels()))
    }

    /// The start and the goal of a graph or a Flip game may be replaced.
    fn on_own_links(&self, links: Puzzle, start: Board, runner: &Runner) -> Result<Setup> {
        let links = self.spec.on_links(links)?;
        let mut loader = self.loader_for(self.labels_of(&links), runner);
        // A graph says nothing of its lights.
        let is_graph = self
            .subject()
            .is_some_and(|subject| matches!(subject.value, Value::Graph(_)));
        let start = match (self.new_start(), links.wiring()) {
            (None, _) => (!is_graph).then_some(start),
            (Some(lights), Some(wiring)) => Some(loader.lights_of(wiring, lights)?),
            (Some(_), None) => return Err(LightsFault::BoardBesideBoard.into()),
        };
        let boards = self.spec.load_boards(&mut loader, links.wiring())?;
        Ok(Setup::new(self.spec.puzzle(Ground::Links(links), boards)?, start))
    }
}

/// A clock whose states are numbered in another way. Its goal is still twelve, whichever number stands for that.
fn clock_in(hours: &StateLabels, clock: &Puzzle) -> Result<Puzzle> {
    let are_hours = i64::from(hours.count()) == HOURS && hours.names().is_empty();
    let twelve = (0..hours.count()).find(|&state| are_hours && hours.number(state) % HOURS == 0);
    let twelve = twelve.ok_or(PresetFault::ClockStates)?;
    Ok(clock
        .clone()
        .with_state_labels(hours.clone())?
        .with_goal_state(twelve)?)
}

/// How the input was read.
pub struct Heading<'a> {
    pub puzzle: &'a Puzzle,
    pub start: Option<&'a Board>,
}
