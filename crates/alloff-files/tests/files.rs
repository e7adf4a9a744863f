use alloff::ErrorKind;
use alloff_files::{Game, Options, make_pack, read, read_levels};

const WIRING: &str =
    "states = ['n', 'e', 's']\nstart = { b = 'e', a = 's' }\n[buttons]\nup = ['a', 'a', 'b']\ndown = ['b']";

fn games() -> Vec<Game> {
    let shaped = Options::new()
        .with("rule", "hex")
        .with("buttons", "10_/111")
        .with("goal", "0?_/?01")
        .with("only", "lit");
    let files = [
        ("010/110/011", Options::new()),
        ("11_/010", shaped),
        (
            "012/210/000",
            Options::new()
                .with("states", 3)
                .with("stencil", "110/010/001")
                .with_flag("wrap"),
        ),
        ("2x1:d,8", Options::new()),
        (WIRING, Options::new().with("goal", "same")),
    ];
    files
        .iter()
        .map(|(file, options)| read(file.as_bytes(), options).unwrap().value)
        .collect()
}

/// All that a player could find out about a game: its start, its goal, and what each press does or why it fails.
fn behaviour(Game { puzzle, start, .. }: &Game) -> String {
    let cells = (0..start.rows()).flat_map(|row| (0..start.columns()).map(move |column| (row, column)));
    let presses: Vec<_> = cells.map(|(row, column)| puzzle.press(start, row, column)).collect();
    format!("{start:?} {:?} {presses:?}", puzzle.goal())
}

#[test]
fn every_kind_of_game_comes_back_from_serde() {
    for game in games() {
        let json = serde_json::to_string(&game).unwrap();
        assert_eq!(
            behaviour(&serde_json::from_str(&json).unwrap()),
            behaviour(&game),
            "{json}"
        );
    }
}

/// People keep these, so this text must go on opening as it does here.
#[test]
fn a_stored_game_of_version_1_opens() {
    let stored = r#"{"version":1,"rules":{"states":2,"rule":"plus","goal":"off"},"board":[[0,1,0],[1,1,0],[0,1,1]]}"#;
    assert_eq!(
        behaviour(&serde_json::from_str(stored).unwrap()),
        behaviour(&games()[0])
    );
    let newer = serde_json::from_str::<Game>(&stored.replace(":1,", ":99,")).unwrap_err();
    assert!(newer.to_string().contains("99"), "{newer}");
}

#[test]
fn a_pack_brings_its_rules_and_its_pars_back() {
    let puzzle = games().remove(2).puzzle;
    let options = Options::new()
        .with("presses", "2..4")
        .with("count", 3)
        .with("seed", 1)
        .with("time-limit", 0);
    let pack = make_pack(&puzzle, &options).unwrap().value;
    let levels = read_levels(pack.as_bytes(), &Options::new()).unwrap().value;
    let levels: Vec<_> = levels.into_iter().map(Result::unwrap).collect();
    assert_eq!(
        Vec::from_iter(levels.iter().map(|level| level.par)),
        [Some(2), Some(3), Some(4)]
    );
    assert!(levels.iter().all(|level| level.game.puzzle.rules() == puzzle.rules()));
}

#[test]
fn a_bad_level_keeps_its_place_among_the_good() {
    let levels = read_levels(b"01/10\n01/1\n11/00\n", &Options::new().with("lang", "zh"))
        .unwrap()
        .value;
    assert_eq!(levels[2].as_ref().unwrap().line, 3);
    let error = levels[1].as_ref().unwrap_err();
    assert_eq!(error.place().unwrap().line, 2);
    assert!(!error.to_string().is_ascii(), "{error}");
}

#[test]
fn slips_are_errors() {
    assert!(
        read(b"01/10", &Options::new().with("rules", "king"))
            .unwrap_err()
            .to_string()
            .contains("rules")
    );
    assert_eq!(
        read(b"01/10", &Options::new().with("states", 1)).unwrap_err().kind(),
        ErrorKind::OutOfRange
    );
    assert_eq!(
        read(b"010110011", &Options::new()).unwrap_err().kind(),
        ErrorKind::Ambiguous
    );
}

#[cfg(feature = "screenshots")]
#[test]
fn a_screenshot_is_read() {
    let picture = include_bytes!("screenshot.png");
    assert_eq!(
        read(picture, &Options::new()).unwrap().value.start.to_line(),
        "0101/1100/0110/0011"
    );
}
