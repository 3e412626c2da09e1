// A release on Windows opens no console beside the window.
#![cfg_attr(
    all(feature = "gui", not(debug_assertions)),
    windows_subsystem = "windows"
)]

fn main() -> std::process::ExitCode {
    lorestone::run(std::env::args_os())
}
