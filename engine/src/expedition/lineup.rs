//! Whether a fight can be set up as written. The engine refuses these faults, and `validate` reports them.

use dossier_schema::expedition::{
    Act, BossTrait, Deck, Encounter, Fighter, Gear, Loadout, MAX_ENEMIES, MAX_PLAYERS, Matchup, Scenario, ScenarioUnit,
    Settings, Trial, Who,
};
use dossier_schema::{Entry, Pack, Path, list_of};

use crate::SetupError;
use crate::find;

/// Something that makes a fight impossible. An id that names nothing is not counted here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineupFault {
    pub path: Path,
    pub message: String,
    pub help: String,
}

impl From<LineupFault> for SetupError {
    fn from(fault: LineupFault) -> Self {
        Self::content(fault.message, fault.help)
    }
}

fn fault(path: Path, message: impl Into<String>, help: impl Into<String>) -> LineupFault {
    LineupFault { path, message: message.into(), help: help.into() }
}

pub(super) fn enemy_fighters(pack: &Pack, matchup: &Matchup) -> Vec<Fighter> {
    let encounter = matchup.encounter.as_ref().and_then(|id| pack.get::<Encounter>(id));
    encounter.into_iter().flat_map(|encounter| &encounter.enemies).chain(&matchup.enemies).cloned().collect()
}

pub(super) fn worn_gear<'a>(pack: &'a Pack, fighter: &'a Fighter) -> Result<Vec<&'a str>, SetupError> {
    let loadout = fighter.loadout.as_ref().map(|id| find::<Loadout>(pack, id)).transpose()?;
    Ok(loadout.into_iter().flat_map(|loadout| &loadout.gear).chain(&fighter.gear).map(|id| &**id).collect())
}

/// The faults of one unit, with paths below `at`.
pub fn fighter_faults(pack: &Pack, fighter: &Fighter, at: &Path) -> Vec<LineupFault> {
    let mut faults = Vec::new();
    let deck = fighter.deck.as_ref().and_then(|id| pack.get::<Deck>(id));
    let is_of_faction = fighter.faction.is_some() || fighter.deck.is_some();
    let is_enemy = fighter.enemy.is_some();
    if !is_of_faction && !is_enemy {
        faults.push(fault(at.clone(), "this unit does not say what it is", "give it a `faction` or an `enemy`"));
    }
    if is_of_faction && is_enemy {
        faults.push(fault(at.key("enemy"), "a unit cannot be both an enemy and a faction's", "keep one of the two"));
    }
    if let Some(faction) = &fighter.faction
        && let Some(deck) = deck
        && *faction != deck.faction
    {
        let message = format!("`{}` is a deck of `{}`, not of `{faction}`", deck.id, deck.faction);
        faults.push(fault(at.key("deck"), message, "leave `faction` out"));
    }
    let faction = fighter.faction.as_ref().or(deck.map(|deck| &deck.faction));
    let worn: Vec<&Gear> =
        worn_gear(pack, fighter).unwrap_or_default().into_iter().filter_map(|id| pack.get(id)).collect();
    let gear_path = at.key(if fighter.gear.is_empty() { "loadout" } else { "gear" });
    for (index, gear) in worn.iter().enumerate() {
        let rivals: Vec<&&Gear> = worn[..index].iter().filter(|other| other.slot == gear.slot).collect();
        match (Settings::room_in(pack, &gear.slot), rivals.as_slice()) {
            (1, [other, ..]) => {
                let message = format!("`{}` and `{}` take the same slot", other.id, gear.id);
                faults.push(fault(gear_path.clone(), message, "keep one piece for each slot"));
            }
            (room, _) if rivals.len() >= room => {
                let message = format!(
                    "there is room for {room} in the slot `{}`, and `{}` is one more",
                    gear.slot.as_str(),
                    gear.id
                );
                faults.push(fault(gear_path.clone(), message, "leave it out, or raise `settings.combat.slot_sizes`"));
            }
            _ => {}
        }
        if let Some(only) = &gear.faction
            && faction != Some(only)
        {
            let message = format!("only `{only}` can wear `{}`", gear.id);
            faults.push(fault(gear_path.clone(), message, "choose another piece"));
        }
    }
    if let Some(settings) = pack.get::<Settings>(Settings::ID)
        && fighter.items.len() > usize::from(settings.item_slots)
    {
        let message = format!("a unit carries at most {} items", settings.item_slots);
        faults.push(fault(at.key("items"), message, "leave some out, or raise `settings.combat.item_slots`"));
    }
    faults
}

