//! What an expedition's nodes hold.

use dossier_schema::expedition::campaign::{Hook, Moment, Pool, Record};
use dossier_schema::expedition::{Encounter, Enemy, Node, NodeTable, Trial};

use super::Campaign;
use super::ledger::Count;
use super::reading::Scope;
use crate::SetupError;

impl<'p> Campaign<'p> {
    pub(super) fn open_cache(&mut self, table: &NodeTable) {
        let nobody = Scope::default();
        let is_hot = self.holds(&self.world.rules.expedition.high_heat, &nobody);
        let for_heat = if is_hot { table.heat_trap_percent } else { 0 };
        self.fire(Moment::CacheOpened, &nobody);
        if self.rng.chance(i32::from(table.trap_percent) + i32::from(for_heat)) {
            self.draw(Pool::Trap);
        }
    }

    pub(super) fn suffer_intrusion(&mut self) {
        let in_squad = self.state.target.filter(|target| self.state.squad.contains(target));
        let who = in_squad.or_else(|| self.rng.pick(&self.state.squad));
        // A target who stayed at the hub is still the target.
        if let (None, Some(who)) = (self.state.target, who) {
            self.target(who);
        }
        self.draw(Pool::Intrusion);
        self.fire(Moment::Intrusion, &Scope::of(who));
    }

    pub(super) fn draw_encounter(&mut self, node: Node) -> Result<&'p Encounter, SetupError> {
        let scope = Scope::default();
        let mut weighted = Vec::new();
        for &encounter in &self.world.encounters {
            if encounter.node == Some(node) && self.allows(&encounter.condition, &scope) {
                weighted.push((self.value(&encounter.weight, &scope), encounter));
            }
        }
        if node == Node::Boss {
            let meetings = |encounter: &'p Encounter| self.state.record(Record::Met, &encounter.id);
            weighted.retain(|&(weight, _)| weight > 0);
            let fewest = weighted.iter().map(|&(_, encounter)| meetings(encounter)).min();
            weighted.retain(|&(_, encounter)| Some(meetings(encounter)) == fewest);
        }
        self.rng.weighted(weighted).ok_or_else(|| {
            let wave = self.state.expedition.fights_won + 1;
            let message = format!("no encounter suits wave {wave} of mission {}", self.state.mission);
            SetupError::content(message, format!("give one `node: {}` and no `if`", node.name()))
        })
    }

    /// Counts an encounter, and its enemies, as fought.
    pub(super) fn meet(&mut self, encounter: &'p Encounter) {
        self.state.count(Record::Met, &encounter.id);
        self.ledger.add(Count::Met, &encounter.id, 1);
        let pack = self.world.pack;
        for enemy in encounter.enemies.iter().filter_map(|unit| pack.get::<Enemy>(unit.enemy.as_ref()?)) {
            self.state.count(Record::Faced, &enemy.id);
            if let Some(faction) = enemy.faction.faction() {
                self.state.count(Record::Fought, faction);
            }
        }
    }

    /// The trial that an Elite node offers, if any. None overlaps a trait of the boss ahead.
    pub(super) fn draw_trial(&mut self, table: &NodeTable) -> Option<&'p Trial> {
        if !self.rng.chance(table.trial_percent.into()) {
            return None;
        }
        let mut open = self.world.trials.clone();
        open.retain(|trial| self.state.expedition.threats.iter().all(|threat| trial.is_offered_with(threat)));
        self.rng.pick(&open)
    }

    /// Turning back at the boss's door counts as a retreat from its traits.
    pub(super) fn turn_back(&mut self) {
        let expedition = &self.state.expedition;
        if expedition.step + 1 != expedition.length {
            return;
        }
        let ids = expedition.threats.iter().flat_map(|threat| &threat.result_hooks.retreat);
        let hooks: Vec<&Hook> = ids.filter_map(|id| self.world.pack.get(id)).collect();
        for hook in hooks {
            self.raise_on_the_worst_hit(hook);
        }
    }
}
