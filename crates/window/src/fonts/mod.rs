//! The typefaces: Libertinus Serif, or Atkinson Hyperlegible for those who prefer no serifs.

pub mod bidi;
mod system;

use std::sync::{Arc, LazyLock};

use egui::{FontData, FontDefinitions, FontFamily, FontId, FontTweak};

pub use system::font_with;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Italic,
    BoldItalic,
    /// Both cases become small capitals, so the text can keep the case it is read aloud in.
    SmallCapitals,
}

macro_rules! serif {
    ($face:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/serif-", $face, ".otf"))
    };
}

/// In the order of [`Face`].
const SERIF: [&[u8]; 5] = [
    serif!("regular"),
    serif!("bold"),
    serif!("italic"),
    serif!("bold-italic"),
    lorestone_assets::SMALL_CAPITALS,
];
const SANS: [&[u8]; 4] = lorestone_assets::SANS_SERIF;

/// The sans-serif letters are larger on the same body.
const SANS_SCALE: f32 = 0.9;

static FAMILIES: LazyLock<[[FontFamily; 5]; 2]> = LazyLock::new(|| {
    [false, true].map(|sans| std::array::from_fn(|face| FontFamily::Name(name(sans, face).into())))
});

fn name(sans: bool, face: usize) -> String {
    format!("{}-{face}", if sans { "sans" } else { "serif" })
}

pub fn font(sans: bool, face: Face, size: f32) -> FontId {
    let (face, size) = match (sans, face) {
        (false, _) => (face, size),
        (true, Face::SmallCapitals) => (Face::Regular, size * SANS_SCALE * 0.92),
        (true, _) => (face, size * SANS_SCALE),
    };
    FontId::new(size, FAMILIES[usize::from(sans)][face as usize].clone())
}

pub fn serif(face: Face) -> FontData {
    FontData::from_static(SERIF[face as usize])
}

/// Must run before the first frame.
pub fn install(context: &egui::Context) {
    let mut fonts = FontDefinitions::default();
    let last_resort = fonts.families.get(&FontFamily::Proportional).cloned();
    for (sans, faces) in [(false, &SERIF[..]), (true, &SANS[..])] {
        for (face, bytes) in faces.iter().enumerate() {
            // Hinting distorts a book face's proportions.
            let tweak = FontTweak {
                hinting: Some(false),
                ..FontTweak::default()
            };
            let data = FontData::from_static(bytes).tweak(tweak);
            fonts.font_data.insert(name(sans, face), Arc::new(data));
            let mut family = vec![name(sans, face), name(false, Face::Regular as usize)];
            family.dedup();
            family.extend(last_resort.iter().flatten().cloned());
            let key = FontFamily::Name(name(sans, face).into());
            fonts.families.insert(key, family);
        }
    }
    context.set_fonts(fonts);
    context.add_plugin(system::Fallback::default());
}
