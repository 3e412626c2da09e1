//! Makes a file's XML self-contained and safe to build a tree from: no DOCTYPE, entities expanded,
//! limits checked. Every line keeps its number, so later errors point into the original file.

use lorestone_diagnostics::Diagnostic;
use quick_xml::Reader;
use quick_xml::events::Event;

use super::characters;
use super::entities::{self, Entities, Entity};

pub const MAX_DEPTH: usize = 64;
pub const MAX_ELEMENTS: usize = 500_000;
pub const MAX_ENTITY_DEPTH: usize = 8;
/// How much text all of a file's entities may stand for, in bytes.
pub const MAX_EXPANSION: usize = 4 << 20;
const MAX_ATTRIBUTES: usize = 64;
const MAX_NAMESPACES: usize = 64;
/// Each use of an entity counts as at least this much, so that empty ones are limited too.
const ENTITY_COST: usize = 16;
const FILE_COST: usize = 4096;

/// Gives the text of a file that lies beside the book, by a name that cannot leave its folder.
pub type Inclusions<'a> = &'a dyn Fn(&str) -> Option<String>;

#[derive(Debug)]
pub struct Expanded {
    pub xml: String,
    /// The inclusions that were used but not found, or not readable.
    pub missing: Vec<String>,
    pub warnings: Vec<Diagnostic>,
}

pub fn expand(file: &str, text: &str, inclusions: Inclusions<'_>) -> Result<Expanded, Diagnostic> {
    // Old Macs end lines with a carriage return alone.
    let mended = (!text.contains('\n')).then(|| text.replace('\r', "\n"));
    let text = mended.as_deref().unwrap_or(text);
    let mut pass = Pass {
        file,
        inclusions,
        entities: Entities::default(),
        done: Expanded {
            xml: String::with_capacity(text.len() + (32 << 10)),
            missing: Vec::new(),
            warnings: Vec::new(),
        },
        expansion: 0,
        elements: 0,
        depth: 0,
    };
    if text.trim().is_empty() {
        return Err(Diagnostic::error(file, "the file is empty"));
    }
    if let Err(fault) = pass.copy(text, 0) {
        return Err(Diagnostic::error(file, fault.cause).at_line(line_at(text, fault.offset)));
    }
    if pass.done.xml.matches("xmlns").nth(MAX_NAMESPACES).is_some() {
        let cause = format!("more than the limit of {MAX_NAMESPACES} namespaces are declared");
        return Err(Diagnostic::error(file, cause));
    }
    Ok(pass.done)
}

/// A file's first element, which tells a book from a rule file or a web page.
pub struct Root {
    pub name: String,
    attributes: Vec<(String, String)>,
}

impl Root {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(key, _)| key == name)?;
        Some(value)
    }
}

pub fn root(text: &str) -> Option<Root> {
    let mut reader = Reader::from_str(text);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => {
                let attributes = tag.attributes().take(MAX_ATTRIBUTES).flatten();
                let pairs =
                    attributes.map(|found| (found.key.0.to_owned(), found.value.into_owned()));
                return Some(Root {
                    name: tag.name().0.to_owned(),
                    attributes: pairs.collect(),
                });
            }
            Event::Eof => return None,
            _ => {}
        }
    }
}

/// Asks for a file only by a relative path that stays inside the book's folder.
pub(super) fn include(inclusions: Inclusions<'_>, name: &str) -> Option<String> {
    inclusions(super::inside_folder(name)?.as_str())
}

/// quick-xml's outer error names only the kind of fault.
fn root_cause(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}

fn line_at(text: &str, offset: usize) -> u32 {
    let before = text.get(..text.floor_char_boundary(offset));
    let breaks = before.unwrap_or_default().matches('\n').count();
    u32::try_from(breaks + 1).unwrap_or(u32::MAX)
}

struct Fault {
    offset: usize,
    cause: String,
    past_limit: bool,
}

impl Fault {
    fn malformed(offset: usize, cause: impl ToString) -> Self {
        Self {
            offset,
            cause: cause.to_string(),
            past_limit: false,
        }
    }

    fn limit(cause: String) -> Self {
        Self {
            offset: 0,
            cause,
            past_limit: true,
        }
    }
}

