//! No text makes a parser panic, and what is written reads back.

use crate::seeded;
use alloff::Natural;
use alloff::lights::{Board, Goal, Puzzle, Reader, Rules, Stencil};
use alloff::nim::Factor;
use alloff::rings::{self, Counting, FirstRing, State};
use proptest::prelude::*;

fn read_in_every_way(text: &str) {
    let _ = (
        text.parse::<Factor>(),
        text.parse::<Stencil>(),
        Puzzle::from_toml(text),
        Board::read_pbm(text.as_bytes()),
    );
    if let Ok(number) = text.parse::<Natural>() {
        assert_eq!(Natural::from_le_bytes(&number.to_le_bytes()), number);
    }
    if let Ok(state) = State::parse(text, FirstRing::Left) {
        assert_eq!(State::parse(&state.to_string(), FirstRing::Right), Ok(state));
    }
    let puzzle = rings::Puzzle::new(State::on(3).unwrap(), State::off(3).unwrap(), Counting::Paired).unwrap();
    let _ = puzzle.check(text, FirstRing::Right);
    for (states, mut reader) in [
        (2, Reader::new(2)),
        (3, Reader::new(3).with_lit('x')),
        (200, Reader::new(200)),
    ] {
        if let Ok(board) = reader.read(text) {
            assert_eq!(Board::parse(&board.to_string(), states), Ok(board));
        }
    }
    let start = Board::parse("1_/11", 3).unwrap();
    let _ = Puzzle::grid(&start, Rules::default(), Goal::Same)
        .unwrap()
        .check(&start, text);
    let (wired, start) = Puzzle::from_toml("start = { A = 1 }\n[buttons]\nx = []\n\"上 1\" = [\"A\"]").unwrap();
    let _ = wired.check(&start, text);
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn no_text_makes_a_parser_panic(text in r#"([01]{1,3}|[ \n,/]|[-+.#x_2^*:;|()\[\]{}"`\t\r上下一十１，\x{feff}\x{fe0f}]|null|P[14] |Press:){0,14}"#) {
        read_in_every_way(&text);
    }

    #[test]
    fn boards_read_back(columns in 1..5usize, states in prop::sample::select(vec![2u8, 3, 10, 11, 255]), cells in prop::collection::vec(0..6u8, 4..17)) {
        let rows = cells.len() / columns;
        let cells = cells[..rows * columns].iter().map(|&cell| (cell > 0).then(|| (states - 1).saturating_sub(cell - 1)));
        if let Ok(board) = Board::from_cells(rows, columns, states, cells) {
            prop_assert_eq!(&Board::parse(&board.to_string(), states).unwrap(), &board);
            prop_assert_eq!(&Board::parse(&board.to_line(), states).unwrap(), &board);
        }
    }
}
