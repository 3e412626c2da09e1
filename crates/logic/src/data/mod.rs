//! The files of sm-json-data, compiled.

pub mod bestiary;
pub mod catalog;
mod definitions;
pub mod numerics;
pub mod room;
pub mod room_file;

use self::catalog::Catalog;
pub use self::definitions::Definition;
use lorestone_diagnostics::Diagnostic;

use self::room::Room;
use super::compile::Compiler;
use super::json::Json;
use super::limits::MAX_PROBLEMS;
use super::settings::Settings;
use super::state::Obstacles;

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// How messages name the file.
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct DataFiles {
    pub items: SourceFile,
    pub helpers: SourceFile,
    pub techs: SourceFile,
    pub numerics: SourceFile,
    pub weapons: SourceFile,
    pub enemies: Vec<SourceFile>,
    pub boss_scenarios: Option<SourceFile>,
    pub rooms: Vec<SourceFile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Enough to evaluate.
    Plain,
    /// With each element's text and path, to explain and to check.
    Labelled,
}

pub struct Data {
    pub(super) catalog: Catalog,
    pub(super) definitions: Vec<Definition>,
    pub(super) rooms: Vec<Room>,
    pub(super) obstacles: Obstacles,
    pub(super) detail: Detail,
}

impl Data {
    /// Fails with every error found, up to a limit.
    pub fn load(
        files: &DataFiles,
        settings: Settings,
        detail: Detail,
    ) -> Result<Self, Vec<Diagnostic>> {
        match Self::load_despite_errors(files, settings, detail) {
            (Some(data), errors) if errors.is_empty() => Ok(data),
            (_, errors) => Err(errors),
        }
    }

    /// What is wrong is left invalid. There is no data only if the names could not be read.
    pub(super) fn load_despite_errors(
        files: &DataFiles,
        settings: Settings,
        detail: Detail,
    ) -> (Option<Self>, Vec<Diagnostic>) {
        let mut errors = Vec::new();
        let (catalog, drafts) = match Catalog::read(files, settings, &mut errors) {
            Ok(read) => read,
            Err(error) => {
                errors.push(error);
                return (None, errors);
            }
        };
        let mut obstacles = Obstacles::default();
        let mut compiler = Compiler::new(&catalog, &mut obstacles, detail, MAX_PROBLEMS);
        compiler.errors = errors;
        let definitions = definitions::compile(drafts, &mut compiler);
        let rooms = (files.rooms.iter())
            .filter_map(|file| room_file::compile(file, &mut compiler))
            .collect();
        let errors = compiler.errors;
        let data = Self {
            catalog,
            definitions,
            rooms,
            obstacles,
            detail,
        };
        (Some(data), errors)
    }

    /// By id, or by name in any case.
    pub(super) fn room(&self, json: Json<'_>) -> Result<&Room, Diagnostic> {
        let name = id_or_name(json)?;
        let id = name.parse().ok();
        let mut rooms = self.rooms.iter();
        let found = rooms.find(|room| Some(room.id) == id || room.name.eq_ignore_ascii_case(&name));
        found.ok_or_else(|| {
            let known = self.rooms.iter().map(|room| &*room.name);
            json.place.unknown("room", &name, known)
        })
    }
}

fn id_or_name(json: Json<'_>) -> Result<String, Diagnostic> {
    (json.name().map(str::to_owned))
        .or_else(|_| json.whole().map(|id| id.to_string()))
        .map_err(|_| json.expected("a name or an id"))
}
