//! Reads an element's attributes as typed values, and reports the ones that nobody asked for.

use std::cell::{OnceCell, RefCell};
use std::sync::Arc;

use lorestone_book::Id;
use lorestone_diagnostics::Diagnostic;
use quick_xml::events::Event;
use roxmltree::{Document, Node};
use smallvec::SmallVec;

use crate::rules::expression::ExpressionError;
use crate::rules::{Expression, RuleText, Vocabulary};

/// Real files nest a dozen deep.
const MAX_DEPTH: usize = 64;
const MAX_LITERAL: f64 = 100_000.0;

/// FNV-1a. Saves hold its results, so it must never change.
#[derive(Clone, Copy)]
pub struct Digest(pub u64);

impl Digest {
    pub fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    /// Spacing is not part of the digest.
    pub fn text(self, text: &str) -> Self {
        self.bytes(
            text.bytes()
                .filter(|byte| !byte.is_ascii_whitespace())
                .chain([0]),
        )
    }

    pub fn number(self, number: u64) -> Self {
        self.bytes(number.to_le_bytes().into_iter())
    }

    fn bytes(self, bytes: impl Iterator<Item = u8>) -> Self {
        Self(bytes.fold(self.0, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        }))
    }
}

pub struct Source<'a> {
    file: &'a str,
    text: &'a str,
    line_ends: Vec<usize>,
    vocabulary: OnceCell<Arc<Vocabulary>>,
    diagnostics: RefCell<Vec<Diagnostic>>,
}

impl<'a> Source<'a> {
    pub fn new(file: &'a str, text: &'a str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
        Self {
            file,
            text,
            line_ends,
            vocabulary: OnceCell::new(),
            diagnostics: RefCell::default(),
        }
    }

    /// Says whose names the file uses. Due before any of them is read.
    pub fn speak(&self, vocabulary: &Arc<Vocabulary>) {
        self.vocabulary.get_or_init(|| vocabulary.clone());
    }

    pub fn document(&self, root: &str) -> Result<Document<'a>, Diagnostic> {
        self.check_depth()?;
        let document = Document::parse(self.text).map_err(|error| {
            let line = error.pos().row;
            self.raw_less_than(line)
                .unwrap_or_else(|| Diagnostic::error(self.file, &error))
                .at_line(line)
        })?;
        let found = document.root_element();
        if found.has_tag_name(root) {
            return Ok(document);
        }
        let message = format!("expected <{root}>, found <{}>", found.tag_name().name());
        Err(Diagnostic::error(self.file, message).at_line(self.line(found.range().start)))
    }

    pub fn element(&'a self, node: Node<'a, 'a>) -> Element<'a> {
        Element {
            source: self,
            node,
            asked: SmallVec::new(),
        }
    }

    pub fn take_diagnostics(&self) -> Vec<Diagnostic> {
        let mut diagnostics = self.diagnostics.take();
        diagnostics.sort_by_key(|diagnostic| diagnostic.line);
        diagnostics
    }

    /// The tree parser recurses, so depth is measured first. Other faults are left for it to word.
    fn check_depth(&self) -> Result<(), Diagnostic> {
        let mut reader = quick_xml::Reader::from_str(self.text);
        let mut depth = 0_usize;
        loop {
            match reader.read_event() {
                Ok(Event::Start(_)) if depth == MAX_DEPTH => {
                    let message = format!("elements are nested more than {MAX_DEPTH} deep");
                    let line = self.line(reader.buffer_position() as usize);
                    return Err(Diagnostic::error(self.file, message).at_line(line));
                }
                Ok(Event::Start(_)) => depth += 1,
                Ok(Event::End(_)) => depth = depth.saturating_sub(1),
                Ok(Event::Eof) => return Ok(()),
                Ok(_) => {}
                Err(error) => {
                    let line = self.line(reader.error_position() as usize);
                    return Err(Diagnostic::error(self.file, error).at_line(line));
                }
            }
        }
    }

    /// The commonest fault in a file full of expressions, if it is why the tag on `line` is not XML.
    fn raw_less_than(&self, line: u32) -> Option<Diagnostic> {
        let mut reader = quick_xml::Reader::from_str(self.text);
        let mut section = None;
        let tag = loop {
            match reader.read_event().ok()? {
                Event::Start(tag) | Event::Empty(tag) => {
                    if tag.name().0 == "section" {
                        section = tag
                            .try_get_attribute("id")
                            .ok()?
                            .map(|id| id.value.into_owned());
                    }
                    if tag.contains('<') {
                        break tag;
                    }
                }
                Event::Eof => return None,
                _ => {}
            }
        };
        let start = (reader.buffer_position() as usize).saturating_sub(tag.len());
        let mut attributes = tag.attributes().flatten();
        let faulty = attributes.find(|attribute| attribute.value.contains('<'));
        let faulty = faulty.filter(|_| self.line(start) <= line)?;
        let message = format!(
            "`{}` holds a raw `<`, which XML does not allow there",
            faulty.key.0
        );
        let mut fault = Diagnostic::error(self.file, message).with_hint("write `&lt;` for `<`");
        fault.place = section.map(|id| id.trim().into());
        Some(fault)
    }

    fn line(&self, offset: usize) -> u32 {
        self.line_ends.partition_point(|end| *end < offset) as u32 + 1
    }
}

