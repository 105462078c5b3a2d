//! The editor's table. A play is its seed and its decisions, so undo is dropping the last one, and an edit to the pack
//! shows at once.

use crate::LogLine;
use dossier_schema::Pack;
use serde_json::Value;

use crate::games::rules;
use crate::log::Log;
use crate::{Decision, MatchupRequest, Offer, PlayOptions, Policy, Session, SetupError, View};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Playtest {
    pub request: MatchupRequest,
    pub options: PlayOptions,
    pub decisions: Vec<Decision>,
}

/// What an author sees after the decisions so far. Unlike a player, they see the secrets in the log.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Table {
    pub outcome: Option<&'static str>,
    pub view: View,
    pub offers: Vec<Offer>,
    /// What the `scripted` policy would decide.
    pub advice: Option<Decision>,
    pub log: Vec<LogLine>,
    /// How many of the decisions still fit. An edit to the pack can rule out the later ones.
    pub taken: usize,
    /// The play so far as a scenario that expects what happened, without an id. `None` in the middle of an action.
    pub scenario: Option<Value>,
}

impl Playtest {
    /// Plays from the start, as far as the decisions go.
    pub fn table(&self, pack: &Pack) -> Result<Table, SetupError> {
        let mut session = Session::start(pack, &self.request, self.options)?;
        let mut log = Log::default();
        log.add(&session.events());
        let mut taken = 0;
        for decision in &self.decisions {
            if session.act(decision).is_err() {
                break;
            }
            log.add(&session.events());
            taken += 1;
        }

        let frame = session.frame();
        let scenario = match frame.view.question {
            None => rules(pack.manifest.ruleset).scenario_of(pack, &self.request, session.transcript()),
            Some(_) => None,
        };
        Ok(Table {
            outcome: frame.outcome,
            view: frame.view,
            offers: session.offers(),
            advice: session.advice(Policy::Scripted),
            log: log.0,
            taken,
            scenario,
        })
    }
}

/// Leaves out the fields that are unset or empty, as someone who wrote it by hand would.
pub(crate) fn without_blanks(value: Value) -> Value {
    let is_blank = |value: &Value| value.is_null() || value.as_array().is_some_and(Vec::is_empty);
    match value {
        Value::Object(fields) => {
            let set = fields.into_iter().filter(|(_, value)| !is_blank(value));
            set.map(|(key, value)| (key, without_blanks(value))).collect()
        }
        Value::Array(items) => items.into_iter().map(without_blanks).collect(),
        other => other,
    }
}
