//! Makes values of any type that can be deserialized, until every variant in it has occurred.
//!
//! `serde-reflection` can explore a type by itself, but only with a list of all enums inside it.
//! Most of those are private, and a list would go out of date.

use serde::de::value::Error;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, IntoDeserializer, Visitor};
use std::any::type_name;
use std::collections::BTreeMap;

/// Every option in these values is `Some`, and every list has one item.
pub fn samples<T: DeserializeOwned>() -> Vec<T> {
    let mut sampler =
        Sampler { rng: fastrand::Rng::with_seed(1), seen: BTreeMap::new(), is_new: true };
    let mut samples = Vec::new();
    while samples.is_empty() || sampler.seen.values().flatten().any(|&is_seen| !is_seen) {
        let sample = T::deserialize(&mut sampler)
            .unwrap_or_else(|error| panic!("no sample of {}: {error}", type_name::<T>()));
        if std::mem::take(&mut sampler.is_new) {
            samples.push(sample);
        }
    }
    samples
}

struct Sampler {
    rng: fastrand::Rng,
    /// For each enum, which of its variants have occurred.
    seen: BTreeMap<&'static str, Vec<bool>>,
    /// The present sample has a variant that no earlier one had.
    is_new: bool,
}

/// Defines methods of a `Deserializer` that each only call the visitor.
macro_rules! visits {
    ($this:ident, $visitor:ident; $($method:ident($($name:tt: $type:ty),*) => $visit:expr;)+) => {$(
        fn $method<V: Visitor<'de>>($this, $($name: $type,)* $visitor: V) -> Result<V::Value, Error> {
            $visit
        }
    )+};
}

type Names = &'static [&'static str];

impl<'de> de::Deserializer<'de> for &mut Sampler {
    type Error = Error;

    visits! { self, visitor;
        deserialize_any() => visitor.visit_u8(1);
        deserialize_bool() => visitor.visit_bool(false);
        deserialize_unit() => visitor.visit_unit();
        deserialize_string() => visitor.visit_str("text");
        deserialize_byte_buf() => visitor.visit_bytes(&[1]);
        deserialize_option() => visitor.visit_some(self);
        deserialize_seq() => visitor.visit_seq(Items(self, 1));
        deserialize_map() => visitor.visit_map(Items(self, 1));
        deserialize_tuple(length: usize) => visitor.visit_seq(Items(self, length));
        deserialize_newtype_struct(_: &str) => visitor.visit_newtype_struct(self);
        deserialize_tuple_struct(_: &str, length: usize) => visitor.visit_seq(Items(self, length));
        deserialize_struct(_: &str, fields: Names) => visitor.visit_seq(Items(self, fields.len()));
    }

    /// A type that parses its text gives an example in what it expects.
    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let expected = (&visitor as &dyn Expected).to_string();
        visitor.visit_str(expected.split_once(" such as ").map_or("text", |(_, example)| example))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: Names,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let seen = self.seen.entry(type_name::<V::Value>()).or_insert(vec![false; variants.len()]);
        let index = self.rng.usize(..variants.len());
        self.is_new |= !std::mem::replace(&mut seen[index], true);
        visitor.visit_enum(Variant(self, index))
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char bytes unit_struct identifier ignored_any
    }
}

/// A list or a map, with the number of items that are still to come.
struct Items<'a>(&'a mut Sampler, usize);

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let Some(left) = self.1.checked_sub(1) else { return Ok(None) };
        self.1 = left;
        seed.deserialize(&mut *self.0).map(Some)
    }
}

impl<'de> de::MapAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(&mut *self.0)
    }
}

/// An enum, with the index of the variant that has been chosen.
struct Variant<'a>(&'a mut Sampler, usize);

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Error> {
        seed.deserialize(self.1.into_deserializer()).map(|variant| (variant, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self.0)
    }

    visits! { self, visitor;
        tuple_variant(length: usize) => visitor.visit_seq(Items(self.0, length));
        struct_variant(fields: Names) => visitor.visit_seq(Items(self.0, fields.len()));
    }
}
