//! Boards, images, wiring files, Flip games and presses. What is read must be solved, and must read back.

#![no_main]

use alloff::lights::{
    Board, Goal, MatrixRows, Notes, Puzzle, Reader, Rules, SaidLinks, Solver, StateLabels, Stencil, Wiring,
};
use alloff::{Control, Effort, ErrorKind};
use std::ops::ControlFlow;

fn solve(puzzle: &Puzzle, start: &Board) {
    let mut brief = Control::new()
        .with_effort(Effort::Any)
        .with_hook(|_| ControlFlow::Break(()));
    match Solver::new(puzzle).unwrap().solve(start, &mut brief) {
        Ok(outcome) => {
            if let Some(solution) = outcome.solution() {
                let moves = Vec::from_iter(solution.moves());
                assert!(puzzle.is_solved(&puzzle.play_moves(start, &moves).unwrap()));
            }
        }
        Err(error) => assert_ne!(error.kind(), ErrorKind::Bug),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = alloff::lights::solve_pbm(std::io::Cursor::new(bytes), &Goal::On, std::io::sink());
    let Ok(text) = str::from_utf8(bytes) else { return };
    let _ = text.parse::<Stencil>();
    let _ = text.parse::<StateLabels>();
    for rows in [MatrixRows::Buttons, MatrixRows::Lights] {
        let _ = Wiring::from_matrix(text, rows, &StateLabels::default());
    }
    for (states, mut reader) in [
        (2, Reader::new(2)),
        (4, Reader::new(4).with_lit('x')),
        (12, Reader::new(12)),
        (2, Reader::new(2).with_centred_rows(true)),
        (5, Reader::labelled(&"-2..2".parse().unwrap())),
        (3, Reader::labelled(&"a,↑,long".parse().unwrap())),
    ] {
        for line in text.lines() {
            reader.glance(line);
        }
        let _ = reader.clone().read_goal(text);
        if let Ok(board) = reader.read(text) {
            assert_eq!(Board::parse(&board.to_line(), states).as_ref(), Ok(&board));
            solve(&Puzzle::grid(&board, Rules::default(), Goal::Same).unwrap(), &board);
        }
    }
    let (file, presses) = text.split_once('\0').unwrap_or((text, text));
    if let Ok((puzzle, start)) = Puzzle::from_toml(file).or_else(|_| Puzzle::from_flip_id(file)) {
        solve(&puzzle, &start);
        let _ = puzzle.check(&start, presses);
    }
    if let Ok(notes) = Notes::from_toml(file) {
        let _ = notes.next_trial(&mut Control::new().with_hook(|_| ControlFlow::Break(())));
        assert_eq!(Notes::from_toml(&notes.to_toml()).unwrap().reports(), notes.reports());
    }
    if let Ok(said) = text.parse::<SaidLinks>() {
        let lights = said.least_lights(true).unwrap_or(3).min(40);
        let _ = said.on_lights(lights, &StateLabels::default());
        let _ = said.on_named_lights(&["a b".to_owned(), "环".to_owned()], &StateLabels::default());
    }
    let start = Board::parse("1_/11", 3).unwrap();
    let _ = Puzzle::grid(&start, Rules::default(), Goal::Off)
        .unwrap()
        .check(&start, presses);
});
