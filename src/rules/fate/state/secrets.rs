//! Hidden aspects: who knows them, how they come out, and how they are kept from everyone else.
//! That one exists is public; its words are not. No event ever carries them.

use std::sync::Arc;

use super::conflict::Step;
use super::scene::Scene;
use crate::rules::draft::Plan;
use crate::rules::fate::{
    Arena, Armed, Aspect, AspectId, CharacterId, Command, Conflict, Event, Frame, Phases, Piece, Refusal,
    Sheet,
};
use crate::rules::{Draft, Text, Topic, Viewer};

impl Aspect {
    pub(in crate::rules) fn public(&self) -> Self {
        if self.hidden { Self { text: Text::default(), quirk: None, ..self.clone() } } else { self.clone() }
    }
}

impl Sheet {
    pub fn has_secrets(&self) -> bool {
        [self].into_iter().chain(self.form_b()).any(|form| !form.hidden_aspects.is_empty())
    }

    /// The sheet as anyone may read it. It still shows how many secrets there are.
    pub fn public(&self) -> Self {
        let mut sheet =
            Self { hidden_aspects: vec![Text::default(); self.hidden_aspects.len()], ..self.clone() };
        sheet.aspect_notes.retain(|(aspect, _)| !self.hidden_aspects.contains(aspect));
        if let Some(Phases::FormA { form_b, .. }) = &mut sheet.extras.phases {
            *form_b = Arc::new(form_b.public());
        }
        sheet
    }
}

impl Conflict {
    pub fn seen_by(&self, viewer: Viewer) -> Self {
        let mut seen = self.clone();
        self.blank_secrets(&mut seen.scene, viewer);
        for checkpoint in &mut seen.disputes.checkpoints {
            self.blank_secrets(&mut checkpoint.scene, viewer);
        }
        for sheet in seen.pinned.sheets.iter_mut().filter(|sheet| sheet.has_secrets()) {
            *sheet = Arc::new(sheet.public());
        }
        hide_features(&mut seen.pinned.arena);
        for piece in &mut seen.pinned.brought {
            match piece {
                Piece::Sheet(sheet) if sheet.has_secrets() => *sheet = Arc::new(sheet.public()),
                Piece::Arena(arena) => hide_features(arena),
                _ => {}
            }
        }
        if viewer != Viewer::Gm {
            seen.scene.events.armed = self.scene.events.armed.map(|_| Armed::Rolled);
        }
        seen
    }

    fn blank_secrets(&self, scene: &mut Scene, viewer: Viewer) {
        for aspect in scene.aspects.iter_mut().filter(|aspect| !self.knows(viewer, aspect)) {
            *aspect = aspect.public();
            scene
                .borne
                .iter_mut()
                .filter(|it| it.aspect == aspect.id)
                .for_each(|it| it.rule = Arc::default());
        }
    }

    fn knows(&self, viewer: Viewer, aspect: &Aspect) -> bool {
        match viewer {
            _ if !aspect.hidden => true,
            Viewer::Gm => true,
            Viewer::Seat(seat) => {
                let bearer =
                    aspect.on.character().and_then(|on| self.scene.characters.get(usize::from(on.0)));
                bearer.is_some_and(|bearer| bearer.seat == Some(seat))
            }
            Viewer::Public => false,
        }
    }

    pub(in crate::rules) fn must_know(&self, me: CharacterId, aspect: &Aspect) -> Result<(), Refusal> {
        let viewer = self.character(me).seat.map_or(Viewer::Public, Viewer::Seat);
        if aspect.on.character() == Some(me) || self.knows(viewer, aspect) {
            Ok(())
        } else {
            Err(Refusal::Undiscovered)
        }
    }

    pub(in crate::rules) fn reveal(&mut self, id: AspectId, step: &mut Step) {
        if let Some(aspect) = self.aspect_mut(id).filter(|aspect| aspect.hidden) {
            aspect.hidden = false;
            step.tell(Event::AspectRevealed(aspect.clone()));
        }
    }

    /// After a failed attempt at a secret, the enemy may bring it out for a free invoke.
    pub(in crate::rules) fn plan_expose(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        let Frame::Expose { aspect, .. } = *self.asked_of(me)? else { return Err(Refusal::NotAsked.into()) };
        let reveal = choice.ask(Topic::Reveal).among([true, false])?;
        Ok(Command::Expose { by: me, aspect: reveal.then_some(aspect) })
    }

    pub(in crate::rules) fn expose(&mut self, by: CharacterId, aspect: Option<AspectId>, step: &mut Step) {
        self.pop();
        let Some(aspect) = aspect else { return step.tell(Event::KeptHidden(by)) };
        self.reveal(aspect, step);
        self.grant_invokes(aspect, by, 1, step);
    }
}

fn hide_features(arena: &mut Arc<Arena>) {
    if arena.features.iter().any(|feature| feature.hidden) {
        Arc::make_mut(arena).features.retain(|feature| !feature.hidden);
    }
}
