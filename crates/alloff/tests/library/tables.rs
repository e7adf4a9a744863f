//! Boards that are set out as tables, and forms that are not read.

use alloff::lights::{Board, Goal, Puzzle, Reader, Rules};

#[track_caller]
fn assert_reads(text: &str, states: u8, expected: &str) {
    for text in [text.to_owned(), text.replace('\n', "\r\n") + "\r\n"] {
        let read = Board::parse(&text, states).map(|board| board.to_line());
        assert_eq!(read.as_deref(), Ok(expected), "{text}");
    }
}

#[track_caller]
fn assert_refused(text: &str, piece: &str) {
    let message = Board::parse(text, 2).unwrap_err().to_string();
    assert!(message.contains(piece), "{text}\ngave: {message}");
}

#[test]
fn every_way_of_drawing_a_table_gives_the_board_that_it_shows() {
    let tables = [
        "|##|..|##|\n|..|..|##|\n|##|##|..|",
        "|11|00|11|\n|00|00|11|\n|11|11|00|",
        "1|0|1\n0|0|1\n1|1|0",
        "#|.|#|\n.|.|#|\n#|#|.|",
        "| 1 | 0 | 1 |\n|---|:-:|--:|\n| 0 | 0 | 1 |\n| 1 | 1 | 0 |",
        "| 1 | 0 | 1 |\n| - | - | - |\n| 0 | 0 | 1 |\n| 1 | 1 | 0 |",
        "| # | - | # |\n|---|---|---|\n| - | - | # |\n| # | # | - |",
        "1 | 0 | 1\n--- | --- | ---\n0 | 0 | 1\n1 | 1 | 0",
        "|   |   |   |\n|---|---|---|\n| 1 | 0 | 1 |\n| 0 | 0 | 1 |\n| 1 | 1 | 0 |",
        "| A | B | C |\n|---|---|---|\n| 1 | 0 | 1 |\n| 0 | 0 | 1 |\n| 1 | 1 | 0 |",
        "| 1 | 2 | 3 |\n|---|---|---|\n| 1 | 0 | 1 |\n| 0 | 0 | 1 |\n| 1 | 1 | 0 |",
        "| col 1 | col 2 | col 3 |\n|---|---|---|\n| on | off | on |\n| off | off | on |\n| on | on | off |",
        "|    |   0 |   1 |   2 |\n|---:|----:|----:|----:|\n|  0 | 1 | 0 | 1 |\n|  1 | 0 | 0 | 1 |\n|  2 | 1 | 1 | 0 |",
        "| 1 | 0 | 1 |\n|---+---+---|\n| 0 | 0 | 1 |\n| 1 | 1 | 0 |",
        "| [x] | [ ] | [x] |\n| [ ] | [ ] | [x] |\n| [x] | [x] | [ ] |",
        "+--+--+--+\n|##|  |##|\n+==+==+==+\n|  |  |##|\n+--+--+--+\n|##|##|  |\n+--+--+--+",
        " X |   | X\n---+---+---\n   |   | X\n---+---+---\n X | X |  ",
        "-------\n|*| |*|\n-------\n| | |*|\n-------\n|*|*| |\n-------",
        "┌──┬──┬──┐\n│██│  │██│\n├──┼──┼──┤\n│  │  │██│\n├──┼──┼──┤\n│██│██│  │\n└──┴──┴──┘",
        "+-------+\n| 1 0 1 |\n| 0 0 1 |\n| 1 1 0 |\n+-------+",
        "╔═══╗\n║#.#║\n║..#║\n║##.║\n╚═══╝",
        "｜１｜０｜１｜\n｜０｜０｜１｜\n｜１｜１｜０｜",
        "```\n3 3\n|1|0|1|\n|0|0|1|\n|1|1|0|\n```",
    ];
    for table in tables {
        assert_reads(table, 2, "101/001/110");
    }
}

#[test]
fn a_table_may_have_holes_many_states_and_a_row_or_column_that_is_all_off() {
    assert_reads("|__|22|\n|11|00|", 3, "_2/10");
    assert_reads("|11|3|\n|0|10|", 12, "11 3/0 10");
    assert_reads("|1|2|3|\n|0|1|3|", 4, "123/013");
    assert_reads("|##|--|\n|##|##|\n|--|--|", 2, "10/11/00");
    assert_reads("|#|#|#|\n|-|-|-|\n|#|#|#|", 2, "111/000/111");
    assert_reads("|#|-|\n|-|-|\n|#|#|", 2, "10/11");
    assert_refused("|#|-|#|#|\n|-|-|-|-|\n|#|#|#|-|", "divider");
    assert_reads("| | |\n|#| |", 2, "00/10");
    assert_reads("   | X\n---+---\n   | X", 2, "01/01");
    assert_reads("+-+-+\n|#| |\n+-+-+", 2, "10");
}

