//! One question to the search, answered on a thread of its own.

use std::sync::{Arc, Mutex};

use lorestone_analysis::advice::{Adviser, Monitor};

use crate::job::Job;

/// What the search remembers of a book. Every question holds it, so only one takes memory and
/// cores at a time, even while a cancelled one winds down.
#[derive(Default)]
pub struct SharedAdviser(pub(super) Arc<Mutex<Adviser>>);

impl Drop for SharedAdviser {
    /// Freeing a whole book's search would hold up a frame.
    fn drop(&mut self) {
        let adviser = std::mem::take(&mut self.0);
        let _ = std::thread::Builder::new().spawn(move || drop(adviser));
    }
}

/// Dropping it cancels the work.
pub struct Search<T> {
    job: Option<Job<Option<T>>>,
    monitor: Monitor,
    /// On egui's clock.
    began: f64,
    answer: Option<T>,
}

pub enum Status<'a, T> {
    /// Not asked, or stopped.
    Idle,
    Running {
        began: f64,
        progress: f32,
    },
    Answered(&'a T),
}

impl<T> Default for Search<T> {
    fn default() -> Self {
        Self {
            job: None,
            monitor: Monitor::default(),
            began: 0.0,
            answer: None,
        }
    }
}

impl<T: Send + 'static> Search<T> {
    pub fn start(
        window: &egui::Context,
        adviser: &SharedAdviser,
        work: impl FnOnce(&mut Adviser, &Monitor) -> Option<T> + Send + 'static,
    ) -> Self {
        let monitor = Monitor::default();
        let (adviser, watched) = (Arc::clone(&adviser.0), monitor.clone());
        let job = Job::start(window, move || work(&mut *adviser.lock().ok()?, &watched));
        Self {
            job: Some(job),
            monitor,
            began: window.time(),
            answer: None,
        }
    }

    /// Takes in the answer. True in the frame in which the work ends, with one or without.
    pub fn poll(&mut self) -> bool {
        if !self.is_running() {
            return false;
        }
        self.answer = Job::finish(&mut self.job).flatten();
        !self.is_running()
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn answer(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    pub fn status(&self) -> Status<'_, T> {
        match &self.answer {
            Some(answer) => Status::Answered(answer),
            None if self.is_running() => Status::Running {
                began: self.began,
                progress: self.monitor.progress(),
            },
            None => Status::Idle,
        }
    }
}

impl<T> Drop for Search<T> {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}
