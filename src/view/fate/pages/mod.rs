//! What can be looked up at any time: the board, the map, sheets and the rules. It knows no event.

pub mod board;
pub mod career;
pub mod map;
pub mod more;
pub mod printed;
pub mod rulebook;
pub mod sheet;
pub mod summary;
