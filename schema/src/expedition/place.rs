//! Which names an expression may use, by where in an entry it stands.

use std::cell::LazyCell;

use serde::Deserialize;
use serde_json::Value;

use super::campaign::{self, Hook, StoryPlace};
use super::{
    Card, CardMoment, CardValue, Counter, EffectTemplate, Enemy, Event, Faction, FightValue, Group, GroupValue, Name,
    Pile, Scenario, Stat, Status, Tactics, Tag, UnitValue, Who,
};
use crate::expr::{Names, Type};
use crate::{Address, Entry, Pack, Path, Segment, closest};

pub(crate) fn names_at<'p>(pack: &'p Pack, kind: &str, entry: &Value, path: &Path) -> Box<dyn Names + 'p> {
    if kind == crate::BalanceTarget::KIND {
        return Box::new(super::metric::MetricNames(pack));
    }
    match StoryPlace::at(pack, kind, entry, path) {
        Some(place) => Box::new(place),
        None => Box::new(Place::at(pack, kind, entry, path)),
    }
}

/// The names on offer at one place in a fight's rules.
pub struct Place<'p> {
    pack: &'p Pack,
    /// A scenario's expectation: it names units by position, and can see the result.
    expectation: bool,
    in_effects: bool,
    has_event_amount: bool,
    has_card: bool,
    /// Whether it is a cost or a modifier, which a cost may itself be worked out from.
    may_set_a_cost: bool,
    /// Whether it is a part of a card, or of a template that one may use.
    has_x: bool,
    /// Whether `card.damage` and the like are on offer, which only tactics need.
    has_estimates: bool,
    params: Vec<String>,
    /// Ids that exist only inside the entry; `None` if a fault elsewhere hides them.
    local_cards: LocalIds,
    local_moves: LazyCell<LocalIds, Box<dyn FnOnce() -> LocalIds + 'p>>,
}

type LocalIds = Option<Vec<String>>;

/// The keys of an effect on cards under which `card` is each of those cards in turn.
fn is_per_card(key: &str) -> bool {
    matches!(key, "where" | "then" | "add" | "set")
}

impl<'p> Place<'p> {
    /// The entry may be invalid, so it is read as JSON.
    pub fn at(pack: &'p Pack, kind: &str, entry: &Value, path: &Path) -> Self {
        let has_key = |key: &str| path.keys().any(|found| found == key);
        // The innermost modifier or trigger that holds the expression: its list's key, and then its position there.
        let rules = path.iter().rposition(|step| matches!(step.as_key(), Some("modifiers" | "triggers")));
        let rule_path = rules.and_then(|list| path.get(..list + 2));
        let rule = rule_path.and_then(|steps| Path(steps.to_vec()).find(entry));
        // A rule whose own `when` or `adjust` is misspelt gets the benefit of the doubt.
        let event = |rule: &Value| Event::deserialize(&rule["when"]).ok();
        let about_a_card = |rule: &Value| match (event(rule), Stat::deserialize(&rule["adjust"])) {
            (Some(event), _) => event.is_about_a_card(),
            (None, stat) => stat.map_or(true, Stat::is_about_a_card),
        };
        let has_estimates = kind == Tactics::KIND && !has_key("if");
        let inner_path = &path[rules.unwrap_or(0)..];
        let inner_has = |wanted: fn(&str) -> bool| inner_path.iter().filter_map(Segment::as_key).any(wanted);
        let is_local_card = path.first().and_then(Segment::as_key) == Some("cards");
        let is_on_a_card = rules.is_none() && (kind == Card::KIND || kind == EffectTemplate::KIND || is_local_card);
        // A branch has a `then` too, but only that of picked cards follows a verb for cards.
        let is_about_picked_cards =
            inner_path.iter().filter_map(Segment::as_key).skip_while(|key| !key.ends_with("_cards")).any(is_per_card);
        let is_modifier = inner_path.first().and_then(Segment::as_key) == Some("modifiers");
        // Few expressions name a move, and a scenario may name any enemy's.
        let own_moves = own_ids(entry, "moves");
        let has_players = entry.get("players").is_some();
        let params = if kind == EffectTemplate::KIND { entry["params"].as_array() } else { None };
        Self {
            pack,
            expectation: kind == Scenario::KIND && has_key("expect"),
            in_effects: inner_has(|key| key == "effects" || CardMoment::ALL.iter().any(|moment| moment.key() == key)),
            may_set_a_cost: is_modifier || has_key("cost"),
            has_x: is_on_a_card,
            has_event_amount: rule.is_some_and(|rule| event(rule).is_none_or(Event::has_amount)),
            has_card: has_estimates || is_on_a_card || is_about_picked_cards || rule.is_some_and(about_a_card),
            has_estimates,
            params: params.into_iter().flatten().filter_map(Value::as_str).map(str::to_owned).collect(),
            local_cards: local_ids(pack, entry, Card::KIND),
            local_moves: LazyCell::new(Box::new(move || moves(pack, own_moves?, has_players))),
        }
    }

