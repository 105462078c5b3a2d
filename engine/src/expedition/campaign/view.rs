//! A campaign as its player sees it, and its actions in words. A hidden meter shows nowhere here.

use dossier_schema::expedition::campaign::{Meter, MeterScope};
use dossier_schema::expedition::{Lane, RewardBundle, Trial};
use dossier_schema::{Address, Argument, Entry, Joint, Noun, Phrase, phrase};

use super::decisions::Action;
use super::reading::Scope;
use super::run::{Phase, Purchase, Run, ShopVisit};
use crate::interface::State;
use crate::{Figure, LegalAction, Seat, Status, View};

const NODE: Noun = Noun::new("node", "nodes");
const SUPPLY: Noun = Noun::new("supply", "supplies");

impl<'p> Run<'p> {
    pub(super) fn view_for(&self, side: usize) -> View {
        let view = match &self.phase {
            Phase::Fight(engagement) => engagement.fight().view(side),
            _ => {
                let seats = self.campaign.state.present().into_iter().map(|who| self.seat(who)).collect();
                let (phase, question) = self.question();
                View { phase, round: self.rounds(), question, seats, ..View::default() }
            }
        };
        let hooks = self.campaign.state.hooks.iter();
        let statuses =
            hooks.map(|hook| Status::harmful(&hook.def.id, &self.campaign.hook_title(hook), hook.level.into()));
        View { figures: self.figures(), statuses: statuses.collect(), ..view }
    }

    fn question(&self) -> (&'static str, Option<Phrase>) {
        let (phase, question) = match &self.phase {
            Phase::Hub => ("hub", phrase!("Which contract do you take?")),
            Phase::Deploy(deployment) => {
                let size = self.campaign.world.rules.squad_size;
                ("deploy", phrase!("Who goes? Pick {number} of {size}.", number = deployment.picked.len() + 1, size))
            }
            Phase::Shop(visit) => ("shop", shop_question(visit)),
            Phase::Lane => ("lane", phrase!("Which lane do you walk?")),
            Phase::Trail { .. } => ("trail", phrase!("Do you press on?")),
            Phase::Rest => ("rest", phrase!("How do you rest?")),
            Phase::Event { event, .. } => ("event", phrase!("{event}: what do you do?", event = &event.name)),
            Phase::Trial(battle) => {
                ("trial", phrase!("Do you face {encounter} under a trial?", encounter = &battle.encounter.name))
            }
            Phase::Reward(_) => ("reward", phrase!("Which reward do you take?")),
            Phase::Fight(_) => return ("fight", None),
            Phase::Between | Phase::Over(_) => return ("over", None),
        };
        (phase, Some(question))
    }

    fn figures(&self) -> Vec<Figure> {
        let state = &self.campaign.state;
        let mut figures = vec![
            Figure::new("mission", "Mission", self.campaign.level()),
            Figure::new("gold", "Gold", state.gold),
            Figure::new("supplies", "Supplies", state.supplies),
        ];
        if state.expedition.is_under_way {
            figures.push(Figure::new("haul", "Haul", state.expedition.haul));
            figures.push(Figure::new(
                "steps_left",
                "Nodes left",
                (state.expedition.length - state.expedition.step).max(0),
            ));
        }
        figures.extend(self.meters(MeterScope::Campaign, 0));
        figures
    }

    fn meters(&self, of: MeterScope, who: usize) -> impl Iterator<Item = Figure> {
        let shown = self.campaign.world.pack.all::<Meter>().filter(move |meter| meter.of == of && !meter.hidden);
        shown.filter_map(move |meter| {
            let value = self.campaign.meter_value(meter, (who, who), &Scope::default())?;
            Some(Figure::new(&meter.id, &meter.name, value))
        })
    }

    fn seat(&self, who: usize) -> Seat {
        let campaign = &self.campaign;
        let member = &campaign.state.members[who];
        let is_picked = matches!(&self.phase, Phase::Deploy(deployment) if deployment.picked.contains(&who));
        let injuries = member.injuries.iter().map(|injury| Status::harmful(&injury.id, &injury.name, 0));
        let gear = member.gear.iter().map(|gear| Status::helpful(&gear.id, &gear.name, 0));
        let cards = Figure::new("cards", "Cards", campaign.deck_size(who) as i32);
        let faction = &campaign.world.roster[who].2.name;
        Seat {
            id: campaign.world.id(who).to_owned(),
            name: campaign.world.name(who).to_owned(),
            is_player: true,
            is_active: is_picked,
            position: if member.is_benched { format!("{faction}, benched") } else { faction.to_string() },
            hp: member.hp(),
            max_hp: member.max_hp,
            figures: std::iter::once(cards).chain(self.meters(MeterScope::Teammate, who)).collect(),
            statuses: injuries.chain(gear).collect(),
            ..Seat::default()
        }
    }

