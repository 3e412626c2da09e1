//! The named characters: `<ch.eacute/>`, or `&eacute;` in older files.

use std::borrow::Cow;

/// U+00A0 to U+00FF, by their HTML names.
const LATIN_1: &str = "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy \
    reg macr deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 \
    frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml \
    Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave \
    Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil \
    egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml \
    divide oslash ugrave uacute ucirc uuml yacute thorn yuml";

/// U+2150 to U+215E.
const FRACTIONS: &str = "frac17 frac19 frac110 frac13 frac23 frac15 frac25 frac35 frac45 frac16 \
    frac56 frac18 frac38 frac58 frac78";

pub fn named(name: &str) -> Option<Cow<'static, str>> {
    Some(Cow::Borrowed(match name {
        "apos" | "rsquot" | "rsquo" => "’",
        "lsquot" | "lsquo" => "‘",
        "ldquot" | "ldquo" => "“",
        "rdquot" | "rdquo" => "”",
        "emdash" | "mdash" => "—",
        "endash" | "ndash" => "–",
        "minus" => "−",
        "ellips" => "\u{2009}…\u{2009}",
        "lellips" => "…\u{2009}",
        "hellip" => "…",
        "thinspace" | "thinsp" => "\u{2009}",
        "blankline" => "_______",
        "plus" => "+",
        "ampersand" => "&",
        "percent" => "%",
        "lte" => "≤",
        "gte" => "≥",
        "frac116" => "1/16",
        _ => {
            let letter = in_run(LATIN_1, '\u{a0}', name).or_else(|| in_run(FRACTIONS, '⅐', name));
            return letter.map(|letter| Cow::Owned(letter.into()));
        }
    }))
}

fn in_run(names: &str, first: char, name: &str) -> Option<char> {
    let mut run = (first..).zip(names.split(' '));
    run.find_map(|(letter, known)| (known == name).then_some(letter))
}
