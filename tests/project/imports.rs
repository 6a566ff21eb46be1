//! A module imports only from the layers before its own, and the views import in no circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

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

type Module = Vec<String>;

fn module_of(file: &Path) -> Module {
    let file = file.with_extension("");
    file.iter()
        .skip(1)
        .map(|part| part.to_str().unwrap().into())
        .filter(|part| part != "mod")
        .collect()
}

/// Every path from the crate's root that a file names. A `use` may have one level of braces.
fn paths_named(own: &Module, source: &str) -> Vec<Module> {
    let mut paths = Vec::new();
    for (root, depth) in [("crate::", 0), ("super::", own.len() - 1)] {
        for rest in source.split(root).skip(1) {
            let stem = rest
                .split(|letter: char| !(letter.is_alphanumeric() || "_:".contains(letter)))
                .next()
                .unwrap();
            let leaves = rest[stem.len()..]
                .strip_prefix('{')
                .map_or("", |list| list.split('}').next().unwrap());
            assert!(
                !stem.contains("super") && !leaves.contains('{'),
                "{own:?}: write {root}{stem} more simply"
            );
            for leaf in leaves.split(',') {
                let path = format!("{stem}{}", leaf.trim());
                paths.push(
                    own[..depth]
                        .iter()
                        .cloned()
                        .chain(path.split("::").map(String::from))
                        .collect(),
                );
            }
        }
    }
    paths
}

#[test]
fn the_views_import_each_other_in_no_circle() {
    let sources: BTreeMap<Module, String> = files("src/ui", "rs")
        .into_iter()
        .map(|(path, source)| (module_of(&path), source))
        .collect();
    let file_of = |path: Module| {
        (1..=path.len())
            .rev()
            .map(|end| path[..end].to_vec())
            .find(|file| sources.contains_key(file))
    };
    let mut imports: BTreeMap<&Module, BTreeSet<Module>> = BTreeMap::new();
    for (own, source) in &sources {
        imports.insert(
            own,
            paths_named(own, source)
                .into_iter()
                .filter_map(file_of)
                .filter(|file| file != own)
                .collect(),
        );
    }
    assert!(imports.values().map(BTreeSet::len).sum::<usize>() > 200);
    // Whatever imports none of the files that are left is in no circle.
    while let Some(&leaf) = imports
        .iter()
        .find(|(_, used)| used.iter().all(|file| !imports.contains_key(file)))
        .map(|entry| entry.0)
    {
        imports.remove(leaf);
    }
    assert!(imports.is_empty(), "in a circle, or leading to one: {:?}", imports.keys());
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

/// Words that bypass `ui/words.rs` would not follow a change of language.
#[test]
fn the_views_take_their_words_from_one_place() {
    for (path, source) in
        files("src/ui", "rs").into_iter().filter(|(path, _)| !path.ends_with("words.rs"))
    {
        assert!(
            !source.contains(".plain()") && !source.contains("thread_local"),
            "{}",
            path.display()
        );
    }
}
