//! The compiled JSON Schemas that entries are checked against.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use dossier_content::Project;
use dossier_schema::{Model, Ruleset, Shape};
use jsonschema::Validator;
use serde_json::{Map, Value};

use crate::custom_schema::{CustomSchema, compile};
use crate::schema_faults::{SchemaFaults, read_faults};

pub(crate) struct SchemaCheck {
    validator: Result<Validator, String>,
    custom: Option<CustomSchema>,
}

/// The checks of one model: its game's, and one for each custom kind.
pub(crate) struct SchemaChecks {
    pub model: Arc<Model>,
    game: Arc<SchemaCheck>,
    custom: HashMap<String, SchemaCheck>,
}

impl SchemaChecks {
    pub(crate) fn of(project: &Project) -> Self {
        static GAMES: [OnceLock<Arc<SchemaCheck>>; Ruleset::ALL.len()] =
            [const { OnceLock::new() }; Ruleset::ALL.len()];
        let ruleset = project.manifest().ruleset;
        let model = Arc::clone(project.model());
        let mut custom = HashMap::new();
        for kind in model.kinds().iter().filter(|kind| kind.custom.is_some()) {
            let schema = CustomSchema::new(model.entry_schema(kind));
            let validator = compile(schema.shallow());
            custom.insert(kind.name.clone(), SchemaCheck { validator, custom: Some(schema) });
        }
        let of_model = || Arc::new(SchemaCheck { validator: compile(&model.entries_schema()), custom: None });
        // Packs that add nothing to their game's kinds share its check, which is slow to compile.
        let game = if model.extensions().is_empty() {
            Arc::clone(GAMES[ruleset as usize].get_or_init(of_model))
        } else {
            of_model()
        };
        Self { model, game, custom }
    }

    pub(crate) fn for_kind(&self, kind: &str) -> &SchemaCheck {
        self.custom.get(kind).unwrap_or(&self.game)
    }

    /// Why a kind's schema does not compile. Its entries then pass unchecked.
    pub(crate) fn fault(&self, kind: &str) -> Option<&String> {
        self.for_kind(kind).validator.as_ref().err()
    }
}

impl SchemaCheck {
    /// Hands `value` back with its faults. `kind` is `pack` for a manifest.
    pub(crate) fn check(&self, kind: &str, shape: Shape<'_>, value: Value) -> (Value, SchemaFaults) {
        let mut wrapped = Value::Object(Map::from_iter([(kind.to_owned(), value)]));
        let faults = match &self.validator {
            Ok(validator) if !validator.is_valid(&wrapped) => {
                read_faults(validator.iter_errors(&wrapped).collect(), &wrapped[kind], shape, self.custom.as_ref())
            }
            _ => SchemaFaults::default(),
        };
        (wrapped[kind].take(), faults)
    }

    /// The defaults that depend on which branch of a custom schema an entry fits.
    pub(crate) fn fill_branch_defaults(&self, kind: &str, entry: &mut Value) {
        if let Some(schema) = &self.custom {
            schema.fill_branch_defaults(kind, entry);
        }
    }
}
