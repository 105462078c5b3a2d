//! An expedition or a campaign, as the harness sees it. One action is one visit to the hub and what follows it.

use std::rc::Rc;

use dossier_schema::expedition::campaign::{
    Campaign, Contract, Ending, Finish, Hook, Incident, Meter, Reaction, Service, StoryEvent, Style, Teammate, Venue,
};
use dossier_schema::expedition::{CampaignMetric, Encounter, Matchup};
use dossier_schema::{Entry, Pack};

use super::Play;
use super::battle::Manner;
use super::given::Premise;
use super::ledger::{Count, Ledger};
use super::world::World;
use crate::find;
use crate::harness::{Details, Game, Quantity, Run};
use crate::rng::Rng;
use crate::{Policy, SetupError, SimOptions, Simulation};

const USUAL_CAMPAIGNS: u64 = 100;

/// In the order of [`Game::OUTCOMES`].
#[derive(Clone, Copy)]
enum Outcome {
    Win,
    Loss,
    Timeout,
    Retreat,
    /// Content that cannot be played stopped it.
    Fault,
}

pub(super) struct Venture {
    pub pack: Pack,
    /// `None` for a whole campaign.
    pub contract: Option<String>,
    style: String,
    premise: Premise,
}

/// `matchup` names a contract or a campaign.
pub(in crate::expedition) fn simulation(
    pack: &Pack,
    matchup: &Matchup,
    given: &[String],
) -> Result<Simulation, SetupError> {
    let kinds = [
        Contract::KIND,
        Hook::KIND,
        StoryEvent::KIND,
        Incident::KIND,
        Ending::KIND,
        Teammate::KIND,
        Meter::KIND,
        Reaction::KIND,
        Service::KIND,
        Encounter::KIND,
    ];
    if let Some((kind, id)) =
        kinds.iter().find_map(|kind| Some((kind, pack.ids(kind).find(|id| pack.entry(kind, id).is_none())?)))
    {
        return Err(SetupError(format!("`{kind}.{id}` has errors; run `dossier validate`")));
    }
    let no_style = || SetupError("this needs a style to play it; add one to `styles`".into());
    let style =
        find::<Style>(pack, matchup.style.as_deref().or_else(|| pack.ids(Style::KIND).next()).ok_or_else(no_style)?)?;
    let contract = matchup.contract.as_ref().map(|id| find::<Contract>(pack, id)).transpose()?;
    let mission = contract.and_then(|contract| contract.mission).map(|mission| format!("mission == {mission}"));
    let premise = Premise {
        situation: matchup.situation.as_ref().map(ToString::to_string),
        given: mission.into_iter().chain(given.iter().cloned()).collect(),
    };
    let play = Play::staged(pack, &premise, false)?;
    if contract.is_none() && play.world.last_mission == 0 {
        return Err(SetupError(
            "the campaign has no missions; add a contract with `offered: main` and `mission: 1`".into(),
        ));
    }
    let title = contract.map_or(&play.world.rules.name, |contract| &contract.name);
    let own = contract.map_or((Campaign::KIND, Campaign::ID), |contract| (Contract::KIND, &contract.id));
    let venture = Venture {
        pack: pack.clone(),
        contract: contract.map(|contract| contract.id.to_string()),
        style: style.id.to_string(),
        premise,
    };
    Ok(Simulation {
        is_single: false,
        id: matchup.id.to_string(),
        name: matchup.name.as_ref().map_or_else(|| format!("{title}, {}", style.name), ToString::to_string),
        entries: [own, (Style::KIND, &style.id)].iter().map(|(kind, id)| format!("{kind}.{id}")).collect(),
        metrics: &[
            "win_rate",
            "success_rate",
            "rounds",
            "minor_injuries",
            "serious_injuries",
            "grave_injuries",
            "gold_earned",
            "hooks_raised",
        ],
        noun: if contract.is_some() { "expedition" } else { "campaign" },
        round_noun: if contract.is_some() { "fight" } else { "expedition" },
        usual_runs: if contract.is_some() { SimOptions::default().runs } else { USUAL_CAMPAIGNS },
        game: Box::new(venture),
    })
}

pub(super) struct Outing<'g> {
    venture: &'g Venture,
    /// `None` if it cannot be set up, which [`simulation`] has ruled out.
    play: Option<(Play<'g>, &'g Style)>,
    manner: Manner,
    spare_rng: Rng,
    outcome: Option<Outcome>,
}

impl Game for Venture {
    type Run<'g> = Outing<'g>;
    type Totals = Ledger;
    /// Its name.
    type Metric = String;

