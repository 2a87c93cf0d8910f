//! Each of the rulebook's 45 sample stunts, and stunts of one's own. Ramming Speed! is with the extras.

mod bonuses;
mod custom;
mod feats;
mod riders;
mod srd;
mod swaps;

use crate::bout::*;

/// A duel with no points, in which Ace has one stunt.
fn ace(stunt: &str) -> Bout {
    bare().where_sheet("Ace", &format!("stunts = [\"{stunt}\"]"))
}

fn brick(stunt: &str) -> Bout {
    bare().where_sheet("Brick", &format!("stunts = [\"{stunt}\"]"))
}

const A_POINT_FOR_ANN: &str = "gm: /gm points target:ann amount:1";
const A_POINT_FOR_BOB: &str = "gm: /gm points target:bob amount:1";
