//! What there is to look at between fights: the map, the decks, a shop's stock, the debrief and, for authors, secrets.

use dossier_schema::expedition::campaign::{Finish, Meter, MeterScope, StoryEvent, Teammate};
use dossier_schema::expedition::{Card, Encounter, Enemy, Lane, NodeTable};
use dossier_schema::{Address, Argument, Entry, Joint, Phrase, phrase, sentence_case};

use super::goods::Goods;
use super::member::{OwnedCard, distinct_places};
use super::reading::Scope;
use super::run::{Phase, Run, ShopVisit};
use super::scenes::Scene;
use super::state::{Owner, pairs};
use crate::{Listed, Listing};

pub(super) fn lane_name(lane: Lane) -> Phrase {
    if lane == Lane::Safe { phrase!("The safe lane") } else { phrase!("The risk lane") }
}

fn listed(goods: Goods<'_>, text: Phrase) -> Listed {
    let (kind, id, _) = goods.label();
    Listed::entry(kind, id, text)
}

impl<'p> Run<'p> {
    pub(super) fn lists(&self) -> Vec<Listing> {
        let state = &self.campaign.state;
        let mut lists = Vec::new();
        match &self.phase {
            _ if !state.choices.is_empty() => lists.extend(self.decks()),
            Phase::Outfit => lists.extend(self.decks().chain([self.collection()])),
            Phase::Fight(engagement) => lists.push(self.briefing(engagement.battle.encounter)),
            Phase::Shop(visit) => lists.push(stock(visit)),
            Phase::Event(scene) => lists.extend([self.scene(scene), self.locked_choices(scene)]),
            Phase::Debrief(finish) => lists.extend([self.debrief(*finish), self.gains()]),
            Phase::Lane => lists.extend(Lane::ALL.map(|lane| self.map(lane))),
            _ => {}
        }
        if state.expedition.is_under_way
            && let Some(lane) = self.lane
        {
            lists.push(self.map(lane));
        }
        lists.retain(|list| !list.items.is_empty());
        lists
    }

    fn map(&self, lane: Lane) -> Listing {
        let expedition = &self.campaign.state.expedition;
        let table = expedition.offer.as_ref().map(|offer| Address::new(NodeTable::KIND, &offer.contract.table));
        let mut items = Vec::new();
        for (step, node) in (0..).zip(&self.lanes[lane as usize]) {
            let is_current = self.lane.is_some() && step == expedition.step;
            let text = Phrase::of(sentence_case(node.name()));
            items.push(Listed { is_current, source: table.clone(), ..Listed::new(node.name(), text) });
        }
        Listing::new("map", lane_name(lane), items).of(lane.name())
    }

    fn scene(&self, scene: &Scene<'p>) -> Listing {
        let prompt = self.campaign.filled(scene.prompt, &scene.scope);
        let lines = prompt.lines().filter(|line| !line.trim().is_empty());
        let items = lines.map(|line| Listed::entry(StoryEvent::KIND, &scene.event.id, Phrase::of(line))).collect();
        Listing::new("scene", Phrase::of(&scene.event.name), items)
    }

    fn locked_choices(&self, scene: &Scene<'p>) -> Listing {
        let filled = |line: &str| self.campaign.filled(line, &scene.scope);
        let mut items = Vec::new();
        for choice in scene.choices.iter().filter(|choice| !self.campaign.allows(&choice.condition, &scene.scope)) {
            if let Some(why) = &choice.locked {
                let text = phrase!("{choice} ({why})", choice = filled(&choice.text), why = filled(why));
                items.push(Listed::entry(StoryEvent::KIND, &scene.event.id, text));
            }
        }
        Listing::new("locked", phrase!("Not on offer"), items)
    }

    fn briefing(&self, encounter: &Encounter) -> Listing {
        let filled = encounter.briefing.iter().map(|line| self.campaign.filled(line, &Scope::default()));
        let items = filled.map(|line| Listed::entry(Encounter::KIND, &encounter.id, Phrase::of(line))).collect();
        Listing::new("briefing", phrase!("Briefing"), items)
    }

