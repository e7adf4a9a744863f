//! Signals. During a search Ctrl-C asks for the best answer so far. At any other time, or a second
//! time, it ends the program, as SIGTERM and SIGHUP always do. None leaves a half-written file, or a
//! judged program running.

use crate::failure::Exit;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, PoisonError};

static IS_SEARCHING: AtomicBool = AtomicBool::new(false);
static WAS_PRESSED: AtomicBool = AtomicBool::new(false);
static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);

pub fn listen() {
    // Without a handler Ctrl-C still ends the program, so a failure here is no reason to stop.
    let _ = ctrlc::set_handler(|| {
        if WAS_PRESSED.swap(true, SeqCst) || !IS_SEARCHING.load(SeqCst) {
            let _held = (remove(draft()), crate::program::stop());
            std::process::exit(Exit::Interrupted as i32);
        }
    });
}

/// Listens for SIGTERM and SIGHUP too, unless they are being ignored, as under `nohup`.
#[cfg(unix)]
pub fn listen_for_termination() {
    use signal_hook::consts::{SIGHUP, SIGTERM};
    let heeded = [SIGTERM, SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(heeded) else {
        return;
    };
    let _ = std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _held = (remove(draft()), crate::program::stop());
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: i32) -> bool {
    let mut action = std::mem::MaybeUninit::<libc::sigaction>::zeroed();
    // SAFETY: with no new action, `sigaction` only writes the current one, and all zeros is a valid one too.
    unsafe {
        libc::sigaction(signal, std::ptr::null(), action.as_mut_ptr());
        action.assume_init().sa_sigaction == libc::SIG_IGN
    }
}

/// The lock is handed back, so that no new draft is made before the program ends.
fn remove(draft: MutexGuard<Option<PathBuf>>) -> MutexGuard<Option<PathBuf>> {
    if let Some(path) = &*draft {
        let _ = std::fs::remove_file(path);
    }
    draft
}

/// For a thread that may itself hold the lock.
pub fn remove_draft_now() {
    drop(DRAFT.try_lock().map(remove));
}

pub fn set_searching(is_searching: bool) {
    IS_SEARCHING.store(is_searching, SeqCst);
}

pub fn was_pressed() -> bool {
    WAS_PRESSED.load(SeqCst)
}

/// The file to remove on the way out. A signal waits while this is held.
pub fn draft() -> MutexGuard<'static, Option<PathBuf>> {
    DRAFT.lock().unwrap_or_else(PoisonError::into_inner)
}
