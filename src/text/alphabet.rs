//! The ways to spell a game's symbols, and how much a text looks like one of them.

use super::Strings;
use crate::Game;

/// One way to write boards. A board keeps to one alphabet, so a stray letter is a typo.
pub struct Alphabet {
    pub game: Game,
    /// For each of the game's symbols, the characters that stand for it.
    pub spellings: &'static [&'static str],
    /// `spellings` as a table from bytes to symbols, or to 0. Only its ASCII half is of use.
    ascii: [u8; 256],
}

/// What a text is made of, separators aside.
#[derive(Clone, Copy, Default)]
pub struct Count {
    pub known: usize,
    /// How many of the known characters are not empty cells.
    pub pieces: usize,
    pub foreign: usize,
    /// How many of the foreign characters are letters. One may be a typo, but two make a word.
    pub letters: usize,
}

impl Count {
    pub fn total(self) -> usize {
        self.known + self.foreign
    }

    pub fn is_pure(self) -> bool {
        self.foreign == 0 && self.known > 0
    }

    /// Whether the text is a row, give or take a typo.
    pub fn is_near(self) -> bool {
        self.known >= self.foreign.max(1) && self.letters < 2
    }
}

/// Whether a character may stand between cells.
pub fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\n' | ',' | ';' | '|' | '"' | '\'' | '`')
}

impl Alphabet {
    /// `spellings` follows the order of `symbols`, which starts with the empty cell.
    pub const fn new(game: Game, symbols: &[u8], spellings: &'static [&'static str]) -> Self {
        let (mut ascii, mut index) = ([0; 256], 0);
        while index < spellings.len() {
            let mut bytes = spellings[index].as_bytes();
            while let [byte, rest @ ..] = bytes {
                (ascii[*byte as usize], bytes) = (symbols[index], rest);
            }
            index += 1;
        }
        Self { game, spellings, ascii }
    }

    /// The alphabet that knows the most of `text`, where a piece counts twice, and its count.
    pub fn of(text: &str) -> (&'static Self, Count) {
        let usual = &Game::Ships.spec().alphabets[0];
        let mut best = (usual, usual.count(text));
        for alphabet in Game::ALL.iter().flat_map(|game| game.spec().alphabets).skip(1) {
            let count = if best.1.foreign == 0 { best.1 } else { alphabet.count(text) };
            if count.pieces + count.known > best.1.pieces + best.1.known {
                best = (alphabet, count);
            }
        }
        best
    }

    /// The game's symbol that `character` stands for.
    #[inline(always)]
    pub fn symbol(&self, character: char) -> Option<u8> {
        if let Some(&symbol) = self.ascii[..128].get(character as usize) {
            return (symbol != 0).then_some(symbol);
        }
        Some(self.game.symbols()[self.spellings.iter().position(|spelling| spelling.holds(character))?])
    }

    pub fn count(&self, text: &str) -> Count {
        let empty = self.game.empty();
        let mut count = Count::default();
        for character in text.chars() {
            if let Some(symbol) = self.symbol(character) {
                count.known += 1;
                count.pieces += usize::from(symbol != empty);
            } else if !is_separator(character) {
                let is_letter = matches!(character, 'A'..='Z' | 'a'..='z' | 'À'..'\u{2000}' | 'ぁ'..='힣');
                count.foreign += 1;
                count.letters += usize::from(is_letter);
            }
        }
        count
    }
}
