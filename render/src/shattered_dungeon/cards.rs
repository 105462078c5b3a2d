//! A card's rules in words.

use dossier_schema::expr::Condition;
use dossier_schema::shattered_dungeon::{
    Bonus, Card, Counter, Cue, Disrupt, Effect, Empower, Energy, EnergyKind, Keywords, Play, Portion, Side,
};
use dossier_schema::{count_of, list_of, sentence_case, with_article};

use crate::wording::{expression_text, label, lines, only_if, sentences};

fn name_text(name: &str) -> String {
    let Some((who, what)) = name.split_once('.') else {
        return match name {
            "round" | "room" => format!("the {name}"),
            "knockouts" => "the number of members down".into(),
            _ => sentence_case(name.trim_end_matches("_percent")),
        };
    };
    let (subject, their) = if who == "self" { ("you are", "your") } else { ("the opponent is", "the opponent's") };
    match what {
        "active" => format!("{subject} acting"),
        "entangled" | "empowered" | "disrupted" | "fortified" | "eroding" => {
            format!("{subject} {}", sentence_case(what))
        }
        "health" => format!("{their} lowest resource"),
        "promoter" => format!("{their} Trust or Rapport"),
        "draw" | "discard" => format!("{their} {what} pile"),
        "traps" => format!("{their} number of Traps"),
        "hand" | "pool" => format!("{their} {what}"),
        _ => format!("{their} {}", sentence_case(what.trim_start_matches("holds."))),
    }
}

pub(super) fn condition_text(condition: &Condition) -> String {
    // These names are counts, which read better as things that one has.
    const COUNTS: [(&str, &str); 6] = [
        ("your number of Traps is 1 or more", "you have a Trap set"),
        ("the opponent's number of Traps is 1 or more", "the opponent has a Trap set"),
        ("the number of members down is 0", "no member is down"),
        ("the number of members down is 1 or more", "a member is down"),
        ("pile is below", "pile has fewer cards than"),
        ("pile is", "pile holds"),
    ];
    COUNTS.into_iter().fold(expression_text(condition, &name_text), |text, (stiff, plain)| text.replace(stiff, plain))
}

fn effect_text(side: Side, effect: &Effect) -> String {
    match (effect, effect.change()) {
        (_, Some((resource, amount))) if resource.is_promoter() => format!("{amount:+} {}", resource.name()),
        (_, Some((resource, amount))) => {
            let verb = match (resource.side() == side, amount < 0) {
                (true, true) => "lose",
                (true, false) => "regain",
                (false, true) => "they lose",
                (false, false) => "they regain",
            };
            format!("{verb} {} {}", amount.abs(), resource.name())
        }
        (Effect::Ward(amount), _) => format!("gain Ward {amount}"),
        (Effect::Fortify(fortify), _) => format!(
            "Fortify {} by {} for {}",
            fortify.resource.name(),
            fortify.amount,
            count_of(fortify.rounds.into(), "round")
        ),
        (Effect::Entangle(true), _) => "Entangle them".into(),
        (Effect::Entangle(false), _) => "stop being Entangled".into(),
        (Effect::Draw(count), _) => format!("draw {}", count_of((*count).into(), "card")),
        (Effect::Dispel(count), _) => format!("remove {count} of their Empowers"),
        (Effect::Reveal(count), _) => format!("discard {count} of their Traps"),
        (Effect::Restore(percent), _) => format!("restore a fallen member at {percent}% Vitality"),
        _ => String::new(),
    }
}

/// With a heading, they are one sentence after it.
pub(super) fn effects_text(side: Side, heading: &str, effects: &[Effect]) -> String {
    let clauses = effects.iter().map(|effect| effect_text(side, effect));
    match heading {
        _ if effects.is_empty() => String::new(),
        "" => sentences(clauses),
        _ => format!("{heading}, {}.", list_of(&with_subjects(clauses), "and")),
    }
}

/// In one sentence, a clause without a subject reads as having the last one's.
fn with_subjects(clauses: impl Iterator<Item = String>) -> Vec<String> {
    let mut was_theirs = false;
    let told = |clause: String| match (clause.strip_prefix("they "), was_theirs) {
        _ if !clause.starts_with(char::is_alphabetic) => clause,
        (Some(rest), true) => rest.to_owned(),
        (None, true) => {
            was_theirs = false;
            format!("you {clause}")
        }
        (theirs, false) => {
            was_theirs = theirs.is_some();
            clause
        }
    };
    clauses.map(told).collect()
}

pub(super) fn keyword_list(keywords: &Keywords) -> Vec<String> {
    let Keywords { entangle, erode, drain, overwhelm, resonate, exhaust, cleave, focused, piercing } = keywords;
    let aimed = [("Erode", erode), ("Drain to", drain), ("Overwhelm into", overwhelm)]
        .into_iter()
        .filter_map(|(word, resource)| Some(format!("{word} {}", resource.as_ref()?.name())));
    let plain = [
        ("Entangle", entangle),
        ("Resonate", resonate),
        ("Cleave", cleave),
        ("Focused", focused),
        ("Piercing", piercing),
        ("Exhaust", exhaust),
    ];
    aimed.chain(plain.into_iter().filter(|(_, has)| **has).map(|(word, _)| word.to_owned())).collect()
}

