//! A few images that guard the look, and the layout at the smallest and largest sizes.

use egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};
use lorestone_book::Lang;
use lorestone_engine::Options;
use lorestone_storage::Theme;

use super::Window;
use super::games::{FERRY, hero};
use crate::shared::Screen;
use crate::theme::Tone;

#[test]
fn a_page_on_paper() {
    let mut window = Window::at("sect1");
    window.click("Note 1");
    window.resize(960.0, 800.0);
    window.assert_looks_like("page");
}

#[test]
fn a_fight_in_the_dark_and_in_spanish() {
    let mut window = Window::at("sect2");
    window.click("Fight a round");
    window.with(|shared| (shared.settings.theme, shared.settings.lang) = (Theme::Dark, Lang::Es));
    window.resize(800.0, 600.0);
    window.wait(30.0);
    window.assert_looks_like("fight");
}

#[test]
fn a_shop_in_high_contrast_without_serifs() {
    let mut window = Window::at("sect5");
    window.with(|shared| {
        (shared.settings.theme, shared.settings.sans_serif) = (Theme::HighContrast, true)
    });
    window.resize(900.0, 880.0);
    window.assert_looks_like("shop");
}

#[test]
fn no_control_is_cut_off_at_the_side_from_800_by_600_to_4k() {
    let mut window = Window::with_ferry();
    let check = |window: &mut Window| {
        for (width, height, lang, text_size) in [
            (800.0, 600.0, Lang::Es, 30.0),
            (3840.0, 2160.0, Lang::En, 20.0),
        ] {
            window.with(|shared| {
                (shared.settings.lang, shared.settings.text_size) = (lang, text_size)
            });
            window.resize(width, height);
            let nodes = || window.harness.root().children_recursive();
            let is_page = |node: &egui_kittest::Node<'_>| {
                node.accesskit_node().role() == egui::accesskit::Role::Main
            };
            let edge = window.harness.ctx.content_rect().width() - 236.0;
            for node in nodes().find(is_page).unwrap().children_recursive() {
                let has_bounds = node.accesskit_node().has_bounds();
                if let Some(name) = node.accesskit_node().label().filter(|_| has_bounds) {
                    assert!(
                        node.rect().left() >= 0.0 && node.rect().right() <= edge,
                        "{name} at {width}"
                    );
                }
            }
        }
    };
    window.create(FERRY, Options::default());
    check(&mut window);
    for section in ["sect2", "sect3", "sect5", "sect6", "sect7"] {
        window.start(window.volume(FERRY), section, hero(), Options::default());
        check(&mut window);
    }
}

#[test]
fn a_toast_stays_above_the_buttons_of_a_footer() {
    let mut window = Window::with_ferry();
    window.resize(800.0, 600.0);
    window.create(FERRY, Options::default());
    for (screen, button) in [
        (Screen::Reading, "Begin"),
        (Screen::GetBooks, "Download 5 books"),
    ] {
        window.visit(screen);
        window.with(|shared| shared.toast(Tone::Neutral, "The bell rings."));
        let toasts = window
            .harness
            .query_all_by_role_and_label(Role::Label, "The bell rings.");
        let lowest = toasts.map(|node| node.rect().bottom()).fold(0.0, f32::max);
        let button = window.harness.get_by_label(button).rect();
        assert!((400.0..button.top()).contains(&lowest), "{screen:?}");
    }
}
