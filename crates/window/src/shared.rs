//! What every screen can reach, and what it can ask of the window.

use std::cell::RefCell;
use std::time::Duration;

use lorestone_book::{BookId, Id, Lang};
use lorestone_engine::{Command, FightOn};
use lorestone_game::{Game, Mark};
use lorestone_storage::{Home, Library, Picture, Saves, Settings};

use super::advice::{Ask, GameAdvice};
use super::pictures::Pictures;
use super::series::OwnSystems;
use super::theme::Tone;
use super::widgets::Toasts;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Library,
    GetBooks,
    Heroes,
    Settings,
    /// The open game: hero creation, or its present section.
    Reading,
    /// What the hero keeps safe between books.
    Store,
    Journal,
    RouteMap,
    Search,
    EditChart,
}

impl Screen {
    pub fn needs_game(self) -> bool {
        !matches!(
            self,
            Self::Library | Self::GetBooks | Self::Heroes | Self::Settings
        )
    }
}

/// Carried out when the frame has been drawn, so that nothing changes halfway down a page.
pub enum Request {
    Go(Screen),
    /// Begins this book with a new hero.
    NewHero(BookId),
    /// Makes this the open game, autosaved from now on, and turns to it.
    Open(Box<Game>),
    /// Warns first where something would be lost, and says why if the rules refuse.
    Command(Command),
    /// Sends the command if the player says yes to the question.
    Confirm(String, Command),
    /// Rounds of a combat, for as long as the policy gives any.
    FightOn(FightOn),
    Undo,
    GoBack(Mark),
    Restart,
    /// Marks the present moment, under the name of its section.
    Bookmark,
    NextBook,
    Advice(Ask),
    OpenMap,
    /// Opens a section over the window, only to be read.
    Consult(BookId, Id),
    /// Opens a picture over the window, with its caption.
    Enlarge(Picture, String),
    ListKeys,
    SwitchReadingAloud,
    /// Asks where to write the Action Chart and the store as a PDF.
    Print,
}

impl Request {
    /// Its command, if that is one whose button a player presses again and again.
    pub fn repeatable_command(&self) -> Option<&Command> {
        use Command::*;
        match self {
            Self::Command(
                command @ (Fight { .. }
                | Gamble { .. }
                | Number { .. }
                | Raise { .. }
                | Lower { .. }
                | Deposit(_)
                | Withdraw(_)
                | Edit(_)),
            ) => Some(command),
            _ => None,
        }
    }
}

pub struct Shared {
    pub home: Home,
    pub library: Library,
    pub saves: Saves,
    pub game: Option<Game>,
    /// The game is of a book that is being written, so the library and the heroes are out of reach.
    pub is_authoring: bool,
    /// Changes take effect, and are saved, by themselves.
    pub settings: Settings,
    pub pictures: Pictures,
    /// `None` while it is switched off, or the open game can have none.
    pub(super) advice: Option<GameAdvice>,
    pub(super) own_systems: RefCell<OwnSystems>,
    pub(super) toasts: RefCell<Toasts>,
    pub(super) requests: RefCell<Vec<Request>>,
}

impl Shared {
    pub fn lang(&self) -> Lang {
        self.settings.lang
    }

    pub fn request(&self, request: Request) {
        self.requests.borrow_mut().push(request);
    }

    pub fn go(&self, screen: Screen) {
        self.request(Request::Go(screen));
    }

    /// Shows a passing notice for long enough to read it, and announces it.
    pub fn toast(&self, tone: Tone, text: impl Into<String>) {
        let text = text.into();
        let reading_time = Duration::from_secs_f64(3.0 + text.len() as f64 / 20.0);
        self.toast_for(tone, text, reading_time);
    }

    pub fn toast_for(&self, tone: Tone, text: String, duration: Duration) {
        self.toasts.borrow_mut().push(tone, text, duration);
    }

    pub fn keep_toasts_above(&self, footer: egui::Rect) {
        self.toasts.borrow_mut().keep_above(footer);
    }

    /// Tells a screen reader of a change that others can see.
    pub fn announce(&self, text: impl Into<String>) {
        self.toasts.borrow_mut().announce(text.into());
    }
}
