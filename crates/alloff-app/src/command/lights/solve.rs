//! `lights solve`.

use super::{SearchOptions, around_puzzle};
use crate::command::output::Output;
use crate::command::{Body, Command, Reply, Run, Solutions, Takes};
use crate::draft::Draft;
use crate::fault::Halt;
use crate::fault::LightsFault;
use crate::fault::{Result, Usage};
use crate::host::Note;
use crate::lesson;
use crate::lesson::lights::Method;
use crate::lights::batch::Batch;
use crate::lights::read::OtherGoal;
use crate::lights::request::Heading;
use crate::lights::solve::Answer;
use crate::lights::{PreparedSolver, Request, Setup};
use crate::load::Source;
use crate::load::shot::Shot;
use crate::option::NATIVE;
use crate::option::{Choice, Context, Form, Kind, PACKAGES, Type, options};
use crate::picture::Format;
use crate::value::Value;
use crate::words::heading::goal_state;
use alloff::Effort;
use alloff::lights::{Listed, Puzzle};
use alloff_sight::Doubt;

pub const SOLVE: Command = Command {
    name: "lights solve",
    about: "Find the fewest presses, or a reason why there are none",
    examples: &[
        "alloff lights solve --board 010/110/011",
        "alloff lights solve shot.png --output marked.png",
        "alloff lights solve --preset arrow-easy --board 324/341/111",
        r#"alloff lights solve --preset gothic-lock --links "A: B-" --board 26"#,
        r#"alloff lights solve --links "A: A B; B: A B C; C: B C" --states 4 --board 123"#,
        "alloff lights solve --size 5x5 --states 3 --output answer.png",
        "alloff lights solve --board bwwb/bbwb/bwwb/bwww --lit b --goal same",
        r#"alloff lights solve --board _11/111/11_ --rule triangle --goal "_00/0?0/00_""#,
        "alloff lights solve --board 100/000/000 --only lit",
        "alloff lights solve --board 010/110/011 --explain=first-row",
        "alloff lights solve boxes.toml",
        r#"alloff lights solve --matrix "1 1 0/0 1 -1/0 0 1" --board 263 --states 1..7 --goal 4 --both-ways --ends stop"#,
        "alloff lights solve huge.pbm --any --output presses.pbm",
        "alloff lights solve --batch levels.txt",
        "alloff lights solve --batch levels.json --size square",
    ],
    groups: around_puzzle!(SolveOptions; SearchOptions::GROUP),
    unlisted: &[],
    takes: Takes::Position,
    body: solve,
};

options! {
    pub struct SolveOptions {
        /// Give some solution at once, with no search for the fewest
        pub any: bool,
        /// Give every solution. With the value fewest, give only the shortest ones
        #[option(value_name("fewest"), conflicts(&["any", "output", "batch", "only", "explain"]), parameter_in(PACKAGES))]
        pub all: Option<Listed>,
        /// Write the presses to a .txt, .pbm, .png or .svg file. For a screenshot, a .png is that picture with the presses marked
        #[option(short('o'), value_name("FILE"), conflicts(&["batch"]), only_on(NATIVE), brief("Write the presses to a picture or a text file"))]
        pub output: Option<Output<Format>>,
        /// Solve every board in a text or JSON file
        #[option(of_puzzle(), parameter_in(PACKAGES))]
        pub batch: bool,
        /// Also show how to find the presses by hand. A value picks the method: chase, first-row or equations
        #[option(value_name("METHOD"), conflicts(&["batch"]), brief("Also show how to find the presses by hand"))]
        pub explain: Option<Explain>,
    }
}

impl Kind for Listed {
    const TYPE: Type = Type::one_of(Form::SwitchOrChoice { bare: "" }, || {
        vec![Choice {
            name: "fewest",
            help: "",
        }]
    });

    fn read(value: Value, context: Context) -> Result<Self> {
        match value {
            Value::Text(word) if word == "fewest" => Ok(Self::Fewest),
            Value::Text(word) => Err(context.not_a_choice(&word, Self::TYPE)),
            switch => bool::read(switch, context).map(|_| Self::All),
        }
    }
}

/// The value of `--explain`. Without a method, the puzzle's usual one is shown.
pub struct Explain(Option<Method>);

impl Kind for Explain {
    const TYPE: Type = Type::one_of(Form::SwitchOrChoice { bare: "" }, || {
        Vec::from(Method::ALL.map(|method| Choice {
            name: method.name(),
            help: "",
        }))
    });

    fn read(value: Value, context: Context) -> Result<Self> {
        match value {
            Value::Text(word) => match Method::named(&word) {
                None => Err(context.not_a_choice(&word, Self::TYPE)),
                method => Ok(Self(method)),
            },
            switch => bool::read(switch, context).map(|_| Self(None)),
        }
    }
}

