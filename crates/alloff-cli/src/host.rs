//! The host that commands run on: it has the files, the headings, the notes and the progress line.

use crate::output::Form;
use crate::{interrupt, stderr};
use alloff::Stage;
use alloff_app::draft::Draft;
use alloff_app::files::Files;
use alloff_app::host::{Status, fresh_seed};
use alloff_app::words::StderrLine;
use alloff_app::{Fault, Host, Note, Result, Sentence, Voice};
use indicatif::{ProgressBar, ProgressStyle};
use std::cell::RefCell;
use std::io::{self, BufRead, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

const REDRAW: Duration = Duration::from_millis(100);
/// A shorter job shows no progress.
const PATIENCE: Duration = Duration::from_millis(300);

pub struct Console {
    voice: Voice<'static>,
    form: Form,
    files: Files,
    launch: Instant,
    job: RefCell<Option<Job>>,
    /// The output file, which waits until stdout has been written.
    whole_draft: RefCell<Option<Draft>>,
}

struct Job {
    began: Instant,
    next_draw: Duration,
    spinner: Option<ProgressBar>,
}

impl Console {
    pub fn new(voice: Voice<'static>, form: Form) -> Self {
        Self {
            voice,
            form,
            files: Files::of_command(draft),
            launch: Instant::now(),
            job: RefCell::new(None),
            whole_draft: RefCell::new(None),
        }
    }

    /// Puts the output file in place, if the command made one. Without this call, the old file stays as it was.
    pub fn finish_output(&self) -> Result<()> {
        self.whole_draft.take().map_or(Ok(()), Draft::finish)
    }
}

/// A draft that a signal will remove.
fn draft(path: &Path) -> Result<Draft> {
    Draft::create(path, || {
        #[cfg(unix)]
        interrupt::listen_for_termination();
        interrupt::draft()
    })
}

impl Host for Console {
    fn now(&self) -> Duration {
        self.launch.elapsed()
    }

    fn hear(&self, status: Status) {
        interrupt::set_searching(
            matches!(status, Status::Job(progress) if matches!(progress.stage, Stage::Searching | Stage::Counting)),
        );
        let mut job = self.job.borrow_mut();
        let job = job.get_or_insert_with(|| Job {
            began: Instant::now(),
            next_draw: PATIENCE,
            spinner: None,
        });
        let elapsed = job.began.elapsed();
        if elapsed >= job.next_draw {
            job.next_draw = elapsed + REDRAW;
            let words = StderrLine::Progress {
                status,
                seconds: elapsed.as_secs(),
            }
            .say(self.voice);
            job.spinner.get_or_insert_with(spinner).set_message(words);
        }
    }

    fn rest(&self) {
        interrupt::set_searching(false);
        if let Some(spinner) = self.job.take().and_then(|job| job.spinner) {
            spinner.finish_and_clear();
        }
    }

    fn is_interrupted(&self) -> bool {
        interrupt::was_pressed()
    }

    fn takes_best_so_far(&self) -> bool {
        true
    }

    fn note(&self, note: Note) {
        stderr::line(&StderrLine::Note(&note).say(self.voice));
    }

    /// A command announces before it replies, so no buffered output is overtaken.
    fn announce(&self, heading: &dyn Sentence) -> Result<()> {
        if self.form == Form::Json {
            return Ok(());
        }
        writeln!(io::stdout(), "{}", heading.say(self.voice)).map_err(Fault::unprinted)
    }

    /// It goes to stderr, and only when a person is watching.
    fn announce_aside(&self, heading: &dyn Sentence) {
        if self.form == Form::Prose && io::stderr().is_terminal() {
            stderr::line(&heading.say(self.voice));
        }
    }

    fn can_ask(&self) -> bool {
        self.form == Form::Prose && io::stdin().is_terminal() && io::stderr().is_terminal()
    }

    fn ask(&self, question: &dyn Sentence) -> Option<String> {
        stderr::line(&question.say(self.voice));
        let mut answer = Vec::new();
        let length = io::stdin().lock().read_until(b'\n', &mut answer).ok()?;
        (length > 0).then(|| String::from_utf8_lossy(&answer).into_owned())
    }

    fn seed(&self) -> u64 {
        let seed = fresh_seed();
        self.note(Note::Seed(seed));
        seed
    }

    fn hand_over(&self, draft: Draft) -> Result<()> {
        self.whole_draft.replace(Some(draft));
        Ok(())
    }

    fn files(&self) -> Result<&Files> {
        Ok(&self.files)
    }
}

/// It draws nothing unless stderr is a terminal.
fn spinner() -> ProgressBar {
    let line = ProgressBar::new_spinner().with_style(ProgressStyle::default_spinner());
    line.enable_steady_tick(REDRAW);
    line
}
