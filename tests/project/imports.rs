//! A module imports only from the layers before its own, and no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use crate::project::files;

const LAYERS: [&[&str]; 12] = [
    &["ludus", "rithmomachia"],
    &["choice"],
    &["engine", "numbers", "odds"],
    &["record"],
    &["coach", "live"],
    &["learn", "review"],
    &["text"],
    &["route", "scene"],
    &["homework"],
    &["model"],
    &["browser", "cli"],
    &["ui"],
];

fn layer(module: &str) -> usize {
    let layer = LAYERS.iter().position(|modules| modules.contains(&module));
    layer.unwrap_or_else(|| panic!("`{module}` is in no layer; write one `crate::` path a module"))
}

#[test]
fn imports_go_one_way() {
    let mut imports = 0;
    for (path, source) in files("src", "rs") {
        let own = path.iter().nth(1).unwrap().to_str().unwrap().trim_end_matches(".rs");
        if matches!(own, "bin" | "lib") {
            continue;
        }
        for rest in source.split("crate::").skip(1) {
            let used = rest.split(|letter: char| !letter.is_alphanumeric()).next().unwrap();
            assert!(used == own || layer(used) < layer(own), "{} uses {used}", path.display());
            imports += 1;
        }
    }
    assert!(imports > 100);
}

type Path = Vec<String>;

fn module_of(file: &std::path::Path) -> Path {
    let parts = file.with_extension("").display().to_string();
    parts
        .split('/')
        .skip(1)
        .filter(|part| !matches!(*part, "mod" | "lib"))
        .map(Into::into)
        .collect()
}

/// A file's imports, as paths from the crate's root. A `use` may have one level of braces.
#[derive(Default)]
struct Imports {
    used: Vec<Path>,
    /// By the name under which the file passes each on.
    exported: BTreeMap<String, Path>,
}

fn imports(own: &Path, source: &str) -> Imports {
    let source = source.split("#[cfg(test)]").next().unwrap();
    let lines = source.lines().map(|line| line.split("//").next().unwrap().trim());
    let code = lines.collect::<Vec<_>>().join("\n");
    let words: Vec<&str> = code.split(|at: char| !at.is_alphanumeric() && at != '_').collect();
    let mut found = Imports::default();
    for (at, _) in code.match_indices("use ") {
        let before = code[..at].rsplit('\n').next().unwrap();
        let is_export = before == "pub " || before.starts_with("pub(") && before.ends_with(") ");
        if !before.is_empty() && !is_export {
            continue;
        }
        let statement = code[at + 4..].split(';').next().unwrap().replace('\n', " ");
        let (stem, leaves) = statement.split_once('{').unwrap_or((&statement, ""));
        assert!(!leaves.contains('{'), "{own:?}: write `{statement}` more simply");
        for leaf in leaves.trim_end_matches([',', ' ', '}']).split(',') {
            let written = format!("{stem}{}", leaf.trim());
            let parts: Vec<&str> = written.split(" as ").next().unwrap().split("::").collect();
            let (root, rest) = match parts[0] {
                "crate" => (&own[..0], &parts[1..]),
                "self" => (&own[..], &parts[1..]),
                "super" => (&own[..own.len() - 1], &parts[1..]),
                child if code.contains(&format!("mod {child};")) => (&own[..], &parts[..]),
                _ => continue,
            };
            let name = rest[rest.len() - 1];
            let path: Path =
                root.iter().cloned().chain(rest.iter().map(|&part| part.into())).collect();
            if is_export {
                found.exported.insert(name.into(), path.clone());
            }
            if !is_export || words.iter().filter(|&&word| word == name).count() > 1 {
                found.used.push(path);
            }
        }
    }
    found
}

/// The file that defines what a path names, through any `pub use`.
fn home<'a>(path: &[String], all: &'a BTreeMap<Path, Imports>) -> &'a Path {
    let (file, own) =
        (0..=path.len()).rev().find_map(|end| all.get_key_value(&path[..end])).unwrap();
    let exported = path.get(file.len()).and_then(|name| own.exported.get(name));
    exported.map_or(file, |origin| home(origin, all))
}

/// The files that are in a circle of imports, or lead to one.
fn circling(sources: Vec<(PathBuf, String)>) -> Vec<String> {
    let modules = sources.iter().map(|(path, source)| (module_of(path), source));
    let all: BTreeMap<Path, Imports> =
        modules.map(|(own, source)| (own.clone(), imports(&own, source))).collect();
    let others = |(own, imports): (&Path, &Imports)| {
        let files = imports.used.iter().map(|path| home(path, &all));
        (own.clone(), files.filter(|file| *file != own).collect::<BTreeSet<_>>())
    };
    let mut left: BTreeMap<Path, _> = all.iter().map(others).collect();
    // Whatever imports none of the files that are left is in no circle.
    loop {
        let files: BTreeSet<Path> = left.keys().cloned().collect();
        left.retain(|_, used| used.iter().any(|file| files.contains(*file)));
        if left.len() == files.len() {
            return files.iter().map(|file| file.join("/")).collect();
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(circling(files("src", "rs")), [""; 0]);
}

#[test]
fn a_circle_is_found_behind_a_re_export() {
    let sources = [
        ("src/lib.rs", "mod game;"),
        ("src/game/mod.rs", "mod board;\nmod piece;\npub use board::Board;\npub use piece::Piece;"),
        ("src/game/board.rs", "use super::Piece;"),
        ("src/game/piece.rs", "use crate::game::{Board, self};"),
    ];
    let sources = sources.map(|(path, source)| (path.into(), source.into()));
    assert_eq!(circling(sources.into()), ["game/board", "game/piece"]);
}

#[test]
fn no_board_knows_the_model() {
    for (path, source) in files("src/ui/boards", "rs") {
        assert!(
            !source.contains("crate::model") && !source.contains("ui::context"),
            "{}",
            path.display()
        );
    }
}

/// Words that bypass `ui/words.rs` would not follow a change of language. Those of `ui/site` are drawn once.
#[test]
fn the_views_take_their_words_from_one_place() {
    let is_view = |path: &PathBuf| !path.ends_with("words.rs") && !path.starts_with("src/ui/site");
    for (path, source) in files("src/ui", "rs").into_iter().filter(|(path, _)| is_view(path)) {
        assert!(
            !source.contains(".plain()") && !source.contains("thread_local"),
            "{}",
            path.display()
        );
    }
}
