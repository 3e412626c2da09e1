//! The book's own text on the page.

use std::collections::BTreeSet;

use egui::accesskit::Role;
use egui::{FullOutput, RawInput, Rect, Shape, vec2};
use egui_kittest::kittest::Queryable;
use lorestone_book::{Block, BookId, Id, Lang, Published};
use lorestone_engine::Options;
use lorestone_storage::{Home, Task};
use lorestone_testing::real_books;

use super::Window;
use super::games::hero;
use crate::app::App;
use crate::page::PageView;
use crate::theme::Look;

pub const ADVENTURE: BookId = BookId::Other(Id::of("letter-for-the-sea"));

#[test]
fn a_footnote_opens_and_closes_in_place() {
    let mut window = Window::at("sect1");
    window.assert_hides("Herons take no part");
    window.click("Note 1");
    window.assert_shows("Herons take no part in the rules.\nFERRY ON REQUEST");
    window.click("Note 1");
    window.assert_hides("Herons take no part");
}

#[test]
fn a_link_opens_its_page_over_the_game_and_moves_nobody() {
    let mut window = Window::at("sect1");
    window
        .harness
        .get_by_role_and_label(Role::Link, "rules of combat")
        .click();
    window.settle();
    window.assert_shows("Hit it until it stops.");
    window.click("The Story So Far");
    window.assert_shows("You went to market");
    window.click("Close");
    window.assert_hides("You went to market");
    assert_eq!(window.section(), "sect1");
}

#[test]
fn only_a_web_address_is_a_link() {
    let text = r#"<p><a href="file:///nowhere">A file</a> and <a href="https://example.org/">a site</a>.</p>"#;
    let mut window = Window::on_page(text, "", hero());
    assert!(window.control("A file").is_none());
    window.control("a site").unwrap().click_accesskit();
    window.harness.step();
    let opened = egui::OutputCommand::OpenUrl(egui::OpenUrl::new_tab("https://example.org/"));
    assert_eq!(window.harness.output().platform_output.commands, [opened]);
}

#[test]
fn a_puzzle_keeps_its_answer() {
    let window = Window::at("sect6");
    window.assert_shows("Turn to the section with that number.");
    assert!(window.control("turn to 8").is_none() && window.control("Turn to 8").is_none());
}

#[test]
fn a_missing_picture_leaves_its_caption() {
    let text = r#"<illustration class="float"><meta><creator>Nobody</creator><description>A lost plate.</description></meta>
        <instance class="html" src="lost.png"/></illustration>"#;
    let window = Window::on_page(text, "", hero());
    window.assert_shows("A lost plate.");
    assert!(window.harness.query_by_role(Role::Image).is_none());
}

#[test]
fn a_picture_gives_way_to_the_choices_and_grows_on_a_click() {
    let mut window = Window::new();
    window.start(
        window.volume(ADVENTURE),
        "sect43",
        hero(),
        Options::default(),
    );
    window.resize(1100.0, 1400.0);
    let height = |window: &Window| {
        window
            .harness
            .query_all_by_role(Role::Image)
            .last()
            .unwrap()
            .rect()
            .height()
    };
    let last_choice = |window: &Window| {
        window
            .harness
            .query_all_by_label_contains("urn to")
            .last()
            .unwrap()
            .rect()
            .bottom()
    };
    let (full, too_short) = (height(&window), last_choice(&window) - 20.0);
    window.resize(1100.0, too_short);
    assert!(height(&window) < full && last_choice(&window) < too_short);

    window.harness.get_by_role(Role::Image).click();
    window.settle();
    assert!(height(&window) > full && window.control("Zoom out").is_none());
    window.click("Zoom in");
    assert!(window.control("Zoom out").is_some());
}

#[test]
fn an_idle_window_asks_for_no_repaint() {
    let mut window = Window::at("sect2");
    window.click("Fight a round");
    window.with(|shared| shared.game.as_mut().unwrap().flush());
    window.wait(30.0);
    let viewports = &window.harness.output().viewport_output;
    assert!(
        viewports
            .values()
            .all(|viewport| viewport.repaint_delay == std::time::Duration::MAX)
    );
}

/// The text of everything painted, and how far right it reaches.
fn painted_text(output: &FullOutput) -> (String, f32) {
    let texts = || {
        output
            .shapes
            .iter()
            .filter_map(|clipped| match &clipped.shape {
                Shape::Text(text) => Some(text),
                _ => None,
            })
    };
    let reach = texts()
        .map(|text| text.pos.x + text.galley.rect.right())
        .fold(0.0, f32::max);
    (texts().map(|text| text.galley.text()).collect(), reach)
}

#[test]
#[ignore = "needs Project Aon's books"]
fn every_section_of_every_book_lays_out() {
    let (home, context) = (tempfile::tempdir().unwrap(), egui::Context::default());
    context.set_missing_glyph_policy(egui::epaint::text::MissingGlyphPolicy::Panic);
    let mut shared = App::new(&context, Home::at(home.path()), None, None).shared;
    shared.library.add(&[real_books()], &Task::default());

    let editions = Published::all()
        .iter()
        .flat_map(|book| Lang::ALL.map(|lang| (book, lang)));
    let editions = editions.filter(|(book, lang)| book.code(*lang).is_some());
    for (number, (published, lang)) in editions.enumerate() {
        let volume = shared.library.volume(published.id).unwrap();
        assert!(volume.has_edition(lang), "{lang:?} {}", published.id);
        let folder = published.folder(Lang::En).unwrap();
        let files = walkdir::WalkDir::new(real_books().join("en/png").join(folder).join("ill"));
        let on_disk: BTreeSet<_> = files
            .into_iter()
            .map(|file| file.unwrap().file_name().to_owned())
            .collect();
        (shared.settings.lang, shared.settings.sans_serif) = (lang, number % 2 == 0);
        let (book, look) = (volume.book(lang), Look::new(&shared.settings));
        for section in &book.sections {
            let place = format!("{lang:?} {}/{}", published.id, section.id);
            let screen = Rect::from_min_size(egui::Pos2::ZERO, vec2(look.column_width(), 1e5));
            let input = RawInput {
                screen_rect: Some(screen),
                ..RawInput::default()
            };
            let output = context.run_ui(input, |ui| {
                look.apply(ui);
                let page = PageView::new(ui, &shared, &volume);
                page.title(ui, section);
                page.blocks(ui, &section.blocks);
                section
                    .footnotes
                    .iter()
                    .for_each(|note| page.blocks(ui, &note.blocks));
                book.walk(section, &mut |block| {
                    if let Block::Illustration(picture) = block
                        && let (Some(file), None) = (&picture.file, page.picture_of(picture))
                    {
                        let exists = on_disk.contains(std::ffi::OsStr::new(file));
                        // JC Alvarez's absent pictures share their names with Gary Chalk's.
                        assert!(
                            !exists || picture.creator == "JC Alvarez",
                            "{place} does not show {file}"
                        );
                    }
                });
            });
            let (text, reach) = painted_text(&output);
            output.drop_without_applying_deltas();
            assert!(
                reach <= screen.right() + 8.0,
                "{place} overflows its column, to {reach}"
            );
            let raw = [
                "</",
                "/>",
                "<ch.",
                "&amp;",
                "&inclusion",
                "&link",
                "\u{fffd}",
            ];
            assert!(
                !raw.iter().any(|markup| text.contains(markup)),
                "{place} shows markup: {text}"
            );
        }
    }
}
