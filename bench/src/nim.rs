//! Zeckendorf sums and Nim on huge numbers.

use crate::harness::{Bench, Result, ensure, json};
use crate::row::Row;
use dashu_int::UBig;

pub const GREEDY_FLAG: &str = "--greedy";

/// The rival: prints the Zeckendorf digits of a number by subtracting greedily, in place.
pub fn greedy(number: &str) -> Result<()> {
    let mut rest: UBig = number.parse()?;
    let mut low = UBig::ONE;
    let mut high = UBig::from(2u8);
    let mut count = 1;
    while high <= rest {
        low += &high;
        (low, high, count) = (high, low, count + 1);
    }
    let mut digits = String::new();
    for _ in 0..count {
        digits.push(if low <= rest { '1' } else { '0' });
        if low <= rest {
            rest -= &low;
        }
        high -= &low;
        (low, high) = (high, low);
    }
    println!("{digits}");
    Ok(())
}

/// The digits have no two 1s together, and add up to the number modulo a 61-bit prime.
fn verify_digits(number: &str, digits: &str) -> Result<()> {
    const PRIME: u128 = (1 << 61) - 1;
    let step = |(sum, low, high): (u128, u128, u128), digit: u8| {
        (
            (sum + low * u128::from(digit - b'0')) % PRIME,
            high,
            (low + high) % PRIME,
        )
    };
    let (sum, ..) = digits.trim().bytes().rev().fold((0, 1, 2), step);
    let residue = number
        .bytes()
        .fold(0, |sum, digit| (10 * sum + u128::from(digit - b'0')) % PRIME);
    ensure(
        sum == residue && !digits.contains("11"),
        "the digits are the number's Zeckendorf sum",
    )
}

/// The takes are the first partial sums of the digits that are less than half the next term.
fn verify_takes(digits: &str, answer: &str) -> Result<()> {
    let mut sum = UBig::ZERO;
    let mut low = UBig::ONE;
    let mut high = UBig::from(2u8);
    let mut takes = Vec::new();
    for digit in digits.trim().bytes().rev().take(1000) {
        if digit == b'1' {
            if !sum.is_zero() && &sum * 2u8 < low {
                takes.push(sum.to_string());
            }
            sum += &low;
        }
        (high, low) = (low + &high, high);
    }
    ensure(
        json(answer)?["takes"] == serde_json::json!(takes[..20]),
        "the takes win",
    )
}

pub fn run(bench: &mut Bench) -> Result<()> {
    let mut earlier = [None; 2];
    for length in [100_000, 1_000_000] {
        let number: String = (0..length)
            .map(|i| char::from(b'0' + if i == 0 { 7 } else { bench.below(10) as u8 }))
            .collect();
        bench.feed(&number)?;
        let rival = (length == 100_000)
            .then(|| bench.time(&std::env::current_exe()?, &[GREEDY_FLAG, &number]))
            .transpose()?;
        if let Some(rival) = &rival {
            verify_digits(&number, &rival.stdout)?;
        }
        let sum = bench.ours(&["nim", "zeckendorf", "-", "--format", "bits"], |digits| {
            verify_digits(&number, digits)
        })?;
        let game = bench.ours(&["nim", "solve", "-", "--json"], |answer| {
            verify_takes(&sum.stdout, answer)
        })?;
        for ((work, ours), earlier) in [("nim zeckendorf", &sum), ("nim solve", &game)]
            .into_iter()
            .zip(&mut earlier)
        {
            let row = Row::of(format!("`{work}`, {length} digits"), ours);
            let growth = earlier.replace(ours.seconds).map(|before| ours.seconds / before);
            match growth {
                Some(growth) => row
                    .note(format!("{growth:.0} times the time for a tenth of the digits"))
                    .print(),
                None => row.beside_run("Greedy subtraction", rival.as_ref()).print(),
            }
        }
    }
    Ok(())
}
