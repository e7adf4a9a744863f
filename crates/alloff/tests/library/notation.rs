use alloff::Error;
use alloff::ErrorKind::{self, Ambiguous, Limit, Mismatch, OutOfRange, Syntax};
use alloff::lights::{Board, Goal, Puzzle, Reader, Rules};

fn fault(error: Error) -> (ErrorKind, usize, usize) {
    let place = error.place().unwrap_or_else(|| panic!("no place in: {error}"));
    (error.kind(), place.line, place.column)
}

#[test]
fn boards_are_read_as_typed() {
    let typed = [
        "010\n110",
        "010\r\n110\r\n",
        "010\r110",
        "\u{feff}0,1,0\n\n1,1,0",
        "0;1;0;\n1;1;0;\n;;;\n",
        "0\t1\t0\n1\t1\t0\t\n",
        "\"0\",\"1\",\"0\"\n\"1\",\"1\",\"0\"",
        "2 3\n0 1 0\n1 1 0",
        "2x3\n010\n110",
        "2,3,\n0,1,0\n1,1,0",
        "{{0, 1, 0}, {1, 1, 0}}",
        "[\n\t[\n\t\t0,\n\t\t1,\n\t\t0\n\t],\n\t[1,1,0],\n]",
        "[[0 1 0]\n [1 1 0]]",
        "[\"010\", \"110\"]",
        ".#.\n##.",
        "-x-|xx-|",
        "~ O ~\nO O ~",
        ".1./11.",
        "010 110",
        "2 3/010/110",
        "sep=;\n0;1;0\n1;1;0",
        "0.00e+00 1.00e+00 0E+00\n1.00e+00 1.00e+00 0.00e+00",
        "０１０／１１０",
        "```text\n010\n110\n```",
        "`010/110`",
        "0.0,1.0,0.0\n1.0,1.0,0.0",
        "  010  \n  110\u{a0}",
        "|010|\n|110|",
        "[.][x][.]\n[x][x][.]",
        "[ ][x][ ]\r\n[x][x][ ]\r\n",
        "[0] [1] [0]\n[1] [1] [0]",
        "( ), (*), ( )\n(*), (*), ( )",
        "```text\n[][X][]/[X][X][]\n```",
        "[[false,true,false],[true,true,false]]",
        "FALSE\tTRUE\tFALSE\nTrue\tTrue\tFalse",
        "3 2\n010\n110",
        "[0 1 0; 1 1 0]",
        "0,1,0 1,1,0",
        "0,0;1,0;0,0\n1,0;1,0;0,0",
        "1. 010\n2. 110",
        "- 010\n- 110",
        "Row 1 0 1 0\nRow 2 1 1 0",
        "array([[0., 1., 0.],\n       [1., 1., 0.]])",
        "   0  1  2\n0  0  1  0\n1  1  1  0",
        "# Level 1\n.#.  # top\n##.",
        "Moves: 1\nDate: 2011-01-01\n010\n110\nPar 1",
        "On Monday, Ann wrote:\n> > 010\n> > 110\n\nTry the corner.",
        "A,B,C,note\n0,1,0,checked\n1,1,0,",
        "7,010/110",
    ];
    for text in typed {
        assert_eq!(
            Board::parse(text, 2).map(|board| board.to_line()),
            Ok("010/110".into()),
            "{text:?}"
        );
    }
    let read = |text, states| Board::parse(text, states).unwrap().to_line();
    assert_eq!(read("0 1 1", 2), "011");
    assert_eq!(read("[[1,null],[0,1]]", 2), "1_/01");
    assert_eq!(read("2 2\n1 0\n0 1", 3), "22/10/01");
    assert_eq!(read("2\n10\n01", 3), "10/01");
    assert_eq!(read("11 0 _/3,10,2", 12), "11 0 _/3 10 2");
    assert_eq!(read("#.", 4), "30");
    assert_eq!(read("true false", 4), "30");
    assert_eq!(
        ["[[1],[0],[1]]", "[1],[0],[1]", "[x]\n[ ]\n[x]"].map(|text| read(text, 2)),
        ["1/0/1"; 3]
    );
    assert_eq!([read("[x][ ][x]", 2), read("[11][_]", 12)], ["101", "11 _"]);
}

