//! Checks the catalogues against each other, and generates `Key` from their ids.

#[path = "build/check.rs"]
mod check;

use std::path::Path;
use std::{env, fs, io};

const FILES: [&str; 2] = ["locales/en.ftl", "locales/zh.ftl"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let [english, chinese] = FILES.map(fs::read_to_string);
    match check::common_ids(&[(FILES[0], &english?), (FILES[1], &chinese?)]) {
        Ok(ids) => {
            let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
            fs::write(Path::new(&folder).join("key.rs"), key_source(&ids))?;
        }
        Err(faults) => faults.iter().for_each(|fault| println!("cargo::error={fault}")),
    }
    Ok(())
}

fn key_source(ids: &[String]) -> String {
    let variants: String = ids.iter().map(|id| format!("/// `{id}`\n{},\n", camel(id))).collect();
    let all: String = ids.iter().map(|id| format!("Self::{}, ", camel(id))).collect();
    let ids = ids.join(" ");
    format!(
        "/// Names a message that every catalogue has.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Key {{ {variants} }}

        impl Key {{
            /// In the order of the English catalogue.
            pub const ALL: &[Self] = &[{all}];
            /// One text is lighter to download than hundreds, each with its address.
            const IDS: &str = {ids:?};
        }}"
    )
}

fn camel(id: &str) -> String {
    let capitalized = |word: &str| word[..1].to_ascii_uppercase() + &word[1..];
    id.split('-').filter(|word| !word.is_empty()).map(capitalized).collect()
}
