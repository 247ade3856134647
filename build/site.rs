//! Packs the site that `CARNIVAL_EMBED_SITE` names into the program, for a party's host to serve.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

const VARIABLE: &str = "CARNIVAL_EMBED_SITE";
/// How the page says whether a host serves it.
const MARK: [&str; 2] = [r#"name="party" content="off""#, r#"name="party" content="on""#];

/// A Rust array of each file's path and its packed bytes.
pub fn bake() -> Result<String> {
    println!("cargo::rerun-if-env-changed={VARIABLE}");
    let is_for_a_browser = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|it| it == "wasm");
    let mut entries = String::new();
    if let Some(site) = env::var_os(VARIABLE).filter(|it| !it.is_empty() && !is_for_a_browser) {
        let site = PathBuf::from(site);
        println!("cargo::rerun-if-changed={}", site.display());
        for (number, name) in files_in(&site, "")?.iter().enumerate() {
            let mut bytes = fs::read(site.join(name))?;
            if name == "index.html" {
                bytes = String::from_utf8(bytes)?.replace(MARK[0], MARK[1]).into();
            }
            let packed = format!("site-{number}.bin");
            super::write(&packed, miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 9))?;
            entries += &format!("({name:?}, include_bytes!({packed:?})),\n");
        }
    }
    Ok(format!("[{entries}]"))
}

fn files_in(site: &Path, folder: &str) -> Result<Vec<String>> {
    let listing = fs::read_dir(site.join(folder));
    let mut names = Vec::new();
    for entry in listing.with_context(|| format!("{VARIABLE}: cannot read {}", site.display()))? {
        let entry = entry?;
        let name = format!("{folder}{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            names.extend(files_in(site, &format!("{name}/"))?);
        } else {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}
