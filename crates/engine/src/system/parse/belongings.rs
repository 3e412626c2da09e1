use super::{id_list, plain};
use crate::rules::{Element, Object, ObjectKind};
use crate::system::{Container, Counter, Currency, Need, Purse, System};

pub fn container(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    let id = element.required_id("id")?;
    system.containers.push(Container {
        id,
        name: element.label("name").unwrap_or_else(|| id.into()),
        limit: plain(element, "limit"),
        load: plain(element, "load"),
        needs: element.id("needs"),
    });
    Some(())
}

pub fn counter(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    let id = element.required_id("id")?;
    let name = element.label("name").unwrap_or_else(|| id.into());
    system.counters.push(Counter {
        id,
        one: element.label("one").unwrap_or_else(|| name.clone()),
        container: element.declared("container", |words| &words.containers),
        max: plain(element, "max"),
        is_held: false,
        name,
    });
    Some(())
}

/// Whatever is counted is an object too, so that it can be offered, sold and used.
pub fn count_objects(system: &mut System) {
    let objects = &mut system.objects.by_id;
    for counter in &mut system.counters {
        counter.is_held = objects
            .values()
            .any(|object| object.room_for(counter.id) > 0);
        let object = objects
            .entry(counter.id)
            .or_insert_with(|| Object::plain(counter.id, ObjectKind::Backpack));
        object.name.get_or_insert_with(|| counter.one.clone());
    }
}

pub fn need(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    let id = element.required_id("id")?;
    system.needs.push(Need {
        id,
        name: element.label("name").unwrap_or_else(|| id.into()),
        loss: element.count("loss").unwrap_or(0) as i32,
        hunt: plain(element, "hunt"),
        counter: element.required("counter", |element, name| {
            element.declared(name, |words| &words.counters)
        })?,
    });
    Some(())
}

pub fn purse(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    system.purse.limit = element.count("limit").map(|limit| limit as i32);
    system.purse.name = element.required("name", Element::label)?;
    Some(())
}

pub fn currency(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    let id = element.required_id("id")?;
    let name = element.label("name").unwrap_or_else(|| id.into());
    let (one, per) = (
        element.label("one").unwrap_or_else(|| name.clone()),
        element.integer("per").unwrap_or(1),
    );
    if per < 1 || Purse::PARTS % i64::from(per) != 0 {
        let fault = element.error(format!("`per` cannot be {per}"));
        element.report(fault.with_hint(format!(
            "use a number that divides {}, such as 1 to 10, 12, 20 or 100",
            Purse::PARTS
        )));
        return None;
    }
    system
        .purse
        .currencies
        .push(Currency { id, name, one, per });
    Some(())
}

pub fn store(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    system.store = element.required("name", Element::label)?;
    Some(())
}

pub fn set(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    let objects = id_list(element, "objects");
    system.sets.push((element.required_id("id")?, objects));
    Some(())
}
