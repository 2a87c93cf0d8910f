//! What belongs to a server or to a member, and to no one match. It plays no step but those that erasure needs.

pub mod estimate;
pub mod forget;
pub mod guide;
pub mod looks;
pub mod preferences;
pub mod roster;
pub mod waiting;
