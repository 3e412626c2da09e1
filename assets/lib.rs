//! The built-in adventure, the typefaces and the icon.

use include_dir::{Dir, include_dir};

/// Its books and pictures, in a folder for each language.
pub static ADVENTURE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/adventure");

pub static ICON: &[u8] = include_bytes!("icon.png");

/// Regular, bold, italic and bold italic.
pub static SANS_SERIF: [&[u8]; 4] = [
    include_bytes!("fonts/AtkinsonHyperlegibleNext-Regular.ttf"),
    include_bytes!("fonts/AtkinsonHyperlegibleNext-Bold.ttf"),
    include_bytes!("fonts/AtkinsonHyperlegibleNext-Italic.ttf"),
    include_bytes!("fonts/AtkinsonHyperlegibleNext-BoldItalic.ttf"),
];
pub static SMALL_CAPITALS: &[u8] = include_bytes!("fonts/SmallCapitals.otf");
pub static FONT_LICENCE: &str = include_str!("fonts/OFL.txt");
