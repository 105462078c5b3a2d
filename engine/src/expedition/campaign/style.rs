//! The decisions of a simulated player between fights, as its style has them.
//!
//! A style weighs each thing once, since its conditions can roll dice. It remembers nothing, and tells from what has been
//! bought in the phase how far down its lists it has come.

use dossier_schema::expedition::Lane;
use dossier_schema::expedition::campaign::{Finish, ServiceRule, Venue};
use dossier_schema::expr::Expr;

use super::Campaign;
use super::battle::Engagement;
use super::decisions::Action;
use super::goods::Goods;
use super::ledger::Count;
use super::reading::{Scope, WareFacts};
use super::run::{Phase, Purchase, Run, ShopVisit};
use super::scenes::Scene;
use crate::expedition::fight;
use crate::interface::{PLAYER, State};
use crate::rng::Rng;

/// How far a style reads on in a scene.
const BEATS_AHEAD: u8 = 2;

/// A style's expression, with a fresh `luck`.
fn judge<'p>(campaign: &Campaign<'p>, expr: &Expr, scope: Scope<'p>, rng: &mut Rng) -> i32 {
    campaign.value(expr, &Scope { luck: rng.below(100) as i32, ..scope })
}

/// The option that scores highest, or any of several that do.
fn best<T: Copy, S: Ord>(mut options: Vec<T>, rng: &mut Rng, mut score: impl FnMut(T, &mut Rng) -> S) -> Option<T> {
    rng.shuffle(&mut options);
    options.into_iter().max_by_key(|&option| score(option, rng))
}

impl<'p> Run<'p> {
    pub(super) fn styled_action(&self, rng: &mut Rng) -> Action {
        let campaign = &self.campaign;
        let style = self.style;
        let chosen = match &self.phase {
            _ if !campaign.state.choices.is_empty() => {
                best(campaign.picks(), rng, |pick, _| self.pick_score(pick)).map(Action::Pick)
            }
            Phase::Fight(engagement) if self.wants_to_flee(engagement, rng) => {
                Some(Action::Fight(fight::Action::Retreat))
            }
            Phase::Fight(engagement) => Some(Action::Fight(engagement.fight().scripted(rng))),
            Phase::Champion(None) => {
                let worth = |who, rng: &mut Rng| judge(campaign, &style.champion, Scope::of([who]), rng);
                best(campaign.state.party(), rng, worth).map(Action::Champion)
            }
            Phase::Champion(Some(_)) => Some(Action::Faction(0)),
            Phase::Outfit => self.wanted_refit().map(Action::Refit),
            Phase::Hub => self.wanted_service(rng).or_else(|| self.wanted_contract(rng)),
            Phase::Deploy(deployment) => self.wanted_teammate(&deployment.picked, rng),
            Phase::Shop(visit) => self.wanted_in_shop(visit, rng),
            Phase::Lane => {
                Some(Action::Lane(if self.wants(&style.risk_lane_if, rng) { Lane::Risk } else { Lane::Safe }))
            }
            Phase::Trail { .. } => self.wanted_service(rng).or_else(|| {
                let turns_back = !self.is_ambushed() && self.wants(&style.retreat_if, rng);
                turns_back.then_some(Action::Retreat)
            }),
            Phase::Rest => self.wanted_rest(rng),
            Phase::Event(scene) => {
                let worth = |position, rng: &mut Rng| self.worth_of_choice(campaign, scene, position, BEATS_AHEAD, rng);
                best(campaign.offered(scene), rng, worth).map(Action::Choose)
            }
            Phase::Trial(_) => Some(Action::AcceptTrial(self.wants(&style.trial_if, rng))),
            Phase::Reward(rewards) => {
                let take = |campaign: &mut Campaign<'p>, position: usize| campaign.take_reward(rewards[position]);
                self.most_worthwhile((0..rewards.len()).collect(), rng, take).map(Action::Reward)
            }
            Phase::Debrief(_) | Phase::Between | Phase::Over(_) => None,
        };
        chosen.unwrap_or(Action::GoOn)
    }

    /// How well the campaign is going, for `search`. The style's `worth` settles what wins and losses leave open.
    pub(super) fn prospects(&self) -> i64 {
        const MISSION: i64 = 1000;
        const EXPEDITION: i64 = 1000;
        let ledger = &self.campaign.ledger;
        let won = ledger.total(Count::Expeditions(Finish::Win)) as i64;
        let lost = ledger.expeditions() as i64 - won;
        let worth = self.campaign.value(&self.style.worth, &Scope::default());
        MISSION * i64::from(self.campaign.state.mission) + EXPEDITION * (won - lost) + i64::from(worth)
    }

    fn wanted_teammate(&self, picked: &[usize], rng: &mut Rng) -> Option<Action> {
        let faction = |who: usize| &self.campaign.state.members[who].faction.id;
        let worth = |who, rng: &mut Rng| {
            let kin = picked.iter().filter(|&&other| faction(other) == faction(who)).count() as i32;
            judge(&self.campaign, &self.style.deploy, Scope { kin, ..Scope::of([who]) }, rng)
        };
        best(self.candidates(picked), rng, worth).map(Action::Deploy)
    }

