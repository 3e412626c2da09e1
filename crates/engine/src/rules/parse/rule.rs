//! Rules of flow, display, rolls and pickers.

use lorestone_book::Id;

use super::{Digest, Element, combat, condition, effect};
use crate::lone_wolf;
use crate::rules::*;
use crate::system::Counter;

/// An attribute's spellings: English first, then Spanish.
type Spellings = (&'static [&'static str], &'static [&'static str]);
pub const TEXT: Spellings = (&["text", "en-text", "text-en"], &["es-text", "text-es"]);
const BUTTON: Spellings = (&["actionButton", "en-actionButton"], &["es-actionButton"]);

const TONES: &[(&str, Tone)] = &[
    ("info", Tone::Info),
    ("success", Tone::Success),
    ("warning", Tone::Warning),
    ("error", Tone::Error),
];

/// Reads one kind of element. `None` means that it has reported why it could not.
pub type Read<T> = fn(&mut Reader<'_>, &mut Element<'_>) -> Option<T>;

const RULES: &[(&str, Read<RuleKind>)] = &[
    ("choiceState", |_, element| {
        let open = element.required("set", |e, name| {
            e.one_of(name, &[("enabled", true), ("disabled", false)])
        });
        Some(RuleKind::ChoiceState {
            target: target(element)?,
            open: open?,
        })
    }),
    ("test", |_, element| {
        Some(RuleKind::Test(condition::test(element)))
    }),
    ("case", |_, element| case(element)),
    ("combat", |_, element| Some(combat::rule(element))),
    ("disableCombats", |_, element| {
        Some(RuleKind::SuspendCombats(
            element.boolean("disabled") != Some(false),
        ))
    }),
    ("randomTable", |reader, element| {
        Some(RuleKind::RandomTable {
            table: element.count("index").unwrap_or(0),
            zero_as_ten: element.flag("zeroAsTen"),
            phrase: reader.text(element, TEXT),
        })
    }),
    ("randomTableIncrement", |_, element| {
        let table = element.count("index").unwrap_or(0);
        let value = element.required("increment", Element::string)?;
        let amount = (value != "reset").then(|| element.parse_expression("increment", value));
        Some(RuleKind::RollBonus { table, amount })
    }),
    ("randomNumber", |_, _| Some(RuleKind::RandomNumber)),
    ("executeOnce", |_, _| Some(RuleKind::ExecuteOnce)),
    ("death", |_, _| Some(RuleKind::Death)),
    ("victory", |_, _| Some(RuleKind::Victory)),
    ("goToSection", |_, element| {
        element.required_id("section").map(RuleKind::GoTo)
    }),
    ("textToChoice", |reader, element| {
        choice(reader, element, true)
    }),
    ("choice", |reader, element| choice(reader, element, false)),
    ("optionalRule", |reader, element| {
        Some(RuleKind::OptionalRule {
            index: element.count("index").unwrap_or(0),
            text: reader.required_text(element)?,
        })
    }),
    ("cost", |_, element| {
        let amount = element.required("count", Element::expression);
        Some(RuleKind::Cost(CostRule {
            paid_later: element.flag("paidLater"),
            forced: element.flag("forced"),
            score: element.required("score", effect::amount)?,
            target: target(element)?,
            amount: amount?,
        }))
    }),
    ("forfeit", |_, element| {
        effect::forfeit(element).map(RuleKind::Forfeit)
    }),
    ("pickLimit", |_, element| {
        Some(RuleKind::PickLimit {
            objects: element.ids("objectId").unwrap_or_default(),
            by_kind: element.flag("kinds"),
            count: element.required("count", Element::count)?,
        })
    }),
    ("resetSectionState", |_, element| {
        element.required_id("sectionId").map(RuleKind::ResetSection)
    }),
    ("registerGlobalRule", |_, element| {
        element.required_id("id").map(RuleKind::RegisterGlobal)
    }),
    ("unregisterGlobalRule", |_, element| {
        element.required_id("id").map(RuleKind::UnregisterGlobal)
    }),
    ("runInventoryEvent", |_, _| {
        Some(RuleKind::RunInventoryEvent)
    }),
    ("message", message),
    ("toast", |reader, element| {
        let tone = element.one_of("type", TONES).unwrap_or(Tone::Info);
        let milliseconds = element.count("duration").unwrap_or(5000) as u32;
        Some(RuleKind::Toast {
            text: reader.required_text(element)?,
            tone,
            milliseconds,
        })
    }),
    ("displayIllustration", |reader, element| {
        let caption = reader.text(element, TEXT);
        Some(RuleKind::Illustration {
            section: element.required_id("section")?,
            caption,
        })
    }),
    ("numberPicker", number_picker),
    ("disciplinePicker", |reader, element| {
        Some(RuleKind::DisciplinePicker(reader.prompt(element)))
    }),
    ("meal", |_, element| {
        element.string("index");
        Some(RuleKind::Meal(Meal {
            need: element
                .declared("need", |words| &words.needs)
                .unwrap_or(Counter::MEAL),
            hunt_disabled: element.flag("huntDisabled"),
            price: element.count("price").map(|price| price as i32),
        }))
    }),
    ("huntStatus", |_, element| {
        element
            .required("enabled", Element::boolean)
            .map(RuleKind::HuntStatus)
    }),
    ("setSkills", |_, _| Some(RuleKind::Setup(SetupStep::Scores))),
    ("setDisciplines", |_, _| {
        Some(RuleKind::Setup(SetupStep::Disciplines))
    }),
    ("setName", |_, _| Some(RuleKind::Setup(SetupStep::Name))),
    ("openStore", |_, _| Some(RuleKind::Setup(SetupStep::Store))),
    ("chooseEquipment", |reader, element| {
        Some(RuleKind::Setup(SetupStep::Equipment(
            reader.text(element, TEXT),
        )))
    }),
];

