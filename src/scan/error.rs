//! Why a picture gives no puzzle.

/// Why [`scan`](crate::scan()) gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScanError {
    /// The bytes are not those of a picture.
    #[error("not a PNG, JPEG or WebP picture")]
    NotAPicture,
    /// The picture is of a kind that is not read, such as `HEIC` or `PDF`.
    #[error("{0} files are not read; save the picture as PNG, JPEG or WebP, or take a screenshot")]
    Unsupported(&'static str),
    /// The header claims more than 100 megapixels. Nothing was decoded.
    #[error("the picture is too large: {width} by {height} pixels is over 100 megapixels")]
    TooLarge {
        /// In pixels.
        width: usize,
        /// In pixels.
        height: usize,
    },
    /// The file cannot be decoded.
    #[error("the {kind} file is damaged or cut off ({cause})")]
    Damaged {
        /// `PNG`, `JPEG` or `WebP`.
        kind: &'static str,
        /// What the decoder said.
        cause: String,
    },
    /// No grid of nine by nine cells was found.
    #[error("no grid of nine by nine cells was found in the picture")]
    NoGrid,
    /// Some of the grid's cells lie beyond the picture's edge.
    #[error("part of the grid is outside the picture")]
    PartlyOutside,
    /// The grid is empty.
    #[error("the grid in the picture has no digits")]
    NoDigits,
    /// Most of the grid's digits cannot be made out.
    #[error("the picture is too blurred to read its digits")]
    Blurred,
}
