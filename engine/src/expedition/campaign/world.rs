//! A pack's campaign content, in the order that the pack lists it: a rename must not change a run.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use dossier_schema::expedition::campaign::{
    Bark, BossVariant, Campaign as CampaignRules, Contract, Ending, Hook, Incident, Offering, Reaction, Service, Shop,
    StoryEvent, Teammate,
};
use dossier_schema::expedition::{
    Act, BossTrait, Card, Deck, Encounter, Faction, Gear, Injury, Intrusion, Limits, Settings, Trial,
};
use dossier_schema::{Argument, Entry, Pack};

use crate::SetupError;
use crate::find;

/// Every pair and cast is tried in turn, which a longer roster would make slow.
const MAX_ROSTER: usize = 32;

pub(super) struct World<'p> {
    pub pack: &'p Pack,
    pub rules: &'p CampaignRules,
    pub limits: Option<&'p Limits>,
    pub shop: Option<&'p Shop>,
    pub roster: Vec<(&'p Teammate, &'p Deck, &'p Faction)>,
    pub contracts: Vec<&'p Contract>,
    pub hooks: Vec<&'p Hook>,
    pub events: Vec<&'p StoryEvent>,
    pub incidents: Vec<&'p Incident>,
    pub barks: Vec<&'p Bark>,
    /// By priority.
    pub endings: Vec<&'p Ending>,
    /// By phase, then priority.
    pub variants: Vec<&'p BossVariant>,
    pub reactions: Vec<&'p Reaction>,
    pub services: Vec<&'p Service>,
    pub encounters: Vec<&'p Encounter>,
    pub traits: Vec<&'p BossTrait>,
    pub trials: Vec<&'p Trial>,
    pub intrusions: Vec<&'p Intrusion>,
    pub injuries: Vec<&'p Injury>,
    /// A large pack's take long to gather, and checks never need them.
    cards: OnceCell<Vec<&'p Card>>,
    pub gear: Vec<&'p Gear>,
    acts: Vec<&'p Act>,
    /// Working out an upgrade takes longer than a fight, so each is kept.
    pub upgrades: RefCell<BTreeMap<String, Card>>,
    /// What the style makes of each card, by id and tier.
    pub worths: RefCell<foldhash::HashMap<(&'p str, usize), i64>>,
    pub item_slots: usize,
    pub last_mission: i32,
}

impl<'p> World<'p> {
    pub(super) fn cards(&self) -> &[&'p Card] {
        self.cards.get_or_init(|| self.pack.all().collect())
    }

    pub(super) fn new(pack: &'p Pack) -> Result<Self, SetupError> {
        if !pack.declares(CampaignRules::KIND, CampaignRules::ID) {
            return Err(SetupError::content("this needs `campaigns.main`", "add it, or extend a pack that has it"));
        }
        let rules = find::<CampaignRules>(pack, CampaignRules::ID)?;
        let member = |teammate: &'p Teammate| {
            let deck = find::<Deck>(pack, &teammate.deck)?;
            Ok((teammate, deck, find::<Faction>(pack, &deck.faction)?))
        };
        let roster: Vec<_> = pack.all().map(member).collect::<Result<_, SetupError>>()?;
        if !(1..=MAX_ROSTER).contains(&roster.len()) {
            return Err(SetupError::content(
                format!("the roster has {} teammates", roster.len()),
                format!("give it 1 to {MAX_ROSTER}"),
            ));
        }
        let contracts = pack.all::<Contract>().collect::<Vec<_>>();
        let mut endings = pack.all::<Ending>().collect::<Vec<_>>();
        let mut variants = pack.all::<BossVariant>().collect::<Vec<_>>();
        endings.sort_by_key(|ending| ending.priority);
        variants.sort_by_key(|variant| (variant.phase, variant.overlay, variant.priority));
        let missions =
            contracts.iter().filter(|contract| contract.offered == Offering::Main).filter_map(|main| main.mission);
        Ok(Self {
            pack,
            rules,
            limits: pack.get(Limits::ID),
            shop: rules.shop.as_ref().and_then(|id| pack.get(id)),
            roster,
            last_mission: missions.max().unwrap_or(0).into(),
            contracts,
            hooks: pack.all().collect(),
            events: pack.all().collect(),
            incidents: pack.all().collect(),
            barks: pack.all().collect(),
            endings,
            variants,
            reactions: pack.all().collect(),
            services: pack.all().collect(),
            encounters: pack.all().collect(),
            traits: pack.all().collect(),
            trials: pack.all().collect(),
            intrusions: pack.all().collect(),
            injuries: pack.all().collect(),
            cards: OnceCell::new(),
            gear: pack.all().collect(),
            acts: pack.all().collect(),
            upgrades: RefCell::default(),
            worths: RefCell::default(),
            item_slots: pack.get::<Settings>(Settings::ID).map_or(0, |settings| settings.item_slots.into()),
        })
    }

    /// The last act that has begun by this mission.
    pub(super) fn act_of(&self, mission: i32) -> u16 {
        self.acts.iter().filter(|act| i32::from(act.missions.min) <= mission).map(|act| act.number).max().unwrap_or(1)
    }

    pub(super) fn position(&self, teammate: &str) -> Option<usize> {
        self.roster.iter().position(|(known, ..)| *known.id == *teammate)
    }

    pub(super) fn named(&self, member: usize) -> Argument {
        Argument::named(self.id(member), self.name(member))
    }

    pub(super) fn id(&self, member: usize) -> &'p str {
        &self.roster[member].0.id
    }

    pub(super) fn name(&self, member: usize) -> &'p str {
        &self.roster[member].0.name
    }
}
