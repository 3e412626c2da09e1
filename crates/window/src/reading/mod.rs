//! The open game: hero creation or the present section, with the Action Chart beside it.

mod advice;
mod chart;
mod choices;
mod combat;
mod combat_details;
mod creation;
mod ending;
mod hero_history;
mod make_room;
mod need;
mod news;
mod offers;
mod pickers;
mod roll_animation;
mod rolls;
mod scene;
mod section;
mod shooting;
mod specimens;
mod victory;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use egui::accesskit::Role;
use egui::{Sense, Ui, UiBuilder, Vec2};
use lorestone_analysis::odds::FightOdds;
use lorestone_book::{BookId, Id};
use lorestone_engine::{Event, Thing};
use lorestone_game::Game;
use lorestone_storage::Picture;

pub use creation::step;
pub use offers::ware;
pub use roll_animation::AnimatedRoll;
pub use scene::Scene;

use super::lone_wolf::Bet;
use super::page::PictureRoom;
use super::shared::Shared;
use super::theme::Look;
use super::{keys, widgets};
use advice::Footer;
use roll_animation::RollAnimation;
use specimens::Specimens;

/// The ENDURANCE at which "fight on" stops, until the player says otherwise.
const FIGHT_LIMIT: i32 = 8;

/// With the moment shown, the combat and the points a round that they are for.
type KnownOdds = (((u64, usize), usize, Option<i32>), Option<FightOdds>);

/// What the reader has half done on this page. None of it is part of the game.
#[derive(Default)]
pub struct View {
    chosen_combat: Cell<Option<usize>>,
    fight_limit: Cell<i32>,
    odds: RefCell<Option<KnownOdds>>,
    numbers: [Cell<Option<i32>>; 2],
    /// On a round, of the score that the system lets the hero spend.
    spend: Cell<i32>,
    pub bet: Cell<Bet>,
    name: Cell<Option<String>>,
    open_thing: Cell<Option<Thing>>,
    amount: Cell<i32>,
    object_pictures: RefCell<BTreeMap<Id, Option<Picture>>>,
    was_playing: Cell<bool>,
    history: hero_history::HistoryCache,
    /// The offer that room is being made for.
    making_room: Cell<Option<Thing>>,
    /// The round or roll that turned the page by itself, and its section.
    led_here: Option<(Id, Event)>,
    /// The parts of the chart that there is no room for, in a window of this height.
    folded_parts: RefCell<Option<(f32, Vec<egui::Id>)>>,
}

#[derive(Default)]
pub struct Reading {
    /// Counts the pages turned, so that each starts at its top with nothing unfolded.
    turn: u64,
    place: Option<(BookId, Id)>,
    /// The game's revision that `events` is up to date with.
    revision: Option<u64>,
    events: Vec<Event>,
    view: View,
    /// How far the pictures gave way, in this room and this look. It holds for the whole stay,
    /// so that a growing page does not move under the pointer.
    fitted: Option<((Vec2, Look), f32)>,
    specimens: Specimens,
    animation: RollAnimation,
}

impl Reading {
    /// Takes in the events of a command that the window sent.
    pub fn hear(&mut self, game: &Game, events: &[Event]) {
        let goes_on_creating = game.play().is_creating()
            && self
                .place
                .is_some_and(|(book, _)| book == game.state().book);
        let entering = events
            .iter()
            .position(|event| matches!(event, Event::Entered { .. }));
        if let Some(entering) = entering.filter(|_| !goes_on_creating) {
            let left = self.place.map(|(_, section)| section);
            let roll = events[..entering]
                .iter()
                .rfind(|event| matches!(event, Event::RoundFought { .. } | Event::Rolled { .. }));
            self.turn_page(game);
            self.view.led_here = left.zip(roll.cloned());
        }
        let is_news = |event: &&Event| news::is_for_the_page(event);
        self.events.extend(events.iter().filter(is_news).cloned());
        if self.animation.is_empty() {
            self.place = Some((game.state().book, game.play().section()));
            self.revision = Some(game.revision());
        }
    }

    /// The same, once the die has been seen to fall.
    pub fn hear_after(&mut self, game: &Game, roll: AnimatedRoll, events: Vec<Event>) {
        self.animation.push(game, roll, events);
    }

    pub fn is_rolling(&self) -> bool {
        !self.animation.is_empty()
    }

    pub fn skip_animation(&mut self, game: &Game) {
        while let Some(events) = self.animation.pop() {
            self.hear(game, &events);
        }
    }

