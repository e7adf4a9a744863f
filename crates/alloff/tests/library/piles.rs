//! Nim on several piles, and Grundy values, against the game tree.

use crate::Dice;
use alloff::Control;
use alloff::nim::{Bound, Illegal, MultiPosition, Position, Rules};
use alloff::{ErrorKind, Natural};
use std::collections::HashMap;

/// A factor's two parts, and whether a take must be less.
type Variant = (usize, usize, bool);

const VARIANTS: [Variant; 8] = [
    (2, 1, false),
    (1, 1, false),
    (3, 2, false),
    (3, 1, false),
    (7, 1, false),
    (999, 1, false),
    (2, 1, true),
    (5, 2, true),
];

fn rules((above, below, less_than): Variant) -> Rules {
    Rules::default()
        .with_factor(format!("{above}/{below}").parse().unwrap())
        .with_less_than(less_than)
}

fn bound_after(take: usize, (above, below, less_than): Variant) -> usize {
    (take * above - usize::from(less_than)) / below
}

/// The stones of each pile, and the most that may be taken from it.
type Piles = Vec<(usize, usize)>;

fn winning_moves(
    piles: &Piles,
    bound: Bound,
    variant: Variant,
    known: &mut HashMap<Piles, bool>,
) -> Vec<(usize, usize)> {
    let all = piles
        .iter()
        .enumerate()
        .flat_map(|(pile, &(size, max))| (1..=size.min(max)).map(move |take| (pile, take)));
    all.filter(|&(pile, take)| {
        let mut next = piles.clone();
        next[pile].0 -= take;
        for (i, (size, max)) in next.iter_mut().enumerate() {
            if i == pile || bound == Bound::Shared {
                *max = bound_after(take, variant).min(*size);
            }
        }
        if !known.contains_key(&next) {
            let wins = !winning_moves(&next, bound, variant, known).is_empty();
            known.insert(next.clone(), wins);
        }
        !known[&next]
    })
    .collect()
}

#[test]
fn every_winning_move_on_several_piles_matches_the_game_tree() {
    let mut dice = Dice::new(17);
    for (variant, bound) in VARIANTS
        .into_iter()
        .flat_map(|variant| [(variant, Bound::Each), (variant, Bound::Shared)])
    {
        let mut known = HashMap::new();
        let mut lost = 0;
        for round in 0..200 {
            let count = 1 + round % 5;
            let sizes: Vec<usize> = (0..count).map(|_| dice.below([60, 20, 10, 6, 4][count - 1])).collect();
            let mut position =
                MultiPosition::opening(sizes.iter().map(|&size| size.into()), bound, rules(variant)).unwrap();
            let opening = |size: usize| {
                if bound == Bound::Each {
                    size.saturating_sub(1)
                } else {
                    size
                }
            };
            let mut piles: Piles = sizes.iter().map(|&size| (size, opening(size))).collect();
            if round % 2 == 1 {
                let given = if bound == Bound::Each { count } else { 1 };
                let max: Vec<usize> = (0..given).map(|_| dice.below(6)).collect();
                position = position
                    .with_max(&max.iter().map(|&max| max.into()).collect::<Vec<_>>())
                    .unwrap();
                for (pile, &max) in piles.iter_mut().zip(max.iter().cycle()) {
                    pile.1 = max;
                }
            }
            let solution = position.solve(&mut Control::new()).unwrap();
            let found: Vec<_> = solution
                .moves()
                .map(|best| (best.pile, best.take.to_u64().unwrap() as usize))
                .collect();
            assert_eq!(found, winning_moves(&piles, bound, variant, &mut known), "{position:?}");
            match solution.moves().last() {
                Some(best) => {
                    position.play(best.pile, &best.take).unwrap();
                    assert!(!position.solve(&mut Control::new()).unwrap().wins());
                }
                None => lost += 1,
            }
        }
        assert!(lost > 10);
    }
}

#[test]
fn grundy_values_are_the_least_that_no_take_leads_to() {
    for variant in VARIANTS {
        let mut values: Vec<Vec<u64>> = Vec::new();
        for stones in 0..=150usize {
            let after = |take: usize| values[stones - take][bound_after(take, variant).min(stones - take)];
            let mex = |max| (0..).find(|&value| (1..=max).all(|take| after(take) != value)).unwrap();
            let row: Vec<u64> = (0..=stones).map(mex).collect();
            for max in (0..=stones + 1).filter(|max| stones < 40 || (max + stones) % 13 == 0) {
                let position = Position::new(stones.into(), max.into(), rules(variant));
                assert_eq!(
                    position.grundy(&mut Control::new()).unwrap(),
                    row[max.min(stones)],
                    "{position:?}"
                );
            }
            values.push(row);
        }
    }
}

#[test]
fn piles_past_a_limit_or_without_a_method_are_refused() {
    let kind = |sizes: &[u32], bound, rules| {
        let position = MultiPosition::opening(sizes.iter().map(|&size| size.into()), bound, rules);
        position
            .and_then(|position| position.solve(&mut Control::new()))
            .unwrap_err()
            .kind()
    };
    assert_eq!(kind(&[50_001, 2], Bound::Each, Rules::default()), ErrorKind::Limit);
    assert_eq!(kind(&[1; 1001], Bound::Each, Rules::default()), ErrorKind::Limit);
    assert_eq!(kind(&[50_000; 1000], Bound::Shared, Rules::default()), ErrorKind::Limit);
    assert_eq!(
        kind(&[5000, 5000], Bound::Shared, rules((999, 1, false))),
        ErrorKind::Limit
    );
    assert_eq!(kind(&[], Bound::Each, Rules::default()), ErrorKind::OutOfRange);
    assert_eq!(kind(&[3, 4], Bound::Shared, rules((1, 1, true))), ErrorKind::OutOfRange);
    assert_eq!(
        kind(&[3, 4], Bound::Shared, Rules::default().with_misere(true)),
        ErrorKind::Mismatch
    );

    let sizes = [0u8, 4, 5].map(Natural::from);
    let mut position = MultiPosition::opening(sizes.clone(), Bound::Each, Rules::default()).unwrap();
    assert!(position.clone().with_max(&sizes[1..]).is_err());
    assert_eq!(
        [0, 3].map(|pile| position.play(pile, &1u8.into())),
        [Err(Illegal::NoStones), Err(Illegal::NoStones)]
    );
}
