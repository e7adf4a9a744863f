//! Boards that are drawn, scaled, compressed and read back.

use crate::Folder;
use crate::drawings::{Dice, Drawing};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};
use serde_json::{Value, json};

const BOARD: &str = "0100/1110/0101/0011";

pub fn saved(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn folder_with(drawing: &Drawing) -> Folder {
    let folder = Folder::default();
    folder.write("shot.png", saved(&drawing.draw(), ImageFormat::Png));
    folder
}

/// Each cell as the place of the first one like it, so that the order of the colours does not matter.
pub fn grouping(board: &Value) -> (usize, Vec<Option<usize>>) {
    let rows = board.as_array().unwrap();
    let cells = Vec::from_iter(rows.iter().flat_map(|row| row.as_array().unwrap()));
    (
        rows.len(),
        cells
            .iter()
            .map(|cell| cells.iter().position(|other| other == cell && !cell.is_null()))
            .collect(),
    )
}

#[test]
fn drawn_boards_are_read_back_and_no_wrong_one_is_sure() {
    let folder = Folder::default();
    let mut wrong = Vec::new();
    let mut sure = 0;
    for seed in 0..100 {
        let mut dice = Dice::new(seed);
        let drawing = Drawing::random(&mut dice);
        let picture = drawing.draw();
        let scale = dice.pick(&[0.7, 1.0, 1.3]);
        let [width, height] = [picture.width(), picture.height()].map(|side| (side as f32 * scale) as u32);
        let picture = imageops::resize(&picture, width, height, FilterType::Triangle);
        let mut bytes = Vec::new();
        match dice.pick(&[None, Some(90), Some(50)]) {
            Some(quality) => JpegEncoder::new_with_quality(&mut bytes, quality)
                .encode_image(&picture)
                .unwrap(),
            None => bytes = saved(&picture, dice.pick(&[ImageFormat::Png, ImageFormat::WebP])),
        }
        folder.write("shot", bytes);
        let ran = folder.alloff("lights read shot --json", "");
        let read = if ran.out.is_empty() {
            json!({"board": [], "sure": false})
        } else {
            ran.json()
        };
        sure += usize::from(read["sure"] == true);
        if grouping(&read["board"]) != grouping(&json!(drawing.board)) {
            assert_eq!(read["sure"], false, "seed {seed}");
            wrong.push(seed);
        }
    }
    assert!(
        wrong.len() <= 3 && sure >= 35,
        "{wrong:?} are wrong, and {sure} are sure"
    );
}

#[test]
fn a_large_board_is_read_whole() {
    let mut dice = Dice::new(1);
    let board = Vec::from_iter((0..24).map(|_| Vec::from_iter((0..24).map(|_| Some(dice.below(2))))));
    let drawing = Drawing {
        board,
        pitch: 22.0,
        ..Drawing::plain(BOARD)
    };
    assert_eq!(
        folder_with(&drawing).alloff("lights read shot.png --json", "").json()["board"],
        json!(drawing.board)
    );
}

#[test]
fn corners_read_a_steep_photo_and_a_single_row() {
    let steep = Drawing {
        turn: 0.9,
        perspective: 0.09,
        ..Drawing::plain(BOARD)
    };
    for (drawing, size) in [
        (steep, "4x4"),
        (Drawing::plain("01101"), "1x5"),
        (Drawing::plain("1/0/0/1"), "4x1"),
    ] {
        let ran = folder_with(&drawing).alloff(
            &format!(
                "lights read shot.png --json --size {size} --corners {}",
                drawing.corners()
            ),
            "",
        );
        assert_eq!(ran.json()["board"], json!(drawing.board), "{size}");
    }
}

#[test]
fn every_command_shows_what_it_read() {
    let folder = folder_with(&Drawing::plain(BOARD));
    for command in ["read", "solve", "info", "check --presses (1,1)", "generate --seed 1"] {
        let ran = folder.alloff(&format!("lights {command} shot.png"), "");
        let shown = format!("Picture: {BOARD}, with yellow (#ffc53d) as lit and blue (#39425a) as off");
        assert!((ran.out + &ran.err).contains(&shown), "{command}");
    }
    let read = folder.alloff("lights read shot.png --json", "").json();
    assert_eq!(
        (&read["colours"], &read["sure"]),
        (&json!(["#39425a", "#ffc53d"]), &json!(true))
    );
    assert_eq!(
        folder.alloff("lights solve shot.png --json", "").json()["picture"],
        read
    );
    let answer = folder.alloff("lights solve shot.png", "").out;
    assert_eq!(
        folder
            .alloff("lights check shot.png --presses - --json", &answer)
            .json()["solved"],
        true
    );
}

#[test]
fn the_presses_are_marked_on_the_picture() {
    let drawing = Drawing::plain(BOARD);
    let folder = folder_with(&drawing);
    folder.alloff("lights solve shot.png -o marked.png", "");
    let marked = image::load_from_memory(&folder.read("marked.png")).unwrap().into_rgb8();
    let original = drawing.draw();
    let presses = &folder
        .alloff(&format!("lights solve --board {BOARD} --json"), "")
        .json()["presses"];
    for (row, column) in (0..16).map(|cell| (cell / 4, cell % 4)) {
        let x = 62 + 50 * column as u32;
        let y = 125 + 50 * row as u32;
        assert_eq!(
            marked[(x, y)],
            if presses[row][column] == 1 {
                Rgb([255; 3])
            } else {
                original[(x, y)]
            }
        );
    }
}

#[test]
fn colours_are_put_in_the_order_given() {
    let board = |folder: &Folder, colours: &str| {
        folder
            .alloff(&format!("lights read shot.png --json --colours {colours}"), "")
            .json()["board"]
            .clone()
    };
    let three = folder_with(&Drawing::plain("012/120/201"));
    assert_eq!(
        board(&three, "red,Gray,#ffff00"),
        json!(Drawing::plain("120/201/012").board)
    );
    three
        .alloff("lights solve shot.png", "")
        .assert_refused("red (#e03030)");
    three
        .alloff("lights solve shot.png --colours grey,red", "")
        .assert_refused("--colours");
    three
        .alloff("lights solve shot.png --colours grey,red,yellow --states 2", "")
        .assert_refused("3 colours");
    let two = folder_with(&Drawing::plain("010/110/011"));
    assert_eq!(board(&two, "黄色,黑色"), json!(Drawing::plain("101/001/100").board));
    assert_eq!(
        board(&two, "black,red,yellow"),
        json!(Drawing::plain("020/220/022").board)
    );
    two.alloff("lights solve shot.png --states 3", "")
        .assert_refused("--colours");
    let one = folder_with(&Drawing::plain("111/111/111"));
    assert_eq!(board(&one, "black,yellow"), json!(Drawing::plain("111/111/111").board));
    one.alloff("lights solve shot.png", "").assert_refused("--colours");
}

#[test]
fn a_black_and_white_drawing_is_a_screenshot_unless_its_size_is_its_pixels() {
    let mut picture = Drawing::plain(BOARD).draw();
    // Black cells, and white ones with a black outline.
    let edges = picture.clone();
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let is_cell = |x: u32, y: u32| edges.get_pixel_checked(x, y).is_some_and(|pixel| pixel[0] > 0x30);
        let is_outline = [(2, 0), (0, 2)]
            .iter()
            .any(|&(right, down)| is_cell(x, y) != is_cell(x + right, y + down));
        *pixel = Rgb([if is_outline || pixel[0] > 0x80 { 0 } else { 255 }; 3]);
    }
    let folder = Folder::default();
    folder.write("shot.png", saved(&picture, ImageFormat::Png));
    let rows = |options: &str| {
        folder
            .alloff(&format!("lights read shot.png --json{options}"), "")
            .json()["board"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!(
        [
            rows(""),
            rows(&format!(" --size {}x{}", picture.height(), picture.width()))
        ],
        [4, 400]
    );
    let ran = folder.alloff("lights read shot.png --json --colours white,black", "");
    assert_eq!(ran.json()["board"], json!(Drawing::plain(BOARD).board));
}

#[test]
fn a_photo_is_turned_as_its_exif_says() {
    let drawing = Drawing::plain(BOARD);
    let stored = imageops::rotate270(&drawing.draw());
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    // One entry: the orientation is 6, a quarter turn clockwise.
    encoder
        .set_exif_metadata(b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0".to_vec())
        .unwrap();
    encoder.encode_image(&stored).unwrap();
    let folder = Folder::default();
    folder.write("photo.jpg", bytes);
    assert_eq!(
        folder.alloff("lights read photo.jpg --json", "").json()["board"],
        json!(drawing.board)
    );
}

#[test]
fn bad_pictures_and_bad_options_are_refused() {
    let picture = Drawing::plain(BOARD).draw();
    let folder = folder_with(&Drawing::plain(BOARD));
    for (name, format) in [
        ("cut.png", ImageFormat::Png),
        ("cut.jpg", ImageFormat::Jpeg),
        ("cut.webp", ImageFormat::WebP),
    ] {
        let bytes = saved(&picture, format);
        folder.write(name, &bytes[..bytes.len() * 4 / 5]);
        folder
            .alloff(&format!("lights read {name}"), "")
            .assert_refused("cut off");
    }
    let mut vast = saved(&picture, ImageFormat::Jpeg);
    let frame = vast.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    vast[frame + 5..frame + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
    folder.write("vast.jpg", vast);
    folder.write(
        "sky.png",
        saved(
            &RgbImage::from_fn(300, 200, |x, y| Rgb([x as u8 / 2, y as u8, 200])),
            ImageFormat::Png,
        ),
    );
    folder.write("old.gif", "GIF89a");
    let cases = [
        ("vast.jpg", "12288 x 12288 pixels, past the limit"),
        ("sky.png", "no grid"),
        ("old.gif", "save the picture as"),
        ("--board 01/10 --screenshot", "for one picture"),
        ("shot.png --size 99", "1 to 50"),
        ("shot.png --corners 1,2,3", "eight numbers"),
        ("shot.png --corners 9,9,99,9,99,99,9,99", "--size"),
        ("shot.png --size 4 --corners 9,9,9,99,99,99,99,9", "clockwise"),
        ("shot.png --size 4 --corners 9,9,999,9,99,99,9,nan", "outside"),
        ("shot.png --colours black,yelow", "`yelow` is not a colour"),
        ("shot.png --colours red,red", "different colours"),
    ];
    for (options, piece) in cases {
        folder
            .alloff(&format!("lights solve {options}"), "")
            .assert_refused(piece);
    }
}
