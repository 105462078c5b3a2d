//! Fighters to [`UnitDef`]s.

use dossier_schema::expedition::campaign::Hook;
use dossier_schema::expedition::{
    Ability, BossTrait, Card, CardRef, Deck, Enemy, Faction, Fighter, Gear, Injury, MoveRef, Passive, Tactics,
};
use dossier_schema::{Address, Entry, Ref};
use indexmap::{IndexMap, IndexSet};

use super::{CardScope, Compiled, Compiler};
use crate::SetupError;
use crate::expedition::formula::Formula;
use crate::expedition::lineup::worn_gear;
use crate::expedition::program::{ActionId, PlayRuleDef, SignalDef, Swap, TacticsDef, TraitDef, UnitDef};
use crate::find;

/// What a unit with no stated level has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::expedition) enum Unlocks {
    /// Its deck, and what that deck's level unlocks.
    ByDeck,
    /// As that, but a player unit is dealt its cards afterwards.
    OwnDecks,
    /// No deck, and every ability of its faction, as in a scenario.
    AllAbilities,
}

fn no_holder(card: &str) -> SetupError {
    SetupError::content(format!("no player unit may hold `{card}`"), "pick a player of the card's faction")
}

impl<'p> Compiler<'p> {
    pub(super) fn summoned_unit(&mut self, enemy: &str, side: usize) -> Compiled<usize> {
        self.unit(&Fighter { enemy: Some(Ref::new(enemy)), ..Fighter::default() }, side, Unlocks::ByDeck)
    }

    pub(super) fn unit(&mut self, fighter: &Fighter, side: usize, unlocks: Unlocks) -> Compiled<usize> {
        let mut unit = match &fighter.enemy {
            Some(id) => self.enemy(find(self.pack, id)?, fighter, unlocks)?,
            None => self.faction_unit(fighter, side, unlocks)?,
        };
        unit.row = fighter.row.unwrap_or(unit.row);
        unit.items = fighter.items.iter().map(|id| self.item(id)).collect::<Compiled<_>>()?;
        for id in worn_gear(self.pack, fighter)? {
            let gear = find::<Gear>(self.pack, id)?;
            let rules = self.rule_set::<Gear>(id, &gear.name, &gear.modifiers, &gear.triggers)?;
            unit.own_rules.late.extend(rules);
        }
        for id in fighter.traits.iter().collect::<IndexSet<_>>() {
            let boss_trait = find::<BossTrait>(self.pack, id)?;
            let rules =
                self.rule_set::<BossTrait>(id, &boss_trait.name, &boss_trait.modifiers, &boss_trait.triggers)?;
            self.note_trait(boss_trait, &unit.name);
            self.note_signals(boss_trait, &rules[boss_trait.modifiers.len()..])?;
            unit.own_rules.late.extend(rules);
        }
        for id in fighter.injuries.iter().collect::<IndexSet<_>>() {
            let injury = find::<Injury>(self.pack, id)?;
            let rules = self.rule_set::<Injury>(id, &injury.name, &injury.modifiers, &injury.triggers)?;
            unit.own_rules.late.extend(rules);
        }
        unit.own_rules.late.extend(&self.side_rules[side]);
        self.program.units.push(unit);
        Ok(self.program.units.len() - 1)
    }

