//! A board or a table, written in every way that people write one, comes back as itself or as a question.

use crate::Dice;
use alloff::lights::{Board, Goal, LineKind, MatrixRows, Puzzle, Reader, Rules, Size, Sizing, StateLabels, Wiring};
use alloff::{Error, ErrorKind};

type Cells = Vec<Vec<u8>>;

/// What stands before a row, between its cells and after it, and between two rows.
const ROWS: [[&str; 4]; 17] = [
    ["", "", "", "\n"],
    ["", "", "", "/"],
    ["", "", "", " "],
    ["", " ", "", "\n"],
    ["", " ", "", " / "],
    ["", " ", "", "; "],
    ["", ",", "", ";"],
    ["", ",", "", "\r\n"],
    ["", ", ", ",", "\n"],
    ["", ";", ";;", "\r\n"],
    ["", "\t", "", "\r"],
    [",", ",", ",", "\n"],
    ["\"", "\",\"", "\"", "\n"],
    ["(", ",", ")", "/"],
    ["[", ", ", "],", "\n"],
    ["| ", " | ", " |", "\n"],
    ["", "，", "", "\n\n"],
];

const TITLES: [&str; 9] = [
    "The cellar door",
    "Level 3 (hard)",
    "Statues in the north hall,,",
    "Exported on 2024-01-15 by O'Neil",
    "# My puzzle",
    "Size: three rows",
    "第一关",
    "Level 7:",
    "Copied from https://example.org/a/b",
];

const NAMES: [&str; 6] = ["north", "east (2)", "south", "up/down", "moon", "sun"];

fn pick<T: Copy>(dice: &mut Dice, among: &[T]) -> T {
    among[dice.below(among.len())]
}

/// The cells in one spelling, with some of what people put around them.
fn spelled(cells: &Cells, states: u8, dice: &mut Dice) -> String {
    let [before, between, after, row_end] = pick(dice, &ROWS);
    let has_lines = row_end.contains(['\n', '\r']);
    let is_delimited = has_lines && between.contains([',', ';', '\t', '|']) && before != "[";
    let form = if between.is_empty() { 0 } else { dice.below(4) };
    let word = |&cell: &u8| match form {
        1 => format!("{cell}.0"),
        2 if states == 2 => ["FALSE", "TRUE"][usize::from(cell)].to_owned(),
        _ => cell.to_string(),
    };
    let mut table: Vec<Vec<String>> = cells.iter().map(|row| row.iter().map(word).collect()).collect();
    let margins = if is_delimited { dice.below(6) } else { 0 };
    let name = |kind: usize, place: usize| match kind {
        0 => NAMES[place].to_owned(),
        1 => char::from(b'A' + place as u8).to_string(),
        _ => (place + 1).to_string(),
    };
    if margins >= 3 {
        let kind = dice.below(if margins == 3 { 2 } else { 3 });
        for (place, row) in table.iter_mut().enumerate() {
            row.insert(0, name(kind, place));
        }
    }
    if margins == 2 || margins >= 4 {
        let kind = dice.below(if margins == 2 { 2 } else { 3 });
        let corner = (margins > 2).then(String::new);
        table.insert(
            0,
            corner
                .into_iter()
                .chain((0..cells[0].len()).map(|place| name(kind, place)))
                .collect(),
        );
    }
    let mut lines: Vec<String> = table
        .iter()
        .map(|row| format!("{before}{}{after}", row.join(between)))
        .collect();
    if before == "| " {
        lines.insert(
            1,
            format!(
                "|{}",
                pick(dice, &["---|", "-|", " :-: |", "--:|"]).repeat(table[0].len())
            ),
        );
    } else if has_lines && margins == 0 && dice.below(4) == 0 {
        for (number, line) in lines.iter_mut().enumerate() {
            *line = format!("Row {}: {line}", number + 1);
        }
    }
    let mut text = lines.join(row_end);
    if before == "[" && !text.contains(':') {
        text = format!("[{text}]");
    }
    if dice.below(3) == 0 {
        text = format!("{}\n{}{text}", pick(dice, &TITLES), pick(dice, &["", "\n", ",,\n"]));
    }
    match dice.below(8) {
        0 => format!(
            "> {}",
            text.replace('\n', "\n> ")
                .replace("\r", "\r> ")
                .replace("\r> \n", "\r\n")
        ),
        1 => format!("```text\n{text}\n```\n"),
        2 => format!("\u{feff}{text}\n,,\n\n"),
        3 => format!("{text}\n\nThanks for any help!"),
        _ => text,
    }
}

