//! The player's preferences, in RON.

use std::ops::RangeInclusive;
use std::path::Path;

use lorestone_book::Lang;
use lorestone_diagnostics::Diagnostic;
use lorestone_diagnostics::encoding::read_text;
use lorestone_engine::{DiceKind, Options};
use serde::{Deserialize, Serialize};

use super::saves::ron_fault;
use super::{Home, write_atomically};

const VERSION: u32 = 1;
/// It has the pictures, but its XML seems to have stopped before book 29.
const DATA_TRUNK: &str = "https://www.projectaon.org/data/trunk/";
const SVN_TRUNK: &str = "https://svn.projectaon.org/books/trunk/";

/// A field that the file lacks takes its default, so adding one needs no new version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub version: u32,
    pub lang: Lang,
    pub theme: Theme,
    /// Of the book's text, in points.
    pub text_size: f32,
    /// In characters.
    pub column_width: f32,
    pub sans_serif: bool,
    pub show_odds: bool,
    /// The chance of winning the book, and hints. It gives the story away.
    pub advice: bool,
    /// Marks the choices that the hero has taken before.
    pub mark_choices: bool,
    pub read_aloud: bool,
    pub voice_speed: VoiceSpeed,
    /// Dice tumble, and bars and pages glide.
    pub motion: bool,
    /// With the book's printed table as dice, the player picks the cell.
    pub point_at_table: bool,
    /// In points, when it was last neither maximised nor full screen.
    pub window_size: Option<(u16, u16)>,
    pub window_maximised: bool,
    /// The name of the saved game to resume at start.
    pub last_hero: Option<String>,
    /// The options that a new hero starts with.
    #[serde(with = "OptionsRecord")]
    pub options: Options,
    pub addresses: Addresses,
}

/// The file's own spelling of the engine's type, which a change to that type cannot alter.
#[derive(Serialize, Deserialize)]
#[serde(
    remote = "Options",
    default = "Options::default",
    rename_all = "camelCase"
)]
struct OptionsRecord {
    loyalty: bool,
    extended_table: bool,
    #[serde(with = "DiceRecord")]
    dice: DiceKind,
    iron: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "DiceKind", rename_all = "camelCase")]
enum DiceRecord {
    Fair,
    Printed,
    Typed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    Paper,
    Dark,
    HighContrast,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Paper, Self::Dark, Self::HighContrast];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum VoiceSpeed {
    Slow,
    Normal,
    Fast,
}

/// Where downloads come from. Each is a list, parted by spaces and tried in order for every file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Addresses {
    /// Holds `en/xml/`, `en/png/` and the rest of Project Aon's tree.
    pub books: String,
    /// Holds `mechanics-N.xml` and `objects.xml`.
    pub rules: String,
    /// The older rule pack, fetched with Spanish books for its Spanish texts.
    pub spanish_rules: String,
}

impl Default for Addresses {
    fn default() -> Self {
        let pack = |owner, commit| {
            format!("https://raw.githubusercontent.com/{owner}/kaichronicles/{commit}/www/data/")
        };
        Self {
            books: format!("{SVN_TRUNK} {DATA_TRUNK}"),
            rules: pack("lonevvolf", "4dd4f015ad7dbb6f53ad4ea1e9f380eb9a446068"),
            spanish_rules: pack("tonib", "b0e8cac6cfb963672d52951bae94a0bc62469763"),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            lang: Lang::En,
            theme: Theme::Paper,
            text_size: 20.0,
            column_width: 70.0,
            sans_serif: false,
            show_odds: false,
            advice: false,
            mark_choices: true,
            read_aloud: false,
            voice_speed: VoiceSpeed::Normal,
            motion: true,
            point_at_table: false,
            window_size: None,
            window_maximised: false,
            last_hero: None,
            options: Options::default(),
            addresses: Addresses::default(),
        }
    }
}

impl Settings {
    pub const TEXT_SIZES: RangeInclusive<f32> = 12.0..=40.0;
    pub const COLUMN_WIDTHS: RangeInclusive<f32> = 40.0..=120.0;

    /// A first start gives the defaults, in the system's language. So does a damaged file, with a
    /// warning.
    pub fn load(home: &Home) -> (Self, Option<Diagnostic>) {
        let path = home.settings();
        let problem = match path.exists().then(|| Self::read(&path)) {
            Some(Ok(settings)) => return (settings, None),
            Some(Err(problem)) => Some(Diagnostic {
                line: problem.line,
                ..Diagnostic::warning(problem.file, problem.message)
                    .with_hint("the default settings are in use, and this file will be kept")
            }),
            None => None,
        };
        let lang = sys_locale::get_locales().find_map(|tag| Lang::from_tag(&tag));
        let settings = Self {
            lang: lang.unwrap_or_default(),
            ..Self::default()
        };
        (settings, problem)
    }

