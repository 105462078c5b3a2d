pub fn run(_: dossier_content::Project) -> Result<(), String> {
    Ok(())
}
