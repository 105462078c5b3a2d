//! Applies the fixes that can only mean one thing.

use dossier_content::{Diagnostic, Project};

use crate::Checker;

/// Applies every safe fix, and returns the mended project with the diagnostics that were dealt with.
pub fn apply_safe_fixes(project: &Project) -> (Project, Vec<Diagnostic>) {
    // One fix can bring another to light, as a mended key does its value.
    const MAX_PASSES: usize = 16;
    let mut project = project.clone();
    let mut fixed = Vec::new();
    let mut checker = Checker::default();
    for _ in 0..MAX_PASSES {
        let fixed_before = fixed.len();
        // Last first, so that a value is mended before the key above it is renamed.
        for diagnostic in checker.check(&project).diagnostics.into_iter().rev() {
            let Some(fix) = diagnostic.fix.as_ref().filter(|fix| fix.safe) else { continue };
            let Ok(mended) = project.apply(&fix.edit) else { continue };
            if mended.differs_from(&project) {
                project = mended;
                fixed.push(diagnostic);
            }
        }
        if fixed.len() == fixed_before {
            break;
        }
    }
    (project, fixed)
}
