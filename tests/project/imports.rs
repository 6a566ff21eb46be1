//! A module imports only from the layers before its own.

use crate::files;

const LAYERS: [&[&str]; 8] = [
    &["ludus", "rithmomachia"],
    &["engine", "study"],
    &["record"],
    &["course"],
    &["text"],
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
        let own = path.iter().nth(1).unwrap().to_str().unwrap();
        if matches!(own, "bin" | "lib.rs") {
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
