//! Design mistakes in cards: broken upgrades, loops, and cards out of line with their cost or each other.

use std::collections::BTreeMap;

use dossier_schema::expedition::{Ability, Card, Effect, Limits, PowerBudget, Status, Target};
use dossier_schema::{Address, AnyEntry, Code, Entry, Pack, Path};
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use rayon::prelude::*;
use serde_json::Value;

use super::limits::limits_of;
use super::{Findings, each};
use crate::finding::{Finding, Mark};
use crate::survey::Survey;

/// Checks each upgraded card as a card, and blames the change that made it wrong.
pub(super) fn check_upgrades(pack: &Pack, card: &Card, check_variant: &dyn Fn(Value) -> Vec<Finding>) -> Vec<Finding> {
    let mut known: Option<Vec<Finding>> = None;
    for (index, upgrade) in card.upgrades.iter().enumerate() {
        let value = match card.upgraded_value(&card.upgrades[..=index], pack.model()) {
            Ok(value) => value,
            Err(error) => {
                let (message, help) = error.message.split_once("; ").unwrap_or((&error.message, ""));
                return vec![Finding::new(Code::UnknownPath, error.path.clone(), message, help).marking(Mark::Key)];
            }
        };
        let mut findings = check_variant(value);
        if !findings.is_empty() {
            let of_base = known.get_or_insert_with(|| check_variant(card.to_value()));
            findings.retain(|finding| {
                of_base.iter().all(|old| (old.code, &old.message) != (finding.code, &finding.message))
            });
        }
        let blamed = |finding: Finding| {
            let is_cause = |key: &&String| {
                key.parse::<Path>()
                    .is_ok_and(|changed| finding.path.starts_with(&changed) || changed.starts_with(&finding.path))
            };
            let at = Path::of("upgrades").index(index);
            Finding {
                path: upgrade.0.keys().find(is_cause).map_or(at.clone(), |key| at.key(key)),
                fix: None,
                ..finding
            }
        };
        if !findings.is_empty() {
            return findings.into_iter().map(blamed).collect();
        }
    }
    Vec::new()
}

pub(super) fn check_alone(pack: &Pack, card: &Card) -> impl Iterator<Item = Finding> {
    let limits = limits_of(pack);
    let off_budget =
        Worth::of(pack, card).zip(limits).and_then(|(worth, limits)| worth.off_budget(card, &limits.power_budget));
    off_budget.into_iter().chain(card_loop(card, limits))
}

pub(super) fn check(survey: &Survey<'_>) -> Findings {
    let mut rivals: IndexMap<_, Vec<&Card>, RandomState> = IndexMap::default();
    for card in survey.pack.all::<Card>() {
        rivals.entry((card.cost, card.rarity, card.unlock_level, card.card_type)).or_default().push(card);
    }
    let groups: Vec<Vec<&Card>> = rivals.into_values().collect();
    let mut findings = each(survey.pack, ability_loop);
    findings.par_extend(
        groups.par_iter().flat_map_iter(|rivals| survey.memo.of_group(rivals, || strictly_worse(survey, rivals))),
    );
    findings
}

/// The fixed amounts that a list of effects always gives its own unit, by `pick`.
fn always<'e>(
    effects: &'e [Effect],
    pick: impl Fn(&'e Effect) -> Option<&'e dossier_schema::expedition::Quantity>,
) -> i64 {
    effects
        .iter()
        .filter_map(pick)
        .filter(|given| given.target == Target::Own)
        .filter_map(|given| given.amount.constant())
        .map(|amount| i64::from(amount.max(0)))
        .sum()
}

fn card_loop(card: &Card, limits: Option<&Limits>) -> Option<Finding> {
    let stamina = always(&card.effects, |effect| if let Effect::Stamina(given) = effect { Some(given) } else { None });
    let cards = always(&card.effects, |effect| {
        if let Effect::Draw(given) | Effect::Recall(given) = effect { Some(given) } else { None }
    });
    let is_unique = limits.and_then(|limits| limits.max_copies.get(&card.rarity)).is_some_and(|&most| most < 2);
    let finding = || {
        let message =
            format!("`{}` pays for itself and fetches a card, so two copies can play each other forever", card.id);
        Finding::new(Code::ZeroCostLoop, Path::of("cost"), message, "make it exhaust, or raise its cost")
    };
    (!card.exhaust && !is_unique && cards > 0 && stamina >= card.cost.into()).then(finding)
}

fn ability_loop(ability: &Ability) -> Option<Finding> {
    let mana = always(&ability.effects, |effect| if let Effect::Mana(given) = effect { Some(given) } else { None });
    let finding = || {
        Finding::new(
            Code::ZeroCostLoop,
            Path::of("cost"),
            format!("`{}` pays for itself, so it can be used forever", ability.id),
            "give it `uses`, or raise its cost",
        )
    };
    (ability.uses.is_none() && mana >= ability.cost.into()).then(finding)
}

/// A card of plain numbers, summed up so that more is always better.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Worth<'c> {
    damage: i64,
    hits: i64,
    pierce: i64,
    armor: i64,
    healing: i64,
    hp_kept: i64,
    draw: i64,
    stays: i64,
    /// Harmful statuses on the target.
    stacks: BTreeMap<&'c str, i64>,
}

