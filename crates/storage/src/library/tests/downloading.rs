use std::time::Duration;

use lorestone_book::Published;
use lorestone_testing::server::{Fault, Server};

use super::*;
use crate::Addresses;
use crate::library::download::Patience;

pub const XML: &str = "en/xml/01fftd.xml";
pub const MAP: &str = "en/png/lw/01fftd/ill/chalk/map.png";

/// Long enough that a busy machine is never taken for a stalled server.
const PATIENT: Patience = Patience {
    silence: Duration::from_secs(60),
    pause: Duration::from_millis(1),
};

pub fn server() -> Server {
    let moved = vec![file("moved.xml", book("1", "en", "Night Ferry"))];
    let objects = ["dagger", "ssword", "warhammr"]
        .map(|name| file(&format!("en/png/lw/01fftd/ill/chalk/{name}.png"), png(name)));
    Server::serving(
        [
            checkout(),
            objects.into(),
            pack("2026", None),
            pack("2021", Some("map.png")),
            moved,
        ]
        .concat(),
    )
}

pub fn order(server: &Server) -> Order {
    let [books, rules, spanish_rules] =
        ["", "2026", "2021/"].map(|folder| format!("{}/{folder}", server.address));
    Order {
        books: vec![FIRST],
        spanish: false,
        addresses: Addresses {
            books,
            rules,
            spanish_rules,
        },
        licence_accepted: true,
    }
}

impl Desk {
    pub fn download(&self, order: &Order) -> Report {
        self.library
            .download_with(order, Published::all(), PATIENT, &Task::default())
    }
}

#[test]
fn without_consent_nothing_is_requested() {
    let (server, desk) = (server(), Desk::new());
    assert!(
        desk.download(&Order {
            licence_accepted: false,
            ..order(&server)
        })
        .failed()
    );
    assert!(server.requests().is_empty());
}

#[test]
fn a_spanish_book_brings_its_twin_and_both_packs_and_nothing_comes_twice() {
    let (server, desk, task) = (server(), Desk::new(), Task::default());
    let order = Order {
        spanish: true,
        ..order(&server)
    };
    assert_eq!(
        desk.library
            .download_with(&order, Published::all(), PATIENT, &task)
            .problems,
        []
    );
    assert_eq!(desk.shelf(), ["1 en 2026", "1 es 2026"]);
    let volume = desk.volume("1");
    assert_eq!(shown(&volume, Lang::Es), ["en view", "es map"]);
    assert_eq!(title_page(&volume, Lang::Es), "Un artista.\n");
    assert!(volume.cover(Lang::En).is_some() && volume.translation_pack().is_some());
    assert!(task.progress().fraction == 1.0 && task.progress().bytes > 1000);

    let requests = server.requests();
    assert_eq!(
        requests
            .iter()
            .collect::<std::collections::BTreeSet<_>>()
            .len(),
        requests.len()
    );
    assert!(
        desk.download(&order)
            .books
            .iter()
            .all(|book| book.already_there)
    );
    assert_eq!(server.requests(), [""; 0]);
}

#[test]
fn an_address_that_serves_the_older_pack_is_not_asked_twice_either() {
    let (server, desk) = (server(), Desk::new());
    let mut order = order(&server);
    order
        .addresses
        .rules
        .clone_from(&order.addresses.spanish_rules);
    desk.download(&order);
    server.requests();
    desk.download(&order);
    assert_eq!(
        (desk.shelf(), server.requests()),
        (vec!["1 en 2021".to_owned()], vec![])
    );
}

#[test]
fn passing_faults_are_retried_and_redirects_followed() {
    let faults = [
        Fault::Truncate,
        Fault::Status(500),
        Fault::Status(429),
        Fault::RetryAfter("0"),
        Fault::Redirect("moved.xml"),
    ];
    for fault in faults {
        let (server, desk) = (server(), Desk::new());
        server.fail(XML, fault.clone(), 2);
        assert_eq!(desk.download(&order(&server)).problems, [], "{fault:?}");
        assert_eq!(desk.shelf(), ["1 en 2026"]);
    }
}

