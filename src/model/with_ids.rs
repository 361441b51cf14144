//! Enums whose variants have names for programs: in JSON, in the store or in a snapshot.

/// Declares an enum with `ALL`, `IDS`, `id` and `from_id`. An id that has been released never changes.
macro_rules! with_ids {
    (
        $(#[$meta:meta])*
        pub enum $name:ident { $($(#[$doc:meta])* $variant:ident = $id:literal,)+ }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($(#[$doc])* $variant,)+
        }

        #[allow(dead_code, reason = "some enums are only ever written")]
        impl $name {
            pub const ALL: [$name; [$($id),+].len()] = [$($name::$variant),+];

            pub const IDS: [&str; Self::ALL.len()] = [$($id),+];

            pub fn id(self) -> &'static str {
                match self {
                    $($name::$variant => $id,)+
                }
            }

            pub fn from_id(id: &str) -> Option<$name> {
                $name::ALL.into_iter().find(|it| it.id() == id)
            }
        }
    };
}

pub(crate) use with_ids;
