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
