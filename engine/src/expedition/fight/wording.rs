//! A fight's actions and state as people, scenarios and recordings have them.

use std::collections::BTreeMap;

use dossier_schema::expedition::{Card, Pile, Resource};
use dossier_schema::{Address, Entry, Joint, Phrase, phrase};
use serde_json::{Value, json};

use super::questions::{Answer, Purpose};
use super::{Action, CardCopy, Choice, Fight, UnitId};
use crate::expedition::program::ActionDef;
use crate::{Group, LegalAction};

impl Choice {
    /// Its key in a scenario's step.
    fn verb(self) -> &'static str {
        match self {
            Self::Card(_) => "play",
            Self::Ability(_) => "ability",
            Self::Item(_) => "item",
            Self::Move(_) => "move",
        }
    }

    fn position(self) -> usize {
        let (Self::Card(position) | Self::Ability(position) | Self::Item(position) | Self::Move(position)) = self;
        position
    }
}

/// Copies of a card can differ. Each after the first is told apart by its number.
fn about_card(action: LegalAction, def: &ActionDef, copy: usize) -> LegalAction {
    let action = LegalAction { group: Group::Hand, ..action.about("card", &*def.id) };
    if copy == 1 { action } else { action.about("copy", copy) }
}

impl Fight<'_> {
    #[cold]
    pub(super) fn summary(&self, id: UnitId) -> Phrase {
        let unit = self.unit(id);
        let now = &unit.now;
        let names = &self.program.settings.names;
        let mut stats = phrase!(
            "{hp}/{most} HP, {armor} {resource}",
            hp = now.hp,
            most = now.max_hp,
            armor = now.armor,
            resource = names.of(Resource::Armor)
        );
        if self.program.settings.has_mana {
            stats = phrase!("{stats}, {mana} {resource}", stats, mana = now.mana, resource = names.of(Resource::Mana));
        }
        let status =
            |slot| phrase!("{status} {stacks}", status = self.program.named_slot(slot), stacks = unit.stacks(slot));
        Phrase::list(std::iter::once(stats).chain(unit.statuses().map(status)), Joint::COMMA)
    }

    /// A card's name, with any counters that this copy has.
    pub(super) fn copy_name(&self, holder: UnitId, card: CardCopy) -> String {
        let unit = self.unit(holder);
        let mut name = self.program.action(card.action).name.clone();
        for slot in unit.counters_on(card) {
            let counter = &self.program.label(self.program.slot(slot).label).name;
            name += &format!(" ({counter} {})", unit.counter_on(card, slot));
        }
        name
    }

    /// An answer as a scenario's `choose` has it.
    pub(in crate::expedition) fn answer_id(&self, position: usize) -> String {
        match self.answer_at(position) {
            Answer::Card(card) => self.program.action(card.action).id.clone(),
            Answer::Option(_) => format!("option{}", position + 1),
            Answer::Done => "done".to_owned(),
        }
    }

    pub(super) fn described(&self, action: Action) -> LegalAction {
        match action {
            Action::Use(choice, target) => self.described_use(choice, target),
            Action::Pick(position) => self.described_pick(position).unwrap_or_default(),
            Action::FollowIntent => {
                let known = self.move_of(self.active, self.unit(self.active).intents[0].position);
                LegalAction::new("follow_intent", phrase!("{name}, as announced", name = &known.name))
                    .with("move", &*known.id)
            }
            Action::EndTurn => {
                LegalAction { group: Group::EndTurn, ..LegalAction::new("end_turn", phrase!("End turn")) }
            }
            Action::Retreat => LegalAction { group: Group::Retreat, ..LegalAction::new("retreat", phrase!("Retreat")) },
        }
    }

    fn described_use(&self, choice: Choice, target: Option<UnitId>) -> LegalAction {
        let def = self.action_of(choice).1;
        let hand = self.unit(self.active).pile(Pile::Hand);
        let name = match choice {
            Choice::Card(position) => self.copy_name(self.active, hand[position]),
            _ => def.name.clone(),
        };
        let label = match target {
            Some(target) => phrase!("{name} at {target}", name = &name, target = self.name(target)),
            None => Phrase::of(&name),
        };
        let mut action = match choice {
            Choice::Card(position) => {
                about_card(LegalAction::new("play_card", label), def, self.copy_in_hand(position))
            }
            Choice::Ability(_) => LegalAction::new("use_ability", label).about("ability", &*def.id),
            Choice::Item(_) => LegalAction::new("use_item", label).about("item", &*def.id),
            Choice::Move(_) => LegalAction::new("make_move", label).about("move", &*def.id),
        };
        if let Some(target) = target {
            action = action.about("target", target.to_string());
            let seat = self.present.iter().position(|id| id == target);
            action.aim = seat.map(|seat| (name, seat));
        }
        let source = self.source_of(def, matches!(choice, Choice::Card(_)));
        let cost = if def.card.unplayable { None } else { self.cost_of(choice) };
        let printed_cost = if def.card.cost.is_some() { None } else { Some(def.cost) };
        LegalAction { cost, printed_cost, source, ..action }
    }

    fn described_pick(&self, position: usize) -> Option<LegalAction> {
        let question = self.question()?;
        let card = match self.answer_at(position) {
            Answer::Card(card) => card,
            Answer::Done => return Some(LegalAction::new("done", phrase!("No more"))),
            Answer::Option(option) => {
                let label = Phrase::of(&self.program.options[option].name);
                return Some(LegalAction::new("choose_option", label).about("option", position + 1));
            }
        };
        let kind = match question.purpose {
            Purpose::Discard => "discard",
            Purpose::TakeBack => "take_back",
            _ => "pick_card",
        };
        let def = self.program.action(card.action);
        let is_same =
            |&earlier: &usize| matches!(self.answer_at(earlier), Answer::Card(other) if other.action == card.action);
        let copy = 1 + (0..position).filter(is_same).count();
        let action = about_card(LegalAction::new(kind, Phrase::of(self.copy_name(question.unit, card))), def, copy);
        Some(LegalAction { source: self.source_of(def, true), ..action })
    }

    /// Which of the hand's copies of its card this is, from 1.
    fn copy_in_hand(&self, position: usize) -> usize {
        let hand = self.unit(self.active).pile(Pile::Hand);
        hand[..=position].iter().filter(|card| card.action == hand[position].action).count()
    }

    /// An enemy's own cards and moves are described by no entry of their own.
    pub(super) fn source_of(&self, def: &ActionDef, is_card: bool) -> Option<(Address, usize)> {
        let address = &self.program.label(def.label).address;
        let base = def.id.trim_end_matches('+');
        let is_own_entry = address.id == base && (!is_card || address.kind == Card::KIND);
        is_own_entry.then(|| (address.clone(), def.id.len() - base.len()))
    }

    /// The next announced move, unless its target has gone out of reach.
    fn intent_as_announced(&self) -> Option<(Choice, UnitId)> {
        let intent = *self.unit(self.active).intents.first()?;
        let choice = Choice::Move(intent.position);
        let target = intent.target?;
        self.check(Action::Use(choice, Some(target))).is_ok().then_some((choice, target))
    }

    pub(super) fn as_step(&self, action: Action) -> Value {
        match action {
            Action::Use(choice, target) => {
                let def = self.action_of(choice).1;
                let mut step = json!({ choice.verb(): def.id });
                if let Choice::Card(position) = choice {
                    let unit = self.unit(self.active);
                    let hand = unit.pile(Pile::Hand);
                    if hand.iter().any(|&card| card.action == hand[position].action && unit.is_singled_out(card)) {
                        step["copy"] = self.copy_in_hand(position).into();
                    }
                }
                if let Some(target) = target.filter(|&target| Some(target) != self.default_target(self.active, def)) {
                    step["target"] = target.to_string().into();
                }
                step
            }
            Action::FollowIntent => match self.intent_as_announced() {
                Some((choice, target)) => self.as_step(Action::Use(choice, Some(target))),
                None => "auto".into(),
            },
            Action::Pick(position) => json!({ "choose": self.answer_id(position) }),
            Action::EndTurn => "end_turn".into(),
            Action::Retreat => "retreat".into(),
        }
    }

    pub(super) fn as_recorded(&self, action: Action) -> Value {
        let used = |choice: Choice, target: Option<UnitId>| {
            let target = target.map(|target| target.to_string());
            json!({ "do": choice.verb(), "id": self.action_of(choice).1.id, "position": choice.position(), "target": target })
        };
        match action {
            Action::Use(choice, target) => {
                used(choice, target.or_else(|| self.default_target(self.active, self.action_of(choice).1)))
            }
            Action::FollowIntent => {
                let position = self.unit(self.active).intents[0].position;
                used(Choice::Move(position), self.intent_as_announced().map(|(_, target)| target))
            }
            Action::Pick(position) => {
                json!({ "do": "pick", "id": self.answer_id(position), "position": position })
            }
            Action::EndTurn => json!({ "do": "end_turn" }),
            Action::Retreat => json!({ "do": "retreat" }),
        }
    }

    pub(super) fn as_snapshot(&self) -> Value {
        let units: Vec<Value> = self.present.iter().map(|id| self.unit_snapshot(id)).collect();
        let mut snapshot = json!({ "round": self.round, "active": self.active.to_string(), "units": units });
        if self.metrics.supplies_lost > 0 {
            snapshot["supplies_lost"] = self.metrics.supplies_lost.into();
        }
        let raised: u64 = self.metrics.raised.iter().sum();
        if raised > 0 {
            snapshot["hooks_raised"] = raised.into();
        }
        snapshot
    }

    fn unit_snapshot(&self, id: UnitId) -> Value {
        let program = self.program;
        let unit = self.unit(id);
        let status = |slot| (program.label(program.slot(slot).label).address.id.as_str(), unit.stacks(slot));
        let statuses: BTreeMap<&str, i32> = unit.statuses().map(status).collect();
        let hand: Vec<&String> = unit.pile(Pile::Hand).iter().map(|card| &program.action(card.action).id).collect();
        json!({
            "unit": id.to_string(),
            "hp": unit.now.hp,
            "armor": unit.now.armor,
            "stamina": unit.now.stamina,
            "mana": unit.now.mana,
            "statuses": statuses,
            "hand": hand,
        })
    }
}
