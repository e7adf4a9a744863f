//! For each judge, a program written from its statement, with and without the usual mistake.

use super::*;
use crate::problems::JUDGES;
use alloff_app::host::Runner;
use alloff_app::{Sentence, Voice};

/// It is wrong if the flag is set.
type Solution = fn(&[&str], bool) -> String;

fn numbers(words: &[&str]) -> Vec<u64> {
    words.iter().map(|word| word.parse().unwrap()).collect()
}

fn lines<T: ToString>(answers: impl IntoIterator<Item = T>) -> String {
    answers.into_iter().map(|answer| answer.to_string() + "\n").collect()
}

/// Every solution, in reading order, by trying first rows. A row is a mask with its first cell highest.
fn chased(words: &[&str], columns: usize, lit: char) -> Vec<Vec<u32>> {
    let cells: Vec<char> = words.concat().chars().collect();
    let rows: Vec<u32> = cells
        .chunks(columns)
        .map(|row| row.iter().fold(0, |mask, &cell| mask << 1 | u32::from(cell == lit)))
        .collect();
    let chase = |first: u32| {
        let mut above = 0;
        let mut presses = vec![first];
        for lights in &rows {
            let here = presses[presses.len() - 1];
            presses.push((lights ^ above ^ here ^ here << 1 ^ here >> 1) & ((1 << columns) - 1));
            above = here;
        }
        (presses.pop() == Some(0)).then_some(presses)
    };
    (0..1 << columns).filter_map(chase).collect()
}

fn total(presses: &[u32]) -> u32 {
    presses.iter().map(|row| row.count_ones()).sum()
}

fn fewest(words: &[&str], columns: usize, lit: char) -> Option<u32> {
    chased(words, columns, lit).iter().map(|presses| total(presses)).min()
}

fn grid(presses: &[u32], columns: usize) -> String {
    let cells = |row: &u32| Vec::from_iter((0..columns).rev().map(|column| (row >> column & 1).to_string()));
    lines(presses.iter().map(|row| cells(row).join(" ")))
}

/// The rank of bits, highest ring first, in base 10^18 from its lowest digit.
fn rank<'a>(bits: impl Iterator<Item = &'a u64>) -> Vec<u64> {
    let mut digits = vec![0];
    let mut last = 0;
    for bit in bits {
        last ^= bit;
        let mut carry = last;
        for digit in &mut digits {
            (*digit, carry) = (
                (*digit * 2 + carry) % 10u64.pow(18),
                (*digit * 2 + carry) / 10u64.pow(18),
            );
        }
        if carry > 0 {
            digits.push(carry);
        }
    }
    digits
}

fn is_fibonacci(pile: u64, known: usize) -> bool {
    std::iter::successors(Some((1, 2)), |&(a, b)| Some((b, a + b)))
        .take(known)
        .any(|(a, _)| a == pile)
}

/// Allows 7 presses.
fn acwing95(words: &[&str], is_wrong: bool) -> String {
    lines(words[1..].chunks(5).map(|board| {
        fewest(board, 5, '0')
            .filter(|&fewest| fewest <= 6 + u32::from(is_wrong))
            .map_or(-1, i64::from)
    }))
}

/// Builds the losing piles with `<=` for `<`.
fn hdu2486(words: &[&str], is_wrong: bool) -> String {
    let case = |(case, number): (&[u64], usize)| {
        let mut piles = vec![1];
        let mut least = 0;
        let mut rest = case[0];
        while let Some(&last) = piles.last().filter(|&&last| last < case[0]) {
            while least + 1 < piles.len() && piles[least] * case[1] < last + u64::from(is_wrong) {
                least += 1;
            }
            piles.push(last + piles[least]);
        }
        let terms: Vec<_> = piles
            .iter()
            .rev()
            .filter(|&&pile| rest.checked_sub(pile).map(|left| rest = left).is_some())
            .collect();
        format!(
            "Case {number}: {}",
            if terms.len() == 1 {
                "lose".to_owned()
            } else {
                terms[terms.len() - 1].to_string()
            }
        )
    };
    lines(numbers(&words[1..]).chunks(2).zip(1..).map(case))
}

