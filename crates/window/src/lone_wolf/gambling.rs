//! The games of chance: a stake, perhaps a guess, and how each turn fell.

use egui::Ui;
use lorestone_engine::{Command, Gamble, GameOfChance, Play, Special};
use lorestone_locale::tr;

use crate::keys;
use crate::reading::Scene;
use crate::theme::Tone;
use crate::widgets::{self, Button, Die, Icon};

const TURNS_SHOWN: usize = 3;
const DIE: f32 = 32.0;

/// What the player has set for the next turn.
#[derive(Clone, Copy, Default)]
pub struct Bet {
    stake: i32,
    guess: u8,
}

/// How a special section is played, where the player has a part in it.
pub fn special_rules(ui: &mut Ui, scene: &Scene<'_>) {
    let special = scene.play.page().special;
    if let Some(rules) = special.and_then(|special| scene.words.game_rules(special)) {
        ui.add_space(12.0);
        widgets::notice(ui, Tone::Neutral, rules);
    }
}

/// Then the digits are bets, and take no choice.
pub fn asks_for_a_guess(play: Play<'_>) -> bool {
    !play.is_dead() && play.game_of_chance().is_some_and(|game| game.takes_guess)
}

pub fn gambling(ui: &mut Ui, scene: &Scene<'_>) {
    let game = scene
        .play
        .game_of_chance()
        .filter(|_| !scene.play.is_dead());
    let turns = &scene.play.record().gambles;
    if game.is_none() && turns.iter().all(|turn| turn.digits.is_empty()) {
        return;
    }
    let lang = scene.lang;
    scene.card(ui, "gambling", |ui| {
        let title = |ui: &mut Ui| scene.card_title(ui, Icon::Die, tr!(lang, "gamble-title"));
        widgets::row(ui, 22.0, title, |ui| {
            widgets::note(ui, tr!(lang, "offers-purse", purse = scene.purse()))
        });
        if let Some(game) = game {
            table(ui, scene, game);
        }
        for played in turns.iter().rev().take(TURNS_SHOWN) {
            ui.horizontal_wrapped(|ui| turn(ui, scene, played));
        }
        if turns.len() > 1 {
            let net = turns
                .iter()
                .fold(0_i32, |sum, turn| sum.saturating_add(turn.winnings));
            widgets::note(
                ui,
                tr!(
                    lang,
                    "gamble-total",
                    turns = turns.len(),
                    result = winnings(scene, net).1
                ),
            );
        }
    });
}

fn table(ui: &mut Ui, scene: &Scene<'_>, game: GameOfChance) {
    let (lang, Bet { stake, mut guess }) = (scene.lang, scene.view.bet.get());
    let (least, most) = (*game.stakes.start(), *game.stakes.end());
    let mut stake = stake.clamp(least, most.max(least));
    if game.takes_guess {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            widgets::body(ui, tr!(lang, "gamble-guess"));
            for digit in 0..10 {
                let name = tr!(lang, "gamble-guess-named", digit = digit);
                let button = Button::new(digit.to_string()).small().named(name);
                if button.selected(guess == digit).clicked(ui)
                    || keys::digit_pressed(ui, digit.into())
                {
                    guess = digit;
                }
            }
        });
    }
    ui.horizontal_wrapped(|ui| {
        let command = Command::Gamble {
            stake: Some(stake),
            guess: game.takes_guess.then_some(guess),
        };
        scene.keyed(ui, Button::primary(tr!(lang, "gamble-play")), command, "R");
        if least < most {
            widgets::body(ui, tr!(lang, "gamble-stake"));
            widgets::stepper(ui, &tr!(lang, "gamble-stake"), &mut stake, game.stakes);
        } else {
            widgets::note(
                ui,
                tr!(
                    lang,
                    "gamble-fixed-stake",
                    stake = scene.words.coins(stake, scene.play.system().purse.main())
                ),
            );
        }
        if let Some(progress) = scene.tumbling(|thrown| matches!(thrown, Command::Gamble { .. })) {
            Die::Tumbling(progress).show(ui, DIE, scene.palette.accent);
        }
    });
    scene.view.bet.set(Bet { stake, guess });
}

fn turn(ui: &mut Ui, scene: &Scene<'_>, turn: &Gamble) {
    let (lang, palette) = (scene.lang, scene.palette);
    ui.spacing_mut().item_spacing.x = 5.0;
    ui.set_row_height(DIE);
    let (throwers, each): (&[&str], usize) = match scene.play.page().special {
        Some(Special::CoinToss) => {
            widgets::body(ui, scene.words.gamble(Special::CoinToss, turn));
            return;
        }
        Some(Special::Portholes) => (
            &["gamble-first-rival", "gamble-second-rival", "gamble-you"],
            2,
        ),
        Some(Special::Wagers) => (&["gamble-first-number", "gamble-second-number"], 1),
        _ => (&["gamble-wheel"], 1),
    };
    for (thrower, digits) in throwers.iter().zip(turn.digits.chunks(each)) {
        widgets::note(ui, tr!(lang, thrower, guess = turn.guess));
        digits
            .iter()
            .for_each(|digit| Die::Showing((*digit).into()).show(ui, DIE, palette.ink));
        ui.add_space(6.0);
    }
    let (tone, words) = winnings(scene, turn.winnings);
    widgets::chip(ui, tone, &words);
}

fn winnings(scene: &Scene<'_>, crowns: i32) -> (Tone, String) {
    let (tone, words) = match crowns {
        1.. => (Tone::Good, "gamble-won"),
        0 => (Tone::Neutral, "gamble-even"),
        _ => (Tone::Danger, "gamble-lost"),
    };
    (
        tone,
        tr!(
            scene.lang,
            words,
            coins = scene
                .words
                .coins(crowns.saturating_abs(), scene.play.system().purse.main())
        ),
    )
}
