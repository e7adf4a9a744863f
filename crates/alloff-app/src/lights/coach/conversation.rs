//! The coach on a terminal: it says what to try, asks what happened, and goes on until the puzzle is solved.

use super::{Coached, advise, standing_at};
use crate::fault::{Fault, LightsFault, Result};
use crate::host::Runner;
use crate::load::Loader;
use alloff::lights::{Notes, Report};

/// What a player may type, in English and in Chinese. Anything else is where the lights stand.
const BLOCKED: [&str; 8] = ["blocked", "stuck", "no", "none", "nothing", "挡住", "不动", "没动"];
const BACK: [&str; 3] = ["back", "undo", "撤回"];
const RESET: [&str; 2] = ["reset", "重置"];
const AT: [&str; 2] = ["at", "位置"];
const AGAIN: [&str; 2] = ["again", "重试"];
const QUIT: [&str; 3] = ["quit", "exit", "退出"];

/// One turn of the coach.
pub struct Prompt<'a> {
    /// What was wrong with the last answer, if anything. The advice is then not said again.
    pub fault: Option<Fault>,
    /// It is an error if the notes lead nowhere, and the player can then still correct them.
    pub advice: &'a Result<Coached>,
    /// Whether to list the words that may be typed.
    pub is_first: bool,
    /// Whether the notes are kept in a file.
    pub is_kept: bool,
}

/// Is given the notes after each change.
pub type Keep<'a> = &'a dyn Fn(&Notes) -> Result<()>;

/// Talks until the player is done. Returns the last advice.
pub fn converse(
    mut notes: Notes,
    loader: &mut Loader,
    keep: Option<Keep>,
    ask: impl Fn(Prompt) -> Option<String>,
    runner: &Runner,
) -> Result<Coached> {
    let mut is_first = true;
    loop {
        let advice = advise(&notes, runner);
        let is_solved = matches!(&advice, Ok(Coached::Solve(finishing)) if finishing.total == 0);
        if is_solved || (is_first && advice.is_err()) {
            return advice;
        }
        let mut fault = None;
        notes = loop {
            let prompt = Prompt {
                fault: fault.take(),
                advice: &advice,
                is_first: std::mem::take(&mut is_first),
                is_kept: keep.is_some(),
            };
            let Some(answer) = ask(prompt) else { return advice };
            match hear(answer.trim(), &advice, notes.clone(), loader) {
                Ok(Some(changed)) => break changed,
                Ok(None) => return advice,
                Err(refused) => fault = Some(refused),
            }
        };
        keep.map_or(Ok(()), |keep| keep(&notes))?;
    }
}

/// The notes after an answer, or `None` if it ends the conversation.
fn hear(answer: &str, advice: &Result<Coached>, mut notes: Notes, loader: &mut Loader) -> Result<Option<Notes>> {
    let (word, rest) = answer.split_once(char::is_whitespace).unwrap_or((answer, ""));
    let wiring = notes.wiring().clone();
    // A state or a light may have any name.
    let is_name = wiring.state_labels().find(word).is_ok() || rest.starts_with('=');
    let is_among = |words: &[&str]| !is_name && words.contains(&word.to_lowercase().as_str());
    let trial = match advice {
        Ok(Coached::Try(trying)) => Some(&trying.trial),
        _ => None,
    };
    if is_among(&QUIT) || (answer.is_empty() && trial.is_none()) {
        return Ok(None);
    } else if is_among(&BACK) {
        notes.take_back().ok_or(LightsFault::NothingToTakeBack)?;
    } else if is_among(&RESET) {
        notes.add(standing_at(notes.start(), &notes))?;
    } else if is_among(&AGAIN) {
        notes.forget(wiring.find_button(rest.trim())?);
    } else if let Some(trial) = trial.filter(|_| !is_among(&AT)) {
        let lights = if is_among(&BLOCKED) {
            Vec::new()
        } else {
            loader.some_lights(&wiring, answer)?
        };
        // The steps were not watched, so they are no evidence of any links.
        if !trial.steps.is_empty() {
            notes.add(standing_at(&trial.lights, &notes))?;
        }
        let has_changed = |&(light, state): &(usize, u8)| trial.lights.get(0, light) != Some(state);
        notes.add(Report {
            press: Some(trial.press),
            lights: lights.into_iter().filter(has_changed).collect(),
        })?;
    } else {
        let lights = loader.some_lights(&wiring, if is_among(&AT) { rest } else { answer })?;
        notes.add(Report { press: None, lights })?;
    }
    Ok(Some(notes))
}
