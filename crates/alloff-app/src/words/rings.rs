//! Rings in words.

use super::{Prose, Worded, say, write_line};
use crate::pieces::{DIGITS, MOVES, RINGS};
use crate::rings::{Checked, Distance, Setup, Steps};
use crate::voice::{Language, Sentence, Voice};
use alloff::Natural;
use alloff::rings::{Counting, FirstRing, Illegal, Move};
use std::io;
use unicode_width::UnicodeWidthStr;

impl Sentence for Move {
    fn say(&self, voice: Voice) -> String {
        match (self.rings().into_inner(), self.puts_on()) {
            ((1, 2), true) => say!(voice, "rings 1 and 2 on", "上第 1、2 环"),
            ((1, 2), false) => say!(voice, "rings 1 and 2 off", "下第 1、2 环"),
            ((ring, _), true) => say!(voice, "ring {ring} on", "上第 {ring} 环"),
            ((ring, _), false) => say!(voice, "ring {ring} off", "下第 {ring} 环"),
        }
    }
}

impl Sentence for Illegal {
    fn say(&self, voice: Voice) -> String {
        let place = |on| if on { "在柄上" } else { "在柄下" };
        match *self {
            _ if voice.language == Language::English => self.to_string(),
            Self::Missing { ring, .. } => format!("没有第 {ring} 环"),
            Self::Already { ring, on, .. } => format!("第 {ring} 环已经{}", place(on)),
            Self::Blocked { ring, by, .. } => {
                let below = match ring {
                    0..=2 => String::new(),
                    3 => "、第 1 环在柄下".to_owned(),
                    _ => format!("、第 1 到 {} 环都在柄下", ring - 2),
                };
                format!(
                    "第 {ring} 环要动，需要第 {} 环在柄上{below}，但第 {by} 环{}",
                    ring - 1,
                    place(by + 1 != ring)
                )
            }
            Self::Unpaired => "只有允许两环同动时，第 1、2 环才能一起动".to_owned(),
            Self::Together { ring, other, .. } => format!("第 {ring} 环和第 {other} 环不能在一步里这样同时改变"),
            Self::Unmoved => "没有环动过：这个状态与前一个相同".to_owned(),
            _ => self.to_string(),
        }
    }
}

fn moves(count: &Natural, voice: Voice) -> String {
    MOVES.count(DIGITS.abridge(count, voice), voice)
}

/// How the input was read.
impl Sentence for Setup {
    fn say(&self, voice: Voice) -> String {
        let puzzle = &self.puzzle;
        let rings = RINGS.count(puzzle.start().rings(), voice);
        let [start, goal] = [puzzle.start(), puzzle.goal()].map(|state| RINGS.abridge(self.text_of(state), voice));
        let on_bar = self.writing.on_bar;
        let end = if self.writing.first == FirstRing::Left {
            say!(voice, "left", "左")
        } else {
            say!(voice, "right", "右")
        };
        let counting = match puzzle.counting() {
            Counting::Paired => say!(voice, "paired moves", "第 1、2 环可同动"),
            _ => say!(voice, "single moves", "每步动一环"),
        };
        say!(
            voice,
            "Puzzle: {rings}, from {start} to {goal}, {on_bar} for on the bar, ring 1 on the {end}, {counting}",
            "谜题：{rings}，从 {start} 到 {goal}，{on_bar} 表示在柄上，第 1 环在{end}，{counting}"
        )
    }
}

impl Worded for Distance {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        writeln!(prose.out, "{}", self.moves.0)
    }
}

impl Steps {
    /// A heading, and then a numbered line for each move, in columns.
    pub fn write(mut self, setup: &Setup, limit: usize, prose: &mut Prose) -> io::Result<()> {
        let voice = prose.voice;
        let distance = setup.puzzle.distance().to_string();
        let margin = distance.len().min(12);
        let fewest = MOVES.count(DIGITS.abridge(distance, voice), voice);
        writeln!(prose.out, "{}", setup.say(voice))?;
        write_line!(prose, "Fewest: {fewest}", "最少：{fewest}")?;
        let pair = (setup.puzzle.counting() == Counting::Paired).then_some(Move::pair(false));
        let longest = pair
            .into_iter()
            .chain([Move::single(setup.puzzle.start().rings(), false)]);
        let width = longest.map(|step| step.say(voice).width()).max().unwrap_or(0);
        for _ in 0..limit {
            let Some(step) = self.next_step() else { break };
            let words = step.made.say(voice);
            writeln!(
                prose.out,
                "{:>margin$}. {words}{:gap$}{}",
                step.step,
                "",
                step.state,
                gap = width + 2 - words.width()
            )?;
        }
        Ok(())
    }
}

impl Worded for Checked {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        let Self { setup, review, .. } = self;
        let voice = prose.voice;
        let made = moves(&review.made().into(), voice);
        let wasted = moves(review.wasted(), voice);
        let state = RINGS.abridge(setup.text_of(review.rest().start()), voice);
        let fewest = setup.puzzle.distance();
        let has_waste = review.wasted().bit_len() > 0;
        writeln!(prose.out, "{}", setup.say(voice))?;
        match review.illegal().map(|(step, rule)| (step, rule.say(voice), rule)) {
            Some((step, rule, Illegal::Unpaired)) => {
                write_line!(
                    prose,
                    "Step {step} is illegal: {rule}; {paired_option} allows it.",
                    "第 {step} 步不合规则：{rule}；加上 {paired_option} 即可。",
                    paired_option = prose.voice.option("paired")
                )
            }
            Some((step, rule, _)) => write_line!(
                prose,
                "Step {step} is illegal: {rule}.\nBefore it, the rings are {state}.",
                "第 {step} 步不合规则：{rule}。\n这一步之前的状态是 {state}。"
            ),
            None if review.is_solved() && has_waste => {
                write_line!(
                    prose,
                    "Solved in {made}; the fewest is {fewest}.",
                    "用 {made}完成；最少是 {fewest} 步。"
                )
            }
            None if review.is_solved() => {
                write_line!(prose, "Solved in {made}, the fewest.", "用 {made}完成，正是最少步数。")
            }
            None => write_line!(
                prose,
                "Legal so far, but not solved: after {made} the rings are {state}.",
                "到目前都合规则，但还没完成：走了 {made}之后，状态是 {state}。"
            ),
        }?;
        if let Some((step, right)) = review.wrong_turn() {
            let right = right.say(voice);
            write_line!(
                prose,
                "Step {step} was the first wrong turn: the shortest way has {right} there. Wasted: {wasted}.",
                "第 {step} 步最先走错：最短的走法在这里是{right}。多走了 {wasted}。"
            )?;
        } else if has_waste {
            write_line!(
                prose,
                "The goal was reached at step {fewest}, and left again. Wasted: {wasted}.",
                "第 {fewest} 步已到达目标，之后又离开了。多走了 {wasted}。"
            )?;
        }
        if let Some(next) = review.rest().solve().next() {
            let left = moves(&review.rest().distance(), voice);
            let next = next.say(voice);
            write_line!(
                prose,
                "Still to go: {left}. Next: {next}.",
                "还需 {left}。下一步：{next}。"
            )?;
        }
        Ok(())
    }
}
