//! The rules, played through `neobowl play --script`. Each test is a script with fixed dice, and its
//! expected values are worked out from the rulebook.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

mod advantages;
mod attacks;
mod bogus;
mod boosts;
mod bout;
mod carry_over;
mod century;
mod compels;
mod effects;
mod endings;
mod events;
mod extras;
mod games;
mod gear;
mod gm;
mod invokes;
mod major_costs;
mod milestones;
mod minions;
mod morale;
mod odds;
mod overcomes;
mod paper_battle;
mod paper_skills;
mod spreads;
mod standing_orders;
mod stress;
mod stunts;
mod teamwork;
mod turns;
mod typed;
mod zones;