struct Pass<'a> {
    file: &'a str,
    inclusions: Inclusions<'a>,
    entities: Entities,
    done: Expanded,
    expansion: usize,
    elements: usize,
    depth: usize,
}

impl Pass<'_> {
    /// `level` counts the entities that led to this text.
    fn copy(&mut self, text: &str, level: usize) -> Result<(), Fault> {
        let position = |offset: u64| usize::try_from(offset).unwrap_or(usize::MAX);
        let text = text.trim_start_matches('\u{feff}');
        let mut reader = Reader::from_str(text);
        reader.config_mut().allow_dangling_amp = true;
        let outer_depth = self.depth;
        loop {
            let offset = position(reader.buffer_position());
            let event = reader.read_event().map_err(|error| {
                let cause = format!("this is not well-formed XML: {}", root_cause(&error));
                Fault::malformed(position(reader.error_position()), cause)
            })?;
            let raw = text.get(offset..position(reader.buffer_position()));
            if matches!(event, Event::Eof) {
                if self.depth > outer_depth {
                    let cause = "the file ends before its last element does: it is cut short";
                    return Err(Fault::malformed(text.trim_end().len(), cause));
                }
                return Ok(());
            }
            self.copy_event(&event, raw.unwrap_or_default(), level)
                .map_err(|fault| Fault { offset, ..fault })?;
        }
    }

    fn copy_event(&mut self, event: &Event<'_>, raw: &str, level: usize) -> Result<(), Fault> {
        match event {
            Event::Start(_) | Event::Empty(_) => {
                self.check_tag(raw)?;
                self.depth += usize::from(matches!(event, Event::Start(_)));
                self.copy_attributes(raw, level, false)?;
            }
            Event::End(_) => {
                self.depth = self.depth.saturating_sub(1);
                self.push(raw, level);
            }
            Event::GeneralRef(_) => self.refer(raw, level, false)?,
            Event::Text(_) if raw.starts_with('&') => {
                self.spend(ENTITY_COST)?;
                self.push(&raw.replace('&', "&amp;"), level);
            }
            Event::Text(_) | Event::CData(_) => self.push(raw, level),
            _ => {
                if matches!(event, Event::DocType(_)) && level == 0 {
                    self.entities.declare(raw, self.inclusions);
                }
                // Inside a comment the line breaks add no space to the text around it.
                let breaks = raw.matches('\n').count();
                if level == 0 && breaks > 0 {
                    self.check_tag("")?;
                    self.done.xml += &format!("<!--{}-->", "\n".repeat(breaks));
                }
            }
        }
        Ok(())
    }

    fn check_tag(&mut self, raw: &str) -> Result<(), Fault> {
        self.elements += 1;
        let (what, limit) = if self.depth >= MAX_DEPTH {
            ("levels of nested elements", MAX_DEPTH)
        } else if self.elements > MAX_ELEMENTS {
            ("elements", MAX_ELEMENTS)
        } else if raw.len() > 256 && raw.matches(['"', '\'']).count() > 4 * MAX_ATTRIBUTES {
            ("attributes on one element", MAX_ATTRIBUTES)
        } else {
            return Ok(());
        };
        Err(Fault::limit(format!(
            "there are more than the limit of {limit} {what}"
        )))
    }

    fn push(&mut self, text: &str, level: usize) {
        if level == 0 {
            self.done.xml.push_str(text);
        } else {
            self.done.xml += &text.replace(['\n', '\r'], " ");
        }
    }

    /// Copies a tag, or with `escape` an entity's text into an attribute's value.
    fn copy_attributes(&mut self, mut text: &str, level: usize, escape: bool) -> Result<(), Fault> {
        loop {
            let (plain, rest) = text.split_at(text.find('&').unwrap_or(text.len()));
            if escape {
                self.push(&quick_xml::escape::escape(plain), level);
            } else {
                self.push(plain, level);
            }
            let Some(after) = rest.strip_prefix('&') else {
                return Ok(());
            };
            let in_name = |letter: char| letter.is_alphanumeric() || "#._-".contains(letter);
            text = match after.trim_start_matches(in_name).strip_prefix(';') {
                Some(next) => {
                    self.refer(rest.strip_suffix(next).unwrap_or_default(), level, true)?;
                    next
                }
                None => {
                    self.spend(ENTITY_COST)?;
                    self.done.xml.push_str("&amp;");
                    after
                }
            };
        }
    }

    /// Replaces one reference, given with its `&` and `;`.
    fn refer(&mut self, reference: &str, level: usize, in_attribute: bool) -> Result<(), Fault> {
        let name = reference.trim_start_matches('&').trim_end_matches(';');
        if name.starts_with('#') || matches!(name, "amp" | "lt" | "gt" | "quot" | "apos") {
            self.push(reference, level);
            return Ok(());
        }
        if level >= MAX_ENTITY_DEPTH {
            return Err(Fault::limit(format!(
                "entities refer to each other deeper than the limit of {MAX_ENTITY_DEPTH}"
            )));
        }
        self.spend(ENTITY_COST)?;
        match self.entities.find(name) {
            Some(Entity::Text(text)) => {
                self.spend(text.len())?;
                if in_attribute {
                    self.copy_attributes(&text, level + 1, true)?;
                } else {
                    self.copy(&text, level + 1)?;
                }
            }
            Some(Entity::File(_)) if in_attribute => {}
            Some(Entity::File(file)) => self.splice(&file, level)?,
            None => match characters::named(name) {
                Some(text) => self.push(&text.replace('&', "&amp;"), level),
                // These are declared in modules that a lone book comes without.
                None if name.starts_with("link.") || name.starts_with("inclusion.") => {}
                None => {
                    self.warn(format!("the entity `{name:.40}` is not declared"));
                    self.push(&reference.replace('&', "&amp;"), level);
                }
            },
        }
        Ok(())
    }

    /// The story never lies in an inclusion, so a book reads without one that is absent or broken.
    fn splice(&mut self, file: &str, level: usize) -> Result<(), Fault> {
        self.spend(FILE_COST + file.len())?;
        if let Some(text) = include(self.inclusions, file) {
            self.spend(text.len())?;
            let (length, depth) = (self.done.xml.len(), self.depth);
            match self
                .copy(&text, level + 1)
                .and_then(|()| self.check_since(length))
            {
                Ok(()) => return Ok(()),
                Err(fault) if fault.past_limit => return Err(fault),
                Err(fault) => {
                    self.done.xml.truncate(length);
                    self.depth = depth;
                    let line = line_at(&text, fault.offset);
                    self.warn(format!("{file}:{line} is left out: {}", fault.cause));
                }
            }
        } else if super::inside_folder(file).is_none() {
            self.warn(format!(
                "`{file}` is outside the book's folder and is not read"
            ));
        } else if !entities::is_usual_inclusion(file) {
            self.warn(format!(
                "`{file}` cannot be read from the book's folder and is left out"
            ));
        }
        if !self.done.missing.iter().any(|known| known == file) {
            self.done.missing.push(file.to_owned());
        }
        Ok(())
    }

    /// Finds the faults that only building a tree does, while they can still be laid to an inclusion.
    fn check_since(&self, start: usize) -> Result<(), Fault> {
        let xml = format!("<x>{}</x>", self.done.xml.get(start..).unwrap_or_default());
        // The tree's cost is bounded only with few namespaces; too many are refused at the end.
        if xml.contains("xmlns") {
            return Ok(());
        }
        roxmltree::Document::parse(&xml)
            .map(drop)
            .map_err(|error| Fault::malformed(0, error))
    }

    fn spend(&mut self, bytes: usize) -> Result<(), Fault> {
        self.expansion = self.expansion.saturating_add(bytes);
        if self.expansion <= MAX_EXPANSION {
            return Ok(());
        }
        Err(Fault::limit(format!(
            "entities expand to more than the limit of {} MB",
            MAX_EXPANSION >> 20
        )))
    }

    fn warn(&mut self, message: String) {
        let warning = Diagnostic::warning(self.file, message);
        if self.done.warnings.len() < super::MAX_WARNINGS && !self.done.warnings.contains(&warning)
        {
            self.done.warnings.push(warning);
        }
    }
}
