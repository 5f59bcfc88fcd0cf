//! The crate's one error: a refusal, with a kind for programs and English for people.

mod english;
mod kind;

pub use kind::ErrorKind;

use std::fmt::{self, Display};

/// Why an input was refused. It displays as a sentence that names the cause and the place.
///
/// ```
/// use ships_and_marbles::{ErrorKind, Place, text};
///
/// let error = text::read("Title\n><\n>x").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::UnknownSymbol);
/// assert_eq!(error.kind().id(), "unknown-symbol");
/// assert_eq!(error.place(), Place { line: Some(3), row: Some(1), col: Some(1) });
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Refusal>);

/// Boxed, so that every `Result` in the crate stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Refusal {
    kind: ErrorKind,
    place: Place,
    /// The numbers and names that fill the gaps in the kind's sentence.
    details: Vec<String>,
}

/// Where the cause of an [`Error`] lies, as far as that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The line of the text, counted from 1.
    pub line: Option<usize>,
    /// The row of the board, counted from 0.
    pub row: Option<usize>,
    /// The column of the board, counted from 0.
    pub col: Option<usize>,
}

/// A value, or the refusal of an input.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Where the cause lies. What is unknown or does not apply is `None`.
    pub fn place(&self) -> Place {
        self.0.place
    }

    #[inline(never)]
    pub(crate) fn new(kind: ErrorKind, details: &[&dyn Display]) -> Self {
        let details = details.iter().map(ToString::to_string).collect();
        Self(Box::new(Refusal { kind, place: Place::default(), details }))
    }

    pub(crate) fn line(mut self, line: usize) -> Self {
        self.0.place.line = Some(line);
        self
    }

    pub(crate) fn row(mut self, row: usize) -> Self {
        self.0.place.row = Some(row);
        self
    }

    pub(crate) fn col(mut self, col: usize) -> Self {
        self.0.place.col = Some(col);
        self
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Refusal { kind, place, details } = &*self.0;
        let mut details = details.iter();
        for (index, part) in english::sentence(*kind).split(['{', '}']).enumerate() {
            match part {
                _ if index % 2 == 0 => formatter.write_str(part),
                "line" => place.line.unwrap_or_default().fmt(formatter),
                "row" => place.row.unwrap_or_default().fmt(formatter),
                "col" => place.col.unwrap_or_default().fmt(formatter),
                "count" => details
                    .next()
                    .map(|count| crate::wording::grouped(count))
                    .unwrap_or_default()
                    .fmt(formatter),
                _ => formatter.write_str(details.next().map_or("", String::as_str)),
            }?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

/// Returns early with an [`Error`]: its kind, the details of its sentence, and after a `;` its place.
/// For example `refuse!(RowTooShort, 2, 3; row = 0, line = 1)`.
macro_rules! refuse {
    ($kind:ident $(, $detail:expr)* $(; $($part:ident = $at:expr),+)?) => {
        return Err($crate::Error::new($crate::ErrorKind::$kind, &[$(&$detail),*])$($(.$part($at))+)?)
    };
}
pub(crate) use refuse;
