//! Carries calls from the JavaScript package to the shared layer, and replies back.

mod values;

use alloff_app::call::{self, Call, Outcome, Platform, Refusal, Returned};
use alloff_app::fault::FileFault;
use alloff_app::value::Value;
use alloff_app::{Front, Voice};
use js_sys::Array;
use std::time::Duration;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

struct Script;

impl Platform for Script {
    fn front(&self) -> Front {
        Front::JavaScript
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }

    fn seed(&self) -> u64 {
        (js_sys::Math::random() * (1u64 << 53) as f64) as u64
    }
}

#[wasm_bindgen]
pub struct Stream(call::Stream);

#[wasm_bindgen]
impl Stream {
    pub fn explanation(&self) -> Option<String> {
        self.0.explanation.clone()
    }

    /// The reply is `null` at the end.
    pub fn advance(&mut self) -> Array {
        outcome_to_script(self.0.advance(&Script))
    }
}

#[wasm_bindgen]
pub struct PreparedPuzzle(call::PreparedPuzzle);

#[wasm_bindgen]
impl PreparedPuzzle {
    pub fn run(&self, command: &str, subject: &JsValue, options: &JsValue) -> Array {
        make(command, subject, options, Some(&self.0))
    }
}

/// Runs a command, and returns its reply, its refusal and then its notes.
#[wasm_bindgen]
pub fn run(command: &str, subject: &JsValue, options: &JsValue) -> Array {
    make(command, subject, options, None)
}

/// The refusal for a call that ended in a trap.
#[wasm_bindgen]
pub fn out_of_memory() -> JsValue {
    refusal_to_script(Refusal::new(
        &FileFault::OutOfMemory.into(),
        Voice {
            front: Front::JavaScript,
            ..Voice::default()
        },
    ))
}

fn make(command: &str, subject: &JsValue, options: &JsValue, prepared_puzzle: Option<&call::PreparedPuzzle>) -> Array {
    let call = Call {
        command,
        subject: values::from_script(subject),
        options: values::options(options),
        prepared_puzzle,
    };
    outcome_to_script(call.make(&Script))
}

fn outcome_to_script(Outcome { reply, notes }: Outcome<impl Into<Returned>>) -> Array {
    let outcome = match reply {
        Ok(reply) => Array::of2(&reply_to_script(reply.into()), &JsValue::NULL),
        Err(refusal) => Array::of2(&JsValue::NULL, &refusal_to_script(refusal)),
    };
    for note in notes {
        outcome.push(&note.into());
    }
    outcome
}

fn reply_to_script(reply: Returned) -> JsValue {
    match reply {
        Returned::Value(value) => values::to_script(value),
        Returned::Report(report) => values::to_script(report.fields()),
        Returned::Reports(reports) => {
            Array::from_iter(reports.iter().map(|report| values::to_script(report.fields()))).into()
        }
        Returned::Pack { head, levels } => {
            Array::of2(&values::to_script(head), &reply_to_script(Returned::Reports(levels))).into()
        }
        Returned::Stream(stream) => Stream(stream).into(),
        Returned::PreparedPuzzle(prepared_puzzle) => PreparedPuzzle(*prepared_puzzle).into(),
    }
}

/// The message, the kind, the source, the line and the column.
fn refusal_to_script(
    Refusal {
        kind,
        message,
        source,
        place,
    }: Refusal,
) -> JsValue {
    let number = |number: Option<usize>| number.map_or(Value::Nothing, |number| Value::Small(number as i64));
    let (line, column) = place.map(|place| (place.line, place.column)).unzip();
    let source = source.map_or(Value::Nothing, Value::Text);
    values::to_script(Value::List(
        [
            Value::Text(message),
            Value::Text(kind.into()),
            source,
            number(line),
            number(column),
        ]
        .into(),
    ))
}
