//! Every name that a requirement may use, read before any requirement is compiled.

use std::collections::BTreeMap;

use lorestone_diagnostics::Diagnostic;
use serde::Deserialize;
use serde_json::Value;

use super::bestiary::Bestiary;
use super::definition::{Body, Drafts};
use super::numerics::Numerics;
use super::scenarios;
use crate::element::DefinitionId;
use crate::json::{Excerpt, Json, Name, Place, parse};
use crate::settings::Settings;
use crate::source::{DataFiles, SourceFile};
use crate::state::Resource;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Upgrade(usize),
    AlwaysHeld,
    Expansion(Resource),
    Flag(usize),
    Helper(DefinitionId),
    Tech {
        index: usize,
        whole: DefinitionId,
        /// Without `otherRequires`, at any depth.
        bare: DefinitionId,
    },
}

#[derive(Default)]
pub struct Catalog {
    meanings: BTreeMap<String, Meaning>,
    pub upgrades: Vec<String>,
    pub flags: Vec<String>,
    pub techs: Vec<String>,
    pub numerics: Numerics,
    pub bestiary: Bestiary,
    pub settings: Settings,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ItemsFile {
    #[serde(default)]
    implicit_items: Vec<Name>,
    upgrade_items: Vec<Upgrade>,
    expansion_items: Vec<Expansion>,
    game_flags: Vec<Name>,
}

#[derive(Deserialize)]
struct Upgrade {
    name: Name,
}

#[derive(Deserialize)]
struct Expansion {
    name: Name,
    resource: Value,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct HelpersFile {
    helper_categories: Vec<HelperCategory>,
}

#[derive(Deserialize)]
struct HelperCategory {
    helpers: Vec<Helper>,
}

#[derive(Deserialize)]
struct Helper {
    name: Name,
    requires: Value,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TechFile {
    tech_categories: Vec<TechCategory>,
}

#[derive(Deserialize)]
struct TechCategory {
    techs: Vec<Tech>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Tech {
    name: Name,
    tech_requires: Value,
    other_requires: Value,
    #[serde(default)]
    extension_techs: Vec<Tech>,
}

impl Catalog {
    /// Errors that leave the names usable go to `errors`.
    pub fn read(
        files: &DataFiles,
        settings: Settings,
        errors: &mut Vec<Diagnostic>,
    ) -> Result<(Self, Drafts), Diagnostic> {
        let mut drafts = Drafts::default();
        let mut catalog = Self {
            settings,
            ..Self::default()
        };
        catalog.read_items(&files.items)?;
        catalog.read_helpers(&files.helpers, &mut drafts)?;
        catalog.read_techs(&files.techs, &mut drafts)?;
        catalog.add_new_helpers(&mut drafts)?;
        catalog.numerics = Numerics::read(&files.numerics, &catalog.settings, errors)?;
        let (numerics, settings) = (&catalog.numerics, &catalog.settings);
        catalog.bestiary = Bestiary::read(files, numerics, settings, &mut drafts, errors)?;
        if let Some(file) = &files.boss_scenarios {
            scenarios::read(file, &mut catalog.bestiary, &mut drafts, errors)?;
        }
        Ok((catalog, drafts))
    }

    pub fn meaning(&self, name: &str) -> Option<Meaning> {
        self.meanings.get(name).copied()
    }

