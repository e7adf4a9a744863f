//! Builds the archive of the command for one platform.
//!
//! Inside its one folder it is laid out like `/usr/local`, so unpacking it there installs the manual and the
//! completions too.

use crate::archive::{self, Entry};
use crate::platform::{OLDEST_GLIBC, Platform, System};
use crate::{Result, VERSION, files, tools};
use clap_complete::Shell;
use std::fs;
use std::path::Path;

/// The wheel is linked with other settings, so the two would rebuild each other's crates in a shared folder.
const TARGET_FOLDER: &str = "target/dist-command";

/// Where each shell looks for completions. PowerShell has no such place: its users run the file from their profile.
const COMPLETIONS: [(Shell, &str); 4] = [
    (Shell::Bash, "share/bash-completion/completions/alloff"),
    (Shell::Zsh, "share/zsh/site-functions/_alloff"),
    (Shell::Fish, "share/fish/vendor_completions.d/alloff.fish"),
    (Shell::PowerShell, "share/powershell/alloff.ps1"),
];

/// Each file of the repository that goes into `share/doc/alloff`, and its name there.
const DOCUMENTS: [(&str, &str); 4] = [
    ("crates/alloff-cli/README.md", "README.md"),
    ("LICENSE-MIT", "LICENSE-MIT"),
    ("LICENSE-APACHE", "LICENSE-APACHE"),
    ("notices/native.txt", "NOTICES.txt"),
];

fn program(platform: &Platform, python_tools: &Path) -> Result<Entry> {
    let target = platform.target;
    let mut cargo = tools::cargo();
    if platform.system == System::Linux {
        // Zig's linker can link against an older glibc than this machine has.
        cargo.env("PATH", tools::path_starting_with(python_tools)?);
        cargo.args(["zigbuild", "--target", &format!("{target}.{OLDEST_GLIBC}")]);
    } else {
        cargo.args(["build", "--target", target]);
    }
    cargo.args([
        "--locked",
        "--release",
        "--package",
        "alloff-cli",
        "--target-dir",
        TARGET_FOLDER,
    ]);
    cargo.env("CARGO_PROFILE_RELEASE_STRIP", "true");
    tools::run(&mut cargo, &tools::add_target(target))?;

    let name = if platform.system == System::Windows {
        "alloff.exe"
    } else {
        "alloff"
    };
    let built = files::root().join(format!("{TARGET_FOLDER}/{target}/release/{name}"));
    Ok(Entry::program(format!("bin/{name}"), fs::read(built)?))
}

/// A page for a command, and one for each command under it.
fn pages_for(command: &clap::Command) -> Result<Vec<Entry>> {
    // The generator would not describe an option that `-h` leaves out.
    let in_full = command.clone().mut_args(|option| option.hide_short_help(false));
    let manual = clap_mangen::Man::new(in_full).source(format!("alloff {VERSION}"));
    let mut roff = Vec::new();
    manual.render(&mut roff)?;
    let roff = String::from_utf8(roff)?.replace(".SH EXTRA\nExamples:", ".SH EXAMPLES");
    let mut pages = vec![Entry::file(
        format!("share/man/man1/{}", manual.get_filename()),
        roff.into(),
    )];
    for inner in command.get_subcommands() {
        pages.extend(pages_for(inner)?);
    }
    Ok(pages)
}

fn manual() -> Result<Vec<Entry>> {
    let mut grammar = alloff_cli::grammar().disable_help_subcommand(true);
    // This gives each inner command its whole name, and the flags that it inherits.
    grammar.build();
    pages_for(&grammar)
}

/// The archive's file name and its bytes.
fn packed(platform: &Platform, program: Entry) -> Result<(String, Vec<u8>)> {
    let mut entries = vec![program];
    entries.extend(manual()?);
    for (shell, path) in COMPLETIONS {
        entries.push(Entry::file(path, alloff_cli::completion_script(shell)));
    }
    for (source, name) in DOCUMENTS {
        entries.push(Entry::file(
            format!("share/doc/alloff/{name}"),
            fs::read(files::root().join(source))?,
        ));
    }
    let folder = format!("alloff-{VERSION}-{}", platform.name);
    for entry in &mut entries {
        entry.path = format!("{folder}/{}", entry.path);
    }
    Ok(match platform.system {
        System::Windows => (format!("{folder}.zip"), archive::zip(&entries)?),
        System::Linux | System::Mac => (format!("{folder}.tar.gz"), archive::tar_gz(&entries)?),
    })
}

pub fn build(platform: &Platform, python_tools: &Path, folder: &Path) -> Result<()> {
    let (name, bytes) = packed(platform, program(platform, python_tools)?)?;
    Ok(fs::write(folder.join(name), bytes)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_has_a_page_with_the_options_of_each_command() {
        let pages = manual().unwrap();
        let page = |name: &str| {
            let page = pages
                .iter()
                .find(|page| page.path == format!("share/man/man1/{name}.1"));
            String::from_utf8(page.expect(name).bytes.clone())
                .unwrap()
                .replace("\\-", "-")
        };
        assert!(page("alloff").contains("alloff-judge(1)"));
        assert!(page("alloff-judge").contains("--timeout"));
        for piece in ["--time-limit", "--json", ".SH EXAMPLES", VERSION] {
            assert!(page("alloff-lights-solve").contains(piece), "{piece}");
        }
        assert!(
            !page("alloff-lights-solve").contains("--any\\fR\n\n"),
            "--any has no description"
        );
        assert!(pages.iter().all(|page| !page.path.contains("help")));
    }

    #[test]
    fn windows_gets_a_zip_file_with_one_folder() {
        let windows = Platform::named("x86_64-pc-windows-msvc").unwrap();
        let (name, bytes) = packed(windows, Entry::program("bin/alloff.exe", Vec::new())).unwrap();
        let folder = format!("alloff-{VERSION}-windows-x86_64");
        assert_eq!(name, format!("{folder}.zip"));
        let archive = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
        for path in [
            "bin/alloff.exe",
            "share/doc/alloff/NOTICES.txt",
            "share/powershell/alloff.ps1",
        ] {
            assert!(archive.index_for_name(&format!("{folder}/{path}")).is_some(), "{path}");
        }
    }
}
