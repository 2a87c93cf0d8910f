//! A player's standing orders: the private card that sets them, and what the table is told of them.

use strum::VariantArray;

use crate::address::{Address, Setting};
use crate::rules::SeatId;
use crate::standing_orders::{Orders, WithStyle};
use crate::store::Preferences;
use crate::view::markup::{bold, list};
use crate::view::{Button, Card, Panel, Row, Screen, Style, Tone};
use crate::when::Zone;

const PROMISE: &str = "They never spend a point or a free invoke, take a consequence or concede, and you are \
    still asked before an attack that could take you out. They hold in all your matches on this server.";

pub fn style_name(style: WithStyle) -> &'static str {
    match style {
        WithStyle::Ask => "Ask me",
        WithStyle::FullHit => "Take the full hit",
        WithStyle::Boost => "Trade a shift for a boost",
    }
}

pub(in crate::view) fn button() -> Button {
    Button::new("Standing orders", &Address::Orders(None))
}

fn set(label: impl Into<String>, setting: Setting, value: u8) -> Button {
    Button::new(label, &Address::Orders(Some((setting, value))))
}

pub(in crate::view) fn mute_button() -> Button {
    set("Mute reminders", Setting::Nudges, 0)
}

pub fn orders(preferences: Preferences, zone: &Zone) -> Card {
    let orders = preferences.orders;
    let switches = [
        (Setting::Defend, "Defend", orders.defend, "with my best skill"),
        (
            Setting::Stand,
            "Stand",
            orders.stand,
            "unless an invoke could spare me a consequence, win me the roll or take them out",
        ),
        (Setting::Absorb, "Absorb", orders.absorb, "a hit on the cheapest box, when that is enough"),
        (Setting::Minions, "Minions", orders.minions, "get their turns from the computer"),
        (Setting::Nudges, "Reminders", !preferences.is_muted, "ping me when a table is waiting"),
    ];
    let tick = |is_on| if is_on { "✅" } else { "⬜" };
    let mut lines: Vec<_> =
        switches.iter().map(|&(_, name, is_on, rest)| format!("{} **{name}** {rest}", tick(is_on))).collect();
    lines.insert(
        3,
        format!(
            "{} **With style** on an attack: {}",
            tick(orders.style != WithStyle::Ask),
            style_name(orders.style).to_lowercase()
        ),
    );
    lines.push(format!(
        "{} **Describe first** asks what happens when I press an action",
        tick(!preferences.is_terse)
    ));
    lines.push(format!("🕒 Times that I type are in {}. `timezone:` changes that", bold(zone.name())));
    lines.push(format!("\n{PROMISE}"));
    lines.push(
        "In Paper Story, **Defend** guards, **Stand** takes the best safe nudge and banks Star Power, and **Absorb** takes the best spread."
            .to_owned(),
    );
    let toggles = switches.map(|(setting, name, is_on, _)| {
        set(format!("{name}: turn {}", if is_on { "off" } else { "on" }), setting, u8::from(!is_on))
    });
    let style = |&style: &WithStyle| {
        set(format!("With style: {}", style_name(style).to_lowercase()), Setting::Style, style as u8)
            .main_if(style == orders.style)
    };
    let is_terse = preferences.is_terse;
    let describe = set(
        format!("Describe first: turn {}", if is_terse { "on" } else { "off" }),
        Setting::Describe,
        is_terse.into(),
    );
    let is_usual = orders.defend && orders.stand && orders.absorb && orders.style != WithStyle::Ask;
    let all = [
        (!is_usual).then(|| set("Use the usual orders", Setting::All, 1).styled(Style::Main)),
        (orders != Orders::default()).then(|| set("Always ask me", Setting::All, 0)),
    ];
    let rows = vec![
        Row::Buttons(all.into_iter().flatten().collect()),
        Row::Buttons(toggles.to_vec()),
        Row::Menu {
            prompt: "With style…".to_owned(),
            options: WithStyle::VARIANTS.iter().map(style).collect(),
        },
        Row::Buttons(vec![describe]),
    ];
    Card {
        rows,
        ..Card::of(Panel {
            title: "📋 Your standing orders".to_owned(), ..Panel::lines(Tone::Board, &lines)
        })
    }
}

impl Screen<'_> {
    pub fn offer_orders(&self, card: &mut Card, with_hint: bool) {
        if with_hint {
            card.text +=
                "\n📋 Seldom at your phone? **Standing orders** answer the routine questions for you.";
        }
        card.add_button(button());
    }

    pub(in crate::view) fn orders_note(&self, seats: &[SeatId]) -> Option<String> {
        let players = list(seats.iter().map(|&seat| self.mention(seat)), "and");
        (!seats.is_empty()).then(|| format!("📋 Standing orders answered for {players}."))
    }
}
