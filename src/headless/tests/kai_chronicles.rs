use std::fs;

use lorestone_book::{Id, Lang};
use lorestone_game::import;
use lorestone_storage::{Home, Library, Task};
use lorestone_testing::{real_books, test_data};
use serde_json::{Value, json};

use crate::headless::{Session, serve};

#[test]
#[ignore = "needs the books and the recorded saves"]
fn each_recorded_save_loads_into_the_state_recorded_beside_it() {
    let scratch = tempfile::tempdir().unwrap();
    let library = Library::open(&Home::at(scratch.path()));
    let sources = [
        real_books().join("en/xml"),
        test_data().join("rule-packs/2026"),
    ];
    library.add(&sources, &Task::default());
    let (folder, mut checked) = (test_data().join("kai-chronicles-saves"), 0);
    for file in fs::read_dir(&folder)
        .unwrap()
        .map(|file| file.unwrap().path())
    {
        let Some(save) = file.to_str().unwrap().strip_suffix(".expect.json") else {
            continue;
        };
        let request = json!({"do": "load", "path": format!("{save}.json")}).to_string();
        let mut reply = Vec::new();
        let session = Session::new(library.clone());
        serve(session, request.as_bytes(), &mut reply).unwrap();
        let mut reply: Value = serde_json::from_slice(&reply).unwrap();
        assert_eq!(reply["error"], Value::Null, "{save}");
        let notices = reply["notices"].as_array().map_or(0, Vec::len);
        // A correction replaces rules that have acted there, and the player is told so.
        let is_corrected = reply["state"]["book"] == 4 && reply["state"]["section"] == "sect167";
        assert_eq!(notices, usize::from(is_corrected), "{save}");
        for combat in reply["state"]["combats"].as_array_mut().unwrap() {
            *combat = json!({"enemyEndurance": combat["enemyEndurance"], "ratio": combat["ratio"]});
        }
        let expected: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
        for (key, value) in expected["see"].as_object().unwrap() {
            assert_eq!(&reply["state"][key], value, "{save}: {key}");
        }
        checked += 1;
    }
    assert!(checked >= 16);
    let mut imported = import(&folder.join("sample-2021.json"), &library).unwrap();
    let old = imported.remove(0).game.unwrap();
    assert_eq!(
        (old.play().section(), old.lang()),
        (Id::of("sect325"), Lang::Es)
    );
}
