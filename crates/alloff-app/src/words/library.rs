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
        (Front::Page, Remedy::Links) => say!(
            voice,
            "\nLinks in words go under \"Something else\"",
            "\n用文字写的连线请在“其他”里输入"
        ),
        (Front::Page, _) => String::new(),
        (_, Remedy::Links) => say!(
            voice,
            "\nOr say what each button moves, as in {example}",
            "\n也可以直接写出每个按钮带动什么，如 {example}",
            example = voice.example("links", "A: A B; B: A B C; C: B C")
        ),
        (_, Remedy::Coach) => say!(
            voice,
            ", or let `{coach}` lead you",
            "，或让 `{coach}` 带你试出来",
            coach = voice.command("lights coach")
        ),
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
