//! The text of the files of sm-json-data, and how much of it to keep.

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
    pub connections: Vec<SourceFile>,
}

impl DataFiles {
    /// Each file with its kind, as the names of the data's schemas have it.
    pub(crate) fn all(&self) -> impl Iterator<Item = (&'static str, &SourceFile)> {
        use std::slice::from_ref;
        let kinds = [
            ("items", from_ref(&self.items)),
            ("helpers", from_ref(&self.helpers)),
            ("tech", from_ref(&self.techs)),
            ("numerics", from_ref(&self.numerics)),
            ("weapons", from_ref(&self.weapons)),
            ("enemies", &self.enemies[..]),
            ("bossScenarios", self.boss_scenarios.as_slice()),
            ("room", &self.rooms[..]),
            ("connection", &self.connections[..]),
        ];
        (kinds.into_iter()).flat_map(|(kind, files)| files.iter().map(move |file| (kind, file)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Enough to evaluate.
    Plain,
    /// With each element's text and path, to explain and to check.
    Labelled,
}
