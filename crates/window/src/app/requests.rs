//! Carrying out what the widgets of a frame have asked for.

use egui::Ui;
use lorestone_book::{Block, BookId, Id};
use lorestone_game::Game;
use lorestone_locale::tr;

use super::App;
use crate::consult::Consultation;
use crate::double_click;
use crate::moves::Question;
use crate::page::PageView;
use crate::shared::Request;
use crate::theme::Tone;
use crate::viewer::Viewer;

impl App {
    /// Carries out a request of this frame, and has the frame show what came of it.
    pub(super) fn answer(&mut self, ui: &Ui, request: Request) {
        let is_undo = matches!(request, Request::Undo);
        let repeatable = request.repeatable_command().cloned();
        let section = self.shared.game.as_ref().map(|game| game.play().section());
        self.carry_out(request);
        let play = self.shared.game.as_ref().map(Game::play);
        let button_stays = repeatable.zip(play).is_some_and(|(command, play)| {
            Some(play.section()) == section && play.permits(&command).is_ok()
        });
        if !is_undo && !button_stays {
            double_click::ignore_second_click(ui);
        }
        ui.request_discard("the page is out of date");
        ui.request_repaint();
    }

    pub fn carry_out(&mut self, request: Request) {
        if let Some(game) = &self.shared.game {
            self.reading.skip_animation(game);
        }
        match request {
            Request::Go(screen) => self.screen = screen,
            Request::NewHero(book) => match self.new_game(book) {
                Ok(game) => self.switch_to(game),
                Err(problem) => self.shared.toast(Tone::Danger, problem),
            },
            Request::Open(game) => self.switch_to(*game),
            Request::Command(command) => self.moves().command(command),
            Request::Confirm(text, command) => {
                let command = Some(command);
                self.question = Some(Question::Confirm { text, command });
            }
            Request::FightOn(policy) => self.moves().fight_on(policy),
            Request::Undo => self.moves().go_back(Game::undo),
            Request::GoBack(mark) => self
                .moves()
                .go_back(|game, library| game.go_back(mark, library)),
            Request::Restart => self.moves().go_back(|game, _| game.restart()),
            Request::Bookmark => self.moves().bookmark(),
            Request::NextBook => self.moves().next_book(),
            Request::Advice(ask) => {
                if let (Some(advice), Some(game)) = (&mut self.shared.advice, &self.shared.game) {
                    advice.ask(&self.context, game, ask);
                }
            }
            Request::Consult(book, section) => self.consult(book, section),
            Request::OpenMap => self.open_map(),
            Request::Enlarge(picture, caption) => self.viewer = Some(Viewer::new(picture, caption)),
            Request::Print => self.screens.begin_printing(&self.shared),
            Request::SwitchReadingAloud => self.shared.settings.read_aloud ^= true,
            Request::ListKeys => self.listing_keys = true,
        }
    }

    fn consult(&mut self, book: BookId, section: Id) {
        let open = self
            .shared
            .game
            .as_ref()
            .map(Game::volume)
            .filter(|volume| volume.id == book);
        match open
            .cloned()
            .map_or_else(|| self.shared.library.volume(book), Ok)
        {
            Ok(volume) => self.consultation = Some(Consultation::new(volume, section)),
            Err(problem) => self.shared.toast(Tone::Danger, problem.to_string()),
        }
    }

    fn open_map(&mut self) {
        let Some(volume) = self.shared.game.as_ref().map(Game::volume) else {
            return;
        };
        let page = PageView::new(&self.context, &self.shared, volume);
        let section = page.book.section(Id::of("map"));
        let mut blocks = section.into_iter().flat_map(|section| &section.blocks);
        let drawn = blocks.find_map(|block| match block {
            Block::Illustration(illustration) => page.picture_of(illustration),
            _ => None,
        });
        // Book 29 has the file, though its text never shows it.
        match drawn.or_else(|| volume.picture_named(page.look.lang, "map.png")) {
            Some(picture) => {
                let title =
                    section.map_or_else(|| tr!(page.look.lang, "bar-map"), |map| map.title.clone());
                self.viewer = Some(Viewer::new(picture, title));
            }
            None => self
                .shared
                .toast(Tone::Neutral, tr!(page.look.lang, "reading-no-map")),
        }
    }
}
