//! Tables of steps, labelled states and hexagons, as people write them.

use alloff::lights::{Board, Goal, MatrixRows, Puzzle, Reader, StateLabels, Wiring};

fn read(table: &str) -> Result<Wiring, alloff::Error> {
    Wiring::from_matrix(table, MatrixRows::Buttons, &StateLabels::new(7).unwrap())
}

/// The buttons, the lights and the links, in a line.
fn shown(wiring: &Wiring) -> String {
    let links: Vec<Vec<_>> = (0..wiring.buttons().len())
        .map(|button| wiring.links(button).collect())
        .collect();
    format!(
        "{} / {} / {links:?}",
        wiring.buttons().join("+"),
        wiring.lights().join("+")
    )
}

const LINKS: &str = "[[(0, 1), (1, -1)], [(1, 2), (2, 1)]]";

#[test]
fn a_table_reads_the_same_however_it_is_saved() {
    for table in [
        "1 -1 0/0 2 1",
        "+1, −1, 0 / 0, 2, 1",
        "1,-1,\r\n,2,1\r\n,,\r\n",
        "\u{feff}sep=;\n1;-1;\n;2;1\n",
        "1\t-1\t\n\t2\t1\n",
        "[1 -1 0; 0 2 1]",
        "[[1,-1,0],[null,2,1]]",
        "[\n\t[\n\t\t1,\n\t\t-1,\n\t\t0\n\t],\n\t[0, 2, 1]\n]\n",
        "[[ 1 -1  0]\n [ 0  2  1]]",
        "[1, -1, 0],\n[0, 2, 1]",
        "```\n 1.0 -1.0 0.0\n\n 0.0 2.0 1.0\n```",
        "１，－１，０\n０，２，１",
        ",1,2,3\n1,1,-1,0\n2,0,2,1",
    ] {
        assert_eq!(
            shown(&read(table).unwrap()),
            format!("1+2 / 1+2+3 / {LINKS}"),
            "{table}"
        );
    }
    assert_eq!(shown(&read("110/011").unwrap()), shown(&read("1 1 0/0 1 1").unwrap()));
}

#[test]
fn a_header_and_a_first_column_name_the_lights_and_the_buttons() {
    for (table, names) in [
        (",a,b,c\nx,1,-1,\ny,,2,1", "x+y / a+b+c"),
        ("button,a,b,c,,\nx,1,-1,,,\ny,,2,1,,\n,,,,,", "x+y / a+b+c"),
        ("\"\",\"a, b\",b,c\n\"x x\",1,-1,\ny,,2,1", "x x+y / a, b+b+c"),
        ("  a b c\nx 1 -1 0\ny 0 2 1", "x+y / a+b+c"),
        (
            "|   | a | b | c |\n|---|---|---|---|\n| x | 1 | -1 | |\n| y | | 2 | 1 |",
            "x+y / a+b+c",
        ),
        (",,a,b,c\n,x,1,-1,\n,y,,2,1", "x+y / a+b+c"),
        ("a,b,c\n1,-1,0\n0,2,1", "1+2 / a+b+c"),
        ("x,1,-1,0\ny,0,2,1", "x+y / 1+2+3"),
        ("Button,1,2,3\nx;1,1,-1,0\n\"y\ny\",0,2,1", "x;1+y y / 1+2+3"),
        (
            "left statue 1 -1 0\nright statue 0 2 1",
            "left statue+right statue / 1+2+3",
        ),
        ("x: 1 -1 0; y: 0 2 1", "x+y / 1+2+3"),
        (",1,2,3\n甲,1,-1,0\n乙,0,2,1", "甲+乙 / 1+2+3"),
        (
            r#"[["", "a", "b", "c"], ["x", 1, -1, 0], ["y", 0, 2, 1]]"#,
            "x+y / a+b+c",
        ),
    ] {
        assert_eq!(shown(&read(table).unwrap()), format!("{names} / {LINKS}"), "{table}");
    }
    let turned = Wiring::from_matrix(
        ",x,y\na,1,0\nb,-1,2\nc,0,1",
        MatrixRows::Lights,
        &StateLabels::new(3).unwrap(),
    );
    assert_eq!(shown(&turned.unwrap()), format!("x+y / a+b+c / {LINKS}"));
}

