//! What the story leaves for the player to choose: a draft, an upgrade or a removal. A trial's reward brings some too.

use std::cmp::Reverse;

use dossier_schema::Argument;
use dossier_schema::expedition::campaign::Draft;
use dossier_schema::expedition::{Card, DropKind, GearRarity, InjuryTier, Rarity, RewardBundle};

use super::Campaign;
use super::goods::Goods;
use super::ledger::Count;
use super::member::{OwnedCard, distinct_places};

#[derive(Clone, Debug)]
pub(super) enum Choice<'p> {
    Draft {
        goods: Vec<Goods<'p>>,
        or_removal: bool,
    },
    /// `paid` is the service that it was bought as, and the price that this was for. A dearer card costs the difference.
    Upgrade {
        who: usize,
        paid: Option<(&'p str, i32)>,
    },
    Removal {
        who: usize,
    },
}

/// An answer to the first choice that waits. A `place` is in that teammate's deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pick {
    Take(usize),
    Upgrade { who: usize, place: usize },
    Remove { who: usize, place: usize },
    Pass,
}

impl<'p> Campaign<'p> {
    fn offer_choice(&mut self, choice: Choice<'p>) {
        self.state.choices.push_back(choice);
        self.drop_empty_choices();
    }

    pub(super) fn offer_upgrade(&mut self, who: usize) {
        self.offer_choice(Choice::Upgrade { who, paid: None });
    }

    pub(super) fn offer_removal(&mut self, who: usize) {
        self.offer_choice(Choice::Removal { who });
    }

    pub(super) fn offer_draft(&mut self, draft: &Draft) {
        let goods = self.deal_draft(draft);
        for &offered in &goods {
            self.count_goods(Count::Offered, offered);
        }
        self.offer_choice(Choice::Draft { goods, or_removal: draft.or_removal });
    }

    /// Reports follow cards alone.
    pub(super) fn count_goods(&mut self, count: Count, goods: Goods<'p>) {
        if let Goods::Card(card) = goods {
            self.ledger.add(count, &card.id, 1);
        }
    }

    pub(super) fn drop_empty_choices(&mut self) {
        while !self.state.choices.is_empty() && self.picks().iter().all(|&pick| pick == Pick::Pass) {
            self.state.choices.pop_front();
        }
    }

    /// The answers to the first choice that waits, with the plainest first.
    pub(super) fn picks(&self) -> Vec<Pick> {
        match self.state.choices.front() {
            None => Vec::new(),
            Some(&Choice::Removal { who }) => self.removals(who),
            Some(&Choice::Upgrade { who, .. }) => {
                let picks = self.upgradable(who).into_iter().map(|place| Pick::Upgrade { who, place });
                picks.filter(|&pick| self.surcharge(pick) <= self.state.gold).collect()
            }
            Some(Choice::Draft { goods, or_removal }) => {
                let mut picks: Vec<Pick> = (0..goods.len()).map(Pick::Take).collect();
                if *or_removal {
                    picks.extend(self.state.squad.iter().flat_map(|&who| self.removals(who)));
                }
                picks.push(Pick::Pass);
                picks
            }
        }
    }

