//! An author's working copy of the example book.

use std::fs;
use std::process::Output;

use lorestone_testing::repository;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Protocol, lorestone};

pub struct Draft(TempDir);

impl Draft {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        for entry in fs::read_dir(repository().join("examples/gannet-light")).unwrap() {
            let entry = entry.unwrap();
            fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
        }
        Self(folder)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::write(self.0.path().join(file), text).unwrap();
    }

    pub fn with(self, file: &str, old: &str, new: &str) -> Self {
        let text = self.read(file);
        assert!(text.contains(old), "{file} has no {old}");
        self.write(file, &text.replacen(old, new, 1));
        self
    }

    /// Runs the program in the book's folder.
    pub fn run(&self, arguments: &str) -> Output {
        let mut command = lorestone(&self.0.path().join("home"));
        command
            .current_dir(self.0.path())
            .args(arguments.split(' '));
        command.output().unwrap()
    }

    /// The exit status, and both streams together.
    pub fn says(&self, arguments: &str) -> (i32, String) {
        let output = self.run(arguments);
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.code().unwrap(), text)
    }

    pub fn findings(&self, arguments: &str) -> Vec<Value> {
        serde_json::from_slice(&self.run(&format!("check --json {arguments}")).stdout).unwrap()
    }

    pub fn protocol(&self) -> Protocol {
        Protocol::open(&self.0.path().join("home"), &[])
    }

    /// The command that starts a hero of 15 and 25, with whatever else `hero` has.
    pub fn start(&self, section: &str, mut hero: Value) -> Value {
        (hero["combatSkill"], hero["endurance"]) = (15.into(), 25.into());
        json!({"do": "start", "book": self.0.path().join("book.xml"), "section": section, "hero": hero})
    }

    /// The last reply to some commands, all of which must be accepted.
    pub fn replay(&self, commands: &[Value]) -> Value {
        let mut protocol = self.protocol();
        let replies = commands.iter().map(|command| protocol.send(command));
        replies
            .inspect(|reply| assert_eq!(reply["ok"], true, "{reply}"))
            .fold(Value::Null, |_, reply| reply)
    }
}
