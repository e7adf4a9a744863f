//! The programs that the builds run: cargo, npm, and the tools that pip installs.

use crate::Result;
use crate::files::root;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn run(command: &mut Command, mend: &str) -> Result<()> {
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        _ => Err(format!("{command:?} failed; {mend}").into()),
    }
}

pub fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root());
    cargo
}

/// The likeliest mend for a build that fails.
pub fn add_target(target: &str) -> String {
    format!("if the target is missing, run `rustup target add {target}`")
}

fn run_npm(args: &[&str]) -> Result<()> {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(root().join("web")).args(args);
    run(&mut npm, "this needs Node.js 20 or later, and `npm ci` in `web`")
}

pub fn install_npm_packages() -> Result<()> {
    if !root().join("web/node_modules").exists() {
        run_npm(&["ci"])?;
    }
    Ok(())
}

/// Runs npm in `web`, whose tools it installs if they are missing.
pub fn npm(args: &[&str]) -> Result<()> {
    install_npm_packages()?;
    run_npm(args)
}

/// The folder with the programs of `xtask/requirements.txt`, which it installs under `target` if they are missing.
pub fn python_tools() -> Result<PathBuf> {
    const MEND: &str = "this needs Python 3.9 or later, with its modules venv and pip";
    let environment = root().join("target/python-tools");
    let programs = environment.join(if cfg!(windows) { "Scripts" } else { "bin" });
    if !programs.join(format!("pip{}", env::consts::EXE_SUFFIX)).exists() {
        let mut python = Command::new(if cfg!(windows) { "python" } else { "python3" });
        run(python.args(["-m", "venv"]).arg(&environment), MEND)?;
    }
    let mut pip = Command::new(programs.join("pip"));
    pip.args(["install", "--quiet", "--disable-pip-version-check", "--requirement"]);
    run(pip.arg(root().join("xtask/requirements.txt")), MEND)?;
    Ok(programs)
}

/// A value for `PATH` on which a folder comes first. The Python tools need it, since they start each other by name.
pub fn path_starting_with(folder: &Path) -> Result<OsString> {
    let mut folders = vec![folder.to_owned()];
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    Ok(env::join_paths(folders)?)
}
