//! The Lights Out commands as calls.

mod levels;
mod options;

use super::args::{Args, conflict};
use super::output::Output;
use super::report::{Body, Report, fields_of};
use super::{Allowance, Reply, Stream, Value};
use crate::fault::{CallFault, Cause, Origin, Result, Shape, Within};
use crate::host::{Note, Runner, USUAL_SECONDS, cores};
use crate::lights::Prepared;
use crate::lights::batch::Batch;
use crate::lights::cells::{Cells, Meaning};
use crate::lights::read::{Read, read};
use crate::lights::solve::{Answer, Effort};
use crate::lights::{All, Request, Setup, check, info};
use crate::load::{self, Reading};
use crate::picture::Format;
use crate::voice::{Front, Language, Sentence};
use alloff::lights::Puzzle;
use alloff::lights::Size;
use std::time::Duration;

/// A prepared puzzle, with the options that it was prepared under.
pub struct Kept {
    prepared: Prepared,
    setup: Setup,
    reading: Reading,
    search: Search,
    pub(super) language: Language,
    /// The puzzle, for a person.
    pub heading: String,
}

#[derive(Clone, Copy)]
struct Search {
    time_limit: Duration,
    threads: usize,
}

pub(super) struct Command<'a, 'r> {
    pub args: Args,
    pub kept: Option<&'a Kept>,
    pub runner: &'a mut Runner<'r>,
}

/// Which puzzle a call means, before any of it is read.
enum Meant<'a> {
    Given(Box<Request>),
    /// With a new board, or else its own.
    Kept(&'a Kept, Option<load::Input>),
}

