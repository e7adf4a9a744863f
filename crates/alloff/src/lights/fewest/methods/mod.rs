//! The ways to search one part. None chooses another: that is for [`plan`](super::plan).
//!
//! | Method | Serves |
//! | --- | --- |
//! | [`walk`] | few solutions, or a huge board |
//! | [`transform`] | two states, up to about 2^40 solutions |
//! | [`fourier`] | more states, up to about 2^35 solutions |
//! | [`pairs`] | two states on a grid whose parity classes have about half the nullity |
//! | [`trellis`] | thin boards, and few lights |
//! | [`positions`] | very few lights with many states |
//! | [`meeting`] | many buttons, few lights and few presses |
//! | [`pivots`] | a large puzzle that needs few presses |
//! | [`branch`] | anything, with next to no setting up |
//!
//! [`improve`] finds good answers with no proof, guided by [`beliefs`], and [`classes`] and [`split`] a lower bound
//! with no answer.
//! Every exact method breaks ties towards the least vector in reading order, so neither the method nor the threads
//! change the answer.

pub mod beliefs;
pub mod branch;
pub mod classes;
pub mod fourier;
pub mod improve;
mod join;
pub mod meeting;
mod messages;
pub mod pairs;
pub mod pivots;
pub mod positions;
pub mod split;
pub mod transform;
pub mod trellis;
pub mod walk;

/// Vectors that start on a cache line.
fn aligned<T: bytemuck::Pod>(scratch: &mut Vec<u64>, count: usize) -> &mut [T] {
    let words = count * size_of::<T>() / 8;
    scratch.resize(words + 7, 0);
    let start = scratch.as_ptr().align_offset(64).min(7);
    bytemuck::cast_slice_mut(&mut scratch[start..start + words])
}
