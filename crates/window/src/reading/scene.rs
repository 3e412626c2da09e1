//! The open game as one frame draws it, with the small parts that all its controls share.

use std::cell::{Cell, RefCell};

use egui::{Color32, Key, Rect, Ui, Vec2};
use lorestone_book::{Id, Lang, Section};
use lorestone_engine::system::Power;
use lorestone_engine::{Command, Event, PickerPrompt, Play};
use lorestone_game::Game;
use lorestone_locale::{Words, tr};
use lorestone_storage::{Picture, Volume};

use super::View;
use super::roll_animation::Tumble;
use crate::page::PageView;
use crate::shared::{Request, Shared};
use crate::theme::{Palette, palette};
use crate::widgets::{self, Button, Icon};
use crate::{inventory, keys, lone_wolf};

const DIGITS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

pub struct Scene<'a> {
    pub shared: &'a Shared,
    pub game: &'a Game,
    pub volume: &'a Volume,
    pub play: Play<'a>,
    pub words: Words<'a>,
    pub lang: Lang,
    pub palette: Palette,
    pub view: &'a View,
    /// What has happened since the hero came to this page.
    pub events: &'a [Event],
    /// While there is one, `play` is the game as it was before.
    pub tumble: Option<Tumble<'a>>,
    digits_given: Cell<usize>,
    keys_given: RefCell<Vec<&'static str>>,
}

impl<'a> Scene<'a> {
    pub fn new(
        ui: &Ui,
        shared: &'a Shared,
        game: &'a Game,
        view: &'a View,
        events: &'a [Event],
    ) -> Self {
        Self {
            shared,
            game,
            volume: game.volume(),
            play: game.play(),
            words: Words::new(game.volume(), shared.lang()),
            lang: shared.lang(),
            palette: palette(ui),
            view,
            events,
            tumble: None,
            digits_given: Cell::new(0),
            keys_given: RefCell::default(),
        }
    }

    pub fn during(self, tumble: Option<Tumble<'a>>) -> Self {
        let state = tumble.map_or(self.play.state, |tumble| tumble.before);
        Self {
            play: Play::new(self.play.adventure, state),
            tumble,
            ..self
        }
    }

    /// Differs whenever the state that is shown does.
    pub fn moment(&self) -> (u64, usize) {
        let left = self.tumble.map_or(0, |tumble| tumble.left);
        (self.game.revision(), left)
    }

    /// How far the die has tumbled, from 0 to 1, if one is in the air for such a command.
    pub fn tumbling(&self, is_its: impl FnOnce(&Command) -> bool) -> Option<f32> {
        self.tumble
            .filter(|tumble| is_its(tumble.command))?
            .progress
    }

    /// The number picker that waits for an answer. It has the digits, in place of the choices.
    pub fn asking_picker(&self) -> Option<usize> {
        let (play, record) = (self.play, self.play.record());
        let asks = |index: &usize| {
            let is_untouched = record.numbers[*index].is_none() && record.rolls.is_empty();
            play.page().pickers[*index]
                .is_some_and(|picker| !picker.prompt.frozen && (picker.acts || is_untouched))
                && play
                    .picker_range(*index)
                    .is_some_and(|range| range.start() < range.end())
        };
        (0..play.page().pickers.len())
            .find(asks)
            .filter(|_| !play.is_dead() && !play.has_won())
    }

