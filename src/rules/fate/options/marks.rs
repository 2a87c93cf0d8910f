//! The marks that several optional rules may leave on one thing. Each rule sees only its own.

use serde::{Deserialize, Serialize};

use super::Mark;

/// One rule's marks.
pub trait Own: Into<Mark> + Copy {
    fn of(mark: Mark) -> Option<Self>;
}

impl Mark {
    pub fn own<M: Own>(self) -> Option<M> {
        M::of(self)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks(Vec<Mark>);

impl Marks {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn own<M: Own>(&self) -> impl Iterator<Item = M> {
        self.0.iter().filter_map(|mark| mark.own())
    }

    pub(super) fn has(&self, mark: impl Own) -> bool {
        self.0.contains(&mark.into())
    }

    pub(super) fn add(&mut self, mark: impl Own) {
        self.0.push(mark.into());
    }

    /// One of them, if there are several alike.
    pub(super) fn remove(&mut self, mark: impl Own) {
        if let Some(place) = self.0.iter().position(|other| *other == mark.into()) {
            self.0.remove(place);
        }
    }

    /// Takes out those that are `old`, and puts in `new`.
    pub(super) fn replace<M: Own>(&mut self, old: impl Fn(M) -> bool, new: Option<M>) {
        self.0.retain(|mark| !mark.own().is_some_and(&old));
        self.0.extend(new.map(M::into));
    }

    /// Those that a fighter takes into their next match.
    pub fn carried(&self) -> Self {
        Self(self.0.iter().copied().filter(|&mark| super::all().any(|rule| rule.is_carried(mark))).collect())
    }
}
