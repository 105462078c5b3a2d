//! Stocking a shop, with its counter-weighting.

use dossier_schema::expedition::campaign::{Service, Shop, ShopAct, Surplus, Venue};
use dossier_schema::expedition::{GearRarity, Slot, Tag, TagGroup};

use super::Campaign;
use super::kit::Goods;
use super::reading::Scope;
use super::state::share;

#[derive(Clone, Copy, Debug)]
pub(super) struct Ware<'p> {
    pub goods: Goods<'p>,
    pub rarity: GearRarity,
    pub price: i32,
}

impl Ware<'_> {
    pub(super) fn answers(&self, tags: &[&str]) -> bool {
        self.goods.tags().iter().any(|tag| tags.contains(&&**tag))
    }

    fn is_accessory(&self) -> bool {
        self.goods.slot() == Some(Slot::Accessory)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Shelves<'p> {
    pub counter_offer: Option<Ware<'p>>,
    pub gear: Vec<Ware<'p>>,
    pub cards: Vec<Ware<'p>>,
}

impl<'p> Shelves<'p> {
    pub(super) fn wares(&self) -> impl Iterator<Item = &Ware<'p>> {
        self.counter_offer.iter().chain(&self.gear).chain(&self.cards)
    }
}

/// Keeps those that pass, unless none does.
fn prefer<T>(items: &mut Vec<T>, is_preferred: impl Fn(&T) -> bool) {
    if items.iter().any(&is_preferred) {
        items.retain(is_preferred);
    }
}

