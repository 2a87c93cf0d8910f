//! The sizes that input may reach. `docs/content.md` and `docs/players.md` state them.

pub const FILE_BYTES: usize = 256 * 1024;
pub const NAME: usize = 80;
/// Skill, track and slot names go on buttons beside other words.
pub const LABEL: usize = 24;
/// On one sheet, besides its game's.
pub const OWN_SKILLS: usize = 30;
pub const ASPECT: usize = 150;
pub const REASON: usize = 300;
/// Of its text. With its terms, it has to fit one field of a card.
pub const STUNT: usize = 800;
pub const NARRATION: usize = 2000;
/// Of an arena, or of a roll with its comment.
pub const DESCRIPTION: usize = 1000;
pub const PORTRAIT_BYTES: usize = 8 << 20;
/// Of either side.
pub const PORTRAIT_PIXELS: u32 = 8192;
pub const ASPECTS_IN_A_MATCH: usize = 200;
pub const DICE_IN_A_ROLL: u32 = 100;
pub const REPEATS: u32 = 20;
pub const COINS: u32 = 9999;
pub const ZONES: usize = 20;
pub const SEATS: usize = 4;
/// In a campaign: those in one scene, the seats that one adventure can have had, and the players' characters.
pub const PARTY: usize = 8;
pub const SEATS_IN_AN_ADVENTURE: usize = 24;
pub const CHARACTERS_IN_A_CAMPAIGN: usize = 50;
/// What is true of a whole campaign when it is made: how many things, and how long each is.
pub const PREMISES: usize = 10;
pub const PHRASE: usize = ASPECT;
pub const CAMPAIGNS_ON_A_SERVER: usize = 20;
/// Of a challenge.
pub const TASKS: usize = 8;

/// One effect can set off a second, and that a third.
pub const EFFECTS_IN_A_ROW: u32 = 3;
pub const COUNTER: u32 = 99;

pub const CHARACTERS: usize = 40;
/// Of each kind.
pub const FILES_ON_A_SERVER: usize = 500;
/// Of all its files together.
pub const BYTES_ON_A_SERVER: usize = 8 << 20;
/// Reading a file stops at this many.
pub const PROBLEMS: usize = 50;
/// How long a server is kept after it has removed the bot.
pub const DAYS_OF_GRACE: u64 = 30;

/// Discord's own limit on a message.
pub const QUOTED_MESSAGE: usize = 4000;

/// Of a chapter.
pub const TITLE: usize = 120;
/// Discord says how large a file may be, and allows 25 MiB in a request. Up to this, two fit.
pub const ATTACHMENT_BYTES: usize = 12 << 20;

pub const PLAYERS_IN_A_SEASON: usize = 500;

pub const SCRIPT_BYTES: usize = 4 << 20;
/// Of a script, or at the prompt.
pub const LINE_BYTES: usize = 32 * 1024;

/// Each is read on top of all those that it extends.
pub const RULESETS_ON_A_SERVER: usize = 20;

pub const LOOKS_ON_A_SERVER: usize = 1000;

/// Of one member, on one server.
pub const DRAFTS: usize = 10;
