//! Paying for services.

use dossier_schema::expedition::campaign::{Moment, Record, Service, Venue};

use dossier_schema::{Argument, Phrase, phrase};

use super::Campaign;
use super::choices::Choice;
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

    /// A negative price is a refund.
    pub(super) fn pay(&mut self, price: i32, expense: &str) {
        self.state.gold = self.state.gold.saturating_sub(price);
        let count = if price < 0 { Count::GoldRefunded } else { Count::GoldSpent };
        self.ledger.add(count, expense, price.unsigned_abs().into());
    }

    /// The price of an upgrade that a service's own price stands on, if it does.
    fn upgrade_deposit(&self, service: &Service, scope: &Scope<'p>) -> Option<i32> {
        let names_it = service.price.term().ok()?.names().contains(&"who.upgrade_price");
        scope.cast.first().filter(|_| names_it).map(|&who| self.upgrade_price(who))
    }

    pub(super) fn buy_service(&mut self, service: &'p Service, scope: &Scope<'p>, price: i32, venue: Venue) {
        let label = || self.service_label(service, scope.cast.first().copied());
        let id = || Argument::from(&*service.id);
        if price > 0 {
            event!(self.events, Step "service", "{label}, {price} gold.", label = label(), price, service = id());
        } else {
            event!(self.events, Step "service", "{label}.", label = label(), price, service = id());
        }
        let deposit = self.upgrade_deposit(service, scope);
        let earlier_choices = self.state.choices.len();
        self.pay(price, &service.id);
        self.state.count(Record::Bought, &service.id);
        self.add_supplies(-i32::from(service.supplies));
        self.ledger.add(Count::Service, &service.id, 1);
        if venue == Venue::Hub {
            self.run_after_posting(&service.effects, scope);
        } else {
            self.run(&service.effects, scope);
        }
        if let Some(Choice::Upgrade { who, paid }) = self.state.choices.get_mut(earlier_choices)
            && scope.cast.first() == Some(who)
        {
            *paid = deposit.map(|deposit| (&*service.id, deposit));
            self.drop_empty_choices();
        }
        if matches!(venue, Venue::Trail | Venue::Rest) {
            self.fire(Moment::Rested, &Scope::default());
        } else if venue == Venue::Hub {
            self.settle_hooks();
        }
    }
}
