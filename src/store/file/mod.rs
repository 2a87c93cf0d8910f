//! The database as a file: opening it, committing to it and copying it. It knows no table.

pub mod backup;
pub mod commit;
pub mod open;
