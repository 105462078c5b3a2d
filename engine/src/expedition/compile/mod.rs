//! Turns the entries that a matchup reaches into a [`Program`].

mod actions;
mod cards;
mod effects;
mod formulas;
mod units;

use std::collections::{BTreeMap, HashMap};

use dossier_schema::expedition::{
    Act, Card, Counter, Holders, Intrusion, Matchup, Modifier, Settings, Status, Trial, Trigger,
};
use dossier_schema::{Address, Entry, Id, Pack};
use foldhash::fast::FixedState;
use indexmap::IndexSet;
use serde_json::json;

use super::lineup::{enemy_fighters, matchup_faults};
use super::program::{ActionId, Gate, Hook, Label, LabelId, MAX_SLOTS, Program, RuleList, Slot, SlotDef, Word};
use crate::{SetupError, find};
pub(super) use actions::{CardScope, upgraded};
pub(super) use units::Unlocks;

type Compiled<T> = Result<T, SetupError>;

/// What some effects do with their chosen target, which decides how they are aimed.
#[derive(Clone, Copy, Debug, Default)]
struct Reach {
    names_target: bool,
    hits_target: bool,
    hits_anyone: bool,
}

/// A template that has been compiled.
#[derive(Clone, Copy)]
struct CompiledTemplate {
    /// Its place among the program's templates.
    index: usize,
    reach: Reach,
}

pub(super) struct Compiler<'p> {
    pack: &'p Pack,
    /// Upgraded cards that are already worked out, by id with its marks.
    pub upgrades: Option<&'p BTreeMap<String, Card>>,
    program: Program,
    labels: IndexSet<Address, FixedState>,
    words: IndexSet<String, FixedState>,
    actions: HashMap<(LabelId, u8, String), ActionId, FixedState>,
    /// A template is `None` while it is being compiled.
    templates: BTreeMap<String, Option<CompiledTemplate>>,
    tactics: BTreeMap<String, usize>,
    /// Each entry's rules, so that units share them.
    rule_sets: BTreeMap<LabelId, Vec<usize>>,
    summons: IndexSet<String>,
    pools: IndexSet<cards::Pool>,
    /// The scenario that is being set up, whose own cards any effect may bring in.
    pub scenario: Option<CardScope<'p>>,
    can_upgrade: bool,
    /// How many of the actions have been linked to their upgrades.
    linked_upgrades: usize,
    /// The rules of the act, trials and intrusions, for each side.
    side_rules: [Vec<usize>; 2],
    /// What is being compiled now.
    label: LabelId,
    params: &'p [Id],
    reach: Reach,
    in_tactics: bool,
    in_count: bool,
    /// Whether it is a cost or a modifier, which cannot name what a card costs now.
    may_set_a_cost: bool,
}

fn index16(index: usize) -> Compiled<u16> {
    match u16::try_from(index) {
        Ok(index) if index < u16::MAX => Ok(index),
        _ => Err(SetupError::content("this fight reaches too many entries", "use fewer")),
    }
}

fn empty_program(settings: &Settings, matchup: &Matchup) -> Program {
    Program {
        settings: settings.clone(),
        act: matchup.act.into(),
        wave: matchup.wave.into(),
        basic_percent: None,
        labels: Vec::new(),
        slots: Vec::new(),
        actions: Vec::new(),
        rules: Vec::new(),
        templates: Vec::new(),
        pools: Vec::new(),
        options: Vec::new(),
        handles_cards: false,
        grants_until: Vec::new(),
        tactics: Vec::new(),
        units: Vec::new(),
        sides: Default::default(),
        summons: Vec::new(),
        raisable: Vec::new(),
        raisable_names: Vec::new(),
        traits: Vec::new(),
        signals: Vec::new(),
        limited_rules: 0,
        lotteries: 0,
        swap: None,
        staging: None,
        rules_ask: false,
        anything_asks: false,
        watched: 0,
        absorbing: 0,
        simple_costs: Vec::new(),
        least_cost: 0,
    }
}

