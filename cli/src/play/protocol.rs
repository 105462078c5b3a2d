//! Playing through JSON lines: one frame to start with, and then one answer for each request.

use dossier_engine::{Policy, Session};
use serde::Deserialize;
use serde_json::{Value, json};

use super::read_line;
use crate::console::{Failure, print_json};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Act(String),
    Auto(Policy),
    Save(bool),
}

pub(super) fn serve(mut session: Session) -> Result<(), Failure> {
    print_json(json!(session.frame()))?;
    while let Some(line) = read_line()? {
        let answer = answer(&mut session, &line).unwrap_or_else(|why| json!({ "error": why }));
        print_json(answer)?;
    }
    Ok(())
}

fn answer(session: &mut Session, line: &str) -> Result<Value, String> {
    const HELP: &str = r#"send one of {"act": ID}, {"auto": "scripted"} and {"save": true}"#;
    let request = serde_json::from_str(line).map_err(|error| format!("that is no request: {error}; {HELP}"))?;
    let taken = match request {
        Request::Act(id) => session.act(&id),
        Request::Auto(policy) => session.auto(policy),
        Request::Save(true) => return Ok(json!({ "save": session.save() })),
        Request::Save(false) => return Err(format!("that asks for nothing; {HELP}")),
    };
    taken.map_err(|error| error.to_string())?;
    Ok(json!(session.frame()))
}
