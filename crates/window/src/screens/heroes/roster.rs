//! The list of heroes, and what is done to them.

use std::collections::BTreeSet;

use egui::Ui;
use lorestone_game::{Game, GameError};
use lorestone_locale::{save_error, tr};
use lorestone_storage::{ListedHero, SaveError, Saves};

use super::card::{self, HeroAction};
use super::export::Exporting;
use super::facts;
use crate::job::Job;
use crate::shared::{Request, Screen, Shared};
use crate::theme::Tone;
use crate::widgets::{self, Button, Sheet};

type Listing = (Vec<ListedHero>, Result<(), SaveError>);

#[derive(Default)]
pub struct Roster {
    heroes: Option<Vec<ListedHero>>,
    is_current: bool,
    /// A change to the saves, and the list as it then stands.
    listing: Option<Job<Listing>>,
    opening: Option<Job<Result<Game, GameError>>>,
    /// These keep their place in the list for now, so that the way back is under the pointer.
    just_deleted: BTreeSet<String>,
    renaming: Option<(String, String)>,
    erasing: Option<ListedHero>,
    exporting: Option<Exporting>,
}

impl Roster {
    pub fn arrive(&mut self) {
        self.is_current = false;
        self.just_deleted.clear();
    }

    pub fn reread(&mut self, ui: &Ui) {
        self.is_current = false;
        ui.request_repaint();
    }

    pub fn follow_work(&mut self, shared: &Shared) {
        if let Some((heroes, outcome)) = Job::finish(&mut self.listing) {
            self.heroes = Some(heroes);
            if let Err(error) = outcome {
                shared.toast(Tone::Danger, save_error(shared.lang(), &error));
            }
        }
        match Job::finish(&mut self.opening) {
            Some(Ok(game)) => shared.request(Request::Open(Box::new(game))),
            Some(Err(error)) => shared.toast(Tone::Danger, error.words(shared.lang())),
            None => {}
        }
    }

    pub fn open(&mut self, ui: &Ui, shared: &Shared, hero: String) {
        if is_open(shared, &hero) {
            return shared.go(Screen::Reading);
        }
        let (saves, library) = (shared.saves.clone(), shared.library.clone());
        self.opening = Some(Job::start(ui, move || Game::open(&saves, &hero, &library)));
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        self.follow_work(shared);
        if !self.is_current && self.listing.is_none() {
            self.is_current = true;
            self.change(ui, shared, |_| Ok(()));
        }
        if let Some((action, hero)) = self.list(ui, shared) {
            self.carry_out(ui, shared, action, hero);
        }
        self.ask_name(ui, shared);
        self.ask_to_erase(ui, shared);
        self.exporting.take_if(|sheet| !sheet.show(ui, shared));
    }

    fn list(&self, ui: &mut Ui, shared: &Shared) -> Option<(HeroAction, ListedHero)> {
        let (lang, heroes) = (shared.lang(), self.heroes.as_ref()?);
        let (present, deleted): (Vec<_>, Vec<_>) = heroes
            .iter()
            .partition(|hero| !hero.deleted || self.just_deleted.contains(&hero.id));
        if present.is_empty() {
            widgets::blank_page(ui, tr!(lang, "heroes-none"));
        }
        let mut asked = None;
        let mut show = |ui: &mut Ui, hero: &ListedHero| {
            let action = ui.push_id(&hero.id, |ui| {
                card::show(ui, shared, hero, is_open(shared, &hero.id))
            });
            asked = action
                .inner
                .map(|action| (action, hero.clone()))
                .or(asked.take());
        };
        present.into_iter().for_each(|hero| show(ui, hero));
        if !deleted.is_empty() {
            widgets::rubric(ui, tr!(lang, "heroes-deleted"));
        }
        deleted.into_iter().for_each(|hero| show(ui, hero));
        asked
    }

