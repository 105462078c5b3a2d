//! Each teammate's cards and gear, and how they grow.

use std::cmp::Reverse;

use dossier_schema::expedition::{
    Card, DropKind, Gear, GearRarity, InjuryTier, Rarity, RewardBundle, Settings, Slot, Tag,
};
use dossier_schema::{Argument, Entry, Ref, word_for};

use super::Campaign;
use super::world::World;

/// A card or a piece of gear.
#[derive(Clone, Copy, Debug)]
pub(super) enum Goods<'p> {
    Card(&'p Card),
    Gear(&'p Gear),
}

impl<'p> Goods<'p> {
    /// Its kind, id and name.
    pub(super) fn label(self) -> (&'static str, &'p str, &'p str) {
        match self {
            Self::Card(card) => (Card::KIND, &card.id, &card.name),
            Self::Gear(gear) => (Gear::KIND, &gear.id, &gear.name),
        }
    }

    pub(super) fn named(self) -> Argument {
        let (_, id, name) = self.label();
        Argument::named(id, name)
    }

    /// `None` for a starter card, which is neither found nor sold.
    pub(super) fn rarity(self) -> Option<GearRarity> {
        match self {
            Self::Gear(gear) => Some(gear.rarity),
            // So is one of a rarity that the pack declares for itself, since the shop has no price for that.
            Self::Card(card) => {
                let found_as = [
                    (Rarity::COMMON, GearRarity::Common),
                    (Rarity::RARE, GearRarity::Rare),
                    (Rarity::EPIC, GearRarity::Epic),
                    (Rarity::ULTIMATE, GearRarity::Legendary),
                ];
                found_as.into_iter().find(|(own, _)| *own == card.rarity).map(|(_, rarity)| rarity)
            }
        }
    }

    pub(super) fn slot(self) -> Option<&'p Slot> {
        if let Self::Gear(gear) = self { Some(&gear.slot) } else { None }
    }

    pub(super) fn tags(self) -> &'p [Ref<Tag>] {
        match self {
            Self::Card(card) => &card.tags,
            Self::Gear(gear) => &gear.counter_tags,
        }
    }
}

impl<'p> World<'p> {
    pub(super) fn can_wear(&self, who: usize, gear: &Gear) -> bool {
        gear.faction.as_ref().is_none_or(|only| **only == *self.roster[who].2.id)
    }

    pub(super) fn suits(&self, who: usize, goods: Goods<'p>) -> bool {
        match goods {
            Goods::Card(card) => card.suits(&self.roster[who].2.id),
            Goods::Gear(gear) => self.can_wear(who, gear),
        }
    }
}

impl<'p> Campaign<'p> {
    pub(super) fn deck_size(&self, who: usize) -> usize {
        self.state.members[who].deck.values().map(|held| usize::from(held.copies)).sum()
    }

    /// Who of `people` has most use for it: the smallest deck with room, or the poorest slot that it would better.
    pub(super) fn taker(&self, goods: Goods<'p>, people: &[usize]) -> Option<usize> {
        let need = |who: usize| match goods {
            Goods::Card(card) => self.deck_size_if_room(who, card),
            Goods::Gear(gear) => self.slot_rank_if_bettered(who, gear),
        };
        let suited = people.iter().filter(|&&who| self.world.suits(who, goods));
        let (_, who) = suited.filter_map(|&who| Some((need(who)?, who))).min()?;
        Some(who)
    }

    /// `None` if the deck is full, or has all the copies of the card that it may.
    fn deck_size_if_room(&self, who: usize, card: &Card) -> Option<usize> {
        let size = self.deck_size(who);
        let limits = self.world.limits;
        if limits.is_some_and(|limits| size >= usize::from(limits.deck_size.max)) {
            return None;
        }
        let copies = self.state.members[who].deck.get(&*card.id).map_or(0, |held| held.copies);
        let most = limits.and_then(|limits| limits.max_copies.get(&card.rarity)).map_or(u16::MAX, |&most| most);
        if copies == u8::MAX || u16::from(copies) >= most {
            return None;
        }
        Some(size)
    }

