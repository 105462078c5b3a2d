//! Gives the programs their icon on Windows.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=editor/icon/dossier.ico");
    #[cfg(feature = "launcher")]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set_icon("editor/icon/dossier.ico")
            .set("FileDescription", "Dossier")
            .compile()?;
    }
    Ok(())
}
