/// A search makes and drops millions of small states, and takes a sixth less time with this.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    lorestone::run(std::env::args_os())
}
