//! Adding a rule file, with the objects and the system beside it.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use lorestone_book::BookId;
use lorestone_diagnostics::{Diagnostic, Severity};
use lorestone_engine::rules::{Mechanics, Objects};
use lorestone_engine::system::System;

use super::{Adding, Paired};
use crate::library::discover::{Found, RuleFile};
use crate::library::files::{plain_xml, read_objects, read_system};
use crate::library::source::Place;
use crate::library::{Pack, built_in};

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
        if pack == Pack::Own {
            let own = self.own_system(rules, found.system_beside(&rules.file), id)?;
            mechanics = Mechanics::parse_with(&name, &xml, own.as_ref())?;
        }
        let (system, objects) = (
            mechanics.system_or_assumed(),
            found.objects_beside(&rules.file),
        );
        let kept_objects = self.store.objects_file(pack, id);
        if objects_done.insert(kept_objects.full_path()) {
            let outcome = objects.map(|file| self.objects(file, pack, &kept_objects, &system));
            self.report.problems.extend(outcome.and_then(Result::err));
            if pack != Pack::Own && objects.is_none() && !kept_objects.full_path().exists() {
                let problem =
                    Diagnostic::warning(&name, "the pack's objects.xml is not beside this file");
                self.report
                    .problems
                    .push(problem.with_hint("add it too, or the books' objects will be unknown"));
            }
        }
        if pack == Pack::Own {
            self.warn_of(&mechanics.diagnostics);
            let objects = read_objects(&kept_objects, &system).unwrap_or_default();
            self.warn_of(&(self.check)(&mechanics, &objects));
        }
        self.store
            .put_text(&self.store.mechanics_file(pack, id), &xml)?;
        self.report.rules.push((pack, id));
        Ok(())
    }

    /// Keeps the system that lies `beside` a rule file. Without one, an earlier system stays only if
    /// the rules name it.
    fn own_system(
        &mut self,
        rules: &RuleFile,
        beside: Option<&Place>,
        id: BookId,
    ) -> Result<Option<Arc<System>>, Diagnostic> {
        let kept = self.store.system_file(id);
        let Some(file) = beside else {
            let earlier = read_system(&kept).ok();
            let named = earlier.filter(|system| Some(system.id) == rules.system);
            if named.is_none() {
                self.store.remove_file(&kept)?;
            }
            return Ok(named);
        };
        let name = file.to_string();
        let xml = plain_xml(&name, &file.read_xml()?)?;
        let system = System::parse(&name, &xml)?;
        self.warn_of(&system.diagnostics);
        self.store.put_text(&kept, &xml)?;
        Ok(Some(Arc::new(system)))
    }

    fn objects(
        &mut self,
        file: &Place,
        pack: Pack,
        kept: &Place,
        system: &System,
    ) -> Result<(), Diagnostic> {
        let name = file.to_string();
        let xml = plain_xml(&name, &file.read_xml()?)?;
        let objects = Objects::parse(&name, &xml, system)?;
        if pack == Pack::Own {
            self.warn_of(&objects.diagnostics);
        }
        self.store.put_text(kept, &xml)?;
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
        self.objects(file, pack, &kept(pack), &System::assumed_for(None))
    }

    /// The file was read and is added, so its faults do not fail the adding.
    fn warn_of(&mut self, faults: &[Diagnostic]) {
        let warning = |fault: &Diagnostic| Diagnostic {
            severity: Severity::Warning,
            ..fault.clone()
        };
        self.report
            .problems
            .extend(faults.iter().take(50).map(warning));
    }
}
