//! Conversions between two enums whose variants have the same names and no fields.

/// `A => B: X, Y` is `From<A> for B`, and `A, B: X, Y` is that in both directions. The matches are
/// exhaustive, so a variant that a snapshot cannot hold fails the build.
macro_rules! same_variants {
    ($from:ty => $to:ty: $($variant:ident),+ $(,)?) => {
        impl From<$from> for $to {
            fn from(value: $from) -> $to {
                type Source = $from;
                match value {
                    $(Source::$variant => Self::$variant),+
                }
            }
        }
    };
    ($one:ty, $other:ty: $($variant:ident),+ $(,)?) => {
        same_variants!($one => $other: $($variant),+);
        same_variants!($other => $one: $($variant),+);
    };
}

pub(crate) use same_variants;
