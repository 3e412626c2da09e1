//! A list of addresses for the same files, tried in order for each.

use std::sync::atomic::{AtomicU32, Ordering};

use lorestone_diagnostics::Diagnostic;

use super::client::{Client, Miss, Patience};
use crate::library::Task;
use crate::library::pictures::{format_of, is_cut_short};

/// An address that has lacked so many pictures, and given none, is asked for them last.
const PICTURES_TO_TRY: u32 = 3;
/// An address that has forbidden so many pictures in a row is asked for no more.
const REFUSALS_TO_HEED: u32 = 10;

pub struct Mirrors {
    mirrors: Vec<Mirror>,
    task: Task,
}

struct Mirror {
    client: Client,
    pictures_given: AtomicU32,
    pictures_lacked: AtomicU32,
    pictures_forbidden: AtomicU32,
}

impl Mirrors {
    /// `None` for an empty list.
    pub fn new(
        addresses: &str,
        patience: Patience,
        task: &Task,
    ) -> Result<Option<Self>, Diagnostic> {
        let mirror = |address| {
            Ok(Mirror {
                client: Client::new(address, patience, task)?,
                pictures_given: AtomicU32::new(0),
                pictures_lacked: AtomicU32::new(0),
                pictures_forbidden: AtomicU32::new(0),
            })
        };
        let mirrors = addresses.split_whitespace().map(mirror);
        let mirrors = mirrors.collect::<Result<Vec<_>, Diagnostic>>()?;
        let task = task.clone();
        Ok((!mirrors.is_empty()).then_some(Self { mirrors, task }))
    }

    pub fn clients(&self) -> impl Iterator<Item = &Client> {
        self.mirrors.iter().map(|mirror| &mirror.client)
    }

    /// What the first address that can do so gives. Otherwise, why each could not.
    pub fn first<T>(
        &self,
        path: &str,
        mut attempt: impl FnMut(&Client) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        let mut faults = Vec::new();
        for client in self.clients() {
            match not_down(client, path).and_then(|()| attempt(client)) {
                Ok(found) => return Ok(found),
                Err(fault) if self.task.is_cancelled() => return Err(fault),
                Err(fault) => faults.push(fault),
            }
        }
        Err(together(path, faults))
    }

    /// `None` if there is no picture to be had. A transfer that breaks leaves the book unfinished,
    /// unless it is from an address that has never given a picture and another has answered.
    pub fn picture(&self, path: &str) -> Result<Option<Vec<u8>>, Diagnostic> {
        let has_given = |mirror: &Mirror| mirror.pictures_given.load(Ordering::Relaxed) > 0;
        let mut order: Vec<&Mirror> = self.mirrors.iter().collect();
        order.sort_by_cached_key(|mirror| {
            !has_given(mirror) && mirror.pictures_lacked.load(Ordering::Relaxed) >= PICTURES_TO_TRY
        });
        let (mut faults, mut is_interrupted) = (Vec::new(), false);
        for mirror in order {
            match not_down(&mirror.client, path).and_then(|()| mirror.picture(path)) {
                Ok(Some(bytes)) => {
                    mirror.pictures_given.fetch_add(1, Ordering::Relaxed);
                    return Ok(Some(bytes));
                }
                Ok(None) => {}
                Err(fault) if self.task.is_cancelled() => return Err(fault),
                Err(fault) => {
                    is_interrupted |= has_given(mirror);
                    faults.push(fault);
                }
            }
            mirror.pictures_lacked.fetch_add(1, Ordering::Relaxed);
        }
        if is_interrupted || faults.len() == self.mirrors.len() {
            return Err(together(path, faults));
        }
        Ok(None)
    }

    /// What the player should know of addresses that were given up.
    pub fn warnings(&self) -> impl Iterator<Item = Diagnostic> {
        self.mirrors.iter().filter_map(|mirror| {
            let cause = if mirror.client.is_down() && !self.clients().all(Client::is_down) {
                "this server kept failing, so only the other addresses were used"
            } else if mirror.forbids_pictures() {
                "this server refuses to give pictures, so it was asked for no more"
            } else {
                return None;
            };
            Some(Diagnostic::warning(mirror.client.address(""), cause))
        })
    }
}

impl Mirror {
    fn forbids_pictures(&self) -> bool {
        self.pictures_forbidden.load(Ordering::Relaxed) >= REFUSALS_TO_HEED
    }

    fn picture(&self, path: &str) -> Result<Option<Vec<u8>>, Diagnostic> {
        if self.forbids_pictures() {
            return Ok(None);
        }
        let miss = match self.client.get_optional(path) {
            Ok(bytes) if is_cut_short(&bytes) => Miss::Broken("the picture is cut short".into()),
            Ok(bytes) => {
                self.pictures_forbidden.store(0, Ordering::Relaxed);
                return Ok(format_of(&bytes).map(|_| bytes));
            }
            Err(Miss::Absent) => return Ok(None),
            Err(miss) if miss.is_forbidden() => {
                self.pictures_forbidden.fetch_add(1, Ordering::Relaxed);
                return Ok(None);
            }
            Err(Miss::Refused(status)) if status != 429 && !self.client.is_down() => {
                return Ok(None);
            }
            Err(miss) => miss,
        };
        Err(miss.at(&self.client.address(path)))
    }
}

fn not_down(client: &Client, path: &str) -> Result<(), Diagnostic> {
    if client.is_down() {
        let cause = "this file was not tried, as the server keeps failing";
        return Err(Diagnostic::error(client.address(path), cause));
    }
    Ok(())
}

/// The first address's fault, followed by those of the others.
fn together(path: &str, faults: Vec<Diagnostic>) -> Diagnostic {
    let joined = faults.into_iter().reduce(|mut all, next| {
        all.message += &format!("; {}: {}", next.file, next.message);
        all
    });
    joined.unwrap_or_else(|| Miss::Absent.at(path))
}
