//! Lights Out in words.
//!
//! Each line of a printed answer, apart from its presses, begins with a label that `load::printed` lists. Those
//! lines are skipped when a printed grid is read back.

use super::impossible::impossible;
use super::legend::Legend;
use super::moves::{self, is_told_in_moves};
use super::ordered::{pairs, write_order};
use super::{Prose, Screen, Worded, say, write_line};
use crate::lights::batch::{Entry, Tally};
use crate::lights::cells::{Cells, Meaning};
use crate::lights::check::{Advice, Checked};
use crate::lights::drawing;
use crate::lights::generate::Generated;
use crate::lights::info::Info;
use crate::lights::read::Read;
use crate::lights::reason::{Reason, has_too_many_marks};
use crate::lights::request::Heading;
use crate::lights::solve::{Answer, Blocked, EndState, Saved, Solutions, Solved, Step, Summary, Unsolvable, moves_of};
use crate::lights::typed::Typed;
use crate::lights::walk::Unreadable;
use crate::load::may_refuse;
use crate::pieces::{BOARDS, DIGITS, MOVES, Noun, PRESSES};
use crate::voice::{Front, Sentence, Voice};
use alloff::lights::{Board, Fewest, Goal, Puzzle};
use alloff::printable;
use std::io::{self, Write};

impl Sentence for Solutions {
    fn say(&self, voice: Voice) -> String {
        match self.count.nullity() {
            Some(nullity) if nullity > 32 => format!("{}^{nullity}", self.states),
            _ => DIGITS.abridge(self.count.solutions(), voice),
        }
    }
}

/// The count that was made least, and then the other if it is told.
fn counts(summary: &Summary, voice: Voice) -> (String, Option<String>) {
    let presses = PRESSES.count(summary.total, voice);
    let presses = say!(voice, "{presses}", "按 {presses}");
    match summary.moves.map(|moves| MOVES.count(moves, voice)) {
        Some(moves) if summary.fewest == Fewest::Moves => (moves, Some(say!(voice, "with {presses}", "共{presses}"))),
        Some(moves) => (presses, Some(say!(voice, "in {moves}", "分 {moves}"))),
        None => (presses, None),
    }
}

pub fn verdict(summary: &Summary, voice: Voice) -> String {
    let (count, other_count) = counts(summary, voice);
    let least = summary.lower_bound;
    let other = other_count
        .map(|other| say!(voice, ", {other}", "，{other}"))
        .unwrap_or_default();
    if summary.minimal {
        return say!(voice, "Fewest: {count}, proven{other}", "最少：{count}，已证明{other}");
    }
    let least = match (summary.moves, summary.fewest) {
        (None, _) => say!(voice, "{least}", "{least} 次"),
        (_, Fewest::Moves) => MOVES.count(least, voice),
        _ => PRESSES.count(least, voice),
    };
    say!(
        voice,
        "Found: {count}{other}, unproven; the fewest is at least {least}",
        "找到：{count}{other}，未证明最少；至少需要 {least}"
    )
}

/// A board as text that reads back in.
pub fn write_plain(cells: &Cells, out: &mut dyn Write) -> io::Result<()> {
    let Some(entries) = cells.named() else {
        return writeln!(out, "{}", Typed::of(cells));
    };
    for (light, (name, number)) in entries.enumerate() {
        match cells.meaning {
            Meaning::Lights => writeln!(out, "  {name} = {}", cells.word(cells.board.get(0, light).unwrap_or(0))),
            _ => writeln!(out, "  {name} ×{number}"),
        }?;
    }
    Ok(())
}

fn screen_for<'a>(puzzle: &Puzzle, prose: &Prose<'a>) -> Option<&'a dyn Screen> {
    prose
        .screen
        .filter(|screen| drawing::size(puzzle).is_some_and(|size| screen.fits(size, puzzle)))
}

