use crate::Dice;
use alloff::rings::{Counting, FirstRing, Illegal, Move, Notation, Puzzle, State};
use alloff::{ErrorKind, Natural};
use std::collections::VecDeque;

const COUNTINGS: [Counting; 2] = [Counting::Single, Counting::Paired];

fn state(bits: usize, rings: usize) -> State {
    State::from_number(&bits.into(), rings).unwrap()
}

fn all_on(rings: usize, counting: Counting) -> Puzzle {
    Puzzle::new(State::on(rings).unwrap(), State::off(rings).unwrap(), counting).unwrap()
}

fn neighbours(bits: usize, rings: usize, counting: Counting) -> Vec<usize> {
    let mut next = vec![bits ^ 1];
    if bits != 0 && bits.trailing_zeros() as usize + 1 < rings {
        next.push(bits ^ (2 << bits.trailing_zeros()));
    }
    if counting == Counting::Paired && rings > 1 && matches!(bits & 3, 0 | 3) {
        next.push(bits ^ 3);
    }
    next
}

fn listing(puzzle: &Puzzle, skip: usize, limit: Option<u64>, notation: Notation) -> String {
    let mut text = Vec::new();
    puzzle
        .solve_after(&skip.into())
        .write(notation, limit, &mut text)
        .unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn distances_listings_and_jumps_match_breadth_first_search_up_to_eight_rings() {
    for (rings, counting) in (1..=8).flat_map(|rings| COUNTINGS.map(|counting| (rings, counting))) {
        for goal in 0..1 << rings {
            let mut distances = vec![None; 1 << rings];
            let mut queue = VecDeque::from([(goal, 0usize)]);
            while let Some((bits, distance)) = queue.pop_front() {
                if distances[bits].is_none() {
                    distances[bits] = Some(distance);
                    queue.extend(
                        neighbours(bits, rings, counting)
                            .into_iter()
                            .map(|next| (next, distance + 1)),
                    );
                }
            }
            for (start, distance) in distances.iter().enumerate() {
                let puzzle = Puzzle::new(state(start, rings), state(goal, rings), counting).unwrap();
                assert_eq!(puzzle.distance(), distance.unwrap().into());
                let moves: Vec<Move> = puzzle.solve().collect();
                assert_eq!(Some(moves.len()), *distance);
                let mut bits = start;
                for (made, step) in moves.iter().enumerate() {
                    if rings <= 6 {
                        let rest = puzzle.solve_after(&made.into());
                        assert_eq!(rest.state(), state(bits, rings));
                        assert!(rest.eq(moves[made..].iter().copied()));
                    }
                    let next = step.rings().fold(bits, |bits, ring| bits ^ (1 << (ring - 1)));
                    assert!(neighbours(bits, rings, counting).contains(&next));
                    assert!(step.rings().all(|ring| (next >> (ring - 1) & 1 == 1) == step.puts_on()));
                    bits = next;
                }
                assert_eq!(bits, goal);
                assert_eq!(puzzle.solve_after(&(moves.len() + 3).into()).next(), None);
            }
        }
    }
}

#[test]
fn play_accepts_exactly_the_legal_moves() {
    for (bits, counting) in (0..32).flat_map(|bits| COUNTINGS.map(|counting| (bits, counting))) {
        let tries = [true, false]
            .into_iter()
            .flat_map(|on| (0..8).map(move |ring| Move::single(ring, on)).chain([Move::pair(on)]));
        let played = |step| {
            let mut next = state(bits, 5);
            next.play(step, counting)
                .ok()
                .map(|()| usize::from_str_radix(&next.to_string(), 2).unwrap())
        };
        let mut found: Vec<_> = tries.filter_map(played).collect();
        let mut expected = neighbours(bits, 5, counting);
        found.sort_unstable();
        expected.sort_unstable();
        assert_eq!(found, expected);
    }
}

#[test]
fn paired_moves_solve_nine_rings_in_256() {
    assert_eq!(
        COUNTINGS.map(|counting| all_on(9, counting).distance().to_u64()),
        [Some(341), Some(256)]
    );
}

#[test]
fn a_million_rings_have_their_closed_form_distances() {
    let thrice: Natural = format!("3*{}+2", all_on(1_000_000, Counting::Single).distance())
        .parse()
        .unwrap();
    assert_eq!(thrice, "2^1000001".parse().unwrap());
    assert_eq!(
        all_on(1_000_000, Counting::Paired).distance(),
        "2^999999-1".parse().unwrap()
    );
}

#[test]
fn moves_carry_across_words() {
    for (counting, rings) in COUNTINGS
        .into_iter()
        .flat_map(|counting| [65, 66, 129, 130].map(|rings| (counting, rings)))
    {
        let near = |low: &str| State::parse(&format!("{low:0<rings$}"), FirstRing::Right).unwrap();
        for (start, goal) in [(near("11"), near("0")), (near("01"), near("1"))] {
            let puzzle = Puzzle::new(start.clone(), goal, counting).unwrap();
            let mut replayed = start;
            for step in puzzle.solve().take(50) {
                replayed.play(step, counting).unwrap();
            }
            assert_eq!(replayed, puzzle.solve_after(&50u8.into()).state());
            assert_ne!(replayed.is_on(rings), puzzle.start().is_on(rings));
        }
    }
}

#[test]
fn block_copies_write_the_same_text_as_single_moves() {
    let mut dice = Dice::new(1);
    for round in 0..24 {
        let puzzle = Puzzle::new(
            state(dice.below(1 << 18), 18),
            state(dice.below(1 << 18), 18),
            COUNTINGS[round % 2],
        )
        .unwrap();
        let skip = dice.below(3000);
        let limit = (round % 3 == 0).then(|| dice.below(100_000));
        let slow: String = puzzle
            .solve()
            .skip(skip)
            .take(limit.unwrap_or(usize::MAX))
            .map(|step| format!("{step}\n"))
            .collect();
        assert!(listing(&puzzle, skip, limit.map(|limit| limit as u64), Notation::Compact) == slow);
    }
}

#[test]
fn a_zh_pair_takes_a_comma_from_twelve_rings() {
    assert_eq!(
        listing(&all_on(10, Counting::Paired), 0, Some(1), Notation::Zh),
        "下21\n"
    );
    assert_eq!(
        listing(&all_on(12, Counting::Paired), 0, Some(1), Notation::Zh),
        "下2,1\n"
    );
}

#[test]
fn check_accepts_every_listing() {
    let mut dice = Dice::new(2);
    for round in 0..200 {
        let rings = 1 + dice.below(13);
        let puzzle = Puzzle::new(
            state(dice.below(1 << rings), rings),
            state(dice.below(1 << rings), rings),
            COUNTINGS[round % 2],
        )
        .unwrap();
        let mut here = puzzle.start().clone();
        let states = puzzle.solve().map(|step| {
            here.play(step, puzzle.counting())
                .map(|()| here.to_text(FirstRing::Left) + " ")
                .unwrap()
        });
        let states: String = states.collect();
        let with_start = format!("{}\n{states}", puzzle.start().to_text(FirstRing::Left));
        for text in [
            listing(&puzzle, 0, None, Notation::Zh),
            listing(&puzzle, 0, None, Notation::Compact),
            states,
            with_start,
        ] {
            let review = puzzle.check(&text, FirstRing::Left).unwrap();
            assert!(review.is_solved() && review.wrong_turn().is_none(), "{puzzle:?}");
            assert_eq!(review.wasted(), &Natural::default());
        }
    }
}

#[test]
fn attempts_are_read_as_typed() {
    let typed = [
        "下一 下三 上一 下二一",
        "下1下3上1下21",
        "-1, -3, +1, -2,1",
        "－１、－３、＋１、－１，２",
        "```\n-1\r\n-3 +1\r\n-2, 1\n```",
        "110 -> 010 -> 011 -> 000",
        "1 1 0\n0 1 0\n0 1 1\n0 0 0",
    ];
    for text in typed {
        assert!(
            all_on(3, Counting::Paired)
                .check(text, FirstRing::Right)
                .unwrap()
                .is_solved(),
            "{text}"
        );
    }
    let twelfth = all_on(12, Counting::Single).check("下十二", FirstRing::Right).unwrap();
    assert!(matches!(
        twelfth.illegal(),
        Some((1, Illegal::Blocked { ring: 12, by: 1, .. }))
    ));
}

#[test]
fn check_names_the_broken_rule() {
    let reason = |text| {
        all_on(4, Counting::Single)
            .check(text, FirstRing::Right)
            .unwrap()
            .illegal()
            .map(|(step, rule)| format!("{step}: {rule}"))
    };
    assert_eq!(
        reason("-4").unwrap(),
        "1: ring 4 needs ring 3 on and rings 1 and 2 off, but ring 1 is on"
    );
    assert_eq!(reason("-1 -2").unwrap(), "2: ring 2 needs ring 1 on, but ring 1 is off");
    assert_eq!(reason("+1").unwrap(), "1: ring 1 is already on");
    assert!(reason("-2,1").unwrap().contains("paired"));
    assert!(reason("1110 1110").unwrap().starts_with("2: no ring moves"));
    assert!(reason("0110").unwrap().contains("rings 1 and 4"));
}

#[test]
fn malformed_attempts_are_errors_with_a_place() {
    for (text, kind, column) in [
        ("-1 x", ErrorKind::Syntax, 4),
        ("-1 -5", ErrorKind::OutOfRange, 4),
        ("-3,1", ErrorKind::Syntax, 1),
        ("1110 110", ErrorKind::Mismatch, 6),
    ] {
        let error = all_on(4, Counting::Single).check(text, FirstRing::Right).unwrap_err();
        assert_eq!((error.kind(), error.place().unwrap().column), (kind, column), "{text}");
    }
}

#[test]
fn moves_may_be_written_in_words() {
    let puzzle = Puzzle::new(State::on(4).unwrap(), State::off(4).unwrap(), Counting::Paired).unwrap();
    let left = |attempt: &str| {
        let review = puzzle.check(attempt, FirstRing::Right).unwrap();
        assert!(review.illegal().is_none(), "{attempt}");
        review.rest().start().to_text(FirstRing::Right)
    };
    let attempts = [
        "1 and 2 off, 4 off, 1,2 on, 1 off.",
        "Rings 1 and 2 off\nring 4 OFF\nrings 1 and 2 on\nring 1 off",
        "1. rings 1 and 2 off\n2. ring 4 off\n3. rings 1 and 2 on\n4. ring 1 off",
        "1. off 1 & 2, 2. off 4, 3. on 1 and 2, 4. off 1",
        "take rings 1 and 2 off, remove ring 4, put on 1 and 2, then take off ring 1",
        "下第 1、2 环，下第 4 环，上第 1、2 环，下第 1 环",
        "第1、2环下 第四环下 第一二环上第1环下",
    ];
    for attempt in attempts {
        assert_eq!(left(attempt), "0110", "{attempt}");
    }
    let refusal = |attempt| puzzle.check(attempt, FirstRing::Right).unwrap_err().to_string();
    assert!(refusal("1 off, 3").starts_with("line 1, column 8: `3` is not a move"));
    assert!(refusal("1 off, ring 7 on").contains("`ring 7 on` names no ring"));
    assert!(refusal("1 and 3 off").contains("only rings 1 and 2"));
}
