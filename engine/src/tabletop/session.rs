//! A design as the harness plays it.

use dossier_schema::expr::Words;
use dossier_schema::tabletop::Setup;
use dossier_schema::{sentence_case, word_for};
use serde_json::{Map, Value, json};

use super::{Action, Design, Flow, State, Verb};
use crate::harness::{Details, Foresight, Game, Quantity, Run, mean};
use crate::rng::Rng;
use crate::{Policy, Seat, Unit};

/// Beyond any [`State::advantage`].
const WIN: i64 = 200_000;
/// What `impact` asks about the card that it is measuring.
const WATCHED: [&str; 3] = ["drawn_rate", "drawn_win_rate", "played_rate"];

pub(crate) const fn outcome_names<const N: usize>(outcomes: Words) -> [&'static str; N] {
    assert!(outcomes.len() == N);
    let mut names = [""; N];
    let mut index = 0;
    while index < N {
        names[index] = outcomes[index].0;
        index += 1;
    }
    names
}

pub(super) struct Played<D>(pub D);

pub(super) struct Session<'d, D: Design> {
    design: &'d D,
    state: D::State<'d>,
}

#[derive(Default)]
pub(super) struct Totals {
    /// For each of the game's metrics, the amounts and what they are out of.
    sums: Vec<(u64, u64)>,
    narration: Vec<Value>,
}

impl<D: Design> Game for Played<D> {
    type Run<'g> = Session<'g, D>;
    type Totals = Totals;
    type Metric = &'static str;

    const OUTCOMES: &'static [&'static str] = D::OUTCOMES;
    const WINS: usize = D::Setup::WINS;
    const BATCH: u64 = 32;

    fn blank_run(&self, _policies: [Policy; 2], logged: bool) -> Session<'_, D> {
        Session { design: &self.0, state: self.0.start(Flow::new(Rng::for_run(0, 0), logged)) }
    }

    fn blank_totals(&self) -> Totals {
        Totals { sums: vec![(0, 0); D::Setup::METRICS.len()], ..Totals::default() }
    }

    fn record(&self, run: &Session<'_, D>, totals: &mut Totals) {
        for (sum, (metric, _)) in totals.sums.iter_mut().zip(D::Setup::METRICS) {
            let (amount, count) = self.measure(run, metric);
            *sum = (sum.0 + u64::from(amount), sum.1 + u64::from(count));
        }
        totals.narration.extend_from_slice(&run.state.flow().narration);
    }

    fn merge(&self, totals: &mut Totals, more: &Totals) {
        for (sum, more) in totals.sums.iter_mut().zip(&more.sums) {
            *sum = (sum.0 + more.0, sum.1 + more.1);
        }
    }

    fn details(&self, totals: &Totals) -> Details {
        let mut json = Map::new();
        let mut highlights = Vec::new();
        for ((metric, _), &(amount, count)) in D::Setup::METRICS.iter().zip(&totals.sums) {
            let figure = (count > 0).then(|| mean(amount, count));
            let unit = if metric.ends_with("_rate") { Unit::Share } else { Unit::Count };
            json.insert((*metric).to_owned(), json!(figure));
            let label = sentence_case(metric).replace("Hp", "HP").replace("hp", "HP").replace("Xp", "XP");
            highlights.extend(figure.map(|figure| (label, unit.show(figure))));
        }
        json.extend((!totals.narration.is_empty()).then(|| ("narration".to_owned(), json!(totals.narration))));
        Details { json, highlights, charts: Vec::new() }
    }

    fn metric(&self, name: &str) -> Option<&'static str> {
        D::Setup::METRICS.iter().map(|(metric, _)| *metric).chain(WATCHED).find(|metric| *metric == name)
    }

    fn measure(&self, run: &Session<'_, D>, metric: &&'static str) -> Quantity {
        run.state.measure(metric).unwrap_or_default()
    }
}

/// An action as a scenario's step.
pub(super) fn written<D: Design>(design: &D, action: Action<Verb<D>>) -> Value {
    let mut step = json!({ "do": word_for(&action.verb) });
    let places = action.at.numbers();
    if let Some(piece) = action.with {
        step["with"] = json!(design.piece(piece));
    }
    match places[..] {
        [] => {}
        [place] => step["at"] = json!(place),
        _ => step["at"] = json!(places),
    }
    step
}

impl<D: Design> Session<'_, D> {
    fn standing(&self, side: usize) -> i64 {
        let result = self.state.flow().outcome.map_or(0, |outcome| if outcome < D::Setup::WINS { WIN } else { -WIN });
        (result + i64::from(self.state.advantage())) * if side == 0 { 1 } else { -1 }
    }
}

impl<D: Design> Run for Session<'_, D> {
    type Action = Action<Verb<D>>;

    const FORESIGHT: Option<Foresight<Self>> = Some(Foresight {
        deals: D::FORESIGHT.0,
        rounds: D::FORESIGHT.1,
        all_actions: |run, into| run.state.legal(into),
        blank: |run| Self { design: run.design, state: run.state.clone() },
        imagine: |run, imagined, rng| {
            imagined.state.clone_from(&run.state);
            let flow = imagined.state.flow_mut();
            flow.rng = rng;
            flow.is_logged = false;
            imagined.state.redeal();
        },
        standing: Self::standing,
    });

    fn set_up(&mut self, rng: Rng) {
        self.state = self.design.start(Flow::new(rng, self.state.flow().is_logged));
    }

    fn rng(&mut self) -> &mut Rng {
        &mut self.state.flow_mut().rng
    }

    fn side_to_act(&self) -> usize {
        self.state.side_to_act()
    }

    fn options(&self, into: &mut Vec<Self::Action>) {
        self.state.legal(into);
        into.dedup_by_key(|action| (action.verb, action.with));
    }

    fn variants(&self, option: Self::Action, into: &mut Vec<Self::Action>) {
        let mut all = Vec::new();
        self.state.legal(&mut all);
        into.extend(all.into_iter().filter(|action| (action.verb, action.with) == (option.verb, option.with)));
    }

    fn scripted_action(&mut self) -> Self::Action {
        self.state.scripted()
    }

    fn apply(&mut self, action: Self::Action) {
        self.state.apply(action);
    }

    fn outcome(&self) -> Option<usize> {
        self.state.flow().outcome
    }

    fn rounds(&self) -> usize {
        self.state.flow().rounds
    }

    fn cards_played(&self) -> u64 {
        self.state.flow().plays
    }

    fn take_log(&mut self) -> Vec<String> {
        std::mem::take(&mut self.state.flow_mut().log)
    }

    fn legal_actions(&mut self) -> Vec<Self::Action> {
        let mut all = Vec::new();
        self.state.legal(&mut all);
        all
    }

    fn describe(&self, action: Self::Action) -> Value {
        written(self.design, action)
    }

    fn snapshot(&self) -> Value {
        self.design
            .pinned()
            .into_iter()
            .map(|name| (self.state.value(&name), name))
            .map(|(value, name)| (name, json!(value)))
            .collect()
    }

    fn seats(&mut self) -> Vec<Seat> {
        self.state.seats()
    }
}
