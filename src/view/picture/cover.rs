//! The cover of a book: its title, the portraits of its cast, and who wrote it.

use image::imageops::{self, FilterType};
use image::{ImageFormat, RgbaImage};
use maud::html;

use super::lettering::{centred, wrapped};
use super::{FAINT, FLOOR, GOLD, GROUND, INK, Picture, encode, portrait, rasterise};
use crate::view::markup::list;

const WIDTH: u32 = 1000;
const HEIGHT: u32 = 1500;
const MIDDLE: f32 = WIDTH as f32 / 2.0;
const ROOM: f32 = 820.0;
/// The square that the portraits are in: its top, and its side.
const GALLERY: (u32, u32) = (480, 800);
const MOST_PORTRAITS: usize = 25;
const MOST_WRITERS: usize = 6;

pub fn png(title: &str, part: Option<&str>, portraits: &[&Picture], writers: &[String]) -> Option<Vec<u8>> {
    let lines = wrapped(title, 96.0, ROOM);
    let mut credited = writers.to_vec();
    if credited.len() > MOST_WRITERS {
        credited.splice(MOST_WRITERS - 1.., ["others".to_owned()]);
    }
    let top = 250.0 - 55.0 * (lines.len() - 1) as f32;
    let size = lines
        .iter()
        .map(|line| 96.0 * ROOM / super::lettering::width(line, 96.0))
        .fold(96.0, f32::min)
        .max(48.0);
    let drawing = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(WIDTH) height=(HEIGHT) {
            rect width=(WIDTH) height=(HEIGHT) fill=(GROUND) {}
            rect x="0" y=(GALLERY.0 - 30) width=(WIDTH) height=(GALLERY.1 + 60) fill=(FLOOR) {}
            rect x="36" y="36" width=(WIDTH - 72) height=(HEIGHT - 72) fill="none" stroke=(GOLD) stroke-width="6" {}
            @for (nth, line) in lines.iter().enumerate() { (centred(line, (MIDDLE, top + 110.0 * nth as f32), size, ROOM, GOLD)) }
            @if let Some(part) = part { (centred(part, (MIDDLE, 400.0), 40.0, ROOM, FAINT)) }
            (centred(&list(credited, "and"), (MIDDLE, 1385.0), 44.0, ROOM, INK))
        }
    };
    let mut cover = rasterise(&drawing.into_string(), 1.0)?;
    let shown = &portraits[..portraits.len().min(MOST_PORTRAITS)];
    let across = (2..).find(|across| across * across >= shown.len())?;
    let (cell, down) = (GALLERY.1 / across as u32, shown.len().div_ceil(across) as u32);
    let (side, top) = (cell * 7 / 8, GALLERY.0 + (GALLERY.1 - down * cell) / 2);
    for (row, some) in (0..).zip(shown.chunks(across)) {
        let left = (WIDTH - some.len() as u32 * cell) / 2;
        for (column, picture) in (0..).zip(some) {
            let [x, y] =
                [left + column * cell, top + row * cell].map(|edge| i64::from(edge + (cell - side) / 2));
            imageops::overlay(&mut cover, &disc(picture, side)?, x, y);
        }
    }
    encode(&cover)
}

fn disc(picture: &Picture, side: u32) -> Option<RgbaImage> {
    if let Picture::Emblem(emblem) = picture {
        return rasterise(&emblem.svg(), side as f32 / portrait::SIDE as f32);
    }
    let square = image::load_from_memory_with_format(&picture.png()?, ImageFormat::Png).ok()?.into_rgba8();
    let (mut disc, radius) =
        (imageops::resize(&square, side, side, FilterType::CatmullRom), side as f32 / 2.0);
    for (x, y, pixel) in disc.enumerate_pixels_mut() {
        let inside = radius - (x as f32 + 0.5 - radius).hypot(y as f32 + 0.5 - radius);
        pixel[3] = (f32::from(pixel[3]) * inside.clamp(0.0, 1.0)) as u8;
    }
    Some(disc)
}
