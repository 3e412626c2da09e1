//! A Meal that is owed, and each way of settling it.

use egui::Ui;
use lorestone_engine::rules::Currency;
use lorestone_engine::{Command, MealSource};
use lorestone_locale::tr;

use super::scene::Scene;
use crate::widgets::{self, Button, Icon};

pub fn show(ui: &mut Ui, scene: &Scene<'_>) {
    let Some(meal) = scene.play.page().meal.filter(|_| !scene.play.is_dead()) else {
        return;
    };
    let lang = scene.lang;
    let sources = scene
        .play
        .actions()
        .into_iter()
        .filter_map(|action| match action {
            Command::Meal { with } => Some(with),
            _ => None,
        });
    scene.card(ui, "meal", |ui| {
        scene.card_title(ui, Icon::Meal, tr!(lang, "meal-title"));
        ui.horizontal_wrapped(|ui| {
            for (index, with) in sources.enumerate() {
                let label = match with {
                    MealSource::Hunt => tr!(lang, "meal-hunt"),
                    MealSource::Meal => tr!(lang, "meal-eat", count = scene.play.hero().gear.meals),
                    MealSource::Buy => {
                        let price = scene.words.coins(meal.price.unwrap_or(0), Currency::Crown);
                        tr!(lang, "meal-buy", price = price)
                    }
                    MealSource::Object(food) => {
                        tr!(lang, "meal-object", object = scene.words.object(food))
                    }
                    MealSource::None => tr!(lang, "meal-none"),
                };
                let command = Command::Meal { with };
                if index == 0 {
                    scene.keyed(ui, Button::primary(label), command, "R");
                } else {
                    scene.act(ui, Button::new(label), command);
                }
            }
        });
        let hunt = scene.play.permits(&Command::Meal {
            with: MealSource::Hunt,
        });
        if let Some(refusal) = hunt.err().filter(|_| scene.play.knows_hunting()) {
            widgets::note(ui, scene.words.refusal(&refusal));
        }
    });
}
