//! What a sheet of any game may say about its character.

use super::reader::Fields;
use crate::limits;
use crate::rules::Profile;

pub fn read(fields: &Fields) -> Profile {
    Profile {
        description: fields.maybe("description").paragraphs(limits::DESCRIPTION),
        prize: fields.maybe("prize").text(limits::REASON),
        notes: fields.maybe("notes").paragraphs(limits::NARRATION),
    }
}
