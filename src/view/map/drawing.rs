//! A map as SVG. A phone shows it at about a third of this size. Nothing in it is told by colour alone.

use maud::{Markup, html};

use super::layout::{Spot, arrange};
use super::{Link, Map, Token, Way, Zone};
use crate::view::picture::lettering::{centred, width, wrapped};
use crate::view::picture::{FAINT, FLOOR, GOLD, GROUND, INK};

const WIDTH: f32 = 900.0;
const MARGIN: f32 = 22.0;
/// Between zones, across and down.
const GAP: (f32, f32) = (84.0, 84.0);
const LETTERS: f32 = 36.0;
const LINE: f32 = 42.0;
const TOKEN: f32 = 54.0;
const PADDING: f32 = 12.0;

const PLANK: &str = "#e3b56b";
const DANGER: &str = "#c62f2f";
const SEATS: [&str; 4] = [GOLD, "#6fd3ff", "#ff9ec7", "#8fe88f"];

type Point = (f32, f32);

struct Frame {
    centre: Point,
    size: Point,
}

pub fn draw(map: &Map) -> Markup {
    let spots = arrange(map.zones.len(), &map.links.iter().map(|link| link.between).collect::<Vec<_>>());
    let frames = frames(map, &spots);
    let foot = frames.iter().map(|frame| frame.centre.1 + frame.size.1 / 2.0).fold(0.0, f32::max) + MARGIN;
    let (legend, height) = legend(map, foot);
    let ends = |link: &Link| {
        let [a, b] = link.between.map(|zone| &frames[zone]);
        (a.edge_towards(b.centre), b.edge_towards(a.centre))
    };
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(WIDTH) height=(height) viewBox={ "0 0 " (WIDTH) " " (height) } {
            rect width=(WIDTH) height=(height) fill=(GROUND) {}
            @for link in &map.links { (path(link.way, (frames[link.between[0]].centre, frames[link.between[1]].centre))) }
            @for (zone, frame) in map.zones.iter().zip(&frames) { (self::zone(zone, frame)) }
            @for link in &map.links { (badges(link, ends(link))) }
            (legend)
        }
    }
}

/// The zones of a row are all as tall as the fullest.
fn frames(map: &Map, spots: &[Spot]) -> Vec<Frame> {
    let columns = spots.iter().map(|spot| spot.x).max().unwrap_or(0).max(2) as f32 / 2.0 + 1.0;
    let pitch = (WIDTH - 2.0 * MARGIN + GAP.0) / columns;
    let indent = (WIDTH - pitch * spots.iter().map(|spot| spot.x).max().unwrap_or(0) as f32 / 2.0) / 2.0;
    let across = pitch - GAP.0;
    let need = |zone: &Zone| content_height(zone, across).max(LINE + TOKEN) + 2.0 * PADDING;
    let row = |y| {
        map.zones
            .iter()
            .zip(spots)
            .filter(|(_, spot)| spot.y == y)
            .map(|(zone, _)| need(zone))
            .fold(0.0, f32::max)
    };
    let frame = |spot: &Spot| {
        let top = MARGIN + (0..spot.y).map(|y| row(y) + GAP.1).sum::<f32>();
        Frame {
            centre: (indent + pitch * spot.x as f32 / 2.0, top + row(spot.y) / 2.0),
            size: (across, row(spot.y)),
        }
    };
    spots.iter().map(frame).collect()
}

impl Frame {
    fn edge_towards(&self, (x, y): Point) -> Point {
        let (dx, dy) = (x - self.centre.0, y - self.centre.1);
        let share = (self.size.0 / dx.abs()).min(self.size.1 / dy.abs()) / 2.0;
        (self.centre.0 + dx * share, self.centre.1 + dy * share)
    }
}

fn lines(name: &str, across: f32) -> Vec<String> {
    wrapped(name, LETTERS, across - PADDING)
}

fn token_height(token: &Token, across: f32) -> f32 {
    TOKEN + (lines(&token.name, across).len() - 1) as f32 * LETTERS
}

fn content_height(zone: &Zone, across: f32) -> f32 {
    lines(&zone.name, across).len() as f32 * LINE
        + zone.tokens.iter().map(|token| token_height(token, across)).sum::<f32>()
}

fn zone(zone: &Zone, &Frame { centre: (x, y), size: (across, down) }: &Frame) -> Markup {
    let (title, top) = (lines(&zone.name, across), y - content_height(zone, across) / 2.0);
    let mut foot = top + title.len() as f32 * LINE;
    let tokens = zone.tokens.iter().map(|it| {
        foot += token_height(it, across);
        token(it, (x, foot - token_height(it, across) / 2.0 + 3.0), across)
    });
    html! {
        rect x=(x - across / 2.0) y=(y - down / 2.0) width=(across) height=(down) rx="18" fill=(FLOOR) stroke=(FAINT) stroke-width="3" {}
        @for (nth, line) in title.iter().enumerate() {
            (centred(line, (x, top + (nth as f32 + 0.5) * LINE), LETTERS, across - 2.0 * PADDING, INK))
        }
        @for token in tokens { (token) }
    }
}

