//! Each kind's rules text.

use dossier_schema::expedition::{
    Ability, Act, Aim, BossTrait, Card, CardMoment, Effect, Enemy, Faction, Gear, Holder, Holders, Injury, Intrusion,
    Item, Modifier, Move, MoveRef, Passive, Resource, RewardBundle, Side, Status, Trial, Trigger,
};
use dossier_schema::{AnyEntry, Entry, Joint, Noun, Pack, Path, Phrase, phrase};

use super::modifiers::Rule;
use super::{Person, Writer};
use crate::generated::{Line, Rules};
use crate::placeholders::filled;
use crate::wording::{REROLL, STACK, SUPPLY, TIME, all_of, only_if, words};

pub(crate) fn generated_rules(pack: &Pack, entry: &dyn AnyEntry) -> Option<Rules> {
    let you = Writer::new(pack, Person::YOU);
    let it = Writer { is_hostile: true, ..Writer::new(pack, Person::IT) };
    let line = if let Some(card) = entry.downcast::<Card>() {
        let mut rules = Rules::from(you.card(card));
        you.add_reminders(&mut rules);
        return Some(rules);
    } else if let Some(ability) = entry.downcast::<Ability>() {
        Line::of(you.aimed(ability.aim).action(&ability.effects, ability.ignores_rows, ability.uses))
    } else if let Some(item) = entry.downcast::<Item>() {
        Line::of(you.aimed(item.aim).action(&item.effects, false, None))
    } else if let Some(status) = entry.downcast::<Status>() {
        you.status_rules(status)
    } else if let Some(passive) = entry.downcast::<Passive>() {
        if passive.holder == Holder::Enemy { it.passive(passive) } else { you.passive(passive) }
    } else if let Some(faction) = entry.downcast::<Faction>() {
        return Some(faction_rules(pack, faction));
    } else if let Some(gear) = entry.downcast::<Gear>() {
        you.gear(gear)
    } else if let Some(injury) = entry.downcast::<Injury>() {
        Line::of(you.standing_rules(&injury.modifiers, &injury.triggers))
    } else if let Some(enemy) = entry.downcast::<Enemy>() {
        return Some(Writer { moves: &enemy.moves, ..it }.enemy(enemy));
    } else if let Some(boss_trait) = entry.downcast::<BossTrait>() {
        Line::of(it.standing_rules(&boss_trait.modifiers, &boss_trait.triggers))
    } else if let Some(trial) = entry.downcast::<Trial>() {
        it.shared_rules(trial.applies_to, &trial.modifiers, &trial.triggers)
    } else if let Some(intrusion) = entry.downcast::<Intrusion>() {
        it.shared_rules(intrusion.applies_to, &intrusion.modifiers, &intrusion.triggers)
    } else if let Some(act) = entry.downcast::<Act>() {
        it.act(act)
    } else {
        rewards(entry.downcast()?)
    };
    Some(line.into())
}

