//! The whole app in a test harness, with a home folder of its own.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use egui::accesskit::Role;
use egui::{Key, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node, TestRenderer};
use lorestone_book::Lang;
use lorestone_storage::Home;
use tempfile::TempDir;

use super::raster::Raster;
use crate::app::App;
use crate::shared::{Screen, Shared};

pub struct Window {
    pub harness: Harness<'static, Rc<RefCell<Option<App>>>>,
    raster: Rc<RefCell<Raster>>,
    folder: Rc<TempDir>,
}

struct Textures(Rc<RefCell<Raster>>);

impl TestRenderer for Textures {
    fn handle_delta(&mut self, delta: &mut egui::TexturesDelta) {
        self.0.borrow_mut().update(delta);
    }
}

impl Window {
    /// In English, on an empty home.
    pub fn new() -> Self {
        Self::on(Rc::new(tempfile::tempdir().unwrap()))
    }

    /// Closes the app and starts it again on the same home.
    pub fn reopen(self) -> Self {
        let folder = Rc::clone(&self.folder);
        drop(self);
        Self::on(folder)
    }

    fn on(folder: Rc<TempDir>) -> Self {
        Self::running(folder, |context, home| {
            App::new(context, home, None, Some(Lang::En))
        })
    }

    pub fn running(
        folder: Rc<TempDir>,
        start: impl FnOnce(&egui::Context, Home) -> App + 'static,
    ) -> Self {
        let (app, raster) = (Rc::new(RefCell::new(None)), Rc::default());
        let (slot, home) = (Rc::clone(&app), Home::at(folder.path()));
        let harness = Harness::builder()
            .with_size(vec2(1100.0, 760.0))
            .with_max_steps(200)
            .renderer(Textures(Rc::clone(&raster)))
            .with_context_setup(move |context| {
                slot.replace(Some(start(context, home)));
            })
            .build_ui_state(show, app);
        let window = Self {
            harness,
            raster,
            folder,
        };
        #[cfg(unix)]
        window.app(|app| {
            app.narrator.voices = crate::aloud::Voices::Dispatcher(Some(window.voice_socket()))
        });
        window
    }

    /// Where the window looks for speech-dispatcher, so that no test reaches the machine's own.
    #[cfg(unix)]
    pub fn voice_socket(&self) -> PathBuf {
        self.home().join("voice")
    }

    pub fn home(&self) -> &Path {
        self.folder.path()
    }

    pub fn app<R>(&self, read: impl FnOnce(&mut App) -> R) -> R {
        read(self.harness.state().borrow_mut().as_mut().unwrap())
    }

    /// Changes what the screens share, and draws the result.
    pub fn with<R>(&mut self, change: impl FnOnce(&mut Shared) -> R) -> R {
        let result = self.app(|app| change(&mut app.shared));
        self.settle();
        result
    }

    pub fn screen(&self) -> Screen {
        self.app(|app| app.screen)
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.harness.set_size(vec2(width, height));
        self.settle();
    }

    /// Draws frames until the window is idle, and fails if it never is.
    pub fn settle(&mut self) {
        self.harness.run();
    }

    /// The first enabled control whose name is `name`, or else holds it.
    pub fn control<'a>(&'a self, name: &'a str) -> Option<Node<'a>> {
        let controls = self
            .harness
            .query_all_by_label_contains(name)
            .filter(|node| {
                let node = node.accesskit_node();
                !node.is_disabled()
                    && !matches!(
                        node.role(),
                        Role::Label | Role::Heading | Role::Status | Role::Dialog
                    )
            });
        controls.min_by_key(|node| node.accesskit_node().label().as_deref() != Some(name))
    }

