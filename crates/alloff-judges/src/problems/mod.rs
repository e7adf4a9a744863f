//! The problems, one to a file.

mod acwing95;
mod aoc2025_10;
mod hdu2486;
mod hdu2516;
mod leetcode1611;
mod nowcoder77g;
mod poj1090;
mod poj1222;
mod poj1681;
mod poj1753;
mod poj1830;
mod poj1832;
mod poj2965;
mod poj3279;
mod uva10309;

use crate::fault::{JudgeFault, Result};
use crate::judge::Judge;
use alloff::Quoted;

/// A new problem goes last, so that the others keep their places in `judge --list`.
pub const JUDGES: &[Judge] = &[
    acwing95::JUDGE,
    hdu2486::JUDGE,
    hdu2516::JUDGE,
    leetcode1611::JUDGE,
    nowcoder77g::JUDGE,
    poj1090::JUDGE,
    poj1222::JUDGE,
    poj1830::JUDGE,
    poj1832::JUDGE,
    poj3279::JUDGE,
    poj1681::JUDGE,
    poj1753::JUDGE,
    poj2965::JUDGE,
    uva10309::JUDGE,
    aoc2025_10::JUDGE,
];

/// The problem with this name, in any letter case.
pub fn named(name: &str) -> Result<&'static Judge> {
    let judge = JUDGES.iter().find(|judge| judge.name.eq_ignore_ascii_case(name));
    judge.ok_or_else(|| {
        JudgeFault::NoSuchJudge {
            typed: Quoted::new(name),
        }
        .into()
    })
}
