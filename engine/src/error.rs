//! Why something cannot be played, and looking entries up.

use dossier_schema::{Address, Entry, Pack, Problem, did_you_mean, list_of};

/// Why a game cannot be set up or go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct SetupError {
    pub kind: SetupErrorKind,
    /// Its help names no flag and no button. The command line and the editor each add their own, by the kind.
    pub problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupErrorKind {
    /// What was asked for does not go together.
    Request,
    /// It does not say what to play, or says so only by half.
    NoMatchup,
    /// An id names nothing.
    Unknown,
    /// An entry has errors, which the checks describe better.
    Broken,
    /// The pack is well formed, and yet cannot be played this way.
    Content,
    /// An expression does not parse, or names something that is not there.
    Expression,
}

impl SetupError {
    pub fn new(kind: SetupErrorKind, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { kind, problem: Problem::new(message, help) }
    }

    pub fn request(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self::new(SetupErrorKind::Request, message, help)
    }

    pub fn no_matchup(message: impl Into<String>) -> Self {
        Self::new(SetupErrorKind::NoMatchup, message, "add both sides, or pick a matchup")
    }

    pub fn unknown(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self::new(SetupErrorKind::Unknown, message, help)
    }

    pub fn broken(message: impl Into<String>) -> Self {
        Self::new(SetupErrorKind::Broken, message, "mend the pack's errors first")
    }

    pub fn content(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self::new(SetupErrorKind::Content, message, help)
    }

    pub(crate) fn expression(text: &str, error: &dossier_schema::expr::ExprError) -> Self {
        Self::new(SetupErrorKind::Expression, format!("`{text}` cannot be checked: {error}"), &*error.help)
    }

    /// The same error, said to be in `place`.
    #[must_use]
    pub fn within(self, place: impl std::fmt::Display) -> Self {
        Self { problem: self.problem.within(place), ..self }
    }
}

/// An entry, or why it cannot be had.
pub fn find<'p, T: Entry>(pack: &'p Pack, id: &str) -> Result<&'p T, SetupError> {
    pack.get::<T>(id).ok_or_else(|| {
        if pack.declares(T::KIND, id) {
            SetupError::broken(format!("`{}` has errors", Address::new(T::KIND, id)))
        } else {
            SetupError::unknown(format!("there is no {} `{id}`", T::NOUN), did_you_mean(id, pack.ids(T::KIND)))
        }
    })
}

/// Which of `kinds` an id is in, and the id alone. The text may be `kind.id`.
pub(crate) fn resolve<'t>(
    pack: &Pack,
    text: &'t str,
    kinds: &[&'static str],
) -> Result<(&'static str, &'t str), SetupError> {
    let (wanted, id) = match text.split_once('.') {
        Some((kind, id)) => (Some(kind), id),
        None => (None, text),
    };
    let has_it = |kind: &&str| wanted.is_none_or(|wanted| wanted == *kind) && pack.declares(kind, id);
    let found: Vec<&str> = kinds.iter().copied().filter(has_it).collect();
    match found.as_slice() {
        [kind] => Ok((kind, id)),
        [] => {
            let help = did_you_mean(id, kinds.iter().flat_map(|kind| pack.ids(kind)));
            Err(SetupError::unknown(format!("there is no `{text}` in {}", list_of(kinds, "or")), help))
        }
        _ => {
            let choices: Vec<String> = found.iter().map(|kind| format!("`{kind}.{id}`")).collect();
            Err(SetupError::request(format!("`{id}` is ambiguous"), format!("write {}", list_of(&choices, "or"))))
        }
    }
}
