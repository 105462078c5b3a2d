//! The stable names of diagnostics, which packs use to set levels and allow warnings.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Info,
    Warning,
    Error,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Info => "info",
            Self::Warning => "warning",
            Self::Error => "error",
        })
    }
}

/// How loudly a check reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Not at all.
    Off,
    /// As a remark that never fails a run.
    Info,
    /// As a warning, which fails a run only with `--deny warnings`.
    Warning,
    /// As an error, which fails a run and stops export.
    Error,
}

impl Level {
    pub fn severity(self) -> Option<Severity> {
        match self {
            Self::Off => None,
            Self::Info => Some(Severity::Info),
            Self::Warning => Some(Severity::Warning),
            Self::Error => Some(Severity::Error),
        }
    }
}

macro_rules! codes {
    ($($severity:ident, adjustable = $adjustable:literal { $($code:ident $name:literal,)* })*) => {
        /// What a diagnostic is about. `dossier explain` describes each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Code {
            $($(#[serde(rename = $name)] $code,)*)*
        }

        impl Code {
            pub const ALL: &[Self] = &[$($(Self::$code,)*)*];

            pub fn name(self) -> &'static str {
                match self { $($(Self::$code => $name,)*)* }
            }

            pub fn default_severity(self) -> Severity {
                match self { $($(Self::$code)|* => Severity::$severity,)* }
            }

            /// Whether a pack may change its level. Faults that leave content unusable stay errors.
            pub fn is_adjustable(self) -> bool {
                match self { $($(Self::$code)|* => $adjustable,)* }
            }
        }
    };
}

codes! {
    Error, adjustable = false {
        UnreadableFile "unreadable_file",
        InvalidEncoding "invalid_encoding",
        YamlSyntax "yaml_syntax",
        TabIndentation "tab_indentation",
        MergeConflict "merge_conflict",
        LimitExceeded "limit_exceeded",
        DuplicateKey "duplicate_key",
        UnknownKind "unknown_kind",
        InvalidSchema "invalid_schema",
        InvalidTranslation "invalid_translation",
        UnsupportedFormat "unsupported_format",
        UnknownParent "unknown_parent",
        ExtendsCycle "extends_cycle",
        DuplicateId "duplicate_id",
        NothingInherited "nothing_inherited",
        UnknownPath "unknown_path",
        UnknownKey "unknown_key",
        MissingKey "missing_key",
        ConflictingKeys "conflicting_keys",
        UnknownValue "unknown_value",
        WrongType "wrong_type",
        OutOfRange "out_of_range",
        InvalidId "invalid_id",
        InvalidValue "invalid_value",
        UnknownReference "unknown_reference",
        UndeclaredTag "undeclared_tag",
        MissingArt "missing_art",
        UnusableAsset "unusable_asset",
        UnknownPlaceholder "unknown_placeholder",
        ExpressionSyntax "expression_syntax",
        UnknownName "unknown_name",
        ExpressionType "expression_type",
        TemplateCycle "template_cycle",
        TemplateArguments "template_arguments",
        ImpossibleSetup "impossible_setup",
        ImpossibleMap "impossible_map",
        ImpossibleCampaign "impossible_campaign",
        ImpossibleTarget "impossible_target",
    }
    Error, adjustable = true {
        NotJson "not_json",
        TextCutShort "text_cut_short",
        CostOutOfRange "cost_out_of_range",
        DeckSize "deck_size",
        TooManyCopies "too_many_copies",
        WrongFaction "wrong_faction",
        UnlockLevel "unlock_level",
        PriceBand "price_band",
        MoveWeights "move_weights",
        RiskScore "risk_score",
        ReceiptLines "receipt_lines",
        StacksPastCap "stacks_past_cap",
        MissingHook "missing_hook",
        HiddenMeterShown "hidden_meter_shown",
        WrongSide "wrong_side",
        TooLittleEnergy "too_little_energy",
        CoreAndFlex "core_and_flex",
        DeckComposition "deck_composition",
    }
    Warning, adjustable = true {
        StrayFile "stray_file",
        UnusedTranslation "unused_translation",
        ConstantCondition "constant_condition",
        UnreachablePriority "unreachable_priority",
        StrictlyWorseCard "strictly_worse_card",
        PowerBudget "power_budget",
        ZeroCostLoop "zero_cost_loop",
        TextMismatch "text_mismatch",
        UnobtainableEntry "unobtainable_entry",
        UnansweredCounterTag "unanswered_counter_tag",
        FrequentReroll "frequent_reroll",
        OverriddenWeight "overridden_weight",
        UnresolvedHook "unresolved_hook",
        UnreachableEvent "unreachable_event",
        UnreachableEnding "unreachable_ending",
        UnreachableBeat "unreachable_beat",
        EndlessScene "endless_scene",
        LostCast "lost_cast",
        NeverSet "never_set",
        LineTooLong "line_too_long",
        BlankLine "blank_line",
        SameDescription "same_description",
        VanillaCard "vanilla_card",
        UnusableLux "unusable_lux",
        RepeatedNarration "repeated_narration",
        TextOverflow "text_overflow",
        NameOverflow "name_overflow",
        MissingGlyph "missing_glyph",
        ArtTooLarge "art_too_large",
    }
    Info, adjustable = true {
        DoesNothing "does_nothing",
        Todo "todo",
UnusedAllow "unused_allow",
    }
}

impl Code {
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|code| code.name() == name)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl JsonSchema for Code {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Check".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let names: Vec<&str> = Self::ALL.iter().filter(|code| code.is_adjustable()).map(|code| code.name()).collect();
        schemars::json_schema!({ "description": "A check whose level a pack can change.", "type": "string", "enum": names })
    }
}
