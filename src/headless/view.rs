//! The protocol's `state`: a game as a script sees it.

use lorestone_analysis::{odds::fight_odds, why_shut};
use lorestone_book::{Block, BookId, Id, Illustration, Lang};
use lorestone_engine::{Attack, Choice, Combat, CreationTask, Offer, Options, Play};
use lorestone_game::Game;
use lorestone_locale::Words;
use lorestone_storage::Pack;
use serde::Serialize;

use super::chart::{Chart, sorted};
use super::lone_wolf;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    book: BookId,
    lang: Lang,
    rules: Option<Pack>,
    options: Options,
    section: Id,
    dead: bool,
    won: bool,
    /// What hero creation still asks for; null once it is over.
    creation: Option<Vec<CreationTask>>,
    #[serde(flatten)]
    chart: Chart,
    max_endurance: i32,
    selected_weapon: Id,
    /// The missile weapon that is ready, and the shots that it has ammunition for.
    selected_missile: Id,
    shots: i32,
    #[serde(flatten)]
    lone_wolf: lone_wolf::OnThePage,
    offered: Vec<Id>,
    prices: Vec<PriceView>,
    enabled: Vec<Id>,
    locked: Vec<Locked>,
    costs: Vec<CostView>,
    combats: Vec<CombatView>,
    meal_pending: bool,
    /// Which of the system's needs that is.
    need: Option<Id>,
    rolls: Vec<RollView>,
    pickers: Vec<PickerView>,
    optional_rules: Vec<OptionalRuleView>,
    gamble: Option<GambleView>,
    messages: Vec<String>,
    pictures: Vec<String>,
}

#[derive(Serialize)]
struct PriceView {
    object: Id,
    coins: i32,
    currency: Id,
}

#[derive(Serialize)]
struct CostView {
    to: Id,
    score: Id,
    amount: i32,
}

/// What the next round may take of a score.
#[derive(Serialize)]
struct SpendView {
    score: Id,
    min: i32,
    max: i32,
}

