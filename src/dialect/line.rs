//! A line of input, as the framing hands it to a dialect.

pub type Line<'a> = Result<&'a str, LineError>;

/// Why a line could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineError {
    TooLong,
    NotUtf8,
    /// The telnet client has taken some of its bytes for control keys.
    Mangled,
}
