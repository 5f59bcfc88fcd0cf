//! The causes of refusals, and their ids.

/// Declares the enum and its ids together, so that no kind is without one.
macro_rules! kinds {
    ($($kind:ident = $id:literal: $meaning:literal,)*) => {
        /// The cause of an [`Error`](crate::Error). Later releases may add kinds.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum ErrorKind {
            $(#[doc = $meaning] $kind,)*
        }

        impl ErrorKind {
            /// A name such as `unknown-symbol`, which stays the same when the English changes.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$kind => $id,)*
                }
            }
        }
    };
}

kinds! {
    NoCells = "no-cells": "A board has no row or no column.",
    TooManyRows = "too-many-rows": "A board has more rows than the limit.",
    TooManyColumns = "too-many-columns": "A board has more columns than the limit.",
    TooManyCells = "too-many-cells": "A board has more cells than the limit.",
    TextTooLong = "text-too-long": "A text is longer than the limit.",
    UnknownGame = "unknown-game": "No game has this name.",
    UnknownShape = "unknown-shape": "The game has no shape of this name.",
    UnknownMistake = "unknown-mistake": "The game has no mistake with this id.",
    OtherGame = "other-game": "A board belongs to the other game.",
    NotARectangle = "not-a-rectangle": "The cells do not fill whole rows.",
    InvalidCell = "invalid-cell": "A byte is no symbol of the game.",
    SecondWhite = "second-white": "A row has two white marbles.",
    WhiteNotFirst = "white-not-first": "The white marble is not in the first cell.",
    NoWhite = "no-white": "A row has no white marble.",
    NoShip = "no-ship": "A board has no ship.",
    NoShipAtStart = "no-ship-at-start": "The chosen start is an empty cell.",
    NotAStart = "not-a-start": "No game starts from the chosen cell.",
    StartOutside = "start-outside": "The chosen start is outside the board.",
    StartNotWhole = "start-not-whole": "A start's row or column is no whole number.",
    NotText = "not-text": "A board is neither a string nor an array.",
    RowNotText = "row-not-text": "A row in an array is no string.",
    NewerLink = "newer-link": "A link has a later version of the format.",
    CutLink = "cut-link": "A link has lost its end.",
    DamagedLink = "damaged-link": "A link fails its checksum or its format.",
    GifFailed = "gif-failed": "The GIF encoder gave up.",
    NoOutput = "no-output": "A text holds no line of a harness's output.",
    OtherHarness = "other-harness": "An output is that of another version's harness.",
    MissingOutput = "missing-output": "A harness's output lacks a line before its last.",
    NoBoard = "no-board": "A text holds no board.",
    UnknownSymbol = "unknown-symbol": "A character stands for no cell.",
    UnevenSpacing = "uneven-spacing": "Only some cells of a row have spaces between them.",
    LongDash = "long-dash": "A long dash stands for some hyphens.",
    LostCharacter = "lost-character": "A character was lost to a wrong encoding.",
    ControlCharacter = "control-character": "A row holds a line break or a control character.",
    BlankLine = "blank-line": "A blank line could be a row.",
    UnclearBlanks = "unclear-blanks": "White space could be cells.",
    StrayNumbers = "stray-numbers": "Numbers above a board are not its size.",
    WrongSize = "wrong-size": "A board differs from the size that is stated above it.",
    DigitsAsRow = "digits-as-row": "A number under a board could be a mistyped row.",
    UnclearEdge = "unclear-edge": "Blank cells could be padding or part of the board.",
    NotOneCharacter = "not-one-character": "A cell of a table or a list holds several characters, or none.",
    RowsOnOneLine = "rows-on-one-line": "One line seems to hold several rows.",
    RowsInCells = "rows-in-cells": "The cells of a table hold whole rows.",
    RaggedRow = "ragged-row": "A row is shorter or longer than the others.",
    LostQuote = "lost-quote": "A quote has no partner.",
    UnclosedBracket = "unclosed-bracket": "A list is never closed.",
    StrayBracket = "stray-bracket": "A bracket closes no list.",
    BrokenList = "broken-list": "Something in a list is neither a row nor a comma.",
    ComputedList = "computed-list": "Code goes on to change a literal.",
    SeveralBoards = "several-boards": "A text holds several boards where one is needed.",
    TooManyParts = "too-many-parts": "A text has more lines, strings or boards than the limit.",
}
