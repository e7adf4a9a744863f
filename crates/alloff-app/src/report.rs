//! Pieces that the reports of several commands share.

use crate::voice::{Sentence, WithWords};
use serde::{Serialize, Serializer};

/// A field that tells the forms of a report apart.
#[derive(Clone, Copy, Debug, Default)]
pub struct Always<const VALUE: bool>;

impl<const VALUE: bool> Serialize for Always<VALUE> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bool(VALUE)
    }
}

/// An integer that can pass 2^53, and so is a string in JSON. In a packed form it is its bytes.
#[derive(Clone, Debug)]
pub struct Big(pub alloff::Natural);

impl Serialize for Big {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(&self.0)
        } else {
            serializer.serialize_bytes(&self.0.to_le_bytes())
        }
    }
}

/// A [`Big`] that is held as its decimal digits.
pub fn big_digits<S: Serializer>(digits: &&str, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        serializer.serialize_str(digits)
    } else {
        Big(digits.parse().map_err(serde::ser::Error::custom)?).serialize(serializer)
    }
}

/// The first step of an attempt that breaks a rule.
#[derive(Serialize, ts_rs::TS)]
#[serde(bound = "Rule: Sentence")]
#[ts(concrete(Rule = alloff::nim::Illegal), bound = "")]
pub struct IllegalStep<Rule> {
    #[ts(type = "false")]
    pub legal: Always<false>,
    /// The first illegal step, from 1.
    pub step: usize,
    /// The rule that it breaks.
    #[ts(type = "string")]
    pub reason: WithWords<Rule>,
}
