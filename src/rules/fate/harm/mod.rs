//! From a hit to stress and consequences, and getting over them. It does not know how the attack was declared.

pub mod absorb;
pub mod consequence;
pub mod damage;
pub mod recovery;
pub mod reserve;
pub mod stress;