impl<'c> Worth<'c> {
    /// `None` if the card does anything that a sum cannot judge.
    fn of(pack: &Pack, card: &'c Card) -> Option<Self> {
        let fixed = |amount: &dossier_schema::expr::Amount| {
            amount.constant().map(|amount| i64::from(amount.clamp(0, 1_000_000)))
        };
        let mut worth = Self { stays: i64::from(!card.exhaust), ..Self::default() };
        for effect in &card.effects {
            match effect {
                Effect::Damage(hit) if hit.target == Target::Target && hit.by == Target::Own && !hit.retarget => {
                    worth.damage += fixed(&hit.amount)? * fixed(&hit.hits)?;
                    worth.hits += fixed(&hit.hits)?;
                    worth.pierce += fixed(&hit.pierce)?;
                }
                Effect::Apply(apply) if apply.target == Target::Target && apply.max.is_none() => {
                    let status = pack.get::<Status>(&apply.status).filter(|status| status.harmful)?;
                    *worth.stacks.entry(&apply.status).or_default() +=
                        Some(fixed(&apply.stacks)?).filter(|&stacks| stacks <= status.max_stacks.into())?;
                }
                Effect::Armor(given) if given.target == Target::Own => worth.armor += fixed(&given.amount)?,
                Effect::Heal(given) if given.target == Target::Own => worth.healing += fixed(&given.amount)?,
                Effect::LoseHp(given) if given.target == Target::Own => worth.hp_kept -= fixed(&given.amount)?,
                Effect::Draw(given) if given.target == Target::Own => worth.draw += fixed(&given.amount)?,
                _ => return None,
            }
        }
        (card.requires.is_none() && !card.ignores_rows && card.aim == dossier_schema::expedition::Side::Enemy)
            .then_some(worth)
    }

    fn numbers(&self) -> [i64; 8] {
        [self.damage, self.hits, self.pierce, self.armor, self.healing, self.hp_kept, self.draw, self.stays]
    }

    fn beats(&self, other: &Self) -> bool {
        self.numbers().iter().zip(other.numbers()).all(|(ours, theirs)| *ours >= theirs)
            && other.stacks.iter().all(|(status, theirs)| self.stacks.get(status).unwrap_or(&0) >= theirs)
            && self != other
    }

    fn off_budget(&self, card: &Card, budget: &PowerBudget) -> Option<Finding> {
        let priced = [
            (self.damage, budget.damage),
            (self.armor, budget.armor),
            (self.healing + self.hp_kept, budget.heal),
            (self.draw, budget.draw),
            (self.stacks.values().sum(), budget.stack),
        ];
        let points = priced
            .into_iter()
            .fold(0i64, |points, (amount, price)| points.saturating_add(amount.saturating_mul(price.into())));
        let expected = i64::from(*budget.by_cost.get(usize::from(card.cost)).filter(|&&expected| expected > 0)?);
        let percent = points.saturating_mul(100) / expected;
        let band = budget.band_percent;
        let help = match percent {
            _ if percent > band.max.into() => "raise its cost, or lower its numbers",
            _ if percent < band.min.into() => "lower its cost, or raise its numbers",
            _ => return None,
        };
        let message = format!(
            "`{}` is worth {percent}% of the budget for cost {}, outside {}% to {}%",
            card.id, card.cost, band.min, band.max
        );
        Some(Finding::new(Code::PowerBudget, Path::of("cost"), message, help))
    }
}

/// `rivals` have the same type, cost, rarity and level.
fn strictly_worse(survey: &Survey<'_>, rivals: &[&Card]) -> Findings {
    // Cards that are alike in all that matters are compared once.
    let mut group: IndexMap<_, Vec<&Card>, _> =
        IndexMap::with_capacity_and_hasher(rivals.len(), RandomState::default());
    for (card, worth) in rivals.iter().filter_map(|&card| Some((card, Worth::of(survey.pack, card)?))) {
        group.entry((worth, &card.faction)).or_default().push(card);
    }
    let mut findings = Findings::new();
    for ((worth, factions), cards) in &group {
        let is_open_to_all_of_them =
            |other: &Card| factions.iter().all(|allowed| other.suits(allowed.faction().unwrap_or("")));
        let mut betters = group
            .iter()
            .filter(|((other, _), others)| other.beats(worth) && is_open_to_all_of_them(others[0]))
            .map(|(_, others)| others[0]);
        let Some(better) = betters.next() else { continue };
        let better = Address::new(Card::KIND, &better.id);
        for card in cards.iter().map(|card| Address::new(Card::KIND, &card.id)) {
            let is_excused = survey.allowed.contains(&(&card, Code::StrictlyWorseCard));
            let message = format!(
                "`{}` is strictly worse than `{}`, at the same type, cost, rarity and level",
                card.id, better.id
            );
            let finding = Finding::new(
                Code::StrictlyWorseCard,
                Path::of("id"),
                message,
                "give the weaker card something of its own, or change one's cost, rarity or level",
            );
            // A pack whose new or patched card outclasses an inherited card hears of it at its own card.
            let (at, other, why) = if is_excused || (survey.is_own)(&card) || !(survey.is_own)(&better) {
                (card, better.clone(), "the better card")
            } else {
                (better.clone(), card, "the worse card")
            };
            findings.push((at, Finding { related: Some((other, why.into())), ..finding }));
        }
    }
    findings
}