#[derive(Serialize)]
struct Locked {
    to: Id,
    why: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CombatView {
    enemy: String,
    enemy_combat_skill: i32,
    enemy_endurance: i32,
    ratio: i32,
    rounds: usize,
    finished: bool,
    attack: Attack,
    spend: Option<SpendView>,
    win_chance: Option<f64>,
}

#[derive(Serialize)]
struct OptionalRuleView {
    index: usize,
    text: String,
    on: bool,
}

#[derive(Serialize)]
struct RollView {
    table: usize,
    bonus: i32,
    value: Option<i32>,
}

#[derive(Serialize)]
struct PickerView {
    picker: usize,
    min: i32,
    max: i32,
    value: i32,
    frozen: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct GambleView {
    min_stake: i32,
    max_stake: i32,
    takes_guess: bool,
}

impl View {
    pub fn of(game: &Game) -> Self {
        let play = game.play();
        let (page, record) = (play.page(), play.record());
        let open = page.choices.iter().filter(|choice| play.is_open(choice));
        let words = Words::new(game.volume(), game.lang());
        let shut = page.choices.iter().filter_map(|choice| {
            Some(Locked {
                to: choice.to,
                why: words.reason(&why_shut(play, choice)?),
            })
        });
        let mut locked: Vec<Locked> = shut.collect();
        let messages = page.messages.iter().filter(|message| message.shown);
        locked.sort_by_key(|choice| choice.to);
        let price = |offer: &Offer| {
            offer.price.map(|price| PriceView {
                object: offer.item.id,
                coins: price.coins,
                currency: price.currency,
            })
        };
        let combats = record.combats.iter().enumerate();
        Self {
            book: play.state.book,
            lang: game.lang(),
            rules: game.volume().pack,
            options: play.state.options,
            section: play.section(),
            dead: play.is_dead(),
            won: play.has_won(),
            creation: play.is_creating().then(|| play.creation_tasks()),
            chart: Chart::of(play),
            max_endurance: play.max_endurance(),
            selected_weapon: play.weapon().map(|weapon| weapon.id).unwrap_or_default(),
            selected_missile: play.missile().map(|weapon| weapon.id).unwrap_or_default(),
            shots: play.shots(),
            lone_wolf: lone_wolf::OnThePage::of(play),
            offered: sorted(record.floor.iter().map(|offer| offer.item.id)),
            prices: record.floor.iter().filter_map(price).collect(),
            enabled: sorted(open.map(|choice| choice.to)),
            locked,
            costs: page.choices.iter().filter_map(cost_view).collect(),
            combats: combats
                .map(|(index, combat)| combat_view(play, words, index, combat))
                .collect(),
            meal_pending: page.meal.is_some(),
            need: page.meal.map(|meal| meal.need),
            rolls: page
                .rolls
                .iter()
                .map(|slot| roll_view(play, slot.table))
                .collect(),
            pickers: (0..page.pickers.len())
                .filter_map(|index| picker_view(play, index))
                .collect(),
            optional_rules: page
                .optional_rules
                .iter()
                .map(|rule| OptionalRuleView {
                    index: rule.index,
                    text: rule
                        .text
                        .map_or_else(|| words.optional_rule(), |text| words.text(text)),
                    on: rule.on,
                })
                .collect(),
            gamble: play.game_of_chance().map(|game| GambleView {
                min_stake: *game.stakes.start(),
                max_stake: *game.stakes.end(),
                takes_guess: game.takes_guess,
            }),
            messages: messages.map(|message| words.text(message.text)).collect(),
            pictures: pictures(game),
        }
    }
}

fn cost_view(choice: &Choice) -> Option<CostView> {
    choice.cost.map(|cost| CostView {
        to: choice.to,
        score: cost.score,
        amount: cost.amount,
    })
}

fn combat_view(play: Play<'_>, words: Words<'_>, index: usize, combat: &Combat) -> CombatView {
    CombatView {
        enemy: words.enemy(combat.name),
        enemy_combat_skill: combat.combat_skill,
        enemy_endurance: combat.endurance,
        ratio: play.combat_ratio(combat),
        rounds: combat.rounds.len(),
        finished: combat.finished || play.record().eluded,
        attack: combat.attack,
        spend: play.spending_in(combat).map(|(score, range)| SpendView {
            score,
            min: *range.start(),
            max: *range.end(),
        }),
        win_chance: fight_odds(play, index).map(|odds| odds.win_chance),
    }
}

fn roll_view(play: Play<'_>, table: usize) -> RollView {
    let made = play.record().roll(table);
    RollView {
        table,
        bonus: made.map_or(play.roll_bonus(table), |roll| roll.bonus),
        value: made.map(|roll| roll.value),
    }
}

fn picker_view(play: Play<'_>, index: usize) -> Option<PickerView> {
    let (min, max) = play.picker_range(index)?.into_inner();
    let frozen = play.page().pickers[index]?.prompt.frozen;
    Some(PickerView {
        picker: index,
        min,
        max,
        value: play.picker_value(index),
        frozen,
    })
}

/// The section's own pictures, then those that its rules borrow from other sections.
fn pictures(game: &Game) -> Vec<String> {
    let (volume, lang, play) = (game.volume(), game.lang(), game.play());
    let illustrations = |id: Id| {
        let mut found: Vec<&Illustration> = Vec::new();
        let editions = [volume.book(lang), volume.rules_edition()].into_iter();
        let mut pages = editions.filter_map(|book| book.section(id).map(|section| (book, section)));
        if let Some((book, section)) = pages.next() {
            book.walk(section, &mut |block| {
                if let Block::Illustration(illustration) = block {
                    found.push(illustration);
                }
            });
        }
        found
    };
    let borrowed = play
        .page()
        .illustrations
        .iter()
        .filter_map(|shown| illustrations(shown.section).first().copied());
    let shown = illustrations(play.section()).into_iter().chain(borrowed);
    let files = shown.filter_map(|illustration| volume.picture(lang, illustration));
    files
        .map(|picture| picture.path().display().to_string())
        .collect()
}
