fn main() -> std::process::ExitCode {
    lorestone::run(std::env::args_os())
}
