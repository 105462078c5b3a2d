//! Design mistakes in cards: broken upgrades, loops, and cards out of line with their cost or each other.

use std::collections::BTreeMap;

use dossier_schema::expedition::{Ability, Card, Effect, Limits, PowerBudget, Quantity, Side, Status, Target, Upgrade};
use dossier_schema::expr::Amount;
use dossier_schema::{Address, AnyEntry, Code, Entry, Pack, Path};
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use rayon::prelude::*;
use serde_json::Value;

use super::limits::limits_of;
use super::{Findings, each};
use crate::finding::{Finding, Mark};
use crate::survey::Survey;

/// Checks each upgraded card as a card, and blames the change that made it wrong. `entry` is the card with any fields
/// that its pack adds.
pub(super) fn check_upgrades(
    pack: &Pack,
    entry: &dyn AnyEntry,
    card: &Card,
    check_variant: &dyn Fn(Value) -> Vec<Finding>,
) -> Vec<Finding> {
    let mut known: Option<Vec<Finding>> = None;
    for (index, upgrade) in card.upgrades.iter().enumerate() {
        let value = match Card::changed_by(entry.to_value(), &card.upgrades[..=index], pack.model()) {
            Ok(value) => value,
            Err(error) => {
                return vec![Finding::new(Code::UnknownPath, error.path, error.message, error.help).marking(Mark::Key)];
            }
        };
        let mut findings = check_variant(value);
        if !findings.is_empty() {
            // What is wrong with the card itself is not the upgrade's fault.
            let of_base = known.get_or_insert_with(|| check_variant(entry.to_value()));
            findings.retain(|finding| {
                of_base.iter().all(|old| (old.code, &old.message) != (finding.code, &finding.message))
            });
        }
        if !findings.is_empty() {
            return findings.into_iter().map(|finding| blamed_on_upgrade(finding, index, upgrade)).collect();
        }
    }
    Vec::new()
}

/// Moves a finding in the upgraded card to the change that touches its path, or else to the whole upgrade.
fn blamed_on_upgrade(finding: Finding, index: usize, upgrade: &Upgrade) -> Finding {
    let overlaps = |changed: Path| finding.path.starts_with(&changed) || changed.starts_with(&finding.path);
    let cause = upgrade.0.keys().find(|key| key.parse::<Path>().is_ok_and(overlaps));
    let at = Path::of("upgrades").index(index);
    let path = match cause {
        Some(key) => at.key(key),
        None => at,
    };
    Finding { path, fix: None, ..finding }
}

/// What a card is worth, in percent of the budget for its cost. `None` if it does anything that a sum cannot judge.
pub fn budget_percent(pack: &Pack, card: &Card) -> Option<i64> {
    Worth::of(pack, card)?.percent_of(card, &limits_of(pack)?.power_budget)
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
        rivals.entry((card.cost.fixed(), &card.rarity, card.unlock_level, &card.card_type)).or_default().push(card);
    }
    let groups: Vec<Vec<&Card>> = rivals.into_values().collect();
    let mut findings = each(survey.pack, ability_loop);
    let check_group = |rivals: &[&Card]| survey.remembering(rivals, || strictly_worse(survey, rivals));
    findings.par_extend(groups.par_iter().flat_map_iter(|rivals| check_group(rivals.as_slice())));
    findings
}

/// The fixed amounts that a list of effects always gives its own unit, by `pick`.
fn always<'e>(effects: &'e [Effect], pick: impl Fn(&'e Effect) -> Option<&'e Quantity>) -> i64 {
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
    let is_played_once = card.exhaust || card.vanish || card.unplayable;
    if is_played_once || is_unique || cards == 0 || stamina < i64::from(card.cost.fixed()?) {
        return None;
    }
    let message =
        format!("`{}` pays for itself and fetches a card, so two copies can play each other forever", card.id);
    Some(Finding::new(Code::ZeroCostLoop, Path::of("cost"), message, "make it exhaust, or raise its cost"))
}

fn ability_loop(ability: &Ability) -> Option<Finding> {
    let mana = always(&ability.effects, |effect| if let Effect::Mana(given) = effect { Some(given) } else { None });
    if ability.uses.is_some() || mana < i64::from(ability.cost) {
        return None;
    }
    let message = format!("`{}` pays for itself, so it can be used forever", ability.id);
    Some(Finding::new(Code::ZeroCostLoop, Path::of("cost"), message, "give it `uses`, or raise its cost"))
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
    /// Whether it can be played again, since it does not exhaust.
    stays: bool,
    /// Harmful statuses on the target.
    stacks: BTreeMap<&'c str, i64>,
}

