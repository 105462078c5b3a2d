//! One expedition, node by node.

use std::rc::Rc;

use dossier_schema::expedition::campaign::{Finish, Hook, Moment, Offering, Pool, Style, Venue};
use dossier_schema::expedition::{Encounter, Lane, Node, NodeTable, RewardBundle, Trial};

use super::Play;
use super::battle::{Battle, Manner};
use super::board::Offer;
use super::reading::Scope;
use crate::SetupError;
use crate::expedition::map::roll_lane;
use crate::find;

/// `Some` if the expedition is over.
type Stop = Result<Option<Finish>, SetupError>;

struct Trek<'t, 'p> {
    style: &'p Style,
    table: &'p NodeTable,
    offer: &'t Offer<'p>,
    manner: Manner,
}

impl<'p> Play<'p> {
    pub(super) fn embark(&mut self, offer: &Offer<'p>, style: &'p Style, manner: Manner) -> Result<Finish, SetupError> {
        let table = find::<NodeTable>(self.world.pack, &offer.contract.table)?;
        let ranked = self.rank_roster(style);
        self.take(offer.clone(), &ranked);
        self.go_shopping(style);
        let lane = if self.judge(&style.risk_lane_if, &Scope::default()) != 0 { Lane::Risk } else { Lane::Safe };
        let nodes = roll_lane(table, lane, &mut self.rng)
            .map_err(|error| SetupError(format!("in `node_tables.{}`, {error}", table.id)))?;
        let finish = self.walk(&Trek { style, table, offer, manner }, &nodes)?;
        // One that was cut short has its story on the way home.
        self.catch_up_on_story(style);
        self.finish(finish);
        Ok(finish)
    }

    fn catch_up_on_story(&mut self, style: &Style) {
        while self.state.trip.events.len() < self.world.rules.expedition.events.min.into() && self.tell_story(style) {}
    }

    fn walk(&mut self, trek: &Trek<'_, 'p>, nodes: &[Node]) -> Result<Finish, SetupError> {
        for (index, &node) in nodes.iter().enumerate() {
            if index + 1 == nodes.len() {
                self.catch_up_on_story(trek.style);
            }
            if index > 0 {
                self.use_services(trek.style, Venue::Trail, |_| true);
            }
            if let Some(ambush) = self.state.ahead.ambush.take()
                && let Some(finish) = self.fight(&Battle { encounter: ambush, node: None, trial: None }, trek.manner)?
            {
                return Ok(finish);
            }
            if index > 0 && self.judge(&trek.style.retreat_if, &Scope::default()) != 0 {
                self.dread_the_boss();
                return Ok(Finish::Retreat);
            }
            note!(self, "-- Node {}: {} --", index + 1, node.name());
            if let Some(finish) = self.visit_node(trek, node)? {
                return Ok(finish);
            }
            self.state.trip.step += 1;
        }
        Ok(Finish::Win)
    }

    /// Turning back at the boss's door counts as a retreat from its traits.
    fn dread_the_boss(&mut self) {
        let trip = &self.state.trip;
        let threats = trip.threats.iter().filter(|_| trip.step + 1 == trip.length);
        let hooks: Vec<&Hook> =
            threats.flat_map(|threat| &threat.result_hooks.retreat).filter_map(|id| self.world.pack.get(id)).collect();
        for hook in hooks {
            self.raise_on_the_worst_hit(hook);
        }
    }

    fn visit_node(&mut self, trek: &Trek<'_, 'p>, node: Node) -> Stop {
        let rules = &self.world.rules.expedition;
        let nobody = Scope::default();
        match node {
            Node::Combat | Node::Elite | Node::Boss => return self.fight_at(trek, node),
            Node::Event => {
                if !(self.state.trip.events.len() < rules.events.max.into() && self.tell_story(trek.style)) {
                    self.draw(Pool::Trail);
                }
            }
            Node::Rest => self.rest(trek.style),
            Node::Shop => self.go_shopping(trek.style),
            Node::Cache => {
                let heat = if self.holds(&rules.high_heat, &nobody) { trek.table.heat_trap_percent } else { 0 };
                self.fire(Moment::CacheOpened, &nobody);
                if self.chance(i32::from(trek.table.trap_percent) + i32::from(heat)) {
                    self.draw(Pool::Trap);
                }
            }
            Node::RivalIntrusion => {
                let in_squad = self.state.target.filter(|target| self.state.squad.contains(target));
                let who = in_squad.or_else(|| self.rng.pick(&self.state.squad));
                // A target who stayed at the hub is still the target.
                if self.state.target.is_none() {
                    for who in who {
                        self.target(who);
                    }
                }
                self.draw(Pool::Intrusion);
                self.fire(Moment::Intrusion, &Scope::of(who));
            }
        }
        Ok(None)
    }

    fn fight_at(&mut self, trek: &Trek<'_, 'p>, node: Node) -> Stop {
        let contract = trek.offer.contract;
        let encounter = match contract.boss.as_ref().filter(|_| node == Node::Boss) {
            Some(id) => find(self.world.pack, id)?,
            None => self.draw_encounter(node)?,
        };
        if node == Node::Boss
            && contract.offered == Offering::Main
            && contract.mission.map(i32::from) == Some(self.world.last_mission)
        {
            self.begin_finale();
        }
        let trial = if node == Node::Elite { self.offer_trial(trek) } else { None };
        if let Some(finish) = self.fight(&Battle { encounter, node: Some(node), trial }, trek.manner)? {
            return Ok(Some(finish));
        }
        let moment = match node {
            Node::Boss => Moment::BossWon,
            Node::Elite => Moment::EliteWon,
            _ => Moment::CombatWon,
        };
        self.fire(moment, &Scope::default());
        let bundles: Vec<&RewardBundle> =
            trial.iter().flat_map(|trial| &trial.rewards).filter_map(|id| self.world.pack.get(id)).collect();
        self.do_best(trek.style, bundles, |play, bundle| play.take_reward(bundle));
        Ok(None)
    }

    fn draw_encounter(&mut self, node: Node) -> Result<&'p Encounter, SetupError> {
        let world = Rc::clone(&self.world);
        let scope = Scope::default();
        let open = world
            .encounters
            .iter()
            .filter(|encounter| encounter.node == Some(node) && self.allows(&encounter.condition, &scope));
        let weighted = open.map(|&encounter| (self.value(&encounter.weight, &scope), encounter)).collect();
        self.rng.weighted(weighted).ok_or_else(|| {
            let node = node.name();
            let wave = self.state.trip.fights_won + 1;
            SetupError(format!(
                "no encounter suits wave {wave} of mission {}; give one `node: {node}` and no `if`",
                self.state.mission
            ))
        })
    }

    /// The trial that the style accepts, if one is offered. None overlaps a trait of the boss ahead.
    fn offer_trial(&mut self, trek: &Trek<'_, 'p>) -> Option<&'p Trial> {
        let is_open = |trial: &&Trial| self.state.trip.threats.iter().all(|threat| trial.is_offered_with(threat));
        let open: Vec<&Trial> = self.world.trials.iter().copied().filter(is_open).collect();
        let trial = self.chance(trek.table.trial_percent.into()).then(|| self.rng.pick(&open))??;
        let is_accepted = self.judge(&trek.style.trial_if, &Scope::default()) != 0;
        note!(self, "The trial {} is {}.", trial.name, if is_accepted { "accepted" } else { "declined" });
        is_accepted.then_some(trial)
    }
}
