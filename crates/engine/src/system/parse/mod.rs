//! A system file, with those that it extends, to a [`System`].

mod belongings;
mod chart;
mod creation;
mod fighting;
mod powers;

use std::sync::Arc;

use lorestone_book::{BookId, Id};
use lorestone_diagnostics::Diagnostic;

use super::{Books, Part, Score, System, built_in};
use crate::rules::{Element, Expression, Keyword, Objects, SectionRules, Source, Vocabulary};

const MOST_DECLARATIONS: usize = 500;
const OBJECT_LISTS: [&str; 3] = ["weapons", "specials", "objects"];

/// Reads one declaration into the system. `None` means that it has reported why it could not.
type Read = fn(&mut System, &mut Element<'_>) -> Option<()>;

/// Read in this order, since the later ones refer to the earlier.
const DECLARATIONS: &[(&str, Read)] = &[
    ("books", books),
    ("score", score),
    ("powers", powers::group),
    ("training", powers::training),
    ("weaponSkill", powers::weapon_skill),
    ("bonus", powers::bonus),
    ("healing", powers::healing),
    ("container", belongings::container),
    ("counter", belongings::counter),
    ("need", belongings::need),
    ("purse", belongings::purse),
    ("currency", belongings::currency),
    ("store", belongings::store),
    ("set", belongings::set),
    ("combat", fighting::combat),
    ("table", fighting::table),
    ("missile", fighting::missile),
    ("spending", fighting::spending),
    ("roll", creation::roll),
    ("heroName", creation::hero_name),
    ("choose", creation::choose),
    ("train", creation::train),
    ("spread", creation::spread),
    ("outfit", creation::outfit),
    ("chart", chart::layout),
    ("rules", standing_rules),
];

impl System {
    /// Fails only if the text is not a system file at all, or extends one that is not known.
    pub fn parse(file: &str, text: &str) -> Result<Self, Diagnostic> {
        let sources = lineage(file, text)?;
        let documents = sources.iter().map(|source| source.document("system"));
        let documents = documents.collect::<Result<Vec<_>, _>>()?;

        let mut system = Self {
            file: file.to_owned(),
            ..Self::default()
        };
        let mut vocabulary = Vocabulary::default();
        let mut declarations = Vec::new();
        for (source, document) in sources.iter().zip(&documents) {
            let mut root = source.element(document.root_element());
            root.string("extends");
            system.id = root.required_id("id").unwrap_or_default();
            system.name = root.label("name").unwrap_or_else(|| system.id.into());
            vocabulary.has_hooks |= root.one_of("hooks", &[("lone-wolf", ())]).is_some();
            // Which books are a system's own is never inherited.
            declarations.retain(|element: &Element<'_>| element.name() != "books");
            if root.children().count() > MOST_DECLARATIONS {
                return Err(root.error(format!(
                    "there are more than {MOST_DECLARATIONS} declarations"
                )));
            }
            root.children()
                .for_each(|node| declare(&mut declarations, source.element(node)));
            root.finish();
        }
        declarations
            .iter_mut()
            .for_each(|element| vocabulary.note(element));
        system.vocabulary = Arc::new(vocabulary);
        sources
            .iter()
            .for_each(|source| source.speak(&system.vocabulary));

        for (name, read) in DECLARATIONS {
            for element in declarations
                .iter_mut()
                .filter(|element| element.name() == *name)
            {
                read(&mut system, element);
            }
        }
        for element in &mut declarations {
            if OBJECT_LISTS.contains(&element.name()) {
                let mut objects = Objects::default();
                objects.read_list(element);
                system.objects.by_id.extend(objects.by_id);
            } else if DECLARATIONS.iter().all(|(name, _)| *name != element.name()) {
                element.unknown(
                    DECLARATIONS
                        .iter()
                        .map(|(name, _)| *name)
                        .chain(OBJECT_LISTS),
                );
            }
            element.finish();
        }
        belongings::count_objects(&mut system);
        chart::place_the_rest(&mut system);
        system.diagnostics = sources.iter().flat_map(Source::take_diagnostics).collect();
        if system.combat.table.0.is_empty() {
            let fault = Diagnostic::error(file, "the system has no combat table");
            return Err(fault.with_hint("add `extends=\"basic\"`, or a <table id=\"printed\">"));
        }
        Ok(system)
    }
}

/// The files that a system is made of, the one that extends no other first.
fn lineage<'a>(file: &'a str, text: &'a str) -> Result<Vec<Source<'a>>, Diagnostic> {
    let source = Source::new(file, text);
    let document = source.document("system")?;
    let mut root = source.element(document.root_element());
    let mut sources = match root.id("extends") {
        None => Vec::new(),
        Some(parent) => {
            let unknown = || root.error(format!("no built-in system is called `{parent}`"));
            let (file, text) = built_in::file_of(parent).ok_or_else(unknown)?;
            lineage(file, text)?
        }
    };
    sources.push(Source::new(file, text));
    Ok(sources)
}

/// A declaration takes the place of an earlier one of the same thing. Lists of objects add up.
fn declare<'a>(declarations: &mut Vec<Element<'a>>, element: Element<'a>) {
    let subject = |element: &Element<'a>| {
        let key = match element.name() {
            "roll" => "score",
            "choose" | "weaponSkill" => "group",
            "missile" => "type",
            _ => "id",
        };
        (element.name(), element.node.attribute(key))
    };
    let is_replaced = |earlier: &&mut Element<'a>| {
        subject(earlier) == subject(&element) && !OBJECT_LISTS.contains(&element.name())
    };
    match declarations.iter_mut().find(is_replaced) {
        Some(earlier) => *earlier = element,
        None => declarations.push(element),
    }
}

