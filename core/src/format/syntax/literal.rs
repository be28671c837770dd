//! The lists and objects of Python, JavaScript, C, Rust, MATLAB, R, MiniZinc and their like.

use super::tidy::in_ascii;
use super::token::FEWEST_CELLS;
use super::tree::{Step, Tree};
use super::value::Shape;
use crate::format::error::Cause;
use crate::printable::printable;

/// In lines. Past this, a `/*` was some other sign.
const LONGEST_COMMENT: usize = 50;

#[derive(Default)]
pub struct Literal {
    /// The bracket that must close each that is open.
    closers: Vec<char>,
    last: Last,
    /// A word or a string that is a value, unless the next token makes it a key or a call's name.
    pending: Option<Scalar>,
    /// The line on which a `/*` has opened a comment.
    comment_line: Option<usize>,
    /// A list has opened with `[|`, as in MiniZinc or F#. Elsewhere a bar after a word is drawn.
    has_bars: bool,
}

struct Scalar {
    line: usize,
    shape: Shape,
    text: String,
}

/// What came last, and so what may follow without a comma.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Last {
    /// A comma or an opening bracket.
    #[default]
    Separator,
    Key,
    /// A value that only spaces may part from the next, as in NumPy and MATLAB.
    Item,
    /// An object or a long word, which is how a record that was cut shows where the next starts.
    Record,
}

