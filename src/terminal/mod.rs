//! The terminal front end: the same table at a prompt, or from a script. It knows nothing of Discord.

mod directory;
mod draw;
mod files;
pub(crate) mod line;
mod play;
mod room;
mod scrollback;

pub use draw::Pen;
pub use play::{interactive, scripted};
pub use room::Room;

/// Every error here is already a sentence for the person at the keyboard.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
