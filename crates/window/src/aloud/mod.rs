//! Reading aloud, through the system's voices.

#[cfg(unix)]
mod dispatcher;
mod program;
mod script;
mod speaker;

use egui::Ui;
use lorestone_book::Lang;
use lorestone_game::Game;
use lorestone_locale::tr;
use lorestone_storage::VoiceSpeed;

pub use speaker::Voices;

use crate::shared::Shared;
use crate::theme::Tone;
use script::Progress;
use speaker::{Speaker, Speech};

/// Words in one language, with nothing in them that a voice would take for a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    lang: Lang,
    text: String,
}

impl Line {
    /// Line ends would end a message to speech-dispatcher, and macOS and eSpeak obey `[[…]]`.
    pub fn new(lang: Lang, text: &str) -> Self {
        let is_gap =
            |letter: char| letter.is_whitespace() || letter.is_control() || "[]".contains(letter);
        let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        Self {
            lang,
            text: words.join(" "),
        }
    }
}

pub enum Subject<'a> {
    Recap(&'a [Line]),
    Story,
    Page,
}

#[derive(PartialEq)]
enum Told {
    Recap,
    Story(Lang),
    /// At this revision of the game.
    Page(u64, Progress),
}

#[derive(Default)]
pub struct Narrator {
    pub voices: Voices,
    speaker: Option<Speaker>,
    told: Option<Told>,
    may_be_speaking: bool,
}

impl Narrator {
    /// Due when another game is opened.
    pub fn forget(&mut self) {
        self.told = None;
    }

    /// Due in every frame. Says whatever is new, and falls silent when there is no `subject`.
    pub fn follow(&mut self, ui: &Ui, shared: &mut Shared, subject: Option<Subject<'_>>) {
        if self.speaker.take_if(Speaker::has_failed).is_some() {
            shared.settings.read_aloud = false;
            let advice = tr!(
                shared.lang(),
                "aloud-no-voice",
                system = self.voices.system()
            );
            shared.toast(Tone::Warning, advice);
            ui.request_repaint();
        }
        let (is_on, speed) = (shared.settings.read_aloud, shared.settings.voice_speed);
        if !is_on {
            self.forget();
        }
        let Some((game, subject)) = shared.game.as_ref().zip(subject).filter(|_| is_on) else {
            return self.fall_silent(speed);
        };
        let lines = self.news(game, shared.lang(), subject);
        if !lines.is_empty() {
            let start = || Speaker::start(ui, self.voices.clone());
            let speaker = self.speaker.get_or_insert_with(start);
            speaker.say(Speech { lines, speed });
            self.may_be_speaking = true;
        }
    }

    fn fall_silent(&mut self, speed: VoiceSpeed) {
        if let Some(speaker) = &self.speaker
            && std::mem::take(&mut self.may_be_speaking)
        {
            let lines = Vec::new();
            speaker.say(Speech { lines, speed });
        }
    }

    fn news(&mut self, game: &Game, lang: Lang, subject: Subject<'_>) -> Vec<Line> {
        let (told, mut lines) = match (subject, &self.told) {
            (Subject::Recap(_), Some(Told::Recap)) => return Vec::new(),
            (Subject::Story, Some(Told::Story(told_in))) if *told_in == lang => return Vec::new(),
            (Subject::Page, Some(Told::Page(revision, _))) if *revision == game.revision() => {
                return Vec::new();
            }
            (Subject::Recap(lines), _) => (Told::Recap, lines.to_vec()),
            (Subject::Story, _) => (Told::Story(lang), script::story(game.volume(), lang)),
            (Subject::Page, told) => {
                let before = match told {
                    Some(Told::Page(_, progress)) => Some(*progress),
                    _ => None,
                };
                let (progress, lines) = script::page(game, before);
                (Told::Page(game.revision(), progress), lines)
            }
        };
        self.told = Some(told);
        lines.retain(|line| !line.text.is_empty());
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_keeps_no_line_end_control_or_embedded_command() {
        let line = Line::new(Lang::En, " Ada\r\n.\r\nQUIT\u{1}9S [[volm 0]] ");
        assert_eq!(line.text, "Ada . QUIT 9S volm 0");
    }
}