impl<'p> Compiler<'p> {
    /// Starts a program with the matchup's units and fight-wide rules.
    pub(super) fn new(pack: &'p Pack, matchup: &Matchup, unlocks: Unlocks) -> Compiled<Self> {
        if let Some(fault) = matchup_faults(pack, matchup).into_iter().next() {
            return Err(fault.into());
        }
        if !pack.declares(Settings::KIND, Settings::ID) {
            return Err(SetupError::content("a fight needs `settings.combat`", "add it, or extend a pack that has it"));
        }
        let mut compiler = Self {
            pack,
            upgrades: None,
            program: empty_program(find::<Settings>(pack, Settings::ID)?, matchup),
            labels: IndexSet::default(),
            words: IndexSet::default(),
            actions: HashMap::default(),
            templates: BTreeMap::new(),
            tactics: BTreeMap::new(),
            rule_sets: BTreeMap::new(),
            summons: IndexSet::new(),
            side_rules: Default::default(),
            label: 0,
            params: &[],
            reach: Reach::default(),
            in_tactics: false,
            in_count: false,
            may_set_a_cost: false,
            pools: IndexSet::new(),
            scenario: None,
            can_upgrade: false,
            linked_upgrades: 0,
        };
        compiler.label_of::<Settings>(Settings::ID, "Settings")?;
        compiler.fight_wide_rules(matchup)?;
        for (side, fighters) in [matchup.players.clone(), enemy_fighters(pack, matchup)].iter().enumerate() {
            for fighter in fighters {
                let unit = compiler.unit(fighter, side, unlocks)?;
                compiler.program.sides[side].push(unit);
            }
        }
        Ok(compiler)
    }

    fn fight_wide_rules(&mut self, matchup: &Matchup) -> Compiled<()> {
        if let Some(act) = self.pack.all::<Act>().find(|act| act.number == matchup.act) {
            self.program.basic_percent = act.basic_percent;
            self.share::<Act>(&act.id, &act.name, Holders::Enemies, &act.modifiers, &act.triggers)?;
        }
        if let Some(percent) = matchup.strength {
            let scaled = |stat: &str| dossier_schema::typed::read(&json!({ "adjust": stat, "percent": percent })).ok();
            let modifiers: Vec<Modifier> = ["max_hp", "damage_dealt"].into_iter().filter_map(scaled).collect();
            self.share::<Matchup>(&matchup.id, "Enemy strength", Holders::Enemies, &modifiers, &[])?;
        }
        for id in matchup.trials.iter().collect::<IndexSet<_>>() {
            let trial = find::<Trial>(self.pack, id)?;
            self.share::<Trial>(id, &trial.name, trial.applies_to, &trial.modifiers, &trial.triggers)?;
        }
        for id in matchup.intrusions.iter().collect::<IndexSet<_>>() {
            let intrusion = find::<Intrusion>(self.pack, id)?;
            self.share::<Intrusion>(
                id,
                &intrusion.name,
                intrusion.applies_to,
                &intrusion.modifiers,
                &intrusion.triggers,
            )?;
        }
        Ok(())
    }

    /// Gives an entry's rules to a whole side. For a random player, a lottery then says which unit holds them.
    fn share<T: Entry>(
        &mut self,
        id: &str,
        name: &str,
        holders: Holders,
        modifiers: &[Modifier],
        triggers: &[Trigger],
    ) -> Compiled<()> {
        let rules = self.rule_set::<T>(id, name, modifiers, triggers)?;
        if holders == Holders::RandomPlayer {
            for &rule in &rules {
                self.program.rules[rule].gate = Gate::Lottery(self.program.lotteries);
            }
            self.program.lotteries += 1;
        }
        let side = usize::from(holders == Holders::Enemies);
        self.side_rules[side].extend(rules);
        Ok(())
    }

    /// Compiles the statuses, summons and cards that have been mentioned, and whatever those mention.
    pub(super) fn finish(mut self) -> Compiled<Program> {
        // By each status's place in the pack, and not by which a card happens to name first.
        let mut status_rules: BTreeMap<Option<usize>, Vec<usize>> = BTreeMap::new();
        let mut next_slot = 0;
        loop {
            if let Some(slot) = self.program.slots.get(next_slot) {
                let id = self.program.label(slot.label).address.id.clone();
                if slot.is_status {
                    let rules = self.status_rules(&id, next_slot)?;
                    status_rules.insert(self.pack.position(Status::KIND, &id), rules);
                }
                next_slot += 1;
            } else if let Some(id) = self.summons.get_index(self.program.summons.len()).cloned() {
                let on_each_side = [self.summoned_unit(&id, 0)?, self.summoned_unit(&id, 1)?];
                self.program.summons.push(on_each_side);
            } else if !self.next_pool()? && !self.next_upgrade()? {
                break;
            }
        }
        self.sort_rules_by_hook(&status_rules);
        self.program.survey();
        Ok(self.program)
    }

