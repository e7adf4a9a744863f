//! Cargo, wasm-bindgen and npm, as both builds use them.

use crate::Result;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "wasm";

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}

fn run(command: &mut Command, mend: &str) -> Result<()> {
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        _ => Err(format!("{command:?} failed; {mend}").into()),
    }
}

/// Writes a crate's script and types to a folder, and returns its WebAssembly.
pub fn compile(package: &str, mut bindings: Bindgen, folder: &Path) -> Result<Vec<u8>> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo
        .current_dir(root())
        .args(["build", "--locked", "--package", package, "--profile", PROFILE]);
    cargo.args(["--target", TARGET, "--target-dir", "target"]);
    run(
        &mut cargo,
        &format!("if the target is missing, run `rustup target add {TARGET}`"),
    )?;
    let name = package.replace('-', "_");
    bindings
        .input_path(
            root()
                .join("target")
                .join(TARGET)
                .join(format!("{PROFILE}/{name}.wasm")),
        )
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(fs::read(folder.join(format!("{name}_bg.wasm")))?)
}

/// Runs npm in `web`, whose tools it installs if they are missing.
pub fn npm(args: &[&str]) -> Result<()> {
    let web = root().join("web");
    let npm = |args: &[&str]| {
        let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
        run(
            npm.current_dir(&web).args(args),
            "this needs Node.js 20 or later, and `npm ci` in `web`",
        )
    };
    if !web.join("node_modules").exists() {
        npm(&["ci"])?;
    }
    npm(args)
}

/// Says how large a file is, and removes it if that is too large.
pub fn check_size(name: &str, most_bytes: u64) -> Result<()> {
    let bytes = fs::metadata(root().join(name))?.len();
    if bytes > most_bytes {
        fs::remove_file(root().join(name))?;
        return Err(format!("{name} has {bytes} bytes, and must stay within {most_bytes}").into());
    }
    println!("{name}: {bytes} bytes");
    Ok(())
}
