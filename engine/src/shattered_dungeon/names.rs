//! The values of the names in expressions.

use dossier_schema::expr::{Amount, Condition};
use dossier_schema::shattered_dungeon::{Resource, Side};

use super::delve::Delve;
use crate::tabletop::holds;

fn resource(name: &str) -> Option<Resource> {
    Resource::ALL.into_iter().find(|resource| resource.name().eq_ignore_ascii_case(name))
}

fn member(name: &str) -> Option<usize> {
    name.strip_prefix("member")?.parse::<usize>().ok()?.checked_sub(1)
}

fn sided(me: Side, name: &str) -> Option<(Side, &str)> {
    let (who, rest) = name.split_once('.')?;
    let side = match who {
        "self" => me,
        "opponent" => me.other(),
        "dungeon" => Side::Dungeon,
        "visitor" => Side::Visitor,
        _ => return None,
    };
    Some((side, rest))
}

impl Delve<'_> {
    pub(super) fn amount(&self, side: Side, amount: &Amount) -> i32 {
        amount.bounded(&|name| self.value_for(side, name))
    }

    pub(super) fn holds(&self, side: Side, condition: Option<&Condition>) -> bool {
        holds(condition, &|name| self.value_for(side, name))
    }

    pub(super) fn value_for(&self, me: Side, name: &str) -> Option<i32> {
        if let Some((side, rest)) = sided(me, name) {
            return self.side_value(side, rest);
        }
        Some(match name {
            "round" => self.round,
            "room" => self.chamber as i32 + 1,
            "knockouts" => self.knockouts() as i32,
            "deception" => self.layout.dungeon.deception.into(),
            "difficulty" => self.layout.dungeon.difficulty.into(),
            "essence" => self.tally.essence,
            "knowledge" => self.tally.knowledge,
            "gold" => self.tally.gold,
            "deceived" => self.tally.has_deceived.into(),
            _ if let Some(member) = member(name) => self.bodies.get(member)?.vitality.now,
            _ if let Some(name) = name.strip_suffix("_percent") => self.gauge(resource(name)?).percent(),
            _ => self.gauge(resource(name)?).now,
        })
    }

    fn side_value(&self, side: Side, name: &str) -> Option<i32> {
        let stance = &self.stances[side];
        let piles = &self.piles[side];
        Some(match name {
            "health" => self.health(side),
            "promoter" => self.gauge(side.promoter()).now,
            "energy" => stance.energy,
            "pool" => stance.pool,
            "hand" => piles.hand.len() as i32,
            "draw" => piles.draw.len() as i32,
            "discard" => piles.discard.len() as i32,
            "traps" => stance.traps.len() as i32,
            "ward" => stance.ward,
            "active" => (self.decider() == side).into(),
            "entangled" => stance.is_entangled.into(),
            "empowered" => (!stance.empowers.is_empty()).into(),
            "disrupted" => (!stance.disrupts.is_empty()).into(),
            "fortified" => (!stance.fortified.is_empty()).into(),
            "eroding" => (!stance.erosion.is_empty()).into(),
            _ => {
                let id = name.strip_prefix("holds.")?;
                piles.hand.iter().filter(|held| *self.card(held.card).id == *id).count() as i32
            }
        })
    }

    pub(super) fn set_value(&mut self, name: &str, value: i32) -> bool {
        if let Some((side, rest)) = sided(Side::Dungeon, name) {
            let stance = &mut self.stances[side];
            match rest {
                "energy" => stance.energy = value.max(0),
                "pool" => stance.pool = value.max(0),
                "ward" => stance.ward = value.max(0),
                "entangled" => stance.is_entangled = value != 0,
                _ => return false,
            }
        } else if let Some(resource) = resource(name) {
            // A party's Vitality is set member by member.
            if resource == Resource::Vitality && self.layout.is_party() {
                return false;
            }
            self.gauge_mut(resource, 0).now = value.max(0);
        } else if let Some(member) = member(name) {
            match self.bodies.get_mut(member) {
                Some(body) if !body.is_down => body.vitality.now = value.max(1),
                _ => return false,
            }
        } else if name == "round" {
            self.round = value.max(1);
        } else {
            return false;
        }
        true
    }
}
