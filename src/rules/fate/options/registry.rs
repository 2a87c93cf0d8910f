//! What makes one list of the optional rules into the types that the engine holds. It knows none of them.

/// A type with no values, for a rule that has no use for it.
pub trait Absent: Copy {
    fn never(self) -> !;
}

macro_rules! has_no {
    (Verb) => { $crate::rules::subset!(pub enum Verb: Verb {}); };
    (Topic) => { $crate::rules::subset!(pub enum Topic: Topic {}); };
    ($name:ident) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $name {}

        impl super::Absent for $name {
            fn never(self) -> ! {
                match self {}
            }
        }
    };
    ($($name:ident),*) => { $(has_no!($name);)* };
}

macro_rules! register {
    ($($rule:ident as $name:ident,)*) => {
        #[derive(Debug, Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default)]
        pub struct OptionRules {
            /// The names of all that are in force, with those that are only data.
            pub names: Vec<String>,
            $(#[serde(skip_serializing_if = "Option::is_none")] $rule: Option<$rule::Numbers>,)*
        }

        /// What a rule notes on a character, an action, an aspect or anything else, to read again later.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum Mark { $($name($rule::Mark),)* }

        /// What a rule reports.
        #[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
        pub enum Happening { Checked(Check), $($name($rule::Happening),)* }

        /// Why a rule does not allow something.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Refusal { $($name($rule::Refusal),)* }

        pub fn all() -> impl Iterator<Item = &'static dyn Hooks> {
            const ALL: &[&dyn Hooks] = &[$(&$rule::Rule),*];
            ALL.iter().copied()
        }

        impl OptionRules {
            /// Whether it belongs to a rule that is in force.
            pub fn has_verb(&self, verb: $crate::rules::Verb) -> bool {
                $(self.$rule.is_some() && $rule::Verb::of(verb).is_some())||*
            }
        }

        pub const fn has_verb(verb: $crate::rules::Verb) -> bool {
            $($rule::Verb::of(verb).is_some())||*
        }

        pub const fn has_topic(topic: $crate::rules::Topic) -> bool {
            $($rule::Topic::of(topic).is_some())||*
        }

        $(
            impl From<$rule::Mark> for Mark {
                fn from(mark: $rule::Mark) -> Self {
                    Self::$name(mark)
                }
            }

            impl marks::Own for $rule::Mark {
                fn of(mark: Mark) -> Option<Self> {
                    if let Mark::$name(own) = mark { Some(own) } else { None }
                }
            }

            impl From<$rule::Happening> for super::Event {
                fn from(happening: $rule::Happening) -> Self {
                    Self::Optional(Happening::$name(happening))
                }
            }

            impl From<$rule::Refusal> for super::Refusal {
                fn from(refusal: $rule::Refusal) -> Self {
                    Self::Optional(Refusal::$name(refusal))
                }
            }

            impl From<$rule::Refusal> for $crate::rules::Refusal {
                fn from(refusal: $rule::Refusal) -> Self {
                    Self::Fate(refusal.into())
                }
            }
        )*
    };
}

pub(super) use has_no;
pub(super) use register;
