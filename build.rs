//! Gives the program its icon, its name and a full-sized stack on Windows.

use std::{env, io};

const ICON: &str = "packaging/lorestone.ico";

/// What Linux and macOS give the main thread, and what the limits on nesting were set for.
const STACK_BYTES: u32 = 8 << 20;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    let stack = match env::var("CARGO_CFG_TARGET_ENV").as_deref() {
        Ok("msvc") => "/STACK:",
        _ => "-Wl,--stack,",
    };
    println!("cargo::rustc-link-arg-bins={stack}{STACK_BYTES}");
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Lorestone")
        .set("FileDescription", "Lorestone")
        .compile()
}
