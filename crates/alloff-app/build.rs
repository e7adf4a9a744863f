//! Lists the files in `presets` for the crate to include, so that adding a game takes one file and no code.

use std::path::Path;
use std::{env, error, fs};

fn main() -> Result<(), Box<dyn error::Error>> {
    println!("cargo::rerun-if-changed=presets");
    let mut names = Vec::new();
    for entry in fs::read_dir("presets")? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        names.extend(file.strip_suffix(".toml").map(str::to_owned));
    }
    names.sort();

    let mut list = String::new();
    for name in names {
        list += &format!(r#"("{name}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/presets/{name}.toml"))),"#);
    }
    fs::write(
        Path::new(&env::var("OUT_DIR")?).join("presets.rs"),
        format!("&[{list}]"),
    )?;
    Ok(())
}
