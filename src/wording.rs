//! English that several messages share.

use std::fmt::Display;

/// A whole number as `12,345`.
pub fn grouped(count: &dyn Display) -> String {
    let mut digits = count.to_string();
    let mut end = digits.len();
    while end > 3 {
        end -= 3;
        digits.insert(end, ',');
    }
    digits
}

/// `1 cell`, `2,000 cells`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(&count), if count == 1 { "" } else { "s" })
}

/// `12,345 s`.
pub fn seconds(count: impl Into<u64>) -> String {
    grouped(&count.into()) + " s"
}

#[test]
fn numbers_are_grouped_in_threes() {
    let written = [0_u32, 999, 1000, 209_638, 12_502_500].map(seconds);
    assert_eq!(written, ["0 s", "999 s", "1,000 s", "209,638 s", "12,502,500 s"]);
    assert_eq!([counted(1, "cell"), counted(2000, "cell")], ["1 cell", "2,000 cells"]);
}