impl<'c> Worth<'c> {
    /// `None` if the card does anything that a sum cannot judge.
    fn of(pack: &Pack, card: &'c Card) -> Option<Self> {
        if !card.is_plain() || card.requires.is_some() || card.ignores_rows || card.aim != Side::Enemy {
            return None;
        }
        let fixed = |amount: &Amount| amount.constant().map(|amount| i64::from(amount.clamp(0, 1_000_000)));
        let mut worth = Self { stays: !card.exhaust, ..Self::default() };
        for effect in &card.effects {
            match effect {
                Effect::Damage(hit) if hit.target == Target::Target && hit.by == Target::Own && !hit.retarget => {
                    worth.damage += fixed(&hit.amount)? * fixed(&hit.hits)?;
                    worth.hits += fixed(&hit.hits)?;
                    worth.pierce += fixed(&hit.pierce)?;
                }
                Effect::Apply(apply) if apply.target == Target::Target && apply.max.is_none() => {
                    let status = pack.get::<Status>(&apply.status).filter(|status| status.harmful)?;
                    let stacks = fixed(&apply.stacks)?;
                    if stacks > i64::from(status.max_stacks) {
                        return None;
                    }
                    *worth.stacks.entry(&apply.status).or_default() += stacks;
                }
                Effect::Armor(given) if given.target == Target::Own => worth.armor += fixed(&given.amount)?,
                Effect::Heal(given) if given.target == Target::Own => worth.healing += fixed(&given.amount)?,
                Effect::LoseHp(given) if given.target == Target::Own => worth.hp_kept -= fixed(&given.amount)?,
                Effect::Draw(given) if given.target == Target::Own => worth.draw += fixed(&given.amount)?,
                _ => return None,
            }
        }
        Some(worth)
    }

    fn numbers(&self) -> [i64; 7] {
        [self.damage, self.hits, self.pierce, self.armor, self.healing, self.hp_kept, self.draw]
    }

    fn beats(&self, other: &Self) -> bool {
        self.numbers().iter().zip(other.numbers()).all(|(ours, theirs)| *ours >= theirs)
            && (self.stays || !other.stays)
            && other.stacks.iter().all(|(status, theirs)| self.stacks.get(status).unwrap_or(&0) >= theirs)
            && self != other
    }

    fn percent_of(&self, card: &Card, budget: &PowerBudget) -> Option<i64> {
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
        let expected = i64::from(*budget.by_cost.get(usize::from(card.plain_cost()))?);
        (expected > 0).then(|| points.saturating_mul(100) / expected)
    }

    fn off_budget(&self, card: &Card, budget: &PowerBudget) -> Option<Finding> {
        let percent = self.percent_of(card, budget)?;
        let band = budget.band_percent;
        let help = if percent > i64::from(band.max) {
            "raise its cost, or lower its numbers"
        } else if percent < i64::from(band.min) {
            "lower its cost, or raise its numbers"
        } else {
            return None;
        };
        let message = format!(
            "`{}` is worth {percent}% of the budget for cost {}, outside {}% to {}%",
            card.id,
            card.plain_cost(),
            band.min,
            band.max
        );
        Some(Finding::new(Code::PowerBudget, Path::of("cost"), message, help))
    }
}

/// `rivals` have the same type, cost, rarity and level.
fn strictly_worse(survey: &Survey<'_>, rivals: &[&Card]) -> Findings {
    // Cards that are alike in all that matters are compared once.
    let mut group: IndexMap<_, Vec<&Card>, _> =
        IndexMap::with_capacity_and_hasher(rivals.len(), RandomState::default());
    for &card in rivals {
        let Some(worth) = Worth::of(survey.pack, card) else { continue };
        group.entry((worth, &card.faction)).or_default().push(card);
    }
    let mut findings = Findings::new();
    for ((worth, factions), cards) in &group {
        let is_open_to_all_of_them =
            |other: &Card| factions.iter().all(|allowed| other.suits(allowed.faction().unwrap_or("")));
        let better = group.iter().find(|((other, _), others)| other.beats(worth) && is_open_to_all_of_them(others[0]));
        let Some((_, betters)) = better else { continue };
        for card in cards {
            findings.push(outclassed(survey, card, betters[0]));
        }
    }
    findings
}

/// The finding, and the card that it is shown at.
fn outclassed(survey: &Survey<'_>, worse: &Card, better: &Card) -> (Address, Finding) {
    let message =
        format!("`{}` is strictly worse than `{}`, at the same type, cost, rarity and level", worse.id, better.id);
    let help = "give the weaker card something of its own, or change one's cost, rarity or level";
    let finding = Finding::new(Code::StrictlyWorseCard, Path::of("id"), message, help);
    let worse = Address::new(Card::KIND, &worse.id);
    let better = Address::new(Card::KIND, &better.id);
    let is_excused = survey.allowed.contains(&(&worse, Code::StrictlyWorseCard));
    // A pack whose new or patched card outclasses an inherited card hears of it at its own card.
    if !is_excused && !(survey.is_own)(&worse) && (survey.is_own)(&better) {
        (better, finding.related_to(worse, "the worse card"))
    } else {
        (worse, finding.related_to(better, "the better card"))
    }
}
