//! A run as the harness and the table see it.

use dossier_schema::shattered_dungeon::{Card, Category, Outcome, Resource, Side, Verb};
use dossier_schema::{Address, Entry};

use super::delve::Delve;
use crate::harness::Quantity;
use crate::tabletop::{Action, Caption, Flow, State, total};
use crate::{Offer, Seat};

/// The two sides' seats come before the members'.
const FIRST_MEMBER: usize = 2;

impl Delve<'_> {
    fn seat(&self, side: Side) -> Seat {
        let [primary, second, third] = side.reducers();
        let stance = &self.stances[side];
        let resources = [second, third, side.promoter()].map(|resource| (resource.name(), self.gauge(resource).now));
        let states = [
            ("Empowered", stance.empowers.len() as i32, false),
            ("Traps", stance.traps.len() as i32, false),
            ("Ward", stance.ward, false),
            ("Fortified", stance.fortified.len() as i32, false),
            ("Disrupted", stance.disrupts.len() as i32, true),
            ("Eroding", stance.erosion.len() as i32, true),
        ];
        let states = states.into_iter().filter(|(_, count, _)| *count > 0).chain(stance.is_entangled.then_some((
            "Entangled",
            0,
            true,
        )));
        let blow = self.pending.as_ref().filter(|_| self.turn == side);
        Seat {
            slot: None,
            name: self.name(side).to_owned(),
            is_player: side == Side::Dungeon,
            is_active: self.decider() == side,
            position: if side == Side::Dungeon { self.here().room.name.to_string() } else { String::new() },
            hp: self.gauge(primary).now,
            max_hp: self.gauge(primary).most,
            hp_name: Some(primary.name()),
            figures: resources
                .into_iter()
                .chain([("Energy", stance.energy), ("Hand", self.piles[side].hand.len() as i32)])
                .collect(),
            statuses: states.map(|(name, count, is_harmful)| (name.to_owned(), count, is_harmful)).collect(),
            intents: blow
                .map(|blow| {
                    (
                        format!("{}: {} to {}", self.card(blow.held.card).name, blow.damage, blow.target.name()),
                        Vec::new(),
                    )
                })
                .into_iter()
                .collect(),
        }
    }

    fn source(&self, card: usize) -> Address {
        Address::new(Card::KIND, &self.card(card).id)
    }
}

