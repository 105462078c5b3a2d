//! Which field each of a sheet's columns is.

use dossier_schema::closest;

use super::base::is_base_heading;
use super::{CellFault, Column, Grid, Source, column_name};

/// A table whose headings have been understood.
pub(super) struct Table<'t> {
    pub grid: &'t Grid,
    /// The columns that are fields, each with its position.
    pub fields: Vec<(usize, &'t Column)>,
    pub id_column: usize,
    pub base_column: Option<usize>,
    /// The headings that name no field.
    pub ignored: Vec<String>,
}

impl<'t> Table<'t> {
    /// A heading that is nearly a field's is a fault, since its edits would be lost.
    pub(super) fn new(grid: &'t Grid, all: &'t [Column]) -> Result<Self, Vec<CellFault>> {
        let find = |heading: &String| {
            let exact = all.iter().find(|column| column.heading() == heading || column.key == *heading);
            exact.or_else(|| all.iter().find(|column| !heading.is_empty() && column.answers_to(heading)))
        };
        let found: Vec<Option<&Column>> = grid.headings.iter().map(find).collect();
        let absent: Vec<&str> =
            all.iter().filter(|column| !found.contains(&Some(column))).map(Column::heading).collect();

        let mut table = Self { grid, fields: Vec::new(), id_column: 0, base_column: None, ignored: Vec::new() };
        let mut faults = Vec::new();
        for (position, (heading, column)) in grid.headings.iter().zip(found).enumerate() {
            let mut fault = |why: String| faults.push(CellFault::new(grid.cell_name(grid.heading_row, position), why));
            match column {
                Some(column) if table.fields.iter().any(|(_, known)| *known == column) => {
                    fault(format!("there are two columns for `{heading}`; keep one"));
                }
                Some(column) => table.fields.push((position, column)),
                None if is_base_heading(heading) => table.base_column = Some(position),
                None if heading.is_empty() => {
                    if grid.rows.iter().any(|row| row.filled(position).is_some()) {
                        table.ignored.push(format!("column {}", column_name(position)));
                    }
                }
                None => match closest(heading, &absent) {
                    Some(near) => fault(format!(
                        "there is no field `{heading}`; did you mean `{near}`? To leave the column out, give it another heading"
                    )),
                    None => table.ignored.push(heading.clone()),
                },
            }
        }
        if let Some(&(position, _)) = table.fields.iter().find(|(_, column)| column.source == Source::Id) {
            table.id_column = position;
        }
        if faults.is_empty() { Ok(table) } else { Err(faults) }
    }
}
