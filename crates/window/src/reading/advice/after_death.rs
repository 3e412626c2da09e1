//! After a death, on request: the decision that cost most.

use egui::{Align, Layout, Ui};
use lorestone_engine::Play;
use lorestone_locale::{percent, tr};

use super::{announce, button, line, moves, working};
use crate::advice::{Ask, CostliestDecision, Status};
use crate::reading::ending::way_on;
use crate::reading::scene::Scene;
use crate::shared::Request;
use crate::widgets::{self, Button};

pub fn costliest_decision(ui: &mut Ui, scene: &Scene<'_>) {
    let (lang, Some(advice)) = (scene.lang, &scene.shared.advice) else {
        return;
    };
    ui.add_space(4.0);
    widgets::hairline(ui);
    let question = tr!(lang, "advice-regret");
    let costliest = match advice.costliest.status() {
        Status::Idle => {
            let ask = Button::quiet(tr!(lang, "advice-work-out"));
            return line(ui, scene, question, |ui| {
                button(ui, scene, ask, Some("H"), Ask::CostliestDecision)
            });
        }
        Status::Running { progress, .. } => return working(ui, scene, progress),
        Status::Answered(costliest) => costliest.as_ref(),
    };
    line(ui, scene, question, |_| {});
    let lines = match costliest {
        Some(costliest) => account(scene, costliest),
        None => vec![tr!(lang, "advice-regret-none")],
    };
    let told = ui.with_layout(Layout::top_down(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for words in &lines {
            widgets::body(ui, words);
        }
        if let Some(CostliestDecision { decision, regret }) = costliest {
            if !regret.complete {
                widgets::note(ui, tr!(lang, "advice-incomplete"));
            }
            let section = scene.words.section(decision.state.visit.section);
            let back = Button::new(tr!(lang, "advice-regret-back", section = section));
            ui.add_space(6.0);
            way_on(ui, scene, back, Request::GoBack(decision.mark));
        }
    });
    announce(scene, advice, || {
        ui.scroll_to_rect(told.response.rect.expand(32.0), None);
        lines.join("\n")
    });
}

fn account(scene: &Scene<'_>, costliest: &CostliestDecision) -> Vec<String> {
    let (lang, CostliestDecision { decision, regret }) = (scene.lang, costliest);
    let then = Play::new(scene.play.adventure, &decision.state);
    let name = |command| moves::name(then, scene.words, command);
    vec![
        tr!(
            lang,
            "advice-regret-fall",
            section = scene.words.section(then.section()),
            before = percent(lang, regret.chance_before),
            after = percent(lang, regret.chance_after)
        ),
        tr!(
            lang,
            "advice-regret-sent",
            command = name(&decision.command)
        ),
        tr!(lang, "advice-regret-best", command = name(&regret.best)),
    ]
}
