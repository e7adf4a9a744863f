//! Answers as files: text, PBM, PNG and SVG. One scene of tiles, discs and labels serves both pictures.

mod graph;
mod marked;
mod pixels;
mod raster;
mod scene;
mod shape;
mod sheet;
mod steps;
mod svg;
mod tiles;

pub use sheet::PackFormat;

use crate::fault::FileFault;
use crate::fault::{Origin, Result, Within};
use crate::host::{Host, Note};
use crate::lights::cells::{Cells, Meaning};
use crate::lights::census::Census;
use crate::lights::pack::Level;
use crate::lights::reason::Reason;
use crate::lights::request::Heading;
use crate::lights::solve::{Answer, Blocked, Solved, Step, Unsolvable, moves_of};
use crate::load::{Source, extension};
use crate::voice::{Language, Sentence, Voice};
use crate::words;
use crate::words::levels::SheetText;
use alloff::lights::{Board, Puzzle};
use scene::{Marks, Medium, Scene};
use std::io::{self, Write};

/// The side of the largest board whose presses are numbered in a picture.
const MOST_NUMBERED: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Pbm,
    Png,
    Svg,
}

impl Format {
    pub fn of_file(name: &str) -> Result<Self> {
        match extension(name).as_str() {
            "txt" => Ok(Self::Text),
            "pbm" | "pnm" => Ok(Self::Pbm),
            "png" => Ok(Self::Png),
            "svg" => Ok(Self::Svg),
            _ => Err(FileFault::OutputFormat { name: name.to_owned() }).within(&Origin::Option("output")),
        }
    }

    /// Refuses a puzzle that the format cannot hold, before any time is spent on it.
    pub fn check(self, puzzle: &Puzzle) -> Result<()> {
        let holds_order =
            self == Self::Text || (self != Self::Pbm && puzzle.rows().max(puzzle.columns()) <= MOST_NUMBERED);
        if puzzle.only().is_some() && !holds_order {
            return Err(FileFault::OrderOutput {
                most_side: MOST_NUMBERED,
            })
            .within(&Origin::Option("output"));
        }
        // A pixel for each button could show neither a direction nor an order.
        if puzzle.needs_moves() && matches!(self, Self::Png | Self::Svg) && !Scene::can_draw(puzzle) {
            return Err(FileFault::MovesOutput).within(&Origin::Option("output"));
        }
        self.check_cells(puzzle)
    }

    fn check_cells(self, puzzle: &Puzzle) -> Result<()> {
        let fits = self != Self::Pbm || (puzzle.states() == 2 && puzzle.wiring().is_none());
        if fits {
            Ok(())
        } else {
            Err(FileFault::PbmOutput).within(&Origin::Option("output"))
        }
    }

    /// Like [`check`](Self::check), for lights. A PBM would show a hole as a light that is off.
    pub fn check_unsolved(self, puzzle: &Puzzle) -> Result<()> {
        if self == Self::Pbm && puzzle.holes() > 0 {
            return Err(FileFault::PbmHoles).within(&Origin::Option("output"));
        }
        self.check_cells(puzzle)
    }

    /// Says so if a name cannot be drawn.
    pub fn note_letters(self, puzzle: &Puzzle, host: &dyn Host) {
        let names = puzzle
            .wiring()
            .into_iter()
            .flat_map(|wiring| wiring.lights().iter().chain(wiring.buttons()));
        let names = names.chain(puzzle.state_labels().names());
        if self == Self::Png && names.flat_map(|name| name.chars()).any(|c| c > 'ÿ') {
            host.note(Note::LatinOnly);
        }
    }

    /// The presses; in a picture, on the lights that they solve, which in a PNG are those of the screenshot.
    pub fn write_solved(
        self,
        solved: &Solved,
        source: Option<&Source>,
        voice: Voice,
        out: impl Write,
    ) -> io::Result<()> {
        if let Some(Source { picture, shot }) = source.filter(|_| self == Self::Png) {
            return marked::write(picture, &shot.sighting.frame, solved, out);
        }
        let caption = |voice: Voice| words::lights::verdict(&solved.summary, voice);
        let wiring = solved.presses.puzzle.wiring();
        let in_own_words = wiring.filter(|_| self != Self::Text && words::moves::has_own_words(voice));
        let steps =
            in_own_words.map(|wiring| Vec::from_iter(solved.moves().into_iter().map(|each| Step::of(each, wiring))));
        let steps = steps.as_deref().or(solved.steps.as_deref());
        let marks = Marks::of_solution(&solved.presses, solved.order.as_deref(), steps);
        self.write(&solved.presses, &solved.start, marks, caption, voice, out)
    }

