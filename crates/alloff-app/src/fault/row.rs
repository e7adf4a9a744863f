//! The one way to declare a fault.

use crate::voice::Remark;
use alloff::ErrorKind;

/// A fault with its kind and its words.
pub trait Row: Remark {
    /// In the library's terms, for a program to act on.
    fn kind(&self) -> ErrorKind;
}

impl Row for alloff::Error {
    fn kind(&self) -> ErrorKind {
        self.kind()
    }
}

/// Declares an enum of faults, with a row for each: `Name { fields } is Kind => its words;`.
///
/// The heading names the enum, the function that makes a [`Cause`](crate::Cause) of it, and the variable that holds the
/// [`Voice`](crate::Voice). A row's kind and its words may use its fields.
#[macro_export]
macro_rules! faults {
    (
        $(#[doc = $about:literal])*
        $name:ident, as $cause:path, in $voice:ident:
        $(
            $(#[doc = $doc:literal])*
            $fault:ident $({ $($field:ident: $type:ty),* })? $(($only:ident: $only_type:ty))? is $kind:expr => $words:expr;
        )*
    ) => {
        $(#[doc = $about])*
        #[derive(Debug)]
        pub enum $name {
            $($(#[doc = $doc])* $fault $({ $($field: $type),* })? $(($only_type))?,)*
        }

        impl $crate::fault::Row for $name {
            #[allow(unused_variables, reason = "few kinds depend on a field")]
            fn kind(&self) -> alloff::ErrorKind {
                use alloff::ErrorKind::*;
                match self {
                    $(Self::$fault $({ $($field),* })? $(($only))? => $kind,)*
                }
            }
        }

        impl $crate::Sentence for $name {
            fn say(&self, $voice: $crate::Voice) -> String {
                match self {
                    $(Self::$fault $({ $($field),* })? $(($only))? => $words,)*
                }
            }
        }

        impl From<$name> for $crate::Cause {
            fn from(fault: $name) -> Self {
                $cause(fault)
            }
        }

        impl From<$name> for $crate::Fault {
            fn from(fault: $name) -> Self {
                $cause(fault).into()
            }
        }
    };
}
