//! The board, the shop and the state's own values as they would be in a given state.

use dossier_schema::expedition::campaign::{Moment, Offering, ResolveMode, StoryPlace};
use dossier_schema::expedition::{GearRarity, Slot, Tag};
use dossier_schema::expr::{Expr, Names, Type};
use dossier_schema::{Pack, Ref};
use indexmap::IndexSet;
use serde::Serialize;

use super::Campaign;
use super::board::Offer;
use super::given::StartingState;
use super::goods::Goods;
use super::reading::Scope;
use super::shop::Ware;
use crate::rng::Rng;
use crate::{SetupError, find};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Board {
    pub hooks: Vec<BoardHook>,
    pub contracts: Vec<Posting>,
}

/// An open hook.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BoardHook {
    pub id: String,
    /// Its name, and who it is about.
    pub title: String,
    pub level: u8,
    /// What winning does to it, where it is listed under a contract.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<ResolveMode>,
}

/// A contract on the board. Tags and traits are ids.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Posting {
    pub id: String,
    pub name: String,
    pub offered: Offering,
    /// Its own line, then its hook's.
    pub lines: Vec<String>,
    pub resolves: Vec<BoardHook>,
    pub traits: Vec<String>,
    pub risk: i32,
    pub gold: i32,
    pub nodes: usize,
    pub risk_tags: Vec<String>,
    pub reward_tags: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stock {
    pub counter_offer: Option<StockItem>,
    pub gear: Vec<StockItem>,
    pub cards: Vec<StockItem>,
    pub items: Vec<StockItem>,
    pub services: Vec<StockItem>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StockItem {
    pub kind: &'static str,
    pub id: String,
    pub name: String,
    pub price: i32,
    pub rarity: Option<GearRarity>,
    pub slot: Option<Slot>,
    /// Its counter tags that answer the boss ahead.
    pub answers: Vec<String>,
}

pub(super) fn seeded<'p>(
    pack: &'p Pack,
    starting_state: &StartingState,
    seed: u64,
    number: u64,
) -> Result<Campaign<'p>, SetupError> {
    let mut campaign = Campaign::staged(pack, starting_state)?;
    campaign.seed(Rng::for_run(seed, number));
    Ok(campaign)
}

/// Board `number` of a seed. The hooks that the state calls for are raised first.
pub fn roll_board(pack: &Pack, starting_state: &StartingState, seed: u64, number: u64) -> Result<Board, SetupError> {
    let mut campaign = seeded(pack, starting_state, seed, number)?;
    campaign.notice_hooks();
    campaign.fill_board();
    let hooks = campaign.state.hooks.iter().filter_map(|hook| campaign.board_hook(hook.serial, None)).collect();
    let offers = campaign.state.board.clone();
    let contracts = offers.iter().map(|offer| campaign.posting(offer)).collect();
    Ok(Board { hooks, contracts })
}

/// Shop `number` of a seed. The hooks that the state calls for are raised first.
pub fn roll_shop(pack: &Pack, starting_state: &StartingState, seed: u64, number: u64) -> Result<Stock, SetupError> {
    let mut campaign = seeded(pack, starting_state, seed, number)?;
    let Some(shop) = &campaign.world.rules.shop else {
        return Err(SetupError::content("the campaign has no shop", "name one in `campaigns.main.shop`"));
    };
    let shop = find(pack, shop)?;
    campaign.notice_hooks();
    let shelves = campaign.stock(shop);
    let threats = campaign.threat_tags();
    let item = |ware: &Ware<'_>| {
        let (kind, id, name) = ware.goods.label();
        let tags = ware.goods.tags().iter();
        let answers = tags.filter(|tag| threats.contains(&&***tag)).map(ToString::to_string).collect();
        StockItem {
            kind,
            id: id.into(),
            name: name.into(),
            price: ware.price,
            rarity: Some(ware.rarity).filter(|_| !matches!(ware.goods, Goods::Item(_))),
            slot: ware.goods.slot().cloned(),
            answers,
        }
    };
    let services = campaign.shop_services(shop).into_iter().map(|service| StockItem {
        kind: "services",
        id: service.id.to_string(),
        name: service.name.to_string(),
        price: campaign.value(&service.price, &Scope::of(campaign.state.squad.clone())).max(0),
        rarity: None,
        slot: None,
        answers: Vec::new(),
    });
    Ok(Stock {
        counter_offer: shelves.counter_offer.as_ref().map(item),
        gear: shelves.gear.iter().map(item).collect(),
        cards: shelves.cards.iter().map(item).collect(),
        items: shelves.items.iter().map(item).collect(),
        services: services.collect(),
    })
}

