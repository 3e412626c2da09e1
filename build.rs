fn main() -> std::io::Result<()> {
    // These folders are embedded whole, and Cargo cannot see that by itself.
    for folder in ["assets", "mechanics", "translations"] {
        if std::path::Path::new(folder).exists() {
            println!("cargo::rerun-if-changed={folder}");
        }
    }
    #[cfg(feature = "gui")]
    copy_serif_faces()?;
    Ok(())
}

/// Calling `typst_assets::fonts` from the program would embed all its 17 faces, not these four.
#[cfg(feature = "gui")]
fn copy_serif_faces() -> std::io::Result<()> {
    let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
    let faces = ["regular", "bold", "italic", "bold-italic"];
    for (face, font) in faces.into_iter().zip(typst_assets::fonts()) {
        std::fs::write(folder.join(format!("serif-{face}.otf")), font)?;
    }
    Ok(())
}
