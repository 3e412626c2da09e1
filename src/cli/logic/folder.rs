//! Finds and reads the files of a copy of sm-json-data.

use std::path::{Path, PathBuf};

use lorestone_diagnostics::{Diagnostic, encoding};
use lorestone_logic::{DataFiles, MAX_DATA_BYTES, MAX_FILE_BYTES, SourceFile};
use walkdir::{DirEntry, WalkDir};

pub fn read_folder(folder: &Path) -> Result<DataFiles, Diagnostic> {
    let mut reader = Reader { folder, bytes: 0 };
    Ok(DataFiles {
        items: reader.needed("items.json")?,
        helpers: reader.needed("helpers.json")?,
        techs: reader.needed("tech.json")?,
        numerics: reader.needed("numerics.json")?,
        weapons: reader.needed("weapons/main.json")?,
        enemies: [reader.needed("enemies/main.json")?]
            .into_iter()
            .chain(reader.optional("enemies/bosses/main.json")?)
            .collect(),
        boss_scenarios: reader.optional("enemies/bosses/scenarios.json")?,
        rooms: reader.all_under("region")?,
        connections: reader.all_under("connection")?,
    })
}

pub fn read_schemas(folder: &Path) -> Result<Vec<SourceFile>, Diagnostic> {
    Reader { folder, bytes: 0 }.all_under("schema")
}

pub fn read_file(path: &Path) -> Result<SourceFile, Diagnostic> {
    let name = path.display().to_string();
    let text = encoding::decode(&name, &encoding::read_bytes(path, MAX_FILE_BYTES)?)?;
    Ok(SourceFile { name, text })
}

struct Reader<'a> {
    folder: &'a Path,
    bytes: u64,
}

impl Reader<'_> {
    fn needed(&mut self, relative: &str) -> Result<SourceFile, Diagnostic> {
        self.optional(relative)?.ok_or_else(|| {
            let cause = match self.folder.read_dir() {
                Ok(_) => format!("there is no {relative} here"),
                Err(error) => error.to_string(),
            };
            Diagnostic::error(self.folder.display(), cause)
                .with_hint("--data takes the top folder of a copy of sm-json-data")
        })
    }

    fn optional(&mut self, relative: &str) -> Result<Option<SourceFile>, Diagnostic> {
        self.find(relative).map(|path| self.read(&path)).transpose()
    }

    /// In any letter case.
    fn find(&self, relative: &str) -> Option<PathBuf> {
        relative
            .split('/')
            .try_fold(self.folder.to_owned(), |folder, name| {
                Some(folder.join(name))
                    .filter(|path| path.exists())
                    .or_else(|| {
                        let mut entries = folder.read_dir().ok()?.flatten();
                        let entry =
                            entries.find(|entry| entry.file_name().eq_ignore_ascii_case(name))?;
                        Some(entry.path())
                    })
            })
    }

    fn all_under(&mut self, relative: &str) -> Result<Vec<SourceFile>, Diagnostic> {
        let Some(folder) = self.find(relative) else {
            return Ok(Vec::new());
        };
        let is_visible = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        let entries = WalkDir::new(&folder).sort_by_file_name().into_iter();
        let mut files = Vec::new();
        for entry in entries.filter_entry(is_visible) {
            let entry = entry.map_err(|error| Diagnostic::error(folder.display(), error))?;
            let extension = entry.path().extension().unwrap_or_default();
            if extension.eq_ignore_ascii_case("json")
                && !entry.file_type().is_dir()
                && !entry.file_name().eq_ignore_ascii_case("roomDiagrams.json")
            {
                files.push(self.read(entry.path())?);
            }
        }
        Ok(files)
    }

    fn read(&mut self, path: &Path) -> Result<SourceFile, Diagnostic> {
        let file = read_file(path)?;
        self.bytes += file.text.len() as u64;
        if self.bytes > MAX_DATA_BYTES {
            let cause = format!("the files come to more than {} MB", MAX_DATA_BYTES >> 20);
            return Err(Diagnostic::error(self.folder.display(), cause));
        }
        Ok(file)
    }
}
