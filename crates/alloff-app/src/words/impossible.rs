//! Why a board cannot be solved, in a form that a player can check.

use super::say;
use crate::lights::reason::{Reason, Sums};
use crate::pieces::all_of;
use crate::voice::{Sentence, Voice};

pub fn impossible(reason: &impl Sentence, voice: Voice) -> String {
    let reason = reason.say(voice);
    say!(voice, "Impossible: {reason}.", "无解：{reason}。")
}

impl Sentence for Reason {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Stuck { light } => {
                say!(
                    voice,
                    "no press changes light {light}, but it must change",
                    "任何按钮都改变不了灯 {light}，但它必须改变"
                )
            }
            Self::Tied {
                lights,
                states,
                must_end_alike,
            } => {
                let lights = all_of(lights, voice);
                match (states, must_end_alike) {
                    (2, true) => say!(
                        voice,
                        "lights {lights} always change together, but they differ",
                        "灯 {lights} 总是一起变，但它们现在不同"
                    ),
                    (2, false) => say!(
                        voice,
                        "lights {lights} always change together, but only one of them must change",
                        "灯 {lights} 总是一起变，但其中只有一盏需要改变"
                    ),
                    _ => say!(
                        voice,
                        "lights {lights} always advance together, but they must advance by different amounts",
                        "灯 {lights} 总是一起前进，但它们需要前进的档数不同"
                    ),
                }
            }
            Self::Parity {
                named_lights,
                mark_count,
                counted_state,
                sums,
            } => {
                what_to_count(named_lights.as_deref(), *mark_count, counted_state.as_deref(), voice)
                    + &why_count_stays(*sums, voice)
            }
            Self::Sum {
                named_lights,
                states,
                first_state,
                sums,
            } => {
                what_to_add(named_lights.as_deref(), first_state.as_deref(), voice)
                    + &why_sum_stays(*sums, *states, voice)
            }
        }
    }
}

fn what_to_count(
    named_lights: Option<&[String]>,
    mark_count: u64,
    counted_state: Option<&str>,
    voice: Voice,
) -> String {
    let lights = match named_lights.map(|named_lights| all_of(named_lights, voice)) {
        Some(names) => say!(voice, "lights {names}", "灯 {names} 之中"),
        None => say!(
            voice,
            "the {mark_count} marked lights",
            "带标记的 {mark_count} 盏灯之中"
        ),
    };
    match counted_state {
        Some(state) => say!(
            voice,
            "count how many of {lights} are {state}. ",
            "数一数{lights}有几盏是 {state}。"
        ),
        None => say!(
            voice,
            "count how many of {lights} are lit. ",
            "数一数{lights}有几盏亮着。"
        ),
    }
}

fn why_count_stays(sums: Sums, voice: Voice) -> String {
    let parity = |sum: u8| {
        if sum == 0 {
            say!(voice, "even", "偶数")
        } else {
            say!(voice, "odd", "奇数")
        }
    };
    let now = parity(sums.start_remainder);
    let wanted = parity(sums.goal_remainder);
    let count = match sums.full_sum {
        Some(count) => say!(voice, "{count}, which is {now}", " {count} 盏，是{now}"),
        None => now.clone(),
    };
    say!(
        voice,
        "The count is {count}, but at the goal it is {wanted}. Every press changes an even number of these lights, so \
         the count stays {now}",
        "现在是{count}，而达到目标时应是{wanted}。每按一次，这些灯里总有偶数盏改变，所以数出来永远是{now}"
    )
}

fn what_to_add(named_lights: Option<&[(String, u8)]>, first_state: Option<&str>, voice: Voice) -> String {
    let term = |(name, weight): &(String, u8)| match weight {
        1 => say!(voice, "light {name}", "灯 {name}"),
        _ => say!(voice, "{weight} × light {name}", "{weight} × 灯 {name}"),
    };
    let task = match named_lights.map(|named_lights| Vec::from_iter(named_lights.iter().map(term)).join(" + ")) {
        Some(sum) => say!(voice, "add up the states as {sum}", "按“{sum}”把各灯的状态加起来"),
        None => say!(
            voice,
            "multiply each light's state by its mark, and add them up",
            "把每盏灯的状态乘以它的标记，再全部相加"
        ),
    };
    match first_state {
        Some(state) => {
            say!(
                voice,
                "{task}. Count {state} as 0, the next state as 1, and so on. ",
                "{task}。{state} 算作 0，下一个状态算作 1，依此类推。"
            )
        }
        None => say!(voice, "{task}. ", "{task}。"),
    }
}

fn why_sum_stays(sums: Sums, states: u8, voice: Voice) -> String {
    let Sums {
        full_sum,
        start_remainder,
        goal_remainder,
    } = sums;
    let sum = match full_sum {
        Some(sum) => say!(voice, "The sum is {sum}, which", "总和是 {sum}，"),
        None => say!(voice, "The sum", "总和"),
    };
    say!(
        voice,
        "{sum} leaves {start_remainder} when divided by {states}, but at the goal the remainder is {goal_remainder}. Every \
         press changes the sum by a multiple of {states}, so the remainder stays {start_remainder}",
        "{sum}除以 {states} 余 {start_remainder}，而达到目标时应余 {goal_remainder}。每按一次，总和的变化都是 {states} 的倍数，所以余数永远是 {start_remainder}"
    )
}
