//! A Discord bot that referees play-by-chat matches of Neo Mushroom Bowl.
//!
//! A request travels one way: `discord` or `terminal`, then `table`, `rules`, `store` and `view`,
//! and back out. `docs/architecture.md` is the map. The program is the product, so the library
//! exports only its entry point.

mod address;
mod autoplay;
mod builder;
mod chance;
mod cli;
mod colour;
mod commands;
mod content;
mod discord;
mod format;
#[cfg(fuzzing)]
pub mod fuzzing;
mod ids;
mod limits;
mod names;
mod rules;
mod season;
mod settings;
mod standing_orders;
mod store;
mod table;
mod terminal;
#[cfg(test)]
mod tests;
mod view;
mod when;

pub use cli::run;
