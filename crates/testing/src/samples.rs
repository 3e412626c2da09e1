//! Small books and rule files in the layouts that people have.

use std::io::Write;
use std::path::Path;

pub type Files = Vec<(String, Vec<u8>)>;

/// Enough of a PNG to be taken for one, and to be told from the others.
pub fn png(label: &str) -> Vec<u8> {
    [b"\x89PNG\r\n\x1a\n", label.as_bytes(), b"IEND"].concat()
}

pub fn picture(name: &str, artist: &str) -> String {
    format!(
        "<illustration class='float'><meta><creator>{artist}</creator><description>A view.</description></meta>\
         <instance class='html' src='{name}'/></illustration>"
    )
}

/// Two sections, two pictures and one combat. `id` is empty, or a Lone Wolf number, or a name.
pub fn book(id: &str, lang: &str, title: &str) -> String {
    let [view, map] = ["ill1.png", "map.png"].map(|name| picture(name, "Gary Chalk"));
    format!(
        "<?xml version='1.0' encoding='UTF-8'?>
<gamebook id='{id}' xml:lang='{lang}'><meta><title>{title}</title></meta>
<section id='title'><data>&inclusion.gary.chalk.bio.lw;
<section class='numbered' id='sect1'><meta><title>1</title></meta><data><p>The ferry waits at {title}.</p>{view}{map}
<combat><enemy>Eel</enemy><enemy-attribute class='combatskill'>9</enemy-attribute><enemy-attribute class='endurance'>8</enemy-attribute></combat>
<choice idref='sect2'>If you win, <link-text>turn to 2</link-text>.</choice></data></section>
<section class='numbered' id='sect2'><meta><title>2</title></meta><data><p>You are across.</p></data></section>
</data></section></gamebook>"
    )
}

/// With a list of translated pictures, it is in the 2021 dialect.
pub fn rules(book: &str, translated: Option<&str>) -> String {
    let list = translated
        .map(|name| format!("<translated-images><image>{name}</image></translated-images>"));
    format!(
        "<mechanics book='{book}'>{}\n<sections count='2'><section id='sect1'><pick objectId='oar'/></section></sections></mechanics>",
        list.unwrap_or_default()
    )
}

pub const OBJECTS: &str = "<object-mechanics><objects><object id='oar'><name>Oar</name>\
    <image book='1' name='axe.png'/></object></objects></object-mechanics>";

pub fn file(path: &str, content: impl Into<Vec<u8>>) -> (String, Vec<u8>) {
    (path.to_owned(), content.into())
}

/// Lone Wolf 1 in both languages, laid out as Project Aon does.
pub fn checkout() -> Files {
    vec![
        file("en/xml/01fftd.xml", book("1", "en", "Night Ferry")),
        file("en/xml/gcbiolw.inc", "<p>An artist.</p>"),
        file("en/png/lw/01fftd/ill/chalk/ill1.png", png("en view")),
        file("en/png/lw/01fftd/ill/chalk/map.png", png("en map")),
        file("en/png/lw/01fftd/ill/chalk/axe.png", png("axe")),
        file("en/png/lw/01fftd/ill/chalk/unused.png", png("unused")),
        file(
            "en/jpeg/lw/01fftd/skins/ebook/cover.jpg",
            *b"\xff\xd8\xffcover",
        ),
        file("es/xml/01hdlo.xml", book("1", "es", "La barca del Ñu")),
        file("es/xml/gcbiolw.inc", "<p>Un artista.</p>"),
        file("es/png/ls/01hdlo/ill/chalk/ill1.png", png("es view")),
        file("es/png/ls/01hdlo/ill/chalk/map.png", png("es map")),
    ]
}

pub fn pack(folder: &str, translated: Option<&str>) -> Files {
    vec![
        file(&format!("{folder}/mechanics-1.xml"), rules("1", translated)),
        file(&format!("{folder}/objects.xml"), OBJECTS),
    ]
}

pub fn write(folder: &Path, files: &Files) {
    for (path, bytes) in files {
        let path = folder.join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
}

pub fn zip(files: &Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
