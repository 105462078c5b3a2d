use std::fs;
use std::path::Path;

use dossier_schema::Address;
use serde_json::json;

use super::{MANIFEST, change};
use crate::{Change, Edit, Origin, Project, SaveError};

fn on_disk(root: &Path, card: &[u8]) -> Project {
    fs::create_dir_all(root.join("cards")).unwrap();
    fs::write(root.join("pack.yaml"), MANIFEST).unwrap();
    fs::write(root.join("cards/a.yaml"), card).unwrap();
    Project::open(Origin::Folder(root.to_owned())).unwrap()
}

fn with_cost_2(saved: &Project) -> Project {
    change(saved, "cards.a.cost", Change::Set(json!(2))).unwrap()
}

#[test]
fn a_file_is_saved_in_its_own_encoding_and_nothing_else_is_written() {
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let folder = tempfile::tempdir().unwrap();
    let saved = on_disk(folder.path(), &utf16("id: a\r\nname: Ça\r\ncost: 1\r\n"));
    assert_eq!(with_cost_2(&saved).save(&saved).unwrap(), ["cards/a.yaml"]);
    assert_eq!(fs::read(folder.path().join("cards/a.yaml")).unwrap(), utf16("id: a\r\nname: Ça\r\ncost: 2\r\n"));
    assert_eq!(fs::read_dir(folder.path().join("cards")).unwrap().count(), 1);
}

#[test]
fn a_save_never_overwrites_someone_elses_change() {
    let folder = tempfile::tempdir().unwrap();
    let saved = on_disk(folder.path(), b"id: a\ncost: 1\n");
    fs::write(folder.path().join("cards/a.yaml"), "id: a\ncost: 4\n").unwrap();
    assert!(matches!(with_cost_2(&saved).save(&saved), Err(SaveError::ChangedOnDisk(_))));
    assert_eq!(fs::read_to_string(folder.path().join("cards/a.yaml")).unwrap(), "id: a\ncost: 4\n");
    assert!(matches!(saved.save_as(folder.path()), Err(SaveError::NotEmpty(_))));
}

#[cfg(unix)]
#[test]
fn a_save_replaces_the_file_whole_and_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let saved = on_disk(folder.path(), b"id: a\ncost: 1\n");
    let file = folder.path().join("cards/a.yaml");
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    let reader = fs::File::open(&file).unwrap();
    with_cost_2(&saved).save(&saved).unwrap();
    // A reader from before still sees all of the old bytes: nothing was written in place.
    assert_eq!(std::io::read_to_string(reader).unwrap(), "id: a\ncost: 1\n");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(unix)]
#[test]
fn links_are_not_followed_out_of_the_pack_or_in_circles() {
    use std::os::unix::fs::symlink;
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("pack");
    on_disk(&root, b"id: a\n");
    fs::write(folder.path().join("outside.yaml"), "id: outside\n").unwrap();
    symlink(folder.path().join("outside.yaml"), root.join("cards/b.yaml")).unwrap();
    symlink(root.join("cards"), root.join("cards/again")).unwrap();
    let pack = Project::open(Origin::Folder(root)).unwrap();
    assert_eq!(pack.entries().count(), 1);
    assert_eq!(
        pack.diagnostics().map(|found| found.code).collect::<Vec<_>>(),
        [dossier_schema::Code::UnreadableFile; 2]
    );
}

#[cfg(unix)]
#[test]
fn a_packs_links_lead_no_write_out_of_it_and_no_read_into_git_or_a_maze() {
    use std::os::unix::fs::symlink;
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("pack");
    let outside = folder.path().join("outside");
    on_disk(&root, b"id: a\n");
    for folder in [&outside, &root.join(".git"), &root.join("cards/one"), &root.join("cards/two")] {
        fs::create_dir(folder).unwrap();
    }
    fs::write(outside.join("note"), "mine").unwrap();
    symlink(&outside, root.join("dist")).unwrap();
    symlink(outside.join("note"), root.join("note")).unwrap();
    assert!(crate::write_atomically(&root.join("note"), b"new").is_err());
    assert!(
        crate::write_together(&root.join("dist"), &[("note", Some("new".into())), ("more", Some("new".into()))])
            .is_err()
    );
    assert_eq!(fs::read_dir(&outside).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(outside.join("note")).unwrap(), "mine");

    fs::write(root.join(".git/b.yaml"), "id: b\n").unwrap();
    symlink(root.join(".git/b.yaml"), root.join("cards/b.yaml")).unwrap();
    symlink(root.join("cards/one"), root.join("cards/to_one")).unwrap();
    symlink(root.join("cards/two"), root.join("cards/one/to_two")).unwrap();
    let places: Vec<String> = Project::open(Origin::Folder(root))
        .unwrap()
        .diagnostics()
        .map(|found| found.place.file.path().to_owned())
        .collect();
    assert_eq!(places, ["cards/b.yaml", "cards/to_one/to_two"]);
}

#[test]
fn no_file_is_made_that_windows_or_macos_could_not_hold() {
    let folder = tempfile::tempdir().unwrap();
    let saved = on_disk(folder.path(), b"- id: a\n- id: b\n");
    let moved = |file: &str| saved.apply(&Edit::Move { entry: Address::new("cards", "a"), file: file.into() });
    assert!(moved("cards/aux.yaml").is_err());
    assert!(moved("cards/old./a.yaml").is_err());
    assert!(moved("cards/A.yaml").unwrap().save(&saved).unwrap_err().to_string().contains("would be one file"));
}

#[test]
fn two_editors_keep_each_others_work_and_each_others_deletions() {
    let folder = tempfile::tempdir().unwrap();
    on_disk(folder.path(), b"id: a\ncost: 1\n");
    fs::write(folder.path().join("cards/b.yaml"), "id: b\ncost: 1\n").unwrap();
    let [first, second] = [(); 2].map(|()| Project::open(Origin::Folder(folder.path().to_owned())).unwrap());
    let cost_3 = |path: &str| change(&second, path, Change::Set(json!(3))).unwrap();
    with_cost_2(&first).save(&first).unwrap();
    assert!(matches!(cost_3("cards.a.cost").save(&second), Err(SaveError::ChangedOnDisk(_))));
    fs::remove_file(folder.path().join("cards/b.yaml")).unwrap();
    assert!(matches!(cost_3("cards.b.cost").save(&second), Err(SaveError::ChangedOnDisk(_))));
    assert_eq!(fs::read_to_string(folder.path().join("cards/a.yaml")).unwrap(), "id: a\ncost: 2\n");
    assert!(!folder.path().join("cards/b.yaml").exists());
}
