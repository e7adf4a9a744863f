//! Packs, audits and the census, in words.

use super::heading::goal_state;
use super::legend::Legend;
use super::lights::presses_in_short;
use super::lights::write_lights;
use super::moves;
use super::{Prose, Worded, say, write_line};
use crate::lights::audit::{Audited, Entry, Summary};
use crate::lights::cells::goes_both_ways;
use crate::lights::census::Census;
use crate::lights::pack::Level;
use crate::lights::typed::Typed;
use crate::pieces::{BOARDS, DIGITS, LEVELS, PRESSES, all_of, clauses, full_sentence};
use crate::spec::Wrap;
use crate::voice::{Sentence, Voice};
use alloff::Natural;
use alloff::lights::Fewest;
use alloff::lights::{Goal, Puzzle, Rule, Wiring};
use std::io;

impl Worded for Level {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        let Self { level, par, .. } = self;
        let board = Typed::of(&self.board).line();
        let presses = presses_in_short(&self.presses, self.order.as_deref(), self.steps.as_deref());
        write_line!(
            prose,
            "level {level}: {board}  // par {par}: {presses}",
            "第 {level} 关：{board}  // 最少 {par} 次：{presses}"
        )
    }
}

impl Sentence for Audited {
    fn say(&self, voice: Voice) -> String {
        let unit = moves::unit(&self.puzzle);
        let mut parts = vec![match &self.finding.fewest {
            None => say!(voice, "cannot be solved", "无解"),
            Some(fewest) if self.minimal == Some(true) => {
                say!(voice, "needs ", "最少按 ") + &unit.count(fewest.end(), voice)
            }
            Some(fewest) => {
                let least = fewest.start();
                let most = unit.count(fewest.end(), voice);
                say!(
                    voice,
                    "needs {least} to {most}, unproven",
                    "需要按 {least} 到 {most}，未证明"
                )
            }
        }];
        parts.extend(self.par.filter(|_| self.finding.has_wrong_par()).map(|par| {
            say!(
                voice,
                "but its par (the fewest that it claims) is {par}",
                "但标注的是 {par} 次"
            )
        }));
        parts.extend(self.same_as.map(|first| {
            say!(
                voice,
                "and repeats level {first}, perhaps turned or mirrored",
                "且与第 {first} 关重复（可能经过旋转或翻转）"
            )
        }));
        clauses(&parts, voice)
    }
}

/// A sound level is not mentioned.
impl Worded for Entry {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        let (level, line, words) = match self {
            Self::Audited(audited) if audited.finding.is_sound() && audited.minimal == Some(true) => return Ok(()),
            Self::Audited(audited) => (audited.level, audited.line, audited.say(prose.voice)),
            Self::Unreadable { level, fault } => (*level, fault.line, fault.error.value.cause.say(prose.voice)),
        };
        write_line!(
            prose,
            "level {level} (line {line}): {words}",
            "第 {level} 关（第 {line} 行）：{words}"
        )
    }
}

impl Sentence for Summary {
    fn say(&self, voice: Voice) -> String {
        let Self {
            levels,
            unsolvable,
            with_par,
            wrong_pars,
            alike,
            unproven,
            unreadable,
        } = *self;
        let mut parts = vec![
            say!(voice, "{unsolvable} unsolvable", "{unsolvable} 关无解"),
            match with_par {
                0 => say!(voice, "none claims a number of presses", "没有标注次数"),
                _ => say!(
                    voice,
                    "{wrong_pars} of {with_par} wrong about their fewest presses",
                    "标注了次数的 {with_par} 关中有 {wrong_pars} 关不对"
                ),
            },
            say!(voice, "{alike} repeated", "{alike} 关重复"),
        ];
        if unproven > 0 {
            parts.push(say!(voice, "{unproven} unproven", "{unproven} 关未证明最少"));
        }
        if unreadable > 0 {
            parts.push(say!(voice, "{unreadable} unreadable", "{unreadable} 关无法读取"));
        }
        LEVELS.count(levels, voice) + &say!(voice, ": ", "：") + &clauses(&parts, voice)
    }
}

/// A number's share of a larger one, from their leading bytes.
fn share(number: &Natural, largest: &Natural) -> f64 {
    let skipped = largest.bit_len().div_ceil(8).saturating_sub(8);
    let leading = |number: &Natural| {
        number
            .to_le_bytes()
            .iter()
            .skip(skipped)
            .rfold(0.0, |sum, &byte| sum * 256.0 + f64::from(byte))
    };
    leading(number) / leading(largest)
}