    pub(super) fn described(&self, action: Action) -> LegalAction {
        let world = &self.campaign.world;
        match (&self.phase, action) {
            (Phase::Fight(engagement), Action::Fight(action)) => engagement.fight().describe(action),
            (_, Action::Service(purchase)) => self.described_service(purchase),
            (_, Action::Take(place)) => self.described_contract(place),
            (_, Action::Deploy(who)) => {
                LegalAction::new("deploy", Phrase::of(world.name(who))).about("teammate", world.id(who))
            }
            (Phase::Shop(visit), Action::Buy { ware, who }) => self.described_ware(visit, ware, who),
            (Phase::Shop(visit), Action::Restock) => LegalAction {
                cost: self.restock_price(visit),
                ..LegalAction::new("restock", phrase!("Have the shop stocked again"))
            },
            (_, Action::Lane(lane)) => {
                let label = if lane == Lane::Safe { phrase!("The safe lane") } else { phrase!("The risk lane") };
                LegalAction::new("take_lane", label).about("lane", lane.name())
            }
            (_, Action::Retreat) => LegalAction::new("retreat", phrase!("Turn back")),
            (Phase::Event { event, scope, .. }, Action::Choose(position)) => {
                let label = Phrase::of(self.campaign.filled(&event.choices[position].text, scope));
                LegalAction::new("choose", label).about("choice", position + 1).with("event", &*event.id)
            }
            (Phase::Trial(battle), Action::AcceptTrial(true)) => battle.trial.map(described_trial).unwrap_or_default(),
            (_, Action::AcceptTrial(_)) => LegalAction::new("decline_trial", phrase!("Decline the trial")),
            (Phase::Reward(rewards), Action::Reward(position)) => {
                let RewardBundle { id, name, .. } = rewards[position];
                let action = LegalAction::new("take_reward", Phrase::of(name)).about("reward", &**id);
                LegalAction { source: Some((Address::new(RewardBundle::KIND, id), 0)), ..action }
            }
            (Phase::Shop(_), _) => LegalAction::new("go_on", phrase!("Leave the shop")),
            (Phase::Rest, _) => LegalAction::new("go_on", phrase!("Go on without resting")),
            _ => LegalAction::new("go_on", phrase!("Press on")),
        }
    }

    fn described_service(&self, purchase: Purchase) -> LegalAction {
        let service = self.campaign.world.services[purchase.service];
        let mut label = self.campaign.service_label(service, purchase.client);
        if service.supplies > 0 {
            label = phrase!("{label} ({supplies})", label, supplies = SUPPLY.counted(service.supplies));
        }
        let mut action =
            LegalAction::new("buy_service", label).about("service", &*service.id).with("supplies", service.supplies);
        if let Some(who) = purchase.client {
            action = action.about("teammate", self.campaign.world.id(who));
        }
        let cost = self.price_of(purchase).filter(|&price| price > 0);
        LegalAction { cost, hint: service.description.as_ref().map(Phrase::of), ..action }
    }

    fn described_contract(&self, place: usize) -> LegalAction {
        let board = &self.campaign.state.board;
        let offer = self.campaign.as_it_stands(board[place].clone());
        let contract = offer.contract;
        let nodes = self.campaign.length_of(contract);
        let label = phrase!(
            "{name} ({nodes}, risk {risk}, {gold} gold)",
            name = &contract.name,
            nodes = NODE.counted(nodes as i64),
            risk = offer.terms.risk,
            gold = offer.terms.gold
        );
        let mut action = LegalAction::new("take_contract", label).about("contract", &*contract.id);
        // One contract can be posted twice, for two hooks.
        if board[..place].iter().any(|earlier| earlier.contract.id == contract.id) {
            action = action.about("place", place + 1);
        }

        let answered =
            self.campaign.answered_by(&offer).into_iter().filter_map(|(serial, _)| self.campaign.open_hook(serial));
        let hooks: Vec<Argument> =
            answered.map(|hook| Argument::named(&hook.def.id, &self.campaign.hook_title(hook))).collect();
        let traits: Vec<Argument> =
            offer.traits.iter().map(|threat| Argument::named(&threat.id, &threat.name)).collect();
        let mut hints = Vec::new();
        if contract.mission.is_some() {
            hints.push(phrase!("It is the next mission."));
        }
        if !hooks.is_empty() {
            hints.push(phrase!("It answers {hooks}.", hooks = Argument::List(hooks.clone(), Joint::AND)));
        }
        if !traits.is_empty() {
            hints.push(phrase!("Its boss has {traits}.", traits = Argument::List(traits.clone(), Joint::AND)));
        }
        action.hint = (!hints.is_empty()).then(|| Phrase::list(hints, Joint::SPACE));
        action
            .with("offered", dossier_schema::word_for(&contract.offered))
            .with("gold", offer.terms.gold)
            .with("risk", offer.terms.risk)
            .with("nodes", nodes)
            .with("hooks", Argument::List(hooks, Joint::AND).to_value())
            .with("traits", Argument::List(traits, Joint::AND).to_value())
    }

    fn described_ware(&self, visit: &ShopVisit<'p>, ware: usize, who: usize) -> LegalAction {
        let ware = &visit.wares[ware];
        let (kind, id, name) = ware.goods.label();
        let label = phrase!("{name} for {teammate}", name, teammate = self.campaign.world.name(who));
        let action = LegalAction::new("buy", label)
            .about("kind", kind)
            .about("ware", id)
            .about("teammate", self.campaign.world.id(who));
        LegalAction { cost: Some(ware.price), source: Some((Address::new(kind, id), 0)), ..action }
    }
}

/// It lists the stock, since what is too dear is no action.
fn shop_question(visit: &ShopVisit<'_>) -> Phrase {
    let mut stock = Vec::new();
    for (position, ware) in visit.wares.iter().enumerate() {
        if !visit.sold.contains(&position) {
            let (_, _, name) = ware.goods.label();
            stock.push(phrase!("{name} for {price}", name, price = ware.price));
        }
    }
    if stock.is_empty() {
        return phrase!("The shop has nothing left.");
    }
    phrase!("The shop has {stock} gold. What do you buy?", stock = Argument::list(stock, Joint::AND))
}

fn described_trial(trial: &Trial) -> LegalAction {
    let action =
        LegalAction::new("accept_trial", phrase!("Accept {trial}", trial = &trial.name)).with("trial", &*trial.id);
    LegalAction { source: Some((Address::new(Trial::KIND, &trial.id), 0)), ..action }
}
