//! The one description of a Lights Out puzzle.
//!
//! Flags, keywords, a link and the header of a pack all become a [`PuzzleSpec`], and [`PuzzleSpec::puzzle`] is the one
//! place where a [`Puzzle`] is put together.

mod boards;
mod wrap;

pub use boards::Boards;
pub use wrap::Wrap;

use crate::fault::LightsFault;
use crate::fault::{Origin, Result, Within};
use crate::load::Document;
use crate::option::{Choice, Context, Form, Kind, Type, options};
use crate::value::Value;
use alloff::lights::{Board, Ends, Fewest, Goal, Mechanism, Only, Puzzle, Rule, Rules, Size, StateLabels};

options! {
    /// The rules and the goal, as plain data. What is left out has its default, or what a wiring says.
    #[derive(Clone, Debug, Default, PartialEq)]
    #[option(heading("Puzzle"), of_puzzle())]
    pub struct PuzzleSpec {
        /// How many states a light has, from 2 to 255; or their numbers, such as 1..7; or their names, such as north,east,south,west
        #[option(value_name("K"), ordered(), default_told("2"), brief("The states, such as 3, 1..7 or up,left,down"))]
        pub states: Option<StateLabels>,
        /// What to reach: off (the first state), on (the last), a state for every light, same (all in any one state), or a board with ? for any state
        #[option(default_told("off"), may_name_file(), ordered(), may_be_number(), python("Board | SupportsIndex"), typescript("Goal | number"), brief("What to reach: off, on, same, a state or a board"))]
        pub goal: Option<Document>,
        /// Which lights a press changes, besides its own
        #[option(value_name("NAME"), default_told("plus"), brief("Which lights a press changes, such as king or hex"))]
        pub rule: Option<Rule>,
        /// Your own pattern of the lights that a press changes, centred on the button, such as 111/101/111
        #[option(value_name("TEXT"), ordered(), conflicts(&["rule"]))]
        pub stencil: Option<Document>,
        /// Join the opposite edges of the board. The value horizontal or vertical joins only one pair
        #[option(value_name("EDGES"))]
        pub wrap: Option<Wrap>,
        /// A board with 0 for each dead button. Such a button cannot be pressed, but its light still changes
        #[option(value_name("MASK"), ordered(), may_name_file())]
        pub buttons: Option<Document>,
        /// Let a button work only while its own light is in this state. The order of presses then matters
        #[option(value_name("STATE"))]
        pub only: Option<Only>,
        /// Let a button be pressed backwards too, which counts as one press
        #[option(heading("Dials and sliders"))]
        pub both_ways: bool,
        /// Whether the states wrap around, or stop at the first and the last. With stop, the order of presses matters
        #[option(heading("Dials and sliders"), default_told("wrap"))]
        pub ends: Option<Ends>,
        /// What to make least. A move is one button pressed any number of times in a row, in one direction
        #[option(heading("Dials and sliders"), value_name("COUNT"), default_told("presses"))]
        pub fewest: Option<Fewest>,
    }
}

/// What the rules are laid on.
pub enum Ground<'a> {
    /// A grid with this board's size, holes and states.
    Board(&'a Board),
    /// A grid with no holes.
    Rectangle(Size),
    /// A wiring or a Flip game, which says for itself what each button reaches.
    Links(Puzzle),
}

/// Whether the puzzle has any of the rules of dials or sliders. Its description then lists them, and its reports count moves.
pub fn has_mechanism(puzzle: &Puzzle) -> bool {
    puzzle.mechanism() != Mechanism::default()
}

impl PuzzleSpec {
    /// `boards` are this description's own, once they have been read.
    pub fn puzzle(&self, ground: Ground, boards: Boards) -> Result<Puzzle> {
        // With every field named, a new one cannot be forgotten here.
        let Self {
            states,
            rule,
            wrap,
            only,
            goal: _,
            stencil: _,
            buttons: _,
            both_ways: _,
            ends: _,
            fewest: _,
        } = self;
        let Boards {
            goal,
            goal_state,
            stencil,
            mask,
        } = boards;
        let mut rules =
            Rules::default().with_rule(stencil.map(Rule::Stencil).or_else(|| rule.clone()).unwrap_or_default());
        if let Some(wrap) = wrap {
            rules = wrap.on(rules);
        }
        let mut puzzle = match ground {
            Ground::Board(board) => Puzzle::grid(board, rules, goal.unwrap_or_default())?,
            Ground::Rectangle(Size { rows, columns }) => {
                let states = states.as_ref().map_or(2, StateLabels::count);
                Puzzle::rectangle(rows, columns, states, rules, goal.unwrap_or_default())?
            }
            Ground::Links(puzzle) => {
                let puzzle = self.on_links(puzzle)?;
                if let Some(goal) = goal {
                    puzzle.with_goal(goal)?
                } else {
                    puzzle
                }
            }
        };
        if let Some(labels) = states.as_ref().filter(|labels| !labels.is_plain()) {
            puzzle = puzzle.with_state_labels(labels.clone())?;
        }
        if let Some(state) = goal_state {
            puzzle = puzzle.with_goal_state(state)?;
        }
        let mechanism = self.mechanism_over(puzzle.mechanism());
        puzzle = puzzle.with_mechanism(mechanism).within(&Origin::Option("ends"))?;
        if let Some(mask) = mask {
            if puzzle.wiring().is_some() {
                return Err(LightsFault::MaskOfWiring).within(&Origin::Option("buttons"));
            }
            puzzle = puzzle.with_buttons(&mask).within(&Origin::Option("buttons"))?;
        }
        if let Some(only) = only {
            puzzle = puzzle.with_only(*only).within(&Origin::Option("only"))?;
        }
        Ok(puzzle)
    }