/// A system's own expression reads only what is written on the chart, so none can call on itself.
fn plain(element: &mut Element<'_>, name: &'static str) -> Option<Expression> {
    restricted(element, name, Keyword::is_written_down)
}

fn restricted(
    element: &mut Element<'_>,
    name: &'static str,
    may_read: fn(Keyword) -> bool,
) -> Option<Expression> {
    let expression = element.expression(name)?;
    if expression.reads(&|keyword| !may_read(keyword)) {
        let fault = element.error(format!("`{name}` reads a figure that is itself worked out"));
        element.report(fault.with_hint("read what that figure is made of, such as `[luck.base]`"));
        return None;
    }
    Some(expression)
}

fn books(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    let mut parts = |name| match element.string(name) {
        None => Some(Part::ALL.map(|(_, part)| part).into()),
        Some("nothing") => Some(Vec::new()),
        Some(_) => element.some_of(name, &Part::ALL),
    };
    let (carries, welcomes) = (parts("carries")?, parts("welcomes")?);
    let next = element.id("next");
    let order = element.required("order", Element::string)?.split('|');
    system.books = Books {
        order: order.map(BookId::from_name).collect(),
        next,
        carries,
        welcomes,
    };
    Some(())
}

fn score(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    let id = element.required_id("id")?;
    let is_readable =
        |keyword: Keyword| keyword.is_written_down() || matches!(keyword, Keyword::Load(_));
    system.scores.push(Score {
        id,
        name: element.label("name").unwrap_or_else(|| id.into()),
        about: element.label("text"),
        hidden: element.flag("hidden"),
        min: element.integer("min").unwrap_or(0),
        max: plain(element, "max"),
        value: restricted(element, "value", is_readable),
        modifier: restricted(element, "modifier", is_readable),
        stand_in: element.declared("standIn", |words| &words.scores),
    });
    Some(())
}

fn standing_rules(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    system.standing_rules = Some(SectionRules::global(System::STANDING_RULES, element));
    Some(())
}

/// The children of `parent`, each of which must be one of `names`.
fn members<'a>(parent: &Element<'a>, names: &[&str], mut read: impl FnMut(&mut Element<'a>)) {
    for node in parent.children() {
        let mut child = parent.source.element(node);
        if names.contains(&child.name()) {
            read(&mut child);
        } else {
            child.unknown(names.iter().copied());
        }
        child.finish();
    }
}

fn id_list(element: &mut Element<'_>, name: &'static str) -> Vec<Id> {
    element.ids(name).unwrap_or_default()
}
