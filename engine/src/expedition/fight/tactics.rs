//! The `random` policy, and the `scripted` one, whose priorities are the pack's.

use std::cmp::{Ordering, Reverse};

use dossier_schema::expedition::{Pile, Side, Stat};

use super::{Action, Choice, Context, Fight, UnitId};
use crate::expedition::program::{Hook, PlayRuleDef};
use crate::rng::Rng;

impl Fight<'_> {
    /// What no policy has a say in.
    #[inline]
    fn obligation(&self) -> Option<Action> {
        if !self.alive.contains(self.active) {
            Some(Action::EndTurn)
        } else if self.unit(self.active).intents.is_empty() {
            None
        } else {
            Some(Action::FollowIntent)
        }
    }

    /// Any playable card at any of its targets, or else the end of the turn.
    #[inline]
    pub(super) fn random_action(&self, rng: &mut Rng) -> Action {
        if self.question().is_some() {
            return self.random_answer(rng);
        }
        if let Some(action) = self.obligation() {
            return action;
        }
        let Some(position) = self.any_playable_card(rng) else { return Action::EndTurn };
        let choice = self.first_alike(Choice::Card(position));
        let def = self.action_of(choice).1;
        if def.side.is_none() {
            return Action::Use(choice, None);
        }
        let legal = self.legal_targets(self.active, def);
        Action::Use(choice, legal.iter().nth(rng.below(legal.len())))
    }

    #[inline]
    fn any_playable_card(&self, rng: &mut Rng) -> Option<usize> {
        let me = self.active;
        let unit = self.unit(me);
        let hand = unit.pile(Pile::Hand);
        let is_ruled =
            self.is_hooked(me, Hook::stat(Stat::CardCost)) || self.is_hooked(me, Hook::stat(Stat::CanPlayCard));
        if is_ruled || !unit.marks.is_empty() || hand.len() > u64::BITS as usize {
            let count = self.playable_cards().count();
            return self.playable_cards().nth(rng.below(count));
        }
        // This is the hottest loop of a simulation. One bit for each card keeps it free of branches that cannot be foreseen.
        let mut playable = 0_u64;
        for (position, card) in hand.iter().enumerate() {
            let def = self.program.action(card.action);
            let can_play = if def.is_simply_playable {
                def.cost <= unit.now.stamina
            } else {
                self.usable(Choice::Card(position)).is_ok()
            };
            playable |= u64::from(can_play) << position;
        }
        for _ in 0..rng.below(playable.count_ones() as usize) {
            playable &= playable - 1;
        }
        (playable != 0).then(|| playable.trailing_zeros() as usize)
    }

    fn playable_cards(&self) -> impl Iterator<Item = usize> {
        let held = self.unit(self.active).pile(Pile::Hand).len();
        (0..held).filter(|&position| self.usable(Choice::Card(position)).is_ok())
    }

    pub(super) fn scripted_action(&self, rng: &mut Rng) -> Action {
        if let Some(question) = self.question() {
            return self.scripted_answer(question, rng);
        }
        if let Some(action) = self.obligation() {
            return action;
        }
        let context = self.focus(self.active);
        let Some(choice) = self.wanted_aid(&context).or_else(|| self.wanted_card(context, rng)) else {
            return Action::EndTurn;
        };
        let target = match self.action_of(choice).1.side {
            Some(Side::Ally) => self.most_wounded(self.allies(context.me)),
            Some(Side::Enemy) => self.toughest_felled(choice, &context).or(context.target),
            None => None,
        };
        Action::Use(self.first_alike(choice), target)
    }

    /// The enemy in reach with the most HP that this would fell, so that a heavy blow is not spent on a weakling.
    fn toughest_felled(&self, choice: Choice, context: &Context) -> Option<UnitId> {
        let in_reach = self.opponents_in_reach(context.me);
        if in_reach.len() < 2 {
            return None;
        }
        let code = &self.action_of(choice).1.code;
        let is_felled = |&enemy: &UnitId| self.would_fell(code, &Context { target: Some(enemy), ..*context });
        in_reach.iter().filter(is_felled).min_by_key(|&enemy| Reverse(self.unit(enemy).now.hp))
    }

    /// A context whose target is the enemy in reach with the least HP.
    pub(super) fn focus(&self, me: UnitId) -> Context {
        Context { me, target: self.lowest_hp(self.opponents_in_reach(me)), ..Context::default() }
    }

    /// The first item or ability that can be used, and whose `use_if` holds.
    fn wanted_aid(&self, context: &Context) -> Option<Choice> {
        let unit = self.unit(context.me);
        let items = (0..unit.items.len()).map(Choice::Item);
        let abilities = (0..unit.def.abilities.len()).map(Choice::Ability);
        let is_wanted = |choice| self.holds(self.action_of(choice).1.use_if.as_ref(), context);
        items.chain(abilities).find(|&choice| self.usable(choice).is_ok() && is_wanted(choice))
    }

    fn wanted_card(&self, context: Context, rng: &mut Rng) -> Option<Choice> {
        // Every rule chooses among the same cards, so they are found once.
        let playable: Vec<usize> = self.playable_cards().collect();
        if playable.is_empty() {
            return None;
        }
        let position = match self.unit(context.me).def.tactics {
            Some(tactics) => {
                let rules = &self.program.tactics[tactics].rules;
                rules.iter().find_map(|rule| self.best_card(rule, &playable, context, rng))
            }
            None => self.hardest_card(&playable, context),
        };
        position.map(Choice::Card)
    }

    /// For a unit with no tactics: the playable card that deals most, or else the first.
    fn hardest_card(&self, playable: &[usize], context: Context) -> Option<usize> {
        let hand = self.unit(context.me).pile(Pile::Hand);
        let damage = |position: usize| self.estimate(&self.about(&context, context.me, hand[position]), None).damage;
        playable.iter().copied().min_by_key(|&position| Reverse(damage(position)))
    }

    fn best_card(&self, rule: &PlayRuleDef, playable: &[usize], context: Context, rng: &mut Rng) -> Option<usize> {
        if !self.holds(rule.condition.as_ref(), &context) {
            return None;
        }
        let mut best: Option<([i32; 4], usize)> = None;
        let mut ties = 0;
        let hand = self.unit(context.me).pile(Pile::Hand);
        for &position in playable {
            let context = self.about(&context, context.me, hand[position]);
            if !self.holds(rule.cards.as_ref(), &context) {
                continue;
            }
            let score =
                std::array::from_fn(|index| rule.best.get(index).map_or(0, |score| self.value(score, &context)));
            match best.map(|(leading, _)| score.cmp(&leading)) {
                Some(Ordering::Less) => continue,
                Some(Ordering::Equal) => ties += 1,
                Some(Ordering::Greater) | None => ties = 1,
            }
            // The nth of several equals takes the lead one time in n, which makes the pick even.
            if rng.below(ties) == 0 {
                best = Some((score, position));
            }
        }
        best.map(|(_, position)| position)
    }
}
