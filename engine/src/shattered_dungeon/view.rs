//! A run as one side sees it, and its actions in words.

use dossier_schema::shattered_dungeon::{Card, Category, Resource, Side, Verb};
use dossier_schema::{Address, Entry, Phrase, phrase, word_for};

use super::delve::{Delve, named_resource};
use crate::interface::State;
use crate::tabletop::Action;
use crate::view::offers_of;
use crate::{Figure, Group, HeldCard, Intent, LegalAction, Offer, Seat, Status, View};

/// The two sides' seats come before the members'.
const FIRST_MEMBER: usize = 2;

impl Delve<'_> {
    pub(super) fn as_seen_by(&self, viewer: Side) -> View {
        let mut seats = vec![self.seat(Side::Dungeon, viewer), self.seat(Side::Visitor, viewer)];
        if self.layout.is_party() {
            seats.extend((0..self.bodies.len()).map(|member| self.member_seat(member)));
        }
        let phase = if self.pending.is_some() { "react" } else { "turn" };
        View { phase, round: self.flow.rounds, seats, ..View::default() }
    }

    fn member_seat(&self, member: usize) -> Seat {
        let vitality = self.bodies[member].vitality;
        Seat {
            id: format!("member{}", member + 1),
            name: self.layout.walkers[member].name.clone(),
            hp: vitality.now,
            max_hp: vitality.most,
            hp_name: Some(Resource::Vitality.name().to_owned()),
            ..Seat::default()
        }
    }

    fn seat(&self, side: Side, viewer: Side) -> Seat {
        let [primary, second, third] = side.reducers();
        let hand = &self.piles[side].hand;
        let resource =
            |resource: Resource| Figure::new(&word_for(&resource), resource.name(), self.gauge(resource).now);
        let mut figures = Vec::from([second, third, side.promoter()].map(resource));
        figures.push(Figure::new("energy", "Energy", self.stances[side].energy));
        figures.push(Figure::new("hand", "Hand", hand.len() as i32));

        let mut intents = Vec::new();
        if self.turn == side
            && let Some(blow) = &self.pending
        {
            let card = self.named_card(blow.held.card);
            intents.push(Intent::new(phrase!(
                "{card}: {damage} to {resource}",
                card,
                damage = blow.damage,
                resource = named_resource(blow.target)
            )));
        }
        Seat {
            id: word_for(&side),
            name: self.name(side).to_owned(),
            is_player: side == Side::Dungeon,
            is_active: self.decider() == side && !self.flow.is_over(),
            position: if side == Side::Dungeon { Phrase::of(&self.here().room.name) } else { Phrase::default() },
            hp: self.gauge(primary).now,
            max_hp: self.gauge(primary).most,
            hp_name: Some(primary.name().to_owned()),
            figures,
            statuses: self.statuses(side),
            intents,
            hand: if side == viewer {
                hand.iter().map(|held| self.held_card(side, held.card)).collect()
            } else {
                Vec::new()
            },
            ..Seat::default()
        }
    }

    fn held_card(&self, side: Side, card: usize) -> HeldCard {
        let Card { id, name, .. } = self.card(card);
        let source = Some((Address::new(Card::KIND, id), 0));
        HeldCard { id: id.to_string(), name: name.to_string(), cost: Some(self.cost(side, card)), copy: None, source }
    }

    fn statuses(&self, side: Side) -> Vec<Status> {
        let stance = &self.stances[side];
        let mut statuses = vec![
            Status::helpful("empowered", "Empowered", stance.empowers.len() as i32),
            Status::helpful("traps", "Traps", stance.traps.len() as i32),
            Status::helpful("ward", "Ward", stance.ward),
            Status::helpful("fortified", "Fortified", stance.fortified.len() as i32),
            Status::harmful("disrupted", "Disrupted", stance.disrupts.len() as i32),
            Status::harmful("eroding", "Eroding", stance.erosion.len() as i32),
        ];
        statuses.retain(|status| status.stacks > 0);
        if stance.is_entangled {
            statuses.push(Status::harmful("entangled", "Entangled", 0));
        }
        statuses
    }

    pub(super) fn described(&self, action: Action<Verb>) -> LegalAction {
        let plain = |label: Phrase| action.described(self.piece(action), label);
        let Some(card) = action.with else {
            return match action.verb {
                Verb::Pass => plain(phrase!("Pass")),
                Verb::Flee => plain(phrase!("Flee")),
                _ => LegalAction { group: Group::EndTurn, ..plain(phrase!("End turn")) },
            };
        };
        let own = self.card(card);
        let described = match (action.verb, action.at.iter().next()) {
            (Verb::Activate, _) => plain(phrase!("Activate {card}", card = &own.name)),
            (Verb::Restrain, _) => plain(phrase!("Restrain {card}", card = &own.name)),
            (_, None) => self.as_card(plain(Phrase::of(&own.name)), card),
            (_, Some(member)) => {
                let label = phrase!("{card} at {member}", card = &own.name, member = &self.layout.walkers[member].name);
                LegalAction {
                    aim: Some((own.name.to_string(), FIRST_MEMBER + member)),
                    ..self.as_card(plain(label), card).with("target", format!("member{}", member + 1))
                }
            }
        };
        LegalAction { source: Some((Address::new(Card::KIND, &own.id), 0)), ..described }
    }

    fn as_card(&self, action: LegalAction, card: usize) -> LegalAction {
        let cost = Some(self.cost(self.decider(), card));
        LegalAction { group: Group::Hand, cost, printed_cost: Some(self.card(card).cost.into()), ..action }
    }

    /// The legal actions, and then the cards in hand that cannot be played now.
    pub(super) fn list_offers(&self) -> Vec<Offer> {
        let legal = self.legal_actions();
        let mut offers = offers_of(legal.iter().map(|&action| self.described(action)));
        for card in self.distinct(self.decider()) {
            let play = Action::new(Verb::Play).with(card);
            if legal.iter().any(|action| action.verb == play.verb && action.with == play.with) {
                continue;
            }
            let refusal = match (self.category(card) == Category::React, self.pending.is_some()) {
                (true, false) => "a React waits for a hit",
                (false, true) => "only a React can answer a hit",
                (false, false) if self.is_spent() => "no more can be done this turn",
                _ => "there is not enough Energy; activate a card for more",
            };
            for offer in offers_of(std::iter::once(self.described(play))) {
                offers.push(Offer { refusal: Some(refusal.into()), ways: Vec::new(), ..offer });
            }
        }
        offers
    }
}
