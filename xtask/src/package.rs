//! Packs `alloff-VERSION.tgz`: one ES module with the library inside, and its types.

use crate::{Result, VERSION, files, tools, wasm};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::fs;
use std::io::Write;
use wasm_bindgen_cli_support::Bindgen;

pub const FILE: &str = concat!("alloff-", env!("CARGO_PKG_VERSION"), ".tgz");

/// LZMA is a quarter smaller than gzip, and a decoder must be carried anyway, since the browser's is not synchronous.
fn compressed(module: &[u8]) -> Result<Vec<u8>> {
    // WebAssembly has no alignment for the position bits to find.
    let options = LzmaOptions {
        dict_size: 1 << 21,
        nice_len: 273,
        pb: 0,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(module.len() as u64))?;
    writer.write_all(module)?;
    Ok(writer.finish()?)
}

pub fn pack() -> Result<()> {
    let root = files::root();
    let source = root.join("web/package");
    let generated = source.join("src/generated");
    let built = source.join("dist");
    let mut bindings = Bindgen::new();
    bindings.reset_state_function(true);
    let module = wasm::compile("alloff-js", bindings, &generated)?;
    fs::write(generated.join("alloff.lzma"), compressed(&module)?)?;
    for (module, types) in alloff_app::call::declarations::typescript() {
        fs::write(generated.join(format!("{module}.ts")), types)?;
    }
    wasm::write_version(&generated)?;
    files::make_empty(&built)?;
    tools::npm(&["run", "--silent", "package"])?;

    fs::write(
        built.join("package.json"),
        fs::read_to_string(source.join("manifest.json"))?.replace("VERSION", VERSION),
    )?;
    let copies = [
        ("docs/javascript.md", "README.md"),
        ("LICENSE-MIT", "LICENSE-MIT"),
        ("LICENSE-APACHE", "LICENSE-APACHE"),
        ("notices/javascript.txt", "NOTICES.txt"),
    ];
    for (from, to) in copies {
        fs::copy(root.join(from), built.join(to))?;
    }
    tools::npm(&["pack", "--silent", "./package/dist", "--pack-destination", ".."])?;
    files::say_size(FILE)
}