    /// Presses a control as a screen reader would, wherever it has scrolled to.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        match self.control(name) {
            Some(control) => control.click_accesskit(),
            None => panic!("no control called {name:?} in:\n{}", self.words()),
        }
        self.settle();
    }

    pub fn press(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    pub fn press_with_ctrl(&mut self, key: Key) {
        self.harness
            .key_press_modifiers(egui::Modifiers::COMMAND, key);
        self.settle();
    }

    /// Types into whatever has the keyboard.
    pub fn type_text(&mut self, text: &str) {
        self.harness.event(egui::Event::Text(text.into()));
        self.settle();
    }

    /// Presses Tab until the control whose name holds `name` has the keyboard.
    #[track_caller]
    pub fn tab_to(&mut self, name: &str) {
        for _ in 0..150 {
            let mut named = self.harness.query_all_by_label_contains(name);
            if named.any(|node| node.is_focused()) {
                return;
            }
            drop(named);
            self.press(Key::Tab);
        }
        panic!("Tab never reaches {name:?} in:\n{}", self.words());
    }

    /// The same for a text or number field, whose buttons may share its name.
    #[track_caller]
    pub fn tab_to_field(&mut self, name: &str) {
        self.tab_to(name);
        while !self.harness.ctx.text_edit_focused() {
            self.press(Key::Tab);
        }
    }

    /// Draws frames until another thread's work shows.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        for _ in 0..6000 {
            self.settle();
            if holds(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("{what:?} never came to:\n{}", self.words());
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |window| window.words().contains(text));
    }

    /// Replaces the text of the first field called `name`.
    pub fn fill(&mut self, name: &str, text: &str) {
        let mut fields = self
            .harness
            .query_all_by_role_and_label(Role::TextInput, name);
        fields
            .next()
            .unwrap_or_else(|| panic!("no field {name:?} in:\n{}", self.words()))
            .focus();
        drop(fields);
        self.settle();
        self.harness
            .key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
        self.type_text(text);
    }

    pub fn visit(&mut self, screen: Screen) {
        self.with(|shared| shared.go(screen));
    }

    /// Lets toasts pass.
    pub fn wait(&mut self, seconds: f64) {
        self.harness.input_mut().time = Some(self.harness.ctx.time() + seconds);
        self.harness.step();
        self.harness.input_mut().time = None;
        self.settle();
    }

    /// Everything that a screen reader could read, a line to each node, in order.
    pub fn words(&self) -> String {
        let nodes = self.harness.root().children_recursive();
        let words = nodes.filter_map(|node| {
            let node = node.accesskit_node();
            let is_fragment = node.role() == Role::TextRun;
            node.label()
                .or_else(|| node.value())
                .filter(|_| !is_fragment)
        });
        words.collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        let words = self.words();
        assert!(words.contains(text), "{text:?} is not in:\n{words}");
    }

    #[track_caller]
    pub fn assert_hides(&self, text: &str) {
        let words = self.words();
        assert!(!words.contains(text), "{text:?} is in:\n{words}");
    }

    pub fn image(&mut self) -> image::RgbImage {
        while self.app(|app| app.shared.pictures.finish_decoding()) {
            self.settle();
        }
        self.settle();
        self.raster
            .borrow()
            .draw(&self.harness.ctx, self.harness.output())
    }

    /// Compares the window with tests/snapshots/`name`.png. `UPDATE_SNAPSHOTS=1` rewrites that file.
    #[track_caller]
    pub fn assert_looks_like(&mut self, name: &str) {
        let image = self.image();
        let root = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
        let path = root.join(format!("tests/snapshots/{name}.png"));
        if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            return image.save(path).unwrap();
        }
        let expected = image::open(&path).unwrap().into_rgb8();
        let samples = image.as_raw().iter().zip(expected.as_raw());
        // Processors differ a little in how they round the edges of glyphs.
        let differing = samples
            .filter(|(new, old)| new.abs_diff(**old) > 12)
            .count();
        if image.dimensions() != expected.dimensions() || differing > 300 {
            let new = std::env::temp_dir().join(format!("lorestone-{name}.png"));
            image.save(&new).unwrap();
            panic!("the window no longer looks like {path:?}; see {new:?}");
        }
    }
}

fn show(ui: &mut egui::Ui, app: &mut Rc<RefCell<Option<App>>>) {
    // The harness leaves a margin that a real window does not have.
    let whole = egui::UiBuilder::new().max_rect(ui.content_rect());
    if let Some(app) = app.borrow_mut().as_mut() {
        app.guard_closing(ui);
        app.show(&mut ui.new_child(whole));
    }
}
