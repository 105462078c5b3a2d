//! Stocking a shop, with its counter-weighting.

use dossier_schema::Entry;
use dossier_schema::expedition::campaign::{Service, Shop, ShopAct, Surplus, Venue};
use dossier_schema::expedition::{Gear, GearRarity, Item, Slot, Tag, TagGroup};

use super::Campaign;
use super::goods::Goods;
use super::ledger::Count;
use super::member::OwnedCard;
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
        self.goods.slot() == Some(&Slot::ACCESSORY)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Shelves<'p> {
    pub counter_offer: Option<Ware<'p>>,
    pub gear: Vec<Ware<'p>>,
    pub cards: Vec<Ware<'p>>,
    pub items: Vec<Ware<'p>>,
}

impl<'p> Shelves<'p> {
    pub(super) fn wares(&self) -> impl Iterator<Item = &Ware<'p>> {
        self.counter_offer.iter().chain(&self.gear).chain(&self.cards).chain(&self.items)
    }

    /// Those of `catalog` that are not on the shelves yet.
    fn not_shown(&self, catalog: &[Ware<'p>]) -> Vec<Ware<'p>> {
        let is_shown = |ware: &Ware<'p>| self.wares().any(|shown| shown.goods.label() == ware.goods.label());
        catalog.iter().copied().filter(|ware| !is_shown(ware)).collect()
    }
}

/// Whether an act's shops stock this rarity.
fn is_stocked(gates: &ShopAct, rarity: GearRarity) -> bool {
    gates.rarities.get(&rarity).is_some_and(|&weight| weight > 0)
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

    /// Puts the wares before the player.
    pub(super) fn display(&mut self, shelves: &Shelves<'p>) -> Vec<Ware<'p>> {
        for ware in shelves.wares() {
            self.count_goods(Count::Offered, ware.goods);
        }
        shelves.wares().copied().collect()
    }

    pub(super) fn stock(&mut self, shop: &'p Shop) -> Shelves<'p> {
        let act = usize::from(self.world.act_of(self.state.mission));
        let Some(gates) = shop.acts.get(act.saturating_sub(1)).or(shop.acts.last()) else { return Shelves::default() };
        let mut catalog = self.catalog(shop);
        let mut shelves = Shelves { counter_offer: self.counter_offer(shop, gates, &catalog), ..Shelves::default() };
        catalog.retain(|ware| is_stocked(gates, ware.rarity));
        let (gear, cards): (Vec<Ware<'p>>, Vec<Ware<'p>>) =
            catalog.into_iter().partition(|ware| ware.goods.slot().is_some());
        for _ in 0..shop.gear {
            let mut open = shelves.not_shown(&gear);
            let accessories = shelves.gear.iter().filter(|ware| ware.is_accessory()).count();
            if accessories >= usize::from(gates.accessories) {
                open.retain(|ware| !ware.is_accessory());
            }
            if let Some(ware) = self.draw_ware(shop, gates, open) {
                shelves.gear.push(ware);
            }
        }
        for _ in 0..shop.cards {
            let open = shelves.not_shown(&cards);
            if let Some(ware) = self.draw_ware(shop, gates, open) {
                shelves.cards.push(ware);
            }
        }
        shelves.items = self.draw_items(shop);
        shelves
    }

    /// Each is drawn from a pool, as cards and gear are.
    fn draw_items(&mut self, shop: &Shop) -> Vec<Ware<'p>> {
        let mut unshown: Vec<Ware<'p>> =
            self.world.pack.all::<Item>().filter_map(|item| self.ware(shop, Goods::Item(item))).collect();
        let mut shown = Vec::new();
        while shown.len() < shop.items.into() && !unshown.is_empty() {
            let mut open = unshown.clone();
            let leaning = self.draw_pool(shop);
            prefer(&mut open, |ware| ware.answers(&leaning));
            let ware = open[self.rng.below(open.len())];
            unshown.retain(|other| other.goods.label() != ware.goods.label());
            shown.push(ware);
        }
        shown
    }

    /// The tags that the next ware leans toward.
    fn draw_pool(&mut self, shop: &Shop) -> Vec<&'p str> {
        let pools = vec![
            (i32::from(shop.pools.normal), Vec::new()),
            (i32::from(shop.pools.counters), self.threat_tags()),
            (i32::from(shop.pools.condition), self.condition_tags()),
        ];
        self.rng.weighted(pools).unwrap_or_default()
    }

    /// `None` unless it has a price, and someone in the squad could hold it.
    fn ware(&self, shop: &Shop, goods: Goods<'p>) -> Option<Ware<'p>> {
        let rarity = goods.rarity()?;
        let full_price = match goods {
            Goods::Gear(gear) => gear.price?,
            Goods::Item(item) => item.price?,
            Goods::Card(_) => *shop.card_prices.get(&rarity)?,
        };
        let suits_someone = self.state.squad.iter().any(|&who| self.state.members[who].suits(goods));
        let price = share(full_price.into(), 100 - self.state.discount_percent);
        suits_someone.then_some(Ware { goods, rarity, price })
    }

    /// All the gear and cards that could be sold.
    fn catalog(&self, shop: &Shop) -> Vec<Ware<'p>> {
        let sells_cards = self.allows(&shop.cards_if, &Scope::default());
        let gear = self.world.gear.iter().map(|&gear| Goods::Gear(gear));
        let cards = self.world.cards().iter().filter(|_| sells_cards).map(|&card| Goods::Card(card));
        gear.chain(cards).filter_map(|goods| self.ware(shop, goods)).collect()
    }

    /// The rarity is rolled first, so that the act's gates hold whatever the pools and slots lean toward.
    fn draw_ware(&mut self, shop: &Shop, gates: &ShopAct, mut open: Vec<Ware<'p>>) -> Option<Ware<'p>> {
        let mut rarities: Vec<(i32, GearRarity)> =
            gates.rarities.iter().map(|(&rarity, &weight)| (weight.into(), rarity)).collect();
        rarities.sort_by_key(|(_, rarity)| *rarity);
        rarities.retain(|(_, rarity)| open.iter().any(|ware| ware.rarity == *rarity));
        let rarity = self.rng.weighted(rarities)?;
        open.retain(|ware| ware.rarity == rarity);

        let leaning = self.draw_pool(shop);
        prefer(&mut open, |ware| ware.answers(&leaning));

        let mut slots = Vec::new();
        for choice in self.world.pack.model().shape(Gear::KIND).under("slot").choices() {
            let mut on_offer = open.iter().filter_map(|ware| ware.goods.slot());
            if let Some(slot) = on_offer.find(|slot| slot.as_str() == choice.value) {
                slots.push((self.slot_weight(shop, slot), slot));
            }
        }
        if let Some(slot) = self.rng.weighted(slots) {
            open.retain(|ware| ware.goods.slot() == Some(slot));
        }

        let weighted = open.iter().map(|ware| (self.ware_weight(shop, ware), *ware)).collect();
        self.rng.weighted(weighted)
    }

    /// Each surplus that names no slot changes the weight of the gear that has one of its tags.
    fn ware_weight(&self, shop: &Shop, ware: &Ware<'p>) -> i32 {
        let is_gear = ware.goods.slot().is_some();
        let mut weight: i32 = 100;
        for surplus in self.surpluses(shop) {
            let is_tagged = surplus.tags.iter().any(|tag| ware.goods.tags().contains(tag));
            if is_gear && surplus.slot.is_none() && is_tagged {
                weight = share(weight, surplus.percent);
            }
        }
        weight.max(1)
    }

    /// A basic piece that someone started out with leaves its slot as good as empty.
    fn worn(&self) -> impl Iterator<Item = Goods<'p>> {
        let squad = self.state.squad.iter().map(|&who| &self.state.members[who]);
        let pieces = squad.flat_map(|member| member.gear.iter().filter(|gear| member.rank_of(gear) > 0));
        pieces.map(|&gear| Goods::Gear(gear))
    }

    fn surpluses<'s>(&'s self, shop: &'s Shop) -> impl Iterator<Item = &'s Surplus> {
        shop.surpluses.iter().filter(|surplus| {
            let tagged = self.worn().filter(|gear| gear.tags().iter().any(|tag| surplus.tags.contains(tag)));
            tagged.count() >= usize::from(surplus.pieces)
        })
    }

    fn slot_weight(&self, shop: &Shop, slot: &Slot) -> i32 {
        let has_gap = self.worn().filter(|gear| gear.slot() == Some(slot)).count() < self.state.squad.len();
        let base = shop.slot_weights.get(slot).map_or(0, |&weight| i32::from(weight) * 100);
        let base = if has_gap { share(base, shop.empty_slot_percent) } else { base };
        self.surpluses(shop)
            .filter(|surplus| surplus.slot.as_ref() == Some(slot))
            .fold(base, |weight, surplus| share(weight, surplus.percent))
    }

    /// How many of the squad's cards and pieces have this tag.
    fn coverage(&self, tag: &str) -> usize {
        let held = self.state.squad.iter().flat_map(|&who| self.state.members[who].deck.chunk_by(OwnedCard::is_like));
        let cards = held.filter_map(|alike| self.world.pack.get(alike[0].id)).map(Goods::Card);
        self.worn().chain(cards).filter(|goods| goods.tags().iter().any(|own| **own == *tag)).count()
    }

    fn counter_offer(&mut self, shop: &'p Shop, gates: &ShopAct, catalog: &[Ware<'p>]) -> Option<Ware<'p>> {
        let rules = &shop.counter_offer;
        let may_rescue = self.holds(&rules.rescue_if, &Scope::default());
        let is_rescue = may_rescue && self.rng.chance(rules.rescue_percent.into());
        let wears_accessory = self.worn().any(|gear| gear.slot() == Some(&Slot::ACCESSORY));
        let is_counter = |tag: &str| self.world.pack.get::<Tag>(tag).is_some_and(|tag| tag.group == TagGroup::Counter);
        let is_open = |ware: &&Ware<'p>| {
            let is_allowed = is_stocked(gates, ware.rarity) || (is_rescue && ware.rarity == GearRarity::Epic);
            let is_spare_accessory = wears_accessory && ware.is_accessory();
            is_allowed && !is_spare_accessory && ware.goods.tags().iter().any(|tag| is_counter(tag))
        };
        let mut open: Vec<Ware<'p>> = catalog.iter().filter(is_open).copied().collect();
        let threats = self.threat_tags();
        if self.state.dry_shops >= rules.dry_shops.into() {
            let answerable = threats.iter().filter(|&&tag| open.iter().any(|ware| ware.answers(&[tag])));
            if let Some(&gap) = answerable.min_by_key(|tag| self.coverage(tag)) {
                prefer(&mut open, |ware| ware.answers(&[gap]));
            }
        }
        let wanted = [threats, self.condition_tags()].concat();
        prefer(&mut open, |ware| ware.answers(&wanted));
        let lowest = open.iter().map(|ware| ware.rarity).min()?;
        let can_afford_one = open.iter().any(|ware| ware.price <= self.state.gold);
        if can_afford_one {
            open.retain(|ware| ware.price <= self.state.gold);
        } else {
            open.retain(|ware| ware.rarity == lowest);
        }
        self.rng.pick(&open)
    }
}
