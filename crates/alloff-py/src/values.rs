//! Python's values as the shared layer's, and back.

use alloff::Natural;
use alloff::Quoted;
use alloff::lights::Size;
use alloff_app::value::{self, Allowance, Grid, TooMuch, Value};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyFrozenSet, PyInt, PyList, PySet, PyString, PyTuple};
use std::path::PathBuf;

/// A grid with a byte for each cell, which crosses in one copy.
#[pyclass(frozen, module = "alloff._native")]
pub struct Array(Grid);

#[pymethods]
impl Array {
    #[new]
    fn new(cells: &[u8], rows: Option<usize>, is_boolean: bool, stray: Option<(usize, String)>) -> Self {
        let size = Size {
            rows: rows.unwrap_or(1),
            columns: cells.len() / rows.unwrap_or(1).max(1),
        };
        let stray = stray.map(|(cell, typed)| (cell, Quoted::new(&typed)));
        Self(Grid {
            size,
            cells: cells.to_vec(),
            is_flat: rows.is_none(),
            is_boolean,
            stray,
        })
    }

    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.0.size.rows, self.0.size.columns)
    }

    fn cells(&self) -> &[u8] {
        &self.0.cells
    }

    fn tolist<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let rows = self.0.rows().map(|row| {
            py.check_signals()?;
            PyList::new(py, row.iter().map(|&byte| Grid::cell(byte)))
        });
        PyList::new(py, rows.collect::<PyResult<Vec<_>>>()?)
    }
}

#[pyclass(frozen, module = "alloff._native")]
pub struct Graph(value::Graph);

#[pymethods]
impl Graph {
    #[new]
    fn new(names: Vec<String>, neighbours: Vec<Vec<usize>>) -> Self {
        Self(value::Graph { names, neighbours })
    }
}

/// Stands for an array that is too large to be copied.
#[pyclass(frozen, module = "alloff._native")]
pub struct Oversize;

#[pymethods]
impl Oversize {
    #[new]
    fn new() -> Self {
        Self
    }
}

enum Stop {
    Raised(PyErr),
    TooMuch,
}

impl From<PyErr> for Stop {
    fn from(raised: PyErr) -> Self {
        Self::Raised(raised)
    }
}

impl From<TooMuch> for Stop {
    fn from(_: TooMuch) -> Self {
        Self::TooMuch
    }
}

pub fn from_python(object: &Bound<PyAny>, plain: &Bound<PyAny>) -> PyResult<Value> {
    match (Reader {
        plain,
        allowance: Allowance::whole(),
    })
    .read(object, 0)
    {
        Ok(value) => Ok(value),
        Err(Stop::TooMuch) => Ok(Value::TooMuch),
        Err(Stop::Raised(raised)) => Err(raised),
    }
}

struct Reader<'a, 'py> {
    plain: &'a Bound<'py, PyAny>,
    allowance: Allowance,
}

impl Reader<'_, '_> {
    fn read(&mut self, object: &Bound<PyAny>, depth: usize) -> Result<Value, Stop> {
        let value = match self.known(object, depth)? {
            Some(value) => value,
            None => match self.known(&self.plain.call1((object,))?, depth)? {
                Some(value) => value,
                None => other(object)?,
            },
        };
        Ok(self.allowance.keep(value, depth)?)
    }

    fn known(&mut self, object: &Bound<PyAny>, depth: usize) -> Result<Option<Value>, Stop> {
        Ok(Some(if object.is_none() {
            Value::Nothing
        } else if let Ok(flag) = object.cast::<PyBool>() {
            Value::Flag(flag.is_true())
        } else if object.is_instance_of::<PyInt>() {
            object.extract().map(Value::Small).or_else(|_| big(object))?
        } else if let Ok(number) = object.cast::<PyFloat>() {
            Value::Real(number.value())
        } else if let Ok(text) = object.cast::<PyString>() {
            Value::Text(text.to_string_lossy().into_owned())
        } else if let Ok(bytes) = object.cast::<PyBytes>() {
            Value::Bytes(bytes.as_bytes().into())
        } else if let Ok(list) = object.cast::<PyList>() {
            Value::List(self.items(list.iter(), depth)?)
        } else if let Ok(tuple) = object.cast::<PyTuple>() {
            Value::List(self.items(tuple.iter(), depth)?)
        } else if let Ok(set) = object.cast::<PySet>() {
            Value::Set(self.items(Vec::from_iter(set).into_iter(), depth)?)
        } else if let Ok(set) = object.cast::<PyFrozenSet>() {
            Value::Set(self.items(set.iter(), depth)?)
        } else if let Ok(map) = object.cast::<PyDict>() {
            self.allowance.enter(map.len(), depth)?;
            let entry = |(key, value): (Bound<PyAny>, _)| {
                Ok((key.str()?.to_string_lossy().into_owned(), self.read(&value, depth + 1)?))
            };
            Value::Map(map.copy()?.iter().map(entry).collect::<Result<_, Stop>>()?)
        } else if let Ok(array) = object.cast::<Array>() {
            array.get().0.clone().into()
        } else if let Ok(graph) = object.cast::<Graph>() {
            Value::Graph(graph.get().0.clone().into())
        } else if object.is_instance_of::<Oversize>() {
            return Err(Stop::TooMuch);
        } else if object.hasattr("__fspath__")? {
            Value::Path(object.extract::<PathBuf>()?.into())
        } else {
            return Ok(None);
        }))
    }

    fn items<'py>(
        &mut self,
        items: impl ExactSizeIterator<Item = Bound<'py, PyAny>>,
        depth: usize,
    ) -> Result<Box<[Value]>, Stop> {
        self.allowance.enter(items.len(), depth)?;
        items.map(|item| self.read(&item, depth + 1)).collect()
    }
}

fn other(object: &Bound<PyAny>) -> PyResult<Value> {
    Ok(Value::Other(format!("<{}>", object.get_type().name()?).into()))
}

fn big(number: &Bound<PyAny>) -> PyResult<Value> {
    if number.lt(0)? {
        return Ok(Value::Other("-…".into()));
    }
    let length = number.call_method0("bit_length")?.extract::<usize>()?.div_ceil(8);
    Ok(Natural::from_le_bytes(number.call_method1("to_bytes", (length, "little"))?.extract()?).into())
}

pub fn to_python(py: Python<'_>, value: Value) -> PyResult<Bound<'_, PyAny>> {
    match value {
        Value::Flag(flag) => flag.into_bound_py_any(py),
        Value::Small(number) => number.into_bound_py_any(py),
        Value::Big(number) => match number.to_u64() {
            Some(small) => small.into_bound_py_any(py),
            None => py
                .get_type::<PyInt>()
                .call_method1("from_bytes", (PyBytes::new(py, &number.to_le_bytes()), "little")),
        },
        Value::Text(text) => text.into_bound_py_any(py),
        Value::List(items) => items
            .into_iter()
            .map(|item| to_python(py, item))
            .collect::<PyResult<Vec<_>>>()?
            .into_bound_py_any(py),
        Value::Map(entries) => {
            let map = PyDict::new(py);
            for (key, value) in entries {
                map.set_item(key, to_python(py, value)?)?;
            }
            Ok(map.into_any())
        }
        Value::Grid(grid) => Array(*grid).into_bound_py_any(py),
        _ => Ok(py.None().into_bound(py)),
    }
}
