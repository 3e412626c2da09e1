//! The route map: where a hero has been in a book, on this try and on earlier ones.

mod canvas;
mod collection;
mod known;
mod layers;
mod pen;
#[cfg(test)]
mod tests;
mod winding;

use egui::{ScrollArea, Ui, vec2};
use lorestone_book::BookId;
use lorestone_game::Game;
use lorestone_locale::{Words, tr};
use lorestone_storage::Volume;

use super::books;
use super::heroes::facts;
use super::past::{self, Rewind};
use super::volume_loader::VolumeLoader;
use crate::fonts::Face;
use crate::shared::{Request, Shared};
use crate::theme::{Look, TEXT, palette};
use crate::widgets::{self, Button, Icon, Sheet};
use canvas::View;
use collection::Collection;
use known::Route;
use layers::Layers;
use pen::Pen;
use winding::Winding;

const LEGEND_HEIGHT: f32 = 31.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Map,
    Endings,
    Gallery,
}

#[derive(Default)]
pub struct RouteMap {
    tab: Tab,
    /// How many books before the present one.
    books_back: usize,
    loader: Option<VolumeLoader>,
    survey: Option<Survey>,
    picked: Option<usize>,
    rewind: Option<Rewind>,
}

/// One book at one revision of the game.
struct Survey {
    of: (BookId, u64),
    route: Route,
    layers: Layers,
    collection: Collection,
    /// For so many layers to a row.
    drawing: Option<(usize, Winding, View)>,
}

impl RouteMap {
    pub fn show(&mut self, ui: &mut Ui, shared: &Shared, game: &Game) {
        let (lang, present) = (shared.lang(), game.volume().id);
        let mut tried: Vec<_> = game
            .books_tried()
            .into_iter()
            .filter(|book| *book != present)
            .collect();
        tried.push(present);
        widgets::whole_page(ui, 1400.0, |ui| {
            let titles = tried.iter().map(|book| books::numbered(shared, *book));
            widgets::masthead(ui, tr!(lang, "route-title"), |ui| {
                let down = egui::Layout::top_down(egui::Align::Min);
                ui.allocate_ui_with_layout(vec2(400.0, 34.0), down, |ui| {
                    widgets::book_pager(ui, &mut self.books_back, titles.collect())
                });
            });
            let book = tried
                .iter()
                .rev()
                .nth(self.books_back)
                .copied()
                .unwrap_or(present);
            let Some(volume) = VolumeLoader::volume(&mut self.loader, ui, shared, game, book)
            else {
                return;
            };
            self.survey
                .take_if(|survey| survey.of != (book, game.revision()));
            let survey = self
                .survey
                .get_or_insert_with(|| Survey::new(shared, game, &volume));
            survey.collection.show_shares(ui, lang);
            let tabs = [
                (Tab::Map, "route-map"),
                (Tab::Endings, "route-endings-tab"),
                (Tab::Gallery, "route-gallery"),
            ];
            widgets::tabs(
                ui,
                &mut self.tab,
                tabs.map(|(tab, key)| (tab, tr!(lang, key))),
            );
            let list = ScrollArea::vertical()
                .id_salt(self.tab as u8)
                .auto_shrink(false)
                .content_margin(4);
            match self.tab {
                Tab::Map => self.picked = survey.map(ui, &volume).or(self.picked),
                Tab::Endings => {
                    _ = list.show(ui, |ui| {
                        widgets::column(ui, 720.0, |ui| {
                            survey.collection.show_endings(ui, shared, &volume)
                        })
                    })
                }
                Tab::Gallery => _ = list.show(ui, |ui| survey.collection.show_gallery(ui, shared)),
            }
            self.show_stop(ui, shared, &volume);
        });
        Rewind::ask(&mut self.rewind, ui, shared);
    }

