//! A card's rules in words.

use dossier_schema::expr::Condition;
use dossier_schema::shattered_dungeon::{
    Bonus, Card, Counter, Cue, Disrupt, Effect, Empower, Energy, EnergyKind, Keywords, Play, Portion, Side,
};
use dossier_schema::{Argument, Phrase, phrase, sentence_case};

use crate::expressions::{Meaning, expression_words};
use crate::generated::{Line, Rules};
use crate::wording::{CARD, ROUND, all_of, label, only_if, with_article, words};

fn meaning(name: &str) -> Meaning {
    match name.split_once('.') {
        Some((who, what)) => meaning_for_side(who == "self", what),
        None if name == "round" => Meaning::Number(words("the round")),
        None if name == "room" => Meaning::Number(words("the room")),
        None if name == "knockouts" => Meaning::Count {
            number: words("the number of members down"),
            none: Some(words("no member is down")),
            some: words("a member is down"),
        },
        None => match name.strip_suffix("_percent") {
            Some(resource) => Meaning::Share(Phrase::of(sentence_case(resource))),
            None => Meaning::Number(Phrase::of(sentence_case(name))),
        },
    }
}

fn meaning_for_side(is_own: bool, what: &str) -> Meaning {
    let opening = if is_own { "you are" } else { "the opponent is" };
    let whose = words(if is_own { "your" } else { "the opponent's" });
    match what {
        "active" => Meaning::State { opening, state: words("acting") },
        "entangled" | "empowered" | "disrupted" | "fortified" | "eroding" => {
            Meaning::State { opening, state: Phrase::of(sentence_case(what)) }
        }
        "health" => Meaning::Share(phrase!("{whose} lowest resource", whose)),
        "promoter" => Meaning::Number(phrase!("{whose} Trust or Rapport", whose)),
        "draw" | "discard" => Meaning::Pile(phrase!("{whose} {what} pile", whose, what)),
        "traps" => Meaning::Count {
            number: phrase!("{whose} number of Traps", whose),
            none: None,
            some: words(if is_own { "you have a Trap set" } else { "the opponent has a Trap set" }),
        },
        "hand" | "pool" => Meaning::Number(phrase!("{whose} {what}", whose, what)),
        _ => Meaning::Number(phrase!("{whose} {what}", whose, what = sentence_case(what.trim_start_matches("holds.")))),
    }
}

pub(super) fn condition_words(condition: &Condition) -> Phrase {
    expression_words(condition, &meaning)
}

/// Whom a clause tells to do something.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Doer {
    You,
    They,
}

/// An effect without its subject. One such as `+2 Trust` has none.
fn effect_words(side: Side, effect: &Effect) -> (Option<Doer>, Phrase) {
    if let Some((resource, change)) = effect.change() {
        let name = resource.name();
        if resource.is_promoter() {
            return (None, phrase!("{change} {name}", change = Argument::signed(change), name));
        }
        let doer = if resource.side() == side { Doer::You } else { Doer::They };
        let verb = words(if change < 0 { "lose" } else { "regain" });
        return (Some(doer), phrase!("{verb} {amount} {name}", verb, amount = change.unsigned_abs(), name));
    }
    let clause = match *effect {
        Effect::Ward(amount) => phrase!("gain Ward {amount}", amount),
        Effect::Fortify(ref fortify) => {
            let rounds = ROUND.counted(fortify.rounds);
            phrase!(
                "Fortify {name} by {amount} for {rounds}",
                name = fortify.resource.name(),
                amount = fortify.amount,
                rounds
            )
        }
        Effect::Entangle(true) => words("Entangle them"),
        Effect::Entangle(false) => words("stop being Entangled"),
        Effect::Draw(count) => phrase!("draw {cards}", cards = CARD.counted(count)),
        Effect::Dispel(count) => phrase!("remove {count} of their Empowers", count),
        Effect::Reveal(count) => phrase!("discard {count} of their Traps", count),
        Effect::Restore(percent) => phrase!("restore a fallen member at {percent}% Vitality", percent),
        _ => return (None, Phrase::default()),
    };
    (Some(Doer::You), clause)
}

