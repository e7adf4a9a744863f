//! Huge plain boards: file to file, and the nullity alone.

use crate::harness::{Bench, OUTPUT, Result, ensure, json};
use crate::row::{Row, duration};
use rand_chacha::rand_core::Rng;
use std::{fs, path::Path};

/// The PBM of the lights that a square PBM of presses toggles.
fn toggled(side: usize, image: &[u8]) -> Result<Vec<u8>> {
    let header = header(side);
    let bytes = side.div_ceil(8);
    let presses = image
        .strip_prefix(header.as_bytes())
        .filter(|presses| presses.len() == side * bytes)
        .ok_or("the PBM has the wrong size")?;
    let mut lights = image.to_vec();
    for (r, row) in lights[header.len()..].chunks_mut(bytes).enumerate() {
        let line = |r: usize| presses.chunks(bytes).nth(r).unwrap_or_default();
        let mut add = |skipped: usize, from: &[u8], change: fn(u8) -> u8| {
            for (a, &b) in row[skipped..].iter_mut().zip(from) {
                *a ^= change(b);
            }
        };
        add(0, line(r.wrapping_sub(1)), |byte| byte);
        add(0, line(r + 1), |byte| byte);
        add(0, line(r), |byte| byte << 1 ^ byte >> 1);
        add(1, line(r), |byte| byte << 7);
        add(0, &line(r)[1..], |byte| byte >> 7);
        row[bytes - 1] &= last_byte_mask(side);
    }
    Ok(lights)
}

pub fn header(side: usize) -> String {
    format!("P4\n{side} {side}\n")
}

fn last_byte_mask(side: usize) -> u8 {
    0xff << (7 - (side - 1) % 8)
}

pub fn files(bench: &mut Bench) -> Result<()> {
    let mut time_per_cell = None;
    for side in [20_000usize, 20_479, 100_000] {
        let mut presses = header(side).into_bytes();
        let start = presses.len();
        let bytes = side.div_ceil(8);
        presses.resize(start + side * bytes, 0);
        bench.random.fill_bytes(&mut presses[start..]);
        for row in presses[start..].chunks_mut(bytes) {
            row[bytes - 1] &= last_byte_mask(side);
        }
        let board = toggled(side, &presses)?;
        drop(presses);
        fs::write(bench.path("board.pbm"), &board)?;
        fs::File::open(bench.path("board.pbm"))?.sync_all()?;
        let verify = |_: &str| {
            ensure(
                toggled(side, &fs::read(bench.path(OUTPUT))?)? == board,
                "the presses solve the board",
            )
        };

        let ours = bench.ours(&["lights", "solve", "board.pbm", "--any", "--output", OUTPUT], verify)?;
        let copy = bench.time(Path::new("cp"), &["--reflink=never", "board.pbm", OUTPUT])?;
        let work = format!("Random {side} x {side} PBM ({} MB), `--any`", board.len() / 1_000_000);
        let row = Row::of(work, &ours).note(format!("`cp`: {}", duration(copy.seconds)));
        let per_cell = ours.seconds / (side as f64).powi(2);
        if let Some(first) = time_per_cell {
            row.note(format!("Time a cell: {:.2} times the first row's", per_cell / first))
                .print();
        } else {
            time_per_cell = Some(per_cell);
            let rival = bench
                .rival("m4ri.c", &["-lm4ri", "-lm"])
                .map(|m4ri| bench.time(&m4ri, &["board.pbm", OUTPUT]))
                .transpose()?;
            if let Some(rival) = &rival {
                verify(&rival.stdout)?;
            }
            row.beside_run("M4RI", rival.as_ref()).print();
        }
    }
    Ok(())
}

pub fn nullity(bench: &mut Bench) -> Result<()> {
    let ntl = bench.rival("ntl.cpp", &["-lntl", "-lgmp", "-pthread"]);
    // Sides that are 4 modulo 5 have a nullity above 0, which makes agreement worth more.
    for (rows, columns) in [("1000004", "1000004"), ("10000004", "10000004"), ("4000004", "3000009")] {
        let rival = ntl.as_ref().map(|ntl| bench.time(ntl, &[rows, columns])).transpose()?;
        let args = ["lights", "info", "--size", &format!("{rows}x{columns}"), "--json"];
        let ours = bench.ours(&args, |answer| {
            let nullity = json(answer)?["nullity"].as_u64();
            ensure(
                nullity >= Some(4)
                    && rival
                        .as_ref()
                        .is_none_or(|rival| rival.stdout.trim().parse().ok() == nullity),
                "the nullities agree",
            )
        })?;
        Row::of(format!("`lights info`, {rows} x {columns}"), &ours)
            .beside_run("NTL", rival.as_ref())
            .print();
    }
    Ok(())
}
