//! The books, cover out, a shelf to each series.

use std::collections::BTreeSet;

use egui::accesskit::Role;
use egui::{Align, Rect, Ui, WidgetInfo, vec2};
use lorestone_book::{BookId, Id, Published};
use lorestone_locale::tr;
use lorestone_storage::Entry;

use crate::fonts::Face;
use crate::screens::{books, cover};
use crate::shared::{Screen, Shared};
use crate::theme::{SMALL, TEXT, palette};
use crate::widgets::{self, Button, Icon};
use crate::{lone_wolf, series};

const NARROWEST_COVER: f32 = 126.0;
const GAP: f32 = 24.0;

/// Shelves stand in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shelf {
    First,
    /// By its first book, in the catalogue's order, and then its system.
    Series(Option<(usize, BookId)>, Id),
    Others,
    Last,
}

impl Shelf {
    /// With the book's place on it.
    fn of(shared: &Shared, entry: &Entry, has_lone_wolf: bool) -> (Self, i32) {
        let Some((system, number)) = series::place_of(shared, entry.id) else {
            return (Self::Others, 0);
        };
        let first = system
            .books
            .order
            .first()
            .map(|first| (Published::position(*first), *first));
        let shelf = match (entry.built_in, has_lone_wolf) {
            (true, false) => Self::First,
            // Whoever has Lone Wolf came for Lone Wolf.
            (true, true) => Self::Last,
            (false, _) => Self::Series(first, system.id),
        };
        (shelf, number)
    }
}

/// Returns the book that the reader takes down.
pub fn show(
    ui: &mut Ui,
    shared: &Shared,
    entries: &[Entry],
    won: &BTreeSet<BookId>,
    has_lone_wolf: bool,
) -> Option<BookId> {
    let across = ((ui.available_width() + GAP) / (NARROWEST_COVER + GAP))
        .floor()
        .max(1.0);
    let width = ((ui.available_width() + GAP) / across - GAP).floor();
    let mut shelved: Vec<_> = entries
        .iter()
        .map(|entry| (Shelf::of(shared, entry, has_lone_wolf), entry))
        .collect();
    shelved.sort_by_key(|((shelf, number), _)| (*shelf, *number));
    if !has_lone_wolf {
        invitation(ui, shared);
    }
    let mut picked = None;
    for shelf in shelved.chunk_by(|((left, _), _), ((right, _), _)| left == right) {
        let Some((_, first)) = shelf.first() else {
            continue;
        };
        widgets::rubric(ui, books::shelf_name(shared, first.id));
        ui.add_space(4.0);
        for row in shelf.chunks(across as usize) {
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                for (_, entry) in row {
                    if book(ui, shared, entry, won.contains(&entry.id), width) {
                        picked = Some(entry.id);
                    }
                }
            });
        }
    }
    picked
}

fn invitation(ui: &mut Ui, shared: &Shared) {
    let lang = shared.lang();
    widgets::rubric(ui, lone_wolf::saga_name(lang));
    let words = |ui: &mut Ui| widgets::body(ui, tr!(lang, "library-invitation"));
    let button = |ui: &mut Ui| {
        let clicked = Button::new(tr!(lang, "library-invitation-go"))
            .with_icon(Icon::Download)
            .clicked(ui);
        ui.add_space(16.0);
        clicked
    };
    if widgets::row(ui, 34.0, words, button).1 {
        shared.go(Screen::GetBooks);
    }
}

fn book(ui: &mut Ui, shared: &Shared, entry: &Entry, is_won: bool, width: f32) -> bool {
    let (lang, palette) = (shared.lang(), palette(ui));
    let title = books::numbered(shared, entry.id);
    let languages = books::languages(lang, entry);
    let rules = tr!(
        lang,
        "library-rules-short",
        pack = books::pack_key(entry.pack)
    );
    let rules_ink = if entry.pack.is_some() {
        palette.faint
    } else {
        palette.warning
    };
    let caption = [
        (&title, (Face::Regular, TEXT), 3, palette.ink),
        (&languages, (Face::Italic, SMALL), 1, palette.faint),
        (&rules, (Face::Italic, SMALL), 1, rules_ink),
    ];
    let caption = caption.map(|(text, font, rows, ink)| {
        (widgets::lines(ui, text, font, width, rows, Align::Min), ink)
    });
    let caption_height: f32 = caption.iter().map(|(galley, _)| galley.size().y).sum();
    let (_, rect) = ui.allocate_space(cover::size(width) + vec2(0.0, caption_height + 18.0));
    let mut name = format!("{title}. {languages}. {rules}");
    name.extend(is_won.then(|| format!(". {}", tr!(lang, "library-won"))));
    let id = egui::Id::unique(("book", entry.id));
    let response = widgets::pressable(ui, rect.expand(4.0), id, || {
        WidgetInfo::labeled(Role::Button, true, &name)
    });
    let lift = 4.0 * ui.animate_bool_responsive(id, response.hovered());
    let room = Rect::from_min_size(rect.min - vec2(0.0, lift), cover::size(width));
    cover::paint(ui, shared, entry.id, room);
    if is_won {
        cover::seal(ui, room);
    }
    let mut corner = rect.min + vec2(0.0, cover::size(width).y + 11.0);
    for (galley, ink) in caption {
        let height = galley.size().y;
        let ink = if response.hovered() && ink == palette.ink {
            palette.accent
        } else {
            ink
        };
        ui.painter().galley(corner, galley, ink);
        corner.y += height;
    }
    response.clicked()
}
