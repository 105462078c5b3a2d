//! Everything outside a single fight.

mod company;
mod consequence;
mod contract;
mod economy;
mod names;
mod people;
mod place;
mod rehearsal;
mod rules;
mod story;

pub use company::{Company, Expense, GoldPlan, PlannedSpending};
pub use consequence::{
    Award, Boon, Consequence, Draft, Find, Fork, Fortification, Gamble, HookOn, Lasting, MeterChange, Person, Pool,
    Share, Tagging, Treatment,
};
pub use contract::{
    Contract, ContractLines, Failure, Hook, HookTrigger, MAX_ESCALATION, Offering, Resolution, ResolveMode, Subject,
};
pub use economy::{CounterOffer, Service, Shop, ShopAct, ShopPools, Surplus, Venue};
pub use names::{
    Aggregate, CampaignValue, CardFact, Crowd, FightFact, PersonRecord, PersonValue, Record, StoryName, StoryWord,
};
pub use people::{Bark, Meter, MeterScope, Teammate, Vow};
pub use place::StoryPlace;
pub(super) use place::role_ids;
pub use rehearsal::{Finish, Rehearsal, RehearsalStep, Situation, StepCommand, given_value};
pub use rules::{
    BoardRules, Campaign, ExpeditionRules, InjuryLadder, Moment, Reaction, RetreatShare, ServiceRule, Style,
};
pub use story::{
    Away, Beat, BeatRef, BossVariant, Check, CheckResult, Ending, EventChoice, EventType, Incident, MAX_CAST,
    STORY_KINDS, Sequel, StoryEvent,
};

/// The roles of everything but an event, which names its own.
pub const ROLES: [&str; 2] = ["who", "other"];