    fn follow_animation(&mut self, ui: &Ui, game: &Game) {
        if self.animation.is_empty() {
            return;
        }
        ui.request_repaint();
        let input_acts = self.animation.leaves_the_controls(game);
        if self.animation.is_behind(game) {
            self.skip_animation(game);
            self.revision = None;
        } else if keys::any_pressed(ui) {
            self.skip_animation(game);
            if !input_acts {
                keys::take_all(ui);
            }
        } else if let Some(events) = self.animation.pop_landed(ui.time()) {
            self.hear(game, &events);
        }
    }

    /// Due when another game is opened.
    pub fn forget(&mut self) {
        (self.place, self.revision, self.animation) = Default::default();
    }

    fn turn_page(&mut self, game: &Game) {
        let limit = if self.turn == 0 {
            FIGHT_LIMIT
        } else {
            self.view.fight_limit.get()
        };
        *self = Self {
            turn: self.turn + 1,
            specimens: std::mem::take(&mut self.specimens),
            animation: std::mem::take(&mut self.animation),
            place: Some((game.state().book, game.play().section())),
            ..Self::default()
        };
        self.view.fight_limit.set(limit);
    }

    /// After an undo, a rewind or an opening, the journal says what has happened here.
    fn catch_up(&mut self, game: &Game) {
        if self.revision == Some(game.revision()) || !self.animation.is_empty() {
            return;
        }
        if self.place != Some((game.state().book, game.play().section())) {
            self.turn_page(game);
        }
        self.view.object_pictures.take();
        let chapter = game.chapters().last().map(|chapter| chapter.number);
        let stay = chapter.and_then(|number| game.journal(number).pop());
        self.events = stay.map(|stay| stay.events).unwrap_or_default();
        self.events.retain(news::is_for_the_page);
        self.revision = Some(game.revision());
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &Shared, game: &Game) {
        self.follow_animation(ui, game);
        self.catch_up(game);
        self.specimens.prepare(ui);
        let whole = ui.max_rect();
        let chart_width = (whole.width() * 0.26).clamp(236.0, 320.0).round();
        let (page, chart) = whole.split_left_right_at_x(whole.right() - chart_width);
        let tumble = self.animation.shown(ui.time());
        let scene = Scene::new(ui, shared, game, &self.view, &self.events).during(tumble);
        // The page comes first for the keyboard and the screen reader.
        let mut part = |rect, role, name: String| {
            let builder = UiBuilder::new()
                .scope_id(egui::Id::unique(role))
                .max_rect(rect);
            let mut part = ui.new_child(builder.accessibility_role(role).accessibility_label(name));
            part.set_clip_rect(rect);
            part
        };
        let mut page = part(
            page,
            Role::Main,
            scene.volume.book(scene.lang).title.clone(),
        );
        let mut chart = part(chart, Role::Complementary, scene.chart_name().to_owned());
        if scene.play.is_creating() {
            creation::show(&mut page, &scene);
        } else {
            self.fitted = Some(self.show_section(&mut page, &scene));
        }
        chart::show(&mut chart, &scene);
        make_room::show(ui, &scene);
        if !self.animation.is_empty() && !self.animation.leaves_the_controls(game) {
            let over_all = ui.interact(whole, egui::Id::unique("skip"), Sense::CLICK);
            if over_all.clicked() {
                self.skip_animation(game);
                crate::double_click::ignore_second_click(ui);
            }
        }
    }

    fn show_section(&self, ui: &mut Ui, scene: &Scene<'_>) -> ((Vec2, Look), f32) {
        let footer = Footer::lay_out(ui, scene);
        // A hint comes and goes without moving the pictures.
        let taken = footer.as_ref().map_or(0.0, |_| Footer::HEIGHT);
        let (room, look) = (ui.available_size() - Vec2::Y * taken, Look::of(ui));
        let known = self
            .fitted
            .filter(|(fitted_in, _)| *fitted_in == (room, look));
        let pictures = PictureRoom {
            scale: known.map_or(1.0, |(_, scale)| scale),
            taken: Cell::new(0.0),
        };
        let bottom = (footer.as_ref()).map_or(ui.max_rect().bottom(), |footer| footer.rect.top());
        let above = ui.max_rect().with_max_y(bottom);
        let page = &mut ui.new_child(UiBuilder::new().max_rect(above));
        page.set_clip_rect(above);
        let height = widgets::scrolling_column(page, self.turn, look.column_width(), |ui| {
            section::show(ui, scene, &pictures);
            ui.min_rect().height()
        });
        if let Some(footer) = footer {
            footer.show(ui, scene);
        }
        known.unwrap_or_else(|| {
            let (taken, excess) = (
                pictures.taken.get(),
                height + widgets::PAGE_MARGINS - room.y,
            );
            let gives_way = taken > 0.0 && excess > 0.0;
            if gives_way {
                ui.request_discard("the pictures give way to the choices");
            }
            (
                (room, look),
                if gives_way { 1.0 - excess / taken } else { 1.0 },
            )
        })
    }
}
