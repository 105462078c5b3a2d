//! A document as one HTML file, with no script and nothing to fetch.

use dossier_schema::xml_escaped;

use super::text::parts;
use super::{Block, Cell, Document, HeatMap, Table, Tile, Tone, plot};

fn inline(words: &str) -> String {
    parts(words)
        .map(|(part, is_code)| if is_code { format!("<code>{}</code>", xml_escaped(part)) } else { xml_escaped(part) })
        .collect()
}

fn class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Quiet => "quiet",
        Tone::Good => "good",
        Tone::Wary => "wary",
        Tone::Bad => "bad",
    }
}

fn table(table: &Table) -> String {
    let figure = |is_figure: bool| if is_figure { " figure" } else { "" };
    let heading = |(column, words): (usize, &String)| {
        format!(r#"<th class="quiet{}">{}</th>"#, figure(table.has_figures_in(column)), inline(words))
    };
    let cell = |cell: &Cell| {
        format!(
            r#"<td class="{}{}">{}</td>"#,
            class(cell.tone),
            figure(cell.is_figure),
            cell.gauge.map_or_else(|| inline(&cell.text), plot::gauge)
        )
    };
    let headings: String = table.headings.iter().enumerate().map(heading).collect();
    let rows: String =
        table.rows.iter().map(|row| format!("<tr>{}</tr>\n", row.iter().map(cell).collect::<String>())).collect();
    format!("<table>\n<tr>{headings}</tr>\n{rows}</table>")
}

fn heat_map(map: &HeatMap) -> String {
    let tile = |tile: &Tile| {
        let color = tile
            .rgb()
            .map(|[red, green, blue]| format!("background:rgb({red} {green} {blue});color:#fff"))
            .unwrap_or_default();
        format!(
            r#"<td style="{color}" title="{}"{}>{}</td>"#,
            xml_escaped(&tile.tip),
            if tile.is_current { r#" class="current""# } else { "" },
            xml_escaped(&tile.text)
        )
    };
    let columns: String =
        map.columns.iter().map(|name| format!(r#"<th scope="col">{}</th>"#, xml_escaped(name))).collect();
    let row = |(name, tiles): &(String, Vec<Tile>)| {
        format!("<tr><th scope=\"row\">{}</th>{}</tr>\n", xml_escaped(name), tiles.iter().map(tile).collect::<String>())
    };
    format!(
        "<table class=\"heat\">\n<tr><th></th>{columns}</tr>\n{}</table>",
        map.rows.iter().map(row).collect::<String>()
    )
}

impl Document {
    /// `subject` says which pack it is about.
    pub fn to_html(&self, subject: &str) -> String {
        let block = |block: &Block| match block {
            Block::Heading(words) => format!("<h2>{}</h2>", inline(words)),
            Block::Paragraph(words, tone) => format!(r#"<p class="{}">{}</p>"#, class(*tone), inline(words)),
            Block::Table(own) => table(own),
            Block::Curves(curves) => plot::curves(curves),
            Block::HeatMap(map) => heat_map(map),
        };
        let title = xml_escaped(&self.title);
        let subject = xml_escaped(subject);
        let body = self.blocks.iter().map(block).collect::<Vec<_>>().join("\n");
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
             <title>{title}: {subject}</title>\n<style>\n{}</style>\n<h1>{title} <span class=\"quiet\">{subject}</span></h1>\n{body}\n</html>\n",
            include_str!("report.css")
        )
    }
}

/// Whether a file that starts like this is one that [`Document::to_html`] wrote.
pub fn is_html_report(start: &[u8]) -> bool {
    let start = String::from_utf8_lossy(start);
    start.starts_with("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\"")
        && start.contains("</title>\n<style>\n")
}
