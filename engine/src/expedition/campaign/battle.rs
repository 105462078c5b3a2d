//! A fight inside an expedition: what the squad brings to it, and what it takes away.

use std::rc::Rc;

use dossier_schema::expedition::campaign::{Finish, Hook, Lasting, Moment, Teammate};
use dossier_schema::expedition::{
    CardRef, Counter, Encounter, Enemy, Fighter, InjuryTier, Lasts, Matchup, Node, Row, Tier, Trial,
};
use dossier_schema::{Address, Argument, Entry, Pack, Ref, list_of};
use indexmap::IndexMap;

use super::Campaign;
use super::ledger::Count;
use super::member::{Member, OwnedCard};
use super::reading::Scope;
use super::state::share;
use crate::expedition::card_program::Mark;
use crate::expedition::compile::{Compiler, Unlocks, upgraded};
use crate::expedition::fight::{self, Fight, Outcome, UnitId};
use crate::expedition::program::Program;
use crate::interface::{Audience, Game, State};
use crate::rng::Rng;
use crate::{SetupError, find};

/// How far a fight's events are set in from the campaign's.
const FIGHT_INDENT: u8 = 2;

#[derive(Clone, Copy)]
pub(super) struct Battle<'p> {
    pub encounter: &'p Encounter,
    /// `None` for an ambush.
    pub node: Option<Node>,
    pub trial: Option<&'p Trial>,
}

self_cell::self_cell!(
    /// A fight with the program that was compiled for it.
    struct OwnedFight {
        owner: Rc<Program>,
        #[covariant]
        dependent: Fight,
    }
);

impl Clone for OwnedFight {
    fn clone(&self) -> Self {
        Self::new(Rc::clone(self.borrow_owner()), |program| self.borrow_dependent().clone_for(program))
    }
}

/// A fight that is under way.
#[derive(Clone)]
pub(super) struct Engagement<'p> {
    pub battle: Battle<'p>,
    /// The teammate in each of the player's places.
    pub standing: Vec<usize>,
    owned: OwnedFight,
}

impl<'p> Engagement<'p> {
    #[inline]
    pub(super) fn fight(&self) -> &Fight<'_> {
        self.owned.borrow_dependent()
    }

    /// Nobody can run from an ambush.
    pub(super) fn allows(&self, action: fight::Action) -> bool {
        action != fight::Action::Retreat || self.battle.node.is_some()
    }

    #[inline]
    pub(super) fn change<T>(&mut self, change: impl FnOnce(&mut Fight<'_>) -> T) -> T {
        self.owned.with_dependent_mut(|_, fight| change(fight))
    }

    #[inline]
    pub(super) fn apply(&mut self, action: fight::Action, campaign: &mut Campaign<'p>) {
        self.change(|fight| fight.apply(action));
        self.pass_events_to(campaign);
    }

    #[inline]
    fn pass_events_to(&mut self, campaign: &mut Campaign<'p>) {
        if self.fight().events.are_heard() {
            campaign.events.extend(self.change(|fight| fight.events.take()), FIGHT_INDENT);
        }
    }
}

/// Keeps the changes that outlast a fight. A card that was made in it is not in the member's deck, and keeps none.
fn keep_changes<'p>(pack: &'p Pack, member: &mut Member<'p>, program: &Program, marks: &[Mark]) {
    for card in &mut member.deck {
        card.changes.clear();
    }
    for mark in marks.iter().filter(|mark| mark.lasts == Lasts::Campaign) {
        let id_of = |slot| pack.own_id(Counter::KIND, &program.label(program.slot(slot).label).address.id).ok_or(());
        if let Some(card) = member.deck.get_mut(usize::from(mark.copy))
            && let Ok(change) = mark.change.renamed(id_of)
        {
            card.changes.push(change);
        }
    }
}

