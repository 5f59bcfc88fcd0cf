//! The ways to spell a game's symbols, and how much a text looks like one of them.

use crate::Game;

/// One way to write boards. A board keeps to one alphabet, so a stray letter is a typo.
pub struct Alphabet {
    pub game: Game,
    /// For each of the game's symbols, the characters that stand for it.
    spellings: &'static [&'static str],
    /// `spellings` for ASCII, as a table of symbols; 0 where there is none.
    ascii: [u8; 128],
}

/// What a text is made of, separators aside.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Count {
    pub pieces: usize,
    pub empties: usize,
    pub foreign: usize,
}

impl Count {
    pub fn known(self) -> usize {
        self.pieces + self.empties
    }

    pub fn total(self) -> usize {
        self.known() + self.foreign
    }

    pub fn is_pure(self) -> bool {
        self.foreign == 0 && self.known() > 0
    }

    pub fn is_mostly_known(self) -> bool {
        self.known() >= self.foreign.max(1)
    }
}

/// Whether a character may stand between cells.
pub fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\n' | ',' | ';' | '|' | '"' | '\'')
}

impl Alphabet {
    /// `spellings` follows the order of `symbols`, which starts with the empty cell.
    pub const fn new(game: Game, symbols: &[u8], spellings: &'static [&'static str]) -> Self {
        let mut ascii = [0; 128];
        let mut index = 0;
        while index < spellings.len() {
            let mut bytes = spellings[index].as_bytes();
            while let [byte, rest @ ..] = bytes {
                if byte.is_ascii() {
                    ascii[*byte as usize] = symbols[index];
                }
                bytes = rest;
            }
            index += 1;
        }
        Self { game, spellings, ascii }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        Game::ALL.iter().flat_map(|game| game.spec().alphabets)
    }

    /// The alphabet that the most pieces in `texts` are written in. Flawless rows count first.
    pub fn of(texts: &mut dyn Iterator<Item = &str>) -> Option<&'static Self> {
        let mut votes: Vec<_> = Self::all().map(|alphabet| (alphabet, [0; 3])).collect();
        for text in texts {
            let mut counts = Vec::new();
            // A flawless row with pieces belongs to one alphabet alone, so the others need not count it.
            for alphabet in Self::all() {
                counts.push(alphabet.count(text));
                if counts.last().is_some_and(|count| count.is_pure() && count.pieces > 0) {
                    break;
                }
            }
            if !counts.iter().any(|count| count.is_mostly_known()) {
                continue;
            }
            for ((_, [flawless, flawed, empties]), count) in votes.iter_mut().zip(counts) {
                *(if count.is_pure() { flawless } else { flawed }) += count.pieces;
                *empties += count.empties;
            }
        }
        votes.into_iter().rev().filter(|vote| vote.1 != [0; 3]).max_by_key(|vote| vote.1).map(|vote| vote.0)
    }

    /// Whether `text` can only be a row, in whichever alphabet. A single letter is not enough.
    pub fn is_flawless_row(text: &str) -> bool {
        Self::all()
            .map(|alphabet| alphabet.count(text))
            .any(|count| count.is_pure() && count.pieces > 0 && count.known() > 1)
    }

    /// The game's symbol that `character` stands for.
    #[inline]
    pub fn symbol(&self, character: char) -> Option<u8> {
        match self.ascii.get(character as usize) {
            Some(&symbol) => (symbol != 0).then_some(symbol),
            None => {
                let index = self.spellings.iter().position(|spelling| spelling.contains(character))?;
                Some(self.game.symbols()[index])
            }
        }
    }

    /// The symbols of `text`, if it is ASCII and holds nothing else. Nearly every row is like that.
    pub fn plain(&self, text: &str, symbols: &mut Vec<u8>) -> bool {
        let before = symbols.len();
        symbols.extend(text.bytes().map(|byte| self.ascii[usize::from(byte & 127)]));
        let is_plain = text.is_ascii() && !symbols[before..].contains(&0);
        symbols.truncate(if is_plain { symbols.len() } else { before });
        is_plain
    }

    pub fn count(&self, text: &str) -> Count {
        let empty = self.game.empty();
        let mut count = Count::default();
        for character in text.chars() {
            match self.symbol(character) {
                // No branch here: on a random board it would be mispredicted at every other cell.
                Some(symbol) => {
                    count.empties += usize::from(symbol == empty);
                    count.pieces += usize::from(symbol != empty);
                }
                None => count.foreign += usize::from(!is_separator(character)),
            }
        }
        count
    }

    /// The plainest spelling of each symbol, for messages.
    pub fn hint(&self) -> String {
        self.spellings.iter().flat_map(|spelling| spelling.chars().take(1).chain([' '])).collect()
    }
}
