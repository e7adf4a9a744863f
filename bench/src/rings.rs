//! A long listing of ring moves into a pipe, and huge distances.

use crate::harness::{Bench, Result, ensure};
use crate::row::Row;
use dashu_int::UBig;

const RINGS: u32 = 26;

/// Every move is legal, they end with all rings off, and they are the fewest.
fn verify(listing: &str) -> Result<()> {
    let mut state = (1u64 << RINGS) - 1;
    for line in listing.lines() {
        let ring = 1 << (line.trim_start_matches(['上', '下']).parse::<u32>()? - 1);
        ensure(
            (ring == 1 || state & (ring - 1) == ring / 2) && (state & ring == 0) == line.starts_with('上'),
            "a move is legal",
        )?;
        state ^= ring;
    }
    ensure(
        state == 0 && listing.lines().count() == (2 << RINGS) / 3,
        "the listing is the shortest way",
    )
}

pub fn run(bench: &mut Bench) -> Result<()> {
    let rings = RINGS.to_string();
    let ours = bench.ours(&["rings", "solve", "-n", &rings, "--format", "zh"], verify)?;
    let rival = bench
        .rival("rings.cpp", &[])
        .map(|recursion| bench.time(&recursion, &[&rings]))
        .transpose()?;
    if let Some(rival) = &rival {
        verify(&rival.stdout)?;
    }
    let work = format!(
        "Listing {rings} rings in `zh` into a pipe ({} MB)",
        ours.stdout.len() / 1_000_000
    );
    Row::of(work, &ours).beside_run("C++ recursion", rival.as_ref()).print();
    for rings in [1_000_000usize, 10_000_000] {
        let expected = ((UBig::from(2u8) << rings) / 3u8).to_string();
        let verify = |answer: &str| ensure(answer.trim() == expected, "the distance has its closed form");
        let ours = bench.ours(&["rings", "distance", "-n", &rings.to_string()], verify)?;
        Row::of(format!("`rings distance`, {rings} rings"), &ours).print();
    }
    Ok(())
}
