//! An expedition or a campaign behind the interface of every game.

use std::rc::Rc;

use dossier_schema::expedition::campaign::{
    Campaign as CampaignRules, Contract, Ending, Finish, Hook, Incident, Meter, Reaction, Service, StoryEvent, Style,
    Teammate,
};
use dossier_schema::expedition::{CampaignMetric, Encounter, Matchup};
use dossier_schema::{Address, Entry, Pack};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Campaign;
use super::checkpoint::Checkpoint;
use super::decisions::Action;
use super::given::StartingState;
use super::ledger::{Count, Ledger};
use super::run::{Outcome, Phase, Run};
use super::world::World;
use crate::events::Events;
use crate::expedition::fight;
use crate::harness::{Details, Quantity};
use crate::interface::{self, Audience, Game, PLAYER, State, Turn, Whereabouts};
use crate::rng::Rng;
use crate::search::{Foresight, search};
use crate::session::Heirs;
use crate::view::offers_of;
use crate::{Forecast, Group, LegalAction, Listing, Offer, Policy, SetupError, SimOptions, Simulation, View, find};

const USUAL_CAMPAIGNS: u64 = 100;

/// A run draws on every entry of these, so one that is broken would change it unnoticed.
const DRAWN_KINDS: [&str; 10] = [
    Contract::KIND,
    Hook::KIND,
    StoryEvent::KIND,
    Incident::KIND,
    Ending::KIND,
    Teammate::KIND,
    Meter::KIND,
    Reaction::KIND,
    Service::KIND,
    Encounter::KIND,
];

const METRICS: &[&str] = &[
    "win_rate",
    "success_rate",
    "rounds",
    "minor_injuries",
    "serious_injuries",
    "grave_injuries",
    "gold_earned",
    "hooks_raised",
];

pub(super) struct CampaignMatchup {
    pub pack: Pack,
    /// `None` for a whole campaign.
    pub contract: Option<Contract>,
    style: Style,
    starting_state: StartingState,
}

/// `matchup` names a contract or a campaign.
pub(in crate::expedition) fn simulation(
    pack: &Pack,
    matchup: &Matchup,
    given: &[String],
) -> Result<Simulation, SetupError> {
    for kind in DRAWN_KINDS {
        if let Some(id) = pack.ids(kind).find(|id| pack.entry(kind, id).is_none()) {
            return Err(SetupError::broken(format!("`{kind}.{id}` has errors")));
        }
    }
    let Some(style) = matchup.style.as_deref().or_else(|| pack.ids(Style::KIND).next()) else {
        return Err(SetupError::content("this needs a style to play it", "add one to `styles`"));
    };
    let style = find::<Style>(pack, style)?;
    let contract = matchup.contract.as_ref().map(|id| find::<Contract>(pack, id)).transpose()?;
    let mut starting_state = StartingState::new(matchup.situation.as_ref().map(ToString::to_string), given);
    if let Some(mission) = contract.and_then(|contract| contract.mission) {
        starting_state.given.insert(0, format!("mission == {mission}"));
    }
    let campaign = Campaign::staged(pack, &starting_state)?;
    if contract.is_none() && campaign.world.last_mission == 0 {
        let help = "add a contract with `offered: main` and `mission: 1`";
        return Err(SetupError::content("the campaign has no missions", help));
    }

    let title = contract.map_or(&campaign.world.rules.name, |contract| &contract.name);
    let own_entry = match contract {
        Some(contract) => format!("{}.{}", Contract::KIND, contract.id),
        None => format!("{}.{}", CampaignRules::KIND, CampaignRules::ID),
    };
    Ok(Simulation {
        is_single: false,
        id: matchup.id.to_string(),
        name: matchup.name.as_ref().map_or_else(|| format!("{title}, {}", style.name), ToString::to_string),
        entries: vec![own_entry, format!("{}.{}", Style::KIND, style.id)],
        metrics: METRICS,
        noun: if contract.is_some() { "expedition" } else { "campaign" },
        round_noun: if contract.is_some() { "fight" } else { "expedition" },
        usual_runs: if contract.is_some() { SimOptions::default().runs } else { USUAL_CAMPAIGNS },
        game: Box::new(CampaignMatchup {
            pack: pack.clone(),
            contract: contract.cloned(),
            style: style.clone(),
            starting_state,
        }),
    })
}

