//! Builds `web/dist/site`: the page, with the files that let a browser install it and open it offline.
//!
//! Its page differs from the single file only in its head. The single file names no manifest, so it starts no service
//! worker, and asks a host for nothing more.

use crate::archive::Entry;
use crate::{Result, files};
use std::fs;

const FOLDER: &str = "web/dist/site";

/// Where the page's head takes the links that only the site has. The single file asks its host for nothing.
const LINKS_MARK: &str = "<!-- site -->";
/// Where the service worker takes the name of its build.
const BUILD_MARK: &str = "@BUILD@";

/// `fixed` are the manifest and the icons. The name of a build is the hash of all the files, so any change to them
/// changes the service worker too. That is how a browser learns of an update.
fn contents(page: &str, service_worker: &str, mut fixed: Vec<Entry>) -> Vec<Entry> {
    let mut everything = [page, service_worker].concat().into_bytes();
    for file in &fixed {
        everything.extend(&file.bytes);
    }
    let build = files::sha256(&everything);
    let links = format!(
        r#"<meta name="build" content="{build}" />
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icon-192.png" />"#
    );
    fixed.push(Entry::file("index.html", page.replacen(LINKS_MARK, &links, 1).into()));
    fixed.push(Entry::file(
        "offline.js",
        service_worker.replace(BUILD_MARK, &build).into(),
    ));
    fixed
}

pub fn build(page: &str, service_worker: &str) -> Result<()> {
    let folder = files::root().join(FOLDER);
    files::make_empty(&folder)?;
    let fixed = files::files_in(&files::root().join("web/site"))?;
    for file in contents(page, service_worker, fixed) {
        fs::write(folder.join(file.path), file.bytes)?;
    }
    Ok(())
}

pub fn built_files() -> Result<Vec<Entry>> {
    files::files_in(&files::root().join(FOLDER))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_change_gives_the_page_and_its_worker_a_new_name() {
        let name_of_build = |body: &str, icon: &str| {
            let fixed = vec![Entry::file("icon-192.png", icon.into())];
            let built = contents(&format!("{LINKS_MARK}{body}"), BUILD_MARK, fixed);
            let [page, worker] = [1, 2].map(|index| String::from_utf8(built[index].bytes.clone()).unwrap());
            assert!(page.contains(&format!("content=\"{worker}\"")));
            worker
        };
        let first = name_of_build("page", "icon");
        assert_eq!(first, name_of_build("page", "icon"));
        assert_ne!(first, name_of_build("new page", "icon"));
        assert_ne!(first, name_of_build("page", "new icon"));
    }
}
