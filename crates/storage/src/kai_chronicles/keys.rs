//! The keys of `executedRules`, such as `test[not='true'][hasObject='map'] > pick[objectId='map']`.
//!
//! A key is turned back into XML and read as a rule, so it matches whatever the parser takes for
//! the same rule, in either dialect and with its attributes in any order.

use lorestone_engine::rules::{Mechanics, Rule, SectionRules};
use quick_xml::escape::escape;

const MAX_KEY_BYTES: usize = 4096;

/// The steps from a section down to one of its rules.
pub struct Key<'a>(Vec<Element<'a>>);

pub struct Element<'a> {
    pub name: &'a str,
    attributes: Vec<(&'a str, &'a str)>,
}

impl<'a> Element<'a> {
    pub fn attribute(&self, wanted: &str) -> Option<&'a str> {
        self.attributes
            .iter()
            .find(|(name, _)| *name == wanted)
            .map(|(_, value)| value.trim())
    }

    pub fn has_text(&self) -> bool {
        self.attributes
            .iter()
            .any(|(name, _)| name.contains("text"))
    }
}

impl<'a> Key<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let mut rest = (text.len() <= MAX_KEY_BYTES).then(|| text.trim())?;
        let mut steps = Vec::new();
        while !rest.is_empty() {
            let (name, after) = rest.split_at(rest.find(['[', '>']).unwrap_or(rest.len()));
            let mut element = Element {
                name: xml_name(name)?,
                attributes: Vec::new(),
            };
            rest = after;
            while let Some(inside) = rest.strip_prefix('[') {
                let (name, quoted) = inside.split_once("='")?;
                let (value, after) = quoted.split_once("']")?;
                element.attributes.push((xml_name(name)?, value));
                rest = after.trim_start();
            }
            rest = rest.strip_prefix('>').unwrap_or(rest).trim_start();
            steps.push(element);
        }
        Some(Self(steps))
    }

    pub fn rule(&self) -> Option<&Element<'a>> {
        self.0.last()
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// A global rule leaves its marks in whatever section it acts in.
    pub fn is_inside_global_rule(&self) -> bool {
        self.0
            .iter()
            .rev()
            .skip(1)
            .any(|step| step.name == "registerGlobalRule")
    }

    /// The rules at the key's whole path, else those that do the same under other conditions.
    pub fn find_in<'r>(&self, section: &'r SectionRules) -> Vec<&'r Rule> {
        let path = signatures(&self.0);
        let mut found: Vec<&Rule> = Vec::new();
        let mut level: Vec<&Rule> = section.rules.iter().collect();
        for signature in path.iter().filter(|_| path.len() == self.0.len()) {
            found = level
                .into_iter()
                .filter(|rule| rule.signature == *signature)
                .collect();
            level = found.iter().flat_map(|rule| &rule.children).collect();
        }
        if found.is_empty() {
            let alone = signatures(&self.0[self.0.len().saturating_sub(1)..]);
            section.walk(|rule| found.extend(alone.contains(&rule.signature).then_some(rule)));
        }
        found
    }
}

fn xml_name(name: &str) -> Option<&str> {
    let name = name.trim();
    let is_plain = name
        .bytes()
        .all(|letter| letter.is_ascii_alphanumeric() || letter == b'-');
    (is_plain && !name.is_empty()).then_some(name)
}

/// Of each step, as far as the parser makes rules of them.
fn signatures(steps: &[Element<'_>]) -> Vec<u64> {
    let xml = steps.iter().rev().fold(String::new(), |inner, step| {
        let attributes = step
            .attributes
            .iter()
            .map(|(name, value)| format!(" {name}='{}'", escape(*value)));
        format!(
            "<{0}{1}>{inner}</{0}>",
            step.name,
            attributes.collect::<String>()
        )
    });
    let xml =
        format!("<mechanics><sections><section id='key'>{xml}</section></sections></mechanics>");
    let mechanics = Mechanics::parse("key", &xml).unwrap_or_default();
    let outermost = mechanics
        .sections
        .values()
        .next()
        .and_then(|section| section.rules.first());
    std::iter::successors(outermost, |rule| rule.children.first())
        .map(|rule| rule.signature)
        .collect()
}
