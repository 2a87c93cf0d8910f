//! What the bot cannot apply waits for the referee, and play goes on meanwhile.

use serde::{Deserialize, Serialize};

use crate::rules::draft::Plan;
use crate::rules::fate::{Cause, CharacterId, Command, Conflict, Event, Step};
use crate::rules::{Draft, Text, Topic, WaitId};

/// The oldest is dropped to make room.
const MOST: usize = 10;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Referral {
    pub id: i32,
    pub wait: WaitId,
    pub name: Text,
    pub text: Text,
    /// Who used it, or whom it befell.
    pub of: Option<CharacterId>,
}

impl Conflict {
    /// With no referee, the players have been told and there is nobody to wait for.
    pub(in crate::rules) fn refer(&mut self, cause: &Cause, text: Text) {
        if self.refereed {
            let (serial, referrals) = (self.serial(), &mut self.scene.referrals);
            referrals.drain(..(referrals.len() + 1).saturating_sub(MOST));
            referrals.push(Referral {
                id: serial as i32,
                wait: WaitId(serial),
                name: cause.name.clone(),
                text,
                of: cause.me,
            });
        }
    }

    pub(in crate::rules) fn plan_dismissal(&self, choice: &Draft) -> Plan<Command> {
        self.must_be_playing()?;
        Ok(Command::Dismiss(choice.ask(Topic::Referral).among(self.scene.referrals.iter().map(|it| it.id))?))
    }

    pub(in crate::rules) fn dismiss(&mut self, id: i32, step: &mut Step) {
        self.scene
            .referrals
            .extract_if(.., |it| it.id == id)
            .for_each(|it| step.tell(Event::Dismissed(it.name)));
    }
}
