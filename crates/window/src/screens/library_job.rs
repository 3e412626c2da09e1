//! Books on their way into the library, from disk or from the network: progress, then a report.

use std::time::Duration;

use egui::Ui;
use lorestone_book::Lang;
use lorestone_locale::tr;
use lorestone_storage::library::{BookPart, Replaced};
use lorestone_storage::{Added, Library, Pack, Report, Task};

use super::books;
use crate::fonts::Face;
use crate::job::Job;
use crate::shared::Shared;
use crate::theme::{Look, SMALL, Tone, palette};
use crate::widgets::{self, Button};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(300);
const FIRST_PROBLEMS: usize = 5;
const NAMES_LISTED: usize = 4;

#[derive(Default)]
pub struct LibraryJob {
    task: Task,
    job: Option<Job<Report>>,
    pub report: Option<Report>,
    lists_all_problems: bool,
}

impl LibraryJob {
    pub fn start(
        ui: &Ui,
        shared: &Shared,
        work: impl FnOnce(&Library, &Task) -> Report + Send + 'static,
    ) -> Self {
        let (task, library) = (Task::default(), shared.library.clone());
        let watched = task.clone();
        Self {
            task,
            job: Some(Job::start(ui, move || work(&library, &watched))),
            ..Self::default()
        }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Due in every frame. If the work ends out of sight, a toast says how.
    pub fn poll(&mut self, shared: &Shared, in_sight: bool) {
        if let Some(report) = Job::finish(&mut self.job) {
            let (tone, words) = summary(shared.lang(), &report);
            if in_sight {
                shared.announce(words);
            } else {
                shared.toast(tone, words);
            }
            self.report = Some(report);
        }
    }

    pub fn show_progress(&self, ui: &mut Ui) {
        let (lang, progress) = (Look::of(ui).lang, self.task.progress());
        let doing = match () {
            () if self.task.is_cancelled() => tr!(lang, "library-job-stopping"),
            () if progress.current.is_empty() => tr!(lang, "library-job-starting"),
            () => progress.current,
        };
        let percent = (progress.fraction * 100.0).round() as i32;
        let mut figures = vec![tr!(lang, "screens-percent", percent = percent)];
        if progress.bytes >= 1_000_000 {
            figures.push(tr!(
                lang,
                "library-job-megabytes",
                count = progress.bytes / 1_000_000
            ));
        }
        let name = |ui: &mut Ui| ui.add(egui::Label::new(doing).truncate());
        widgets::row(ui, 24.0, name, |ui| ui.weak(widgets::joined(figures)));
        widgets::bar(
            ui,
            &tr!(lang, "library-job-progress"),
            progress.fraction,
            palette(ui).accent,
        );
        ui.add_space(2.0);
        if Button::new(tr!(lang, "library-job-stop"))
            .enabled(!self.task.is_cancelled())
            .clicked(ui)
        {
            self.task.cancel();
        }
        ui.request_repaint_after(PROGRESS_INTERVAL);
    }

    /// How it went, and what went wrong.
    pub fn show_outcome(&mut self, ui: &mut Ui) {
        let (lang, Some(report)) = (Look::of(ui).lang, &self.report) else {
            return;
        };
        let (tone, words) = summary(lang, report);
        widgets::notice(ui, tone, words);
        let mut problems: Vec<_> = report.problems.iter().collect();
        problems.sort_by_key(|problem| problem.severity);
        let shown = if self.lists_all_problems {
            problems.len()
        } else {
            FIRST_PROBLEMS
        };
        problems
            .iter()
            .take(shown)
            .for_each(|problem| widgets::problem(ui, problem));
        if problems.len() > shown {
            let more = tr!(
                lang,
                "library-job-more-problems",
                count = problems.len() - shown
            );
            self.lists_all_problems = Button::quiet(more).small().clicked(ui);
        }
    }

    /// What was found, and what each book lacks.
    pub fn show_findings(&self, ui: &mut Ui, shared: &Shared) {
        let (lang, Some(report)) = (shared.lang(), &self.report) else {
            return;
        };
        if !report.replaced.is_empty() {
            widgets::rubric(ui, tr!(lang, "library-job-replaced"));
        }
        for replaced in &report.replaced {
            replacement(ui, shared, replaced);
        }
        if !report.rules.is_empty() {
            widgets::rubric(ui, tr!(lang, "library-job-rules"));
        }
        for pack in [Pack::Of2026, Pack::Of2021, Pack::Own] {
            let count = report
                .rules
                .iter()
                .filter(|(found, _)| *found == pack)
                .count();
            if count > 0 {
                let pack = books::pack_key(Some(pack));
                widgets::body(
                    ui,
                    tr!(lang, "library-job-pack", pack = pack, count = count),
                );
            }
        }
        if !report.books.is_empty() {
            widgets::rubric(ui, tr!(lang, "library-job-books"));
        }
        for added in &report.books {
            ui.scope(|ui| edition(ui, shared, added));
        }
    }
}

fn summary(lang: Lang, report: &Report) -> (Tone, String) {
    let new = report.books.iter().filter(|added| !added.already_there);
    let new: std::collections::BTreeSet<_> = new.map(|added| added.id).collect();
    let found_nothing =
        report.books.is_empty() && report.rules.is_empty() && report.objects.is_empty();
    let (tone, key) = match () {
        () if report.cancelled => (Tone::Neutral, "library-job-stopped"),
        () if found_nothing => (Tone::Warning, "library-job-nothing"),
        () if report.failed() => (Tone::Warning, "library-job-partly"),
        () if report.books.is_empty() => (Tone::Good, "library-job-only-rules"),
        () => (Tone::Good, "library-job-done"),
    };
    (tone, tr!(lang, key, count = new.len()))
}

fn replacement(ui: &mut Ui, shared: &Shared, replaced: &Replaced) {
    let key = match replaced.part {
        BookPart::Text(_) => "library-job-replaced-text",
        BookPart::Rules(_) => "library-job-replaced-rules",
        BookPart::Objects(_) => "library-job-replaced-objects",
    };
    let (title, [old, new]) = (books::title(shared, replaced.book), replaced.counts);
    widgets::body(
        ui,
        tr!(shared.lang(), key, title = title, old = old, new = new),
    );
    widgets::small(ui, &replaced.file);
}

fn edition(ui: &mut Ui, shared: &Shared, added: &Added) {
    let lang = shared.lang();
    ui.spacing_mut().item_spacing.y = 1.0;
    let mut facts = vec![books::language_name(lang, added.lang)];
    facts.extend(
        (added.pictures > 0).then(|| tr!(lang, "library-job-pictures", count = added.pictures)),
    );
    facts.extend(
        added
            .already_there
            .then(|| tr!(lang, "library-job-already-there")),
    );
    widgets::body(
        ui,
        books::with_number(shared, added.id, added.title.clone()),
    );
    widgets::small(ui, widgets::joined(facts));
    let mut lacks = Vec::new();
    for (key, names) in [
        ("library-job-missing-pictures", &added.missing_pictures),
        ("library-job-missing-inclusions", &added.missing_inclusions),
    ] {
        let mut listed: Vec<&str> = names
            .iter()
            .take(NAMES_LISTED)
            .map(String::as_str)
            .collect();
        listed.extend((names.len() > NAMES_LISTED).then_some("…"));
        if !names.is_empty() {
            lacks.push(tr!(
                lang,
                key,
                count = names.len(),
                names = listed.join(", ")
            ));
        }
    }
    let has_no_rules = shared
        .library
        .books()
        .iter()
        .any(|entry| entry.id == added.id && entry.pack.is_none());
    lacks.extend(has_no_rules.then(|| tr!(lang, "library-job-no-rules")));
    for lack in lacks {
        widgets::text(ui, lack, Face::Italic, SMALL + 0.5, palette(ui).warning);
    }
}
