//! Paying a point to add a detail to the story. It stays on the board as an aspect with no free invoke.

use crate::rules::draft::Plan;
use crate::rules::fate::{
    Anchor, Aspect, AspectId, CharacterId, Command, Conflict, CurrencyId, Event, Kind, Step, Subject,
};
use crate::rules::{Draft, Field, Text, Topic};

impl Conflict {
    pub(in crate::rules) fn plan_detail(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        self.must_be_playing()?;
        self.must_be_in(me)?;
        self.must_have_room()?;
        let paid = self.next_point(me)?;
        let needs_one = self.rules().economy.own_aspects_only;
        let bases = (!needs_one).then_some(None).into_iter().chain(self.aspects_near(me).map(Some));
        let basis = choice.ask(Topic::Aspect).usually(None::<AspectId>).checked(bases, |id| {
            id.and_then(|id| self.aspect(id))
                .map_or(Ok(()), |aspect| self.may_draw_on(Some(me), aspect).and(self.must_be_own(me, aspect)))
        })?;
        let [detail] = choice.write([Field::phrase(Topic::Detail)])?;
        Ok(Command::Declare { by: me, detail, basis, paid })
    }

    pub(in crate::rules) fn declare(
        &mut self,
        by: CharacterId,
        detail: Text,
        basis: Option<AspectId>,
        paid: CurrencyId,
        step: &mut Step,
    ) {
        if let Some(basis) = basis {
            self.reveal(basis, step);
        }
        self.adjust_points(by, paid, -1);
        let basis = basis.and_then(|id| self.aspect(id)).cloned();
        step.tell(Event::DetailDeclared { by, detail: detail.clone(), basis, paid });
        let aspect =
            Aspect { maker: Some(by), ..self.new_aspect(Kind::Detail, detail.clone(), Anchor::Arena) };
        self.claim(Some(by), Subject::Detail { aspect: aspect.id, paid }, detail, None);
        self.scene.aspects.push(aspect);
    }
}
