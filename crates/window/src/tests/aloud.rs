//! What is read aloud, as a stand-in for speech-dispatcher hears it.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::net::UnixListener;
use std::sync::{Arc, Mutex};

use egui::Key;
use lorestone_book::Lang;
use lorestone_engine::Options;

use super::Window;
use super::games::FERRY;
use crate::shared::Screen;

/// All since the last order to be silent, a line to each message, after its language.
#[derive(Clone, Default)]
struct Heard(Arc<Mutex<String>>);

impl Heard {
    fn at(window: &Window) -> Self {
        let (listener, heard) = (
            UnixListener::bind(window.voice_socket()).unwrap(),
            Self::default(),
        );
        let said = Arc::clone(&heard.0);
        std::thread::spawn(move || {
            let (stream, _) = listener.accept().unwrap();
            let (mut lines, mut lang) = (
                BufReader::new(&stream).lines().map_while(Result::ok),
                String::new(),
            );
            while let Some(line) = lines.next() {
                match line.split(' ').collect::<Vec<_>>()[..] {
                    ["CANCEL", _] => said.lock().unwrap().clear(),
                    ["SET", _, "LANGUAGE", code] => lang = code.to_owned(),
                    ["LIST", _] => write!(&stream, "250-voice\r\n").unwrap(),
                    ["SPEAK"] => {
                        write!(&stream, "230 OK\r\n").unwrap();
                        let text: String = lines.by_ref().take_while(|line| line != ".").collect();
                        *said.lock().unwrap() += &format!("{lang} {text}\n");
                    }
                    _ => {}
                }
                write!(&stream, "200 OK\r\n").unwrap();
            }
        });
        heard
    }

    #[track_caller]
    fn up_to(&self, window: &mut Window, last: &str) -> String {
        let said = || self.0.lock().unwrap().clone();
        window.wait_until(last, |_| said().ends_with(&format!("{last}\n")));
        said()
    }

    fn silence(&self, window: &mut Window) {
        window.wait_until("silence", |_| self.0.lock().unwrap().is_empty());
    }
}

#[test]
fn the_page_is_read_and_then_its_open_choices_by_their_keys() {
    let mut window = Window::at("sect1");
    let heard = Heard::at(&window);
    window.press(Key::A);
    let said = heard.up_to(
        &mut window,
        "en Choice 3. If you would rather swim, turn to 7.",
    );
    assert!(
        said.starts_with("en Section 1\nen The river is wide here"),
        "{said}"
    );
    assert!(
        said.contains("in church. By the landing") && !said.contains("Sixth Sense"),
        "{said}"
    );

    window.press(Key::Num1);
    heard.up_to(&mut window, "en Reed Eel: Combat Skill 9, Endurance 30.");
    window.press(Key::R);
    window.wait_until("the round", |_| {
        heard.0.lock().unwrap().starts_with("en Against Reed Eel")
    });
    window.press(Key::A);
    heard.silence(&mut window);
}

#[test]
fn an_untranslated_book_keeps_its_own_voice_and_results_are_in_the_readers() {
    let mut window = Window::at("sect5");
    let heard = Heard::at(&window);
    window.with(|shared| (shared.settings.lang, shared.settings.read_aloud) = (Lang::Es, true));
    let said = heard.up_to(&mut window, "en Choice 1. When you have done, turn to 6.");
    assert!(
        said.starts_with("es Sección 5\nen On the far bank"),
        "{said}"
    );
    window.visit(Screen::Journal);
    heard.silence(&mut window);
}

#[test]
fn the_story_is_read_and_closing_the_window_ends_it() {
    let mut window = Window::with_ferry();
    let heard = Heard::at(&window);
    window.with(|shared| shared.settings.read_aloud = true);
    window.open_book(FERRY, Options::default());
    heard.up_to(&mut window, "and stayed too long.");
    drop(window);
    assert_eq!(*heard.0.lock().unwrap(), "");
}

#[test]
fn with_no_voice_it_says_what_to_install_and_switches_off() {
    let mut window = Window::at("sect1");
    window.click("Read aloud");
    window.wait_for("Install the packages speech-dispatcher and espeak-ng");
    assert!(!window.with(|shared| shared.settings.read_aloud));
}
