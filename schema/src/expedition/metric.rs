//! The names that a balance target can use.

use std::collections::BTreeSet;

use super::campaign::{Contract, Ending};
use crate::expr::{ExprError, Names, Term, Type, parse_with_decimals};
use crate::{Address, Entry, Pack, did_you_mean};

/// The most Mana that `mana_turn` can ask about.
pub const MAX_MANA_WATCHED: usize = 15;

words! {
    /// A mean over runs of any sort.
    RunMetric {
        WinRate "win_rate" "The share of runs that the player's side wins.",
        LossRate "loss_rate" "The share that it loses.",
        TimeoutRate "timeout_rate" "The share that run out of rounds.",
        LoopRate "loop_rate" "The share that end in a loop.",
        RetreatRate "retreat_rate" "The share that end in a retreat.",
        Rounds "rounds" "A fight's rounds, an expedition's fights or a campaign's expeditions.",
        WinRounds "win_rounds" "The same, in the runs that are won.",
        CardsPlayed "cards_played" "The cards that both sides play in a run.",
    }
}

words! {
    /// A mean over fights.
    FightMetric {
        HpLeft "hp_left" "The player's side's HP at the end.",
        EnemyHpLeft "enemy_hp_left" "The enemy's HP at the end.",
        DamageDealt "damage_dealt" "The HP that the enemy loses.",
        DamageTaken "damage_taken" "The HP that the player's side loses.",
        PeakArmor "peak_armor" "The most Armor that a player unit has at once.",
        Gold "gold" "The gold won.",
        DrawnRate "drawn_rate" "For `impact`, the share of fights in which its card is drawn.",
        DrawnWinRate "drawn_win_rate" "For `impact`, the win rate of those fights.",
        PlayedRate "played_rate" "For `impact`, the share of fights in which its card is played.",
    } {
        /// The first turn in which a player unit has this much Mana, in the fights where one does.
        ManaTurn(usize),
        /// The share of fights in which one does.
        ManaRate(usize),
    }
}

impl FightMetric {
    pub fn parse(name: &str) -> Option<Self> {
        let mana =
            |family| name.strip_prefix(family)?.parse().ok().filter(|mana| (1..=MAX_MANA_WATCHED).contains(mana));
        Self::from_word(name)
            .or_else(|| mana("mana_turn.").map(Self::ManaTurn))
            .or_else(|| mana("mana_rate.").map(Self::ManaRate))
    }

    /// Whether it is about the card that `impact` watches.
    fn is_for_impact(self) -> bool {
        matches!(self, Self::DrawnRate | Self::DrawnWinRate | Self::PlayedRate)
    }
}

words! {
    /// A mean over expeditions or campaigns.
    CampaignMetric<'n> {
        SuccessRate "success_rate" "The share of expeditions that are won.",
        MinorInjuries "minor_injuries" "The minor injuries in an expedition.",
        SeriousInjuries "serious_injuries" "The serious injuries in an expedition.",
        GraveInjuries "grave_injuries" "The grave injuries in an expedition.",
        SeriousRate "serious_rate" "The share of expeditions whose worst injury is serious.",
        GraveRate "grave_rate" "The share of expeditions with a grave injury.",
        GoldEarned "gold_earned" "The gold that a run's expeditions pay.",
        MissionGold "mission_gold" "The gold that a run's won main contracts pay.",
        HooksRaised "hooks_raised" "The hooks raised in a run.",
        BreakingPoints "breaking_points" "How often in a run a hook is ignored at level 3.",
    } {
        /// The share of finished campaigns that end this way.
        Ending(&'n str),
        /// The share of attempts at this mission that are won.
        Mission(u16),
    }
}

impl<'n> CampaignMetric<'n> {
    pub fn parse(name: &'n str) -> Option<Self> {
        Self::from_word(name)
            .or_else(|| name.strip_prefix("ending_rate.").map(Self::Ending))
            .or_else(|| name.strip_prefix("mission_rate.")?.parse().ok().map(Self::Mission))
    }
}

/// Which of them suit a target's own matchup is checked with the whole pack.
pub(super) struct MetricNames<'p>(pub &'p Pack);

const FAMILIES: [&[(&str, &str)]; 3] = [RunMetric::WORDS, FightMetric::WORDS, CampaignMetric::WORDS];

impl Names for MetricNames<'_> {
    fn type_of(&self, name: &str) -> Option<Type> {
        let is_known = match CampaignMetric::parse(name) {
            Some(CampaignMetric::Ending(id)) => self.0.declares(Ending::KIND, id),
            Some(_) => true,
            None => RunMetric::from_word(name).is_some() || FightMetric::parse(name).is_some(),
        };
        is_known.then_some(Type::Number)
    }

    fn all(&self) -> Vec<String> {
        let mut names = Vec::new();
        for &(word, _) in FAMILIES.into_iter().flatten() {
            if !FightMetric::from_word(word).is_some_and(FightMetric::is_for_impact) {
                names.push(word.to_owned());
            }
        }
        for mana in 1..=MAX_MANA_WATCHED {
            names.push(format!("mana_turn.{mana}"));
            names.push(format!("mana_rate.{mana}"));
        }
        names.extend(self.0.ids(Ending::KIND).map(|id| format!("ending_rate.{id}")));
        let missions: BTreeSet<u16> = self.0.all::<Contract>().filter_map(|contract| contract.mission).collect();
        names.extend(missions.iter().map(|number| format!("mission_rate.{number}")));
        names
    }

    fn remedy(&self, name: &str) -> String {
        did_you_mean(name, self.all())
    }

    fn mentions(&self, name: &str) -> Option<Address> {
        if let Some(CampaignMetric::Ending(id)) = CampaignMetric::parse(name) {
            Some(Address::new(Ending::KIND, id))
        } else {
            None
        }
    }

    fn parse(&self, text: &str) -> Result<Term, ExprError> {
        parse_with_decimals(text)
    }

    fn help(&self, name: &str) -> Option<&'static str> {
        if name.starts_with("mission_rate.") {
            return Some("The share of attempts at this mission that are won.");
        }
        if name.starts_with("mana_turn.") {
            return Some("The first turn with this much Mana, in the fights that reach it.");
        }
        FAMILIES.into_iter().flatten().find(|(word, _)| *word == name).map(|(_, help)| *help)
    }

    fn bounds(&self, _name: &str) -> (i32, i32) {
        (0, i32::MAX)
    }
}
