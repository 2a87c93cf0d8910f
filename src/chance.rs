//! Where the bot, and whatever the host does to its database, get their dice and the time.

use std::time::Duration;

use crate::ids::Time;
use crate::rules::dice::{Dice, Seeded};

/// Seeded from the operating system, by way of `rand`'s cryptographic generator. In a release, nothing can fix them.
pub fn dice() -> Box<dyn Dice> {
    #[cfg(all(feature = "rig", debug_assertions))]
    if rig::is_on() {
        return Box::new(rig::SharedDice);
    }
    Box::new(Seeded::from_entropy(rand::random()))
}

pub fn now() -> Time {
    #[cfg(all(feature = "rig", debug_assertions))]
    if rig::is_on() {
        return rig::EPOCH;
    }
    Time::now()
}

/// How long to wait for Discord. A test can have it be less.
pub fn hastened(wait: Duration) -> Duration {
    #[cfg(all(feature = "rig", debug_assertions))]
    if let Some(haste) = std::env::var("NEOBOWL_RIG_HASTE").ok().and_then(|it| it.parse::<u32>().ok()) {
        return wait / haste;
    }
    wait
}

/// What makes a test of the bot the same on every run. Only `cargo test` builds it.
#[cfg(all(feature = "rig", debug_assertions))]
mod rig {
    use std::sync::{LazyLock, Mutex, PoisonError};

    use super::{Dice, Seeded, Time};

    /// 2026-12-01. The clock stands here, and moves only as far as `NEOBOWL_CLOCK` says.
    pub const EPOCH: Time = Time(1_796_083_200_000);

    static DICE: LazyLock<Option<Mutex<Seeded>>> = LazyLock::new(|| {
        Some(Mutex::new(Seeded::new(std::env::var("NEOBOWL_RIG_SEED").ok()?.parse().ok()?)))
    });

    pub fn is_on() -> bool {
        DICE.is_some()
    }

    /// One stream for the whole bot, so that it does not matter how often the clock has looked for something to do.
    pub struct SharedDice;

    impl Dice for SharedDice {
        fn roll(&mut self, sides: u32) -> u32 {
            DICE.as_ref().map_or(1, |dice| dice.lock().unwrap_or_else(PoisonError::into_inner).roll(sides))
        }
    }
}
