use lorestone_book::Lang;

use crate::{percent, percent_at_least};

#[test]
fn only_what_is_impossible_or_certain_is_0_or_100() {
    let ten_tenths = [0.1; 10].iter().sum();
    let chances = [0.0, 1e-30, 0.3, 0.83779, 1.0 - 1e-12, ten_tenths];
    assert_eq!(
        chances.map(|chance| percent(Lang::En, chance)),
        ["0%", "< 0.1%", "30%", "83.8%", "> 99.9%", "100%"]
    );
}

#[test]
fn a_lower_bound_is_rounded_down() {
    let chances = [0.0, 1e-30, 0.29, 0.83779, 0.99999, 1.0];
    assert_eq!(
        chances.map(|chance| percent_at_least(Lang::En, chance)),
        [
            "at least 0%",
            "above 0%",
            "at least 29%",
            "at least 83.7%",
            "at least 99.9%",
            "100%"
        ]
    );
    assert_eq!(percent_at_least(Lang::Es, 0.125), "al menos 12,5\u{a0}%");
}
