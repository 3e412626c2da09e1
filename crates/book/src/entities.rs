//! The entities that a book declares, in its DOCTYPE and in the modules that this loads.

use std::collections::BTreeMap;

use super::prepass::Inclusions;

const MAX_MODULES: usize = 16;
const MAX_MODULE_BYTES: usize = 1 << 20;
const MAX_DECLARED: usize = 10_000;

/// Project Aon's inclusions, for a book that comes without the module that declares them.
const USUAL_INCLUSIONS: [(&str, &str); 15] = [
    ("project.aon.license", "license.inc"),
    ("joe.dever.endowment", "endowmnt.inc"),
    ("joe.dever.bio.lw", "jdbiolw.inc"),
    ("joe.dever.bio.gs", "jdbiogs.inc"),
    ("joe.dever.bio.fw", "jdbiofw.inc"),
    ("gary.chalk.bio.lw", "gcbiolw.inc"),
    ("brian.williams.bio.lw", "bwbiolw.inc"),
    ("brian.williams.bio.fw", "bwbiofw.inc"),
    ("trevor.newton.bio.lw", "tnbiolw.inc"),
    ("ian.page.bio.gs", "ipbiogs.inc"),
    ("paul.bonner.bio.gs", "pbbiogs.inc"),
    ("melvyn.grant.bio.fw", "mgbiofw.inc"),
    ("action.chart", "action_chart.inc"),
    ("action.chart.magnakai", "action_chart_magnakai.inc"),
    ("combat.results.table", "combat_results_table.inc"),
];

/// A book that has been copied out of Project Aon's tree comes without these, and loses no story.
pub fn is_usual_inclusion(file: &str) -> bool {
    USUAL_INCLUSIONS.iter().any(|(_, usual)| *usual == file)
}

#[derive(Clone)]
pub enum Entity {
    Text(String),
    File(String),
}

#[derive(Default)]
pub struct Entities {
    declared: BTreeMap<String, Entity>,
    modules: usize,
}

impl Entities {
    pub fn find(&self, name: &str) -> Option<Entity> {
        self.declared.get(name).cloned().or_else(|| {
            let name = name.strip_prefix("inclusion.")?;
            let (_, file) = USUAL_INCLUSIONS.iter().find(|(known, _)| *known == name)?;
            Some(Entity::File((*file).to_owned()))
        })
    }

    /// Collects the declarations in a DOCTYPE or a module. The first of a name stands.
    pub fn declare(&mut self, mut text: &str, inclusions: Inclusions<'_>) {
        while let Some((_, rest)) = text.split_once("<!") {
            text = rest;
            if let Some(comment) = rest.strip_prefix("--") {
                text = comment.split_once("-->").map_or("", |(_, after)| after);
            } else if let Some(declaration) = rest.strip_prefix("ENTITY") {
                let Some((words, value, after)) = up_to_literal(declaration) else {
                    return;
                };
                text = after;
                self.declare_one(words, value, inclusions);
            }
        }
    }

    fn declare_one(&mut self, words: &str, value: &str, inclusions: Inclusions<'_>) {
        let words: Vec<&str> = words.split_whitespace().take(4).collect();
        let (name, entity) = match words[..] {
            ["%", _, "SYSTEM"] if self.modules < MAX_MODULES => {
                self.modules += 1;
                let module = super::prepass::include(inclusions, value);
                if let Some(module) = module.filter(|module| module.len() <= MAX_MODULE_BYTES) {
                    self.declare(&module, inclusions);
                }
                return;
            }
            [name] => (name, Entity::Text(value.to_owned())),
            [name, "SYSTEM"] => (name, Entity::File(value.to_owned())),
            _ => return,
        };
        if self.declared.len() < MAX_DECLARED {
            self.declared.entry(name.to_owned()).or_insert(entity);
        }
    }
}

/// The text before the first quoted literal, the literal, and the text after it.
fn up_to_literal(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_at(text.find(['"', '\''])?);
    let (quote, rest) = rest.split_at(1);
    let (literal, after) = rest.split_once(quote)?;
    Some((before, literal, after))
}
