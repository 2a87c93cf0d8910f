//! Facts that users depend on, one to a line, in the `.txt` files beside this one. A line is added by
//! `RECORD=1 cargo test`, and once a release has had it, it is never taken out.

use std::collections::BTreeSet;
use std::fs;

/// Fails unless `facts` are just those of the ledger.
#[track_caller]
pub fn check(ledger: &str, facts: impl IntoIterator<Item = String>) {
    let path = format!("{}/tests/released/{ledger}.txt", env!("CARGO_MANIFEST_DIR"));
    let facts: BTreeSet<_> = facts.into_iter().collect();
    let recorded: BTreeSet<_> = fs::read_to_string(&path).unwrap().lines().map(str::to_owned).collect();
    let broken: Vec<_> = recorded.difference(&facts).collect();
    assert!(broken.is_empty(), "users depend on these, and they no longer hold: {broken:#?}");
    if std::env::var_os("RECORD").is_some() {
        return fs::write(path, facts.iter().map(|fact| format!("{fact}\n")).collect::<String>()).unwrap();
    }
    let new: Vec<_> = facts.difference(&recorded).collect();
    assert!(new.is_empty(), "these are new. `RECORD=1 cargo test` adds them to {path}: {new:#?}");
}
