//! The `alloff` binary, run as users run it.

mod coach;
mod dials;
mod drawings;
#[cfg(target_os = "linux")]
mod faults;
mod files;
mod games;
mod inputs;
mod judges;
mod languages;
mod lessons;
mod levels;
mod meant;
mod pictures;
mod presets;
mod processes;
mod round_trips;
#[cfg(unix)]
mod running;
mod screenshots;
mod shapes;
mod snapshots;
mod truth;

use std::io::Write;
use std::process::{Command, Stdio};

pub const ALLOFF: &str = env!("CARGO_BIN_EXE_alloff");

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }

    #[track_caller]
    pub fn assert_refused(&self, piece: &str) {
        assert!(
            self.code == 2 && self.err.contains(piece),
            "expected `{piece}` in {self:?}"
        );
    }
}

pub fn run(command: &mut Command, stdin: &[u8]) -> Ran {
    // The language is the test's to choose.
    if !command.get_envs().any(|(name, _)| name == "ALLOFF_LANG") {
        command.env_remove("ALLOFF_LANG");
    }
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut pipe = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || pipe.write_all(stdin));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        code: output.status.code().unwrap_or(-1),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// Runs the arguments, which are separated by spaces.
pub fn alloff(args: &str, stdin: impl AsRef<[u8]>) -> Ran {
    run(Command::new(ALLOFF).args(args.split(' ')), stdin.as_ref())
}

/// The words of a command line. Every second part lies between double quotes, and is one word.
pub fn words(line: &str) -> Vec<&str> {
    let parts = line.split('"').enumerate();
    let words = parts.flat_map(|(place, part)| match place % 2 {
        0 => part.split_whitespace().collect(),
        _ => vec![part],
    });
    words.collect()
}

/// A scratch folder in which to run commands.
pub struct Folder(pub tempfile::TempDir);

impl Default for Folder {
    fn default() -> Self {
        Self(tempfile::tempdir().unwrap())
    }
}

impl Folder {
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    /// Like [`alloff`](Self::alloff), for a `lights` command whose arguments may be in double quotes.
    pub fn lights(&self, line: &str, stdin: &str) -> Ran {
        let mut command = Command::new(ALLOFF);
        run(
            command.arg("lights").args(words(line)).current_dir(&self.0),
            stdin.as_bytes(),
        )
    }

    pub fn alloff(&self, args: &str, stdin: &str) -> Ran {
        run(
            Command::new(ALLOFF).args(args.split(' ')).current_dir(&self.0),
            stdin.as_bytes(),
        )
    }
}

/// The path and the text of the README and of each page of the manual.
fn pages_of_the_docs() -> Vec<(std::path::PathBuf, String)> {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = std::fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.extension() == Some("md".as_ref()));
    let pages = pages.chain(["README.md", "CHANGELOG.md", "CONTRIBUTING.md"].map(|name| root.join(name)));
    pages
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

#[test]
fn every_link_in_the_docs_leads_somewhere_and_the_registries_front_pages_have_none() {
    let anchor_of = |line: &str| {
        let title = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        title.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    for (path, text) in pages_of_the_docs() {
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https://")) {
            assert!(
                !path.ends_with("python.md") && !path.ends_with("javascript.md"),
                "{link}"
            );
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                path.clone()
            } else {
                path.with_file_name(file)
            };
            let target = std::fs::read(target).unwrap_or_else(|_| panic!("{path:?}: {link}"));
            let target = String::from_utf8_lossy(&target);
            let mut headings = target.lines().filter(|line| line.starts_with('#'));
            assert!(
                anchor.is_empty() || headings.any(|line| anchor_of(line) == anchor),
                "{path:?}: {link}"
            );
        }
    }
}

