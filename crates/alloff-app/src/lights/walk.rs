//! Each level of a file in turn, with its puzzle prepared.

use super::PreparedSolver;
use super::request::Links;
use super::request::Request;
use crate::fault::LevelFault;
use crate::fault::LightsFault;
use crate::fault::{Fault, Result, Within, start_of_line};
use crate::host::Runner;
use crate::levels::{Header, Level, Levels};
use crate::load::described::Described;
use crate::load::{Document, Loaded, Loader, Notation, Opened, OwnLights};
use crate::spec::{Boards, Ground, PuzzleSpec};
use crate::value::Value;
use crate::voice::WithWords;
use alloff::lights::Sizing;
use alloff::lights::{Board, Puzzle, SaidLinks, Size, Wiring};
use serde::{Serialize, Serializer};
use std::path::Path;
use std::sync::Arc;

/// The shapes that stay prepared, for a file that mixes them, and the bytes that they may hold.
const MOST_SHAPES: usize = 256;
const MOST_BYTES: usize = 1 << 30;

#[derive(Serialize)]
pub struct Unreadable {
    pub line: usize,
    #[serde(serialize_with = "cause_alone")]
    pub error: WithWords<Fault>,
}

fn cause_alone<S: Serializer>(fault: &WithWords<Fault>, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    WithWords {
        value: &*fault.value.cause,
        voice: fault.voice,
        wording: None,
    }
    .serialize(serializer)
}

/// A level's line, and what was made of it.
pub type Step<T> = (usize, std::result::Result<T, Unreadable>);

/// The levels of a file, and the rules that the options lay on them.
pub struct LevelsWithRules<'a> {
    pub levels: Levels<'a>,
    request: Request,
    runner: Runner<'a>,
    boards: Boards,
    /// The puzzle of every level, if its links were given apart.
    wired: Option<Puzzle>,
    /// Links in words that fit any number of lights, so that each level has its own.
    said: Option<SaidLinks>,
    /// The options of the last level that had some beside it, and its puzzle.
    described: Option<(Vec<Value>, Puzzle)>,
    /// The puzzle that the last level brought with it, by its number in the file.
    last_pack: Option<usize>,
    own_puzzles: usize,
}

impl<'a> LevelsWithRules<'a> {
    /// On a command line with no file and no board, the levels are on stdin.
    pub fn open(request: Request, runner: &Runner<'a>) -> Result<Self> {
        if request.new_start().is_some() {
            return Err(LightsFault::BoardBesideBoard.into());
        }
        let stdin = Document {
            option: "board",
            value: Value::Path(Path::new("-").into()),
        };
        let has_stdin = runner.host.files().is_ok_and(|files| files.has_stdin);
        let mut loader = Loader::new(request.notation.clone(), runner.host);
        let said = match &request.links {
            Some(Links::Said(links)) if request.count_of_lights().is_none() => Some(loader.said_links(links)?),
            _ => None,
        };
        let setup = said.is_none().then(|| request.on_given_links(None, &mut loader));
        let wired = setup.transpose()?.flatten().map(|setup| setup.puzzle);
        let mut boards = Boards::default();
        match &wired {
            Some(puzzle) => {
                let sizing = Some(Sizing::Exact(size_as_typed(puzzle)));
                loader = Loader::new(
                    Notation {
                        sizing,
                        ..loader.notation
                    },
                    runner.host,
                );
                loader.wiring = puzzle.wiring().cloned().map(Arc::new);
            }
            None if said.is_some() => {
                let notation = Notation {
                    is_one_row: true,
                    ..loader.notation
                };
                loader = Loader::new(notation, runner.host);
            }
            None => boards = request.spec.load_boards(&mut loader, None)?,
        }
        let levels = Levels::open(
            loader,
            request
                .subject()
                .or(has_stdin.then_some(&stdin))
                .ok_or(LightsFault::NoPuzzle)?,
        )?;
        Ok(Self {
            levels,
            request,
            runner: runner.clone(),
            boards,
            wired,
            said,
            described: None,
            last_pack: None,
            own_puzzles: 0,
        })
    }

