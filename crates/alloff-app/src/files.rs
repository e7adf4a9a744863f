//! The files that one command reads and writes, for a front end that has a file system.

use crate::draft::Draft;
use crate::fault::FileFault;
use crate::fault::{Origin, Result, Within};
use same_file::Handle;
use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io;
use std::path::Path;

/// Starts the new contents of a file.
pub type MakeDraft = fn(&Path) -> Result<Draft>;

pub struct Files {
    /// Whether `-` stands for stdin.
    pub has_stdin: bool,
    is_stdin_taken: Cell<bool>,
    /// Every file that has been opened for reading, under any name or as stdin.
    opened: RefCell<Vec<Handle>>,
    make_draft: MakeDraft,
}

impl Default for Files {
    fn default() -> Self {
        Self {
            has_stdin: false,
            is_stdin_taken: Cell::new(false),
            opened: RefCell::default(),
            make_draft: |path| Draft::create(path, Box::default),
        }
    }
}

impl Files {
    /// For a command line. It has stdin, and it keeps track of its draft, so that a signal can remove that.
    pub fn of_command(make_draft: MakeDraft) -> Self {
        Self {
            has_stdin: true,
            make_draft,
            ..Self::default()
        }
    }

    pub fn is_stdin(&self, path: &Path) -> bool {
        self.has_stdin && path == Path::new("-")
    }

    pub fn open(&self, path: &Path) -> Result<File> {
        let file = File::open(path)
            .map_err(|cause| FileFault::CannotRead(cause.into()))
            .within(&Origin::of_file(path))?;
        self.opened
            .borrow_mut()
            .extend(file.try_clone().and_then(Handle::from_file));
        Ok(file)
    }

    pub fn stdin(&self) -> Result<io::Stdin> {
        if self.is_stdin_taken.replace(true) {
            return Err(FileFault::StdinTwice.into());
        }
        self.opened.borrow_mut().extend(Handle::stdin());
        Ok(io::stdin())
    }

    /// It refuses to replace a file that was read, so call it after the inputs are open and before any long work.
    pub fn draft(&self, path: &Path) -> Result<Draft> {
        if self.is_input(path) {
            return Err(FileFault::OutputIsInput {
                name: path.display().to_string(),
            }
            .into());
        }
        self.draft_over_input(path)
    }

    /// For a file that holds all that it held, and more.
    pub fn draft_over_input(&self, path: &Path) -> Result<Draft> {
        (self.make_draft)(path)
    }

    pub fn is_input(&self, path: &Path) -> bool {
        path.is_file() && Handle::from_path(path).is_ok_and(|file| self.opened.borrow().contains(&file))
    }
}