fn line_of(cells: &Cells) -> String {
    let row = |row: &Vec<u8>| String::from_iter(row.iter().map(|cell| char::from(b'0' + cell)));
    Vec::from_iter(cells.iter().map(row)).join("/")
}

fn steps_of(wiring: &Wiring) -> Cells {
    let row = |button| {
        let mut row = vec![0; wiring.lights().len()];
        for (light, steps) in wiring.links(button) {
            row[light] = steps as u8;
        }
        row
    };
    (0..wiring.buttons().len()).map(row).collect()
}

#[test]
fn every_spelling_gives_the_same_cells_or_a_question() {
    const CASES: usize = 4000;
    let mut dice = Dice::new(37);
    let mut questions = 0;
    let mut failures = Vec::new();
    for _ in 0..CASES {
        let states = pick(&mut dice, &[2, 2, 3, 4]);
        let [rows, columns] = [3 + dice.below(3), 3 + dice.below(3)];
        let cell = |dice: &mut Dice| dice.below(states.into()) as u8;
        let cells: Cells = (0..rows)
            .map(|_| (0..columns).map(|_| cell(&mut dice)).collect())
            .collect();
        let text = spelled(&cells, states, &mut dice);
        let dark = Board::off(rows, columns, states).unwrap();
        let puzzle = Puzzle::grid(&dark, Rules::default(), Goal::Off).unwrap();
        let pressed = |presses: &str| puzzle.check(&dark, presses).map(|review| review.rest().to_line());
        let labels = StateLabels::new(states).unwrap();
        let sized = Reader::new(states).with_sizing(Sizing::Exact(Size { rows, columns }));
        let as_links = Wiring::from_matrix(&text, MatrixRows::Buttons, &labels);
        let readings: [(&str, Result<bool, Error>); 4] = [
            (
                "board",
                Reader::new(states)
                    .read(&text)
                    .map(|board| board.to_line() == line_of(&cells)),
            ),
            (
                "sized board",
                sized
                    .clone()
                    .read(&text)
                    .map(|board| board.to_line() == line_of(&cells)),
            ),
            ("links", as_links.map(|wiring| steps_of(&wiring) == cells)),
            (
                "presses",
                pressed(&text).map(|rest| Ok(rest) == pressed(&line_of(&cells))),
            ),
        ];
        for (role, reading) in readings {
            match reading {
                Ok(true) => {}
                Err(error) if error.kind() == ErrorKind::Ambiguous && !error.readings().is_empty() => questions += 1,
                other => failures.push(format!(
                    "{role} of {states} states, {}: {text:?}\n  {other:?}",
                    line_of(&cells)
                )),
            }
        }
    }
    failures.sort_by_key(String::len);
    assert!(
        failures.is_empty(),
        "{} failed:\n{}",
        failures.len(),
        failures[..failures.len().min(25)].join("\n")
    );
    assert!(questions < CASES / 100, "{questions} questions are too many");
}

