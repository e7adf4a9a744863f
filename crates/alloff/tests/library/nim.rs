use crate::Dice;
use alloff::Control;
use alloff::nim::{Factor, Position, Rules, Zeckendorf};
use alloff::{ErrorKind, Natural};
use dashu_int::UBig;

fn rules(factor: &str, misere: bool) -> Rules {
    Rules::default()
        .with_factor(factor.parse().unwrap())
        .with_misere(misere)
}

#[test]
fn every_position_up_to_300_stones_matches_the_game_tree() {
    for (above, below) in [
        (1, 1),
        (4, 3),
        (3, 2),
        (19, 10),
        (2, 1),
        (9, 4),
        (5, 2),
        (3, 1),
        (7, 2),
        (4, 1),
        (10, 1),
        (400, 1),
    ] {
        for (misere, less_than) in [(false, false), (true, false), (false, true), (true, true)] {
            let rules = rules(&format!("{above}/{below}"), misere).with_less_than(less_than);
            if less_than && above == below {
                assert_eq!(
                    Position::opening(9u8.into(), rules).solve().unwrap_err().kind(),
                    ErrorKind::OutOfRange
                );
                continue;
            }
            let bound_after = |take: usize| (take * above - usize::from(less_than)) / below;
            let mut wins = vec![vec![misere]];
            for stones in 1..=300usize {
                let leaves_a_loss = |&take: &usize| !wins[stones - take][bound_after(take).min(stones - take)];
                let winning: Vec<usize> = (1..=stones).filter(leaves_a_loss).collect();
                for max in 0..=stones + 1 {
                    let solution = Position::new(stones.into(), max.into(), rules.clone()).solve().unwrap();
                    let expected: Vec<Natural> = winning
                        .iter()
                        .filter(|&&take| take <= max)
                        .map(|&take| take.into())
                        .collect();
                    assert_eq!(
                        solution.takes().collect::<Vec<_>>(),
                        expected,
                        "{stones} stones, max {max}, {rules:?}"
                    );
                    assert_eq!(solution.wins(), !expected.is_empty());
                }
                wins.push(
                    (0..=stones)
                        .map(|max| winning.first().is_some_and(|&take| take <= max))
                        .collect(),
                );
            }
        }
    }
}

fn fibonacci(count: usize) -> Vec<UBig> {
    let mut table = vec![UBig::ZERO, UBig::ONE];
    for i in 2..count {
        table.push(&table[i - 1] + &table[i - 2]);
    }
    table
}

fn natural(number: &UBig) -> Natural {
    Natural::from_le_bytes(&number.to_le_bytes())
}

fn random_number(dice: &mut Dice, bytes: usize) -> UBig {
    UBig::from_le_bytes(&(0..bytes).map(|_| dice.below(256) as u8).collect::<Vec<_>>())
}

#[test]
fn zeckendorf_sums_match_the_greedy_method() {
    let table = fibonacci(4000);
    let mut dice = Dice::new(3);
    let mut numbers: Vec<UBig> = (0..300).map(|bytes| random_number(&mut dice, bytes)).collect();
    numbers.extend((0..400).flat_map(|bits| [UBig::ONE << bits, (UBig::ONE << bits) - 1u8]));
    for i in (2..800).chain((800..3990).step_by(37)) {
        numbers.extend([
            &table[i] - 1u8,
            table[i].clone(),
            &table[i] + 1u8,
            &table[i] + &table[i / 2],
            &table[i] - &table[i / 2],
        ]);
    }
    for number in numbers {
        let mut rest = number.clone();
        let mut expected = Vec::new();
        for i in (2..table.len()).rev() {
            if table[i] <= rest {
                rest -= &table[i];
                expected.push(i);
            }
        }
        assert_eq!(
            Zeckendorf::of(&natural(&number), &mut Control::new())
                .unwrap()
                .indices()
                .collect::<Vec<_>>(),
            expected,
            "{number}"
        );
    }
}

