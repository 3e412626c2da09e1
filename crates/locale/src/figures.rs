//! Fractions and chances as each language writes them.

use lorestone_book::Lang;

use super::tr;

/// How far a sum of chances may stray from its true value by rounding alone.
const ROUNDING: f64 = 1e-14;

/// To one place.
pub fn decimal(lang: Lang, number: f64) -> String {
    format!("{number:.1}").replace('.', &tr!(lang, "reading-decimal-mark"))
}

/// Never 0 or 100 for what is only nearly so.
pub fn percent(lang: Lang, chance: f64) -> String {
    let share = chance * 100.0;
    let figure = match share {
        ..=0.0 => "0".into(),
        ..0.1 => format!("< {}", decimal(lang, 0.1)),
        _ if (share - share.round()).abs() < ROUNDING * 100.0 => format!("{share:.0}"),
        99.9.. => format!("> {}", decimal(lang, 99.9)),
        _ => decimal(lang, share),
    };
    tr!(lang, "reading-percent", figure = figure)
}

/// A chance that is known to be no less than this, and so is rounded down.
pub fn percent_at_least(lang: Lang, chance: f64) -> String {
    let tenths = ((chance + ROUNDING) * 1000.0).floor();
    let figure = match tenths % 10.0 {
        0.0 => format!("{:.0}", tenths / 10.0),
        _ => decimal(lang, tenths / 10.0),
    };
    let bound = tr!(lang, "reading-percent", figure = figure);
    match tenths {
        1000.0.. => bound,
        0.0 if chance > 0.0 => tr!(lang, "reading-above", percent = bound),
        _ => tr!(lang, "reading-at-least", percent = bound),
    }
}
