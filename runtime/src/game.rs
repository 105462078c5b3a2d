//! One game in progress, and the requests that it answers.

use std::sync::Arc;

use dossier_engine::{Forecast, Phrasebook, PlayError, Policy, Save, Session};
use serde::{Deserialize, Serialize};

/// The version of the protocol.
const FORMAT: u32 = 1;
const HELP: &str = r#"send one of {"act": ID}, {"auto": "scripted"} and {"save": true}"#;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Act(String),
    Auto(Policy),
    Advice(Policy),
    Forecast(String),
    Save(bool),
    Record(bool),
}

/// Each answer other than a frame.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Answer {
    Advice(String),
    Forecast(Forecast),
    Save(Save),
    Record(Save),
    Error(String),
}

pub struct Game {
    session: Session,
    phrasebook: Arc<Phrasebook>,
}

impl Game {
    /// In the words of the session's own pack.
    pub fn new(session: Session) -> Self {
        Self::in_language(session, Arc::default())
    }

    pub(crate) fn in_language(session: Session, phrasebook: Arc<Phrasebook>) -> Self {
        Self { session, phrasebook }
    }

    /// The frame at the present decision, on one line.
    pub fn frame(&self) -> String {
        let mut frame = self.session.frame();
        self.phrasebook.translate(&mut frame);
        Self::line(&frame)
    }

    /// The answer to a request, on one line. After an error, the game is as it was.
    pub fn answer(&mut self, request: &str) -> String {
        match serde_json::from_str(request) {
            Ok(request) => self.obey(request).unwrap_or_else(|error| Self::refusal(error.to_string())),
            Err(error) => Self::refusal(format!("that is no request: {error}; {HELP}")),
        }
    }

    pub fn refusal(why: String) -> String {
        Self::line(&Answer::Error(why))
    }

    /// A frame or an answer as the protocol writes it.
    pub fn line(body: &impl Serialize) -> String {
        #[derive(Serialize)]
        struct Versioned<T> {
            format: u32,
            #[serde(flatten)]
            body: T,
        }
        // Only a map whose keys are not text could fail, and these types have none.
        serde_json::to_string(&Versioned { format: FORMAT, body }).unwrap_or_default()
    }

    fn obey(&mut self, request: Request) -> Result<String, PlayError> {
        let answer = match request {
            Request::Act(id) => return self.session.act(&id).map(|()| self.frame()),
            Request::Auto(policy) => return self.session.auto(policy).map(|()| self.frame()),
            Request::Advice(policy) => Answer::Advice(self.session.advice(policy).ok_or(PlayError::Over)?),
            Request::Forecast(id) => Answer::Forecast(self.session.forecast(&id)?),
            Request::Save(true) => Answer::Save(self.session.save()),
            Request::Record(true) => Answer::Record(self.session.save().into_record()),
            Request::Save(false) | Request::Record(false) => Answer::Error(format!("that asks for nothing; {HELP}")),
        };
        Ok(Self::line(&answer))
    }
}
