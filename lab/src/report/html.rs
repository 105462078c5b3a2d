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

fn figure_class(is_figure: bool) -> &'static str {
    if is_figure { " figure" } else { "" }
}

fn cell(cell: &Cell) -> String {
    let content = match cell.gauge {
        Some(gauge) => plot::gauge(gauge),
        None => inline(&cell.text),
    };
    format!(r#"<td class="{}{}">{content}</td>"#, class(cell.tone), figure_class(cell.is_figure))
}

fn table(table: &Table) -> String {
    let mut html = String::from("<table>\n<tr>");
    for (column, heading) in table.headings.iter().enumerate() {
        let figure = figure_class(table.has_figures_in(column));
        html += &format!(r#"<th class="quiet{figure}">{}</th>"#, inline(heading));
    }
    html += "</tr>\n";
    for row in &table.rows {
        let cells: String = row.iter().map(cell).collect();
        html += &format!("<tr>{cells}</tr>\n");
    }
    html + "</table>"
}

fn tile(tile: &Tile) -> String {
    let style = match tile.rgb() {
        Some([red, green, blue]) => format!("background:rgb({red} {green} {blue});color:#fff"),
        None => String::new(),
    };
    let current = if tile.is_current { r#" class="current""# } else { "" };
    let tip = xml_escaped(&tile.tip);
    let text = xml_escaped(&tile.text);
    format!(r#"<td style="{style}" title="{tip}"{current}>{text}</td>"#)
}

fn heat_map(map: &HeatMap) -> String {
    let mut html = String::from("<table class=\"heat\">\n<tr><th></th>");
    for name in &map.columns {
        html += &format!(r#"<th scope="col">{}</th>"#, xml_escaped(name));
    }
    html += "</tr>\n";
    for (name, tiles) in &map.rows {
        let tiles: String = tiles.iter().map(tile).collect();
        html += &format!("<tr><th scope=\"row\">{}</th>{tiles}</tr>\n", xml_escaped(name));
    }
    html + "</table>"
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
        html_page(&self.title, subject, &self.blocks.iter().map(block).collect::<Vec<_>>().join("\n"))
    }
}

/// A report's page around `body`, which is HTML already.
pub fn html_page(title: &str, subject: &str, body: &str) -> String {
    let title = xml_escaped(title);
    let subject = xml_escaped(subject);
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{title}: {subject}</title>\n<style>\n{}</style>\n<h1>{title} <span class=\"quiet\">{subject}</span></h1>\n{body}\n</html>\n",
        include_str!("report.css")
    )
}

/// Whether a file that starts like this is one that [`html_page`] wrote.
pub fn is_html_report(start: &[u8]) -> bool {
    let start = String::from_utf8_lossy(start);
    start.starts_with("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\"")
        && start.contains("</title>\n<style>\n")
}
