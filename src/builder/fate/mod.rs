//! The pages of Fate's content. They know its files' keys, and leave every check to the reader.

mod arena;
mod borders;
mod effects;
mod event;
mod extras;
mod gear;
mod minion;
mod references;
pub mod sheet;
pub mod skills;
mod stunt;
mod stunts;
pub mod suggestion;
mod term;

use super::Builder;
use super::document::At;
use super::page::Page;
use crate::content::{Bearer, Subject};
use crate::rules::fate::Ruleset;

pub fn home<'a>(subject: Subject, root: At<'a>, rules: &'a Ruleset, builder: &'a Builder) -> Page<'a> {
    match subject {
        Subject::Character => sheet::page(root, rules, builder),
        Subject::Arena => arena::page(root, rules),
        Subject::Event => event::page(root, rules),
        Subject::EventTable => event::table(root, rules),
        Subject::Stunt => stunt::page(root, rules, stunt::Role::Stunt(Bearer::Sheet)),
        Subject::Minion => minion::page(root, rules),
    }
}
