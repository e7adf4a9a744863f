//! Limits under a memory cap, full disks, closed pipes and Ctrl-C.

use crate::{ALLOFF, Folder, Ran, run};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

fn shell(folder: &Folder, script: &str) -> Ran {
    run(
        Command::new("bash")
            .args(["-c", &format!("alloff() {{ \"$0\" \"$@\"; }}; {script}"), ALLOFF])
            .current_dir(&folder.0),
        b"",
    )
}

fn png_header(side: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    png::Encoder::new(&mut bytes, side, side)
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &[0x78, 0x9c])
        .unwrap();
    bytes
}

#[test]
fn sizes_past_the_limits_are_refused_within_two_gibibytes() {
    let folder = Folder::default();
    folder.write("huge.pbm", "P4 9999999 9999999\n");
    folder.write("lying.pbm", "P4 130000 130000\nx");
    folder.write("huge.png", png_header(9_999_999));
    folder.write("lying.png", png_header(100_000));
    let cases = [
        ("alloff rings distance -n 10^15", "limit"),
        ("alloff nim solve 10^999999999999", "limit"),
        ("alloff nim solve 10^18 --factor 10^12", "limit"),
        ("alloff lights solve --size 9999999x9999999", "limit"),
        ("alloff lights solve --size 131072 --any", "memory"),
        ("alloff lights solve --size 100000 --any", "memory"),
        ("alloff lights check --size 100000 --presses '(1,1)'", "memory"),
        ("alloff lights info --size 9999999 --wrap --rule king", "limit"),
        ("alloff lights info --size 10^15", "limit"),
        ("alloff lights generate --size 5 --count 10^15", "limit"),
        ("alloff lights solve huge.pbm", "limit"),
        ("alloff lights solve lying.pbm --any --output p.pbm", "cut off"),
        ("alloff lights solve huge.png", "limit"),
        ("alloff lights solve lying.png", "cut off"),
        ("echo 100000000000000 1 1 0 | alloff judge poj1832", "promises more"),
    ];
    for (command, piece) in cases {
        shell(&folder, &format!("ulimit -v 2097152; {command}")).assert_refused(piece);
    }
}

#[test]
fn long_attempts_are_streamed_and_a_lack_of_memory_is_no_abort() {
    let folder = Folder::default();
    folder.write("moves", "-1 +1 ".repeat(3_000_000));
    folder.write("takes", "1 ".repeat(4_000_000));
    folder.write("column", "1\n".repeat(6_000_000));
    folder.write(
        "p.toml",
        format!("start = {{ 1 = 1 }}\n[buttons]\nx = [{}]", "1,".repeat(3_000_000)),
    );
    let capped = |command| {
        shell(
            &folder,
            &format!("ulimit -v 200000; export MALLOC_ARENA_MAX=1; alloff {command}"),
        )
    };
    assert_eq!(
        capped("rings check --moves - --json < moves").json()["wasted"],
        "6000000"
    );
    assert_eq!(
        capped("nim check 4000000 --factor 1 --max 1 - --json < takes").json()["stones"],
        "0"
    );
    assert_eq!(
        capped("lights info - --size 6000000x1 --json < column").json()["nullity"],
        0
    );
    capped("lights solve p.toml --output p.txt").assert_refused("not enough memory");
    assert_eq!(std::fs::read_dir(&folder.0).unwrap().count(), 4);
}

#[test]
fn an_output_is_written_through_a_dangling_link() {
    let folder = Folder::default();
    let ran = shell(
        &folder,
        "mkdir in; ln -s real.txt in/p.txt; alloff lights solve --size 1 -o in/p.txt; test -L in/p.txt",
    );
    assert_eq!((ran.code, folder.read("in/real.txt")), (0, b"1\n".to_vec()));
    shell(
        &folder,
        "ln -s loop.txt loop.txt; alloff lights solve --size 1 -o loop.txt",
    )
    .assert_refused("cannot write");
}

const SLOW_PACK: &str = "lights pack --size 123 --presses 6000..7000 --count 9 --seed 1 --time-limit 60 -o p.json";