#[test]
fn bars_outside_a_table_still_end_rows() {
    assert_reads("101|001|110", 2, "101/001/110");
    assert_reads("|1|0|1|", 2, "1/0/1");
    assert_reads("|#-#|\n|---|\n|##-|", 2, "101/000/110");
    assert_reads("101|\n001|", 2, "101/001");
    assert_reads("1|\n0|", 2, "1/0");
    assert_refused("11|00\n00|11", "several boards");
    assert_reads("+-+\n---\n+-+", 2, "101/000/101");
}

#[test]
fn a_slip_in_a_table_is_placed() {
    assert_refused("|##|..|\n|#.|##|", "line 2, column 2: `#.` is not one cell");
    assert_refused("|1|0|1|\n|0|1|", "line 2, column 1: this row has 2 cells");
}

#[test]
fn a_goal_and_presses_may_be_tables_too() {
    let goal = Reader::new(2).read_goal("| 1 | ? |\n| 0 | 1 |").unwrap();
    assert_eq!(goal, Goal::parse("1?/01", 2).unwrap());
    let start = Board::parse("110/100/000", 2).unwrap();
    let puzzle = Puzzle::grid(&start, Rules::default(), Goal::Off).unwrap();
    let review = puzzle.check(&start, "| 1 | 0 | 0 |\n|---|---|---|\n| 0 | 0 | 0 |\n| 0 | 0 | 0 |");
    assert!(review.unwrap().is_solved());
}

#[test]
fn on_and_off_are_cells() {
    assert_reads("on off ON/Off off on", 2, "101/001");
    assert_reads("[[\"on\", \"off\"], [\"off\", \"on\"]]", 3, "20/02");
    assert_reads("on\noff", 2, "1/0");
}

#[test]
fn a_permalink_of_flip_is_its_game_id() {
    let game = |text: &str| Puzzle::from_flip_id(text).map(|(puzzle, start)| (puzzle.flip_id(), start));
    for link in ["https://example.org/js/flip.html#2x1:d,8", "<flip.html#2x1%3Ad%2c8>\n"] {
        assert_eq!(game(link), game("2x1:d,8"));
    }
    let seed = game("https://example.org/js/flip.html#5x5c%23123456").unwrap_err();
    assert!(seed.message_in(alloff::Language::English).contains("random seed"));
}

#[test]
fn a_form_that_is_not_read_is_named_and_the_example_beside_it_reads() {
    let cases = [
        ("1 2\n2 3\n3 4\n4 1", "list of edges"),
        ("source,target\na,b\nb,c", "list of edges"),
        ("# a path\nA -- B\nB -- C", "list of edges"),
        ("0 1 {}\n1 2 {}\n2 3 {}", "list of edges"),
        ("graph G {\n  a -- b;\n}", "list of edges"),
        ("[[0,1],[1,2],[2,3]]", "edges of a graph"),
        (
            "<?xml version=\"1.0\"?>\n<puzzle><switch toggles=\"1 2\"/></puzzle>",
            "XML",
        ),
        ("name = level\nauthor = nobody", "not in a form"),
    ];
    for (text, piece) in cases {
        assert_refused(text, piece);
        let error = Board::parse(text, 2).unwrap_err();
        let message = error.message_in(alloff::Language::English);
        let (_, example) = message.split_once('\n').unwrap();
        Puzzle::from_toml(example).unwrap();
    }
    assert_refused("[1,1,0]\n[0,-1,2]", "as a matrix");
    assert_refused("A: (+1, 0)\nB: (0, +2)", "as a matrix");
    assert_refused("1 2\n0 1\n2 0", "not one of the 2 states");
    assert_refused("Level 101\n010\n110", "title");
    for buttons in ["buttons = [[1, 0], [1, -1]]", "[buttons]\nx = [1, -1]"] {
        let error = Puzzle::from_toml(&format!("start = {{ a = 1, b = 0 }}\n{buttons}")).unwrap_err();
        assert!(
            error.message_in(alloff::Language::English).contains("list of steps"),
            "{error}"
        );
    }
}