impl Writer<'_> {
    fn aimed(&self, aim: Side) -> Self {
        if aim == Side::Ally { self.aiming_at(Person::aimed_ally("an ally")) } else { self.clone() }
    }

    fn action(&self, effects: &[Effect], ignores_rows: bool, uses: Option<u16>) -> Vec<Phrase> {
        let mut clauses = self.clauses(effects);
        self.target.name_once(&mut clauses);
        if ignores_rows {
            clauses.push(words("ignores rows"));
        }
        match uses {
            Some(1) => clauses.push(words("once per fight")),
            Some(uses) => clauses.push(phrase!("{times} per fight", times = TIME.counted(uses))),
            None => {}
        }
        clauses
    }

    fn standing_rules(&self, modifiers: &[Modifier], triggers: &[Trigger]) -> Vec<Phrase> {
        self.rules(modifiers, triggers, None).into_iter().map(Rule::whole).collect()
    }

    fn shared_rules(&self, holders: Holders, modifiers: &[Modifier], triggers: &[Trigger]) -> Line {
        let writer = Self { is_hostile: holders == Holders::Enemies, ..self.clone() };
        let holders = match holders {
            Holders::Enemies => "Each enemy",
            Holders::Players => "Each of your units",
            Holders::RandomPlayer => "One of your units, at random",
        };
        Line::of(writer.standing_rules(modifiers, triggers)).after(words(holders))
    }

    fn act(&self, act: &Act) -> Line {
        if act.modifiers.is_empty() && act.triggers.is_empty() {
            return Line::of([words("enemies are as printed")]);
        }
        self.shared_rules(Holders::Enemies, &act.modifiers, &act.triggers)
    }

    fn card(&self, card: &Card) -> Line {
        let writer = Self { card: Person::THIS_CARD, ..self.clone() };
        let mut clauses = vec![
            only_if(card.unplayable, words("unplayable")),
            only_if(card.innate, words("innate")),
            only_if(card.retain, words("retain")),
            only_if(card.ethereal, words("ethereal")),
        ];
        if card.cost.fixed().is_none() && !card.costs_x() {
            clauses.push(phrase!("costs {cost}", cost = writer.quantity(&card.cost).alone()));
        }
        if let Some(requires) = &card.requires {
            clauses.push(phrase!("play only if {condition}", condition = writer.condition(&writer.term(requires))));
        }
        clauses.extend(writer.aimed(card.aim).action(&card.effects, card.ignores_rows, None));
        clauses.push(only_if(card.exhaust, words("exhaust")));
        clauses.push(only_if(card.vanish && !card.exhaust, words("vanish")));
        clauses.extend(CardMoment::ALL.map(|moment| writer.card_moment(card, moment)));
        Line::of(clauses)
    }

    fn card_moment(&self, card: &Card, moment: CardMoment) -> Phrase {
        if card.effects_at(moment).is_empty() {
            return Phrase::default();
        }
        let effects = self.aiming_at(self.first_in_reach()).joined(card.effects_at(moment));
        match moment {
            CardMoment::Drawn => phrase!("when drawn, {effects}", effects),
            CardMoment::Discarded => phrase!("when an effect discards this, {effects}", effects),
            CardMoment::Exhausted => phrase!("when exhausted, {effects}", effects),
            CardMoment::Held => phrase!("if this is in hand at the end of the turn, {effects}", effects),
        }
    }

    fn status_rules(&self, status: &Status) -> Line {
        let mut clauses = Vec::new();
        if status.absorbs_hits {
            clauses.push(phrase!(
                "each stack absorbs {one} damage from a hit, ahead of {armor}",
                one = 1,
                armor = self.resource(Resource::Armor)
            ));
        }
        clauses.extend(self.standing_rules(&status.modifiers, &status.triggers));
        if status.max_stacks > 1 {
            clauses.push(phrase!("at most {stacks}", stacks = STACK.counted(status.max_stacks)));
        }
        Line::of(clauses)
    }

    fn passive(&self, passive: &Passive) -> Line {
        let mut clauses = Vec::new();
        if let Some(id) = &passive.replaces {
            clauses.push(phrase!("replaces {passive}", passive = self.name_of(Passive::KIND, id)));
        }
        clauses.extend(self.standing_rules(&passive.modifiers, &passive.triggers));
        Line::of(clauses)
    }

    fn gear(&self, gear: &Gear) -> Line {
        let mut clauses = Vec::new();
        if let Some(id) = &gear.faction {
            clauses.push(phrase!("{faction} only", faction = self.name_of(Faction::KIND, id)));
        }
        clauses.extend(self.standing_rules(&gear.modifiers, &gear.triggers));
        Line::of(clauses)
    }

    /// A line for each move or card, then one for its own rules.
    fn enemy(&self, enemy: &Enemy) -> Rules {
        let written = |list: &str, index: usize, text: &str| {
            let path = Path::of(list).index(index);
            let shape = self.pack.model().shape(Enemy::KIND).at(&path);
            Line::written(filled(text, shape, path.find(&enemy.to_value()).unwrap_or_default()))
        };
        let mut rules = Rules::default();
        for (index, known) in enemy.moves.iter().enumerate() {
            let line = match &known.text {
                Some(text) => written("moves", index, text),
                None => self.enemy_move(known),
            };
            rules.add(line.after(Phrase::of(&known.name)));
        }
        for (index, card) in enemy.cards.iter().map(|card| &card.0).enumerate() {
            let line = match &card.text {
                Some(text) => written("cards", index, text),
                None => self.card(card),
            };
            rules.add(line.after(Phrase::of(&card.name)));
        }
        if !enemy.opening.is_empty() {
            rules.say(phrase!("opens with {moves}", moves = self.move_names(&enemy.opening)));
        }
        if !enemy.cycle.is_empty() {
            rules.say(phrase!("repeats {moves}", moves = self.move_names(&enemy.cycle)));
        }
        let passives = enemy.passives.iter().map(|id| Phrase::of(self.name_of(Passive::KIND, id)));
        rules.add(Line::of(passives.chain(self.standing_rules(&enemy.modifiers, &enemy.triggers))));
        rules
    }

    fn enemy_move(&self, known: &Move) -> Line {
        let target = match known.aim {
            Aim::RandomEnemy => Person::TARGET,
            Aim::LowestHpEnemy => Person::aimed_unit("your weakest unit"),
            Aim::MostWoundedEnemy => Person::aimed_unit("your most wounded unit"),
            Aim::MostWoundedAlly => Person::aimed_ally("the most wounded ally"),
        };
        if known.effects.is_empty() {
            return Line::of([words("do nothing")]);
        }
        let mut clauses = self.aiming_at(target).action(&known.effects, known.ignores_rows, known.uses);
        if known.critical_if.is_some() {
            clauses.push(words("may be critical"));
        }
        Line::of(clauses)
    }

    fn move_names(&self, ids: &[MoveRef]) -> Phrase {
        Phrase::list(ids.iter().map(|id| self.move_name(&id.0)), Joint(", then ", ", then "))
    }
}

