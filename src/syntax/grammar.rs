//! Runs the parser that is generated from `grammar/vrflow.lalrpop`.

use lalrpop_util::{ParseError, lalrpop_mod};

use super::File;
use super::lexer::Lexed;
use super::nodes::Builder;
use super::token::{Kind, Token};
use super::tree::Declaration;
use crate::diagnostic::Diagnostic;

lalrpop_mod!(
    #[allow(clippy::all, unused_imports)]
    generated,
    "/vrflow.rs"
);

/// Reads a whole file, or gives the token that doesn't fit.
pub(super) fn read(
    file: File,
    lexed: &Lexed,
    tokens: &[Token],
    errors: &mut Vec<Diagnostic>,
) -> Result<Vec<Declaration>, Token> {
    let mut builder = Builder::new(file, lexed);
    let declarations = run(&mut builder, Kind::ReadDeclarations, tokens);
    let declarations = declarations.map_err(|stuck| tokens[stuck.at.min(tokens.len() - 1)])?;
    errors.append(&mut builder.errors);
    Ok(declarations)
}

/// Whether the tokens can be read as `goal`, one of the `Read…` kinds.
pub(super) fn fits(file: File, goal: Kind, tokens: &[Token]) -> Result<(), Stuck> {
    run(&mut Builder::new(file, &Lexed::default()), goal, tokens).map(drop)
}

pub(super) struct Stuck {
    /// The first token that doesn't fit, or their number if they end too soon.
    pub at: usize,
    expected: Vec<String>,
}

impl Stuck {
    /// Whether this would have fitted, named as in the grammar.
    pub fn wants(&self, terminal: &str) -> bool {
        self.wanted().any(|wanted| wanted == terminal)
    }

    pub fn wanted(&self) -> impl Iterator<Item = &str> {
        self.expected.iter().map(|expected| expected.trim_matches('"'))
    }
}

fn run(builder: &mut Builder, goal: Kind, tokens: &[Token]) -> Result<Vec<Declaration>, Stuck> {
    let mut last = 0;
    let mut written = tokens.iter().enumerate();
    let mut owed = Some(goal.at(0, 0));
    let mut feed = std::iter::from_fn(|| {
        let token = owed.take().or_else(|| {
            let (index, &token) = written.next()?;
            last = index;
            if token.kind != Kind::Braces {
                return Some(token);
            }
            owed = Some(Token { kind: Kind::CloseBrace, ..token });
            Some(Token { kind: Kind::OpenBrace, ..token })
        })?;
        Some((token.start, token, token.end))
    });
    generated::StartParser::new().parse(builder, &mut feed).map_err(|error| match error {
        ParseError::UnrecognizedEof { expected, .. } => Stuck { at: tokens.len(), expected },
        ParseError::UnrecognizedToken { expected, .. } => Stuck { at: last, expected },
        _ => Stuck { at: last, expected: Vec::new() },
    })
}