#[test]
fn unclear_boards_are_refused_at_the_fault() {
    let cases = [
        ("010\n11\n011", (Mismatch, 2, 1)),
        ("010\r\n1x0", (Syntax, 2, 2)),
        ("1x\n1", (Ambiguous, 1, 2)),
        ("1 1/1", (Mismatch, 1, 5)),
        ("2 3\n020\n110", (OutOfRange, 2, 2)),
        ("012", (OutOfRange, 1, 3)),
        ("0,,1\n1,1,1", (Syntax, 1, 3)),
        ("0\t\t1\n1\t1", (Syntax, 1, 3)),
        ("OXX/XXO", (Ambiguous, 1, 1)),
        ("##/##", (Ambiguous, 1, 1)),
        ("0.1/110", (Ambiguous, 1, 2)),
        ("#.#\n.x#", (Syntax, 2, 2)),
        ("01O\n010\n110", (Syntax, 1, 3)),
        ("3 3\n010\n110", (OutOfRange, 1, 1)),
        ("1 -1\n-1 1", (Syntax, 1, 3)),
        ("[[0,1],[1,0]", (Syntax, 1, 1)),
        ("[[[[[[[[[1]]]]]]]]]", (Limit, 1, 9)),
        ("", (OutOfRange, 1, 1)),
        ("__", (OutOfRange, 1, 1)),
    ];
    for (text, expected) in cases {
        assert_eq!(fault(Board::parse(text, 2).unwrap_err()), expected, "{text:?}");
    }
    assert_eq!(fault(Board::parse("010/011", 12).unwrap_err()), (Syntax, 1, 1));
}

#[test]
fn forms_with_several_readings_are_named() {
    let cases = [
        ("0x0a5", "hex"),
        ("[0x1F, 0x00]", "hex"),
        ("1f 0a 03", "hex"),
        ("(1,2) (3,3)", "places of the lit lights"),
        ("[3, 7, 12]", "places of the lit lights"),
        ("Lever A toggles lamps 1 and 2", "[buttons]"),
        ("A: 1 2\nB: 2 3", "[buttons]"),
        ("[x][ ]\n[x]", "equally long"),
    ];
    for (text, piece) in cases {
        let error = Board::parse(text, 2).unwrap_err();
        assert!(
            error.message_in(alloff::Language::English).contains(piece),
            "{text}: {error}"
        );
    }
    for text in ["3-10", "3..10", "3 ～ 10"] {
        assert!(
            text.parse::<alloff::Natural>()
                .unwrap_err()
                .message_in(alloff::Language::English)
                .contains("range")
        );
    }
}

#[test]
fn a_flip_game_has_its_own_links() {
    // Two cells wide and three high. Cell i flips itself, and the first also flips the last.
    let (puzzle, start) = Puzzle::from_flip_id(" 2x3:850204081,a4\n").unwrap();
    assert_eq!(start.to_line(), "10/10/01");
    assert_eq!(
        [(0, 0), (2, 1)].map(|(row, column)| puzzle.press(&start, row, column).unwrap().to_line()),
        ["00/10/00", "10/10/00"]
    );
    assert!(puzzle.check(&start, "(1,1) (2,1)").unwrap().is_solved());
    for (text, kind) in [
        ("2x3:85020408,a4", Mismatch),
        ("2x3:850204081", Mismatch),
        ("5x5c#1234", Syntax),
        ("9999x9999:0,0", Limit),
    ] {
        assert_eq!(Puzzle::from_flip_id(text).unwrap_err().kind(), kind, "{text}");
    }
}

