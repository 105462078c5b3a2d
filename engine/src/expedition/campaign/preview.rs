//! The board, the shop and the story as they would be in a given state.

use crate::LogLine;
use dossier_schema::expedition::campaign::{Moment, Offering, ResolveMode, StoryEvent, StoryPlace};
use dossier_schema::expedition::{GearRarity, Slot, Tag};
use dossier_schema::expr::{Expr, Names, Type};
use dossier_schema::{Pack, Ref};
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::Campaign;
use super::board::Offer;
use super::given::StartingState;
use super::reading::Scope;
use super::shop::Ware;
use crate::events::Events;
use crate::find;
use crate::log::Log;
use crate::rng::Rng;
use crate::{Event, SetupError};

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

/// An event as the player meets it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlayedEvent {
    pub id: String,
    pub name: String,
    /// Each role, with the id of who plays it.
    pub cast: IndexMap<String, String>,
    pub prompt: String,
    pub choices: Vec<OfferedChoice>,
    /// What the choice that was made led to. Lines that the player sees start with `>`.
    pub log: Vec<LogLine>,
    /// The same, as data.
    #[serde(skip)]
    pub events: Vec<Event>,
    /// Why it could be drawn with this cast, or could not.
    pub reasons: Vec<Reason>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OfferedChoice {
    pub text: String,
    /// Why it is not on offer, if it is not.
    pub refusal: Option<String>,
}

/// One thing that an event needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reason {
    pub holds: bool,
    pub text: String,
}

/// Whether an event can be drawn, judged on the cast that comes nearest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Eligibility {
    pub id: String,
    pub name: String,
    pub eligible: bool,
    pub weight: i32,
    pub cast: IndexMap<String, String>,
    pub reasons: Vec<Reason>,
}

/// How to play an event.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct EventSetup {
    /// Teammates' ids, by role. The other roles go to whoever fits best.
    pub cast: IndexMap<String, String>,
    /// Counted from 0.
    pub choice: Option<usize>,
    pub seed: u64,
}

fn seeded<'p>(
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
    Ok(Board { hooks, contracts: campaign.state.board.clone().iter().map(|offer| campaign.posting(offer)).collect() })
}

/// Shop `number` of a seed. The hooks that the state calls for are raised first.
pub fn roll_shop(pack: &Pack, starting_state: &StartingState, seed: u64, number: u64) -> Result<Stock, SetupError> {
    let mut campaign = seeded(pack, starting_state, seed, number)?;
    let none = || SetupError::content("the campaign has no shop", "name one in `campaigns.main.shop`");
    let shop = find(pack, campaign.world.rules.shop.as_ref().ok_or_else(none)?)?;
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
            rarity: Some(ware.rarity),
            slot: ware.goods.slot(),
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
        services: services.collect(),
    })
}

/// Event `number` of a seed, or `None` if none is eligible.
pub fn roll_story(
    pack: &Pack,
    starting_state: &StartingState,
    seed: u64,
    number: u64,
    choice: Option<usize>,
) -> Result<Option<PlayedEvent>, SetupError> {
    let mut campaign = seeded(pack, starting_state, seed, number)?;
    Ok(campaign.draw_event().map(|(event, scope)| campaign.played_event(event, &scope, choice)))
}

/// Plays an event, whether or not it is eligible.
pub fn play_event(
    pack: &Pack,
    starting_state: &StartingState,
    event: &str,
    setup: &EventSetup,
) -> Result<PlayedEvent, SetupError> {
    let mut campaign = seeded(pack, starting_state, setup.seed, 1)?;
    let event = find::<StoryEvent>(pack, event)?;
    let pinned: Vec<(usize, usize)> = event
        .cast
        .iter()
        .enumerate()
        .filter_map(|(role, id)| Some((role, campaign.world.position(setup.cast.get(&**id)?)?)))
        .collect();
    // Whoever is given a role goes along.
    let mut squad: Vec<usize> = pinned
        .iter()
        .map(|(_, who)| *who)
        .chain(campaign.state.squad.clone())
        .collect::<IndexSet<_>>()
        .into_iter()
        .collect();
    squad.truncate(campaign.state.squad.len().max(pinned.len()));
    squad.sort_unstable();
    campaign.state.squad = squad;
    let scope = campaign.nearest_cast(event, &pinned);
    Ok(campaign.played_event(event, &scope, setup.choice))
}

