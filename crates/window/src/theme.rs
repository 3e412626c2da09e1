//! Colours and type sizes: the three themes, and the reader's preferences as one [`Look`].

use egui::style::ScrollAnimation;
use egui::{Color32, CornerRadius, FontId, Margin, Shadow, Stroke, TextStyle, Ui, vec2};
use lorestone_book::Lang;
use lorestone_storage::{Settings, Theme};

use super::fonts::{self, Face};

/// The size of the interface's own text. The book's text follows the settings.
pub const TEXT: f32 = 17.0;
pub const SMALL: f32 = 15.0;
pub const RADIUS: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Palette {
    pub dark: bool,
    /// The paper.
    pub page: Color32,
    /// The top bar and the Action Chart.
    pub margin: Color32,
    pub card: Color32,
    pub ink: Color32,
    /// Secondary text. It is still legible on every background.
    pub faint: Color32,
    /// Hairlines and borders.
    pub rule: Color32,
    /// The second ink: links, ornaments and the main button.
    pub accent: Color32,
    pub on_accent: Color32,
    /// Behind what is hovered or selected.
    pub wash: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub danger: Color32,
    pub focus: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

const PAPER: Palette = Palette {
    dark: false,
    page: rgb(0xf8f2e4),
    margin: rgb(0xefe7d4),
    card: rgb(0xfdfaf1),
    ink: rgb(0x29221b),
    faint: rgb(0x6b5f4f),
    rule: rgb(0xd6c9ae),
    accent: rgb(0x8c2b1c),
    on_accent: rgb(0xfdfaf1),
    wash: rgb(0xf0e2cb),
    good: rgb(0x39663c),
    warning: rgb(0x865608),
    danger: rgb(0xa82a22),
    focus: rgb(0x1f5c8f),
};

const DARK: Palette = Palette {
    dark: true,
    page: rgb(0x1e1c1a),
    margin: rgb(0x171514),
    card: rgb(0x282522),
    ink: rgb(0xe2d9c7),
    faint: rgb(0xa69c8a),
    rule: rgb(0x433d36),
    accent: rgb(0xdfab5f),
    on_accent: rgb(0x1e1710),
    wash: rgb(0x352e25),
    good: rgb(0x8fbb85),
    warning: rgb(0xe3c170),
    danger: rgb(0xe98878),
    focus: rgb(0x86b9e6),
};

const HIGH_CONTRAST: Palette = Palette {
    dark: true,
    page: rgb(0x000000),
    margin: rgb(0x000000),
    card: rgb(0x000000),
    ink: rgb(0xffffff),
    faint: rgb(0xd4d4d4),
    rule: rgb(0xb0b0b0),
    accent: rgb(0xffe14d),
    on_accent: rgb(0x000000),
    wash: rgb(0x2e2a10),
    good: rgb(0x7dff8e),
    warning: rgb(0xffc266),
    danger: rgb(0xff9c94),
    focus: rgb(0x4de1ff),
};

/// What a piece of news means for the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Neutral,
    Good,
    Warning,
    Danger,
}

impl From<lorestone_engine::rules::Tone> for Tone {
    fn from(tone: lorestone_engine::rules::Tone) -> Self {
        use lorestone_engine::rules::Tone::*;
        match tone {
            Info => Self::Neutral,
            Success => Self::Good,
            Warning => Self::Warning,
            Error => Self::Danger,
        }
    }
}

impl Palette {
    pub fn of(theme: Theme) -> Self {
        match theme {
            Theme::Paper => PAPER,
            Theme::Dark => DARK,
            Theme::HighContrast => HIGH_CONTRAST,
        }
    }

    pub fn tone(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Neutral => self.faint,
            Tone::Good => self.good,
            Tone::Warning => self.warning,
            Tone::Danger => self.danger,
        }
    }

    pub fn hairline(&self) -> Stroke {
        Stroke::new(1.0, self.rule)
    }

    /// What the white of a drawing becomes on `background`. Inverted line art reads as a
    /// negative, so on a dark page a drawing keeps its own paper, as a plate pasted in.
    pub fn plate(&self, background: Color32) -> Color32 {
        match *self {
            HIGH_CONTRAST => Color32::WHITE,
            _ if self.dark => rgb(0xc2b8a3),
            _ => background,
        }
    }

    pub fn shadow(&self) -> Shadow {
        Shadow {
            offset: [0, 6],
            blur: 24,
            spread: 0,
            color: Color32::from_black_alpha(if self.dark { 110 } else { 40 }),
        }
    }
}

/// Everything in the settings that changes how things are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub palette: Palette,
    pub lang: Lang,
    /// Of the book's text, in points.
    pub text_size: f32,
    /// Characters to a line of the book's text.
    pub measure: f32,
    pub sans: bool,
    pub motion: bool,
}

impl Look {
    pub fn new(settings: &Settings) -> Self {
        Self {
            palette: Palette::of(settings.theme),
            lang: settings.lang,
            text_size: settings.text_size,
            measure: settings.column_width,
            sans: settings.sans_serif,
            motion: settings.motion,
        }
    }

