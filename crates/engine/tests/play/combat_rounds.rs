use lorestone_engine::{Attack, Loss, Luck, Refusal};
use lorestone_testing::{Setup, Table, hero};

/// Rolls 1 to 9 and then 0, by ratio from -11 or less to 11 or more.
const PRINTED: &str = "
     0/K  0/K  0/8  0/6  1/6  2/5  3/5  4/5  5/4  6/4  7/4  8/3  9/3
     0/K  0/8  0/7  1/6  2/5  3/5  4/4  5/4  6/3  7/3  8/3  9/3 10/2
     0/8  0/7  1/6  2/5  3/5  4/4  5/4  6/3  7/3  8/3  9/2 10/2 11/2
     0/8  1/7  2/6  3/5  4/4  5/4  6/3  7/3  8/2  9/2 10/2 11/2 12/2
     1/7  2/6  3/5  4/4  5/4  6/3  7/2  8/2  9/2 10/2 11/2 12/2 14/1
     2/6  3/6  4/5  5/4  6/3  7/2  8/2  9/2 10/2 11/1 12/1 14/1 16/1
     3/5  4/5  5/4  6/3  7/2  8/2  9/1 10/1 11/1 12/0 14/0 16/0 18/0
     4/4  5/4  6/3  7/2  8/1  9/1 10/0 11/0 12/0 14/0 16/0 18/0  K/0
     5/3  6/3  7/2  8/0  9/0 10/0 11/0 12/0 14/0 16/0 18/0  K/0  K/0
     6/0  7/0  8/0  9/0 10/0 11/0 12/0 14/0 16/0 18/0  K/0  K/0  K/0
";
const RATIOS: [&[i32]; 13] = [
    &[-30, -12, -11],
    &[-10, -9],
    &[-8, -7],
    &[-6, -5],
    &[-4, -3],
    &[-2, -1],
    &[0],
    &[1, 2],
    &[3, 4],
    &[5, 6],
    &[7, 8],
    &[9, 10],
    &[11, 12, 40],
];

fn armed() -> Setup {
    hero().carrying("axe")
}

fn first_round(table: &Table, roll: u8) -> String {
    let step = table
        .play()
        .apply(&lorestone_testing::command("fight"), Luck::Always(roll))
        .unwrap();
    let round = step.state.visit.record.combats[0].rounds[0];
    let cell = |loss| match loss {
        Loss::Points(points) => points.to_string(),
        Loss::Killed => "K".into(),
    };
    format!("{}/{}", cell(round.enemy_loss), cell(round.hero_loss))
}

/// At a ratio of 0, a roll of 2 reads 4/4.
fn even_round(attributes: &str) -> String {
    first_round(
        &armed().fighting(15, 99, &format!("<combat {attributes}/>")),
        2,
    )
}

fn sun_prince() -> Setup {
    armed().in_book(20).ranked(11).knowing("kaisurge")
}

#[test]
fn every_cell_of_the_results_table_is_as_printed() {
    let cells: Vec<&str> = PRINTED.split_whitespace().collect();
    assert_eq!(cells.len(), 130);
    for (column, ratios) in RATIOS.iter().enumerate() {
        for ratio in *ratios {
            let table =
                armed().fighting(15, 99, &format!("<combat combatSkillModifier='{ratio}'/>"));
            for (row, roll) in [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].into_iter().enumerate() {
                assert_eq!(
                    first_round(&table, roll),
                    cells[row * 13 + column],
                    "ratio {ratio}, roll {roll}"
                );
            }
        }
    }
}

#[test]
fn the_extended_table_goes_on_from_thirteen() {
    let extended = |ratio: i32| {
        let mut setup = armed();
        setup.game.options.extended_table = true;
        first_round(
            &setup.fighting(15, 99, &format!("<combat combatSkillModifier='{ratio}'/>")),
            1,
        )
    };
    assert_eq!(
        [12, 13, 16, 28, 29, 70].map(extended),
        ["9/3", "10/2", "11/2", "22/0", "K/0", "K/0"]
    );
}

#[test]
fn rules_scale_and_add_to_the_losses() {
    for (attributes, losses) in [
        ("damageMultiplier='2' enemyTurnLoss='-1'", "9/4"),
        ("dammageMultiplier='0.7' enemyMultiplier='2'", "2/8"),
        (
            "immuneTurns='1' turnLoss='-1' turnLossIfWounded='-3'",
            "4/1",
        ),
        ("enemyImmuneTurns='1' enemyTurnLossIfWounded='-1'", "0/4"),
        (
            "mindforceEP='-2' turnLossIfWounded='-3' enemyTurnLossIfWounded='-1'",
            "5/9",
        ),
        ("immuneDamage='3'", "4/1"),
    ] {
        assert_eq!(even_round(attributes), losses, "{attributes}");
    }
}