    const OUTCOMES: &'static [&'static str] = &["win", "loss", "timeout", "retreat", "fault"];
    const BATCH: u64 = 2;

    fn blank_run(&self, policies: [Policy; 2], logged: bool) -> Outing<'_> {
        let play =
            World::new(&self.pack).ok().map(|world| Play::new(Rc::new(world), logged)).zip(self.pack.get(&self.style));
        let manner = Manner { policies, is_detailed: self.contract.is_some() };
        Outing { venture: self, play, manner, spare_rng: Rng::for_run(0, 0), outcome: None }
    }

    fn blank_totals(&self) -> Ledger {
        Ledger::default()
    }

    fn record(&self, run: &Outing<'_>, totals: &mut Ledger) {
        totals.add(Count::Runs, "", 1);
        if let Some((play, _)) = &run.play {
            totals.merge(&play.ledger);
            for (id, _) in play.ledger.by_id(Count::Event) {
                totals.add(Count::RunsWithEvent, id, 1);
            }
        }
    }

    fn merge(&self, totals: &mut Ledger, more: &Ledger) {
        totals.merge(more);
    }

    fn details(&self, totals: &Ledger) -> Details {
        super::report::details(self, totals)
    }

    fn metric(&self, name: &str) -> Option<String> {
        CampaignMetric::parse(name).map(|_| name.to_owned())
    }

    fn measure(&self, run: &Outing<'_>, name: &String) -> Quantity {
        let measured = run
            .play
            .as_ref()
            .zip(CampaignMetric::parse(name))
            .map(|((play, _), metric)| play.ledger.measure(metric, play.world.last_mission));
        measured.map_or((0, 0), |(amount, out_of)| (amount.try_into().unwrap_or(u32::MAX), out_of as u32))
    }
}

impl<'g> Play<'g> {
    /// `None` if the campaign goes on.
    fn play_visit(
        &mut self,
        contract: Option<&'g Contract>,
        style: &'g Style,
        manner: Manner,
    ) -> Result<Option<Outcome>, SetupError> {
        if contract.is_none() {
            self.arrive();
            self.use_services(style, Venue::Hub, |_| true);
        }
        let offer = contract.map(|contract| self.post_alone(contract)).or_else(|| self.pick_offer(style));
        let offer = offer.ok_or_else(|| {
            SetupError(format!("the board is empty before mission {}; add contracts", self.state.mission))
        })?;
        let finish = self.embark(&offer, style, manner)?;
        self.check_fuel()?;
        let is_short = self.state.trip.events.len() < self.world.rules.expedition.events.min.into();
        self.ledger.add(Count::ShortOfStory, "", is_short.into());
        Ok(match finish {
            Finish::Win if contract.is_some() => Some(Outcome::Win),
            Finish::Retreat if contract.is_some() => Some(Outcome::Retreat),
            Finish::Defeat if contract.is_some() => Some(Outcome::Loss),
            _ if self.state.mission > self.world.last_mission => {
                self.end_story();
                Some(Outcome::Win)
            }
            _ => (self.state.visit >= self.world.rules.visit_limit.into()).then_some(Outcome::Timeout),
        })
    }
}

impl Run for Outing<'_> {
    type Action = ();

    fn set_up(&mut self, rng: Rng) {
        self.outcome = Some(Outcome::Fault);
        if let Some((play, _)) = &mut self.play {
            let logged = play.log.is_some();
            *play = Play::new(Rc::clone(&play.world), false);
            self.outcome = play.stage(&self.venture.premise).err().map(|_| Outcome::Fault);
            play.ledger = Ledger::default();
            play.log = logged.then(Vec::new);
            play.seed(rng);
        }
    }

    fn rng(&mut self) -> &mut Rng {
        &mut self.spare_rng
    }

    fn side_to_act(&self) -> usize {
        0
    }

    fn options(&self, into: &mut Vec<()>) {
        into.push(());
    }

    fn variants(&self, (): (), into: &mut Vec<()>) {
        into.push(());
    }

    fn scripted_action(&mut self) {}

    fn apply(&mut self, (): ()) {
        let Some((play, style)) = &mut self.play else { return };
        let contract = self.venture.contract.as_ref().and_then(|id| self.venture.pack.get(id));
        self.outcome = play.play_visit(contract, style, self.manner).unwrap_or_else(|error| {
            note!(play, "== Stopped: {error} ==");
            play.ledger.add(Count::Fault, &error.0, 1);
            Some(Outcome::Fault)
        });
    }

    fn outcome(&self) -> Option<usize> {
        self.outcome.map(|outcome| outcome as usize)
    }

    fn rounds(&self) -> usize {
        let of = |play: &Play<'_>| {
            if self.venture.contract.is_some() {
                play.ledger.total(Count::Fights) as usize
            } else {
                play.state.visit as usize
            }
        };
        self.play.as_ref().map_or(0, |(play, _)| of(play))
    }

    fn cards_played(&self) -> u64 {
        self.play.as_ref().map_or(0, |(play, _)| play.ledger.total(Count::CardsPlayed))
    }

    fn take_log(&mut self) -> Vec<String> {
        self.play.as_mut().and_then(|(play, _)| play.log.as_mut().map(std::mem::take)).unwrap_or_default()
    }
}
