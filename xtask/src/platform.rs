//! The systems and processors for which a release has a wheel and a command.

use std::env::consts;

/// The oldest glibc that the Linux files need. It is that of CentOS 7, and the oldest that Rust supports.
pub const OLDEST_GLIBC: &str = "2.17";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum System {
    Linux,
    Mac,
    Windows,
}

#[derive(Debug)]
pub struct Platform {
    pub system: System,
    /// Its name in the name of a file: the system and the processor, as `std::env::consts` has them.
    pub name: &'static str,
    /// Its name in Rust.
    pub target: &'static str,
}

const PLATFORMS: [Platform; 5] = [
    Platform {
        system: System::Linux,
        name: "linux-x86_64",
        target: "x86_64-unknown-linux-gnu",
    },
    Platform {
        system: System::Linux,
        name: "linux-aarch64",
        target: "aarch64-unknown-linux-gnu",
    },
    Platform {
        system: System::Mac,
        name: "macos-x86_64",
        target: "x86_64-apple-darwin",
    },
    Platform {
        system: System::Mac,
        name: "macos-aarch64",
        target: "aarch64-apple-darwin",
    },
    Platform {
        system: System::Windows,
        name: "windows-x86_64",
        target: "x86_64-pc-windows-msvc",
    },
];

fn unknown(name: &str) -> String {
    let targets = Platform::targets().join(", ");
    format!("a release has no files for {name}; give --target one of {targets}")
}

impl Platform {
    pub fn named(target: &str) -> Result<&'static Self, String> {
        PLATFORMS
            .iter()
            .find(|platform| platform.target == target)
            .ok_or_else(|| unknown(target))
    }

    pub fn of_this_machine() -> Result<&'static Self, String> {
        let name = format!("{}-{}", consts::OS, consts::ARCH);
        PLATFORMS
            .iter()
            .find(|platform| platform.name == name)
            .ok_or_else(|| unknown(&name))
    }

    pub fn targets() -> Vec<&'static str> {
        PLATFORMS.map(|platform| platform.target).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unknown_target_is_told_the_known_ones() {
        assert_eq!(Platform::named("aarch64-apple-darwin").unwrap().system, System::Mac);
        assert!(
            Platform::named("linux")
                .unwrap_err()
                .contains("x86_64-unknown-linux-gnu")
        );
    }

    #[test]
    fn the_release_workflow_builds_for_every_platform() {
        let workflow = std::fs::read_to_string(crate::files::root().join(".github/workflows/release.yml")).unwrap();
        for target in Platform::targets() {
            assert!(workflow.contains(&format!("target: {target}")), "{target}");
        }
    }
}
