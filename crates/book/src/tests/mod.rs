mod blocks;
mod entities;
mod real_books;
mod sections;
mod text;

use super::{Block, Book, Link, Text};
use crate::Id;

/// The blocks of a section with this content.
fn blocks(data: &str) -> Vec<Block> {
    let book = Book::of_sections(&format!(
        "<section id='sect1'><data>{data}</data></section>"
    ));
    book.section(Id::of("sect1")).unwrap().blocks.clone()
}

fn text(paragraph: &str) -> Text {
    blocks(&format!("<p>{paragraph}</p>"))[0]
        .text()
        .unwrap()
        .clone()
}

fn links(text: &Text) -> Vec<(&str, Link)> {
    let spans = text.spans.iter();
    spans
        .filter_map(|span| Some((&text.string[span.bytes.clone()], span.link.clone()?)))
        .collect()
}

fn strings(blocks: &[Block]) -> Vec<&str> {
    blocks
        .iter()
        .filter_map(|block| Some(&*block.text()?.string))
        .collect()
}
