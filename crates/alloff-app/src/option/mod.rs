//! Each option is declared once, as a field of a struct inside [`options!`].
//!
//! The field's type says how a value is read, its doc comment is its help, and its attribute says the rest. From that
//! one declaration come the flag, the keyword of each package with its type, and the key in a link or a pack.

mod arguments;
mod declared;
mod kinds;
mod language;
mod numbers;

pub use arguments::Arguments;
pub use declared::{COMMAND_LINE, Declared, Group, NATIVE, PACKAGES, Position, Usual};
pub use kinds::{Choice, Context, Form, Kind, Type};
pub use language::{LanguageOption, language};
pub use numbers::{Seed, are_sizes};

use crate::fault::Result;

/// A struct that [`options!`] declared.
pub trait Options: Sized {
    const GROUP: Group;

    fn take_from(arguments: &mut Arguments) -> Result<Self>;
}

/// Declares a struct whose fields are options.
///
/// `#[option(...)]` holds calls of the methods of [`Declared`]. On the struct, it applies to every field. In a help
/// text, `{size}` names the option `size` as the reader would type it.
macro_rules! options {
    (
        $(#[doc = $about:literal])*
        $(#[derive($($derived:path),*)])?
        $(#[option($($shared:ident($($shared_argument:expr),*)),*)])?
        pub struct $name:ident {
            $(
                $(#[doc = $help:literal])+
                $(#[option($($method:ident($($argument:expr),*)),*)])?
                pub $field:ident: $kind:ty,
            )+
        }
    ) => {
        $(#[doc = $about])*
        $(#[derive($($derived),*)])?
        pub struct $name {
            $($(#[doc = $help])+ pub $field: $kind,)+
        }

        impl $crate::option::Options for $name {
            const GROUP: $crate::option::Group = {
                use $crate::option::{Declared, Group, Kind};
                const SHARED: Declared = Declared::PLAIN $($(.$shared($($shared_argument),*))*)?;
                const OPTIONS: &[Declared] = &[$(
                    SHARED.named(stringify!($field), concat!($($help),+), <$kind as Kind>::TYPE)
                        $($(.$method($($argument),*))*)?,
                )+];
                Group::new(stringify!($name), OPTIONS)
            };

            fn take_from(arguments: &mut $crate::option::Arguments) -> $crate::fault::Result<Self> {
                let mut declared = Self::GROUP.options.iter();
                Ok(Self { $($field: arguments.take_one(declared.next().expect("each field is declared"))?,)+ })
            }
        }
    };
}
pub(crate) use options;

/// Makes a type an option whose value is one of a few words. Each word may have a line of help.
macro_rules! choices {
    ($kind:ty, $form:expr, [$($name:literal => $value:expr $(; $help:literal)?),+ $(,)?]) => {
        impl $crate::option::Kind for $kind {
            const TYPE: $crate::option::Type = $crate::option::Type::one_of($form, || {
                vec![$($crate::option::Choice { name: $name, help: concat!("" $(, $help)?) }),+]
            });

            fn read(value: $crate::value::Value, context: $crate::option::Context) -> $crate::fault::Result<Self> {
                match context.chosen(value, Self::TYPE)?.as_str() {
                    $($name => Ok($value),)+
                    other => Err(context.not_a_choice(other, Self::TYPE)),
                }
            }
        }
    };
}
pub(crate) use choices;
