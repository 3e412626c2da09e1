//! The rules that change only what the page shows: choices, messages, pickers and roll bonuses.

use super::pass::{Pass, Placed};
use crate::rules::{Prompt, RuleKind};
use crate::*;

impl<'a> Pass<'_, 'a> {
    pub(super) fn change_page(&mut self, placed: Placed<'a>) {
        let text = |ordinal| placed.text(ordinal);
        let prompt = |prompt: Prompt, frozen| PickerPrompt {
            text: prompt.text.map(text),
            button: prompt.button.map(text),
            confirm: prompt.confirm,
            frozen,
        };
        let set_or_freeze =
            |slot: &mut Option<PickerPrompt>, rule: Option<Prompt>, frozen| match rule {
                Some(rule) => *slot = Some(prompt(rule, frozen)),
                None => slot.iter_mut().for_each(|prompt| prompt.frozen = true),
            };
        match placed.rule.kind {
            RuleKind::ChoiceState { target, open } => {
                for choice in self
                    .run
                    .page()
                    .choices
                    .iter_mut()
                    .filter(|choice| target.covers(choice.to))
                {
                    (choice.open, choice.decided_by) = (open, Some(placed.reference()));
                }
            }
            RuleKind::TextToChoice { phrase, to, .. } => {
                let choices = &mut self.run.page().choices;
                if choices.iter().all(|choice| choice.to != to) {
                    choices.push(Choice {
                        to,
                        open: true,
                        decided_by: None,
                        phrase: Some(text(phrase)),
                        cost: None,
                    });
                }
            }
            RuleKind::RollBonus {
                table,
                amount: Some(ref amount),
            } => {
                let amount = self.run.play().integer(amount);
                self.run.page().roll_bonuses.push(RollBonus {
                    table,
                    amount,
                    rule: placed.reference(),
                });
            }
            RuleKind::RollBonus {
                table,
                amount: None,
            } => self
                .run
                .page()
                .roll_bonuses
                .retain(|bonus| bonus.table != table),
            RuleKind::Cost(ref rule) => {
                let amount = self.run.play().integer(&rule.amount);
                let cost = Cost {
                    score: rule.score,
                    amount,
                    paid_later: rule.paid_later,
                    forced: rule.forced,
                };
                let choices = self.run.page().choices.iter_mut();
                choices
                    .filter(|choice| rule.target.covers(choice.to))
                    .for_each(|choice| choice.cost = (amount > 0).then_some(cost));
            }
            RuleKind::Forfeit(ref forfeit) if self.run.page().forfeit.is_none() => {
                self.run.page().forfeit = self.run.play().owed(forfeit);
            }
            RuleKind::PickLimit {
                count,
                ref objects,
                by_kind,
            } => {
                let objects = objects.clone();
                self.run.page().pick_limits.push(PickLimit {
                    count,
                    objects,
                    by_kind,
                });
            }
            RuleKind::Message { id, text: ordinal } => {
                let (messages, text) = (&mut self.run.page().messages, text(ordinal));
                if !messages
                    .iter()
                    .any(|message| message.text == text || (id.is_some() && message.id == id))
                {
                    messages.push(Message {
                        id,
                        text,
                        shown: true,
                    });
                }
            }
            RuleKind::ShowMessage { id, shown } => {
                let named = self
                    .run
                    .page()
                    .messages
                    .iter_mut()
                    .filter(|message| message.id == Some(id));
                named.for_each(|message| message.shown = shown);
            }
            RuleKind::Illustration { section, caption } => {
                self.run.page().illustrations.push(ShownIllustration {
                    section,
                    caption: caption.map(text),
                });
            }
            RuleKind::NumberPicker(ref rule) => {
                let [min, max] = [&rule.min, &rule.max]
                    .map(|limit| limit.as_ref().map(|limit| self.run.play().integer(limit)));
                self.run.page().pickers[rule.index] = Some(Picker {
                    prompt: prompt(rule.prompt, false),
                    min,
                    max,
                    money: rule.money,
                    currency: rule.currency,
                    acts: rule.prompt.button.is_some(),
                });
            }
            RuleKind::FreezeNumberPicker(index) => {
                self.run.page().pickers[index]
                    .iter_mut()
                    .for_each(|picker| picker.prompt.frozen = true);
            }
            RuleKind::DisciplinePicker(rule) => {
                set_or_freeze(&mut self.run.page().discipline_picker, rule, false)
            }
            RuleKind::ObjectPicker(rule) => {
                let has_one = self.run.play().picked_object().is_some();
                set_or_freeze(&mut self.run.page().object_picker, rule, has_one);
            }
            _ => {}
        }
    }
}
