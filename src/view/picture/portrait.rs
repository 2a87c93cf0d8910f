//! A picture that someone has uploaded, as the small square PNG that is kept. Nothing else of the file survives.

use std::io::Cursor;

use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use crate::limits;
use crate::view::Denial;

/// Discord shows a portrait at 80 points at most, and every message that has one uploads it.
pub const SIDE: u32 = 128;

/// Enough for the photographs that phones take.
const MOST_MEMORY: u64 = 200 << 20;

pub fn shrink(file: &[u8]) -> Result<Vec<u8>, Denial> {
    let denial = |error| match error {
        ImageError::Unsupported(_) => Denial::NotAPicture,
        ImageError::Limits(_) => Denial::PictureTooLarge,
        _ => Denial::DamagedPicture,
    };
    let (whole, mut png) = (decode(file).map_err(denial)?, Vec::new());
    // A face is nearer the top of a tall picture than its middle.
    let side = whole.width().min(whole.height());
    let square = whole.crop_imm((whole.width() - side) / 2, (whole.height() - side) / 5, side, side);
    let roughly = if side > 4 * SIDE { square.thumbnail_exact(4 * SIDE, 4 * SIDE) } else { square };
    let small = roughly.resize_exact(SIDE, SIDE, FilterType::CatmullRom).into_rgba8();
    small.write_to(&mut Cursor::new(&mut png), ImageFormat::Png).map_err(denial)?;
    Ok(png)
}

fn decode(file: &[u8]) -> Result<DynamicImage, ImageError> {
    let (mut reader, mut most) =
        (ImageReader::new(Cursor::new(file)).with_guessed_format()?, Limits::default());
    (most.max_image_width, most.max_image_height) =
        (Some(limits::PORTRAIT_PIXELS), Some(limits::PORTRAIT_PIXELS));
    most.max_alloc = Some(MOST_MEMORY);
    reader.limits(most.clone());
    let mut decoder = reader.into_decoder()?;
    most.reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut whole = DynamicImage::from_decoder(decoder)?;
    whole.apply_orientation(orientation);
    Ok(whole)
}
