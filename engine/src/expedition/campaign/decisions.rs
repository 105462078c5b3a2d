//! What the player can decide in each phase of a campaign, and what comes of it.

use dossier_schema::Argument;
use dossier_schema::expedition::campaign::{Expense, Finish, Venue};
use dossier_schema::expedition::{Lane, Trial};

use super::battle::Battle;
use super::choices::Pick;
use super::kit::Refit;
use super::ledger::Count;
use super::reading::Scope;
use super::run::{Done, Phase, Purchase, Run, ShopVisit, Task};
use crate::expedition::fight;
use crate::interface::State;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    Champion(usize),
    /// The champion's, by its place among those on offer.
    Faction(usize),
    Pick(Pick),
    Refit(Refit),
    Service(Purchase),
    /// Take the contract at this place on the board.
    Take(usize),
    Deploy(usize),
    /// It is for the collection, unless it is for someone.
    Buy {
        ware: usize,
        who: Option<usize>,
    },
    Restock,
    Lane(Lane),
    /// Leave a shop, a Rest node or the like, or press on along the trail.
    GoOn,
    Retreat,
    /// Make an event's choice, by its position.
    Choose(usize),
    AcceptTrial(bool),
    Reward(usize),
    Fight(fight::Action),
}

impl<'p> Run<'p> {
    fn venue(&self) -> Option<Venue> {
        match self.phase {
            Phase::Hub => Some(Venue::Hub),
            Phase::Shop(_) => Some(Venue::Shop),
            Phase::Trail { may_camp: true } => Some(Venue::Trail),
            Phase::Rest => Some(Venue::Rest),
            _ => None,
        }
    }

    /// Whether the service at this position among the world's is offered in this phase, to anyone.
    pub(super) fn offers_service(&self, position: usize) -> bool {
        let service = self.campaign.world.services[position];
        match &self.phase {
            Phase::Shop(visit) => self.campaign.shop_services(visit.shop).iter().any(|listed| listed.id == service.id),
            _ => self.venue().is_some_and(|venue| service.at.contains(&venue)),
        }
    }

    /// `None` if it cannot be had. The service must be one that is offered.
    pub(super) fn price_of(&self, purchase: Purchase) -> Option<i32> {
        if self.purchases.contains(&purchase) {
            return None;
        }
        self.campaign.quote(self.campaign.world.services[purchase.service], &Scope::of(purchase.client)).ok()
    }

    pub(super) fn legal_purchases(&self) -> Vec<Purchase> {
        let mut purchases = Vec::new();
        for (position, service) in self.campaign.world.services.iter().enumerate() {
            if self.offers_service(position) {
                let clients = self.campaign.clients(service).into_iter();
                purchases.extend(clients.map(|client| Purchase { service: position, client }));
            }
        }
        purchases.retain(|&purchase| self.price_of(purchase).is_some());
        purchases
    }

    pub(super) fn can_afford(&self, visit: &ShopVisit<'p>, ware: usize) -> bool {
        !visit.sold.contains(&ware) && visit.wares[ware].price <= self.campaign.state.gold
    }

    /// `None` if the shop cannot be stocked again.
    pub(super) fn restock_price(&self, visit: &ShopVisit<'p>) -> Option<i32> {
        let price = if self.campaign.state.free_rerolls > 0 { 0 } else { visit.shop.reroll_price.into() };
        (!visit.is_restocked && price <= self.campaign.state.gold).then_some(price)
    }

    /// An ambush falls on the squad before it can turn back.
    pub(super) fn is_ambushed(&self) -> bool {
        matches!(self.phase, Phase::Trail { may_camp: true }) && self.campaign.state.ahead.ambush.is_some()
    }

