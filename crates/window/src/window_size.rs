//! The window opens at the size that it had last.

use std::time::Duration;

use egui::{Ui, Vec2, ViewportBuilder, vec2};
use lorestone_storage::Settings;

pub const FIRST_SIZE: Vec2 = vec2(1200.0, 820.0);
const LEAST_SIZE: Vec2 = vec2(640.0, 480.0);
/// A window that is being dragged has a new size in each frame, and the settings are a file.
const STILL_FOR: Duration = Duration::from_millis(500);

pub fn restore(viewport: ViewportBuilder, settings: &Settings) -> ViewportBuilder {
    let last = settings
        .window_size
        .map(|(width, height)| vec2(width.into(), height.into()));
    viewport
        .with_inner_size(last.unwrap_or(FIRST_SIZE).max(LEAST_SIZE))
        .with_min_inner_size(LEAST_SIZE)
        .with_maximized(settings.window_maximised)
}

#[derive(Default)]
pub struct WindowSize {
    /// The size and whether it is maximised, and since when.
    seen: Option<((Vec2, bool), f64)>,
}

impl WindowSize {
    /// Due in each frame.
    pub fn record(&mut self, ui: &Ui, settings: &mut Settings) {
        let viewport = ui.input(|input| input.viewport().clone());
        let size = (ui.content_rect().size() * ui.zoom_factor()).round();
        let shape = (size, viewport.maximized == Some(true));
        let (before, since) = self.seen.get_or_insert((shape, f64::INFINITY));
        if *before != shape {
            (*before, *since) = (shape, ui.time());
        }
        if since.is_infinite() || viewport.fullscreen == Some(true) {
            return;
        }
        if ui.time() < *since + STILL_FOR.as_secs_f64() && !viewport.close_requested() {
            return ui.request_repaint_after(STILL_FOR);
        }
        settings.window_maximised = shape.1;
        if !settings.window_maximised {
            settings.window_size = Some((size.x as u16, size.y as u16));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::Window;

    #[test]
    fn the_next_start_has_the_size_that_the_window_came_to_rest_at() {
        let mut window = Window::new();
        window.resize(900.0, 700.0);
        window.wait(1.0);
        let settings = window.reopen().with(|shared| shared.settings.clone());
        let viewport = restore(ViewportBuilder::default(), &settings);
        assert_eq!(viewport.inner_size, Some(vec2(900.0, 700.0)));
    }
}
