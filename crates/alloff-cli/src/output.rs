//! Reports on stdout, as JSON or as prose.

use crate::terminal::Terminal;
use alloff_app::command::Report;
use alloff_app::lesson::Lesson;
use alloff_app::words::{Prose, Screen, Worded};
use alloff_app::{Sentence, Voice};
use serde::Serialize;
use std::io::{self, BufWriter, StdoutLock, Write};

/// The largest pipe that Linux allows without privileges. A larger pipe means fewer waits for its reader.
#[cfg(target_os = "linux")]
const PIPE_BYTES: usize = 1 << 20;

/// Buffered stdout, and the form in which the user wants it.
pub struct Out {
    stdout: BufWriter<StdoutLock<'static>>,
    terminal: Option<Terminal>,
    pub voice: Voice<'static>,
    form: Form,
}

/// What stdout carries.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Prose,
    /// JSON alone, with no heading beside it.
    Json,
}

impl Out {
    pub fn new(form: Form, voice: Voice<'static>) -> Self {
        let stdout = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        Self {
            stdout,
            terminal: Terminal::of_stdout(),
            voice,
            form,
        }
    }

    pub fn is_json(&self) -> bool {
        self.form == Form::Json
    }

    pub fn json(&mut self, report: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stdout, report)?;
        self.stdout.write_all(b"\n")
    }

    pub fn prose(&mut self) -> Prose<'_> {
        let screen = self.terminal.as_ref().map(|terminal| terminal as &dyn Screen);
        Prose {
            out: &mut self.stdout,
            voice: self.voice,
            screen,
        }
    }

    pub fn report(&mut self, report: &(impl Serialize + Worded)) -> io::Result<()> {
        if self.is_json() {
            self.json(report)
        } else {
            report.write(&mut self.prose())
        }
    }

    /// The report of a command that the packages have too.
    pub fn shared_report(&mut self, report: &Report) -> io::Result<()> {
        if self.is_json() {
            report.write_json(&mut self.stdout)
        } else {
            report.write_prose(&mut self.prose())
        }
    }

    /// Worked steps, which follow an answer.
    pub fn lesson(&mut self, lesson: &Lesson) -> io::Result<()> {
        if self.is_json() {
            self.lesson_aside(lesson)
        } else {
            lesson.write(&mut self.prose())
        }
    }

    /// Beside an answer that is meant for a program, worked steps go to stderr.
    pub fn lesson_aside(&mut self, lesson: &Lesson) -> io::Result<()> {
        self.flush()?;
        crate::stderr::line(&lesson.say(self.voice));
        Ok(())
    }

    /// Before a long listing: with a larger pipe, this process and its reader wait less on each other.
    pub fn widen_pipe(&self) {
        #[cfg(target_os = "linux")]
        let _ = rustix::pipe::fcntl_setpipe_size(self.stdout.get_ref(), PIPE_BYTES);
    }
}

impl Write for Out {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stdout.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stdout.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}