    /// The look that [`Look::apply`] last set.
    pub fn of(context: &egui::Context) -> Self {
        let stored = context.data(|data| data.get_temp(egui::Id::NULL));
        stored.unwrap_or_else(|| Self::new(&Settings::default()))
    }

    pub fn font(&self, face: Face, size: f32) -> FontId {
        fonts::font(self.sans, face, size)
    }

    /// The width of the book's column, in points.
    pub fn column_width(&self) -> f32 {
        // The mean advance of English prose, in ems.
        (self.measure * self.text_size * 0.425).round()
    }

    /// Makes this the look of everything in `ui`, egui's own widgets too.
    pub fn apply(self, ui: &mut Ui) {
        if ui.data(|data| data.get_temp(egui::Id::NULL)) != Some(self) {
            ui.data_mut(|data| data.insert_temp(egui::Id::NULL, self));
            ui.all_styles_mut(|style| self.restyle(style));
            ui.reset_style();
            // Glyphs are weighted for a light or a dark page at the start of a frame.
            ui.request_repaint();
        }
    }

    fn restyle(&self, style: &mut egui::Style) {
        style.text_styles.extend([
            (TextStyle::Small, self.font(Face::Regular, SMALL)),
            (TextStyle::Body, self.font(Face::Regular, TEXT)),
            (TextStyle::Button, self.font(Face::Regular, TEXT)),
            (TextStyle::Heading, self.font(Face::Regular, 26.0)),
        ]);
        (style.animation_time, style.scroll_animation) = if self.motion {
            (0.15, ScrollAnimation::default())
        } else {
            (0.0, ScrollAnimation::none())
        };
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.35;
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(8.0, 8.0);
        spacing.button_padding = vec2(12.0, 5.0);
        spacing.interact_size = vec2(32.0, 24.0);
        spacing.menu_margin = Margin::same(8);
        spacing.tooltip_width = 340.0;
        spacing.slider_width = 200.0;
        spacing.scroll.foreground_color = false;
        spacing.scroll.dormant_handle_opacity = 1.0;
        spacing.scroll.active_handle_opacity = 1.0;
        spacing.scroll.floating_width = 4.0;
        style.visuals = visuals(&self.palette);
        #[cfg(debug_assertions)]
        {
            style.debug.show_unaligned = false;
            style.debug.warn_if_rect_changes_id = false;
        }
    }
}

pub fn palette(ui: &Ui) -> Palette {
    Look::of(ui).palette
}

fn visuals(palette: &Palette) -> egui::Visuals {
    let mut visuals = if palette.dark {
        egui::Visuals::dark()
    } else {
        egui::Visuals::light()
    };
    visuals.panel_fill = palette.page;
    visuals.window_fill = palette.card;
    visuals.window_stroke = palette.hairline();
    visuals.window_shadow = palette.shadow();
    visuals.popup_shadow = palette.shadow();
    visuals.menu_corner_radius = CornerRadius::same(RADIUS);
    visuals.extreme_bg_color = palette.card;
    visuals.faint_bg_color = palette.wash;
    visuals.weak_text_color = Some(palette.faint);
    visuals.hyperlink_color = palette.accent;
    visuals.warn_fg_color = palette.warning;
    visuals.error_fg_color = palette.danger;
    visuals.selection.bg_fill = palette.page.lerp_to_gamma(palette.accent, 0.3);
    visuals.selection.stroke = Stroke::new(1.5, palette.ink);
    visuals.slider_trailing_fill = true;
    visuals.text_cursor.stroke = Stroke::new(1.5, palette.accent);
    // A blinking caret would repaint an idle window.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (state, fill, border) in [
        (&mut widgets.noninteractive, palette.page, palette.rule),
        (&mut widgets.inactive, palette.card, palette.rule),
        (&mut widgets.hovered, palette.wash, palette.faint),
        (&mut widgets.active, palette.wash, palette.focus),
        (&mut widgets.open, palette.wash, palette.faint),
    ] {
        state.bg_fill = palette.rule;
        state.weak_bg_fill = fill;
        state.bg_stroke = Stroke::new(1.0, border);
        state.fg_stroke = Stroke::new(1.0, palette.ink);
        state.corner_radius = CornerRadius::same(RADIUS);
        state.expansion = 0.0;
    }
    visuals
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG defines it.
    fn contrast(first: Color32, second: Color32) -> f32 {
        let [first, second] = [first, second].map(|colour| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        });
        first.max(second) / first.min(second)
    }

    #[test]
    fn every_ink_is_legible_on_every_background() {
        for (theme, least) in [(PAPER, 4.5), (DARK, 4.5), (HIGH_CONTRAST, 7.0)] {
            let tones = [theme.good, theme.warning, theme.danger];
            for ink in [theme.ink, theme.faint, theme.accent].iter().chain(&tones) {
                for paper in [theme.page, theme.margin, theme.card, theme.wash] {
                    assert!(contrast(*ink, paper) >= least, "{ink:?} on {paper:?}");
                }
            }
            assert!(contrast(theme.on_accent, theme.accent) >= least);
        }
    }
}
