//! `CITATION.cff` and the About page tell the truth about this package.
//! `tests/browser/scholar.spec.js` holds the page to the file.

use std::process::Command;

const CITATION: &str = include_str!("../../CITATION.cff");

#[test]
fn the_citation_has_the_version_of_the_package() {
    let version = CITATION.lines().find_map(|line| line.strip_prefix("version: "));
    assert_eq!(version, Some(env!("CARGO_PKG_VERSION")));
}

#[test]
fn the_citation_has_the_licences_of_the_package() {
    let listed = CITATION.lines().skip_while(|&line| line != "license:").skip(1);
    let listed: Vec<&str> = listed.map_while(|line| line.strip_prefix("  - ")).collect();
    assert_eq!(listed.join(" OR "), env!("CARGO_PKG_LICENSE"));
}

/// If this fails, change `about-crates-told` in every language.
#[test]
fn the_crates_in_the_page_have_the_licences_that_about_names() {
    let tree = Command::new(env!("CARGO"))
        .args([
            "tree",
            "--locked",
            "--target",
            "wasm32-unknown-unknown",
            "--features",
            "ssr,worker",
        ])
        .args(["--edges", "normal,no-proc-macro", "--prefix", "none", "--format", "{l}|{p}"])
        .output()
        .unwrap();
    assert!(tree.status.success(), "{}", String::from_utf8_lossy(&tree.stderr));
    let crates = String::from_utf8(tree.stdout).unwrap();
    assert!(crates.contains("|yew "));
    for line in crates.lines() {
        let (terms, name) = line.split_once('|').unwrap();
        let is_offered = |choice: &str| {
            let mut ids = choice.split([' ', '/', '(', ')']);
            ids.any(|id| ["MIT", "Apache-2.0", "BSD-3-Clause", "Unicode-3.0"].contains(&id))
        };
        assert!(terms.split(" AND ").all(is_offered), "{name} is under {terms}");
    }
}
