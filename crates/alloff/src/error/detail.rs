//! Every fault as a value, with its kind and its English sentence.
//!
//! The match in [`chinese`](super::chinese) has no wildcard, so a new fault does not compile until it has all its
//! words.

use super::ErrorKind;
use crate::Quoted;
use crate::lights::Illegal;
use crate::limits::*;
use std::{fmt, io};

pub const WIRING_EXAMPLE: &str = "  start = { A = 1, B = 0 }\n  [buttons]\n  left = \"A B\"";
pub const GRAPH_EXAMPLE: &str =
    "  start = { a = 1, b = 1, c = 1 }\n  [buttons]\n  a = \"a b\"\n  b = \"a b c\"\n  c = \"b c\"";

/// A number with its noun, as in `1 press` or `2 presses`.
fn counted(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = match count.as_str() {
        "1" => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

macro_rules! details {
    ($($kind:ident $name:ident $({ $($field:ident: $type:ty),* })? => $message:literal $(, $value:expr)*;)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Detail {
            $($name $({ $($field: $type),* })?,)*
        }

        impl Detail {
            pub(super) fn kind(&self) -> ErrorKind {
                match self {
                    $(Self::$name { .. } => ErrorKind::$kind,)*
                }
            }
        }

        impl fmt::Display for Detail {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$name $({ $($field),* })? => write!(f, $message $(, $value)*),)*
                }
            }
        }
    };
}

