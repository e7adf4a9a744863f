//! The files of a release: their sizes, and the speed of its command, which is linked against an old glibc, beside the
//! default build's.

use crate::harness::{Bench, OUTPUT, Result, ensure};
use crate::plain;
use crate::row::Row;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Where `cargo xtask dist` puts a file.
fn in_dist(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../dist").join(name)
}

fn report_sizes() -> Result<()> {
    for (file, extension) in [("page", "html"), ("npm package", "tgz")] {
        let bytes = fs::metadata(in_dist(&format!("alloff-{VERSION}.{extension}")))?.len();
        Row::new(format!("The release's {file}"), None)
            .note(format!("{:.2} MB", bytes as f64 / 1e6))
            .print();
    }
    Ok(())
}

/// The command in `dist/`, if `cargo xtask dist` has put it there.
fn unpacked(bench: &Bench) -> Result<Option<PathBuf>> {
    let name = format!("alloff-{VERSION}-linux-{}", std::env::consts::ARCH);
    let archive = in_dist(&format!("{name}.tar.gz"));
    if !archive.exists() {
        return Ok(None);
    }
    let mut tar = Command::new("tar");
    tar.arg("xzf").arg(archive).current_dir(bench.path(""));
    ensure(tar.status()?.success(), "the archive unpacks")?;
    Ok(Some(bench.path(&name).join("bin/alloff")))
}

/// Each work leans on another part of the system: starting, files, threads, and small and large allocations.
const WORKS: [(&str, &[&str]); 5] = [
    ("nine rings", &["rings", "distance"]),
    (
        "a 20000 x 20000 PBM",
        &["lights", "solve", "lit.pbm", "--any", "--output", OUTPUT],
    ),
    ("65 x 65 all lit", &["lights", "solve", "--size", "65"]),
    (
        "a batch of 100,000 boards",
        &["lights", "solve", "--batch", "boards.txt", "--json"],
    ),
    ("Nim on 300,000 digits", &["nim", "solve", "7^355000", "--json"]),
];
const PBM_SIDE: usize = 20_000;

pub fn run(bench: &mut Bench) -> Result<()> {
    let Some(released) = unpacked(bench)? else {
        eprintln!("note: skipping the release's files, which need `cargo xtask dist`");
        return Ok(());
    };
    report_sizes()?;
    let mut all_lit = plain::header(PBM_SIDE).into_bytes();
    all_lit.resize(all_lit.len() + PBM_SIDE * PBM_SIDE / 8, 0xff);
    fs::write(bench.path("lit.pbm"), all_lit)?;
    let (boards, _) = bench.ask(&[
        "lights", "generate", "--size", "5", "--count", "100000", "--seed", "1", "--json",
    ])?;
    fs::write(bench.path("boards.txt"), boards)?;

    for (work, args) in WORKS {
        let timing = bench.time(&released, args)?;
        let written = fs::read(bench.path(OUTPUT)).ok();
        let default = bench.time(&bench.alloff, args)?;
        let is_same = timing.stdout == default.stdout && written == fs::read(bench.path(OUTPUT)).ok();
        ensure(is_same, "both builds give the same answer")?;
        Row::of(format!("The release's command, {work}"), &timing)
            .beside_run("The default build", Some(&default))
            .print();
    }
    Ok(())
}
