//! What the plain boards share: ASCII only, and nothing that a screen reader would stumble over.

use super::color::Emphasis;
use crate::dialect::text::writer::Writer;

/// Three columns: `(X)` is the last move, and `[X]` a part of the winning line.
pub fn cell(out: &mut Writer<'_>, mark: &str, emphasis: Emphasis) {
    out.put_all(&match emphasis {
        Emphasis::None => [" ", mark, " "],
        Emphasis::LastMove => ["(", mark, ")"],
        Emphasis::WinningLine => ["[", mark, "]"],
    });
}
