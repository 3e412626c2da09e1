//! Adding a rule file, with the objects and the system beside it.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use lorestone_book::BookId;
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{Mechanics, Objects};
use lorestone_engine::system::System;

use super::{Adding, Paired};
use crate::library::discover::Found;
use crate::library::files::{plain_xml, read_objects, read_system};
use crate::library::source::Place;
use crate::library::{BookPart, Pack, Replaced, built_in};

impl Adding<'_> {
    pub(super) fn rules(
        &mut self,
        (rules, author): &Paired,
        found: &Found,
        objects_done: &mut BTreeSet<PathBuf>,
    ) -> Result<(), Diagnostic> {
        let name = rules.file.to_string();
        let xml = plain_xml(&name, &rules.file.read_xml()?)?;
        let mut mechanics = Mechanics::parse(&name, &xml)?;
        let on_shelf = |id: &BookId| {
            self.store
                .editions()
                .0
                .iter()
                .any(|edition| edition.book == *id)
        };
        let (pack, id) = match (author, rules.book) {
            (Some(id), _) => (Pack::Own, *id),
            (None, Some(id @ BookId::LoneWolf(_))) => (Pack::of(&mechanics), id),
            (None, Some(id)) if on_shelf(&id) => (Pack::Own, id),
            _ => {
                return Err(Diagnostic::error(
                    name,
                    "it is not clear which book these rules are for",
                )
                .with_hint(
                    "put the book's id, or its Lone Wolf number, in `<mechanics book=\"…\">`",
                ));
            }
        };
        if built_in::holds(id) {
            return Err(Diagnostic::error(
                name,
                "the built-in adventure keeps its own rules",
            ));
        }
        let _lock = self.store.lock()?;
        let beside = found
            .system_beside(&rules.file)
            .filter(|_| pack == Pack::Own);
        let new_system = beside.map(parse_system).transpose()?;
        // Without a system file beside them, the rules keep an earlier system only if they name it.
        let earlier = || read_system(&self.store.system_file(id)).ok();
        let named = || earlier().filter(|system| Some(system.id) == rules.system);
        let own = new_system
            .as_ref()
            .map(|(system, _)| system.clone())
            .or_else(named);
        if own.is_some() {
            mechanics = Mechanics::parse_with(&name, &xml, own.as_ref())?;
        }
        let replaced = self.rules_replaced(&mechanics, &xml, pack, id)?;
        if let Some((system, xml)) = &new_system {
            self.report.warn_of(&system.diagnostics);
            self.store.put_text(&self.store.system_file(id), xml)?;
        } else if own.is_none() {
            self.store.remove_file(&self.store.system_file(id))?;
        }
        let (system, objects) = (
            mechanics.system_or_assumed(),
            found.objects_beside(&rules.file),
        );
        let kept_objects = self.store.objects_file(pack, id);
        if objects_done.insert(kept_objects.full_path()) {
            let outcome = objects.map(|file| self.objects(file, pack, id, &system));
            self.report.problems.extend(outcome.and_then(Result::err));
            if pack != Pack::Own && objects.is_none() && !kept_objects.full_path().exists() {
                let problem =
                    Diagnostic::warning(&name, "the pack's objects.xml is not beside this file");
                self.report
                    .problems
                    .push(problem.with_hint("add it too, or the books' objects will be unknown"));
            }
        }
        self.report.warn_of(&mechanics.diagnostics);
        if pack == Pack::Own {
            let objects = read_objects(&kept_objects, &system).unwrap_or_default();
            self.report.warn_of(&(self.check)(&mechanics, &objects));
        }
        self.store
            .put_text(&self.store.mechanics_file(pack, id), &xml)?;
        self.report.replaced.extend(replaced);
        self.report.rules.push((pack, id));
        Ok(())
    }

    /// The rules that these would overwrite or take precedence over, unless they are the same.
    fn rules_replaced(
        &self,
        mechanics: &Mechanics,
        xml: &str,
        pack: Pack,
        id: BookId,
    ) -> Result<Option<Replaced>, Diagnostic> {
        let mut all = self.library.rules_for(id).into_iter();
        let old = all.find(|old| pack != Pack::Of2021 || old.pack == pack);
        let Some((old, rules)) =
            old.and_then(|old| old.read_mechanics().ok().map(|rules| (old, rules)))
        else {
            // Playing as on paper is better than playing by no rules.
            let is_hollow = pack != Pack::Own && mechanics.rule_count() == 0 && !self.force;
            let cause = format!("this was not added, since it has no rules for book {id}");
            return if is_hollow {
                Err(Diagnostic::error(&mechanics.file, cause))
            } else {
                Ok(None)
            };
        };
        let replaced = self.weigh(Replaced {
            book: id,
            part: BookPart::Rules(old.pack),
            file: mechanics.file.clone(),
            counts: [rules.rule_count(), mechanics.rule_count()],
        })?;
        // The older pack stays in the library, and goes on lending its Spanish.
        Ok((old.pack != Pack::Of2021 || pack == old.pack)
            .then_some(replaced)
            .filter(|_| differs(&old.mechanics, xml)))
    }

    fn objects(
        &mut self,
        file: &Place,
        pack: Pack,
        id: BookId,
        system: &System,
    ) -> Result<(), Diagnostic> {
        let (name, kept) = (file.to_string(), self.store.objects_file(pack, id));
        let xml = plain_xml(&name, &file.read_xml()?)?;
        let objects = Objects::parse(&name, &xml, system)?;
        let old = differs(&kept, &xml).then(|| read_objects(&kept, system).ok());
        let replaced = old.flatten().map(|old| {
            self.weigh(Replaced {
                book: id,
                part: BookPart::Objects(pack),
                file: name,
                counts: [old.by_id.len(), objects.by_id.len()],
            })
        });
        let replaced = replaced.transpose()?;
        self.report.warn_of(&objects.diagnostics);
        self.store.put_text(&kept, &xml)?;
        self.report.replaced.extend(replaced);
        self.report.objects.push(pack);
        Ok(())
    }

    /// With no rule file beside it, an objects file can only complete a pack that lacks one.
    pub(super) fn lone_objects(&mut self, file: &Place) -> Result<(), Diagnostic> {
        let kept = |pack| self.store.pack_folder(pack).join("objects.xml");
        let lacks = |pack: &Pack| {
            kept(*pack).parent().full_path().is_dir() && !kept(*pack).full_path().exists()
        };
        let lacking: Vec<Pack> = Pack::LONE_WOLF.into_iter().filter(lacks).collect();
        let [pack] = lacking[..] else {
            return Err(Diagnostic::error(
                file,
                "it is not clear which rules these objects belong to",
            )
            .with_hint("add the folder that holds both this file and its rule files"));
        };
        let _lock = self.store.lock()?;
        // All the books of a pack share its objects.
        self.objects(file, pack, BookId::LoneWolf(1), &System::assumed_for(None))
    }
}

/// A system, and the XML to keep of it.
fn parse_system(file: &Place) -> Result<(Arc<System>, String), Diagnostic> {
    let name = file.to_string();
    let xml = plain_xml(&name, &file.read_xml()?)?;
    Ok((Arc::new(System::parse(&name, &xml)?), xml))
}

fn differs(kept: &Place, xml: &str) -> bool {
    kept.read_text().is_ok_and(|kept| kept != xml)
}
