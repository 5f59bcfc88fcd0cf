//! Slicing and searching that keep the wasm modules small.
//!
//! `&text[range]`, `split_at` and every search for a `&str` can panic with a message that quotes a character.
//! That links in Unicode tables, and a general searcher, which together add 5 kB after gzip.

use std::slice::SliceIndex;

pub trait Strings {
    /// `&self[range]`, which panics in fewer words.
    fn part(&self, range: impl SliceIndex<str, Output = str>) -> &str;

    /// The offset of the first `needle`, which is short and not empty.
    fn offset_of(&self, needle: &str) -> Option<usize>;

    /// Like `contains`, which searches for a `&str` unless the character is known to be ASCII.
    fn holds(&self, character: char) -> bool;

    /// Like `contains` with an array, of which each length is compiled anew.
    fn holds_any(&self, characters: &[char]) -> bool;

    /// What stands before and after the first of any of `characters`.
    fn split_at_any(&self, characters: &[char]) -> Option<(&str, &str)>;

    /// Like [`str::replace`].
    fn replaced(&self, needle: &str, replacement: &str) -> String;

    /// What follows any number of `prefix`, which is not empty.
    fn after_all(&self, prefix: &str) -> &str;
}

impl Strings for str {
    #[track_caller]
    #[inline(never)]
    fn part(&self, range: impl SliceIndex<str, Output = str>) -> &str {
        self.get(range).expect("a range of whole characters")
    }

    fn offset_of(&self, needle: &str) -> Option<usize> {
        let needle = needle.as_bytes();
        self.as_bytes().windows(needle.len()).position(|window| window[0] == needle[0] && window == needle)
    }

    #[inline(never)]
    fn holds(&self, character: char) -> bool {
        self.find(character).is_some()
    }

    fn holds_any(&self, characters: &[char]) -> bool {
        characters.iter().any(|&character| self.holds(character))
    }

    fn split_at_any(&self, characters: &[char]) -> Option<(&str, &str)> {
        let at = characters.iter().filter_map(|&character| self.find(character)).min()?;
        let mut after = self.part(at..).chars();
        after.next();
        Some((self.part(..at), after.as_str()))
    }

    fn replaced(&self, needle: &str, replacement: &str) -> String {
        let (mut done, mut rest) = (String::new(), self);
        while let Some(at) = rest.offset_of(needle) {
            done = done + rest.part(..at) + replacement;
            rest = rest.part(at + needle.len()..);
        }
        done + rest
    }

    fn after_all(&self, prefix: &str) -> &str {
        let mut rest = self;
        while let Some(after) = rest.strip_prefix(prefix) {
            rest = after;
        }
        rest
    }
}

#[test]
fn each_search_agrees_with_the_standard_one() {
    let letters = ["", "a", "b", "×"];
    let texts =
        (0..4_usize.pow(5)).map(|code| [0, 2, 4, 6, 8].map(|shift| letters[code >> shift & 3]).concat());
    for text in texts {
        for needle in ["a", "aa", "aab", "×", "×a", "b×"] {
            let characters = &Vec::from_iter(needle.chars())[..];
            assert_eq!(text.holds_any(characters), text.contains(characters));
            assert_eq!(text.split_at_any(characters), text.split_once(characters));
            assert_eq!(text.offset_of(needle), text.find(needle));
            assert_eq!(text.replaced(needle, "ba"), text.replace(needle, "ba"));
            assert_eq!(text.after_all(needle), text.trim_start_matches(needle));
        }
    }
}
