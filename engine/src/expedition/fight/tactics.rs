//! What the policies need: the options of a pilot with no plan, and the pack's scripted priorities.

use dossier_schema::expedition::{Pile, Side, Stat, Target};

use super::{Action, Choice, Fight, Frame, UnitId};
use crate::expedition::program::{ActionDef, Deed, Hook, Instruction, PlayRuleDef, Slot, Verb};

/// What a card would do now, by its printed numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct Estimate {
    pub damage: i32,
    pub pierce: i32,
    pub armor: i32,
    pub healing: i32,
    pub stacks: i32,
    steps: u32,
}

impl Fight<'_> {
    /// The next announced move, else each playable card, else the end of the turn.
    pub(in crate::expedition) fn plain_options(&self, into: &mut Vec<Action>) {
        if self.alive.contains(self.active) {
            match self.unit(self.active).intents.first() {
                Some(intent) => into.push(Action::Use(Choice::Move(intent.position), intent.target)),
                None => into.extend(self.playable_cards().map(|position| Action::Use(Choice::Card(position), None))),
            }
        }
        if into.is_empty() {
            into.push(Action::EndTurn);
        }
    }

    /// An option at each of its legal targets. A move keeps its announced target while it can.
    pub(in crate::expedition) fn aimed_options(&self, option: Action, into: &mut Vec<Action>) {
        let Action::Use(choice, announced) = option else { return into.push(option) };
        let def = self.action_of(choice).1;
        let legal = self.legal_targets(self.active, def);
        if announced.is_some_and(|target| legal.contains(target)) {
            into.push(option);
        } else if legal.len() > 1 && def.side.is_some() && def.aim == dossier_schema::expedition::Aim::RandomEnemy {
            into.extend(legal.iter().map(|target| Action::Use(choice, Some(target))));
        } else {
            into.push(Action::Use(choice, self.default_target(self.active, def)));
        }
    }

    /// The `random` policy, on the same rolls as any option and then any way to do it.
    #[inline]
    pub(in crate::expedition) fn any_action(&mut self, scratch: &mut Vec<Action>) -> Action {
        let me = self.active;
        let unit = self.unit(self.active);
        let hand = unit.pile(Pile::Hand);
        let is_plain = unit.intents.is_empty() && self.alive.contains(me) && hand.len() <= u64::BITS as usize;
        let option = if is_plain {
            let is_ruled =
                self.is_hooked(me, Hook::stat(Stat::CardCost)) || self.is_hooked(me, Hook::stat(Stat::CanPlayCard));
            let mut playable = 0_u64;
            for (position, card) in hand.iter().enumerate() {
                let def = self.program.action(card.action);
                let can = if is_ruled || def.requires.is_some() {
                    self.usable(Choice::Card(position)).is_ok()
                } else {
                    def.cost <= unit.now.stamina
                };
                playable |= u64::from(can) << position;
            }
            if playable == 0 {
                return Action::EndTurn;
            }
            for _ in 0..self.rng.below(playable.count_ones() as usize) {
                playable &= playable - 1;
            }
            let choice = Choice::Card(playable.trailing_zeros() as usize);
            if self.opponents(me).len() == 1 && self.action_of(choice).1.side != Some(Side::Ally) {
                return Action::Use(choice, self.opponents(me).first());
            }
            Action::Use(choice, None)
        } else {
            scratch.clear();
            self.plain_options(scratch);
            scratch[self.rng.below(scratch.len())]
        };
        scratch.clear();
        self.aimed_options(option, scratch);
        scratch[self.rng.below(scratch.len())]
    }

    fn playable_cards(&self) -> impl Iterator<Item = usize> {
        (0..self.unit(self.active).pile(Pile::Hand).len())
            .filter(|&position| self.usable(Choice::Card(position)).is_ok())
    }

    pub(in crate::expedition) fn scripted(&mut self) -> Action {
        if !self.alive.contains(self.active) {
            return Action::EndTurn;
        }
        if let Some(action) = self.announced_action() {
            return action;
        }
        let unit = self.unit(self.active);
        let frame = self.focus(self.active);
        let mut aids =
            (0..unit.items.len()).map(Choice::Item).chain((0..unit.def.abilities.len()).map(Choice::Ability));
        let aid = aids.find(|&choice| {
            self.usable(choice).is_ok() && self.holds(self.action_of(choice).1.use_if.as_ref(), &frame)
        });
        let program = self.program;
        let tactics = unit.def.tactics;
        let mut card = || match tactics {
            Some(tactics) => program.tactics[tactics].rules.iter().find_map(|rule| self.best_card(rule, frame)),
            None => self.hardest_card(frame),
        };
        let choice = aid.or_else(|| card().map(Choice::Card));
        choice.map_or(Action::EndTurn, |choice| {
            Action::Use(choice, self.scripted_target(self.action_of(choice).1, &frame))
        })
    }

    /// A frame whose target is the enemy in reach with the least HP.
    fn focus(&self, me: UnitId) -> Frame {
        Frame { me, target: self.lowest_hp(self.opponents_in_reach(me)), ..Frame::default() }
    }

    fn scripted_target(&self, def: &ActionDef, frame: &Frame) -> Option<UnitId> {
        if def.side == Some(Side::Ally) { self.most_wounded(self.allies(frame.me)) } else { frame.target }
    }

    /// For a unit with no tactics: the playable card that deals most, or else the first.
    fn hardest_card(&self, frame: Frame) -> Option<usize> {
        let hand = self.unit(frame.me).pile(Pile::Hand);
        let damage = |position: usize| self.estimate(&frame.about(hand[position].action), None).damage;
        self.playable_cards().min_by_key(|&position| std::cmp::Reverse(damage(position)))
    }

    fn best_card(&mut self, rule: &PlayRuleDef, mut frame: Frame) -> Option<usize> {
        if !self.holds(rule.condition.as_ref(), &frame) {
            return None;
        }
        let mut best: Option<([i32; 4], usize)> = None;
        let mut ties = 0;
        for position in 0..self.unit(frame.me).pile(Pile::Hand).len() {
            frame.card = Some(self.unit(frame.me).pile(Pile::Hand)[position].action);
            if self.usable(Choice::Card(position)).is_err() || !self.holds(rule.cards.as_ref(), &frame) {
                continue;
            }
            let score = std::array::from_fn(|index| rule.best.get(index).map_or(0, |score| self.value(score, &frame)));
            match best.map(|(leading, _)| score.cmp(&leading)) {
                Some(std::cmp::Ordering::Less) => continue,
                Some(std::cmp::Ordering::Equal) => ties += 1,
                _ => ties = 1,
            }
            // The nth of several equals takes the lead one time in n, which makes the pick even.
            if self.rng.below(ties) == 0 {
                best = Some((score, position));
            }
        }
        best.map(|(_, position)| position)
    }

    /// The least worthy card of a hand, or the worthiest of a discard pile, if the unit's tactics say.
    pub(super) fn by_worth(&self, id: UnitId, pile: Pile) -> Option<usize> {
        let keep = self.program.tactics[self.unit(id).def.tactics?].keep.as_ref()?;
        let frame = self.focus(id);
        let worths = self.unit(id).pile(pile).iter().map(|card| i64::from(self.value(keep, &frame.about(card.action))));
        worths
            .enumerate()
            .min_by_key(|&(_, worth)| if pile == Pile::Hand { worth } else { -worth })
            .map(|(position, _)| position)
    }

    /// Sums up the frame's card. `status` is the one whose stacks are counted.
    pub(super) fn estimate(&self, frame: &Frame, status: Option<Slot>) -> Estimate {
        let mut estimate = Estimate::default();
        if let Some(card) = frame.card {
            self.add_estimate(&self.program.action(card).code, 1, frame, status, &mut estimate);
        }
        estimate
    }

    fn add_estimate(&self, code: &[Instruction], times: i32, frame: &Frame, status: Option<Slot>, sum: &mut Estimate) {
        // Templates that each use the next twice would otherwise take forever to add up.
        const MAX_STEPS: u32 = 200;
        for instruction in code {
            sum.steps += 1;
            if sum.steps > MAX_STEPS {
                return;
            }
            let amount = |formula| self.amount(formula, frame);
            let (total, more) = match instruction {
                Instruction::To(Target::Own | Target::AllAllies | Target::Squad, Deed::Damage(_)) => continue,
                Instruction::To(_, Deed::Damage(strike)) => {
                    sum.pierce = sum.pierce.max(amount(&strike.pierce));
                    (&mut sum.damage, amount(&strike.amount).saturating_mul(amount(&strike.hits)))
                }
                Instruction::To(_, Deed::Plain(Verb::Armor, armor)) => (&mut sum.armor, amount(armor)),
                Instruction::To(_, Deed::Plain(Verb::Heal, healing)) => (&mut sum.healing, amount(healing)),
                Instruction::To(_, Deed::Double(slots, _)) if slots.contains(&None) => {
                    (&mut sum.armor, self.unit(frame.me).now.armor)
                }
                Instruction::To(_, Deed::Apply { slot, stacks, .. }) if Some(*slot) == status => {
                    (&mut sum.stacks, amount(stacks))
                }
                Instruction::If(condition, then, otherwise) => {
                    self.add_estimate(
                        if self.holds(Some(condition), frame) { then } else { otherwise },
                        times,
                        frame,
                        status,
                        sum,
                    );
                    continue;
                }
                Instruction::Repeat(count, code) => {
                    self.add_estimate(code, times.saturating_mul(amount(count)), frame, status, sum);
                    continue;
                }
                Instruction::ForEach(_, code) => {
                    self.add_estimate(code, times, frame, status, sum);
                    continue;
                }
                Instruction::Call(template, arguments) => {
                    let frame =
                        Frame { arguments: arguments.each_ref().map(|argument| self.value(argument, frame)), ..*frame };
                    self.add_estimate(&self.program.templates[*template], times, &frame, status, sum);
                    continue;
                }
                _ => continue,
            };
            *total = total.saturating_add(more.saturating_mul(times));
        }
    }
}
