//! Nim in words.

use super::{Prose, Worded, say, write_line};
use crate::nim::{Answer, Checked, Grundy, Solved, Sum, SumFormat, Verdict};
use crate::pieces::{DIGITS, STONES, any_of};
use crate::report::Big;
use crate::voice::{Language, Sentence, Voice};
use alloff::Natural;
use alloff::nim::{Illegal, Mistake, Position, Rules, Solution};
use std::io;

/// Past this many bits, a number is told only by its length.
const MOST_BITS_IN_DECIMAL: usize = 20_000;

impl Sentence for Illegal {
    fn say(&self, voice: Voice) -> String {
        match self {
            _ if voice.language == Language::English => self.to_string(),
            Self::Nothing => "至少要取 1 颗".to_owned(),
            Self::PastPile(stones) if stones.bit_len() == 0 => "对局已经结束：没有石子了".to_owned(),
            Self::PastPile(stones) => format!("只剩 {stones} 颗"),
            Self::PastMax(max) => format!("最多只能取 {max} 颗"),
            Self::NoStones => "那一堆没有石子".to_owned(),
            _ => self.to_string(),
        }
    }
}

/// It follows the player who made it.
impl Sentence for Mistake {
    fn say(&self, voice: Voice) -> String {
        let take = brief(&self.take, voice);
        let stones = brief(&self.stones, voice);
        let better = &self.winning_take;
        say!(
            voice,
            "took {take} of {stones}, where taking {better} wins",
            "从 {stones} 颗中取了 {take} 颗，而取 {better} 颗就能赢"
        )
    }
}

/// A number for prose. Turning a huge one into decimal would cost more than solving it.
pub(super) fn brief(number: &Natural, voice: Voice) -> String {
    if number.bit_len() <= MOST_BITS_IN_DECIMAL {
        return DIGITS.abridge(number, voice);
    }
    let digits = number.bit_len() as f64 * std::f64::consts::LOG10_2;
    say!(voice, "(about {digits:.0} digits)", "（约 {digits:.0} 位）")
}

fn pile(position: &Position, voice: Voice) -> String {
    let stones = STONES.count(brief(position.stones(), voice), voice);
    let max = brief(position.max(), voice);
    say!(
        voice,
        "{stones}, at most {max} to be taken",
        "{stones}，最多可取 {max} 颗"
    )
}

/// Whether the losing piles are the Fibonacci numbers.
pub(super) fn is_fibonacci(rules: &Rules) -> bool {
    *rules.factor() == Default::default() && !rules.is_less_than()
}

pub(super) fn factor(rules: &Rules, voice: Voice) -> String {
    let factor = rules.factor();
    if rules.is_less_than() {
        say!(
            voice,
            "less than {factor} times the last take",
            "须小于上一手的 {factor} 倍"
        )
    } else {
        say!(voice, "factor {factor}", "倍数 {factor}")
    }
}

fn write_heading(position: &Position, prose: &mut Prose) -> io::Result<()> {
    let voice = prose.voice;
    let rules = position.rules();
    let pile = pile(position, voice);
    let factor = factor(rules, voice);
    let ending = if rules.is_misere() {
        say!(voice, "loses", "输")
    } else {
        say!(voice, "wins", "赢")
    };
    write_line!(
        prose,
        "Puzzle: {pile}, {factor}, the last stone {ending}",
        "谜题：{pile}，{factor}，取最后一颗者{ending}"
    )
}

pub(super) fn who_wins(wins: bool, why: &str, voice: Voice) -> String {
    let ending = if wins {
        say!(voice, "wins", "胜")
    } else {
        say!(voice, "loses", "败")
    };
    say!(
        voice,
        "The player to move {ending}: {why}.",
        "轮到的一方必{ending}：{why}。"
    )
}

pub(super) fn write_unlisted(listed: usize, count: usize, prose: &mut Prose) -> io::Result<()> {
    if listed == count {
        return Ok(());
    }
    write_line!(
        prose,
        "There are {count} winning takes in all; {limit_option} lists more.",
        "必胜的取法共有 {count} 种；用 {limit_option} 可以列出更多。",
        limit_option = prose.voice.option("limit")
    )
}

/// The pile as a sum of losing piles, unless it has no term.
pub(super) fn sum(position: &Position, solution: &Solution, voice: Voice) -> Option<String> {
    const MOST_TERMS: usize = 12;
    let smallest = brief(&solution.terms().next_back()?, voice);
    let count = solution.terms().len();
    let terms = if count <= MOST_TERMS {
        solution
            .terms()
            .map(|term| brief(&term, voice))
            .collect::<Vec<_>>()
            .join(" + ")
    } else {
        say!(
            voice,
            "... + {smallest} ({count} terms)",
            "... + {smallest}（共 {count} 项）"
        )
    };
    let last = if position.rules().is_misere() {
        say!(voice, ", and the last stone", "，外加最后一颗")
    } else {
        String::new()
    };
    Some(format!("{} = {terms}{last}", brief(position.stones(), voice)))
}

