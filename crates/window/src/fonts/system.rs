//! The system's fonts, for characters that ours lack. Listing them is slow, so it waits for the
//! first such character, and is done off the window's thread.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use egui::mutex::Mutex;
use egui::{Context, FallbackRequest, FontFamily, FontInsert, FontProvider, Plugin, Ui};
use egui_system_font_provider::SystemFontProvider;

use crate::job::Job;

static INSTALLED: LazyLock<SystemFontProvider> = LazyLock::new(SystemFontProvider::new);

type Found = BTreeMap<char, Option<FontInsert>>;

/// Blocks, so it is only for a job to call.
pub fn font_with(letter: char) -> Option<FontInsert> {
    INSTALLED.font_for(&FallbackRequest {
        cluster: letter.encode_utf8(&mut [0; 4]),
        family: &FontFamily::Proportional,
    })
}

#[derive(Default)]
pub struct Fallback {
    letters: Arc<Letters>,
    /// Locked only because a plugin must be `Sync`.
    search: Mutex<Option<Job<Found>>>,
}

#[derive(Default)]
struct Letters {
    found: Mutex<Found>,
    wanted: Mutex<BTreeSet<char>>,
}

impl FontProvider for Letters {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let letter = request.cluster.chars().next()?;
        let known = self.found.lock().get(&letter).cloned();
        if known.is_none() {
            self.wanted.lock().insert(letter);
        }
        known?
    }
}

impl Plugin for Fallback {
    fn debug_name(&self) -> &'static str {
        "system fonts"
    }

    fn setup(&mut self, context: &Context) {
        context.set_font_providers(vec![self.letters.clone()]);
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let found = Job::finish(&mut self.search.lock());
        if let Some(found) = found {
            let has_news = found.values().any(Option::is_some);
            self.letters.found.lock().extend(found);
            // egui remembers a miss until it is given its providers again.
            if has_news {
                self.setup(ui);
            }
        }
        let mut search = self.search.lock();
        if search.is_none() {
            let wanted = std::mem::take(&mut *self.letters.wanted.lock());
            *search = (!wanted.is_empty()).then(|| {
                let find = |letter| (letter, font_with(letter));
                Job::start(ui, move || wanted.into_iter().map(find).collect())
            });
        }
    }
}
