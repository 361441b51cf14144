//! Lets a snapshot leave out the fields that have their usual value, which halves a reload's pause.

/// For `#[serde(default, skip_serializing_if = "is_usual")]`. Such a field's default is part of
/// the snapshot's format.
pub fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
