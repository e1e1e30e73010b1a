//! The build script of both workers: sets `GOBANG_BUILD` to a hash of the sources that they are
//! made from.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Relative to a crate in `crates/`.
const SOURCES: &[&str] = &[
    "../coach/src",
    "../engine/src",
    "../engine/net.bin",
    "../engine-worker/src",
    "../files-worker/src",
    "../i18n/locales",
    "../i18n/src",
    "../library/src",
    "../record/src",
    "../rules/src",
    "../session/src",
    "../thinker/src",
    "../../Cargo.lock",
];

fn hash(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if !path.is_dir() {
        return fs::read(path).map(|bytes| bytes.hash(hasher));
    }
    let entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
    let mut entries: Vec<PathBuf> = entries.collect::<io::Result<_>>()?;
    entries.sort();
    entries.iter().try_for_each(|entry| hash(entry, hasher))
}

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        hash(Path::new(source), &mut hasher)
            .map_err(|error| io::Error::other(format!("{source}: {error}")))?;
    }
    println!("cargo::rustc-env=GOBANG_BUILD={:x}", hasher.finish());
    Ok(())
}
