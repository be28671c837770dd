//! Rewrites each row of a LaTeX table as a line with bars between its cells.

use itertools::Itertools;

use super::text_lines::PIECE;
use super::tidy::is_in_string;

/// What the start or the end of a table is rewritten as. It is no row, and so it ends a grid.
const BOUNDARY: &str = "\\table";
/// What a line of rules is rewritten as.
const RULE: &str = "+---+";

/// The rows on `line`, and the text around them. None unless the line is part of such a table.
pub fn rows(line: &str) -> Option<Vec<String>> {
    let line = line.trim();
    let first_sign = line.find(['&', '\\', '|'])?;
    if line.len() > 2 * PIECE || is_in_string(line, first_sign) {
        return None;
    } else if line.contains("|.") && !line.ends_with('|') && sudoku_row().is_match(line) {
        let apart = sudoku_row().replace_all(uncommented(line), "\n$1\n");
        let lines = apart.lines().filter(|line| !line.trim().is_empty());
        return Some(lines.map(String::from).collect());
    }
    let signs = line.matches('&').count();
    // An address and an entity have the sign too.
    let is_bare_row = signs >= 8 && !line.contains([';', '|', '=']);
    if signs > 0 && line.contains("\\\\")
        || is_bare_row
        || line.contains(" & ") && line.len() > 81 && line.contains('\\')
    {
        return Some(uncommented(line).split("\\\\").flat_map(tabular_row).collect());
    }
    // The settings of a table's columns look like a row.
    let has_only_commands =
        line.starts_with('\\') && without_commands(uncommented(line)).trim().is_empty();
    let stand_in = if line.contains("\\begin") || line.contains("\\end") { BOUNDARY } else { RULE };
    (has_only_commands && line.matches(char::is_numeric).count() < 17)
        .then(|| vec![stand_in.into()])
}

/// A row of the `sudoku` package, such as `|2|5| | |3| |9| |1|.`, give or take a cell.
fn sudoku_row() -> &'static regex_lite::Regex {
    regex!(r"((?:\|[^|.]{0,8}){8,10}\|)\.(?:\s+|$|\\end\{[^}]*\})")
}

fn tabular_row(text: &str) -> Vec<String> {
    // `\\[2pt]` sets the rows apart.
    let cells = without_commands(&regex!(r"^\*?\[[^\]]*\]").replace(text, ""));
    let row = match cells.trim() {
        "" => None,
        words if !words.contains('&') => Some(words.to_owned()),
        _ => Some(format!("| {} |", cells.split('&').map(str::trim).format(" | "))),
    };
    let boundary = |command| text.contains(command).then(|| BOUNDARY.to_owned());
    [boundary("\\begin"), row, boundary("\\end")].into_iter().flatten().collect()
}

/// `text` as it would be printed: a command's name and settings go, and its text stays.
fn without_commands(text: &str) -> String {
    let dotted = regex!(r"\\(cdot|bullet|textbullet|textperiodcentered)\b").replace_all(text, ".");
    let commands = regex!(
        r"(?x) \\begin\{[^}]*\} (\[[^\]]*\])? (\{ ([^{}] | \{ ([^{}] | \{[^{}]*\})* \})* \})*
        | \\(multicolumn|rule) (\[[^\]]*\])? \{[^}]*\} \{ ([^{}] | \{[^}]*\})* \}
        | \\(end|[hv]?phantom|[a-z]*color|cline|cmidrule|[hv]space|hhline|Xhline|noalign)
            (\[[^\]]*\])? \{[^}]*\}
        | \\[A-Za-z]+ | \\[,;:!\x20] | [{}$~\\]"
    );
    commands.replace_all(&dotted, "").into_owned()
}

fn uncommented(line: &str) -> &str {
    let comment = line.match_indices('%').find(|&(at, _)| !line[..at].ends_with('\\'));
    &line[..comment.map_or(line.len(), |(at, _)| at)]
}
