//! A fight inside an expedition: what the squad brings to it, and what it takes away.

use dossier_schema::expedition::campaign::{Finish, Hook, Lasting, Moment};
use dossier_schema::expedition::{CardRef, Encounter, Enemy, Fighter, Matchup, Node, Tier, Trial};
use dossier_schema::{Ref, list_of};
use indexmap::IndexMap;

use super::Play;
use super::ledger::Count;
use super::reading::Scope;
use crate::expedition::compile::{Compiler, Unlocks, upgraded};
use crate::expedition::fight::{Fight, Outcome, UnitId};
use crate::expedition::program::Program;
use crate::harness::Pilot;
use crate::{Policy, SetupError, find};

pub(super) struct Battle<'p> {
    pub encounter: &'p Encounter,
    /// `None` for an ambush.
    pub node: Option<Node>,
    pub trial: Option<&'p Trial>,
}

/// How fights are played.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub policies: [Policy; 2],
    /// Whether each fight's own log joins the campaign's.
    pub is_detailed: bool,
}

impl<'p> Play<'p> {
    fn fighter(&self, who: usize) -> Fighter {
        let member = &self.state.members[who];
        let (teammate, ..) = self.world.roster[who];
        Fighter {
            deck: Some(teammate.deck.clone()),
            level: Some(self.level() as u16),
            row: Some(teammate.row),
            gear: member.gear.iter().map(|gear| Ref::new(&gear.id)).collect(),
            injuries: member.injuries.iter().map(|injury| Ref::new(&injury.id)).collect(),
            passives: member.passives.iter().map(|(id, _)| Ref::new(id)).collect(),
            items: member.items.iter().map(|id| Ref::new(id)).collect(),
            ..Fighter::default()
        }
    }

    fn matchup(&self, battle: &Battle<'p>, standing: &[usize]) -> Matchup {
        let pack = self.world.pack;
        let ahead = &self.state.ahead;
        let is_boss = battle.node == Some(Node::Boss);
        let mut enemies = battle.encounter.enemies.clone();
        let tier = |unit: &Fighter| unit.enemy.as_ref().and_then(|id| pack.get::<Enemy>(id)).map(|enemy| enemy.tier);
        let leader = enemies.iter().position(|unit| tier(unit) == Some(Tier::Boss)).unwrap_or(0);
        for (position, unit) in enemies.iter_mut().enumerate() {
            let held = ahead.fortified.iter().filter(|(_, _, boss_only)| !boss_only || position == leader);
            unit.passives.extend(held.map(|(passive, ..)| Ref::new(passive)));
            let threats = self.state.trip.threats.iter().filter(|_| is_boss && position == leader);
            unit.traits.extend(threats.map(|threat| Ref::new(&threat.id)));
        }
        let traits = || enemies.iter().flat_map(|unit| &unit.traits).filter_map(|id| pack.get(id));
        let trials = ahead.trials.iter().filter_map(|id| pack.get::<Trial>(id)).chain(battle.trial);
        Matchup {
            trials: trials
                .filter(|trial| traits().all(|threat| trial.is_offered_with(threat)))
                .map(|trial| Ref::new(&trial.id))
                .collect(),
            intrusions: ahead.intrusions.iter().map(|id| Ref::new(id)).collect(),
            act: self.world.act_of(self.state.mission),
            wave: (self.state.trip.fights_won + 1).min(u16::MAX.into()) as u16,
            ..Matchup::of(
                &battle.encounter.id,
                standing.iter().map(|&who| self.fighter(who)).collect(),
                enemies.clone(),
            )
        }
    }

    fn deck_of(&self, who: usize) -> Result<IndexMap<CardRef, u8>, SetupError> {
        let mut deck = IndexMap::new();
        let mut upgrades = self.world.upgrades.borrow_mut();
        for (id, held) in &self.state.members[who].deck {
            let marked = format!("{id}{}", "+".repeat(held.tier));
            if held.tier > 0 && !upgrades.contains_key(&marked) {
                upgrades.insert(
                    marked.clone(),
                    upgraded(self.world.pack, find(self.world.pack, id)?, held.tier)?.into_owned(),
                );
            }
            deck.insert(CardRef(marked), held.copies);
        }
        Ok(deck)
    }

    fn compile(&self, battle: &Battle<'p>, standing: &[usize]) -> Result<Program, SetupError> {
        let decks = standing.iter().map(|&who| self.deck_of(who)).collect::<Result<Vec<_>, _>>()?;
        let upgrades = self.world.upgrades.borrow();
        let mut compiler = Compiler::new(self.world.pack, &self.matchup(battle, standing), Unlocks::OwnDecks)?;
        compiler.upgrades = Some(&upgrades);
        for (position, (&who, deck)) in standing.iter().zip(&decks).enumerate() {
            let member = &self.state.members[who];
            let unit = compiler.deal_to_player(position, deck)?;
            unit.name = self.world.name(who).to_owned();
            unit.hp = (unit.hp - member.max_hp_lost).max(1);
            unit.wounds = member.wounds;
        }
        compiler.finish()
    }

