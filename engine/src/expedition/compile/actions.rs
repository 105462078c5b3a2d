//! Cards, abilities, items and moves to [`ActionDef`]s.

use std::borrow::Cow;

use dossier_schema::Pack;
use dossier_schema::expedition::{
    Ability, Aim, Card, CardRef, CardType, Effect, Enemy, Item, LocalCard, Move, Side, Source,
};
use dossier_schema::{Address, Entry};

use super::{Compiled, Compiler, Reach, find, index16};
use crate::SetupError;
use crate::expedition::card_program::CardDef;
use crate::expedition::program::{ActionDef, ActionId, source_bit};

/// An entry whose own cards hide the library's.
#[derive(Clone, Copy)]
pub(in crate::expedition) struct CardScope<'p> {
    pub kind: &'static str,
    pub id: &'p str,
    pub cards: &'p [LocalCard],
}

impl<'p> CardScope<'p> {
    pub(in crate::expedition) fn of_enemy(enemy: &'p Enemy) -> Self {
        Self { kind: Enemy::KIND, id: &enemy.id, cards: &enemy.cards }
    }

    fn card(&self, id: &str) -> Option<&'p Card> {
        self.cards.iter().map(|local| &local.0).find(|card| *card.id == *id)
    }
}

/// What every sort of action says of itself.
struct Outline<'o> {
    id: &'o str,
    name: &'o str,
    sources: u8,
    side: Side,
    ignores_rows: bool,
    effects: &'o [Effect],
}

impl Compiler<'_> {
    /// Compiles an action of the entry at `owner` once. `complete` fills in what is particular to its sort.
    fn action(
        &mut self,
        owner: Address,
        owner_name: &str,
        outline: &Outline<'_>,
        complete: impl FnOnce(&mut Self, ActionDef) -> Compiled<ActionDef>,
    ) -> Compiled<ActionId> {
        let label = self.label_at(owner, owner_name)?;
        let key = (label, outline.sources, outline.id.to_owned());
        if let Some(&known) = self.actions.get(&key) {
            return Ok(known);
        }
        self.label = label;
        self.reach = Reach::default();
        let code = self.code(outline.effects)?;
        let Reach { names_target, hits_target, hits_anyone } = self.reach;
        let mut sources = outline.sources;
        if sources == source_bit(Source::Move) {
            sources |= source_bit(if hits_anyone { Source::Attack } else { Source::Skill });
        }
        let is_attack = sources & source_bit(Source::Attack) != 0;
        let is_attack_without_hits = is_attack && names_target && !hits_anyone;
        let strikes = outline.side == Side::Enemy && (hits_target || is_attack_without_hits);
        let def = ActionDef {
            label: self.label,
            id: outline.id.to_owned(),
            name: outline.name.to_owned(),
            word: self.word(outline.id.trim_end_matches('+'))?,
            sources,
            tags: Vec::new(),
            cost: 0,
            exhaust: false,
            uses: None,
            side: names_target.then_some(outline.side),
            aim: Aim::default(),
            strikes,
            ignores_rows: outline.ignores_rows,
            is_simply_playable: true,
            card: CardDef::default(),
            requires: None,
            use_if: None,
            is_basic: false,
            critical_if: None,
            asks: false,
            is_estimate_fixed: false,
            plain: None,
            code,
        };
        let def = complete(self, def)?;
        let id = index16(self.program.actions.len())?;
        self.program.actions.push(def);
        self.actions.insert(key, id);
        Ok(id)
    }

    /// The card from the first of `scopes` that defines it, or else from the library.
    pub(in crate::expedition) fn card(&mut self, reference: &CardRef, scopes: &[CardScope<'_>]) -> Compiled<ActionId> {
        let local = scopes.iter().find_map(|scope| Some((scope, scope.card(reference.id())?)));
        let (owner, base) = match local {
            Some((scope, card)) => (Address::new(scope.kind, scope.id), card),
            None => (Address::new(Card::KIND, reference.id()), find::<Card>(self.pack, reference.id())?),
        };
        // The upgrades that are already worked out are those of the library's cards.
        let card = match self.upgrades.and_then(|upgrades| upgrades.get(&reference.0)) {
            Some(known) if local.is_none() => Cow::Borrowed(known),
            _ => upgraded(self.pack, base, reference.tier())?,
        };
        // A type that the pack declares for itself is none of these.
        let sorts =
            [(CardType::ATTACK, Source::Attack), (CardType::SKILL, Source::Skill), (CardType::POWER, Source::Power)];
        let sort = sorts.into_iter().find(|(card_type, _)| *card_type == card.card_type);
        let sources = source_bit(Source::Card) | sort.map_or(0, |(_, source)| source_bit(source));
        let outline = Outline {
            id: &reference.0,
            name: &card.name,
            sources,
            side: card.aim,
            ignores_rows: card.ignores_rows,
            effects: &card.effects,
        };
        self.action(owner, &base.name, &outline, |c, def| {
            let tags = card.tags.iter().map(|tag| c.word(tag)).collect::<Compiled<_>>()?;
            Ok(ActionDef {
                tags,
                cost: card.plain_cost().into(),
                is_simply_playable: card.requires.is_none() && card.cost.fixed().is_some() && !card.unplayable,
                card: c.card_def(base, &card, reference.tier())?,
                exhaust: card.exhaust,
                requires: c.optional(card.requires.as_ref())?,
                ..def
            })
        })
    }

    pub(super) fn ability(&mut self, ability: &Ability) -> Compiled<ActionId> {
        let Ability { id, name, effects, .. } = ability;
        let outline = Outline {
            id,
            name,
            sources: source_bit(Source::Ability),
            side: ability.aim,
            ignores_rows: ability.ignores_rows,
            effects,
        };
        self.action(Address::new(Ability::KIND, id), name, &outline, |c, def| {
            Ok(ActionDef {
                cost: ability.cost.into(),
                uses: ability.uses,
                use_if: c.optional(ability.use_if.as_ref())?,
                ..def
            })
        })
    }

    pub(super) fn item(&mut self, id: &str) -> Compiled<ActionId> {
        let item = find::<Item>(self.pack, id)?;
        let outline = Outline {
            id,
            name: &item.name,
            sources: source_bit(Source::Item),
            side: item.aim,
            ignores_rows: false,
            effects: &item.effects,
        };
        self.action(Address::new(Item::KIND, id), &item.name, &outline, |c, def| {
            Ok(ActionDef { use_if: c.optional(item.use_if.as_ref())?, ..def })
        })
    }

    pub(super) fn enemy_move(&mut self, enemy: &Enemy, known: &Move) -> Compiled<ActionId> {
        let Move { id, name, effects, .. } = known;
        let side = if known.aim == Aim::MostWoundedAlly { Side::Ally } else { Side::Enemy };
        let outline =
            Outline { id, name, sources: source_bit(Source::Move), side, ignores_rows: known.ignores_rows, effects };
        self.action(Address::new(Enemy::KIND, &enemy.id), &enemy.name, &outline, |c, def| {
            Ok(ActionDef {
                aim: known.aim,
                uses: known.uses,
                requires: c.optional(known.condition.as_ref())?,
                is_basic: known.basic,
                critical_if: c.optional(known.critical_if.as_ref())?,
                ..def
            })
        })
    }
}

pub(in crate::expedition) fn upgraded<'c>(pack: &Pack, card: &'c Card, tier: usize) -> Compiled<Cow<'c, Card>> {
    card.upgraded(tier, pack.model()).map_err(|error| SetupError::broken(error.to_string()))
}
