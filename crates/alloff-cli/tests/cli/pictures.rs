//! Pictures that are hard to read: symbols, hovers, hexagons, and colours that do not say which is lit.

use crate::Folder;
use crate::drawings::{Dice, Drawing, hexagons};
use crate::screenshots::{folder_with, grouping, saved};
use image::{ImageFormat, Rgb, RgbImage, imageops};
use serde_json::{Value, json};

const BOARD: &str = "0100/1110/0101/0011";
const TICKS: &[&str] = &["", "....#/...##/#.##./###../.#..."];
const ARROWS: &[&str] = &[
    "..#../.###./#.#.#/..#../..#..",
    "..#../...#./#####/...#./..#..",
    "..#../..#../#.#.#/.###./..#..",
    "..#../.#.../#####/.#.../..#..",
];

fn read(drawing: &Drawing, options: &str) -> Value {
    folder_with(drawing)
        .alloff(format!("lights read shot.png --json {options}").trim_end(), "")
        .json()
}

fn folder_of(picture: &RgbImage) -> Folder {
    let folder = Folder::default();
    folder.write("shot.png", saved(picture, ImageFormat::Png));
    folder
}

#[test]
fn a_tick_is_lit_and_arrows_are_told_apart_at_any_pitch() {
    for pitch in [31.3, 47.7, 80.0] {
        let ticks = Drawing {
            symbols: TICKS,
            pitch,
            ..Drawing::plain(BOARD)
        };
        let found = read(&ticks, "");
        assert_eq!(
            (&found["board"], &found["sure"]),
            (&json!(ticks.board), &json!(false)),
            "{pitch}"
        );
        let arrows = Drawing {
            symbols: ARROWS,
            pitch,
            ..Drawing::plain("0123/3210/0022/1313")
        };
        assert_eq!(
            grouping(&read(&arrows, "")["board"]),
            grouping(&json!(arrows.board)),
            "{pitch}"
        );
    }
}

#[test]
fn symbols_are_put_in_order_by_their_cells() {
    let arrows = Drawing {
        symbols: ARROWS,
        ..Drawing::plain("0123/3210/0022/1313")
    };
    assert_eq!(
        read(&arrows, "--colours r1c1,r1c2,R1C3,r2c1")["board"],
        json!(arrows.board)
    );
    let folder = folder_with(&arrows);
    for (options, words) in [
        ("", "4 symbols"),
        (" --colours r1c1,r1c2,r1c3,r9c1", "no cell r9c1"),
        (" --colours r1c1,r1c2,r1c3,r3c1", "name cells that differ"),
    ] {
        folder
            .alloff(&format!("lights solve shot.png{options}"), "")
            .assert_refused(words);
    }
}

#[test]
fn a_hover_spoils_no_cell() {
    for symbols in [&[], TICKS] {
        for hover in [(1, 1), (2, 2)] {
            let drawing = Drawing {
                symbols,
                hover: Some(hover),
                ..Drawing::plain(BOARD)
            };
            let ran = folder_with(&drawing).alloff("lights read shot.png --json", "");
            assert_eq!(ran.json()["board"], json!(drawing.board), "{hover:?}");
        }
    }
}

#[test]
fn a_doubtful_board_is_shown_and_is_solved_only_as_read() {
    let picture = Drawing::plain(BOARD).draw();
    // The picture now ends below the third row, so the board may go on.
    let folder = folder_of(&imageops::crop_imm(&picture, 0, 0, picture.width(), 252).to_image());
    for command in ["solve", "check --presses (1,1)", "info"] {
        let asked = folder.alloff(&format!("lights {command} shot.png"), "");
        asked.assert_refused("\n  0100\n  1110\n  0101\n");
        assert!(asked.out.is_empty() && asked.err.contains("`--as-read`"), "{asked:?}");
        assert!(folder.alloff(&format!("lights {command} shot.png --as-read"), "").code < 2);
    }
    assert_eq!(folder.alloff("lights read shot.png --json", "").json()["sure"], false);
}

