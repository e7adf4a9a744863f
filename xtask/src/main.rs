//! The builds that need more than cargo.
//!
//! - `cargo xtask web` builds the page.
//! - `cargo xtask npm` packs the JavaScript package.
//! - `cargo xtask python` writes the types of the Python package's options.

mod package;
mod page;
mod tools;

use std::env;
use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn write_python_options() -> Result<()> {
    Ok(std::fs::write(
        tools::root().join("python/alloff/_options.py"),
        alloff_app::call::declarations::python(),
    )?)
}

fn main() -> ExitCode {
    let outcome = match &Vec::from_iter(env::args().skip(1))[..] {
        [task] if task == "web" => page::build(),
        [task] if task == "npm" => package::pack(),
        [task] if task == "python" => write_python_options(),
        _ => Err("usage: cargo xtask web|npm|python".into()),
    };
    outcome
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