impl CampaignMatchup {
    fn run_in<'p>(&'p self, world: Rc<World<'p>>, rng: Rng, audience: Audience) -> Run<'p> {
        let mut campaign = Campaign::new(world);
        campaign.stage(&self.starting_state).expect("the same state was set when the matchup was compiled");
        campaign.ledger = Ledger::default();
        campaign.events = audience.events();
        campaign.seed(rng);
        Run::new(campaign, self.contract.as_ref(), &self.style, audience)
    }
}

impl Game for CampaignMatchup {
    type State<'g> = Run<'g>;
    type Totals = Ledger;
    /// Its name.
    type Metric = String;

    const OUTCOMES: &'static [&'static str] = Outcome::NAMES;
    const BATCH: u64 = 2;

    fn start(&self, rng: Rng, audience: Audience) -> Run<'_> {
        let world = World::new(&self.pack).expect("the same world was made when the matchup was compiled");
        self.run_in(Rc::new(world), rng, audience)
    }

    fn restart<'g>(&'g self, run: &mut Run<'g>, rng: Rng) {
        *run = self.run_in(Rc::clone(&run.campaign.world), rng, Audience::Nobody);
    }

    fn blank_totals(&self) -> Ledger {
        Ledger::default()
    }

    fn record(&self, run: &Run<'_>, totals: &mut Ledger) {
        totals.add(Count::Runs, "", 1);
        totals.merge(&run.campaign.ledger);
        for (id, _) in run.campaign.ledger.by_id(Count::Event) {
            totals.add(Count::RunsWithEvent, id, 1);
        }
    }

    fn merge(&self, totals: &mut Ledger, more: &Ledger) {
        totals.merge(more);
    }

    fn details(&self, totals: &Ledger) -> Details {
        super::report::details(self, totals)
    }

    fn metric(&self, name: &str) -> Option<String> {
        CampaignMetric::parse(name).map(|_| name.to_owned())
    }

    fn measure(&self, run: &Run<'_>, name: &String) -> Quantity {
        let Some(metric) = CampaignMetric::parse(name) else { return (0, 0) };
        let (amount, out_of) = run.campaign.ledger.measure(metric, run.campaign.world.last_mission);
        (amount.try_into().unwrap_or(u32::MAX), out_of as u32)
    }
}

impl interface::Action for Action {}

