fn main() {
    // These folders are embedded whole, and Cargo cannot see that by itself.
    for folder in ["assets", "mechanics", "translations"] {
        if std::path::Path::new(folder).exists() {
            println!("cargo::rerun-if-changed={folder}");
        }
    }
}
