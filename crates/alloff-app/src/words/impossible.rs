//! Why a board cannot be solved, in a form that a player can check.

use super::say;
use crate::lights::reason::{Reason, Sums};
use crate::pieces::Noun;
use crate::voice::{Sentence, Voice};

pub fn impossible(reason: &impl Sentence, voice: Voice) -> String {
    let reason = reason.say(voice);
    say!(voice, "Impossible: {reason}.", "无解：{reason}。")
}

impl Sentence for Reason {
    fn say(&self, voice: Voice) -> String {
        let noun = Noun::of(voice);
        let measure = noun.measure;
        match self {
            Self::Stuck { light } => {
                let light = noun.naming(&[light], voice);
                say!(
                    voice,
                    "no press changes {light}, but it must change",
                    "任何按钮都改变不了{light}，但它必须改变"
                )
            }
            Self::Tied {
                lights,
                states,
                must_end_alike,
            } => {
                let lights = noun.naming(lights, voice);
                match (states, must_end_alike) {
                    (2, true) => say!(
                        voice,
                        "{lights} always change together, but they differ",
                        "{lights} 总是一起变，但它们现在不同"
                    ),
                    (2, false) => say!(
                        voice,
                        "{lights} always change together, but only one of them must change",
                        "{lights} 总是一起变，但其中只有一{measure}需要改变"
                    ),
                    _ => say!(
                        voice,
                        "{lights} always advance together, but they must advance by different amounts",
                        "{lights} 总是一起前进，但它们需要前进的档数不同"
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
    let noun = Noun::of(voice);
    let Noun { many, measure, .. } = &noun;
    let lights = match named_lights.map(|named_lights| noun.naming(named_lights, voice)) {
        Some(names) => say!(voice, "{names}", "{names} 之中"),
        None => say!(
            voice,
            "the {mark_count} marked {many}",
            "带标记的 {mark_count} {measure}{many}之中"
        ),
    };
    match counted_state {
        Some(state) => say!(
            voice,
            "count how many of {lights} are {state}. ",
            "数一数{lights}有几{measure}是 {state}。"
        ),
        None => say!(
            voice,
            "count how many of {lights} are lit. ",
            "数一数{lights}有几{measure}亮着。"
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
    let Noun { many, measure, .. } = Noun::of(voice);
    let now = parity(sums.start_remainder);
    let wanted = parity(sums.goal_remainder);
    let count = match sums.full_sum {
        Some(count) => say!(voice, "{count}, which is {now}", " {count} {measure}，是{now}"),
        None => now.clone(),
    };
    say!(
        voice,
        "The count is {count}, but at the goal it is {wanted}. Every press changes an even number of these {many}, so \
         the count stays {now}",
        "现在是{count}，而达到目标时应是{wanted}。每按一次，这些{many}里总有偶数{measure}改变，所以数出来永远是{now}"
    )
}

fn what_to_add(named_lights: Option<&[(String, u8)]>, first_state: Option<&str>, voice: Voice) -> String {
    let noun = Noun::of(voice);
    let Noun { one, measure, .. } = &noun;
    let term = |(name, weight): &(String, u8)| match weight {
        1 => noun.naming(&[name], voice),
        _ => format!("{weight} × {}", noun.naming(&[name], voice)),
    };
    let task = match named_lights.map(|named_lights| Vec::from_iter(named_lights.iter().map(term)).join(" + ")) {
        Some(sum) => say!(voice, "add up the states as {sum}", "按“{sum}”把各{one}的状态加起来"),
        None => say!(
            voice,
            "multiply each {one}'s state by its mark, and add them up",
            "把每{measure}{one}的状态乘以它的标记，再全部相加"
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
