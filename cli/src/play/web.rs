//! `play --web`: the game in a browser, which follows each edit to the pack.

use dossier_engine::{MatchupRequest, PlayOptions};
use dossier_exporter::GameServer;
use dossier_validator::Checker;
use serde_json::{Value, json};

use crate::console::{Failure, Verdict, print, print_json, remark};
use crate::loaded::{Loaded, check};
use crate::watch::watch;

pub(super) fn serve(
    loaded: &Loaded,
    request: &MatchupRequest,
    options: PlayOptions,
    port: Option<u16>,
    wants_json: bool,
) -> Result<Verdict, Failure> {
    let server = match GameServer::start(&loaded.project, &loaded.checked, port, start_of(request, options)) {
        Ok(server) => server,
        Err(error) => return loaded.give_up(&error.to_string()),
    };
    if wants_json {
        print_json(json!({ "url": server.url() }))?;
    } else {
        print(&format!("Play at {} until you press Ctrl+C.\n", server.url()))?;
    }
    if loaded.project.origin().folder().is_none() {
        loop {
            std::thread::park();
        }
    }
    let mut checker = Checker::default();
    watch(loaded.project.clone(), |project| {
        let checked = check(&mut checker, project);
        if checked.has_errors() {
            remark("The pack has errors, which `dossier validate` lists. The game goes on as it was.");
        }
        server.update(project, &checked);
        Ok(())
    })
}

/// With nothing named, the page starts at its title screen.
fn start_of(request: &MatchupRequest, options: PlayOptions) -> Value {
    if *request == MatchupRequest::default() {
        return Value::Null;
    }
    let mut start = json!(request);
    start["seed"] = options.seed.into();
    start["enemy_policy"] = json!(options.enemy_policy);
    start
}
