//! The narrator's lines, and the context that a game could hand to another narrator. None of it runs without a log.

use dossier_schema::cardshark::Moment;
use dossier_schema::{Piece, pieces, plain_text, word_for};
use serde_json::{Value, json};

use super::battle::{Battle, LastAttack, Outcome, Presence};
use super::lineup::{ENEMIES, HEROES};
use crate::rng::Rng;

#[derive(Clone)]
pub(super) struct Narrator {
    /// Its own, so that a log cannot change a fight.
    rng: Rng,
    /// The lines told since each moment's were last used up, oldest first.
    told: Vec<(Moment, usize)>,
    /// Each moment so far, with its context.
    pub narration: Vec<Value>,
}

impl Narrator {
    pub(super) fn new(rng: Rng) -> Self {
        Self { rng, told: Vec::new(), narration: Vec::new() }
    }

    /// Every line is told before any is again, and none twice running.
    pub(super) fn pick(&mut self, moment: Moment, count: usize) -> Option<usize> {
        let mut told: Vec<usize> = self.told.iter().filter(|(of, _)| *of == moment).map(|(_, line)| *line).collect();
        if told.len() >= count {
            self.told.retain(|(of, _)| *of != moment);
            let latest = told.pop();
            told.clear();
            if count > 1 {
                told.extend(latest);
            }
        }
        let untold: Vec<usize> = (0..count).filter(|line| !told.contains(line)).collect();
        let line = self.rng.pick(&untold)?;
        self.told.push((moment, line));
        Some(line)
    }
}

/// What is known about a moment.
struct Facts {
    /// For a game's own narrator.
    context: Value,
    /// For the placeholders in a line.
    words: Value,
}

