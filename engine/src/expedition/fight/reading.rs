//! Evaluating formulas against the fight.

use dossier_schema::expedition::{CardValue, FightValue, Group, GroupValue, Pile, Row, Source, Stat, UnitValue, Who};
use dossier_schema::expr::Op;

use super::{CardCopy, Cause, Context, Fight, Outcome, Unit, UnitId, UnitSet};
use crate::expedition::formula::{Formula, MoveHistory, Reading};
use crate::expedition::program::Word;

/// Every card that a unit still has the use of.
fn deck_of(unit: &Unit<'_>) -> impl Iterator<Item = CardCopy> {
    let [hand, draw, discard, _] = &unit.piles;
    hand.iter().chain(draw).chain(discard).chain(&unit.in_play).copied()
}

impl Fight<'_> {
    #[inline(always)]
    pub(super) fn value(&self, formula: &Formula, context: &Context) -> i32 {
        match formula {
            Formula::Number(number) => *number,
            _ => self.compute(formula, context),
        }
    }

    /// A value used as an amount, which is never negative.
    #[inline(always)]
    pub(super) fn amount(&self, formula: &Formula, context: &Context) -> i32 {
        self.value(formula, context).max(0)
    }

    /// A condition that is not given always holds.
    #[inline]
    pub(super) fn holds(&self, condition: Option<&Formula>, context: &Context) -> bool {
        condition.is_none_or(|condition| self.value(condition, context) != 0)
    }

    /// A value as a scenario's expectation sees it: from the first player unit's place.
    pub(in crate::expedition) fn observe(&self, formula: &Formula) -> i32 {
        self.value(formula, &Context::default())
    }

    fn compute(&self, formula: &Formula, context: &Context) -> i32 {
        match formula {
            Formula::Number(number) => *number,
            Formula::Read(reading) => self.read(reading, context),
            Formula::Between(reading, least, most) => (*least..=*most).contains(&self.read(reading, context)).into(),
            Formula::Not(inner) => i32::from(self.value(inner, context) == 0),
            Formula::Count(who, pile, condition) => self.count_cards(*who, *pile, condition, context),
            Formula::Binary(op, operands) => match (*op, self.operand(&operands.0, context)) {
                (Op::And | Op::When, 0) => 0,
                (Op::Or, 1) => 1,
                (op, left) => op.apply(left, self.operand(&operands.1, context)),
            },
        }
    }

    /// Most operands are a number or a name, which need no further call.
    #[inline(always)]
    fn operand(&self, formula: &Formula, context: &Context) -> i32 {
        match formula {
            Formula::Number(number) => *number,
            Formula::Read(reading) => self.read(reading, context),
            Formula::Between(reading, least, most) => (*least..=*most).contains(&self.read(reading, context)).into(),
            _ => self.compute(formula, context),
        }
    }

    #[inline(never)]
    fn count_cards(&self, who: Who, pile: Option<Pile>, condition: &Formula, context: &Context) -> i32 {
        let Some(holder) = self.who(who, context) else { return 0 };
        let unit = self.unit(holder);
        let is_counted = |&card: &CardCopy| self.holds(Some(condition), &context.asking_about(holder, card));
        match pile {
            Some(pile) => unit.pile(pile).iter().copied().filter(is_counted).count() as i32,
            None => deck_of(unit).filter(is_counted).count() as i32,
        }
    }

    fn read_history(&self, id: UnitId, asked: MoveHistory, wanted: Word, context: &Context) -> usize {
        /// What `since` is for a move that has never been made.
        const NEVER: usize = 1000;
        let unit = self.unit(id);
        let announced = if context.is_planning && id == context.me { unit.intents.as_slice() } else { &[] };
        let moves = unit.history.iter().copied().chain(announced.iter().map(|intent| intent.position));
        let mut is_wanted = moves.rev().map(|position| self.move_of(id, position).word == wanted);
        match asked {
            MoveHistory::Made => is_wanted.filter(|&is_it| is_it).count(),
            MoveHistory::Streak => is_wanted.take_while(|&is_it| is_it).count(),
            MoveHistory::Since => is_wanted.position(|is_it| is_it).unwrap_or(NEVER),
        }
    }

    pub(in crate::expedition) fn find_unit(&self, who: Who) -> Option<UnitId> {
        self.who(who, &Context::default())
    }

    fn who(&self, who: Who, context: &Context) -> Option<UnitId> {
        match who {
            Who::Own => Some(context.me),
            Who::Target => context.target,
            Who::Player(position) => Some(UnitId::at(0, position)).filter(|&id| self.present.contains(id)),
            Who::Enemy(position) => Some(UnitId::at(1, position)).filter(|&id| self.present.contains(id)),
        }
    }

    /// A unit that is not there reads as 0.
    #[inline(always)]
    fn read(&self, reading: &Reading, context: &Context) -> i32 {
        match *reading {
            Reading::Unit(Who::Own, ref value) => self.read_unit(context.me, value, context),
            Reading::Unit(Who::Target, ref value) => context.target.map_or(0, |id| self.read_unit(id, value, context)),
            Reading::Card(ref value) => self.read_card(value, context),
            Reading::Stacks(Who::Own, slot) => self.unit(context.me).stacks(slot),
            Reading::Stacks(Who::Target, slot) => context.target.map_or(0, |id| self.unit(id).stacks(slot)),
            Reading::Fight(FightValue::EventAmount) => context.event_amount,
            _ => self.read_any(reading, context),
        }
    }

    #[inline(never)]
    fn read_any(&self, reading: &Reading, context: &Context) -> i32 {
        let unit = |who| self.who(who, context).map(|id| self.unit(id));
        let group = |group| self.group(group, context.me).iter().map(|id| self.unit(id));
        let word = |action| self.program.action(action).word;
        let card = || context.card.map(|at| self.program.action(at.card.action));
        let count = match *reading {
            Reading::History(who, asked, wanted) => {
                self.who(who, context).map_or(0, |id| self.read_history(id, asked, wanted, context))
            }
            Reading::CardType(wanted) => card().is_some_and(|def| def.card.card_type == wanted).into(),
            Reading::CardRarity(wanted) => card().is_some_and(|def| def.card.rarity == wanted).into(),
            Reading::CardTag(wanted) => card().is_some_and(|def| def.tags.contains(&wanted)).into(),
            Reading::CardIs(wanted) => card().is_some_and(|def| def.word == wanted).into(),
            Reading::CardCounter(slot) => {
                return context.card.map_or(0, |at| self.unit(at.holder).counter_on(at.card, slot));
            }
            Reading::Unit(who, ref value) => {
                return self.who(who, context).map_or(0, |id| self.read_unit(id, value, context));
            }
            Reading::Stacks(who, slot) => return unit(who).map_or(0, |unit| unit.stacks(slot)),
            Reading::GroupStacks(which, slot) => return group(which).map(|unit| unit.stacks(slot)).sum(),
            Reading::Card(ref value) => return self.read_card(value, context),
            Reading::CardApplies(slot) => return self.estimate(context, Some(slot)).stacks,
            Reading::Fight(value) => return self.read_fight(value, context),
            Reading::Param(position) => return context.arguments[position],
            Reading::Raised(hook) => self.metrics.raised[hook] as usize,
            Reading::Pile(who, pile, card) => unit(who).map_or(0, |unit| {
                unit.pile(pile).iter().filter(|held| card.is_none_or(|card| word(held.action) == card)).count()
            }),
            Reading::Faction(who, faction) => unit(who).is_some_and(|unit| unit.def.faction == Some(faction)).into(),
            Reading::Intent(who, known) => unit(who).map_or(0, |unit| {
                unit.intents.iter().filter(|intent| word(unit.def.moves[intent.position]) == known).count()
            }),
            Reading::Group(which, value) => {
                group(which).filter(|unit| value != GroupValue::Summoned || unit.now.summoned).count()
            }
            Reading::GroupFaction(which, faction) => {
                group(which).filter(|unit| unit.def.faction == Some(faction)).count()
            }
            Reading::GroupEnemy(which, enemy) => group(which).filter(|unit| unit.def.enemy == Some(enemy)).count(),
        };
        count.try_into().unwrap_or(i32::MAX)
    }

    fn group(&self, group: Group, me: UnitId) -> UnitSet {
        match group {
            Group::Enemies => self.opponents(me),
            Group::Allies => self.allies(me),
            Group::Squad => self.standing(me.side()),
        }
    }

    pub(super) fn speed(&self, id: UnitId) -> i32 {
        self.peek(Stat::Speed, id, Cause::default(), self.unit(id).def.speed)
    }

    #[inline(never)]
    fn read_unit(&self, id: UnitId, value: &UnitValue<'_>, context: &Context) -> i32 {
        let unit = self.unit(id);
        let now = &unit.now;
        match value {
            UnitValue::Hp => now.hp,
            UnitValue::MaxHp => now.max_hp,
            UnitValue::Armor => now.armor,
            UnitValue::Stamina => now.stamina,
            UnitValue::Mana => now.mana,
            UnitValue::Speed if context.in_speed => unit.def.speed,
            UnitValue::Speed => self.speed(id),
            UnitValue::MissingHp => now.max_hp - now.hp,
            UnitValue::HpPercent => (i64::from(now.hp) * 100 / i64::from(now.max_hp.max(1))) as i32,
            UnitValue::Turn => now.turn.into(),
            UnitValue::Phase => now.phase as i32 + 1,
            UnitValue::CardsPlayed => now.cards_played.into(),
            UnitValue::AttacksInHand => {
                let hand = unit.pile(Pile::Hand).iter();
                hand.filter(|card| self.program.action(card.action).is(Source::Attack)).count() as i32
            }
            UnitValue::Deck => deck_of(unit).count() as i32,
            UnitValue::Moves => unit.history.len() as i32,
            UnitValue::Items => unit.items.len() as i32,
            UnitValue::Stress => now.stress,
            UnitValue::CriticalHits => now.critical_hits.into(),
            UnitValue::Rescues => now.rescued.len() as i32,
            // A signal that counted signals would never be worked out.
            UnitValue::Signals if self.is_reading_signals.get() => 0,
            UnitValue::Signals => self.signals_of(id).len() as i32,
            UnitValue::Attacking => {
                unit.intents.iter().any(|intent| self.move_of(id, intent.position).is(Source::Attack)).into()
            }
            UnitValue::Alive => self.alive.contains(id).into(),
            UnitValue::InFront => (now.row == Row::Front).into(),
            UnitValue::Leads => (self.standing(id.side()).first() == Some(id)).into(),
            UnitValue::Acting => (self.active == id).into(),
            UnitValue::Hostile => (id.side() != context.me.side()).into(),
            // These compile to readings of their own.
            UnitValue::Status(_)
            | UnitValue::Counter(_)
            | UnitValue::Pile(..)
            | UnitValue::Faction(_)
            | UnitValue::Intent(_)
            | UnitValue::Made(_)
            | UnitValue::Streak(_)
            | UnitValue::Since(_) => 0,
        }
    }

    #[inline(never)]
    fn read_card(&self, value: &CardValue<'_>, context: &Context) -> i32 {
        let Some(at) = context.card else { return 0 };
        let card = self.program.action(at.card.action);
        match value {
            CardValue::CostNow => self.card_cost(at.holder, at.card),
            CardValue::Upgraded => card.card.is_upgraded.into(),
            CardValue::Playable => (!card.card.unplayable).into(),
            CardValue::Cost => card.cost,
            CardValue::Attack => card.is(Source::Attack).into(),
            CardValue::Skill => card.is(Source::Skill).into(),
            CardValue::Power => card.is(Source::Power).into(),
            CardValue::Damage => self.estimate(context, None).damage,
            CardValue::Pierce => self.estimate(context, None).pierce,
            CardValue::Armor => self.estimate(context, None).armor,
            CardValue::Healing => self.estimate(context, None).healing,
            // These compile to readings of their own.
            CardValue::Applies(_)
            | CardValue::Type(_)
            | CardValue::Rarity(_)
            | CardValue::Tag(_)
            | CardValue::Is(_)
            | CardValue::Counter(_) => 0,
        }
    }

    fn read_fight(&self, value: FightValue, context: &Context) -> i32 {
        let ended = |outcome| i32::from(self.outcome == Some(outcome));
        let total = |total: u64| total.try_into().unwrap_or(i32::MAX);
        match value {
            FightValue::Round => self.round.into(),
            FightValue::Act => self.program.act,
            FightValue::Wave => self.program.wave,
            FightValue::Kills => context.kills,
            FightValue::Damage => context.damage,
            FightValue::Removed => context.removed,
            FightValue::Cards => context.cards,
            FightValue::X => context.paid,
            FightValue::EventAmount => context.event_amount,
            FightValue::Won => ended(Outcome::Win),
            FightValue::Lost => ended(Outcome::Loss),
            FightValue::Retreated => ended(Outcome::Retreat),
            FightValue::TimedOut => ended(Outcome::Timeout),
            FightValue::Looped => ended(Outcome::Loop),
            FightValue::Gold => total(self.metrics.gold),
            FightValue::Drops => total(self.metrics.drops),
            FightValue::SuppliesLost => total(self.metrics.supplies_lost),
        }
    }
}
