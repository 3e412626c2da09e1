//! Bytes to text, for every file that Lorestone reads.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use crate::Diagnostic;

/// The largest book, rule file or other text file, in bytes.
pub const MAX_TEXT_BYTES: u64 = 32 << 20;

/// Reads a text file of at most [`MAX_TEXT_BYTES`].
pub fn read_text(path: &Path) -> Result<String, Diagnostic> {
    let bytes = read_bytes(path, MAX_TEXT_BYTES)?;
    decode(&path.display().to_string(), &bytes)
}

/// The same for an XML file, which may declare its encoding.
pub fn read_xml(path: &Path) -> Result<String, Diagnostic> {
    let bytes = read_bytes(path, MAX_TEXT_BYTES)?;
    decode_xml(&path.display().to_string(), &bytes)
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

/// UTF-8, unless a byte order mark says UTF-16. `file` names the text in errors.
pub fn decode(file: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    decode_as(UTF_8, file, bytes, "save it as UTF-8")
}

/// By the byte order mark, else by the XML declaration, else as UTF-8.
pub fn decode_xml(file: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    let fix = "save it as UTF-8, or make `encoding` in its XML declaration say what it is";
    decode_as(xmldecl::parse(bytes).unwrap_or(UTF_8), file, bytes, fix)
}

/// For telling what kind of file this is by its start, which may be cut in mid-letter.
pub fn preview(start: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(start).0
}

pub fn is_marked_utf_16(start: &[u8]) -> bool {
    Encoding::for_bom(start).is_some_and(|(encoding, _)| encoding != UTF_8)
}

fn decode_as(
    unmarked: &'static Encoding,
    file: &str,
    bytes: &[u8],
    fix: &str,
) -> Result<String, Diagnostic> {
    let (text, encoding, is_malformed) = unmarked.decode(bytes);
    // Editors double the mark, DOS ends a file with Ctrl-Z, and some copies are padded.
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\u{1a}', '\0']);
    if text.contains('\0') {
        let cause = "this is binary data, UTF-32, or UTF-16 without a byte order mark";
        return Err(Diagnostic::error(file, cause).with_hint("if it is text, save it as UTF-8"));
    }
    if is_malformed {
        let sound = text
            .split(char::REPLACEMENT_CHARACTER)
            .next()
            .unwrap_or_default();
        let line = u32::try_from(sound.matches('\n').count() + 1).unwrap_or(u32::MAX);
        let cause = format!("this is not valid {} text", encoding.name());
        return Err(Diagnostic::error(file, cause).at_line(line).with_hint(fix));
    }
    Ok(text.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn xml(bytes: &[u8]) -> String {
        decode_xml("file", bytes).unwrap()
    }

    #[test]
    fn a_byte_order_mark_outranks_the_declaration_and_is_dropped() {
        let clean = "<?xml encoding='ISO-8859-1'?><p>¿Qué?</p>";
        let marked = format!("\u{feff}{clean}");
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [marked.as_bytes(), &little, &big] {
            assert_eq!(xml(bytes), clean);
            assert_eq!(decode("file", bytes).unwrap(), clean);
        }
    }

    #[test]
    fn a_declared_legacy_encoding_is_used() {
        assert!(xml(b"<?xml encoding='ISO-8859-1'?>a\xf1o").ends_with("año"));
        assert!(xml(b"<?xml encoding=\"ISO-8859-2\"?>\xb3").ends_with('ł'));
    }

    #[test]
    fn xml_that_declares_nothing_is_utf_8() {
        assert_eq!(xml("<p>año</p>".as_bytes()), "<p>año</p>");
    }

    #[test]
    fn bytes_that_do_not_fit_are_refused_with_file_line_cause_and_fix() {
        let error = decode_xml("a.xml", b"<?xml encoding='UTF-8'?>\na\xf1o").unwrap_err();
        assert!(
            error
                .to_string()
                .starts_with("a.xml:2: this is not valid UTF-8 text\n  hint: save it as UTF-8")
        );
        let error = decode("a.json", b"\xff\xfe\x00\xd8a\0").unwrap_err();
        assert_eq!(error.message, "this is not valid UTF-16LE text");
    }

    #[test]
    fn what_is_not_text_is_refused_with_its_cause() {
        let cause = |bytes| decode("file", bytes).unwrap_err().message;
        assert!(cause(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").contains("binary"));
        assert!(cause(b"\xff\xfe\0\0<\0\0\0p\0\0\0").contains("UTF-32"));
        assert!(cause(b"<\0p\0>\0").contains("without a byte order mark"));
    }

    #[test]
    fn a_source_that_lies_about_its_size_stops_at_the_limit() {
        let error = read_limited(io::repeat(b' '), 10, 1 << 20).unwrap_err();
        assert!(error.to_string().contains("limit of 1 MB"));
    }
}
