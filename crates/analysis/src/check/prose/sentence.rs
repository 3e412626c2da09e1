//! A run of text as plain words, for matching phrases.

const NUMBERS: [&str; 21] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
];

/// Words with a space before and after each. A hyphen parts words, and a dash between digits
/// becomes `through`.
pub struct Sentence {
    lower: String,
    /// The same bytes, with the capitals that the text has.
    cased: String,
}

impl Sentence {
    pub fn new(text: &str) -> Self {
        let mut words = String::from(" ");
        let mut letters = text.chars().peekable();
        while let Some(letter) = letters.next() {
            let joins_digits = words.ends_with(|last: char| last.is_ascii_digit())
                && letters.peek().is_some_and(char::is_ascii_digit);
            match letter {
                '–' | '-' if joins_digits => words.push_str(" through "),
                '−' => words.push_str("minus "),
                _ if letter.is_alphanumeric() => words.push(letter),
                _ if words.ends_with(' ') => {}
                _ => words.push(' '),
            }
        }
        if !words.ends_with(' ') {
            words.push(' ');
        }
        Self::of_words(&words)
    }

    fn of_words(words: &str) -> Self {
        Self {
            lower: words.to_ascii_lowercase(),
            cased: words.to_owned(),
        }
    }

    pub fn split(text: &str) -> Vec<Self> {
        text.split(['.', '!', '?'])
            .map(Self::new)
            .filter(|sentence| !sentence.is_empty())
            .collect()
    }

    pub fn is_empty(&self) -> bool {
        self.as_str().is_empty()
    }

    pub fn as_str(&self) -> &str {
        self.lower.trim()
    }

    pub fn words(&self) -> Vec<&str> {
        self.lower.split_whitespace().collect()
    }

    /// For each word, whether it begins with a capital.
    pub fn capitals(&self) -> impl Iterator<Item = bool> {
        self.cased
            .split_whitespace()
            .map(|word| word.starts_with(char::is_uppercase))
    }

    pub fn last_word(&self) -> &str {
        self.as_str().rsplit(' ').next().unwrap_or_default()
    }

    /// Where whole words first match `phrase`.
    fn find(&self, phrase: &str) -> Option<usize> {
        // Much the quicker search, for the usual answer.
        if !self.lower.contains(phrase) {
            return None;
        }
        let mut matches = self.lower.match_indices(phrase).map(|(at, _)| at);
        matches.find(|at| {
            self.lower[..*at].ends_with(' ') && self.lower[at + phrase.len()..].starts_with(' ')
        })
    }

    pub fn has(&self, phrase: &str) -> bool {
        self.find(phrase).is_some()
    }

    pub fn has_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.has(phrase))
    }

    /// What comes before and after the earliest of `phrases`.
    pub fn around(&self, phrases: &[&str]) -> Option<(Self, Self)> {
        let places = phrases
            .iter()
            .filter_map(|phrase| Some((self.find(phrase)?, phrase.len())));
        let (at, length) = places.min()?;
        Some((
            Self::of_words(&self.cased[..at]),
            Self::of_words(&self.cased[at + length..]),
        ))
    }

    /// The number that each match of `pattern` has in place of its `#`. A `*` stands for up to
    /// three words, and `|` parts the words that may stand in one place.
    pub fn numbers(&self, pattern: &str) -> Vec<i32> {
        // Most sentences lack the first word, and are not worth splitting.
        let first = pattern.split(' ').next().unwrap_or_default();
        if first != "#" && !first.split('|').any(|word| self.lower.contains(word)) {
            return Vec::new();
        }
        let (words, pattern): (_, Vec<&str>) = (self.words(), pattern.split(' ').collect());
        (0..words.len())
            .filter_map(|at| matched(&words[at..], &pattern, 0))
            .collect()
    }

    pub fn begins_with(&self, pattern: &str) -> bool {
        matched(&self.words(), &Vec::from_iter(pattern.split(' ')), 0).is_some()
    }

    pub fn matches(&self, pattern: &str) -> bool {
        !self.numbers(pattern).is_empty()
    }
}

fn matched(words: &[&str], pattern: &[&str], found: i32) -> Option<i32> {
    let Some((part, rest)) = pattern.split_first() else {
        return Some(found);
    };
    if *part == "*" {
        return (0..=3).find_map(|skipped| matched(words.get(skipped..)?, rest, found));
    }
    let (word, later) = words.split_first()?;
    match *part {
        "#" => matched(later, rest, number(word)?),
        _ if part.split('|').any(|option| option == *word) => matched(later, rest, found),
        _ => None,
    }
}

pub fn number(word: &str) -> Option<i32> {
    let named = || {
        NUMBERS
            .iter()
            .position(|name| *name == word)
            .map(|at| at as i32)
    };
    word.parse::<u16>().ok().map(i32::from).or_else(named)
}