    fn faction_unit(&mut self, fighter: &Fighter, side: usize, unlocks: Unlocks) -> Compiled<UnitDef> {
        let chosen = fighter.deck.as_ref().map(|id| find::<Deck>(self.pack, id)).transpose()?;
        let id = fighter.faction.as_ref().or(chosen.map(|deck| &deck.faction)).map_or("", |id| id);
        let faction = find::<Faction>(self.pack, id)?;
        let deck = match (chosen, &faction.starter_deck) {
            (None, Some(starter)) if unlocks != Unlocks::AllAbilities => Some(find::<Deck>(self.pack, starter)?),
            _ => chosen,
        };
        let level = fighter.level.or(deck.map(|deck| deck.level));
        self.label_of::<Faction>(id, &faction.name)?;
        if let Some(deck) = deck {
            self.label_of::<Deck>(&deck.id, &deck.name)?;
        }

        let ability_level = level.unwrap_or(if unlocks == Unlocks::AllAbilities { u16::MAX } else { 1 });
        let mut abilities: Vec<&Ability> = self
            .pack
            .all()
            .filter(|ability: &&Ability| *ability.faction == *id && ability.unlock_level <= ability_level)
            .collect();
        abilities.sort_by_key(|&ability| std::cmp::Reverse(ability.cost));
        let is_earned =
            |passive: &&Passive| passive.faction.as_deref() == Some(id) && passive.unlock_level <= level.unwrap_or(1);
        let earned = self.pack.all::<Passive>().filter(is_earned).map(|passive| &*passive.id);
        let passives: Vec<&str> = faction.passives.iter().map(|id| &**id).chain(earned).collect();
        let mut unit = UnitDef {
            source: Some(Address::new(Faction::KIND, id)),
            name: faction.name.to_string(),
            faction: Some(self.word(id)?),
            hp: faction.hp.into(),
            armor: faction.armor.into(),
            speed: faction.speed.into(),
            abilities: abilities.into_iter().map(|ability| self.ability(ability)).collect::<Compiled<_>>()?,
            tactics: self.tactics(faction.tactics.as_deref())?,
            ..UnitDef::default()
        };
        let is_dealt_later = unlocks == Unlocks::OwnDecks && side == 0;
        if !is_dealt_later && let Some(deck) = deck {
            self.deal(&mut unit, &deck.cards, &[])?;
        }
        unit.own_rules.early = self.passives(&passives, fighter)?;
        Ok(unit)
    }

    fn enemy(&mut self, enemy: &'p Enemy, fighter: &Fighter, unlocks: Unlocks) -> Compiled<UnitDef> {
        let has_only_moves = enemy.deck.is_empty() && !enemy.moves.is_empty();
        let mut unit = UnitDef {
            source: Some(Address::new(Enemy::KIND, &enemy.id)),
            name: enemy.name.to_string(),
            faction: enemy.faction.faction().map(|id| self.word(id)).transpose()?,
            enemy: Some(self.word(&enemy.id)?),
            hp: enemy.hp.into(),
            armor: enemy.armor.into(),
            speed: enemy.speed.into(),
            row: enemy.row,
            moves: enemy.moves.iter().map(|known| self.enemy_move(enemy, known)).collect::<Compiled<_>>()?,
            hp_spread: enemy.hp_up_to.map_or(0, |most| most.saturating_sub(enemy.hp)),
            phases: enemy.phases.clone(),
            tactics: if has_only_moves { None } else { self.tactics(enemy.tactics.as_deref())? },
            loot: enemy.loot.clone(),
            ..UnitDef::default()
        };
        if unlocks != Unlocks::AllAbilities {
            self.deal(&mut unit, &enemy.deck, &[CardScope::of_enemy(enemy)])?;
        }
        let passives: Vec<&str> = enemy.passives.iter().map(|id| &**id).collect();
        unit.own_rules.early = self.passives(&passives, fighter)?;
        let rules = self.rule_set::<Enemy>(&enemy.id, &enemy.name, &enemy.modifiers, &enemy.triggers)?;
        unit.own_rules.early.extend(rules);
        for priority in &enemy.priorities {
            unit.priorities.push((self.formula(&priority.condition)?, self.position_of(enemy, &priority.chosen)?));
        }
        unit.opening = enemy.opening.iter().map(|id| self.position_of(enemy, id)).collect::<Compiled<_>>()?;
        unit.cycle = enemy.cycle.iter().map(|id| self.position_of(enemy, id)).collect::<Compiled<_>>()?;
        unit.weights = self.weights_by_phase(enemy)?;
        Ok(unit)
    }

    fn position_of(&self, enemy: &Enemy, id: &MoveRef) -> Compiled<usize> {
        let position = enemy.moves.iter().position(|known| *known.id == id.0);
        position.ok_or_else(|| self.fault(&format!("there is no move `{}`", id.0)))
    }

