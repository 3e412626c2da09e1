//! Checking a book after each save: its files at once, and then its play, which takes seconds.

use std::path::Path;

use egui::Ui;
use lorestone_analysis::check::Depth;
use lorestone_diagnostics::Diagnostic;
use lorestone_storage::Home;

use crate::job::Job;

/// What `lorestone check` finds in the book at a path.
pub type Check = fn(&Home, &Path, Depth) -> Vec<Diagnostic>;

pub struct Checks {
    check: Check,
    stages: [Stage; 2],
    /// `None` until the first stage has ended once.
    pub findings: Option<Vec<Diagnostic>>,
}

struct Stage {
    depth: Depth,
    running: Option<Job<Vec<Diagnostic>>>,
    /// The files have changed since it last began, so what it finds is out of date.
    is_due: bool,
}

impl Checks {
    pub fn new(check: Check) -> Self {
        let stage = |depth| Stage {
            depth,
            running: None,
            is_due: false,
        };
        Self {
            check,
            stages: [Depth::Files, Depth::Play].map(stage),
            findings: None,
        }
    }

    pub fn start_over(&mut self) {
        self.stages.iter_mut().for_each(|stage| stage.is_due = true);
    }

    pub fn are_running(&self) -> bool {
        self.stages.iter().any(|stage| stage.running.is_some())
    }

    /// Due in every frame. A stage runs once at a time, and only after the one before it.
    pub fn follow(&mut self, ui: &Ui, home: &Home, book: &Path) {
        for stage in &mut self.stages {
            if let Some(findings) = Job::finish(&mut stage.running).filter(|_| !stage.is_due) {
                self.findings = Some(findings);
            }
            if stage.running.is_none() && std::mem::take(&mut stage.is_due) {
                let (check, depth, home, book) =
                    (self.check, stage.depth, home.clone(), book.to_owned());
                stage.running = Some(Job::start(ui, move || check(&home, &book, depth)));
            }
            if stage.running.is_some() {
                return;
            }
        }
    }
}
