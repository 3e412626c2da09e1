//! Looking back on a lost game.

use lorestone_engine::{Adventure, Command, Detail, Play, State};

use super::{Adviser, Monitor, NoAdvice, rounded};

/// A decision that cost less than this is not worth naming.
const LEAST_REGRET: f64 = 1e-6;

#[derive(Clone, Debug, PartialEq)]
pub struct Regret {
    pub moment: usize,
    /// What the adviser would have sent.
    pub best: Command,
    pub chance_before: f64,
    /// Before the dice of the command that was sent.
    pub chance_after: f64,
    /// If not, both are those of the best plans found.
    pub complete: bool,
}

/// `moments` are a book's states in order, each with the command that the player then sent.
/// `None` if only the dice were to blame.
pub fn costliest_decision(
    adviser: &mut Adviser,
    adventure: &Adventure,
    moments: &[(State, Command)],
    monitor: &Monitor,
) -> Result<Option<Regret>, NoAdvice> {
    // Its search serves only if it began where these do.
    adviser.expect_another_game();
    let mut regrets = Vec::new();
    for (moment, (state, sent)) in moments.iter().enumerate() {
        let play = Play::new(adventure, state);
        if play.is_creating()
            || matches!(
                sent,
                Command::Edit(_) | Command::Force { .. } | Command::Options(_)
            )
        {
            continue;
        }
        let advice = adviser.advise(play, monitor)?;
        let Some(best) = advice.best.filter(|best| best != sent) else {
            continue;
        };
        let search = adviser.search.as_ref();
        let detail = search.map_or_else(Detail::everything, |search| search.detail(play));
        let (mut chance_after, mut complete) = (0.0, advice.complete);
        for outcome in play.outcomes(sent, &detail).unwrap_or_default() {
            let (answer, _) = adviser.answer(Play::new(adventure, &outcome.step.state), monitor)?;
            chance_after += outcome.chance * answer.chance.lower;
            complete &= answer.is_exact(answer.chance);
        }
        regrets.push(Regret {
            moment,
            best,
            chance_before: advice.chance,
            chance_after: rounded(chance_after),
            complete,
        });
    }
    let cost = |regret: &Regret| regret.chance_before - regret.chance_after;
    let notable = regrets
        .into_iter()
        .filter(|regret| cost(regret) > LEAST_REGRET);
    Ok(notable.max_by(|one, other| cost(one).total_cmp(&cost(other))))
}