/// With a heading, they are one sentence after it.
pub(super) fn effects_line(side: Side, heading: Option<Phrase>, effects: &[Effect]) -> Line {
    let mut clauses = Vec::new();
    // A clause with no subject reads as having the last one's, so only a change is said.
    let mut implied = Doer::You;
    for effect in effects {
        let (doer, clause) = effect_words(side, effect);
        clauses.push(match doer {
            Some(Doer::They) if implied != Doer::They => phrase!("they {clause}", clause),
            Some(Doer::You) if implied != Doer::You => phrase!("you {clause}", clause),
            _ => clause,
        });
        if heading.is_some() {
            implied = doer.unwrap_or(implied);
        }
    }
    match heading {
        Some(heading) if !clauses.is_empty() => {
            Line::of([phrase!("{heading}, {effects}", heading, effects = all_of(clauses))])
        }
        _ => Line::of(clauses),
    }
}

pub(super) fn keyword_list(keywords: &Keywords) -> Vec<Phrase> {
    let Keywords { entangle, erode, drain, overwhelm, resonate, exhaust, cleave, focused, piercing } = keywords;
    let mut list = Vec::new();
    for (keyword, resource) in [("Erode", erode), ("Drain to", drain), ("Overwhelm into", overwhelm)] {
        if let Some(resource) = resource {
            list.push(phrase!("{keyword} {resource}", keyword = words(keyword), resource = resource.name()));
        }
    }
    let plain = [
        ("Entangle", entangle),
        ("Resonate", resonate),
        ("Cleave", cleave),
        ("Focused", focused),
        ("Piercing", piercing),
        ("Exhaust", exhaust),
    ];
    list.extend(plain.into_iter().filter(|(_, has)| **has).map(|(keyword, _)| words(keyword)));
    list
}

pub(super) fn bonus_words(bonus: &Bonus) -> Phrase {
    let condition = condition_words(&bonus.condition);
    phrase!("{power} power if {condition}", power = Argument::signed(bonus.power), condition)
}

fn portion(portion: &Portion) -> Phrase {
    phrase!("{amount} {resource}", amount = portion.amount, resource = portion.resource.name())
}

fn energy_line(card: &Card, energy: &Energy) -> Line {
    let amount = energy.amount;
    let lasting = phrase!("add {amount} Energy to your pool", amount);
    match (energy.kind, &energy.condition) {
        (EnergyKind::Surge, _) => Line::of([phrase!("gain {amount} Energy this round", amount)]),
        (EnergyKind::Attune, _) => {
            let sort = label(&energy.attunes.unwrap_or(card.card_type));
            Line::of([lasting, phrase!("your next {sort} card this round costs {one} less", sort, one = 1)])
        }
        (EnergyKind::Siphon, Some(condition)) => Line::of([
            phrase!("if {condition}, {lasting}", condition = condition_words(condition), lasting),
            words("otherwise it lasts this round"),
        ]),
        _ => Line::of([lasting]),
    }
}

fn empower_words(empower: &Empower) -> Phrase {
    let mut gains = Vec::new();
    if empower.advantage {
        gains.push(words("Advantage"));
    }
    if empower.power > 0 {
        gains.push(phrase!("+{power} power", power = empower.power));
    }
    gains.extend(keyword_list(&empower.keywords));
    only_if(!gains.is_empty(), phrase!("your next Strike has {gains}", gains = all_of(gains)))
}

fn disrupt_line(disrupt: &Disrupt) -> Line {
    let mut spoils = vec![
        only_if(disrupt.disadvantage, words("has Disadvantage")),
        only_if(disrupt.strip, words("loses its keywords")),
        only_if(disrupt.randomize, words("hits a random resource")),
    ];
    spoils.retain(|spoil| !spoil.is_empty());
    let thorns = disrupt
        .thorns
        .as_ref()
        .map(|thorns| phrase!("Thorns: their next Strike costs them {cost}", cost = portion(thorns)));
    Line::of([
        only_if(!spoils.is_empty(), phrase!("their next Strike {spoils}", spoils = all_of(spoils))),
        thorns.unwrap_or_default(),
        only_if(disrupt.weakens_restoration, words("their next restoration is halved")),
    ])
}