const HANDLERS: &[(&str, Read<Handler>)] = &[
    ("afterCombats", |_, _| Some(Handler::AfterCombats)),
    ("afterElude", |_, _| Some(Handler::AfterElude)),
    ("afterCombatTurn", |_, element| {
        let turn = element.required("turn", Element::string)?;
        Some(Handler::AfterCombatTurn(
            (turn != "any").then(|| element.parse_expression("turn", turn)),
        ))
    }),
    ("choiceSelected", |_, element| {
        target(element).map(Handler::ChoiceSelected)
    }),
    ("onInventoryEvent", |_, _| Some(Handler::InventoryEvent)),
    ("objectUsed", object_used),
    ("onObjectUse", object_used),
    ("numberPickerChoosed", |_, element| {
        Some(Handler::NumberPicked {
            on_return: element.flag("executeAtStart"),
        })
    }),
    ("disciplinePickerChoosed", |_, _| {
        Some(Handler::DisciplinePicked)
    }),
];

pub struct Reader<'a> {
    pub dialect: Dialect,
    pub texts: &'a mut Vec<RuleText>,
}

impl Reader<'_> {
    pub fn children(&mut self, parent: &Element<'_>) -> Vec<Rule> {
        parent
            .children()
            .filter_map(|node| self.rule(parent.source.element(node)))
            .collect()
    }

    fn rule(&mut self, mut element: Element<'_>) -> Option<Rule> {
        let kind = self.kind(&mut element);
        element.finish();
        let kind = kind?;
        let mut children = self.children(&element);
        let nests = kind.defers_children()
            || matches!(
                kind,
                RuleKind::Test(_)
                    | RuleKind::Case { .. }
                    | RuleKind::ExecuteOnce
                    | RuleKind::Meal(_)
            );
        if !nests && !children.is_empty() {
            element.report(element.error(format!("<{}> cannot hold rules", element.name())));
            children.clear();
        }
        let signature = signature(&element);
        Some(Rule {
            kind,
            children,
            line: element.line(),
            index: 0,
            signature,
            key: RuleKey::default(),
        })
    }

    fn kind(&mut self, element: &mut Element<'_>) -> Option<RuleKind> {
        fn named<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
            table
                .iter()
                .find(|(known, _)| *known == name)
                .map(|(_, entry)| *entry)
        }
        fn names<T>(table: &'static [(&'static str, T)]) -> impl Iterator<Item = &'static str> {
            table.iter().map(|(name, _)| *name)
        }
        let (name, has_hooks) = (element.name(), element.vocabulary().has_hooks);
        let hooked = || lone_wolf::rule_names().filter(|_| has_hooks);
        if let Some(read) = named(RULES, name) {
            read(self, element)
        } else if let Some(read) = named(effect::EFFECTS, name) {
            read(self, element).map(RuleKind::Effect)
        } else if let Some(read) = named(HANDLERS, name) {
            read(self, element).map(RuleKind::On)
        } else if hooked().any(|known| known == name) {
            lone_wolf::rule(self, element)
        } else {
            let known = names(RULES).chain(names(effect::EFFECTS));
            element.unknown(known.chain(names(HANDLERS)).chain(hooked()));
            None
        }
    }

    pub fn text(&mut self, element: &mut Element<'_>, spellings: Spellings) -> Option<TextId> {
        let [english, spanish] = [spellings.0, spellings.1].map(|names| {
            let values = names.iter().map(|name| element.string(name));
            values.fold(None, Option::or).map(plain_words)
        });
        let english = english.or_else(|| spanish.clone())?;
        self.texts.push(RuleText { english, spanish });
        Some(TextId(self.texts.len() - 1))
    }

    fn required_text(&mut self, element: &mut Element<'_>) -> Option<TextId> {
        let text = self.text(element, TEXT);
        if text.is_none() {
            element.report(element.error(format!("<{}> needs `text`", element.name())));
        }
        text
    }

    /// `None` for `enabled="false"`.
    pub fn prompt(&mut self, element: &mut Element<'_>) -> Option<Prompt> {
        let prompt = Prompt {
            text: self.text(element, TEXT),
            button: self.text(element, BUTTON),
            confirm: element.string("confirmText").is_some(),
        };
        (element.boolean("enabled") != Some(false)).then_some(prompt)
    }
}

