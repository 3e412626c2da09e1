//! The system's own dialogs, and whether it can drop files on the window.

use egui::{Context, Id};
use rfd::{FileDialog, MessageDialog, MessageLevel};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};

#[derive(Clone, Default)]
pub struct Desktop {
    /// Belongs to the window, so that it cannot get lost behind it.
    pub file_dialog: FileDialog,
    /// winit has no dropping under Wayland.
    pub drops_files: bool,
}

impl Desktop {
    pub fn install(window: &eframe::CreationContext<'_>) {
        let handle = window.window_handle().map(|handle| handle.as_raw());
        let desktop = Self {
            file_dialog: FileDialog::new().set_parent(window),
            drops_files: !matches!(handle, Ok(RawWindowHandle::Wayland(_))),
        };
        let context = &window.egui_ctx;
        context.data_mut(|data| data.insert_temp(Id::NULL, desktop));
    }

    pub fn of(context: &Context) -> Self {
        let desktop = context.data(|data| data.get_temp(Id::NULL));
        desktop.unwrap_or_default()
    }
}

/// Needs no window of ours, and returns once it is dismissed.
pub fn show_error(text: String) {
    MessageDialog::new()
        .set_level(MessageLevel::Error)
        .set_title("Lorestone")
        .set_description(text)
        .show();
}
