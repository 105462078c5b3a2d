//! How a simulated player drafts, builds decks and hands out gear, by its style's `card_worth`.

use dossier_schema::expedition::Card;
use dossier_schema::expedition::campaign::CardFact;

use super::choices::{Choice, Pick};
use super::goods::Goods;
use super::kit::Refit;
use super::member::{OwnedCard, distinct_places};
use super::run::Run;
use crate::expedition::fight::appraise;

impl<'p> Run<'p> {
    fn worth(&self, id: &'p str, tier: usize) -> i64 {
        let mut worths = self.campaign.world.worths.borrow_mut();
        *worths.entry((id, tier)).or_insert_with(|| self.appraised_worth(id, tier).unwrap_or(0).into())
    }

    fn appraised_worth(&self, id: &'p str, tier: usize) -> Option<i32> {
        let world = &self.campaign.world;
        let card = world.pack.get::<Card>(id)?;
        let faction = card.faction.iter().find_map(|faction| faction.faction()).unwrap_or(&world.roster[0].2.id);
        let appraisal = appraise(world.pack, faction, OwnedCard { tier, ..OwnedCard::new(id) }.reference()).ok()?;
        let read = |name: &str| {
            Some(match CardFact::from_word(name)? {
                CardFact::Cost => appraisal.cost,
                CardFact::Rank => card.rarity.rank(world.pack.model()) as i32,
                CardFact::Damage => appraisal.damage,
                CardFact::Armor => appraisal.armor,
                CardFact::Healing => appraisal.healing,
                CardFact::Stacks => appraisal.stacks,
                CardFact::Draw => appraisal.cards,
            })
        };
        self.style.card_worth.term().ok()?.evaluate(&read)
    }

    fn worth_at(&self, who: usize, place: usize) -> i64 {
        let card = &self.campaign.state.members[who].deck[place];
        self.worth(card.id, card.tier)
    }

    /// Rounded down. Whatever is put in is above it, and whatever is taken out below, so the exact mean only ever rises.
    fn mean_worth(&self, who: usize) -> i64 {
        let size = self.campaign.state.members[who].deck.len();
        (0..size).map(|place| self.worth_at(who, place)).sum::<i64>().div_euclid(size.max(1) as i64)
    }

    /// The most that it would do for any of the squad.
    pub(super) fn gain_from(&self, goods: Goods<'p>) -> i64 {
        let campaign = &self.campaign;
        let gain_for = |&who: &usize| match goods {
            Goods::Card(card) if campaign.can_add(who, &card.id) => self.worth(&card.id, 0) - self.mean_worth(who),
            Goods::Gear(gear) => campaign.gear_gain(who, gear).into(),
            Goods::Card(_) | Goods::Item(_) => 0,
        };
        campaign.state.squad.iter().map(gain_for).max().unwrap_or(0)
    }

    pub(super) fn pick_score(&self, pick: Pick) -> i64 {
        match (self.campaign.state.choices.front(), pick) {
            (Some(Choice::Draft { goods, .. }), Pick::Take(place)) => self.gain_from(goods[place]),
            // It pays what it was quoted, and no more.
            (_, Pick::Upgrade { .. }) if self.campaign.surcharge(pick) > 0 => i64::MIN,
            (_, Pick::Upgrade { who, place }) => {
                let card = &self.campaign.state.members[who].deck[place];
                self.worth(card.id, card.tier + 1) - self.worth_at(who, place)
            }
            (_, Pick::Remove { who, place }) => self.mean_worth(who) - self.worth_at(who, place),
            _ => -1,
        }
    }

    /// The next change that makes the squad better, if there is one.
    pub(super) fn wanted_refit(&self) -> Option<Refit> {
        self.wanted_gear().or_else(|| self.wanted_deck_change())
    }

    /// It takes gear from those who stay at home, and never from another of the squad.
    fn wanted_gear(&self) -> Option<Refit> {
        let campaign = &self.campaign;
        let squad = &campaign.state.squad;
        let mut changes = Vec::new();
        for (from, place) in campaign.loose_gear() {
            if from.is_none_or(|wearer| !squad.contains(&wearer)) {
                let gear = campaign.gear_at(from, place);
                changes.extend(
                    squad.iter().map(|&who| (campaign.gear_gain(who, gear), Refit::Equip { who, from, place })),
                );
            }
        }
        best_gain(changes)
    }

    fn wanted_deck_change(&self) -> Option<Refit> {
        let campaign = &self.campaign;
        let spare = &campaign.state.spare_cards;
        let offered: Vec<(usize, i64)> = distinct_places(spare, |_| true)
            .into_iter()
            .map(|place| (place, self.worth(spare[place].id, spare[place].tier)))
            .collect();
        let mut changes = Vec::new();
        for &who in &campaign.state.squad {
            let mean = self.mean_worth(who);
            for &(place, worth) in &offered {
                if worth > mean && campaign.can_add(who, spare[place].id) {
                    changes.push((worth - mean, Refit::AddCard { who, place }));
                }
            }
            for place in campaign.stowable(who) {
                changes.push((mean - self.worth_at(who, place), Refit::StowCard { who, place }));
            }
        }
        best_gain(changes)
    }
}

fn best_gain<Gain: Copy + Ord + Default>(changes: Vec<(Gain, Refit)>) -> Option<Refit> {
    let (gain, refit) = changes.into_iter().max_by_key(|&(gain, _)| gain)?;
    (gain > Gain::default()).then_some(refit)
}