    /// `before_waiting` is called whenever more input may have to be waited for.
    pub fn next_level(&mut self, before_waiting: impl FnMut()) -> Result<Option<Level>> {
        let Some(Level {
            line,
            puzzle,
            par,
            pack,
        }) = self.levels.next_level(before_waiting)?
        else {
            return Ok(None);
        };
        let mut has_own_puzzle = pack.is_some();
        let puzzle = match puzzle {
            Ok(Opened::Described(described)) => {
                has_own_puzzle = true;
                self.load_described(described)
            }
            Ok(Opened::Loaded(Loaded::Puzzle(own, start))) if pack.is_some() && pack != self.last_pack => {
                let has_rules = self.request.spec != PuzzleSpec::default() || self.request.links.is_some();
                if has_rules && !self.agrees_with(&own, &start) {
                    return Err(LevelFault::RulesBesidePack).within(&self.levels.origin);
                }
                self.last_pack = pack;
                self.described = None;
                self.own_puzzles += 1;
                Ok(Loaded::Puzzle(own, start))
            }
            Ok(Opened::Loaded(loaded)) => Ok(loaded),
            Ok(Opened::Pictured(board, _)) => Ok(Loaded::Board(board)),
            Ok(Opened::Notes(_)) => Err(LevelFault::NotLevels.into()),
            Err(fault) => Err(fault),
        };
        let pack = has_own_puzzle.then_some(self.own_puzzles);
        Ok(Some(Level {
            line,
            puzzle,
            par,
            pack,
        }))
    }

    /// A level with the same options and shape as the last keeps the number of its puzzle, which then stays prepared.
    fn load_described(&mut self, described: Described) -> Result<Loaded> {
        let setup = self
            .request
            .of_description(&described, &self.levels.origin, &self.runner)?;
        let (puzzle, start) = setup.with_board()?;
        let named = described
            .options
            .into_iter()
            .flat_map(|(option, value)| [option.name.into(), value]);
        let options: Vec<Value> = named.collect();
        if !self
            .described
            .as_ref()
            .is_some_and(|(last, known)| *last == options && known.fits(&start))
        {
            self.described = Some((options, puzzle.clone()));
            self.last_pack = None;
            self.own_puzzles += 1;
        }
        Ok(Loaded::Puzzle(puzzle, Arc::unwrap_or_clone(start)))
    }

    /// A level with its whole puzzle.
    pub fn game(&self, level: Level) -> Result<(Puzzle, Board)> {
        Ok(match level.puzzle? {
            Loaded::Puzzle(own, start) if level.pack.is_some() => (own, start),
            Loaded::Puzzle(links, start) => (self.puzzle(Ground::Links(links))?, start),
            Loaded::Board(start) => (self.puzzle(Ground::Board(&start))?, start),
        })
    }

    /// Whether the options describe the puzzle that a level brings with it.
    fn agrees_with(&self, own: &Puzzle, start: &Board) -> bool {
        let rules_of = |puzzle: &Puzzle| serde_json::json!(Header::of(puzzle));
        // A grid takes its number of states from its board, so that is compared apart.
        let has_its_states = self
            .request
            .spec
            .states
            .as_ref()
            .is_none_or(|given| given.count() == own.states());
        has_its_states
            && self
                .puzzle(Ground::Board(start))
                .is_ok_and(|given| rules_of(&given) == rules_of(own))
    }

    fn puzzle(&self, ground: Ground) -> Result<Puzzle> {
        match (&self.wired, &self.said, ground) {
            (Some(puzzle), ..) => Ok(puzzle.clone()),
            (_, Some(said), Ground::Board(board)) if board.rows() == 1 && board.holes() == 0 => {
                let lights = OwnLights {
                    board: board.clone(),
                    names: None,
                };
                let mut loader = Loader::new(self.request.notation.clone(), self.runner.host);
                self.request.on_said_links(said, Some(&lights), &mut loader)
            }
            (_, Some(_), _) => Err(LightsFault::LinksWithoutLights.into()),
            (_, _, ground) => {
                if let Ground::Board(board) = ground {
                    self.request.check_shape(board)?;
                }
                self.request.spec.puzzle(ground, self.boards.clone())
            }
        }
    }
}

