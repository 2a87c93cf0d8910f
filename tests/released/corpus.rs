//! What each release wrote, as `tools/corpus.py` packed it.

use std::fs::{self, File};
use std::path::PathBuf;

use tempfile::TempDir;

const RELEASES: [&str; 2] = ["0.1.0", "0.2.0"];

/// Every release's corpus, each in a folder of its own.
pub struct Corpus(TempDir);

impl Corpus {
    pub fn unpack() -> Self {
        let folder = TempDir::new().unwrap();
        for release in RELEASES {
            let packed =
                File::open(format!("{}/tests/released/{release}.tar.zst", env!("CARGO_MANIFEST_DIR")));
            let mut archive = tar::Archive::new(zstd::Decoder::new(packed.unwrap()).unwrap());
            archive.unpack(folder.path().join(release)).unwrap();
        }
        Self(folder)
    }

    /// Those whose names end like this.
    pub fn files(&self, ending: &str) -> Vec<PathBuf> {
        let all = RELEASES.iter().flat_map(|release| fs::read_dir(self.0.path().join(release)).unwrap());
        let mut found: Vec<_> = all.map(|entry| entry.unwrap().path()).collect();
        found.retain(|path| path.to_string_lossy().ends_with(ending));
        assert!(!found.is_empty(), "the corpus has no {ending}");
        found.sort();
        found
    }
}
