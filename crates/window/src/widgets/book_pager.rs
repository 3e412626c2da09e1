//! Turning between the books of a campaign.

use egui::{Label, Ui, vec2};
use lorestone_locale::tr;

use super::{Button, Icon, styled};
use crate::fonts::Face;
use crate::theme::{Look, palette};

/// Turns through `titles`, counting back from the last. True when it turns.
pub fn book_pager(ui: &mut Ui, back: &mut usize, titles: Vec<String>) -> bool {
    let (lang, before) = (Look::of(ui).lang, *back);
    let earliest = titles.len().saturating_sub(1);
    *back = before.min(earliest);
    let Some(title) = titles.into_iter().rev().nth(*back).filter(|_| earliest > 0) else {
        return false;
    };
    ui.horizontal(|ui| {
        let earlier =
            Button::icon(Icon::Left, tr!(lang, "screens-earlier-book")).enabled(*back < earliest);
        *back += usize::from(earlier.clicked(ui));
        let title = styled(ui, title, Face::Italic, 19.0, palette(ui).ink);
        ui.add_sized(
            vec2(ui.available_width() - 42.0, 34.0),
            Label::new(title).truncate(),
        );
        let later = Button::icon(Icon::Right, tr!(lang, "screens-later-book")).enabled(*back > 0);
        *back -= usize::from(later.clicked(ui));
    });
    if *back != before {
        ui.request_repaint();
    }
    *back != before
}
