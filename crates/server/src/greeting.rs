//! Tells whoever started the server where the game is.

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// Where other computers reach a server that listens here, if any can.
pub fn network_address(local: SocketAddr) -> Option<String> {
    let host = match local.ip() {
        ip if ip.is_loopback() => return None,
        ip if ip.is_unspecified() => local_ip_address::local_ip().ok()?,
        ip => ip,
    };
    Some(format!("http://{}/", SocketAddr::new(host, local.port())))
}

pub fn print(mut local: SocketAddr, for_others: Option<&str>) {
    if local.ip().is_unspecified() {
        local.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let mut text = format!("On this computer 本机: http://{local}/\n");
    if let Some(address) = for_others {
        text += &format!("For colleagues 同事:   {address}\n");
        if let Ok(code) = QrCode::new(address) {
            // Black on white, whatever the terminal's colours.
            for line in code.render::<Dense1x2>().build().lines() {
                text += &format!("\x1b[30;107m{line}\x1b[0m\n");
            }
        }
    }
    _ = std::io::stdout().write_all(text.as_bytes());
}