#[test]
fn immunity_runs_out() {
    let two_rounds = |rules| {
        armed()
            .fighting(15, 99, rules)
            .roll("fight", 2)
            .send("unarmed")
            .send("wield object=axe")
            .roll("fight", 2)
            .endurance()
    };
    assert_eq!(
        [
            two_rounds("<combat immuneTurns='1'/>"),
            two_rounds("<combat immuneDamage='5'/>")
        ],
        [16, 17]
    );
}

#[test]
fn both_sides_can_fall_together_and_then_no_handler_runs() {
    let mut table =
        armed()
            .endurance(4)
            .fighting(15, 4, "<afterCombats><pick objectId='key'/></afterCombats>");
    table.roll("fight", 2);
    assert_eq!(
        (
            table.play().is_dead(),
            table.enemy_endurance(),
            table.carried().as_str()
        ),
        (true, 0, "axe")
    );
}

#[test]
fn the_way_opens_when_every_enemy_has_fallen() {
    let rules = "<choiceState section='all' set='disabled'/><afterCombats><choiceState section='sect2' set='enabled'/></afterCombats>";
    let mut table = armed().against(15, 5).fighting(15, 5, rules);
    assert_eq!(table.roll("fight", 0).open(), [0; 0]);
    assert_eq!(table.refusal("fight"), Refusal::CombatOver);
    assert_eq!(table.roll("fight combat=1", 0).revisit().open(), [2]);
    assert_eq!(hero().at(rules).open(), [2]);
}

#[test]
fn eluding_costs_a_round_in_which_the_enemy_takes_no_harm() {
    let mut table = armed().against(15, 30).fighting(
        15,
        30,
        "<choiceState section='all' set='disabled'/><combat eludeTurn='1' enemyTurnLoss='-2'/>
         <afterCombats><choiceState section='sect2' set='enabled'/></afterCombats>
         <afterElude><choiceState section='sect3' set='enabled'/></afterElude>",
    );
    assert_eq!(table.refusal("elude"), Refusal::CannotElude);
    table.roll("fight", 2).roll("elude", 2);
    assert_eq!(
        (table.endurance(), table.enemy_endurance(), table.open()),
        (12, 24, vec![3])
    );
    assert_eq!(table.refusal("fight combat=1"), Refusal::CombatOver);
}

#[test]
fn the_chance_to_elude_can_pass_or_wait_on_the_enemy() {
    let can_elude = |rules| {
        let mut table = armed().fighting(15, 30, rules);
        [
            table.allows("elude"),
            table.roll("fight", 0).allows("elude"),
        ]
    };
    assert_eq!(
        can_elude("<combat eludeTurn='0' maxEludeTurn='0'/>"),
        [true, false]
    );
    assert_eq!(
        can_elude("<combat eludeTurn='0' eludeEnemyEP='18'/>"),
        [false, true]
    );
}

#[test]
fn a_fight_can_be_broken_off_and_carried_on_in_another_section() {
    let mut table = armed().knowing("healing").then("sect2", "<combat fromSection='sect1'/>").fighting(15, 30,
        "<combat damageMultiplier='2'/><afterCombatTurn turn='1'><disableCombats/></afterCombatTurn>",
    );
    assert_eq!(
        table.roll("fight", 2).refusal("fight"),
        Refusal::CombatSuspended
    );
    table.send("choose to=sect2").roll("fight", 2);
    assert_eq!((table.enemy_endurance(), table.endurance()), (14, 12));
}

#[test]
fn a_fight_can_wait_for_the_right_weapon() {
    let mut table = armed().carrying("sunblade").fighting(15, 30,
        "<onInventoryEvent><disableCombats/><test currentWeapon='sunblade'><disableCombats disabled='false'/></test></onInventoryEvent>",
    );
    assert_eq!(
        [
            table.allows("fight"),
            table.send("wield object=sunblade").allows("fight")
        ],
        [false, true]
    );
}

#[test]
fn a_fake_fight_gives_back_what_it_took_and_a_cruel_one_takes_it_for_good() {
    assert_eq!(
        armed()
            .fighting(40, 9, "<combat fake='true'/>")
            .roll("fight", 1)
            .endurance(),
        20
    );
    assert_eq!(
        armed()
            .fighting(15, 3, "<combat fake='true' restoreFactor='0.5'/>")
            .roll("fight", 1)
            .endurance(),
        17
    );
    assert_eq!(
        armed()
            .fighting(15, 9, "<combat permanentDammage='true'/>")
            .roll("fight", 2)
            .state
            .hero
            .base_endurance,
        21
    );
}

