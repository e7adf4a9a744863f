//! Builds the page: one file, with the library inside.

use crate::{Result, files, site, tools, wasm};
use flate2::Compression;
use flate2::write::GzEncoder;
use std::fs;
use std::io::Write;
use wasm_bindgen_cli_support::Bindgen;

pub const FILE: &str = "web/dist/index.html";

fn gzipped(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut writer = GzEncoder::new(Vec::new(), Compression::best());
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

pub fn build() -> Result<()> {
    let web = files::root().join("web");
    let generated = web.join("generated");
    let module = wasm::compile("alloff-wasm", Bindgen::new(), &generated)?;
    fs::write(generated.join("alloff.gz"), gzipped(&module)?)?;
    fs::write(generated.join("protocol.ts"), alloff_wasm::typescript())?;
    wasm::write_version(&generated)?;
    tools::npm(&["run", "--silent", "bundle"])?;

    let read = |name: &str| fs::read_to_string(generated.join(name));
    let page = fs::read_to_string(web.join("index.html"))?
        .replacen("/* styles */", &read("main.css")?, 1)
        .replacen("/* script */", &read("main.js")?, 1);
    site::build(&page, &read("offline.js")?)?;
    fs::write(files::root().join(FILE), page)?;
    files::say_size(FILE)
}