/// Every event, in the order that the pack lists them.
pub fn eligibility(pack: &Pack, starting_state: &StartingState) -> Result<Vec<Eligibility>, SetupError> {
    let campaign = Campaign::staged(pack, starting_state)?;
    let judged = campaign.world.events.iter().map(|&event| {
        let scope = campaign.nearest_cast(event, &[]);
        let reasons = campaign.reasons(event, &scope);
        let cast = campaign.cast_list(event, &scope);
        let id = event.id.to_string();
        let name = event.name.to_string();
        let weight = campaign.value(&event.weight, &scope);
        Eligibility { id, name, eligible: reasons.iter().all(|reason| reason.holds), weight, cast, reasons }
    });
    Ok(judged.collect())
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
    let state_value = |name: &String| {
        let value = campaign.read(name, &Scope::default())?;
        let is_condition = place.type_of(name)? == Type::Condition;
        let state_value =
            StateValue { name: name.clone(), value, is_condition, bounds: place.bounds(name), is_settable: false };
        Some(StateValue {
            is_settable: campaign.trial_run(Rng::for_run(0, 0)).give(&Expr::new(&state_value.given(value))).is_ok(),
            ..state_value
        })
    };
    Ok(names.iter().filter_map(state_value).collect())
}

impl<'p> Campaign<'p> {
    fn notice_hooks(&mut self) {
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

    /// The first cast that fails fewest of the event's needs, among those that keep each pinned role.
    fn nearest_cast(&self, event: &'p StoryEvent, pinned: &[(usize, usize)]) -> Scope<'p> {
        let misses = |scope: &Scope<'p>| {
            let unpinned = pinned.iter().filter(|(role, who)| scope.cast.get(*role) != Some(who)).count();
            (unpinned, self.reasons(event, scope).iter().filter(|reason| !reason.holds).count())
        };
        let anyone =
            || Scope { roles: Some(&event.cast), ..Scope::of(self.state.party().into_iter().take(event.cast.len())) };
        self.casts(event).into_iter().min_by_key(misses).unwrap_or_else(anyone)
    }

    fn reasons(&self, event: &'p StoryEvent, scope: &Scope<'p>) -> Vec<Reason> {
        let failing = |text: &str| Reason { holds: false, text: text.to_owned() };
        let mut reasons: Vec<Reason> = self.bar_to(event).map(failing).into_iter().collect();
        reasons.extend(
            event.conditions.iter().map(|condition| Reason {
                holds: self.holds(condition, scope),
                text: self.explained(condition, scope),
            }),
        );
        reasons.extend((self.value(&event.weight, scope) <= 0).then(|| failing("Its weight is not above 0.")));
        reasons.extend(
            (!event.choices.iter().any(|choice| self.allows(&choice.condition, scope)))
                .then(|| failing("No choice is on offer.")),
        );
        reasons
    }

    fn explained(&self, condition: &Expr, scope: &Scope<'p>) -> String {
        match self.actuals(condition, scope) {
            actuals if actuals.is_empty() => format!("`{condition}`"),
            actuals => format!("`{condition}`: {actuals}"),
        }
    }

    fn cast_list(&self, event: &StoryEvent, scope: &Scope<'p>) -> IndexMap<String, String> {
        event
            .cast
            .iter()
            .zip(&scope.cast)
            .map(|(role, &who)| (role.to_string(), self.world.roster[who].0.id.to_string()))
            .collect()
    }

    fn played_event(&mut self, event: &'p StoryEvent, scope: &Scope<'p>, choice: Option<usize>) -> PlayedEvent {
        let told = event.choices.iter().map(|choice| OfferedChoice {
            text: self.filled(&choice.text, scope),
            refusal: choice
                .condition
                .as_ref()
                .filter(|condition| !self.holds(condition, scope))
                .map(|condition| self.explained(condition, scope)),
        });
        let mut played = PlayedEvent {
            id: event.id.to_string(),
            name: event.name.to_string(),
            cast: self.cast_list(event, scope),
            prompt: self.filled(&event.prompt, scope),
            choices: told.collect(),
            log: Vec::new(),
            events: Vec::new(),
            reasons: self.reasons(event, scope),
        };
        self.events = Events::new(true);
        if let Some(choice) = choice.and_then(|position| event.choices.get(position))
            && self.allows(&choice.condition, scope)
        {
            self.choose(choice, scope);
        }
        played.events = self.events.take();
        played.log = Log::of(&played.events);
        played
    }
}