details! {
    // Any job.
    Stopped Stopped => "the work was stopped before it had an answer";
    Bug FailedReplay =>
        "the answer that was found does not hold when it is replayed, so it is withheld; this is a bug in alloff, so \
         please report it, with this puzzle";
    Read Read { cause: IoCause } => "{}", cause.text;
    Write Write { cause: IoCause } => "{}", cause.text;

    // Numbers.
    OutOfRange Negative { typed: Quoted } => "{typed} is negative; give a number from 0 up";
    OutOfRange Range { typed: Quoted } => "{typed} looks like a range, but one number is wanted here; give one at a time";
    Syntax NumberMissing => "a number is missing; write one like 1000, 1,000, 1e9, 10^100 or 2^31-1";
    Syntax NotInNumber { typed: Quoted } =>
        "{typed} is not part of a whole number; write one like 1000, 1,000, 1e9, 10^100 or 2^31-1";
    Syntax NumberWithPoint { typed: Quoted } => "{typed} is not clearly a whole number; write it without the point";
    Ambiguous NumberWithCommas { typed: Quoted } =>
        "the commas in {typed} do not mark thousands; write one whole number here";
    Limit TooManyOperators => "the limit is {OPERATORS} operators; write the number out";
    Limit TooManyDigits { typed: Quoted } => "{typed} is past the limit of {DIGITS} digits; give a smaller number";

    // Nim.
    Syntax NotAFactor { typed: Quoted } => "{typed} is not a factor; give a ratio from 1 up, such as 2, 3/2 or 1.5";
    OutOfRange FactorBelowOne => "the factor must be 1 or more, such as 2, 3/2 or 1.5";
    Limit FactorTooLong => "the factor is past the limit of {FACTOR_BITS} bits; round it";
    Limit FactorTableTooLarge =>
        "the losing piles for this factor pass the limit of {} MiB; lower the pile or the factor",
        FACTOR_TABLE_BYTES >> 20;
    OutOfRange FactorNotAboveOne =>
        "if a take must be less than the factor times the last, the factor must be above 1; give one such as 2 or 3/2";
    Mismatch MisereSum =>
        "a game in which the last stone loses can be solved only for one pile, since the values of piles do not add \
         up in such a game; play with one pile, or let the last stone win";
    OutOfRange NoPiles => "there are no piles; give at least one";
    Limit TooManyPiles => "the limit is {PILES} piles; give fewer";
    Limit PileTooLarge =>
        "a pile is past the limit of {PILE_STONES} stones, for Grundy values and for several piles; give a smaller one";
    Limit TooManyPileSets =>
        "with a shared bound, these piles can shrink to more than the limit of {PILE_SETS} sets of sizes; give fewer or \
         smaller piles";
    Limit TooMuchPileWork =>
        "with a shared bound, these piles and this factor pass the limit of {PILE_WORK} steps; lower the piles or the factor";
    Mismatch MaxCount { found: usize, piles: usize } =>
        "{found} bounds were given, but the number of piles is {piles}; give one bound for all, or one for each pile";
    Mismatch OtherGame => "this position does not follow from the one that was prepared; prepare a solver for it";
    Mismatch MaxesShared => "a shared bound is one number; give only one";

    // The chase table.
    Mismatch NotChased =>
        "a chase table needs a whole grid under the plus rule, with no wrap, every button working, and one goal; \
         leave the table out for this puzzle";
    Limit ChaseTableTooLarge =>
        "the limit for a chase table is {CHASE_ROWS} rows and {CHASE_COLUMNS} columns; give a smaller board";

    // Rings.
    OutOfRange NoRings => "there are no rings; give at least one";
    Limit TooManyRings => "that is past the limit of {RINGS} rings; give fewer";
    Syntax NotARing { typed: Quoted } => "{typed} is not a ring; write 0 or 1 for each ring";
    Mismatch NumberNeedsRings { needed: usize, rings: usize } =>
        "the number needs {needed} rings, and not {rings}; give more rings or a smaller number";
    Mismatch GoalRings { start: usize, goal: usize } =>
        "the start has {} but the goal has {goal}; make them equal", counted(start, "ring");
    Syntax NotAMove { typed: Quoted } => "{typed} is not a move; write moves like -1 +3 -2,1, or like 1 off, 3 on, or like 下1 上3";
    Syntax BadPair { typed: Quoted } => "in {typed}, only rings 1 and 2 can pair; give each move its own sign or word";
    OutOfRange NoSuchRing { typed: Quoted, rings: usize } => "{typed} names no ring; they are numbered 1 to {rings}";
    OutOfRange PairWithoutComma { typed: Quoted, rings: usize } =>
        "{typed} names no ring; they are numbered 1 to {rings}, and a pair is written with a comma, as in -2,1";
    Syntax NotAStep { typed: Quoted } => "{typed} is neither a state, like 1011, nor a move, like -1, 1 off or 下1";
    Mismatch StateLength { typed: Quoted, found: usize, rings: usize } =>
        "{typed} has {}; write all {rings} in each state", counted(found, "ring");

    // Boards and puzzles.
    OutOfRange TooFewStates { states: u8 } => "a light needs 2 to {STATES} states, not {states}";
    OutOfRange EmptyBoard => "the board is empty; give at least one row and one column";
    OutOfRange OnlyHoles => "every cell is a hole; give at least one light";
    Limit SideTooLong => "the board is past the limit of {SIDE} rows or columns; make it smaller";
    Limit TooManyCells { size: Size, limit: u64 } =>
        "{size} is past the limit of {limit} cells for a board; make it smaller";
    Limit TooManyGeneralCells { size: Size } =>
        "{size} is past the limit of {GENERAL_CELLS} cells for a board with holes, wrap, more states or another rule; \
         make it smaller";
    Limit NoMemoryForBoard { size: Size } => "there is not enough memory for a {size} board; make it smaller";
    Limit TooManyGridLinks =>
        "the cells, times the lights that a press reaches, are past the limit of {LINKS}; shrink the board or the stencil";
    Mismatch CellCount { size: Size } => "a {size} board needs {}", counted(size.rows * size.columns, "cell");
    OutOfRange NoSuchCell { item: Item, row: usize, column: usize } =>
        "there is no {item} at row {row}, column {column}, counting from 0";
    OutOfRange NotAState { value: u8, states: u8 } => "{value} is not a state; they go from 0 to {}", states - 1;
    Mismatch OtherSize { role: Role, found: Size, wanted: Size } =>
        "the {role} is {found}; make it {wanted}, like the puzzle";
    Mismatch OtherStates { role: Role, found: u8, wanted: u8 } =>
        "the {role} has {found} states; give it {wanted}, like the puzzle";
    Mismatch OtherHoles { role: Role } => "the {role} has other holes than the puzzle; write `_` in the same cells";
    Syntax NotARule { typed: Quoted, rules: Vec<&'static str> } => "{typed} is not a rule; use {}", rules.join(", ");
    OutOfRange StencilWithoutCentre { size: Size } => "a {size} stencil has no centre; pad it with 0s to odd sides";
    OutOfRange StencilWithSteps => "a stencil holds only 0 and 1; for a press that advances a light further, write a wiring";
    Syntax StencilWithHoles => "a stencil has no holes; write 0 for a light that is not reached";
    Mismatch OddRowsWrapped { rows: usize } =>
        "these tiles alternate from row to row, so the top and bottom of {} do not meet; give an even number \
         of rows, or leave those edges apart", counted(rows, "row");
    Mismatch OddColumnsWrapped { columns: usize } =>
        "triangles alternate along a row, so the ends of {} do not meet; give an even number of \
         columns, or leave those edges apart", counted(columns, "column");
    OutOfRange IllegalPress { rule: Illegal } => "{rule}; press another";

    // Play in which order matters.
    Syntax NotLitOrUnlit { typed: Quoted } => "{typed} does not say when a button works; use lit or unlit";
    Mismatch OnlyNeedsGrid =>
        "a button can depend on its own light only in a grid with two states; give one, or let every button work";
    Limit TooLargeToOrder =>
        "where order matters, the limit is {ORDERED_CELLS} cells and {} links; make the board smaller", LINKS / 4;
    Mismatch OrderMatters => "order matters in this puzzle, so presses are a list, like (1,2) (3,1), and not a grid";
    Stopped OrderStopped =>
        "the search stopped before it found any order of presses, or proved that there is none; give a smaller board";
    Unmet NoOrderFound =>
        "no order of presses was found, though it is not proven that there is none; give a smaller board";

    // Dials and sliders.
    OutOfRange StateRange { first: i32, last: i32 } =>
        "the states {first}..{last} must rise and number from 2 to {STATES}; give a range such as 1..7";
    Syntax NotStates { typed: Quoted } =>
        "{typed} does not give the states; give how many, like 4, or a range, like 1..7, or names, like north,east,south,west";
    Syntax UnreadableStateName { name: Quoted } =>
        "{name} could not be read on a board; name the state with one word, without `_`, `?`, a bar, a bracket or a quote";
    OutOfRange OutsideStates { typed: Quoted, first: i64, last: i64 } =>
        "{typed} is not a state; use the numbers from {first} to {last}";
    Syntax RunOfStates { typed: Quoted, first: i64, last: i64 } =>
        "{typed} is not a state; use the numbers from {first} to {last}, with spaces between them";
    Syntax NotEnds { typed: Quoted } => "{typed} does not say what happens at the ends; use wrap or stop";
    Syntax NotFewest { typed: Quoted } => "{typed} is not a count to make least; use presses or moves";
    Syntax NotAFlag { typed: Quoted } => "{typed} must be true or false";
    Mismatch StopNeedsWiring =>
        "ends that stop are for a wiring; give the links as a table or as a wiring file, or let the states wrap";
    Limit TooLargeToStop =>
        "with ends that stop, the limit is {STOPPING_BUTTONS} lights and as many buttons; make the wiring smaller";
    Mismatch StopsNeedOrder =>
        "order matters when the ends stop; give the moves as a list in their order, like A x2, B x-1, and not as counts";
    Mismatch NeedsMoves =>
        "this works only with presses that go forwards, states that wrap, and the fewest presses; for this puzzle, ask \
         for one solution in moves";
    Mismatch CensusOfMoves =>
        "a census counts only presses that go forwards, with states that wrap; take it without the rules for dials and sliders";
    Mismatch CountWithStops =>
        "when the ends stop, a solution is an order of presses, and those cannot be counted; count with states that wrap";
    Stopped PositionsStopped =>
        "the search stopped before it found any moves that solve this, or proved that there are none; give fewer lights";
    Limit TooManyPositions =>
        "no moves that solve this were found within the limit of {} MiB of positions, though it is not proven that \
         there are none; give fewer lights", POSITION_BYTES >> 20;
    OutOfRange BackwardsPress => "a negative count is a press backwards; give one from 0 up, or let the buttons go both ways";

    // Wirings as tables.
    Syntax EmptyMatrix => "the table is empty; give a row for each button and a column for each light, as in 1 1 0/0 1 -1";
    Mismatch UnevenMatrix { found: usize, first: usize } =>
        "this row of the table is {found} long, but the first is {first} long; give every row an entry for each column, \
         with 0 where nothing moves";
    Ambiguous TotalsInMatrix { name: Quoted } => "{name} looks like a line of sums, and not a button or a light; remove it, or rename it";
    Limit MatrixTooLarge => "the table is past the limit of {MATRIX_ENTRIES} entries; write a wiring file, which lists only the links";

    // Wirings.
    OutOfRange EmptyWiring => "a wiring needs at least one light and one button";
    Syntax BadName { item: Item, name: Quoted } =>
        "{name} cannot name a {item}; use visible text with no space at its ends";
    Ambiguous RepeatedName { item: Item, name: Quoted } => "two {item}s are named {name}; rename one";
    OutOfRange UnknownName { item: Item, name: Quoted, known: Quoted } =>
        "there is no {item} {name}; the {item}s are {known}";
    Limit TooManyNames { item: Item } => "the wiring is past the limit of {BUTTONS} {item}s; make it smaller";
    Limit TooManyLinks => "the wiring is past the limit of {LINKS} links; make it smaller";

    // Solving and generating.
    Limit DenseTooLarge { presses: usize, lights: usize } =>
        "the puzzle leaves {lights} equations in {presses} unknowns, and solving them is past the limit of {} \
         MiB; make the puzzle smaller", DENSE_BYTES >> 20;
    Limit TooManySolutions => "the solutions are too many and too large to list; ask for one";
    Stopped ShortestUnproven =>
        "the search stopped before it proved which solutions are the shortest; ask for one solution";
    Unmet FewSolvableBoards { found: usize } => "this puzzle has only {}; ask for fewer", counted(found, "solvable board");
    Unmet FewSolvableFound { found: usize } =>
        "the search found only {}, though it was incomplete; ask for fewer", counted(found, "solvable board");
    Unmet PastHardest { wanted: u64, most: u64 } =>
        "no board of this puzzle needs {}: none needs more than {most}; ask for fewer", counted(wanted, "press");
    Unmet NoBoardNeeds { wanted: u64, most: u64 } =>
        "no board of this puzzle needs {}, since none needs more than {most}; ask for fewer", counted(wanted, "press");
    Unmet FewBoardsNeed { wanted: u64, found: usize } =>
        "this puzzle has only {} whose fewest is {}; ask for fewer boards",
        counted(found, "board"), counted(wanted, "press");
    Unmet NoBoardFound { wanted: u64, hardest: u64 } =>
        "no board that needs {} was found, though the search was incomplete; the hardest found needs {hardest}, so ask \
         for fewer", counted(wanted, "press");
    Unmet FewBoardsFound { wanted: u64, found: usize } =>
        "the search found only {} whose fewest is {}, though it was incomplete; ask for fewer boards",
        counted(found, "board"), counted(wanted, "press");
    OutOfRange FallingPars { from: u64, to: u64 } => "the range of presses runs backwards, from {from} to {to}; give the smaller number first";
    Limit TooManyLevels =>
        "a pack is past the limit of {LEVELS} levels and {PACK_CELLS} lights in all; ask for fewer or smaller levels";
    Unmet FewLevels { found: usize } =>
        "this puzzle has only {} with that many presses; ask for fewer, or widen the range of presses",
        counted(found, "different level");
    Unmet FewLevelsFound { found: usize } =>
        "the search found only {} with those presses, though it was incomplete; ask for fewer, or widen the range of \
         presses", counted(found, "level");
    Stopped GeneratorStopped =>
        "the search stopped before it proved a board's fewest presses; ask for fewer presses or a smaller board";

    // Boards as text.
    Limit BracketsTooDeep => "brackets are past the limit of {NESTING} deep; a board needs two";
    Syntax UnopenedBracket { bracket: char } => "this `{bracket}` has no matching bracket; remove it or add one";
    Syntax UnclosedBracket { bracket: char } => "this `{bracket}` is never closed; is the board cut off?";
    Syntax EmptyCell => "a cell is empty; write 0 for a light that is off, or _ for a hole";
    Syntax NotOneCell { typed: Quoted } => "{typed} is not one cell; separate all the cells of a row, or none";
    Syntax NotOneWideCell { typed: Quoted } => "{typed} is not one cell; past 10 states, separate all cells";
    Mismatch UnevenRow { found: usize, first: usize } =>
        "this row has {} but the first has {first}; make the rows equally long", counted(found, "cell");
    Syntax BarsBetweenCells =>
        "`/` ends a row, and so does `|` outside a table; separate the cells of a row with spaces or commas";
    Syntax NotATableCell { typed: Quoted } => "{typed} is not one cell; in a table, write one cell between each two bars";
    Syntax LitIsHole => "`_` is always a hole; write another symbol for a light that is on";
    Syntax LitInOtherCase { found: Quoted, lit: Quoted } =>
        "the board has {found} but the lit symbol is {lit}; match the capitals";
    Syntax ThirdSymbol { found: Quoted, lit: Quoted } =>
        "{found} is neither the lit symbol {lit} nor the board's one symbol for off; use two symbols";
    Ambiguous OnOrOff { found: Quoted } => "{found} could mean on or off; say which symbol is lit";
    Ambiguous EitherOn { one: Quoted, other: Quoted } =>
        "either {one} or {other} could mean on; say which symbol is lit";
    Ambiguous BothOff { mark: Quoted } =>
        "both {mark} and `0` could mean off; use one, and `_` for a hole, or say which symbol is lit";
    Syntax NotALight { found: Quoted, states: usize } =>
        "{found} is not a light; write digits from 0 to {}, or `.` for off and one symbol for on", states - 1;
    OutOfRange PastStates { found: Quoted, states: usize } =>
        "{found} is not one of the {states} states; use 0 to {}, or give more states, or their range if yours start \
         at 1", states - 1;
    Syntax HexMask { typed: Quoted } =>
        "{typed} looks like a hex mask, and games order the bits in different ways; write the lights out, a row at a \
         time, as in 010/110/011";
    Syntax WiringInProse =>
        "this seems to say in words what each button changes; write it as a wiring file, with the lights and then each button:\n{}",
        WIRING_EXAMPLE;
    Syntax Markup =>
        "this is XML or HTML, which alloff does not read; write a board as in 010/110/011, or write a wiring file, with \
         the lights and then each button:\n{}", WIRING_EXAMPLE;
    OutOfRange ListOfPairs { states: u8 } =>
        "this is no board with {states} states, and alloff does not read a list of pairs; if they are the places of the \
         lit lights, write the whole board instead, as in 010/110/011; if they are the edges of a graph, write a wiring \
         file:\n{}", GRAPH_EXAMPLE;
    Syntax ListOfEdges { states: u8 } =>
        "this is no board with {states} states, and looks like a list of edges, which alloff does not read; write the \
         graph as a wiring file, in which a button changes its own light and its neighbours:\n{}", GRAPH_EXAMPLE;
    Syntax ListOfSteps =>
        "the cells of a board have no sign, unless its states are a range such as -3..3; if this is a list of the steps \
         that each button makes, give it as a matrix";
    Syntax OtherForm =>
        "this is not in a form that alloff reads; write a board as in 010/110/011, or write a wiring file, with the \
         lights and then each button:\n{}", WIRING_EXAMPLE;
    Syntax NotAFlipId =>
        "this is not Flip's game ID, which looks like 3x3:MATRIX,GRID; copy the game ID, and not the random seed";
    Mismatch FlipLengths { size: Size, found: [u64; 2], wanted: [u64; 2] } =>
        "a Flip game of {size} has {} hex digits, a comma and {} more, but this has {} and {}; copy the whole ID",
        wanted[0], wanted[1], found[0], found[1];

    // Presses as text.
    Syntax NotAPress { typed: Quoted } => "{typed} is not a press; write (row,column), as in (1,2)";
    Mismatch PressGridSize { found: Size, wanted: Size } =>
        "the press grid is {found}; make it {wanted}, or list (row,column) pairs";
    OutOfRange PressOffBoard { row: usize, column: usize, size: Size } =>
        "({row},{column}) is off the board, which runs from (1,1) to ({},{})", size.rows, size.columns;
    OutOfRange PressOnHole { row: usize, column: usize } =>
        "({row},{column}) is a hole, which has no button; leave it out";
    Ambiguous PairsOrGrid =>
        "on a board with two columns this could be pairs or a grid of counts; give text, such as (1,1) (2,2) or 11/22";
    OutOfRange NotACount { typed: Quoted } => "{typed} is not a count of presses; give a whole number from 0 up";
    Limit TooManyRepeats { most: usize } => "a press may repeat up to {most} times; give fewer";

    // Wiring files.
    Syntax Toml { cause: String } => "{cause}; mend the TOML here";
    Syntax Unquoted { name: String } =>
        "TOML needs quotes around a name that is not in Latin letters; write \"{name}\"";
    Syntax WidePunctuation { typed: char, meant: char } =>
        "TOML does not take the wide or curly `{typed}`; type a plain `{meant}`";
    Syntax UnknownKey { key: Quoted, known: Quoted } => "{key} is not a key here; the keys are {known}";
    Syntax NoStart => "`start` is missing; add a line like start = {{ A = 1, B = 0 }} above [buttons]";
    Syntax NoButtons => "`buttons` is missing; add a [buttons] table, or the presses that were `seen`";
    Syntax NotATable { example: &'static str } => "this must be a table, like {example}";
    OutOfRange NotInRange { typed: Quoted, least: u8, most: u8 } =>
        "{typed} must be a whole number from {least} to {most}";
    OutOfRange StateCount { found: usize } => "`states` has {}; give 2 to {STATES}", counted(found, "name");
    OutOfRange UnnamedState { typed: Quoted, states: u8 } =>
        "{typed} is not a state; use 0 to {}, or name the states, as in states = [\"down\", \"up\"]", states - 1;
    Syntax NotLights { button: Quoted } =>
        "give {button} its lights, like [\"A\", \"B\"] or \"A B\", or their steps, like {{ A = 1, B = -1 }}";
    Syntax UnnamedSteps =>
        "this looks like a list of steps with one for each light, which a wiring file does not take; name the light \
         that each step moves, as in left = {{ A = 1, B = -1 }}, or give the steps alone as a matrix";
    Syntax NotSteps { typed: Quoted } => "{typed} is not a number of steps; write one like 2 or -1";
    OutOfRange RangeOfLights { typed: Quoted } =>
        "{typed} looks like a range, which a wiring does not take; name each light, as in \"3 4 5\"";
    Syntax KeyAmongButtons { key: Quoted } => "{key} is read as a button here; move it above [buttons]";
    Syntax NotAName => "this is not a name; put the name in quotes";
    Mismatch LightWithoutState { name: Quoted } => "light {name} has no state here; name every light";
    Syntax NotAGoal { typed: Quoted } =>
        "{typed} is not a goal; give \"off\", \"on\", \"same\", a state, or a table like start";
    Syntax NotALayout => "a layout is a list of rows, like [\"A B\", \"_ C\"]";
    Mismatch LaidOutTimes { name: Quoted, times: usize } =>
        "light {name} is in the layout {times} times; give each light one place, and `_` for a gap";
    Mismatch StateNames { found: usize, states: u8 } =>
        "there are {states} states and {}; give a name to each", counted(found, "name");
    Syntax SeenLacks { key: &'static str } => "this entry of `seen` has no `{key}`; give each `press` and `lights`";
    Mismatch SeenDiffers { button: Quoted, earlier: usize, entry: usize } =>
        "button {button} made one change in entry {earlier} of `seen`, and another in entry {entry}; check both and the \
         lights before them, and the number of states";
    Mismatch SeenDiffersFromListed { button: Quoted, entry: usize } =>
        "button {button} made another change in entry {entry} of `seen` than [buttons] gives it; mend one of them";

    // PBM images.
    Syntax NotPbm => "this is not a PBM file, which starts with P1 or P4; save it as a black and white bitmap";
    Syntax PbmHeader => "the PBM's header is cut off, or lacks its width or height; save it again";
    Syntax PbmCutOff { row: usize, rows: usize } =>
        "the PBM is cut off in row {row} of the {rows} that its header promises; save it again";
    Syntax PbmPixel { row: usize, column: usize, byte: u8 } =>
        "row {row}, column {column} of the PBM is `{}`; write 0 or 1", byte.escape_ascii();
    Syntax PbmGoesOn { size: Size } =>
        "the PBM goes on past the {} of {} in its header; mend the header", counted(size.rows, "row"), size.columns;
    Syntax PbmSecondImage => "the PBM holds a second image; save each board in a file of its own";
    Mismatch PbmStates { states: u8 } => "a PBM has two states, not {states}; write text or a picture";
    Mismatch StreamedGoal => "an image is streamed only towards all off or all on; use a solver";
    Read ImageChanged => "the image changed while it was being read; try again";
}

/// Declares values that each display as some English.
macro_rules! worded {
    ($($(#[$doc:meta])* $name:ident { $($value:ident => $words:literal,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($value,)*
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self {
                    $(Self::$value => $words,)*
                })
            }
        }
    )*};
}

worded! {
    /// What the place of a fault suggests, beyond the fault itself.
    Advice {
        PressForms => "presses are a grid of counts such as 100/011, or pairs such as (1,2) (3,1)",
        TitleOrSize => "if this line is a title, remove it; if it is a size, it does not match the rest",
        ListOfCells => "if these are the places of the lit lights, write the whole board instead, as in 010/110/011",
        Hexagon => "if this is a hexagon, choose the hex rule",
        SetStates => "for more, set `states`",
    }
    Item {
        Light => "light",
        Button => "button",
        State => "state",
    }
    /// What a board stands for.
    Role {
        Start => "board",
        Goal => "goal",
        Presses => "press grid",
        Buttons => "mask of buttons",
    }
}

/// The rows and columns of a grid. It displays as `5 x 6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// How many cells lie in a column.
    pub rows: usize,
    /// How many cells lie in a row.
    pub columns: usize,
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} x {}", self.rows, self.columns)
    }
}

/// An [`io::Error`] that can be cloned and compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IoCause {
    pub kind: io::ErrorKind,
    pub text: String,
}

impl From<io::Error> for IoCause {
    fn from(cause: io::Error) -> Self {
        Self {
            kind: cause.kind(),
            text: cause.to_string(),
        }
    }
}