#[test]
fn the_lit_symbol_is_told_or_learned() {
    let lit = |symbol, text| Reader::new(2).with_lit(symbol).read(text).map(|board| board.to_line());
    assert_eq!(
        [
            lit('w', "bw/w_"),
            lit('0', "10/0_"),
            lit('.', "#./._"),
            lit('x', "01/1_")
        ]
        .map(Result::unwrap),
        ["01/1_"; 4]
    );
    assert!(lit('x', "OX/XX").is_err() && lit('x', ".X/XX").is_err());
    assert!(lit('x', "XX/XX").is_err() && lit('_', "_x/xx").is_err());
    let mut reader = Reader::new(2);
    assert_eq!(
        ["x-", "xx"].map(|text| reader.read(text).unwrap().to_line()),
        ["10", "11"]
    );
}

#[test]
fn images_are_read_whole_or_not_at_all() {
    let read = |bytes: &[u8]| {
        Board::read_pbm(bytes)
            .map(|board| board.to_line())
            .map_err(|error| error.kind())
    };
    for image in [
        &b"P1\n# note\n3 2\n0 1 0\r\n110\n"[..],
        b"P4 3#note\n2\n\x5f\xc0",
        b"P4\n3 2\n\x40\xc0\n",
    ] {
        assert_eq!(read(image), Ok("010/110".into()));
    }
    for image in [
        &b""[..],
        b"P6 1 1",
        b"P4 3",
        b"P4 3 2\n\x40",
        b"P4 3 1\n\x40\xc0",
        b"P1 2 1 02",
        b"P4 100000 100000\n\x01",
    ] {
        assert_eq!(read(image), Err(Syntax));
    }
    assert!(
        Board::read_pbm(&b"P1 1 1 1\nP1 1 1 0"[..])
            .unwrap_err()
            .message_in(alloff::Language::English)
            .contains("second image")
    );
    assert_eq!(read(b"P4 9999999 9999999\n"), Err(Limit));
}

#[test]
fn one_wiring_is_read_in_all_its_forms() {
    let files = [
        "states = 3\nstart = { a = 2, b = 0, c = 1 }\n[buttons]\nP = ['a', 'b', 'b']\nQ = ['a', 'c']",
        "states = 3\nstart = { a = true, b = false, c = 1 }\nbuttons = { P = 'abb', Q = 'a, c' }",
        "states = ['x', 'y', 'z']\n[start]\na = 'z'\nb = 0\nc = 'y'\n[ buttons ]\nP = { a = 4, b = -1 }\nQ = 'a c'",
        "states = 3\nstart = { a = 0, b = 1, c = 0 }\nlayout = ['ab', ['_', 'c']]\n\
         [[seen]]\npress = 'P'\nlights = { a = 1, b = 0, c = 0 }\n[[seen]]\npress = 'Q'\nlights = { c = 1, b = 0, a = 2 }",
    ];
    for file in files {
        let (puzzle, start) = Puzzle::from_toml(file).unwrap_or_else(|error| panic!("{file}: {error}"));
        let remainder = |(light, steps): (usize, i64)| (light, steps.rem_euclid(3));
        let links = [0, 1].map(|button| Vec::from_iter(puzzle.wiring().unwrap().links(button).map(remainder)));
        assert_eq!(
            (start.to_line().as_str(), links),
            ("201", [vec![(0, 1), (1, 2)], vec![(0, 1), (2, 1)]]),
            "{file}"
        );
    }
    let goal = |name| {
        Puzzle::from_toml(&format!(
            "states = ['on', 'mid', 'off']\ngoal = '{name}'\nstart.a = 0\nbuttons.x = 'a'"
        ))
        .unwrap()
        .0
        .goal()
        .clone()
    };
    assert_eq!(
        ["on", "mid", "off", "same"].map(goal),
        [Goal::Off, Goal::parse("1", 3).unwrap(), Goal::On, Goal::Same]
    );
}