/// Why the player to move wins or loses, while stones are left.
pub(super) fn why(solution: &Solution, voice: Voice) -> String {
    match solution.terms().next_back().map(|term| brief(&term, voice)) {
        None => say!(voice, "only the last stone is left", "只剩最后一颗了"),
        Some(term) if solution.wins() => {
            say!(
                voice,
                "the smallest term, {term}, may be taken",
                "最小的一项 {term} 取得到"
            )
        }
        Some(term) => {
            say!(
                voice,
                "the smallest term, {term}, is more than may be taken",
                "最小的一项 {term} 超过了可取的数量"
            )
        }
    }
}

pub(super) fn take_one_of(takes: impl Iterator<Item = impl std::fmt::Display>, voice: Voice) -> String {
    let takes = any_of(takes, voice);
    say!(voice, "Take {takes}.", "取 {takes} 颗。")
}

fn write_verdict(position: &Position, solution: &Solution, takes: &[Big], prose: &mut Prose) -> io::Result<()> {
    let voice = prose.voice;
    if position.stones().bit_len() == 0 {
        let ending = if solution.wins() {
            say!(voice, "won", "赢")
        } else {
            say!(voice, "lost", "输")
        };
        return write_line!(
            prose,
            "The game is over. The other player took the last stone, so the player to move has {ending}.",
            "对局已经结束。对方取走了最后一颗，所以轮到的一方{ending}了。"
        );
    }
    if let Some(sum) = sum(position, solution, voice) {
        writeln!(prose.out, "{sum}")?;
    }
    writeln!(prose.out, "{}", who_wins(solution.wins(), &why(solution, voice), voice))?;
    if !takes.is_empty() {
        writeln!(prose.out, "{}", take_one_of(takes.iter().map(|take| &take.0), voice))?;
    }
    write_unlisted(takes.len(), solution.takes().len(), prose)
}

impl Worded for Answer {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        match self {
            Self::One(solved) => solved.write(prose),
            Self::Several(solved) => solved.write(prose),
        }
    }
}

impl Worded for Grundy {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        writeln!(prose.out, "{}", self.grundy)
    }
}

impl Worded for Solved {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        write_heading(&self.position, prose)?;
        write_verdict(&self.position, &self.solution, &self.takes, prose)
    }
}

impl Worded for Checked {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        let review = &self.review;
        let made = self.review.made() as usize;
        let voice = prose.voice;
        let player = |step: usize| 2 - step % 2;
        write_heading(&self.start, prose)?;
        for mistake in review.mistakes() {
            let step = mistake.step;
            let player = player(mistake.step);
            let mistake = mistake.say(voice);
            write_line!(
                prose,
                "Step {step} threw a win away: player {player} {mistake}.",
                "第 {step} 手错失胜局：玩家 {player} {mistake}。"
            )?;
        }
        let next = player(made + 1);
        let takes = match &self.verdict {
            Verdict::Legal { takes, .. } => takes,
            Verdict::Illegal(illegal) => {
                let step = illegal.step;
                let rule = illegal.reason.value.say(voice);
                let take = self
                    .last_take
                    .as_ref()
                    .map(|take| brief(take, voice))
                    .unwrap_or_default();
                return write_line!(
                    prose,
                    "Step {step} is illegal: player {next} took {take}, but {rule}.",
                    "第 {step} 手不合规则：玩家 {next} 取了 {take} 颗，但{rule}。"
                );
            }
        };
        if review.mistakes().is_empty() {
            write_line!(prose, "No take threw a win away.", "没有哪一手错失胜局。")?;
        }
        if review.rest().stones().bit_len() == 0 && made > 0 {
            let winner = if review.solution().wins() { next } else { player(made) };
            return write_line!(
                prose,
                "The game is over, and player {winner} has won.",
                "对局结束，玩家 {winner} 获胜。"
            );
        }
        let pile = pile(review.rest(), voice);
        write_line!(
            prose,
            "Now: {pile}, player {next} to move",
            "现在：{pile}，轮到玩家 {next}"
        )?;
        write_verdict(review.rest(), review.solution(), takes, prose)
    }
}

impl Worded for Sum {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        if self.format == SumFormat::Bits {
            return writeln!(prose.out, "{}", self.terms.to_bits());
        }
        /// Past this, writing every term out would take quadratic space.
        const MOST_BITS_IN_FULL: usize = 3400;
        let Self { number, terms, .. } = self;
        if number.bit_len() <= MOST_BITS_IN_FULL {
            let terms: Vec<String> = terms.terms().map(|term| term.to_string()).collect();
            return writeln!(
                prose.out,
                "{number} = {}",
                if terms.is_empty() {
                    "0".to_owned()
                } else {
                    terms.join(" + ")
                }
            );
        }
        write!(prose.out, "{}", brief(number, prose.voice))?;
        for (i, index) in terms.indices().enumerate() {
            write!(prose.out, " {} F({index})", if i == 0 { '=' } else { '+' })?;
        }
        writeln!(prose.out)
    }
}
