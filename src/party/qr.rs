//! A link as a QR code.

use qrcode::{Color, EcLevel, QrCode};

use super::Link;

/// The code's rows, with a light border round it. A dark module is `true`.
pub fn qr_code(link: &Link, border: usize) -> Vec<Vec<bool>> {
    let code = QrCode::with_error_correction_level(link.to_string(), EcLevel::L)
        .expect("the longest link fits a QR code");
    let side = code.width() + 2 * border;
    let mut rows = vec![vec![false; side]; side];
    for (place, colour) in code.to_colors().into_iter().enumerate() {
        rows[border + place / code.width()][border + place % code.width()] = colour == Color::Dark;
    }
    rows
}