    /// The mechanism, with each option that is given laid over what a wiring says.
    pub fn mechanism_over(&self, own: Mechanism) -> Mechanism {
        own.with_both_ways(self.both_ways || own.both_ways())
            .with_ends(self.ends.unwrap_or(own.ends()))
            .with_fewest(self.fewest.unwrap_or(own.fewest()))
    }

    /// A puzzle with links of its own says all that the options of a grid would. Its states may be given other labels.
    pub fn on_links(&self, puzzle: Puzzle) -> Result<Puzzle> {
        if self.rule.is_some() || self.stencil.is_some() || self.wrap.is_some() {
            return Err(LightsFault::GridOptionOnWiring.into());
        }
        let states = puzzle.states();
        match &self.states {
            Some(given) if given.count() != states => Err(LightsFault::StatesOfWiring { states }.into()),
            Some(given) if !given.is_plain() => Ok(puzzle.with_state_labels(given.clone())?),
            _ => Ok(puzzle),
        }
    }

    /// The description of a puzzle, but for its boards, which [`with_boards_of`](Self::with_boards_of) adds.
    pub fn of(puzzle: &Puzzle) -> Self {
        let labels = puzzle.state_labels();
        let mechanism = has_mechanism(puzzle).then(|| puzzle.mechanism());
        Self {
            // A wiring holds the names of its own states.
            states: Some(if puzzle.wiring().is_some() {
                without_names(labels)
            } else {
                labels.clone()
            }),
            both_ways: mechanism.is_some_and(Mechanism::both_ways),
            ends: mechanism.map(Mechanism::ends),
            fewest: mechanism.map(Mechanism::fewest),
            rule: puzzle.rules().map(|rules| rules.rule().clone()),
            wrap: puzzle.rules().and_then(Wrap::of),
            only: puzzle.only(),
            goal: None,
            stencil: None,
            buttons: None,
        }
    }

    /// The options that are set, by name, as a link or a pack stores them.
    pub fn values(&self) -> Vec<(&'static str, Value)> {
        let Self {
            states,
            goal,
            rule,
            stencil,
            wrap,
            buttons,
            only,
            both_ways,
            ends,
            fewest,
        } = self;
        let board = |board: &Option<Document>| board.as_ref().map(|board| board.value.clone());
        let values = [
            ("states", states.as_ref().map(value_of_labels)),
            ("rule", rule.as_ref().map(|rule| Value::Text(rule.to_string()))),
            ("stencil", board(stencil)),
            ("wrap", wrap.map(|wrap| wrap.name().into())),
            ("buttons", board(buttons)),
            ("only", only.map(|only| Value::Text(only.to_string()))),
            ("both_ways", both_ways.then_some(Value::Flag(true))),
            ("ends", ends.map(|ends| Value::Text(ends.to_string()))),
            ("fewest", fewest.map(|fewest| Value::Text(fewest.to_string()))),
            ("goal", board(goal)),
        ];
        values
            .into_iter()
            .filter_map(|(name, value)| Some((name, value?)))
            .collect()
    }

    /// The goal, if that is all that sets this apart from the plain game and it is every light off or every light on.
    pub fn plain_goal(&self) -> Option<Goal> {
        let rest = Self {
            goal: None,
            states: self.states.clone().filter(|labels| *labels != StateLabels::default()),
            rule: self.rule.clone().filter(|rule| *rule != Rule::default()),
            ..self.clone()
        };
        let goal = self
            .goal
            .as_ref()
            .map_or(Some(Goal::Off), |goal| Goal::from_name(goal.as_text()?))?;
        (rest == Self::default() && goal != Goal::Same).then_some(goal)
    }
}

/// The same states as data has them: by their numbers, which for named states count from 0.
pub fn without_names(labels: &StateLabels) -> StateLabels {
    let counted = StateLabels::new(labels.count())
        .ok()
        .filter(|_| !labels.names().is_empty());
    counted.unwrap_or_else(|| labels.clone())
}

fn value_of_labels(labels: &StateLabels) -> Value {
    match labels.names() {
        [] if labels.is_plain() => Value::Small(labels.count().into()),
        [] => Value::Text(labels.to_string()),
        names => names.iter().map(|name| name.as_str().into()).collect(),
    }
}

impl Kind for Rule {
    const TYPE: Type = Type {
        python: Some("str"),
        ..Type::one_of(Form::ChoiceInAnyCase, || {
            Self::names().map(|name| Choice { name, help: "" }).collect()
        })
    };

    fn read(value: Value, context: Context) -> Result<Self> {
        context.parsed(value, str::parse)
    }
}

impl Kind for Only {
    const TYPE: Type = Type::one_of(Form::ChoiceInAnyCase, || {
        ["lit", "unlit"].map(|name| Choice { name, help: "" }).into()
    });

    fn read(value: Value, context: Context) -> Result<Self> {
        context.parsed(value, str::parse)
    }
}

impl Kind for Ends {
    const TYPE: Type = Type::one_of(Form::ChoiceInAnyCase, || {
        ["wrap", "stop"].map(|name| Choice { name, help: "" }).into()
    });

    fn read(value: Value, context: Context) -> Result<Self> {
        context.parsed(value, str::parse)
    }
}

impl Kind for Fewest {
    const TYPE: Type = Type::one_of(Form::ChoiceInAnyCase, || {
        ["presses", "moves"].map(|name| Choice { name, help: "" }).into()
    });

    fn read(value: Value, context: Context) -> Result<Self> {
        context.parsed(value, str::parse)
    }
}