#[test]
fn wiring_faults_are_named_by_line() {
    let cases = [
        ("start = { A = 1 }\n[buttons]\nA = [\"Bee\"]", 3, "Bee"),
        ("start = { A = 1 }\ncolour = 1", 2, "colour"),
        ("states = 256\nstart = { A = 1 }", 1, "256"),
        ("\nstart = { A = 2 }\n[buttons]\nA = []", 2, "0 to 1"),
        (
            "start = { A = 1, B = 0 }\ngoal = { A = 1 }\n[buttons]\nA = []",
            2,
            "`B`",
        ),
        (
            "start = { A = 1 }\n[buttons]\nA = []\ngoal = \"on\"",
            4,
            "above [buttons]",
        ),
        ("start = { A = 1 }\n[buttons\n", 2, "TOML"),
        (
            "start = { A = 1 }\n[buttons]\nA = []\ngoal = { A = 1 }",
            4,
            "above [buttons]",
        ),
        ("start = { A = 1 }\n[buttons]\n左边 = []", 3, "\"左边\""),
        ("start = { A = 1，B = 0 }", 1, "plain `,`"),
        ("start = { 3 = 1, 10 = 0 }\n[buttons]\nA = \"3-10\"", 3, "range"),
        ("start = { 3 = 1, 10 = 0 }\n[buttons]\nA = [3-10]", 3, "range"),
        ("start = { a = 1, bc = 0 }\n[buttons]\nA = \"abc\"", 3, "`abc`"),
        ("start = { A = 1 }\n[buttons]\nA = { A = 0.5 }", 3, "steps"),
        ("states = ['up', 'up']", 1, "two states"),
        ("states = ['down', 'up']\nstart = { A = 'Upp' }", 2, "`down`, `up`"),
        (
            "start = { A = 1, B = 0 }\nlayout = ['A A']\nbuttons.x = 'A'",
            2,
            "`A` is in the layout 2 times",
        ),
        (
            "start = { A = 1, B = 0 }\nlayout = ['A _',\n'B']\nbuttons.x = 'A'",
            3,
            "equally long",
        ),
        ("start = { A = 1 }\n[[seen]]\npress = 'x'", 2, "no `lights`"),
        (
            "start = { A = 1 }\nseen = [{ press = 'x', lights = { A = 0 } },\n{ press = 'x', lights = { A = 0 } }]",
            3,
            "entries 1 and 2 of `seen` disagree",
        ),
        (
            "start = { A = 1 }\nbuttons.x = ''\nseen = [{ press = 'x', lights = { A = 0 } }]",
            3,
            "[buttons] gives",
        ),
    ];
    for (text, line, piece) in cases {
        let error = Puzzle::from_toml(text).unwrap_err();
        assert!(
            error.place().unwrap().line == line && error.message_in(alloff::Language::English).contains(piece),
            "{error}"
        );
    }
}

#[test]
fn presses_are_read_as_typed() {
    let start = Board::parse("00_/000", 3).unwrap();
    let grid = Puzzle::grid(&start, Rules::default(), Goal::Off).unwrap();
    for text in [
        "200/001",
        "2 0 _\n0 0 1",
        "(1,1) (2, 3), (1,1)",
        "[(1,1)x2, (2,3)]",
        "20_\n001",
    ] {
        let review = grid.check(&start, text).unwrap();
        assert_eq!(
            (review.made(), review.rest().to_line()),
            (3, "22_/211".into()),
            "{text}"
        );
    }
    assert_eq!(
        grid.check(&start, "300/000")
            .map(|review| (review.made(), review.is_solved())),
        Ok((3, true))
    );
    assert!(
        ["(0,1)", "(1,3)", "(3,1)", "(1,1", "11/11", "001/000"]
            .iter()
            .all(|text| grid.check(&start, text).is_err())
    );

    let file = "```toml\ngoal = \"Off\"\nstates = 5\nstart = { 2 = 0, 1 = 0 }\n[buttons]\ntop = [1]\n\"top left\" = [\"2\"]\n```";
    let (wired, start) = Puzzle::from_toml(file).unwrap();
    for text in [
        "top left top top",
        "top x2, top left",
        "top ×2\ntop left",
        "{\"top\":2,\"top left\":1}",
    ] {
        assert_eq!(wired.check(&start, text).unwrap().rest().to_line(), "12", "{text}");
    }
    assert_eq!(fault(wired.check(&start, "top topp").unwrap_err()), (OutOfRange, 1, 5));
}
