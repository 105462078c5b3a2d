//! Cards, gear and items as things to be found, bought and handed out.

use dossier_schema::expedition::campaign::Draft;
use dossier_schema::expedition::{Card, DropKind, Gear, GearRarity, Item, Rarity, Slot, Tag};
use dossier_schema::{Argument, Entry, Ref, word_for};

use super::Campaign;
use super::member::{Member, OwnedCard};

#[derive(Clone, Copy, Debug)]
pub(super) enum Goods<'p> {
    Card(&'p Card),
    Gear(&'p Gear),
    Item(&'p Item),
}

impl<'p> Goods<'p> {
    /// Its kind, id and name.
    pub(super) fn label(self) -> (&'static str, &'p str, &'p str) {
        match self {
            Self::Card(card) => (Card::KIND, &card.id, &card.name),
            Self::Gear(gear) => (Gear::KIND, &gear.id, &gear.name),
            Self::Item(item) => (Item::KIND, &item.id, &item.name),
        }
    }

    pub(super) fn named(self) -> Argument {
        let (_, id, name) = self.label();
        Argument::named(id, name)
    }

    /// `None` for a starter or a signature card, which is neither found nor sold.
    pub(super) fn rarity(self) -> Option<GearRarity> {
        match self {
            Self::Gear(gear) => Some(gear.rarity),
            Self::Item(_) => Some(GearRarity::Common),
            Self::Card(card) if card.signature_of.is_some() => None,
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
            Self::Item(item) => &item.tags,
        }
    }
}

impl<'p> Campaign<'p> {
    /// Whether it goes to the collection, and not to a teammate.
    pub(super) fn is_collected(&self, goods: Goods<'p>) -> bool {
        self.world.rules.company.collection && !matches!(goods, Goods::Item(_))
    }

    /// Who of `people` has most use for it: the smallest deck or the emptiest pack with room, or the poorest slot that
    /// it would better.
    pub(super) fn taker(&self, goods: Goods<'p>, people: &[usize]) -> Option<usize> {
        let need = |who: usize| {
            let member = &self.state.members[who];
            match goods {
                Goods::Card(card) => self.has_room_for(who, card).then_some(member.deck.len() as i32),
                Goods::Gear(gear) => {
                    let gain = self.gear_gain(who, gear);
                    (gain > 0).then_some(-gain)
                }
                Goods::Item(_) => (member.items.len() < self.world.item_slots).then_some(member.items.len() as i32),
            }
        };
        let suited = people.iter().filter(|&&who| self.state.members[who].suits(goods));
        let (_, who) = suited.filter_map(|&who| Some((need(who)?, who))).min()?;
        Some(who)
    }

    pub(super) fn is_of_use(&self, goods: Goods<'p>, people: &[usize]) -> bool {
        if self.is_collected(goods) {
            people.iter().any(|&who| self.state.members[who].suits(goods))
        } else {
            self.taker(goods, people).is_some()
        }
    }

    /// It goes to the collection, or else to whoever of `people` has most use for it.
    pub(super) fn gain(&mut self, goods: Goods<'p>, people: &[usize]) {
        self.state.expedition.gains.push(goods);
        if self.is_collected(goods) {
            match goods {
                Goods::Card(card) => self.state.spare_cards.push(OwnedCard::new(&card.id)),
                Goods::Gear(gear) => self.state.spare_gear.push(gear),
                Goods::Item(_) => {}
            }
            event!(self.events, Detail "collected", "The collection gains {goods}.", goods = goods.named());
            return;
        }
        let Some(who) = self.taker(goods, people) else { return };
        match goods {
            Goods::Card(card) => self.put_in_deck(who, OwnedCard::new(&card.id)),
            Goods::Gear(gear) => {
                self.put_on(who, gear);
            }
            Goods::Item(item) => self.state.members[who].items.push(&item.id),
        }
        event!(self.events, Detail "gained", "{unit} gains {goods}.", unit = self.world.named(who), goods = goods.named());
    }

    /// A rarity that is asked for overrides the level at which a card unlocks.
    fn findable_cards(&self, rarity: Option<GearRarity>, people: &[usize]) -> Vec<Goods<'p>> {
        let level = self.level();
        let is_due = |card: &'p Card| match (Goods::Card(card).rarity(), rarity) {
            (None, _) => false,
            (own, Some(_)) => own == rarity,
            (_, None) => i32::from(card.unlock_level) <= level,
        };
        let due = self.world.cards().iter().copied().filter(|&card| is_due(card));
        due.map(Goods::Card).filter(|&goods| self.is_of_use(goods, people)).collect()
    }

    /// The pieces that drop in this mission: of `rarity`, or else of the next rarity down that has any.
    fn findable_gear(&self, rarity: Option<GearRarity>, slot: Option<&Slot>, people: &[usize]) -> Vec<Goods<'p>> {
        let mission = self.state.drop_mission.clamp(1, u16::MAX.into()) as u16;
        let mut pieces = self.world.gear.clone();
        pieces.retain(|gear| {
            gear.drops.is_some_and(|drops| drops.contains(mission))
                && slot.is_none_or(|slot| gear.slot == *slot)
                && rarity.is_none_or(|rarity| gear.rarity <= rarity)
                && self.is_of_use(Goods::Gear(gear), people)
        });
        if rarity.is_some() {
            let best = pieces.iter().map(|gear| gear.rarity).max();
            pieces.retain(|gear| Some(gear.rarity) == best);
        }
        pieces.into_iter().map(Goods::Gear).collect()
    }

    pub(super) fn find(&mut self, kind: DropKind, rarity: Option<GearRarity>, slot: Option<&Slot>, people: &[usize]) {
        let pool = match kind {
            DropKind::Card => self.findable_cards(rarity, people),
            DropKind::Gear => self.findable_gear(rarity, slot, people),
        };
        match self.rng.pick(&pool) {
            Some(goods) => self.gain(goods, people),
            None => {
                event!(self.events, Detail "nothing_found", "No {kind} that can be found now is of use.", kind = word_for(&kind));
            }
        }
    }

    /// What a draft offers.
    pub(super) fn deal_draft(&mut self, draft: &Draft) -> Vec<Goods<'p>> {
        let squad = &self.state.squad;
        let mut pool = match draft.kind {
            DropKind::Card => self.findable_cards(draft.rarity, squad),
            DropKind::Gear if draft.boss_reward => {
                let is_wanted = |gear: &&&Gear| gear.boss_reward && draft.rarity.is_none_or(|own| gear.rarity == own);
                let rewards = self.world.gear.iter().filter(is_wanted).map(|&gear| Goods::Gear(gear));
                rewards.filter(|&goods| self.is_of_use(goods, squad)).collect()
            }
            DropKind::Gear => self.findable_gear(draft.rarity, None, squad),
        };
        let mut dealt = Vec::new();
        while dealt.len() < draft.options.into() && !pool.is_empty() {
            let place = self.rng.below(pool.len());
            dealt.push(pool.swap_remove(place));
        }
        dealt
    }
}

impl<'p> Member<'p> {
    pub(super) fn suits(&self, goods: Goods<'_>) -> bool {
        match goods {
            Goods::Card(card) => {
                card.suits(&self.faction.id)
                    && card.signature_of.as_deref().is_none_or(|only| *only == *self.teammate.id)
            }
            Goods::Gear(gear) => gear.faction.as_deref().is_none_or(|only| *only == *self.faction.id),
            Goods::Item(_) => true,
        }
    }
}
