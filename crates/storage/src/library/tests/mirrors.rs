use lorestone_testing::server::{Fault, Server};

use super::downloading::{MAP, XML, order, server};
use super::*;

fn from_both(first: &Server, second: &Server) -> Order {
    let (mut both, second) = (order(first), order(second).addresses);
    both.addresses.books += &format!(" {}", second.books);
    both.addresses.rules += &format!(" {}", second.rules);
    both
}

#[test]
fn each_file_comes_from_the_first_address_that_has_it_whole() {
    let faults = [
        Fault::Status(404),
        Fault::Status(403),
        Fault::Status(500),
        Fault::WebPage,
        Fault::TruncateQuietly,
    ];
    for (path, fault) in [XML, MAP, "2026/mechanics-1.xml", "2026/objects.xml"]
        .into_iter()
        .flat_map(|path| faults.clone().map(|fault| (path, fault)))
    {
        let (first, second, desk) = (server(), server(), Desk::new());
        first.fail(path, fault.clone(), 99);
        assert_eq!(
            desk.download(&from_both(&first, &second)).problems,
            [],
            "{path} {fault:?}"
        );
        assert_eq!(desk.shelf(), ["1 en 2026"]);
        assert_eq!(shown(&desk.volume("1"), Lang::En), ["en view", "en map"]);
        let mut asked = second.requests();
        asked.retain(|path| !path.ends_with(".inc"));
        assert_eq!(asked, [path]);
    }
}

/// Book 1 with thirty pictures, and the paths of those that the checkout lacks.
fn richly_illustrated() -> (String, Vec<String>) {
    let plates = (2..30).map(|number| format!("ill{number}.png"));
    let markup = String::from_iter(plates.clone().map(|name| picture(&name, "Gary Chalk")));
    let text = book("1", "en", "Revised").replace("<combat>", &(markup + "<combat>"));
    let paths = plates.map(|name| MAP.replace("map.png", &name));
    (text, paths.collect())
}

#[test]
fn an_address_with_only_texts_is_soon_spared_the_pictures_and_still_gives_the_next_book() {
    for status in [404, 403] {
        let (text, plates) = richly_illustrated();
        let sequel = file("en/xml/02fotw.xml", book("2", "en", "Sequel"));
        let texts = Server::serving(vec![file(XML, text), sequel]);
        let plates = plates.iter().map(|path| file(path, png(path))).collect();
        let files = [checkout(), pack("2026", None), plates].concat();
        for (path, _) in files.iter().filter(|(path, _)| path.ends_with(".png")) {
            texts.fail(path, Fault::Status(status), 99);
        }
        let (whole, desk) = (Server::serving(files), Desk::new());
        let report = desk.download(&Order {
            books: vec![FIRST, BookId::LoneWolf(2)],
            ..from_both(&texts, &whole)
        });
        let titles = report.books.iter().map(|book| &*book.title);
        assert_eq!(Vec::from_iter(titles), ["Revised", "Sequel"], "{status}");
        assert_eq!(report.books[0].pictures, 30);
        assert_eq!(title_page(&desk.volume("1"), Lang::En), "An artist.\n");
        let asked = texts.requests().into_iter();
        assert!(asked.filter(|path| path.contains("01fftd")).count() < 15);
    }
}

#[test]
fn a_server_that_forbids_pictures_is_not_pestered_and_its_book_is_added() {
    let (text, plates) = richly_illustrated();
    let server = Server::serving([pack("2026", None), vec![file(XML, text)]].concat());
    for path in &plates {
        server.fail(path, Fault::Status(403), 99);
    }
    let desk = Desk::new();
    let report = desk.download(&order(&server));
    assert_eq!(desk.shelf(), ["1 en 2026"]);
    assert!(report.problems[0].message.contains("refuses to give"));
    let asked = server.requests().into_iter();
    assert!(asked.filter(|path| plates.contains(path)).count() < 15);
}

#[test]
fn a_server_that_is_down_is_named_and_left_alone_while_the_next_serves() {
    let (first, second, desk) = (server(), server(), Desk::new());
    for (path, _) in checkout() {
        first.fail(&path, Fault::Status(503), 99);
    }
    for name in ["dagger", "ssword", "warhammr"] {
        first.fail(&MAP.replace("map", name), Fault::Status(503), 99);
    }
    let report = desk.download(&from_both(&first, &second));
    assert!(
        !report.failed() && report.problems[0].file.contains(&first.address),
        "{report:?}"
    );
    assert_eq!(shown(&desk.volume("1"), Lang::En), ["en view", "en map"]);
}

#[test]
fn a_file_that_no_address_gives_is_reported_with_each_cause() {
    let (first, second, desk) = (server(), server(), Desk::new());
    first.fail(XML, Fault::Status(403), 99);
    second.fail(XML, Fault::Status(404), 99);
    let problem = desk.download(&from_both(&first, &second)).problems[0].to_string();
    for part in [&first.address, "(403)", &second.address, "(404)"] {
        assert!(problem.contains(part), "{problem}");
    }
}
