//! What releases have promised: that all they stored still reads, and that their buttons, brackets and commands keep
//! their meaning. The records are in `tests/released`.

mod brackets;
mod commands;
#[path = "../../tests/released/corpus.rs"]
mod corpus;
mod invention;
mod keys;
#[path = "../../tests/released/ledger.rs"]
mod ledger;
mod stored;

use sha2::{Digest, Sha256};

fn digest(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn no_released_migration_sample_or_corpus_has_been_edited() {
    let frozen = [
        "migrations/001_matches.sql",
        "migrations/002_format_2.sql",
        "migrations/003_channel.sql",
        "migrations/004_names.sql",
        "migrations/005_hosting.sql",
        "migrations/006_builder.sql",
        "migrations/007_campaigns.sql",
        "migrations/008_audience.sql",
        "tests/sample/sample.db",
        "tests/released/0.1.0.tar.zst",
        "tests/released/0.2.0.tar.zst",
    ];
    let read = |path| std::fs::read(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    ledger::check("frozen", frozen.map(|path| format!("{path} {}", digest(read(path)))));
}