#[test]
fn huge_piles_list_exactly_the_partial_sums_that_leave_a_loss() {
    let mut dice = Dice::new(4);
    let strict = ["4/3", "2", "3"].map(|factor| rules(factor, false).with_less_than(true));
    for rules in ["1", "1.5", "1.999", "2", "3"]
        .map(|factor| rules(factor, false))
        .into_iter()
        .chain(strict)
    {
        let stones = random_number(&mut dice, 60);
        let position = Position::opening(natural(&stones), rules);
        let solution = position.solve().unwrap();
        let mut sum = UBig::ZERO;
        let mut expected = Vec::new();
        for term in solution.terms().rev() {
            sum += UBig::from_le_bytes(&term.to_le_bytes());
            let mut next = position.clone();
            if next.play(&natural(&sum)).is_ok() && !next.solve().unwrap().wins() {
                expected.push(natural(&sum));
            }
        }
        assert_eq!(sum, stones);
        assert!(expected.len() > 20);
        assert_eq!(solution.takes().collect::<Vec<_>>(), expected);
    }
}

#[test]
fn check_marks_the_takes_that_throw_a_win_away() {
    let takes = |takes: &[u8]| takes.iter().map(|&take| take.into()).collect::<Vec<Natural>>();
    let review = Position::opening(53u8.into(), Rules::default())
        .check(takes(&[2, 3, 2, 9]), &mut Control::new())
        .unwrap();
    let mistakes: Vec<_> = review
        .mistakes()
        .iter()
        .map(|mistake| (mistake.step, mistake.winning_take.to_u64().unwrap()))
        .collect();
    assert_eq!(mistakes, [(1, 1), (2, 1), (3, 1)]);
    assert_eq!(
        review.illegal().map(|(step, rule)| (step, rule.to_string())),
        Some((4, "at most 4 may be taken".into()))
    );
    let last_stone = Position::new(2u8.into(), 2u8.into(), rules("2", true))
        .check(takes(&[2]), &mut Control::new())
        .unwrap();
    assert_eq!(last_stone.mistakes().len(), 1);
}

#[test]
fn a_table_too_large_is_refused() {
    for (stones, factor) in [("10^12", "10^9"), ("10^100000", "3")] {
        let error = Position::opening(stones.parse().unwrap(), rules(factor, false))
            .solve()
            .unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
    }
    assert!(
        !Position::opening(u64::MAX.into(), rules("10^30", false))
            .solve()
            .unwrap()
            .wins()
    );
}

#[test]
fn numbers_and_factors_are_read_as_typed() {
    for text in [
        "1000000",
        "1,000,000",
        "1_000_000",
        "1e6",
        "1E+6",
        "10^6",
        "10**6",
        " 2^20 - 48576\n",
        "0.1e7",
        "１００００００",
        "4*5^2*10^4",
        "1000000.0",
    ] {
        assert_eq!(text.parse::<Natural>().unwrap().to_u64(), Some(1_000_000), "{text}");
    }
    let refusals = [
        (
            ErrorKind::Syntax,
            &["", "12x", "1.5", "1.000", "1e-3", "2^", "1 2", "2^3^4"][..],
        ),
        (ErrorKind::Ambiguous, &["1,5", "1234,567"]),
        (ErrorKind::OutOfRange, &["-5", "2^3-9"]),
        (
            ErrorKind::Limit,
            &[
                "10^999999999999",
                "1e99999999999999999999999",
                "9^99999999",
                "8847^33e6",
            ],
        ),
    ];
    for (kind, texts) in refusals {
        for text in texts {
            assert_eq!(text.parse::<Natural>().unwrap_err().kind(), kind, "{text}");
        }
    }
    assert_eq!(
        ["6/4", "1.500", "3"].map(|text| text.parse::<Factor>().unwrap().to_string()),
        ["3/2", "3/2", "3"]
    );
    assert!(
        ["0.5", "1/0", "-2", "two", "1,5"]
            .iter()
            .all(|text| text.parse::<Factor>().is_err())
    );
}
