//! Slow work, done on a thread of its own.

use std::sync::mpsc::{Receiver, TryRecvError, channel};

pub struct Job<T> {
    result: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    /// The window is drawn again when `work` ends.
    pub fn start(window: &egui::Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (done, result) = channel();
        let window = window.clone();
        // If no thread can be had, the sender is dropped and the job ends with no result.
        let _ = std::thread::Builder::new().spawn(move || {
            let _ = done.send(work());
            window.request_repaint();
        });
        Self { result }
    }

    /// Blocks, so it is only for another job to call.
    pub fn wait(self) -> Option<T> {
        self.result.recv().ok()
    }

    /// The result of the job in `slot`, once. An ended job leaves the slot empty.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        match slot.as_ref()?.result.try_recv() {
            Err(TryRecvError::Empty) => None,
            ended => {
                *slot = None;
                ended.ok()
            }
        }
    }
}