fn draw(
    screen: &dyn Screen,
    puzzle: &Puzzle,
    lights: &Board,
    marks: Option<&Cells>,
    prose: &mut Prose,
) -> io::Result<()> {
    drawing::lights(puzzle, lights).map_or(Ok(()), |lights| screen.draw(puzzle, &lights, marks, prose.out))?;
    for legend in Legend::of_signs(puzzle) {
        writeln!(prose.out, "{}", legend.say(prose.voice))?;
    }
    Ok(())
}

/// Always as text that reads back in, and on its grid if it has one.
impl Worded for Read {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        let Cells { puzzle, board, .. } = &self.board;
        if let Some(shot) = &self.shot {
            writeln!(prose.out, "{}", shot.say(prose.voice))?;
        }
        writeln!(
            prose.out,
            "{}",
            Heading {
                puzzle,
                start: Some(board)
            }
            .say(prose.voice)
        )?;
        match drawing::lights(puzzle, board) {
            Some(grid) if grid.rows() > 1 => writeln!(prose.out, "{}", Typed::drawn(&self.board, &grid)),
            _ => write_plain(&self.board, prose.out),
        }
    }
}

impl Worded for Summary {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        writeln!(prose.out, "{}", verdict(self, prose.voice))?;
        if let Some(EndState { label, .. }) = &self.goal {
            let Noun { one, .. } = Noun::of(prose.voice);
            write_line!(prose, "End: every {one} is {label}", "结局：所有的{one}都是 {label}")?;
        }
        let Some(solutions) = self.solutions.as_ref().map(|solutions| solutions.say(prose.voice)) else {
            return Ok(());
        };
        write_line!(prose, "Solutions: {solutions}", "解的个数：{solutions}")
    }
}

impl Solved {
    fn write_presses(&self, prose: &mut Prose) -> io::Result<()> {
        let puzzle = &self.presses.puzzle;
        let voice = prose.voice;
        if self.summary.total == 0 {
            return write_line!(
                prose,
                "Press: nothing, since the goal is already met",
                "按法：不用按，已经达到目标"
            );
        }
        if is_told_in_moves(puzzle, voice) {
            return self.write_moves(prose);
        }
        let screen = screen_for(puzzle, prose);
        if let Some(order) = &self.order {
            write_line!(
                prose,
                "Press: each (row,column), in this order",
                "按法：按下面的 (行,列)，顺序不能变"
            )?;
            write_order(order, prose.out)?;
            return screen.map_or(Ok(()), |screen| draw(screen, puzzle, &self.start, None, prose));
        }
        let how = match (puzzle.wiring(), screen, puzzle.states()) {
            (None, Some(_), 2) => say!(voice, "each button in brackets", "按下每个带方括号的按钮"),
            (None, Some(_), _) => say!(
                voice,
                "each button as often as its brackets say",
                "每个按钮按方括号里的次数"
            ),
            (None, None, 2) => say!(voice, "each button marked 1", "按下每个标 1 的按钮"),
            _ => say!(voice, "each button this many times", "每个按钮按下面所写的次数"),
        };
        let signs = if self.presses.is_signed() {
            say!(voice, "; a minus is backwards", "；负数表示反着按")
        } else {
            String::new()
        };
        write_line!(
            prose,
            "Press: {how}, in any order{signs}",
            "按法：{how}，顺序不限{signs}"
        )?;
        if screen.is_none() || puzzle.wiring().is_some() {
            write_plain(&self.presses, prose.out)?;
        }
        screen.map_or(Ok(()), |screen| {
            draw(screen, puzzle, &self.start, Some(&self.presses), prose)
        })
    }

    fn write_moves(&self, prose: &mut Prose) -> io::Result<()> {
        let puzzle = &self.presses.puzzle;
        let voice = prose.voice;
        let order = if puzzle.has_stops() {
            say!(voice, "in this order", "顺序不能变")
        } else {
            say!(voice, "in any order", "顺序不限")
        };
        match moves::position(&self.start, puzzle) {
            Some(start) => write_line!(
                prose,
                "Press: {order}, starting from {start}",
                "按法：{order}，从 {start} 开始"
            ),
            None => write_line!(prose, "Press: {order}", "按法：{order}"),
        }?;
        let made = self.moves();
        for line in moves::lines(&made, Some(&self.start), puzzle, voice) {
            writeln!(prose.out, "  {line}")?;
        }
        // An answer that is piped or saved can then be given to `check`.
        match puzzle.wiring().filter(|_| prose.screen.is_none()) {
            Some(wiring) => write_line!(
                prose,
                "In short: {short}",
                "简写：{short}",
                short = moves::in_short(&made, wiring)
            ),
            None => Ok(()),
        }
    }

