//! The `alloff` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    alloff_cli::main(&Vec::from_iter(std::env::args_os())).into()
}
