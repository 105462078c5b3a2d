//! Reads, layers and losslessly edits packs.
//!
//! A [`Project`] is a pack with its parents, held as text. Every change is an [`Edit`], which alters
//! only the bytes that it must and is checked against what was meant before it is kept.

mod arrangement;
mod assets;
mod atomic;
mod changes;
mod contents;
mod diagnostic;
mod disk;
mod edit;
mod encoding;
mod entry_nodes;
mod fault;
mod file;
mod file_diagnostics;
mod folder;
pub mod gettext;
mod git;
mod held_assets;
mod inherit;
mod journal;
mod kinds;
mod layer;
mod loading;
mod mentions;
mod names;
mod open_error;
mod origin;
mod outputs;
mod placement;
mod project;
mod rename;
mod resolve;
mod save;
mod scaffold;
mod small_file;
mod source;
mod stop;
mod text_editors;
mod walk;
mod watch;
mod yaml;

pub use atomic::{SaveError, stream_atomically, write_atomically};
pub use changes::{Clash, Draft};
pub use diagnostic::{Diagnostic, Fix, Place};
pub use disk::spare_name;
pub use edit::{Change, Edit, EditError};
pub use file::{File, line_starts};
pub use folder::{MAX_FILE_BYTES, real_path};
pub use git::{MergeSetup, conflicted_versions, install_merge_driver, is_lfs_pointer, merge_lines};
pub use journal::{recover, write_together};
pub use layer::Layer;
pub use mentions::{Mention, mentions};
pub use names::is_output;
pub use open_error::OpenError;
pub use origin::{Origin, builtin_ids};
pub use outputs::PackFiles;
pub use placement::Placement;
pub use project::Project;
pub use rename::{Rename, art_prefix};
pub use scaffold::{Start, create_pack};
pub use small_file::read_small_file;
pub use source::{Found, Site, SourceEntry};
pub use stop::{is_stopping, stop_writing};
pub use text_editors::refresh_vscode_settings;
pub use watch::Watcher;
pub use yaml::{Collection, Layout, MAX_DEPTH, Member, Outline, TableRow, parse_value, to_flow_yaml, to_yaml};

#[cfg(test)]
mod tests;
