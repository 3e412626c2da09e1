//! Against the system's own programs and fonts, which `.ci/run` installs.

use std::os::unix::net::UnixStream;
use std::process::{Child, Command, Stdio};

use egui::{Key, MissingGlyphPolicy};
use lorestone_engine::lone_wolf::KAI;
use lorestone_engine::{Item, Offer};

use super::Window;
use super::games::hero;
use crate::fonts::{self, Face};
use crate::shared::Screen;

const ARABIC: &str = "الذئب الوحيد";

struct Dispatcher(Child);

impl Dispatcher {
    /// On the window's own socket. Its one synthesizer, if any, writes to the file `said`.
    fn start(window: &mut Window, has_synthesizer: bool) -> Self {
        let (home, socket) = (window.home().to_owned(), window.voice_socket());
        let folder = home.display();
        let synthesizer = format!(
            r#"GenericExecuteSynth "printf '%s %s\\n' \'$LANGUAGE\' \'$DATA\' >> {folder}/said"
GenericLanguage "en" "en" "utf-8"
GenericLanguage "es" "es" "utf-8"
GenericDelimiters "~"
AddVoice "en" "MALE1" "en"
AddVoice "es" "MALE1" "es"
"#
        );
        let module = match has_synthesizer {
            true => format!(r#""file" "sd_generic" "{folder}/file.conf""#),
            false => r#""dummy" "sd_dummy" """#.to_owned(),
        };
        let settings =
            format!("AudioOutputMethod \"alsa\"\nAudioALSADevice \"null\"\nAddModule {module}\n");
        std::fs::write(home.join("file.conf"), synthesizer).unwrap();
        std::fs::write(home.join("speechd.conf"), settings).unwrap();
        let mut server = Command::new("speech-dispatcher");
        server.args([
            "--run-single",
            "--timeout",
            "60",
            "--communication-method",
            "unix_socket",
        ]);
        for (option, path) in [
            ("-S", &socket),
            ("-C", &home),
            ("-L", &home),
            ("-P", &home.join("pid")),
        ] {
            server.arg(option).arg(path);
        }
        server.envs(
            [
                "HOME",
                "XDG_RUNTIME_DIR",
                "XDG_CONFIG_HOME",
                "XDG_CACHE_HOME",
            ]
            .map(|name| (name, &home)),
        );
        let server = Self(server.stderr(Stdio::null()).spawn().unwrap());
        window.wait_until("the socket", |_| UnixStream::connect(&socket).is_ok());
        server
    }
}

impl Drop for Dispatcher {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
#[ignore = "needs speech-dispatcher"]
fn speech_dispatcher_says_every_paragraph_and_obeys_none() {
    let text = r#"<p>.</p><p><line>.</line><line>QUIT</line></p><p>It's $(a) &lt;break/&gt; año.</p>
        <choice idref="sect2">Go on.</choice>"#;
    let mut window = Window::on_page(text, "", hero());
    let _server = Dispatcher::start(&mut window, true);
    let file = window.home().join("said");
    let said = || std::fs::read_to_string(&file).unwrap_or_default();
    window.press(Key::A);
    window.wait_until("the choice", |_| said().contains("Go on."));
    assert_eq!(
        said(),
        "en Section 1\nen .\nen . QUIT\nen It's $(a) <break/> año.\nen Choice 1. Go on.\n"
    );
    window.press(Key::L);
    window.wait_until("Spanish", |_| said().contains("es Sección 1\n"));
}

#[test]
#[ignore = "needs speech-dispatcher"]
fn speech_dispatcher_without_a_synthesizer_is_no_voice() {
    let mut window = Window::at("sect1");
    let _server = Dispatcher::start(&mut window, false);
    window.press(Key::A);
    window.wait_for("Install the packages");
}

#[test]
#[ignore = "needs the Noto fonts"]
fn the_systems_fonts_draw_what_ours_lack_and_the_window_then_rests() {
    let mut window = Window::at("sect1");
    let note = format!("孤狼 {ARABIC} 🐺");
    window
        .harness
        .ctx
        .set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    window.visit(Screen::Journal);
    window.click("Write a note");
    window.type_text(&note);
    window.press(Key::Escape);
    let font = fonts::font(false, Face::Italic, 18.0);
    window.wait_until("the fonts", |window| {
        window
            .harness
            .ctx
            .fonts_mut(|fonts| fonts.has_glyphs(&font, &note))
    });
    window
        .harness
        .ctx
        .set_missing_glyph_policy(MissingGlyphPolicy::Panic);
    window.settle();
    window.assert_shows(&note);
}

#[test]
#[ignore = "needs poppler-utils and the Noto fonts"]
fn the_pdf_holds_the_chart_the_store_and_every_note_as_text() {
    let mut stored = hero();
    stored.train(KAI, |training| training.disciplines.push("mndblst".into()));
    stored.store = vec![Offer::free(Item::new("rope".into(), 1))].into();
    let mut window = Window::on_page("<p>Here.</p>", "", stored);
    let long: String = (1..=1500).map(|number| format!("w{number} ")).collect();
    let notes = ["Ñandú (office) \\ ) Tj ET %", "孤狼", "🐺", ARABIC, &long];
    window.with(|shared| notes.map(|note| shared.game.as_mut().unwrap().add_note(note)));
    let text = printed(&mut window);
    let chart = [
        "Action Chart",
        "25 / 25",
        "Camouflage",
        "Mindblast +2",
        "Axe",
        "5 Gold Crowns",
        "Kai Monastery",
        "Rope",
    ];
    for words in chart.iter().chain(&notes[..4]) {
        assert!(text.contains(words), "{words} is not in:\n{text}");
    }
    let words: Vec<_> = text.split_whitespace().collect();
    assert!(long.split_whitespace().all(|word| words.contains(&word)));
}

#[test]
#[ignore = "needs poppler-utils"]
fn the_pdf_lists_what_is_confiscated_or_forbidden() {
    let rules = r#"<saveInventoryState restorePoint="cell"/><drop objectId="all"/><huntStatus enabled="false"/>"#;
    let text = printed(&mut Window::on_page("<p>Here.</p>", rules, hero()));
    for words in ["No hunting", "Axe", "5 Gold Crowns"] {
        assert!(text.contains(words), "{words} is not in:\n{text}");
    }
}

/// The text of the PDF that the window writes.
fn printed(window: &mut Window) -> String {
    let path = window.home().join("chart.pdf");
    window.press_with_ctrl(Key::P);
    window.fill("Path", path.to_str().unwrap());
    window.press(Key::Enter);
    window.wait_for("Saved as");

    let read = Command::new("pdftotext")
        .arg(&path)
        .arg("-")
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&read.stderr), "");
    String::from_utf8(read.stdout).unwrap()
}