    /// Whether `from: this` has a card to mean.
    pub fn has_card(&self) -> bool {
        self.has_card
    }

    fn offers(&self, name: Name<'_>) -> bool {
        use FightValue as F;
        match name {
            Name::Unit(Who::Own | Who::Target, _) => !self.expectation,
            Name::Unit(..) | Name::Hook(_) => self.expectation,
            Name::Card(value) if value.is_estimate() => self.has_estimates,
            Name::Card(CardValue::CostNow) if self.may_set_a_cost => false,
            Name::Card(_) => self.has_card,
            Name::Fight(F::X) => self.has_x,
            Name::Fight(F::Kills | F::Damage | F::Removed | F::Cards) => self.in_effects,
            Name::Fight(F::EventAmount) => self.has_event_amount,
            Name::Group(..) | Name::Param(_) | Name::Fight(F::Round | F::Act | F::Wave) => true,
            Name::Fight(_) => self.expectation,
        }
    }

    fn knows(&self, kind: &str, id: &str) -> bool {
        let local = match kind {
            "cards" => &self.local_cards,
            "moves" => &*self.local_moves,
            _ => return self.pack.declares(kind, id),
        };
        self.pack.declares(kind, id) || local.as_ref().is_none_or(|ids| ids.iter().any(|known| known == id))
    }

    fn read<'n>(&self, text: &'n str) -> Option<Name<'n>> {
        Name::parse(text, self.pack, &self.params)
            .filter(|name| name.mentions().is_none_or(|(kind, id)| self.knows(kind, id)))
    }

    /// The names on offer that start with one of `units`, or with no unit.
    fn names_for(&self, units: &[&str]) -> Vec<String> {
        let words = |words: &[(&str, &str)]| words.iter().map(|(word, _)| (*word).to_owned()).collect::<Vec<_>>();
        let ids = |prefix: &str, kind: &str| self.pack.ids(kind).map(|id| format!("{prefix}{id}")).collect::<Vec<_>>();
        let of_a_move = |id: &String| ["intent", "made", "streak", "since"].map(|value| format!("{value}.{id}"));
        let moves = self.local_moves.iter().flatten().flat_map(of_a_move).collect();
        let choices = |field: &str| {
            let choices = self.pack.model().shape(Card::KIND).under(field).choices();
            choices.iter().map(|choice| format!("{field}.{}", choice.value)).collect()
        };
        let statuses = ids("", Status::KIND);
        let factions = ids("faction.", Faction::KIND);
        let of_a_unit = [
            words(UnitValue::WORDS),
            statuses.clone(),
            ids("", Counter::KIND),
            words(Pile::WORDS),
            factions.clone(),
            moves,
        ];
        let of_a_group = [words(GroupValue::WORDS), statuses, factions, ids("enemy.", Enemy::KIND)];
        let of_a_card = [
            words(CardValue::WORDS),
            ids("applies.", Status::KIND),
            ids("", Counter::KIND),
            ids("tag.", Tag::KIND),
            choices("type"),
            choices("rarity"),
        ];

        let mut names = self.params.clone();
        let mut add = |owner: &str, values: &[Vec<String>]| {
            names.extend(values.iter().flatten().map(|value| format!("{owner}.{value}")));
        };
        for unit in units {
            add(unit, &of_a_unit);
        }
        add("card", &of_a_card);
        for (group, _) in Group::WORDS {
            add(group, &of_a_group);
        }
        add("hooks", &[ids("", Hook::KIND)]);
        names.extend(words(FightValue::WORDS));
        names.retain(|name| self.type_of(name).is_some());
        names
    }

    /// The name on offer that `text` most likely misspells. `own` and `other` are how the two sides are named here.
    fn nearest(&self, text: &str, own: &str, other: &str) -> Option<String> {
        let (owner, rest) = text.split_once('.').unwrap_or(("", text));
        let unit = if Who::parse(owner).is_some() { owner } else { own };
        let names = self.names_for(&[unit, other]);
        let is_unit_on_offer = self.type_of(&format!("{owner}.hp")).is_some();
        if is_unit_on_offer {
            let values: Vec<&str> =
                names.iter().filter_map(|name| name.strip_prefix(owner)?.strip_prefix('.')).collect();
            let completed = || values.iter().find(|value| rest.len() > 2 && value.starts_with(rest));
            let value = closest(rest, &values).or_else(completed)?;
            return Some(format!("{owner}.{value}"));
        }
        let owners = names.iter().filter_map(|name| name.strip_suffix(rest)?.strip_suffix('.'));
        match closest(owner, owners) {
            Some(owner) => Some(format!("{owner}.{rest}")),
            None => closest(text, &names).cloned(),
        }
    }
}

