//! A QR code of the page's address, which only the browser knows.

use super::encode::{error, refused};
use super::writer::{Json, Object, Worded, array};
use crate::hall::{Request, Viewer};
use crate::limits::QR_CODE_BYTES;
use crate::words::{Language, msg};
use qrcodegen::{Mask, QrCode, QrCodeEcc, QrSegment, Version};

/// Writes the QR code of `text`. Each row is a string, with `1` for a dark square.
pub fn answer(text: &str, viewer: Viewer, language: Language, out: &mut Vec<u8>) {
    if let Err(refusal) = viewer.check(Request::QrCode.row().permission) {
        return refused(refusal, language, out);
    }
    let Some(code) = encode(text) else {
        error(out, "too_long", Worded(msg!(json_too_long, most = QR_CODE_BYTES), language));
        return;
    };
    array(Object::message(out, "qr_code").key("rows"), 0..code.size(), |out, y| {
        let squares = (0..code.size()).map(|x| if code.get_module(x, y) { '1' } else { '0' });
        squares.collect::<String>().as_str().write(out);
    });
}

fn encode(text: &str) -> Option<QrCode> {
    let bytes = Some(text.as_bytes()).filter(|it| it.len() <= QR_CODE_BYTES)?;
    // Any mask is valid, and trying all eight to find the best would hold up the loop.
    let (segments, mask) = ([QrSegment::make_bytes(bytes)], Some(Mask::new(2)));
    let (least, most) = (Version::MIN, Version::MAX);
    QrCode::encode_segments_advanced(&segments, QrCodeEcc::Low, least, most, mask, true).ok()
}
