//! Connects the web page to the shared layer.
//!
//! A position is a link, the part of the page's address after `#`. The page sends a link and an
//! action, and gets back the next link and all that it needs to draw. So the script holds no rules,
//! undo is a list of links, and whatever is on screen can be shared.

mod json;
mod lesson;
mod lights;
mod link;
mod nim;
mod protocol;
mod rings;

pub use protocol::typescript;

use alloff_app::fault::PageFault;
use alloff_app::voice::Phrase;
use alloff_app::words::page;
use alloff_app::{Host, Note, Result, Runner, Voice};
use json::{json, parse};
use link::Link;
use protocol::{Position, Reply, Request, View};
use std::cell::RefCell;
use std::time::Duration;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The worker's clock, and its way to show an answer that may yet get better.
    pub type Watcher;

    #[wasm_bindgen(method)]
    fn milliseconds(this: &Watcher) -> f64;

    #[wasm_bindgen(method)]
    fn show(this: &Watcher, found_json: &str);
}

/// Answers a request in JSON.
#[wasm_bindgen]
pub fn call(request: &str, watcher: &Watcher) -> String {
    respond(
        request,
        &|| Duration::from_secs_f64(watcher.milliseconds() / 1000.0),
        &|found| watcher.show(found),
    )
}

/// Reads a board from a picture's pixels.
#[wasm_bindgen]
pub fn look(request: &str, rgba: &[u8]) -> String {
    let seen = parse(request).and_then(|request| lights::look(request, rgba));
    json(&seen.map_or_else(
        |fault| Reply::Fault(page::fault(&fault)),
        |seen| Reply::Seen(seen.into()),
    ))
}

/// Like [`call`], for callers in Rust.
pub fn respond(request: &str, clock: &dyn Fn() -> Duration, show: &dyn Fn(&str)) -> String {
    let worker = Worker {
        clock,
        show,
        notes: RefCell::default(),
    };
    json(
        &parse(request)
            .and_then(|request| answer(request, &worker))
            .unwrap_or_else(Reply::from),
    )
}

struct Worker<'a> {
    clock: &'a dyn Fn() -> Duration,
    show: &'a dyn Fn(&str),
    notes: RefCell<Vec<Note>>,
}

impl Worker<'_> {
    fn worded_notes(&self) -> Vec<Phrase> {
        self.notes.borrow().iter().map(page::note).collect()
    }
}

/// A busy worker hears no message, so the page stops it by ending it.
impl Host for Worker<'_> {
    fn now(&self) -> Duration {
        (self.clock)()
    }

    fn note(&self, note: Note) {
        self.notes.borrow_mut().push(note);
    }
}

fn answer(request: Request, host: &Worker) -> Result<Reply> {
    let mut runner = Runner::new(host, Voice::default());
    runner.time_limit = request
        .seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .unwrap_or(Duration::MAX);
    let link = Link::parse(&request.link);
    let action = request.action.as_ref().map_or("null", |action| action.get());
    if request.lesson {
        return lesson::steps(link, request.method.as_deref(), &runner).map(|steps| Reply::Lesson(steps.into()));
    }
    if let Some(sheet) = request.sheet {
        let html = lights::sheet(link, sheet, &runner)?;
        return Ok(Reply::Sheet {
            html,
            notes: host.worded_notes(),
        });
    }
    let (link, view) = match link.puzzle.as_str() {
        "lights" if request.solve => {
            let found = lights::solve(link, &runner, |found| (host.show)(&json(&found)))?;
            return Ok(Reply::Found(Box::new(found)));
        }
        "lights" => {
            lights::answer(link, action, request.known, request.made, &runner).map(|(link, shown)| (link, shown.into()))
        }
        "rings" | "" => rings::answer(link, parse(action)?).map(|(link, view)| (link, View::Rings(view.into()))),
        "nim" => nim::answer(link, parse(action)?).map(|(link, view)| (link, View::Nim(view.into()))),
        _ => Err(PageFault::NoSuchPuzzle.into()),
    }?;
    Ok(Reply::Position(Position {
        link: link.to_text(),
        view,
        notes: host.worded_notes(),
    }))
}

#[cfg(test)]
mod tests;