impl Names for Place<'_> {
    fn type_of(&self, text: &str) -> Option<Type> {
        self.read(text).filter(|name| self.offers(*name)).map(Name::value_type)
    }

    fn is_pile(&self, text: &str) -> bool {
        let is_pile = matches!(self.read(text), Some(Name::Unit(_, UnitValue::Pile(_, None) | UnitValue::Deck)));
        is_pile && !self.expectation && self.type_of(text).is_some()
    }

    fn type_in_count(&self, text: &str) -> Option<Type> {
        match self.read(text)? {
            Name::Card(CardValue::CostNow) if self.may_set_a_cost => None,
            name @ Name::Card(value) if !value.is_estimate() => Some(name.value_type()),
            _ => self.type_of(text),
        }
    }

    fn all(&self) -> Vec<String> {
        self.names_for(&["self", "target", "player", "enemy"])
    }

    fn remedy(&self, text: &str) -> String {
        let rest = text.split_once('.').map_or(text, |(_, rest)| rest);
        let (own, other) = if self.expectation { ("player", "enemy") } else { ("self", "target") };
        match self.read(text) {
            Some(Name::Unit(Who::Own | Who::Player(_), _)) => format!("did you mean `{own}.{rest}`?"),
            Some(Name::Unit(..)) => format!("did you mean `{other}.{rest}`?"),
            Some(Name::Card(CardValue::CostNow)) if self.may_set_a_cost => {
                "a cost could then depend on itself; use `card.cost`".into()
            }
            Some(Name::Card(value)) if value.is_estimate() => "only tactics can name what a card would do".into(),
            Some(Name::Card(_)) => {
                "only a card, a `where`, a `count`, tactics, and rules about a card can name `card`".into()
            }
            Some(Name::Fight(FightValue::X)) => {
                "only a card's own effects can name it; pass it on through a counter or a status".into()
            }
            Some(Name::Fight(FightValue::EventAmount)) => {
                "only modifiers, and triggers whose event has a number, can name it".into()
            }
            Some(Name::Fight(FightValue::Kills | FightValue::Damage | FightValue::Removed | FightValue::Cards)) => {
                "only effects can name `this`".into()
            }
            Some(_) => "only a scenario's `expect` can name it".into(),
            None if self.type_of(&format!("{own}.{text}")).is_some() => {
                format!("say whose: `{own}.{text}` or `{other}.{text}`")
            }
            None => match self.nearest(text, own, other) {
                Some(near) => format!("did you mean `{near}`?"),
                None => {
                    format!("write numbers in digits, and names as `{own}.hp`, `{other}.armor` or `{other}.STATUS`")
                }
            },
        }
    }

    fn mentions(&self, text: &str) -> Option<Address> {
        Name::parse(text, self.pack, &self.params)?.mentions().map(|(kind, id)| Address::new(kind, id))
    }

    fn help(&self, text: &str) -> Option<&'static str> {
        let rest = text.split_once('.').map_or(text, |(_, rest)| rest);
        let (words, word) = match self.read(text)? {
            Name::Unit(_, UnitValue::Status(_)) => return Some("Its stacks of this status."),
            Name::Unit(_, UnitValue::Pile(..)) => (Pile::WORDS, rest),
            Name::Unit(..) => (UnitValue::WORDS, rest),
            Name::Group(..) => (GroupValue::WORDS, rest),
            Name::Card(_) => (CardValue::WORDS, rest),
            _ => (FightValue::WORDS, text),
        };
        words.iter().find(|(known, _)| *known == word).map(|(_, help)| *help)
    }

    fn never_exceeds(&self, name: &str, limit: &str) -> bool {
        use UnitValue::{Hp, MaxHp, MissingHp};
        let Some(Name::Unit(who, Hp | MissingHp)) = self.read(name) else { return false };
        self.read(limit) == Some(Name::Unit(who, MaxHp))
    }

    fn bounds(&self, text: &str) -> (i32, i32) {
        use {FightValue as F, UnitValue as U};
        match self.read(text) {
            Some(name) if name.value_type() == Type::Condition => (0, 1),
            Some(Name::Unit(_, U::Status(id))) => {
                let most = self.pack.get::<Status>(id).map_or(i32::MAX, |status| status.max_stacks.into());
                (0, most)
            }
            Some(Name::Unit(_, U::HpPercent)) => (0, 100),
            Some(Name::Unit(Who::Own, U::MaxHp | U::Phase) | Name::Fight(F::Round | F::Act | F::Wave)) => (1, i32::MAX),
            Some(Name::Unit(_, U::Counter(_)) | Name::Card(CardValue::Counter(_)) | Name::Param(_)) | None => {
                (i32::MIN, i32::MAX)
            }
            Some(_) => (0, i32::MAX),
        }
    }
}

