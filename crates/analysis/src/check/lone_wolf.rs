//! What `check` knows of the Lone Wolf books alone.

use lorestone_book::BookId;
use lorestone_engine::Adventure;

/// Each of them is won in its last section, so any other ending is a death.
pub fn has_one_victory(adventure: &Adventure) -> bool {
    matches!(adventure.book, BookId::LoneWolf(_))
}
