//! The line that says that a board cannot be solved.

use super::say;
use crate::voice::{Sentence, Voice};

pub fn impossible(reason: &impl Sentence, voice: Voice) -> String {
    let reason = reason.say(voice);
    say!(voice, "Impossible: {reason}.", "无解：{reason}。")
}