/// Has a table that is one short.
fn hdu2516(words: &[&str], is_wrong: bool) -> String {
    let winner = |pile| {
        if is_fibonacci(pile, 45 - usize::from(is_wrong)) {
            "Second win"
        } else {
            "First win"
        }
    };
    lines(numbers(&words[..words.len() - 1]).into_iter().map(winner))
}

/// Folds only 16 bits.
fn leetcode1611(words: &[&str], is_wrong: bool) -> String {
    [1, 2, 4, 8, 16][..5 - usize::from(is_wrong)]
        .iter()
        .fold(numbers(words)[0], |n, shift| n ^ n >> shift)
        .to_string()
}

/// Has a table of 40.
fn nowcoder77g(words: &[&str], is_wrong: bool) -> String {
    if is_fibonacci(numbers(words)[0], if is_wrong { 40 } else { 45 }) {
        "Sha"
    } else {
        "Xian"
    }
    .to_owned()
}

/// Prints the lower digits of a big number without their zeros.
fn poj1090(words: &[&str], is_wrong: bool) -> String {
    let digits = rank(numbers(&words[1..]).iter().rev());
    let width = |i: usize| if is_wrong || i + 1 == digits.len() { 0 } else { 18 };
    digits
        .iter()
        .enumerate()
        .rev()
        .map(|(i, digit)| format!("{digit:00$}", width(i)))
        .collect()
}

/// Keeps the presses of one case for the next.
fn poj1222(words: &[&str], is_wrong: bool) -> String {
    let mut kept = [0; 5];
    lines(words[1..].chunks(30).zip(1..).map(|(board, number)| {
        for (kept, row) in kept.iter_mut().zip(&chased(board, 6, '1')[0]) {
            *kept = row | (*kept * u32::from(is_wrong));
        }
        format!("PUZZLE #{number}\n{}", grid(&kept, 6))
    }))
}

/// Reads each pair the wrong way round.
fn poj1830(words: &[&str], is_wrong: bool) -> String {
    let mut input = numbers(&words[1..]).into_iter();
    let case = |_| {
        let count = input.next().unwrap();
        let change = (0..2 * count).fold(0, |change, i| change ^ input.next().unwrap() << (i % count));
        let mut switches: Vec<u64> = (0..count).map(|switch| 1 << switch).collect();
        while let (Some(from @ 1..), Some(to)) = (input.next(), input.next()) {
            let (from, to) = if is_wrong { (to, from) } else { (from, to) };
            switches[from as usize - 1] |= 1 << (to - 1);
        }
        let reduced = |basis: &[u64], mask: u64| basis.iter().fold(mask, |mask, row| mask.min(mask ^ row));
        let mut basis = Vec::new();
        for &switch in &switches {
            basis.extend(Some(reduced(&basis, switch)).filter(|&rest| rest > 0));
        }
        if reduced(&basis, change) > 0 {
            "Oh,it's impossible~!!".to_owned()
        } else {
            (1u64 << (switches.len() - basis.len())).to_string()
        }
    };
    lines((0..numbers(words)[0]).map(case))
}

/// Counts in 64 bits.
fn poj1832(words: &[&str], is_wrong: bool) -> String {
    let mut input = numbers(&words[1..]).into_iter();
    let case = |_| {
        let rings = input.next().unwrap() as usize;
        let [start, goal] = [(); 2].map(|()| {
            input
                .by_ref()
                .take(rings)
                .fold(0u128, |rank, bit| rank << 1 | (rank & 1 ^ u128::from(bit)))
        });
        if is_wrong {
            u128::from(start.abs_diff(goal) as u64)
        } else {
            start.abs_diff(goal)
        }
    };
    lines((0..numbers(words)[0]).map(case))
}

/// Loses ties.
fn poj3279(words: &[&str], is_wrong: bool) -> String {
    let columns = numbers(words)[1] as usize;
    let mut all = chased(&words[2..], columns, '1');
    if is_wrong {
        all.reverse();
    }
    all.iter()
        .min_by_key(|presses| total(presses))
        .map_or("IMPOSSIBLE".to_owned(), |presses| grid(presses, columns))
}

