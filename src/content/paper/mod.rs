//! The files of Paper Story: its ruleset, and its characters and enemies.

mod item;
mod ruleset;
mod sheet;
mod technique;

pub use ruleset::read as ruleset;
pub use sheet::read as sheet;

use super::read::reader::Node;

/// The place of the one that is named among `names`.
fn place<'a>(node: Node, name: &str, what: &str, names: impl IntoIterator<Item = &'a String>) -> Option<u8> {
    let known: Vec<_> = names.into_iter().map(String::as_str).zip(0..=u8::MAX).collect();
    Some(name).filter(|name| !name.is_empty()).and_then(|name| node.lookup(name, what, &known))
}

/// Every variant, under the name that a file gives it.
fn variants<T: strum::VariantArray + Copy + Into<&'static str>>() -> Vec<(&'static str, T)> {
    T::VARIANTS.iter().map(|&it| (it.into(), it)).collect()
}

fn words(node: Node, limit: usize) -> String {
    node.optional(|node| node.text(limit)).unwrap_or_default()
}
