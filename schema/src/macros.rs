//! Macros that the games share.

/// Declares a family of names once: the enum, and each word with its help.
macro_rules! words {
    (
        $(#[$doc:meta])* $name:ident$(<$life:lifetime>)?
        { $($plain:ident $word:literal $help:literal,)* }
        $({ $($(#[$variant_doc:meta])* $variant:ident($($field:ty),*),)* })?
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name$(<$life>)? {
            $(#[doc = $help] $plain,)*
            $($($(#[$variant_doc])* $variant($($field),*),)*)?
        }

        impl$(<$life>)? $name$(<$life>)? {
            /// Each fixed word, with what it means.
            pub const WORDS: &'static [(&'static str, &'static str)] = &[$(($word, $help),)*];

            pub fn from_word(word: &str) -> Option<Self> {
                match word {
                    $($word => Some(Self::$plain),)*
                    _ => None,
                }
            }
        }
    };
}

/// Lets an enum of verbs, which derives its serde with `remote = "Self"`, hold an `If` that is
/// written as the keys `if`, `then` and `else`.
macro_rules! with_spread_branch {
    ($verbs:ident, $branch:ident) => {
        impl serde::Serialize for $verbs {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match self {
                    Self::If(branch) => branch.serialize(serializer),
                    verb => Self::serialize(verb, serializer),
                }
            }
        }

        impl<'de> serde::Deserialize<'de> for $verbs {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_map($crate::spread::VerbVisitor(std::marker::PhantomData))
            }
        }

        impl $crate::spread::Verbs for $verbs {
            fn read<'de, D: serde::Deserializer<'de>>(is_branch: bool, whole: D) -> Result<Self, D::Error> {
                if is_branch { $branch::deserialize(whole).map(Self::If) } else { Self::deserialize(whole) }
            }
        }
    };
}

/// Declares a game's kinds: each type's folder and noun, and `add_kinds`. Every game has balance targets too.
macro_rules! kinds {
    ($($type:ident $kind:literal $noun:literal $(exported = $exported:literal)?,)*) => {
        $(impl $crate::Entry for $type {
            const KIND: &'static str = $kind;
            const NOUN: &'static str = $noun;
            $(const EXPORTED: bool = $exported;)?
        })*

        fn add_kinds(model: $crate::model::ModelBuilder) -> $crate::model::ModelBuilder {
            model$(.kind::<$type>())*.kind::<$crate::BalanceTarget>()
        }
    };
}

/// Declares a set of words that a pack may replace with its own, under `choices` in its manifest.
macro_rules! declarable_words {
    ($name:ident $description:literal { $($constant:ident $word:literal $help:literal,)* }) => {
        #[doc = $description]
        #[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(transparent)]
        pub struct $name(std::borrow::Cow<'static, str>);

        impl $name {
            $(#[doc = $help] pub const $constant: Self = Self(std::borrow::Cow::Borrowed($word));)*

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({
                    "description": $description,
                    "type": "string",
                    "enum": [$($word),*],
                    "enumDescriptions": [$($help),*],
                    "x-declarable": true,
                })
            }
        }
    };
}
