//! Plays whole matches as people who write would, and measures what they leave in the channel. The benchmark shares it.

use std::time::Duration;

use serde_json::Value;

use crate::club::{BLUE, Club, DAN, GM, Outcome};
use crate::standin::{Member, Message};

/// A phone's.
const COLUMNS: usize = 40;
const PICTURE: usize = 6;

/// A duel in each game, and then one with a summoner.
pub const MATCHES: [(&str, &str); 8] = [
    ("neo-mushroom-bowl", "fighter1:Metal Sonic fighter2:Ridley arena:Battle Ring"),
    ("fate-core", "fighter1:Odile Ferrant fighter2:Jory Tamsin arena:Storm Bridge"),
    ("fate-condensed", "fighter1:Tobiah Okonkwo fighter2:Noor Quill arena:Flooded Quarry"),
    ("hyper-core", "fighter1:Dacian Moreau fighter2:Brunna Halloran arena:Cargo Bay"),
    ("genesis", "fighter1:Corporal Bram Oduya fighter2:Ensign Talia Reyes arena:Cargo Bay"),
    ("spirit-of-the-century", "fighter1:Tobias Okafor fighter2:Ysolde Marchetti arena:Storm Bridge"),
    ("paper-story", "fighter1:Pleat fighter2:Tinsel arena:Battle Ring"),
    ("neo-mushroom-bowl", "fighter1:Bowser fighter2:Metal Sonic arena:Battle Ring"),
];

const ATTACKS: [&str; 6] = [
    "A blur, a shriek of air, and the gap is *gone* before the bell has stopped.",
    "\"Smile for the cameras.\" The blow comes in low, where nobody is looking.",
    "No feint this time. Just all that weight, arriving at once.",
    "The crowd is on its feet. One step, two, and **down** it comes.",
    "A shoulder dips left. The strike comes from the right.",
    "\"You were saying?\" Sparks skitter across the floor.",
];
const DEFENCES: [&str; 4] = [
    "A twist at the last instant, teeth bared.",
    "\"Is that *all*?\" Heels dig in.",
    "Back, back, and under the swing.",
    "There is no time to think, so nobody does.",
];
const PLANS: [&str; 2] =
    ["Circling slowly, and watching the feet.", "A long look at the lights overhead, and a grin."];
const CALLS: [&str; 2] =
    ["A whistle, and the wings of the arena begin to rumble.", "\"Get in here, all of you!\""];
const WOUNDS: [&str; 2] =
    ["Something gives, with a noise that the front row will remember.", "That one will show in the morning."];
const ENDINGS: [&str; 1] = ["For a moment nothing moves. Then the bell rings, and goes on ringing."];
const REASONS: [&str; 3] =
    ["This is what I was built for.", "I saw that coming a mile off.", "Not in front of this crowd."];
const ASPECTS: [&str; 4] = ["High Ground", "Found the Rhythm", "Crowd on My Side", "Sun at My Back"];
const INJURIES: [&str; 5] = ["Cracked Ribs", "Ringing Ears", "Bad Knee", "Seeing Double", "Arm Hangs Loose"];

#[derive(Debug, Default, Clone, Copy)]
pub struct Reading {
    pub rolls: usize,
    pub steps: usize,
    pub lines: usize,
    pub messages: usize,
    pub requests: usize,
    /// Those of the requests that a form or a private menu took, on the way to a step.
    pub askings: usize,
    pub pings_of_the_presser: usize,
    /// Summed over every step: the messages with a button whose question had been answered.
    pub spent: usize,
    /// The records of an attack with no invoke, stunt or consequence, and their lines.
    pub plain_attacks: (usize, usize),
    /// With the players' own words, and without any record above it.
    pub longest_turn_prompt: usize,
}

