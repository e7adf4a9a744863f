//! Connects the web page to the library.
//!
//! A position is a link, the part of the page's address after `#`. The page sends a link and an
//! action, and gets back the next link and all that it needs to draw. So the script holds no rules,
//! undo is a list of links, and whatever is on screen can be shared. `web/src/protocol.ts` has the
//! same types for the script.

mod lights;
mod link;
mod nim;
mod rings;

use alloff::lights::{Progress, Search};
use link::{Fault, Link, Result};
use serde::Deserialize;
use serde_json::{Value, json};
use std::ops::ControlFlow;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Hears how a search is going, and returns whether it may go on.
    pub type Watcher;

    #[wasm_bindgen(method)]
    fn report(this: &Watcher, best: f64, lower_bound: f64) -> bool;
}

/// Answers a request in JSON.
#[wasm_bindgen]
pub fn call(request: &str, watcher: &Watcher) -> String {
    respond(request, |progress| watcher.report(progress.best as f64, progress.lower_bound as f64))
}

#[derive(Deserialize)]
struct Request {
    link: String,
    /// Without one, the link is only opened.
    action: Option<Value>,
    /// Whether to search for the presses of a Lights Out position.
    #[serde(default)]
    solve: bool,
}

/// Like [`call`], for callers in Rust.
pub fn respond(request: &str, mut go_on: impl FnMut(Progress) -> bool) -> String {
    let mut search = Search::new()
        .with_hook(|progress| if go_on(progress) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) });
    answer(request, &mut search).unwrap_or_else(|fault| json!({ "fault": fault })).to_string()
}

fn answer(request: &str, search: &mut Search) -> Result<Value> {
    let Request { link, action, solve } = serde_json::from_str(request)?;
    let link = Link::parse(&link);
    match link.puzzle.as_str() {
        "rings" | "" => rings::answer(link, action.map(serde_json::from_value).transpose()?),
        "lights" if solve => lights::solve(link, search),
        "lights" => lights::answer(link, action.map(serde_json::from_value).transpose()?, search),
        "nim" => nim::answer(link, action.map(serde_json::from_value).transpose()?),
        _ => Err(Fault::new("Syntax", "the link names no puzzle; it should start with #rings, #lights or #nim")),
    }
}

#[cfg(test)]
mod tests;