pub fn matchup_faults(pack: &Pack, matchup: &Matchup) -> Vec<LineupFault> {
    if !matchup.is_fight() {
        let has_fight = !(matchup.players.is_empty() && matchup.enemies.is_empty() && matchup.encounter.is_none());
        let key = if matchup.contract.is_some() { "contract" } else { "campaign" };
        let is_mixed = has_fight || (matchup.contract.is_some() && matchup.campaign.is_some());
        if !is_mixed {
            return Vec::new();
        }
        return vec![fault(
            Path::of(key),
            "a matchup is one fight, one expedition or one campaign",
            "keep one of them",
        )];
    }
    let enemies = enemy_fighters(pack, matchup);
    let mut faults = Vec::new();
    for (key, own, count, most) in [
        ("players", &matchup.players, matchup.players.len(), MAX_PLAYERS),
        ("enemies", &matchup.enemies, enemies.len(), MAX_ENEMIES),
    ] {
        let awaits_encounter = key == "enemies" && matchup.encounter.is_some();
        if count > most || (count == 0 && !awaits_encounter) {
            faults.push(fault(Path::of(key), format!("this fight has {count} {key}"), format!("give it 1 to {most}")));
        }
        for (index, fighter) in own.iter().enumerate() {
            faults.extend(fighter_faults(pack, fighter, &Path::of(key).index(index)));
        }
    }
    let traits: Vec<&BossTrait> =
        enemies.iter().flat_map(|fighter| &fighter.traits).filter_map(|id| pack.get(id)).collect();
    for (index, id) in matchup.trials.iter().enumerate() {
        let Some(trial) = pack.get::<Trial>(id) else { continue };
        if let Some(overlap) = traits.iter().find(|boss_trait| !trial.is_offered_with(boss_trait)) {
            let message =
                format!("the trial `{}` is never offered with the trait `{}`, which it overlaps", trial.id, overlap.id);
            faults.push(fault(Path::of("trials").index(index), message, "keep one of the two"));
        }
    }
    let acts: Vec<String> = pack.all::<Act>().map(|act| act.number.to_string()).collect();
    // An act that has errors may be the one that is meant.
    let are_all_sound = acts.len() == pack.ids(Act::KIND).count();
    if matchup.act != 1 && !acts.contains(&matchup.act.to_string()) && are_all_sound {
        let help = if acts.is_empty() { "add it to `acts`".into() } else { format!("use {}", list_of(&acts, "or")) };
        faults.push(fault(Path::of("act"), format!("there is no act {}", matchup.act), help));
    }
    faults
}

/// The fight that a scenario sets up, before its overrides.
pub(super) fn scenario_matchup(scenario: &Scenario) -> Matchup {
    let fighters = |units: &[ScenarioUnit]| units.iter().map(ScenarioUnit::fighter).collect();
    Matchup {
        trials: scenario.trials.clone(),
        intrusions: scenario.intrusions.clone(),
        act: scenario.act,
        wave: scenario.wave,
        strength: scenario.strength,
        ..Matchup::of(&scenario.id, fighters(&scenario.players), fighters(&scenario.enemies))
    }
}

pub fn scenario_faults(pack: &Pack, scenario: &Scenario) -> Vec<LineupFault> {
    if scenario.campaign.is_some() {
        let has_fight = !(scenario.players.is_empty() && scenario.enemies.is_empty() && scenario.steps.is_empty());
        if !has_fight {
            return Vec::new();
        }
        return vec![fault(Path::of("campaign"), "this scenario has both a fight and a campaign", "split it in two")];
    }
    let mut faults = matchup_faults(pack, &scenario_matchup(scenario));
    for (index, step) in scenario.steps.iter().enumerate() {
        let at = Path::of("steps").index(index);
        let actions = [
            step.play.is_some(),
            step.ability.is_some(),
            step.item.is_some(),
            step.enemy_move.is_some(),
            step.command.is_some(),
        ];
        let given = actions.into_iter().filter(|&is_given| is_given).count();
        let needs_action = step.expect.is_empty() || step.refused;
        if given == 0 && needs_action {
            let help = "give it `play`, `ability`, `item`, `move` or `do`";
            faults.push(fault(at.clone(), "this step has no action", help));
        } else if given > 1 {
            faults.push(fault(at.clone(), "this step has several actions", "start each action with its own `- `"));
        }
        if let Some(target) = &step.target
            && !matches!(Who::parse(target), Some(Who::Player(_) | Who::Enemy(_)))
        {
            let help = "write `enemy`, `enemy2`, `player2` and so on";
            faults.push(fault(at.key("target"), format!("`{target}` names no unit"), help));
        }
    }
    faults
}
