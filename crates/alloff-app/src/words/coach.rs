//! What the coach says.

use super::{Prose, StderrLine, Worded, moves, say, write_line};
use crate::lights::coach::{Coached, Prompt, Trying};
use crate::pieces::{BUTTONS, Noun};
use crate::voice::{Front, Sentence, Voice};
use alloff::lights::{Move, Trial};
use std::io;

/// The press to try, such as `Push slider 3 right`.
pub fn press(trial: &Trial, voice: Voice) -> String {
    moves::phrase(trial.press, &trial.puzzle, voice)
}

/// Whether the trial may be blocked. Where the states wrap, there is nothing to say.
pub fn risk(trial: &Trial, voice: Voice) -> String {
    let Noun { one, .. } = Noun::of(voice);
    match (trial.puzzle.has_stops(), trial.is_safe) {
        (false, _) => String::new(),
        (true, true) => say!(
            voice,
            "It is safe: it cannot be blocked.",
            "这一下是安全的，不会被挡住。"
        ),
        (true, false) => say!(
            voice,
            "It has a risk: a {one} at an end may block it. No safer trial is within reach.",
            "这一下有风险：停在尽头的{one}可能把它挡住。目前没有更安全的试法。"
        ),
    }
}

/// Why a button is tried again, if it is.
pub fn dispute(trial: &Trial, voice: Voice) -> Option<String> {
    let dispute = trial.dispute?;
    let button = &trial.puzzle.wiring()?.buttons()[trial.press.column];
    let later = dispute.later;
    let reports = match dispute.earlier {
        _ if voice.front == Front::Page => say!(voice, "Two reports", "两次报告"),
        Some(earlier) => say!(
            voice,
            "Entries {earlier} and {later}",
            "第 {earlier} 条和第 {later} 条记录"
        ),
        None => say!(voice, "[buttons] and entry {later}", "[buttons] 和第 {later} 条记录"),
    };
    Some(say!(
        voice,
        "{reports} disagree on what {button} does. This trial settles it.",
        "{reports}对 {button} 的说法不一致，再试一次就能确定。"
    ))
}

impl Worded for Trying {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        let Self { trial, start, .. } = self;
        let voice = prose.voice;
        let unknown = BUTTONS.count(trial.unknown_buttons, voice);
        match moves::position(start, &trial.puzzle) {
            Some(now) => write_line!(
                prose,
                "Now: {now}, with {unknown} to learn",
                "现在：{now}，还有 {unknown}要试"
            ),
            None => write_line!(prose, "Now: {unknown} to learn", "现在：还有 {unknown}要试"),
        }?;
        if let Some(dispute) = dispute(trial, voice) {
            writeln!(prose.out, "{dispute}")?;
        }
        if !trial.steps.is_empty() {
            write_line!(
                prose,
                "First: these moves, which are known to work",
                "先做：下面这些已知可行的动作"
            )?;
            for line in moves::lines(&trial.steps, Some(start), &trial.puzzle, voice) {
                writeln!(prose.out, "  {line}")?;
            }
        }
        let press = press(trial, voice);
        let line = say!(voice, "Try: {press}. ", "试一下：{press}。") + &risk(trial, voice);
        writeln!(prose.out, "{}", line.trim_end())
    }
}

impl Trying {
    /// How to write down what happened.
    fn write_entry(&self, prose: &mut Prose) -> io::Result<()> {
        let Noun { many, .. } = Noun::of(prose.voice);
        let Move { times, .. } = self.trial.press;
        let button = serde_json::json!(self.press.button);
        let entry = format!("{{ press = {button}, times = {times}, lights = {{ ... }} }}");
        if !self.steps.is_empty() {
            write_line!(
                prose,
                "Note: add to `seen` an entry with no `press`, which has the {many} after the known moves",
                "记录：在 `seen` 里加一条不带 `press` 的记录，写下做完已知动作后的{many}"
            )?;
        }
        write_line!(
            prose,
            "Then: add to `seen` {entry}, with the {many} that changed, and ask again",
            "然后：在 `seen` 里加上 {entry}，写下有变化的{many}，再问一次"
        )
    }
}

