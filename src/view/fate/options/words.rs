//! Every point at which the view asks the optional rules for words.

use crate::rules::fate::options::{Absent, Check};
use crate::rules::fate::{Action, CharacterId, Compel, Damage, Mark, Sheet};
use crate::rules::{Actor, Choice, Topic};
use crate::view::Label;
use crate::view::fate::FateView;
use crate::view::fate::prompts::turn::Offer;
use crate::view::markup::{bold, escape, faces};
use crate::view::screen::{Keys, Prompt};

/// A happening is a line of the report, and a refusal a sentence or two. A mark is a phrase that fits wherever the
/// view shows what bears it, or nothing if that is never shown.
pub trait Told {
    fn told(&self, view: FateView) -> String;
}

impl<T: Absent> Told for T {
    fn told(&self, _: FateView) -> String {
        self.never()
    }
}

impl Told for Check {
    fn told(&self, view: FateView) -> String {
        let (skill, faces) = (escape(view.skill(self.skill)), faces(view.ladder(), &self.faces));
        format!("🎲 {} rolls {skill}: {faces} for {}.", view.who(self.by), bold(&view.rung(self.effort)))
    }
}

/// Where a verb is offered, if the rules allow it there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    Turn,
    Defence,
    Roll,
    Lull,
    Anytime,
}

#[rustfmt::skip]
#[expect(unused_variables, reason = "the names are for whoever implements a hook")]
pub trait Words {
        fn offers(&self, moment: Moment) -> Vec<Offer> { Vec::new() }
    /// Another way to accept a compel: its label, and the pick that makes it so.
    fn acceptance(&self, view: FateView, compel: &Compel) -> Option<(&'static str, Topic)> { None }
    /// For a frame with this mark.
    fn prompt(&self, view: FateView, by: CharacterId, mark: Mark, keys: Keys) -> Option<Prompt> { None }
    fn question(&self, view: FateView, actor: Actor, choice: &Choice, topic: Topic) -> Option<String> { None }
    fn label(&self, view: FateView, actor: Actor, choice: &Choice, topic: Topic, key: i32) -> Option<Label> { None }
    fn form_title(&self, view: FateView, choice: &Choice) -> Option<&'static str> { None }

    /// For a deed or an exit with this mark.
    fn icon(&self, mark: Mark) -> Option<&'static str> { None }
    /// It follows the name of an attack's target.
    fn aim(&self, view: FateView, action: &Action) -> Option<&'static str> { None }
    /// What an attack that lands would do.
    fn stakes(&self, view: FateView, action: &Action, damage: Damage) -> Option<String> { None }
    /// Something else that `me` has to invoke with.
    fn means(&self, view: FateView, me: CharacterId) -> Option<&'static str> { None }
    /// What a consequence is called.
    fn wound_noun(&self, view: FateView) -> Option<&'static str> { None }

    /// For the board.
    fn conditions(&self, view: FateView, id: CharacterId) -> Vec<String> { Vec::new() }
    /// For a sheet's list of extras.
    fn extra(&self, sheet: &Sheet) -> Option<String> { None }
    /// What it costs to use a stunt that has this effect.
    fn cost(&self, effect: Mark) -> Option<&'static str> { None }
}

macro_rules! register {
    ($($rule:ident as $name:ident,)*) => {
        use $crate::rules::fate::options::{Happening, Mark, Refusal};
        use $crate::view::fate::FateView;

        pub fn all() -> impl Iterator<Item = &'static dyn Words> {
            const ALL: &[&dyn Words] = &[$(&$rule::Rule),*];
            ALL.iter().copied()
        }

        impl Told for Mark {
            fn told(&self, view: FateView) -> String {
                match self { $(Self::$name(mark) => mark.told(view),)* }
            }
        }

        impl Told for Happening {
            fn told(&self, view: FateView) -> String {
                match self { Self::Checked(check) => check.told(view), $(Self::$name(it) => it.told(view),)* }
            }
        }

        impl Told for Refusal {
            fn told(&self, view: FateView) -> String {
                match self { $(Self::$name(refusal) => refusal.told(view),)* }
            }
        }
    };
}

pub(super) use register;
