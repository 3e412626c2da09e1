//! How much of a book a hero has found: sections, endings and illustrations.

use egui::accesskit::Role;
use egui::{Align, Rect, StrokeKind, Ui, WidgetInfo, vec2};
use lorestone_book::{Block, Id, Lang};
use lorestone_game::Tries;
use lorestone_locale::tr;
use lorestone_storage::{Picture, Volume};

use crate::fonts::Face;
use crate::screens::heroes::facts;
use crate::screens::past;
use crate::shared::{Request, Shared};
use crate::theme::{RADIUS, SMALL, TEXT, palette};
use crate::widgets::{self, Button, Icon};

const NARROWEST_PLATE: f32 = 150.0;
const GAP: f32 = 14.0;

#[derive(Default)]
pub struct Collection {
    /// Each is what was found, and how many there are.
    sections: (usize, usize),
    endings: (Vec<Id>, usize),
    plates: (Vec<Plate>, usize),
}

struct Plate {
    section: Id,
    picture: Picture,
    caption: Option<String>,
}

impl Collection {
    pub fn new(volume: &Volume, lang: Lang, tries: &Tries) -> Self {
        let (adventure, book) = (&volume.adventure, volume.book(lang));
        let mut found = Self::default();
        let mut plates: Vec<Plate> = Vec::new();
        for section in book
            .sections
            .iter()
            .filter(|section| section.id.section_number().is_some())
        {
            let id = section.id;
            found.sections.0 += usize::from(tries.visited.contains(&id));
            found.sections.1 += 1;
            if adventure.victories.contains(&id)
                || adventure
                    .outlines
                    .get(&id)
                    .is_some_and(|outline| outline.dead_end)
            {
                found.endings.0.extend(tries.visited.get(&id));
                found.endings.1 += 1;
            }
            book.walk(section, &mut |block| {
                if let Block::Illustration(drawn) = block
                    && let Some(picture) = volume.picture(lang, drawn)
                {
                    let caption = drawn.caption.as_ref().map(|caption| caption.words());
                    plates.push(Plate {
                        section: id,
                        picture,
                        caption,
                    });
                }
            });
        }
        // A picture that several sections show counts once, and any of them collects it.
        plates.sort_by_key(|plate| !tries.visited.contains(&plate.section));
        let mut counted = std::collections::HashSet::new();
        plates.retain(|plate| counted.insert(plate.picture.clone()));
        let all = plates.len();
        plates.retain(|plate| tries.visited.contains(&plate.section));
        Self {
            plates: (plates, all),
            ..found
        }
    }

    pub fn show_shares(&self, ui: &mut Ui, lang: Lang) {
        let shares = [
            ("route-sections", self.sections),
            ("route-endings", (self.endings.0.len(), self.endings.1)),
            ("route-illustrations", (self.plates.0.len(), self.plates.1)),
        ];
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing = vec2(24.0, 3.0);
            let width = (ui.available_width() - 48.0) / 3.0;
            for (key, (found, all)) in shares {
                let words = tr!(lang, key, found = found, all = all);
                let share = found as f32 / all.max(1) as f32;
                let percent = tr!(
                    lang,
                    "screens-percent",
                    percent = (share * 100.0).floor() as i32
                );
                widgets::stack(ui, width, |ui| {
                    ui.spacing_mut().item_spacing.x = 4.0;
                    widgets::row(
                        ui,
                        22.0,
                        |ui| widgets::body(ui, &words),
                        |ui| ui.weak(percent),
                    );
                    widgets::bar(ui, &words, share, palette(ui).accent);
                });
            }
        });
    }

    pub fn show_endings(&self, ui: &mut Ui, shared: &Shared, volume: &Volume) {
        let lang = shared.lang();
        if self.endings.0.is_empty() {
            widgets::blank_page(ui, tr!(lang, "route-no-endings"));
        }
        for &section in &self.endings.0 {
            let is_victory = volume.adventure.victories.contains(&section);
            let (icon, ink) = if is_victory {
                (Icon::Star, palette(ui).good)
            } else {
                (Icon::Skull, palette(ui).faint)
            };
            widgets::card(ui, |ui| {
                let place = facts::place(lang, section);
                let label = tr!(lang, "route-reread");
                let reread = Button::quiet(&label)
                    .named(format!("{label}: {place}"))
                    .small();
                let heading = |ui: &mut Ui| {
                    icon.show(ui, 20.0, ink);
                    widgets::overline(ui, &place);
                };
                if widgets::row(ui, 26.0, heading, |ui| reread.clicked(ui)).1 {
                    shared.request(Request::Consult(volume.id, section));
                }
                widgets::text(
                    ui,
                    past::opening(volume.book(lang), section),
                    Face::Italic,
                    TEXT,
                    palette(ui).ink,
                );
            });
        }
    }

    pub fn show_gallery(&self, ui: &mut Ui, shared: &Shared) {
        if self.plates.0.is_empty() {
            widgets::blank_page(ui, tr!(shared.lang(), "route-no-illustrations"));
        }
        let across = ((ui.available_width() + GAP) / (NARROWEST_PLATE + GAP))
            .floor()
            .max(1.0);
        let width = ((ui.available_width() + GAP) / across - GAP).floor();
        for row in self.plates.0.chunks(across as usize) {
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                row.iter().for_each(|plate| plate.show(ui, shared, width));
            });
            ui.add_space(6.0);
        }
    }
}

impl Plate {
    fn show(&self, ui: &mut Ui, shared: &Shared, width: f32) {
        let (palette, place) = (palette(ui), facts::place(shared.lang(), self.section));
        let (id, rect) = ui.allocate_space(vec2(width, width * 1.15 + 26.0));
        ui.painter().rect(
            rect,
            RADIUS,
            palette.card,
            palette.hairline(),
            StrokeKind::Inside,
        );
        let room = Rect::from_min_max(rect.min, rect.max - vec2(0.0, 24.0)).shrink(10.0);
        shared
            .pictures
            .paint_drawing(ui, &self.picture, room, palette.card);
        let label = widgets::lines(
            ui,
            &place,
            (Face::SmallCapitals, SMALL),
            width,
            1,
            Align::Center,
        );
        ui.painter()
            .galley(rect.center_bottom() - vec2(0.0, 26.0), label, palette.faint);
        let caption = self.caption.clone().unwrap_or_else(|| place.clone());
        let name = tr!(shared.lang(), "route-illustration", caption = &caption);
        if widgets::pressable(ui, rect, id, || {
            WidgetInfo::labeled(Role::Button, true, &name)
        })
        .clicked()
        {
            shared.request(Request::Enlarge(self.picture.clone(), caption));
        }
    }
}
