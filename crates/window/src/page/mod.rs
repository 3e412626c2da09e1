//! Sets a book's blocks in type.

mod illustration;
mod lists;
mod paragraph;
mod table;

use std::cell::Cell;

use egui::{Align, Color32, Frame, Margin, Stroke, Ui};

pub use paragraph::linked_ranges;

use lorestone_book::{Alignment, Block, Book, Enemy, EnemyMeasure, Id, Link, Section, Text};
use lorestone_engine::system::Score;
use lorestone_locale::{Words, tr};
use lorestone_storage::Volume;

use super::fonts::Face;
use super::shared::{Request, Shared};
use super::theme::Look;
use super::widgets;

/// Notes that cite each other, or sections that hold each other, stop here.
const DEEPEST: u8 = 12;

/// How a game in progress takes over parts of its page. Each returns whether it did.
pub struct Overrides<'a> {
    pub block: &'a dyn Fn(&PageView<'_>, &mut Ui, &Block) -> bool,
    pub link: &'a dyn Fn(&Link) -> bool,
}

/// How far a page's pictures give way to its text, and what they then took.
pub struct PictureRoom {
    pub scale: f32,
    pub taken: Cell<f32>,
}

/// A book, and the style that its text has at this point of the page.
#[derive(Clone, Copy)]
pub struct PageView<'a> {
    pub shared: &'a Shared,
    pub volume: &'a Volume,
    pub book: &'a Book,
    pub look: Look,
    pub size: f32,
    pub ink: Color32,
    pub choice_ink: Color32,
    pub background: Color32,
    pub align: Align,
    pub italic: bool,
    pub bold: bool,
    pub overrides: Option<&'a Overrides<'a>>,
    pub picture_room: Option<&'a PictureRoom>,
    pub depth: u8,
}

impl<'a> PageView<'a> {
    /// A page that is only read: nothing on it moves the hero.
    pub fn new(context: &egui::Context, shared: &'a Shared, volume: &'a Volume) -> Self {
        let look = Look::of(context);
        Self {
            shared,
            volume,
            book: volume.book(look.lang),
            look,
            size: look.text_size,
            ink: look.palette.ink,
            choice_ink: look.palette.ink,
            background: look.palette.page,
            align: Align::LEFT,
            italic: false,
            bold: false,
            overrides: None,
            picture_room: None,
            depth: 0,
        }
    }

    pub fn scaled(self, factor: f32) -> Self {
        let size = (self.size * factor).round();
        Self { size, ..self }
    }

    pub fn centred(self) -> Self {
        let align = Align::Center;
        Self { align, ..self }
    }

    pub fn in_italics(self) -> Self {
        let italic = !self.italic;
        Self { italic, ..self }
    }

    pub fn on(self, background: Color32) -> Self {
        Self { background, ..self }
    }

