//! The four languages, and how to tell them apart.

/// A language for which there is a harness and a driver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Language {
    Python,
    Java,
    Cpp,
    JavaScript,
}

impl Language {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Python, Self::Java, Self::Cpp, Self::JavaScript];

    /// Such as `cpp`.
    pub fn id(self) -> &'static str {
        ["python", "java", "cpp", "javascript"][self as usize]
    }

    /// Such as `C++`.
    pub fn name(self) -> &'static str {
        ["Python", "Java", "C++", "JavaScript"][self as usize]
    }

    /// Phrases that the other three seldom have.
    fn marks(self) -> &'static [&'static str] {
        match self {
            Self::Python => &[" in range(", "elif ", "lambda ", "while True", "input()"],
            Self::Java => &[
                "String[",
                "String ",
                "public class",
                "public int",
                "public static",
                "java.",
                "char[]",
                ".charAt(",
            ],
            Self::Cpp => &[
                "#include",
                "std::",
                "vector<",
                "vector <",
                "public:",
                "using namespace",
                "string play",
                "string&",
            ],
            Self::JavaScript => &[
                "function ",
                "function(",
                "=>",
                "let ",
                "===",
                "!==",
                "console.",
                "export",
                ".split(",
                ".join(",
            ],
        }
    }

    pub(super) fn of(text: &str) -> Option<Self> {
        if text.lines().any(|line| line.trim_start_matches([' ', '\t', '\u{feff}']).starts_with("def ")) {
            return Some(Self::Python);
        }
        let score = |language: &Self| language.marks().iter().filter(|mark| text.contains(**mark)).count();
        // Of equals, the last is taken.
        let best = Self::ALL.into_iter().rev().max_by_key(score).filter(|best| score(best) > 0);
        // Only JavaScript can write a class without a type.
        best.or_else(|| text.trim_ascii_start().starts_with("class ").then_some(Self::JavaScript))
    }
}
