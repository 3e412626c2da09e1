use lorestone_book::{Id, Lang};
use lorestone_engine::lone_wolf::{KAI, MAGNAKAI};
use lorestone_engine::{EnemyName, Refusal, Term};

use super::*;
use crate::{Words, all_of, any_of, refusal_without_book};

const CROWN: Id = Id::of("crown");
const MINDBLAST: Term = Term::Power {
    group: KAI,
    power: Id::of("mndblst"),
};

fn in_both<T>(volume: &Volume, say: impl Fn(Words<'_>) -> T) -> [T; 2] {
    Lang::ALL.map(|lang| say(Words::new(volume, lang)))
}

#[test]
fn an_unknown_id_shows_as_itself() {
    let volume = lone_wolf(1);
    assert_eq!(
        in_both(&volume, |words| words.object(Id::of("rope"))),
        ["Rope", "Cuerda"]
    );
    assert_eq!(
        in_both(&volume, |words| words.object(Id::of("zither"))),
        ["zither"; 2]
    );
    assert_eq!(
        in_both(&volume, |words| words.discipline(Id::of("juggling"))),
        ["juggling"; 2]
    );
}

#[test]
fn coins_and_counters_have_plurals() {
    let volume = lone_wolf(1);
    let coins = |count, currency| in_both(&volume, |words| words.coins(count, currency));
    assert_eq!(coins(1, CROWN), ["1 Gold Crown", "1 Corona de Oro"]);
    assert_eq!(coins(0, CROWN), ["0 Gold Crowns", "0 Coronas de Oro"]);
    assert_eq!(coins(10, Id::of("lune")), ["10 Lune", "10 Lunas"]);
    let counted = |id, count| in_both(&volume, |words| words.counted(id, count));
    assert_eq!(counted(Id::of("meal"), 1), ["1 Meal", "1 Comida"]);
    assert_eq!(counted(Id::of("arrow"), 6), ["6 Arrows", "6 Flechas"]);
}

#[test]
fn the_map_is_described_by_its_title_except_in_book_11() {
    let described = |number| {
        let volume =
            lorestone_testing::volume(&book(number, &section("map", "The Fens", "")), None, None);
        Words::new(&volume, Lang::En).description(Id::of("map"))
    };
    assert_eq!(
        [described("10"), described("11")],
        [Some("The Fens".into()), None]
    );
}

#[test]
fn a_discipline_takes_the_books_title_and_is_translated_where_there_is_no_edition() {
    let sections = section("mndblast", "Brain Bolt (advanced)", "");
    let volume = lorestone_testing::volume(&book("4", &sections), None, None);
    assert_eq!(
        in_both(&volume, |words| words.term(MINDBLAST)),
        ["Brain Bolt", "Ataque psíquico"]
    );
}

#[test]
fn an_id_that_two_series_share_is_named_by_its_series() {
    let volume =
        lorestone_testing::volume(&book("13", &section("wpnmstry", "Arms", "")), None, None);
    let words = Words::new(&volume, Lang::En);
    assert_eq!(words.discipline(Id::of("wpnmstry")), "Arms");
    assert_eq!(
        words.discipline_in(MAGNAKAI, Id::of("wpnmstry")),
        "Weaponmastery"
    );
    assert_eq!(words.discipline(Id::of("curing")), "Curing");
}

#[test]
fn every_discipline_has_a_name_in_both_languages() {
    let volume = lone_wolf(1);
    for group in &volume.adventure.system.powers {
        for id in group.ids() {
            let names = in_both(&volume, |words| words.discipline_in(group.id, id));
            assert!(
                names[0] != names[1] && names.iter().all(|name| name != id.as_str()),
                "{names:?}"
            );
        }
    }
}

#[test]
fn ranks_come_from_the_books_list_without_their_remarks() {
    let list = "<p>Two.</p><ol><li>Cub—you start here</li><li>Wolf <em>(at last)</em>.</li></ol>";
    let volume =
        lorestone_testing::volume(&book("pack", &section("levels", "Ranks", list)), None, None);
    let ranks = [0, 1, 2].map(|position| Words::new(&volume, Lang::Es).rank(position));
    assert_eq!(ranks, [Some("Cub".into()), Some("Wolf".into()), None]);
}

#[test]
fn an_enemy_is_named_from_its_place_in_the_text() {
    let foe = |name| {
        format!(
            "<combat><enemy>{name}</enemy><enemy-attribute class='combatskill'>9</enemy-attribute>\
             <enemy-attribute class='endurance'>8</enemy-attribute></combat>"
        )
    };
    let volume = lorestone_testing::volume(
        &book("1", &section("sect1", "1", &(foe("Eel") + &foe("Pike")))),
        None,
        None,
    );
    let section = Id::of("sect1");
    let name = |index| Words::new(&volume, Lang::En).enemy(EnemyName::Printed { section, index });
    assert_eq!([1, 2].map(name), ["Pike", "Enemy"]);
}

#[test]
fn the_built_in_adventure_keeps_its_own_names() {
    let volume = built_in("return-of-tide");
    assert_eq!(
        in_both(&volume, |words| words.storehouse()),
        ["Poste Restante", "Lista de Correos"]
    );
    assert_eq!(
        in_both(&volume, |words| words.term(MINDBLAST)),
        ["Official Stare", "Mirada Oficial"]
    );
    assert_eq!(
        in_both(&volume, |words| words.rank(4).unwrap()),
        ["Carrier", "Correo"]
    );
    assert_eq!(
        in_both(&volume, |words| words.coins(2, CROWN)),
        ["2 Crowns", "2 Coronas"]
    );
    let refusals = in_both(&built_in("letter-for-the-sea"), |words| {
        words.refusal(&Refusal::StoreOutOfReach)
    });
    assert!(refusals.iter().all(|refusal| !refusal.contains("Kai")));
}

#[test]
fn a_refusal_names_the_thing_and_the_figure() {
    let volume = lone_wolf(1);
    let say = |refusal| in_both(&volume, |words| words.refusal(&refusal));
    assert_eq!(
        say(Refusal::CannotAfford {
            price: 12,
            currency: Id::of("kika")
        }),
        [
            "That costs 12 Kika, which is more than you have.",
            "Cuesta 12 Kikas, y no te alcanza."
        ]
    );
    assert_eq!(
        say(Refusal::OutOfRange { min: 1, max: 0 })[0],
        "The least is 1, and you cannot manage that."
    );
    let section = Id::of("sect999");
    assert_eq!(
        refusal_without_book(Lang::En, &Refusal::UnknownSection { section }),
        "This book has no section sect999."
    );
}

#[test]
fn spanish_conjunctions_follow_the_next_sound() {
    let pair = |last: &str| ["Caza".to_owned(), last.to_owned()];
    let joined = ["Intuición", "Hierba", "Orla"].map(|last| all_of(Lang::Es, &pair(last)));
    assert_eq!(joined, ["Caza e Intuición", "Caza y Hierba", "Caza y Orla"]);
    assert_eq!(any_of(Lang::Es, &pair("Hongos")), "Caza u Hongos");
}
