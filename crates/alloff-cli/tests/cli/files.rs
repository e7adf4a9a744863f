use crate::Folder;
use serde_json::json;

/// The board 010/110/011, with these bytes for a black pixel and a white one.
fn png(kind: png::ColorType, depth: png::BitDepth, black: &[u8], white: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 3, 3);
    encoder.set_color(kind);
    encoder.set_depth(depth);
    let pixels: Vec<u8> = "010110011"
        .chars()
        .flat_map(|bit| if bit == '1' { black } else { white })
        .copied()
        .collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

#[test]
fn a_board_is_the_same_in_every_kind_of_file() {
    use png::{BitDepth::*, ColorType::*};
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        "\u{feff}0\t1\t0\r\n1\t1\t0\r\n0\t1\t1\r\n"
            .encode_utf16()
            .flat_map(order)
            .collect()
    };
    let files: [(&str, Vec<u8>); 10] = [
        ("excel.csv", "\u{feff}0;1;0\r\n1;1;0\r\n0;1;1\r\n".into()),
        ("little.txt", utf16(u16::to_le_bytes)),
        ("big.txt", utf16(u16::to_be_bytes)),
        ("plain.pbm", "P1\n3 3\n010 110 011\n".into()),
        ("BINARY.PBM", b"P4\n3 3\n\x40\xc0\x60".into()),
        ("any.pnm", "P1\n3 3\n010 110 011\n".into()),
        ("piped", b"P4\n3 3\n\x40\xc0\x60".into()),
        ("grey.png", png(Grayscale, Eight, &[0], &[255])),
        ("deep.png", png(Grayscale, Sixteen, &[0, 0], &[255, 255])),
        ("colour.png", png(Rgba, Eight, &[0, 0, 0, 255], &[255; 4])),
    ];
    let folder = Folder::default();
    for (name, bytes) in files {
        folder.write(name, bytes);
        assert_eq!(
            folder.alloff(&format!("lights solve {name} --json"), "").json()["presses"],
            json!([[1, 1, 1], [0, 0, 0], [0, 0, 1]]),
            "{name}"
        );
    }
}

#[test]
fn files_that_are_no_boards_are_refused() {
    use png::{BitDepth::Eight, ColorType::*};
    let files: [(&str, Vec<u8>, &str); 5] = [
        (
            "shot.png",
            png(Rgb, Eight, &[0, 0, 0], &[255, 255, 0]),
            "no grid of lights",
        ),
        ("clear.png", png(GrayscaleAlpha, Eight, &[0, 255], &[0, 0]), "no grid"),
        ("cut.png", png(Grayscale, Eight, &[0], &[255])[..45].into(), "cut off"),
        ("cut.pbm", b"P4\n3 3\n\x40".into(), "row 2"),
        (
            "gbk.txt",
            b"..\n\xa1\xf6.".into(),
            "line 2, column 1: this is not UTF-8",
        ),
    ];
    let folder = Folder::default();
    for (name, bytes, piece) in files {
        folder.write(name, bytes);
        folder.alloff(&format!("lights solve {name}"), "").assert_refused(piece);
    }
}

/// The board 010/110/011 with one bit a pixel, whose second colour may be missing.
fn indexed_png(palette: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 3, 3);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::One);
    encoder.set_palette(palette);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&[0x40, 0xc0, 0x60])
        .unwrap();
    bytes
}

#[test]
fn a_png_with_any_bit_flipped_is_refused() {
    let whole = indexed_png(&[255, 255, 255, 0, 0, 0]);
    assert_eq!(
        crate::alloff("lights read - --json", &whole).json()["board"],
        json!([[0, 1, 0], [1, 1, 0], [0, 1, 1]])
    );
    for bit in 0..8 * whole.len() {
        let mut damaged = whole.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(crate::alloff("lights read -", damaged).code, 2, "bit {bit}");
    }
    crate::alloff("lights read -", indexed_png(&[255; 3])).assert_refused("palette");
}

#[test]
fn no_output_replaces_an_input() {
    let folder = Folder::default();
    folder.write("goal.txt", "11/11");
    for command in [
        "solve --size 2 --goal goal.txt -o ./goal.txt",
        "read goal.txt -o goal.txt",
    ] {
        folder
            .alloff(&format!("lights {command}"), "")
            .assert_refused("would replace");
    }
    let mut command = std::process::Command::new(crate::ALLOFF);
    let stdin = std::fs::File::open(folder.0.path().join("goal.txt")).unwrap();
    let ran = command
        .args(["lights", "solve", "-", "-o", "goal.txt"])
        .current_dir(&folder.0)
        .stdin(stdin)
        .output();
    assert_eq!(
        (ran.unwrap().status.code(), folder.read("goal.txt")),
        (Some(2), b"11/11".to_vec())
    );
}

