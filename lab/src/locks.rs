//! The numbers that a pack keeps from `tune`.

use dossier_content::Project;
use dossier_engine::SetupError;

use crate::Knob;

/// Each is the steps of an address, or of its start. `*` stands for any one.
#[derive(Default)]
pub(crate) struct Locks(Vec<Vec<String>>);

fn steps(address: &str) -> impl Iterator<Item = &str> {
    address.trim().split(['.', '[', ']', '#']).filter(|step| !step.is_empty())
}

fn covers(lock: &[String], path: &str) -> bool {
    let mut steps = steps(path);
    lock.iter().all(|wanted| steps.next().is_some_and(|step| wanted == "*" || wanted == step))
}

impl Locks {
    /// A lock that is misspelled would leave its number free, so one that covers nothing is refused.
    pub(crate) fn of(project: &Project, pack: &dossier_schema::Pack) -> Result<Self, SetupError> {
        let own = &project.manifest().locked;
        let numbers = if own.is_empty() { Vec::new() } else { Knob::everything_in(pack) };
        for text in own {
            let lock: Vec<String> = steps(text).map(str::to_owned).collect();
            if lock.is_empty() || !numbers.iter().any(|knob| covers(&lock, &knob.path)) {
                let message = format!("`{text}`, under `locked` in pack.yaml, is the start of no number's address");
                return Err(SetupError::content(message, "write it like `cards.slash.cost` or `cards.*.cost`"));
            }
        }
        let all = project.layers().flat_map(|layer| &layer.manifest.locked);
        Ok(Self(all.map(|text| steps(text).map(str::to_owned).collect()).collect()))
    }

    pub(crate) fn hold(&self, knob: &Knob) -> bool {
        self.0.iter().any(|lock| covers(lock, &knob.path))
    }

    pub(crate) fn check_free(&self, knobs: &[Knob]) -> Result<(), SetupError> {
        match knobs.iter().find(|knob| self.hold(knob)) {
            Some(knob) => {
                let help = "vary another number, or take it out of `locked` in pack.yaml";
                Err(SetupError::request(format!("`{}` is locked", knob.path), help))
            }
            None => Ok(()),
        }
    }
}