fn solve<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    run.take_search()?;
    let SolveOptions {
        any,
        all,
        output,
        batch,
        explain,
    } = run.arguments.take()?;
    let effort = if any { Effort::Any } else { Effort::Fewest };
    if batch {
        return Ok(Reply::Batch(
            Batch::new(run.take_request()?, effort, run.runner)?.into(),
        ));
    }

    let mut setup = run.take_setup(Request::load_board)?;
    // A prepared puzzle was given this option earlier.
    if all.is_some() && setup.puzzle.only().is_some() {
        return Err(Usage::conflict("all", "only"));
    }
    if all.is_some() || explain.is_some() {
        setup.check_links_known()?;
    }
    if all.is_some() && setup.puzzle.needs_moves() {
        return Err(LightsFault::AllInMoves.into());
    }
    let output = output.map(|output| output.open(run.runner.host)).transpose()?;
    if let Some((format, _)) = &output {
        format.check(&setup.puzzle)?;
    }
    run.allow(&setup.puzzle, 1)?;
    let picture = run.show_picture(&setup)?;
    let source = setup.source.take();
    let (prepared, answer) = run.answer(setup, effort)?;
    let other_goal = source
        .as_ref()
        .map(|source| run.other_goal(&source.shot, answer.puzzle(), effort))
        .transpose()?;

    let lesson = explain
        .map(|Explain(method)| method.unwrap_or_else(|| Method::usual_for(answer.puzzle())))
        .map(|method| lesson::lights::lesson(&answer, method, run.runner))
        .transpose()?;
    let saved_to = match output {
        Some((format, draft)) => run.save(&answer, source.as_ref(), format, draft)?,
        None => None,
    };
    let rest = match (all, &answer) {
        (Some(_), Answer::Solved(_)) if run.runner.host.is_interrupted() => return Err(Halt::Interrupted.into()),
        (Some(which), Answer::Solved(best)) => Some(prepared.list(best, which, run.runner)?),
        _ => None,
    };
    let mut report = run
        .report(Body::Answer(answer))
        .with_picture(picture)
        .with_lesson(lesson);
    report.other_goal = other_goal.flatten();
    report.saved_to = saved_to;
    Ok(if all.is_some() {
        Reply::Solutions(Solutions { best: report, rest }.into())
    } else {
        Reply::Report(report)
    })
}

impl Run<'_, '_> {
    /// Announces the puzzle, and solves its start.
    pub(super) fn answer(&self, setup: Setup, effort: Effort) -> Result<(PreparedSolver, Answer)> {
        let host = self.runner.host;
        let (puzzle, start) = setup.with_board()?;
        host.announce(&self.runner.with_words(Heading {
            puzzle: &puzzle,
            start: Some(&start),
        }))?;
        let prepared = self.prepared(&puzzle)?;
        let answer = prepared.answer(start, effort, self.runner, None)?;
        if !host.takes_best_so_far() && host.is_interrupted() {
            return Err(Halt::Interrupted.into());
        }
        if let Answer::Solved(solved) = &answer
            && let Some(why_unproven) = solved.why_unproven
        {
            host.note(Note::Unproven(why_unproven));
        }
        Ok((prepared, answer))
    }

    /// Solves a picture's board for the other colour too, if it is a guess which is lit.
    fn other_goal(&self, shot: &Shot, puzzle: &Puzzle, effort: Effort) -> Result<Option<OtherGoal>> {
        let is_guess = shot.sighting.doubts.contains(&Doubt::Lit) && puzzle.states() == 2;
        let state = goal_state(puzzle).filter(|_| is_guess).map(|state| 1 - state);
        let Some((state, &colour)) = state.and_then(|state| Some((state, shot.colours.get(usize::from(state))?)))
        else {
            return Ok(None);
        };
        let prepared = PreparedSolver::new(&puzzle.clone().with_goal_state(state)?, self.runner)?;
        let total = match prepared.answer(shot.board.clone().into(), effort, self.runner, None)? {
            Answer::Solved(solved) => Some(solved.summary.total),
            Answer::Unsolvable(_) | Answer::Blocked(_) => None,
        };
        Ok(Some(OtherGoal { state, colour, total }))
    }

    /// Returns the file's name, unless there were no presses to write.
    fn save(&self, answer: &Answer, source: Option<&Source>, format: Format, draft: Draft) -> Result<Option<String>> {
        let name = draft.name.clone();
        let Answer::Solved(solved) = answer else {
            self.runner.host.note(Note::NotWritten { name });
            return Ok(None);
        };
        format.note_letters(answer.puzzle(), self.runner.host);
        draft.write(|file| format.write_solved(solved, source, self.runner.game_voice(), file))?;
        self.runner.host.hand_over(draft)?;
        Ok(Some(name))
    }
}