/// A wiring's lights are typed in the rows of its layout if they fill those, and otherwise in one row.
fn size_as_typed(wired: &Puzzle) -> Size {
    match wired.wiring().and_then(Wiring::layout) {
        Some(layout) if layout.lights.iter().all(Option::is_some) => layout.size,
        _ => Size {
            rows: 1,
            columns: wired.columns(),
        },
    }
}

pub struct Walk<'a> {
    pub runner: Runner<'a>,
    ruled: LevelsWithRules<'a>,
    /// The one used last comes last.
    shapes: Vec<PreparedSolver>,
    /// The latest puzzle that a level brought with it, by its number.
    pack: Option<(usize, PreparedSolver)>,
    has_begun: bool,
}

impl<'a> Walk<'a> {
    pub fn new(request: Request, runner: &Runner<'a>) -> Result<Self> {
        let ruled = LevelsWithRules::open(request, runner)?;
        Ok(Self {
            runner: runner.clone(),
            ruled,
            shapes: Vec::new(),
            pack: None,
            has_begun: false,
        })
    }

    /// Gives `work` the next level's puzzle, board and par. `None` at the end of the file, or once the host is
    /// interrupted. `before_waiting` is called whenever more input may have to be waited for.
    pub fn next_with<T>(
        &mut self,
        before_waiting: impl FnMut(),
        work: impl FnOnce(&PreparedSolver, Board, Option<u64>, &Runner) -> Result<T>,
    ) -> Result<Option<Step<T>>> {
        if self.runner.host.is_interrupted() {
            return Ok(None);
        }
        let Some(Level {
            line,
            puzzle,
            par,
            pack,
        }) = self.ruled.next_level(before_waiting)?
        else {
            return Ok(None);
        };
        let made = puzzle.and_then(|level| {
            let made = self
                .prepare(level, pack)
                .and_then(|(prepared, start)| work(&prepared, start, par, &self.runner));
            made.map_err(|fault| fault.at(start_of_line(line)))
        });
        self.has_begun = true;
        Ok(Some((
            line,
            made.within(&self.ruled.levels.origin).map_err(|fault| Unreadable {
                line,
                error: self.runner.with_words(fault),
            }),
        )))
    }

    pub fn finish(self) -> Result<()> {
        if self.has_begun {
            Ok(())
        } else {
            Err(LevelFault::NoLevels).within(&self.ruled.levels.origin)
        }
    }

    fn prepare(&mut self, level: Loaded, pack: Option<usize>) -> Result<(PreparedSolver, Board)> {
        Ok(match (level, pack) {
            (Loaded::Board(start), _) => (self.for_shape(&start)?, start),
            (Loaded::Puzzle(puzzle, start), Some(number)) => {
                let known = self
                    .pack
                    .take()
                    .filter(|(known, _)| *known == number)
                    .map(|(_, prepared)| prepared);
                let prepared = known.map_or_else(|| PreparedSolver::new(&puzzle, &self.runner), Ok)?;
                self.pack = Some((number, prepared.clone()));
                (prepared, start)
            }
            (Loaded::Puzzle(puzzle, start), None) => (
                PreparedSolver::new(&self.ruled.puzzle(Ground::Links(puzzle))?, &self.runner)?,
                start,
            ),
        })
    }

    fn for_shape(&mut self, start: &Board) -> Result<PreparedSolver> {
        let prepared = match self.shapes.iter().rposition(|shape| shape.puzzle().fits(start)) {
            Some(known) => self.shapes.remove(known),
            None => {
                let puzzle = self.ruled.puzzle(Ground::Board(start))?;
                let held = |shapes: &[PreparedSolver]| shapes.iter().map(|shape| shape.0.held_bytes()).sum::<usize>();
                // Dropping the latest keeps the rest for a file that cycles through more than fit.
                while self.shapes.len() >= MOST_SHAPES || held(&self.shapes) > MOST_BYTES {
                    self.shapes.pop();
                }
                PreparedSolver::new(&puzzle, &self.runner)?
            }
        };
        self.shapes.push(prepared.clone());
        Ok(prepared)
    }
}
