//! A check, from its pool to its grade. It hands the grade to its purpose, and does not know what comes of it.

pub mod check;
pub mod edge;
pub mod other_skill;
pub mod plain;
pub mod pool;
pub mod purpose;
pub mod roll;
pub mod share;
