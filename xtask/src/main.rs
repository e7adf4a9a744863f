//! The builds that need more than cargo. `cargo xtask --help` lists them.

mod archive;
mod command;
mod dist;
mod files;
mod notices;
mod package;
mod page;
mod platform;
mod site;
mod tools;
mod wasm;
mod wheel;

use alloff_app::call::declarations;
use clap::Parser;
use platform::Platform;
use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The version of the whole workspace.
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The builds that need more than cargo
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the page in web/dist: as one file, and as a site that can be installed
    Web,
    /// Pack the JavaScript package
    Npm,
    /// Rewrite the types of the Python package's options and results
    Python,
    /// Rewrite the licence notices in notices/
    Notices,
    /// Fill dist/ with the files of a release
    Dist {
        /// Add only the wheel and the command for this Rust target, and keep the files that are there
        #[arg(long, value_parser = Platform::named)]
        target: Option<&'static Platform>,
        /// Stop unless this git tag is the one for the version in Cargo.toml
        #[arg(long)]
        tag: Option<String>,
    },
    /// Rewrite dist/SHA256SUMS, after the files of several machines have been gathered there
    Sums,
}

fn write_python_types() -> Result<()> {
    let package = files::root().join("python/alloff");
    std::fs::write(package.join("_options.py"), declarations::python())?;
    Ok(std::fs::write(
        package.join("_fields.py"),
        declarations::python_fields(),
    )?)
}

fn carry_out(task: Task) -> Result<()> {
    match task {
        Task::Web => page::build(),
        Task::Npm => package::pack(),
        Task::Python => write_python_types(),
        Task::Notices => notices::write(),
        Task::Dist { target, tag } => {
            if let Some(tag) = tag {
                dist::check_tag(&tag)?;
            }
            target.map_or_else(dist::fill, dist::add)
        }
        Task::Sums => dist::write_sums(&dist::folder()),
    }
}

fn main() -> ExitCode {
    carry_out(Task::parse())
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
