//! A badge for a character who has no portrait: their initials, on a field of their colour with a device picked by their name.
//! Discord shows it in a circle, as small as a line of text.

use maud::html;
use serde::{Deserialize, Serialize};

use super::lettering;
use super::portrait::SIDE;
use crate::colour;

/// Each is drawn on a square of 100, with the centre at 0.
const DEVICES: [&str; 8] = [
    "M-50 50V22L0-22 50 22V50L0 6Z",
    "M-50 20 20-50H50V-34L-34 50H-50Z",
    "M0 0V-50H50ZM0 0H50V50ZM0 0V50H-50ZM0 0H-50V-50Z",
    "M0-50 50 0 0 50-50 0Z",
    "M-50 8Q-25-14 0 8T50 8V50H-50Z",
    "M0-52 12-12 52 0 12 12 0 52-12 12-52 0-12-12Z",
    "M-50 50V18L-33-8-17 18 0-8 17 18 33-8 50 18V50Z",
    "M0 0V-50H50V0ZM0 0V50H-50V0Z",
];

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Emblem {
    pub name: String,
    pub colour: u32,
}

impl Emblem {
    fn initials(&self) -> String {
        let name = lettering::legible(&self.name);
        let words = name.split(' ').filter(|word| !crate::names::is_a_title(word));
        let mut letters = words.filter_map(|word| word.chars().find(|c| c.is_alphanumeric()));
        let initials: String =
            letters.next().into_iter().chain(letters.next_back()).flat_map(char::to_uppercase).collect();
        if initials.is_empty() { "★".to_owned() } else { initials }
    }

    /// Its colour, moved `share` of the way to a grey of this `level`.
    fn toward(&self, level: f32, share: f32) -> String {
        let [_, parts @ ..] = self.colour.to_be_bytes();
        let [red, green, blue] =
            parts.map(|part| (f32::from(part) + (level - f32::from(part)) * share) as u8);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    pub fn svg(&self) -> String {
        let (initials, dark, light) = (self.initials(), self.toward(12.0, 0.72), self.toward(255.0, 0.6));
        let size = (54.0 * 60.0 / lettering::width(&initials, 54.0)).min(54.0);
        let drawing = html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(SIDE) height=(SIDE) viewBox="-50 -50 100 100" {
                linearGradient #field x2="0" y2="1" {
                    stop stop-color=(self.toward(255.0, 0.08)) {}
                    stop offset="1" stop-color=(self.toward(12.0, 0.38)) {}
                }
                clipPath #disc { circle r="44" {} }
                circle r="50" fill=(dark) {}
                circle r="44" fill="url(#field)" {}
                path d=(DEVICES[colour::seed(&self.name) / 10 % DEVICES.len()]) fill=(dark) opacity="0.3" clip-path="url(#disc)" {}
                circle r="45" fill="none" stroke=(light) stroke-width="3.5" {}
                text y=(size * 0.36) font-size=(size) text-anchor="middle" fill="#fff" stroke=(dark) stroke-width="7"
                    stroke-linejoin="round" paint-order="stroke" { (initials) }
            }
        };
        drawing.into_string()
    }
}