    fn card_of(&self, card: &OwnedCard<'_>) -> Option<&'p Card> {
        self.world.pack.get(card.id)
    }

    fn copies_like(&self, who: usize, place: usize) -> usize {
        let deck = &self.state.members[who].deck;
        deck.iter().filter(|card| card.is_like(&deck[place])).count()
    }

    /// The least upgraded cards come first, and of those the ones with most copies.
    fn upgradable(&self, who: usize) -> Vec<usize> {
        let deck = &self.state.members[who].deck;
        let has_next_tier = |card: &OwnedCard<'_>| self.card_of(card).is_some_and(|own| card.tier < own.upgrades.len());
        let mut places = distinct_places(deck, has_next_tier);
        places.sort_by_key(|&place| (deck[place].tier, Reverse(self.copies_like(who, place))));
        places
    }

    /// The commonest starters come first.
    fn removals(&self, who: usize) -> Vec<Pick> {
        let deck = &self.state.members[who].deck;
        let can_spare = self.can_spare_a_card(who);
        let is_starter = |place: usize| self.card_of(&deck[place]).is_some_and(|card| card.rarity == Rarity::STARTER);
        let mut places = distinct_places(deck, |_| can_spare);
        places.sort_by_key(|&place| Reverse((is_starter(place), self.copies_like(who, place))));
        places.into_iter().map(|place| Pick::Remove { who, place }).collect()
    }

    fn price_to_upgrade(&self, who: usize, place: usize) -> i32 {
        let card = self.card_of(&self.state.members[who].deck[place]);
        let price = card.zip(self.world.limits).and_then(|(card, limits)| limits.upgrade_prices.get(&card.rarity));
        price.map_or(0, |&price| price.into())
    }

    pub(super) fn upgrade_price(&self, who: usize) -> i32 {
        self.upgradable(who).first().map_or(0, |&place| self.price_to_upgrade(who, place))
    }

    /// What a pick costs on top of what has been paid. It is negative for a cheaper card.
    pub(super) fn surcharge(&self, pick: Pick) -> i32 {
        match (self.state.choices.front(), pick) {
            (Some(&Choice::Upgrade { paid: Some((_, paid)), .. }), Pick::Upgrade { who, place }) => {
                self.price_to_upgrade(who, place) - paid
            }
            _ => 0,
        }
    }

    pub(super) fn take_pick(&mut self, pick: Pick) {
        let surcharge = self.surcharge(pick);
        match (self.state.choices.pop_front(), pick) {
            (Some(Choice::Draft { goods, .. }), Pick::Take(place)) => {
                self.count_goods(Count::Taken, goods[place]);
                self.gain(goods[place], &self.state.squad.clone());
            }
            (Some(Choice::Upgrade { paid, .. }), Pick::Upgrade { who, place }) => {
                if let Some((service, _)) = paid {
                    self.pay(surcharge, service);
                }
                self.upgrade_card(who, place);
            }
            (_, Pick::Remove { who, place }) => {
                let card = self.state.members[who].deck.remove(place);
                event!(self.events, Detail "card_removed", "{unit} gives up {card}.", unit = self.world.named(who), card = self.named_card(&card));
            }
            _ => {}
        }
        self.drop_empty_choices();
    }

    fn upgrade_card(&mut self, who: usize, place: usize) {
        let chosen = self.state.members[who].deck[place].clone();
        event!(self.events, Detail "card_upgraded", "{unit} upgrades {card}.", unit = self.world.named(who), card = self.named_card(&chosen));
        let member = &mut self.state.members[who];
        let upgraded: Vec<OwnedCard<'p>> = if self.world.rules.company.upgrade_one_copy {
            vec![member.deck.remove(place)]
        } else {
            member.deck.extract_if(.., |card| card.is_like(&chosen)).collect()
        };
        for card in upgraded {
            member.add_card(OwnedCard { tier: card.tier + 1, ..card });
        }
    }

    pub(super) fn take_reward(&mut self, bundle: &RewardBundle) {
        event!(self.events, Step "reward", "Reward: {reward}.", reward = Argument::named(&bundle.id, &bundle.name));
        let squad = self.state.squad.clone();
        self.add_gold(bundle.gold.into());
        self.add_supplies(bundle.supplies.into());
        self.state.free_rerolls = self.state.free_rerolls.saturating_add(bundle.rerolls);
        self.state.discount_percent = self.state.discount_percent.max(bundle.shop_discount_percent.into());
        for _ in 0..bundle.card_upgrades {
            if let Some(who) = self.rng.pick(&squad) {
                self.offer_upgrade(who);
            }
        }
        if self.rng.chance(bundle.rare_token_percent.into()) {
            self.find(DropKind::Card, Some(GearRarity::Rare), None, &squad);
        }
        for &who in &squad {
            self.heal(who, bundle.heal_percent.into());
        }
        if self.rng.chance(bundle.ease_injury_percent.into()) {
            self.ease_worst_injury(&squad);
        }
    }

    /// Treats one injury, a serious one before a minor one. A grave one is beyond a reward.
    fn ease_worst_injury(&mut self, people: &[usize]) {
        for tier in [InjuryTier::Serious, InjuryTier::Minor] {
            if let Some(&who) = people.iter().find(|&&who| self.state.members[who].injured(tier) > 0) {
                self.treat(who, tier, false);
                return;
            }
        }
    }
}
