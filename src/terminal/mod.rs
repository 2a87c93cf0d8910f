//! The command line: the same table at a prompt, and the host's other subcommands.

mod check;
mod cli;
mod directory;
mod doctor;
mod draw;
mod export;
mod files;
pub(crate) mod line;
mod play;
mod roll;
mod room;
mod scrollback;
mod simulate;
mod upkeep;

#[cfg(test)]
pub use cli::Arguments;
pub use cli::run;

/// Every error here is already a sentence for the person at the keyboard.
type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