    /// Every unit lists the statuses' rules, ahead of its own.
    fn sort_rules_by_hook(&mut self, status_rules: &BTreeMap<Option<usize>, Vec<usize>>) {
        let rules = &self.program.rules;
        for unit in &mut self.program.units {
            unit.by_hook = vec![RuleList::default(); Hook::COUNT];
            for &rule in status_rules.values().flatten().chain(&unit.own_rules.early) {
                unit.by_hook[usize::from(rules[rule].hook.0)].early.push(rule);
            }
            for &rule in &unit.own_rules.late {
                unit.by_hook[usize::from(rules[rule].hook.0)].late.push(rule);
            }
            let own_rules = unit.own_rules.early.iter().chain(&unit.own_rules.late);
            unit.hooks = own_rules.fold(0, |mask, &rule| mask | rules[rule].hook.bit());
        }
    }

    fn status_rules(&mut self, id: &str, slot: usize) -> Compiled<Vec<usize>> {
        let status = find::<Status>(self.pack, id)?;
        let rules = self.rule_set::<Status>(id, &status.name, &status.modifiers, &status.triggers)?;
        for &rule in &rules {
            self.program.rules[rule].gate = Gate::Status(slot as Slot);
            self.program.slots[slot].hooks |= self.program.rules[rule].hook.bit();
        }
        Ok(rules)
    }

    fn rule_set<T: Entry>(
        &mut self,
        id: &str,
        name: &str,
        modifiers: &[Modifier],
        triggers: &[Trigger],
    ) -> Compiled<Vec<usize>> {
        self.label = self.label_of::<T>(id, name)?;
        if let Some(rules) = self.rule_sets.get(&self.label) {
            return Ok(rules.clone());
        }
        let rules = self.rules(modifiers, triggers)?;
        self.rule_sets.insert(self.label, rules.clone());
        Ok(rules)
    }

    fn label_of<T: Entry>(&mut self, id: &str, name: &str) -> Compiled<LabelId> {
        self.label_at(Address::new(T::KIND, id), name)
    }

    fn label_at(&mut self, address: Address, name: &str) -> Compiled<LabelId> {
        if let Some(known) = self.labels.get_index_of(&address) {
            return index16(known);
        }
        self.labels.insert(address.clone());
        self.program.labels.push(Label { address, name: name.to_owned() });
        index16(self.labels.len() - 1)
    }

    fn word(&mut self, id: &str) -> Compiled<Word> {
        if let Some(known) = self.words.get_index_of(id) {
            return index16(known);
        }
        let (index, _) = self.words.insert_full(id.to_owned());
        index16(index)
    }

    pub(super) fn status(&mut self, id: &str) -> Compiled<Slot> {
        let status = find::<Status>(self.pack, id)?;
        let label = self.label_of::<Status>(id, &status.name)?;
        self.slot(SlotDef {
            label,
            is_status: true,
            max: status.max_stacks.into(),
            harmful: status.harmful,
            absorbs_hits: status.absorbs_hits,
            hooks: 0,
        })
    }

    fn counter(&mut self, id: &str) -> Compiled<Slot> {
        let counter = find::<Counter>(self.pack, id)?;
        let label = self.label_of::<Counter>(id, &counter.name)?;
        self.slot(SlotDef { label, ..SlotDef::default() })
    }

    fn slot(&mut self, def: SlotDef) -> Compiled<Slot> {
        let slots = &mut self.program.slots;
        let index = slots.iter().position(|known| known.label == def.label).unwrap_or(slots.len());
        if index == slots.len() {
            slots.push(def);
        }
        if index >= MAX_SLOTS {
            let message = format!("this fight reaches more than {MAX_SLOTS} statuses and counters");
            return Err(SetupError::content(message, "use fewer"));
        }
        Ok(index as Slot)
    }

    fn raisable(&mut self, id: &str) -> usize {
        let hooks = &mut self.program.raisable;
        if let Some(index) = hooks.iter().position(|known| known == id) {
            return index;
        }
        hooks.push(id.to_owned());
        let hook = self.pack.get::<dossier_schema::expedition::campaign::Hook>(id);
        self.program.raisable_names.push(hook.map_or(id, |hook| &hook.name).to_owned());
        hooks.len() - 1
    }

    /// A fault in the entry being compiled, which `validate` describes better.
    fn fault(&self, message: &str) -> SetupError {
        SetupError::broken(message).within(format_args!("`{}`", self.program.label(self.label).address))
    }
}
