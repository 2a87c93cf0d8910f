//! Made-up values of a stored type that between them have every field and every variant, as no amount of play would.
//! They obey the type and not the rules.

use std::collections::BTreeSet;

use serde::de::value::Error;
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor};

use crate::rules::dice::{Dice, Seeded};

/// It gives up after this many values in a row that have no new variant.
const PATIENCE: usize = 5000;

pub fn every_shape<T: DeserializeOwned>() -> Vec<T> {
    let (seen, empty) = Default::default();
    let mut inventor =
        Inventor { lots: Seeded::new(1), seen, empty, last: ("", 0), within: Vec::new(), count: 0 };
    let (mut kept, mut idle) = (Vec::new(), 0);
    while idle < PATIENCE {
        let before = inventor.seen.clone();
        idle += 1;
        let Ok(value) = T::deserialize(&mut inventor) else {
            inventor.seen = before;
            continue;
        };
        if kept.is_empty() || inventor.seen.len() > before.len() {
            kept.push(value);
            idle = 0;
        }
    }
    kept
}

struct Inventor {
    lots: Seeded,
    /// Each enum's variants so far.
    seen: BTreeSet<(&'static str, usize)>,
    /// The variants that hold a type with no values, and the one that was picked last.
    empty: BTreeSet<(&'static str, usize)>,
    last: (&'static str, usize),
    /// The types that are being made, outermost first.
    within: Vec<&'static str>,
    count: u8,
}

impl Inventor {
    /// Neighbours differ, and none is what a field would default to.
    fn number(&mut self) -> u8 {
        self.count = self.count % 120 + 1;
        self.count + 1
    }

    /// Inside a type that is inside itself, lists are empty and options are none.
    fn is_deep(&self) -> bool {
        self.within.iter().enumerate().any(|(place, name)| self.within[..place].contains(name))
    }

    fn fields<'de, V: Visitor<'de>>(&mut self, count: usize, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(Several(self, count))
    }
}

macro_rules! numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            visitor.visit_u8(self.number())
        }
    )*};
}

type Names = &'static [&'static str];

impl<'de> de::Deserializer<'de> for &mut Inventor {
    type Error = Error;

    numbers!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_f32 deserialize_f64);
    numbers!(deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    serde::forward_to_deserialize_any!(str string bytes byte_buf identifier ignored_any);

    fn deserialize_char<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_char('c')
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_string(format!("t{}", self.number()))
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_bool(true)
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.is_deep() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.fields(usize::from(!self.is_deep()), visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(Several(self, 1))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, count: usize, visitor: V) -> Result<V::Value, Error> {
        self.fields(count, visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        count: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.fields(count, visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.within.push(std::any::type_name::<V::Value>());
        let value = self.fields(names.len(), visitor);
        self.within.pop();
        value
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, names: Names, visitor: V) -> Result<V::Value, Error> {
        // Two engines may each have an enum of one name, so serde's own name for it will not do.
        let name = std::any::type_name::<V::Value>();
        let places: Vec<_> = (0..names.len()).filter(|&place| !self.empty.contains(&(name, place))).collect();
        if places.is_empty() {
            self.empty.insert(self.last);
            return Err(de::Error::custom("it has no values"));
        }
        let unseen = places.iter().copied().find(|&place| !self.seen.contains(&(name, place)));
        let place = unseen.unwrap_or_else(|| places[self.lots.lot(places.len())]);
        self.last = (name, place);
        // What is made in the depths has parts missing, so it does not count.
        if !self.is_deep() {
            self.seen.insert((name, place));
        }
        visitor.visit_enum(Several(self, place))
    }
}

/// With how many are left, or for an enum, the variant's place.
struct Several<'a>(&'a mut Inventor, usize);

impl<'de> de::SeqAccess<'de> for Several<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        let Some(left) = self.1.checked_sub(1) else { return Ok(None) };
        self.1 = left;
        seed.deserialize(&mut *self.0).map(Some)
    }
}

impl<'de> de::MapAccess<'de> for Several<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(&mut *self.0)
    }
}

impl<'de> de::EnumAccess<'de> for Several<'_> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Error> {
        Ok((seed.deserialize((self.1 as u64).into_deserializer())?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Several<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self.0)
    }

    fn tuple_variant<V: Visitor<'de>>(self, count: usize, visitor: V) -> Result<V::Value, Error> {
        self.0.fields(count, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Result<V::Value, Error> {
        self.0.fields(names.len(), visitor)
    }
}
