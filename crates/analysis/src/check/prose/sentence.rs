//! A run of text as plain lower-case words, for matching phrases.

const NUMBERS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];

/// Words with a space before and after each. A hyphen parts words, and a dash between digits
/// becomes `through`.
pub struct Sentence(String);

impl Sentence {
    pub fn new(text: &str) -> Self {
        let mut words = String::from(" ");
        let mut letters = text.chars().flat_map(char::to_lowercase).peekable();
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
        Self(words)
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
        self.0.trim()
    }

    pub fn words(&self) -> Vec<&str> {
        self.0.split_whitespace().collect()
    }

    pub fn last_word(&self) -> &str {
        self.as_str().rsplit(' ').next().unwrap_or_default()
    }

    /// Where whole words first match `phrase`.
    fn find(&self, phrase: &str) -> Option<usize> {
        let mut matches = self.0.match_indices(phrase).map(|(at, _)| at);
        matches
            .find(|at| self.0[..*at].ends_with(' ') && self.0[at + phrase.len()..].starts_with(' '))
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
            Self(self.0[..at].into()),
            Self(self.0[at + length..].into()),
        ))
    }

    /// The number that each match of `pattern` has in place of its `#`. A `*` stands for up to
    /// three words, and `|` parts the words that may stand in one place.
    pub fn numbers(&self, pattern: &str) -> Vec<i32> {
        let (words, pattern): (_, Vec<&str>) = (self.words(), pattern.split(' ').collect());
        (0..words.len())
            .filter_map(|at| matched(&words[at..], &pattern, 0))
            .collect()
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
