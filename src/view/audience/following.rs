//! `/follow`, and the mentions that it asks for.

use crate::address::Address;
use crate::ids::{ChannelId, UserId};
use crate::names;
use crate::view::markup::{bold, channel, list, user};
use crate::view::{Button, Card, Row, fit};

/// As many as one message has room to mention, beside its news.
const MENTIONS: usize = 60;

pub fn follow_button(fighter: &str) -> Button {
    Button::new(format!("Follow {fighter}"), &Address::Follow { follows: true, name: names::handle(fighter) })
}

fn stop_button(fighter: &str) -> Button {
    Button::new(
        format!("Stop following {fighter}"),
        &Address::Follow { follows: false, name: names::handle(fighter) },
    )
}

pub fn followed(fighter: &str, follows: bool, audience: Option<ChannelId>) -> Card {
    let place = audience.map(|it| format!(" in {}", channel(it))).unwrap_or_default();
    let (text, button) = match follows {
        true => (
            format!(
                "🔔 You follow {}. I will mention you{place} when their poll opens, and when their match starts and ends.",
                bold(fighter)
            ),
            stop_button(fighter),
        ),
        false => (format!("🔕 You no longer follow {}.", bold(fighter)), follow_button(fighter)),
    };
    Card { rows: vec![Row::Buttons(vec![button])], ..Card::note(text) }
}

pub fn following(fighters: &[String]) -> Card {
    if fighters.is_empty() {
        return Card::note(
            "You follow nobody. Name a `fighter:`, or press **Follow** on a poll, and I will mention you when their poll opens and when their match starts and ends.",
        );
    }
    let menu = |some: &[String]| Row::Menu {
        prompt: "Stop following…".to_owned(),
        options: some.iter().map(|name| stop_button(name)).collect(),
    };
    let names = list(fighters.iter().map(|name| bold(name)), "and");
    Card {
        rows: fighters.chunks(fit::OPTIONS).map(menu).collect(),
        ..Card::note(format!("🔔 You follow {names}."))
    }
}

/// The news, as often as it takes to mention them all. With nobody to mention, it is there once.
pub fn heralds(news: &str, followers: &[UserId]) -> Vec<Card> {
    let herald = |some: &[UserId]| {
        let mentions = some.iter().copied().map(user).collect::<Vec<_>>().join(" ");
        Card { pings: some.to_vec(), ..Card::note(format!("{news}\n-# 🔔 {mentions}")) }
    };
    if followers.is_empty() {
        vec![Card::note(news)]
    } else {
        followers.chunks(MENTIONS).map(herald).collect()
    }
}
