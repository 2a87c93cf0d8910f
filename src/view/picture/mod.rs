//! Pictures on cards. A card carries only what is in one. It is drawn when a front end wants the pixels,
//! and then only if it has not been drawn lately.

pub(super) mod cover;
mod emblem;
pub(super) mod lettering;
pub mod portrait;

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, RgbaImage};
use resvg::{tiny_skia, usvg};
use serde::{Deserialize, Serialize};

use self::emblem::Emblem;
use super::fit;
use super::map::Map;
use super::season::Chart;

/// Every picture has its own background, so that it looks the same in light and dark themes.
pub(super) const GROUND: &str = "#232634";
pub(super) const FLOOR: &str = "#3b4158";
pub(super) const INK: &str = "#f4f5fa";
pub(super) const FAINT: &str = "#aab1cc";
pub(super) const GOLD: &str = "#ffd24a";

/// The most memory that drawn pictures may hold.
const KEPT_BYTES: usize = 4 << 20;

/// Those drawn lately, the least wanted first.
static DRAWN: Mutex<VecDeque<(i64, Arc<[u8]>)>> = Mutex::new(VecDeque::new());

static FONTS: LazyLock<usvg::FontdbResolver> = LazyLock::new(|| {
    usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(lettering::font())));
        fonts
    })
});

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Picture {
    Map(Map),
    Bracket(Chart),
    Emblem(Emblem),
    /// A server's own PNG. It is put on a card as that goes out, so none is stored.
    #[serde(skip)]
    Portrait(Arc<[u8]>),
}

impl Picture {
    /// Equal pictures have the same one. It may differ between builds, which costs one redrawing.
    pub fn digest(&self) -> i64 {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish().cast_signed()
    }

    pub fn emblem(name: &str, colour: u32) -> Self {
        Self::Emblem(Emblem { name: name.to_owned(), colour })
    }

    pub fn file_name(&self) -> String {
        match self {
            Self::Map(_) => "map.png".to_owned(),
            Self::Bracket(_) => "bracket.png".to_owned(),
            Self::Emblem(_) | Self::Portrait(_) => format!("portrait-{:x}.png", self.digest()),
        }
    }

    pub fn alt_text(&self) -> String {
        let text = match self {
            Self::Map(map) => map.alt_text(),
            Self::Bracket(chart) => chart.alt_text(),
            Self::Emblem(emblem) => format!("The emblem of {}", emblem.name),
            Self::Portrait(_) => "A portrait".to_owned(),
        };
        fit::shorten(&text, fit::FIELD)
    }

    /// Its pixels, if there is no need to draw them.
    pub fn ready(&self) -> Option<Arc<[u8]>> {
        if let Self::Portrait(png) = self {
            return Some(Arc::clone(png));
        }
        let (digest, mut drawn) = (self.digest(), DRAWN.lock().unwrap_or_else(PoisonError::into_inner));
        let place = drawn.iter().rposition(|(other, _)| *other == digest)?;
        let latest = drawn.remove(place)?;
        drawn.push_back(latest.clone());
        Some(latest.1)
    }

    /// Blocks for some milliseconds, and takes megabytes, if it has to be drawn.
    pub fn png(&self) -> Option<Arc<[u8]>> {
        self.ready().or_else(|| {
            let (png, mut drawn) =
                (Arc::from(self.draw()?), DRAWN.lock().unwrap_or_else(PoisonError::into_inner));
            drawn.push_back((self.digest(), Arc::clone(&png)));
            while drawn.iter().map(|(_, png)| png.len()).sum::<usize>() > KEPT_BYTES {
                drawn.pop_front();
            }
            Some(png)
        })
    }

    fn draw(&self) -> Option<Vec<u8>> {
        let svg = match self {
            Self::Map(map) => map.svg(),
            Self::Bracket(chart) => chart.svg(),
            Self::Emblem(emblem) => emblem.svg(),
            Self::Portrait(png) => return Some(png.to_vec()),
        };
        tracing::debug!("drew {}", self.file_name());
        encode(&rasterise(&svg, 1.0)?)
    }
}

fn rasterise(svg: &str, scale: f32) -> Option<RgbaImage> {
    let options = usvg::Options { font_family: lettering::FAMILY.to_owned(), ..Default::default() };
    let resolvers = usvg::Resolvers { font: &*FONTS, ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &options, &resolvers)
        .inspect_err(|error| tracing::error!("a picture could not be drawn: {error}"))
        .ok()?;
    let size = tree.size().to_int_size().scale_by(scale)?;
    let mut pixels = tiny_skia::Pixmap::new(size.width(), size.height())?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    RgbaImage::from_raw(size.width(), size.height(), pixels.take_demultiplied())
}

/// Tiny-skia's own encoder would copy the canvas first.
fn encode(pixels: &RgbaImage) -> Option<Vec<u8>> {
    let mut png = Vec::new();
    PngEncoder::new_with_quality(&mut png, CompressionType::Level(4), FilterType::Sub)
        .write_image(pixels, pixels.width(), pixels.height(), ExtendedColorType::Rgba8)
        .ok()?;
    Some(png)
}
