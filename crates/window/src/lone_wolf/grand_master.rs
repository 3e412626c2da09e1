//! The step up to Grand Master, and the New Order's Kai Weapon.

use egui::Ui;
use lorestone_book::Id;
use lorestone_engine::lone_wolf::KAI_WEAPONS;
use lorestone_engine::system::Score;
use lorestone_engine::{Cause, Command, Event, Luck, Play, Upgrade};
use lorestone_locale::{Words, tr};

use crate::reading::{Scene, step, ware};
use crate::theme::Tone;
use crate::widgets::{self, Button, Icon};

pub fn upgrade(ui: &mut Ui, scene: &Scene<'_>) {
    step(
        ui,
        scene,
        tr!(scene.lang, "lone-wolf-upgrade-title"),
        false,
        |_| {},
    );
    widgets::body(ui, tr!(scene.lang, "lone-wolf-upgrade-intro"));
    for choice in Upgrade::ALL {
        let key = match choice {
            Upgrade::Same => "lone-wolf-upgrade-same",
            Upgrade::IncreaseScores => "lone-wolf-upgrade-increase",
            Upgrade::Reroll => "lone-wolf-upgrade-reroll",
            Upgrade::RerollWithoutLoyalty => "lone-wolf-upgrade-forget",
            Upgrade::NewHero => "lone-wolf-upgrade-new",
        };
        let button = Button::new(tr!(scene.lang, key))
            .with_remark(preview(scene, choice))
            .flush_left();
        scene.act(ui, button, Command::Upgrade { choice });
    }
}

/// The scores that a choice leads to, bonuses included. Those still to be rolled are ranges.
fn preview(scene: &Scene<'_>, choice: Upgrade) -> Option<String> {
    let adventure = scene.play.adventure;
    let chosen = scene.play.apply(&Command::Upgrade { choice }, Luck::Seeded);
    let chosen = chosen.ok()?.state;
    let [lowest, highest] = [0, 9].map(|digit| {
        let rolled = Play::new(adventure, &chosen).apply(&Command::RollScores, Luck::Always(digit));
        let play = Play::new(
            adventure,
            rolled.as_ref().map_or(&chosen, |step| &step.state),
        );
        [play.usual_combat_skill(), play.max_endurance()]
    });
    let scores = [Score::COMBAT_SKILL, Score::ENDURANCE].into_iter();
    let scores = scores.zip(lowest.into_iter().zip(highest));
    Some(widgets::joined(scores.map(|(score, (least, most))| {
        let score = scene.words.score(score);
        if least == most {
            return format!("{score} {least}");
        }
        tr!(
            scene.lang,
            "creation-range",
            score = score,
            least = least,
            most = most
        )
    })))
}

/// What could not pass into the Grand Master books, in one sentence.
pub fn cull(ui: &mut Ui, scene: &Scene<'_>) {
    let lost: Vec<Id> = scene.events.iter().filter_map(culled).collect();
    if !lost.is_empty() {
        let objects = scene.words.tally(&lost, Words::object);
        widgets::notice(
            ui,
            Tone::Warning,
            tr!(scene.lang, "lone-wolf-cull", objects = objects),
        );
    }
}

pub fn culled(event: &Event) -> Option<Id> {
    match *event {
        Event::Lost {
            object,
            cause: Cause::Cull,
            ..
        } => Some(object),
        _ => None,
    }
}

pub fn weapon_picker(ui: &mut Ui, scene: &Scene<'_>) {
    let (play, lang) = (scene.play, scene.lang);
    let Some(prompt) = play.page().object_picker.filter(|prompt| !prompt.frozen) else {
        return;
    };
    scene.card(ui, "kai weapons", |ui| {
        scene.card_title(
            ui,
            Icon::Sword,
            scene.question(prompt, "lone-wolf-kai-weapon"),
        );
        for &object in play.system().set(KAI_WEAPONS) {
            let (command, name) = (Command::PickObject { object }, scene.words.object(object));
            let permit = play.permits(&command);
            let types = play.object(object).weapon_types.iter();
            let remark = match permit {
                Ok(()) => {
                    let types: Vec<_> = types.map(|kind| scene.words.object(*kind)).collect();
                    (!types.is_empty()).then(|| (types.join(", "), scene.palette.ink))
                }
                Err(refusal) => Some((scene.words.refusal(&refusal), scene.palette.warning)),
            };
            ware(ui, scene, object, &name, remark, |ui| {
                let button = Button::new(tr!(lang, "picker-choose")).small();
                let button = button.named(tr!(lang, "picker-choose-named", name = &name));
                if button.enabled(permit.is_ok()).clicked(ui) {
                    let warning = tr!(lang, "lone-wolf-confirm-kai-weapon", name = &name);
                    scene.answer(prompt, command, warning);
                }
            });
        }
    });
}