#[test]
fn the_examples_in_the_docs_print_what_they_show() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    assert!(root.join("docs/lights.md").exists());
    // The examples name files from the root, and trycmd starts them in this process's folder.
    std::env::set_current_dir(root).unwrap();
    trycmd::TestCases::new()
        .register_bin("alloff", std::path::Path::new(ALLOFF))
        .case("README.md")
        .case("docs/*.md");
}

#[test]
fn bad_input_exits_2_and_is_named() {
    let cases = [
        ("rings solve 9", "-n 9"),
        ("rings solve 101 --to 10", "3 rings"),
        ("rings solve 101 -n 4", "-n says 4"),
        ("rings solve --skip -1", "negative"),
        ("rings check --moves -1,x", "column 4"),
        ("nim solve -5", "`-5` is negative"),
        ("nim solve 5 --factor 0.5", "--factor"),
        ("nim check 9 1 two", "take 2"),
        ("lights solve --board 010/1?0", "line 1, column 6"),
        ("lights solve --board OX/XO", "--lit"),
        ("lights solve --size 3 --states 256", "2 to 255"),
        ("lights solve --size 3 --goal 11/11", "2 x 2"),
        ("lights solve --size 3 --stencil 11/11", "odd sides"),
        ("lights solve --size 3 --states 4 --stencil 010/121/010", "only 0 and 1"),
        ("lights solve --size 3 --time-limit nan", "--time-limit"),
        ("lights solve --size 3 --output x.gif", ".svg"),
        ("lights solve no-such-file.txt", "no-such-file.txt"),
        ("lights solve", "--board"),
        ("lights solve 010/110", "--board 010/110"),
        ("lights solve --board 012/120", "--states"),
        ("rings solve 101 010", "--to"),
        ("nim check 20 2,4,1", "spaces between takes"),
        ("lights check --board - --presses -", "only once"),
        ("lights check --size 3 --presses (4,1)", "off the board"),
        ("lights generate --size 2 --count 17 --seed 1", "16"),
    ];
    for (args, piece) in &cases {
        alloff(args, "1").assert_refused(piece);
    }
}

#[test]
fn a_batch_answers_every_line_and_exits_with_the_worst() {
    let ran = alloff(
        "lights solve --batch - --json",
        "11/11\r\n\r\n100/100\r\n1x/1\r\n010/110/011",
    );
    let answers: Vec<serde_json::Value> = ran
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let fields = [
        &answers[0]["total"],
        &answers[1]["solvable"],
        &answers[2]["line"],
        &answers[3]["total"],
    ];
    assert_eq!(fields.map(ToString::to_string), ["4", "false", "4", "4"]);
    ran.assert_refused("line 4, column 2");
    alloff("lights solve --batch", "\n").assert_refused("no board");
    assert!(ran.err.contains("4 boards: 2 solvable"));
    assert_eq!(
        [
            alloff("lights solve --batch", "11/11").code,
            alloff("lights solve --batch", "11/11\n100/100").code
        ],
        [0, 1]
    );
}

#[test]
fn any_is_minimal_only_when_that_is_known() {
    let minimal = |size| alloff(&format!("lights solve --any --json --size {size}"), "").json()["minimal"].clone();
    assert_eq!([minimal(3), minimal(5)], [true, false]);
    let stopped = alloff("lights solve --size 123 --time-limit 0.05 --json", "");
    assert!(stopped.code == 0 && stopped.json()["minimal"] == false && stopped.err.contains("unproven"));
}

#[test]
fn a_long_listing_comes_whole_through_a_pipe() {
    use alloff::rings::{Counting, Puzzle, State};
    let puzzle = Puzzle::new(State::on(19).unwrap(), State::off(19).unwrap(), Counting::Single).unwrap();
    let expected: String = puzzle.solve().map(|step| format!("{step}\n")).collect();
    assert!(alloff("rings solve -n 19 --format compact", "").out == expected);
}

#[test]
fn completions_name_the_options() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(
            alloff(&format!("completions {shell}"), "")
                .out
                .contains("quiet-patterns")
        );
    }
}
