//! A campaign as a series of decisions. What is left to do is a list of tasks, so a run can stop at any of them.

use dossier_schema::expedition::campaign::{Contract, Finish, Moment, Offering, Pool, Shop, StoryEvent, Style};
use dossier_schema::expedition::{Encounter, Lane, Node, NodeTable, RewardBundle, Trial};

use dossier_schema::{Argument, sentence_case};

use super::Campaign;
use super::battle::{Battle, Engagement};
use super::board::Offer;
use super::ledger::Count;
use super::reading::Scope;
use super::scenes::Scene;
use super::shop::Ware;
use crate::events::Events;
use crate::expedition::map::roll_lane;
use crate::interface::Audience;
use crate::{SetupError, find};

/// In the order of [`Outcome::NAMES`].
#[derive(Clone, Copy)]
pub(super) enum Outcome {
    Win,
    Loss,
    Timeout,
    Retreat,
    /// Content that cannot be played stopped it.
    Fault,
}

impl Outcome {
    pub(super) const NAMES: &[&str] = &["win", "loss", "timeout", "retreat", "fault"];
}

/// One way to take a service.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Purchase {
    /// A position among the world's services.
    pub service: usize,
    pub client: Option<usize>,
}

/// What the player has to decide.
#[derive(Clone)]
pub(super) enum Phase<'p> {
    /// Nothing: the next task is due.
    Between,
    /// Who the champion is, and then with that chosen, their faction.
    Champion(Option<usize>),
    /// Services, and then a contract.
    Hub,
    Deploy(Deployment<'p>),
    Shop(ShopVisit<'p>),
    /// Decks and gear.
    Outfit,
    Lane,
    /// Between two nodes. Once the squad has camped, it can only go on or turn back.
    Trail {
        may_camp: bool,
    },
    Rest,
    Event(Scene<'p>),
    /// Whether to fight this battle with its trial.
    Trial(Battle<'p>),
    Fight(Engagement<'p>),
    Reward(Vec<&'p RewardBundle>),
    Debrief(Finish),
    Over(Outcome),
}

#[derive(Clone)]
pub(super) struct Deployment<'p> {
    /// `None` once the contract is taken, when someone who was picked has to be replaced.
    pub offer: Option<Offer<'p>>,
    pub picked: Vec<usize>,
}

#[derive(Clone)]
pub(super) struct ShopVisit<'p> {
    pub shop: &'p Shop,
    pub wares: Vec<Ware<'p>>,
    /// Positions in `wares`, in the order that they were bought.
    pub sold: Vec<usize>,
    pub is_restocked: bool,
}

/// Something that is still to happen.
#[derive(Clone, Copy)]
pub(super) enum Task<'p> {
    ChooseChampion,
    GiveSignatures,
    Arrive,
    Shop,
    Outfit,
    ChooseLane,
    /// The way to the node with this index, and all that follows.
    Approach(usize),
    /// Story events, until the expedition has had its least number.
    CatchUp,
    /// A sequel that follows its scene at once, if there is one.
    Sequel,
    Trail {
        may_camp: bool,
    },
    Ambush,
    Enter(usize),
    Fight(Battle<'p>),
    Leave(usize),
    Finish(Finish),
    Debrief(Finish),
    /// Whether the run goes on.
    Close(Finish),
}

/// A campaign, or one expedition, that is waiting for a decision or is over.
#[derive(Clone)]
pub(crate) struct Run<'p> {
    pub(super) campaign: Campaign<'p>,
    /// `None` for a whole campaign.
    pub(super) contract: Option<&'p Contract>,
    /// It decides only for the policies.
    pub(super) style: &'p Style,
    pub(super) phase: Phase<'p>,
    /// The services taken in this phase, in order. None can be taken twice.
    pub(super) purchases: Vec<Purchase>,
    /// The map, in the order of [`Lane::ALL`], and the lane that the squad has taken.
    pub(super) lanes: [Vec<Node>; 2],
    pub(super) lane: Option<Lane>,
    /// The next task is last.
    pub(super) agenda: Vec<Task<'p>>,
    audience: Audience,
}

pub(super) type Done = Result<(), SetupError>;

impl<'p> Run<'p> {
    pub(super) fn new(
        campaign: Campaign<'p>,
        contract: Option<&'p Contract>,
        style: &'p Style,
        audience: Audience,
    ) -> Self {
        let mut run = Self {
            campaign,
            contract,
            style,
            phase: Phase::Between,
            purchases: Vec::new(),
            lanes: Default::default(),
            lane: None,
            agenda: vec![Task::Arrive, Task::GiveSignatures, Task::ChooseChampion],
            audience,
        };
        run.go_on(Ok(()));
        run
    }

    /// Does tasks until there is a decision to make. `so_far` is how the last action went.
    pub(super) fn go_on(&mut self, mut so_far: Done) {
        while so_far.is_ok() && matches!(self.phase, Phase::Between) && self.campaign.state.choices.is_empty() {
            let task = self.agenda.pop().unwrap_or(Task::Arrive);
            self.purchases.clear();
            so_far = self.do_task(task);
        }
        if let Err(error) = so_far {
            let why = error.to_string();
            self.campaign.ledger.add(Count::Fault, &why, 1);
            event!(self.campaign.events, Heading "fault", "Stopped: {why}", why);
            self.phase = Phase::Over(Outcome::Fault);
        }
    }

    /// From now on it is for nobody.
    pub(super) fn stop_telling(&mut self) {
        self.audience = Audience::Nobody;
        self.campaign.events = Events::default();
        self.campaign.watch = None;
    }

    /// These come next, in this order.
    pub(super) fn schedule(&mut self, tasks: &[Task<'p>]) {
        self.agenda.extend(tasks.iter().rev());
    }

    /// Ends an expedition that is not won, at a node or else between two.
    pub(super) fn cut_short(&mut self, finish: Finish, battle: Option<&Battle<'p>>) {
        let place = battle.map_or("trail", |battle| battle.node.map_or("ambush", Node::name));
        self.campaign.ledger.add(Count::LostAt, place, 1);
        if let Some(battle) = battle {
            self.campaign.ledger.add(Count::LostTo, &battle.encounter.id, 1);
        }
        self.end_expedition(finish);
    }

    /// One that is cut short has its story on the way home.
    fn end_expedition(&mut self, finish: Finish) {
        self.agenda.clear();
        self.schedule(&[Task::CatchUp, Task::Finish(finish), Task::Debrief(finish), Task::Close(finish)]);
    }

    fn do_task(&mut self, task: Task<'p>) -> Done {
        match task {
            Task::ChooseChampion => {
                if self.campaign.world.rules.company.champion && self.campaign.state.champion.is_none() {
                    self.phase = Phase::Champion(None);
                }
            }
            Task::GiveSignatures => {
                for who in self.campaign.state.party() {
                    self.campaign.unlock_cards(who, 1);
                }
            }
            Task::Arrive => return self.arrive(),
            Task::Shop => self.enter_shop(),
            Task::Outfit => {
                if self.campaign.world.rules.company.collection && self.campaign.has_loose_kit() {
                    self.phase = Phase::Outfit;
                }
            }
            Task::ChooseLane => return self.roll_map(),
            Task::Approach(index) => self.approach(index),
            Task::CatchUp => self.catch_up(),
            Task::Sequel => {
                if let Some((event, scope)) = self.campaign.take_sequel(|pending| pending.is_next) {
                    self.open_event(event, scope);
                }
            }
            Task::Trail { may_camp } => self.phase = Phase::Trail { may_camp },
            Task::Ambush => {
                if let Some(encounter) = self.campaign.state.ahead.ambush.take() {
                    self.schedule(&[Task::Fight(Battle { encounter, node: None, trial: None })]);
                }
            }
            Task::Enter(index) => return self.enter_node(index),
            Task::Fight(battle) => return self.start_fight(battle),
            Task::Leave(index) => {
                self.campaign.state.expedition.step += 1;
                self.schedule(&[Task::Approach(index + 1)]);
            }
            Task::Finish(finish) => return self.finish(finish),
            Task::Debrief(finish) => self.phase = Phase::Debrief(finish),
            Task::Close(finish) => self.close(finish),
        }
        Ok(())
    }

    fn arrive(&mut self) -> Done {
        if let Some(contract) = self.contract {
            let offer = self.campaign.post_alone(contract);
            return self.start_deploying(offer);
        }
        self.campaign.arrive();
        if self.campaign.state.board.is_empty() {
            let message = format!("the board is empty before mission {}", self.campaign.state.mission);
            return Err(SetupError::content(message, "add contracts"));
        }
        self.phase = Phase::Hub;
        Ok(())
    }

    pub(super) fn start_deploying(&mut self, offer: Offer<'p>) -> Done {
        find::<NodeTable>(self.campaign.world.pack, &offer.contract.table)?;
        let picked = self.fit_to_go(offer.required());
        self.deploy(Deployment { offer: Some(offer), picked });
        Ok(())
    }

    /// The champion, and then as many of `people` as may go.
    fn fit_to_go(&self, people: &[usize]) -> Vec<usize> {
        let state = &self.campaign.state;
        let others =
            people.iter().copied().filter(|&who| state.champion != Some(who) && !state.members[who].is_benched);
        state.champion.into_iter().chain(others).take(self.campaign.squad_places()).collect()
    }

    /// Those who could still be picked.
    pub(super) fn candidates(&self, picked: &[usize]) -> Vec<usize> {
        let mut party = self.campaign.state.party();
        party.retain(|who| !picked.contains(who) && !self.campaign.state.members[*who].is_benched);
        party
    }

    /// Asks for another teammate, unless the squad is full or there is no choice left.
    pub(super) fn deploy(&mut self, mut deployment: Deployment<'p>) {
        let places = self.campaign.squad_places().saturating_sub(deployment.picked.len());
        let candidates = self.candidates(&deployment.picked);
        if places > 0 && candidates.len() > places {
            self.phase = Phase::Deploy(deployment);
            return;
        }
        deployment.picked.extend(candidates.into_iter().take(places));
        let ranked = if deployment.picked.is_empty() { self.campaign.state.party() } else { deployment.picked };
        match deployment.offer {
            Some(offer) => {
                self.campaign.accept(offer, &ranked);
                let picked = self.fit_to_go(&self.campaign.state.squad);
                self.deploy(Deployment { offer: None, picked });
            }
            None => {
                self.campaign.set_out(&ranked);
                self.lane = None;
                self.schedule(&[Task::Shop, Task::Outfit, Task::ChooseLane]);
            }
        }
    }

    fn enter_shop(&mut self) {
        if let Some(shop) = self.campaign.world.shop {
            let shelves = self.campaign.enter_shop(shop);
            let wares = self.campaign.display(&shelves);
            self.phase = Phase::Shop(ShopVisit { shop, wares, sold: Vec::new(), is_restocked: false });
        }
    }

    pub(super) fn contract_in_hand(&self) -> Result<&'p Contract, SetupError> {
        let offer = self.campaign.state.expedition.offer.as_ref();
        offer
            .map(|offer| offer.contract)
            .ok_or_else(|| SetupError::content("no contract is in hand", "report this as a bug"))
    }

    pub(super) fn table(&self) -> Result<&'p NodeTable, SetupError> {
        find(self.campaign.world.pack, &self.contract_in_hand()?.table)
    }

    fn roll_map(&mut self) -> Done {
        let table = self.table()?;
        for lane in Lane::ALL {
            let rolled = roll_lane(table, lane, &mut self.campaign.rng);
            self.lanes[lane as usize] =
                rolled.map_err(|error| error.within(format_args!("`node_tables.{}`", table.id)))?;
        }
        self.phase = Phase::Lane;
        Ok(())
    }

    /// The nodes of the lane that the squad has taken.
    fn nodes(&self) -> &[Node] {
        self.lane.map_or(&[], |lane| &self.lanes[lane as usize])
    }

    fn approach(&mut self, index: usize) {
        if index == self.nodes().len() {
            self.end_expedition(Finish::Win);
            return;
        }
        let way = if index == 0 { Task::Ambush } else { Task::Trail { may_camp: true } };
        self.schedule(&[way, Task::Enter(index), Task::Leave(index)]);
        if index + 1 == self.nodes().len() {
            self.schedule(&[Task::CatchUp]);
        }
    }

    fn catch_up(&mut self) {
        let is_short =
            self.campaign.state.expedition.events.len() < self.campaign.world.rules.expedition.events.min.into();
        if is_short && let Some((event, scope)) = self.campaign.draw_event() {
            self.schedule(&[Task::CatchUp]);
            self.open_event(event, scope);
        }
    }

    fn open_event(&mut self, event: &'p StoryEvent, scope: Scope<'p>) {
        let scene = self.campaign.open_event(event, scope);
        self.schedule(&[Task::Sequel]);
        self.phase = Phase::Event(scene);
    }

    fn enter_node(&mut self, index: usize) -> Done {
        let node = self.nodes()[index];
        event!(self.campaign.events, Subheading "node", "Node {number}: {node}", number = index + 1, node = Argument::named(node.name(), &sentence_case(node.name())));
        match node {
            Node::Combat | Node::Elite | Node::Boss => return self.meet_enemies(node),
            Node::Event => {
                let has_room = self.campaign.state.expedition.events.len()
                    < self.campaign.world.rules.expedition.events.max.into();
                match if has_room { self.campaign.draw_event() } else { None } {
                    Some((event, scope)) => self.open_event(event, scope),
                    None => self.campaign.draw(Pool::Trail),
                }
            }
            Node::Rest => self.phase = Phase::Rest,
            Node::Shop => self.enter_shop(),
            Node::Cache => {
                let table = self.table()?;
                self.campaign.open_cache(table);
            }
            Node::RivalIntrusion => self.campaign.suffer_intrusion(),
        }
        Ok(())
    }

    fn meet_enemies(&mut self, node: Node) -> Done {
        let contract = self.contract_in_hand()?;
        let table = self.table()?;
        let campaign = &mut self.campaign;
        let named = match node {
            Node::Boss => contract.boss.as_ref(),
            _ => contract.waves.get(campaign.state.expedition.fights_won),
        };
        let encounter: &Encounter = match named {
            Some(id) => find(campaign.world.pack, id)?,
            None => campaign.draw_encounter(node)?,
        };
        let is_last_mission =
            contract.offered == Offering::Main && contract.mission.map(i32::from) == Some(campaign.world.last_mission);
        if node == Node::Boss && is_last_mission {
            campaign.begin_finale();
        }
        let trial: Option<&Trial> = if node == Node::Elite { campaign.draw_trial(table) } else { None };
        let battle = Battle { encounter, node: Some(node), trial };
        if trial.is_some() {
            self.phase = Phase::Trial(battle);
        } else {
            self.schedule(&[Task::Fight(battle)]);
        }
        Ok(())
    }

    fn start_fight(&mut self, battle: Battle<'p>) -> Done {
        // The log of a whole campaign would be too long to read with every fight in it.
        let is_summary = self.audience == Audience::Reader && self.contract.is_none();
        let audience = if is_summary { Audience::Nobody } else { self.audience };
        match self.campaign.engage(battle, audience)? {
            None => self.cut_short(Finish::Defeat, Some(&battle)),
            Some(engagement) if engagement.fight().outcome.is_some() => return self.after_fight(&engagement),
            Some(engagement) => self.phase = Phase::Fight(engagement),
        }
        Ok(())
    }

    pub(super) fn after_fight(&mut self, engagement: &Engagement<'p>) -> Done {
        if let Some(finish) = self.campaign.conclude(engagement)? {
            self.cut_short(finish, Some(&engagement.battle));
            return Ok(());
        }
        let Battle { node: Some(node), trial, .. } = engagement.battle else { return Ok(()) };
        let moment = match node {
            Node::Boss => Moment::BossWon,
            Node::Elite => Moment::EliteWon,
            _ => Moment::CombatWon,
        };
        self.campaign.fire(moment, &Scope::default());
        let ids: indexmap::IndexSet<_> = trial.iter().flat_map(|trial| &trial.rewards).collect();
        let rewards: Vec<&RewardBundle> = ids.into_iter().filter_map(|id| self.campaign.world.pack.get(id)).collect();
        if !rewards.is_empty() {
            self.phase = Phase::Reward(rewards);
        }
        Ok(())
    }

    fn finish(&mut self, finish: Finish) -> Done {
        let campaign = &mut self.campaign;
        campaign.finish(finish);
        campaign.check_fuel()?;
        let is_short_of_story =
            campaign.state.expedition.events.len() < campaign.world.rules.expedition.events.min.into();
        campaign.ledger.add(Count::ShortOfStory, "", is_short_of_story.into());
        Ok(())
    }

    fn close(&mut self, finish: Finish) {
        let campaign = &mut self.campaign;
        if self.contract.is_some() {
            self.phase = Phase::Over(match finish {
                Finish::Win => Outcome::Win,
                Finish::Retreat => Outcome::Retreat,
                Finish::Defeat => Outcome::Loss,
            });
        } else if campaign.state.mission > campaign.world.last_mission {
            campaign.end_story();
            self.phase = Phase::Over(Outcome::Win);
        } else if campaign.state.visit >= campaign.world.rules.visit_limit.into() {
            self.phase = Phase::Over(Outcome::Timeout);
        }
    }
}
