//! Fills `dist/` with the files of a release.

use crate::platform::Platform;
use crate::{Result, VERSION, archive, command, files, package, page, site, tools, wheel};
use std::fs;
use std::path::{Path, PathBuf};

const SUMS: &str = "SHA256SUMS";

pub fn folder() -> PathBuf {
    files::root().join("dist")
}

pub fn check_tag(tag: &str) -> Result<()> {
    if tag != format!("v{VERSION}") {
        let mend = format!("tag it v{VERSION}, or raise the version in Cargo.toml");
        return Err(format!("the tag is {tag}, but this commit is version {VERSION}; {mend}").into());
    }
    Ok(())
}

/// Empties the folder, and builds the files that serve every platform and those for this machine's.
pub fn fill() -> Result<()> {
    let platform = Platform::of_this_machine()?;
    let dist = folder();
    files::make_empty(&dist)?;

    page::build()?;
    fs::copy(
        files::root().join(page::FILE),
        dist.join(format!("alloff-{VERSION}.html")),
    )?;
    fs::write(
        dist.join(format!("alloff-{VERSION}-site.zip")),
        archive::zip(&site::built_files()?)?,
    )?;

    package::pack()?;
    fs::copy(files::root().join(package::FILE), dist.join(package::FILE))?;

    add(platform)
}

/// Adds the wheel and the command for a platform.
pub fn add(platform: &Platform) -> Result<()> {
    let dist = folder();
    fs::create_dir_all(&dist)?;
    let python_tools = tools::python_tools()?;
    wheel::build(platform, &python_tools, &dist)?;
    command::build(platform, &python_tools, &dist)?;
    write_sums(&dist)
}

/// Lists the folder's files as `sha256sum` does, and says how large each is.
pub fn write_sums(folder: &Path) -> Result<()> {
    let mut sums = String::new();
    for file in files::files_in(folder)? {
        if file.path != SUMS {
            println!("dist/{}: {} bytes", file.path, file.bytes.len());
            sums += &format!("{}  {}\n", files::sha256(&file.bytes), file.path);
        }
    }
    Ok(fs::write(folder.join(SUMS), sums)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_must_name_the_version() {
        assert!(check_tag(&format!("v{VERSION}")).is_ok());
        for wrong in [VERSION, "v0.9.0", "main"] {
            assert!(check_tag(wrong).unwrap_err().to_string().contains("Cargo.toml"));
        }
    }

    #[test]
    fn the_sums_list_every_file_but_themselves() {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [("b.zip", ""), ("a.html", "abc"), (SUMS, "stale")] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        write_sums(folder.path()).unwrap();
        // The sum of "abc" is the example in FIPS 180.
        assert_eq!(
            fs::read_to_string(folder.path().join(SUMS)).unwrap(),
            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a.html\n\
             e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855  b.zip\n"
        );
    }
}
