//! Bad input and limits, as values. Their words are in [`words`](crate::words).

mod call;
mod kind;
mod preset;

pub use call::{CallFault, Expected};
pub use preset::PresetFault;

use crate::voice::Remark;
use alloff::Place;
use alloff::Quoted;
use alloff::lights::Size;
use alloff_sight::Rgb;

#[derive(Debug)]
pub struct Fault {
    pub cause: Box<Cause>,
    pub origin: Option<Origin>,
    pub place: Option<Place>,
}

pub type Result<T> = std::result::Result<T, Fault>;

/// Where some input came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    File(String),
    Stdin,
    /// A variable of the environment.
    Variable(&'static str),
    /// The value of an option, by its declared name.
    Option(&'static str),
    /// A list of rows that a program gave for this option. A place in it is a row and a column.
    Cells(&'static str),
    /// Any other list or map that a program gave. Only a list of levels has places in it, which are its items.
    Object(&'static str),
    /// The page's box for pasting into.
    Pasted,
    RingState,
    Pile,
    /// One of several piles, from 1.
    NthPile(usize),
    Number,
    /// A take of a Nim game, from 1.
    Take(usize),
}

impl Origin {
    pub fn of_file(path: &std::path::Path) -> Self {
        Self::File(path.display().to_string())
    }
}

#[derive(Debug)]
pub enum Cause {
    Library(alloff::Error),
    /// The host asked to stop before there was a whole answer.
    Interrupted,
    Usage(Usage),
    Page(PageFault),
    Shot(ShotFault),
    Preset(PresetFault),
    Call(CallFault),
    /// A fault of a crate above this one, which brings its own words.
    Other(Box<dyn Remark>),

    // Files and streams.
    CannotRead(alloff::Error),
    CannotWrite {
        name: String,
        cause: alloff::Error,
    },
    CannotPrint(alloff::Error),
    /// Whoever read stdout has gone. The command then ends quietly.
    ClosedPipe,
    ReadOnly {
        name: String,
    },
    OutOfMemory,
    StdinTwice,
    NotText,
    TextTooLong,
    BoardAsFileName {
        typed: String,
    },
    OutputFormat {
        name: String,
    },
    OutputIsInput {
        name: String,
    },
    PbmOutput,
    PbmHoles,
    OrderOutput {
        most_side: usize,
    },

    // Values of options.
    NotInRange {
        least: u64,
        most: u64,
    },
    NotAtLeast {
        least: u64,
    },
    NotSeconds,
    SizeWithStar,
    NotALanguage {
        typed: Quoted,
    },

    // Rings and Nim.
    CountAsRingState {
        typed: String,
    },
    SeveralRingStates {
        states: usize,
    },
    RingCount {
        given: usize,
        found: usize,
    },
    PilesNeedBound {
        piles: usize,
    },
    TakesWithCommas {
        typed: Quoted,
    },

    // Lights Out.
    NoPuzzle,
    Workbook,

    PictureTooLarge,
    PngDamaged,
    PngPalette {
        index: usize,
    },

    /// The goal is no name, and this is why it is no board.
    NotAGoal(Box<Cause>),
    GoalIsWiring,
    /// Why a mask of buttons is no board.
    NotAMask(Box<Cause>),
    MaskOfWiring,
    /// The value of a flag was typed after a space, where a file would be.
    ValueAsFileName {
        option: &'static str,
        typed: String,
    },
    GridOptionOnWiring,
    StatesOfWiring {
        states: u8,
    },
    SizeOfWiring,
    NotAHexagon {
        most_side: usize,
    },
    HexagonWithOtherRule,
    MovesOutput,
    TransposeWithoutMatrix,
    MatrixWithoutBoard,
    MatrixBesideWiring,
    /// The board lacks one light, and the table's last column has no steps.
    EmptyLastColumn,
    /// The lights do not fit the table, but would if its rows and columns were swapped.
    MatrixOtherWay {
        is_transposed: bool,
    },
    /// A list of all solutions was asked for dials or sliders.
    AllInMoves,
    /// A hint was asked where a press may be backwards.
    HintBothWays,
    SquareWithoutBoard,
    BoardBesideBoard,
    OtherShape {
        found: Size,
        wanted: Shape,
    },
    ListLength {
        cells: usize,
        wanted: Shape,
    },
    LightCount {
        found: usize,
        wanted: usize,
    },
    LightTwice {
        name: Quoted,
    },
    NotALightAndState {
        typed: Quoted,
    },

    // Files of levels.
    Json {
        cause: String,
    },
    JsonTooDeep {
        most: usize,
    },
    NoBoardInJson,
    OnlyAnswerField {
        field: Quoted,
    },
    NoSuchField {
        field: Quoted,
        known: Quoted,
    },
    LevelWithoutBoard {
        field: Quoted,
    },
    SeveralFields {
        known: Quoted,
    },
    SeveralLevels,
    SquareOrSquares {
        size: Size,
        side: usize,
    },
    FewRows {
        found: usize,
        size: Size,
    },
    NotLevels,
    NoLevels,

    // Generating, packs and audits.
    NotARange,
    LateWhilePreparing,
    ParUnproven {
        level: usize,
    },
    PackFormat {
        name: String,
    },
    SheetTooLarge {
        most_side: usize,
    },
    SheetTooLong {
        most_levels: usize,
    },
    DamagedPack {
        cause: String,
    },
    NewerPack {
        version: u64,
    },
    RulesBesidePack,
    NotAPar {
        typed: Quoted,
    },
    NoSuchPar {
        field: Quoted,
    },
    TooManyBoards {
        most_boards: usize,
        most_cells: usize,
    },
    FewBoardsLikeThat {
        most: u64,
    },
}

/// What `--size` says of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Exact(Size),
    /// Each flat list is a square, of whatever side.
    Square,
    Hexagon {
        side: usize,
    },
}

/// An option in a fault of usage.
#[derive(Debug, PartialEq)]
pub enum OptionName {
    /// By its declared name, which each front end spells its own way.
    Declared(&'static str),
    /// As the parser of the command line shows it.
    Shown(String),
}

/// A command line or a call that does not fit its command.
#[derive(Debug)]
pub enum Usage {
    Unknown {
        typed: String,
        similar: Option<String>,
    },
    Value {
        option: OptionName,
        typed: String,
        choices: Vec<String>,
    },
    Missing {
        options: Vec<OptionName>,
    },
    Conflict {
        option: OptionName,
        others: Vec<OptionName>,
    },
    Other {
        english: String,
    },
}

impl Usage {
    pub fn conflict(option: &'static str, other: &'static str) -> Fault {
        Cause::Usage(Self::Conflict {
            option: OptionName::Declared(option),
            others: vec![OptionName::Declared(other)],
        })
        .into()
    }

    pub fn missing(option: &'static str) -> Fault {
        Cause::Usage(Self::Missing {
            options: vec![OptionName::Declared(option)],
        })
        .into()
    }
}

/// A link or an action that the page cannot take.
#[derive(Debug)]
pub enum PageFault {
    /// A grid has the rules of dials, which the page plays only with a table of links.
    Mechanism,
    Request {
        cause: String,
    },
    NoSuchPuzzle,
    StrayField {
        name: Quoted,
    },
    BadField {
        name: &'static str,
    },
    OutOfRange {
        amount: Amount,
        least: usize,
        most: usize,
    },
    /// A pasted board has a state that the puzzle on the page lacks.
    FewStates {
        highest: u8,
        states: u8,
    },
    IllegalMove(alloff::rings::Illegal),
    IllegalTake {
        step: usize,
        rule: alloff::nim::Illegal,
    },
}

/// A number that the page limits.
#[derive(Clone, Copy, Debug)]
pub enum Amount {
    Field(&'static str),
    Rings,
    Level,
    Levels,
    Side,
    Wired,
    Dials,
    Buttons,
    Light,
    Button,
    Pile,
    Piles,
    Take,
    FirstTake,
}

pub(crate) fn start_of_line(line: usize) -> Place {
    let mut place = Place::of("", 0);
    place.line = line;
    place
}

/// A place in a text, as a place in a longer one in which that text begins at `start`.
pub(crate) fn after(start: Place, mut place: Place) -> Place {
    if place.line == 1 {
        place.column += start.column - 1;
    }
    place.line += start.line - 1;
    place
}

impl Fault {
    /// A failure to write to stdout.
    pub fn unprinted(cause: std::io::Error) -> Self {
        match cause.kind() {
            std::io::ErrorKind::BrokenPipe => Cause::ClosedPipe.into(),
            _ => Cause::CannotPrint(cause.into()).into(),
        }
    }

    /// Whether the input could not be reached at all, so that nothing can be said of what it holds.
    pub fn is_of_access(&self) -> bool {
        matches!(*self.cause, Cause::CannotRead(_) | Cause::StdinTwice)
    }

    #[must_use]
    pub fn without_place(self) -> Self {
        Self { place: None, ..self }
    }

    #[must_use]
    pub fn at(self, place: Place) -> Self {
        Self {
            place: Some(place),
            ..self
        }
    }

    /// The same fault in a longer text, in which its own text began at `start`.
    #[must_use]
    pub fn from_place(self, start: Place) -> Self {
        let place = self.place.map_or(start, |place| after(start, place));
        self.at(place)
    }

    /// The same fault with its cause inside another.
    #[must_use]
    pub fn wrapped(self, wrap: impl FnOnce(Box<Cause>) -> Cause) -> Self {
        Self {
            cause: Box::new(wrap(self.cause)),
            ..self
        }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self {
            cause: Box::new(cause),
            origin: None,
            place: None,
        }
    }
}

impl From<alloff::Error> for Fault {
    fn from(error: alloff::Error) -> Self {
        Self {
            place: error.place(),
            ..Cause::Library(error).into()
        }
    }
}

impl From<PageFault> for Fault {
    fn from(fault: PageFault) -> Self {
        Cause::Page(fault).into()
    }
}

pub trait Within<T> {
    /// Names the input in which the fault lies, unless one is named already.
    fn within(self, origin: &Origin) -> Result<T>;
}

impl<T, E: Into<Fault>> Within<T> for std::result::Result<T, E> {
    fn within(self, origin: &Origin) -> Result<T> {
        self.map_err(|fault| {
            let fault = fault.into();
            Fault {
                origin: fault.origin.or_else(|| Some(origin.clone())),
                ..fault
            }
        })
    }
}

/// What is wrong with a screenshot, or with what was said of it.
#[derive(Debug)]
pub enum ShotFault {
    Damaged,
    CutOff,
    OtherFormat,
    /// The program was built without the feature `screenshots`.
    NoDecoder,
    /// The front end reads no pictures at all.
    NoPictures,
    TooLarge {
        width: usize,
        height: usize,
    },
    Side,
    NoGrid,
    NotAPicture,
    CornersForm,
    CornersNeedSize,
    CornerOutside {
        width: usize,
        height: usize,
    },
    CornersOrder,
    UnknownColour {
        name: Quoted,
    },
    ColourList {
        most: usize,
    },
    ColoursNeeded {
        found: Vec<Rgb>,
    },
    /// The same for symbols, with a cell that shows each. Rows and columns count from 0, here and below.
    SymbolsNeeded {
        cells: Vec<(usize, usize)>,
    },
    NoSuchCell {
        row: usize,
        column: usize,
    },
    /// A cell that was named for one state shows what another named cell does.
    CellLikeAnother {
        row: usize,
        column: usize,
    },
    /// The cells are hexagons, and the rule is not for those.
    Hexagons,
    FewStates {
        colours: u8,
    },
}

impl From<ShotFault> for Fault {
    fn from(fault: ShotFault) -> Self {
        Cause::Shot(fault).into()
    }
}
