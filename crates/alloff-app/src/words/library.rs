//! The library's errors, with the mends that only a front end can offer.

use super::say;
use crate::voice::{Front, Sentence, Voice};
use alloff::{Error, Remedy};

impl Sentence for Error {
    fn say(&self, voice: Voice) -> String {
        self.message_offering(voice.language, |remedy| offer(remedy, voice))
    }
}

/// Names the option or the control that does what the message asks for.
fn offer(remedy: Remedy, voice: Voice) -> String {
    match (voice.front, remedy) {
        (Front::Page, Remedy::LitSymbol) => {
            say!(voice, ", in the box below the board's text", "，填在棋盘文本下方的框里")
        }
        (Front::Page, _) => String::new(),
        (_, Remedy::LitSymbol) => say!(voice, ", as in `--lit X`", "，例如 `--lit X`"),
        (_, Remedy::MoreStates) => say!(voice, "; --states sets them", "；状态数用 --states 设置"),
        (_, Remedy::MoreTime) => say!(voice, ", or allow more time with --time-limit", "，或用 --time-limit 放宽时限"),
        _ => String::new(),
    }
}