#[test]
fn a_surge_costs_endurance_and_fails_at_its_limit() {
    let surging = |rules| {
        let mut table = armed()
            .in_book(6)
            .knowing("psisurge")
            .endurance(8)
            .fighting(19, 99, rules);
        table.send("psychic attack=surge").roll("fight", 0);
        (table.endurance(), table.play().record().combats[0].attack)
    };
    assert_eq!(
        [surging(""), surging("<combat kaiSurgeTurnLoss='1'/>")],
        [(6, Attack::None), (7, Attack::Surge)]
    );
}

#[test]
fn a_kai_blast_adds_two_rolls_and_goes_without_mindblast() {
    let mut table = sun_prince().fighting(22, 99, "");
    assert_eq!(table.send("psychic attack=blast").ratio(), 0);
    table.send_with("fight", Luck::Typed(vec![0, 7, 2]));
    assert_eq!(
        (table.enemy_endurance(), table.endurance()),
        (99 - 8 - 4, 20 - 4 - 4)
    );
    let one_roll = "<combat kaiBlastRolls='1' mindblastMultiplier='2'/>";
    assert_eq!(
        first_round(
            sun_prince()
                .fighting(22, 99, one_roll)
                .send("psychic attack=blast"),
            2
        ),
        "8/8"
    );
}

#[test]
fn a_kai_ray_strikes_once_a_combat() {
    let mut table = sun_prince().fighting(22, 99, "");
    assert_eq!(
        table
            .send("psychic attack=ray")
            .roll("fight", 0)
            .enemy_endurance(),
        99 - 15 - 12
    );
    assert_eq!(
        table.refusal("psychic attack=ray"),
        Refusal::AttackUnavailable
    );
    let immune = sun_prince().fighting(9, 9, "<combat noKaiBlast='true' noKaiRay='true'/>");
    assert_eq!(
        ["surge", "blast", "ray"].map(|attack| immune.allows(&format!("psychic attack={attack}"))),
        [true, false, false]
    );
}

#[test]
fn power_strike_costs_three_and_deepens_every_wound() {
    let mut table = armed()
        .in_book(29)
        .ranked(13)
        .knowing("magi")
        .fighting(24, 99, "");
    table.send("powerStrike");
    assert_eq!(
        (
            table.endurance(),
            table.ratio(),
            first_round(&table, 2).as_str()
        ),
        (17, 0, "5/4")
    );
}

#[test]
fn only_a_sun_lord_sets_an_ordinary_blade_alight() {
    let wound = |rank: usize, weapon, enemy| {
        let setup = hero()
            .in_book(16)
            .ranked(rank)
            .skilled_with("sword quarterstaff")
            .carrying(weapon);
        first_round(&setup.fighting(enemy, 99, ""), 2)
    };
    assert_eq!(
        [
            wound(7, "sword", 23),
            wound(6, "sword", 22),
            wound(7, "quarterstaff", 23),
            wound(7, "sunblade", 31)
        ],
        ["5/4", "4/4", "4/4", "4/4"]
    );
    assert_eq!(wound(7, "sword", 32), "0/8");
}

#[test]
fn some_weapons_have_a_price() {
    let three_rounds = |weapon| {
        let mut table = hero().carrying(weapon).fighting(15, 99, "");
        table.roll("fight", 0).roll("fight", 0).roll("fight", 0);
        (table.endurance(), table.state.hero.base_endurance)
    };
    assert_eq!(
        [three_rounds("helshezag"), three_rounds("ansengskirusami")],
        [(18, 23), (17, 25)]
    );
}

#[test]
fn armour_that_does_not_count_is_set_aside_until_the_fight_ends() {
    let setup = armed().carrying("chainmail").endurance(28);
    let mut table = setup.fighting(15, 5, "<combat noArmour='true'/>");
    assert_eq!((table.endurance(), table.play().max_endurance()), (25, 25));
    table.roll("fight", 4);
    assert_eq!((table.endurance(), table.play().max_endurance()), (25, 29));
}

#[test]
fn nobody_dies_of_a_fake_fight() {
    let rules = "<combat fake='true' restoreFactor='0.5'/>";
    let mut table = armed().endurance(1).fighting(15, 30, rules);
    assert_eq!(table.roll("fight", 1).endurance(), 1);
}
