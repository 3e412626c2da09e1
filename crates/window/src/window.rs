//! The native window around [`App`].

use std::path::{Path, PathBuf};

use lorestone_book::Lang;
use lorestone_locale::tr;
use lorestone_storage::{Home, Settings};

use super::app::App;
use super::authoring::Check;
use super::desktop::{self, Desktop};
use super::screen_reader::ScreenReader;
use super::theme::Look;
use super::window_size;

#[derive(Debug, thiserror::Error)]
#[error("cannot open a window: {0}\n  hint: the command line needs none; see `lorestone --help`")]
pub struct NoWindow(String);

impl NoWindow {
    /// A player who clicked an icon has no console to read the error in.
    fn show(&self, lang: Lang) {
        if has_display() {
            desktop::show_error(tr!(lang, "window-cannot-open", cause = self.0.as_str()));
        }
    }
}

/// Opens the window, on the game in `save` if given, and returns when it is closed.
pub fn run(home: Home, save: Option<PathBuf>, lang: Option<Lang>) -> Result<(), NoWindow> {
    let (settings, _) = Settings::load(&home);
    open(&settings, |context| {
        Box::new(App::new(context, home, save.as_deref(), lang))
    })
    .inspect_err(|failure| failure.show(lang.unwrap_or(settings.lang)))
}

/// Opens the window on a book that is being written, and returns when it is closed.
pub fn edit(home: Home, book: &Path, lang: Option<Lang>, check: Check) -> Result<(), NoWindow> {
    let (settings, _) = Settings::load(&home);
    open(&settings, |context| {
        Box::new(App::editing(context, home, book, lang, check))
    })
}

pub fn open(
    settings: &Settings,
    create: impl FnOnce(&egui::Context) -> Box<dyn eframe::App>,
) -> Result<(), NoWindow> {
    if !has_display() {
        return Err(NoWindow("there is no display".into()));
    }
    let icon = eframe::icon_data::from_png_bytes(lorestone_assets::ICON);
    let viewport = egui::ViewportBuilder::default()
        .with_title("Lorestone")
        .with_icon(icon.unwrap_or_default())
        .with_app_id("lorestone");
    let options = eframe::NativeOptions {
        viewport: window_size::restore(viewport, settings),
        // It would give flat paper a grain that shifts as the page scrolls.
        dithering: false,
        ..eframe::NativeOptions::default()
    };
    let create = |creation: &eframe::CreationContext<'_>| {
        Desktop::install(creation);
        creation.egui_ctx.add_plugin(ScreenReader::default());
        Ok(create(&creation.egui_ctx))
    };
    eframe::run_native("Lorestone", options, Box::new(create)).map_err(|error| match error {
        // Its own words are a dump of every setting that was asked for.
        eframe::Error::NoGlutinConfigs(_, cause) => NoWindow(format!("OpenGL: {cause}")),
        error => NoWindow(error.to_string()),
    })
}

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let servers = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"];
    cfg!(any(windows, target_os = "macos")) || servers.into_iter().any(is_set)
}

impl eframe::App for App {
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        self.guard_closing(context);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// Clearing lays the paper far faster than a painted rectangle would.
    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        let paper = Look::new(&self.shared.settings).palette.page;
        paper.to_normalized_gamma_f32()
    }
}
