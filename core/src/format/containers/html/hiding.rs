//! What a browser does not show.

use std::collections::HashSet;

use html5gum::StartTag;

use super::{attribute, text};
use crate::format::syntax::tags::TagKind;

#[derive(Default)]
pub struct Hiding {
    open: Option<Hidden>,
    /// Those that the page's own styles hide.
    classes: HashSet<String>,
}

/// An open element whose content does not count.
struct Hidden {
    name: String,
    /// How many of that name are open.
    depth: usize,
}

impl Hiding {
    pub const fn is_on(&self) -> bool {
        self.open.is_some()
    }

    /// Hides all up to the end of the element with this `name`.
    pub fn begin(&mut self, name: &str) {
        self.open = Some(Hidden { name: name.to_owned(), depth: 1 });
    }

    /// Whether `tag` opens an element that is not shown.
    pub fn hides(&self, tag: &StartTag<usize>, is_in_cell: bool) -> bool {
        let has_hidden_class = |classes: &str| {
            classes
                .split_whitespace()
                .any(|class| class == "hidden" || self.classes.contains(class))
        };
        match text(&tag.name) {
            "template" => true,
            "option" => attribute(tag, "selected").is_none(),
            _ if attribute(tag, "hidden").is_some() => true,
            _ if attribute(tag, "type").is_some_and(|it| it.eq_ignore_ascii_case("hidden")) => true,
            _ if attribute(tag, "style").is_some_and(is_hiding_style) => true,
            // Outside a cell, a class may hide a whole grid only until a script shows it.
            _ => is_in_cell && attribute(tag, "class").is_some_and(has_hidden_class),
        }
    }

    /// Learns from the rules in `css` that are like `.answer { display: none }`.
    pub fn learn_classes(&mut self, css: &str) {
        let rules = css.split('}').filter_map(|rule| rule.split_once('{'));
        for (selectors, _) in rules.filter(|(_, style)| is_hiding_style(style)) {
            // With a space in it, a selector holds only in some places or states.
            let plain = selectors.split(',').map(str::trim).filter(|it| !it.contains(' '));
            self.classes.extend(plain.filter_map(|it| Some(it.split_once('.')?.1.to_owned())));
        }
    }

    /// Follows a tag with this `name`, and says whether it is part of a hidden element.
    pub fn has(&mut self, name: &str, kind: TagKind, is_in_cell: bool) -> bool {
        let Some(hidden) = &mut self.open else { return false };
        let opens = kind == TagKind::Opening;
        // Some end tags may be left out, and the next cell or row ends whatever is still open.
        let is_after_it = match hidden.name.as_str() {
            "td" | "th" => matches!(name, "tr" | "table") || opens && matches!(name, "td" | "th"),
            "tr" => name == "table" || opens && name == "tr",
            "option" => name == "select" || opens && name == "option",
            "table" | "div" | "template" => false,
            _ => is_in_cell && matches!(name, "td" | "th" | "tr"),
        };
        if hidden.name == name {
            hidden.depth = if opens { hidden.depth + 1 } else { hidden.depth - 1 };
        }
        if is_after_it || hidden.depth == 0 {
            self.open = None;
        }
        !is_after_it
    }
}

fn is_hiding_style(style: &str) -> bool {
    let style = style.to_ascii_lowercase().replace(char::is_whitespace, "");
    style.contains("display:none") || style.contains("visibility:hidden")
}
