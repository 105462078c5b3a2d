//! Every line of a contract or a bark, as it would be told in a given state.

use dossier_schema::expedition::campaign::{Bark, Contract};
use dossier_schema::{Pack, StoryLine, word_for};

use super::Campaign;
use super::given::StartingState;
use super::preview::seeded;
use super::reading::Scope;
use super::state::pairs;
use crate::{SetupError, find};

/// The lines of which one is told at some moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    pub moment: String,
    pub lines: Vec<String>,
    /// Why they would not be told as things stand, if they would not.
    pub obstacle: Option<String>,
}

/// `draw` picks the cast and the variants.
pub fn contract_passages(pack: &Pack, state: &StartingState, id: &str, draw: u64) -> Result<Vec<Passage>, SetupError> {
    let mut campaign = seeded(pack, state, draw, 1)?;
    let contract = find::<Contract>(pack, id)?;
    campaign.notice_hooks();
    let scope = campaign.offer_of(contract).scope;
    let all = &contract.lines;
    let moments = [("offer", &all.offer), ("win", &all.win), ("retreat", &all.retreat), ("defeat", &all.defeat)];
    let mut passages = Vec::new();
    for (moment, lines) in moments {
        passages.push(Passage { moment: moment.to_owned(), lines: campaign.each_told(lines, &scope), obstacle: None });
    }
    passages[0].obstacle = campaign.unmet(&contract.condition, &scope);
    Ok(passages)
}

/// `draw` picks among those who may say it.
pub fn bark_passages(pack: &Pack, state: &StartingState, id: &str, draw: u64) -> Result<Vec<Passage>, SetupError> {
    let mut campaign = seeded(pack, state, draw, 1)?;
    let bark = find::<Bark>(pack, id)?;
    let party = campaign.state.party();
    let mut casts: Vec<[usize; 2]> = pairs(&party).flat_map(|(who, other)| [[who, other], [other, who]]).collect();
    campaign.chatter.shuffle(&mut casts);
    let apt = casts.into_iter().map(Scope::of).find(|scope| campaign.allows(&bark.condition, scope));
    let scope = apt.unwrap_or_else(|| Scope::of(party));
    let speaker = scope.cast.first().map_or("Someone", |&who| campaign.world.name(who));
    let told = campaign.each_told(&bark.lines, &scope);
    let moments: Vec<String> = bark.when.iter().map(|moment| word_for(moment).replace('_', " ")).collect();
    Ok(vec![Passage {
        moment: moments.join(", "),
        lines: told.iter().map(|line| format!("{speaker}: \"{line}\"")).collect(),
        obstacle: campaign.unmet(&bark.condition, &scope),
    }])
}

impl<'p> Campaign<'p> {
    fn each_told(&self, lines: &[StoryLine], scope: &Scope<'p>) -> Vec<String> {
        lines.iter().map(|line| self.told(line, scope)).collect()
    }
}
