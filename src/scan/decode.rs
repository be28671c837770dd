//! From a file's bytes to its pixels.

use std::fmt::Display;
use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::error::ScanError;
use super::kind::Kind;
use super::picture::Picture;

const MOST_PIXELS: usize = 100_000_000;

/// Detail beyond so many pixels helps no reading.
const USEFUL_PIXELS: usize = 4_500_000;

pub fn decode(bytes: &[u8]) -> Result<Picture, ScanError> {
    let picture = match Kind::of(bytes).ok_or(ScanError::NotAPicture)? {
        Kind::Png => png(bytes),
        Kind::Jpeg => jpeg(bytes),
        Kind::WebP => webp(bytes),
        Kind::Other(name) => Err(ScanError::Unsupported(name)),
    }?;
    Ok(match picture.reduction_to(USEFUL_PIXELS) {
        1 => picture,
        factor => picture.reduced(factor),
    })
}

fn png(bytes: &[u8]) -> Result<Picture, ScanError> {
    let damaged = |cause| damaged(Kind::Png, cause);
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let (width, height) = admit(width as usize, height as usize)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let channels = reader.output_color_type().0.samples();
    let mut samples = vec![0; width * height * channels];
    reader.next_frame(&mut samples).map_err(damaged)?;
    Ok(Picture::new(width, height, channels, samples))
}

fn jpeg(bytes: &[u8]) -> Result<Picture, ScanError> {
    let damaged = |cause| damaged(Kind::Jpeg, cause);
    // A lenient decoder paints what is missing grey, and the digits there would vanish unremarked.
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.output_dimensions().unwrap_or_default();
    let (width, height) = admit(width, height)?;
    let samples = decoder.decode().map_err(damaged)?;
    Ok(Picture::new(width, height, samples.len() / (width * height), samples))
}

fn webp(bytes: &[u8]) -> Result<Picture, ScanError> {
    let damaged = |cause| damaged(Kind::WebP, cause);
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let (width, height) = admit(width as usize, height as usize)?;
    let channels = if decoder.has_alpha() { 4 } else { 3 };
    let mut samples = vec![0; width * height * channels];
    decoder.read_image(&mut samples).map_err(damaged)?;
    Ok(Picture::new(width, height, channels, samples))
}

/// The size that a header claims, if it is worth decoding.
fn admit(width: usize, height: usize) -> Result<(usize, usize), ScanError> {
    match width.saturating_mul(height) {
        0 => Err(ScanError::NoGrid),
        1..=MOST_PIXELS => Ok((width, height)),
        _ => Err(ScanError::TooLarge { width, height }),
    }
}

fn damaged(kind: Kind, cause: impl Display) -> ScanError {
    let cause = cause.to_string().trim_matches(['.', '"', '\n', ' ']).to_lowercase();
    ScanError::Damaged { kind: kind.name(), cause }
}