    pub(super) fn list_legal(&self, into: &mut Vec<Action>) {
        if !self.campaign.state.choices.is_empty() {
            into.extend(self.campaign.picks().into_iter().map(Action::Pick));
            return;
        }
        match &self.phase {
            Phase::Champion(None) => into.extend(self.campaign.state.party().into_iter().map(Action::Champion)),
            Phase::Champion(Some(who)) => into.extend((0..self.campaign.factions_for(*who).len()).map(Action::Faction)),
            Phase::Outfit => {
                into.push(Action::GoOn);
                into.extend(self.campaign.refits().into_iter().map(Action::Refit));
            }
            Phase::Hub => into.extend((0..self.campaign.state.board.len()).map(Action::Take)),
            Phase::Deploy(deployment) => {
                into.extend(self.candidates(&deployment.picked).into_iter().map(Action::Deploy));
            }
            Phase::Shop(visit) => {
                into.push(Action::GoOn);
                self.list_wares(visit, into);
            }
            Phase::Lane => into.extend(Lane::ALL.map(Action::Lane)),
            Phase::Trail { .. } if self.is_ambushed() => into.push(Action::GoOn),
            Phase::Trail { .. } => into.extend([Action::GoOn, Action::Retreat]),
            Phase::Rest | Phase::Debrief(_) => into.push(Action::GoOn),
            Phase::Event(scene) => into.extend(self.campaign.offered(scene).into_iter().map(Action::Choose)),
            Phase::Trial(_) => into.extend([true, false].map(Action::AcceptTrial)),
            Phase::Fight(engagement) => {
                let actions = engagement.fight().legal_actions().into_iter();
                into.extend(actions.filter(|&action| engagement.allows(action)).map(Action::Fight));
            }
            Phase::Reward(rewards) => into.extend((0..rewards.len()).map(Action::Reward)),
            Phase::Between | Phase::Over(_) => {}
        }
        if self.venue().is_some() {
            into.extend(self.legal_purchases().into_iter().map(Action::Service));
        }
    }

    fn list_wares(&self, visit: &ShopVisit<'p>, into: &mut Vec<Action>) {
        for ware in (0..visit.wares.len()).filter(|&ware| self.can_afford(visit, ware)) {
            let goods = visit.wares[ware].goods;
            if self.campaign.is_collected(goods) {
                into.push(Action::Buy { ware, who: None });
                continue;
            }
            for &who in &self.campaign.state.squad {
                if self.campaign.taker(goods, &[who]).is_some() {
                    into.push(Action::Buy { ware, who: Some(who) });
                }
            }
        }
        if self.restock_price(visit).is_some() {
            into.push(Action::Restock);
        }
    }

    #[inline]
    pub(super) fn take(&mut self, action: Action) {
        // Nearly every action of a run is a fight's, and leaves the phase as it is.
        if let (Phase::Fight(engagement), Action::Fight(action)) = (&mut self.phase, action) {
            engagement.apply(action, &mut self.campaign);
            if engagement.fight().outcome.is_none() {
                return;
            }
        }
        let result = self.leave_phase(action);
        self.go_on(result);
    }

