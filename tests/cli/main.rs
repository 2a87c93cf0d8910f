//! The subcommands that need no Discord.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

mod build;
mod century_builds;
mod check;
mod docs;
mod fari;
mod game_builds;
mod paper_builds;
mod play;
mod released;
mod roll;
mod settings;
mod simulate;

use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::TempDir;

struct Ran {
    ok: bool,
    out: String,
    err: String,
}

impl Ran {
    #[track_caller]
    fn json(&self) -> serde_json::Value {
        assert!(self.ok, "{}", self.err);
        serde_json::from_str(&self.out).unwrap()
    }
}

/// Runs in an empty folder that holds only `files`, with nothing in the environment.
fn neobowl(arguments: &[&str], files: &[(&str, &[u8])], input: &str) -> Ran {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_neobowl"));
    command.env_clear().current_dir(folder.path()).args(arguments);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    Ran {
        ok: output.status.success(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}