    /// A section's title or number, over an ornament.
    pub fn title(&self, ui: &mut Ui, section: &Section) {
        let (colour, scale) = match section.id.section_number() {
            Some(_) => (self.look.palette.accent, 2.0),
            None => (self.ink, 1.6),
        };
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let title =
                widgets::styled(ui, &section.title, Face::Regular, self.size * scale, colour);
            widgets::as_heading(ui, title, 1);
            widgets::ornament(ui);
            ui.add_space((self.size * 0.6).round());
        });
    }

    pub fn blocks(&self, ui: &mut Ui, blocks: &[Block]) {
        if self.depth > DEEPEST {
            return;
        }
        let page = Self {
            depth: self.depth + 1,
            ..*self
        };
        let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
        let mut previous = None;
        for block in blocks.iter().filter(|block| !self.is_blank(block)) {
            let runs_on = matches!(
                (previous, block),
                (Some(&Block::Paragraph(_)), Block::Paragraph(_))
            );
            match (previous, block) {
                (None, _) => {}
                _ if runs_on => {}
                (Some(Block::Choice { .. }), Block::Choice { .. }) => ui.add_space(6.0),
                _ => self.gap(ui),
            }
            let overridden = page
                .overrides
                .is_some_and(|game| (game.block)(&page, ui, block));
            match block {
                _ if overridden => {}
                Block::Paragraph(text) if runs_on && self.align == Align::LEFT => {
                    page.indented_paragraph(ui, text, self.size * 1.3);
                }
                _ => page.block(ui, block),
            }
            previous = Some(block);
        }
        ui.spacing_mut().item_spacing.y = spacing;
    }

    /// The space between two unlike blocks.
    pub fn gap(&self, ui: &mut Ui) {
        ui.add_space((self.size * 0.75).round());
    }

    fn is_blank(&self, block: &Block) -> bool {
        match block {
            Block::Illustration(illustration) => self.has_nothing_to_show(illustration),
            Block::Paragraph(text) => text.string.trim().is_empty(),
            _ => false,
        }
    }

    /// One block, as the book prints it.
    pub fn block(&self, ui: &mut Ui, block: &Block) {
        match block {
            Block::Paragraph(text) | Block::Puzzle { text, .. } => self.paragraph(ui, text),
            Block::Aligned(Alignment::Centre, text) => {
                self.centred().in_italics().paragraph(ui, text)
            }
            Block::Aligned(Alignment::Right, text) => {
                let align = Align::RIGHT;
                Self { align, ..*self }.paragraph(ui, text);
            }
            Block::Choice { text, .. } => self.inset(ui, 1.3, 0.0, |ui| self.paragraph(ui, text)),
            Block::DeadEnd(text) => self.centred().in_italics().paragraph(ui, text),
            Block::Combat(enemy) => self.enemy(ui, enemy),
            Block::Illustration(illustration) => self.illustration(ui, illustration),
            Block::Signpost(blocks) => self.signpost(ui, blocks),
            Block::Poetry(blocks) => {
                self.inset(ui, 2.5, 1.0, |ui| self.in_italics().stanzas(ui, blocks))
            }
            Block::Quotation(blocks) => {
                self.inset(ui, 1.6, 1.6, |ui| self.scaled(0.95).blocks(ui, blocks))
            }
            Block::List { marker, items } => self.list(ui, *marker, items),
            Block::Definitions(entries) => self.definitions(ui, entries),
            Block::Table(table) => self.table(ui, table),
            Block::Rule => widgets::ornament(ui),
            Block::Subsection(id) => self.subsection(ui, *id),
        }
    }

    /// Margins in ems.
    fn inset(&self, ui: &mut Ui, left: f32, right: f32, contents: impl FnOnce(&mut Ui)) {
        let mut room = ui.available_rect_before_wrap();
        let em = self.size.min(room.width() / 10.0);
        room.min.x += (left * em).round();
        room.max.x -= (right * em).round();
        room.max.y = room.max.y.max(room.min.y);
        ui.scope_builder(egui::UiBuilder::new().max_rect(room), contents);
    }

    fn stanzas(&self, ui: &mut Ui, blocks: &[Block]) {
        for (index, stanza) in blocks.chunks(1).enumerate() {
            if index > 0 {
                self.gap(ui);
            }
            self.blocks(ui, stanza);
        }
    }

    fn subsection(&self, ui: &mut Ui, id: Id) {
        let Some(section) = self.book.section(id) else {
            return;
        };
        ui.add_space((self.size * 0.4).round());
        let (size, accent) = (self.size * 1.2, self.look.palette.accent);
        let title = widgets::styled(ui, &section.title, Face::SmallCapitals, size, accent);
        widgets::as_heading(ui, title, 2);
        ui.add_space(4.0);
        self.blocks(ui, &section.blocks);
    }

    fn signpost(&self, ui: &mut Ui, blocks: &[Block]) {
        let palette = self.look.palette;
        let rule = Stroke::new(1.0, palette.faint);
        let outer = Frame::new().fill(palette.card).stroke(rule).inner_margin(3);
        let inner = Frame::new().stroke(palette.hairline()).inner_margin(14);
        self.inset(ui, 2.0, 2.0, |ui| {
            outer.show(ui, |ui| {
                inner.show(ui, |ui| {
                    ui.take_available_width();
                    self.centred().on(palette.card).stanzas(ui, blocks);
                })
            });
        });
    }

    /// An enemy as the book prints it.
    fn enemy(&self, ui: &mut Ui, enemy: &Enemy) {
        let words = Words::new(self.volume, self.look.lang);
        let scores = format!(
            "{} {}    {} {}",
            words.score(Score::COMBAT_SKILL),
            enemy.combat_skill,
            measure_name(words, enemy.measure),
            enemy.endurance
        );
        let bold = true;
        Self { bold, ..*self }.centred().paragraph(ui, &enemy.name);
        ui.vertical_centered(|ui| {
            ui.label(widgets::styled(
                ui,
                scores,
                Face::SmallCapitals,
                self.size,
                self.ink,
            ));
        });
    }

    fn follow(&self, ui: &Ui, link: &Link) {
        if self.overrides.is_some_and(|game| (game.link)(link)) {
            return;
        }
        let open = |section| {
            self.shared
                .request(Request::Consult(self.volume.id, section))
        };
        match link {
            Link::Footnote(note) => ui.data_mut(|data| {
                *data.get_temp_mut_or_default::<bool>(self.note_key(*note)) ^= true;
            }),
            Link::Page(section) if *section == "map" && self.is_being_played() => {
                self.shared.request(Request::OpenMap);
            }
            Link::Page(section) => open(*section),
            Link::Book(page) if self.shared.library.entry(page.0).is_none() => {
                let words = tr!(
                    self.look.lang,
                    "page-book-missing",
                    book = page.0.to_string()
                );
                self.shared.toast(crate::theme::Tone::Neutral, words);
            }
            Link::Book(page) => self.shared.request(Request::Consult(page.0, page.1)),
            Link::Random(_) => open(Id::of("random")),
            Link::Web(address)
                if address.starts_with("https://") || address.starts_with("http://") =>
            {
                ui.open_url(egui::OpenUrl::new_tab(address));
            }
            Link::Web(_) | Link::Choice(_) => {}
        }
    }

    fn is_being_played(&self) -> bool {
        self.overrides.is_some()
    }

    fn note_key(&self, note: Id) -> egui::Id {
        egui::Id::unique(("footnote", self.volume.id, note))
    }

    /// Shows the notes to `text` that the reader has opened.
    pub fn open_footnotes(&self, ui: &mut Ui, text: &Text) {
        let notes = linked_ranges(text).filter_map(|(link, _)| match link {
            Link::Footnote(note) => Some(*note),
            _ => None,
        });
        for note in notes {
            let is_open = ui.data(|data| data.get_temp(self.note_key(note))) == Some(true);
            let Some(note) = is_open.then(|| self.book.footnote(note)).flatten() else {
                continue;
            };
            let palette = self.look.palette;
            let page = Self {
                size: (self.look.text_size * 0.85).round(),
                depth: self.depth.max(DEEPEST - 3),
                ..Self::new(ui, self.shared, self.volume)
            };
            let frame = Frame::new()
                .fill(palette.wash)
                .outer_margin(Margin::symmetric(0, 8))
                .inner_margin(Margin::symmetric(14, 9));
            let shown = frame.show(ui, |ui| {
                ui.take_available_width();
                page.on(palette.wash).blocks(ui, &note.blocks);
            });
            let edge = shown.response.rect.shrink2(egui::vec2(1.0, 8.0));
            ui.painter().vline(
                edge.left(),
                edge.y_range(),
                Stroke::new(2.0, palette.accent),
            );
        }
    }
}

/// What the book calls an enemy's second score.
pub fn measure_name(words: Words<'_>, measure: EnemyMeasure) -> String {
    let lang = words.lang;
    match measure {
        EnemyMeasure::Endurance => words.score(Score::ENDURANCE),
        EnemyMeasure::Target => tr!(lang, "page-target"),
        EnemyMeasure::Resistance => tr!(lang, "page-resistance"),
    }
}

/// Words from outside the book, to be set like its own.
pub fn plain(string: String) -> Text {
    let spans = vec![lorestone_book::Span {
        bytes: 0..string.len(),
        style: Default::default(),
        link: None,
    }];
    Text { string, spans }
}

/// The page that tells what has gone before.
pub fn story_of(book: &Book) -> Option<&Section> {
    book.section(Id::of("tssf"))
        .filter(|story| !story.blocks.is_empty())
}