impl Census {
    fn write_table(&self, prose: &mut Prose) -> io::Result<()> {
        /// A longer count is abridged, and leaves room for a bar.
        const MOST_DIGITS: usize = 24;
        /// The heading of the counts is this wide in both languages.
        const HEADING_WIDTH: usize = 6;
        /// The length of the longest bar.
        const BAR: f64 = 40.0;
        let Some(boards) = &self.boards else { return Ok(()) };
        let shown = |count: &Natural| match count.to_string() {
            digits if prose.screen.is_some() && digits.len() > MOST_DIGITS => {
                format!("{}.{}e{}", &digits[..1], &digits[1..4], digits.len() - 1)
            }
            digits => DIGITS.abridge(digits, prose.voice),
        };
        let counts: Vec<String> = boards.iter().map(|count| shown(&count.0)).collect();
        let width = counts.iter().map(String::len).max().unwrap_or(0).max(HEADING_WIDTH);
        let largest = boards.iter().map(|count| &count.0).max();
        let gap = " ".repeat(width - HEADING_WIDTH);
        write_line!(prose, "Presses  {gap}Boards", "   次数  {gap}棋盘数")?;
        for (presses, (count, words)) in boards.iter().zip(&counts).enumerate() {
            let blocks = largest
                .filter(|_| prose.screen.is_some())
                .map_or(0, |largest| (BAR * share(&count.0, largest)).round() as usize);
            writeln!(
                prose.out,
                "{}",
                format!("{presses:7}  {words:>width$}  {}", "█".repeat(blocks)).trim_end()
            )?;
        }
        Ok(())
    }

    pub fn verdict(&self, voice: Voice) -> String {
        let worst = PRESSES.count(self.worst, voice);
        let last = self.boards.as_ref().and_then(|boards| boards.last());
        match (
            last.map(|count| BOARDS.count(DIGITS.abridge(&count.0, voice), voice)),
            self.at_most,
        ) {
            (Some(boards), _) => {
                say!(
                    voice,
                    "Worst: {worst}, for {boards} such as this",
                    "最难：按 {worst}，有 {boards}，例如"
                )
            }
            (_, Some(most)) if most == self.worst => {
                say!(
                    voice,
                    "Worst: {worst}, proven, for a board such as this",
                    "最难：按 {worst}，已证明，例如"
                )
            }
            (_, Some(most)) => say!(
                voice,
                "Worst found: {worst}, for this board; none needs more than {most}",
                "找到的最难棋盘要按 {worst}；任何棋盘都不超过 {most} 次"
            ),
            (_, None) => say!(
                voice,
                "Worst found: {worst}, for this board; others may need more",
                "找到的最难棋盘要按 {worst}；也许还有更难的"
            ),
        }
    }
}

impl Worded for Census {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        self.write_table(prose)?;
        if self.boards.is_none() {
            write_line!(
                prose,
                "The puzzle is too large to count the boards that need each number of presses.",
                "这个谜题太大，无法按所需次数统计棋盘的个数。"
            )?;
        }
        writeln!(prose.out, "{}", self.verdict(prose.voice))?;
        write_lights(&self.hardest, prose)
    }
}

