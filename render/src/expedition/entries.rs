//! Each kind's rules text.

use dossier_schema::expedition::{
    Ability, Act, Aim, BossTrait, Card, Effect, Enemy, Faction, Gear, Holders, Injury, Intrusion, Item, Modifier, Move,
    Passive, RewardBundle, Side, Status, Trial, Trigger,
};
use dossier_schema::{AnyEntry, Entry, Pack, Path, count_of, list_of};

use super::{Person, Writer, sentences};

const ALLY: Person = Person::named("an ally", "that ally's");

pub(crate) fn generated_text(pack: &Pack, entry: &dyn AnyEntry) -> Option<String> {
    let you = Writer::new(pack, Person::YOU);
    let it = Writer::new(pack, Person::IT);
    let held = |writer: &Writer<'_>, modifiers: &[Modifier], triggers: &[Trigger]| {
        sentences(writer.rules(modifiers, triggers, None))
    };
    let shared = |holders: Holders, modifiers: &[Modifier], triggers: &[Trigger]| {
        let holders = match holders {
            Holders::Enemies => "Each enemy",
            Holders::Players => "Each of your units",
            Holders::RandomPlayer => "One of your units, at random",
        };
        format!("{holders}: {}", held(&it, modifiers, triggers))
    };
    (entry.downcast::<Card>().map(|card| you.card(card)))
        .or_else(|| {
            entry
                .downcast::<Ability>()
                .map(|ability| sentences(you.action(&ability.effects, ability.aim, ability.ignores_rows, ability.uses)))
        })
        .or_else(|| entry.downcast::<Item>().map(|item| sentences(you.action(&item.effects, item.aim, false, None))))
        .or_else(|| entry.downcast::<Status>().map(|status| you.status_rules(status)))
        .or_else(|| entry.downcast::<Passive>().map(|passive| you.passive(passive)))
        .or_else(|| entry.downcast::<Faction>().map(|faction| you.passive_lines(&faction.passives).join("\n")))
        .or_else(|| entry.downcast::<Gear>().map(|gear| you.gear(gear)))
        .or_else(|| entry.downcast::<Injury>().map(|injury| held(&you, &injury.modifiers, &injury.triggers)))
        .or_else(|| entry.downcast::<Enemy>().map(|enemy| it.enemy(enemy)))
        .or_else(|| {
            entry.downcast::<BossTrait>().map(|boss_trait| held(&it, &boss_trait.modifiers, &boss_trait.triggers))
        })
        .or_else(|| entry.downcast::<Trial>().map(|trial| shared(trial.applies_to, &trial.modifiers, &trial.triggers)))
        .or_else(|| {
            entry
                .downcast::<Intrusion>()
                .map(|intrusion| shared(intrusion.applies_to, &intrusion.modifiers, &intrusion.triggers))
        })
        .or_else(|| {
            entry.downcast::<Act>().map(|act| {
                if act.modifiers.is_empty() && act.triggers.is_empty() {
                    "Enemies are as printed.".into()
                } else {
                    shared(Holders::Enemies, &act.modifiers, &act.triggers)
                }
            })
        })
        .or_else(|| entry.downcast::<RewardBundle>().map(rewards))
}

