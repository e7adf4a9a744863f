//! `judge --run` on every system. With no shell to count on, a test starts its own executable again as the contestant.

use crate::{ALLOFF, Folder, alloff, run};
use std::fs::File;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, process, thread};

/// The variable that tells a copy of the tests which part to play.
const PART: &str = "ALLOFF_TEST_PART";
/// The file that a contestant's child locks for as long as it lives.
const HELD: &str = "held";
/// The file that it makes once it has the lock.
const READY: &str = "ready";
const PATIENCE: Duration = Duration::from_secs(60);

fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < PATIENCE, "it never happened that {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// The command line that runs the current test alone.
fn this_test() -> [String; 3] {
    let program = env::current_exe().unwrap().display().to_string();
    [program, "--exact".into(), thread::current().name().unwrap().into()]
}

#[expect(clippy::zombie_processes, reason = "ending the child is alloff's job")]
fn leave_a_child() {
    let [program, words @ ..] = this_test();
    Command::new(program).args(words).env(PART, "child").spawn().unwrap();
    wait_until("the child had its lock", || std::fs::exists(READY).unwrap());
}

/// In a copy of the tests, plays its part and exits. In the test itself, does nothing.
fn play_any_part() {
    let Ok(part) = env::var(PART) else { return };
    match part.as_str() {
        "child" => {
            let held = File::options().read(true).write(true).open(HELD).unwrap();
            held.lock_shared().unwrap();
            File::create(READY).unwrap();
            thread::sleep(2 * PATIENCE);
        }
        "quitter" => leave_a_child(),
        "sleeper" => {
            leave_a_child();
            thread::sleep(2 * PATIENCE);
        }
        code => process::exit(code.parse().unwrap()),
    }
    process::exit(3);
}

fn judging(folder: &Folder, part: &str, timeout: &str) -> Command {
    folder.write(HELD, "");
    let mut command = Command::new(ALLOFF);
    command.args(["judge", "hdu2516", "--seed", "1", "--timeout", timeout, "--run"]);
    command.args(this_test()).env(PART, part).current_dir(&folder.0);
    command
}

#[track_caller]
fn assert_fails(command: &mut Command, reason: &str) {
    let ran = run(command, b"");
    assert!(ran.code == 1 && ran.out.contains(reason), "{ran:?}");
}

fn assert_no_child_is_left(folder: &Folder) {
    assert!(folder.0.path().join(READY).exists(), "no child was started");
    let path = folder.0.path().join(HELD);
    let held = File::options().read(true).write(true).open(path).unwrap();
    wait_until("every child had ended", || held.try_lock().is_ok());
}

#[test]
fn a_child_ends_with_the_program_that_left_it() {
    play_any_part();
    let folder = Folder::default();
    assert_fails(&mut judging(&folder, "quitter", "0"), "exit status 3");
    assert_no_child_is_left(&folder);
}

#[test]
fn the_time_limit_ends_a_program_and_its_child() {
    play_any_part();
    let folder = Folder::default();
    assert_fails(&mut judging(&folder, "sleeper", "1"), "timed out");
    assert_no_child_is_left(&folder);
}

#[cfg(windows)]
#[test]
fn ending_alloff_by_force_ends_the_program_and_its_child() {
    play_any_part();
    let folder = Folder::default();
    let mut judge = judging(&folder, "sleeper", "0").spawn().unwrap();
    wait_until("the child had its lock", || folder.0.path().join(READY).exists());
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert_no_child_is_left(&folder);
}

#[cfg(windows)]
#[test]
fn a_crash_on_windows_is_named() {
    play_any_part();
    let code = 0xC000_00FD_u32.cast_signed().to_string();
    assert_fails(
        &mut judging(&Folder::default(), &code, "0"),
        "0xC00000FD (STACK_OVERFLOW)",
    );
}

#[test]
fn a_right_program_passes_with_its_own_options() {
    let ran = run(
        Command::new(ALLOFF).args([
            "judge", "poj2965", "--rounds", "3", "--run", ALLOFF, "judge", "poj2965", "--lang", "zh",
        ]),
        b"",
    );
    assert_eq!((ran.code, &*ran.out), (0, "Correct: 3 cases.\n"));
    assert!(ran.err.contains("--seed"));
}

#[test]
fn a_program_that_cannot_start_is_bad_input() {
    alloff("judge poj3279 --run ./no-such-program", "").assert_refused("cannot run `./no-such-program`");
    alloff("judge poj3279 --rounds 0 --run true", "").assert_refused("--rounds");
    alloff("judge poj3279 --timeout 1", "").assert_refused("--run");
}
