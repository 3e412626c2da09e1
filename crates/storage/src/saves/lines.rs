//! The text of every save file: one RON record a line, each with its checksum in a comment.

use lorestone_diagnostics::Diagnostic;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::SaveError;
use super::format::{FORMAT, Recorded};

pub const MAX_SAVE_BYTES: u64 = 128 << 20;
pub const MAX_RECORD_BYTES: usize = 4 << 20;
const MAX_NESTING: usize = 48;

pub const TOO_DEEP: &str = "its brackets are nested far deeper than in any sound file";

const BANNER: &str = "// A Lorestone saved game.";
const OPENING: &str = "(format:";
const CLOSING: &str = "])";
const SEAL: &str = ", // ";
/// Ends a line that a crash cut short, so that it is not later taken for damage.
pub const TORN: &str = " // torn";

/// A record and its checksum, as a line.
fn sealed(record: &str) -> String {
    format!("{record}{SEAL}{:08x}\n", crc32fast::hash(record.as_bytes()))
}

/// An edited text with its checksums put right, as one who tampers with a save would.
pub fn resealed(text: &str) -> String {
    let reseal = |line: &str| match line.rsplit_once(SEAL) {
        Some((record, _)) => sealed(record),
        None => format!("{line}\n"),
    };
    text.lines().map(reseal).collect()
}

/// A line such as `Kind2(body)`. Each names its format, since a log outlives the version that
/// began it.
pub fn line(kind: &str, body: &str) -> String {
    sealed(&format!("{kind}{FORMAT}({body})"))
}

pub fn to_ron(value: &impl Serialize) -> String {
    // Plain data always serialises; an empty body would be refused when read.
    ron::to_string(value).unwrap_or_default()
}

pub fn from_ron<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let options = ron::Options::default().with_recursion_limit(MAX_NESTING);
    options.from_str(text).map_err(|error| ron_fault(&error))
}

/// RON's own words for deep nesting are advice to programmers.
pub fn ron_fault(error: &ron::error::SpannedError) -> String {
    match &error.code {
        ron::Error::ExceededRecursionLimit => TOO_DEEP.into(),
        code => code.to_string(),
    }
}

#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub kind: &'a str,
    pub format: u64,
    pub body: &'a str,
}

impl Record<'_> {
    pub fn read<T: Recorded>(self) -> Result<T, String> {
        T::read(self.format, self.body)
    }
}

fn unsealed(line: &str) -> Result<Record<'_>, &'static str> {
    if line.len() > MAX_RECORD_BYTES {
        return Err("a record is larger than the limit of 4 MB");
    }
    let (record, checksum) = line
        .trim()
        .rsplit_once(SEAL)
        .ok_or("a record is cut short")?;
    if u32::from_str_radix(checksum, 16) != Ok(crc32fast::hash(record.as_bytes())) {
        return Err("a record does not match its checksum");
    }
    let parts = record
        .strip_suffix(')')
        .and_then(|open| open.split_once('('));
    let (name, body) = parts.ok_or("a record has no name")?;
    let kind = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let format = match &name[kind.len()..] {
        "" => 1,
        number => number.parse().unwrap_or(u64::MAX),
    };
    Ok(Record { kind, format, body })
}

/// A line holds one record, or two if the line break between them is damaged.
fn records_in(line: &str) -> impl Iterator<Item = Result<Record<'_>, &'static str>> {
    let parted = || {
        let (first, rest) = line.split_at_checked(line.find(SEAL)? + SEAL.len() + 8)?;
        let second = rest.strip_prefix(|_| true)?;
        Some([Ok(unsealed(first).ok()?), unsealed(second)].map(Some))
    };
    let records = match unsealed(line) {
        Err(cause) => parted().unwrap_or([Some(Err(cause)), None]),
        whole => [Some(whole), None],
    };
    records.into_iter().flatten()
}

/// Hands over each sound record of an append-only file. Returns whether any other was passed
/// over, not counting one that a crash cut short.
pub fn read_log(bytes: &[u8], mut take: impl FnMut(Record<'_>) -> Result<(), String>) -> bool {
    let mut damaged = false;
    for line in String::from_utf8_lossy(bytes).split_inclusive('\n') {
        let text = line.trim_end();
        for record in records_in(text.strip_suffix(TORN).unwrap_or(text)) {
            damaged |= match record {
                Ok(record) => take(record).is_err(),
                Err(_) => line.ends_with('\n') && !text.ends_with(TORN),
            };
        }
    }
    damaged
}

/// Makes a whole RON document of some lines.
pub fn document(lines: &str) -> String {
    format!("{BANNER}\n(format: {FORMAT}, records: [\n{lines}{CLOSING}\n")
}

/// Whether a text sets out to be one of Lorestone's saves, sound or not.
pub fn is_ours(text: &str) -> bool {
    let mut first_lines = text.trim_start().lines().take(2);
    first_lines.any(|line| line.starts_with(BANNER) || line.starts_with(OPENING))
        || format_of(text).is_some()
}

/// The format is read before all else, since a newer one may differ in everything that follows.
fn format_of(text: &str) -> Option<u64> {
    let mut lines = text.lines().map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with("//"))?;
    let number = first.strip_prefix(OPENING)?.split(',').next()?;
    number.trim().parse().ok()
}

/// Hands over each record of a document, all of which must be sound.
pub fn read_document(
    file: &str,
    text: &str,
    take: impl FnMut(Record<'_>) -> Result<(), String>,
) -> Result<(), SaveError> {
    salvage_document(file, text, take)?.map_or(Ok(()), Err)
}

/// Hands over each sound record of a document, and returns the first damage, if there is any.
/// Fails only for a newer format.
pub fn salvage_document(
    file: &str,
    text: &str,
    mut take: impl FnMut(Record<'_>) -> Result<(), String>,
) -> Result<Option<SaveError>, SaveError> {
    let mut damage = match format_of(text) {
        Some(1..=FORMAT) => None,
        Some(format) if format > FORMAT => {
            return Err(SaveError::Newer {
                file: file.into(),
                format,
            });
        }
        _ => Some(SaveError::damaged(file, "the format's number is missing")),
    };
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line == CLOSING {
            return Ok(damage);
        }
        if line.is_empty() || line.starts_with("//") || line.starts_with(OPENING) {
            continue;
        }
        for record in records_in(line) {
            if let Err(cause) = record.map_err(String::from).and_then(&mut take) {
                let fault = || SaveError::Damaged(Diagnostic::error(file, cause).at_line(number));
                damage.get_or_insert_with(fault);
            }
        }
    }
    Ok(damage.or_else(|| Some(SaveError::damaged(file, "the file is cut short"))))
}
