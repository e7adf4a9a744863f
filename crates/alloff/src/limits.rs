//! The sizes past which input is refused with [`ErrorKind::Limit`](crate::ErrorKind::Limit).
//!
//! A later release may raise a limit, but never lowers one.

/// Rings in one puzzle.
pub const RINGS: u64 = 50_000_000;
/// Decimal digits in a number.
pub const DIGITS: u64 = 20_000_000;
/// Operators in a typed number such as `2^31-1`.
pub const OPERATORS: u64 = 16;
/// Rows or columns of a grid.
pub const SIDE: u64 = 100_000_000;
/// Cells of a two-state board, with each row of more than 32 cells counted up to a multiple of 64.
pub const PLAIN_CELLS: u64 = 1 << 34;
/// Cells of a board with holes, wrap, more than two states or a rule other than plus. With wrap alone, a larger puzzle
/// can still be [counted](crate::lights::Puzzle::count).
pub const GENERAL_CELLS: u64 = 1 << 22;
/// Pairs of a button and a light that it reaches, in a puzzle that is not plain.
pub const LINKS: u64 = 1 << 26;
/// Cells of a grid whose buttons work only while lit, or unlit.
pub const ORDERED_CELLS: u64 = 1 << 18;
/// Buttons in a wiring, and likewise lights.
pub const BUTTONS: u64 = 200_000;
/// Buttons in a wiring whose ends stop, and likewise lights.
pub const STOPPING_BUTTONS: u64 = 1000;
/// Reports in a player's notes, which are the entries of `seen` in a wiring file.
pub const REPORTS: u64 = 100_000;
/// Presses in one move that a person writes.
pub const REPEATS: u64 = 1_000_000;
/// Bytes of the positions that a search holds, when ends stop. At the limit it gives the best that it has found.
pub const POSITION_BYTES: u64 = 512 << 20;
/// The word operations of raising one set of counters, which take a few seconds.
pub const COUNTER_WORK: u64 = 4_000_000_000;
/// Entries in a wiring that is given as a table.
pub const MATRIX_ENTRIES: u64 = 1 << 22;
/// Bytes that elimination holds, once every forced press is known.
pub const DENSE_BYTES: u64 = 768 << 20;
/// Columns of a board whose chase table is asked for.
pub const CHASE_COLUMNS: u64 = 2000;
/// Rows of that board.
pub const CHASE_ROWS: u64 = 100_000;
/// Levels in a pack.
pub const LEVELS: u64 = 100_000;
/// Lights in all the levels of a pack.
pub const PACK_CELLS: u64 = 1 << 24;
/// States of a light.
pub const STATES: u64 = 255;
/// Depth of brackets in a board.
pub const NESTING: u64 = 8;
/// Bits in the numerator of a Nim factor.
pub const FACTOR_BITS: u64 = 4096;
/// Estimated bytes of the table of losing piles, for a Nim factor above 2.
pub const FACTOR_TABLE_BYTES: u64 = 512 << 20;
/// Nim piles in one game.
pub const PILES: u64 = 1000;
/// Stones in one of several Nim piles, or in a pile whose Grundy value is asked for.
pub const PILE_STONES: u64 = 50_000;
/// Sets of sizes that Nim piles with a shared bound can shrink to. Three piles of 200 have 1.4 million.
pub const PILE_SETS: u64 = 30_000_000;
/// Those sets, times the piles, times the most that may be taken after a take of 1.
pub const PILE_WORK: u64 = 1_000_000_000;