/// Stops at the first solution.
fn poj1681(words: &[&str], is_wrong: bool) -> String {
    let mut rest = &words[1..];
    let case = |_| {
        let (board, after) = rest[1..].split_at(rest[0].parse().unwrap());
        rest = after;
        let totals = chased(board, board.len(), 'w')
            .into_iter()
            .map(|presses| total(&presses));
        totals
            .take(if is_wrong { 1 } else { usize::MAX })
            .min()
            .map_or("inf".to_owned(), |fewest| fewest.to_string())
    };
    lines((0..words[0].parse().unwrap()).map(case))
}

/// Tries only one colour.
fn poj1753(words: &[&str], is_wrong: bool) -> String {
    let best = ['b', 'w']
        .into_iter()
        .skip(is_wrong.into())
        .filter_map(|lit| fewest(words, 4, lit))
        .min();
    best.map_or("Impossible".to_owned(), |fewest| fewest.to_string())
}

/// Counts a handle in both its row and its column. Either way it lists the presses backwards.
fn poj2965(words: &[&str], is_wrong: bool) -> String {
    let closed: Vec<usize> = words.concat().match_indices('+').map(|(cell, _)| cell).collect();
    let reaches =
        |cell: usize, other: usize| (cell / 4 == other / 4 || cell % 4 == other % 4) && !(is_wrong && cell == other);
    let presses: Vec<_> = (0..16)
        .rev()
        .filter(|&cell| closed.iter().filter(|&&other| reaches(cell, other)).count() % 2 == 1)
        .collect();
    format!(
        "{}\n{}",
        presses.len(),
        lines(presses.iter().map(|cell| format!("{} {}", cell / 4 + 1, cell % 4 + 1)))
    )
}

/// Starts its best at 100, and so never takes a board that needs all 100.
fn uva10309(words: &[&str], is_wrong: bool) -> String {
    let count = |board| {
        fewest(board, 10, 'O')
            .filter(|&fewest| fewest < 101 - u32::from(is_wrong))
            .map_or(-1, i64::from)
    };
    lines(
        words
            .chunks_exact(11)
            .map(|case| format!("{} {}", case[0], count(&case[1..]))),
    )
}

/// Halves the counters after only the shortest solution of their parities.
fn aoc2025_10(words: &[&str], is_wrong: bool) -> String {
    type Sets = std::collections::HashMap<Vec<bool>, Vec<(u64, Vec<u64>)>>;
    fn halved(sets: &Sets, left: Vec<u64>, tries: usize) -> Option<u64> {
        if left.iter().all(|&counter| counter == 0) {
            return Some(0);
        }
        let choices = sets.get(&left.iter().map(|counter| counter % 2 == 1).collect::<Vec<_>>())?;
        let rest = |added: &[u64]| {
            left.iter()
                .zip(added)
                .map(|(left, &added)| Some(left.checked_sub(added)? / 2))
                .collect::<Option<_>>()
        };
        choices
            .iter()
            .filter_map(|(presses, added)| Some(presses + 2 * halved(sets, rest(added)?, tries)?))
            .take(tries)
            .min()
    }
    let mut sums = [0, 0];
    for machine in words.split_inclusive(|word| word.starts_with('{')) {
        let lists: Vec<_> = machine[1..]
            .iter()
            .map(|word| numbers(&word[1..word.len() - 1].split(',').collect::<Vec<_>>()))
            .collect();
        let (counters, buttons) = lists.split_last().unwrap();
        let mut sets = Sets::new();
        for set in 0..1u32 << buttons.len() {
            let mut added = vec![0; counters.len()];
            for &light in (0..buttons.len())
                .filter(|i| set >> i & 1 == 1)
                .flat_map(|i| &buttons[i])
            {
                added[light as usize] += 1;
            }
            sets.entry(added.iter().map(|added| added % 2 == 1).collect())
                .or_default()
                .push((set.count_ones().into(), added));
        }
        for choices in sets.values_mut() {
            choices.sort();
        }
        sums[0] += sets[&machine[0]
            .chars()
            .filter(|sign| ".#".contains(*sign))
            .map(|sign| sign == '#')
            .collect::<Vec<_>>()][0]
            .0;
        sums[1] += halved(&sets, counters.clone(), if is_wrong { 1 } else { usize::MAX }).unwrap();
    }
    lines(sums)
}

