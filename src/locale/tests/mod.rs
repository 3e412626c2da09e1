mod files;
mod journal;
mod names;
mod pack_spanish;
mod real_books;
mod real_names;

use std::sync::Arc;

use crate::storage::{Home, Library, Volume};

/// A Lone Wolf book that prints no name of its own, and knows the common equipment.
pub fn lone_wolf(number: u8) -> Arc<Volume> {
    Volume::of_text(
        &book(&number.to_string(), &section("sect1", "1", "")),
        None,
        None,
    )
}

fn book(id: &str, sections: &str) -> String {
    format!(
        "<gamebook id='{id}' xml:lang='en'><meta><title>Trial</title></meta>{sections}</gamebook>"
    )
}

fn section(id: &str, title: &str, data: &str) -> String {
    format!("<section id='{id}'><meta><title>{title}</title></meta><data>{data}</data></section>")
}

fn built_in(name: &str) -> Arc<Volume> {
    let scratch = tempfile::tempdir().unwrap();
    Library::open(&Home::at(scratch.path())).find(name).unwrap()
}
