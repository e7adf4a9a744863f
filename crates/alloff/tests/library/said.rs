//! Links in words.

use crate::Dice;
use alloff::lights::{SaidLinks, StateLabels, Wiring};
use alloff::{ErrorKind, Remedy};

fn wired(text: &str, lights: usize) -> Result<Wiring, alloff::Error> {
    text.parse::<SaidLinks>()?.on_lights(lights, &StateLabels::new(7)?)
}

fn table(wiring: &Wiring) -> Vec<Vec<i64>> {
    let row = |button| {
        let mut row = vec![0; wiring.lights().len()];
        for (light, steps) in wiring.links(button) {
            row[light] = steps;
        }
        row
    };
    (0..wiring.buttons().len()).map(row).collect()
}

#[test]
fn every_spelling_of_some_links_gives_their_table() {
    let mut dice = Dice::new(41);
    for _ in 0..2000 {
        let lights = 1 + dice.below(12);
        let row = |dice: &mut Dice| Vec::from_iter(dice.values(lights, 7).into_iter().map(|steps| steps as i64 - 3));
        let rows = Vec::from_iter((0..1 + dice.below(5)).map(|_| row(&mut dice)));
        let name = [
            |light: usize| (light + 1).to_string(),
            |light| char::from(b'A' + light as u8).to_string(),
            |light| char::from(b'a' + light as u8).to_string(),
        ][dice.below(3)];
        let between = [" ", ",", ", ", "，", " and "][dice.below(5)];
        let end = [";", "; ", "/", "\n", "\r\n", ";\n> ", " // a remark\n"][dice.below(7)];
        let colon = [":", ": ", " : ", "："][dice.below(4)];
        let plus = ["", "+", "+1"][dice.below(3)];
        let mention = |(light, &steps): (usize, &i64)| match steps {
            0 => None,
            1 => Some(name(light) + plus),
            -1 => Some(name(light) + "-"),
            _ => Some(format!("{}{steps:+}", name(light))),
        };
        let entry = |(button, row): (usize, &Vec<i64>)| {
            let mentions = Vec::from_iter(row.iter().enumerate().filter_map(mention));
            format!("lever {button}{colon}{}", mentions.join(between))
        };
        let text = Vec::from_iter(rows.iter().enumerate().map(entry)).join(end);
        assert_eq!(wired(&text, lights).map(|wiring| table(&wiring)), Ok(rows), "{text}");
    }
}

#[test]
fn short_forms_have_one_meaning() {
    for (text, expected) in [
        ("neighbours", vec![[1, 1, 0], [1, 1, 1], [0, 1, 1]]),
        ("x: AB; y: B-C+; z: -", vec![[1, 1, 0], [0, -1, 1], [0, 0, 0]]),
        (
            "x: -A +C; y: B +2, C -1; z: A A",
            vec![[-1, 0, 1], [0, 2, -1], [2, 0, 0]],
        ),
        ("1: 13; 2: 2+3", vec![[1, 0, 1], [0, 3, 0]]),
    ] {
        assert_eq!(table(&wired(text, 3).unwrap()), expected, "{text}");
    }
    let names = ["left statue", "back-U", "3"].map(String::from);
    let said: SaidLinks = "x: left statue-, back-U+2 3".parse().unwrap();
    let wiring = said.on_named_lights(&names, &StateLabels::new(4).unwrap()).unwrap();
    assert_eq!(table(&wiring), [[-1, 2, 1]]);
}

#[test]
fn links_that_are_unclear_are_refused_at_their_place() {
    for (text, kind, column) in [
        ("1: 2 -3", ErrorKind::Ambiguous, 6),
        ("A: B - C", ErrorKind::Ambiguous, 6),
        ("A: A-C", ErrorKind::OutOfRange, 4),
        ("A: A B; B: B Zed", ErrorKind::OutOfRange, 14),
        ("1: 0 1", ErrorKind::OutOfRange, 4),
        ("A: A B, B: B", ErrorKind::Syntax, 1),
        ("A: B; A B", ErrorKind::Syntax, 7),
        ("A: B; a: C", ErrorKind::Ambiguous, 7),
    ] {
        let error = wired(text, 3).unwrap_err();
        let found = (error.kind(), error.place().map(|place| place.column));
        assert_eq!(found, (kind, Some(column)), "{text}: {error}");
    }
}

#[test]
fn links_in_words_are_recognised_where_a_board_or_a_table_is_wanted() {
    let labels = StateLabels::new(4).unwrap();
    for text in ["A: A B; B: B C", "1: 1 2/2: 2 3/3: 1 3", "A:B-,C+;D:E-"] {
        let as_table = Wiring::from_matrix(text, alloff::lights::MatrixRows::Buttons, &labels).map(drop);
        let as_board = alloff::lights::Board::parse(text, 4).map(drop);
        for read in [as_table, as_board] {
            assert_eq!(read.unwrap_err().remedy(), Some(Remedy::Links), "{text}");
        }
    }
}
