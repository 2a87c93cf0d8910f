//! The rules that an aspect bears. They are stunts of whoever carries it, has it on them or stands where it is, for as
//! long as it lasts. So gear can be stolen with its powers, and a hazard can be overcome.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::fate::{
    Anchor, Aspect, AspectId, CharacterId, Conflict, Event, Feature, Item, Kind, Quirk, Step, Stunt, StuntId,
};

/// The id of the first. Those below it are places on a sheet.
const FIRST: u8 = 128;

/// It stays when its aspect has gone, since a roll may still name it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Borne {
    pub aspect: AspectId,
    pub rule: Arc<Stunt>,
}

impl Conflict {
    pub(in crate::rules) fn borne(&self, id: StuntId) -> Option<&Borne> {
        self.scene.borne.get(usize::from(id.0.checked_sub(FIRST)?))
    }

    pub(in crate::rules) fn source_of(&self, id: StuntId) -> Option<AspectId> {
        self.borne(id).map(|borne| borne.aspect)
    }

    /// The aspect that a stunt comes from, unless that is gear.
    pub(super) fn hazard(&self, id: StuntId) -> Option<&Aspect> {
        self.aspect(self.source_of(id)?).filter(|aspect| aspect.kind != Kind::Gear)
    }

    pub fn rules_of(&self, aspect: &Aspect) -> impl Iterator<Item = &Stunt> {
        let id = aspect.id;
        self.scene
            .borne
            .iter()
            .filter(move |it| it.aspect == id && !it.rule.effects.is_empty())
            .map(|it| &*it.rule)
    }

    /// A trap goes off whether or not it has been found. Nothing else that is hidden has any effect.
    pub(in crate::rules) fn borne_by(&self, me: CharacterId) -> impl Iterator<Item = (StuntId, &Stunt)> {
        let reaches = move |borne: &Borne| {
            self.aspect(borne.aspect).is_some_and(|aspect| match aspect.on {
                _ if aspect.hidden && !borne.rule.is_forced => false,
                Anchor::On(bearer) => bearer == me,
                _ if aspect.kind == Kind::Gear => false,
                on => self.must_be_at(me, on).is_ok(),
            })
        };
        (FIRST..=u8::MAX)
            .map(StuntId)
            .zip(&self.scene.borne)
            .filter(move |(_, borne)| reaches(borne))
            .map(|(id, borne)| (id, &*borne.rule))
    }

    /// When there is no room for another, it takes the place of one whose aspect has gone.
    pub(in crate::rules) fn bear(&mut self, aspect: AspectId, rules: &[Stunt]) {
        for part in rules.iter().flat_map(Stunt::parts) {
            let borne = Borne { aspect, rule: Arc::new(Stunt { also: Vec::new(), ..part.clone() }) };
            if self.scene.borne.len() <= usize::from(u8::MAX - FIRST) {
                self.scene.borne.push(borne);
            } else if let Some(place) =
                self.scene.borne.iter().position(|it| it.aspect != aspect && self.aspect(it.aspect).is_none())
            {
                self.scene.borne[place] = borne;
            }
        }
    }

    /// An aspect that is not in play until it is [placed](Self::place).
    pub(in crate::rules) fn feature(&mut self, feature: &Feature) -> Aspect {
        let kind = if feature.gear.is_some() { Kind::Gear } else { Kind::Situation };
        let plain = self.new_aspect(kind, feature.text.clone(), feature.on);
        let mut aspect = Aspect {
            hidden: feature.hidden,
            passage: feature.passage,
            quirk: feature.gear.map(Quirk::Gear),
            ..plain
        };
        aspect.set_free(None, feature.free_invokes);
        self.bear(aspect.id, &feature.rules);
        aspect
    }

    /// The same.
    pub(in crate::rules) fn item(&mut self, item: &Item, on: Anchor) -> Aspect {
        let aspect = Aspect {
            quirk: Some(Quirk::Gear(item.gear)),
            ..self.new_aspect(Kind::Gear, item.name.clone(), on)
        };
        self.bear(aspect.id, &item.rules);
        aspect
    }

    /// For a stunt whose price is the thing that it comes with.
    pub(in crate::rules) fn use_up(&mut self, by: CharacterId, id: StuntId, step: &mut Step) {
        let source =
            self.source_of(id).filter(|_| self.stunt(by, id).is_some_and(|stunt| stunt.price.itself));
        if let Some(aspect) = source.and_then(|aspect| self.take_away(aspect)) {
            step.tell(Event::UsedUp(aspect.public()));
        }
    }
}
