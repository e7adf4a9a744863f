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
        (Front::Page, _) => String::new(),
        (_, Remedy::MoreStates) => say!(
            voice,
            "; {states_option} sets them",
            "；状态数用 {states_option} 设置",
            states_option = voice.option("states")
        ),
        (_, Remedy::MoreTime) => say!(
            voice,
            ", or allow more time with {time_limit_option}",
            "，或用 {time_limit_option} 放宽时限",
            time_limit_option = voice.option("time_limit")
        ),
        (_, Remedy::BothWays) => say!(
            voice,
            " with {option}",
            "（{option}）",
            option = voice.option("both_ways")
        ),
        (_, Remedy::Matrix) => say!(
            voice,
            ", with {option}",
            "（{option}）",
            option = voice.option("matrix")
        ),
        _ => String::new(),
    }
}
