//! The one description of a Lights Out puzzle.
//!
//! Flags, keywords, a link and the header of a pack all become a [`PuzzleSpec`], and [`PuzzleSpec::puzzle`] is the one
//! place where a [`Puzzle`] is put together.

mod boards;
mod wrap;

pub use boards::Boards;
pub use wrap::Wrap;

use crate::fault::{Cause, Origin, Result, Within};
use crate::load::Document;
use crate::option::{Choice, Context, Form, Kind, States, Type, options};
use crate::value::Value;
use alloff::lights::{Board, Goal, Only, Puzzle, Rule, Rules, Size};

options! {
    /// The rules and the goal, as plain data. What is left out has its default, or what a wiring says.
    #[derive(Clone, Debug, Default, PartialEq)]
    #[option(heading("Puzzle"), of_puzzle())]
    pub struct PuzzleSpec {
        /// How many states a light has, from 2 to 255
        #[option(value_name("K"), default_told("2"))]
        pub states: Option<States>,
        /// What to reach: off, on (the highest state), same (all in any one state), or a board with ? for any state
        #[option(default_told("off"), may_name_file(), typescript("Goal"))]
        pub goal: Option<Document>,
        /// Which lights a press changes, besides its own
        #[option(value_name("NAME"), default_told("plus"))]
        pub rule: Option<Rule>,
        /// Your own pattern of the lights that a press changes, centred on the button, such as 111/101/111
        #[option(value_name("TEXT"), conflicts(&["rule"]))]
        pub stencil: Option<Document>,
        /// Join the opposite edges of the board. The value horizontal or vertical joins only one pair
        #[option(value_name("EDGES"))]
        pub wrap: Option<Wrap>,
        /// A board with 0 for each dead button. Such a button cannot be pressed, but its light still changes
        #[option(value_name("MASK"), may_name_file())]
        pub buttons: Option<Document>,
        /// Let a button work only while its own light is in this state. The order of presses then matters
        #[option(value_name("STATE"))]
        pub only: Option<Only>,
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
        } = self;
        let Boards { goal, stencil, mask } = boards;
        let mut rules =
            Rules::default().with_rule(stencil.map(Rule::Stencil).or_else(|| rule.clone()).unwrap_or_default());
        if let Some(wrap) = wrap {
            rules = wrap.on(rules);
        }
        let mut puzzle = match ground {
            Ground::Board(board) => Puzzle::grid(board, rules, goal.unwrap_or_default())?,
            Ground::Rectangle(Size { rows, columns }) => {
                let states = states.map_or(2, |States(states)| states);
                Puzzle::rectangle(rows, columns, states, rules, goal.unwrap_or_default())?
            }
            Ground::Links(puzzle) => {
                self.check_beside_links(&puzzle)?;
                if let Some(goal) = goal {
                    puzzle.with_goal(goal)?
                } else {
                    puzzle
                }
            }
        };
        if let Some(mask) = mask {
            if puzzle.wiring().is_some() {
                return Err(Cause::MaskOfWiring).within(&Origin::Option("buttons"));
            }
            puzzle = puzzle.with_buttons(&mask).within(&Origin::Option("buttons"))?;
        }
        if let Some(only) = only {
            puzzle = puzzle.with_only(*only).within(&Origin::Option("only"))?;
        }
        Ok(puzzle)
    }

    /// A puzzle with links of its own says all that the options of a grid would.
    pub fn check_beside_links(&self, puzzle: &Puzzle) -> Result<()> {
        if self.rule.is_some() || self.stencil.is_some() || self.wrap.is_some() {
            return Err(Cause::GridOptionOnWiring.into());
        }
        let states = puzzle.states();
        if self.states.is_some_and(|given| given != States(states)) {
            return Err(Cause::StatesOfWiring { states }.into());
        }
        Ok(())
    }

    /// The description of a puzzle, but for its boards, which [`with_boards_of`](Self::with_boards_of) adds.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            states: Some(States(puzzle.states())),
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
        } = self;
        let board = |board: &Option<Document>| board.as_ref().map(|board| board.value.clone());
        let values = [
            ("states", states.map(|States(states)| Value::Small(states.into()))),
            ("rule", rule.as_ref().map(|rule| Value::Text(rule.to_string()))),
            ("stencil", board(stencil)),
            ("wrap", wrap.map(|wrap| wrap.name().into())),
            ("buttons", board(buttons)),
            ("only", only.map(|only| Value::Text(only.to_string()))),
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
            states: self.states.filter(|&states| states != States(2)),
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
