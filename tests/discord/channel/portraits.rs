//! Colours, portraits and emblems.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};
use serde_json::Value;

use crate::club::*;

const TEAL: [u8; 3] = [0, 128, 128];

fn picture(format: ImageFormat, width: u32) -> Vec<u8> {
    let mut file = Vec::new();
    RgbImage::from_pixel(width, 300, TEAL.into()).write_to(&mut Cursor::new(&mut file), format).unwrap();
    file
}

fn give(club: &Club, name: &str, file: Vec<u8>) -> Outcome {
    club.discord.world().uploads.insert("face.png".into(), file);
    club.command(GM, &format!("/roster portrait name:{name} file:face.png"))
}

/// The panel that ann's next words go in, and the picture on it.
fn look_of_metal_sonic(club: &Club) -> (Value, RgbImage) {
    club.command(GM, DUEL);
    let message = club.command(ANN, "/attack skill:Fight narration:Behold.").posted.remove(0);
    club.command(GM, "/match end");
    let file = std::fs::read(message.attachment()["path"].as_str().unwrap()).unwrap();
    (message.body["embeds"][0].clone(), image::load_from_memory(&file).unwrap().into_rgb8())
}

#[test]
fn a_png_a_jpeg_or_a_webp_is_shrunk_and_takes_the_place_of_the_emblem() {
    let club = Club::open();
    let (_, emblem) = look_of_metal_sonic(&club);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        give(&club, "metal", picture(format, 900)).whispers("from now on");
        let (_, portrait) = look_of_metal_sonic(&club);
        let is_teal = portrait[(64, 64)].0.iter().zip(TEAL).all(|(got, wanted)| got.abs_diff(wanted) < 4);
        assert!(portrait.dimensions() == (128, 128) && is_teal, "{format:?}");
    }
    club.command(GM, "/roster portrait name:metal reset:true");
    assert!(look_of_metal_sonic(&club).1 == emblem && club.count("portraits") == 0);
}

#[test]
fn a_picture_is_stored_once_however_many_have_it() {
    let club = Club::open();
    ["Bowser", "Ridley", "Announcer"]
        .into_iter()
        .for_each(|name| _ = give(&club, name, picture(ImageFormat::Png, 300)));
    assert_eq!((club.count("looks"), club.count("portraits")), (3, 1));
}

#[test]
fn a_colour_can_be_chosen() {
    let club = Club::open();
    club.command(GM, "/roster portrait name:metal colour:#123ABC");
    assert_eq!(look_of_metal_sonic(&club).0["color"], 0x12_3a_bc);
    club.command(GM, "/roster portrait name:metal colour:loud").whispers("not a colour");
}

#[test]
fn what_is_no_picture_is_refused_with_the_reason() {
    let (club, png) = (Club::open(), picture(ImageFormat::Png, 300));
    give(&club, "Bowser", b"GIF89a and so on".into()).whispers("not a PNG");
    give(&club, "Bowser", png[..png.len() / 2].into()).whispers("damaged");
    give(&club, "Bowser", picture(ImageFormat::Png, 13_000)).whispers("too large");
    give(&club, "Bowzer", png).whispers("Did you mean");
    club.command(ANN, "/roster portrait name:Bowser file:face.png").whispers("Only a GM");
    assert_eq!(club.count("portraits"), 0);
}
