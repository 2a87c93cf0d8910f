//! What happens with no request: deadlines, the outbox and tidying up. It has no clock, and is told the time.

pub mod clock;
pub mod deadline;
pub mod delivery;
pub mod departures;
pub mod queued;
pub mod upkeep;
