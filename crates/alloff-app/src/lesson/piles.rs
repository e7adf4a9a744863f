//! Several piles by hand: how a Grundy value is found, the XOR of the values, and the take that makes it 0.

use super::stones::{after, small};
use crate::fault::Result;
use alloff::Control;
use alloff::nim::{Position, Rules};

/// The table of values goes at most to piles of this many stones.
const MOST_TABLED: u64 = 15;
/// The pile whose value is worked out when the game has none that is small and has a choice of takes.
const EXAMPLE_STONES: u64 = 5;

#[derive(Clone, Copy)]
pub struct Pile {
    pub stones: u64,
    /// At most the stones.
    pub bound: u64,
    pub value: u64,
}

pub enum Step {
    Meaning(Rules),
    /// For each number of stones from 1, the value at each bound from 1 to the stones.
    Table(Vec<Vec<u64>>),
    /// `left` has what each take from 1 leaves of the `pile`.
    WorkedOut {
        pile: Pile,
        left: Vec<Pile>,
    },
    Values(Vec<Pile>),
    Xor(Vec<u64>),
    /// A take from a pile, from 1, which lowers its value to the XOR of the others. `values` are those before it.
    Mend {
        pile: usize,
        take: u64,
        left: Pile,
        values: Vec<u64>,
    },
}

fn with_value(position: &Position, value: u64) -> Pile {
    Pile {
        stones: small(position.stones()),
        bound: small(position.max().min(position.stones())),
        value,
    }
}

fn valued(position: &Position) -> Result<Pile> {
    Ok(with_value(position, position.grundy(&mut Control::new())?))
}

/// `moves` are the winning ones, each as a pile from 0 and a take.
pub fn teach(
    positions: &[Position],
    values: &[u64],
    mut moves: impl Iterator<Item = (usize, u64)>,
) -> Result<Vec<Step>> {
    let Some(rules) = positions.first().map(Position::rules) else {
        return Ok(Vec::new());
    };
    let position = |stones: u64, bound: u64| Position::new(stones.into(), bound.into(), rules.clone());
    let piles: Vec<Pile> = positions
        .iter()
        .zip(values)
        .map(|(pile, &value)| with_value(pile, value))
        .collect();

    let example = piles
        .iter()
        .filter(|pile| pile.bound > 1 && pile.stones <= MOST_TABLED)
        .min_by_key(|pile| pile.stones);
    let example = example.map_or_else(
        || position(EXAMPLE_STONES, EXAMPLE_STONES - 1),
        |pile| position(pile.stones, pile.bound),
    );
    let pile = valued(&example)?;
    let left = (1..=pile.bound)
        .filter_map(|take| after(&example, take))
        .map(|left| valued(&left))
        .collect::<Result<_>>()?;

    let largest = piles.iter().map(|pile| pile.stones).fold(pile.stones, u64::max);
    let row = |stones: u64| {
        (1..=stones)
            .map(|bound| Ok(position(stones, bound).grundy(&mut Control::new())?))
            .collect()
    };
    let table = (1..=largest.min(MOST_TABLED)).map(row).collect::<Result<_>>()?;

    let mut steps = vec![
        Step::Meaning(rules.clone()),
        Step::Table(table),
        Step::WorkedOut { pile, left },
        Step::Values(piles),
        Step::Xor(values.to_vec()),
    ];
    // A take that raises a value can win too, but only one that lowers it is sure to exist.
    let sum = values.iter().fold(0, |sum, value| sum ^ value);
    if let Some((pile, take)) = moves.find(|&(pile, _)| values[pile] ^ sum < values[pile])
        && let Some(left) = after(&positions[pile], take)
    {
        steps.push(Step::Mend {
            pile: pile + 1,
            take,
            left: with_value(&left, values[pile] ^ sum),
            values: values.to_vec(),
        });
    }
    Ok(steps)
}