    pub fn page(&self, ui: &Ui) -> PageView<'a> {
        PageView::new(ui, self.shared, self.volume)
    }

    pub fn permits(&self, command: &Command) -> bool {
        self.play.permits(command).is_ok()
    }

    pub fn send(&self, command: Command) {
        self.shared.request(Request::Command(command));
    }

    pub fn send_if_permitted(&self, command: Command) -> bool {
        self.permits(&command).then(|| self.send(command)).is_some()
    }

    /// A picker's own words, or else the message `fallback`.
    pub fn question(&self, prompt: PickerPrompt, fallback: &str) -> String {
        prompt
            .text
            .map_or_else(|| tr!(self.lang, fallback), |text| self.words.text(text))
    }

    /// Answers a picker, after a `warning` if the picker wants one.
    pub fn answer(&self, prompt: PickerPrompt, command: Command, warning: String) {
        if prompt.confirm {
            self.shared.request(Request::Confirm(warning, command));
        } else {
            self.send(command);
        }
    }

    /// A button for `command`, disabled while the rules refuse it.
    pub fn act(&self, ui: &mut Ui, button: Button, command: Command) {
        if button.enabled(self.permits(&command)).clicked(ui) {
            self.send(command);
        }
    }

    /// The same, with a key.
    pub fn keyed(&self, ui: &mut Ui, button: Button, command: Command, key: &'static str) {
        if self.pressed(ui, button.enabled(self.permits(&command)), key) {
            self.send(command);
        }
    }

    /// Of the enabled buttons that want `key`, the first on the page has it.
    pub fn pressed(&self, ui: &mut Ui, button: Button, key: &'static str) -> bool {
        let has_key = button.is_enabled() && !self.keys_given.borrow().contains(&key);
        if !has_key {
            return button.clicked(ui);
        }
        self.keys_given.borrow_mut().push(key);
        let response = button.with_key(key).show(ui);
        let by_key = Key::from_name(key).is_some_and(|key| keys::pressed(ui, key));
        if by_key {
            // What it brings about shows just beneath it.
            ui.scroll_to_rect(response.rect.expand2(egui::vec2(0.0, 130.0)), None);
        }
        by_key || response.clicked()
    }

    /// The digit for the next choice on the page, and whether it is being pressed.
    pub fn next_digit(&self, ui: &Ui) -> (Option<&'static str>, bool) {
        if self.asking_picker().is_some() || lone_wolf::asks_for_a_guess(self.play) {
            return (None, false);
        }
        let index = self.digits_given.replace(self.digits_given.get() + 1);
        let digit = DIGITS.get(index).copied();
        (digit, digit.is_some() && keys::digit_pressed(ui, index + 1))
    }

    /// Shows the game's own `on`, and sends `command` when thrown.
    pub fn switch(&self, ui: &mut Ui, mut on: bool, label: &str, command: Command) {
        let permitted = self.permits(&command);
        if widgets::switch_if(ui, permitted, &mut on, label).changed() {
            self.send(command);
        }
    }

    /// A card, set off from what is above it. `salt` keeps its controls' identity.
    pub fn card(&self, ui: &mut Ui, salt: impl egui::AsIdSalt, contents: impl FnOnce(&mut Ui)) {
        ui.add_space(12.0);
        self.bare_card(ui, salt, contents);
    }

    pub fn bare_card(
        &self,
        ui: &mut Ui,
        salt: impl egui::AsIdSalt,
        contents: impl FnOnce(&mut Ui),
    ) -> Rect {
        let builder = egui::UiBuilder::new().scope_id(ui.scope_id().with(salt));
        let shown = ui.scope_builder(builder, |ui| {
            ui.spacing_mut().item_spacing.y = 8.0;
            widgets::card(ui, contents);
        });
        shown.response.rect
    }

    pub fn card_title(&self, ui: &mut Ui, icon: Icon, title: String) {
        ui.horizontal(|ui| {
            icon.show(ui, 18.0, self.palette.accent);
            widgets::overline(ui, title);
        });
    }

    pub fn picture_of(&self, object: Id) -> Option<Picture> {
        let mut known = self.view.object_pictures.borrow_mut();
        let find = || self.volume.object_picture(self.play.object(object));
        let picture = known.entry(object).or_insert_with(find).clone();
        picture.filter(|picture| self.shared.pictures.size(picture).is_some())
    }

    /// The object's picture, or else a sign for its kind.
    pub fn object_picture(&self, ui: &mut Ui, object: Id, size: Vec2, background: Color32) {
        let (_, room) = ui.allocate_space(size);
        if let Some(picture) = self.picture_of(object) {
            return self
                .shared
                .pictures
                .paint_drawing(ui, &picture, room, background);
        }
        inventory::sign(self.play, object).paint(
            ui.painter(),
            room.center(),
            22.0,
            self.palette.faint.gamma_multiply(0.7),
        );
    }

    pub fn hero_name(&self) -> String {
        let name = self.play.hero().name.as_deref();
        name.map_or_else(|| tr!(self.lang, "log-you"), str::to_owned)
    }

    pub fn chart_name(&self) -> &'a str {
        self.play.system().chart.name.or_english(self.lang)
    }

    pub fn purse(&self) -> String {
        let purse = &self.play.system().purse;
        let held = purse.held(&self.play.hero().gear.purse);
        let coins: Vec<_> = held
            .map(|(currency, count)| self.words.coins(count, currency))
            .collect();
        if coins.is_empty() {
            return self.words.coins(0, purse.main());
        }
        coins.join(", ")
    }

    /// The book's own page about a power, if it has one.
    pub fn page_about(&self, power: &Power) -> Option<&'a Section> {
        let book = self.volume.book(self.lang);
        power.sections.iter().find_map(|id| book.section(*id))
    }

    pub fn health_colour(&self, left: i32, most: i32) -> Color32 {
        match left as f32 / most.max(1) as f32 {
            ..=0.25 => self.palette.danger,
            ..=0.5 => self.palette.warning,
            _ => self.palette.good,
        }
    }
}