impl Writer<'_> {
    fn action(&self, effects: &[Effect], aim: Side, ignores_rows: bool, uses: Option<u16>) -> Vec<String> {
        let mut clauses = if aim == Side::Ally { self.aiming_at(ALLY).clauses(effects) } else { self.clauses(effects) };
        name_once(&mut clauses, if aim == Side::Ally { ALLY } else { self.target });
        clauses.extend(ignores_rows.then(|| "ignores rows".to_owned()));
        clauses.extend(
            uses.map(|uses| if uses == 1 { "once per fight".to_owned() } else { format!("{uses} times per fight") }),
        );
        clauses
    }

    fn card(&self, card: &Card) -> String {
        let requirement =
            card.requires.as_ref().map(|requires| format!("play only if {}", self.condition(&self.term(requires))));
        let effects = self.action(&card.effects, card.aim, card.ignores_rows, None);
        sentences(requirement.into_iter().chain(effects).chain(card.exhaust.then(|| "exhaust".to_owned())))
    }

    fn status_rules(&self, status: &Status) -> String {
        let absorbs = status.absorbs_hits.then(|| "each stack absorbs 1 damage from a hit, ahead of Armor".to_owned());
        let cap = (status.max_stacks > 1).then(|| format!("at most {}", count_of(status.max_stacks.into(), "stack")));
        sentences(absorbs.into_iter().chain(self.rules(&status.modifiers, &status.triggers, None)).chain(cap))
    }

    fn passive(&self, passive: &Passive) -> String {
        let replaces = passive.replaces.as_ref().map(|id| format!("replaces {}", self.name_of(Passive::KIND, id)));
        sentences(replaces.into_iter().chain(self.rules(&passive.modifiers, &passive.triggers, None)))
    }

    fn passive_lines(&self, ids: &[dossier_schema::Ref<Passive>]) -> Vec<String> {
        let line = |passive: &Passive| {
            format!("{}: {}", passive.name, crate::rules_text(self.pack, Passive::KIND, passive).unwrap_or_default())
        };
        ids.iter().filter_map(|id| self.pack.get(id)).map(line).collect()
    }

    fn gear(&self, gear: &Gear) -> String {
        let only = gear.faction.as_ref().map(|id| format!("{} only", self.name_of(Faction::KIND, id)));
        sentences(only.into_iter().chain(self.rules(&gear.modifiers, &gear.triggers, None)))
    }

    /// A line for each move or card, then one for its own rules.
    fn enemy(&self, enemy: &Enemy) -> String {
        let own_text = |list: &str, index: usize, text: &str| {
            let path = Path::of(list).index(index);
            crate::text::filled(
                text,
                self.pack.model().shape(Enemy::KIND).at(&path),
                path.find(&enemy.to_value()).unwrap_or_default(),
            )
        };
        let moves = enemy.moves.iter().enumerate().map(|(index, known)| {
            format!(
                "{}: {}",
                known.name,
                known.text.as_ref().map_or_else(|| self.enemy_move(known), |text| own_text("moves", index, text))
            )
        });
        let cards = enemy.cards.iter().map(|card| &card.0).enumerate().map(|(index, card)| {
            format!(
                "{}: {}",
                card.name,
                card.text.as_ref().map_or_else(|| self.card(card), |text| own_text("cards", index, text))
            )
        });
        let passives = enemy.passives.iter().map(|id| self.name_of(Passive::KIND, id));
        let standing = sentences(passives.chain(self.rules(&enemy.modifiers, &enemy.triggers, None)));
        moves.chain(cards).chain((!standing.is_empty()).then_some(standing)).collect::<Vec<_>>().join("\n")
    }

    fn enemy_move(&self, known: &Move) -> String {
        let target = match known.aim {
            Aim::RandomEnemy => Person::TARGET,
            Aim::LowestHpEnemy => Person::named("the weakest enemy", "that enemy's"),
            Aim::MostWoundedEnemy => Person::named("the most wounded enemy", "that enemy's"),
            Aim::MostWoundedAlly => Person::named("the most wounded ally", "that ally's"),
        };
        sentences(self.aiming_at(target).action(&known.effects, Side::Enemy, known.ignores_rows, known.uses))
    }
}

/// After its first mention, `the most wounded ally` becomes `that ally`.
fn name_once(clauses: &mut [String], target: Person) {
    let Some(again) = target.possessive.strip_suffix("'s").filter(|again| *again != target.subject) else { return };
    let mut named = false;
    for clause in clauses {
        let from = clause
            .find(target.subject)
            .filter(|_| !std::mem::replace(&mut named, true))
            .map_or(0, |at| at + target.subject.len());
        *clause = format!("{}{}", &clause[..from], clause[from..].replace(target.subject, again));
    }
}

fn rewards(bundle: &RewardBundle) -> String {
    let counted = |count: u16, noun: &str| (count > 0).then(|| count_of(count.into(), noun));
    let share = |percent: u8, words: &str| (percent > 0).then(|| words.replace('#', &format!("{percent}%")));
    let gains = [
        (bundle.gold > 0).then(|| format!("{} gold", bundle.gold)),
        counted(bundle.supplies, "supply"),
        counted(bundle.card_upgrades, "card upgrade"),
        counted(bundle.rerolls, "reroll"),
        share(bundle.shop_discount_percent, "a # discount at the next shop"),
    ];
    let gains: Vec<String> = gains.into_iter().flatten().collect();
    let clauses = [
        (!gains.is_empty()).then(|| format!("gain {}", list_of(&gains, "and"))),
        share(bundle.rare_token_percent, "# of the time, gain a rare unlock token"),
        share(bundle.heal_percent, "each unit restores # of its max HP"),
        share(bundle.ease_injury_percent, "# of the time, one injury eases by a tier"),
    ];
    sentences(clauses.into_iter().flatten())
}
