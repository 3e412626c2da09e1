use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use lorestone_testing::{real_books, test_data};
use serde_json::Value;

/// The program, with a home of its own and no display.
pub fn lorestone(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lorestone"));
    command.env("LORESTONE_HOME", home);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// Adds these parts of Project Aon's tree, and a rule pack, to the library in `home`.
pub fn add_real_books(home: &Path, parts: &[&str], pack: &str) {
    let mut add = lorestone(home);
    add.args(["library", "add"]);
    add.args(parts.iter().map(|part| real_books().join(part)));
    add.arg(test_data().join("rule-packs").join(pack));
    assert!(add.output().unwrap().status.success());
}

/// A running `play --json`.
pub struct Protocol {
    program: Child,
    replies: BufReader<ChildStdout>,
}

impl Protocol {
    pub fn open(home: &Path, flags: &[&str]) -> Self {
        let mut command = lorestone(home);
        command.args(["play", "--json"]).args(flags);
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut program = command.spawn().unwrap();
        let replies = BufReader::new(program.stdout.take().unwrap());
        Self { program, replies }
    }

    pub fn send_line(&mut self, line: &[u8]) -> Value {
        let input = self.program.stdin.as_mut().unwrap();
        input.write_all(&[line, b"\n"].concat()).unwrap();
        let mut reply = String::new();
        self.replies.read_line(&mut reply).unwrap();
        serde_json::from_str(&reply).unwrap()
    }

    pub fn send(&mut self, command: &Value) -> Value {
        self.send_line(command.to_string().as_bytes())
    }
}

impl Drop for Protocol {
    /// Closing the input ends the program.
    fn drop(&mut self) {
        drop(self.program.stdin.take());
        let status = self.program.wait().unwrap();
        assert!(status.success() || std::thread::panicking());
    }
}
