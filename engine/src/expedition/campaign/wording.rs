//! A campaign's actions in words.

use dossier_schema::expedition::campaign::{Contract, Service, Teammate};
use dossier_schema::expedition::{Card, Faction, InjuryTier, RewardBundle, Trial};
use dossier_schema::{Address, Argument, Entry, Joint, Noun, Phrase, phrase};

use super::choices::{Choice, Pick};
use super::decisions::Action;
use super::goods::Goods;
use super::kit::Refit;
use super::lists::lane_name;
use super::member::OwnedCard;
use super::run::{Phase, Purchase, Run, ShopVisit};
use super::scenes::Scene;
use crate::interface::State;
use crate::{Group, LegalAction};

const NODE: Noun = Noun::new("node", "nodes");
const SUPPLY: Noun = Noun::new("supply", "supplies");

impl<'p> Run<'p> {
    pub(super) fn described(&self, action: Action) -> LegalAction {
        match (&self.phase, action) {
            (_, Action::Pick(pick)) => self.described_pick(pick),
            (_, Action::Refit(refit)) => self.described_refit(refit),
            (_, Action::Champion(who)) => self.described_teammate("choose_champion", who),
            (Phase::Champion(Some(who)), Action::Faction(place)) => {
                let (_, faction) = self.campaign.factions_for(*who)[place];
                let action =
                    LegalAction::new("choose_faction", Phrase::of(&faction.name)).about("faction", &*faction.id);
                LegalAction { hint: faction.description.as_ref().map(Phrase::of), ..action }
                    .of_entry(Faction::KIND, &faction.id)
            }
            (Phase::Fight(engagement), Action::Fight(action)) => engagement.fight().describe(action),
            (_, Action::Service(purchase)) => self.described_service(purchase),
            (_, Action::Take(place)) => self.described_contract(place),
            (_, Action::Deploy(who)) => self.described_teammate("deploy", who),
            (Phase::Shop(visit), Action::Buy { ware, who }) => self.described_ware(visit, ware, who),
            (Phase::Shop(visit), Action::Restock) => LegalAction {
                cost: self.restock_price(visit),
                ..LegalAction::new("restock", phrase!("Have the shop stocked again"))
            },
            (_, Action::Lane(lane)) => LegalAction::new("take_lane", lane_name(lane)).about("lane", lane.name()),
            (_, Action::Retreat) => self.described_retreat(),
            (Phase::Event(scene), Action::Choose(position)) => self.described_choice(scene, position),
            (Phase::Trial(battle), Action::AcceptTrial(true)) => battle.trial.map(described_trial).unwrap_or_default(),
            (_, Action::AcceptTrial(_)) => LegalAction::new("decline_trial", phrase!("Decline the trial")),
            (Phase::Reward(rewards), Action::Reward(position)) => {
                let RewardBundle { id, name, .. } = rewards[position];
                LegalAction::new("take_reward", Phrase::of(name))
                    .about("reward", &**id)
                    .of_entry(RewardBundle::KIND, id)
            }
            _ => LegalAction { group: Group::EndTurn, ..LegalAction::new("go_on", self.going_on()) },
        }
    }

    fn described_choice(&self, scene: &Scene<'p>, position: usize) -> LegalAction {
        let choice = &scene.choices[position];
        let line = self.campaign.filled(&choice.text, &scene.scope);
        let action = match choice.check.as_ref().map(|check| self.campaign.odds(check, &scene.scope)) {
            Some(percent) => {
                LegalAction::new("choose", phrase!("{line} ({percent}%)", line, percent)).with("percent", percent)
            }
            None => LegalAction::new("choose", Phrase::of(line)),
        };
        let action = action.about("choice", position + 1).with("event", &*scene.event.id);
        match scene.beat {
            Some(beat) => action.with("beat", beat),
            None => action,
        }
    }

    fn going_on(&self) -> Phrase {
        match self.phase {
            Phase::Shop(_) => phrase!("Leave the shop"),
            Phase::Rest => phrase!("Go on without resting"),
            Phase::Outfit => phrase!("Set out"),
            Phase::Debrief(_) => phrase!("Go on"),
            _ if self.risks_a_grave_injury() => phrase!("Press on, and risk a grave injury"),
            _ => phrase!("Press on"),
        }
    }

    fn risks_a_grave_injury(&self) -> bool {
        let state = &self.campaign.state;
        state.squad.iter().any(|&who| state.members[who].injured(InjuryTier::Serious) > 0)
    }

    fn described_retreat(&self) -> LegalAction {
        let mut hints = vec![phrase!("It keeps {percent}% of the gold.", percent = self.campaign.retreat_percent())];
        let percent = self.campaign.world.rules.injuries.retreat_grave_percent;
        if percent > 0 && self.risks_a_grave_injury() {
            hints.push(phrase!("{percent}% of the time, a serious injury turns grave on the way.", percent));
        }
        let hint = Some(Phrase::list(hints, Joint::SPACE));
        LegalAction { hint, group: Group::Retreat, ..LegalAction::new("retreat", phrase!("Turn back")) }
    }

    fn described_teammate(&self, kind: &str, who: usize) -> LegalAction {
        let teammate = self.campaign.state.members[who].teammate;
        let hint = self.campaign.risk_to(who).or_else(|| teammate.description.as_ref().map(Phrase::of));
        let action = LegalAction::new(kind, Phrase::of(&teammate.name)).about("teammate", &*teammate.id);
        LegalAction { hint, ..action }.of_entry(Teammate::KIND, &teammate.id)
    }

