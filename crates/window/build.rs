/// Calling `typst_assets::fonts` from the program would embed all its 17 faces, not these four.
fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "gui")]
    {
        let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
        let faces = ["regular", "bold", "italic", "bold-italic"];
        for (face, font) in faces.into_iter().zip(typst_assets::fonts()) {
            std::fs::write(folder.join(format!("serif-{face}.otf")), font)?;
        }
    }
    Ok(())
}
