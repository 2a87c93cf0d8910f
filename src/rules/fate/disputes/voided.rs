//! Which of the events that have been told no longer stand, because of a ruling that came after them.

use crate::rules::fate::{ActionId, Claim, Event, Settlement, Subject};

impl Event {
    pub fn taken_back(&self) -> Option<&Claim> {
        use Settlement::{Insisted, Upheld, Withdrawn};
        if let Self::Settled { claim, settlement: Upheld | Insisted | Withdrawn, .. } = self {
            Some(claim)
        } else {
            None
        }
    }

    /// Whether it tells of what was claimed. Of several that do, the latest is the one.
    pub fn makes(&self, claim: &Claim) -> bool {
        match (self, &claim.subject) {
            (Self::Declared { action, .. }, Subject::Act(act)) => {
                (action.id, action.actor) == (act.id, act.actor)
            }
            (Self::Invoked { invoke, .. }, Subject::Invoke { .. }) => invoke.claim == claim.id,
            (Self::Moved { to, .. }, Subject::Move(zone))
            | (Self::Blocked { to, .. }, Subject::Block(zone)) => to == zone,
            (Self::StuntUsed { name, .. }, Subject::Stunt { name: claimed, .. }) => name == claimed,
            (Self::Defended { by, .. }, Subject::Defence { by: defender, .. }) => by == defender,
            (Self::CompelProposed(compel), Subject::Compel { id, .. }) => compel.id == *id,
            (Self::GearTaken { .. }, Subject::Pickup)
            | (Self::Redirected { .. }, Subject::Interposition)
            | (Self::BoostPassed { .. }, Subject::Gift)
            | (Self::Burned { .. }, Subject::Burn)
            | (Self::Cancelled { .. }, Subject::Cancel)
            | (Self::InvokedForEffect { .. }, Subject::Effect)
            | (Self::DetailDeclared { .. }, Subject::Detail { .. }) => true,
            _ => false,
        }
    }

    fn resolves(&self) -> Option<ActionId> {
        if let Self::Resolved { action, .. } = self { Some(action.id) } else { None }
    }
}

/// `events` run up to the present, from anywhere.
pub fn voided(events: &[&Event]) -> Vec<bool> {
    let mut voided = vec![false; events.len()];
    for (now, event) in events.iter().enumerate() {
        let (before, claim) = (&events[..now], event.taken_back());
        if let Some(claim) = claim
            && let Some(made) = before.iter().rposition(|it| it.makes(claim))
        {
            voided[made] = true;
            if let Subject::Act(act) = &claim.subject {
                let is_its_roll = |it: &Event| matches!(it, Event::Rolled(roll) if (roll.action.id, roll.action.actor) == (act.id, act.actor));
                (made..now).for_each(|place| voided[place] |= is_its_roll(events[place]));
            }
        }
        if **event == Event::Rewound {
            let is_a_dispute =
                |it: &Event| matches!(it, Event::Called { .. } | Event::Settled { .. } | Event::Rewound);
            (rewound_to(before)..now).for_each(|place| voided[place] |= !is_a_dispute(events[place]));
        }
    }
    voided
}

/// The first of the events before a rewind that it takes back. With no ruling, a GM has changed the last difficulty.
fn rewound_to(before: &[&Event]) -> usize {
    let claim = before.last().and_then(|it| it.taken_back());
    let action = claim.map_or_else(|| before.iter().rev().find_map(|it| it.resolves()), |claim| claim.action);
    let since = before.iter().rposition(|it| **it == Event::Rewound).unwrap_or(0);
    let resolved = |from: usize| {
        (from..before.len()).find(|&place| action.is_some() && before[place].resolves() == action)
    };
    let made = || before.iter().rposition(|it| claim.is_some_and(|claim| it.makes(claim)));
    resolved(since).or_else(|| resolved(0)).or_else(made).unwrap_or(0)
}
