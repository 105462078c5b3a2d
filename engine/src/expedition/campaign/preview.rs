//! The board, the shop and the story as they would be in a given state.

use crate::LogLine;
use dossier_schema::expedition::campaign::{EventChoice, Moment, Offering, ResolveMode, StoryEvent, StoryPlace};
use dossier_schema::expedition::{GearRarity, Slot, Tag};
use dossier_schema::expr::{Expr, Names, Type};
use dossier_schema::{Noun, Pack, Ref};
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::Campaign;
use super::board::Offer;
use super::given::StartingState;
use super::goods::Goods;
use super::reading::Scope;
use super::scenes::Scene;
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
    /// The beats and the sequels that the choices have led to, in order.
    pub later: Vec<PlayedBeat>,
}

/// A further beat of a scene, or the start of a sequel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlayedBeat {
    /// The id of the event that it is in.
    pub event: String,
    pub choices: Vec<OfferedChoice>,
    /// What the choice that was made here led to, up to the next beat's prompt.
    pub log: Vec<LogLine>,
    #[serde(skip)]
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OfferedChoice {
    pub text: String,
    /// Why it is not on offer, if it is not.
    pub refusal: Option<String>,
    /// What the player is told of that.
    pub locked: Option<String>,
    /// The odds of its check.
    pub percent: Option<i32>,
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
    /// The choices after that, through the scene's beats and on into its sequels.
    pub then: Vec<usize>,
    pub seed: u64,
}

const EXPEDITION: Noun = Noun::new("expedition", "expeditions");

