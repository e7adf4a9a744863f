//! The losing piles for a factor K, and numbers written as sums of them.
//!
//! The piles are a(1) = 1 and a(i+1) = a(i) + the least a(j) with K a(j) >= a(i) (Schwenk, "Take-away
//! games", 1970). Below K = 2 they are the powers of two, and at 2 the Fibonacci numbers. Those two
//! need no table, so their numbers can be of any size. Where a take must be less than K times the last,
//! `>` takes the place of `>=`, and K = 2 gives the powers of two as well.

use super::{Rules, golden::fibonacci_sum, zeckendorf};
use crate::control::{Meter, Run};
use crate::error::{Result, error};
use crate::limits;
use dashu_int::UBig;
use dashu_int::ops::{BitTest, EstimatedLog2};

/// What a pile takes in the table, apart from its digits.
const BYTES_PER_PILE: f64 = 24.0;
/// The mean pile has half the bits of the largest, so 16 of those make a byte. This allows for spare room.
const BITS_PER_MEAN_BYTE: f64 = 14.0;

#[derive(Debug)]
pub enum LosingPiles {
    PowersOfTwo,
    Fibonacci,
    Table(Vec<UBig>),
}

impl LosingPiles {
    /// Whether every pile up to `most` is a losing one, as is so up to K + 1.
    pub fn are_all_up_to(most: &UBig, rules: &Rules) -> bool {
        *most <= rules.most_after(&UBig::ONE) + 1u8
    }

    /// How many piles are in a table.
    pub fn held(&self) -> usize {
        if let Self::Table(table) = self { table.len() } else { 0 }
    }

    pub fn into_table(self) -> Vec<UBig> {
        if let Self::Table(table) = self {
            table
        } else {
            Vec::new()
        }
    }

    /// The losing piles up to `most` at least, of which `table` has the first few or none.
    pub fn extended(mut table: Vec<UBig>, most: &UBig, rules: &Rules, meter: &mut Meter) -> Result<Self> {
        let factor = rules.factor();
        match factor.numerator.cmp(&(&factor.denominator * 2u8)) {
            std::cmp::Ordering::Less => return Ok(Self::PowersOfTwo),
            std::cmp::Ordering::Equal if rules.is_less_than() => return Ok(Self::PowersOfTwo),
            std::cmp::Ordering::Equal => return Ok(Self::Fibonacci),
            std::cmp::Ordering::Greater => {}
        }
        // The piles count up to K, and then grow by about one part in K each.
        let log = |n: &UBig| f64::from(n.log2_est()).max(0.0);
        let bits = log(most);
        let factor_bits = log(&factor.numerator) - log(&factor.denominator);
        let count = bits.min(factor_bits).exp2() * (1.0 + (bits - factor_bits).max(0.0) * std::f64::consts::LN_2);
        if count * (BYTES_PER_PILE + bits / BITS_PER_MEAN_BYTE) > limits::FACTOR_TABLE_BYTES as f64 {
            return Err(error!(FactorTableTooLarge));
        }
        table.reserve_exact((count as usize + 1).saturating_sub(table.len()));
        meter.expect(count as usize);
        let mut last = table.pop().unwrap_or(UBig::ONE);
        let mut least = table.partition_point(|pile| rules.most_after(pile) < last);
        let mut reach = rules.most_after(table.get(least).unwrap_or(&last));
        loop {
            meter.advance(1);
            meter.tick(8 + last.bit_len() / 64)?;
            table.push(last.clone());
            while reach < last {
                least += 1;
                reach = rules.most_after(&table[least]);
            }
            last += &table[least];
            if last > *most {
                return Ok(Self::Table(table));
            }
        }
    }

    /// The rising indices of the piles that make up `n`, chosen greedily.
    pub fn indices(&self, n: &UBig, meter: &mut Meter) -> Run<Vec<u32>> {
        Ok(match self {
            Self::PowersOfTwo => (0..n.bit_len())
                .filter(|&bit| n.bit(bit))
                .map(|bit| bit as u32)
                .collect(),
            Self::Fibonacci => zeckendorf::indices(n, meter)?,
            Self::Table(table) => {
                let mut rest = n.clone();
                let mut indices = Vec::new();
                while let Some(index) = table.partition_point(|pile| *pile <= rest).checked_sub(1) {
                    rest -= &table[index];
                    indices.push(index as u32);
                }
                indices.reverse();
                indices
            }
        })
    }

    /// The sum of the piles at some rising, non-empty `indices`.
    pub fn sum(&self, indices: &[u32]) -> UBig {
        match self {
            Self::PowersOfTwo => indices.iter().rev().fold(UBig::ZERO, |mut sum, &bit| {
                sum.set_bit(bit as usize);
                sum
            }),
            Self::Fibonacci => fibonacci_sum(indices),
            Self::Table(table) => indices.iter().map(|&index| &table[index as usize]).sum(),
        }
    }

    /// For each term but the last: whether taking the sum up to it puts the next term out of reach.
    pub fn leave_next_out_of_reach(&self, indices: &[u32], rules: &Rules) -> Vec<bool> {
        let factor = rules.factor();
        let steps = indices.windows(2).map(|pair| (pair[0], pair[1]));
        match self {
            // The sum up to F(i) is below F(i+1), so twice it is below F(i+3). It is below
            // F(i+2) = 2 F(i) + F(i-1) when twice the sum before F(i) is below F(i-1), which is the
            // same question one term down.
            Self::Fibonacci => steps
                .scan(true, |clears_second, (index, next)| {
                    let safe = next - index > 2 || *clears_second;
                    *clears_second = next - index > 3 || (next - index == 3 && *clears_second);
                    Some(safe)
                })
                .collect(),
            // With K = p/q and the sum t below 2^i, the test p t < q 2^i needs only floor(p t / 2^i).
            // That is below p, and follows from one term to the next. The two sides are equal if nothing was rounded off.
            Self::PowersOfTwo => steps
                .scan(
                    (UBig::ZERO, rules.is_less_than()),
                    |(carried, may_tie), (index, next)| {
                        let sum = &*carried + &factor.numerator;
                        let shift = (next - index) as usize;
                        *may_tie &= sum.trailing_zeros() >= Some(shift);
                        *carried = sum >> shift;
                        Some(*carried < factor.denominator || (*may_tie && *carried == factor.denominator))
                    },
                )
                .collect(),
            Self::Table(table) => steps
                .scan(UBig::ZERO, |sum, (index, next)| {
                    *sum += &table[index as usize];
                    Some(rules.most_after(sum) < table[next as usize])
                })
                .collect(),
        }
    }
}
