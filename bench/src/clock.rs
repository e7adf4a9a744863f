//! Rubik's Clock, in the fewest moves.

use crate::harness::{Bench, Result, ensure, json};
use crate::row::{Row, duration};
use std::fs;

const HOURS: i64 = 12;
const DIALS: usize = 14;
const PINS: [&str; 4] = ["UL", "UR", "DL", "DR"];
/// For each pin, the dials that it turns forwards from the front, and from the back.
const FRONT_BLOCKS: [&[usize]; 4] = [&[0, 1, 3, 4], &[1, 2, 4, 5], &[3, 4, 6, 7], &[4, 5, 7, 8]];
const BACK_BLOCKS: [&[usize]; 4] = [&[9, 10, 11], &[9, 11, 12], &[10, 11, 13], &[11, 12, 13]];
/// For each pin of the back, the front's corner that it turns backwards.
const CORNERS_BEHIND: [usize; 4] = [2, 0, 8, 6];
const POSITIONS_BESIDE_RIVAL: usize = 20;
const POSITIONS_ONE_BY_ONE: usize = 500;

type Dials = [i64; DIALS];

/// Each button's name, and its steps.
fn buttons() -> Vec<(String, Dials)> {
    let mut buttons = Vec::new();
    for (side, blocks) in [("front", FRONT_BLOCKS), ("back", BACK_BLOCKS)] {
        for raised in 1..16 {
            let pins = Vec::from_iter((0..4).filter(|pin| raised >> pin & 1 == 1));
            let mut steps = [0; DIALS];
            for &pin in &pins {
                for &dial in blocks[pin] {
                    steps[dial] = 1;
                }
                if side == "back" {
                    steps[CORNERS_BEHIND[pin]] = HOURS - 1;
                }
            }
            let names = Vec::from_iter(pins.iter().map(|&pin| PINS[pin])).join("-");
            buttons.push((
                format!("{side}-{}", if pins.len() == 4 { "all" } else { &names }),
                steps,
            ));
        }
    }
    buttons
}

fn line_of(dials: &Dials) -> String {
    dials.map(|hour| hour.to_string()).join(" ") + "\n"
}

/// Replays an answer, and returns its proven moves.
fn verify(start: &Dials, answer: &str) -> Result<usize> {
    let answer = json(answer)?;
    let mut dials = *start;
    let mut moves = 0;
    for (name, steps) in buttons() {
        let times = answer["presses"][name].as_i64().unwrap_or(0);
        moves += usize::from(times != 0);
        for (hour, step) in dials.iter_mut().zip(steps) {
            *hour += times * step;
        }
    }
    ensure(dials.iter().all(|hour| hour % HOURS == 0), "the moves solve the clock")?;
    ensure(
        answer["moves"] == moves && answer["minimal"] == true,
        "the moves are proven",
    )?;
    Ok(moves)
}

fn verify_all(starts: &[Dials], answers: &str) -> Result<Vec<usize>> {
    ensure(answers.lines().count() == starts.len(), "every clock is answered")?;
    let pairs = starts.iter().zip(answers.lines());
    pairs.map(|(start, answer)| verify(start, answer)).collect()
}

fn random_position(bench: &mut Bench) -> Dials {
    std::array::from_fn(|_| 1 + bench.below(HOURS as usize) as i64)
}

pub fn run(bench: &mut Bench) -> Result<()> {
    const SOLVE: [&str; 5] = ["lights", "solve", "--preset", "rubiks-clock", "--json"];
    let starts = Vec::from_iter((0..POSITIONS_BESIDE_RIVAL).map(|_| random_position(bench)));
    fs::write(bench.path("clocks.txt"), String::from_iter(starts.iter().map(line_of)))?;
    let changes = starts.iter().map(|start| start.map(|hour| HOURS - hour));
    let rows = buttons().into_iter().map(|(_, steps)| steps).chain(changes);
    fs::write(bench.path("sets.txt"), String::from_iter(rows.map(|row| line_of(&row))))?;

    let batch = [&SOLVE[..], &["--batch", "clocks.txt"]].concat();
    let ours = bench.ours(&batch, |answers| verify_all(&starts, answers).map(drop))?;
    let rival = bench.rival("clock_sets.cpp", &[]);
    let rival = rival.map(|search| bench.time(&search, &["sets.txt"])).transpose()?;
    if let Some(rival) = &rival {
        let fewest = verify_all(&starts, &ours.stdout)?;
        ensure(
            rival.stdout.lines().eq(fewest.iter().map(usize::to_string)),
            "the plain search finds the same fewest",
        )?;
    }
    Row::of(
        format!("Rubik's Clock, {POSITIONS_BESIDE_RIVAL} random positions"),
        &ours,
    )
    .beside_run("Search of sets in C++", rival.as_ref())
    .print();

    let mut times = Vec::new();
    for _ in 0..POSITIONS_ONE_BY_ONE {
        let start = random_position(bench);
        let (answer, seconds) = bench.ask(&[&SOLVE[..], &["--board", &line_of(&start)]].concat())?;
        verify(&start, &answer)?;
        times.push(seconds);
    }
    times.sort_by(f64::total_cmp);
    let [median, most, slowest] = [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    Row::new(
        format!("Rubik's Clock, the median of {POSITIONS_ONE_BY_ONE} positions"),
        Some(median),
    )
    .note(format!(
        "95% take at most {}, and the slowest {}",
        duration(most),
        duration(slowest)
    ))
    .print();
    Ok(())
}