#[test]
fn a_board_that_a_crop_makes_square_is_doubted() {
    let drawing = Drawing::plain("10011/01101/11000/00101");
    let picture = drawing.draw();
    for cut_off in [0.4, 0.6, 0.8] {
        let lost = ((0.75 + cut_off) * drawing.pitch) as u32;
        for left in [0, lost] {
            let cropped = imageops::crop_imm(&picture, left, 0, picture.width() - lost, picture.height()).to_image();
            for cropped in [imageops::rotate90(&cropped), cropped] {
                let asked = folder_of(&cropped).alloff("lights solve shot.png", "");
                asked.assert_refused("`--as-read`");
            }
        }
    }
}

#[test]
fn named_colours_that_are_too_close_to_tell_apart_are_doubted() {
    let folder = folder_with(&Drawing {
        palette: [0x101018, 0x606060, 0x666666, 0],
        ..Drawing::plain(BOARD)
    });
    let asked = folder.alloff("lights solve shot.png --colours #606060,#666666", "");
    asked.assert_refused("`--as-read`");
}

#[test]
fn a_guess_of_the_lit_colour_gives_the_count_for_the_other_too() {
    let folder = folder_with(&Drawing {
        palette: [0x101010, 0xe8e8e8, 0x3080e0, 0],
        ..Drawing::plain("010/110/011")
    });
    let solve = |options: &str| folder.alloff(&format!("lights solve shot.png{options}"), "");
    let other = solve(" --json").json()["other_goal"].take();
    let followed = solve(&format!(" --json --goal-colour {}", other["colour"].as_str().unwrap())).json();
    assert_eq!(
        (&followed["total"], &followed["other_goal"]),
        (&other["total"], &Value::Null)
    );
    assert!(solve("").out.contains(&format!("Or: {} presses", other["total"])));
    solve(" --goal-colour red").assert_refused("white (#e8e8e8)");
    solve(" --colours green,red").assert_refused("no cell is near");
}

#[test]
fn only_a_plainly_lit_colour_is_sure() {
    for (off, lit, is_sure) in [
        (0x836694, 0xfd1672, true),
        (0x404040, 0xf0d020, true),
        (0xe8e8e8, 0x3080e0, false),
        (0x00a2e8, 0xfff200, false),
    ] {
        let drawing = Drawing {
            palette: [0x101010, off, lit, 0],
            ..Drawing::plain(BOARD)
        };
        let found = read(&drawing, "");
        assert_eq!(
            (&found["board"], &found["sure"]),
            (&json!(drawing.board), &json!(is_sure)),
            "{lit:x}"
        );
    }
}

#[test]
fn the_answer_names_the_colour_to_end_in_and_that_can_be_chosen() {
    let toy = Drawing {
        palette: [0x101010, 0x836694, 0xfd1672, 0],
        ..Drawing::plain("010/110/011")
    };
    let folder = folder_with(&toy);
    for (options, total, colour) in [
        ("", 4, "#836694"),
        (" --goal-colour purple", 4, "#836694"),
        (" --goal-colour pink", 3, "#fd1672"),
        (" --goal-colour r1c2", 3, "#fd1672"),
        (" --goal same", 3, "#fd1672"),
        (" --preset flip --goal-colour #806090", 4, "#836694"),
    ] {
        let answer = folder
            .alloff(&format!("lights solve shot.png --json{options}"), "")
            .json();
        assert_eq!(
            (&answer["total"], &answer["goal_colour"]),
            (&json!(total), &json!(colour)),
            "{options}"
        );
    }
    assert!(
        folder
            .alloff("lights solve shot.png", "")
            .out
            .contains("End: every cell is purple (#836694)")
    );
    folder
        .alloff("lights solve shot.png --goal on --goal-colour pink", "")
        .assert_refused("--goal-colour");

    let alike = folder_with(&Drawing::plain("111/111/111"));
    let total = |colour| {
        alike
            .alloff(&format!("lights solve shot.png --json --goal-colour {colour}"), "")
            .json()["total"]
            .take()
    };
    assert_eq!([total("black"), total("yellow")], [5, 0]);
}