    /// A file that cannot be read is first set aside, as `settings.unread-1.ron` or the like.
    pub fn save(&self, home: &Home) -> Result<(), Diagnostic> {
        let path = home.settings();
        let failed = |cause: &dyn std::fmt::Display| Diagnostic::error(path.display(), cause);
        if path.exists() && Self::read(&path).is_err() {
            let mut names =
                (1..).map(|copy: u32| path.with_extension(format!("unread-{copy}.ron")));
            let aside = names.find(|name| !name.exists()).unwrap_or_default();
            crate::rename::rename(&path, &aside).map_err(|error| failed(&error))?;
        }
        let text = ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new());
        let text = text.map_err(|error| failed(&error))?;
        write_atomically(&path, text.as_bytes()).map_err(|error| failed(&error))
    }

    fn read(path: &Path) -> Result<Self, Diagnostic> {
        let mut settings: Self = ron::from_str(&read_text(path)?).map_err(|error| {
            let line = u32::try_from(error.span.start.line).unwrap_or(u32::MAX);
            Diagnostic::error(path.display(), ron_fault(&error)).at_line(line)
        })?;
        if settings.version > VERSION {
            let cause = "these settings are from a newer version of Lorestone";
            return Err(Diagnostic::error(path.display(), cause));
        }
        // The first release wrote its one default into every file.
        if settings.addresses.books == DATA_TRUNK {
            settings.addresses.books = Addresses::default().books;
        }
        // Unlike `clamp`, this also mends a NaN.
        let within =
            |value: f32, range: RangeInclusive<f32>| value.max(*range.start()).min(*range.end());
        Ok(Self {
            version: VERSION,
            text_size: within(settings.text_size, Self::TEXT_SIZES),
            column_width: within(settings.column_width, Self::COLUMN_WIDTHS),
            ..settings
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn home_with(settings: &str) -> (tempfile::TempDir, Home) {
        let scratch = tempfile::tempdir().unwrap();
        let home = Home::at(scratch.path());
        std::fs::write(home.settings(), settings).unwrap();
        (scratch, home)
    }

    #[test]
    fn settings_survive_a_restart() {
        let (_scratch, home) = home_with("()");
        let settings = Settings {
            lang: Lang::Es,
            theme: Theme::Dark,
            last_hero: Some("Ñu".into()),
            ..Settings::default()
        };
        settings.save(&home).unwrap();
        assert_eq!(Settings::load(&home), (settings, None));
    }

    #[test]
    fn the_old_default_address_gives_way_to_the_new_ones_and_a_players_own_stays() {
        let read = |address: &str| {
            let (_scratch, home) = home_with(&format!("(addresses: (books: \"{address}\"))"));
            Settings::load(&home).0.addresses.books
        };
        assert_eq!(read(DATA_TRUNK), format!("{SVN_TRUNK} {DATA_TRUNK}"));
        assert_eq!(read("http://127.0.0.1/mine/"), "http://127.0.0.1/mine/");
    }

    #[test]
    fn a_file_from_before_there_was_advice_leaves_it_off() {
        let (_scratch, home) = home_with("(version: 1, theme: Dark, show_odds: true)");
        let (settings, warning) = Settings::load(&home);
        assert_eq!((settings.theme, warning), (Theme::Dark, None));
        assert!(!settings.advice);
    }

    #[test]
    fn absurd_sizes_are_brought_into_range() {
        let (_scratch, home) = home_with("(text_size: NaN, column_width: 1e9, show_odds: true)");
        let (settings, warning) = Settings::load(&home);
        assert_eq!((settings.text_size, settings.column_width), (12.0, 120.0));
        assert!(settings.show_odds && warning.is_none());
    }

    #[test]
    fn damaged_or_newer_settings_give_defaults_and_a_warning_and_are_kept() {
        for (text, line) in [
            ("(\ntheme: Drak)", Some(2)),
            ("(version: 99, theme: Dark)", None),
        ] {
            let (scratch, home) = home_with(text);
            let (settings, warning) = Settings::load(&home);
            assert_eq!(
                (settings.theme, warning.unwrap().line),
                (Theme::Paper, line)
            );
            settings.save(&home).unwrap();
            let kept = std::fs::read_to_string(scratch.path().join("settings.unread-1.ron"));
            assert_eq!(kept.unwrap(), text);
        }
    }
}