    fn carry_out(&mut self, ui: &Ui, shared: &mut Shared, action: HeroAction, hero: ListedHero) {
        let lang = shared.lang();
        let (id, name) = (hero.id.clone(), facts::name(lang, &hero));
        // A copy would lack the moves that are not on disk, and deleting would drop them.
        if matches!(action, HeroAction::Copy | HeroAction::Delete)
            && is_open(shared, &id)
            && let Some(cause) = shared.game.as_ref().and_then(Game::unsaved_because)
        {
            return shared.toast(Tone::Danger, save_error(lang, &cause));
        }
        match action {
            HeroAction::Open => self.open(ui, shared, id),
            HeroAction::Rename => self.renaming = Some((id, hero.name.unwrap_or_default())),
            HeroAction::Copy => {
                let name = tr!(lang, "heroes-copy-name", name = name);
                shared.announce(name.clone());
                self.change(ui, shared, move |saves| {
                    saves.rename(&saves.copy(&id)?, &name)
                });
            }
            HeroAction::Export => self.exporting = Some(Exporting::new(id, &name)),
            HeroAction::Delete => {
                if is_open(shared, &id) {
                    (shared.game, shared.settings.last_hero) = (None, None);
                }
                shared.announce(tr!(lang, "heroes-was-deleted", name = name));
                self.just_deleted.insert(id.clone());
                self.change(ui, shared, move |saves| saves.delete(&id));
            }
            HeroAction::Restore => self.change(ui, shared, move |saves| saves.restore(&id)),
            HeroAction::Erase => self.erasing = Some(hero),
        }
    }

    fn change(
        &mut self,
        ui: &Ui,
        shared: &Shared,
        change: impl FnOnce(&Saves) -> Result<(), SaveError> + Send + 'static,
    ) {
        shared.game.iter().for_each(Game::flush);
        let (saves, earlier) = (shared.saves.clone(), self.listing.take());
        self.listing = Some(Job::start(ui, move || {
            // Changes happen in the order asked for, and an earlier one's failure is still told.
            let earlier = earlier
                .and_then(Job::wait)
                .map_or(Ok(()), |(_, outcome)| outcome);
            let outcome = change(&saves).and(earlier);
            (saves.list(), outcome)
        }));
    }

    fn ask_name(&mut self, ui: &Ui, shared: &Shared) {
        let (lang, Some((id, mut name))) = (shared.lang(), self.renaming.take()) else {
            return;
        };
        let settled = Sheet::new(&tr!(lang, "heroes-rename")).show(ui, |ui| {
            let field = widgets::text_field(
                ui,
                &tr!(lang, "heroes-name"),
                &mut name,
                ui.available_width(),
            );
            let submitted = widgets::submitted(ui, &field);
            widgets::focus_at_first(ui, &field);
            let is_name = !name.trim().is_empty();
            Button::primary(tr!(lang, "screens-save"))
                .enabled(is_name)
                .clicked(ui)
                || submitted && is_name
        });
        match settled {
            Some(true) => self.change(ui, shared, move |saves| saves.rename(&id, &name)),
            Some(false) => self.renaming = Some((id, name)),
            None => {}
        }
    }

    fn ask_to_erase(&mut self, ui: &Ui, shared: &Shared) {
        let (lang, Some(hero)) = (shared.lang(), self.erasing.take()) else {
            return;
        };
        let question = tr!(
            lang,
            "heroes-erase-question",
            name = facts::name(lang, &hero)
        );
        match widgets::confirm(
            ui,
            &tr!(lang, "heroes-erase"),
            &question,
            &tr!(lang, "heroes-erase-yes"),
        ) {
            Some(true) => self.change(ui, shared, move |saves| saves.purge(&hero.id)),
            Some(false) => {}
            None => self.erasing = Some(hero),
        }
    }
}

fn is_open(shared: &Shared, hero: &str) -> bool {
    shared.game.as_ref().and_then(Game::hero_id).as_deref() == Some(hero)
}