/// A line for each passive.
fn faction_rules(pack: &Pack, faction: &Faction) -> Rules {
    let mut rules = Rules::default();
    for passive in faction.passives.iter().filter_map(|id| pack.get::<Passive>(id)) {
        let line = match &passive.text {
            Some(text) => Line::written(filled(text, pack.model().shape(Passive::KIND), &passive.to_value())),
            None => Writer::new(pack, Person::YOU).passive(passive),
        };
        rules.add(line.after(Phrase::of(&passive.name)));
    }
    rules
}

fn rewards(bundle: &RewardBundle) -> Line {
    // Translations are filed under each of these two forms.
    let upgrades = if bundle.card_upgrades == 1 { "card upgrade" } else { "card upgrades" };
    let discount = bundle.shop_discount_percent;
    let mut gains = vec![
        only_if(bundle.gold > 0, phrase!("{gold} gold", gold = bundle.gold)),
        only_if(bundle.supplies > 0, SUPPLY.counted(bundle.supplies)),
        only_if(bundle.card_upgrades > 0, Noun::new(upgrades, upgrades).counted(bundle.card_upgrades)),
        only_if(bundle.rerolls > 0, REROLL.counted(bundle.rerolls)),
        only_if(discount > 0, phrase!("a {discount}% discount at the next shop", discount)),
    ];
    gains.retain(|gain| !gain.is_empty());

    let token = bundle.rare_token_percent;
    let heal = bundle.heal_percent;
    let ease = bundle.ease_injury_percent;
    Line::of([
        only_if(!gains.is_empty(), phrase!("gain {gains}", gains = all_of(gains))),
        only_if(token > 0, phrase!("{token}% of the time, gain a rare card", token)),
        only_if(heal > 0, phrase!("each unit restores {heal}% of its max HP", heal)),
        only_if(ease > 0, phrase!("{ease}% of the time, one injury eases by a tier", ease)),
    ])
}