#[test]
fn a_lasting_fault_is_an_error_that_shelves_nothing_and_the_next_try_resumes() {
    for (path, fault, cause, tries) in [
        (XML, Fault::Status(404), "404", 1),
        (XML, Fault::Status(403), "waiting will not help", 1),
        (XML, Fault::Status(500), "500", 3),
        (XML, Fault::Status(429), "429", 3),
        (XML, Fault::RetryAfter("3600"), "429", 1),
        (
            XML,
            Fault::RetryAfter("Thu, 01 Jan 2099 00:00:00 GMT"),
            "429",
            1,
        ),
        (XML, Fault::WebPage, "web page", 1),
        (XML, Fault::Truncate, "before the file ended", 3),
        (XML, Fault::TruncateQuietly, "01fftd.xml:4", 1),
        (XML, Fault::Redirect(XML), "redirects", 6),
        (XML, Fault::Redirect("es/xml/01hdlo.xml"), "not book 1", 1),
        ("en/xml/gcbiolw.inc", Fault::Status(503), "503", 3),
        (MAP, Fault::Truncate, "before the file ended", 3),
        (MAP, Fault::TruncateQuietly, "cut short", 1),
    ] {
        let (server, desk) = (server(), Desk::new());
        server.fail(path, fault.clone(), 99);
        let report = desk.download(&order(&server));
        assert!(
            report.failed() && report.problems[0].to_string().contains(cause),
            "{fault:?}: {report:?}"
        );
        assert!(desk.shelf().is_empty());
        assert_eq!(
            server
                .requests()
                .iter()
                .filter(|asked| *asked == path)
                .count(),
            tries,
            "{fault:?}"
        );

        server.fail(path, fault, 0);
        assert_eq!(desk.download(&order(&server)).problems, []);
        assert_eq!(shown(&desk.volume("1"), Lang::En), ["en view", "en map"]);
        assert_eq!(server.requests().contains(&XML.to_owned()), path == XML);
    }
}

#[test]
fn a_missing_picture_is_only_reported_and_is_asked_for_again_next_time() {
    for fault in [Fault::Status(404), Fault::Status(500), Fault::WebPage] {
        let (server, desk) = (server(), Desk::new());
        server.fail(MAP, fault.clone(), 99);
        let report = desk.download(&order(&server));
        assert!(
            !report.failed() && report.books[0].missing_pictures == ["map.png"],
            "{report:?}"
        );
        server.fail(MAP, fault, 0);
        server.requests();
        assert!(
            desk.download(&order(&server)).books[0]
                .missing_pictures
                .is_empty()
        );
        assert_eq!(server.requests(), [MAP]);
    }
}

#[test]
fn an_objects_picture_and_the_cover_are_asked_for_again_too() {
    for path in [
        "en/png/lw/01fftd/ill/chalk/axe.png",
        "en/jpeg/lw/01fftd/skins/ebook/cover.jpg",
    ] {
        let (server, desk) = (server(), Desk::new());
        server.fail(path, Fault::Status(404), 1);
        desk.download(&order(&server));
        server.requests();
        desk.download(&order(&server));
        assert_eq!(server.requests(), [path]);
    }
}

#[test]
fn only_the_spanish_pictures_that_exist_are_asked_for() {
    for older_pack in [vec![], pack("2021", Some("map.png"))] {
        let server = Server::serving([with_action_chart(), older_pack].concat());
        let desk = Desk::new();
        desk.download(&Order {
            spanish: true,
            ..order(&server)
        });
        assert_eq!(
            shown(&desk.volume("1"), Lang::Es),
            ["en view", "es map", "es chart"]
        );
        let requests = server.requests().into_iter();
        assert_eq!(
            requests.filter(|path| path.starts_with("es/png")).count(),
            2
        );
    }
}

#[test]
fn an_objects_picture_that_was_redrawn_is_fetched_in_spanish_too() {
    let server = Server::serving(vec![
        file("en/xml/02fotw.xml", book("2", "en", "T")),
        file("es/xml/02fsea.xml", book("2", "es", "T")),
        file("en/png/lw/02fotw/ill/chalk/seal.png", png("en seal")),
    ]);
    Desk::new().download(&Order {
        books: vec![BookId::LoneWolf(2)],
        spanish: true,
        ..order(&server)
    });
    let redrawn = "es/png/ls/02fsea/ill/chalk/seal.png".to_owned();
    assert!(server.requests().contains(&redrawn));
}

#[test]
fn another_books_rules_or_none_are_refused_and_asked_for_again() {
    for (xml, cause) in [
        (rules("2", None), "of book 2, not of book 1"),
        ("<mechanics book='1'/>".into(), "no rules"),
    ] {
        let wrong = vec![file("2026/mechanics-1.xml", xml.clone())];
        let (wrong, desk) = (
            Server::serving([checkout(), pack("2026", None), wrong].concat()),
            Desk::new(),
        );
        assert!(
            desk.download(&order(&wrong)).problems[0]
                .message
                .contains(cause)
        );
        assert_eq!(desk.shelf(), ["1 en none"]);

        let store = &desk.library.store;
        store
            .put_text(&store.mechanics_file(Pack::Of2026, FIRST), &xml)
            .unwrap();
        assert_eq!(
            desk.download(&order(&server())).rules,
            [(Pack::Of2026, FIRST)]
        );
    }
}

