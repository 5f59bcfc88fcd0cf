//! Judges a student's whole program from its replies on a fixed suite of boards.
//!
//! ```text
//! the command:  Examination ⇄ the program    ─┐
//!                                             ├→ trials → Report
//! the page:     harness → pasted output      ─┘
//! ```
//!
//! A *trial* is one board with the program's reply. A cause is a mistake, or a pair of them, that gives
//! every reply. Without one, the report says what the failing trials share.

mod causes;
mod code;
mod examination;
mod harness;
mod language;
mod output;
mod patterns;
mod report;
mod source;
mod steps;
mod suite;
mod symptoms;
mod tokens;
mod trial;

pub use examination::{Examination, Question};
pub use harness::harness;
pub use language::Language;
pub use output::{Line, is_output, judge_output, printed_on, read_driver_line};
pub use report::{Failure, Report};
pub use source::{Entry, Source};
pub use steps::{Steps, steps};
pub use suite::suite;
pub use trial::{Reply, Verdict};
