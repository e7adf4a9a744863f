//! Running out of memory is exit 2 with a message, and never an abort.
//!
//! The limits bound what any one step takes, but the system may allow less. Stable Rust has no hook
//! for a failed allocation, so this allocator wraps the system's. It does nothing until a command has set its last
//! words, so it never ends a Python program that only imports the package.

use crate::failure::Exit;
use crate::interrupt;
use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// It is made beforehand, since nothing can be by then.
static LAST_WORDS: OnceLock<String> = OnceLock::new();

pub fn set_last_words(line: String) {
    LAST_WORDS.get_or_init(|| line + "\n");
}

struct Checked;

#[global_allocator]
static ALLOCATOR: Checked = Checked;

#[inline]
fn checked(memory: *mut u8) -> *mut u8 {
    if memory.is_null()
        && let Some(last_words) = LAST_WORDS.get()
    {
        give_up(last_words);
    }
    memory
}

/// It returns only when it has itself run out of memory.
#[cold]
fn give_up(last_words: &str) {
    static HAS_BEGUN: AtomicBool = AtomicBool::new(false);
    thread_local!(static IS_LEAVING: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
    if IS_LEAVING.replace(true) {
        return;
    }
    while HAS_BEGUN.swap(true, SeqCst) {
        // Another thread is ending the program.
        std::thread::sleep(std::time::Duration::from_secs(1));
    }
    let _ = std::io::stderr().write_all(last_words.as_bytes());
    interrupt::remove_draft_now();
    std::process::exit(Exit::BadInput as i32);
}

// SAFETY: every call goes to `System` unchanged, and its result is returned unchanged or not at all.
// Nothing here unwinds.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Checked {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        checked(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        checked(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        checked(unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(memory, layout) }
    }
}
