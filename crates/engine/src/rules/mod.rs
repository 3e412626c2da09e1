//! Mechanics XML and objects.xml as typed rules. The two dialects end in the parser.

mod condition;
mod corrections;
mod expression;
mod keyword;
mod mechanics;
mod objects;
mod parse;
mod rule;
mod vocabulary;

pub use condition::{Condition, Test, Timing};
pub use corrections::{correct, correct_with, correctable, correction_files};
pub use expression::{Expression, Operator};
pub use keyword::Keyword;
pub use mechanics::{Dialect, Mechanics, RuleRef, RuleText, SectionRules, TextId, TextRef};
pub use objects::{Object, ObjectKind, Objects, Usage, UsageEffect};
pub(crate) use parse::{Element, Read, Reader, Source};
pub use rule::*;
pub use vocabulary::Vocabulary;

#[cfg(test)]
mod tests;
