//! Gathers mixed content: loose text becomes paragraphs between the blocks that interrupt it.

use super::{Block, Link, Span, Style, Text};

/// How text is set at one point in the markup.
#[derive(Clone, Copy, Default)]
pub struct Pen<'a> {
    pub style: Style,
    pub link: Option<&'a Link>,
}

/// What separates the last word from the next, if one comes.
#[derive(Default)]
enum Gap {
    #[default]
    None,
    /// A space keeps the pen it was written with, so that a link does not start with one.
    Space(Style, Option<Link>),
    Lines(usize),
}

#[derive(Default)]
pub struct Flow {
    blocks: Vec<Block>,
    text: Text,
    gap: Gap,
}

impl Flow {
    /// Adds text, collapsing its white space.
    pub fn write(&mut self, text: &str, pen: Pen<'_>) {
        let words = text.trim_ascii();
        if text.starts_with(|letter: char| letter.is_ascii_whitespace()) {
            self.space(pen);
        }
        if words.is_empty() {
            return;
        }
        match std::mem::take(&mut self.gap) {
            _ if self.text.string.is_empty() => {}
            Gap::None => {}
            Gap::Space(style, link) => {
                let link = link.as_ref();
                append(&mut self.text, " ", Pen { style, link });
            }
            Gap::Lines(count) => append(&mut self.text, &"\n".repeat(count), Pen::default()),
        }
        if ["\n", "\t", "\r", "  "]
            .iter()
            .any(|gap| words.contains(gap))
        {
            let words: Vec<&str> = words.split_ascii_whitespace().collect();
            append(&mut self.text, &words.join(" "), pen);
        } else {
            append(&mut self.text, words, pen);
        }
        if text.ends_with(|letter: char| letter.is_ascii_whitespace()) {
            self.space(pen);
        }
    }

    /// Adds a mark that clings to the word before it.
    pub fn attach(&mut self, mark: &str, pen: Pen<'_>) {
        append(&mut self.text, mark, pen);
    }

    fn space(&mut self, pen: Pen<'_>) {
        if matches!(self.gap, Gap::None) {
            self.gap = Gap::Space(pen.style, pen.link.cloned());
        }
    }

    /// Makes sure that the next word starts a line.
    pub fn end_line(&mut self) {
        if !matches!(self.gap, Gap::Lines(_)) {
            self.gap = Gap::Lines(1);
        }
    }

    /// Ends the line, or leaves an empty one if it has ended already.
    pub fn break_line(&mut self) {
        self.gap = Gap::Lines(if matches!(self.gap, Gap::Lines(_)) {
            2
        } else {
            1
        });
    }

    pub fn push(&mut self, block: Block) {
        self.end_paragraph();
        self.blocks.push(block);
    }

    pub fn extend(&mut self, blocks: impl IntoIterator<Item = Block>) {
        self.end_paragraph();
        self.blocks.extend(blocks);
    }

    fn end_paragraph(&mut self) {
        self.gap = Gap::None;
        if self.text.string.is_empty() {
            return;
        }
        let text = std::mem::take(&mut self.text);
        // A sign in mid-sentence strands the sentence's full stop or quotation marks.
        let stranded = |letter: char| matches!(letter, '.' | ',' | '‘' | '’' | '“' | '”');
        if self.blocks.is_empty() || !text.string.chars().all(stranded) {
            self.blocks.push(Block::Paragraph(text));
        }
    }

    pub fn into_blocks(mut self) -> Vec<Block> {
        self.end_paragraph();
        self.blocks.shrink_to_fit();
        self.blocks
    }

    /// All the paragraphs as one text, and the blocks that cannot be part of it.
    pub fn into_text(mut self) -> (Text, Vec<Block>) {
        if self.blocks.is_empty() {
            return (std::mem::take(&mut self.text), Vec::new());
        }
        let mut joined = Text::default();
        let mut others = Vec::new();
        for block in self.into_blocks() {
            let Block::Paragraph(text) = block else {
                others.push(block);
                continue;
            };
            if !joined.string.is_empty() {
                append(&mut joined, "\n", Pen::default());
            }
            for Span { bytes, style, link } in text.spans {
                let (words, link) = (text.string.get(bytes), link.as_ref());
                append(&mut joined, words.unwrap_or_default(), Pen { style, link });
            }
        }
        (joined, others)
    }
}

fn append(text: &mut Text, words: &str, pen: Pen<'_>) {
    let start = text.string.len();
    text.string.push_str(words);
    let end = text.string.len();
    match text.spans.last_mut() {
        Some(last) if last.style == pen.style && last.link.as_ref() == pen.link => {
            last.bytes.end = end;
        }
        _ => {
            // Most texts have one span, and a span is large.
            if text.spans.is_empty() {
                text.spans.reserve_exact(1);
            }
            text.spans.push(Span {
                bytes: start..end,
                style: pen.style,
                link: pen.link.cloned(),
            });
        }
    }
}
