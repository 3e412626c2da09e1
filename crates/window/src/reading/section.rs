//! A numbered section in play: the book's text, with each control where it belongs in it.

use std::cell::{Cell, RefCell};

use egui::Ui;
use lorestone_book::{Block, Id, Link, Section, Text};
use lorestone_engine::{Command, RollSlot};
use lorestone_locale::tr;

use super::scene::Scene;
use super::{choices, combat, ending, need, news, offers, pickers, rolls, shooting};
use crate::lone_wolf;
use crate::page::{Overrides, PageView, PictureRoom, linked_ranges};
use crate::theme::Tone;
use crate::widgets;

/// What the text has given a place to so far. The editions differ, so the rest comes after it.
#[derive(Default)]
struct Placed {
    combats: Cell<usize>,
    rolls: RefCell<Vec<usize>>,
    choices: RefCell<Vec<Id>>,
    need: Cell<bool>,
    pickers: Cell<bool>,
}

pub fn show(ui: &mut Ui, scene: &Scene<'_>, picture_room: &PictureRoom) {
    let placed = Placed::default();
    let overrides = Overrides {
        block: &|page, ui, block| placed.block(ui, scene, page, block),
        link: &|link| match *link {
            Link::Random(table) => scene.send_if_permitted(Command::Roll { table }),
            _ => false,
        },
    };
    let page = PageView {
        overrides: Some(&overrides),
        picture_room: Some(picture_room),
        ..scene.page(ui)
    };
    let fallback = Section::default();
    let section = page.book.section(scene.play.section()).unwrap_or(&fallback);
    ui.spacing_mut().item_spacing.y = 0.0;
    if let Some(heading) = scene.play.heading() {
        ui.vertical_centered(|ui| widgets::overline(ui, scene.words.text(heading)));
    }
    page.title(ui, section);
    news::what_led_here(ui, scene);

    let (story, ways_on) = section.blocks.split_at(start_of_choices(&section.blocks));
    page.blocks(ui, story);
    placed.controls(ui, scene, &page, ways_on);
    if !ways_on.is_empty() {
        page.gap(ui);
        page.blocks(ui, ways_on);
    }
    placed.remaining_choices(ui, scene, &page);
    ending::show(ui, scene);
}

/// Where the choices that follow the last combat or puzzle begin.
fn start_of_choices(blocks: &[Block]) -> usize {
    let is_trial = |block: &Block| matches!(block, Block::Combat(_) | Block::Puzzle { .. });
    let leads_on = |at: &usize| {
        matches!(
            blocks[*at],
            Block::Choice {
                target: Some(_),
                ..
            } | Block::DeadEnd(_)
        )
    };
    (blocks.iter().rposition(is_trial).unwrap_or(0)..blocks.len())
        .find(leads_on)
        .unwrap_or(blocks.len())
}

impl Placed {
    fn block(&self, ui: &mut Ui, scene: &Scene<'_>, page: &PageView<'_>, block: &Block) -> bool {
        match block {
            Block::Choice {
                target: Some(to),
                text,
            } => {
                self.choices.borrow_mut().push(*to);
                choices::show(ui, scene, page, *to, text);
            }
            Block::Combat(enemy) => {
                let index = self.combats.replace(self.combats.get() + 1);
                return combat::show(ui, scene, index, Some(enemy));
            }
            _ if block
                .text()
                .is_some_and(|text| slots_in(scene, text).next().is_some()) =>
            {
                page.block(ui, block);
            }
            _ => return false,
        }
        for slot in block
            .text()
            .into_iter()
            .flat_map(|text| slots_in(scene, text))
        {
            self.roll(ui, scene, slot);
        }
        true
    }

    fn roll(&self, ui: &mut Ui, scene: &Scene<'_>, slot: &RollSlot) {
        if self.rolls.borrow().contains(&slot.table) {
            return;
        }
        self.rolls.borrow_mut().push(slot.table);
        // A need that holds up a roll comes before it.
        if scene.play.record().roll(slot.table).is_none() {
            self.need(ui, scene);
        }
        // So does the aim of a shot that is rolled for.
        if shooting::is_due(scene) || shooting::asks_how_many(scene) {
            self.pickers(ui, scene);
        }
        rolls::show(ui, scene, slot);
    }

    fn need(&self, ui: &mut Ui, scene: &Scene<'_>) {
        if !self.need.replace(true) {
            need::show(ui, scene);
        }
    }

    fn pickers(&self, ui: &mut Ui, scene: &Scene<'_>) {
        if !self.pickers.replace(true) {
            shooting::show(ui, scene);
            pickers::show(ui, scene);
        }
    }

    /// Everything that has no words of its own in the text.
    fn controls(&self, ui: &mut Ui, scene: &Scene<'_>, page: &PageView<'_>, later: &[Block]) {
        let play = scene.play;
        for index in self.combats.get()..play.record().combats.len() {
            page.gap(ui);
            combat::show(ui, scene, index, None);
        }
        rule_illustrations(ui, scene, page);
        let texts = || later.iter().filter_map(Block::text);
        for slot in &play.page().rolls {
            if !texts().any(|text| slots_in(scene, text).any(|linked| linked == slot)) {
                self.roll(ui, scene, slot);
            }
        }
        news::show(ui, scene);
        self.need(ui, scene);
        messages(ui, scene);
        lone_wolf::special_rules(ui, scene);
        self.pickers(ui, scene);
        lone_wolf::gambling(ui, scene);
        offers::show(ui, scene);
    }

    /// Choices that a rule makes from plain words, or that only the other edition prints.
    fn remaining_choices(&self, ui: &mut Ui, scene: &Scene<'_>, page: &PageView<'_>) {
        let printed = self.choices.borrow();
        let all = scene.play.page().choices.iter();
        for choice in all.filter(|choice| !printed.contains(&choice.to)) {
            let words = match choice.phrase {
                Some(phrase) => scene.words.text(phrase),
                None => tr!(
                    scene.lang,
                    "reading-turn-to",
                    section = choice.to.section_number()
                ),
            };
            ui.add_space(6.0);
            choices::show(ui, scene, page, choice.to, &crate::page::plain(words));
        }
        for slot in &scene.play.page().rolls {
            self.roll(ui, scene, slot);
        }
    }
}

/// The rolls that `text` links to.
pub fn slots_in<'a>(scene: &Scene<'a>, text: &Text) -> impl Iterator<Item = &'a RollSlot> {
    let slots = &scene.play.page().rolls;
    linked_ranges(text)
        .filter_map(|(link, _)| slots.iter().find(|slot| *link == Link::Random(slot.table)))
}

pub fn messages(ui: &mut Ui, scene: &Scene<'_>) {
    for message in scene
        .play
        .page()
        .messages
        .iter()
        .filter(|message| message.shown)
    {
        ui.add_space(12.0);
        widgets::notice(ui, Tone::Neutral, scene.words.text(message.text));
    }
}

fn rule_illustrations(ui: &mut Ui, scene: &Scene<'_>, page: &PageView<'_>) {
    for shown in &scene.play.page().illustrations {
        let blocks = page
            .book
            .section(shown.section)
            .into_iter()
            .flat_map(|section| &section.blocks);
        let mut pictures = blocks.filter_map(|block| match block {
            Block::Illustration(illustration) => Some(illustration),
            _ => None,
        });
        if let Some(first) = pictures.find(|picture| page.picture_of(picture).is_some()) {
            let mut illustration = first.clone();
            if let Some(caption) = shown.caption {
                illustration.caption = Some(crate::page::plain(scene.words.text(caption)));
            }
            page.gap(ui);
            page.illustration(ui, &illustration);
        }
    }
}
