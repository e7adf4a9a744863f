//! Writes the licence notices for other people's work in the built files. `cargo-about` finds those of the crates.
//!
//! The notices are kept in the repository, so that a build needs no further tool. CI checks that they are current.

use crate::platform::Platform;
use crate::{Result, files, tools, wasm};
use serde::Deserialize;
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

/// The one licence whose text names no holder. Its copies differ only in layout, so one serves all who use it.
const APACHE: &str = "Apache-2.0";
const LINE_WIDTH: usize = 80;

/// Something that is built, and has its notices in `notices/NAME.txt`.
struct Product {
    name: &'static str,
    root_crate: &'static str,
    targets: Vec<&'static str>,
    npm_packages: &'static [&'static str],
}

fn products() -> [Product; 3] {
    [
        Product {
            name: "page",
            root_crate: "alloff-wasm",
            targets: vec![wasm::TARGET],
            npm_packages: &["preact"],
        },
        Product {
            name: "javascript",
            root_crate: "alloff-js",
            targets: vec![wasm::TARGET],
            npm_packages: &["lzma1"],
        },
        // The wheel holds the command, so its notices serve both.
        Product {
            name: "native",
            root_crate: "alloff-py",
            targets: Platform::targets(),
            npm_packages: &[],
        },
    ]
}

/// What `cargo-about` reports.
#[derive(Deserialize)]
struct Found {
    licenses: Vec<Licence>,
}

#[derive(Deserialize)]
struct Licence {
    id: String,
    text: String,
    /// `None` if the crate has no file with the text. The text is then the standard one, with no holder filled in.
    source_path: Option<String>,
    used_by: Vec<User>,
}

#[derive(Deserialize)]
struct User {
    #[serde(rename = "crate")]
    package: Package,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    authors: Vec<String>,
    manifest_path: PathBuf,
    /// The registry, or `None` for alloff's own crates.
    source: Option<String>,
}

impl Package {
    /// The Apache licence asks that a crate's NOTICE file be passed on. `cargo-about` does not look for one.
    fn own_notice(&self) -> Option<Notice> {
        let paths = ["NOTICE", "NOTICE.md", "NOTICE.txt"].map(|name| self.manifest_path.with_file_name(name));
        let text = paths.iter().find_map(|path| fs::read_to_string(path).ok())?;
        Some(Notice {
            works: [format!("{}'s NOTICE file", self.name)].into(),
            text,
        })
    }

    fn name_and_authors(&self) -> String {
        if self.authors.is_empty() {
            return self.name.clone();
        }
        let without_mail = self.authors.iter().filter_map(|author| author.split(" <").next());
        format!("{} (by {})", self.name, Vec::from_iter(without_mail).join(" and "))
    }
}

/// A licence's text, and the works that it covers.
struct Notice {
    works: BTreeSet<String>,
    text: String,
}

impl Notice {
    fn from_file(work: &str, path: &str) -> Result<Self> {
        Ok(Self {
            works: [work.to_owned()].into(),
            text: fs::read_to_string(files::root().join(path))?,
        })
    }

    fn written(&self) -> String {
        let mut heading = vec!["For".to_owned()];
        for word in Vec::from_iter(self.works.iter().map(String::as_str))
            .join(", ")
            .split(' ')
        {
            match heading.last_mut() {
                Some(line) if line.len() + word.len() < LINE_WIDTH => *line += &format!(" {word}"),
                _ => heading.push(word.to_owned()),
            }
        }
        // Indents would only make the page larger, and harder to read on a phone.
        let text = Vec::from_iter(self.text.trim().lines().map(str::trim)).join("\n");
        format!("\n----------\n{}:\n\n{text}\n", heading.join("\n"))
    }
}