    /// The moves' own weights hold until a phase lists others.
    fn weights_by_phase(&mut self, enemy: &Enemy) -> Compiled<Vec<Vec<Formula>>> {
        let own: Vec<Formula> = enemy.moves.iter().map(|known| self.formula(&known.weight)).collect::<Compiled<_>>()?;
        let unchanged = 1 + enemy.phases.iter().take_while(|phase| phase.weights.is_empty()).count();
        let mut by_phase = vec![own; unchanged];
        for weights in &enemy.weights_by_phase()[unchanged..] {
            by_phase.push(weights.iter().map(|&weight| Formula::Number(weight.into())).collect());
        }
        Ok(by_phase)
    }

    fn deal(&mut self, unit: &mut UnitDef, cards: &IndexMap<CardRef, u8>, scopes: &[CardScope<'_>]) -> Compiled<()> {
        for (card, &copies) in cards {
            let action = self.card(card, scopes)?;
            unit.deck.extend(std::iter::repeat_n(action, copies.into()));
        }
        // Each copy is numbered in 16 bits.
        super::index16(unit.deck.len())?;
        Ok(())
    }

    /// Deals a player unit its cards, and hands it back for the rest of what it carries over.
    pub(in crate::expedition) fn deal_to_player(
        &mut self,
        position: usize,
        cards: &IndexMap<CardRef, u8>,
    ) -> Compiled<&mut UnitDef> {
        let mut dealt = UnitDef::default();
        self.deal(&mut dealt, cards, &[])?;
        let unit = &mut self.program.units[self.program.sides[0][position]];
        unit.deck = dealt.deck;
        Ok(unit)
    }

    /// Gives the first player unit these cards, in this order, and no others.
    pub(in crate::expedition) fn replace_deck(&mut self, cards: &[CardRef]) -> Compiled<()> {
        super::index16(cards.len())?;
        let unit = self.program.sides[0][0];
        self.program.units[unit].deck.clear();
        for card in cards {
            if !self.may_hold(&self.program.units[unit], find::<Card>(self.pack, card.id())?) {
                return Err(no_holder(card.id()));
            }
            let action = self.card(card, &[])?;
            self.program.units[unit].deck.push(action);
        }
        Ok(())
    }

    pub(in crate::expedition) fn make_dummies(&mut self) {
        const HP: i32 = 1_000_000;
        const ROUNDS: u16 = 5;
        self.program.settings.round_limit = ROUNDS;
        self.program.traits.clear();
        self.program.signals.clear();
        for &position in &self.program.sides[1] {
            let unit = &mut self.program.units[position];
            let UnitDef { source, name, row, .. } = std::mem::take(unit);
            *unit = UnitDef { source, name, row, hp: HP, ..UnitDef::default() };
        }
    }

    /// A card that a deck has is measured by taking a copy out, and any other by putting one in.
    pub(in crate::expedition) fn swap_card(&mut self, id: &str, is_in: bool) -> Compiled<()> {
        let entry = find::<Card>(self.pack, id)?;
        let plain = self.card(&CardRef(id.to_owned()), &[])?;
        let held = self.held_version(plain);
        let holder = self.player_units().position(|unit| match held {
            Some(card) => unit.deck.contains(&card),
            None => self.may_hold(unit, entry) && !unit.deck.is_empty(),
        });
        let Some(holder) = holder else { return Err(no_holder(id)) };
        let is_as_asked = is_in == held.is_some();
        let holders = if is_as_asked { Vec::new() } else { vec![holder] };
        self.program.swap = Some(Swap { card: held.unwrap_or(plain), is_in, holders });
        Ok(())
    }

    fn player_units(&self) -> impl Iterator<Item = &UnitDef> {
        self.program.sides[0].iter().map(|&unit| &self.program.units[unit])
    }

    /// The first copy of a card in the players' decks, upgraded or not.
    fn held_version(&self, plain: ActionId) -> Option<ActionId> {
        let word = self.program.action(plain).word;
        self.player_units().flat_map(|unit| &unit.deck).copied().find(|&card| self.program.action(card).word == word)
    }

    fn may_hold(&self, unit: &UnitDef, card: &Card) -> bool {
        unit.faction.is_some_and(|word| card.suits(&self.words[usize::from(word)]))
    }

    /// Gives a copy to each player unit whose faction may hold it.
    pub(in crate::expedition) fn add_to_decks(&mut self, card: &CardRef) -> Compiled<()> {
        let entry = find::<Card>(self.pack, card.id())?;
        let action = self.card(card, &[])?;
        let mut holders = self.program.sides[0].clone();
        holders.retain(|&unit| self.may_hold(&self.program.units[unit], entry));
        if holders.is_empty() {
            return Err(no_holder(card.id()));
        }
        for unit in holders {
            self.program.units[unit].deck.push(action);
        }
        Ok(())
    }

    fn passives(&mut self, innate: &[&str], fighter: &Fighter) -> Compiled<Vec<usize>> {
        let ids: IndexSet<&str> = innate.iter().copied().chain(fighter.passives.iter().map(|id| &**id)).collect();
        let passives = ids.iter().map(|id| find::<Passive>(self.pack, id)).collect::<Compiled<Vec<_>>>()?;
        let mut rules = Vec::new();
        for passive in &passives {
            let is_replaced = passives.iter().any(|other| other.replaces.as_deref() == Some(&*passive.id));
            if is_replaced {
                continue;
            }
            let own = self.rule_set::<Passive>(&passive.id, &passive.name, &passive.modifiers, &passive.triggers)?;
            rules.extend(own);
        }
        Ok(rules)
    }

    fn tactics(&mut self, own: Option<&str>) -> Compiled<Option<usize>> {
        let Some(id) = own.or(self.program.settings.tactics.as_deref()).map(str::to_owned) else { return Ok(None) };
        if let Some(&known) = self.tactics.get(&id) {
            return Ok(Some(known));
        }
        let tactics = find::<Tactics>(self.pack, &id)?;
        self.label = self.label_of::<Tactics>(&id, Tactics::NOUN)?;
        self.in_tactics = true;
        let mut rules = Vec::new();
        for rule in &tactics.rules {
            let best = rule.best.iter().map(|score| self.formula(score)).collect::<Compiled<_>>()?;
            rules.push(PlayRuleDef {
                condition: self.optional(rule.condition.as_ref())?,
                cards: self.optional(rule.cards.as_ref())?,
                best,
                known_scores: Vec::new(),
            });
        }
        let keep = self.optional(tactics.keep.as_ref())?;
        self.in_tactics = false;
        self.tactics.insert(id, self.program.tactics.len());
        self.program.tactics.push(TacticsDef { rules, keep });
        Ok(Some(self.program.tactics.len() - 1))
    }

    /// They belong to the unit that is being compiled.
    fn note_signals(&mut self, boss_trait: &BossTrait, triggers: &[usize]) -> Compiled<()> {
        for signal in &boss_trait.signals {
            let trigger = signal.trigger.map(|number| triggers.get(usize::from(number).wrapping_sub(1)).copied());
            if trigger == Some(None) {
                return Err(self.fault("a signal names a trigger that the trait does not have"));
            }
            let term = signal.condition.as_ref().and_then(|condition| condition.term().ok());
            let def = SignalDef {
                name: signal.name.to_string(),
                condition: self.optional(signal.condition.as_ref())?,
                names_target: term.is_some_and(|term| term.names().iter().any(|name| name.starts_with("target."))),
                rule: trigger.flatten(),
            };
            self.program.signals.push((self.program.units.len(), def));
        }
        Ok(())
    }

    fn note_trait(&mut self, boss_trait: &BossTrait, boss: &str) {
        let results = &boss_trait.result_hooks;
        let raises = [&results.win, &results.retreat, &results.defeat]
            .map(|hooks: &Vec<Ref<Hook>>| hooks.iter().map(|id| self.raisable(id)).collect());
        self.program.traits.push(TraitDef {
            id: boss_trait.id.to_string(),
            unit: self.program.units.len(),
            name: boss_trait.name.to_string(),
            boss: boss.to_owned(),
            telegraph: boss_trait.telegraph.to_string(),
            lines: boss_trait.receipt_lines.clone(),
            raises,
        });
    }
}