    /// How good the piece in this gear's slot is, from 0 for none. `None` if it is at least as good as this gear.
    fn slot_rank_if_bettered(&self, who: usize, gear: &Gear) -> Option<usize> {
        let rivals: Vec<&&Gear> = self.state.members[who].gear.iter().filter(|worn| worn.slot == gear.slot).collect();
        if rivals.iter().any(|worn| worn.id == gear.id) {
            return None;
        }
        let has_room = rivals.len() < Settings::room_in(self.world.pack, &gear.slot);
        match rivals.into_iter().min_by_key(|worn| worn.rarity) {
            _ if has_room => Some(0),
            Some(worn) if worn.rarity < gear.rarity => Some(worn.rarity as usize + 1),
            _ => None,
        }
    }

    pub(super) fn hand_over(&mut self, goods: Goods<'p>, who: usize) {
        let member = &mut self.state.members[who];
        match goods {
            Goods::Card(card) => member.deck.entry(&card.id).or_default().copies += 1,
            Goods::Gear(gear) => member.wear(gear, Settings::room_in(self.world.pack, &gear.slot)),
        }
        event!(self.events, Detail "gained", "{unit} gains {goods}.", unit = self.world.named(who), goods = goods.named());
    }

    /// A rarity that is asked for overrides the level at which a card unlocks and the missions in which gear drops.
    pub(super) fn find(&mut self, kind: DropKind, rarity: Option<GearRarity>, slot: Option<&Slot>, people: &[usize]) {
        let level = self.level() as u16;
        let is_due = |goods: Goods<'p>| match goods {
            Goods::Card(card) => card.unlock_level <= level,
            Goods::Gear(gear) => gear.drops.is_some_and(|drops| drops.contains(level)),
        };
        let mut pool: Vec<Goods<'p>> = match kind {
            DropKind::Card => self.world.cards().iter().map(|&card| Goods::Card(card)).collect(),
            DropKind::Gear => {
                let findable = self.world.gear.iter().filter(|gear| gear.drops.is_some() || gear.boss_reward);
                findable.map(|&gear| Goods::Gear(gear)).collect()
            }
        };
        pool.retain(|&goods| {
            let Some(own_rarity) = goods.rarity() else { return false };
            let is_wanted = match rarity {
                Some(wanted) => own_rarity == wanted,
                None => is_due(goods),
            };
            let fits_slot = slot.is_none() || goods.slot().is_none() || goods.slot() == slot;
            is_wanted && fits_slot && self.taker(goods, people).is_some()
        });
        let found = self.rng.pick(&pool);
        if let Some(goods) = found
            && let Some(who) = self.taker(goods, people)
        {
            self.hand_over(goods, who);
        } else {
            event!(self.events, Detail "nothing_found", "No {kind} that can be found now is of use.", kind = word_for(&kind));
        }
    }

    fn next_upgrade(&self, who: usize) -> Option<&'p Card> {
        let held =
            self.state.members[who].deck.iter().filter_map(|(id, held)| Some((self.world.pack.get::<Card>(id)?, held)));
        let upgradable = held.filter(|(card, held)| held.tier < card.upgrades.len());
        upgradable.min_by_key(|(_, held)| (held.tier, Reverse(held.copies))).map(|(card, _)| card)
    }

    pub(super) fn upgrade_price(&self, who: usize) -> i32 {
        let Some(limits) = self.world.limits else { return 0 };
        let Some(card) = self.next_upgrade(who) else { return 0 };
        limits.upgrade_prices.get(&card.rarity).copied().map_or(0, i32::from)
    }

    pub(super) fn upgrade_card(&mut self, who: usize) {
        if let Some(card) = self.next_upgrade(who) {
            self.state.members[who].deck.entry(&card.id).or_default().tier += 1;
            event!(self.events, Detail "card_upgraded", "{unit} upgrades {card}.", unit = self.world.named(who), card = Goods::Card(card).named());
        }
    }

    pub(super) fn remove_card(&mut self, who: usize) {
        let fewest: usize = self.world.limits.map_or(1, |limits| limits.deck_size.min.into());
        if self.deck_size(who) <= fewest {
            return;
        }
        let pack = self.world.pack;
        let deck = &mut self.state.members[who].deck;
        let cards = deck.iter_mut().filter_map(|(id, held)| Some((pack.get::<Card>(id)?, held)));
        let starters = cards.filter(|(card, held)| card.rarity == Rarity::STARTER && held.copies > 0);
        let Some((card, held)) = starters.max_by_key(|(_, held)| held.copies) else { return };
        held.copies -= 1;
        deck.retain(|_, held| held.copies > 0);
        event!(self.events, Detail "card_removed", "{unit} gives up {card}.", unit = self.world.named(who), card = Goods::Card(card).named());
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
                self.upgrade_card(who);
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