/// The words of a printed sheet.
pub enum SheetText<'a> {
    Title,
    HowToPlay(&'a Puzzle),
    Button(&'a Wiring, usize),
    Goal,
    Stencil,
    Names,
    Level(&'a Level),
    Answers,
    HowToRead(&'a Puzzle),
}

fn reach(puzzle: &Puzzle, voice: Voice) -> String {
    match puzzle.rules().map(|rules| rules.rule()) {
        Some(Rule::Plus | Rule::Hex | Rule::Triangle) => {
            say!(
                voice,
                "its light and those that share a side with it",
                "它自己和与它共边的灯"
            )
        }
        Some(Rule::Diagonal) => say!(voice, "its light and those at its corners", "它自己和四个斜角上的灯"),
        Some(Rule::King) => say!(voice, "its light and all those around it", "它自己和周围所有的灯"),
        Some(Rule::Knight) => say!(
            voice,
            "its light and those a knight's move away",
            "它自己和相隔一个马步的灯"
        ),
        Some(Rule::RowColumn) => say!(voice, "every light in its row and its column", "同一行和同一列所有的灯"),
        Some(_) => {
            say!(
                voice,
                "the lights that are shaded in the pattern below, with the press at its centre",
                "以它为中心、下面的图案里涂色的灯"
            )
        }
        None if puzzle.wiring().is_some() => say!(voice, "the lights that are listed for it below", "下面为它列出的灯"),
        None => say!(voice, "the lights that it is wired to", "与它相连的灯"),
    }
}

fn goal_to_reach(puzzle: &Puzzle, voice: Voice) -> String {
    let labels = puzzle.state_labels();
    match (goal_state(puzzle), puzzle.goal()) {
        (Some(0), _) if labels.count() == 2 => say!(voice, "Turn every light off.", "把所有的灯都关掉。"),
        (Some(_), _) if labels.count() == 2 => say!(voice, "Turn every light on.", "把所有的灯都点亮。"),
        (Some(state), _) => say!(
            voice,
            "Bring every light to {state}.",
            "让所有的灯都变成 {state}。",
            state = labels.label(state)
        ),
        (_, Goal::Same) => say!(voice, "Make all the lights the same.", "让所有的灯都变得一样。"),
        _ => say!(
            voice,
            "Make the lights match the goal below.",
            "让灯变成下面的目标图案。"
        ),
    }
}

/// The rules that most puzzles do not have.
fn further_rules(puzzle: &Puzzle, voice: Voice) -> impl Iterator<Item = String> {
    let wrap = puzzle.rules().and_then(Wrap::of).map(|wrap| match wrap {
        Wrap::Horizontal => say!(voice, "The left edge joins the right edge.", "左右两边是相连的。"),
        Wrap::Vertical => say!(voice, "The top edge joins the bottom edge.", "上下两边是相连的。"),
        Wrap::Both => say!(voice, "Each edge joins the opposite edge.", "每条边都与对边相连。"),
    });
    let only = puzzle.only().map(|only| full_sentence(&only.say(voice), voice));
    let signs = Legend::of_signs(puzzle).map(move |legend| legend.say(voice));
    let both_ways =
        goes_both_ways(puzzle).then(|| say!(voice, "A button can also be pressed backwards.", "按钮也可以反着按。"));
    let stops = puzzle.has_stops().then(|| {
        say!(
            voice,
            "No press may push a light past its first or last state.",
            "不能把任何一盏灯推出第一个或最后一个状态。"
        )
    });
    wrap.into_iter().chain(only).chain(both_ways).chain(stops).chain(signs)
}

impl Sentence for SheetText<'_> {
    fn say(&self, voice: Voice) -> String {
        match *self {
            Self::Title => say!(voice, "Lights Out", "关灯游戏"),
            Self::HowToPlay(puzzle) => {
                let reach = reach(puzzle, voice);
                let labels = puzzle.state_labels();
                let [first, last] = [0, labels.count() - 1].map(|state| labels.label(state));
                let press = match labels.names() {
                    _ if labels.count() == 2 && !puzzle.has_stops() => say!(
                        voice,
                        "A shaded light is on. A press switches {reach}.",
                        "涂色的灯是亮的。按一个按钮会切换{reach}。"
                    ),
                    [] if !puzzle.has_stops() => say!(
                        voice,
                        "A press adds 1 to {reach}, and {first} follows {last}.",
                        "按一个按钮会让{reach}加 1，{last} 之后回到 {first}。"
                    ),
                    [] => say!(
                        voice,
                        "A press adds 1 to {reach}. The states run from {first} to {last}.",
                        "按一个按钮会让{reach}加 1。状态从 {first} 到 {last}。"
                    ),
                    names => say!(
                        voice,
                        "A press moves {reach} on through {names}.",
                        "按一个按钮会让{reach}按 {names} 的顺序前进。",
                        names = clauses(names, voice)
                    ),
                };
                let par = if puzzle.mechanism().fewest() == Fewest::Moves {
                    say!(
                        voice,
                        "Par is the fewest moves that reach the goal. A move is one button pressed any number of times in a row.",
                        "每关标有达到目标所需的最少步数。连按同一个按钮算一步。"
                    )
                } else {
                    say!(
                        voice,
                        "Par is the fewest presses that reach the goal.",
                        "每关标有达到目标所需的最少次数。"
                    )
                };
                let mut sentences = vec![goal_to_reach(puzzle, voice), press];
                sentences.extend(further_rules(puzzle, voice));
                sentences.push(par);
                sentences.join(&say!(voice, " ", ""))
            }
            Self::Button(wiring, button) => {
                let light = |(light, steps): (usize, i64)| {
                    wiring.lights()[light].clone()
                        + &if steps != 1 {
                            format!(" ×{steps}")
                        } else {
                            String::new()
                        }
                };
                let name = &wiring.buttons()[button];
                let lights = all_of(wiring.links(button).map(light), voice);
                say!(voice, "{name} → {lights}.", "{name} → {lights}。")
            }
            Self::Goal => say!(voice, "The goal", "目标"),
            Self::Stencil => say!(voice, "What a press changes", "按一次改变的灯"),
            Self::Names => say!(voice, "The names of the lights", "各灯的名称"),
            Self::Level(Level { level, par, .. }) => {
                say!(voice, "Level {level} · par {par}", "第 {level} 关 · {par} 次")
            }
            Self::Answers => say!(voice, "Answers", "答案"),
            Self::HowToRead(puzzle) if puzzle.only().is_some() => {
                say!(
                    voice,
                    "Press the discs in the order of their numbers.",
                    "按圆点上的编号依次按下。"
                )
            }
            Self::HowToRead(puzzle) if puzzle.has_stops() => Legend::Moves.say(voice),
            Self::HowToRead(puzzle) => Legend::of_counts(puzzle).say(voice),
        }
    }
}
