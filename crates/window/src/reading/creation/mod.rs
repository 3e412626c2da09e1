//! Making a hero, or readying one for a new book, on one screen.

mod bonuses;
mod equipment;
mod powers;
mod scores;

use egui::{Frame, Margin, Panel, Ui, vec2};
use lorestone_book::{Block, Id, Section};
use lorestone_engine::{Command, CreationTask};
use lorestone_locale::tr;

use super::scene::Scene;
use crate::fonts::Face;
use crate::shared::Request;
use crate::theme::SMALL;
use crate::widgets::{self, Button, Icon};
use crate::{lone_wolf, series};

const WIDTH: f32 = 780.0;

pub fn show(ui: &mut Ui, scene: &Scene<'_>) {
    let tasks = scene.play.creation_tasks();
    let frame = Frame::new().inner_margin(Margin::symmetric(28, 10));
    let foot = Panel::bottom("creation").resizable(false).frame(frame);
    let foot = foot.show(ui, |ui| widgets::column(ui, WIDTH, |ui| footer(ui, scene)));
    scene.shared.keep_toasts_above(foot.response.rect);
    widgets::scrolling_column(ui, ("creation", scene.volume.id), WIDTH, |ui| {
        title_page(ui, scene);
        lone_wolf::cull(ui, scene);
        if tasks.contains(&CreationTask::Upgrade) {
            return lone_wolf::upgrade(ui, scene);
        }
        scores::rolled(ui, scene, &tasks);
        name(ui, scene);
        powers::show(ui, scene, &tasks);
        scores::spread(ui, scene, &tasks);
        equipment::show(ui, scene, &tasks);
    });
}

/// The heading of a step, with `aside` at its right.
pub fn step(
    ui: &mut Ui,
    scene: &Scene<'_>,
    title: String,
    done: bool,
    aside: impl FnOnce(&mut Ui),
) {
    ui.add_space(18.0);
    let heading = |ui: &mut Ui| {
        widgets::heading(ui, title);
        if done {
            Icon::Check.show(ui, 18.0, scene.palette.good);
        }
    };
    widgets::row(ui, 28.0, heading, aside);
    ui.add_space(-4.0);
    widgets::hairline(ui);
}

/// Opens a page of the book, if the book has it.
fn page_link(ui: &mut Ui, scene: &Scene<'_>, section: &str, make: fn(String) -> Button) {
    if let Some(section) = scene.volume.book(scene.lang).section(Id::new(section))
        && make(section.title.clone())
            .with_icon(Icon::Book)
            .clicked(ui)
    {
        scene
            .shared
            .request(Request::Consult(scene.volume.id, section.id));
    }
}

/// The story so far: the page that leads to the rules, whatever the book calls it.
fn story_page(scene: &Scene<'_>) -> Id {
    let book = scene.volume.book(scene.lang);
    let usual = Id::of("tssf");
    let before_rules = book
        .section(Id::of("gamerulz"))
        .and_then(|rules| rules.previous);
    before_rules
        .filter(|_| book.section(usual).is_none())
        .unwrap_or(usual)
}

fn title_page(ui: &mut Ui, scene: &Scene<'_>) {
    let pictures = &scene.shared.pictures;
    let cover = scene
        .volume
        .cover(scene.lang)
        .filter(|cover| pictures.size(cover).is_some());
    ui.horizontal_top(|ui| {
        if let Some(cover) = cover {
            let (_, room) = ui.allocate_space(vec2(96.0, 128.0));
            let rect = pictures.fit(&cover, room).unwrap_or(room);
            ui.painter()
                .add(scene.palette.shadow().as_shape(rect.shrink(6.0), 2));
            pictures.paint(ui, &cover, rect);
            ui.add_space(14.0);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.add_space(4.0);
            let overline = match series::imprint(scene.shared, scene.volume.id) {
                Some((series, number)) => {
                    tr!(
                        scene.lang,
                        "creation-book",
                        series = series,
                        number = number
                    )
                }
                None => tr!(scene.lang, "creation-your-hero"),
            };
            widgets::overline(ui, overline);
            widgets::title(ui, &scene.volume.book(scene.lang).title);
            ui.add_space(8.0);
            ui.horizontal_wrapped(|ui| {
                page_link(ui, scene, story_page(scene).as_str(), Button::new);
                page_link(ui, scene, "gamerulz", Button::new);
            });
        });
    });
}

fn footer(ui: &mut Ui, scene: &Scene<'_>) {
    let lang = scene.lang;
    let task = scene.words.next_task(scene.play);
    let (next, ink) = match (task, equipment::still_to_take(scene)) {
        (Some(task), _) => (task, scene.palette.faint),
        (None, Some(reminder)) => (reminder, scene.palette.warning),
        (None, None) => (tr!(lang, "creation-ready"), scene.palette.faint),
    };
    widgets::row(
        ui,
        36.0,
        |ui| widgets::text(ui, next, Face::Italic, SMALL + 1.0, ink),
        |ui| {
            let begin = Button::primary(tr!(lang, "creation-begin"));
            scene.keyed(ui, begin, Command::Begin, "1");
            if scene.permits(&Command::RollHero) {
                let is_new = scene.play.hero().base_endurance == 0;
                let label = tr!(
                    lang,
                    if is_new {
                        "creation-roll-hero"
                    } else {
                        "creation-roll-rest"
                    }
                );
                scene.keyed(
                    ui,
                    Button::new(label).with_icon(Icon::Die),
                    Command::RollHero,
                    "H",
                );
            }
        },
    );
}

fn name(ui: &mut Ui, scene: &Scene<'_>) {
    let (lang, given) = (scene.lang, scene.play.hero().name.as_deref());
    let can_roll = scene.permits(&Command::RollName);
    let title = lone_wolf::rolled_name_title(scene.play.system(), lang)
        .filter(|_| can_roll)
        .unwrap_or_else(|| tr!(lang, "creation-name"));
    step(ui, scene, title.clone(), given.is_some(), |_| {});
    ui.horizontal_wrapped(|ui| {
        let draft = &scene.view.name;
        let mut name = draft
            .take()
            .unwrap_or_else(|| given.unwrap_or_default().to_owned());
        let field = widgets::text_field(ui, &title, &mut name, 260.0);
        if field.lost_focus() {
            if !name.trim().is_empty() && Some(name.trim()) != given {
                scene.send(Command::Name { name });
            }
        } else if field.has_focus() {
            draft.set(Some(name));
        }
        if can_roll {
            let roll = Button::new(tr!(lang, "creation-roll-name")).with_icon(Icon::Die);
            scene.act(ui, roll, Command::RollName);
        } else if !scene.play.creation_tasks().contains(&CreationTask::Name) {
            widgets::note(ui, tr!(lang, "creation-name-optional"));
        }
    });
}

/// The first paragraph of a page about a power or a score.
fn summary(page: Option<&Section>) -> Option<String> {
    page?.blocks.iter().find_map(|block| match block {
        Block::Paragraph(text) => Some(text.words()),
        _ => None,
    })
}
