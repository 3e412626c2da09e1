use lorestone_engine::{Parting, Thing};

use super::*;

fn commands(game: &Game) -> Vec<Command> {
    let decisions = game.playthrough().decisions().into_iter();
    decisions.map(|decision| decision.command).collect()
}

fn parsed(commands: &str) -> Vec<Command> {
    commands.split(';').map(command).collect()
}

#[test]
fn the_commands_are_told_from_a_reopened_history() {
    let played = "take object=oar; drop object=money count=2 currency=crown; \
        choose to=sect2; fight; elude; choose to=sect1; choose to=sect3; roll";
    let shelf = Shelf::new();
    let (_, id) = shelf.kept(played);
    assert_eq!(commands(&shelf.open(&id)), parsed(played));
}

#[test]
fn typed_dice_and_amounts_are_told_but_changes_by_hand_are_left_out() {
    let mut game = Shelf::new().game();
    play(&mut game, "choose to=sect2");
    game.apply(&Command::fight(0), Luck::Typed(vec![1]))
        .unwrap();
    play(
        &mut game,
        "edit what=money value=9; force to=sect6; number value=2",
    );
    let told = "choose to=sect2; fight; number value=2 picker=0";
    assert_eq!(commands(&game), parsed(told));
}

#[test]
fn a_swap_is_one_decision() {
    let mut game = Shelf::new().game();
    play(&mut game, &"edit what=add object=meal;".repeat(7));
    let swap = Command::Swap {
        drop: Thing::from(Id::of("meal")),
        take: Thing::from(Id::of("oar")),
        by: Parting::Drop,
    };
    game.apply(&swap, Luck::Seeded).unwrap();
    assert_eq!(commands(&game), [swap]);
}

#[test]
fn a_decision_leads_back_to_the_state_in_which_it_was_made() {
    let shelf = Shelf::new();
    let mut game = shelf.game();
    play(&mut game, "choose to=sect3");
    game.undo(&shelf.library).unwrap();
    play(&mut game, "take object=oar; choose to=sect2; fight");
    let decision = game.playthrough().decisions().remove(1);
    assert_eq!(decision.command, command("choose to=sect2"));
    game.go_back(decision.mark, &shelf.library).unwrap();
    assert_eq!(*game.state(), decision.state);
}
