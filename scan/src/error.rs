//! Why a picture gives no puzzle.

/// Why [`scan`](crate::scan()) gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScanError {
    /// The bytes are not those of a picture.
    #[error("not a PNG, JPEG, HEIC, WebP, GIF, BMP or TIFF picture")]
    NotAPicture,
    /// The picture is of a kind that is not read, such as `AVIF` or `PDF`.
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
    /// Decoding would take more than 512 MiB. Nothing was decoded.
    #[error(
        "the picture is too large: {width} by {height} pixels of this kind would take over 512 MiB; save it smaller"
    )]
    TooMuchMemory {
        /// In pixels.
        width: usize,
        /// In pixels.
        height: usize,
    },
    /// The file uses a rare part of its format.
    #[error("this {kind} file cannot be decoded ({cause}); save the picture as PNG")]
    Undecodable {
        /// Such as `TIFF` or `HEIC`.
        kind: &'static str,
        /// What the decoder said.
        cause: String,
    },
    /// The file is not what its format requires.
    #[error("the {kind} file is damaged or cut off ({cause})")]
    Damaged {
        /// Such as `PNG` or `JPEG`.
        kind: &'static str,
        /// What the decoder said.
        cause: String,
    },
    /// No grid of nine by nine cells was found.
    #[error("no grid of nine by nine cells was found in the picture")]
    NoGrid,
    /// The grid has so many cells across and down, and not nine.
    #[error("the grid in the picture is {0} by {0}, and only 9 by 9 is read")]
    OtherSize(usize),
    /// The grid shows a rule beyond the classic ones, such as `cages (killer Sudoku)`.
    #[error("the puzzle in the picture has {0}, and only classic Sudoku is read")]
    Variant(&'static str),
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
