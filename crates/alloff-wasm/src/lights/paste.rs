//! Takes a pasted board, wiring file, Flip game or file of levels as the position.

use super::position::Position;
use alloff::lights::{Board, Goal, Puzzle, Rules};
use alloff_app::command::lights::SOLVE;
use alloff_app::fault::{Amount, LevelFault, PageFault, Way};
use alloff_app::lights::Request;
use alloff_app::lights::walk::LevelsWithRules;
use alloff_app::load::Document;
use alloff_app::option::Arguments;
use alloff_app::value::Value;
use alloff_app::{Fault, Front, Note, Origin, Result, Runner, Sentence, say};
use serde::Deserialize;
use std::sync::Arc;
use ts_rs::TS;

/// The answer that a board is not of the game on screen. It is no option.
const USUAL_RULES: &str = "usual";

#[derive(Clone, Deserialize, TS)]
pub struct Paste {
    text: String,
    /// The ways to read it that the person has chosen: each an option, with a value unless it is a switch.
    #[serde(default)]
    answers: Vec<(String, Option<String>)>,
    /// Which of several boards, from 1.
    level: Option<usize>,
}

impl Paste {
    fn has(&self, option: &str) -> bool {
        self.answers.iter().any(|(name, _)| name == option)
    }

    fn request(&self, runner: &Runner) -> Result<Request> {
        let mut keywords: Vec<(String, Value)> = Vec::new();
        for (option, value) in self
            .answers
            .iter()
            .rev()
            .filter(|(option, _)| option != "batch" && option != USUAL_RULES)
        {
            let value = value.as_deref().map_or(Value::Flag(true), Value::from);
            // The latest answer holds, but assumptions add up.
            match keywords.iter_mut().find(|(known, _)| known == option) {
                Some((_, later)) if option == "assume" => *later = Value::from_iter([later.clone(), value]),
                Some(_) => {}
                None => keywords.push((option.clone(), value)),
            }
        }
        let mut arguments = Arguments::of_keywords(Front::Page, SOLVE.options(Front::Page), keywords)?;
        let file = Document {
            option: "board",
            value: self.text.as_str().into(),
        };
        Ok(Request {
            file: Some(file),
            ..Request::take_from(&mut arguments, runner.host)?
        })
    }

    fn position(&self, runner: &Runner) -> Result<Position> {
        let request = self.request(runner)?;
        let known = request.preset.clone();
        let one = || request.load_board(runner)?.with_board();
        let (puzzle, start) = match (!self.has("batch")).then(one) {
            Some(Ok((puzzle, start))) => (puzzle, Arc::unwrap_or_clone(start)),
            // There is nothing to ask of a text that can only be several boards.
            Some(Err(fault)) if !matches!(fault.ways(), [only] if only.option == "batch") => return Err(fault),
            _ => self.one_of_several(request, runner)?,
        };
        Position::of_game(&puzzle, &start, known)
    }

    fn one_of_several(&self, request: Request, runner: &Runner) -> Result<(Puzzle, Board)> {
        let mut ruled = LevelsWithRules::open(request, runner)?;
        let number = self.level.unwrap_or(1);
        let mut levels = 0;
        let mut chosen = None;
        while let Some(level) = ruled.next_level(|| {})? {
            levels += 1;
            if levels == number {
                chosen = Some(ruled.game(level));
            }
        }
        let out_of_range = PageFault::OutOfRange {
            amount: Amount::Level,
            least: 1,
            most: levels,
        };
        let game = chosen.ok_or(if levels == 0 {
            Fault::from(LevelFault::NoLevels)
        } else {
            out_of_range.into()
        })?;
        if levels > 1 {
            runner.host.note(Note::OneOfSeveral { number, levels });
        }
        game
    }
}

impl Position {
    /// The position on screen has no say in how a text is read. But if it is of a known game whose rules would give
    /// another puzzle, the person is asked which they mean.
    pub fn paste(&mut self, paste: Paste, runner: &Runner) -> Result<()> {
        if let Some(game) = self
            .known
            .as_ref()
            .filter(|_| !paste.has("preset") && !paste.has(USUAL_RULES))
        {
            let mut as_game = paste.clone();
            as_game.answers.push(("preset".to_owned(), Some(game.name.clone())));
            let link_of = |paste: &Paste| {
                let position = paste.position(&Runner::unwatched()).ok()?;
                Some(
                    Position {
                        known: None,
                        ..position
                    }
                    .link()
                    .ok()?
                    .to_text(),
                )
            };
            let usual = link_of(&paste);
            let in_game = link_of(&as_game);
            if in_game.is_some() && usual.is_none() {
                return self.paste(as_game, runner);
            }
            if in_game.is_some() && in_game != usual {
                let ways = [
                    Way::new(|voice| say!(voice, "the usual rules", "通常的规则"), USUAL_RULES, None),
                    Way::new(|voice| game.title.say(voice), "preset", Some(game.name.clone())),
                ];
                return Err(Fault::from(PageFault::WhichRules).asking(ways));
            }
        }
        let pasted = |fault| Fault {
            origin: Some(Origin::Pasted),
            ..fault
        };
        *self = paste.position(runner).map_err(pasted)?;
        Ok(())
    }

    /// A board of another shape drops the old wiring, goal board and dead buttons.
    pub fn take_board(&mut self, board: Board) -> Result<()> {
        if !Puzzle::grid(&self.board, Rules::default(), Goal::Off)?.fits(&board) {
            let goal = self.goal.name().and_then(Goal::from_name).unwrap_or_default();
            self.buttons = Vec::new();
            self.light_names = Vec::new();
            self.goal = goal;
            (self.free, self.dead) = Default::default();
            self.known.take_if(|preset| preset.has_fixed_size());
        }
        self.spec.only = self.spec.only.filter(|_| board.states() == 2);
        self.spec.states.take_if(|labels| labels.count() != board.states());
        self.board = board;
        Ok(())
    }
}
