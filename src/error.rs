//! The crate's one error: a refusal, worded for the person who gave the input.

use std::fmt;

/// Why an input was refused. The message names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) String);

/// A value, or the refusal of an input.
pub type Result<T> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Returns early with a formatted [`Error`].
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::Error(format!($($message)*)))
    };
}
pub(crate) use refuse;
