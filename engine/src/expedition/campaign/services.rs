//! Paying for services.

use dossier_schema::expedition::campaign::{Moment, Service, Venue};

use dossier_schema::{Argument, Phrase, phrase};

use super::Campaign;
use super::ledger::Count;
use super::reading::Scope;

impl<'p> Campaign<'p> {
    /// Who a service can be for: nobody in particular, or each teammate at hand.
    pub(super) fn clients(&self, service: &Service) -> Vec<Option<usize>> {
        if service.personal { self.state.present().into_iter().map(Some).collect() } else { vec![None] }
    }

    pub(super) fn service_label(&self, service: &Service, client: Option<usize>) -> Phrase {
        match client {
            Some(who) => phrase!("{service} for {unit}", service = &service.name, unit = self.world.name(who)),
            None => Phrase::of(&service.name),
        }
    }

    /// The price, or why it cannot be had.
    pub(super) fn quote(&self, service: &Service, scope: &Scope<'p>) -> Result<i32, &'static str> {
        if !self.allows(&service.condition, scope) {
            return Err("it is not on offer");
        }
        match self.value(&service.price, scope).max(0) {
            price if price > self.state.gold => Err("there is too little gold"),
            _ if i32::from(service.supplies) > self.state.supplies => Err("there are too few supplies"),
            price => Ok(price),
        }
    }

    pub(super) fn pay(&mut self, price: i32) {
        self.state.gold -= price;
        self.ledger.add(Count::GoldSpent, "", price as u64);
    }

    pub(super) fn buy_service(&mut self, service: &'p Service, scope: &Scope<'p>, price: i32, venue: Venue) {
        let label = || self.service_label(service, scope.cast.first().copied());
        let id = || Argument::from(&*service.id);
        if price > 0 {
            event!(self.events, Step "service", "{label}, {price} gold.", label = label(), price, service = id());
        } else {
            event!(self.events, Step "service", "{label}.", label = label(), price, service = id());
        }
        self.pay(price);
        self.add_supplies(-i32::from(service.supplies));
        self.ledger.add(Count::Service, &service.id, 1);
        if venue == Venue::Hub {
            self.run_after_posting(&service.effects, scope);
        } else {
            self.run(&service.effects, scope);
        }
        if matches!(venue, Venue::Trail | Venue::Rest) {
            self.fire(Moment::Rested, &Scope::default());
        } else if venue == Venue::Hub {
            self.settle_hooks();
        }
    }
}
