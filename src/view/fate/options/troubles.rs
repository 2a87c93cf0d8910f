//! Troubles, in words.

use super::{Told, Words};
use crate::rules::fate::options::troubles::{Happening, is_in_force};
use crate::view::fate::FateView;
use crate::view::markup::italic;

pub struct Rule;

impl Words for Rule {
    fn wound_noun(&self, view: FateView) -> Option<&'static str> {
        is_in_force(view.conflict).then_some("trouble")
    }
}

impl Told for Happening {
    fn told(&self, _: FateView) -> String {
        match self {
            Self::TroubleResized(text, 1) => format!("🩹 {} now has 1 box.", italic(text)),
            Self::TroubleResized(text, boxes) => format!("🩹 {} now has {boxes} boxes.", italic(text)),
        }
    }
}