impl<'p> Campaign<'p> {
    fn fighter(&self, who: usize) -> Fighter {
        let member = &self.state.members[who];
        let stands_back = self.world.rules.injuries.serious_stand_back && member.injured(InjuryTier::Serious) > 0;
        Fighter {
            deck: Some(Ref::new(&member.starting_deck.id)),
            level: Some(member.level as u16),
            row: Some(if stands_back { Row::Back } else { member.teammate.row }),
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
        let leader = leader_of(pack, &enemies);
        for (position, unit) in enemies.iter_mut().enumerate() {
            let held = ahead.fortified.iter().filter(|(_, _, boss_only)| !boss_only || position == leader);
            unit.passives.extend(held.map(|(passive, ..)| Ref::new(passive)));
            if is_boss && position == leader {
                unit.traits.extend(self.state.expedition.threats.iter().map(|threat| Ref::new(&threat.id)));
            }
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
            wave: (self.state.expedition.fights_won + 1).min(u16::MAX.into()) as u16,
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
        for alike in self.state.members[who].deck.chunk_by(OwnedCard::is_like) {
            let card = &alike[0];
            let reference = card.reference();
            if card.tier > 0 && !upgrades.contains_key(&reference.0) {
                let improved = upgraded(self.world.pack, find(self.world.pack, card.id)?, card.tier)?;
                upgrades.insert(reference.0.clone(), improved.into_owned());
            }
            deck.insert(reference, alike.len().try_into().unwrap_or(u8::MAX));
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
            unit.source = Some(Address::new(Teammate::KIND, &member.teammate.id));
            unit.hp = (unit.hp - member.max_hp_lost).max(1);
            unit.wounds = member.wounds;
            for (copy, card) in (0..).zip(&member.deck) {
                for &change in &card.changes {
                    compiler.restore(position, copy, change)?;
                }
            }
        }
        compiler.finish()
    }

    /// Asks the fight's own rules what their gear and injuries now make of their HP.
    pub(super) fn refresh_max_hp(&mut self, who: usize) {
        let fighters = vec![self.fighter(who)];
        let matchup = Matchup::of(self.world.id(who), fighters.clone(), fighters);
        let member = &mut self.state.members[who];
        // Content that does not compile is reported by the next fight.
        let Ok(mut program) =
            Compiler::new(self.world.pack, &matchup, Unlocks::AllAbilities).and_then(Compiler::finish)
        else {
            return;
        };
        let unit = &mut program.units[program.sides[0][0]];
        unit.hp = (unit.hp - member.max_hp_lost).max(1);
        let mut fight = Fight::new(&program, Rng::for_run(0, 0), Audience::Nobody);
        fight.place_units();
        let was_down = member.hp() == 0;
        member.max_hp = fight.unit(UnitId::at(0, 0)).now.max_hp;
        member.wounds = if was_down { member.max_hp } else { member.wounds.min(member.max_hp - 1) };
    }

    /// Starts a fight. `None` if nobody is left standing to fight it.
    pub(super) fn engage(
        &mut self,
        battle: Battle<'p>,
        audience: Audience,
    ) -> Result<Option<Engagement<'p>>, SetupError> {
        let mut standing = self.state.squad.clone();
        standing.retain(|&who| self.state.members[who].hp() > 0);
        if standing.is_empty() {
            return Ok(None);
        }
        let program = Rc::new(self.compile(&battle, &standing)?);
        self.meet(battle.encounter);
        for line in &battle.encounter.briefing {
            self.tell(line, &Scope::default());
        }
        let rng = self.rng.fork();
        let owned = OwnedFight::new(program, |program| program.start(rng, audience));
        let mut engagement = Engagement { battle, standing, owned };
        engagement.pass_events_to(self);
        Ok(Some(engagement))
    }

    /// Takes stock of a fight that is over. `Some` if it ends the expedition, as one that times out does.
    pub(super) fn conclude(&mut self, engagement: &Engagement<'p>) -> Result<Option<Finish>, SetupError> {
        let fight = engagement.fight();
        let encounter = engagement.battle.encounter;
        let outcome = fight.outcome.unwrap_or(Outcome::Timeout);
        event!(self.events, Step "fight_result", "{encounter}: {outcome} in round {round}.", encounter = Argument::named(&encounter.id, &encounter.name), outcome = Outcome::NAMES[outcome as usize], round = fight.round());
        self.ledger.add(Count::Fights, "", 1);
        self.ledger.add(Count::CardsPlayed, "", fight.metrics.cards_played);
        self.state.ahead.intrusions.clear();
        self.state.ahead.fortified.retain(|(_, lasts, _)| *lasts != Lasting::Fight);
        self.count_the_cost(fight, &engagement.standing);
        self.weigh_deeds(fight, &engagement.standing);
        if self.events.are_heard() {
            self.tally_harm(fight);
        }
        match outcome {
            Outcome::Win => {
                self.loot(fight, &engagement.battle);
                Ok(None)
            }
            Outcome::Loss => Ok(Some(Finish::Defeat)),
            Outcome::Retreat => Ok(Some(Finish::Retreat)),
            Outcome::Timeout => {
                self.ledger.add(Count::Stalemate, &encounter.id, 1);
                Ok(Some(Finish::Retreat))
            }
            Outcome::Loop => {
                let entries: Vec<String> = fight.looping_entries().iter().map(|entry| format!("`{entry}`")).collect();
                let message = format!("a fight loops through {}", list_of(&entries, "and"));
                Err(SetupError::content(message, "give one of them a limit or a cost"))
            }
        }
    }

    fn count_the_cost(&mut self, fight: &Fight<'_>, standing: &[usize]) {
        let units = || standing.iter().enumerate().map(|(position, &who)| (who, fight.unit(UnitId::at(0, position))));
        // A summoned ally can take the place of one who has fallen.
        for (who, unit) in units().filter(|(_, unit)| !unit.now.summoned) {
            let member = &mut self.state.members[who];
            member.max_hp = unit.now.max_hp;
            member.wounds = unit.now.max_hp - unit.now.hp.max(0);
            member.hp_lost = member.hp_lost.saturating_add(unit.now.hp_lost);
            keep_changes(self.world.pack, member, fight.program, &unit.marks);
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
            } else {
                self.take_stock_of_blows(who, unit.now.critical_hits > 0, unit.now.lowest_when_hit);
            }
        }
        self.add_supplies(-(fight.metrics.supplies_lost.min(i32::MAX as u64) as i32));
        let raised = fight.program.raisable.iter().zip(&fight.metrics.raised).filter(|(_, count)| **count > 0);
        let hooks: Vec<&Hook> = raised.filter_map(|(id, _)| self.world.pack.get(id)).collect();
        for hook in hooks {
            self.raise_on_the_worst_hit(hook);
        }
    }

