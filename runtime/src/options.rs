//! What to play, as a program says it.

use dossier_engine::{MAX_SEED, MatchupRequest, PlayOptions, Policy};
use serde::Deserialize;
use serde_json::{Map, Value};

#[derive(Deserialize)]
struct Options {
    matchup: Option<String>,
    seed: Option<u64>,
    enemy_policy: Option<Policy>,
    /// The sides, and the game's own settings.
    #[serde(flatten)]
    slots: Map<String, Value>,
}

pub(crate) fn read(text: &str) -> Result<(MatchupRequest, PlayOptions), String> {
    let given: Options = serde_json::from_str(text).map_err(|error| error.to_string())?;
    let usual = PlayOptions::default();
    let seed = given.seed.unwrap_or(usual.seed);
    if seed > MAX_SEED {
        return Err(format!("`seed` is over {MAX_SEED}"));
    }
    let mut request = MatchupRequest::default();
    request.matchup = given.matchup;
    for (key, value) in &given.slots {
        let values =
            values_of(value).ok_or_else(|| format!("`{key}` is not an id, a number, `true` or a list of ids"))?;
        request.set(key, values);
    }
    Ok((request, PlayOptions { seed, enemy_policy: given.enemy_policy.unwrap_or(usual.enemy_policy), ..usual }))
}

fn values_of(value: &Value) -> Option<Vec<String>> {
    match value {
        Value::Null | Value::Bool(false) => Some(Vec::new()),
        Value::Bool(true) | Value::Number(_) => Some(vec![value.to_string()]),
        Value::String(id) => Some(vec![id.clone()]),
        Value::Array(items) => items.iter().map(|item| item.as_str().map(str::to_owned)).collect(),
        Value::Object(_) => None,
    }
}
