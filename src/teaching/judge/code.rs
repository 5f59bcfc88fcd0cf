//! Finds the function that plays a game among a program's tokens. It needs no grammar, only the braces.

use super::source::names;
use super::tokens::tokens;
use super::{Entry, Language};
use crate::Game;

pub struct Code<'a> {
    text: &'a str,
    tokens: Vec<&'a str>,
    language: Language,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, language: Language) -> Self {
        Self { text, tokens: tokens(text, language), language }
    }

    pub fn defines(&self, function: &str) -> bool {
        (0..self.tokens.len()).any(|at| self.at(at) == function && self.is_definition(at))
    }

    fn at(&self, index: usize) -> &str {
        self.tokens.get(index).unwrap_or(&"")
    }

    pub fn has(&self, word: &str) -> bool {
        self.tokens.contains(&word)
    }

    pub fn is_short(&self) -> bool {
        self.tokens.len() < 80
    }

    /// The name, with any dots in it, that first follows these keywords.
    pub fn name_after(&self, keywords: &[&str]) -> Option<String> {
        let mut at =
            self.tokens.windows(keywords.len()).position(|words| words == keywords)? + keywords.len();
        let mut name = self.at(at).to_string();
        while self.at(at + 1) == "." {
            at += 2;
            name = name + "." + self.at(at);
        }
        Some(name)
    }

    pub fn input_line(&self) -> Option<usize> {
        let reads = |&at: &usize| match self.at(at) {
            "input" | "prompt" | "readline" | "readFileSync" => self.at(at + 1) == "(",
            word => word == "stdin",
        };
        let before = self.before((0..self.tokens.len()).find(reads)?);
        Some(before.bytes().filter(|&byte| byte == b'\n').count() + 1)
    }

    /// The games that it may be for, the likelier first. Programs for ships often have a helper called `play`.
    pub fn games(&self, chosen: Option<Game>) -> Vec<Game> {
        let [names_ships, names_marbles] = Game::ALL.map(|game| self.has(names(game).0));
        let has_ships = names_ships || ["'^'", "\"^\""].iter().any(|ship| self.text.contains(ship));
        match chosen {
            Some(game) => vec![game],
            None if names_marbles && !names_ships => vec![Game::Marbles, Game::Ships],
            None if has_ships && !names_marbles => vec![Game::Ships],
            None => Game::ALL.into(),
        }
    }

    /// Of several definitions, that in the statement's class wins, and then one that takes a single argument.
    pub fn entry(&self, game: Game) -> Option<Entry> {
        let (class, methods) = names(game);
        let mut scopes = Scopes::default();
        let mut found = Vec::new();
        for (at, token) in self.tokens.iter().enumerate() {
            scopes.pass(self, at);
            if let Some(rank) =
                methods.iter().position(|method| method == token).filter(|_| self.is_definition(at))
            {
                let (owner, is_in_namespace) = scopes.owner(self, at);
                let is_elsewhere = !owner.as_ref().is_some_and(|owner| owner.ends_with(class));
                let takes_several =
                    self.parameters(at).is_some_and(|list| list.contains(&",") && list[0] != "self");
                found.push((
                    (is_elsewhere, takes_several, rank),
                    Entry { game, method: methods[rank], owner, is_in_namespace },
                ));
            }
        }
        found.into_iter().min_by_key(|(order, _)| *order).map(|(_, entry)| entry)
    }

    /// The tokens between the brackets after a name, unless there are more than any signature has.
    fn parameters(&self, name: usize) -> Option<&[&str]> {
        let after = self.tokens.get(name + 2..).filter(|_| self.at(name + 1) == "(")?;
        let mut depth = 1;
        let length = after.iter().take(100).position(|&token| {
            depth += i32::from(token == "(") - i32::from(token == ")");
            depth == 0
        })?;
        Some(&after[..length])
    }

    fn is_definition(&self, name: usize) -> bool {
        let (before, after) = (self.at(name.wrapping_sub(1)), self.at(name + 1));
        let is_assigned = after == "=" && self.at(name + 2) != "=";
        let has_body = self.parameters(name).is_some_and(|list| {
            let next = name + list.len() + 3;
            let has_trailing_type = self.at(next) == "-" && self.at(next + 1) == ">";
            has_trailing_type || ["{", "const", "noexcept", "throws", "override"].contains(&self.at(next))
        });
        match self.language {
            Language::Python => before == "def" || is_assigned,
            Language::Java | Language::Cpp => has_body,
            Language::JavaScript => has_body || is_assigned || before == "as" || after == ":",
        }
    }

    /// The text up to a token.
    fn before(&self, index: usize) -> &str {
        &self.text[..self.tokens[index].as_ptr().addr() - self.text.as_ptr().addr()]
    }

    fn is_indented(&self, index: usize) -> bool {
        self.before(index).ends_with([' ', '\t'])
    }
}

/// The classes and namespaces around a place in the code.
#[derive(Default)]
struct Scopes {
    /// For each open brace, the place of the keyword that named it, if one did.
    open: Vec<Option<usize>>,
    /// The keyword whose brace is yet to come. In Python, the latest `class`.
    pending: Option<usize>,
}

impl Scopes {
    fn pass(&mut self, code: &Code, at: usize) {
        match code.at(at) {
            "class" | "struct" | "namespace" | "interface" | "enum" if code.at(at + 1) != "{" => {
                self.pending = Some(at)
            }
            _ if code.language == Language::Python => {}
            "{" => self.open.push(self.pending.take()),
            "}" => drop(self.open.pop()),
            ";" | "(" => self.pending = None,
            _ => {}
        }
    }

    /// The owner of the function whose name is at this place, and whether it is a namespace.
    fn owner(&self, code: &Code, name: usize) -> (Option<String>, bool) {
        let keywords: Vec<_> = match code.language {
            Language::Python => self.pending.filter(|_| code.is_indented(name - 1)).into_iter().collect(),
            Language::Cpp => self.open.iter().take(8).flatten().copied().collect(),
            Language::Java | Language::JavaScript => {
                self.open.first().copied().flatten().into_iter().collect()
            }
        };
        let mut path: Vec<_> = keywords.iter().map(|keyword| code.at(keyword + 1)).collect();
        // As in `EllysGame::getMax` and `EllysGame.prototype.getMax`.
        let qualifier = match code.tokens[..name] {
            [.., class, ":", ":"] if !["public", "private"].contains(&class) => Some(class),
            [.., class, ".", "prototype", "."] => Some(class),
            _ => None,
        };
        path.extend(qualifier);
        let is_in_namespace =
            qualifier.is_none() && keywords.last().is_some_and(|&keyword| code.at(keyword) == "namespace");
        ((!path.is_empty()).then(|| path.join("::")), is_in_namespace)
    }
}
