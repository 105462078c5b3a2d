//! Which names a campaign's expression or placeholder may use, by where in an entry it stands.

use serde::Deserialize;
use serde_json::Value;

use super::{
    Aggregate, CampaignValue, CardFact, Crowd, FightFact, MAX_ESCALATION, Meter, MeterScope, Moment, PersonRecord,
    PersonValue, ROLES, Record, StoryName, StoryWord, Subject, Teammate,
};
use crate::expedition::{Tag, TagGroup};
use crate::expr::{Names, Type};
use crate::{Address, Entry, Pack, Path, closest};

/// The names on offer at one place.
pub struct StoryPlace<'p> {
    pack: &'p Pack,
    roles: Vec<String>,
    is_event: bool,
    /// A meter's formula cannot read another's, so that none can loop.
    is_formula: bool,
    is_scenario: bool,
    /// The field of a style that the expression is in.
    style_field: Option<String>,
    has_amount: bool,
}

/// The roles that an entry's consequences can name.
pub(in crate::expedition) fn role_ids(entry: &Value) -> Vec<String> {
    match &entry["cast"] {
        Value::String(only) => vec![only.clone()],
        Value::Array(cast) => cast.iter().filter_map(Value::as_str).map(str::to_owned).collect(),
        _ if entry.get("choices").is_some() || entry.get("expect").is_some() => Vec::new(),
        _ => ROLES.map(str::to_owned).to_vec(),
    }
}

/// `None` if it is misspelt, and it then gets the benefit of the doubt.
fn moment_of(holder: &Value) -> Option<Moment> {
    Moment::deserialize(&holder["when"]).ok()
}

/// How many of [`ROLES`] the expressions in one field of an entry can name. `None` if they are a fight's.
fn role_count(kind: &str, field: &str, entry: &Value) -> Option<usize> {
    let count = match (kind, field) {
        ("contracts" | "incidents" | "barks", _) => 2,
        // A misspelt subject gets the benefit of the doubt.
        ("hooks", _) => match entry.get("about") {
            Some(about) => Subject::deserialize(about).map_or(2, Subject::roles),
            None => 0,
        },
        ("boss_variants", _) | ("styles", "champion" | "deploy" | "services") => 1,
        ("services", _) if entry["personal"] == true => 1,
        ("reactions", _) => moment_of(entry).map_or(2, Moment::roles),
        ("services", _) | ("intrusions", "weight") => 0,
        ("events" | "endings" | "meters" | "shops" | "campaigns" | "styles" | "situations" | "encounters", _) => 0,
        ("scenarios", "campaign" | "expect") if entry.get("campaign").is_some() => 0,
        _ => return None,
    };
    Some(count)
}

impl<'p> StoryPlace<'p> {
    /// The names that a situation can set, and a scenario can test.
    pub fn anywhere(pack: &'p Pack) -> Self {
        Self {
            pack,
            roles: Vec::new(),
            is_event: false,
            is_formula: false,
            is_scenario: true,
            style_field: None,
            has_amount: false,
        }
    }

    /// `None` for a place in a fight's rules. The entry may be invalid, so it is read as JSON.
    pub fn at(pack: &'p Pack, kind: &str, entry: &Value, path: &Path) -> Option<Self> {
        let field = path.keys().next().unwrap_or_default();
        let count = role_count(kind, field, entry)?;
        let is_event = kind == "events";
        let roles = if is_event && entry.get("cast").is_some() {
            role_ids(entry)
        } else {
            ROLES[..count].iter().map(|&role| role.to_owned()).collect()
        };
        // The record whose `when` is the moment at which the expression is worked out.
        let timed = match (kind, field) {
            ("reactions", _) => Some(entry),
            ("hooks", "raised") => path.get(1).and_then(|position| position.find(&entry["raised"])),
            _ => None,
        };
        Some(Self {
            pack,
            roles,
            is_event,
            is_formula: kind == Meter::KIND,
            is_scenario: matches!(kind, "scenarios" | "situations"),
            style_field: (kind == "styles").then(|| field.to_owned()),
            has_amount: timed.is_some_and(|holder| moment_of(holder).is_none_or(Moment::has_amount)),
        })
    }

