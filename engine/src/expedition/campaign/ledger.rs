//! What is counted in a campaign. The same type sums many.

use std::collections::BTreeMap;

use dossier_schema::expedition::CampaignMetric;
use dossier_schema::expedition::campaign::Finish;

use super::state::State;

/// Each is counted for an entry's id, or for none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Count {
    Runs,
    Fights,
    CardsPlayed,
    GoldEarned,
    /// By service, or by what a shop sells.
    GoldSpent,
    GoldRefunded,
    /// How often a card was in a draft or a shop, was taken there, and was put in a deck.
    Offered,
    Taken,
    Decked,
    /// Places in the squad, by faction and by teammate.
    FactionPlaces,
    Places,
    /// By encounter.
    Met,
    /// Expeditions that were not won: by the node that they ended at, and by the encounter that they fought last.
    LostAt,
    LostTo,
    Expeditions(Finish),
    Contract(Finish),
    /// By tier.
    Injuries(usize),
    /// Expeditions by their worst: at most one minor injury, more, a serious one, a grave one.
    Toll(usize),
    /// Expeditions with fewer story events than the campaign asks for.
    ShortOfStory,
    Attempts(i32),
    Wins(i32),
    /// At the win of a mission: its own pay, all earned so far, and what is in hand.
    MissionPay(i32),
    EarnedBy(i32),
    HeldAt(i32),
    /// The highest level, as the mission is tried.
    LevelAt(i32),
    /// How often a hook reached this level.
    HookLevel(u8),
    BreakingPoint,
    Event,
    RunsWithEvent,
    Ending,
    Variant,
    Service,
    Stalemate,
    /// Runs that content stopped, by the reason.
    Fault,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Ledger(BTreeMap<Count, BTreeMap<String, u64>>);

impl Ledger {
    pub(super) fn add(&mut self, count: Count, id: &str, amount: u64) {
        let by_id = self.0.entry(count).or_default();
        match by_id.get_mut(id) {
            Some(total) => *total = total.saturating_add(amount),
            None => {
                by_id.insert(id.to_owned(), amount);
            }
        }
    }

    pub(super) fn of(&self, count: Count, id: &str) -> u64 {
        self.0.get(&count).and_then(|by_id| by_id.get(id)).copied().unwrap_or(0)
    }

    pub(super) fn by_id(&self, count: Count) -> impl Iterator<Item = (&str, u64)> {
        self.0.get(&count).into_iter().flatten().map(|(id, &total)| (id.as_str(), total))
    }

    pub(super) fn total(&self, count: Count) -> u64 {
        self.by_id(count).map(|(_, total)| total).fold(0, u64::saturating_add)
    }

    pub(super) fn merge(&mut self, more: &Self) {
        for (&count, by_id) in &more.0 {
            for (id, &total) in by_id {
                self.add(count, id, total);
            }
        }
    }

    pub(super) fn spent_on(&self, expense: &str) -> u64 {
        self.of(Count::GoldSpent, expense).saturating_sub(self.of(Count::GoldRefunded, expense))
    }

    pub(super) fn expeditions(&self) -> u64 {
        let finishes = [Finish::Win, Finish::Retreat, Finish::Defeat];
        finishes.into_iter().map(|finish| self.total(Count::Expeditions(finish))).sum()
    }

    /// One run's amount, and what it is out of.
    pub(super) fn measure(&self, metric: CampaignMetric<'_>, last_mission: i32) -> (u64, u64) {
        use CampaignMetric as M;
        let per_expedition = |count| (self.total(count), self.expeditions());
        let per_run = |count| (self.total(count), 1);
        match metric {
            M::SuccessRate => per_expedition(Count::Expeditions(Finish::Win)),
            M::MinorInjuries => per_expedition(Count::Injuries(0)),
            M::SeriousInjuries => per_expedition(Count::Injuries(1)),
            M::GraveInjuries => per_expedition(Count::Injuries(2)),
            M::SeriousRate => per_expedition(Count::Toll(2)),
            M::GraveRate => per_expedition(Count::Toll(3)),
            M::GoldEarned => per_run(Count::GoldEarned),
            M::MissionGold => ((1..=last_mission).map(|mission| self.total(Count::MissionPay(mission))).sum(), 1),
            M::HooksRaised => per_run(Count::HookLevel(0)),
            M::BreakingPoints => per_run(Count::BreakingPoint),
            M::Mission(number) => (self.total(Count::Wins(number.into())), self.total(Count::Attempts(number.into()))),
            M::Ending(id) => (self.of(Count::Ending, id), self.total(Count::Ending)),
        }
    }

    /// `mission` is the number of a main contract.
    pub(super) fn close_expedition(&mut self, state: &State<'_>, finish: Finish, pay: i32, mission: Option<i32>) {
        let [minor, serious, grave] = state.expedition.injuries;
        let toll = if grave > 0 {
            3
        } else if serious > 0 {
            2
        } else {
            usize::from(minor > 1)
        };
        for (tier, &injuries) in state.expedition.injuries.iter().enumerate() {
            self.add(Count::Injuries(tier), "", injuries);
        }
        self.add(Count::Toll(toll), "", 1);
        self.add(Count::Expeditions(finish), "", 1);
        self.add(Count::GoldEarned, "", pay as u64);
        let Some(mission) = mission else { return };
        self.add(Count::Attempts(mission), "", 1);
        if finish == Finish::Win {
            self.add(Count::Wins(mission), "", 1);
            self.add(Count::MissionPay(mission), "", pay as u64);
            self.add(Count::EarnedBy(mission), "", self.total(Count::GoldEarned));
            self.add(Count::HeldAt(mission), "", state.gold as u64);
        }
    }
}
