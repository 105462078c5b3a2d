//! A fight's actions and state as people, scenarios and recordings have them.

use std::collections::BTreeMap;

use dossier_schema::expedition::{Card, Pile};
use dossier_schema::{Address, Entry, Joint, Phrase, phrase};
use serde_json::{Value, json};

use super::{Action, Choice, Fight, UnitId};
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

impl Fight<'_> {
    #[cold]
    pub(super) fn summary(&self, id: UnitId) -> Phrase {
        let unit = self.unit(id);
        let now = &unit.now;
        let stats = phrase!(
            "{hp}/{most} HP, {armor} Armor, {mana} Mana",
            hp = now.hp,
            most = now.max_hp,
            armor = now.armor,
            mana = now.mana
        );
        let status =
            |slot| phrase!("{status} {stacks}", status = self.program.named_slot(slot), stacks = unit.stacks(slot));
        Phrase::list(std::iter::once(stats).chain(unit.statuses().map(status)), Joint::COMMA)
    }

    /// The card that a pick is of.
    fn picked(&self, position: usize) -> Option<(UnitId, Pile, &ActionDef)> {
        let question = self.question()?;
        let card = self.unit(question.unit).pile(question.pile).get(position)?;
        Some((question.unit, question.pile, self.program.action(card.action)))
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
        let label = match target {
            Some(target) => phrase!("{name} at {target}", name = &def.name, target = self.name(target)),
            None => Phrase::of(&def.name),
        };
        let mut action = match choice {
            Choice::Card(position) => {
                self.about_card(LegalAction::new("play_card", label), self.active, Pile::Hand, position)
            }
            Choice::Ability(_) => LegalAction::new("use_ability", label).about("ability", &*def.id),
            Choice::Item(_) => LegalAction::new("use_item", label).about("item", &*def.id),
            Choice::Move(_) => LegalAction::new("make_move", label).about("move", &*def.id),
        };
        if let Some(target) = target {
            action = action.about("target", target.to_string());
            let seat = self.present.iter().position(|id| id == target);
            action.aim = seat.map(|seat| (def.name.clone(), seat));
        }
        let source = self.source_of(def, matches!(choice, Choice::Card(_)));
        LegalAction { cost: self.cost_of(choice), printed_cost: Some(def.cost), source, ..action }
    }

    fn described_pick(&self, position: usize) -> Option<LegalAction> {
        let (unit, pile, def) = self.picked(position)?;
        let kind = if pile == Pile::Hand { "discard" } else { "take_back" };
        let action = self.about_card(LegalAction::new(kind, Phrase::of(&def.name)), unit, pile, position);
        Some(LegalAction { source: self.source_of(def, true), ..action })
    }

    /// A rule can single out one copy of a card. Each further copy that differs is told apart by its number.
    fn about_card(&self, action: LegalAction, holder: UnitId, pile: Pile, position: usize) -> LegalAction {
        let unit = self.unit(holder);
        let cards = unit.pile(pile);
        let card = cards[position].action;
        let action = LegalAction { group: Group::Hand, ..action.about("card", &*self.program.action(card).id) };
        match cards[..position].iter().filter(|earlier| earlier.action == card).count() {
            0 => action,
            earlier => action.about("copy", earlier + 1),
        }
    }

    /// An enemy's own cards and moves are described by no entry of their own.
    fn source_of(&self, def: &ActionDef, is_card: bool) -> Option<(Address, usize)> {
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
                if let Some(target) = target.filter(|&target| Some(target) != self.default_target(self.active, def)) {
                    step["target"] = target.to_string().into();
                }
                step
            }
            Action::FollowIntent => match self.intent_as_announced() {
                Some((choice, target)) => self.as_step(Action::Use(choice, Some(target))),
                None => "auto".into(),
            },
            Action::Pick(position) => json!({ "choose": self.picked(position).map(|(.., def)| &def.id) }),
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
                json!({ "do": "pick", "id": self.picked(position).map(|(.., def)| &def.id), "position": position })
            }
            Action::EndTurn => json!({ "do": "end_turn" }),
            Action::Retreat => json!({ "do": "retreat" }),
        }
    }

    pub(super) fn as_snapshot(&self) -> Value {
        let units: Vec<Value> = self.present.iter().map(|id| self.unit_snapshot(id)).collect();
        json!({ "round": self.round, "active": self.active.to_string(), "units": units })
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