/// A blank line above a board takes it off the short cut for tidy text, and must change nothing.
#[test]
fn tidy_text_reads_as_its_table_does() {
    let mut dice = Dice::new(39);
    let mut read = 0;
    for _ in 0..20_000 {
        let symbols = pick(&mut dice, &["01", "0123", ".#", "XO", ".Xx", "1."]).as_bytes();
        let [rows, columns] = [1 + dice.below(4), 1 + dice.below(4)];
        let between = pick(&mut dice, &["", "", " ", ",", ", "]);
        let [before, row_end, after] = pick(
            &mut dice,
            &[["", "/", ""], ["", "\n", "\n"], ["a: ", "/", ""], ["[[", "],[", "]]"]],
        );
        let mut row =
            |_| Vec::from_iter((0..columns).map(|_| char::from(pick(&mut dice, symbols)).to_string())).join(between);
        let mut text = format!(
            "{before}{}{after}",
            Vec::from_iter((0..rows).map(&mut row)).join(row_end)
        );
        if dice.below(4) == 0 {
            text.insert(
                dice.below(text.len()),
                pick(&mut dice, &['1', ' ', ',', '/', ']', '\n']),
            );
        }
        let readers: [fn() -> Reader; 3] = [|| Reader::new(2), || Reader::new(4), || Reader::new(2).with_lit('X')];
        let reader = pick(&mut dice, &readers);
        let [tidy, table] =
            [text.clone(), format!("\n{text}")].map(|text| reader().read(&text).map_err(|error| error.kind()));
        assert_eq!(tidy, table, "{text:?}");
        read += usize::from(tidy.is_ok());
    }
    assert!(read > 5000, "only {read} were boards");
}

#[test]
fn a_line_with_one_slip_is_never_dropped() {
    let mut dice = Dice::new(38);
    for _ in 0..3000 {
        let [rows, columns] = [3 + dice.below(3), 3 + dice.below(3)];
        let between = pick(&mut dice, &["", " ", ","]);
        let has_labels = !between.is_empty() && dice.below(2) == 0;
        let cell = |dice: &mut Dice| dice.below(2).to_string();
        let mut table: Vec<Vec<String>> = (0..rows)
            .map(|_| (0..columns).map(|_| cell(&mut dice)).collect())
            .collect();
        let row = &mut table[pick(&mut dice, &[0, rows - 1])];
        match dice.below(4) {
            0 => drop(row.pop()),
            1 => row.push(pick(&mut dice, &["1", "ok", " easy"]).to_owned()),
            2 => row.fill("7".to_owned()),
            _ => row[dice.below(columns)] = pick(&mut dice, &["O", "l", "?", "9", "x"]).to_owned(),
        }
        let label = |number: usize| {
            if has_labels {
                format!("{}{between}", ["red", "green", "blue", "gold", "grey"][number])
            } else {
                String::new()
            }
        };
        let text = Vec::from_iter(
            table
                .iter()
                .enumerate()
                .map(|(number, row)| label(number) + &row.join(between)),
        )
        .join("\n");
        let read = Reader::new(2).read(&text);
        assert!(read.is_err(), "{text:?} gave {read:?}");
    }
}

#[test]
fn a_line_of_a_file_of_boards_is_told_from_a_title() {
    let reader = Reader::new(2).with_sizing(Sizing::Exact(Size { rows: 3, columns: 3 }));
    for title in TITLES
        .into_iter()
        .chain(["A", "L1", "#1", "A,B,C", ",1,2,3", "Level 10"])
    {
        assert_eq!(reader.glance(title), LineKind::Heading, "{title}");
    }
    for row in [
        "101",
        "> 1 0 1",
        "| 1 | 0 | 1 |",
        "Top: X.X",
        "A,1,0,1",
        "TRUE;FALSE;TRUE;",
        "[x][ ][x]",
    ] {
        assert_eq!(reader.glance(row), LineKind::Row(3), "{row}");
    }
    for board in ["101/010/101", "1 0 1; 0 1 0; 1 0 1", "101 010 101", "third 101/010/101"] {
        assert_eq!(reader.glance(board), LineKind::Board, "{board}");
    }
}
