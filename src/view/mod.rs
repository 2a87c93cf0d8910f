//! State and events to cards, for one audience. It is only ever given a match whose secrets have
//! been removed for that audience. Cards are written in Discord's markdown and fit its limits.

mod audience;
mod book;
mod booking;
mod campaign;
mod card;
pub mod career;
mod channel;
mod denial;
mod engine;
mod fate;
pub mod fit;
mod map;
pub mod markdown;
pub mod markup;
mod menu;
mod paper;
mod parcels;
mod picture;
mod roll;
mod screen;
mod season;
mod server;
mod sheets;
mod story;
mod web;

#[cfg(test)]
mod tests;

pub use audience::following::{followed, following, heralds};
pub use audience::poll::{poll_closed, poll_name, poll_opened, tallied, voted, voting_is_open};
pub use audience::poster::{Contender, Poster};
pub use audience::ringside::{opening_bell, reopened};
pub use book::{Book, Chapter, ChapterDenial, LONGEST_PASSAGE, Paragraph};
pub use booking::{
    booked, cancelled, challenge, declined, fighter_menus, no_thread, not_started, opening, round_name,
    thread_starter,
};
pub use campaign::{CampaignDenial, CampaignView};
pub use card::{Button, Card, Download, Form, Input, Label, Panel, Row, Style, Tone, Voice};
pub use channel::{Cue, LivePrompt, Page, Passage, Record, corrected, edit_form, edit_menu};
pub use denial::{Denial, Permission};
pub use fate::printed;
pub use fate::wording::Wording;
pub use parcels::{handed_over, zipped};
pub use picture::{Picture, portrait};
pub use roll::{lone_check, misread, roll, sealed_roll};
pub use screen::{News, Screen};
pub use season::{Episode, Losses, SeasonDenial, SeasonView, Site, Underway, Venue};
pub use server::erasure::{Erased, erased, erasure_warning, privacy};
pub use server::games::{game_menu, npc_menu};
pub use server::gm::{
    Byline, UNDONE_STEPS_TOLD, cannot_listen, cannot_pin, in_place_of, settings, undeliverable, undone,
};
pub use server::help::{Reader, help};
pub use server::making::{
    Keepers, approval_request, approved, character_deleted, discard_warning, improvisations, improvised,
    send_back_form, sent, sent_back, submitted_sheet, which_to_edit, with_portrait,
};
pub use server::making_denial::MakingDenial;
pub use server::orders::{orders, style_name};
pub use server::pace::{away, pace};
pub use server::roster::{
    estimate, file_added, file_download, file_problems, file_removed, look, roster, with_doubts, with_imports,
};
pub use server::rulebook::Rulebook;
pub use server::waiting::{Errand, waiting};
pub use sheets::{drafted_pages, roster_sheet};
pub use story::{Saga, Story, added_to_story, match_name};
