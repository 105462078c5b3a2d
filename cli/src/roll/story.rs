//! `roll story`.

use clap::{Args, value_parser};
use dossier_engine::SetupError;
use dossier_engine::expedition::campaign::{Eligibility, Staging, Telling, eligibility, play_event, roll_story};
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
    /// Make this choice, counted from 1, and show what it does
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=3))]
    choice: Option<u8>,
    /// Also say why each event is eligible or is not
    #[arg(long)]
    why: bool,
}

pub(super) fn stories(pack: &Pack, arguments: &RollStory) -> Rolled {
    let premise = arguments.state.premise();
    let mut staging = Staging::default();
    staging.seed = arguments.sampling.seed;
    staging.choice = arguments.choice.map(|number| usize::from(number) - 1);
    let told: Vec<Telling> = match &arguments.event {
        Some(id) => vec![play_event(pack, &premise, id, &staging)?],
        None => arguments
            .sampling
            .draw(|seed, number| roll_story(pack, &premise, seed, number, staging.choice))?
            .into_iter()
            .flatten()
            .collect(),
    };
    if let Some(short) =
        told.first().filter(|told| arguments.event.is_some() && staging.choice >= Some(told.choices.len()))
    {
        return Err(SetupError(format!("`{}` has {} choices; pick one of those", short.id, short.choices.len())));
    }
    let mut json = json!({ "events": told });
    let mut parts = told.iter().map(|told| telling_text(told, staging.choice)).collect::<Vec<_>>();
    parts.extend((told.is_empty() && arguments.sampling.count > 0).then(|| "No event is eligible.\n".to_owned()));
    if arguments.why {
        let judged = eligibility(pack, &premise)?;
        parts.push(judged.iter().map(eligibility_text).collect());
        json["eligibility"] = json!(judged);
    }
    Ok((json, parts.join("\n")))
}

fn telling_text(told: &Telling, chosen: Option<usize>) -> String {
    let mut lines = vec![format!("{} ({})", told.name, told.id)];
    lines.extend(
        told.reasons.iter().filter(|reason| !reason.holds).map(|reason| format!("  Not eligible: {}", reason.text)),
    );
    lines.extend(told.prompt.lines().map(|line| format!("> {line}")));
    for (position, choice) in told.choices.iter().enumerate() {
        let refusal = choice.refusal.as_ref().map(|why| format!(" (not on offer: {why})")).unwrap_or_default();
        lines.push(format!(
            "{} {}. {}{refusal}",
            if chosen == Some(position) { '*' } else { ' ' },
            position + 1,
            choice.text
        ));
    }
    lines.iter().chain(&told.log).map(|line| format!("{line}\n")).collect()
}

fn eligibility_text(event: &Eligibility) -> String {
    let cast: Vec<String> = event.cast.iter().map(|(role, who)| format!("{who} as {role}")).collect();
    let cast = if cast.is_empty() { String::new() } else { format!(", with {}", cast.join(", ")) };
    let verdict = if event.eligible { format!("eligible at weight {}", event.weight) } else { "not eligible".into() };
    let reasons = event
        .reasons
        .iter()
        .filter(|reason| reason.holds == event.eligible)
        .map(|reason| format!("  {}\n", reason.text));
    format!("{}: {verdict}{cast}\n{}", event.id, reasons.collect::<String>())
}
