//! `roll story`.

use clap::{Args, value_parser};
use dossier_engine::expedition::campaign::{
    Eligibility, EventSetup, OfferedChoice, PlayedEvent, eligibility, play_event, roll_story,
};
use dossier_engine::{LogLine, SetupError};
use dossier_schema::Pack;
use serde_json::json;

use super::{Rolled, Sampling};
use crate::matchup::StateFlags;

#[derive(Args)]
pub(crate) struct RollStory {
    #[command(flatten)]
    pub sampling: Sampling,
    #[command(flatten)]
    state: StateFlags,
    /// Play this event, whether or not it is eligible
    #[arg(long, value_name = "ID", conflicts_with = "count")]
    event: Option<String>,
    /// Make this choice, counted from 1, and show what it does. More, as in 2,1,3, go on through beats and sequels
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = value_parser!(u8).range(1..=3))]
    choice: Vec<u8>,
    /// Tell it in this language
    #[arg(long, value_name = "CODE")]
    pub lang: Option<String>,
    /// Also say why each event is eligible or is not
    #[arg(long)]
    why: bool,
}

pub(super) fn stories(pack: &Pack, arguments: &RollStory) -> Result<Rolled, SetupError> {
    let starting_state = arguments.state.starting_state();
    let mut setup = EventSetup::default();
    setup.seed = arguments.sampling.seed;
    let mut positions = arguments.choice.iter().map(|&number| usize::from(number) - 1);
    setup.choice = positions.next();
    setup.then = positions.collect();
    let played: Vec<PlayedEvent> = match &arguments.event {
        Some(id) => {
            let played = play_event(pack, &starting_state, id, &setup)?;
            let choices = played.choices.len();
            if setup.choice.is_some_and(|choice| choice >= choices) {
                return Err(SetupError::request(format!("`{}` has {choices} choices", played.id), "pick one of those"));
            }
            vec![played]
        }
        None => {
            let rolls =
                arguments.sampling.draw(|seed, number| roll_story(pack, &starting_state, seed, number, &setup))?;
            rolls.into_iter().flatten().collect()
        }
    };
    let mut json = json!({ "events": played });
    let mut parts = played.iter().map(|played| telling_text(played, &setup)).collect::<Vec<_>>();
    if played.is_empty() && arguments.sampling.count > 0 {
        parts.push("No event is eligible.\n".to_owned());
    }
    if arguments.why {
        let judged = eligibility(pack, &starting_state)?;
        parts.push(judged.iter().map(eligibility_text).collect());
        json["eligibility"] = json!(judged);
    }
    Ok(Rolled { json, text: parts.join("\n") })
}

fn telling_text(played: &PlayedEvent, setup: &EventSetup) -> String {
    let mut text = format!("{} ({})\n", played.name, played.id);
    for reason in played.reasons.iter().filter(|reason| !reason.holds) {
        text += &format!("  Not eligible: {}\n", reason.text);
    }
    for line in played.prompt.lines() {
        text += &format!("> {line}\n");
    }
    text += &beat_text(&played.choices, setup.choice, &played.log);
    for (number, beat) in played.later.iter().enumerate() {
        text += &beat_text(&beat.choices, setup.then.get(number).copied(), &beat.log);
    }
    text
}

fn beat_text(choices: &[OfferedChoice], chosen: Option<usize>, log: &[LogLine]) -> String {
    let mut text = String::new();
    for (position, choice) in choices.iter().enumerate() {
        let marker = if chosen == Some(position) { '*' } else { ' ' };
        let odds = choice.percent.map(|percent| format!(" ({percent}%)")).unwrap_or_default();
        let locked = choice.locked.as_ref().map(|why| format!(" ({why})")).unwrap_or_default();
        let refusal = choice.refusal.as_ref().map(|why| format!(" (not on offer: {why})")).unwrap_or_default();
        text += &format!("{marker} {}. {}{odds}{locked}{refusal}\n", position + 1, choice.text);
    }
    for line in log {
        text += &format!("{line}\n");
    }
    text
}

fn eligibility_text(event: &Eligibility) -> String {
    let cast: Vec<String> = event.cast.iter().map(|(role, who)| format!("{who} as {role}")).collect();
    let cast = if cast.is_empty() { String::new() } else { format!(", with {}", cast.join(", ")) };
    let verdict = if event.eligible { format!("eligible at weight {}", event.weight) } else { "not eligible".into() };
    let mut text = format!("{}: {verdict}{cast}\n", event.id);
    // Only the reasons that bear the verdict out.
    for reason in event.reasons.iter().filter(|reason| reason.holds == event.eligible) {
        text += &format!("  {}\n", reason.text);
    }
    text
}
