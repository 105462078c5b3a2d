//! The icons that faces can show.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One of the built-in line icons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Icon {
    /// A shield.
    Shield,
    /// A blade.
    Blade,
    /// A mask.
    Mask,
    /// A plain ring.
    #[default]
    Ring,
    /// A drop.
    Drop,
    /// A flask.
    Flask,
    /// A cracked plate.
    Fracture,
    /// A flame.
    Flame,
    /// A medical cross.
    Cross,
    /// A lightning bolt.
    Bolt,
    /// A four-pointed star.
    Spark,
    /// Two cards.
    Cards,
    /// An hourglass.
    Hourglass,
    /// An eye.
    Eye,
    /// A crosshair.
    Crosshair,
    /// A cog.
    Cog,
    /// A warning triangle.
    Warning,
    /// Two chevrons.
    Chevrons,
    /// A hexagon.
    Hexagon,
    /// A coin.
    Coin,
}

impl Icon {
    pub const ALL: [Self; 20] = [
        Self::Shield,
        Self::Blade,
        Self::Mask,
        Self::Ring,
        Self::Drop,
        Self::Flask,
        Self::Fracture,
        Self::Flame,
        Self::Cross,
        Self::Bolt,
        Self::Spark,
        Self::Cards,
        Self::Hourglass,
        Self::Eye,
        Self::Crosshair,
        Self::Cog,
        Self::Warning,
        Self::Chevrons,
        Self::Hexagon,
        Self::Coin,
    ];
}

/// How rarity shows. Each differs in shape and pips, so that it reads without color.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Frame {
    /// A plain edge, and no pips.
    #[default]
    Neutral,
    /// An accent stripe, and one pip.
    Stripe,
    /// A glowing rail, and two pips.
    Rail,
    /// Two rails, and three pips.
    DoubleRail,
    /// A broken edge with a warning, and three pips.
    Corrupted,
}
