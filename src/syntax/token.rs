//! The words and symbols that a file is made of.

use logos::Logos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: Kind,
    pub start: u32,
    /// Equal to `start` if the token wasn't written, but was put in to mend the file.
    pub end: u32,
}

/// The order matters: the tests on a kind compare it with the ends of its group.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[logos(skip r"[ \t]+")]
#[rustfmt::skip]
pub enum Kind {
    // Reserved words.
    #[token("after")] After,
    #[token("always")] Always,
    #[token("and")] And,
    #[token("animate")] Animate,
    #[token("break")] Break,
    #[token("broadcast")] Broadcast,
    #[token("continue")] Continue,
    #[token("destroy")] Destroy,
    #[token("else")] Else,
    #[token("enum")] Enum,
    #[token("every")] Every,
    #[token("expect")] Expect,
    #[token("false")] False,
    #[token("fn")] Fn,
    #[token("for")] For,
    #[token("forever")] Forever,
    #[token("if")] If,
    #[token("in")] In,
    #[token("is")] Is,
    #[token("let")] Let,
    #[token("none")] Nothing,
    #[token("not")] Not,
    #[token("object")] Object,
    #[token("or")] Or,
    #[token("repeat")] Repeat,
    #[token("return")] Return,
    #[token("self")] This,
    #[token("send")] Send,
    #[token("spawn")] Spawn,
    #[token("then")] Then,
    #[token("together")] Together,
    #[token("true")] True,
    #[token("until")] Until,
    #[token("var")] Var,
    #[token("wait")] Wait,
    #[token("when")] When,
    #[token("while")] While,
    #[token("with")] With,

    // Words of the language that can be names too.
    #[token("action")] Action,
    #[token("as")] As,
    #[token("behavior")] Behavior,
    #[token("do")] Do,
    #[token("enter")] Enter,
    #[token("event")] Event,
    #[token("exit")] Exit,
    #[token("final")] Final,
    #[token("goal")] Goal,
    #[token("input")] Input,
    /// The word `kind`.
    #[token("kind")] Sort,
    #[token("machine")] Machine,
    #[token("network")] Network,
    #[token("on")] On,
    #[token("over")] Over,
    #[token("panel")] Panel,
    #[token("race")] Race,
    #[token("recall")] Recall,
    #[token("record")] Record,
    #[token("start")] Start,
    #[token("state")] State,
    #[token("stored")] Stored,
    #[token("test")] Test,
    #[token("to")] To,
    #[token("ui")] Ui,
    #[token("use")] Use,
    #[token("using")] Using,
    #[token("within")] Within,
    /// The lexer carries it on through letters beyond ASCII.
    #[regex("[a-zA-Z_][a-zA-Z0-9_]*")] Name,

    // Symbols, each with its full-width twin. A line goes on after any but the first three.
    #[regex(r"[}｝]")] CloseBrace,
    #[regex(r"[)）]")] CloseRound,
    #[regex(r"[\]］]")] CloseSquare,
    #[regex(r"[{｛]")] OpenBrace,
    #[regex(r"[(（]")] OpenRound,
    #[regex(r"[\[［]")] OpenSquare,
    #[regex(r"[;；]")] Semicolon,
    #[regex(r"[,，]")] Comma,
    #[regex(r"[:：]")] Colon,
    #[regex(r"[.．]")] Dot,
    #[regex(r"[.．][.．]")] Through,
    #[regex(r"[.．][.．][<＜]")] UpTo,
    #[regex(r"[\-－][>＞]")] Arrow,
    #[regex(r"[=＝]")] Assign,
    #[regex(r"[+＋][=＝]")] AddAssign,
    #[regex(r"[\-－][=＝]")] SubtractAssign,
    #[regex(r"[*＊][=＝]")] MultiplyAssign,
    #[regex(r"[/／][=＝]")] DivideAssign,
    #[regex(r"[=＝][=＝]")] Equal,
    #[regex(r"[!！][=＝]")] NotEqual,
    #[regex(r"[<＜]")] Less,
    #[regex(r"[<＜][=＝]")] LessOrEqual,
    #[regex(r"[>＞]")] Greater,
    #[regex(r"[>＞][=＝]")] GreaterOrEqual,
    #[regex(r"[+＋]")] Plus,
    #[regex(r"[\-－]")] Minus,
    #[regex(r"[*＊]")] Star,
    #[regex(r"[/／]")] Slash,
    #[regex(r"[%％]")] Percent,