    /// Carries out an action, and leaves the phase unless there is more to decide in it.
    #[inline(never)]
    fn leave_phase(&mut self, action: Action) -> Done {
        let is_ambushed = self.is_ambushed();
        if let Action::Service(purchase) = action {
            self.buy_service(purchase);
        }
        match (std::mem::replace(&mut self.phase, Phase::Between), action) {
            (phase, Action::Pick(pick)) => {
                self.campaign.take_pick(pick);
                // The pick may have closed every choice of the scene that waits.
                let is_scene_over = self.campaign.state.choices.is_empty()
                    && matches!(&phase, Phase::Event(scene) if self.campaign.offered(scene).is_empty());
                if !is_scene_over {
                    self.phase = phase;
                }
            }
            (phase, Action::Refit(refit)) => {
                self.campaign.refit(refit);
                self.phase = phase;
            }
            (_, Action::Champion(who)) => self.phase = Phase::Champion(Some(who)),
            (Phase::Champion(Some(who)), Action::Faction(faction)) => self.campaign.appoint(who, faction),
            (phase @ (Phase::Hub | Phase::Shop(_)), Action::Service(_)) => self.phase = phase,
            (Phase::Hub, Action::Take(place)) => {
                let offer = self.campaign.as_it_stands(self.campaign.state.board[place].clone());
                return self.start_deploying(offer);
            }
            (Phase::Deploy(mut deployment), Action::Deploy(who)) => {
                deployment.picked.push(who);
                self.deploy(deployment);
            }
            (Phase::Shop(visit), Action::Buy { ware, who }) => self.buy_ware(visit, ware, who),
            (Phase::Shop(visit), Action::Restock) => self.restock(visit),
            (Phase::Shop(_), _) => self.campaign.state.discount_percent = 0,
            (Phase::Lane, Action::Lane(lane)) => {
                self.lane = Some(lane);
                self.schedule(&[Task::Approach(0)]);
            }
            (Phase::Trail { .. }, Action::Retreat) => {
                self.campaign.turn_back();
                self.cut_short(Finish::Retreat, None);
            }
            (Phase::Trail { .. }, Action::GoOn) if !is_ambushed => {}
            (Phase::Trail { .. }, _) => self.schedule(&[Task::Ambush, Task::Trail { may_camp: false }]),
            (Phase::Event(scene), Action::Choose(position)) => {
                event!(self.campaign.events, Step "chosen", "Chosen: {line}", line = self.campaign.filled(&scene.choices[position].text, &scene.scope), choice = position + 1);
                if let Some(next) = self.campaign.choose(&scene, position) {
                    self.phase = Phase::Event(next);
                }
            }
            (Phase::Trial(battle), Action::AcceptTrial(is_accepted)) => self.answer_trial(battle, is_accepted),
            (Phase::Fight(engagement), _) => return self.after_fight(&engagement),
            (Phase::Reward(rewards), Action::Reward(position)) => self.campaign.take_reward(rewards[position]),
            _ => {}
        }
        Ok(())
    }

    fn buy_service(&mut self, purchase: Purchase) {
        let (Some(price), Some(venue)) = (self.price_of(purchase), self.venue()) else { return };
        let service = self.campaign.world.services[purchase.service];
        self.campaign.buy_service(service, &Scope::of(purchase.client), price, venue);
        self.purchases.push(purchase);
    }

    fn buy_ware(&mut self, mut visit: ShopVisit<'p>, position: usize, who: Option<usize>) {
        let ware = visit.wares[position];
        event!(self.campaign.events, Step "bought", "Bought {goods}, {price} gold.", goods = ware.goods.named(), price = ware.price);
        let (kind, ..) = ware.goods.label();
        self.campaign.pay(ware.price, kind);
        self.campaign.count_goods(Count::Taken, ware.goods);
        self.campaign.gain(ware.goods, who.as_slice());
        visit.sold.push(position);
        self.phase = Phase::Shop(visit);
    }

    fn restock(&mut self, visit: ShopVisit<'p>) {
        let price = self.restock_price(&visit).unwrap_or(0);
        event!(self.campaign.events, Step "restocked", "The shop is stocked again, for {price} gold.", price);
        self.campaign.pay(price, Expense::RESTOCKS);
        self.campaign.state.free_rerolls = self.campaign.state.free_rerolls.saturating_sub(1);
        let shelves = self.campaign.stock(visit.shop);
        let wares = self.campaign.display(&shelves);
        self.phase = Phase::Shop(ShopVisit { wares, sold: Vec::new(), is_restocked: true, ..visit });
    }

    fn answer_trial(&mut self, mut battle: Battle<'p>, is_accepted: bool) {
        let Some(Trial { id, name, .. }) = battle.trial else { return };
        if is_accepted {
            event!(self.campaign.events, Step "trial_accepted", "The trial {trial} is accepted.", trial = Argument::named(id, name));
        } else {
            event!(self.campaign.events, Step "trial_declined", "The trial {trial} is declined.", trial = Argument::named(id, name));
            battle.trial = None;
        }
        self.schedule(&[Task::Fight(battle)]);
    }
}