impl State for Delve<'_> {
    type Verb = Verb;

    fn flow(&self) -> &Flow {
        &self.flow
    }

    fn flow_mut(&mut self) -> &mut Flow {
        &mut self.flow
    }

    fn side_to_act(&self) -> usize {
        self.decider() as usize
    }

    fn legal(&self, into: &mut Vec<Action<Verb>>) {
        self.list_legal(into);
    }

    fn scripted(&mut self) -> Action<Verb> {
        self.scripted_choice()
    }

    fn apply(&mut self, action: Action<Verb>) {
        self.take(action);
    }

    fn redeal(&mut self) {
        let side = self.decider();
        self.flow.rng.shuffle(&mut self.piles[side].draw);
        let piles = &mut self.piles[side.other()];
        let traps = &mut self.stances[side.other()].traps;
        let hand = piles.hand.len();
        let is_trap = |card: usize| self.layout.cards[card].play.category() == Category::Trap;
        piles.draw.append(&mut piles.hand);
        piles.draw.extend(traps.iter().map(|(trap, _)| trap));
        self.flow.rng.shuffle(&mut piles.draw);
        for (trap, _) in traps {
            *trap =
                piles.draw.iter().position(|held| is_trap(held.card)).map_or(*trap, |place| piles.draw.remove(place));
        }
        piles.hand = piles.draw.split_off(piles.draw.len().saturating_sub(hand));
    }

    fn advantage(&self) -> i32 {
        let vigor = |side: Side| {
            2 * self.health(side).min(100)
                + side.reducers().into_iter().map(|resource| self.gauge(resource).percent().min(100)).sum::<i32>()
        };
        let assets = |side: Side| {
            6 * (self.stances[side].pool.min(20) + self.stances[side].empowers.len().min(9) as i32)
                + 2 * self.piles[side].hand.len() as i32
        };
        let bond = self
            .gauge(Resource::Trust)
            .now
            .min(self.gauge(Resource::Rapport).now)
            .min(self.layout.settings.bond.min(99).into());
        // Each room refills the dungeon, so only the visitor's wounds last.
        10 * (vigor(Side::Dungeon) - 3 * vigor(Side::Visitor) + assets(Side::Dungeon) - assets(Side::Visitor)
            + 40 * bond
            - 500 * self.tally.rooms as i32)
    }

    fn value(&self, name: &str) -> Option<i32> {
        self.value_for(Side::Dungeon, name)
    }

    fn set(&mut self, name: &str, value: i32) -> bool {
        self.set_value(name, value)
    }

    fn measure(&self, metric: &str) -> Option<Quantity> {
        let tally = &self.tally;
        let outcome = self.flow.outcome?;
        let share = |holds: bool| Some((holds.into(), 1));
        let has_escaped = outcome > Outcome::Bond as usize;
        match metric {
            "escape_rate" => share(has_escaped),
            "rooms" => Some((tally.rooms, 1)),
            "decisions" => total(tally.decisions),
            "cooperations" => total(tally.cooperations).filter(|_| outcome == Outcome::Bond as usize),
            "betrayals" => total(tally.betrayals),
            "knockouts" => total(tally.knockouts),
            "essence" => total(tally.essence),
            "knowledge" => total(tally.knowledge),
            "gold" => total(tally.gold),
            "lethality_rate" => Some(((outcome == Outcome::Kill as usize).into(), tally.rooms)),
            "hospitality_rate" => Some((tally.hospitable_rooms, tally.rooms)),
            "deception_rate" => share(tally.has_deceived),
            "difficulty_rate" => share(outcome < Outcome::Bond as usize),
            "drawn_rate" => share(tally.has_drawn_watched),
            "drawn_win_rate" => share(!has_escaped).filter(|_| tally.has_drawn_watched),
            "played_rate" => share(tally.has_played_watched),
            _ => None,
        }
    }

    fn seats(&self) -> Vec<Seat> {
        let members = self.layout.walkers.iter().zip(&self.bodies).filter(|_| self.layout.is_party());
        let members = members.map(|(walker, body)| Seat {
            name: walker.name.clone(),
            hp: body.vitality.now,
            max_hp: body.vitality.most,
            hp_name: Some(Resource::Vitality.name()),
            ..Seat::default()
        });
        [self.seat(Side::Dungeon), self.seat(Side::Visitor)].into_iter().chain(members).collect()
    }

    fn caption(&self, action: Action<Verb>) -> Caption {
        let verb = dossier_schema::sentence_case(&dossier_schema::word_for(&action.verb));
        let Some(card) = action.with else { return Caption::of(verb) };
        let own = self.card(card);
        let source = Some(self.source(card));
        match action.verb {
            Verb::Play => {
                let cost = Some(self.cost(self.decider(), card));
                let seat = action.at.iter().next().map(|member| FIRST_MEMBER + member);
                Caption {
                    is_card: true,
                    cost,
                    printed_cost: Some(own.cost.into()),
                    source,
                    seat,
                    ..Caption::of(&*own.name)
                }
            }
            _ => Caption { source, ..Caption::of(format!("{verb} {}", own.name)) },
        }
    }

    fn idle_offers(&self) -> Vec<Offer> {
        let side = self.decider();
        let mut legal = Vec::new();
        self.list_legal(&mut legal);
        let offer = |card: usize| {
            let refusal = match (self.category(card) == Category::React, self.pending.is_some()) {
                (true, false) => "a React waits for a hit",
                (false, true) => "only a React can answer a hit",
                _ => "there is not enough Energy; activate a card for more",
            };
            let name = self.card(card).name.to_string();
            let cost = Some(self.cost(side, card));
            let printed_cost = Some(self.card(card).cost.into());
            Offer {
                group: "Hand",
                name,
                cost,
                printed_cost,
                source: Some((self.source(card), 0)),
                refusal: Some(refusal.into()),
                ways: Vec::new(),
            }
        };
        self.distinct(side)
            .filter(|&card| !legal.iter().any(|action| (action.verb, action.with) == (Verb::Play, Some(card))))
            .map(offer)
            .collect()
    }
}
