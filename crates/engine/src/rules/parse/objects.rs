//! objects.xml.

use lorestone_book::{Id, Lang};
use lorestone_diagnostics::Diagnostic;

use super::rule::plain_words;
use super::{Element, Source};
use crate::lone_wolf;
use crate::rules::{Object, ObjectKind, Objects, RuleText, Usage, UsageEffect};
use crate::system::{Score, System};

/// Each list's element, its members' element and their kind.
const LISTS: [(&str, &str, ObjectKind); 3] = [
    ("weapons", "weapon", ObjectKind::Weapon),
    ("specials", "special", ObjectKind::Special),
    ("objects", "object", ObjectKind::Backpack),
];

impl Objects {
    /// Fails only if the text is not an objects file at all.
    pub fn parse(file: &str, text: &str, system: &System) -> Result<Self, Diagnostic> {
        let source = Source::new(file, text);
        source.speak(&system.vocabulary);
        let document = source.document("object-mechanics")?;
        let mut objects = Self {
            file: file.into(),
            ..Self::default()
        };
        let root = source.element(document.root_element());
        for node in root.children() {
            let mut list = source.element(node);
            objects.read_list(&mut list);
            list.finish();
        }
        root.finish();
        objects.diagnostics = source.take_diagnostics();
        Ok(objects)
    }

    pub(crate) fn read_list(&mut self, list: &mut Element<'_>) {
        let Some((_, member, kind)) = LISTS.into_iter().find(|(name, ..)| *name == list.name())
        else {
            return list.unknown(LISTS.map(|(name, ..)| name));
        };
        for node in list.children() {
            let mut element = list.source.element(node);
            if element.name() != member {
                element.unknown([member]);
            } else if let Some(object) = Object::read(&mut element, kind) {
                if let Some(first) = self.find(object.id) {
                    let message =
                        format!("`{}` is already defined on line {}", object.id, first.line);
                    element.report(element.error(message));
                } else {
                    self.by_id.insert(object.id, object);
                }
            }
            element.finish();
        }
    }
}

impl Object {
    pub(in crate::rules) fn read(element: &mut Element<'_>, kind: ObjectKind) -> Option<Self> {
        let id = element.required_id("id")?;
        let own_type = if kind == ObjectKind::Weapon {
            vec![id]
        } else {
            Vec::new()
        };
        let slots = element
            .decimal("itemCount")
            .unwrap_or(1.0)
            .clamp(0.0, 100.0);
        let mut object = Self {
            line: element.line(),
            weapon_types: element.ids("weaponType").unwrap_or(own_type),
            bulk: (slots * f64::from(Self::SLOT)).round() as i32,
            doses: element.integer("usageCount").unwrap_or(1).max(1),
            is_meal: element.flag("isMeal"),
            containers: element.all_declared("container", |words| &words.containers),
            holds: element
                .declared("holds", |words| &words.counters)
                .and_then(|counter| {
                    Some((
                        counter,
                        element.required("capacity", Element::count)? as i32,
                    ))
                }),
            takes_place_of: element.flag("isArrow").then_some(Id::of("arrow")),
            stacks: element.flag("stacks"),
            shows: element.id("shows"),
            droppable: element.boolean("droppable") != Some(false),
            incompatible_with: element.ids("incompatibleWith").unwrap_or_default(),
            can_burn: element.boolean("grdWpnmstryBonus") != Some(false),
            ..Self::plain(id, kind)
        };
        for node in element.children() {
            let mut child = element.source.element(node);
            match child.name() {
                "name" => add_text(&mut object.name, &mut child),
                "description" => add_text(&mut object.description, &mut child),
                "extraDescription" => add_text(&mut object.extra_description, &mut child),
                "image" => object.add_pictures(&mut child),
                "effect" => object.add_effect(&mut child),
                "usage" => object.usage = usage(&mut child),
                _ => child.unknown([
                    "name",
                    "description",
                    "extraDescription",
                    "image",
                    "effect",
                    "usage",
                ]),
            }
            child.finish();
        }
        Some(object)
    }

    /// A picture with no `book` lies with the current book's, and is listed under 0.
    fn add_pictures(&mut self, element: &mut Element<'_>) {
        let books = element.string("book").unwrap_or("0");
        if let Some(name) = element.required("name", Element::string) {
            let numbers = books
                .split('|')
                .map(|book| book.trim().parse().unwrap_or(0));
            self.pictures
                .extend(numbers.map(|book| (book, name.to_owned())));
        }
    }

    fn add_effect(&mut self, element: &mut Element<'_>) {
        let increment = element.required("increment", Element::integer).unwrap_or(0);
        let classes = [
            ("combatSkill", 0),
            ("endurance", 1),
            ("enemyCombatSkill", 2),
            ("backpackSlots", 3),
        ];
        let scores = [
            &mut self.combat_skill,
            &mut self.endurance,
            &mut self.enemy_combat_skill,
            &mut self.backpack_slots,
        ];
        if let Some(class) =
            element.required("class", |element, name| element.one_of(name, &classes))
        {
            *scores[class] = (*scores[class] + increment).clamp(-1000, 1000);
        }
    }
}

fn usage(element: &mut Element<'_>) -> Option<Usage> {
    let increment = element.integer("increment").unwrap_or(0);
    let effect = |score: Id| match score {
        Score::ENDURANCE => UsageEffect::Endurance(increment),
        Score::COMBAT_SKILL => UsageEffect::CombatSkill(increment),
        _ => UsageEffect::Score(score, increment),
    };
    let amounts = element
        .vocabulary()
        .amounts
        .iter()
        .map(|id| (id.as_str(), effect(*id)));
    let effects: Vec<(&str, UsageEffect)> =
        amounts.chain([("special", UsageEffect::Special)]).collect();
    Some(Usage {
        before_combat: element.flag("priorCombat"),
        with_meal: element.flag("takenWithMeal"),
        with_potion: element.flag(lone_wolf::WITH_POTION),
        leaves: element.id("leaves"),
        effect: element.required("class", |element, name| element.one_of(name, &effects))?,
    })
}

fn add_text(slot: &mut Option<RuleText>, element: &mut Element<'_>) {
    let lang = element.one_of("lang", &Lang::ALL.map(|lang| (lang.code(), lang)));
    let pieces = element.node.descendants().filter(|node| node.is_text());
    let words = plain_words(&pieces.filter_map(|node| node.text()).collect::<String>());
    let text = slot.get_or_insert_with(|| RuleText {
        english: words.clone(),
        spanish: None,
    });
    match lang {
        Some(Lang::Es) => text.spanish = Some(words),
        _ => text.english = words,
    }
}