impl<'p> Campaign<'p> {
    /// The counter tags that answer the boss ahead.
    pub(super) fn threat_tags(&self) -> Vec<&'p str> {
        self.state.expedition.threats.iter().flat_map(|threat| &threat.counter_tags).map(|tag| &**tag).collect()
    }

    fn condition_tags(&self) -> Vec<&'p str> {
        self.state.hooks.iter().flat_map(|hook| &hook.def.shop_tags).map(|tag| &**tag).collect()
    }

    pub(super) fn shop_services(&self, shop: &Shop) -> Vec<&'p Service> {
        self.world
            .services
            .iter()
            .copied()
            .filter(|service| service.at.contains(&Venue::Shop))
            .take(shop.services.into())
            .collect()
    }

    /// Stocks the shelves for a visit, and counts it toward the bad-luck buffer.
    pub(super) fn enter_shop(&mut self, shop: &'p Shop) -> Shelves<'p> {
        let shelves = self.stock(shop);
        let threats = self.threat_tags();
        if !threats.is_empty() {
            let is_dry = !shelves.wares().any(|ware| ware.answers(&threats));
            self.state.dry_shops = if is_dry { self.state.dry_shops.saturating_add(1) } else { 0 };
        }
        shelves
    }

    pub(super) fn stock(&mut self, shop: &'p Shop) -> Shelves<'p> {
        let act = usize::from(self.world.act_of(self.state.mission));
        let Some(gates) = shop.acts.get(act.saturating_sub(1)).or(shop.acts.last()) else { return Shelves::default() };
        let mut catalog = self.catalog(shop);
        let mut shelves = Shelves { counter_offer: self.counter_offer(shop, gates, &catalog), ..Shelves::default() };
        catalog.retain(|ware| gates.rarities.get(&ware.rarity).is_some_and(|&weight| weight > 0));
        for is_gear in std::iter::repeat_n(true, shop.gear.into()).chain(std::iter::repeat_n(false, shop.cards.into()))
        {
            let has_room = shelves.gear.iter().filter(|ware| ware.is_accessory()).count() < gates.accessories.into();
            let is_open = |ware: &&Ware<'p>| {
                ware.goods.slot().is_some() == is_gear
                    && (has_room || !ware.is_accessory())
                    && shelves.wares().all(|shown| shown.goods.label() != ware.goods.label())
            };
            let drawn = self.draw_ware(shop, gates, catalog.iter().filter(is_open).copied().collect());
            if is_gear { &mut shelves.gear } else { &mut shelves.cards }.extend(drawn);
        }
        shelves
    }

    /// Everything with a price that someone in the squad could hold.
    fn catalog(&self, shop: &Shop) -> Vec<Ware<'p>> {
        let ware = |goods: Goods<'p>| {
            let rarity = goods.rarity()?;
            let price = if let Goods::Gear(gear) = goods { gear.price? } else { *shop.card_prices.get(&rarity)? };
            let price = share(price.into(), 100 - self.state.discount_percent);
            self.state.squad.iter().any(|&who| self.world.suits(who, goods)).then_some(Ware { goods, rarity, price })
        };
        let gear = self.world.gear.iter().map(|&gear| Goods::Gear(gear));
        let cards = self.world.cards().iter().map(|&card| Goods::Card(card));
        gear.chain(cards).filter_map(ware).collect()
    }

    /// The rarity is rolled first, so that the act's gates hold whatever the pools and slots lean toward.
    fn draw_ware(&mut self, shop: &Shop, gates: &ShopAct, mut open: Vec<Ware<'p>>) -> Option<Ware<'p>> {
        let mut rarities: Vec<(i32, GearRarity)> =
            gates.rarities.iter().map(|(&rarity, &weight)| (weight.into(), rarity)).collect();
        rarities.sort_by_key(|(_, rarity)| *rarity);
        rarities.retain(|(_, rarity)| open.iter().any(|ware| ware.rarity == *rarity));
        let rarity = self.rng.weighted(rarities)?;
        open.retain(|ware| ware.rarity == rarity);

        let pools = [
            (shop.pools.normal, Vec::new()),
            (shop.pools.counters, self.threat_tags()),
            (shop.pools.condition, self.condition_tags()),
        ];
        let leaning = self.rng.weighted(pools.map(|(weight, tags)| (weight.into(), tags)).into()).unwrap_or_default();
        prefer(&mut open, |ware| ware.answers(&leaning));

        let slots = [Slot::Weapon, Slot::Armor, Slot::Accessory]
            .into_iter()
            .filter(|&slot| open.iter().any(|ware| ware.goods.slot() == Some(slot)));
        let slots = slots.map(|slot| (self.slot_weight(shop, slot), slot)).collect();
        if let Some(slot) = self.rng.weighted(slots) {
            open.retain(|ware| ware.goods.slot() == Some(slot));
        }
        let weight = |ware: &Ware<'p>| {
            let tagged = |surplus: &&Surplus| {
                ware.goods.slot().is_some()
                    && surplus.slot.is_none()
                    && surplus.tags.iter().any(|tag| ware.goods.tags().contains(tag))
            };
            self.surpluses(shop).filter(tagged).fold(100, |weight, surplus| share(weight, surplus.percent)).max(1)
        };
        let weighted = open.iter().map(|ware| (weight(ware), *ware)).collect();
        self.rng.weighted(weighted)
    }

    fn worn(&self) -> impl Iterator<Item = Goods<'p>> {
        self.state.squad.iter().flat_map(|&who| &self.state.members[who].gear).map(|&gear| Goods::Gear(gear))
    }

    fn surpluses<'s>(&'s self, shop: &'s Shop) -> impl Iterator<Item = &'s Surplus> {
        shop.surpluses.iter().filter(|surplus| {
            self.worn().filter(|gear| gear.tags().iter().any(|tag| surplus.tags.contains(tag))).count()
                >= surplus.pieces.into()
        })
    }

    fn slot_weight(&self, shop: &Shop, slot: Slot) -> i32 {
        let has_gap = self.worn().filter(|gear| gear.slot() == Some(slot)).count() < self.state.squad.len();
        let base = shop.slot_weights.get(&slot).map_or(0, |&weight| i32::from(weight) * 100);
        let base = if has_gap { share(base, shop.empty_slot_percent) } else { base };
        self.surpluses(shop)
            .filter(|surplus| surplus.slot == Some(slot))
            .fold(base, |weight, surplus| share(weight, surplus.percent))
    }

    /// How many of the squad's cards and pieces have this tag.
    fn coverage(&self, tag: &str) -> usize {
        let held = self.state.squad.iter().flat_map(|&who| self.state.members[who].deck.keys());
        let cards = held.filter_map(|id| self.world.pack.get(id)).map(Goods::Card);
        self.worn().chain(cards).filter(|goods| goods.tags().iter().any(|own| **own == *tag)).count()
    }

    fn counter_offer(&mut self, shop: &'p Shop, gates: &ShopAct, catalog: &[Ware<'p>]) -> Option<Ware<'p>> {
        let rules = &shop.counter_offer;
        let is_rescue = self.holds(&rules.rescue_if, &Scope::default()) && self.rng.chance(rules.rescue_percent.into());
        let wears_accessory = self.worn().any(|gear| gear.slot() == Some(Slot::Accessory));
        let is_counter = |tag: &str| self.world.pack.get::<Tag>(tag).is_some_and(|tag| tag.group == TagGroup::Counter);
        let is_open = |ware: &&Ware<'p>| {
            (gates.rarities.get(&ware.rarity).is_some_and(|&weight| weight > 0)
                || is_rescue && ware.rarity == GearRarity::Epic)
                && !(wears_accessory && ware.is_accessory())
                && ware.goods.tags().iter().any(|tag| is_counter(tag))
        };
        let mut open: Vec<Ware<'p>> = catalog.iter().filter(is_open).copied().collect();
        let threats = self.threat_tags();
        if self.state.dry_shops >= rules.dry_shops.into() {
            let answerable = threats.iter().filter(|&&tag| open.iter().any(|ware| ware.answers(&[tag])));
            let gap: Vec<&str> = answerable.min_by_key(|tag| self.coverage(tag)).into_iter().copied().collect();
            prefer(&mut open, |ware| ware.answers(&gap));
        }
        let wanted = [threats, self.condition_tags()].concat();
        prefer(&mut open, |ware| ware.answers(&wanted));
        let lowest = open.iter().map(|ware| ware.rarity).min()?;
        let can_afford_one = open.iter().any(|ware| ware.price <= self.state.gold);
        open.retain(|ware| if can_afford_one { ware.price <= self.state.gold } else { ware.rarity == lowest });
        self.rng.pick(&open)
    }
}
