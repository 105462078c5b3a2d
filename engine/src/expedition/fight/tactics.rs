//! The `random` policy, and the `scripted` one, whose priorities are the pack's.

use std::cmp::{Ordering, Reverse};

use dossier_schema::expedition::{Pile, Side, Stat};

use super::{Action, CardCopy, Choice, Context, Fight, UnitId};
use crate::expedition::program::{Hook, PlayRuleDef, Score};
use crate::rng::Rng;

/// Of a larger hand's playable cards, `random` and `scripted` choose among the first so many.
const MOST_CONSIDERED: usize = 64;

/// Positions in the hand.
struct Playable {
    positions: [u16; MOST_CONSIDERED],
    count: usize,
}

impl Playable {
    fn iter(&self) -> impl Iterator<Item = usize> {
        self.positions[..self.count].iter().map(|&position| position.into())
    }

    fn get(&self, place: usize) -> Option<usize> {
        self.positions[..self.count].get(place).map(|&position| position.into())
    }
}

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
        let playable = self.playable_cards();
        let Some(position) = playable.get(rng.below(playable.count)) else { return Action::EndTurn };
        let choice = self.first_alike(Choice::Card(position));
        let def = self.action_of(choice).1;
        if def.side.is_none() {
            return Action::Use(choice, None);
        }
        let legal = self.legal_targets(self.active, def);
        let place = if legal.has_several() { rng.below(legal.len()) } else { 0 };
        Action::Use(choice, legal.iter().nth(place))
    }

    /// This is the hottest loop of a simulation, so it has no branch that cannot be foreseen.
    #[inline(always)]
    fn playable_cards(&self) -> Playable {
        let me = self.active;
        let unit = self.unit(me);
        let is_ruled = self.is_hooked(me, Hook::stat(Stat::CardCost))
            || self.is_hooked(me, Hook::stat(Stat::CanPlayCard))
            || !unit.marks.is_empty();
        let mut playable = Playable { positions: [0; MOST_CONSIDERED], count: 0 };
        // Many turns end with nothing left to spend.
        if !is_ruled && unit.now.stamina < self.program.least_cost {
            return playable;
        }
        for (position, card) in unit.pile(Pile::Hand).iter().enumerate() {
            let can_play = match self.program.simple_costs[usize::from(card.action)] {
                Some(cost) if !is_ruled => cost <= unit.now.stamina,
                _ => self.can_play(position),
            };
            let Some(place) = playable.positions.get_mut(playable.count) else { break };
            *place = position as u16;
            playable.count += usize::from(can_play);
        }
        playable
    }

    #[inline(never)]
    fn can_play(&self, position: usize) -> bool {
        self.usable(Choice::Card(position)).is_ok()
    }

    pub(super) fn scripted_action(&self, rng: &mut Rng) -> Action {
        if let Some(question) = self.question() {
            return self.scripted_answer(question, rng);
        }
        if let Some(action) = self.obligation() {
            return action;
        }
        self.preferred_action(rng)
    }

    #[inline(never)]
    fn preferred_action(&self, rng: &mut Rng) -> Action {
        let context = self.focus(self.active);
        let Some(choice) = self.wanted_aid(&context).or_else(|| self.wanted_card(&context, rng)) else {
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
        if !in_reach.has_several() {
            return None;
        }
        let def = self.action_of(choice).1;
        let fixed = def.is_estimate_fixed.then(|| self.estimate_of(&def.code, context, None));
        let is_felled = |&enemy: &UnitId| match fixed {
            Some(estimate) => estimate.fells(&self.unit(enemy).now),
            None => self.would_fell(&def.code, &Context { target: Some(enemy), ..*context }),
        };
        in_reach.iter().filter(is_felled).min_by_key(|&enemy| Reverse(self.unit(enemy).now.hp))
    }

    /// A context whose target is the enemy in reach with the least HP.
    pub(super) fn focus(&self, me: UnitId) -> Context {
        Context { me, target: self.lowest_hp(self.opponents_in_reach(me)), ..Context::default() }
    }

    /// The first item or ability that can be used, and whose `use_if` holds.
    fn wanted_aid(&self, context: &Context) -> Option<Choice> {
        let unit = self.unit(context.me);
        for (position, &item) in unit.items.iter().enumerate() {
            let choice = Choice::Item(position);
            if self.usable(choice).is_ok() && self.holds(self.program.action(item).use_if.as_ref(), context) {
                return Some(choice);
            }
        }
        for (position, &ability) in unit.def.abilities.iter().enumerate() {
            let def = self.program.action(ability);
            if self.has_use_left(position, def).is_ok() && self.holds(def.use_if.as_ref(), context) {
                return Some(Choice::Ability(position));
            }
        }
        None
    }

    fn wanted_card(&self, context: &Context, rng: &mut Rng) -> Option<Choice> {
        // Every rule chooses among the same cards, so they are found once.
        let playable = self.playable_cards();
        if playable.count == 0 {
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
    fn hardest_card(&self, playable: &Playable, context: &Context) -> Option<usize> {
        let hand = self.unit(context.me).pile(Pile::Hand);
        let damage = |position: usize| self.estimate(&self.about(context, context.me, hand[position]), None).damage;
        playable.iter().min_by_key(|&position| Reverse(damage(position)))
    }

    fn best_card(&self, rule: &PlayRuleDef, playable: &Playable, context: &Context, rng: &mut Rng) -> Option<usize> {
        if !self.holds(rule.condition.as_ref(), context) {
            return None;
        }
        let mut best: Option<(Score, usize)> = None;
        let mut ties = 0;
        let hand = self.unit(context.me).pile(Pile::Hand);
        for position in playable.iter() {
            let card = hand[position];
            let work_out = || self.score(rule, card, context);
            let score = match rule.known_scores.get(usize::from(card.action)) {
                Some(known) if self.program.action(card.action).is_estimate_fixed => *known.get_or_init(work_out),
                _ => work_out(),
            };
            let Some(score) = score else { continue };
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

    /// `None` if the rule is not for this card.
    #[inline(never)]
    fn score(&self, rule: &PlayRuleDef, card: CardCopy, context: &Context) -> Option<Score> {
        let context = &self.about(context, context.me, card);
        if !self.holds(rule.cards.as_ref(), context) {
            return None;
        }
        Some(std::array::from_fn(|index| rule.best.get(index).map_or(0, |score| self.value(score, context))))
    }
}
