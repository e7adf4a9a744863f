//! What the page and the JavaScript package both start from: a crate as WebAssembly, and the version.

use crate::files::root;
use crate::{Result, VERSION, tools};
use std::fs;
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;

pub const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "wasm";

/// Writes a crate's script and types to a folder, and returns its WebAssembly.
pub fn compile(package: &str, mut bindings: Bindgen, folder: &Path) -> Result<Vec<u8>> {
    let mut cargo = tools::cargo();
    cargo.args(["build", "--locked", "--package", package, "--profile", PROFILE]);
    cargo.args(["--target", TARGET, "--target-dir", "target"]);
    tools::run(&mut cargo, &tools::add_target(TARGET))?;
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

/// Writes a module that tells a script the version.
pub fn write_version(folder: &Path) -> Result<()> {
    let module = format!("/** The version of alloff. */\nexport const version: string = \"{VERSION}\";\n");
    Ok(fs::write(folder.join("version.ts"), module)?)
}
