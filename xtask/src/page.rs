//! Builds the page: one file, with the library inside.

use crate::{Result, files, site, tools, wasm};
use std::fs;
use std::num::NonZeroU64;
use wasm_bindgen_cli_support::Bindgen;

pub const FILE: &str = "web/dist/index.html";
const MOST_BYTES: u64 = 1_500_000;

/// Zopfli's gzip is 4% smaller than zlib's best. Further rounds of it save almost nothing.
fn gzipped(bytes: &[u8]) -> Result<Vec<u8>> {
    let options = zopfli::Options {
        iteration_count: NonZeroU64::MIN.saturating_add(2),
        ..Default::default()
    };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed)?;
    Ok(packed)
}

/// A script that holds some bytes as five digits for every four, which is 6% shorter than Base64. No digit needs an
/// escape in a string or in HTML.
fn in_base_85(bytes: &[u8]) -> String {
    let digits = Vec::from_iter(('!'..='~').filter(|digit| !"\"'`\\<$".contains(*digit)).take(85));
    let mut text = String::new();
    for chunk in bytes.chunks(4) {
        let mut word = [0; 4];
        word[..chunk.len()].copy_from_slice(chunk);
        for place in (0..5).rev() {
            text.push(digits[(u32::from_be_bytes(word) / 85u32.pow(place) % 85) as usize]);
        }
    }
    format!(
        "export const DIGITS: string = \"{}\";\nexport const LENGTH: number = {};\nexport const TEXT: string = \"{text}\";\n",
        String::from_iter(digits),
        bytes.len()
    )
}

pub fn build() -> Result<()> {
    let web = files::root().join("web");
    let generated = web.join("generated");
    let module = wasm::compile("alloff-wasm", Bindgen::new(), &generated)?;
    fs::write(generated.join("packed.ts"), in_base_85(&gzipped(&module)?))?;
    fs::write(generated.join("protocol.ts"), alloff_wasm::typescript())?;
    wasm::write_version(&generated)?;
    tools::npm(&["run", "--silent", "bundle"])?;

    let read = |name: &str| fs::read_to_string(generated.join(name));
    let page = fs::read_to_string(web.join("index.html"))?
        .replacen("/* styles */", &read("main.css")?, 1)
        .replacen("/* script */", &read("main.js")?, 1);
    site::build(&page, &read("offline.js")?)?;
    fs::write(files::root().join(FILE), page)?;
    files::check_size(FILE, MOST_BYTES)
}