fn stress(judge: &str, seed: u64, rounds: usize, program: impl Fn(&[&str]) -> String) -> Stressed {
    let mut program = |input: &str| {
        Ok(Ran {
            stdout: program(&input.split_whitespace().collect::<Vec<_>>()),
            stderr: String::new(),
            ending: None,
        })
    };
    Stress::new(crate::named(judge).unwrap(), &mut program, &Runner::unwatched())
        .run(seed, rounds)
        .unwrap()
}

#[test]
fn every_judge_passes_a_right_program_and_finds_a_small_input_for_a_wrong_one() {
    // With the mistake come a piece of the reason, and the shrunk input or the most words that it may have.
    let programs: [(&str, Solution, &str, std::result::Result<&str, usize>); 15] = [
        ("acwing95", acwing95, "more than 6", Err(6)),
        ("hdu2486", hdu2486, "", Ok("1 3 2")),
        ("hdu2516", hdu2516, "is a Fibonacci number", Ok("1836311903 0")),
        ("leetcode1611", leetcode1611, "", Ok("65536")),
        ("nowcoder77g", nowcoder77g, "is a Fibonacci number", Ok("267914296")),
        ("poj1090", poj1090, "", Err(80)),
        ("poj1222", poj1222, "stay on", Err(61)),
        ("poj1830", poj1830, "", Err(20)),
        ("poj1832", poj1832, "64-bit", Err(132)),
        ("poj3279", poj3279, "loses the tie", Ok("1 2 1 1")),
        ("poj1681", poj1681, "the fewest is", Err(6)),
        ("poj1753", poj1753, "no press", Ok("wwww wwww wwww wwww")),
        ("poj2965", poj2965, "stay on", Ok("+--- ---- ---- ----")),
        ("uva10309", uva10309, "the fewest is 100", Err(12)),
        ("aoc2025-10", aoc2025_10, "in part 2, fewer presses", Err(10)),
    ];
    assert!(
        JUDGES
            .iter()
            .map(|judge| judge.name)
            .eq(programs.iter().map(|(name, ..)| *name))
    );
    for (judge, program, reason, small) in programs {
        let rounds = if crate::named(judge).unwrap().input(0).len() < 300 {
            30
        } else {
            2
        };
        assert!(
            matches!(
                stress(judge, 0, rounds, |words| program(words, false)),
                Stressed::Passed(_)
            ),
            "{judge}"
        );
        for seed in [0, 1000, 2000] {
            let Stressed::Failed(Failed { wrong, .. }) = stress(judge, seed, 100, |words| program(words, true)) else {
                panic!("{judge}")
            };
            let words: Vec<&str> = wrong.input.split_whitespace().collect();
            let said = wrong
                .reason
                .map(|reason| reason.value.say(Voice::default()))
                .unwrap_or_default();
            assert!(
                said.contains(reason)
                    && small.map_or_else(|most| words.len() <= most, |input| words.join(" ") == input),
                "{judge}: {said}\n{}",
                wrong.input
            );
            assert_eq!(wrong.found, program(&words, true).trim());
        }
    }
}

#[test]
fn smaller_cases_are_valid_and_never_lead_back() {
    for judge in JUDGES {
        let mut case = String::new();
        judge
            .visit_cases(&judge.input(3), |_, text, _| case = text.to_owned())
            .unwrap();
        let mut passed = HashSet::from([case.clone()]);
        loop {
            let mut smaller = (judge.smaller)(&mut Tokens::new(&case)).unwrap();
            assert!(smaller.iter().all(|case| !passed.contains(case)), "{}", judge.name);
            let before = smaller.len();
            smaller.retain(|case| judge.answer(&judge.input_of(std::slice::from_ref(case))).is_ok());
            assert!(smaller.len() == before || judge.name == "aoc2025-10", "{}", judge.name);
            let Some(next) = smaller.get(smaller.len() / 3) else {
                break;
            };
            case.clone_from(next);
            passed.insert(case.clone());
        }
        assert!(passed.len() > 1 && case.len() < 130, "{}: {case}", judge.name);
    }
}