    /// As one in a list of all the solutions.
    pub fn write_numbered(&self, number: u64, prose: &mut Prose) -> io::Result<()> {
        let presses = PRESSES.count(self.summary.total, prose.voice);
        write_line!(
            prose,
            "\nSolution: number {number}, {presses}",
            "\n解：第 {number} 个，按 {presses}"
        )?;
        self.write_presses(prose)
    }
}

/// A solution on one line, as `check` reads it.
pub(super) fn presses_in_short(presses: &Cells, order: Option<&[[usize; 2]]>, steps: Option<&[Step]>) -> String {
    match (order, presses.puzzle.wiring()) {
        (Some(order), _) => pairs(order),
        (_, Some(wiring)) if is_told_in_moves(&presses.puzzle, Voice::default()) => {
            moves::in_short(&moves_of(presses, steps), wiring)
        }
        _ => Typed::of(presses).line(),
    }
}

pub(super) fn only_seen(voice: Voice) -> String {
    say!(
        voice,
        "Only the buttons seen so far were used. A button that you have not tried may still solve it.",
        "这里只用了目前见过的按钮。还没试过的按钮也许能解。"
    )
}

impl Worded for Unsolvable {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        let puzzle = &self.witness.weights.puzzle;
        let weights = Typed::of(&self.witness.weights);
        writeln!(prose.out, "{}", impossible(&Reason::new(&self.witness), prose.voice))?;
        if puzzle.wiring().is_some_and(|wiring| wiring.is_learnt()) {
            writeln!(prose.out, "{}", only_seen(prose.voice))?;
        }
        match screen_for(puzzle, prose) {
            Some(screen) => {
                write_line!(prose, "Marks: in brackets", "标记：见方括号")?;
                draw(screen, puzzle, &self.lights, Some(&self.witness.weights), prose)
            }
            None if puzzle.wiring().is_some() => Ok(()),
            None if has_too_many_marks(puzzle) && prose.voice.front != Front::Command => {
                write_line!(
                    prose,
                    "Marks: too many to show; `witness` lists them",
                    "标记：太多，不在此显示；见 `witness`"
                )
            }
            None if has_too_many_marks(puzzle) => {
                write_line!(
                    prose,
                    "Marks: too many to show; --json lists them",
                    "标记：太多，不在此显示；用 --json 可以列出"
                )
            }
            None => write_line!(prose, "Marks:\n{weights}", "标记：\n{weights}"),
        }
    }
}

impl Worded for Solved {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        self.summary.write(prose)?;
        self.write_presses(prose)
    }
}

impl Worded for Answer {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        match self {
            Self::Solved(solved) => solved.write(prose),
            Self::Unsolvable(unsolvable) => unsolvable.write(prose),
            Self::Blocked(blocked) => blocked.write(prose),
        }
    }
}

impl Worded for Saved {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        let Self { summary, file, .. } = self;
        summary.write(prose)?;
        let file = printable(file);
        write_line!(prose, "Press: as written to {file}", "按法：已写入 {file}")
    }
}

