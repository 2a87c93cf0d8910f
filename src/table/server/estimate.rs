//! `/roster estimate`: a simulation that runs beside live matches. It holds no lock and no snapshot of the
//! database, and takes one thread of the lowest priority, for one server at a time.

use std::sync::{Arc, TryLockError};

use thread_priority::ThreadPriority;

use crate::autoplay::{Field, Simulation, Summary};
use crate::commands::Options;
use crate::content::Library;
use crate::standing_orders::Orders;
use crate::table::setup::lineup::named;
use crate::table::transaction::Handler;
use crate::table::{Reply, Result, Table};
use crate::view::{self, Denial};

const USUAL: i64 = 1000;
const MOST: i64 = 2000;

pub struct Estimate {
    library: Arc<Library>,
    fighter: String,
    duels: u64,
}

impl Handler<'_> {
    pub fn plan_estimate(&self, options: &Options) -> Result<Estimate> {
        self.must_be_server_gm()?;
        let library = self.library()?;
        let fighter =
            named("fighter", &options.text("fighter").unwrap_or_default(), &library.fighter_names(None))?;
        let library = library.of_game(&library.fighter(&fighter).map_err(|_| Denial::Unreadable)?.ruleset)?;
        match options.number("duels").unwrap_or(USUAL) {
            duels @ 1..=MOST => Ok(Estimate { library, fighter, duels: duels as u64 }),
            _ => Err(Denial::NotInRange { what: "duels".to_owned(), least: 1, most: MOST }.into()),
        }
    }
}

impl Table {
    pub(in crate::table) fn estimate(&self, estimate: &Estimate) -> Result<Reply> {
        let _alone = match self.simulating.try_lock() {
            Ok(turn) => turn,
            Err(TryLockError::Poisoned(turn)) => turn.into_inner(),
            Err(TryLockError::WouldBlock) => return Err(Denial::Simulating.into()),
        };
        let humbly = || {
            // Where the system will not lower it, the estimate is still worth having.
            let _ = ThreadPriority::Min.set_for_current();
            estimate.run()
        };
        let summary = std::thread::scope(|scope| scope.spawn(humbly).join()).map_err(|_| Denial::Broken)?;
        Ok(Reply::Private(view::estimate(&estimate.fighter, &summary.ok_or(Denial::NothingToDeal)?).fitted()))
    }
}

impl Estimate {
    /// The seed is fixed, so that a change in the result comes from a change in the sheet.
    fn run(&self) -> Option<Summary> {
        let (library, field) = (&*self.library, Field::Gauntlet(&self.fighter));
        let simulation = Simulation {
            library,
            ruleset: &library.fighter(&self.fighter).ok()?.ruleset,
            field,
            seed: 1,
            orders: Orders::default(),
        };
        Some(Summary::of(&(0..self.duels).map(|number| simulation.duel(number)).collect::<Option<Vec<_>>>()?))
    }
}
