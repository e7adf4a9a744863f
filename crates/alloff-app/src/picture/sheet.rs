//! A level pack as a file: a document for a game, or a sheet to print.

use super::scene::{Marks, OFF, Scene, WHITE};
use super::svg::{self, escaped, hex};
use crate::fault::{Cause, Origin, Result, Within};
use crate::levels::{Header, pack};
use crate::lights::drawing;
use crate::lights::pack::{Level, Pack};
use crate::lights::request::Heading;
use crate::load::extension;
use crate::voice::{Language, Sentence, Voice};
use crate::words::levels::SheetText;
use alloff::lights::{Board, Goal, Puzzle};
use std::io::{self, Write};

/// The side of the largest board on a sheet.
const MOST_SIDE: usize = 30;
/// The cells of all the levels on a sheet, which then takes some tens of megabytes.
const MOST_CELLS: usize = 250_000;

const STYLE: &str = "
@page { margin: 14mm; }
body { max-width: 182mm; margin: auto; font: 11pt/1.4 system-ui, sans-serif; color: #000; background: #fff; }
h1, h2 { margin: 0 0 2mm; font-size: 17pt; }
p { margin: 1mm 0; }
h2 { break-before: page; }
@media screen { h1 { margin-top: 8mm; } h2 { margin-top: 100vh; } }
section { display: grid; grid-template-columns: repeat(var(--across), minmax(0, 1fr)); gap: 5mm 7mm; margin-top: 5mm; }
header section { grid-template-columns: repeat(calc(var(--across) + 1), minmax(0, 1fr)); margin-top: 2mm; }
figure { margin: 0; break-inside: avoid; }
figcaption { margin-bottom: 1mm; }
svg { display: block; width: 100%; height: auto; max-height: calc(210mm / var(--across)); }
svg :is(rect, polygon) { stroke: #000; stroke-width: 1; }";

#[derive(Clone, Copy, PartialEq)]
pub enum PackFormat {
    Document,
    Sheet,
}

impl PackFormat {
    pub fn of_file(name: &str) -> Result<Self> {
        match extension(name).as_str() {
            "json" => Ok(Self::Document),
            "html" | "htm" => Ok(Self::Sheet),
            _ => Err(Cause::PackFormat { name: name.to_owned() }).within(&Origin::Option("output")),
        }
    }

    /// Refuses a pack that the format cannot hold, before any time is spent on it.
    pub fn check(self, puzzle: &Puzzle, levels: usize) -> Result<()> {
        if self == Self::Document {
            return Ok(());
        }
        let names = puzzle
            .wiring()
            .map_or(0, |wiring| wiring.lights().len().max(wiring.buttons().len()));
        let fits = names <= 10 * MOST_SIDE
            && drawing::size(puzzle).is_none_or(|size| size.rows.max(size.columns) <= MOST_SIDE);
        if !fits {
            return Err(Cause::SheetTooLarge { most_side: MOST_SIDE }.into());
        }
        let most_levels = MOST_CELLS / names.max(puzzle.rows() * puzzle.columns());
        if levels > most_levels {
            return Err(Cause::SheetTooLong { most_levels }.into());
        }
        Ok(())
    }

    pub fn write(self, pack: &Pack, voice: Voice, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Document => write_document(pack, out),
            Self::Sheet => write_sheet(pack, voice, out),
        }
    }
}

/// A level to a line, so that changes to a pack can be compared.
fn write_document(Pack { puzzle, seed, levels }: &Pack, out: &mut dyn Write) -> io::Result<()> {
    let format = pack::FORMAT;
    let version = pack::VERSION;
    let rules = serde_json::to_string(&Header::of(puzzle))?;
    write!(
        out,
        "{{\"format\":\"{format}\",\"version\":{version},\"seed\":\"{seed}\",\n\"rules\":{rules},\n\"levels\":["
    )?;
    for level in levels {
        write!(
            out,
            "{}\n{}",
            if level.level > 1 { "," } else { "" },
            serde_json::to_string(level)?
        )?;
    }
    writeln!(out, "\n]}}")
}

fn figure(
    caption: &str,
    puzzle: &Puzzle,
    lights: &Board,
    marks: Marks,
    voice: Voice,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "<figure><figcaption>{}</figcaption>", escaped(caption))?;
    if let Some(scene) = &Scene::new(puzzle, lights, marks, None, voice) {
        svg::write(scene, caption, &mut *out)?;
    }
    writeln!(out, "</figure>")
}

fn write_sheet(Pack { puzzle, levels, .. }: &Pack, voice: Voice, out: &mut dyn Write) -> io::Result<()> {
    let say = |text: SheetText| escaped(&text.say(voice));
    let widest = drawing::size(puzzle).map_or(puzzle.columns() * 3 / 2, |size| size.rows.max(size.columns));
    let across = match widest {
        ..=6 if puzzle.only().is_none() && puzzle.wiring().is_none() => 4,
        ..=7 => 3,
        8..=12 if puzzle.wiring().is_none() => 2,
        _ => 1,
    };
    let language = if voice.language == Language::Chinese {
        "zh"
    } else {
        "en"
    };
    let title = say(SheetText::Title);
    // On paper, a light that is off takes no ink, so what was written on it in white turns black.
    let off = hex(OFF);
    let white = hex(WHITE);
    let paper =
        format!("svg [fill=\"{off}\"] {{ fill: #fff; }}\nsvg :is(text, polygon)[fill=\"{white}\"] {{ fill: #000; }}");
    writeln!(
        out,
        "<!doctype html>\n<html lang=\"{language}\" style=\"--across: {across}\">\n<meta charset=\"utf-8\">"
    )?;
    writeln!(
        out,
        "<meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n<style>{STYLE}\n{paper}\n</style>"
    )?;
    writeln!(
        out,
        "<header>\n<h1>{title}</h1>\n<p>{}</p>",
        escaped(&Heading { puzzle, start: None }.say(voice))
    )?;
    writeln!(out, "<p>{}</p>", say(SheetText::HowToPlay(puzzle)))?;
    for (wiring, button) in puzzle
        .wiring()
        .into_iter()
        .flat_map(|wiring| (0..wiring.buttons().len()).map(move |button| (wiring, button)))
    {
        writeln!(out, "<small>{}</small>", say(SheetText::Button(wiring, button)))?;
    }
    if let Goal::Board(board) | Goal::Partial { board, .. } = puzzle.goal() {
        writeln!(out, "<section>")?;
        figure(&SheetText::Goal.say(voice), puzzle, board, Marks::None, voice, out)?;
        writeln!(out, "</section>")?;
    }
    writeln!(out, "</header>\n<section>")?;
    for level in levels {
        figure(
            &SheetText::Level(level).say(voice),
            puzzle,
            &level.board.board,
            Marks::None,
            voice,
            out,
        )?;
    }
    writeln!(
        out,
        "</section>\n<h2>{}</h2>\n<p>{}</p>\n<section>",
        say(SheetText::Answers),
        say(SheetText::HowToRead(puzzle))
    )?;
    for level @ Level {
        board, presses, order, ..
    } in levels
    {
        let marks = order.as_deref().map_or(Marks::Counts(presses), Marks::Order);
        figure(
            &SheetText::Level(level).say(voice),
            puzzle,
            &board.board,
            marks,
            voice,
            out,
        )?;
    }
    writeln!(out, "</section>\n</html>")
}