#[test]
fn a_web_page_in_place_of_the_rules_is_an_error_but_the_book_still_comes() {
    for path in ["2026/mechanics-1.xml", "2026/objects.xml"] {
        let (server, desk) = (server(), Desk::new());
        server.fail(path, Fault::WebPage, 1);
        assert!(
            desk.download(&order(&server)).problems[0]
                .message
                .contains("web page")
        );
        assert_eq!(desk.shelf(), ["1 en none"]);
    }
}

#[test]
fn a_server_that_keeps_failing_is_left_alone() {
    let (server, desk) = (Server::serving(Vec::new()), Desk::new());
    for book in Published::all() {
        server.fail(
            &format!("en/xml/{}.xml", book.code(Lang::En).unwrap()),
            Fault::Status(500),
            99,
        );
    }
    let mut order = Order {
        books: (1..=29).map(BookId::LoneWolf).collect(),
        ..order(&server)
    };
    order.addresses.rules.clear();
    assert!(
        desk.download(&order).problems[3]
            .message
            .contains("book 4 and later")
    );
    assert_eq!(server.requests().len(), 9);
}

#[test]
fn a_stalled_server_times_out() {
    let (server, desk) = (server(), Desk::new());
    server.fail(XML, Fault::Stall, 99);
    let hasty = Patience {
        silence: Duration::from_millis(150),
        ..PATIENT
    };
    let report =
        desk.library
            .download_with(&order(&server), Published::all(), hasty, &Task::default());
    assert!(
        report
            .problems
            .iter()
            .any(|problem| problem.message.contains("stopped answering")),
        "{report:?}"
    );
    assert!(desk.shelf().is_empty());
}

#[test]
fn cancel_does_not_wait_for_a_stalled_server() {
    let (server, desk, task) = (server(), Desk::new(), Task::default());
    server.fail(MAP, Fault::Stall, 99);
    let report = std::thread::scope(|scope| {
        let worker = scope.spawn(|| {
            desk.library
                .download_with(&order(&server), Published::all(), PATIENT, &task)
        });
        while !worker.is_finished() && !server.requests().contains(&MAP.to_owned()) {
            std::thread::sleep(Duration::from_millis(5));
        }
        task.cancel();
        worker.join().unwrap()
    });
    assert!(
        report.cancelled && report.problems.is_empty() && desk.shelf().is_empty(),
        "{report:?}"
    );
}

#[test]
fn only_web_addresses_are_taken() {
    let mut order = order(&server());
    order.addresses.books = "file:///books".to_owned();
    assert!(
        Desk::new().download(&order).problems[0]
            .message
            .contains("not an http")
    );
}

#[test]
fn a_book_of_another_series_needs_only_its_line_in_the_catalogue() {
    let catalogue = Published::listed_in(
        "<catalogue><series folder='rv'><book id='night-ferry' code='01nf' title='Night Ferry'/></series></catalogue>",
    );
    let server = Server::serving(vec![
        file("en/xml/01nf.xml", book("", "en", "Night Ferry")),
        file("en/png/rv/01nf/ill/chalk/ill1.png", png("view")),
        file("en/png/rv/01nf/ill/chalk/map.png", png("map")),
    ]);
    let order = Order {
        books: vec![catalogue[0].id],
        spanish: true,
        ..order(&server)
    };
    let desk = Desk::new();
    let report = desk
        .library
        .download_with(&order, &catalogue, PATIENT, &Task::default());
    assert_eq!(
        (report.problems, desk.shelf()),
        (vec![], vec!["night-ferry en none".into()])
    );
    assert_eq!(
        shown(&desk.volume("night-ferry"), Lang::En),
        ["view", "map"]
    );
}

#[test]
fn every_line_of_the_catalogue_is_read() {
    let file = lorestone_mechanics::FILES
        .get_file("catalogue.xml")
        .unwrap();
    let whole = Published::all()
        .iter()
        .filter(|book| book.folder(Lang::En).is_some());
    assert_eq!(
        whole.count(),
        file.contents_utf8().unwrap().matches("<book ").count()
    );
}
