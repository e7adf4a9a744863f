//! Each command, once: its name, its options and its body.
//!
//! A front end fills in [`Arguments`], runs the command on its host, and shows or converts the [`Reply`].

pub mod lights;
pub mod nim;
pub mod output;
mod reply;
mod report;
pub mod rings;

pub use reply::{Moves, MovesFormat, Reply, Solutions};
pub use report::{Body, Report, fields_of};

use crate::fault::Result;
use crate::host::Runner;
use crate::lights::prepared_puzzle::PreparedPuzzle;
use crate::option::{Arguments, Declared, Group};
use crate::voice::Front;

pub struct Command {
    /// The puzzle and the verb, as in `lights solve`.
    pub name: &'static str,
    pub about: &'static str,
    /// Whole command lines, the most useful first. A command with none exists only in the packages.
    pub examples: &'static [&'static str],
    /// Every group of options that the body takes, in the order of the help.
    pub groups: &'static [Group],
    /// The options among those that mean little or nothing for it. It takes them, but its help leaves them out.
    pub unlisted: &'static [&'static str],
    pub takes: Takes,
    body: for<'h> fn(&mut Run<'_, 'h>) -> Result<Reply<'h>>,
}

/// What a command's first argument is, as far as a package must know to pass it on.
#[derive(Clone, Copy, PartialEq)]
pub enum Takes {
    /// The lights, or the state of the rings.
    Position,
    /// A puzzle whose lights do not matter, so that a number or a pair is its size.
    Shape,
    Levels,
    /// Numbers, whose order does not matter.
    Numbers,
}

/// One run of a command.
pub struct Run<'a, 'h> {
    pub arguments: Arguments,
    /// The body sets its time limit and its threads.
    pub runner: &'a mut Runner<'h>,
    /// The prepared puzzle that a package called the command on, if it did.
    pub prepared_puzzle: Option<&'a PreparedPuzzle>,
}

pub fn all() -> impl Iterator<Item = &'static Command> {
    rings::COMMANDS.iter().chain(lights::COMMANDS).chain(nim::COMMANDS)
}

pub fn named(name: &str) -> Option<&'static Command> {
    all().find(|command| command.name == name)
}

impl<'h> Run<'_, 'h> {
    /// Each report is made only as it is asked for.
    fn reports(&self, bodies: impl Iterator<Item = Body> + 'h) -> Reply<'h> {
        let runner = self.runner.clone();
        Reply::Reports(Box::new(bodies.map(move |body| Report::new(body, &runner))))
    }

    fn report(&self, body: Body) -> Report {
        Report::new(body, self.runner)
    }
}

impl Command {
    pub fn run<'h>(&self, mut run: Run<'_, 'h>) -> Result<Reply<'h>> {
        let front = run.runner.voice.front;
        (self.body)(&mut run).map_err(|fault| {
            let takes_batch = self.options(front).any(|option| option.name == "batch");
            if takes_batch { fault } else { fault.without_batch() }
        })
    }

    pub fn is_on_command_line(&self) -> bool {
        !self.examples.is_empty()
    }

    pub fn lists(&self, option: &Declared) -> bool {
        !self.unlisted.contains(&option.name)
    }

    pub fn options(&self, front: Front) -> impl Iterator<Item = &'static Declared> + Clone + use<> {
        self.groups.iter().flat_map(move |group| group.on(front))
    }
}