/// Collapses spacing and drops the HTML tags that some texts hold.
pub fn plain_words(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('<') {
        plain.push_str(before);
        let is_tag = after.starts_with(|first: char| first.is_ascii_alphabetic() || first == '/');
        match after.split_once('>').filter(|_| is_tag) {
            Some((_, beyond)) => rest = beyond,
            None => {
                plain.push('<');
                rest = after;
            }
        }
    }
    plain.push_str(rest);
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn target(element: &mut Element<'_>) -> Option<Target> {
    let id = element.required_id("section")?;
    Some(if id == Id::of("all") {
        Target::All
    } else {
        Target::Section(id)
    })
}

fn choice(reader: &mut Reader<'_>, element: &mut Element<'_>, quoted: bool) -> Option<RuleKind> {
    let phrase = reader.required_text(element);
    Some(RuleKind::TextToChoice {
        to: element.required_id("section")?,
        phrase: phrase?,
        quoted,
    })
}

fn case(element: &mut Element<'_>) -> Option<RuleKind> {
    match (
        element.integer("value"),
        element.integer("from"),
        element.integer("to"),
    ) {
        (Some(value), ..) => Some(RuleKind::Case {
            from: value,
            to: value,
        }),
        (None, None, None) => {
            element.report(element.error("<case> needs `value`, `from` or `to`".into()));
            None
        }
        (None, from, to) => Some(RuleKind::Case {
            from: from.unwrap_or(-99),
            to: to.unwrap_or(99),
        }),
    }
}

fn message(reader: &mut Reader<'_>, element: &mut Element<'_>) -> Option<RuleKind> {
    match element.one_of("op", &[("show", true), ("hide", false)]) {
        Some(shown) => Some(RuleKind::ShowMessage {
            id: element.required_id("id")?,
            shown,
        }),
        None => Some(RuleKind::Message {
            id: element.id("id"),
            text: reader.required_text(element)?,
        }),
    }
}

fn number_picker(reader: &mut Reader<'_>, element: &mut Element<'_>) -> Option<RuleKind> {
    let index = element.one_of("index", &[("0", 0), ("1", 1)]).unwrap_or(0);
    let (min, max) = (element.expression("min"), element.expression("max"));
    let (money, currency) = (element.flag("money"), element.currency());
    Some(match reader.prompt(element) {
        Some(prompt) => RuleKind::NumberPicker(NumberPicker {
            index,
            prompt,
            min,
            max,
            money,
            currency,
        }),
        None => RuleKind::FreezeNumberPicker(index),
    })
}

fn object_used(_: &mut Reader<'_>, element: &mut Element<'_>) -> Option<Handler> {
    element
        .required("objectId", Element::ids)
        .map(Handler::ObjectUsed)
}

/// Attributes are summed, so their order does not matter.
fn signature(element: &Element<'_>) -> u64 {
    if let Some(name) = lone_wolf::usual_name(element) {
        return Digest::new().text(name).number(0).0;
    }
    let name = element.name().replace("onObjectUse", "objectUsed");
    let only_tells_twins_apart = matches!(name.as_str(), "object" | "pick" | "meal");
    let matters = |attribute: &str| {
        let wording = [
            TEXT.0,
            TEXT.1,
            BUTTON.0,
            BUTTON.1,
            &["toast", "noToast", "confirmText"],
        ];
        !(wording.iter().any(|names| names.contains(&attribute))
            || (attribute == "index" && only_tells_twins_apart))
    };
    let attributes = element
        .node
        .attributes()
        .filter(|attribute| matters(attribute.name()));
    let sum = attributes.fold(0_u64, |sum, attribute| {
        let name = attribute.name().replace("ammage", "amage");
        sum.wrapping_add(Digest::new().text(&name).text(attribute.value()).0)
    });
    Digest::new().text(&name).number(sum).0
}
