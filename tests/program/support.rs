use std::path::{Path, PathBuf};
use std::process::Command;

/// The program, with a home of its own and no display.
pub fn lorestone(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lorestone"));
    command.env("LORESTONE_HOME", home);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}

include!("../../src/test_folders.rs");