enum Token<'a> {
    Open(char),
    Close(char),
    Comma,
    Semicolon,
    Bar,
    KeySign,
    String(&'a str),
    Word(&'a str),
    Space,
    CommentStart,
}

impl Literal {
    /// Reads `text`, which is on this `line`, into `tree`.
    pub fn read(&mut self, line: usize, text: &str, ends_line: bool, tree: &mut Tree) -> Step {
        let mut consumed = 0;
        while consumed < text.len() {
            let rest = &text[consumed..];
            if let Some(first_line) = self.comment_line {
                if line > first_line + LONGEST_COMMENT {
                    return Step::Broken(broken("a comment is not closed"));
                }
                let end = rest.find("*/");
                self.comment_line = self.comment_line.filter(|_| end.is_none());
                consumed += end.map_or(rest.len(), |at| at + "*/".len());
                continue;
            }
            let (token, length) = match next_token(rest) {
                Some((_, length)) if length == rest.len() && !ends_line => break,
                Some(next) => next,
                None if ends_line => return Step::Broken(broken("a string is not closed")),
                None => break,
            };
            consumed += length;
            self.has_bars |= rest.starts_with("[|");
            if let Err(cause) = self.take(line, token, tree) {
                return Step::Broken(cause);
            } else if let Some(step) = tree.stop(consumed) {
                return step;
            }
        }
        if ends_line && consumed == text.len() {
            self.settle(tree);
        }
        Step::Unfinished(consumed)
    }

    fn take(&mut self, line: usize, token: Token, tree: &mut Tree) -> Result<(), Cause> {
        match token {
            Token::Space => {}
            Token::CommentStart => self.comment_line = Some(line),
            Token::Open(bracket) => self.open(line, bracket, tree)?,
            Token::Close(bracket) => self.close(bracket, tree)?,
            Token::String(text) => self.hold(line, Shape::String, unescaped(text), tree)?,
            Token::Word(text) => self.hold(line, Shape::Bare, in_ascii(text).into(), tree)?,
            Token::KeySign => {
                let key = self.pending.take().filter(|_| self.last != Last::Key);
                tree.key(&key.ok_or_else(|| broken("a colon has no key before it"))?.text);
                self.last = Last::Key;
            }
            Token::Comma => {
                self.settle(tree);
                if matches!(self.last, Last::Separator | Last::Key) {
                    // JavaScript lets a list have holes.
                    tree.scalar(line, Shape::Bare, "");
                }
                self.last = Last::Separator;
            }
            Token::Bar if !self.has_bars && self.pending.is_some() => {
                return Err(broken("a bar stands among its items"));
            }
            // In braces it ends a statement of a program.
            Token::Semicolon if self.closers.last() == Some(&'}') => {
                return Err(broken("a semicolon stands among its items"));
            }
            Token::Semicolon | Token::Bar => {
                self.settle(tree);
                tree.scalar(line, Shape::RowEnd, "");
                self.last = Last::Separator;
            }
        }
        Ok(())
    }

    fn open(&mut self, line: usize, bracket: char, tree: &mut Tree) -> Result<(), Cause> {
        // The name before a bracket is that of a call or a type: `array(`, `vec![`, `int[]`.
        self.pending.take_if(|word| is_name(word));
        self.settle(tree);
        if self.last == Last::Record {
            return Err(broken("a comma is missing"));
        }
        self.closers.push(match bracket {
            '[' => ']',
            '{' => '}',
            _ => ')',
        });
        self.last = Last::Separator;
        tree.open(line, Shape::List)
    }

    fn close(&mut self, bracket: char, tree: &mut Tree) -> Result<(), Cause> {
        self.settle(tree);
        if self.closers.pop() != Some(bracket) {
            return Err(broken(&format!("'{bracket}' closes no bracket of its kind")));
        }
        if self.last == Last::Key {
            tree.scalar(0, Shape::Bare, "");
        }
        tree.close();
        self.last = if bracket == '}' { Last::Record } else { Last::Item };
        Ok(())
    }

    fn hold(
        &mut self,
        line: usize,
        shape: Shape,
        text: String,
        tree: &mut Tree,
    ) -> Result<(), Cause> {
        // In `new int[]`, both words are the name.
        self.pending.take_if(|word| word.text == "new");
        self.settle(tree);
        if self.last == Last::Record {
            return Err(broken(&format!("a comma is missing before '{}'", printable(&text))));
        }
        self.pending = Some(Scalar { line, shape, text });
        Ok(())
    }

    /// Makes a value of the word that was pending.
    fn settle(&mut self, tree: &mut Tree) {
        let Some(Scalar { line, shape, text }) = self.pending.take() else { return };
        tree.scalar(line, shape, &text);
        let is_long_word = shape == Shape::Bare && text.len() >= FEWEST_CELLS;
        self.last = if is_long_word || self.last == Last::Key { Last::Record } else { Last::Item };
    }
}

/// The token that `text` starts with, and its length. None if it is a string that does not end.
fn next_token(text: &str) -> Option<(Token<'_>, usize)> {
    let first = text.chars().next()?;
    let token = match first {
        '[' | '{' | '(' => Token::Open(first),
        ']' | '}' | ')' => Token::Close(first),
        ',' => Token::Comma,
        ';' => Token::Semicolon,
        '|' => Token::Bar,
        ':' | '=' => Token::KeySign,
        '"' | '\'' | '`' | '“' | '‘' => return string(text, first),
        _ if text.starts_with("/*") => return Some((Token::CommentStart, "/*".len())),
        _ if is_comment(text) => return Some((Token::Space, text.len())),
        // This is the second half of PHP's `=>`, or a quotation in mail.
        '>' => Token::Space,
        _ if first.is_whitespace() => Token::Space,
        _ => {
            let length = text.find(ends_word).unwrap_or(text.len());
            return Some((Token::Word(&text[..length]), length));
        }
    };
    Some((token, first.len_utf8()))
}

fn is_comment(text: &str) -> bool {
    // MATLAB ends a line that goes on with three dots.
    ["#", "//", "%", "-- ", "<-", "←"].iter().any(|sign| text.starts_with(sign)) || text == "..."
}

fn ends_word(character: char) -> bool {
    character.is_whitespace() || "[]{}(),;:=|\"'".contains(character)
}

fn string(text: &str, quote: char) -> Option<(Token<'_>, usize)> {
    let closing = match quote {
        '“' => '”',
        '‘' => '’',
        _ => quote,
    };
    let start = quote.len_utf8();
    let mut rest = text[start..].char_indices();
    while let Some((at, character)) = rest.next() {
        if character == '\\' {
            rest.next();
        } else if character == closing {
            let end = start + at;
            return Some((Token::String(&text[start..end]), end + closing.len_utf8()));
        }
    }
    None
}

/// Most languages escape as JSON does.
fn unescaped(text: &str) -> String {
    if !text.contains('\\') {
        return text.to_owned();
    }
    serde_json::from_str(&format!("\"{text}\"")).unwrap_or_else(|_| text.replace("\\n", "\n"))
}

fn is_name(word: &Scalar) -> bool {
    word.shape == Shape::Bare && word.text.starts_with(|c: char| c.is_alphabetic() || c == '&')
}

fn broken(fault: &str) -> Cause {
    Cause::Other(format!("the list is broken: {fault}"))
}