impl Worded for Info {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        let puzzle = &self.puzzle;
        let solutions = self.solutions.say(prose.voice);
        writeln!(prose.out, "{}", Heading { puzzle, start: None }.say(prose.voice))?;
        if let Some(nullity) = self.nullity {
            write_line!(
                prose,
                "Nullity: {nullity} (independent sets of presses that change nothing)",
                "零度：{nullity}（不改变任何灯的独立按法的个数）"
            )?;
        }
        write_line!(
            prose,
            "Solutions: {solutions} for each solvable board",
            "解的个数：每个有解的棋盘有 {solutions} 个"
        )?;
        // With a button for each light and one goal, the boards are shared out among the presses.
        let is_one_goal = *puzzle.goal() != Goal::Same && puzzle.free_lights() == 0;
        match puzzle.wiring().is_none() && is_one_goal && !may_refuse(puzzle) {
            true if solutions == "1" => write_line!(prose, "Solvable: every board", "有解：所有棋盘"),
            true => write_line!(
                prose,
                "Solvable: 1 board in {solutions}",
                "有解：每 {solutions} 个棋盘中有 1 个"
            ),
            false => Ok(()),
        }?;
        for (pattern, number) in self.quiet_patterns.iter().flat_map(|patterns| patterns.iter()).zip(1..) {
            write_line!(
                prose,
                "\nQuiet pattern {number}, whose presses together change nothing:",
                "\n静默图案 {number}（全部按下后，灯不会改变）："
            )?;
            write_plain(&pattern, prose.out)?;
        }
        if let Some(chase) = &self.chase {
            super::lesson::write_table(&chase.0, puzzle, prose)?;
        }
        Ok(())
    }
}

impl Worded for Checked {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        let puzzle = &self.board.puzzle;
        let made = PRESSES.count(self.total, prose.voice);
        writeln!(
            prose.out,
            "{}",
            Heading {
                puzzle,
                start: Some(&self.start)
            }
            .say(prose.voice)
        )?;
        if self.solved {
            return write_line!(prose, "Solved in {made}.", "按 {made}完成。");
        }
        if let Some((step, rule)) = self
            .step
            .zip(self.reason.as_ref().map(|rule| rule.value.say(prose.voice)))
        {
            write_line!(
                prose,
                "Press {step} does not work: {rule}.",
                "第 {step} 次按键无效：{rule}。"
            )?;
        }
        let Noun { many, .. } = Noun::of(prose.voice);
        write_line!(
            prose,
            "Not solved. After {made} the {many} are:",
            "还没完成。按 {made}之后，{many}是这样的："
        )?;
        write_lights(&self.board, prose)
    }
}

/// For the eye on a terminal, and otherwise as text that reads back in.
pub(super) fn write_lights(lights: &Cells, prose: &mut Prose) -> io::Result<()> {
    match screen_for(&lights.puzzle, prose) {
        Some(screen) => draw(screen, &lights.puzzle, &lights.board, None, prose),
        None => write_plain(lights, prose.out),
    }
}

fn write_unproven(least: u64, most: u64, prose: &mut Prose) -> io::Result<()> {
    write_line!(
        prose,
        "From the start, the fewest is not proven. It is from {least} to {most}.",
        "从头算起的最少次数尚未证明：在 {least} 到 {most} 之间。"
    )
}

/// A number of whatever `best` made least. Presses go without saying in English.
fn fewest_alone(best: &Summary, count: u64, voice: Voice) -> String {
    match best.fewest {
        Fewest::Moves => MOVES.count(count, voice),
        _ => say!(voice, "{count}", "{count} 次"),
    }
}

fn write_from_start(best: &Summary, prose: &mut Prose) -> io::Result<()> {
    let fewest = fewest_alone(best, best.count(), prose.voice);
    if best.minimal {
        write_line!(
            prose,
            "From the start, the fewest is {fewest}.",
            "从头算起，最少是 {fewest}。"
        )
    } else {
        write_unproven(best.lower_bound, best.count(), prose)
    }
}