/// The roles, cards or moves that `entry` defines itself, or reaches through the enemies that it sets up.
pub(crate) fn local_ids(pack: &Pack, entry: &Value, wanted: &str) -> LocalIds {
    match wanted {
        campaign::Teammate::KIND => Some(campaign::role_ids(entry)),
        "moves" => moves(pack, own_ids(entry, wanted)?, entry.get("players").is_some()),
        "beats" => own_ids(entry, wanted),
        Card::KIND => {
            let mut ids = own_ids(entry, wanted)?;
            let units = ["players", "enemies"].into_iter().filter_map(|side| entry[side].as_array()).flatten();
            for id in units.filter_map(|unit| unit["enemy"].as_str()) {
                let enemy = pack.get::<Enemy>(id)?;
                ids.extend(enemy.cards.iter().map(|card| card.0.id.to_string()));
            }
            Some(ids)
        }
        _ => Some(Vec::new()),
    }
}

fn own_ids(entry: &Value, key: &str) -> LocalIds {
    entry[key].as_array().into_iter().flatten().map(|item| item["id"].as_str().map(str::to_owned)).collect()
}

/// A scenario's moves may be those of any enemy, since its own can summon others.
fn moves(pack: &Pack, mut ids: Vec<String>, is_scenario: bool) -> LocalIds {
    if is_scenario {
        for id in pack.ids(Enemy::KIND) {
            let enemy = pack.get::<Enemy>(id)?;
            ids.extend(enemy.moves.iter().map(|known| known.id.to_string()));
        }
        ids.sort_unstable();
        ids.dedup();
    }
    Some(ids)
}
