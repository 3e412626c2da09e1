//! The credit that is due for Lone Wolf's rule files.

use egui::Ui;
use lorestone_book::Lang;
use lorestone_locale::tr;

use crate::widgets;

const KAI_CHRONICLES: &str = "https://github.com/tonib/kaichronicles";
const KAI_CHRONICLES_FORK: &str = "https://github.com/lonevvolf/kaichronicles";

pub fn rules_credit(ui: &mut Ui, lang: Lang) {
    widgets::prose(ui, tr!(lang, "get-thanks-kai"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 22.0;
        widgets::web_link(ui, tr!(lang, "get-link-kai"), KAI_CHRONICLES);
        widgets::web_link(ui, tr!(lang, "get-link-fork"), KAI_CHRONICLES_FORK);
    });
}