#[test]
fn check_takes_the_answer_for_a_board_too_large_for_any_other_rule() {
    let folder = Folder::default();
    for presses in ["p.txt", "p.pbm"] {
        folder.alloff(&format!("lights solve --size 2049 --any -o {presses}"), "");
        assert_eq!(
            folder
                .alloff(&format!("lights check --size 2049 --json --presses {presses}"), "")
                .code,
            0
        );
    }
}

#[test]
fn a_huge_board_has_the_same_presses_in_every_output() {
    let folder = Folder::default();
    folder.write("lit.pbm", [&b"P4 209 209\n"[..], &[0xff; 27 * 209]].concat());
    for output in [
        "streamed.pbm --any",
        "p.txt --any",
        "p.png --any",
        "searched.pbm --time-limit 0.1",
    ] {
        let answer = folder
            .alloff(&format!("lights solve lit.pbm --json --output {output}"), "")
            .json();
        let checked = folder
            .alloff(
                &format!(
                    "lights check lit.pbm --json --presses {}",
                    output.split(' ').next().unwrap()
                ),
                "",
            )
            .json();
        assert_eq!(
            (&checked["solved"], &checked["total"], answer.get("presses")),
            (&json!(true), &answer["total"], None),
            "{output}"
        );
    }
    folder.alloff("lights solve lit.pbm --any --output p.svg", "");
    assert!(
        String::from_utf8(folder.read("p.svg"))
            .unwrap()
            .contains("data:image/png;base64,iVBOR")
    );
}

#[test]
fn an_unsolvable_image_gives_a_witness_and_no_file() {
    let folder = Folder::default();
    folder.write("board.pbm", "P1 3 2 100 100");
    let ran = folder.alloff("lights solve board.pbm --any --json --output p.pbm", "");
    assert!(ran.code == 1 && ran.json()["witness"].is_array());
    assert_eq!(std::fs::read_dir(&folder.0).unwrap().count(), 1);
    folder
        .alloff("lights solve board.pbm --output ./board.pbm", "")
        .assert_refused("would replace");
}

#[test]
fn pictures_show_counts_and_keep_names_as_text() {
    let folder = Folder::default();
    folder.write(
        "p.toml",
        "states = 9\nstart = { \"a&b\" = 2 }\n[buttons]\n\"</text><script>\" = [\"a&b\"]",
    );
    assert_eq!(folder.alloff("lights solve p.toml --output p.svg", "").code, 0);
    let svg = String::from_utf8(folder.read("p.svg")).unwrap();
    assert!(
        svg.contains(">7</text>")
            && svg.contains("&lt;/text&gt;&lt;script&gt;")
            && svg.contains("a&amp;b")
            && !svg.contains("<script")
    );
    assert_eq!(folder.alloff("lights solve p.toml --output p.png", "").code, 0);
    assert!(
        png::Decoder::new(std::io::Cursor::new(folder.read("p.png")))
            .read_info()
            .unwrap()
            .info()
            .width
            > 64
    );
}

#[cfg(target_os = "linux")]
#[test]
fn an_answer_that_cannot_be_printed_leaves_the_old_file_alone() {
    let folder = Folder::default();
    folder.write("board.pbm", "P1 2 2 1111");
    for (args, name) in [
        ("pack --size 3 --presses 1..2 --count 2 --seed 1", "old.json"),
        ("solve --size 3", "old.txt"),
        ("read --size 3", "old.txt"),
        ("solve board.pbm --any", "old.pbm"),
    ] {
        folder.write(name, "old");
        let ran = std::process::Command::new(crate::ALLOFF)
            .args(format!("lights {args} --json -o {name}").split(' '))
            .current_dir(&folder.0)
            .stdout(std::fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        assert_eq!(
            (ran.status.code(), folder.read(name)),
            (Some(2), b"old".to_vec()),
            "{args}"
        );
    }
    assert_eq!(std::fs::read_dir(&folder.0).unwrap().count(), 4);
}

#[test]
fn a_damaged_comment_in_a_png_is_refused_in_plain_words() {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
    encoder.add_text_chunk("Comment".into(), "whole".into()).unwrap();
    encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
    let comment = bytes.windows(5).position(|word| word == b"whole").unwrap();
    bytes[comment] = b'W';
    let said = crate::alloff("lights read -", bytes).err;
    assert_eq!(said, "error: stdin: the PNG is damaged or cut off; save it again\n");
}
