//! Times the `alloff` command beside its rivals, and prints a table.
//!
//! `cargo benchmark [GROUP...]` runs the named groups, or all. Every time is of a whole process, and
//! every answer is verified outside the timing by code that shares nothing with the library.

mod clock;
mod general;
mod hard;
mod harness;
mod integer;
mod levels;
mod lock;
mod locks;
mod model;
mod nim;
mod packages;
mod plain;
mod release;
mod rings;
mod row;
mod screenshots;
mod search;
mod sparse;

use harness::{Bench, Result};

type Group = fn(&mut Bench) -> Result<()>;

const GROUPS: [(&str, Group); 15] = [
    ("files", plain::files),
    ("nullity", plain::nullity),
    ("search", search::run),
    ("hard", hard::run),
    ("sparse", sparse::run),
    ("general", general::run),
    ("locks", locks::run),
    ("integer", integer::run),
    ("clock", clock::run),
    ("levels", levels::run),
    ("screenshots", screenshots::run),
    ("packages", packages::run),
    ("rings", rings::run),
    ("nim", nim::run),
    ("release", release::run),
];

fn main() -> Result<()> {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    // This program is also the one rival that needs the same integers as alloff.
    if let [flag, file] = &wanted[..]
        && flag == nim::GREEDY_FLAG
    {
        return nim::greedy(file);
    }
    if let Some(unknown) = wanted.iter().find(|name| GROUPS.iter().all(|(known, _)| known != name)) {
        return Err(format!(
            "there is no group {unknown}; choose from {:?}",
            GROUPS.map(|(name, _)| name)
        )
        .into());
    }
    let mut bench = Bench::new()?;
    println!("{}", row::HEAD);
    for (name, run) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            bench.reseed();
            run(&mut bench)?;
        }
    }
    Ok(())
}
