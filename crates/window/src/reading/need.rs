//! A Meal or another need that is owed, and each way of settling it.

use egui::Ui;
use lorestone_engine::system::{Counter, Score};
use lorestone_engine::{Command, MealSource, Play};
use lorestone_locale::{Words, tr};

use super::scene::Scene;
use crate::inventory;
use crate::widgets::{self, Button};

pub fn show(ui: &mut Ui, scene: &Scene<'_>) {
    let play = scene.play;
    let owed = play.page().meal.filter(|_| !play.is_dead());
    let Some(need) = owed.and_then(|owed| play.system().need(owed.need)) else {
        return;
    };
    let sources = play
        .actions()
        .into_iter()
        .filter_map(|action| match action {
            Command::Meal { with } => Some(with),
            _ => None,
        });
    scene.card(ui, "need", |ui| {
        let title = need.name.or_english(scene.lang).to_owned();
        scene.card_title(ui, inventory::sign(play, need.counter), title);
        ui.horizontal_wrapped(|ui| {
            for (index, with) in sources.enumerate() {
                let label = label(play, scene.words, with).unwrap_or_default();
                let command = Command::Meal { with };
                if index == 0 {
                    scene.keyed(ui, Button::primary(label), command, "R");
                } else {
                    scene.act(ui, Button::new(label), command);
                }
            }
        });
        let hunt = play.permits(&Command::Meal {
            with: MealSource::Hunt,
        });
        if let Some(refusal) = hunt.err().filter(|_| play.knows_hunting(need)) {
            widgets::note(ui, scene.words.refusal(&refusal));
        }
    });
}

/// A way of settling the need that is owed, if one is.
pub fn label(play: Play<'_>, words: Words<'_>, with: MealSource) -> Option<String> {
    let (lang, owed) = (words.lang, play.page().meal?);
    let need = play.system().need(owed.need)?;
    let kind = if need.counter == Counter::MEAL {
        "food"
    } else {
        "other"
    };
    Some(match with {
        MealSource::Hunt => tr!(lang, "need-hunt", kind = kind),
        MealSource::Object(id) if id == need.counter => {
            let (one, count) = (words.counted(id, 1), play.amount_of(id));
            tr!(lang, "need-use", kind = kind, one = one, count = count)
        }
        MealSource::Object(food) => tr!(lang, "need-eat", object = words.object(food)),
        MealSource::Buy => {
            let price = words.coins(owed.price.unwrap_or(0), play.system().purse.main());
            tr!(lang, "need-buy", price = price)
        }
        MealSource::None => {
            let loss = words.quantity(Score::ENDURANCE, need.loss);
            tr!(lang, "need-none", kind = kind, loss = loss)
        }
    })
}
