//! Tests of the source's layout, which docs/architecture.md describes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use regex::Regex;

/// A module imports only from those before it.
const LAYERS: [&str; 20] = [
    "files", "output", "rules", "language", "notation", "lessons", "engine", "playtest", "puzzles",
    "render", "model", "store", "host", "wording", "chat", "service", "web", "discord", "console",
    "cli",
];

/// Each file's path below `src`, with its text.
pub fn sources() -> Vec<(String, String)> {
    let mut files = Vec::new();
    let mut folders = vec![PathBuf::from("src")];
    while let Some(folder) = folders.pop() {
        for entry in folder.read_dir().unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                folders.push(path);
            } else if let Some(name) = path.to_str().unwrap().strip_suffix(".rs") {
                files.push((
                    name["src/".len()..].replace('\\', "/"),
                    std::fs::read_to_string(&path).unwrap(),
                ));
            }
        }
    }
    files
}

/// The paths that each file outside the tests imports, from the crate's root.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let import = Regex::new(r"\b(crate|super)((?:::[a-z_]+)+)").unwrap();
    let comment = Regex::new(r"(?m)^\s*//.*").unwrap();
    let mut imports = BTreeMap::new();
    for (file, source) in sources() {
        if file.ends_with("tests") || file.starts_with("scenarios") {
            continue;
        }
        let module = file.trim_end_matches("/mod");
        let parent = module.rsplit_once('/').map_or("", |(parent, _)| parent);
        let source = comment.replace_all(&source, "");
        let code = source
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .replace("(in crate", "(");
        let resolve = |found: regex::Captures<'_>| {
            let root = if &found[1] == "super" { parent } else { "" };
            format!("{root}{}", found[2].replace("::", "/"))
                .trim_start_matches('/')
                .to_owned()
        };
        imports.insert(
            file.clone(),
            import.captures_iter(&code).map(resolve).collect(),
        );
    }
    imports
}

#[test]
fn imports_run_one_way() {
    let layer = |path: &str| {
        LAYERS
            .iter()
            .position(|name| path.split('/').next() == Some(name))
    };
    for (file, paths) in imports() {
        for path in &paths {
            assert!(
                layer(&file).is_none() || layer(path) <= layer(&file),
                "{file} imports {path}"
            );
        }
        assert!(
            !(file.starts_with("discord") || file.starts_with("web"))
                || !paths.iter().any(|path| path.starts_with("store")),
            "{file}"
        );
        assert!(
            !file.starts_with("web") || !paths.iter().any(|path| path.starts_with("chat")),
            "{file}"
        );
        assert!(
            !file.starts_with("store") || !paths.iter().any(|path| path.starts_with("render")),
            "{file}"
        );
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut rest = imports();
    // Peels off the files that import none of the rest. Only a circle can be left.
    loop {
        let names: Vec<String> = rest.keys().cloned().collect();
        let is_left = |path: &String| {
            names
                .iter()
                .any(|name| path == name || path.starts_with(&format!("{name}/")))
        };
        rest.retain(|file, paths| {
            paths.retain(|path| {
                is_left(path) && !format!("{path}/").starts_with(&format!("{file}/"))
            });
            !paths.is_empty()
        });
        if rest.len() == names.len() {
            break;
        }
    }
    assert_eq!(rest, BTreeMap::new());
}