    pub fn flag(&self, json: Json<'_>) -> Result<usize, Diagnostic> {
        let (name, known) = (json.name()?, self.flags.iter().map(String::as_str));
        match self.meaning(name) {
            Some(Meaning::Flag(index)) => Ok(index),
            _ => Err(json.place.unknown("flag", name, known)),
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.meanings.keys().map(String::as_str)
    }

    fn define(&mut self, name: &str, meaning: Meaning, place: Place<'_>) -> Result<(), Diagnostic> {
        let taken = self.meanings.insert(name.to_owned(), meaning).is_some();
        if taken || matches!(name, "free" | "never") {
            return Err(place.defined_twice(name));
        }
        Ok(())
    }

    fn read_items(&mut self, file: &SourceFile) -> Result<(), Diagnostic> {
        let items: ItemsFile = parse(&file.name, &file.text)?;
        let top = Place::top_of(&file.name);
        for (index, Name(name)) in items.implicit_items.iter().enumerate() {
            let list = top.key("implicitItems");
            self.define(name, Meaning::AlwaysHeld, list.index(index))?;
        }
        for (index, item) in items.upgrade_items.into_iter().enumerate() {
            let list = top.key("upgradeItems");
            self.define(&item.name.0, Meaning::Upgrade(index), list.index(index))?;
            self.upgrades.push(item.name.0);
        }
        for (index, item) in items.expansion_items.iter().enumerate() {
            let list = top.key("expansionItems");
            let place = list.index(index);
            let resource = place.key("resource").holding(&item.resource).choice(&[
                ("regularEnergy", Resource::Energy),
                ("reserveEnergy", Resource::Reserve),
                ("missile", Resource::Missile),
                ("super", Resource::Super),
                ("powerBomb", Resource::PowerBomb),
            ])?;
            self.define(&item.name.0, Meaning::Expansion(resource), place)?;
        }
        for (index, Name(name)) in items.game_flags.into_iter().enumerate() {
            let list = top.key("gameFlags");
            self.define(&name, Meaning::Flag(index), list.index(index))?;
            self.flags.push(name);
        }
        Ok(())
    }

    fn read_helpers(&mut self, file: &SourceFile, drafts: &mut Drafts) -> Result<(), Diagnostic> {
        let helpers: HelpersFile = parse(&file.name, &file.text)?;
        for (index, category) in helpers.helper_categories.into_iter().enumerate() {
            let path = &format!("helperCategories[{index}].helpers");
            let list = Place::Root {
                file: &file.name,
                path,
            };
            for (index, helper) in category.helpers.into_iter().enumerate() {
                let (Name(name), place) = (helper.name, list.index(index));
                let requires = (self.settings.helpers.get(&name).cloned())
                    .unwrap_or_else(|| Excerpt::new(place.key("requires"), helper.requires));
                let id = drafts.add(&name, requires, Body::Requirement);
                self.define(&name, Meaning::Helper(id), place)?;
            }
        }
        Ok(())
    }

    /// The settings may define names that the data only uses, as a randomizer's fork of it does.
    fn add_new_helpers(&mut self, drafts: &mut Drafts) -> Result<(), Diagnostic> {
        for (name, excerpt) in self.settings.helpers.clone() {
            if !matches!(self.meaning(&name), Some(Meaning::Helper(_))) {
                let id = drafts.add(&name, excerpt.clone(), Body::Requirement);
                self.define(&name, Meaning::Helper(id), excerpt.json().place)?;
            }
        }
        Ok(())
    }

    fn read_techs(&mut self, file: &SourceFile, drafts: &mut Drafts) -> Result<(), Diagnostic> {
        let techs: TechFile = parse(&file.name, &file.text)?;
        for (index, category) in techs.tech_categories.into_iter().enumerate() {
            let path = &format!("techCategories[{index}].techs");
            let file = &file.name;
            self.add_techs(category.techs, Place::Root { file, path }, drafts)?;
        }
        Ok(())
    }

    /// Nesting only files a tech under another; it makes no dependency.
    fn add_techs(
        &mut self,
        techs: Vec<Tech>,
        list: Place<'_>,
        drafts: &mut Drafts,
    ) -> Result<(), Diagnostic> {
        for (position, tech) in techs.into_iter().enumerate() {
            let (Name(name), place) = (tech.name, list.index(position));
            let index = self.techs.len();
            let prerequisites = Excerpt::new(place.key("techRequires"), tech.tech_requires);
            let other = Excerpt::new(place.key("otherRequires"), tech.other_requires);
            let bare = drafts.add(&name, prerequisites.clone(), Body::BareTech(index));
            let whole = drafts.add(&name, other, Body::Tech(index, prerequisites));
            self.define(&name, Meaning::Tech { index, whole, bare }, place)?;
            self.techs.push(name);
            self.add_techs(tech.extension_techs, place.key("extensionTechs"), drafts)?;
        }
        Ok(())
    }
}