impl Worded for Coached {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        self.write_advice(prose)?;
        match self {
            Self::Try(trying) if prose.voice.front == Front::Command => trying.write_entry(prose),
            _ => Ok(()),
        }
    }
}

impl Coached {
    fn write_advice(&self, prose: &mut Prose) -> io::Result<()> {
        match self {
            Self::Try(trying) => trying.write(prose),
            Self::Solve(finishing) => finishing.solved.write(prose),
            Self::Impossible(answer) => answer.write(prose),
        }
    }
}

/// Asks where the lights stand, before anything else is known.
pub struct WhereAreThey(pub String);

impl Sentence for WhereAreThey {
    fn say(&self, voice: Voice) -> String {
        let Noun { many, .. } = Noun::of(voice);
        let question = say!(
            voice,
            "Where do the {many} stand? Type the state of each, with spaces between them.",
            "各个{many}现在是什么状态？请依次输入，用空格隔开。"
        );
        format!("{}\n{question}", self.0).trim_start().to_owned()
    }
}

impl Prompt<'_> {
    fn other_answers(&self, voice: Voice) -> String {
        let Noun { many, .. } = Noun::of(voice);
        let answers = say!(
            voice,
            "At any time you may also type:\n  back       to take back your last report\n  reset      if the game has \
             gone back to its start\n  at ...     to correct where the {many} stand\n  again 2    to try button 2 \
             afresh\n  quit",
            "随时还可以输入：\n  撤回       撤回上一次报告\n  重置       游戏回到了开头\n  位置 ...   更正各个{many}的状态\n  \
             重试 2     重新试按钮 2\n  退出"
        );
        if self.is_kept {
            return answers;
        }
        let output = voice.example("output", "notes.toml");
        answers
            + &say!(
                voice,
                "\nTo keep the notes, begin with {output}.",
                "\n要保存记录，请在开始时加上 {output}。"
            )
    }

    fn question(&self, voice: Voice) -> String {
        let Noun { many, .. } = Noun::of(voice);
        match self.advice {
            Ok(Coached::Try(Trying { trial, .. })) => {
                let unmoved = match trial.puzzle.has_stops() {
                    true => say!(voice, "blocked", "挡住"),
                    false => say!(voice, "nothing", "没动"),
                };
                let name = trial.puzzle.wiring().map_or("", |wiring| &wiring.lights()[0]);
                let state = trial.puzzle.state_labels().label(1);
                say!(
                    voice,
                    "What happened? Type all the {many}, or those that changed as in `{name} = {state}`, or `{unmoved}`.",
                    "结果如何？请输入所有{many}的状态，或只输入有变化的，如 `{name} = {state}`，或输入 `{unmoved}`。"
                )
            }
            Ok(Coached::Solve(_)) => say!(
                voice,
                "Press Enter once it is solved. If your game looks different, type where the {many} stand.",
                "解开后请按回车。如果游戏里不一样，请输入各个{many}现在的状态。"
            ),
            _ => say!(
                voice,
                "A report may be wrong: type `back`, `again` and a button, or `reset`. Enter ends.",
                "可能有一次报告错了：请输入 `撤回`、`重试` 加按钮，或 `重置`。按回车结束。"
            ),
        }
    }
}

impl Sentence for Prompt<'_> {
    fn say(&self, voice: Voice) -> String {
        let mut parts = Vec::from_iter(self.is_first.then(|| self.other_answers(voice)));
        let mut advice = Vec::new();
        match (&self.fault, self.advice) {
            (Some(fault), _) | (_, Err(fault)) => parts.push(StderrLine::Error(fault).say(voice)),
            (None, Ok(coached)) => {
                let mut prose = Prose {
                    out: &mut advice,
                    voice,
                    screen: None,
                };
                coached.write_advice(&mut prose).expect("memory takes any text");
                parts.push(format!("\n{}", String::from_utf8_lossy(&advice).trim_end()));
            }
        }
        parts.push(self.question(voice));
        parts.join("\n")
    }
}
