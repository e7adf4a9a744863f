//! The options that say which puzzle is meant.

use super::files::{self, Loaded};
use crate::failure::{Context, Result, refuse};
use crate::input;
use alloff::lights::{Board, Goal, Puzzle, Reader, Rule, Rules};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleArgs {
    /// A board as text, .pbm or .png, or a wiring as .toml
    #[arg(group = "source")]
    pub file: Option<PathBuf>,
    /// The board as text, such as 010/110/011, with _ for a hole
    #[arg(long, group = "source", value_name = "TEXT", allow_hyphen_values = true)]
    pub board: Option<String>,
    /// Rows x columns, with every light on; 5 means 5x5
    #[arg(long, group = "source", value_name = "RxC", allow_hyphen_values = true)]
    pub size: Option<String>,
    /// The states of a light, from 2 to 255 [default: 2]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    states: Option<String>,
    /// off, on (the highest state), same (any one state), or a board [default: off]
    #[arg(long, allow_hyphen_values = true)]
    goal: Option<String>,
    /// The lights that a press reaches, besides its own [default: plus]
    #[arg(long, value_name = "NAME", value_parser = ["plus", "diagonal", "king", "knight", "row-column"], ignore_case = true)]
    rule: Option<String>,
    /// Any pattern of lights, centred on the press, such as 111/101/111
    #[arg(long, value_name = "TEXT", conflicts_with = "rule", allow_hyphen_values = true)]
    stencil: Option<String>,
    /// Join opposite edges
    #[arg(long)]
    wrap: bool,
    /// The symbol that means on, for boards such as OXX/XXO
    #[arg(long, value_name = "CHAR", allow_hyphen_values = true)]
    lit: Option<char>,
}

/// A puzzle and its start. With `--size` the board is not built until it is needed.
pub struct Setup {
    pub puzzle: Puzzle,
    pub start: Option<Board>,
}

impl Setup {
    pub fn with_board(self) -> Result<(Puzzle, Board)> {
        let Self { puzzle, start } = self;
        let start =
            start.map_or_else(|| Board::on(puzzle.rows(), puzzle.columns(), puzzle.states()).within("--size"), Ok)?;
        Ok((puzzle, start))
    }
}

impl PuzzleArgs {
    pub fn states(&self) -> Result<u8> {
        let states = self.states.as_deref().map_or(Ok(2), |states| input::count(states, "--states"))?;
        u8::try_from(states).ok().filter(|&states| states >= 2).ok_or("give a number from 2 to 255").within("--states")
    }

    pub fn reader(&self, states: u8) -> Reader {
        self.lit.into_iter().fold(Reader::new(states), Reader::with_lit)
    }

    pub fn rules(&self) -> Result<Rules> {
        let rule = match (&self.rule, &self.stencil) {
            (Some(name), _) => name.parse()?,
            (_, Some(stencil)) => Rule::Stencil(input::text(stencil)?.parse().within("--stencil")?),
            _ => Rule::Plus,
        };
        Ok(Rules::default().with_rule(rule).with_wrap(self.wrap))
    }

    /// The goal, unless it is a board.
    fn named_goal(&self) -> Option<Goal> {
        match self.goal.as_deref().map(str::to_lowercase).as_deref() {
            None | Some("off") => Some(Goal::Off),
            Some("on") => Some(Goal::On),
            Some("same") => Some(Goal::Same),
            Some(_) => None,
        }
    }

    pub fn goal(&self, reader: &mut Reader, states: u8) -> Result<Goal> {
        if let Some(goal) = self.named_goal() {
            return Ok(goal);
        }
        let value = self.goal.as_deref().unwrap_or_default();
        if !files::names_a_file(value) {
            let source = "--goal (off, on, same or a board)";
            return files::read_board(reader, &input::text(value)?, source).map(Goal::Board);
        }
        match files::load(Path::new(value), reader, states)? {
            Loaded::Board(board) => Ok(Goal::Board(board)),
            Loaded::Wiring(..) => refuse!("--goal: {value} is a wiring; give off, on, same or a board"),
        }
    }

    /// The file and the goal, if they make a plain puzzle that can be solved straight from the file.
    pub fn plain_image(&self) -> Option<(&Path, Goal)> {
        let is_plain = self.states().is_ok_and(|states| states == 2)
            && self.stencil.is_none()
            && self.rules().is_ok_and(|rules| rules == Rules::default());
        let file = self.file.as_deref().filter(|file| is_plain && input::extension(file) == "pbm" && file.is_file());
        file.zip(self.named_goal().filter(|goal| *goal != Goal::Same))
    }

    pub fn read(&self) -> Result<Setup> {
        let states = self.states()?;
        let mut reader = self.reader(states);
        let start = match (&self.file, &self.board, &self.size) {
            (Some(file), ..) => match files::load(file, &mut reader, states)? {
                Loaded::Board(board) => board,
                Loaded::Wiring(puzzle, start) => return Ok(Setup { puzzle: self.rewire(puzzle)?, start: Some(start) }),
            },
            (_, Some(board), _) => files::read_board(&mut reader, &input::text(board)?, "--board")?,
            (.., Some(size)) => {
                let (rows, columns) = read_size(size)?;
                return match self.goal(&mut reader, states)? {
                    // The goal's holes are the board's holes.
                    Goal::Board(goal) if goal.holes() > 0 && (goal.rows(), goal.columns()) == (rows, columns) => {
                        let lit = (0..rows * columns).map(|i| goal.get(i / columns, i % columns).map(|_| states - 1));
                        let start = Board::from_cells(rows, columns, states, lit)?;
                        Ok(Setup {
                            puzzle: Puzzle::grid(&start, self.rules()?, Goal::Board(goal))?,
                            start: Some(start),
                        })
                    }
                    goal => Ok(Setup {
                        puzzle: Puzzle::rectangle(rows, columns, states, self.rules()?, goal)?,
                        start: None,
                    }),
                };
            }
            _ => refuse!("no puzzle was given; add a FILE, `--board 010/110/011` or `--size 5x5`"),
        };
        Ok(Setup { puzzle: Puzzle::grid(&start, self.rules()?, self.goal(&mut reader, states)?)?, start: Some(start) })
    }

    /// A wiring file says all that the options would, but `--goal` may replace its goal.
    fn rewire(&self, puzzle: Puzzle) -> Result<Puzzle> {
        if self.rule.is_some() || self.stencil.is_some() || self.wrap {
            refuse!("--rule, --stencil and --wrap are for grids; a wiring file lists what each button reaches");
        }
        if self.states.is_some() && self.states()? != puzzle.states() {
            refuse!("the wiring has {} states; set `states` in the file instead of --states", puzzle.states());
        }
        match puzzle.wiring().filter(|_| self.goal.is_some()) {
            Some(wiring) => {
                Ok(Puzzle::wired(wiring.clone(), self.goal(&mut self.reader(puzzle.states()), puzzle.states())?)?)
            }
            None => Ok(puzzle),
        }
    }
}

fn read_size(size: &str) -> Result<(usize, usize)> {
    let size = input::text(size)?;
    if size.contains('*') {
        refuse!("--size: write rows x columns with the letter x, as in 5x6");
    }
    match size.split_once(['x', 'X', '×', 'ｘ']) {
        Some((rows, columns)) => {
            Ok((input::count(rows, "the rows of --size")?, input::count(columns, "the columns of --size")?))
        }
        None => input::count(&size, "--size").map(|side| (side, side)),
    }
}
