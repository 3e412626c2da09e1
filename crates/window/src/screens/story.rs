//! The first page of a new book: its story so far, read before the hero is made.

use egui::{Frame, Key, Margin, Panel, Ui};
use lorestone_book::Section;
use lorestone_game::Game;
use lorestone_locale::tr;

use crate::page::{PageView, story_of};
use crate::shared::Shared;
use crate::widgets::{self, Button};
use crate::{double_click, keys};

#[derive(Default)]
pub struct Story {
    /// The chapter whose story the reader has gone on from.
    passed: Option<u32>,
}

impl Story {
    /// An author's book is opened anew at every change, and so goes without.
    pub fn is_due(&self, shared: &Shared, game: &Game) -> bool {
        game.play().is_creating()
            && game.is_untouched()
            && self.passed != Some(game.current_chapter())
            && !shared.is_authoring
            && story_of(game.volume().book(shared.lang())).is_some()
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &Shared, game: &Game) {
        let page = PageView::new(ui, shared, game.volume());
        let frame = Frame::new()
            .fill(page.background)
            .inner_margin(Margin::symmetric(28, 10));
        let foot = Panel::bottom("story").resizable(false).frame(frame);
        let is_new = game.play().hero().base_endurance == 0;
        let label = tr!(
            shared.lang(),
            if is_new {
                "story-make-hero"
            } else {
                "story-ready-hero"
            }
        );
        let goes_on = foot.show(ui, |ui| {
            ui.vertical_centered(|ui| Button::primary(label).with_key("1").clicked(ui))
                .inner
        });
        if goes_on.inner || keys::pressed(ui, Key::Num1) {
            self.passed = Some(game.current_chapter());
            double_click::ignore_second_click(ui);
            ui.request_discard("the story is read");
            ui.request_repaint();
        }
        if let Some(story) = story_of(page.book) {
            let salt = ("story", game.volume().id);
            widgets::scrolling_column(ui, salt, page.look.column_width(), |ui| {
                text(ui, &page, story)
            });
        }
    }
}

fn text(ui: &mut Ui, page: &PageView<'_>, story: &Section) {
    ui.vertical_centered(|ui| widgets::overline(ui, &page.book.title));
    page.title(ui, story);
    page.blocks(ui, &story.blocks);
}
