mod figures;
mod files;
mod journal;
mod names;
mod pack_spanish;
mod real_names;

use std::sync::Arc;

use lorestone_storage::{Home, Library, Volume};
use lorestone_testing::lone_wolf;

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
