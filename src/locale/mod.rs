//! Every word of the interface, from the Fluent files in translations/.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

use crate::lang::Lang;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/translations");

type Bundle = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle(Lang::En));
static SPANISH: LazyLock<Bundle> = LazyLock::new(|| bundle(Lang::Es));

/// `tr!(lang, "key")` or `tr!(lang, "key", count = 3, name = "Axe")`.
macro_rules! tr {
    ($lang:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)*
        $crate::locale::translate($lang, $key, &arguments)
    }};
}
pub(crate) use tr;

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

fn sources(lang: Lang) -> impl Iterator<Item = &'static str> {
    let files = FILES.get_dir(lang.code()).into_iter().flat_map(Dir::files);
    files.filter_map(|file| file.contents_utf8())
}

fn bundle(lang: Lang) -> Bundle {
    let mut bundle = Bundle::new_concurrent(lang.code().parse().into_iter().collect());
    // The fonts have no glyphs for Fluent's isolation marks, and neither language needs them.
    bundle.set_use_isolating(false);
    for source in sources(lang) {
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(read, _)| read);
        bundle.add_resource_overriding(resource);
    }
    bundle
}
