//! Solves a plain board from one PBM image to another, holding only a few rows.
//!
//! The image is read twice rather than held, since touching 100 MB of fresh memory costs more than copying the file.
//! Mapping the file would save only a millisecond or two for each 50 MB.

use super::linear::Count;
use super::linear::plain::{Plain, chase::Chase};
use super::model::Goal;
use super::model::board::invert_row;
use super::notation::pbm::{RowReader, RowWriter, read_error};
use crate::algebra::vector::count_bits;
use crate::control::unheard;
use crate::error::{Result, error};
use std::io::{Read, Seek, SeekFrom, Write};

/// A press under the plus rule changes at most this many lights.
const LIGHTS_PER_PRESS: u64 = 5;

/// What [`solve_pbm`] wrote.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Streamed {
    /// The rows of the board.
    pub rows: usize,
    /// The columns of the board.
    pub columns: usize,
    /// The presses written.
    pub total: u64,
    /// No solution has fewer presses than this. It equals `total` when those are proven fewest.
    pub lower_bound: u64,
    /// How many solutions there are.
    pub count: Count,
}

/// Solves the plain puzzle (two states, the plus rule, no wrap) in a PBM image, and writes the
/// presses that [`Effort::Any`](crate::Effort::Any) gives as a binary PBM.
///
/// It reads the image twice and holds only a few rows, so it runs at about the speed of copying the
/// file. If the board cannot be solved it writes nothing and returns `None`; a
/// [`Solver`](super::Solver) then gives the witness.
///
/// # Errors
/// As for [`Board::read_pbm`](super::Board::read_pbm); also a goal other than off or on, or a
/// failure of `output`.
///
/// ```
/// use alloff::lights::{Board, Goal, solve_pbm};
///
/// let mut presses = Vec::new();
/// let solved = solve_pbm(std::io::Cursor::new("P1 3 3 010 110 011"), &Goal::Off, &mut presses)?;
/// assert_eq!(solved.map(|solved| solved.total), Some(4));
/// assert_eq!(Board::read_pbm(&presses[..])?.to_line(), "111/000/001");
/// # Ok::<(), alloff::Error>(())
/// ```
pub fn solve_pbm(mut input: impl Read + Seek, goal: &Goal, output: impl Write) -> Result<Option<Streamed>> {
    if !matches!(goal, Goal::Off | Goal::On) {
        return Err(error!(StreamedGoal));
    }
    let beginning = input.stream_position().map_err(read_error)?;
    let mut reader = RowReader::new(&mut input)?;
    let shape = reader.shape.clone();
    let rows = shape.rows;
    let columns = shape.columns;
    let mut row = vec![0; columns.div_ceil(64)];

    let mut chase = Chase::new(columns, &[]);
    for _ in 0..rows {
        read_change(&mut reader, goal, &mut row)?;
        chase.pass(&row);
    }
    reader.finish()?;
    let plain = unheard(|meter| Plain::new(rows, columns, meter));
    let Some(first) = plain.first_row(chase.next_row()) else {
        return Ok(None);
    };

    input.seek(SeekFrom::Start(beginning)).map_err(read_error)?;
    let mut reader = RowReader::new(&mut input)?;
    let changed = || error!(ImageChanged);
    if reader.shape != shape {
        return Err(changed());
    }
    let mut writer = RowWriter::new(output, &shape);
    let mut chase = Chase::new(columns, &first);
    let is_only_solution = plain.nullity() == 0;
    let mut wrong_lights = 0;
    let mut total = 0;
    for _ in 0..rows {
        read_change(&mut reader, goal, &mut row)?;
        if !is_only_solution {
            wrong_lights += count_bits(&row);
        }
        total += count_bits(chase.next_row());
        writer.write_row(chase.next_row())?;
        chase.pass(&row);
    }
    if count_bits(chase.next_row()) > 0 {
        return Err(changed());
    }
    writer.finish()?;
    let lower_bound = if is_only_solution {
        total
    } else {
        wrong_lights.div_ceil(LIGHTS_PER_PRESS)
    };
    Ok(Some(Streamed {
        rows,
        columns,
        total,
        lower_bound,
        count: Count::new(2, vec![(2, plain.nullity())]),
    }))
}

/// Reads the lights of the next row that must change.
fn read_change(reader: &mut RowReader<impl Read>, goal: &Goal, row: &mut [u64]) -> Result<()> {
    reader.read_row(row)?;
    if *goal == Goal::On {
        invert_row(row, reader.shape.columns);
    }
    Ok(())
}
