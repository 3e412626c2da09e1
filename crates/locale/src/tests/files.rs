//! The Fluent files agree with each other and with the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use lorestone_book::Lang;
use lorestone_testing::repository;

/// Each key's variables.
type Messages = BTreeMap<String, BTreeSet<String>>;

/// The messages of these files, and their faults.
fn read<'a>(files: impl Iterator<Item = (&'a Path, &'a str)>) -> (Messages, Vec<String>) {
    let (mut messages, mut faults) = (Messages::new(), Vec::new());
    for (path, source) in files {
        let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(read, errors)| {
            for error in errors {
                let line = source[..error.pos.start].matches('\n').count() + 1;
                faults.push(format!("{}:{line}: {error}", path.display()));
            }
            read
        });
        for entry in resource.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let mut variables = BTreeSet::new();
            message
                .value
                .iter()
                .for_each(|pattern| collect(pattern, &mut variables));
            if messages.insert(message.id.name.into(), variables).is_some() {
                faults.push(format!(
                    "{}: `{}` is defined twice",
                    path.display(),
                    message.id.name
                ));
            }
        }
    }
    (messages, faults)
}

fn collect(pattern: &Pattern<&str>, variables: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable {
                expression: Expression::Inline(inline),
            } => inline,
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } => {
                variants
                    .iter()
                    .for_each(|variant| collect(&variant.value, variables));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            variables.insert(id.name.into());
        }
    }
}

fn files(lang: Lang) -> impl Iterator<Item = (&'static Path, &'static str)> {
    crate::files(lang).map(|file| (file.path(), file.contents_utf8().unwrap()))
}

/// All but the rule pack's texts, whose English is in the pack.
fn interface(lang: Lang) -> Messages {
    let is_of_pack = |path: &Path| {
        path.file_name()
            .unwrap()
            .to_string_lossy()
            .starts_with("pack-")
    };
    read(files(lang).filter(|(path, _)| !is_of_pack(path))).0
}

fn differences(english: &Messages, spanish: &Messages) -> Vec<String> {
    let keys: BTreeSet<&String> = english.keys().chain(spanish.keys()).collect();
    // Only Spanish changes a conjunction for the sound that follows it.
    let shared = |variables: &BTreeSet<String>| {
        Vec::from_iter(variables.iter().filter(|name| *name != "sound").cloned())
    };
    let difference =
        |key: &String| match (english.get(key).map(shared), spanish.get(key).map(shared)) {
            (None, _) => Some(format!("`{key}` has no English")),
            (_, None) => Some(format!("`{key}` has no Spanish")),
            (Some(en), Some(es)) => {
                (en != es).then(|| format!("`{key}` uses {en:?} in English and {es:?} in Spanish"))
            }
        };
    keys.into_iter().filter_map(difference).collect()
}

/// The arguments of the call that `source` starts inside of.
fn arguments(source: &str) -> Vec<&str> {
    let (mut found, mut start, mut depth, mut quoted) = (Vec::new(), 0, 0, false);
    for (at, letter) in source.char_indices() {
        match letter {
            '"' => quoted = !quoted,
            _ if quoted => {}
            '(' | '[' | '{' => depth += 1,
            ',' | ')' if depth == 0 => {
                found.push(source[start..at].trim());
                start = at + 1;
                if letter == ')' {
                    break;
                }
            }
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    found
}

/// The faults of each use of the macro with a literal key, and how many uses there are.
fn misuses(source: &str, messages: &Messages) -> (Vec<String>, usize) {
    let code: Vec<&str> = source
        .lines()
        .filter(|line| !line.trim().starts_with("//"))
        .collect();
    let code = code.join("\n");
    let (mut faults, mut uses) = (Vec::new(), 0);
    for (at, call) in code.match_indices(concat!("tr", "!(")) {
        let arguments = arguments(&code[at + call.len()..]);
        let key = arguments
            .get(1)
            .and_then(|key| key.strip_prefix('"')?.strip_suffix('"'));
        let Some(key) = key.filter(|_| !code[..at].ends_with(char::is_alphanumeric)) else {
            continue;
        };
        uses += 1;
        let given: Vec<&str> = arguments[2..]
            .iter()
            .filter_map(|it| it.split(' ').next())
            .collect();
        match messages.get(key) {
            None => faults.push(format!("`{key}` is not defined")),
            Some(needed) => {
                let missing = needed.iter().filter(|name| !given.contains(&name.as_str()));
                faults.extend(missing.map(|name| format!("`{key}` is not given ${name}")));
            }
        }
    }
    (faults, uses)
}

#[test]
fn no_file_has_a_syntax_error_or_a_doubled_key() {
    for lang in Lang::ALL {
        assert_eq!(read(files(lang)).1, [""; 0]);
    }
}

#[test]
fn both_languages_have_the_same_keys_and_variables() {
    assert_eq!(
        differences(&interface(Lang::En), &interface(Lang::Es)),
        [""; 0]
    );
}

#[test]
fn every_key_in_the_source_is_defined_and_given_its_variables() {
    let messages = interface(Lang::Es);
    let (mut faults, mut uses) = (Vec::new(), 0);
    let folders = ["src", "crates"].map(|name| repository().join(name));
    for entry in folders.iter().flat_map(walkdir::WalkDir::new) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            let (found, count) = misuses(&std::fs::read_to_string(&path).unwrap(), &messages);
            faults.extend(
                found
                    .iter()
                    .map(|fault| format!("{}: {fault}", path.display())),
            );
            uses += count;
        }
    }
    assert_eq!(faults, [""; 0]);
    assert!(uses > 200);
}

#[test]
fn each_kind_of_fault_is_noticed() {
    let one = |source| read([(Path::new("a.ftl"), source)].into_iter());
    let (english, faults) = one("hail = Hail, { $name }\nbye = Bye\nbye = Go\nbad = { $\n");
    assert!(faults[0].starts_with("a.ftl:4:"), "{faults:?}");
    assert_eq!(faults[1], "a.ftl: `bye` is defined twice");

    let (spanish, _) = one("hail = Salve, { $nombre }\nextra = Más\n");
    assert_eq!(
        differences(&english, &spanish),
        [
            "`bye` has no Spanish",
            "`extra` has no English",
            r#"`hail` uses ["name"] in English and ["nombre"] in Spanish"#
        ]
    );

    let source = r#"@(lang, "hail", name = f(1, 2)); @(f(a, b), "hail"); @(lang, "gone")"#;
    let (faults, _) = misuses(&source.replace('@', "tr!"), &english);
    assert_eq!(
        faults,
        ["`hail` is not given $name", "`gone` is not defined"]
    );
}