impl<'a> Command<'a, '_> {
    fn take_search(&mut self) -> Result<Search> {
        let usual = self.kept.map(|kept| kept.search);
        let time_limit = self.args.parsed("--time-limit", load::seconds)?.or(usual.map(|usual| usual.time_limit));
        let threads = if crate::HAS_FILES { self.args.counted("--threads", load::positive)? } else { None };
        self.runner.time_limit = time_limit.map_or_else(|| load::seconds(USUAL_SECONDS), Ok)?;
        self.runner.threads = threads.or(usual.map(|usual| usual.threads)).unwrap_or_else(cores);
        Ok(Search { time_limit: self.runner.time_limit, threads: self.runner.threads })
    }

    fn take_puzzle(&mut self) -> Result<Meant<'a>> {
        let Some(kept) = self.kept else {
            return options::request(&mut self.args, false).map(|request| Meant::Given(request.into()));
        };
        let board = self.args.take_subject().map(|board| options::lights(&mut self.args, "--board", board));
        Ok(Meant::Kept(kept, board.transpose()?))
    }

    /// Reads the puzzle, once no option is left over.
    fn load(&mut self, meant: Meant, load: fn(Request, &Runner) -> Result<Setup>) -> Result<Setup> {
        self.args.finish()?;
        match meant {
            Meant::Given(request) => load(*request, self.runner),
            Meant::Kept(kept, None) => Ok(kept.setup.without_source()),
            Meant::Kept(kept, Some(board)) => kept.setup.with_start(board, kept.reading.clone(), self.runner),
        }
    }

    fn load_board(&mut self) -> Result<Setup> {
        let meant = self.take_puzzle()?;
        self.load(meant, Request::load_board)
    }

    fn prepared(&self, puzzle: &Puzzle) -> Result<Prepared> {
        self.kept.map_or_else(|| Prepared::new(puzzle, self.runner), |kept| Ok(kept.prepared.clone()))
    }

    /// Refuses to hand back more cells than the language can hold.
    fn allow(&self, puzzle: &Puzzle, boards: usize) -> Result<()> {
        let most = if self.args.front == Front::JavaScript { Allowance::VALUES } else { Allowance::CELLS };
        let cells = puzzle.rows().saturating_mul(puzzle.columns()).saturating_mul(boards);
        if cells > most { Err(CallFault::TooManyCells { most }.into()) } else { Ok(()) }
    }

    fn report(&self, body: Body) -> Report {
        Report::new(body, self.runner.voice)
    }

    pub fn prepare(mut self) -> Result<Reply> {
        let (search, request) = (self.take_search()?, options::request(&mut self.args, false)?);
        let mut reading = request.reading.clone();
        let setup = self.load(Meant::Given(request.into()), Request::load_to_show)?;
        let (puzzle, voice) = (&setup.puzzle, self.runner.voice);
        reading.states = Some(puzzle.states());
        let size = Size { rows: puzzle.rows(), columns: puzzle.columns() };
        reading.shape = puzzle.wiring().is_none().then_some(Shape::Exact(size));
        let heading = crate::lights::request::Heading { puzzle, start: None }.say(voice);
        let prepared = Prepared::new(puzzle, self.runner)?;
        let setup = setup.without_source();
        Ok(Reply::Kept(Box::new(Kept { prepared, setup, reading, search, language: voice.language, heading })))
    }

    pub fn solve(mut self) -> Result<Reply> {
        self.take_search()?;
        let effort = if self.args.flag("--any")? { Effort::Any } else { Effort::Fewest };
        let all = self.args.flag_or_choice("--all", All::Every, &[("fewest", All::Fewest)])?;
        let (is_all, explains) = (all.is_some(), self.args.flag("--explain")?);
        if self.kept.is_none() && self.args.flag("--batch")? {
            return match (is_all, explains) {
                (true, _) => Err(conflict("--all", "--batch")),
                (_, true) => Err(conflict("--explain", "--batch")),
                _ => self.batch(effort),
            };
        }
        let meant = self.take_puzzle()?;
        let output = Output::open(&mut self.args, Format::of_file)?;
        match (is_all, effort, &output) {
            (true, Effort::Any, _) => return Err(conflict("--all", "--any")),
            (true, ..) if explains => return Err(conflict("--all", "--explain")),
            (true, _, Some(_)) => return Err(conflict("--all", "--output")),
            _ => {}
        }
        let mut setup = self.load(meant, Request::load_board)?;
        if is_all && setup.puzzle.only().is_some() {
            return Err(conflict("--all", "--only"));
        }
        output.iter().try_for_each(|output| output.format.check(&setup.puzzle))?;
        self.allow(&setup.puzzle, 1)?;
        let (picture, source) = (Read::of_picture(&setup), setup.source.take());
        let (prepared, answer) = self.answer(setup, effort)?;
        match (&answer, output) {
            (Answer::Solved(solved), Some(output)) if crate::HAS_FILES => {
                output.format.note_letters(prepared.puzzle(), self.runner.host);
                output.write(|format, file| format.write_solved(solved, source.as_ref(), self.runner.voice, file))?;
            }
            (_, Some(output)) => self.runner.host.note(Note::NotWritten { name: output.draft.name.clone() }),
            _ => {}
        }
        if let Some(which) = all {
            return self.stream(&prepared, &answer, which);
        }
        let lesson = explains.then(|| crate::lesson::lights::lesson(&answer, self.runner)).transpose()?;
        Ok(Reply::Report(self.report(Body::Answer(answer)).with_picture(picture).with_lesson(lesson)))
    }

    fn answer(&self, setup: Setup, effort: Effort) -> Result<(Prepared, Answer)> {
        let (puzzle, start) = setup.with_board()?;
        let prepared = self.prepared(&puzzle)?;
        let answer = prepared.answer(start, effort, self.runner)?;
        if self.runner.host.is_interrupted() {
            return Err(Cause::Interrupted.into());
        }
        if let Answer::Solved(solved) = &answer {
            solved.excuse.into_iter().for_each(|excuse| self.runner.host.note(Note::Unproven(excuse)));
        }
        Ok((prepared, answer))
    }

    fn stream(&self, prepared: &Prepared, best: &Answer, which: All) -> Result<Reply> {
        let voice = self.runner.voice;
        let heading = crate::lights::request::Heading { puzzle: prepared.puzzle(), start: Some(best.start()) };
        let mut listing = if let Answer::Solved(best) = best { Some(prepared.list(best, which)?) } else { None };
        let next = move |runner: &Runner| {
            let solved = listing.as_mut().map(|listing| listing.advance(runner)).transpose()?.flatten();
            Ok(solved.map(|solved| Reply::Report(Report::new(Body::Answer(Answer::Solved(solved)), voice))))
        };
        Ok(Reply::Stream(Stream::new(heading.say(voice), self.runner, Box::new(next))))
    }

    fn batch(mut self, effort: Effort) -> Result<Reply> {
        let request = options::request(&mut self.args, true)?;
        self.args.finish()?;
        let (mut batch, mut reports) = (Batch::new(request, effort, self.runner)?, Vec::new());
        while let Some(entry) = batch.next_entry(|| {})? {
            reports.push(self.report(Body::Entry(entry)));
        }
        batch.finish().map(|_| Reply::Reports(reports))
    }

    pub fn hint(mut self) -> Result<Reply> {
        self.take_search()?;
        let setup = self.load_board()?;
        let (prepared, answer) = self.answer(setup, Effort::Fewest)?;
        let first = if let Answer::Solved(solved) = &answer { solved.first_press() } else { None };
        Ok(Reply::Value(match (first, prepared.puzzle().wiring()) {
            (None, _) => Value::Nothing,
            (Some((_, button)), Some(wiring)) => Value::Text(wiring.buttons()[button].clone()),
            (Some((row, column)), None) => fields_of(&[row, column]),
        }))
    }

    pub fn press(mut self) -> Result<Reply> {
        let (button, origin) = (self.args.required("--button")?, Origin::Option("--button"));
        let setup = self.load_board()?;
        self.allow(&setup.puzzle, 1)?;
        let (puzzle, start) = setup.with_board()?;
        let (row, column) = options::button(button, &puzzle).within(&origin)?;
        let lights = puzzle.press(&start, row, column).within(&origin)?;
        Ok(Reply::Value(fields_of(&Cells::new(lights, Meaning::Lights, &puzzle))))
    }

    pub fn read(mut self) -> Result<Reply> {
        let (meant, output) = (self.take_puzzle()?, Output::open(&mut self.args, Format::of_file)?);
        let setup = self.load(meant, Request::load_to_show)?;
        self.allow(&setup.puzzle, 1)?;
        let read = read(setup, self.runner)?;
        if let Some(output) = output.filter(|_| crate::HAS_FILES) {
            output.format.check_unsolved(&read.board.puzzle)?;
            output.format.note_letters(&read.board.puzzle, self.runner.host);
            output.write(|format, file| format.write_lights(&read.board, self.runner.voice, file))?;
        }
        Ok(Reply::Report(self.report(Body::Read(read))))
    }

    pub fn info(mut self) -> Result<Reply> {
        let (quiet_patterns, chase_table) = (self.args.flag("--quiet-patterns")?, self.args.flag("--chase-table")?);
        let meant = self.take_puzzle()?;
        let setup = self.load(meant, Request::load)?;
        let picture = Read::of_picture(&setup);
        let info = info::info(setup.puzzle, info::Wanted { quiet_patterns, chase_table }, self.runner)?;
        if quiet_patterns {
            self.allow(&info.puzzle, info.solutions.count.quiet_patterns())?;
        }
        Ok(Reply::Report(self.report(Body::Info(info)).with_picture(picture)))
    }

    pub fn check(mut self) -> Result<Reply> {
        let presses = self.args.required("--presses")?;
        let setup = self.load_board()?;
        self.allow(&setup.puzzle, 1)?;
        let (presses, picture) = (options::presses(&mut self.args, presses, &setup.puzzle)?, Read::of_picture(&setup));
        Ok(Reply::Report(self.report(Body::Checked(check::check(setup, presses, self.runner)?)).with_picture(picture)))
    }
}
