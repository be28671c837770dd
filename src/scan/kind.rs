//! Knowing a picture by its first bytes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Png,
    Jpeg,
    WebP,
    /// Known only so that it can be refused by name.
    Other(&'static str),
}

impl Kind {
    /// Where a signature is plain letters, what follows it must be something that text is not.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let head = &bytes[..bytes.len().min(32)];
        let has = |place, mark: &[u8]| head.get(place..).is_some_and(|rest| rest.starts_with(mark));
        let is_binary =
            head.iter().any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
        let is_branded = |brands: &[&[u8]]| has(0, b"\0\0") && brands.iter().any(|b| has(4, b));
        let signatures = [
            (Self::Png, has(0, b"\x89PNG")),
            (Self::Jpeg, has(0, b"\xff\xd8\xff")),
            (Self::WebP, has(0, b"RIFF") && has(8, b"WEBPVP8")),
            (Self::Other("AVIF"), is_branded(&[b"ftypavi"])),
            (Self::Other("HEIC"), is_branded(&[b"ftyphe", b"ftypmif1", b"ftypmsf1"])),
            (Self::Other("JPEG XL"), has(0, b"\xff\x0a") || is_branded(&[b"JXL "])),
            (Self::Other("PDF"), has(0, b"%PDF-")),
            (Self::Other("GIF"), (has(0, b"GIF87a") || has(0, b"GIF89a")) && is_binary),
            (Self::Other("BMP"), has(0, b"BM") && has(15, b"\0\0\0")),
            (Self::Other("TIFF"), has(0, b"II*\0") || has(0, b"MM\0*")),
        ];
        signatures.into_iter().find_map(|(kind, matches)| matches.then_some(kind))
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Png => "PNG",
            Self::Jpeg => "JPEG",
            Self::WebP => "WebP",
            Self::Other(name) => name,
        }
    }
}