fn counter_line(counter: &Counter) -> Line {
    let removal =
        if counter.steal { "steal an Empower, or remove a Disrupt" } else { "remove an Empower or a Disrupt" };
    let punish = counter.punish;
    let harm = match counter.chip.as_ref().map(portion) {
        Some(chip) if punish > 0 => phrase!("they lose {chip}, and {punish} more for an Empower", chip, punish),
        Some(chip) => phrase!("they lose {chip}", chip),
        None => only_if(punish > 0, phrase!("deal {punish} damage for an Empower", punish)),
    };
    Line::of([words(removal), harm, only_if(counter.blocks_restoration, words("their next restoration fails"))])
}

/// What a card does before its effects.
fn opening_rules(card: &Card) -> Rules {
    let mut rules = Rules::default();
    match &card.play {
        Play::Energy(energy) => rules.add(energy_line(card, energy)),
        Play::Strike(strike) => {
            let mut clauses = vec![phrase!(
                "Strike {target} with {power} power",
                target = strike.target.name(),
                power = strike.power
            )];
            clauses.extend(strike.self_cost.as_ref().map(|cost| phrase!("lose {cost}", cost = portion(cost))));
            clauses.extend(keyword_list(&strike.keywords));
            rules.add(Line::of(clauses));
            rules.add(Line::of(strike.bonuses.iter().map(bonus_words)));
        }
        Play::Empower(empower) => rules.say(empower_words(empower)),
        Play::Disrupt(disrupt) => rules.add(disrupt_line(disrupt)),
        Play::Counter(counter) => rules.add(counter_line(counter)),
        Play::React(react) => {
            rules.add(Line::of([
                phrase!("when hit, defend with {power} power", power = react.power),
                only_if(react.reflect, words("on a roll of the top tier, reflect what it stops")),
            ]));
            rules.add(Line::of(react.bonuses.iter().map(bonus_words)));
        }
        Play::Test(test) => {
            let exposure = portion(&test.exposure);
            rules.say(phrase!(
                "if they cooperate, +{reward} Trust and Rapport, and you lose {exposure}",
                reward = test.reward,
                exposure
            ));
        }
        Play::Trap(_) | Play::Offer(_) | Play::Reshape(_) => {}
    }
    rules
}

/// When a card's effects happen, unless that is at once.
fn heading(play: &Play) -> Option<Phrase> {
    match play {
        Play::Strike(_) => Some(words("on a hit")),
        Play::Counter(_) => Some(words("if one is removed")),
        Play::React(_) => Some(words("win or lose")),
        Play::Trap(trap) if trap.cue == Cue::AcceptedOffer => Some(words("when they accept your Offer")),
        Play::Trap(trap) => Some(phrase!("when they play {card}", card = with_article(Phrase::of(label(&trap.cue))))),
        Play::Offer(_) => Some(words("if they accept")),
        Play::Test(_) => Some(words("also")),
        Play::Energy(_) | Play::Empower(_) | Play::Disrupt(_) | Play::Reshape(_) => None,
    }
}

pub(super) fn card_rules(card: &Card) -> Rules {
    let mut rules = opening_rules(card);
    rules.add(effects_line(card.side, heading(&card.play), card.play.effects()));
    rules
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_of_subject_is_said() {
        let effects = [Effect::Structure(-1), Effect::Veil(-2), Effect::Ward(1), Effect::Resolve(1)];
        assert_eq!(
            effects_line(Side::Visitor, Some(words("on a hit")), &effects).to_string(),
            "On a hit, they lose 1 Structure, lose 2 Veil, you gain Ward 1 and regain 1 Resolve."
        );
    }
}