/// A fighter's is filled in, and a follower's is an outline in the colour of its boss.
fn token(token: &Token, (x, y): Point, room: f32) -> Markup {
    let colour = token.seat.map_or(FAINT, |seat| SEATS[usize::from(seat) % SEATS.len()]);
    let (fill, ink) = if token.is_minor { (GROUND, colour) } else { (colour, GROUND) };
    let lines = lines(&token.name, room);
    let widest = lines.iter().map(|line| width(line, LETTERS)).fold(0.0, f32::max);
    let (across, down) = ((widest + 3.0 * PADDING).min(room - PADDING), token_height(token, room) - 9.0);
    let first = y - (lines.len() - 1) as f32 * LETTERS / 2.0;
    html! {
        rect x=(x - across / 2.0) y=(y - down / 2.0) width=(across) height=(down) rx="14" fill=(fill) stroke=(colour) stroke-width="3" {}
        @for (nth, line) in lines.iter().enumerate() {
            (centred(line, (x, first + nth as f32 * LETTERS), LETTERS, across - PADDING, ink))
        }
    }
}

fn path(way: Way, (from, to): (Point, Point)) -> Markup {
    let (colour, thickness, dashes, cap) = match way {
        Way::Open | Way::Drop => (FAINT, 12, "none", "butt"),
        Way::Connection => (PLANK, 30, "9 7", "butt"),
        Way::Gap => (FAINT, 7, "0.1 15", "round"),
    };
    html! { line x1=(from.0) y1=(from.1) x2=(to.0) y2=(to.1) stroke=(colour) stroke-width=(thickness) stroke-dasharray=(dashes) stroke-linecap=(cap) {} }
}

/// The eye is set off to one side of the line, so that the line can still be seen.
fn badges(link: &Link, (from, to): (Point, Point)) -> Markup {
    let (x, y) = (from.0.midpoint(to.0), from.1.midpoint(to.1));
    let beside = if from.1 == to.1 {
        (x, y - 48.0)
    } else {
        (x + if to.0 < from.0 && x < WIDTH / 2.0 { -62.0 } else { 62.0 }, y)
    };
    let is_clear = link.barrier.is_none() && from.1 != to.1 && link.way == Way::Open;
    let tip = if link.barrier.is_some() { to } else { (x.midpoint(to.0), y.midpoint(to.1)) };
    html! {
        @if link.way == Way::Drop { (arrowhead(from, tip)) }
        @if let Some(rating) = &link.barrier { (barrier(rating, (x, y))) }
        @if link.blocks_sight { (shut_eye(if is_clear { (x, y) } else { beside })) }
    }
}

fn arrowhead(from: Point, (x, y): Point) -> Markup {
    let turn = (y - from.1).atan2(x - from.0).to_degrees();
    html! { path d="M8 0-34-26V26Z" fill=(INK) transform={ "translate(" (x) " " (y) ") rotate(" (turn) ")" } {} }
}

fn barrier(rating: &str, (x, y): Point) -> Markup {
    html! {
        rect x=(x - 32.0) y=(y - 23.0) width="64" height="46" rx="6" fill=(DANGER) stroke=(INK) stroke-width="3" {}
        (centred(rating, (x, y), LETTERS, 58.0, INK))
    }
}

fn shut_eye((x, y): Point) -> Markup {
    html! {
        g transform={ "translate(" (x) " " (y) ")" } stroke=(INK) stroke-width="4" stroke-linecap="round" {
            ellipse rx="29" ry="22" fill=(GROUND) stroke="none" {}
            path d="M-24 0Q0-26 24 0Q0 26-24 0Z" fill="none" {}
            circle r="4" fill=(INK) {}
            path d="M-18 18 18-18" {}
        }
    }
}

/// Only for what is on this map, flowing on from `top`. It also gives the height of the whole picture.
fn legend(map: &Map, top: f32) -> (Markup, f32) {
    let (size, symbol, step) = (32.0, 76.0, 54.0);
    let any = |is: &dyn Fn(&Link) -> bool| map.links.iter().any(is);
    let sample = |way| path(way, ((-30.0, 0.0), (30.0, 0.0)));
    let entries = [
        any(&|link| link.way == Way::Connection).then(|| (sample(Way::Connection), "connection")),
        any(&|link| link.way == Way::Gap).then(|| (sample(Way::Gap), "no way across")),
        any(&|link| link.way == Way::Drop).then(|| (arrowhead((0.0, 0.0), (14.0, 0.0)), "one way")),
        any(&|link| link.barrier.is_some()).then(|| (barrier("+", (0.0, 0.0)), "barrier")),
        any(&|link| link.blocks_sight).then(|| (shut_eye((0.0, 0.0)), "out of sight")),
    ];
    let (mut x, mut y, mut drawn) = (WIDTH, top, Vec::new());
    for (sample, words) in entries.into_iter().flatten() {
        let across = width(words, size);
        if x + symbol + across > WIDTH - MARGIN {
            (x, y) = (MARGIN, y + step);
        }
        drawn.push(html! {
            g transform={ "translate(" (x + 32.0) " " (y - step / 2.0) ")" } { (sample) }
            (centred(words, (x + symbol + across / 2.0, y - step / 2.0), size, WIDTH, FAINT))
        });
        x += symbol + across + 30.0;
    }
    (html! { @for entry in &drawn { (entry) } }, if drawn.is_empty() { top } else { y + PADDING })
}
