//! A level pack as a file: a document for a game, or a sheet to print.

use super::scene::{Marks, Medium, OFF, Scene, WHITE, is_pressed_on_layout};
use super::svg::{self, escaped, hex};
use crate::fault::LevelFault;
use crate::fault::{Origin, Result, Within};
use crate::levels::{Header, pack};
use crate::lights::drawing;
use crate::lights::pack::{Level, Pack};
use crate::load::extension;
use crate::voice::{Language, Sentence, Voice};
use crate::words::heading::goal_state;
use crate::words::levels::SheetText;
use alloff::lights::{Board, Goal, Puzzle, Rule, Rules};
use std::io::{self, Write};

/// The side of the largest board on a sheet.
const MOST_SIDE: usize = 30;
/// The cells of all the levels on a sheet, which then takes some tens of megabytes.
const MOST_CELLS: usize = 250_000;

/// The width of the page and the gap between two figures, as [`STYLE`] has them.
const PAGE_MILLIMETRES: f32 = 182.0;
const GAP_MILLIMETRES: f32 = 7.0;
/// The smallest printed letters, which are 8 points; and the smallest pixel, at which a tile is about 5 mm wide.
const LEAST_TEXT_MILLIMETRES: f32 = 2.8;
const LEAST_PIXEL_MILLIMETRES: f32 = 0.09;
const MOST_ACROSS: usize = 4;

const STYLE: &str = "
@page { margin: 14mm; }
body { max-width: 182mm; margin: auto; font: 11pt/1.4 system-ui, sans-serif; color: #000; background: #fff; }
h1, h2 { margin: 0 0 2mm; font-size: 17pt; }
p { margin: 1mm 0; }
h2 { break-before: page; }
@media screen { h1 { margin-top: 8mm; } h2 { margin-top: 100vh; } }
section { display: grid; grid-template-columns: repeat(var(--across), minmax(0, 1fr)); gap: 5mm 7mm; margin-top: 5mm; }
small { display: inline-block; margin-right: 3mm; }
figure { margin: 0; break-inside: avoid; }
figcaption { margin-bottom: 1mm; }
svg { display: block; width: 100%; height: auto; max-height: 230mm; overflow: visible; }
header svg { max-height: 140mm; }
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
            _ => Err(LevelFault::PackFormat { name: name.to_owned() }).within(&Origin::Option("output")),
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
            return Err(LevelFault::SheetTooLarge { most_side: MOST_SIDE }.into());
        }
        let most_levels = MOST_CELLS / names.max(puzzle.rows() * puzzle.columns());
        if levels > most_levels {
            return Err(LevelFault::SheetTooLong { most_levels }.into());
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

struct Figure<'w> {
    caption: String,
    scene: Scene<'w>,
}

/// How many figures fit side by side, if the widest is to stay large enough to read.
fn figures_across(figures: &[Figure]) -> usize {
    let millimetres = |Figure { scene, .. }: &Figure| {
        let for_text = scene
            .smallest_text()
            .map_or(0.0, |pixels| LEAST_TEXT_MILLIMETRES / pixels as f32);
        scene.width as f32 * for_text.max(LEAST_PIXEL_MILLIMETRES)
    };
    let widest = figures.iter().map(millimetres).fold(0.0, f32::max);
    let fitting = (PAGE_MILLIMETRES + GAP_MILLIMETRES) / (widest + GAP_MILLIMETRES);
    (fitting as usize).clamp(1, MOST_ACROSS)
}

fn write_section(figures: &[Figure], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "<section style=\"--across: {}\">", figures_across(figures))?;
    for Figure { caption, scene } in figures {
        writeln!(out, "<figure><figcaption>{}</figcaption>", escaped(caption))?;
        svg::write(scene, caption, &mut *out)?;
        writeln!(out, "</figure>")?;
    }
    writeln!(out, "</section>")
}

/// The figures that the rules refer to: the goal, a stencil, and the names of the lights.
fn figures_of_rules<'w>(puzzle: &Puzzle, voice: Voice<'w>) -> Vec<Figure<'w>> {
    let figure = |text: SheetText, puzzle: &Puzzle, lights: &Board, medium| {
        Some(Figure {
            caption: text.say(voice),
            scene: Scene::new(puzzle, lights, Marks::None, medium, voice)?,
        })
    };
    let mut figures = Vec::new();
    if let Goal::Board(board) | Goal::Partial { board, .. } = puzzle.goal()
        && goal_state(puzzle).is_none()
    {
        figures.extend(figure(SheetText::Goal, puzzle, board, Medium::Paper));
    }
    if let Some(Rule::Stencil(stencil)) = puzzle.rules().map(Rules::rule)
        && let Ok(plain) = Puzzle::grid(stencil.board(), Rules::default(), Goal::Off)
    {
        figures.extend(figure(SheetText::Stencil, &plain, stencil.board(), Medium::Paper));
    }
    if is_pressed_on_layout(puzzle)
        && let Ok(dark) = Board::off(1, puzzle.columns(), puzzle.states())
    {
        figures.extend(figure(SheetText::Names, puzzle, &dark, Medium::KeyOnPaper));
    }
    figures
}

fn write_head(title: &str, voice: Voice, out: &mut dyn Write) -> io::Result<()> {
    let language = if voice.language == Language::Chinese {
        "zh"
    } else {
        "en"
    };
    // On paper, a light that is off takes no ink, so what was written on it in white turns black.
    let off = hex(OFF);
    let white = hex(WHITE);
    let paper =
        format!("svg [fill=\"{off}\"] {{ fill: #fff; }}\nsvg :is(text, polygon)[fill=\"{white}\"] {{ fill: #000; }}");
    writeln!(
        out,
        "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">"
    )?;
    writeln!(out, "<meta name=\"viewport\" content=\"width=device-width\">")?;
    writeln!(out, "<title>{title}</title>\n<style>{STYLE}\n{paper}\n</style>")
}

fn write_sheet(Pack { puzzle, levels, .. }: &Pack, voice: Voice, out: &mut dyn Write) -> io::Result<()> {
    let say = |text: SheetText| escaped(&text.say(voice));
    let title = say(SheetText::Title);
    write_head(&title, voice, out)?;
    writeln!(
        out,
        "<header>\n<h1>{title}</h1>\n<p>{}</p>",
        say(SheetText::HowToPlay(puzzle))
    )?;
    if let Some(wiring) = puzzle.wiring() {
        for button in 0..wiring.buttons().len() {
            writeln!(out, "<small>{}</small>", say(SheetText::Button(wiring, button)))?;
        }
    }
    write_section(&figures_of_rules(puzzle, voice), out)?;
    writeln!(out, "</header>")?;

    let figure = |level: &Level, marks| {
        Some(Figure {
            caption: SheetText::Level(level).say(voice),
            scene: Scene::new(puzzle, &level.board.board, marks, Medium::Paper, voice)?,
        })
    };
    let unsolved = levels.iter().filter_map(|level| figure(level, Marks::None));
    write_section(&Vec::from_iter(unsolved), out)?;
    writeln!(
        out,
        "<h2>{}</h2>\n<p>{}</p>",
        say(SheetText::Answers),
        say(SheetText::HowToRead(puzzle))
    )?;
    let solved = levels.iter().filter_map(|level| {
        let marks = Marks::of_solution(&level.presses, level.order.as_deref(), level.steps.as_deref());
        figure(level, marks)
    });
    write_section(&Vec::from_iter(solved), out)?;
    writeln!(out, "</html>")
}