    /// `Some` if it ends the expedition. A fight that times out is a retreat.
    pub(super) fn fight(&mut self, battle: &Battle<'p>, manner: Manner) -> Result<Option<Finish>, SetupError> {
        let standing: Vec<usize> =
            self.state.squad.iter().copied().filter(|&who| self.state.members[who].hp() > 0).collect();
        if standing.is_empty() {
            return Ok(Some(Finish::Defeat));
        }
        let program = self.compile(battle, &standing)?;
        let mut fight = Fight::new(&program, manner.policies, manner.is_detailed && self.log.is_some());
        Pilot::new(manner.policies).play(&mut fight, self.rng.fork());
        let outcome = fight.outcome.unwrap_or(Outcome::Timeout);
        for line in fight.log.iter().flatten() {
            note!(self, "    {line}");
        }
        note!(self, "{}: {} in round {}.", battle.encounter.name, Outcome::NAMES[outcome as usize], fight.round());
        self.ledger.add(Count::Fights, "", 1);
        self.ledger.add(Count::CardsPlayed, "", fight.metrics.cards_played);
        self.state.ahead.intrusions.clear();
        self.state.ahead.fortified.retain(|(_, lasts, _)| *lasts != Lasting::Fight);
        self.count_the_cost(&fight, &standing);
        match outcome {
            Outcome::Win => self.loot(&fight, battle),
            Outcome::Loss => return Ok(Some(Finish::Defeat)),
            Outcome::Loop => {
                let entries: Vec<String> =
                    fight.metrics.looping.iter().map(|&label| format!("`{}`", program.label(label).address)).collect();
                return Err(SetupError(format!(
                    "a fight loops through {}; give one of them a limit or a cost",
                    list_of(&entries, "and")
                )));
            }
            _ => {
                self.ledger.add(Count::Stalemate, &battle.encounter.id, 1);
                return Ok(Some(Finish::Retreat));
            }
        }
        Ok(None)
    }

    fn count_the_cost(&mut self, fight: &Fight<'_>, standing: &[usize]) {
        let units = || standing.iter().enumerate().map(|(position, &who)| (who, fight.unit(UnitId::at(0, position))));
        // A summoned ally can take the place of one who has fallen.
        for (who, unit) in units().filter(|(_, unit)| !unit.now.summoned) {
            let member = &mut self.state.members[who];
            (member.max_hp, member.wounds) = (unit.now.max_hp, unit.now.max_hp - unit.now.hp.max(0));
            member.items = unit
                .items
                .iter()
                .filter_map(|&item| member.items.iter().copied().find(|id| *id == fight.program.action(item).id))
                .collect();
        }
        for (who, unit) in units() {
            self.state.members[who].passives.retain(|(_, lasts)| *lasts != Lasting::Fight);
            if unit.now.stress > 0 {
                self.fire(Moment::Stressed, &Scope { amount: unit.now.stress, ..Scope::of([who]) });
            }
            if unit.now.summoned || unit.now.hp <= 0 {
                self.knock_out(who);
            }
        }
        self.add_supplies(-(fight.metrics.supplies_lost.min(i32::MAX as u64) as i32));
        let raised = fight.program.raisable.iter().zip(&fight.metrics.raised).filter(|(_, count)| **count > 0);
        let hooks: Vec<&Hook> = raised.filter_map(|(id, _)| self.world.pack.get(id)).collect();
        for hook in hooks {
            self.raise_on_the_worst_hit(hook);
        }
    }

    /// A fight names no one for its hooks.
    pub(super) fn raise_on_the_worst_hit(&mut self, hook: &'p Hook) {
        let mut squad = self.state.squad.clone();
        self.rng.shuffle(&mut squad);
        squad.sort_by_key(|&who| (-self.state.members[who].new_injury, self.state.members[who].hp()));
        self.raise(hook, &Scope::of(squad));
    }

    fn loot(&mut self, fight: &Fight<'_>, battle: &Battle<'p>) {
        let rules = &self.world.rules.expedition;
        let trip = &mut self.state.trip;
        let bonus = match battle.node {
            None => 0,
            Some(Node::Boss) => rules.boss_gold,
            Some(_) => rules.wave_gold.get(trip.fights_won).or(rules.wave_gold.last()).copied().unwrap_or(0),
        };
        trip.fights_won += usize::from(battle.node.is_some());
        self.add_gold((fight.metrics.gold + u64::from(bonus)).min(i32::MAX as u64) as i32);
        let squad = self.state.squad.clone();
        for drop in fight.dropped.iter() {
            self.find(drop.kind, Some(drop.rarity), drop.slot, &squad);
        }
    }
}
