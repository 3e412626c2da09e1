use super::{id_list, members, plain};
use crate::rules::Element;
use crate::system::{Bonus, Healing, Power, PowerGroup, Standing, System, WeaponSkill};

pub fn group(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    let id = element.required_id("id")?;
    let earlier = element
        .declared("extends", |words| &words.groups)
        .and_then(|id| system.group(id));
    let (mut powers, mut ranks) = earlier
        .map(|group| (group.powers.clone(), group.ranks.clone()))
        .unwrap_or_default();
    members(element, &["power", "rank"], |child| match child.name() {
        "rank" => ranks.extend(child.required("name", Element::label)),
        _ => powers.extend(power(child)),
    });
    system.powers.push(PowerGroup {
        id,
        name: element.label("name").unwrap_or_else(|| id.into()),
        standing: Standing::Taught,
        first_rank: element.count("firstRank").unwrap_or(1),
        powers,
        ranks,
    });
    Some(())
}

fn power(element: &mut Element<'_>) -> Option<Power> {
    let id = element.required_id("id")?;
    Some(Power {
        id,
        name: element.label("name").unwrap_or_else(|| id.into()),
        effect: element.label("text"),
        sections: element.ids("section").unwrap_or_else(|| vec![id]),
    })
}

pub fn training(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    let lists = [
        ("taught", Standing::Taught),
        ("loyalty", Standing::Loyalty),
        ("granted", Standing::Granted),
    ];
    let lists =
        lists.map(|(name, standing)| (element.all_declared(name, |words| &words.groups), standing));
    for group in &mut system.powers {
        let listed = lists.iter().find(|(ids, _)| ids.contains(&group.id));
        group.standing = listed.map_or(Standing::Unknown, |(_, standing)| *standing);
    }
    Some(())
}

pub fn weapon_skill(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    let bonus = element.required("bonus", plain)?;
    system.weapon_skills.push(WeaponSkill {
        shot: plain(element, "shot").unwrap_or_else(|| bonus.clone()),
        inherits_all: element.flag("inheritsAll"),
        power: element.required_id("power")?,
        group: element.required("group", |element, name| {
            element.declared(name, |words| &words.groups)
        })?,
        bonus,
    });
    Some(())
}

pub fn bonus(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    let id = element.required_id("id")?;
    system.bonuses.push(Bonus {
        id,
        name: element.label("name").unwrap_or_else(|| id.into()),
        group: element
            .declared("group", |words| &words.groups)
            .unwrap_or_default(),
        needs: id_list(element, "needs"),
        combat_skill: plain(element, "combatSkill"),
        endurance: plain(element, "endurance"),
        mental: element.flag("mental"),
    });
    Some(())
}

pub fn healing(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    system.healing = Some(Healing {
        limit: element.integer("limit"),
        when: element.required("when", plain)?,
    });
    Some(())
}
