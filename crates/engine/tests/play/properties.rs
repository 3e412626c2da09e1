//! What holds at every step of random play, in a book that uses most of the rules at once.

use lorestone_book::Id;
use lorestone_engine::rules::Object;
use lorestone_engine::{Command, Luck, Play};
use lorestone_testing::{Table, command, hero};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

const MARKET: &str = "<kaiMonasteryStorage/><resetSectionState sectionId='sect3'/><meal price='1'/>
    <object objectId='sword' unlimited='true'/><object objectId='tent' unlimited='true'/><object objectId='bag'/>
    <object objectId='ring' unlimited='true'/><object objectId='quiver' count='6'/><object objectId='blackarrow'/>
    <object objectId='arrow' count='4' price='1' unlimited='true'/><object objectId='meal' count='3' price='1' unlimited='true'/>
    <object objectId='money' count='90' currency='lune'/><object objectId='karmo'/><object objectId='fireseed' count='2'/>
    <object objectId='jar' useOnSection='true' unlimited='true'/><sell class='special' price='20'/><sell objectId='arrow' count='2' price='9'/>";
const AMBUSH: &str = "<combat eludeTurn='1' fake='true'/><saveInventoryState restorePoint='p'/>
    <randomTable><case to='4'><drop objectId='all'/></case><pick class='money' count='[RANDOM] * 4'/></randomTable>";
const HOARD: &str =
    "<restoreInventoryState restorePoint='p'/><pick objectId='ring'/><pick class='meal' count='4'/>
    <pick class='arrow' count='9'/><pick objectId='mace'/><book2sect308/>";

/// Commands that may or may not be legal.
const ATTEMPTS: [&str; 12] = [
    "choose to=sect9",
    "roll table=7",
    "fight combat=3",
    "elude",
    "meal with=buy",
    "take object=tent",
    "take object=money count=-4",
    "drop object=bag",
    "withdraw object=ring",
    "number value=1 picker=9",
    "gamble stake=2000000000",
    "begin",
];

fn market(seed: u64, overladen: bool) -> Table {
    let gear = "ring ".repeat(if overladen { 14 } else { 11 }) + "axe rope meal chainmail";
    let mut setup = hero()
        .in_book(8)
        .knowing("psisurge curing")
        .carrying(&gear)
        .crowns(40);
    setup.game.seed = seed;
    setup
        .then("sect2", MARKET)
        .then("sect3", HOARD)
        .fighting(16, 20, AMBUSH)
}

/// How far each limit is exceeded.
fn excess(play: Play<'_>) -> [i32; 5] {
    let gear = &play.hero().gear;
    [
        gear.weapons.len() as i32 - 2,
        -play.room_in(Id::of("backpack")),
        play.load(Id::of("special")) - 12 * Object::SLOT,
        play.amount_of(Id::of("arrow")) - play.most_of(Id::of("arrow")).unwrap(),
        (play.money() - 50.0).ceil() as i32,
    ]
    .map(|over| over.max(0))
}

/// Plays on, steering clear of the victory, and calls `check` before each step.
fn wander(table: &mut Table, picks: &[Index], mut check: impl FnMut(Play<'_>)) {
    for pick in picks {
        check(table.play());
        let mut actions = table.play().actions();
        actions.retain(|action| {
            *action
                != Command::Choose {
                    to: "sect400".into(),
                }
        });
        if actions.is_empty() {
            return;
        }
        table.state = table
            .play()
            .apply(pick.get(&actions), Luck::Seeded)
            .unwrap()
            .state;
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_listed_action_is_accepted_and_keeps_within_the_limits(
        seed: u64, overladen: bool, picks in prop::collection::vec(any::<Index>(), 120),
    ) {
        wander(&mut market(seed, overladen), &picks, |play| {
            for action in play.actions() {
                let after = play.apply(&action, Luck::Seeded).unwrap().state;
                let (before, after) = (excess(play), excess(Play::new(play.adventure, &after)));
                assert!(after.iter().zip(before).all(|(after, before)| *after <= before), "{action:?}: {before:?} to {after:?}");
            }
        });
    }

    #[test]
    fn whatever_can_be_put_down_is_listed(seed: u64, picks in prop::collection::vec(any::<Index>(), 120)) {
        wander(&mut market(seed, false), &picks, |play| {
            let things = play.hero().gear.items().map(|item| item.id.into());
            let partings = things.flat_map(|thing| [Command::Drop(thing), Command::Deposit(thing)]);
            let actions = play.actions();
            for command in partings.chain([Command::Unarmed]) {
                assert_eq!(actions.contains(&command), play.permits(&command).is_ok(), "{command:?}");
            }
        });
    }

    #[test]
    fn a_refused_command_changes_nothing(seed: u64, picks in prop::collection::vec(any::<Index>(), 60)) {
        let (mut pestered, mut left_alone) = (market(seed, false), market(seed, false));
        wander(&mut pestered, &picks, |play| {
            for attempt in ATTEMPTS.map(command) {
                assert_eq!(play.apply(&attempt, Luck::Seeded).err(), play.permits(&attempt).err());
            }
        });
        wander(&mut left_alone, &picks, |_| {});
        prop_assert_eq!(pestered.state, left_alone.state);
    }

    #[test]
    fn the_same_seed_and_commands_give_the_same_game(seed: u64, picks in prop::collection::vec(any::<Index>(), 120)) {
        let [first, second] = [(); 2].map(|()| {
            let mut table = market(seed, false);
            wander(&mut table, &picks, |_| {});
            table.state
        });
        prop_assert_eq!(first, second);
    }
}
