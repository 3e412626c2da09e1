use lorestone_engine::lone_wolf::PsychicTerms;

use super::{CHANGE, Checked, FACTOR, within};

pub fn check_psychic_terms(terms: &PsychicTerms) -> Checked {
    within("the number of Kai-blast rolls", terms.blast_rolls, 0..=10)?;
    within("a combat's multiplier", terms.multiplier, FACTOR)?;
    let changes = [
        terms.mindforce_penalty,
        terms.mindforce_loss,
        terms.mindblast_bonus,
        terms.psi_surge_bonus,
        terms.kai_surge_bonus,
        terms.surge_cost.unwrap_or(0),
    ];
    changes
        .into_iter()
        .try_for_each(|change| within("a combat's modifier", change, CHANGE))
}