    #[inline]
    pub(super) fn wants_to_flee(&self, engagement: &Engagement<'p>, rng: &mut Rng) -> bool {
        let fight = engagement.fight();
        let may_flee = fight.is_at_start_of_turn()
            && engagement.allows(fight::Action::Retreat)
            && fight.check(fight::Action::Retreat).is_ok();
        if !may_flee {
            return false;
        }
        let standing = |side| fight.standing(side).iter().map(|id| fight.unit(id).now.hp);
        let hp = |side| standing(side).fold(0, i32::saturating_add);
        let facts = [fight.round().into(), standing(PLAYER).count() as i32, hp(PLAYER), hp(1 - PLAYER)];
        judge(&self.campaign, &self.style.flee_if, Scope { fight: facts, ..Scope::default() }, rng) != 0
    }

    fn wants(&self, condition: &Expr, rng: &mut Rng) -> bool {
        judge(&self.campaign, condition, Scope::default(), rng) != 0
    }

    /// The option that leaves most `worth`, having tried each on a copy.
    fn most_worthwhile<T: Copy>(
        &self,
        options: Vec<T>,
        rng: &mut Rng,
        act: impl Fn(&mut Campaign<'p>, T),
    ) -> Option<T> {
        best(options, rng, |option, rng| {
            let mut copy = self.campaign.trial_run(rng.fork());
            act(&mut copy, option);
            judge(&copy, &self.style.worth, Scope::default(), rng)
        })
    }

    /// The `worth` after a choice, and after the best choices in the `ahead` beats that follow it.
    fn worth_of_choice(
        &self,
        campaign: &Campaign<'p>,
        scene: &Scene<'p>,
        position: usize,
        ahead: u8,
        rng: &mut Rng,
    ) -> i32 {
        let mut copy = campaign.trial_run(rng.fork());
        let next = copy.choose(scene, position).filter(|_| ahead > 0);
        let later = next.and_then(|next| {
            copy.offered(&next).into_iter().map(|later| self.worth_of_choice(&copy, &next, later, ahead - 1, rng)).max()
        });
        later.unwrap_or_else(|| judge(&copy, &self.style.worth, Scope::default(), rng))
    }

    fn wanted_contract(&self, rng: &mut Rng) -> Option<Action> {
        let board = &self.campaign.state.board;
        let worth = |place: usize, rng: &mut Rng| {
            judge(&self.campaign, &self.style.contract, self.campaign.as_it_stands(board[place].clone()).scope, rng)
        };
        best((0..board.len()).collect(), rng, worth).map(Action::Take)
    }

    fn wanted_rest(&self, rng: &mut Rng) -> Option<Action> {
        let buy = |campaign: &mut Campaign<'p>, purchase: Purchase| {
            let price = self.price_of(purchase).unwrap_or(0);
            campaign.buy_service(
                self.campaign.world.services[purchase.service],
                &Scope::of(purchase.client),
                price,
                Venue::Rest,
            );
        };
        self.most_worthwhile(self.legal_purchases(), rng, buy).map(Action::Service)
    }

    /// The next of the style's services that can be had, and that it wants.
    fn wanted_service(&self, rng: &mut Rng) -> Option<Action> {
        let services = &self.campaign.world.services;
        let mut wishes: Vec<(&ServiceRule, Purchase)> = Vec::new();
        for rule in &self.style.services {
            let position = services.iter().position(|service| *service.id == *rule.service);
            if let Some(service) = position.filter(|&position| self.offers_service(position)) {
                let clients = self.campaign.clients(services[service]).into_iter();
                wishes.extend(clients.map(|client| (rule, Purchase { service, client })));
            }
        }
        let last = wishes.iter().position(|(_, wish)| Some(wish) == self.purchases.last());
        for (rule, purchase) in wishes.into_iter().skip(last.map_or(0, |last| last + 1)) {
            let Some(price) = self.price_of(purchase) else { continue };
            let scope = Scope { ware: WareFacts { price, ..WareFacts::default() }, ..Scope::of(purchase.client) };
            if rule.condition.as_ref().is_none_or(|wanted| judge(&self.campaign, wanted, scope, rng) != 0) {
                return Some(Action::Service(purchase));
            }
        }
        None
    }

    /// The wares in order, then new stock if it bought none, and then the services.
    fn wanted_in_shop(&self, visit: &ShopVisit<'p>, rng: &mut Rng) -> Option<Action> {
        if self.purchases.is_empty() {
            if let Some(action) = self.wanted_ware(visit, rng) {
                return Some(action);
            }
            if visit.sold.is_empty() && self.restock_price(visit).is_some() && self.wants(&self.style.reroll_if, rng) {
                return Some(Action::Restock);
            }
        }
        self.wanted_service(rng)
    }

    fn wanted_ware(&self, visit: &ShopVisit<'p>, rng: &mut Rng) -> Option<Action> {
        let threats = self.campaign.threat_tags();
        let first = visit.sold.last().map_or(0, |last| last + 1);
        for position in (first..visit.wares.len()).filter(|&position| self.can_afford(visit, position)) {
            let ware = &visit.wares[position];
            let Some(taker) = self.campaign.taker(ware.goods, &self.campaign.state.squad) else { continue };
            let who = Some(taker).filter(|_| !self.campaign.is_collected(ware.goods));
            let facts = WareFacts {
                price: ware.price,
                gain: self.gain_from(ware.goods).clamp(i32::MIN.into(), i32::MAX.into()) as i32,
                is_gear: matches!(ware.goods, Goods::Gear(_)),
                is_item: matches!(ware.goods, Goods::Item(_)),
                is_counter: ware.answers(&threats),
            };
            if judge(&self.campaign, &self.style.buy_if, Scope { ware: facts, ..Scope::default() }, rng) != 0 {
                return Some(Action::Buy { ware: position, who });
            }
        }
        None
    }
}