    /// The presses, the marks of the witness, or else the lights alone.
    pub fn write_answer(self, answer: &Answer, voice: Voice, out: impl Write) -> io::Result<()> {
        match answer {
            Answer::Solved(solved) => self.write_solved(solved, None, voice, out),
            Answer::Unsolvable(Unsolvable { witness, lights, .. }) => {
                let caption = |voice: Voice| words::impossible::impossible(&Reason::new(witness), voice);
                self.write(
                    &witness.weights,
                    lights,
                    Marks::Counts(&witness.weights),
                    caption,
                    voice,
                    out,
                )
            }
            Answer::Blocked(Blocked {
                reason, puzzle, lights, ..
            }) => {
                let cells = Cells::new((**lights).clone(), Meaning::Lights, puzzle);
                self.write(
                    &cells,
                    lights,
                    Marks::None,
                    |voice| words::impossible::impossible(&reason.value, voice),
                    voice,
                    out,
                )
            }
        }
    }

    pub fn write_hardest(self, census: &Census, voice: Voice, out: impl Write) -> io::Result<()> {
        self.write(
            &census.hardest,
            &census.hardest.board,
            Marks::None,
            |voice| census.verdict(voice),
            voice,
            out,
        )
    }

    /// Without its answer.
    pub fn write_level(self, level: &Level, voice: Voice, out: impl Write) -> io::Result<()> {
        self.write(
            &level.board,
            &level.board.board,
            Marks::None,
            |voice| SheetText::Level(level).say(voice),
            voice,
            out,
        )
    }

    pub fn write_lights(self, lights: &Cells, voice: Voice, out: impl Write) -> io::Result<()> {
        let caption = |voice: Voice| {
            Heading {
                puzzle: &lights.puzzle,
                start: Some(&lights.board),
            }
            .say(voice)
        };
        self.write(lights, &lights.board, Marks::None, caption, voice, out)
    }

    /// A drawing shows the `marks` on the `start`. Any other form holds the `cells` alone.
    fn write(
        self,
        cells: &Cells,
        start: &Board,
        marks: Marks,
        caption: impl Fn(Voice) -> String,
        voice: Voice,
        mut out: impl Write,
    ) -> io::Result<()> {
        let Cells { puzzle, board, .. } = cells;
        // The font of a PNG has only Latin letters.
        let voice = if self == Self::Png {
            Voice {
                language: Language::English,
                ..voice
            }
        } else {
            voice
        };
        let caption = caption(voice);
        let scene = || Scene::new(puzzle, start, marks, Medium::File { caption: &caption }, voice);
        match self {
            Self::Text => match marks {
                Marks::Order(order) => words::ordered::write_order(order, &mut out),
                Marks::Steps(steps) => {
                    for line in words::moves::lines_to_save(&moves_of(cells, Some(steps)), start, puzzle, voice) {
                        writeln!(out, "{line}")?;
                    }
                    Ok(())
                }
                _ => words::lights::write_plain(cells, &mut out),
            },
            Self::Pbm => board.write_pbm(out).map_err(io::Error::other),
            Self::Png => match scene() {
                Some(scene) => raster::write(&scene, out),
                None => pixels::write_png(board, out),
            },
            // Long edges would take too long to paint into a PNG.
            Self::Svg => match Scene::of_graph(puzzle, start, marks, &caption, voice).or_else(scene) {
                Some(scene) => svg::write(&scene, &caption, out),
                None => svg::write_pixels(board, &caption, out),
            },
        }
    }
}

/// Keeps the kind of an I/O error that the encoder wrapped.
fn encoding_error(cause: png::EncodingError) -> io::Error {
    match cause {
        png::EncodingError::IoError(cause) => cause,
        other => io::Error::other(other),
    }
}
