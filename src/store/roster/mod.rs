//! What a server's members have made: files, looks and drafts. It reads none of them.

pub mod blueprints;
pub mod files;
pub mod looks;