    /// What the name means here, whether or not it is on offer.
    pub fn read<'n>(&self, text: &'n str) -> Option<StoryName<'n>> {
        let is_person = |word: &str| self.is_role(word) || self.pack.declares(Teammate::KIND, word);
        StoryName::parse(text, self.pack, is_person)
            .filter(|name| name.mentions().is_none_or(|(kind, id)| self.pack.declares(kind, id)))
    }

    fn is_role(&self, word: &str) -> bool {
        self.roles.iter().any(|role| role == word)
    }

    /// The entry that the name ends in, if it is a `T`.
    fn mentioned<T: Entry>(&self, name: StoryName<'_>) -> Option<&'p T> {
        let (kind, id) = name.mentions()?;
        if kind == T::KIND { self.pack.get(id) } else { None }
    }

    fn meter(&self, name: StoryName<'_>) -> Option<&'p Meter> {
        self.mentioned(name)
    }

    /// A role to show in a remedy.
    fn role(&self, position: usize) -> &str {
        self.roles.get(position).map_or(ROLES[position], String::as_str)
    }

    fn meter_refusal(&self, name: StoryName<'_>, meter: &Meter) -> Option<String> {
        use {MeterScope as M, StoryName as N};
        if self.is_formula && meter.formula.is_some() {
            return Some("a formula cannot name another; write that one out".into());
        }
        let id = &meter.id;
        match (meter.of, name) {
            (M::Campaign, N::Meter(_)) | (M::Teammate, N::Person(..)) | (M::Pair, N::Pair(..)) => None,
            (M::Teammate | M::Pair, N::Crowd(..)) => None,
            (M::Campaign, _) => Some(format!("it is the whole campaign's; did you mean `{id}`?")),
            (M::Teammate, _) => Some(format!("say whose: `{}.{id}` or `squad.mean.{id}`", self.role(0))),
            (M::Pair, _) => Some(format!("say which pair's: `{}.{}.{id}`", self.role(0), self.role(1))),
        }
    }

    fn tag_refusal(&self, name: StoryName<'_>, tag: &Tag) -> Option<String> {
        let id = &tag.id;
        match (name, tag.group) {
            (StoryName::Record(..), TagGroup::Flag) => None,
            (_, TagGroup::Flag) => Some(format!("it is a flag; did you mean `flags.{id}`?")),
            (StoryName::Record(..), _) => Some(format!("it is not a flag; did you mean `{}.has.{id}`?", self.role(0))),
            (_, TagGroup::Trait | TagGroup::Need | TagGroup::History) => None,
            _ => Some("a teammate has only tags of the groups `trait`, `need` and `history`".into()),
        }
    }

    /// Why a name that can be read is not on offer here.
    fn refusal(&self, name: StoryName<'_>) -> Option<String> {
        use {CampaignValue as C, StoryName as N};
        let style_field = self.style_field.as_deref();
        // A card's worth is worked out once, so it cannot depend on the state.
        if matches!(name, N::Card(_)) != (style_field == Some("card_worth")) {
            return Some("a style's `card_worth` names `card.cost` and the like, and nothing else does".into());
        }
        if let Some(meter) = self.meter(name) {
            return self.meter_refusal(name, meter);
        }
        if let Some(tag) = self.mentioned::<Tag>(name) {
            return self.tag_refusal(name, tag);
        }
        match name {
            N::Record(record, _) if record.is_verdict() && !self.is_scenario => {
                Some("only a scenario can name it".into())
            }
            N::Fight(_) if style_field != Some("flee_if") => Some("only a style's `flee_if` can name it".into()),
            N::Value(C::Kin) if style_field != Some("deploy") => Some("only a style's `deploy` can name it".into()),
            N::Value(C::Luck) if style_field.is_none() => {
                Some("only a style can name it; use a `chance` effect".into())
            }
            N::Value(C::Amount) if !self.has_amount => Some("only a moment that has a number offers it".into()),
            N::Value(C::WarePrice | C::WareGear | C::WareItem | C::WareGain | C::WareCounter)
                if !matches!(style_field, Some("buy_if" | "services")) =>
            {
                Some("only a style's `buy_if` and `services` can name it".into())
            }
            _ => None,
        }
    }

    /// The names on offer that are about these people, or about no one.
    pub(crate) fn names_for(&self, people: &[&str]) -> Vec<String> {
        let words = |words: &'static [(&'static str, &'static str)]| words.iter().map(|(word, _)| *word);
        // A large pack has too many cards to offer each for each teammate.
        const MOST_IDS: usize = 300;
        let ids = |prefix: &str, kind: &str| -> Vec<String> {
            self.pack.ids(kind).take(MOST_IDS).map(|id| format!("{prefix}.{id}")).collect()
        };
        let meters = || self.pack.ids(Meter::KIND);
        let plain: Vec<String> = meters().chain(words(PersonValue::WORDS)).map(str::to_owned).collect();
        let mut personal = plain.clone();
        for word in words(PersonRecord::WORDS) {
            if let Some(record) = PersonRecord::from_word(word) {
                personal.extend(ids(word, record.kind()));
            }
        }
        let values = [CampaignValue::WORDS, CardFact::WORDS, FightFact::WORDS].into_iter().flat_map(words);
        let mut names: Vec<String> = meters().chain(values).map(str::to_owned).collect();
        for person in people {
            names.extend(personal.iter().map(|value| format!("{person}.{value}")));
            for other in people.iter().filter(|other| *other != person) {
                names.extend(meters().map(|meter| format!("{person}.{other}.{meter}")));
            }
        }
        for word in words(Record::WORDS) {
            if let Some(record) = Record::from_word(word) {
                names.extend(ids(word, record.kind()));
            }
        }
        for crowd in words(Crowd::WORDS) {
            names.push(format!("{crowd}.count"));
            for how in words(Aggregate::WORDS) {
                names.extend(plain.iter().map(|value| format!("{crowd}.{how}.{value}")));
            }
            names.extend(ids("has", Tag::KIND).iter().map(|value| format!("{crowd}.total.{value}")));
        }
        names.retain(|name| self.type_of(name).is_some());
        names
    }
}

impl Names for StoryPlace<'_> {
    fn type_of(&self, text: &str) -> Option<Type> {
        self.read(text).filter(|name| self.refusal(*name).is_none()).map(StoryName::value_type)
    }

    fn all(&self) -> Vec<String> {
        const MOST_NAMED: usize = 12;
        let mut people: Vec<&str> = self.roles.iter().map(String::as_str).collect();
        if self.is_scenario {
            people.extend(self.pack.ids(Teammate::KIND).take(MOST_NAMED));
        }
        self.names_for(&people)
    }

    fn remedy(&self, text: &str) -> String {
        if let Some(refusal) = self.read(text).and_then(|name| self.refusal(name)) {
            return refusal;
        }
        let (owner, rest) = text.split_once('.').unwrap_or((text, ""));
        let is_teammate = self.pack.declares(Teammate::KIND, owner);
        let mut people: Vec<&str> = self.roles.iter().map(String::as_str).collect();
        if is_teammate {
            people.push(owner);
        }
        let mut names: Vec<String> = Vec::new();
        if rest.is_empty() {
            names.extend(self.word_placeholders().into_iter().map(|(word, _)| word));
        }
        names.extend(self.names_for(&people));

        // Whichever part of the name is known stays, and the other is corrected.
        let values: Vec<&str> = names.iter().filter_map(|name| name.strip_prefix(owner)?.strip_prefix('.')).collect();
        let is_owner = is_teammate || !values.is_empty();
        let near = if is_owner {
            closest(rest, values).map(|value| format!("{owner}.{value}"))
        } else if rest.is_empty() {
            closest(text, &names).cloned()
        } else {
            let owners = names.iter().filter_map(|name| name.strip_suffix(rest)?.strip_suffix('.'));
            closest(owner, owners).map(|owner| format!("{owner}.{rest}"))
        };

        if let Some(near) = near {
            format!("did you mean `{near}`?")
        } else if is_owner {
            "names look like `gold`, `who.stress`, `who.has.grief` or `squad.mean.trust`".into()
        } else if self.is_event {
            format!("no role is called `{owner}`; add it to `cast`")
        } else if rest.is_empty() {
            format!("for a flag, write `flags.{text}`; a meter must be declared first")
        } else if self.roles.is_empty() {
            let teammates = crate::did_you_mean(owner, self.pack.ids(Teammate::KIND));
            format!("name `squad`, `party` or a teammate; {teammates}")
        } else {
            let roles: Vec<String> = self.roles.iter().map(|role| format!("`{role}`")).collect();
            format!("no role is called `{owner}`; use {}", crate::list_of(&roles, "or"))
        }
    }

    fn mentions(&self, text: &str) -> Option<Address> {
        self.read(text)?.mentions().map(|(kind, id)| Address::new(kind, id))
    }

    fn owners(&self, text: &str) -> Vec<(Address, usize)> {
        let people = match self.read(text) {
            Some(StoryName::Person(who, _)) => vec![(who, who.len())],
            Some(StoryName::Pair(who, other, _)) => vec![(who, who.len()), (other, who.len() + 1 + other.len())],
            _ if self.is_role(text) || self.pack.declares(Teammate::KIND, text) => vec![(text, text.len())],
            _ => Vec::new(),
        };
        people.into_iter().map(|(id, end)| (Address::new(Teammate::KIND, id), end)).collect()
    }

    fn word_placeholders(&self) -> Vec<(String, &'static str)> {
        let roles = self.roles.iter().map(|role| (role.clone(), "Whoever has this role."));
        let words = StoryWord::WORDS.iter().map(|&(word, help)| (word.to_owned(), help));
        let teammates = self.pack.ids(Teammate::KIND).map(|id| (id.to_owned(), "This teammate."));
        roles.chain(words).chain(teammates).collect()
    }

    fn is_hidden(&self, text: &str) -> bool {
        self.read(text).and_then(|name| self.meter(name)).is_some_and(|meter| meter.hidden)
    }

    fn help(&self, text: &str) -> Option<&'static str> {
        let part = |position: usize| text.split('.').nth(position).unwrap_or_default();
        let (words, word) = match self.read(text)? {
            StoryName::Value(_) => (CampaignValue::WORDS, text),
            StoryName::Card(_) => (CardFact::WORDS, text),
            StoryName::Fight(_) => (FightFact::WORDS, text),
            StoryName::Record(..) => (Record::WORDS, part(0)),
            StoryName::Person(_, PersonValue::Record(..)) => (PersonRecord::WORDS, part(1)),
            StoryName::Person(..) => (PersonValue::WORDS, part(1)),
            StoryName::Crowd(..) => (Aggregate::WORDS, part(1)),
            StoryName::Count(_) => return Some("How many they are."),
            StoryName::Meter(_) | StoryName::Pair(..) => return None,
        };
        words.iter().find(|(known, _)| *known == word).map(|(_, help)| *help)
    }

    fn bounds(&self, text: &str) -> (i32, i32) {
        use {CampaignValue as C, PersonValue as V, StoryName as N};
        let Some(name) = self.read(text) else { return (i32::MIN, i32::MAX) };
        if name.value_type() == Type::Condition {
            return (0, 1);
        }
        match (name, self.meter(name)) {
            (N::Crowd(_, Aggregate::Total | Aggregate::BestThree, _), Some(meter)) if meter.min < 0 => {
                (i32::MIN, i32::MAX)
            }
            (N::Crowd(_, Aggregate::Total | Aggregate::BestThree, _), _) => (0, i32::MAX),
            (_, Some(meter)) => meter.bounds(),
            (N::Meter(_) | N::Pair(..) | N::Person(_, V::Meter(_)) | N::Crowd(_, _, V::Meter(_)), None) => {
                (i32::MIN, i32::MAX)
            }
            (N::Value(C::Mission | C::Level | C::Act | C::Wave), _) => (1, i32::MAX),
            (N::Value(C::WareGain), _) => (i32::MIN, i32::MAX),
            (N::Value(C::Luck), _) => (0, 99),
            (N::Person(_, V::HpPercent) | N::Crowd(_, _, V::HpPercent), _) => (0, 100),
            (N::Value(C::Escalation) | N::Record(Record::HookLevel | Record::HookPeak, _), _)
            | (N::Person(_, V::NewInjury | V::Record(PersonRecord::HookLevel, _)), _) => (0, MAX_ESCALATION.into()),
            _ => (0, i32::MAX),
        }
    }
}