#[test]
fn an_impossible_picture_first_doubts_the_rule_and_the_reading() {
    let drawing = Drawing {
        hover: Some((2, 2)),
        ..Drawing::plain("1100/0000/0000/0001")
    };
    let out = folder_with(&drawing).alloff("lights solve shot.png", "").out;
    let caution = out.find("or a cell may be misread, above all at (3,3)");
    assert!(caution.is_some() && caution < out.find("Impossible"), "{out}");
}

#[test]
fn hexagons_are_read_whichever_way_up_they_stand() {
    for board in [
        "0011/11111/111011/1101010/110111/01001/1001",
        "10/011/01",
        "1/01/110/0101/10011",
    ] {
        let typed = crate::alloff(&format!("lights read --rule hex --board {board} --json"), "").json();
        let in_rows = hexagons(board);
        let in_columns = imageops::flip_horizontal(&imageops::rotate90(&in_rows));
        for picture in [in_rows, in_columns] {
            let folder = folder_of(&picture);
            let ran = folder.alloff("lights read shot.png --rule hex --json", "");
            assert_eq!(ran.json()["board"], typed["board"], "{board}");
            folder.alloff("lights solve shot.png", "").assert_refused("--rule hex");
        }
    }
}

#[test]
fn rough_corners_give_the_board_that_exact_ones_do() {
    let mut dice = Dice::new(27);
    for round in 0..12 {
        let drawing = Drawing {
            turn: [0.0, 0.5][round % 2],
            perspective: [0.0, 0.06][round % 2],
            symbols: [&[], &[], TICKS][round % 3],
            ..Drawing::plain(BOARD)
        };
        let slipped = |at: &str| (at.parse::<usize>().unwrap() + dice.below(11) - 5).to_string();
        let corners = Vec::from_iter(drawing.corners().split(',').map(slipped)).join(",");
        assert_eq!(
            read(&drawing, &format!("--size 4 --corners {corners}"))["board"],
            json!(drawing.board),
            "{round}"
        );
    }
}

/// Such lamps fade into the dark, and so have no flat region in their shape.
#[test]
fn lamps_that_glow_are_found_on_a_grainy_ground() {
    let drawing = Drawing::plain(BOARD);
    let mut dice = Dice::new(3);
    let picture = RgbImage::from_fn(320, 320, |x, y| {
        let [x, y] = [x, y].map(|at| at as f32 / 50.0 - 1.2);
        let state = drawing
            .board
            .get(y.floor() as isize as usize)
            .and_then(|row| *row.get(x.floor() as isize as usize)?);
        let glow = (1.0 - 2.2 * (x.fract() - 0.5).hypot(y.fract() - 0.5)).clamp(0.0, 0.6) / 0.6;
        let lamp = state.map_or([0.0; 3], |state| [[20.0, 40.0, 130.0], [60.0, 220.0, 100.0]][state]);
        let grain = dice.below(30) as f32;
        Rgb(lamp.map(|level| (level * glow + grain) as u8))
    });
    let ran = folder_of(&picture).alloff("lights read shot.png --json", "");
    assert_eq!(ran.json()["board"], json!(drawing.board));
}

#[test]
fn two_colours_of_one_name_are_told_apart_in_words_that_an_option_takes() {
    let folder = folder_with(&Drawing {
        palette: [0xe8e8e8, 0x080808, 0x3c3c3c, 0],
        ..Drawing::plain("010/110/011")
    });
    let out = |options: &str| folder.lights(&format!("solve shot.png --as-read {options}"), "").out;
    assert!(
        out("").contains("lighter grey (#3c3c3c) as lit and darker grey (#080808) as off"),
        "{}",
        out("")
    );
    assert!(out(r#"--goal-colour "lighter grey""#).contains("End: every cell is lighter grey"));
}