impl Reading {
    /// Ann and bob play one of [`MATCHES`] to its end, in the club's channel. `nth` varies what they do.
    pub fn add_match(&mut self, club: &Club, (ruleset, lineup): (&str, &str), nth: usize) {
        let steps_before = club.count("steps");
        club.command(GM, &format!("/match start player1:ann player2:bob ruleset:{ruleset} {lineup}"));
        rest(club);
        let mut players = Players { club, count: nth, turns: nth, askings: 0 };
        while let Some((prompt, player)) = club.latest_prompt() {
            if prompt.text().contains("your turn, ") {
                self.longest_turn_prompt = self.longest_turn_prompt.max(prompt_lines(&prompt));
            }
            let before = club.discord.world().requests;
            let outcome = players.answer(player, &prompt);
            rest(club);
            self.requests += club.discord.world().requests - before;
            self.pings_of_the_presser += outcome.pinged().iter().filter(|&&id| id == player.id).count();
            self.spent += spent(club);
        }
        self.askings += players.askings;
        self.steps += (club.count("steps") - steps_before - 1) as usize;
        let sql = "SELECT group_concat(events) FROM steps WHERE match_id = (SELECT max(id) FROM matches)";
        let events: String = club.sql().query_row(sql, [], |row| row.get(0)).unwrap();
        self.rolls += events.matches(r#"{"Fate":{"Resolved""#).count()
            + events.matches(r#"{"Paper":{"Rolled""#).count();
        for message in club.channel() {
            (self.messages, self.lines) = (self.messages + 1, self.lines + lines(&message));
            let text = message.text();
            if text.matches("⚔️").count() == 1
                && !["🔥", "⭐", "🩹", "👣", "💫", "📯", "🎯"].iter().any(|icon| text.contains(icon))
            {
                self.plain_attacks = (self.plain_attacks.0 + 1, self.plain_attacks.1 + lines(&message));
            }
        }
    }

    pub fn per_roll(&self, total: usize) -> f64 {
        total as f64 / self.rolls as f64
    }

    pub fn per_step(&self, total: usize) -> f64 {
        total as f64 / self.steps as f64
    }

    pub fn lines_of_a_plain_attack(&self) -> f64 {
        self.plain_attacks.1 as f64 / self.plain_attacks.0 as f64
    }
}

/// Steps are far apart, so no two share an edit of the board.
fn rest(club: &Club) {
    if club.count("outbox") > 0 {
        club.pass(Duration::from_secs(2));
        club.discord.until("the edits to go out", |_| (club.count("outbox") == 0).then_some(()));
    }
}

/// An onlooker tries a button of each message that asks something, and is told if it is out of date.
pub fn spent(club: &Club) -> usize {
    let is_stale = |message: &&Message| {
        let answers = |(_, data): &(String, Value)| {
            data["custom_id"]
                .as_str()
                .is_some_and(|id| id.starts_with("p:") && id.split(':').nth(2) != Some("0"))
        };
        let answer =
            message.controls().into_iter().find(answers).map(|(label, _)| club.tap(DAN, message, &label));
        answer.is_some_and(|it| {
            it.private.is_some_and(|reply| {
                ["has been answered", "is over"].iter().any(|words| reply.text().contains(words))
            })
        })
    };
    club.channel().iter().filter(is_stale).count()
}

struct Players<'a> {
    club: &'a Club,
    count: usize,
    turns: usize,
    askings: usize,
}

impl Players<'_> {
    /// Mostly the blue button, with an advantage or a summons now and then, and an invoke whenever one would tell on an attack.
    fn answer(&mut self, player: Member, prompt: &Message) -> Outcome {
        let is_a_turn = prompt.text().contains("your turn, ");
        (self.count, self.turns) = (self.count + 1, self.turns + usize::from(is_a_turn));
        let labels: Vec<_> = prompt.controls().into_iter().map(|(label, _)| label).collect();
        let find = |start: &str| labels.iter().find(|label| label.starts_with(start));
        let wanted = match is_a_turn {
            true if !prompt.text().contains('👾') && find("Summon").is_some() => find("Summon"),
            true => find("Create an advantage on yourself").filter(|_| self.turns % 5 == 2),
            false => find("Invoke for +2: hit")
                .filter(|_| self.count.is_multiple_of(2))
                .or(find("Invoke for +2: take them out")),
        };
        let blue = prompt.styled(BLUE).first().map(|label| label.to_string());
        let (before, label) =
            (self.club.discord.world().requests, wanted.or(blue.as_ref()).unwrap_or(&labels[0]));
        let mut pressed = self.club.tap(player, prompt, label);
        while let Some(menu) =
            pressed.private.clone().filter(|menu| !menu.controls().is_empty() && !pressed.opens_a_form())
        {
            pressed = self.club.tap(player, &menu, &menu.controls()[0].0);
        }
        let Some(title) = pressed.response["data"]["title"].as_str() else { return pressed };
        self.askings += self.club.discord.world().requests - before;
        let pick = |texts: &[&'static str]| texts[self.count % texts.len()];
        let prose = match title.split(' ').next() {
            Some("Defend" | "Guard" | "Dodge") => pick(&DEFENCES),
            Some("Create") => pick(&PLANS),
            Some("Summon") => pick(&CALLS),
            Some("Take") => pick(&WOUNDS),
            Some("Finish" | "The") => pick(&ENDINGS),
            _ => ATTACKS[self.turns % ATTACKS.len()],
        };
        let injury = format!("{}{}", pick(&INJURIES), if title.starts_with("Take") { "" } else { "!" });
        let texts = [
            ("What happens?", prose),
            ("consequence", &injury),
            ("Name the aspect", pick(&ASPECTS)),
            ("leaves on", ""),
            ("", pick(&REASONS)),
        ];
        self.club.write(player, &pressed, &texts)
    }
}

/// One for the message and each row of controls, six for a picture, and its text less the players' own words.
fn lines(message: &Message) -> usize {
    let own = ATTACKS
        .iter()
        .chain(&DEFENCES)
        .chain(&PLANS)
        .chain(&CALLS)
        .chain(&WOUNDS)
        .chain(&ENDINGS)
        .chain(&REASONS);
    let without_prose = |line: &str| {
        let rest = own.clone().fold(line.to_owned(), |line, words| line.replace(words, ""));
        if rest.trim_start_matches("> ").is_empty() && !line.is_empty() { 0 } else { wrapped(&rest) }
    };
    let embeds = message.body["embeds"].as_array().unwrap();
    let pictures =
        embeds.iter().filter(|embed| !embed["image"].is_null() || !embed["thumbnail"].is_null()).count();
    let texts = embeds.iter().flat_map(texts).chain(message.body["content"].as_str());
    1 + rows(message) + PICTURE * pictures + texts.flat_map(str::lines).map(without_prose).sum::<usize>()
}

fn prompt_lines(message: &Message) -> usize {
    let own = message.body["embeds"].as_array().unwrap().iter().filter(|embed| embed["color"] == 0x58_65_f2);
    1 + rows(message)
        + own
            .flat_map(texts)
            .chain(message.body["content"].as_str())
            .flat_map(str::lines)
            .map(wrapped)
            .sum::<usize>()
}

fn rows(message: &Message) -> usize {
    message.body["components"].as_array().map_or(0, Vec::len)
}

fn texts(embed: &Value) -> impl Iterator<Item = &str> {
    let fields =
        embed["fields"].as_array().into_iter().flatten().flat_map(|field| [&field["name"], &field["value"]]);
    [&embed["author"]["name"], &embed["title"], &embed["description"], &embed["footer"]["text"]]
        .into_iter()
        .chain(fields)
        .filter_map(Value::as_str)
}

/// Marks take no room, and an emoji takes two columns.
pub fn wrapped(line: &str) -> usize {
    let width = |word: &str| {
        let shown = word.chars().filter(|c| !"*`\\~\u{200b}\u{fe0f}".contains(*c));
        shown.map(|c| if c >= '\u{2300}' { 2 } else { 1 }).sum::<usize>()
    };
    let mut column = 0;
    let breaks = line.split(' ').map(width).filter(|&width| {
        let is_over = column > 0 && column + width > COLUMNS;
        column = if is_over { 0 } else { column } + width + 1;
        is_over
    });
    1 + breaks.count()
}
