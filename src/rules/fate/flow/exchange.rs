//! What happens between the last turn of one exchange and the first of the next.

use serde::{Deserialize, Serialize};

use crate::rules::fate::{CharacterId, Conflict, Frame, Moment, Step, Trigger};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Interval {
    HostilesAct,
    CountdownTicks,
    EventComes,
    Opens(CharacterId),
}

impl Conflict {
    pub(super) fn end_exchange(&mut self, opener: CharacterId) {
        let stages =
            [Interval::HostilesAct, Interval::CountdownTicks, Interval::EventComes, Interval::Opens(opener)];
        stages.into_iter().rev().for_each(|stage| self.push(Frame::Interval(stage)));
    }

    pub(super) fn pass_interval(&mut self, interval: Interval, step: &mut Step) {
        self.pop();
        match interval {
            Interval::HostilesAct => self.loose_hostiles(step),
            Interval::CountdownTicks => {
                // Those whom the bot plays have no turn of their own to end.
                for id in self.standing().filter(|&id| self.is_unattended(id)).collect::<Vec<_>>() {
                    self.set_off(Moment::TurnEnds, id, None, None);
                }
                self.set_off_for_all(Moment::ExchangeEnds);
                self.tick_if(|trigger, _| *trigger == Trigger::Exchange, step);
            }
            Interval::EventComes => self.call_event_if_due(step),
            Interval::Opens(opener) => self.open_exchange(opener, step),
        }
    }

    fn open_exchange(&mut self, opener: CharacterId, step: &mut Step) {
        self.scene.turn.acted.clear();
        self.scene.turn.exchange += 1;
        self.scene.characters.iter_mut().for_each(|character| character.assisting = None);
        self.form_mobs();
        for id in self.fighters().filter(|_| self.rules().economy.pays_each_exchange).collect::<Vec<_>>() {
            self.pay_what_is_owed(id, step);
        }
        let opener = Some(self.unit(opener)).filter(|&id| self.is_in(id)).or(self.rivals(opener).next());
        let opener = self.next_by_skill().or(opener);
        self.set_off_for_all(Moment::ExchangeStarts);
        self.open_turn(opener.unwrap_or(self.scene.turn.active), step);
    }
}
