//! Each `explain` page's bad example fires its check, and its good one fires nothing.

use dossier_schema::Code;

use super::{codes, project};
use crate::{check, explain};

/// Each fenced YAML block, as the file that its first line names.
fn files_of(markdown: &str) -> Vec<(String, String)> {
    let mut files = Vec::new();
    let mut lines = markdown.lines();
    while let Some(fence) = lines.find(|line| line.trim() == "```yaml") {
        let indent = fence.len() - fence.trim_start().len();
        let block: Vec<&str> = lines
            .by_ref()
            .take_while(|line| line.trim() != "```")
            .map(|line| line.get(indent..).unwrap_or(""))
            .collect();
        let path = block[0].trim_start_matches("# ");
        // JSON has no comments, so there the name is not part of the file.
        let text = block[usize::from(path.ends_with(".json"))..].join("\n") + "\n";
        files.push((path.to_owned(), text));
    }
    files
}

#[test]
fn every_check_fires_on_its_bad_example_and_not_on_its_good_one() {
    // These cannot be written as text; `files.rs`, `faces.rs` and the content crate's tests have their cases.
    let is_textual = |code: &&Code| !matches!(code, Code::UnreadableFile | Code::InvalidEncoding | Code::ArtTooLarge);
    assert!(Code::ALL.iter().all(|code| !explain(*code).summary.is_empty()));
    let found = |example: &str| {
        let files = files_of(example);
        assert!(!files.is_empty());
        let mut codes = codes(&check(&project(
            true,
            &files.iter().map(|(path, text)| (path.as_str(), text.as_str())).collect::<Vec<_>>(),
        )));
        codes.dedup();
        codes
    };
    for &code in Code::ALL.iter().filter(is_textual) {
        let (bad, good) =
            explain(code).page.split_once("\nBad:\n").and_then(|(_, rest)| rest.split_once("\nGood:\n")).unwrap();
        assert_eq!(found(bad), [code], "{code}");
        assert_eq!(found(good), [], "{code}");
    }
}
