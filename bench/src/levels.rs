//! The census, and lit-only play.

use crate::harness::{Bench, Result, ensure, json};
use crate::row::Row;
use std::path::Path;

fn counts(census: &str) -> Result<Vec<u64>> {
    let census = json(census)?;
    let boards = census["boards"].as_array().ok_or("the census is not exact")?;
    boards
        .iter()
        .map(|count| Ok(count.as_str().unwrap_or_default().parse()?))
        .collect()
}

/// Every order is replayed on a plain square, and must be proven.
fn verify_orders(boards: &str, answers: &str) -> Result<()> {
    ensure(
        boards.lines().count() == answers.lines().count(),
        "every board is answered",
    )?;
    for (board, answer) in boards.lines().zip(answers.lines()) {
        let mut lights: Vec<Vec<bool>> = board
            .split('/')
            .map(|row| row.bytes().map(|digit| digit == b'1').collect())
            .collect();
        let answer = json(answer)?;
        for [row, column] in serde_json::from_value::<Vec<[usize; 2]>>(answer["order"].clone())? {
            ensure(lights[row - 1][column - 1], "a pressed button is lit")?;
            for (y, line) in (1usize..).zip(&mut lights) {
                for (x, light) in (1usize..).zip(line) {
                    *light ^= y.abs_diff(row) + x.abs_diff(column) <= 1;
                }
            }
        }
        ensure(
            answer["minimal"] == true && !lights.concat().contains(&true),
            "the order is proven, and solves the board",
        )?;
    }
    Ok(())
}

pub fn run(bench: &mut Bench) -> Result<()> {
    let cube = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/cube.toml");
    let rival = bench.rival("bfs.c", &[]);
    // The puzzle, the rival's arguments, the solvable boards and the published worst case.
    let censuses = [
        ("5 x 5", vec!["--size", "5"], Some(vec![]), 1 << 23, 15),
        (
            "5 x 5, lit only",
            vec!["--size", "5", "--only", "lit"],
            Some(vec!["lit"]),
            1 << 23,
            20,
        ),
        (
            "5 x 5, three colours",
            vec!["--size", "5", "--states", "3"],
            None,
            3u64.pow(22),
            24,
        ),
        (
            "the Cube",
            vec![cube.to_str().ok_or("the path is not text")?],
            None,
            1 << 48,
            30,
        ),
    ];
    for (name, options, rival_args, boards, worst) in censuses {
        let theirs = rival
            .as_ref()
            .zip(rival_args)
            .map(|(rival, args)| bench.time(rival, &args))
            .transpose()?;
        let verify = |census: &str| {
            let counts = counts(census)?;
            ensure(
                counts.iter().sum::<u64>() == boards && counts.len() == worst + 1,
                "the totals are right",
            )?;
            let agrees = theirs
                .iter()
                .all(|theirs| theirs.stdout.lines().eq(counts.iter().map(u64::to_string)));
            ensure(agrees, "the rival agrees")
        };
        let ours = bench.ours(
            &[&["lights", "census", "--json", "--time-limit", "0"], &options[..]].concat(),
            verify,
        )?;
        let row = Row::of(format!("`census` of {name}"), &ours);
        match theirs {
            Some(theirs) => row.beside_run("Breadth-first search in C", Some(&theirs)).print(),
            None => row.print(),
        }
    }
    let hardest = ["--size", "5", "--only", "lit", "--presses", "20", "--count", "4"];
    for (name, options) in [
        ("the 4 hardest 5 x 5", &hardest[..]),
        ("1000 random 6 x 6", &["--size", "6", "--count", "1000"]),
    ] {
        let boards = bench
            .ask(&[&["lights", "generate", "--seed", "1"], options].concat())?
            .0;
        bench.feed(&boards)?;
        let ours = bench.ours(&["lights", "solve", "--batch", "--only", "lit", "--json"], |answers| {
            verify_orders(&boards, answers)
        })?;
        Row::of(format!("Fewest, lit only, {name} boards"), &ours).print();
    }
    Ok(())
}
