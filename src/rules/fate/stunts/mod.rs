//! Using a stunt: whether it fits, what it costs and when it applies. It knows effects, and no stunt by name.

pub mod bid;
pub mod feat;
pub mod occasion;
pub mod stunt_use;
