//! The real binary, playing against a stand-in for Discord on loopback.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

mod backups;
mod channel;
mod club;
mod corpus;
mod crashes;
mod deadlines;
mod disputes;
mod duels;
mod erasure;
mod floods;
mod games;
mod gms;
mod guides;
mod hostile_text;
mod hosting;
mod maps;
mod melee;
mod mishaps;
mod monkey;
mod orders;
mod outages;
mod paper;
mod polls;
mod practice;
mod resilience;
mod roster;
mod sample;
mod seasons;
mod site;
mod spoilage;
mod standin;
mod staying_up;
mod stories;
mod threads;
mod trespass;
