use std::io::{BufRead, BufReader};
use std::process::{self, Stdio};
use std::time::{Duration, Instant};

use super::*;

const TEST: &str = "tests::crashes::a_process_killed_while_it_saves_leaves_the_old_game_or_the_new";
/// Set for the process that the test starts, which runs the same test as its victim.
const VICTIM: &str = "LORESTONE_TEST_VICTIM";

/// Counts up in COMBAT SKILL, and prints each number once it is in both kinds of save.
fn save_until_killed(folder: &Path) {
    let home = Home::at(&folder.join("../.."));
    let id = folder.file_name().unwrap().to_str().unwrap();
    let mut game = Game::open(&Saves::at(&home), id, &Library::open(&home)).unwrap();
    let first = game.state().hero.combat_skill + 1;
    for count in first..first + 1000 {
        let began = Instant::now();
        play(&mut game, &format!("edit what=combatSkill value={count}"));
        game.flush();
        game.export(&folder.with_extension("lorestone")).unwrap();
        println!("\nsaved {count} {}", began.elapsed().as_micros());
    }
}

/// Kills the victim `share` of the way through a save. Returns the last number that it finished.
fn kill_while_saving(folder: &Path, share: f64) -> i32 {
    let mut victim = process::Command::new(std::env::current_exe().unwrap())
        .args(["--exact", TEST, "--nocapture"])
        .env(VICTIM, folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut reports = BufReader::new(victim.stdout.take().unwrap())
        .lines()
        .filter_map(|line| {
            let line = line.ok()?;
            let (count, micros) = line.strip_prefix("saved ")?.split_once(' ')?;
            Some((count.parse::<i32>().ok()?, micros.parse::<u64>().ok()?))
        });
    let first = reports.next();
    std::thread::sleep(Duration::from_micros(first.map_or(0, |(_, micros)| micros)).mul_f64(share));
    victim.kill().unwrap();
    victim.wait().unwrap();
    reports
        .last()
        .or(first)
        .expect("the victim could not save")
        .0
}

#[test]
fn a_process_killed_while_it_saves_leaves_the_old_game_or_the_new() {
    if let Some(folder) = std::env::var_os(VICTIM) {
        return save_until_killed(Path::new(&folder));
    }
    let shelf = Shelf::of(&["ferry"]);
    for hero in 0..20 {
        let (_, id) = shelf.kept("choose to=sect2");
        let folder = shelf.path("saves").join(&id);
        for kill in 0..10 {
            let old = kill_while_saving(&folder, f64::from(kill * 20 + hero) / 200.0);
            for mut game in [
                shelf.open(&id),
                shelf.load(&folder.with_extension("lorestone")).unwrap(),
            ] {
                let count = game.state().hero.combat_skill;
                assert!(
                    count == old || count == old + 1,
                    "{count} after {old} was saved"
                );
                assert_eq!((game.take_notices(), route(&game)), (vec![], "1 2".into()));
            }
        }
    }
}