    pub(super) fn cards(&self, cards: &[OwnedCard<'p>]) -> Vec<Listed> {
        let line = |place: usize| {
            let card = &cards[place];
            let copies = cards.iter().filter(|other| other.is_like(card)).count();
            let text = counted(self.campaign.named_card(card), copies);
            Listed { tier: card.tier, copies: Some(copies), ..Listed::entry(Card::KIND, card.id, text) }
        };
        distinct_places(cards, |_| true).into_iter().map(line).collect()
    }

    fn decks(&self) -> impl Iterator<Item = Listing> {
        self.campaign.state.squad.iter().map(|&who| {
            let title = phrase!("{unit}'s deck", unit = self.campaign.world.named(who));
            let cards = self.cards(&self.campaign.state.members[who].deck);
            Listing::new("deck", title, cards).of(self.campaign.world.id(who))
        })
    }

    fn collection(&self) -> Listing {
        let state = &self.campaign.state;
        let mut items = self.cards(&state.spare_cards);
        items.extend(tallied(state.spare_gear.iter().map(|&gear| Goods::Gear(gear))));
        Listing::new("collection", phrase!("The collection"), items)
    }

    fn gains(&self) -> Listing {
        let items = tallied(self.campaign.state.expedition.gains.iter().copied());
        Listing::new("gains", phrase!("Gained"), items)
    }

    fn debrief(&self, finish: Finish) -> Listing {
        let campaign = &self.campaign;
        let expedition = &campaign.state.expedition;
        let gold = expedition.pay;
        let done = expedition.step;
        let nodes = expedition.length;
        let result = match finish {
            Finish::Win => phrase!("The contract is won, and pays {gold} gold.", gold),
            Finish::Retreat => {
                phrase!("The squad turned back after {done} of {nodes} nodes, with {gold} gold.", done, nodes, gold)
            }
            Finish::Defeat => {
                phrase!("The squad fell after {done} of {nodes} nodes, and is paid nothing.", done, nodes)
            }
        };
        let mut items = vec![Listed::new("result", result)];
        items.extend(campaign.state.squad.iter().map(|&who| self.toll_on(who)));
        let hardest = expedition.harm.iter().max_by_key(|(_, harm)| **harm);
        if let Some((id, &amount)) = hardest
            && let Some(enemy) = campaign.world.pack.get::<Enemy>(id)
        {
            let text = phrase!(
                "{enemy} did most harm, {amount} HP. Bring an answer to it.",
                enemy = &enemy.name,
                amount = amount as i64
            );
            items.push(Listed::entry(Enemy::KIND, id, text));
        }
        if expedition.injuries == [0; 3] {
            items.push(Listed::new("unhurt", phrase!("Nobody was injured.")));
        }
        Listing::new("debrief", phrase!("Debrief"), items)
    }

    fn toll_on(&self, who: usize) -> Listed {
        let member = &self.campaign.state.members[who];
        let unit = &member.teammate.name;
        let mut sentences = vec![phrase!("{unit} lost {hp} HP.", unit, hp = member.hp_lost)];
        if member.xp_gained > 0 {
            sentences.push(phrase!("{xp} XP gained, at level {level}.", xp = member.xp_gained, level = member.level));
        }
        if member.new_injury > 0 && !member.injuries.is_empty() {
            let injuries = Argument::list(member.injuries.iter().map(|injury| &injury.name), Joint::AND);
            sentences.push(phrase!("Injured, and now has {injuries}.", injuries));
        }
        if member.hp_lost > member.max_hp.saturating_mul(2) {
            sentences.push(phrase!("More defense in the deck would help."));
        }
        Listed::entry(Teammate::KIND, &member.teammate.id, Phrase::list(sentences, Joint::SPACE))
    }

    /// Each hidden meter, with all of its values.
    pub(super) fn hidden_meters(&self) -> Vec<Listing> {
        let campaign = &self.campaign;
        let party = campaign.state.party();
        let name = |who| campaign.world.name(who);
        let mut lists = Vec::new();
        for meter in campaign.world.pack.all::<Meter>().filter(|meter| meter.hidden) {
            let owners: Vec<Owner> = match meter.of {
                MeterScope::Campaign => vec![(0, 0)],
                MeterScope::Teammate => party.iter().map(|&who| (who, who)).collect(),
                MeterScope::Pair => pairs(&party).collect(),
            };
            let line = |(who, other): Owner| {
                let value = campaign.meter_value(meter, (who, other), &Scope::default()).unwrap_or(0);
                let text = match meter.of {
                    MeterScope::Campaign => Phrase::of(value),
                    MeterScope::Teammate => phrase!("{who} {value}", who = name(who), value),
                    MeterScope::Pair => {
                        phrase!("{who} and {other} {value}", who = name(who), other = name(other), value)
                    }
                };
                Listed::entry(Meter::KIND, &meter.id, text)
            };
            let items = owners.into_iter().map(line).collect();
            lists.push(Listing::new("meter", Phrase::of(&meter.name), items));
        }
        lists
    }
}

fn counted(name: Argument, copies: usize) -> Phrase {
    if copies == 1 { Phrase::of(name) } else { phrase!("{name} ×{copies}", name, copies) }
}

fn tallied<'p>(all: impl Iterator<Item = Goods<'p>>) -> Vec<Listed> {
    let mut tally = indexmap::IndexMap::new();
    for goods in all {
        tally.entry(goods.label()).or_insert((goods, 0)).1 += 1;
    }
    let line = |(goods, copies): (Goods<'p>, usize)| Listed {
        copies: Some(copies),
        ..listed(goods, counted(goods.named(), copies))
    };
    tally.into_values().map(line).collect()
}

/// What is too dear is no action, so the stock is listed too.
fn stock(visit: &ShopVisit<'_>) -> Listing {
    let mut items = Vec::new();
    for (position, ware) in visit.wares.iter().enumerate() {
        if !visit.sold.contains(&position) {
            let text = phrase!("{name}, {price} gold", name = ware.goods.named(), price = ware.price);
            items.push(Listed { price: Some(ware.price), ..listed(ware.goods, text) });
        }
    }
    Listing::new("stock", phrase!("For sale"), items)
}
