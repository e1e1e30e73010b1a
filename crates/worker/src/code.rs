//! QR codes.

use qrcodegen::{QrCode, QrCodeEcc};

/// The margin that scanners need.
const QUIET: i32 = 4;

pub fn svg(text: &[u8]) -> Option<String> {
    let code = QrCode::encode_binary(text, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect();
    let side = code.size() + 2 * QUIET;
    Some(format!(r#"<svg viewBox="-{QUIET} -{QUIET} {side} {side}"><path d="{dark}"/></svg>"#))
}
