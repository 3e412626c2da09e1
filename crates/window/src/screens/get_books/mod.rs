//! "Get the books": the licence, the choice of books, and the download.

mod catalogue;
mod selection;

use egui::{Ui, UiBuilder, vec2};
use lorestone_book::{BookId, Lang};
use lorestone_locale::tr;
use lorestone_storage::Order;

use super::library_job::LibraryJob;
use crate::fonts::Face;
use crate::lone_wolf;
use crate::shared::{Screen, Shared};
use crate::theme::{TEXT, palette};
use crate::widgets::{self, Button, Icon};
use selection::Selection;

const WIDTH: f32 = 760.0;
const FOOT_HEIGHT: f32 = 56.0;
const PROJECT_AON: &str = "https://www.projectaon.org/";
const LICENCE: &str = "https://www.projectaon.org/en/Main/License";
const TERMS: [&str; 4] = [
    "get-term-personal",
    "get-term-sharing",
    "get-term-organisations",
    "get-term-revocable",
];

#[derive(Default)]
pub struct GetBooks {
    accepted: bool,
    chosen: Selection,
    /// The books of the last download, for another try.
    ordered: Vec<BookId>,
    /// Follows the interface's language until the reader says.
    spanish: Option<bool>,
    pub job: LibraryJob,
}

impl GetBooks {
    pub fn show(&mut self, ui: &mut Ui, shared: &Shared) {
        let lang = shared.lang();
        let stage = (self.job.is_running(), self.job.report.is_some());
        // The button stays in sight however long the list of books is.
        let room = ui.available_rect_before_wrap();
        let foot_height = if stage == (false, false) {
            FOOT_HEIGHT
        } else {
            0.0
        };
        let (page, foot) = room.split_top_bottom_at_y(room.bottom() - foot_height);
        let page = &mut ui.new_child(UiBuilder::new().max_rect(page));
        widgets::scrolling_column(page, ("get books", stage), WIDTH, |ui| {
            widgets::masthead(ui, tr!(lang, "get-title"), |_| ());
            match stage {
                (true, _) => self.progress(ui, shared),
                (_, true) => self.outcome(ui, shared),
                _ => self.order_form(ui, shared),
            }
            widgets::rubric(ui, tr!(lang, "get-thanks"));
            thanks(ui, lang);
        });
        if foot_height > 0.0 {
            shared.keep_toasts_above(foot);
            ui.painter().rect_filled(foot, 0, palette(ui).margin);
            ui.painter()
                .hline(foot.x_range(), foot.top(), palette(ui).hairline());
            let foot = &mut ui.new_child(UiBuilder::new().max_rect(foot.shrink2(vec2(28.0, 11.0))));
            widgets::column(foot, WIDTH, |ui| self.order_button(ui, shared));
        }
    }

    fn order_form(&mut self, ui: &mut Ui, shared: &Shared) {
        let lang = shared.lang();
        widgets::prose(ui, tr!(lang, "get-introduction"));
        widgets::rubric(ui, tr!(lang, "get-licence"));
        for term in TERMS {
            let mark =
                |ui: &mut Ui| widgets::text(ui, "•", Face::Regular, TEXT, palette(ui).accent);
            widgets::beside(ui, 8.0, mark, |ui| widgets::body(ui, tr!(lang, term)));
        }
        widgets::note(ui, tr!(lang, "get-summary-only"));
        widgets::web_link(ui, tr!(lang, "get-read-licence"), LICENCE);
        ui.add_space(2.0);
        widgets::card(ui, |ui| {
            widgets::switch(ui, &mut self.accepted, &tr!(lang, "get-consent"))
        });

        widgets::rubric(ui, tr!(lang, "get-books"));
        let mut spanish = self.spanish.unwrap_or(lang == Lang::Es);
        let languages = [(false, "get-english"), (true, "get-both")];
        if widgets::segmented(
            ui,
            &mut spanish,
            languages.map(|(both, key)| (both, tr!(lang, key))),
        ) {
            self.spanish = Some(spanish);
        }
        if spanish {
            widgets::note(ui, tr!(lang, "get-spanish-note"));
        }
        ui.add_space(4.0);
        self.chosen.follow(&shared.library, spanish);
        catalogue::show(ui, shared, &mut self.chosen, spanish);
    }

    fn order_button(&mut self, ui: &mut Ui, shared: &Shared) {
        let lang = shared.lang();
        let count = self.chosen.ticked().len();
        let hindrance = match () {
            () if !self.accepted => Some("get-needs-consent"),
            () if count == 0 => Some("get-needs-books"),
            () => None,
        };
        let download = Button::primary(tr!(lang, "get-download", count = count));
        let download = download
            .with_icon(Icon::Download)
            .enabled(hindrance.is_none());
        let why_not = |ui: &mut Ui| hindrance.map(|key| widgets::note(ui, tr!(lang, key)));
        if widgets::row(ui, 34.0, why_not, |ui| download.clicked(ui)).1 {
            self.ordered = self.chosen.order();
            self.download(ui, shared);
        }
    }

    fn download(&mut self, ui: &Ui, shared: &Shared) {
        let order = Order {
            books: self.ordered.clone(),
            spanish: self.spanish.unwrap_or(shared.lang() == Lang::Es),
            addresses: shared.settings.addresses.clone(),
            licence_accepted: self.accepted,
        };
        self.job = LibraryJob::start(ui, shared, move |library, task| {
            library.download(&order, task)
        });
        ui.request_repaint();
    }

    fn progress(&self, ui: &mut Ui, shared: &Shared) {
        widgets::body(ui, tr!(shared.lang(), "get-meanwhile"));
        widgets::card(ui, |ui| self.job.show_progress(ui));
        if Button::quiet(tr!(shared.lang(), "get-to-library"))
            .with_icon(Icon::Library)
            .clicked(ui)
        {
            shared.go(Screen::Library);
        }
    }

    fn outcome(&mut self, ui: &mut Ui, shared: &Shared) {
        let lang = shared.lang();
        let is_unfinished = self
            .job
            .report
            .as_ref()
            .is_some_and(|report| report.failed() || report.cancelled);
        self.job.show_outcome(ui);
        ui.horizontal_wrapped(|ui| {
            if Button::primary(tr!(lang, "get-to-library"))
                .with_icon(Icon::Library)
                .clicked(ui)
            {
                self.job.report = None;
                shared.go(Screen::Library);
            }
            if is_unfinished && Button::new(tr!(lang, "get-again")).clicked(ui) {
                self.download(ui, shared);
            }
            if Button::new(tr!(lang, "get-others")).clicked(ui) {
                self.job.report = None;
                ui.request_repaint();
            }
        });
        if is_unfinished {
            widgets::note(ui, tr!(lang, "get-unfinished-note"));
        }
        self.job.show_findings(ui, shared);
    }
}

/// The credit that is due for the books and their rules.
pub fn thanks(ui: &mut Ui, lang: Lang) {
    widgets::prose(ui, tr!(lang, "get-thanks-aon"));
    widgets::web_link(ui, tr!(lang, "get-link-aon"), PROJECT_AON);
    lone_wolf::rules_credit(ui, lang);
}