impl Battle<'_> {
    fn name_of(&self, unit: Option<usize>) -> Value {
        json!(unit.map(|unit| &self.own(unit).name))
    }

    fn profile(&self, unit: usize) -> Value {
        let own = self.own(unit);
        let state = &self.units[unit];
        let sort = if own.side == HEROES { "hero".into() } else { word_for(&own.formation) };
        json!({
            "name": own.name,
            "type": sort,
            "weapon": own.weapon.as_ref().map(|weapon| &weapon.name),
            "current_hp": state.hp,
            "max_hp": own.stats.hp,
            "slot": state.slot + 1,
        })
    }

    fn roster(&self, side: usize) -> Value {
        self.row(side).map(|unit| self.profile(unit)).collect()
    }

    /// `facts` is called only if there is a log.
    fn tell(&mut self, event: &str, moment: Moment, facts: impl FnOnce(&Self) -> Facts) {
        if !self.flow.events.are_heard() {
            return;
        }
        let Facts { context, mut words } = facts(self);
        let lines = &self.lineup.lines[moment as usize];
        words["room"] = json!(self.lineup.room.as_deref().unwrap_or("this place"));
        words["rounds"] = json!(self.flow.rounds);
        let filled = |line: &String| {
            let fill = |piece| match piece {
                Piece::Text(text) => text.to_owned(),
                Piece::Placeholder(name, _) => words.get(name).map_or_else(|| format!("{{{name}}}"), plain_text),
                Piece::Stray(at) => line[at..=at].to_owned(),
            };
            pieces(line).into_iter().map(fill).collect::<String>()
        };
        let line = self.narrator.pick(moment, lines.len()).map(|line| filled(&lines[line]));
        if let Some(line) = &line {
            event!(self.flow.events, Story "line", "{line}", line);
        }
        self.narrator.narration.push(
            json!({ "event": event, "moment": moment, "round": self.flow.rounds, "line": line, "context": context }),
        );
    }

    pub(super) fn tell_start(&mut self) {
        self.tell("combat_start", Moment::CombatStart, |battle| {
            let context = json!({
                "party_composition": battle.roster(HEROES),
                "enemy_composition": battle.roster(ENEMIES),
                "room_name": battle.lineup.room,
                "who_initiated": battle.lineup.advantage,
            });
            Facts { context, words: json!({}) }
        });
    }

    pub(super) fn tell_round(&mut self) {
        if self.flow.rounds.is_multiple_of(3) {
            self.tell("turn_start", Moment::TurnStart, |battle| {
                let first = battle.name_of(battle.order.iter().copied().find(|&unit| battle.is_standing(unit)));
                let field = json!({ "party": battle.roster(HEROES), "enemies": battle.roster(ENEMIES) });
                let context = json!({
                    "current_combatant": first,
                    "battlefield_state": field,
                    "turn_number": battle.flow.rounds,
                });
                Facts { context, words: json!({ "actor": first }) }
            });
        }
    }

    /// Told before the damage is dealt.
    pub(super) fn tell_attack(&mut self, unit: usize, target: usize, damage: i32) {
        let LastAttack { quality, finish } = self.last_attack;
        self.tell("attack_resolved", finish.or(quality).unwrap_or(Moment::Miss), |battle| {
            let attacker = battle.profile(unit);
            let mut defender = battle.profile(target);
            let hp = battle.units[target].hp;
            defender["current_hp"] = json!((hp - damage).max(0));
            let words = json!({
                "actor": attacker["name"],
                "target": defender["name"],
                "weapon": attacker["weapon"].as_str().unwrap_or("fist"),
                "damage": damage,
            });
            let context = json!({
                "attacker": attacker,
                "defender": defender,
                "hit_quality": quality,
                "damage_dealt": damage,
                "is_killing_blow": finish.is_some(),
                "overkill_amount": (damage - hp).max(0),
            });
            Facts { context, words }
        });
    }

    pub(super) fn tell_fall(&mut self, source: Option<usize>, target: usize) {
        let moment = if self.own(target).side == HEROES { Moment::AllyDefeated } else { Moment::EnemyDefeated };
        self.tell("character_defeated", moment, |battle| {
            let fallen = battle.profile(target);
            let context = json!({
                "defeated_name": fallen["name"],
                "defeated_type": fallen["type"],
                "killing_blow_dealer": battle.name_of(source),
                "remaining_enemies": battle.row(ENEMIES).count(),
            });
            Facts { context, words: json!({ "target": fallen["name"] }) }
        });
    }

    pub(super) fn tell_flight(&mut self, has_fled: bool) {
        let moment = if has_fled { Moment::FleeSuccess } else { Moment::FleeFailure };
        self.tell("flee_attempt", moment, |battle| {
            let name = battle.name_of(Some(battle.active));
            let context = json!({
                "fleeing_character": name,
                "success": has_fled,
                "remaining_party": battle.roster(HEROES),
            });
            Facts { context, words: json!({ "actor": name }) }
        });
    }

    pub(super) fn tell_ending(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win => self.tell("combat_victory", Moment::Victory, Self::victory_facts),
            Outcome::Loss => self.tell("combat_defeat", Moment::Defeat, Self::defeat_facts),
            Outcome::Retreat | Outcome::Timeout => {}
        }
    }

    fn victory_facts(&self) -> Facts {
        let presences = [Presence::Standing, Presence::Down, Presence::Fled];
        let heroes = presences.map(|presence| self.all_of(HEROES, presence)).concat();
        let best = self.name_of(heroes.iter().copied().min_by_key(|&hero| -self.units[hero].dealt));
        let close_calls: Vec<Value> = heroes
            .into_iter()
            .filter(|&hero| self.units[hero].had_close_call)
            .map(|hero| self.name_of(Some(hero)))
            .collect();
        let dealer = self.name_of(self.last_blow.and_then(|blow| blow.dealer));
        let context = json!({
            "turns_taken": self.flow.rounds,
            "party_health_remaining": self.tally.hp_left,
            "mvp_by_damage": best,
            "close_calls": close_calls,
            "final_blow_dealer": dealer,
            "overkill_amount": self.last_blow.map_or(0, |blow| blow.overkill),
        });
        Facts { context, words: json!({ "actor": best }) }
    }

    fn defeat_facts(&self) -> Facts {
        let last = self.name_of(self.last_blow.map(|blow| blow.target));
        let dealer = self.name_of(self.last_blow.and_then(|blow| blow.dealer));
        let context = json!({ "last_standing": last, "killing_blow": dealer, "turns_survived": self.flow.rounds });
        Facts { context, words: json!({ "actor": last }) }
    }
}