pub(super) fn bonuses_text(bonuses: &[Bonus], subject: &str) -> String {
    sentences(
        bonuses.iter().map(|bonus| format!("{subject}{:+} power if {}", bonus.power, condition_text(&bonus.condition))),
    )
}

fn portion(portion: &Portion) -> String {
    format!("{} {}", portion.amount, portion.resource.name())
}

fn energy_text(card: &Card, energy: &Energy) -> String {
    let lasting = format!("add {} Energy to your pool", energy.amount);
    sentences(match (energy.kind, &energy.condition) {
        (EnergyKind::Surge, _) => vec![format!("gain {} Energy this round", energy.amount)],
        (EnergyKind::Attune, _) => vec![
            lasting,
            format!("your next {} card this round costs 1 less", label(&energy.attunes.unwrap_or(card.card_type))),
        ],
        (EnergyKind::Siphon, Some(condition)) => {
            vec![format!("if {}, {lasting}", condition_text(condition)), "otherwise it lasts this round".into()]
        }
        _ => vec![lasting],
    })
}

fn empower_text(empower: &Empower) -> String {
    let gains =
        [only_if(empower.advantage, "Advantage"), only_if(empower.power > 0, format!("+{} power", empower.power))];
    let gains: Vec<String> =
        gains.into_iter().filter(|gain| !gain.is_empty()).chain(keyword_list(&empower.keywords)).collect();
    only_if(!gains.is_empty(), format!("Your next Strike has {}.", list_of(&gains, "and")))
}

fn disrupt_text(disrupt: &Disrupt) -> String {
    let spoils = [
        (disrupt.disadvantage, "has Disadvantage"),
        (disrupt.strip, "loses its keywords"),
        (disrupt.randomize, "hits a random resource"),
    ];
    let spoils: Vec<&str> = spoils.into_iter().filter(|(does, _)| *does).map(|(_, words)| words).collect();
    let thorns =
        disrupt.thorns.as_ref().map(|thorns| format!("Thorns: their next Strike costs them {}", portion(thorns)));
    sentences([
        only_if(!spoils.is_empty(), format!("their next Strike {}", list_of(&spoils, "and"))),
        thorns.unwrap_or_default(),
        only_if(disrupt.weakens_restoration, "their next restoration is halved"),
    ])
}

fn counter_text(counter: &Counter) -> String {
    let punish = only_if(counter.punish > 0, format!("{} more for an Empower", counter.punish));
    let chip = match &counter.chip {
        Some(chip) if punish.is_empty() => format!("they lose {}", portion(chip)),
        Some(chip) => format!("they lose {}, and {punish}", portion(chip)),
        None => only_if(counter.punish > 0, format!("deal {} damage for an Empower", counter.punish)),
    };
    let removal =
        if counter.steal { "steal an Empower, or remove a Disrupt" } else { "remove an Empower or a Disrupt" };
    sentences([removal.into(), chip, only_if(counter.blocks_restoration, "their next restoration fails")])
}

pub(super) fn card_text(card: &Card) -> String {
    let (opening, heading) = match &card.play {
        Play::Energy(energy) => (energy_text(card, energy), String::new()),
        Play::Strike(strike) => {
            let cost = strike.self_cost.as_ref().map(|cost| format!("lose {}", portion(cost)));
            let main = sentences(
                [format!("Strike {} with {} power", strike.target.name(), strike.power)]
                    .into_iter()
                    .chain(cost)
                    .chain(keyword_list(&strike.keywords)),
            );
            (lines([main, bonuses_text(&strike.bonuses, "")]), "On a hit".into())
        }
        Play::Empower(empower) => (empower_text(empower), String::new()),
        Play::Disrupt(disrupt) => (disrupt_text(disrupt), String::new()),
        Play::Counter(counter) => (counter_text(counter), "If one is removed".into()),
        Play::React(react) => {
            let main = sentences([
                format!("when hit, defend with {} power", react.power),
                only_if(react.reflect, "on a roll of the top tier, reflect what it stops"),
            ]);
            (lines([main, bonuses_text(&react.bonuses, "")]), "Win or lose".into())
        }
        Play::Trap(trap) if trap.cue == Cue::AcceptedOffer => (String::new(), "When they accept your Offer".into()),
        Play::Trap(trap) => (String::new(), format!("When they play {}", with_article(&label(&trap.cue)))),
        Play::Offer(_) => (String::new(), "If they accept".into()),
        Play::Test(test) => (
            format!("If they cooperate, +{} Trust and Rapport, and you lose {}.", test.reward, portion(&test.exposure)),
            "Also".into(),
        ),
        Play::Reshape(_) => Default::default(),
    };
    lines([opening, effects_text(card.side, &heading, card.play.effects())])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_of_subject_is_said() {
        let effects = [Effect::Structure(-1), Effect::Veil(-2), Effect::Ward(1), Effect::Resolve(1)];
        assert_eq!(
            effects_text(Side::Visitor, "On a hit", &effects),
            "On a hit, they lose 1 Structure, lose 2 Veil, you gain Ward 1 and regain 1 Resolve."
        );
    }
}
