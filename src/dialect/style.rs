//! How boards are drawn on the telnet ports.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Classic,
    Color,
}
