//! Lists the language folders, so that adding a language is adding a folder.

use std::{fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=static/lang");
    let mut languages = Vec::new();
    for folder in fs::read_dir("static/lang")? {
        let folder = folder?;
        if folder.file_type()?.is_dir() {
            let messages = fs::read_to_string(folder.path().join("play.ftl"))?;
            let name = messages.lines().find_map(|line| line.strip_prefix("language-name = "));
            let name = name.ok_or_else(|| io::Error::other("play.ftl has no language-name"))?;
            languages.push(format!("{}={name}", folder.file_name().display()));
        }
    }
    languages.sort();
    println!("cargo::rustc-env=CLOISTER_LANGUAGES={}", languages.join("|"));
    Ok(())
}