/// A role that is given to one teammate, both by position.
struct Pin {
    role: usize,
    who: usize,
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

/// Event `number` of a seed, or `None` if none is eligible.
pub fn roll_story(
    pack: &Pack,
    starting_state: &StartingState,
    seed: u64,
    number: u64,
    setup: &EventSetup,
) -> Result<Option<PlayedEvent>, SetupError> {
    let mut campaign = seeded(pack, starting_state, seed, number)?;
    let Some((event, scope)) = campaign.draw_event() else { return Ok(None) };
    Ok(Some(campaign.played_event(event, &scope, setup)))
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
    let mut pinned = Vec::new();
    for (role, id) in event.cast.iter().enumerate() {
        if let Some(teammate) = setup.cast.get(&**id)
            && let Some(who) = campaign.world.position(teammate)
        {
            pinned.push(Pin { role, who });
        }
    }
    // Whoever is given a role goes along.
    let mut going: IndexSet<usize> = pinned.iter().map(|pin| pin.who).collect();
    going.extend(campaign.state.squad.iter().copied());
    let mut squad: Vec<usize> = going.into_iter().collect();
    squad.truncate(campaign.state.squad.len().max(pinned.len()));
    squad.sort_unstable();
    campaign.state.squad = squad;
    let scope = campaign.nearest_cast(event, &pinned);
    Ok(campaign.played_event(event, &scope, setup))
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
    fn nearest_cast(&self, event: &'p StoryEvent, pinned: &[Pin]) -> Scope<'p> {
        let misses = |scope: &Scope<'p>| {
            let unpinned = pinned.iter().filter(|pin| scope.cast.get(pin.role) != Some(&pin.who)).count();
            let failed = self.reasons(event, scope).iter().filter(|reason| !reason.holds).count();
            (unpinned, failed)
        };
        let anyone =
            || Scope { roles: Some(&event.cast), ..Scope::of(self.state.party().into_iter().take(event.cast.len())) };
        self.casts(event).into_iter().min_by_key(misses).unwrap_or_else(anyone)
    }

    fn reasons(&self, event: &'p StoryEvent, scope: &Scope<'p>) -> Vec<Reason> {
        let failing = |text: &str| Reason { holds: false, text: text.to_owned() };
        let mut reasons = Vec::new();
        if let Some(bar) = self.bar_to(event) {
            reasons.push(failing(bar));
        }
        if self.is_cooling_down(event) {
            reasons.push(failing("Its cooldown has not passed."));
        }
        for condition in event.conditions.iter() {
            reasons.push(Reason { holds: self.holds(condition, scope), text: self.explained(condition, scope) });
        }
        if self.value(&event.weight, scope) <= 0 {
            reasons.push(failing("Its weight is not above 0, so it comes only as a sequel."));
        }
        if !event.choices.iter().any(|choice| self.allows(&choice.condition, scope)) {
            reasons.push(failing("No choice is on offer."));
        }
        reasons
    }

    fn explained(&self, condition: &Expr, scope: &Scope<'p>) -> String {
        let actuals = self.actuals(condition, scope);
        if actuals.is_empty() { format!("`{condition}`") } else { format!("`{condition}`: {actuals}") }
    }

    fn cast_list(&self, event: &StoryEvent, scope: &Scope<'p>) -> IndexMap<String, String> {
        let roles = event.cast.iter().zip(&scope.cast);
        roles.map(|(role, &who)| (role.to_string(), self.world.id(who).to_owned())).collect()
    }

    fn offered_choice(&self, choice: &EventChoice, scope: &Scope<'p>) -> OfferedChoice {
        let refusal = match &choice.condition {
            Some(condition) if !self.holds(condition, scope) => Some(self.explained(condition, scope)),
            _ => None,
        };
        OfferedChoice {
            text: self.filled(&choice.text, scope),
            locked: choice.locked.as_ref().filter(|_| refusal.is_some()).map(|why| self.filled(why, scope)),
            percent: choice.check.as_ref().map(|check| self.odds(check, scope)),
            refusal,
        }
    }

    fn offered_choices(&self, scene: &Scene<'p>) -> Vec<OfferedChoice> {
        scene.choices.iter().map(|choice| self.offered_choice(choice, &scene.scope)).collect()
    }

    fn played_event(&mut self, event: &'p StoryEvent, scope: &Scope<'p>, setup: &EventSetup) -> PlayedEvent {
        let reasons = self.reasons(event, scope);
        let prompt = self.filled(&event.prompt, scope);
        self.events = Events::new(true);
        let first = self.open_event(event, scope.clone());
        self.events.take();

        let mut beats = Vec::new();
        let mut scene = Some(first);
        let mut positions = setup.choice.into_iter().flat_map(|first| [first].into_iter().chain(setup.then.clone()));
        while let Some(beat) = scene.take() {
            let choices = self.offered_choices(&beat);
            if let Some(position) = positions.next().filter(|position| self.offered(&beat).contains(position)) {
                let next = self.choose(&beat, position);
                while let Some(&plainest) = self.picks().first() {
                    self.take_pick(plainest);
                }
                scene = next.or_else(|| self.skip_to_a_sequel());
            }
            let events = self.events.take();
            beats.push(PlayedBeat { event: beat.event.id.to_string(), choices, log: Log::of(&events), events });
        }
        let PlayedBeat { choices, log, events, .. } = beats.remove(0);
        let (id, name) = (event.id.to_string(), event.name.to_string());
        PlayedEvent {
            id,
            name,
            cast: self.cast_list(event, scope),
            prompt,
            choices,
            log,
            events,
            reasons,
            later: beats,
        }
    }

    /// Lets expeditions go by, with the same squad and nothing else happening, until a sequel is due.
    fn skip_to_a_sequel(&mut self) -> Option<Scene<'p>> {
        let pending = self.state.sequels.iter().min_by_key(|pending| pending.due)?;
        let (called, wait) = (pending.event, pending.due - self.state.expeditions);
        if wait > 0 {
            self.state.expeditions += wait;
            self.state.expedition.events.clear();
            event!(self.events, Step "time_passes", "{time} later:", time = EXPEDITION.counted(wait));
        }
        let Some((event, scope)) = self.take_sequel(|_| true) else {
            event!(self.events, Step "sequel_waits", "The sequel {event} cannot come as things stand.", event = &called.name);
            return None;
        };
        Some(self.open_event(event, scope))
    }
}