    fn show_stop(&mut self, ui: &Ui, shared: &Shared, volume: &Volume) {
        let lang = shared.lang();
        let Some(stop) = self
            .picked
            .and_then(|at| self.survey.as_ref()?.route.stops.get(at))
        else {
            return;
        };
        let shown = Sheet::new(&facts::place(lang, stop.section)).show(ui, |ui| {
            widgets::text(
                ui,
                past::opening(volume.book(lang), stop.section),
                Face::Italic,
                TEXT + 1.0,
                palette(ui).ink,
            );
            for remark in canvas::remarks(lang, stop) {
                widgets::small(ui, remark);
            }
            ui.add_space(4.0);
            let buttons = ui.horizontal(|ui| {
                let rereads = Button::primary(tr!(lang, "route-reread"))
                    .with_icon(Icon::Book)
                    .clicked(ui);
                let rewind = Button::new(tr!(lang, "route-rewind")).with_icon(Icon::Undo);
                (rereads, stop.mark.filter(|_| rewind.clicked(ui)))
            });
            buttons.inner
        });
        match shown {
            Some((false, None)) => return,
            Some((true, _)) => shared.request(Request::Consult(volume.id, stop.section)),
            Some((_, Some(mark))) => {
                self.rewind = Some(Rewind::to_section(
                    Words::new(volume, lang),
                    mark,
                    stop.section,
                ))
            }
            None => {}
        }
        self.picked = None;
    }
}

impl Survey {
    fn new(shared: &Shared, game: &Game, volume: &Volume) -> Self {
        let tries = game.tries(volume.id);
        let chapter = game
            .chapters()
            .into_iter()
            .rfind(|chapter| chapter.book == volume.id);
        let this_try = chapter
            .map(|chapter| game.journal(chapter.number))
            .unwrap_or_default();
        let here = (volume.id == game.volume().id).then(|| game.play().section());
        let route = Route::new(&volume.adventure, &tries, &this_try, here);
        Self {
            of: (volume.id, game.revision()),
            layers: Layers::new(&route),
            route,
            collection: Collection::new(volume, shared.lang(), &tries),
            drawing: None,
        }
    }

    /// Returns the stop that the reader picks.
    fn map(&mut self, ui: &mut Ui, volume: &Volume) -> Option<usize> {
        let lang = Look::of(ui).lang;
        if self.route.stops.is_empty() {
            widgets::blank_page(ui, tr!(lang, "route-empty"));
            return None;
        }
        let (_, rect) = ui
            .allocate_space((ui.available_size() - vec2(0.0, LEGEND_HEIGHT)).max(vec2(60.0, 60.0)));
        let per_row = Winding::layers_to_a_row(rect.width());
        self.drawing
            .take_if(|(drawn_for, ..)| *drawn_for != per_row);
        let (_, winding, view) = self.drawing.get_or_insert_with(|| {
            let winding = Winding::new(&self.layers, self.route.stops.len(), per_row);
            let view = View::at_first(&self.route, &winding, rect);
            (per_row, winding, view)
        });
        let picked = view.show(ui, rect, &self.route, winding, volume.book(lang));
        ui.horizontal(legend);
        picked
    }
}

fn legend(ui: &mut Ui) {
    let look = Look::of(ui);
    let pen = Pen {
        painter: ui.painter().clone(),
        look,
        zoom: 0.75,
    };
    let mut entry = |key, draw: &dyn Fn(egui::Rect)| {
        draw(ui.allocate_space(vec2(22.0, 20.0)).1);
        widgets::small(ui, tr!(look.lang, key));
        ui.add_space(6.0);
    };
    entry("route-this-try", &|rect| {
        pen.road(vec![rect.left_center(), rect.right_center()], true)
    });
    entry("route-earlier-tries", &|rect| {
        pen.road(vec![rect.left_center(), rect.right_center()], false)
    });
    entry("route-untaken", &|rect| {
        pen.bud(rect.center(), rect.center(), "")
    });
    entry("route-death", &|rect| {
        pen.seal(rect.center(), Icon::Skull, look.palette.ink)
    });
}
