fn main() {
    // `include_dir!` does not tell Cargo when a file comes or goes.
    println!("cargo::rerun-if-changed=en");
    println!("cargo::rerun-if-changed=es");
}
