//! Builds the wheel for one platform. It uses Python's stable ABI, so it serves every supported Python.

use crate::platform::{OLDEST_GLIBC, Platform, System};
use crate::{Result, files, tools};
use std::path::Path;
use std::process::Command;

pub fn build(platform: &Platform, python_tools: &Path, folder: &Path) -> Result<()> {
    let mut maturin = Command::new(python_tools.join("maturin"));
    maturin
        .current_dir(files::root())
        .env("PATH", tools::path_starting_with(python_tools)?);
    maturin.args(["build", "--locked", "--release", "--target", platform.target]);
    maturin.args(["--target-dir", "target/dist-wheel", "--out"]).arg(folder);
    if platform.system == System::Linux {
        // maturin reads the module's symbols, and refuses to give it a tag that they break.
        let tag = format!("manylinux_{}", OLDEST_GLIBC.replace('.', "_"));
        maturin.args(["--zig", "--compatibility", &tag, "--auditwheel", "check"]);
    }
    tools::run(&mut maturin, &tools::add_target(platform.target))
}
