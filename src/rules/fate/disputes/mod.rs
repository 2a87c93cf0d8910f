//! Calling something bogus, taking it back, and a GM's corrections. It does not know who is a GM: the table says.

pub mod bogus;
pub mod claim;
pub mod edit;
pub mod rewind;
pub mod take_back;
pub mod void;
pub mod voided;
