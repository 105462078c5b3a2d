//! The decisions of a simulated player, as its style has them.

use std::cmp::Reverse;
use std::rc::Rc;

use dossier_schema::expedition::campaign::{Service, Style, Venue};
use dossier_schema::expr::Expr;

use super::Play;
use super::board::Offer;
use super::reading::Scope;

impl<'p> Play<'p> {
    /// A style's expression, with a fresh `luck`.
    pub(super) fn judge(&mut self, expr: &Expr, scope: &Scope<'p>) -> i32 {
        let luck = self.rng.below(100) as i32;
        self.value(expr, &Scope { luck, ..scope.clone() })
    }

    /// The best first, with ties in random order.
    fn ranked<T>(&mut self, mut options: Vec<T>, mut score: impl FnMut(&mut Self, &T) -> i32) -> Vec<T> {
        self.rng.shuffle(&mut options);
        let mut scored: Vec<(i32, T)> = options.into_iter().map(|option| (score(self, &option), option)).collect();
        scored.sort_by_key(|(score, _)| Reverse(*score));
        scored.into_iter().map(|(_, option)| option).collect()
    }

    /// Does the option that leaves most `worth`, having tried each on a copy.
    pub(super) fn do_best<T>(&mut self, style: &Style, options: Vec<T>, act: impl Fn(&mut Self, &T)) {
        let worth = |play: &mut Self, option: &T| {
            let mut copy = play.trial_run();
            act(&mut copy, option);
            copy.judge(&style.worth, &Scope::default())
        };
        for best in self.ranked(options, worth).first() {
            act(self, best);
        }
    }

    pub(super) fn pick_offer(&mut self, style: &Style) -> Option<Offer<'p>> {
        let board = self.state.board.iter().map(|offer| self.as_it_stands(offer.clone())).collect();
        self.ranked(board, |play, offer| play.judge(&style.contract, &offer.scope)).into_iter().next()
    }

    pub(super) fn rank_roster(&mut self, style: &Style) -> Vec<usize> {
        self.ranked(self.state.party(), |play, &who| play.judge(&style.deploy, &Scope::of([who])))
    }

    /// Takes what the style wants of the services that pass `is_here`. Between nodes, it takes at most one.
    pub(super) fn use_services(&mut self, style: &'p Style, venue: Venue, is_here: impl Fn(&Service) -> bool) {
        for rule in &style.services {
            let Some(service) = self
                .world
                .pack
                .get::<Service>(&rule.service)
                .filter(|service| service.at.contains(&venue) && is_here(service))
            else {
                continue;
            };
            for scope in self.clients(service) {
                let Ok(price) = self.quote(service, &scope) else { continue };
                if rule
                    .condition
                    .as_ref()
                    .is_none_or(|wanted| self.judge(wanted, &Scope { price, ..scope.clone() }) != 0)
                {
                    self.buy_service(service, &scope, price, venue);
                    if venue == Venue::Trail {
                        return;
                    }
                }
            }
        }
    }

    pub(super) fn rest(&mut self, style: &Style) {
        let services = self.world.services.iter().copied().filter(|service| service.at.contains(&Venue::Rest));
        let ways = services.flat_map(|service| self.clients(service).into_iter().map(move |scope| (service, scope)));
        let ways =
            ways.filter_map(|(service, scope)| Some((service, self.quote(service, &scope).ok()?, scope))).collect();
        self.do_best(style, ways, |play, (service, price, scope)| {
            play.buy_service(service, scope, *price, Venue::Rest)
        });
    }

    pub(super) fn go_shopping(&mut self, style: &'p Style) {
        let Some(shop) = Rc::clone(&self.world).shop else { return };
        let shelves = self.enter_shop(shop);
        let price = if self.state.free_rerolls > 0 { 0 } else { shop.reroll_price.into() };
        if !self.browse(style, &shelves)
            && price <= self.state.gold
            && self.judge(&style.reroll_if, &Scope::default()) != 0
        {
            note!(self, "The shop is stocked again, for {price} gold.");
            self.pay(price);
            self.state.free_rerolls = self.state.free_rerolls.saturating_sub(1);
            let shelves = self.stock(shop);
            self.browse(style, &shelves);
        }
        self.state.discount_percent = 0;
        let listed = self.shop_services(shop);
        self.use_services(style, Venue::Shop, |service| listed.iter().any(|listed| listed.id == service.id));
    }

    /// Returns whether anything was bought.
    fn browse(&mut self, style: &Style, shelves: &super::shop::Shelves<'p>) -> bool {
        let threats = self.threat_tags();
        let mut has_bought = false;
        for ware in shelves.wares() {
            let Some(who) = self.taker(ware.goods, &self.state.squad).filter(|_| ware.price <= self.state.gold) else {
                continue;
            };
            let price = ware.price;
            let is_gear = ware.goods.slot().is_some();
            let is_counter = ware.answers(&threats);
            if self.judge(&style.buy_if, &Scope { price, is_gear, is_counter, ..Scope::default() }) != 0 {
                note!(self, "Bought {}, {price} gold.", ware.goods.label().2);
                self.pay(price);
                self.hand_over(ware.goods, who);
                has_bought = true;
            }
        }
        has_bought
    }

    /// Plays a story event, if one is eligible. Returns whether one was.
    pub(super) fn tell_story(&mut self, style: &Style) -> bool {
        let Some((event, scope)) = self.draw_event() else { return false };
        self.open_event(event, &scope);
        let offered = event.choices.iter().filter(|choice| self.allows(&choice.condition, &scope)).collect();
        self.do_best(style, offered, |play, choice| {
            note!(play, "Chosen: {}", play.filled(&choice.text, &scope));
            play.choose(choice, &scope);
        });
        true
    }
}
