//! A script as HTML and as Markdown.

use dossier_schema::{markdown_escaped, xml_escaped};

use super::{Line, Script, Style};

/// Each form starts with this, so that writing a script again can tell it from someone's own file.
const MARK: &str = "<!-- A script of the story. It is written afresh each time, so edit the pack and not this. -->\n";

const CSS: &str = "\
body { max-width: 42em; margin: 2em auto; padding: 0 1em; font: 12pt/1.45 Georgia, serif; }
h2 { margin-top: 2em; border-bottom: 1px solid; }
h3 { margin: 1.8em 0 0.3em; }
h2, h3, .choice, .direction { break-after: avoid; }
p { margin: 0.35em 0; }
.direction { color: #666; font: italic 10pt sans-serif; }
.choice { margin-top: 0.8em; font-weight: bold; }
.receipt { font: 10pt monospace; }
";

pub fn is_script(start: &[u8]) -> bool {
    start.starts_with(MARK.as_bytes())
}

impl Script {
    /// Markdown if the file's name ends in `.md`, and otherwise HTML.
    pub fn text_for(&self, file: &std::path::Path, language: &str) -> String {
        let is_markdown = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("md"));
        if is_markdown { self.to_markdown() } else { self.to_html(language) }
    }

    fn to_html(&self, language: &str) -> String {
        let line = |Line { style, depth, text }: &Line| {
            let text = xml_escaped(text);
            let class = match style {
                Style::Part => return format!("<h2>{text}</h2>\n"),
                Style::Title => return format!("<h3>{text}</h3>\n"),
                Style::Direction => "direction",
                Style::Prose => "prose",
                Style::Choice => "choice",
                Style::Receipt => "receipt",
            };
            format!("<p class=\"{class}\" style=\"margin-left: {}pt\">{text}</p>\n", depth * 18)
        };
        let title = xml_escaped(&self.title);
        let language = xml_escaped(language);
        let body: String = self.lines.iter().map(line).collect();
        format!(
            "{MARK}<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
             <style>\n{CSS}</style>\n<h1>{title}</h1>\n{body}</html>\n"
        )
    }

    fn to_markdown(&self) -> String {
        let line = |Line { style, depth, text }: &Line| {
            let text = markdown_escaped(text.trim());
            let marked = match style {
                Style::Part => format!("## {text}"),
                Style::Title => format!("### {text}"),
                Style::Direction => format!("*{text}*"),
                Style::Choice => format!("**{text}**"),
                Style::Prose | Style::Receipt => text,
            };
            format!("\n{}{marked}\n", "> ".repeat(*depth))
        };
        format!("{MARK}\n# {}\n{}", markdown_escaped(&self.title), self.lines.iter().map(line).collect::<String>())
    }
}