impl State for Run<'_> {
    type Action = Action;

    #[inline]
    fn turn(&self) -> Turn {
        match &self.phase {
            Phase::Fight(engagement) => engagement.fight().turn(),
            Phase::Over(outcome) => Turn::Over(*outcome as usize),
            _ => Turn::Side(PLAYER),
        }
    }

    fn legal(&self, into: &mut Vec<Action>) {
        self.list_legal(into);
    }

    #[inline]
    fn apply(&mut self, action: Action) {
        self.take(action);
    }

    fn is_forced(&self) -> bool {
        matches!(&self.phase, Phase::Fight(engagement) if engagement.fight().is_forced())
    }

    /// The hidden meters stay as they are. A simulated player is taken to keep count of them.
    fn redeal(&mut self, side: usize, mut rng: Rng) {
        if let Phase::Fight(engagement) = &mut self.phase {
            engagement.change(|fight| fight.redeal(side, rng.fork()));
        }
        self.campaign.seed(rng);
    }

    fn rng(&mut self) -> &mut Rng {
        &mut self.campaign.rng
    }

    fn events(&mut self) -> &mut Events {
        &mut self.campaign.events
    }

    fn rounds(&self) -> usize {
        match self.contract {
            Some(_) => self.campaign.ledger.total(Count::Fights) as usize,
            None => self.campaign.state.visit as usize,
        }
    }

    fn cards_played(&self) -> u64 {
        self.campaign.ledger.total(Count::CardsPlayed)
    }

    fn view(&self, side: usize) -> View {
        self.view_for(side)
    }

    fn whereabouts(&self) -> Whereabouts {
        match self.phase {
            Phase::Fight(_) => Whereabouts::Fight,
            Phase::Hub if self.purchases.is_empty() => Whereabouts::NewVisit,
            _ => Whereabouts::Elsewhere,
        }
    }

    fn checkpoint(&self) -> Option<Value> {
        self.take_checkpoint().map(|checkpoint| json!(checkpoint))
    }

    fn go_back(&mut self, checkpoint: &Value) -> Option<Vec<Address>> {
        let mut heirs = Heirs::new(self.campaign.world.pack);
        self.restore(Checkpoint::deserialize(checkpoint).ok()?, &mut heirs)?;
        Some(heirs.into_gone())
    }

    /// Outside a fight, it would tell of the nodes ahead and the hidden meters.
    fn forecast(&self, action: Action) -> Forecast {
        match (&self.phase, action) {
            (Phase::Fight(engagement), Action::Fight(action)) => engagement.fight().forecast(action),
            _ => Forecast::default(),
        }
    }

    fn secrets(&self) -> Vec<Listing> {
        self.hidden_meters()
    }

    fn describe(&self, action: Action) -> LegalAction {
        self.described(action)
    }

    fn offers(&self) -> Vec<Offer> {
        match &self.phase {
            Phase::Fight(engagement) => {
                let mut offers = engagement.fight().offers();
                offers.retain(|offer| offer.group != Group::Retreat || engagement.allows(fight::Action::Retreat));
                offers
            }
            _ => offers_of(self.legal_actions().into_iter().map(|action| self.describe(action))),
        }
    }

    /// A campaign's scenarios stage moments, and have no step for a decision. Its id stands for one.
    fn step(&self, action: Action) -> Value {
        self.describe(action).id.into()
    }

    fn snapshot(&self) -> Value {
        let state = &self.campaign.state;
        json!({ "visit": state.visit, "mission": state.mission, "gold": state.gold, "supplies": state.supplies })
    }

    fn expectations(&self) -> Vec<String> {
        let state = &self.campaign.state;
        vec![format!("gold == {} and supplies == {}", state.gold, state.supplies)]
    }

    fn scripted(&self, rng: &mut Rng) -> Action {
        self.styled_action(rng)
    }

    /// This is for the decisions between fights. A fight has its own.
    fn foresight(&self) -> Foresight {
        Foresight { steps: 8_000, games: 28, rounds: 0, early_rounds: 0, actions: 2_000, rivals: 3, is_wary: true }
    }

    fn is_past(&self, real: &Self, _last_round: usize) -> bool {
        self.campaign.ledger.expeditions() > real.campaign.ledger.expeditions()
    }

    fn has_gone_well(&self, real: &Self, _side: usize) -> bool {
        let won = |run: &Self| run.campaign.ledger.total(Count::Expeditions(Finish::Win));
        won(self) > won(real)
    }

    fn standing(&self, _side: usize) -> i64 {
        self.prospects()
    }

    /// Trying a change of kit would teach nothing, since the style would change it back.
    fn worth_trying(&self, into: &mut Vec<Action>) {
        self.list_legal(into);
        into.retain(|action| !matches!(action, Action::Refit(_)));
    }

    fn copy_to(&self, copy: &mut Self) {
        copy.clone_from(self);
        copy.stop_telling();
    }

    /// Whether to flee from a fight is up to the style, and so is all between fights unless the policy is `search`.
    #[inline]
    fn decide(&self, side: usize, policies: [Policy; 2], rng: &mut Rng) -> Action {
        match &self.phase {
            Phase::Fight(engagement) if self.wants_to_flee(engagement, rng) => Action::Fight(fight::Action::Retreat),
            Phase::Fight(engagement) => Action::Fight(engagement.fight().decide(side, policies, rng)),
            _ if policies[side] == Policy::Search => search(self, side, policies, rng),
            _ => self.styled_action(rng),
        }
    }
}