pub struct Element<'a> {
    pub source: &'a Source<'a>,
    pub node: Node<'a, 'a>,
    asked: SmallVec<[&'static str; 48]>,
}

impl<'a> Element<'a> {
    pub fn name(&self) -> &'a str {
        self.node.tag_name().name()
    }

    pub fn line(&self) -> u32 {
        self.source.line(self.node.range().start)
    }

    pub fn children(&self) -> impl Iterator<Item = Node<'a, 'a>> + use<'a> {
        self.node.children().filter(Node::is_element)
    }

    /// An empty attribute counts as absent.
    pub fn string(&mut self, name: &'static str) -> Option<&'a str> {
        self.asked.push(name);
        self.node
            .attribute(name)
            .map(str::trim)
            .filter(|value| !value.is_empty())
    }

    pub fn id(&mut self, name: &'static str) -> Option<Id> {
        self.string(name).map(Id::new)
    }

    pub fn required_id(&mut self, name: &'static str) -> Option<Id> {
        self.required(name, Self::id)
    }

    pub fn required<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&mut Self, &'static str) -> Option<T>,
    ) -> Option<T> {
        if self.string(name).is_none() {
            self.report(self.error(format!("<{}> needs `{name}`", self.name())));
        }
        read(self, name)
    }

    /// Values joined by a vertical bar.
    pub fn ids(&mut self, name: &'static str) -> Option<Vec<Id>> {
        let members = self.string(name)?.split('|');
        Some(
            members
                .map(Id::new)
                .filter(|id| *id != Id::default())
                .collect(),
        )
    }

    pub fn boolean(&mut self, name: &'static str) -> Option<bool> {
        self.string(name)?;
        Some(self.one_of(name, &[("true", true), ("false", false)]) == Some(true))
    }

    pub fn flag(&mut self, name: &'static str) -> bool {
        self.boolean(name) == Some(true)
    }

    pub fn decimal(&mut self, name: &'static str) -> Option<f64> {
        self.literal(name, "a number", |_| true)
    }

    pub fn integer(&mut self, name: &'static str) -> Option<i32> {
        let whole = self.literal(name, "a whole number", |number| number.fract() == 0.0);
        whole.map(|number| number as i32)
    }

    pub fn count(&mut self, name: &'static str) -> Option<usize> {
        let natural = |number: f64| number.fract() == 0.0 && number >= 0.0;
        self.literal(name, "a whole number from 0", natural)
            .map(|number| number as usize)
    }

    fn literal(&mut self, name: &'static str, wanted: &str, fits: fn(f64) -> bool) -> Option<f64> {
        let value = self.string(name)?;
        let number = value
            .parse()
            .ok()
            .filter(|n: &f64| n.abs() <= MAX_LITERAL && fits(*n));
        if number.is_none() {
            let message = format!("`{name}` must be {wanted} within {MAX_LITERAL}, not `{value}`");
            self.report(self.error(message));
        }
        number
    }

    pub fn expression(&mut self, name: &'static str) -> Option<Expression> {
        let value = self.string(name)?;
        Some(self.parse_expression(name, value))
    }

    /// An expression that cannot be read is reported, and counts as 0.
    pub fn parse_expression(&self, name: &str, value: &str) -> Expression {
        Expression::parse(value, self.vocabulary()).unwrap_or_else(|error| {
            let diagnostic = self.error(format!("in `{name}`: {error}"));
            self.report(match &error {
                ExpressionError::UnknownKeyword(wrong) => {
                    diagnostic.suggesting(wrong, self.vocabulary().keyword_names())
                }
                _ => diagnostic,
            });
            Expression::Number(0.0)
        })
    }

    pub fn vocabulary(&self) -> &'a Vocabulary {
        self.source.vocabulary.get_or_init(Arc::default)
    }

    pub fn currency(&mut self) -> Option<Id> {
        self.declared("currency", |words| &words.currencies)
    }

    /// One of the ids that the system declares in some list.
    pub fn declared(
        &mut self,
        name: &'static str,
        list: fn(&Vocabulary) -> &Vec<Id>,
    ) -> Option<Id> {
        self.one_of(name, &spelt(list(self.vocabulary())))
    }

    pub fn all_declared(
        &mut self,
        name: &'static str,
        list: fn(&Vocabulary) -> &Vec<Id>,
    ) -> Vec<Id> {
        self.some_of(name, &spelt(list(self.vocabulary())))
            .unwrap_or_default()
    }

    /// Words in English, and in Spanish under the same name after `es-`.
    pub fn label(&mut self, name: &'static str) -> Option<RuleText> {
        let spanish = self.string(match name {
            "one" => "es-one",
            "text" => "es-text",
            _ => "es-name",
        });
        Some(RuleText {
            english: self.string(name).or(spanish)?.into(),
            spanish: spanish.map(Into::into),
        })
    }

    pub fn one_of<T: Copy>(&mut self, name: &'static str, known: &[(&str, T)]) -> Option<T> {
        let value = self.string(name)?;
        self.meaning(name, value, known)
    }

    /// Values joined by a vertical bar.
    pub fn some_of<T: Copy>(&mut self, name: &'static str, known: &[(&str, T)]) -> Option<Vec<T>> {
        let members = self.string(name)?.split('|');
        members
            .map(|member| self.meaning(name, member.trim(), known))
            .collect()
    }

    fn meaning<T: Copy>(&self, name: &str, value: &str, known: &[(&str, T)]) -> Option<T> {
        let found = known.iter().find(|(spelling, _)| *spelling == value);
        if found.is_none() {
            let spellings: Vec<&str> = known.iter().map(|(spelling, _)| *spelling).collect();
            let diagnostic = self.error(format!("`{name}` cannot be `{value}`"));
            self.report(diagnostic.with_hint(format!("use one of: {}", spellings.join(", "))));
        }
        found.map(|(_, meaning)| *meaning)
    }

    /// Reports the element itself, and not its attributes as well.
    pub fn unknown<'k>(&mut self, known: impl IntoIterator<Item = &'k str>) {
        let diagnostic = self.error(format!("unknown element <{}>", self.name()));
        self.report(diagnostic.suggesting(self.name(), known));
        self.asked.push("*");
    }

    pub fn finish(&self) {
        for attribute in self.node.attributes() {
            let name = attribute.name();
            let known = self
                .asked
                .iter()
                .any(|asked| *asked == name || *asked == "*");
            if !known && attribute.namespace().is_none() {
                let diagnostic =
                    self.error(format!("unknown attribute `{name}` on <{}>", self.name()));
                self.report(diagnostic.suggesting(name, self.asked.iter().copied()));
            }
        }
    }

    pub fn error(&self, message: String) -> Diagnostic {
        let diagnostic = Diagnostic::error(self.source.file, message).at_line(self.line());
        let section = self
            .node
            .ancestors()
            .find(|node| node.has_tag_name("section"));
        match section.and_then(|section| section.attribute("id")) {
            Some(id) => diagnostic.in_place(id.trim()),
            None => diagnostic,
        }
    }

    pub fn report(&self, diagnostic: Diagnostic) {
        self.source.diagnostics.borrow_mut().push(diagnostic);
    }
}

fn spelt(ids: &[Id]) -> Vec<(&str, Id)> {
    ids.iter().map(|id| (id.as_str(), *id)).collect()
}
