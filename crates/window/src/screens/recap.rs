//! For a reader who has been away: the mission, the last choices and the latest note.

use egui::{Key, Ui};
use lorestone_book::{Block, Book, Id, slug};
use lorestone_game::Game;
use lorestone_locale::tr;
use lorestone_storage::saves;

use super::heroes::facts;
use super::{books, journal, past};
use crate::aloud::Line;
use crate::keys;
use crate::page::story_of;
use crate::shared::{Request, Shared};
use crate::widgets::{self, Button, Icon, Sheet};

const DAY: i64 = 24 * 60 * 60;
const CHOICES: usize = 3;
/// Past about so many, a back cover turns to praising the series.
const MISSION_LETTERS: usize = 300;
const NOTE_LETTERS: usize = 280;

pub struct Recap {
    heading: String,
    mission: Option<String>,
    story: Option<Id>,
    choices: Vec<String>,
    note: Option<String>,
    pub spoken: Vec<Line>,
}

impl Recap {
    pub fn if_due(shared: &Shared, game: &Game) -> Option<Self> {
        let summary = shared.saves.listed(&game.hero_id()?)?.summary.ok()?;
        let is_under_way = !(summary.creating || summary.won);
        (is_under_way && saves::now().saturating_sub(summary.saved) >= DAY)
            .then(|| Self::new(shared, game, summary.saved))
    }

    fn new(shared: &Shared, game: &Game, last_played: i64) -> Self {
        let (lang, volume) = (shared.lang(), game.volume());
        let book = volume.book(lang);
        let stays = game.journal(game.current_chapter());
        let taken = stays
            .iter()
            .rev()
            .filter_map(|stay| past::choice_taken(volume, lang, stay));
        let mut choices: Vec<_> = taken.take(CHOICES).collect();
        choices.reverse();
        let note = game.notes().next_back().map(|note| shortened(&note.text));
        let mission = mission(book);

        let mut spoken = vec![Line::new(lang, &tr!(lang, "recap-title"))];
        for (key, lang_of_text, texts) in [
            ("recap-mission", book.lang, Vec::from_iter(&mission)),
            ("recap-choices", book.lang, Vec::from_iter(&choices)),
            ("recap-note", lang, Vec::from_iter(&note)),
        ] {
            spoken.extend(texts.first().map(|_| Line::new(lang, &tr!(lang, key))));
            spoken.extend(texts.iter().map(|text| Line::new(lang_of_text, text)));
        }
        let heading = widgets::joined([
            books::numbered(shared, volume.id),
            facts::place(lang, game.play().section()),
            facts::date(lang, last_played),
        ]);
        Self {
            heading,
            mission,
            story: story_of(book).map(|story| story.id),
            choices,
            note,
            spoken,
        }
    }

    /// False once the reader has closed it.
    pub fn show(&self, ui: &Ui, shared: &Shared) -> bool {
        let (lang, Some(game)) = (shared.lang(), &shared.game) else {
            return false;
        };
        let stays = Sheet::new(&tr!(lang, "recap-title"))
            .width(640.0)
            .show_with_foot(
                ui,
                |ui| self.contents(ui, shared),
                |ui| {
                    let by_key = !ui.egui_wants_keyboard_input() && keys::pressed(ui, Key::Enter);
                    let plays = Button::primary(tr!(lang, "heroes-continue")).clicked(ui) || by_key;
                    let story = Button::quiet(tr!(lang, "recap-story")).with_icon(Icon::Book);
                    if let Some(page) = self.story
                        && story.clicked(ui)
                    {
                        shared.request(Request::Consult(game.volume().id, page));
                    }
                    !plays
                },
            );
        if stays != Some(true) {
            ui.request_repaint();
        }
        stays == Some(true)
    }

    fn contents(&self, ui: &mut Ui, shared: &Shared) {
        let lang = shared.lang();
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::small(ui, &self.heading);
        if let Some(mission) = &self.mission {
            widgets::rubric(ui, tr!(lang, "recap-mission"));
            widgets::body(ui, mission);
        }
        if !self.choices.is_empty() {
            widgets::rubric(ui, tr!(lang, "recap-choices"));
        }
        for choice in &self.choices {
            past::show_choice(ui, choice);
        }
        if let Some(note) = &self.note {
            widgets::rubric(ui, tr!(lang, "recap-note"));
            journal::slip(ui, note);
        }
    }
}

/// A back cover states it where it names the book. Failing that, a story ends by sending the hero off.
fn mission(book: &Book) -> Option<String> {
    let title = slug(&book.title);
    let naming = book.blurb.iter().find(|text| slug(text).contains(&title));
    let opening = || {
        let paragraphs = book.blurb.iter().cloned();
        paragraphs.reduce(|text, next| match text.chars().count() {
            ..MISSION_LETTERS => format!("{text} {next}"),
            _ => text,
        })
    };
    naming.cloned().or_else(opening).or_else(|| {
        let mut blocks = story_of(book)?.blocks.iter().rev();
        blocks.find_map(|block| match block {
            Block::Paragraph(text) => Some(text.words()),
            _ => None,
        })
    })
}

fn shortened(note: &str) -> String {
    match note.char_indices().nth(NOTE_LETTERS) {
        Some((end, _)) => format!("{}…", &note[..end]),
        None => note.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mission_is_the_covers_paragraph_that_names_the_book_or_else_its_opening() {
        let mission_on = |cover: &str| {
            let meta = format!(
                r#"<meta><title>The Fen</title><description class="blurb">{cover}</description></meta>"#
            );
            mission(&Book::parse("fen.xml", &format!("<gamebook>{meta}</gamebook>")).unwrap())
        };
        let named = "<p>You are tall.</p><p>In <cite>THE FEN</cite>, wade.</p><p>Buy more.</p>";
        assert_eq!(mission_on(named).unwrap(), "In THE FEN, wade.");
        let wade = "Wade.".repeat(60);
        let unnamed = format!("<p>You are tall.</p><p>{wade}</p><p>Buy more.</p>");
        assert_eq!(mission_on(&unnamed), Some(format!("You are tall. {wade}")));
        assert_eq!(mission_on(""), None);
    }
}
