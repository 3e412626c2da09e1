//! Every word of the interface, from the Fluent files in translations/.

mod facts;
mod figures;
mod journal;
mod lone_wolf;
mod names;
mod pack_spanish;
mod reasons;
mod refusals;
mod saves;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use include_dir::File;

pub use figures::{decimal, percent, percent_at_least};
pub use fluent_bundle::FluentArgs;
pub use journal::toast_tone;
pub use names::Words;
pub use refusals::refusal_without_book;
pub use saves::save_error;

use lorestone_book::Lang;

type Bundle = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle(Lang::En));
static SPANISH: LazyLock<Bundle> = LazyLock::new(|| bundle(Lang::Es));

/// `tr!(lang, "key")` or `tr!(lang, "key", count = 3, name = "Axe")`.
#[macro_export]
macro_rules! tr {
    ($lang:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut arguments = $crate::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)*
        $crate::translate($lang, $key, &arguments)
    }};
}

/// A message in `lang`, else in English, else its key.
pub fn translate(lang: Lang, key: &str, arguments: &FluentArgs<'_>) -> String {
    lookup(lang, key, arguments)
        .or_else(|| lookup(Lang::En, key, arguments))
        .unwrap_or_else(|| key.to_owned())
}

/// A message in exactly this language.
pub fn lookup(lang: Lang, key: &str, arguments: &FluentArgs<'_>) -> Option<String> {
    let bundle: &Bundle = match lang {
        Lang::En => &ENGLISH,
        Lang::Es => &SPANISH,
    };
    let pattern = bundle.get_message(key)?.value()?;
    let text = bundle.format_pattern(pattern, Some(arguments), &mut Vec::new());
    Some(text.into_owned())
}

/// A change or a bonus, with a plus or a true minus sign.
pub fn signed(number: i32) -> String {
    let sign = if number < 0 { '−' } else { '+' };
    format!("{sign}{}", number.unsigned_abs())
}

/// "A, B and C".
pub fn all_of(lang: Lang, items: &[String]) -> String {
    list(lang, "list-and", items)
}

/// "A, B or C".
fn any_of(lang: Lang, items: &[String]) -> String {
    list(lang, "list-or", items)
}

fn list(lang: Lang, key: &str, items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [first @ .., last] => tr!(
            lang,
            key,
            first = first.join(", "),
            last = last,
            sound = sound(last)
        ),
    }
}

/// The vowel that a word starts with, where that changes a Spanish conjunction.
fn sound(word: &str) -> &'static str {
    let word = word.to_lowercase();
    let mut letters = word.trim_start_matches('h').chars();
    match (letters.next(), letters.next()) {
        (Some('i' | 'í'), next) if !matches!(next, Some('a' | 'e')) => "i",
        (Some('o' | 'ó'), _) => "o",
        _ => "other",
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

fn files(lang: Lang) -> impl Iterator<Item = &'static File<'static>> {
    match lang {
        Lang::En => lorestone_translations::EN.files(),
        Lang::Es => lorestone_translations::ES.files(),
    }
}

fn bundle(lang: Lang) -> Bundle {
    let mut bundle = Bundle::new_concurrent(lang.code().parse().into_iter().collect());
    // The fonts have no glyphs for Fluent's isolation marks, and neither language needs them.
    bundle.set_use_isolating(false);
    for source in files(lang).filter_map(File::contents_utf8) {
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(read, _)| read);
        bundle.add_resource_overriding(resource);
    }
    bundle
}
