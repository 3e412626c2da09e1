//! The moves of a fight.

use lorestone_book::Id;
use lorestone_engine::{Attack, Command, Luck, Play};

use super::moves::{Move, Thrift};

/// What is tried of a score that multiplies a blow.
const AMOUNTS_SPENT: [i32; 6] = [1, 3, 2, 4, 6, 10];
const FRUGAL_AMOUNTS: usize = 2;

/// How the hero fights a round. Changing it costs nothing, so it is no part of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stance {
    pub combat: usize,
    pub weapon: Option<Id>,
    pub attack: Attack,
}

impl Stance {
    pub fn changes(self, play: Play<'_>) -> impl Iterator<Item = Command> + use<> {
        let Self {
            combat,
            weapon,
            attack,
        } = self;
        let wield = weapon.map_or(Command::Unarmed, |object| Command::Wield { object });
        let is_set = play
            .record()
            .combats
            .get(combat)
            .is_some_and(|fight| fight.attack == attack);
        let wield = (play.weapon().map(|item| item.id) != weapon).then_some(wield);
        wield
            .into_iter()
            .chain((!is_set).then_some(Command::Psychic { combat, attack }))
    }
}

/// Against the first enemy who can be fought. `minds_weapon` is whether a rule asks what he was
/// fought with. Also returns whether any were left out.
pub fn fighting(play: Play<'_>, minds_weapon: bool, thrift: Thrift) -> (Vec<Move>, bool) {
    let mut combats = 0..play.record().combats.len();
    let Some((combat, fight)) = combats.find_map(|at| Some((at, play.fightable(at).ok()?))) else {
        return (Vec::new(), false);
    };
    let (mut moves, mut weapons, mut amounts) = (
        Vec::new(),
        weapons(play, combat, minds_weapon),
        &AMOUNTS_SPENT[..],
    );
    let mut attacks = Vec::from_iter(
        Attack::ALL
            .into_iter()
            .filter(|attack| play.attack_price(fight, *attack).is_some()),
    );
    let count = weapons.len() + attacks.len();
    if thrift != Thrift::Lavish {
        amounts = &amounts[..FRUGAL_AMOUNTS];
        weapons.truncate(if minds_weapon { 1 } else { usize::MAX });
    }
    if thrift == Thrift::Hurried {
        attacks.retain(|attack| !matches!(attack, Attack::Blast | Attack::Ray));
    }
    if let Some(&(weapon, _)) = weapons.first().filter(|_| fight.can_be_eluded()) {
        let stance = Some(Stance {
            combat,
            weapon,
            attack: Attack::None,
        });
        moves.push(Move {
            stance,
            command: Command::Elude { combat },
        });
    }
    for &(weapon, most_spent) in &weapons {
        for &attack in &attacks {
            let spends = amounts
                .iter()
                .copied()
                .filter(|spend| *spend <= most_spent)
                .map(Some);
            moves.extend(
                spends
                    .chain((most_spent == 0).then_some(None))
                    .map(|spend| Move {
                        stance: Some(Stance {
                            combat,
                            weapon,
                            attack,
                        }),
                        command: Command::Fight { combat, spend },
                    }),
            );
        }
    }
    // It is not among the actions until ENDURANCE is low.
    if let Some((_, false)) = play.recovery() {
        moves.push(Command::Recover.into());
    }
    let is_left_out = |(_, most): &(_, i32)| (1..=*most).any(|spend| !amounts.contains(&spend));
    (
        moves,
        weapons.len() + attacks.len() < count || weapons.iter().any(is_left_out),
    )
}

/// Those that no other beats on every roll, each with the most that can be spent on a blow.
fn weapons(play: Play<'_>, combat: usize, minds_weapon: bool) -> Vec<(Option<Id>, i32)> {
    let held = play.weapon().map(|item| item.id);
    let carried = play.carried().filter(|(_, object)| object.is_hand_weapon());
    let mut all = vec![held];
    for weapon in carried.map(|(item, _)| Some(item.id)).chain([None]) {
        let is_worth_a_try = weapon.is_some() || minds_weapon;
        if is_worth_a_try && !all.contains(&weapon) {
            all.push(weapon);
        }
    }
    let attack = play.record().combats[combat].attack;
    let rate = |weapon| {
        let change = Stance {
            combat,
            weapon,
            attack,
        }
        .changes(play)
        .next();
        let armed = change
            .map(|wield| play.apply(&wield, Luck::Always(1)))
            .transpose()
            .ok()?;
        let play = armed
            .as_ref()
            .map_or(play, |step| Play::new(play.adventure, &step.state));
        let spending = play.spending_in(play.record().combats.get(combat)?);
        Some((
            weapon,
            spending.map_or(0, |(_, amounts)| *amounts.end()),
            merits(play, combat)?,
        ))
    };
    let rated: Vec<_> = all.into_iter().filter_map(rate).collect();
    let beats = |own: &[i32], other: &[i32]| own.iter().zip(other).all(|(own, other)| own >= other);
    let is_beaten = |at: usize| {
        let (own, mut others) = (&rated[at].2, rated.iter().enumerate());
        others.any(|(other, (.., merits))| {
            other != at && beats(merits, own) && (other < at || !beats(own, merits))
        })
    };
    let kept = (0..rated.len()).filter(|at| minds_weapon || !is_beaten(*at));
    kept.map(|at| (rated[at].0, rated[at].1)).collect()
}

/// More of each is better. Spending is a merit and a fault, so no other weapon beats one that spends.
fn merits(play: Play<'_>, combat: usize) -> Option<Vec<i32>> {
    let terms = play.round_terms(combat, false, None)?;
    let on_roll = |roll| {
        let (losses, _) = terms.losses(roll, 0, &mut || 0);
        [losses.enemy.points(i32::MAX), -losses.hero.points(i32::MAX)]
    };
    let others = [
        terms.ratio,
        -i32::from(terms.has_price()),
        terms.spent,
        -terms.spent,
    ];
    Some((0..10).flat_map(on_roll).chain(others).collect())
}