impl Worded for Advice {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        match self {
            Self::Impossible(unsolvable) => unsolvable.write(prose),
            Self::Blocked(blocked) => blocked.write(prose),
            Self::DeadEnd { best, blocked } => {
                write_from_start(best, prose)?;
                write_line!(prose, "\nFrom here:", "\n从这里接着按：")?;
                blocked.write(prose)
            }
            Self::Solved { made, best } if *made == best.lower_bound => {
                write_line!(prose, "That is the fewest.", "这正是最少次数。")
            }
            Self::Solved { made, best } if best.minimal => {
                let [more, fewest] =
                    [made - best.count(), best.count()].map(|count| fewest_alone(best, count, prose.voice));
                write_line!(
                    prose,
                    "That is {more} more than the fewest, {fewest}.",
                    "比最少的 {fewest}多了 {more}。"
                )
            }
            Self::Solved { made, best } => write_unproven(best.lower_bound, best.count().min(*made), prose),
            Self::Onwards { best, from_here } => {
                let verdict = verdict(&from_here.summary, prose.voice);
                write_from_start(best, prose)?;
                write_line!(prose, "\nFrom here:\n{verdict}", "\n从这里接着按：\n{verdict}")?;
                from_here.write_presses(prose)
            }
        }
    }
}

impl Worded for Generated {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        let typed = Typed::of(&self.board);
        writeln!(
            prose.out,
            "{}",
            if self.centres_rows {
                typed.centred_line()
            } else {
                typed.line()
            }
        )
    }
}

impl Worded for Entry {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        let voice = prose.voice;
        let (line, answer) = match self {
            Self::Unreadable(Unreadable { line, .. }) => {
                return write_line!(prose, "line {line}: unreadable", "第 {line} 行：无法读取");
            }
            Self::Answered { line, answer } => (line, answer),
        };
        let verdict = match answer {
            Answer::Unsolvable(Unsolvable { witness, .. }) => {
                say!(voice, "impossible, marks ", "无解，标记 ") + &witness.weights.board.to_line()
            }
            Answer::Blocked(Blocked { reason, .. }) => say!(voice, "impossible: ", "无解：") + &reason.value.say(voice),
            Answer::Solved(solved @ Solved { summary, .. }) => {
                let (count, _) = counts(summary, voice);
                let proof = if summary.minimal {
                    say!(voice, "the fewest", "最少")
                } else {
                    say!(voice, "unproven", "未证明最少")
                };
                let puzzle = answer.puzzle();
                let made = if puzzle.wiring().is_some() && moves::has_own_words(voice) {
                    let phrases = solved
                        .moves()
                        .into_iter()
                        .map(|each| moves::phrase(each, puzzle, voice));
                    Vec::from_iter(phrases).join(&say!(voice, "; ", "；"))
                } else {
                    presses_in_short(&solved.presses, solved.order.as_deref(), solved.steps.as_deref())
                };
                say!(voice, "{count}, {proof}, {made}", "{count}，{proof}，{made}")
            }
        };
        let rows = answer.start().rows();
        let columns = answer.start().columns();
        write_line!(
            prose,
            "line {line} ({rows} x {columns}): {verdict}",
            "第 {line} 行（{rows} x {columns}）：{verdict}"
        )
    }
}

/// How a batch was read.
pub fn first_board(puzzle: &Puzzle, voice: Voice) -> String {
    Heading { puzzle, start: None }.say(voice) + &say!(voice, " (the first board)", "（第一个棋盘）")
}

impl Sentence for Tally {
    fn say(&self, voice: Voice) -> String {
        let Self {
            solvable,
            unproven,
            unsolvable,
            unreadable,
            range,
        } = *self;
        let range = range.map(|(least, most)| {
            let presses = if least < most {
                say!(voice, "{least} to {most} presses", "{least} 到 {most} 次")
            } else {
                PRESSES.count(most, voice)
            };
            let unproven = if unproven > 0 {
                say!(voice, ", {unproven} unproven", "，{unproven} 个未证明最少")
            } else {
                String::new()
            };
            say!(voice, " ({presses}{unproven})", "（按 {presses}{unproven}）")
        });
        let boards = BOARDS.count(self.boards(), voice);
        let range = range.unwrap_or_default();
        say!(
            voice,
            "{boards}: {solvable} solvable{range}, {unsolvable} unsolvable, {unreadable} unreadable",
            "{boards}：{solvable} 个有解{range}，{unsolvable} 个无解，{unreadable} 个无法读取"
        )
    }
}