#[test]
fn termination_leaves_no_draft_and_an_ignored_hangup_stays_ignored() {
    let folder = Folder::default();
    // The program makes its draft, and then a pack that it will not finish. The tests may themselves run under `nohup`,
    // so `env` says whether a hangup is ignored.
    let signalled = |hangup: &str, signal: &str| {
        let script = format!(
            "env --{hangup}-signal=HUP \"$0\" {SLOW_PACK} > /dev/null & \
                 until compgen -G '.alloff-*' > /dev/null; do sleep 0.01; done; kill -{signal} $!; \
                 {}; wait $!; echo $?; ls -A",
            if hangup == "default" {
                "true"
            } else {
                "sleep 0.2; kill -TERM $!"
            }
        );
        shell(&folder, &script).out
    };
    assert_eq!(
        [
            signalled("default", "TERM"),
            signalled("default", "HUP"),
            signalled("ignore", "HUP")
        ],
        ["143\n", "129\n", "143\n"]
    );
}

#[test]
fn a_failed_write_leaves_the_old_file_alone() {
    let folder = Folder::default();
    folder.write("lit.pbm", [&b"P4 400 400\n"[..], &[0xff; 50 * 400]].concat());
    for name in ["p.txt", "p.pbm", "p.png", "p.svg"] {
        folder.write(name, "old");
        // A cap on the size of files fails a write halfway, as a full disk does.
        shell(
            &folder,
            &format!("trap '' XFSZ; ulimit -f 1; alloff lights solve lit.pbm --any --output {name}"),
        )
        .assert_refused(&format!("cannot write {name}"));
        assert_eq!(folder.read(name), b"old");
    }
    assert_eq!(std::fs::read_dir(&folder.0).unwrap().count(), 5);
    folder
        .alloff("lights solve lit.pbm --output no/such/folder.txt", "")
        .assert_refused("cannot write no/such/folder.txt");
}

#[test]
fn a_full_stdout_is_an_error_and_a_closed_one_is_not() {
    let folder = Folder::default();
    for command in [
        "rings solve -n 99",
        "rings solve -n 99 --format zh",
        "lights solve --size 39 --all --json",
        "completions bash",
        "nim solve 48",
    ] {
        shell(&folder, &format!("alloff {command} > /dev/full")).assert_refused("cannot write to stdout");
        let closed = shell(
            &folder,
            &format!("set -o pipefail; alloff {command} | head -c 1 > /dev/null"),
        );
        assert_eq!((closed.code, closed.err.as_str()), (0, ""), "{command}");
    }
}

#[test]
fn ctrl_c_gives_the_best_so_far_or_leaves_no_file() {
    let folder = Folder::default();
    let interrupted = |args: &str, has_started: &dyn Fn(u32) -> bool| {
        let mut command = Command::new(ALLOFF);
        let mut child = command
            .args(args.split(' '))
            .current_dir(&folder.0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let _open_stdin = child.stdin.take();
        while !has_started(child.id()) {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        shell(&folder, &format!("kill -INT {}", child.id()));
        let lines: Vec<String> = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap)
            .collect();
        (child.wait().unwrap().code(), lines)
    };
    let files = || std::fs::read_dir(&folder.0).unwrap().count();
    assert_eq!(interrupted(SLOW_PACK, &|_| files() > 0).0, Some(130));
    assert_eq!(files(), 0);

    // A third thread, after the main one and the one for Ctrl-C, shows that the search is running.
    let is_searching = |id| std::fs::read_dir(format!("/proc/{id}/task")).unwrap().count() > 2;
    let (code, lines) = interrupted("lights solve --size 123 --time-limit 0 --threads 2", &is_searching);
    assert!(code == Some(0) && lines[1].contains("unproven") && lines.len() > 123);
    let (code, lines) = interrupted(
        "lights solve --size 123 --time-limit 0 --threads 2 --all",
        &is_searching,
    );
    assert_eq!((code, lines.len()), (Some(130), 1));
}
