//! The formats of saved games. Each has record types of its own, and no type of the engine's is
//! ever written, so a change to the engine stops the build here and cannot alter a file.
//!
//! A released format is frozen. A record that a later format leaves as it was, or to which it
//! only adds a variant or an optional field, is shared.

#[macro_use]
mod record;

mod campaign;
mod events;
mod lone_wolf;
mod one;
mod state;
mod two;

use lorestone_book::Id;
use lorestone_engine as engine;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::lines::{from_ron, to_ron};
use crate::saves;
use one::One;
use record::{Read, Write};
use two::Two;

/// The format that is written.
pub const FORMAT: u64 = 2;
type Latest = Two;

/// The records in which formats differ.
trait Format {
    type Currency: Part<Id>;
    type Offer: Part<engine::Offer>;
    type Gear: Part<engine::Gear>;
    type Hero: Part<engine::Hero>;
    type Creation: Part<engine::Creation>;
    type SectionState: Part<engine::SectionState>;
    type Page: Part<engine::Page>;
    type Summary: Part<saves::Summary>;
}

trait Part<T>: Read<T> + Serialize + DeserializeOwned {}

impl<T, R: Read<T> + Serialize + DeserializeOwned> Part<T> for R {}

/// What a line of a save can hold.
pub trait Recorded: Sized {
    fn read(format: u64, text: &str) -> Result<Self, String>;

    /// In the latest format.
    fn write(&self) -> String;
}

macro_rules! recorded {
    ($model:ty: $one:ty, $two:ty) => {
        impl Recorded for $model {
            fn read(format: u64, text: &str) -> Result<Self, String> {
                match format {
                    1 => from_ron::<$one>(text).map(Read::read),
                    2 => from_ron::<$two>(text).map(Read::read),
                    _ => Err(format!("a record is in format {format}, which is unknown")),
                }
            }

            fn write(&self) -> String {
                to_ron(&<$two>::write(self))
            }
        }
    };
}

recorded!(engine::State: one::State, two::State);
recorded!(saves::moment::Transition: campaign::Transition<One>, campaign::Transition<Two>);
recorded!(saves::Entry: campaign::Entry<One>, campaign::Entry<Two>);
recorded!(saves::Head: campaign::Head<One>, campaign::Head<Two>);