/// One name of a state, for a control that shows it and may set it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StateValue {
    pub name: String,
    pub value: i32,
    pub is_condition: bool,
    pub bounds: (i32, i32),
    pub is_settable: bool,
}

impl StateValue {
    /// The item of `given` that sets it.
    pub fn given(&self, value: i32) -> String {
        match (self.is_condition, value) {
            (true, 0) => format!("not {}", self.name),
            (true, _) => self.name.clone(),
            (false, _) => format!("{} == {value}", self.name),
        }
    }
}

/// A value for each name that means something.
pub fn state_values(
    pack: &Pack,
    starting_state: &StartingState,
    names: &[String],
) -> Result<Vec<StateValue>, SetupError> {
    let campaign = Campaign::staged(pack, starting_state)?;
    let place = StoryPlace::anywhere(pack);
    let mut values = Vec::new();
    for name in names {
        let Some(value) = campaign.read(name, &Scope::default()) else { continue };
        let Some(value_type) = place.type_of(name) else { continue };
        let mut state_value = StateValue {
            name: name.clone(),
            value,
            is_condition: value_type == Type::Condition,
            bounds: place.bounds(name),
            is_settable: false,
        };
        // It is settable if a copy of the campaign takes the value that it has now.
        let given = Expr::new(&state_value.given(value));
        state_value.is_settable = campaign.trial_run(Rng::for_run(0, 0)).give(&given).is_ok();
        values.push(state_value);
    }
    Ok(values)
}

impl<'p> Campaign<'p> {
    pub(super) fn notice_hooks(&mut self) {
        for who in self.state.party() {
            self.raise_due(Moment::Returned, &Scope::of([who]));
        }
        for moment in [Moment::Homecoming, Moment::Arrival] {
            self.raise_due(moment, &Scope::default());
        }
        if let Some(who) = self.state.target {
            self.raise_due(Moment::Targeted, &Scope::of([who]));
        }
    }

    fn board_hook(&self, serial: u32, mode: Option<ResolveMode>) -> Option<BoardHook> {
        self.open_hook(serial).map(|hook| BoardHook {
            id: hook.def.id.to_string(),
            title: self.hook_title(hook),
            level: hook.level,
            mode,
        })
    }

    fn posting(&mut self, offer: &Offer<'p>) -> Posting {
        let contract = offer.contract;
        let hook = offer.hook.and_then(|serial| self.open_hook(serial)).cloned();
        let hook_line = hook.as_ref().and_then(|hook| Some(self.filled(hook.def.line.as_ref()?, &hook.scope())));
        let pressure = hook.as_ref().filter(|hook| hook.level > 0).and_then(|hook| hook.def.risk_tag.as_ref());
        let warnings =
            contract.risk_tags.iter().chain(pressure).chain(offer.traits.iter().flat_map(|threat| &threat.risk_tags));
        Posting {
            id: contract.id.to_string(),
            name: contract.name.to_string(),
            offered: contract.offered,
            lines: self.one_of(&contract.lines.offer, &offer.scope).into_iter().chain(hook_line).collect(),
            resolves: self
                .answered_by(offer)
                .into_iter()
                .filter_map(|(serial, mode)| self.board_hook(serial, Some(mode)))
                .collect(),
            traits: offer.traits.iter().map(|threat| threat.id.to_string()).collect(),
            risk: offer.terms.risk,
            gold: offer.terms.gold,
            nodes: self.length_of(contract),
            risk_tags: warnings.collect::<IndexSet<&Ref<Tag>>>().iter().map(ToString::to_string).collect(),
            reward_tags: contract.reward_tags.iter().map(ToString::to_string).collect(),
        }
    }
}
