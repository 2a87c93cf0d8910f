//! Finding files and walking their TOML, with a note of each problem. It knows no game.

pub mod colour;
pub mod encoding;
mod fields;
pub mod manual;
pub mod mending;
pub mod overlay;
pub mod problem;
pub mod profile;
pub mod reader;
pub mod source;