    /// Brings a moment for each rescue, and for each fall that someone could have prevented.
    fn weigh_deeds(&mut self, fight: &Fight<'_>, standing: &[usize]) {
        let teammate = |id: UnitId| standing.get(id.index()).copied().filter(|_| !fight.unit(id).now.summoned);
        for id in (0..standing.len()).map(|position| UnitId::at(0, position)) {
            let Some(own) = teammate(id) else { continue };
            let now = &fight.unit(id).now;
            for saved in now.rescued.iter().filter_map(teammate) {
                self.fire(Moment::Rescued, &Scope::of([saved, own]));
            }
            if let Some(other) = now.let_down_by.and_then(teammate) {
                self.fire(Moment::LetDown, &Scope::of([own, other]));
            }
        }
    }

    fn tally_harm(&mut self, fight: &Fight<'_>) {
        for (action, [_, by_enemies]) in fight.program.actions.iter().zip(&fight.metrics.actions) {
            let Address { kind, id } = &fight.program.label(action.label).address;
            if by_enemies.damage > 0
                && kind == Enemy::KIND
                && let Some(id) = self.world.pack.own_id(kind, id)
            {
                let harm = self.state.expedition.harm.entry(id).or_default();
                *harm = harm.saturating_add(by_enemies.damage);
            }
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
        let expedition = &mut self.state.expedition;
        let bonus = match battle.node {
            None => 0,
            Some(Node::Boss) => rules.boss_gold,
            Some(_) => rules.wave_gold.get(expedition.fights_won).or(rules.wave_gold.last()).copied().unwrap_or(0),
        };
        expedition.fights_won += usize::from(battle.node.is_some());
        let percent = self.value(&rules.loot_percent, &Scope::default());
        let loot = share(fight.metrics.gold.min(i32::MAX as u64) as i32, percent);
        self.add_gold(loot.saturating_add(bonus.into()));
        let squad = self.state.squad.clone();
        for drop in fight.dropped.iter() {
            self.find(drop.kind, Some(drop.rarity), drop.slot.as_ref(), &squad);
        }
    }
}

/// The position of the enemies' boss, or else of their first unit.
pub(crate) fn leader_of(pack: &Pack, enemies: &[Fighter]) -> usize {
    let tier = |fighter: &Fighter| Some(pack.get::<Enemy>(fighter.enemy.as_ref()?)?.tier);
    enemies.iter().position(|fighter| tier(fighter) == Some(Tier::Boss)).unwrap_or(0)
}
