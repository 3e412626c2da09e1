//! The thread that speaks, so that a slow or missing voice never holds up the window.

use std::io;
use std::sync::mpsc::{Sender, channel};

use lorestone_storage::VoiceSpeed;

use super::{Line, program};
use crate::job::Job;

/// It cuts short whatever was being said.
pub struct Speech {
    pub lines: Vec<Line>,
    pub speed: VoiceSpeed,
}

#[derive(Clone)]
pub enum Voices {
    /// speech-dispatcher at this socket, or else at its usual one.
    #[cfg(unix)]
    Dispatcher(Option<std::path::PathBuf>),
    Mac,
    Windows,
}

impl Default for Voices {
    fn default() -> Self {
        match std::env::consts::OS {
            "macos" => Self::Mac,
            #[cfg(unix)]
            other if other != "windows" => Self::Dispatcher(super::dispatcher::chosen_socket()),
            _ => Self::Windows,
        }
    }
}

impl Voices {
    /// The word by which messages tell them apart.
    pub fn system(&self) -> &'static str {
        match self {
            #[cfg(unix)]
            Self::Dispatcher(_) => "linux",
            Self::Mac => "mac",
            Self::Windows => "windows",
        }
    }
}

pub struct Speaker {
    speeches: Option<Sender<Speech>>,
    thread: Option<Job<io::Result<()>>>,
}

impl Speaker {
    pub fn start(window: &egui::Context, voices: Voices) -> Self {
        let (speeches, received) = channel();
        let serve = move || match voices {
            #[cfg(unix)]
            Voices::Dispatcher(socket) => super::dispatcher::serve(&received, socket),
            Voices::Mac => program::serve(&received, program::say),
            Voices::Windows => program::serve(&received, program::powershell),
        };
        Self {
            speeches: Some(speeches),
            thread: Some(Job::start(window, serve)),
        }
    }

    pub fn say(&self, speech: Speech) {
        if let Some(speeches) = &self.speeches {
            let _ = speeches.send(speech);
        }
    }

    /// Nothing else ends the thread while there is a speaker.
    pub fn has_failed(&mut self) -> bool {
        Job::finish(&mut self.thread);
        self.thread.is_none()
    }
}

/// The voice is another process, which would talk on after the window had closed.
impl Drop for Speaker {
    fn drop(&mut self) {
        self.speeches = None;
        self.thread.take().and_then(Job::wait);
    }
}
