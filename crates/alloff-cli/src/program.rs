//! Runs a contestant's program on one input, and leaves nothing of it running.

use alloff_app::Result;
use alloff_judges::JudgeFault;
use alloff_judges::{Ending, MOST_OUTPUT, Ran};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// The bytes of stderr that are kept.
const LAST_ERRORS: usize = 2000;
/// A pause between two looks at a running program is a small share of the time so far, so a quick one is not slowed.
const PAUSES_PER_WAIT: u32 = 20;
/// No pause is longer than this, so that a timeout is kept closely.
const LONGEST_PAUSE: Duration = Duration::from_millis(20);

/// The exit codes with which Windows ends a contestant's program for the usual bugs.
const WINDOWS_CRASHES: [(u32, &str); 5] = [
    (0xC000_0005, "ACCESS_VIOLATION"),
    (0xC000_0094, "INTEGER_DIVIDE_BY_ZERO"),
    (0xC000_00FD, "STACK_OVERFLOW"),
    (0xC000_0135, "DLL_NOT_FOUND"),
    (0xC000_0374, "HEAP_CORRUPTION"),
];

type Running = Option<Box<dyn ChildWrapper>>;

static RUNNING: Mutex<Running> = Mutex::new(None);

fn running() -> MutexGuard<'static, Running> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends the program and all that it started. The lock is handed back, so that a signal can keep another from starting.
pub fn stop() -> MutexGuard<'static, Running> {
    let mut running = running();
    if let Some(mut child) = running.take() {
        // These fail if all have ended already. The second is for a program that has left its own group.
        let _ = (child.start_kill(), child.inner_mut().start_kill());
        let _ = child.wait();
        #[cfg(target_os = "linux")]
        end_orphans();
    }
    running
}

/// A process that left the program's group has become a child of this one, and its own children do in their turn.
#[cfg(target_os = "linux")]
fn end_orphans() {
    use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, waitpid};
    let parent = getpid().as_raw_nonzero().to_string();
    let child = |process: std::fs::DirEntry| {
        let stat = std::fs::read_to_string(process.path().join("stat")).ok()?;
        let is_child = stat.rsplit_once(')')?.1.split_whitespace().nth(1) == Some(&parent);
        Pid::from_raw(process.file_name().to_str()?.parse().ok()?).filter(|_| is_child)
    };
    // Waiting fails once there is no child, which spares the usual run a look at every process.
    while rustix::process::wait(WaitOptions::NOHANG).is_ok() {
        let children = std::fs::read_dir("/proc")
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(child);
        let killed: Vec<Pid> = children
            .filter(|&pid| kill_process(pid, Signal::KILL).is_ok())
            .collect();
        if killed
            .into_iter()
            .filter(|&pid| waitpid(Some(pid), WaitOptions::empty()).is_ok())
            .count()
            == 0
        {
            break;
        }
    }
}

fn ending(status: ExitStatus) -> Option<Ending> {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Some(Ending::Signal(signal, signal_hook::low_level::signal_name(signal)));
    }
    let code = status.code().filter(|&code| code != 0)?;
    // Only Windows has exit codes this large.
    match WINDOWS_CRASHES.iter().find(|(crash, _)| *crash == code.cast_unsigned()) {
        Some(&(crash, name)) => Some(Ending::Exception(crash, name)),
        None => Some(Ending::Status(code)),
    }
}

/// What a thread has read so far. It can be taken even if something still holds the pipe open.
struct Reader {
    bytes: Arc<Mutex<Vec<u8>>>,
    thread: thread::JoinHandle<()>,
}

impl Reader {
    /// Reads until `keep`, which may drop bytes, says to stop.
    fn new(mut pipe: impl Read + Send + 'static, keep: fn(&mut Vec<u8>) -> bool) -> io::Result<Self> {
        let bytes = Arc::<Mutex<Vec<u8>>>::default();
        let shared = bytes.clone();
        let thread = thread::Builder::new().spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = shared.lock().unwrap_or_else(PoisonError::into_inner);
                bytes.extend(&chunk[..length]);
                if !keep(&mut bytes) {
                    break;
                }
            }
        })?;
        Ok(Self { bytes, thread })
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn text(&self) -> String {
        poll(Duration::from_secs(1), || self.thread.is_finished().then_some(()));
        String::from_utf8_lossy(&self.bytes()).into_owned()
    }
}

/// Asks until there is an answer or the time is up, with pauses of a twentieth of the time so far.
fn poll<T>(limit: Duration, mut ask: impl FnMut() -> Option<T>) -> Option<T> {
    let began = Instant::now();
    loop {
        match (ask(), began.elapsed()) {
            (None, waited) if waited < limit => thread::sleep((waited / PAUSES_PER_WAIT).min(LONGEST_PAUSE)),
            (answer, _) => return answer,
        }
    }
}

/// Starts the program, with threads to feed it and to read its stdout and its stderr.
fn start(words: &[OsString], input: String) -> io::Result<[Reader; 2]> {
    let mut command = CommandWrap::with_new(&words[0], |command| {
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
    });
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    // With both, Windows ends the whole job even if this process is ended without warning.
    #[cfg(windows)]
    command
        .wrap(process_wrap::std::KillOnDrop)
        .wrap(process_wrap::std::JobObject);
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    let mut running = running();
    let child = running.insert(command.spawn()?);
    let pipes = child
        .stdin()
        .take()
        .zip(child.stdout().take())
        .zip(child.stderr().take());
    let ((mut stdin, stdout), stderr) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
    // A program may end without reading it all.
    thread::Builder::new().spawn(move || stdin.write_all(input.as_bytes()))?;
    let keep_last = |bytes: &mut Vec<u8>| {
        if let Some(extra) = bytes.len().checked_sub(LAST_ERRORS) {
            bytes.splice(..extra, *b"...");
        }
        true
    };
    Ok([
        Reader::new(stdout, |bytes| bytes.len() <= MOST_OUTPUT)?,
        Reader::new(stderr, keep_last)?,
    ])
}

fn finish([stdout, stderr]: [Reader; 2], timeout: Duration) -> io::Result<Ran> {
    let is_flooded = || stdout.bytes().len() > MOST_OUTPUT;
    let ended = poll(timeout, || match running().as_mut()?.inner_mut().try_wait() {
        Ok(None) => is_flooded().then_some(Ok(None)),
        ended => Some(ended),
    });
    drop(stop());
    let [stdout_text, stderr] = [&stdout, &stderr].map(Reader::text);
    let ending = match ended.transpose()?.flatten() {
        _ if is_flooded() => Some(Ending::Flooded),
        Some(status) => ending(status),
        None => Some(Ending::Late(timeout)),
    };
    Ok(Ran {
        stdout: stdout_text,
        stderr,
        ending,
    })
}

/// `words` are the program and its arguments.
pub fn run(words: &[OsString], input: &str, timeout: Duration) -> Result<Ran> {
    start(words, input.to_owned())
        .and_then(|readers| finish(readers, timeout))
        .map_err(|cause| {
            drop(stop());
            JudgeFault::CannotRun {
                program: words[0].to_string_lossy().into_owned(),
                cause: cause.into(),
            }
            .into()
        })
}
