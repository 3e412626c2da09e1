//! Text that runs from right to left. egui joins an Arabic word's letters, but always sets the
//! words themselves from left to right.

use unicode_bidi::{BidiClass, ParagraphBidiInfo, bidi_class};

fn is_right_to_left(letter: char) -> bool {
    !letter.is_ascii() && matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

pub fn has_right_to_left(text: &str) -> bool {
    text.chars().any(is_right_to_left)
}

/// Breaks `text` into lines that `fit`: between words, or else wherever it must.
pub fn wrap(text: &str, mut fits: impl FnMut(&str) -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split_inclusive(' ') {
            let pieces = if fits(word.trim_end()) {
                vec![word]
            } else {
                word.split_inclusive(|_| true).collect()
            };
            for piece in pieces {
                if !line.is_empty() && !fits(format!("{line}{piece}").trim_end()) {
                    lines.push(std::mem::take(&mut line).trim_end().to_owned());
                }
                line += piece;
            }
        }
        lines.push(line);
    }
    lines
}

/// The parts of one line from left to right, each with whether it runs the other way.
pub fn runs(line: &str) -> Vec<(&str, bool)> {
    if !has_right_to_left(line) {
        return vec![(line, false)];
    }
    let (levels, runs) = ParagraphBidiInfo::new(line, None).visual_runs(0..line.len());
    let run = |run: std::ops::Range<usize>| (&line[run.clone()], levels[run.start].is_rtl());
    runs.into_iter().map(run).collect()
}

/// One line with its words in the order that they are seen, and their letters as they were.
pub fn reordered(line: &str) -> String {
    let is_of_word =
        |letter: &char| is_right_to_left(*letter) || bidi_class(*letter) == BidiClass::NSM;
    let mut seen = String::new();
    for (run, is_reversed) in runs(line) {
        if is_reversed {
            let letters: Vec<char> = run.chars().collect();
            let words = letters.chunk_by(|left, right| is_of_word(left) && is_of_word(right));
            seen.extend(words.rev().flatten().map(|letter| mirrored(*letter)));
        } else {
            seen += run;
        }
    }
    seen
}

fn mirrored(letter: char) -> char {
    match letter {
        '(' => ')',
        ')' => '(',
        '[' => ']',
        ']' => '[',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_right_to_left_words_change_places() {
        let [first, second] = ["الذئب", "الوحيد"];
        assert_eq!(
            reordered(&format!("By {first} {second} at 12")),
            format!("By {second} {first} at 12")
        );
        assert_eq!(
            reordered(&format!("{first} ({second})!")),
            format!("!({second}) {first}")
        );
        assert_eq!(reordered("孤狼 (1)"), "孤狼 (1)");
    }

    #[test]
    fn lines_break_between_words_unless_a_word_is_too_long() {
        let lines = wrap("an old oak\n\nabcdefgh i", |line| line.chars().count() <= 6);
        assert_eq!(lines, ["an old", "oak", "", "abcdef", "gh i"]);
    }
}