    /// An action on one teammate's card. `tier` is that of the face to show.
    fn about_card(&self, kind: &str, label: Phrase, who: usize, card: &OwnedCard<'p>, tier: usize) -> LegalAction {
        let action = LegalAction::new(kind, label).about("teammate", self.campaign.world.id(who));
        LegalAction {
            source: Some((Address::new(Card::KIND, card.id), tier)),
            ..action.about("card", card.reference().0)
        }
    }

    fn described_pick(&self, pick: Pick) -> LegalAction {
        let campaign = &self.campaign;
        match (campaign.state.choices.front(), pick) {
            (Some(Choice::Draft { goods, .. }), Pick::Take(place)) => {
                let (kind, id, _) = goods[place].label();
                let action = LegalAction::new("draft", Phrase::of(goods[place].named())).about("kind", kind);
                LegalAction { group: Group::Hand, ..action.about("ware", id).of_entry(kind, id) }
            }
            (_, Pick::Upgrade { who, place }) => {
                let card = &campaign.state.members[who].deck[place];
                let label = phrase!("{card}+", card = campaign.named_card(card));
                let cost = Some(campaign.surcharge(pick)).filter(|&surcharge| surcharge != 0);
                LegalAction {
                    cost,
                    group: Group::Hand,
                    ..self.about_card("upgrade_card", label, who, card, card.tier + 1)
                }
            }
            (_, Pick::Remove { who, place }) => {
                let card = &campaign.state.members[who].deck[place];
                let label = phrase!(
                    "{unit} gives up {card}",
                    unit = campaign.world.named(who),
                    card = campaign.named_card(card)
                );
                self.about_card("remove_card", label, who, card, card.tier).under(phrase!("Thin a deck"))
            }
            _ => LegalAction::new("pass", phrase!("Take nothing")),
        }
    }

    fn described_refit(&self, refit: Refit) -> LegalAction {
        let campaign = &self.campaign;
        let world = &campaign.world;
        let about_gear = |kind: &str, label: Phrase, who: usize, gear: Goods<'p>| {
            let (gear_kind, id, _) = gear.label();
            LegalAction::new(kind, label).about("teammate", world.id(who)).about("gear", id).of_entry(gear_kind, id)
        };
        let (who, action) = match refit {
            Refit::AddCard { who, place } => {
                let card = &campaign.state.spare_cards[place];
                let label = phrase!("Add {card}", card = campaign.named_card(card));
                (who, self.about_card("add_card", label, who, card, card.tier))
            }
            Refit::StowCard { who, place } => {
                let card = &campaign.state.members[who].deck[place];
                let label = phrase!("Take out {card}", card = campaign.named_card(card));
                (who, self.about_card("stow_card", label, who, card, card.tier))
            }
            Refit::Equip { who, from: None, place } => {
                let gear = Goods::Gear(campaign.gear_at(None, place));
                (who, about_gear("equip", phrase!("Wear {gear}", gear = gear.named()), who, gear))
            }
            Refit::Equip { who, from: Some(wearer), place } => {
                let gear = Goods::Gear(campaign.gear_at(Some(wearer), place));
                let label = phrase!("Wear {wearer}'s {gear}", wearer = world.named(wearer), gear = gear.named());
                (who, about_gear("equip", label, who, gear).about("from", world.id(wearer)))
            }
            Refit::Unequip { who, place } => {
                let gear = Goods::Gear(campaign.gear_at(Some(who), place));
                (who, about_gear("unequip", phrase!("Take off {gear}", gear = gear.named()), who, gear))
            }
        };
        action.under(Phrase::of(world.name(who)))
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
        let action = action.of_entry(Service::KIND, &service.id).under(phrase!("Services"));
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
        let pitch = contract.lines.offer.first().map(|line| Phrase::of(self.campaign.filled(line, &offer.scope)));
        let mut hints: Vec<Phrase> = pitch.into_iter().collect();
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
            .of_entry(Contract::KIND, &contract.id)
            .with("offered", dossier_schema::word_for(&contract.offered))
            .with("gold", offer.terms.gold)
            .with("risk", offer.terms.risk)
            .with("nodes", nodes)
            .with("hooks", Argument::List(hooks, Joint::AND).to_value())
            .with("traits", Argument::List(traits, Joint::AND).to_value())
    }

    fn described_ware(&self, visit: &ShopVisit<'p>, ware: usize, who: Option<usize>) -> LegalAction {
        let ware = &visit.wares[ware];
        let (kind, id, name) = ware.goods.label();
        let mut action = LegalAction::new("buy", Phrase::of(name)).about("kind", kind).about("ware", id);
        if let Some(who) = who {
            action.label = phrase!("{name} for {teammate}", name, teammate = self.campaign.world.name(who));
            action = action.about("teammate", self.campaign.world.id(who));
        }
        LegalAction { cost: Some(ware.price), ..action }.of_entry(kind, id).under(phrase!("Wares"))
    }
}

fn described_trial(trial: &Trial) -> LegalAction {
    let action =
        LegalAction::new("accept_trial", phrase!("Accept {trial}", trial = &trial.name)).with("trial", &*trial.id);
    LegalAction { source: Some((Address::new(Trial::KIND, &trial.id), 0)), ..action }
}
