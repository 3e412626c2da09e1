//! The evaluators stay deterministic: no files, clocks, hash order, threads or front ends.

use std::path::Path;

use walkdir::WalkDir;

const PURE_MODULES: [&str; 3] = ["engine", "rules", "requirements"];

const FORBIDDEN: [&str; 19] = [
    "fs::",
    "env::",
    "net::",
    "thread::",
    "process::",
    "Instant",
    "SystemTime",
    "jiff",
    "HashMap",
    "HashSet",
    "rand::rng",
    "rand::random",
    "egui",
    "crate::cli",
    "crate::game",
    "crate::gui",
    "crate::headless",
    "crate::locale",
    "crate::storage",
];

#[test]
fn the_evaluators_reach_nothing_outside() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut offences = Vec::new();
    for module in PURE_MODULES {
        let files = WalkDir::new(source.join(module))
            .into_iter()
            .filter_entry(|entry| entry.path().file_stem().is_some_and(|stem| stem != "tests"))
            .map(|entry| entry.unwrap().into_path())
            .filter(|path| path.is_file());
        for path in files {
            let text = std::fs::read_to_string(&path).unwrap();
            let found = FORBIDDEN.into_iter().filter(|name| text.contains(name));
            offences.extend(found.map(|name| format!("{}: {name}", path.display())));
        }
    }
    assert!(offences.is_empty(), "{offences:#?}");
}
