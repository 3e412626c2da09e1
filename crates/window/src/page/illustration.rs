//! Pictures in the column: never so tall that they push the text away, and larger on a click.

use egui::accesskit::Role;
use egui::{CursorIcon, Rect, Ui, WidgetInfo, vec2};
use lorestone_book::{Illustration, Text};
use lorestone_locale::tr;
use lorestone_storage::Picture;

use super::PageView;
use crate::shared::Request;
use crate::widgets::pressable;

/// However long the text, a picture keeps this height.
const LEAST_HEIGHT: f32 = 170.0;

impl PageView<'_> {
    /// `None` if its file is missing or unreadable.
    pub fn picture_of(&self, illustration: &Illustration) -> Option<Picture> {
        let picture = self.volume.picture(self.look.lang, illustration)?;
        self.shared.pictures.size(&picture).map(|_| picture)
    }

    pub(super) fn has_nothing_to_show(&self, illustration: &Illustration) -> bool {
        illustration.caption.is_none()
            && illustration.alternative.is_empty()
            && self.picture_of(illustration).is_none()
    }

    pub fn illustration(&self, ui: &mut Ui, illustration: &Illustration) {
        let caption = illustration.caption.as_ref();
        match self.picture_of(illustration) {
            Some(picture) => {
                self.picture(ui, picture, illustration.large, caption.map(Text::words))
            }
            None => self.blocks(ui, &illustration.alternative),
        }
        if let Some(caption) = caption {
            ui.add_space(6.0);
            let ink = self.look.palette.faint;
            let page = Self { ink, ..*self }.scaled(0.82).centred().in_italics();
            self.inset(ui, 2.0, 2.0, |ui| page.paragraph(ui, caption));
        }
    }

    fn picture(&self, ui: &mut Ui, picture: Picture, large: bool, caption: Option<String>) {
        let pictures = &self.shared.pictures;
        let pixels = pictures.size(&picture).unwrap_or(vec2(1.0, 1.0));
        // A vignette keeps its size against the type; a plate may take the column.
        let enlargement = self.size / 20.0 * if large { 1.3 } else { 1.0 };
        let tallest = ui.content_rect().height() * if large { 0.62 } else { 0.4 };
        let width = ui.available_width();
        let scale = enlargement.min(width / pixels.x).min(tallest / pixels.y);
        let mut height = pixels.y * scale;
        if let Some(room) = self.picture_room {
            let least = LEAST_HEIGHT.max(tallest * 0.55).min(height);
            height = (height * room.scale).max(least);
            room.taken.update(|taken| taken + height);
        }
        let (id, line) = ui.allocate_space(vec2(width, height.round()));
        let rect = Rect::from_center_size(line.center(), pixels * (line.height() / pixels.y));
        pictures.paint_drawing(ui, &picture, rect, self.background);

        let name = caption.unwrap_or_else(|| tr!(self.look.lang, "page-illustration"));
        let info = || WidgetInfo::labeled(Role::Image, true, &name);
        let response = pressable(ui, rect, id, info).on_hover_cursor(CursorIcon::ZoomIn);
        if response.clicked() {
            self.shared.request(Request::Enlarge(picture, name));
        }
    }
}
