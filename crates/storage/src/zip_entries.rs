//! The names and faults of a ZIP's entries, for books and saved games alike.

use std::io::{self, Read, Seek};

use zip::read::ZipFile;
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipArchive};

/// The upper half of code page 850, in which Windows names entries in western Europe. It has the
/// accented letters of the American page 437 in the same places.
const CODE_PAGE_850: &str = "\
    ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
    └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";

/// Many programs write UTF-8 without saying so, and DOS text is almost never valid as UTF-8.
pub fn name_from(raw: &[u8]) -> String {
    let letter = |byte: &u8| {
        let upper = byte
            .checked_sub(0x80)
            .and_then(|at| CODE_PAGE_850.chars().nth(at.into()));
        upper.unwrap_or(char::from(*byte))
    };
    str::from_utf8(raw).map_or_else(|_| raw.iter().map(letter).collect(), String::from)
}

/// An entry's content, or why it cannot be had and what to do about it.
pub fn open<R: Read + Seek>(
    zip: &mut ZipArchive<R>,
    position: usize,
) -> io::Result<ZipFile<'_, R>> {
    let entry = zip.by_index_raw(position)?;
    let (is_encrypted, method) = (entry.encrypted(), entry.compression());
    drop(entry);
    let cause = if is_encrypted {
        "it needs a password".to_owned()
    } else if !SUPPORTED_COMPRESSION_METHODS.contains(&method) {
        format!("Lorestone cannot unpack its compression method, {method}")
    } else {
        return Ok(zip.by_index(position)?);
    };
    Err(io::Error::other(format!(
        "{cause}; unpack the ZIP with another program first"
    )))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_utf_8_or_else_dos_text() {
        assert_eq!(CODE_PAGE_850.chars().count(), 128);
        assert_eq!(
            name_from(b"\xb5rbol del a\xa4o, caf\x82"),
            "Árbol del año, café"
        );
        assert_eq!(name_from("Árbol".as_bytes()), "Árbol");
    }
}