fn find_licences(product: &Product) -> Result<Found> {
    let report = files::root().join("target/licences.json");
    let mut cargo = tools::cargo();
    cargo.args([
        "about",
        "generate",
        "--locked",
        "--fail",
        "--format",
        "json",
        "--config",
        "notices/about.toml",
    ]);
    cargo.args(["--manifest-path", &format!("crates/{}/Cargo.toml", product.root_crate)]);
    cargo.arg("--output-file").arg(&report);
    for target in &product.targets {
        cargo.args(["--target", target]);
    }
    tools::run(
        &mut cargo,
        "it needs the cargo-about that .ci/release installs, and licences that notices/about.toml accepts",
    )?;
    Ok(serde_json::from_slice(&fs::read(report)?)?)
}

/// Adds the crates that use the Apache licence to its notice, and returns a notice for each other text.
fn notices_of_crates(found: Found, apache: &mut Notice) -> Vec<Notice> {
    let mut notices = Vec::new();
    for licence in found.licenses {
        let packages = licence
            .used_by
            .iter()
            .map(|user| &user.package)
            .filter(|package| package.source.is_some());
        if licence.id == APACHE {
            for package in packages {
                apache.works.insert(package.name.clone());
                notices.extend(package.own_notice());
            }
            continue;
        }
        let credit = |package: &Package| match licence.source_path {
            Some(_) => package.name.clone(),
            None => package.name_and_authors(),
        };
        notices.push(Notice {
            works: packages.map(credit).collect(),
            text: licence.text,
        });
    }
    notices.sort_by(|one, other| one.works.cmp(&other.works));
    notices
}

fn text_for(product: &Product) -> Result<String> {
    let mut notices = vec![Notice::from_file(
        "the font Noto Sans Mono",
        "notices/noto-licence.txt",
    )?];
    for package in product.npm_packages {
        notices.push(Notice::from_file(
            package,
            &format!("web/node_modules/{package}/LICENSE"),
        )?);
    }
    let mut apache = Notice::from_file("Rust's standard library", "LICENSE-APACHE")?;
    notices.extend(notices_of_crates(find_licences(product)?, &mut apache));
    notices.push(apache);

    let mut text = "alloff is under the MIT or the Apache-2.0 licence, at your option.\n".to_owned();
    text += "It is built with the works below, each under the licence that follows its name.\n";
    text.extend(notices.iter().map(Notice::written));
    Ok(text)
}

pub fn write() -> Result<()> {
    tools::install_npm_packages()?;
    for product in products() {
        fs::write(
            files::root().join(format!("notices/{}.txt", product.name)),
            text_for(&product)?,
        )?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn only_the_apache_licence_is_shared_and_every_holder_is_named() {
        let crates = tempfile::tempdir().unwrap();
        fs::create_dir(crates.path().join("second")).unwrap();
        fs::write(crates.path().join("second/NOTICE.md"), "Thanks").unwrap();
        let licence = |id, text, path: Option<&str>, name: &str, source: Option<&str>| {
            let manifest = crates.path().join(name).join("Cargo.toml");
            let package = json!({ "name": name, "authors": ["its authors <their mail>"], "source": source, "manifest_path": manifest });
            json!({ "id": id, "text": text, "source_path": path, "used_by": [{ "crate": package }] })
        };
        let registry = Some("registry");
        let licenses = [
            licence(APACHE, "one layout", Some("LICENSE"), "first", registry),
            licence(APACHE, "another layout", None, "second", registry),
            licence(APACHE, "one layout", Some("LICENSE"), "alloff", None),
            licence("MIT", "Copyright its holder", Some("LICENSE"), "third", registry),
            licence("MIT", "Copyright <holder>", None, "fourth", registry),
        ];
        let found = serde_json::from_value(json!({ "licenses": licenses })).unwrap();
        let mut apache = Notice {
            works: BTreeSet::new(),
            text: "  Terms\r\n".into(),
        };
        let others = notices_of_crates(found, &mut apache);
        assert!(others[1].written().ends_with("For second's NOTICE file:\n\nThanks\n"));
        assert!(apache.written().ends_with("For first, second:\n\nTerms\n"));
        assert!(others[2].written().ends_with("For third:\n\nCopyright its holder\n"));
        assert!(others[0].written().contains("For fourth (by its authors):"));
    }
}
