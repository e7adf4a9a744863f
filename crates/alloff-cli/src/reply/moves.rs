//! Prints the moves of the rings, of which there may be any number.

use crate::failure::Result;
use crate::output::Out;
use alloff::rings::Notation;
use alloff_app::Runner;
use alloff_app::command::{Moves, MovesFormat};

pub fn print(moves: &Moves, runner: &Runner, out: &mut Out) -> Result<()> {
    if let Some(lesson) = &moves.lesson {
        if moves.format == MovesFormat::Steps && !out.is_json() {
            // A long listing would push the lesson out of sight.
            steps(moves, moves.limit.unwrap_or(0), out)?;
            return Ok(out.lesson(lesson)?);
        }
        out.lesson_aside(lesson)?;
    }
    out.widen_pipe();
    let notation = match moves.format {
        MovesFormat::Compact if !out.is_json() => Notation::Compact,
        MovesFormat::Zh if !out.is_json() => Notation::Zh,
        _ => return steps(moves, moves.limit.unwrap_or(u64::MAX), out),
    };
    runner.host.announce_aside(&moves.setup);
    #[cfg(target_os = "linux")]
    let out = super::splice::Splicer::new(out);
    moves
        .setup
        .puzzle
        .solve_after(&moves.skip)
        .write(notation, moves.limit, out)?;
    Ok(())
}

fn steps(moves: &Moves, limit: u64, out: &mut Out) -> Result<()> {
    let limit = usize::try_from(limit).unwrap_or(usize::MAX);
    let mut steps = moves.setup.steps(&moves.skip);
    if !out.is_json() {
        return Ok(steps.write(&moves.setup, limit, &mut out.prose())?);
    }
    for _ in 0..limit {
        let Some(step) = steps.next_step() else { break };
        out.json(&step)?;
    }
    Ok(())
}
