//! What a match is at one moment, who is in it, and what it reports or refuses. It decides no rule of play.

pub mod anchor;
pub mod aspect;
pub mod character;
pub mod conflict;
pub mod entrance;
pub mod event;
pub mod refusal;
pub mod revision;
pub mod scene;
pub mod secrets;
pub mod status;
