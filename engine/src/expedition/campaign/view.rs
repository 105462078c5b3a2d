//! A campaign as its player sees it. A hidden meter shows nowhere here.

use dossier_schema::expedition::campaign::{Contract, Hook, Meter, MeterScope, StoryEvent, Teammate};
use dossier_schema::expedition::{Encounter, Gear, Injury, Item};
use dossier_schema::{Address, Entry, Phrase, phrase};

use super::choices::Choice;
use super::hooks::OpenHook;
use super::reading::Scope;
use super::run::{Phase, Run};
use crate::interface::State;
use crate::{Figure, Seat, Status, View};

impl<'p> Run<'p> {
    pub(super) fn view_for(&self, side: usize) -> View {
        let view = match &self.phase {
            Phase::Fight(engagement) => engagement.fight().view(side),
            _ => {
                let seats = self.campaign.state.present().into_iter().map(|who| self.seat(who)).collect();
                let (phase, question) = self.question();
                View { phase, round: self.rounds(), question, seats, ..View::default() }
            }
        };
        let status = |hook: &OpenHook<'p>| {
            Status::harmful(&hook.def.id, &self.campaign.hook_title(hook), hook.level.into()).of_kind(Hook::KIND)
        };
        let takes_a_risk = matches!(self.phase, Phase::Outfit | Phase::Lane | Phase::Trail { .. } | Phase::Trial(_));
        View {
            progress: self
                .contract
                .is_none()
                .then(|| (self.campaign.mission_in_play(), self.campaign.world.last_mission)),
            figures: self.figures(),
            statuses: self.campaign.state.hooks.iter().map(status).collect(),
            warnings: if takes_a_risk { self.campaign.warnings() } else { Vec::new() },
            lists: self.lists(),
            source: self.source(),
            ..view
        }
    }

    fn source(&self) -> Option<Address> {
        let encounter = |encounter: &Encounter| Some(Address::new(Encounter::KIND, &encounter.id));
        match &self.phase {
            Phase::Fight(engagement) => encounter(engagement.battle.encounter),
            Phase::Trial(battle) => encounter(battle.encounter),
            Phase::Event(scene) => Some(Address::new(StoryEvent::KIND, &scene.event.id)),
            Phase::Champion(_) | Phase::Hub | Phase::Deploy(_) => None,
            _ => self.contract_in_hand().ok().map(|contract| Address::new(Contract::KIND, &contract.id)),
        }
    }

    fn choice_question(&self, choice: &Choice<'p>) -> (&'static str, Phrase) {
        let name = |who| self.campaign.world.name(who);
        match *choice {
            Choice::Draft { .. } => ("draft", phrase!("Which one do you take?")),
            Choice::Upgrade { who, .. } => ("upgrade", phrase!("Which card does {unit} upgrade?", unit = name(who))),
            Choice::Removal { who } => ("removal", phrase!("Which card does {unit} give up?", unit = name(who))),
        }
    }

    fn question(&self) -> (&'static str, Option<Phrase>) {
        let waiting = self.campaign.state.choices.front();
        let (phase, question) = match (&self.phase, waiting) {
            (Phase::Over(_), _) => return ("over", None),
            (_, Some(choice)) => self.choice_question(choice),
            (phase, None) => return self.phase_question(phase),
        };
        (phase, Some(question))
    }

    fn phase_question(&self, phase: &Phase<'p>) -> (&'static str, Option<Phrase>) {
        let (phase, question) = match phase {
            Phase::Champion(None) => ("champion", phrase!("Who is your champion?")),
            Phase::Champion(Some(who)) => {
                ("champion", phrase!("Which faction does {unit} fight for?", unit = self.campaign.world.name(*who)))
            }
            Phase::Outfit => ("outfit", phrase!("What does the squad take along?")),
            Phase::Debrief(_) => ("debrief", phrase!("The squad is back.")),
            Phase::Hub => ("hub", phrase!("Which contract do you take?")),
            Phase::Deploy(deployment) => {
                let filled = deployment.picked.len();
                let size = self.campaign.squad_places();
                ("deploy", phrase!("Who goes? The squad has {filled} of its {size}.", filled, size))
            }
            Phase::Shop(_) => ("shop", phrase!("What do you buy?")),
            Phase::Lane => ("lane", phrase!("Which lane do you walk?")),
            Phase::Trail { .. } => ("trail", phrase!("Do you press on?")),
            Phase::Rest => ("rest", phrase!("How do you rest?")),
            Phase::Event(scene) => ("event", phrase!("{event}: what do you do?", event = &scene.event.name)),
            Phase::Trial(battle) => {
                ("trial", phrase!("Do you face {encounter} under a trial?", encounter = &battle.encounter.name))
            }
            Phase::Reward(_) => ("reward", phrase!("Which reward do you take?")),
            Phase::Fight(_) => return ("fight", None),
            Phase::Between | Phase::Over(_) => return ("over", None),
        };
        (phase, Some(question))
    }

    fn figures(&self) -> Vec<Figure> {
        let state = &self.campaign.state;
        let mut figures = vec![
            Figure::new("mission", "Mission", self.campaign.mission_in_play()),
            Figure::new("gold", "Gold", state.gold),
            Figure::new("supplies", "Supplies", state.supplies),
        ];
        if state.expedition.is_under_way {
            figures.push(Figure::new("haul", "Haul", state.expedition.haul));
            figures.push(Figure::new(
                "steps_left",
                "Nodes left",
                (state.expedition.length - state.expedition.step).max(0),
            ));
        }
        figures.extend(self.meters(MeterScope::Campaign, 0));
        figures
    }

    fn meters(&self, of: MeterScope, who: usize) -> impl Iterator<Item = Figure> {
        let shown = self.campaign.world.pack.all::<Meter>().filter(move |meter| meter.of == of && !meter.hidden);
        shown.filter_map(move |meter| {
            let value = self.campaign.meter_value(meter, (who, who), &Scope::default())?;
            Some(Figure::new(&meter.id, &meter.name, value))
        })
    }

    fn seat(&self, who: usize) -> Seat {
        let campaign = &self.campaign;
        let member = &campaign.state.members[who];
        let is_picked = matches!(&self.phase, Phase::Deploy(deployment) if deployment.picked.contains(&who));
        let injuries =
            member.injuries.iter().map(|injury| Status::harmful(&injury.id, &injury.name, 0).of_kind(Injury::KIND));
        let gear = member.gear.iter().map(|gear| Status::helpful(&gear.id, &gear.name, 0).of_kind(Gear::KIND));
        let items = member.items.iter().filter_map(|id| campaign.world.pack.get::<Item>(id));
        let items = items.map(|item| Status::helpful(&item.id, &item.name, 0).of_kind(Item::KIND));
        let mut figures = vec![Figure::new("level", "Level", member.level)];
        if !campaign.world.rules.company.levels.is_empty() {
            figures.push(Figure::new("xp", "XP", member.xp));
        }
        figures.push(Figure::new("cards", "Cards", member.deck.len() as i32));
        figures.extend(self.meters(MeterScope::Teammate, who));
        let faction = &member.faction.name;
        let position = if campaign.state.champion == Some(who) {
            phrase!("{faction}, champion", faction)
        } else if member.is_benched {
            phrase!("{faction}, benched", faction)
        } else {
            Phrase::of(faction)
        };
        Seat {
            id: campaign.world.id(who).to_owned(),
            name: campaign.world.name(who).to_owned(),
            is_player: true,
            is_active: is_picked,
            position,
            hp: member.hp(),
            max_hp: member.max_hp,
            figures,
            statuses: injuries.chain(gear).chain(items).collect(),
            deck: self.cards(&member.deck),
            source: Some(Address::new(Teammate::KIND, &member.teammate.id)),
            ..Seat::default()
        }
    }
}
