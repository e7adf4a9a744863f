//! `alloff._native`: carries calls from the Python package to the shared layer, and replies back.
//!
//! The wheel's command runs inside this module too. A separate program would double the wheel, and `pip install .`
//! could not build it.

mod values;

use alloff_app::call::{self, Call, Outcome, Platform, Refusal, Returned};
use alloff_app::{Front, Sentence, Voice};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// Looking for Ctrl-C takes the interpreter's lock, so it is done no more often than this.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

struct Interpreter {
    began: Instant,
    next_look: Cell<Duration>,
    /// What a signal's handler raised.
    raised: RefCell<Option<PyErr>>,
}

impl Platform for Interpreter {
    fn front(&self) -> Front {
        Front::Python
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn is_interrupted(&self) -> bool {
        let mut raised = self.raised.borrow_mut();
        if raised.is_none() && self.now() >= self.next_look.get() {
            *raised = Python::try_attach(|py| py.check_signals().err()).flatten();
            self.next_look.set(self.now() + BETWEEN_LOOKS);
        }
        raised.is_some()
    }
}

#[pyclass(frozen, module = "alloff._native")]
struct Report(call::Report);

#[pymethods]
impl Report {
    fn fields<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        values::to_python(py, py.detach(|| self.0.fields()))
    }

    fn text(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.text())
    }

    fn svg(&self, py: Python<'_>) -> Option<String> {
        py.detach(|| self.0.svg())
    }
}

#[pyclass(frozen, module = "alloff._native")]
struct Stream {
    #[pyo3(get)]
    heading: String,
    #[pyo3(get)]
    explanation: Option<String>,
    items: Mutex<call::Stream>,
}

#[pymethods]
impl Stream {
    /// The reply is `None` at the end.
    fn advance<'py>(&self, py: Python<'py>) -> PyResult<Ran<'py>> {
        unlocked(py, |platform| {
            self.items
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .advance(platform)
        })
    }
}

#[pyclass(frozen, module = "alloff._native")]
struct PreparedPuzzle(call::PreparedPuzzle);

#[pymethods]
impl PreparedPuzzle {
    #[getter]
    fn heading(&self) -> String {
        self.0.heading().say(Voice {
            wording: self.0.wording.as_deref(),
            language: self.0.language,
            front: Front::Python,
        })
    }
}

fn reply_to_python(py: Python<'_>, reply: Returned) -> PyResult<Bound<'_, PyAny>> {
    match reply {
        Returned::Value(value) => values::to_python(py, value),
        Returned::Report(report) => Report(report).into_bound_py_any(py),
        Returned::Reports(reports) => Vec::from_iter(reports.into_iter().map(Report)).into_bound_py_any(py),
        Returned::Pack { head, levels } => {
            let levels = Vec::from_iter(levels.into_iter().map(Report));
            (values::to_python(py, head)?, levels).into_bound_py_any(py)
        }
        Returned::Stream(items) => Stream {
            heading: items.heading.clone(),
            explanation: items.explanation.clone(),
            items: items.into(),
        }
        .into_bound_py_any(py),
        Returned::PreparedPuzzle(prepared_puzzle) => PreparedPuzzle(*prepared_puzzle).into_bound_py_any(py),
    }
}

/// The message, the kind, the source, the line and the column.
type Refused = (String, &'static str, Option<String>, Option<usize>, Option<usize>);

/// The reply, the refusal and the notes.
type Ran<'py> = (Option<Bound<'py, PyAny>>, Option<Refused>, Vec<String>);

/// Runs a command.
/// `plain` is asked for a simpler form of any value of a type that is not known here.
#[pyfunction]
fn run<'py>(
    command: &str,
    subject: &Bound<'py, PyAny>,
    options: &Bound<'py, PyDict>,
    prepared_puzzle: Option<&PreparedPuzzle>,
    plain: &Bound<'py, PyAny>,
) -> PyResult<Ran<'py>> {
    let py = subject.py();
    let option = |(name, value): (Bound<PyAny>, _)| Ok((name.extract()?, values::from_python(&value, plain)?));
    let call = Call {
        command,
        subject: values::from_python(subject, plain)?,
        options: options.copy()?.iter().map(option).collect::<PyResult<_>>()?,
        prepared_puzzle: prepared_puzzle.map(|prepared_puzzle| &prepared_puzzle.0),
    };
    unlocked(py, |platform| call.make(platform))
}

/// A line of help for each option of a command.
#[pyfunction]
fn options_help(command: &str) -> Vec<String> {
    call::declarations::python_help(command)
}

/// Runs the `alloff` command in this process, and returns its exit code.
#[pyfunction]
fn run_command_line(py: Python<'_>, words: Vec<OsString>) -> u8 {
    py.detach(|| alloff_cli::main(&words))
}

/// Works without the interpreter's lock.
fn unlocked<'py, T: Into<Returned> + Send>(
    py: Python<'py>,
    work: impl FnOnce(&dyn Platform) -> Outcome<T> + Send,
) -> PyResult<Ran<'py>> {
    let Outcome { reply, notes } = py.detach(|| {
        let interpreter = Interpreter {
            began: Instant::now(),
            next_look: BETWEEN_LOOKS.into(),
            raised: None.into(),
        };
        let outcome = work(&interpreter);
        interpreter.raised.take().map_or(Ok(outcome), Err)
    })?;
    Ok(match reply {
        Ok(reply) => (Some(reply_to_python(py, reply.into())?), None, notes),
        Err(Refusal {
            kind,
            message,
            source,
            place,
        }) => {
            let (line, column) = place.map(|place| (place.line, place.column)).unzip();
            (None, Some((message, kind, source, line, column)), notes)
        }
    })
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::values::{Array, Graph, Oversize};
    #[pymodule_export]
    use super::{PreparedPuzzle, Report, Stream, options_help, run, run_command_line};

    #[pymodule_export]
    const HOLE: u8 = alloff_app::value::Grid::HOLE;
    #[pymodule_export]
    const MOST_CELLS: usize = alloff_app::value::Allowance::CELLS;
    #[pymodule_export]
    const MOST_VALUES: usize = alloff_app::value::Allowance::VALUES;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
