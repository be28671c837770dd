//! Kinds of file, and pictures that are refused.

use stepdoku::{ScanError, is_picture};

use crate::check::{assert_reads, scan};
use crate::draw::app::{App, GIVENS, PLAYED};
use crate::draw::canvas::{Canvas, Face, png};
use crate::draw::photo::{Camera, NEWSPAPER, blurred, page};

fn three_kinds() -> [(&'static str, Vec<u8>); 3] {
    let screen = App::LIGHT.screen(GIVENS, PLAYED);
    [("PNG", screen.png()), ("JPEG", screen.jpeg()), ("WebP", screen.webp())]
}

#[track_caller]
fn refusal(file: &[u8]) -> ScanError {
    scan(file).unwrap_err()
}

#[test]
fn png_jpeg_and_webp_are_read() {
    for (_, file) in three_kinds() {
        assert!(is_picture(&file[..32]));
        assert_reads(&file, GIVENS, PLAYED);
    }
}

#[test]
fn black_or_white_ink_on_a_transparent_ground() {
    let board = App::LIGHT.board(GIVENS, GIVENS);
    for ink in [0, 255] {
        let samples: Vec<u8> = board.pixels.iter().flat_map(|rgb| [ink, 255 - rgb[0]]).collect();
        let file = png([board.width, board.height], png::ColorType::GrayscaleAlpha, &samples);
        assert_reads(&file, GIVENS, GIVENS);
    }
}

#[test]
fn a_file_that_is_cut_off() {
    for (name, file) in three_kinds() {
        for length in [20, 100, file.len() / 2, file.len() * 9 / 10] {
            let message = refusal(&file[..length]).to_string();
            assert!(
                message.starts_with(&format!("the {name} file is damaged or cut off")),
                "{message}"
            );
        }
    }
}

#[test]
fn a_header_that_claims_a_huge_size() {
    let too_large = ScanError::TooLarge { width: 16_000, height: 16_000 };

    let mut file = Vec::new();
    drop(png::Encoder::new(&mut file, 16_000, 16_000).write_header());
    assert_eq!(refusal(&file), too_large);

    let dot = Canvas::new(1, 1, [0; 3]);
    let mut file = dot.jpeg();
    let frame = file.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    file[frame + 5..frame + 9].copy_from_slice([16_000u16.to_be_bytes(); 2].as_flattened());
    assert_eq!(refusal(&file), too_large);

    let mut file = dot.webp();
    file[21..25].copy_from_slice(&(15_999u32 << 14 | 15_999).to_le_bytes());
    assert_eq!(refusal(&file), too_large);
}

#[test]
fn other_kinds_are_refused_by_name() {
    let files: [(&str, &[u8]); 6] = [
        ("HEIC", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"),
        ("AVIF", b"\0\0\0\x1cftypavif\0\0\0\0avifmif1"),
        ("PDF", b"%PDF-1.7\n"),
        ("GIF", b"GIF89a\x80\x02\xe0\x01\xf7\0\0"),
        ("BMP", b"BM\x36\x10\x0e\0\0\0\0\0\x36\0\0\0\x28\0\0\0"),
        ("TIFF", b"II*\0\x08\0\0\0"),
    ];
    for (name, file) in files {
        assert!(is_picture(file));
        assert_eq!(refusal(file), ScanError::Unsupported(name));
    }
}

#[test]
fn text_is_no_picture() {
    let utf16 = "\u{feff}BM 94..2.7....1..4..9".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = ["", GIVENS, "BMW's puzzle of the week\n", "GIF89a is a title", "RIFF on WEBP"];
    for text in texts.map(Vec::from).into_iter().chain([utf16]) {
        assert!(!is_picture(&text));
        assert_eq!(refusal(&text), ScanError::NotAPicture);
    }
}

#[test]
fn pictures_with_no_grid() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise = Canvas::from_fn(300, 300, |_, _| [random.u8(..); 3]);
    let mut prose = Canvas::new(500, 400, [255; 3]);
    for line in 1..13 {
        let words = "Chapter 12, in which 3 of the 9 set out at dawn";
        prose.text(&words[line % 5..], [250.0, 30.0 * line as f32], 12.0, Face::Light, [0; 3]);
    }
    let six_by_six = App::LIGHT.board(GIVENS, GIVENS).cropped([0, 0], [App::LIGHT.start(6) + 2; 2]);
    let blanks = [[1, 1], [5000, 1], [3, 900], [100, 100], [101, 3000], [640, 480]];
    let blanks = blanks.map(|[width, height]| Canvas::new(width, height, [200; 3]));
    for canvas in blanks.into_iter().chain([noise, prose, six_by_six]) {
        assert_eq!(refusal(&canvas.png()), ScanError::NoGrid);
    }
}

#[test]
fn a_grid_that_runs_off_the_picture() {
    let board = App::LIGHT.board(GIVENS, GIVENS);
    for height in (App::LIGHT.start(8) - 10..App::LIGHT.start(8) + 30).step_by(8) {
        let error = refusal(&board.cropped([0, 0], [board.width, height]).png());
        assert!(matches!(error, ScanError::NoGrid | ScanError::PartlyOutside), "{error}");
    }
}

#[test]
fn an_empty_grid() {
    assert_eq!(refusal(&page(NEWSPAPER, &".".repeat(81)).png()), ScanError::NoDigits);
}

#[test]
fn too_blurred_a_photo() {
    let photo = Camera { blur: 5, ..Camera::STEADY }.shoot(&page(NEWSPAPER, GIVENS));
    assert_eq!(refusal(&blurred(&blurred(&photo, 5), 5).jpeg()), ScanError::Blurred);
}