#[test]
fn a_fault_in_a_table_has_its_place() {
    for (table, place) in [
        ("1 1 0/0 1", (1, 7)),
        ("1,0\n0,x", (2, 3)),
        ("1 0\n0 0.5", (2, 3)),
        (",up,up\nx,1,0", (1, 5)),
        (",a,b\nx,1,0\nTotal,1,0", (3, 1)),
        (" \n", (1, 1)),
    ] {
        let found = read(table).unwrap_err().place().unwrap();
        assert_eq!((found.line, found.column), place, "{table}");
    }
}

#[test]
fn boards_are_read_by_the_labels_of_their_states() {
    for (labels, board) in [
        ("1..4", "12/4_"),
        ("1-4", "1 2/on _"),
        ("-1..2", "-1 0/+2 _"),
        ("9..12", "[[9, 10], [12, null]]"),
        ("↑,→,↓,←", "↑→ ←_"),
        ("north, east, south, west", "North EAST/west _"),
        ("north,east,south,west", "01/3_"),
        ("0,90,180,270", "0 90/270 _"),
        ("北，东，南，西", "北东/西_"),
    ] {
        let read = Reader::labelled(&labels.parse().unwrap()).read(board);
        assert_eq!(read.unwrap().to_line(), "01/3_", "{labels}: {board}");
    }
    for (labels, board, column) in [
        ("1..7", "17/40", 5),
        ("-3..3", "0 4", 3),
        ("up,down", "up dwon", 4),
        ("1,2,3", "1 0", 3),
    ] {
        let error = Reader::labelled(&labels.parse().unwrap()).read(board).unwrap_err();
        assert_eq!(error.place().unwrap().column, column, "{labels}: {board}");
    }
    for labels in ["7..1", "1..1", "0..255", "north", "a,a", "a,", "a b,c", "a,_"] {
        assert!(labels.parse::<StateLabels>().is_err(), "{labels}");
    }
}

#[test]
fn a_wiring_file_takes_a_range_a_goal_state_and_a_mechanism() {
    let file = "states = \"1..7\"\ngoal = 4\nboth_ways = true\nends = \"stop\"\nstart = { a = 1, b = 7 }\n[buttons]\nends = { a = 1, b = -1 }";
    let (puzzle, start) = Puzzle::from_toml(file).unwrap();
    assert_eq!(
        (start.to_line(), puzzle.goal().to_line()),
        ("06".to_owned(), "33".to_owned())
    );
    assert!(puzzle.has_stops() && puzzle.check(&start, "ends x3").unwrap().is_solved());
    for (good, bad, line) in [
        ("a = 1, b = 7", "a = 0, b = 7", 5),
        ("goal = 4", "goal = 8", 2),
        ("\"stop\"", "\"halt\"", 4),
        ("true", "1", 3),
    ] {
        let error = Puzzle::from_toml(&file.replace(good, bad)).unwrap_err();
        assert_eq!(error.place().unwrap().line, line, "{bad}");
    }
}

#[test]
fn rows_of_hexagons_are_centred() {
    let mut reader = Reader::new(2).with_centred_rows(true);
    for (typed, padded) in [
        ("101/1101/01110/1011/101", "_101_/1101_/01110/1011_/_101_"),
        ("1/01/111", "_1_/01_/111"),
        ("111/01/111/01", "111/01_/111/01_"),
        ("01/111/01", "_01/111/_01"),
    ] {
        assert_eq!(reader.read(typed).unwrap(), Board::parse(padded, 2).unwrap());
    }
    assert_eq!(
        reader.read_goal("0?/111/?1").unwrap(),
        Goal::parse("_0?/111/_?1", 2).unwrap()
    );
    assert!(reader.read("01/111/111").is_err());
    assert!(
        Board::parse("01/111/01", 2)
            .unwrap_err()
            .message_in(alloff::Language::English)
            .contains("hex rule")
    );
}
