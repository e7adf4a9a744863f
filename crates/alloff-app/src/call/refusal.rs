//! A fault, as the packages raise it.

use crate::fault::{Fault, Origin};
use crate::voice::{Sentence, Voice};
use alloff::{ErrorKind, Place};

#[derive(Debug)]
pub struct Refusal {
    pub kind: &'static str,
    pub message: String,
    /// The option, the argument or the file.
    pub source: Option<String>,
    pub place: Option<Place>,
}

impl Refusal {
    pub fn new(fault: &Fault, voice: Voice) -> Self {
        let kind = match fault.cause.kind() {
            ErrorKind::Ambiguous => "ambiguous",
            ErrorKind::Mismatch => "mismatch",
            ErrorKind::OutOfRange => "out-of-range",
            ErrorKind::Limit => "limit",
            ErrorKind::Unmet => "unmet",
            ErrorKind::Stopped => "stopped",
            ErrorKind::Read => "read",
            ErrorKind::Write => "write",
            ErrorKind::Bug => "bug",
            ErrorKind::Syntax => "syntax",
            // The library may add kinds, and the packages have their own list.
            _ => "syntax",
        };
        let source = fault.origin.as_ref().map(|origin| match origin {
            Origin::Option(name) | Origin::Cells(name) | Origin::Object(name) => voice.front.key(name),
            Origin::File(name) => name.clone(),
            Origin::RingState => "state".to_owned(),
            Origin::Pile | Origin::NthPile(_) => "stones".to_owned(),
            Origin::Number => "number".to_owned(),
            Origin::Take(_) => "takes".to_owned(),
            Origin::Stdin | Origin::Pasted | Origin::Variable(_) => origin.say(voice),
        });
        let place = fault.place.filter(|_| !matches!(fault.origin, Some(Origin::Object(_))));
        Self {
            kind,
            message: fault.say(voice),
            source,
            place,
        }
    }
}
