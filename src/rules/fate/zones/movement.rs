//! Getting about: the free move before or after the action, the sprint, the crossing, and standing in the way.

use crate::rules::draft::Plan;
use crate::rules::fate::{
    Action, BorderId, CharacterId, Command, Conflict, Declaration, Deed, Event, Frame, Moment, Refusal,
    Route, Step, Subject, ZoneId,
};
use crate::rules::{Draft, Field, Text, Topic};

impl Conflict {
    fn may_move(&self, me: CharacterId, to: Option<ZoneId>) -> Result<(), Refusal> {
        match to {
            _ if self.arena().zones.len() == 1 => Err(Refusal::OneZone),
            Some(zone) => self.route(me, zone).map(drop),
            None if self.scene.turn.moved || self.is_lull() => Err(Refusal::AlreadyMoved),
            None => Ok(()),
        }
    }

    /// What a move could pick, once any compel has been answered.
    pub fn destinations(&self, me: CharacterId) -> impl Iterator<Item = Option<ZoneId>> {
        self.arena().zone_ids().map(Some).chain([None]).filter(move |&to| self.may_move(me, to).is_ok())
    }

    /// Picking no zone keeps the free move for after the action, or, once that has come, gives it up.
    pub(in crate::rules) fn plan_move(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        self.must_have_turn(me)?;
        let zones = self.arena().zone_ids().map(Some).chain([None]);
        let to = choice.ask(Topic::Zone).confirmed().checked(zones, |zone| self.may_move(me, zone))?;
        match to {
            Some(to) => Ok(self.plan_going(me, to)?),
            None if matches!(self.asked_of(me), Ok(Frame::Move)) => Ok(Command::Decline),
            None => Ok(Command::KeepMove),
        }
    }

    pub(in crate::rules) fn plan_going(&self, me: CharacterId, to: ZoneId) -> Result<Command, Refusal> {
        Ok(match self.route(me, to)? {
            Route::Free => Command::Move { to, sprint: false },
            Route::Sprint => Command::Move { to, sprint: true },
            Route::Cross { via, obstacle } => {
                let (skill, barrier) = (self.rules().movement.skill, obstacle.barrier.map(|it| it.public()));
                let action = Action {
                    rolled: self.rolled(me, skill),
                    ..Action::new(me, skill, Deed::Cross { barrier, to })
                };
                let (defenders, (bid, permit, reason)) =
                    (Vec::from_iter(obstacle.keeper), Default::default());
                Command::Act(Box::new(Declaration { action, defenders, via, bid, permit, reason }))
            }
        })
    }

    /// A move can be called bogus, since an aspect may forbid it.
    pub(in crate::rules) fn go(&mut self, to: ZoneId, sprint: bool, step: &mut Step) {
        let me = self.scene.turn.active;
        self.disputes.latest = Some(self.stake(me, Subject::Move(to), Text::default()));
        step.tell(Event::Moved { who: me, to, sprint });
        self.put_in(me, to);
        self.scene.turn.moved = !self.is_lull();
        if sprint {
            self.spend_action();
        } else if matches!(self.scene.stack.last(), Some(Frame::Move)) {
            self.pop();
        }
    }

    /// Someone is put in a zone by a roll, a compel, an event or a GM. It uses nothing of theirs.
    pub(in crate::rules) fn relocate(&mut self, who: CharacterId, to: ZoneId, step: &mut Step) {
        step.tell(Event::Relocated { who, to });
        self.put_in(who, to);
    }

    fn put_in(&mut self, who: CharacterId, to: ZoneId) {
        for member in self.members(who).collect::<Vec<_>>() {
            (self.character_mut(member).zone, self.character_mut(member).blocking) = (to, None);
        }
        self.asking.clear();
        self.set_off(Moment::Enters, who, None, None);
    }

    /// Saying so beforehand spares asking everyone about every move. It guards one way out of the
    /// zone until the blocker's next turn, and costs nothing but a reason.
    pub(in crate::rules) fn plan_block(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        self.must_be_in_a_conflict()?;
        self.must_have_turn(me)?;
        let ways = || {
            self.arena()
                .neighbours(self.zone(me))
                .filter(|&(border, _)| self.character(me).blocking != Some(border))
        };
        if self.arena().zones.len() == 1 {
            return Err(Refusal::OneZone.into());
        }
        let to = choice.ask(Topic::Zone).among(ways().map(|(_, zone)| zone))?;
        let (border, _) = ways().find(|&(_, zone)| zone == to).ok_or(Refusal::OneZone)?;
        let [reason] = choice.write([Field::line(Topic::Reason)])?;
        Ok(Command::Block { border, to, reason })
    }

    pub(in crate::rules) fn block(&mut self, border: BorderId, to: ZoneId, reason: Text, step: &mut Step) {
        let me = self.scene.turn.active;
        self.stake(me, Subject::Block(to), reason.clone());
        self.character_mut(me).blocking = Some(border);
        self.asking.clear();
        step.tell(Event::Blocked { by: me, to, reason });
    }

    /// At the end of a turn: whether its actor kept the free move, and has somewhere to go with it.
    pub(in crate::rules) fn offer_kept_move(&mut self) -> bool {
        let active = self.scene.turn.active;
        let is_due = std::mem::take(&mut self.scene.turn.keeps_move)
            && self.is_in(active)
            && self.free_moves(active).next().is_some();
        if is_due {
            self.push(Frame::Move);
        }
        is_due
    }
}
