//! What the page shows of the hero's past. The history is read once for each change to the game.

use std::cell::RefCell;
use std::collections::BTreeMap;

use egui::{Color32, Ui};
use lorestone_book::{BookId, Id};
use lorestone_game::{Figures, Tried};
use lorestone_locale::tr;

use super::scene::Scene;
use crate::screens::past;
use crate::shared::Request;
use crate::widgets::{self, Icon};

#[derive(Default)]
pub struct HistoryCache {
    choices: Cache<u64, BTreeMap<Id, Tried>>,
    origin: Cache<(u64, Id), Option<(BookId, Id)>>,
    victory: Cache<u64, (Figures, Option<usize>)>,
}

/// One answer, and the question that it is for.
struct Cache<K, V>(RefCell<Option<(K, V)>>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<K: PartialEq, V: Clone> Cache<K, V> {
    fn get(&self, key: K, find: impl FnOnce() -> V) -> V {
        let mut slot = self.0.borrow_mut();
        slot.take_if(|(known, _)| *known != key);
        slot.get_or_insert_with(|| (key, find())).1.clone()
    }
}

/// What stands beside a choice that has been taken before.
pub struct ChoiceMark {
    pub icon: Icon,
    pub colour: Color32,
    pub words: String,
}

pub fn mark_of(scene: &Scene<'_>, to: Id) -> Option<ChoiceMark> {
    if !scene.shared.settings.mark_choices {
        return None;
    }
    let (game, palette) = (scene.game, scene.palette);
    let tried = scene
        .view
        .history
        .choices
        .get(game.revision(), || game.choices_tried());
    let (icon, colour, key) = match tried.get(&to)? {
        Tried::Fatal => (Icon::Skull, palette.danger, "tried-fatal"),
        Tried::Taken if scene.play.page().choices.len() < 2 => return None,
        Tried::Taken => (Icon::Footprints, palette.faint, "tried-taken"),
    };
    Some(ChoiceMark {
        icon,
        colour,
        words: tr!(scene.lang, key),
    })
}

/// A link to the page where an object was found.
pub fn origin_link(ui: &mut Ui, scene: &Scene<'_>, object: Id) {
    let game = scene.game;
    let found = scene
        .view
        .history
        .origin
        .get((game.revision(), object), || game.origin_of(object));
    if let Some((book, section)) = found
        && widgets::word_link(
            ui,
            &past::origin(scene.shared, game, (book, section)),
            false,
        )
        .clicked()
    {
        scene.shared.request(Request::Consult(book, section));
    }
}

/// The book's figures, and the rank that it brings.
pub fn victory(scene: &Scene<'_>) -> (Figures, Option<usize>) {
    let game = scene.game;
    scene
        .view
        .history
        .victory
        .get(game.revision(), || (game.figures(), game.new_rank()))
}
