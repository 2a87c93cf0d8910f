//! Splitting shifts, in words.

use super::{Told, Words};
use crate::rules::fate::options::split_shifts::Mark;
use crate::view::fate::FateView;

pub struct Rule;

impl Words for Rule {}

impl Told for Mark {
    fn told(&self, _: FateView) -> String {
        match self {
            Self::Tied(_) => String::new(),
        }
    }
}