    #[regex(r"[0-9]+([.．][0-9]+)?")] Number,
    #[regex(r"[#＃][0-9a-zA-Z]*")] Color,
    #[regex(r"\r\n?|\n")] LineBreak,
    #[regex(r"[/／][/／]")] Comment,
    #[regex(r#"["＂]"#)] Quote,

    // Never correct, but common in other languages.
    #[regex(r"[!！]")] Bang,
    #[regex(r"[=＝][>＞]|⇒")] FatArrow,
    #[regex(r"[+＋][+＋]")] Increment,
    #[regex(r"[\^＾]|[*＊][*＊]")] Power,
    #[regex(r"[?？]")] Question,
    #[token("。")] FullStop,
    #[token("/*")] BlockComment,
    #[regex("['＇`“”„‘’「『«]")] OtherQuote,
    /// Stands for one of our symbols: see `lexer::our_spelling`.
    #[regex(r"[&＆]+|[|｜]+|===|!==|<>|~=|-->|\.\.\.|[–—−]>?|[-－]》|[《》]=?|、、|[→➔➜⟶≠≤≥×÷…、【】]")] Lookalike,

    // The rest aren't matched by a pattern.
    /// `--` at the end of a line. Elsewhere it is two minus signs.
    Decrement,
    Unknown,
    /// A reserved word that names an argument.
    Label,
    /// A whole text with no gaps. One with gaps is made of the next five.
    Text,
    TextStart,
    TextEnd,
    Letters,
    GapStart,
    GapEnd,
    /// A value that has been reported as wrong.
    Broken,
    /// A line that has been reported as wrong.
    Lost,
    /// `{ … }` with all that it holds, while the line around it is being mended.
    Braces,
    ReadDeclarations,
    ReadStatements,
    ReadInputs,
    ReadValue,
}

impl Kind {
    /// The kind of a piece of code that is exactly one word or symbol.
    pub fn of(spelling: &str) -> Option<Self> {
        let mut lexer = Self::lexer(spelling);
        lexer.next()?.ok().filter(|_| lexer.span() == (0..spelling.len()))
    }

    pub fn at(self, start: u32, end: u32) -> Token {
        Token { kind: self, start, end }
    }

    pub fn is_reserved(self) -> bool {
        self <= Self::With
    }

    pub fn is_word(self) -> bool {
        self <= Self::Name
    }

    pub fn is_name(self) -> bool {
        self.is_word() && !self.is_reserved()
    }

    pub fn is_assignment(self) -> bool {
        (Self::Assign..=Self::DivideAssign).contains(&self)
    }

    pub fn is_comparison(self) -> bool {
        (Self::Equal..=Self::GreaterOrEqual).contains(&self)
    }

    pub fn is_opener(self) -> bool {
        matches!(self, Self::OpenBrace | Self::OpenRound | Self::OpenSquare | Self::GapStart)
    }

    pub fn is_closer(self) -> bool {
        matches!(self, Self::CloseBrace | Self::CloseRound | Self::CloseSquare | Self::GapEnd)
    }

    /// Whether a line break after this doesn't count.
    pub fn leads_on(self) -> bool {
        (Self::OpenBrace..=Self::Percent).contains(&self)
            || matches!(self, Self::And | Self::Or | Self::Not | Self::In | Self::Is | Self::Then | Self::Else)
    }

    /// Whether what follows is more of the same declaration or statement, even on the next line.
    pub fn wants_more(self) -> bool {
        self.leads_on() && !matches!(self, Self::OpenBrace | Self::Semicolon)
    }

    /// Whether a line break before this doesn't count.
    pub fn follows_on(self) -> bool {
        matches!(self, Self::OpenBrace | Self::Dot | Self::Else | Self::Then | Self::And | Self::Or)
    }
}

/// The ASCII twin of a full-width character, or else the character itself.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        _ => character,
    }
}
