//! `judge --run`, on shell scripts and Unix signals.

use crate::{ALLOFF, Folder, Ran, run};
use std::process::Command;

fn judging(folder: &Folder, options: &str, script: &str) -> Command {
    let mut command = Command::new(ALLOFF);
    command
        .args(["judge", "hdu2516", "--seed", "1", "--json"])
        .args(options.split_whitespace());
    command.args(["--run", "sh", "-c", script]).current_dir(&folder.0);
    command
}

fn failure(folder: &Folder, options: &str, script: &str) -> serde_json::Value {
    let ran: Ran = run(&mut judging(folder, options, script), b"");
    assert_eq!((ran.code, &ran.json()["correct"]), (1, &false.into()), "{ran:?}");
    ran.json()
}

#[test]
fn each_way_to_fail_is_named_on_the_smallest_input() {
    let right = format!("'{ALLOFF}' judge hdu2516");
    let ways = [
        (
            "echo first >&2; echo oops >&2; exit 3".to_owned(),
            "exit status 3; its stderr ends `oops`",
        ),
        (format!("{right}; exit 1"), "exit status 1"),
        ("kill -KILL $$".to_owned(), "SIGKILL"),
        ("yes".to_owned(), "endless"),
        (format!("{right}; echo more"), "goes on"),
        (r"printf '\377'".to_owned(), "neither"),
    ];
    for (script, reason) in ways {
        let found = failure(&Folder::default(), "--timeout 0", &script);
        assert!(
            found["input"] == "2\n0" && found["reason"].as_str().unwrap().contains(reason),
            "{found}"
        );
        assert!(found["found"].as_str().unwrap().len() < 200);
    }
    assert_eq!(
        failure(&Folder::default(), "", "echo a >&2; echo b >&2")["stderr"],
        "a\nb"
    );
    let endless_errors = failure(&Folder::default(), "--timeout 0.2", "yes >&2");
    assert!(
        endless_errors["reason"].as_str().unwrap().contains("timed out") && endless_errors.to_string().len() < 9000
    );
}

/// Each line of the file is a process that must be gone.
#[cfg(target_os = "linux")]
fn assert_gone(folder: &Folder) {
    let pids = String::from_utf8(folder.read("pids")).unwrap();
    assert!(
        !pids.is_empty()
            && pids
                .lines()
                .all(|pid| !std::path::Path::new("/proc").join(pid).exists()),
        "{pids}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_is_left_running() {
    const CHILDREN: &str = "sleep 600 & echo $! >> pids; setsid sleep 600 & echo $! >> pids";
    for (options, script) in [
        ("--timeout 0", CHILDREN.to_owned()),
        ("--timeout 1", format!("{CHILDREN}; wait")),
    ] {
        let folder = Folder::default();
        failure(&folder, options, &script);
        assert_gone(&folder);
    }
    for signal in ["-INT", "-TERM"] {
        let folder = Folder::default();
        let script = format!("{CHILDREN}; kill {signal} $PPID; wait");
        assert!(
            !judging(&folder, "--timeout 0", &script)
                .stdin(std::process::Stdio::null())
                .status()
                .unwrap()
                .success()
        );
        assert_gone(&folder);
    }
}
