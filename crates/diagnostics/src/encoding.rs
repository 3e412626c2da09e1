//! Bytes to text, for every file that Lorestone reads. The bytes outrank what a file declares.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::Diagnostic;

/// The largest book, rule file or other text file, in bytes.
pub const MAX_TEXT_BYTES: u64 = 32 << 20;

/// Reads a text file of at most [`MAX_TEXT_BYTES`], in whatever encoding it has.
pub fn read_text(path: &Path) -> Result<String, Diagnostic> {
    let bytes = read_bytes(path, MAX_TEXT_BYTES)?;
    decode(&path.display().to_string(), &bytes)
}

/// Reads an ordinary file of at most `limit` bytes. A pipe or a device might never end.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, Diagnostic> {
    let read = || {
        let facts = path.metadata()?;
        if facts.is_dir() {
            return Err(io::Error::other("this is a folder, not a file"));
        }
        if !facts.is_file() {
            return Err(io::Error::other("this is not an ordinary file"));
        }
        read_limited(File::open(path)?, facts.len(), limit)
    };
    read().map_err(|error| Diagnostic::error(path.display(), error))
}

/// Reads to the end, or fails past `limit`, whatever size was `announced`.
pub fn read_limited(source: impl Read, announced: u64, limit: u64) -> io::Result<Vec<u8>> {
    let too_large = || {
        let cause = format!("the file is larger than the limit of {} MB", limit >> 20);
        io::Error::new(io::ErrorKind::FileTooLarge, cause)
    };
    if announced > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(usize::try_from(announced).unwrap_or(0));
    source
        .take(limit.saturating_add(1))
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(too_large());
    }
    Ok(bytes)
}

/// The text in `bytes`, without a byte order mark. `file` names it in errors.
pub fn decode(file: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            let error = Diagnostic::error(file, "the file is encoded as UTF-32");
            return Err(error.with_hint("save it as UTF-8"));
        }
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => decode_as(UTF_16LE, bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => decode_as(UTF_16BE, bytes),
        _ => decode_narrow(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)),
    };
    // Editors double the mark, DOS ends a file with Ctrl-Z, and some copies are padded.
    let trimmed = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\u{1a}', '\0']);
    if trimmed.contains('\0') {
        return Err(Diagnostic::error(file, "this is binary data, not text"));
    }
    Ok(if trimmed.len() == text.len() {
        text
    } else {
        trimmed.to_owned()
    })
}

fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> String {
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}

fn decode_narrow(bytes: &[u8]) -> String {
    // Text in any other encoding is almost never valid UTF-8 by chance.
    if let Ok(text) = std::str::from_utf8(bytes) {
        return text.to_owned();
    }
    match declared(bytes) {
        Some(encoding) if encoding != WINDOWS_1252 => decode_as(encoding, bytes),
        _ => decode_mixed(bytes),
    }
}

/// Latin-1 and UTF-8 in one file, as editing with two programs leaves it.
fn decode_mixed(bytes: &[u8]) -> String {
    let (mut sequences, mut strays) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sequences += chunk.valid().len() - chunk.valid().chars().count();
        strays += chunk.invalid().len();
    }
    let mut text = String::with_capacity(bytes.len() + strays);
    for chunk in bytes.utf8_chunks() {
        if sequences > strays || chunk.valid().is_ascii() {
            text.push_str(chunk.valid());
        } else {
            // In Latin-1 text "Í»" is two letters, though it is also valid UTF-8; "Ã©" is not.
            for letter in chunk.valid().chars() {
                if matches!(letter, '\0'..='\u{ff}' | '\u{2010}'..='\u{2026}') {
                    text.push(letter);
                } else {
                    let mut buffer = [0; 4];
                    text += &decode_as(WINDOWS_1252, letter.encode_utf8(&mut buffer).as_bytes());
                }
            }
        }
        text += &decode_as(WINDOWS_1252, chunk.invalid());
    }
    text
}

/// The encoding in an XML declaration, unless it is a Unicode one, which the bytes have ruled out.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(bytes.get(..200).unwrap_or(bytes));
    let (declaration, _) = start.trim_start().strip_prefix("<?xml")?.split_once("?>")?;
    let (_, rest) = declaration.split_once("encoding")?;
    let label = rest.split(['"', '\'']).nth(1)?;
    Encoding::for_label_no_replacement(label.as_bytes())
        .filter(|encoding| ![UTF_8, UTF_16LE, UTF_16BE].contains(encoding))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(bytes: &[u8]) -> String {
        decode("file", bytes).unwrap()
    }

    #[test]
    fn marks_and_utf_16_give_the_same_text() {
        let clean = "<p>¿Qué?</p>";
        for source in [clean.to_owned(), format!("\u{feff}{clean}")] {
            let units = || source.encode_utf16();
            let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
            for bytes in [source.as_bytes(), &little, &big] {
                assert_eq!(text(bytes), clean);
            }
        }
    }

    #[test]
    fn a_wrong_declaration_is_overruled() {
        assert!(text("<?xml encoding='ISO-8859-1'?>año".as_bytes()).ends_with("año"));
        assert!(text(b"<?xml encoding='UTF-8'?>a\xf1o").ends_with("año"));
        assert!(text(b"<?xml encoding='UTF-16'?>a\xf1o").ends_with("año"));
    }

    #[test]
    fn a_declared_legacy_encoding_is_used() {
        assert!(text(b"<?xml encoding=\"ISO-8859-2\"?>\xb3").ends_with('ł'));
    }

    #[test]
    fn a_file_in_two_encodings_keeps_its_letters() {
        assert_eq!(
            text(b"\xabS\xcd\xbb a\xf1o caf\xc3\xa9 \xe1"),
            "«SÍ» año café á"
        );
        assert_eq!(text(b"\xc5\x82\xc5\x82 \xf1"), "łł ñ");
    }

    #[test]
    fn what_is_not_text_is_refused_with_its_cause() {
        let cause = |bytes| decode("file", bytes).unwrap_err().message;
        assert!(cause(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").contains("binary"));
        assert!(cause(b"\xff\xfe\0\0<\0\0\0").contains("UTF-32"));
    }

    #[test]
    fn a_source_that_lies_about_its_size_stops_at_the_limit() {
        let error = read_limited(io::repeat(b' '), 10, 1 << 20).unwrap_err();
        assert!(error.to_string().contains("limit of 1 MB"));
    }
}
