//! QR codes.

use qrcodegen::{QrCode, QrCodeEcc};

/// The margin that scanners need.
const QUIET: i32 = 4;

pub fn draw(text: &[u8]) -> Option<gobang_files_worker::QrCode> {
    let code = QrCode::encode_binary(text, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET, y + QUIET)).collect();
    Some((code.size() + 2 * QUIET, path))
}
