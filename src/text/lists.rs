//! The grammar of a list, which is strict: its brackets match, and commas part all its items or none.

use super::tokens::{EDGE, Kind::*, Token};

/// A call around a list of boards of cells is not this deep. The limit keeps reading linear.
const MAX_DEPTH: usize = 6;

/// Collects the leaves of a literal: its strings, or whatever stands in their place.
pub struct Parser<'a, 'text> {
    pub tokens: &'a [Token<'text>],
    /// The token after the literal, or the one at fault.
    pub at: usize,
    pub leaves: Vec<Token<'text>>,
}

impl Parser<'_, '_> {
    /// Passes a list, or strings without brackets around them. Gives its levels, if it is in order.
    pub fn literal(&mut self) -> Option<usize> {
        let first = Some(self.tokens[self.at]).filter(|first| matches!(first.kind, Open | Quoted))?;
        loop {
            let levels = self.item(0)?;
            let (end, _, next) = (self.at, self.comma(), &self.tokens[self.at - 1..]);
            // Rows of cells that were printed one by one have no brackets around them either.
            let is_row = first.is("[") && first.parent == 0 && next[1].is("[") && !next[2].is_wide();
            let is_cells = is_row && next[1].line > next[0].line && !self.leaves.last()?.is_wide();
            let is_string = first.kind == Quoted && next[1].kind == Quoted && !next[2].is(":");
            if !(is_cells || is_string) || next[1].line > next[0].line + 1 {
                self.at = end;
                return Some(levels + usize::from(levels > 0 && end > first.partner + 1));
            }
        }
    }

    fn list(&mut self, depth: usize) -> Option<usize> {
        let (tokens, open, mut below, mut has_commas) = (self.tokens, self.at, 0, None);
        self.at += 1;
        while self.at != tokens[open].partner {
            below = below.max(self.item(depth)?);
            while tokens[self.at].is(".to_string .to_owned .into .toCharArray .chars .collect s") {
                self.at = tokens[self.at + 1].partner.max(self.at) + 1;
            }
            let (is_parted, next) = (self.comma(), &tokens[self.at]);
            // Shells and NumPy write no commas at all.
            let is_spaced = next.kind == tokens[open + 1].kind && !next.is_glued;
            let is_in_order = *has_commas.get_or_insert(is_parted) == is_parted && (is_parted || is_spaced);
            (is_in_order || self.at == tokens[open].partner).then_some(())?;
        }
        self.at += 1;
        Some(below + 1)
    }

    fn item(&mut self, depth: usize) -> Option<usize> {
        let (tokens, first) = (self.tokens, self.tokens[self.at]);
        // A type or a function may stand before a list, as in `new char[] {…}`.
        let is_type = |at: usize| tokens[at].kind == Word || tokens[at].partner.abs_diff(at) == 1;
        let inner = (self.at..self.at + 6).find(|&at| depth == 0 || !is_type(at)).unwrap_or(0);
        if tokens[inner].kind == Open && depth < MAX_DEPTH {
            self.at = inner;
            let levels = self.list(depth + 1)?;
            let converts = self.at == inner + 3 && tokens[inner - 1].is("String::from String list byte");
            return Some(if converts && depth > 0 { 0 } else { levels });
        }
        (!matches!(first.kind, Open | Close | Comma) && self.at < tokens.len() - EDGE).then_some(())?;
        self.leaves.extend((first.kind != Wall || first.text == "\u{c}").then_some(first));
        self.at += 1;
        Some(0)
    }

    /// Passes a comma, or a `+` between two lines of a text. Tells whether there was one.
    fn comma(&mut self) -> bool {
        let (before, token) = (&self.tokens[self.at - 1], &self.tokens[self.at]);
        let is_there = token.kind == Comma || (token.is("+") && before.text.ends_with("\\n"));
        self.at += usize::from(is_there);
        is_there
    }
}
