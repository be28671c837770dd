//! JSON, XML, HTML and CSV mean what their standards say, and a broken one is refused whole.

use itertools::Itertools;
use serde_json::json;
use stepdoku::{Format, Position, Reader, read_all};

use crate::refusals::all_refused;
use crate::{A, A_SOLVED, B, answers, fill, read, with_row};

/// The puzzles of `text` in the column or under the key with this `name`.
fn in_field(name: &str, text: &str) -> Vec<String> {
    let mut answers = Vec::new();
    let mut emit = |answer: Result<stepdoku::Record, stepdoku::ReadError>| {
        answers.push(answer.map_or_else(|it| it.to_string(), |it| it.position.write(Format::Line)));
    };
    let mut reader = Reader::new().with_field(name);
    reader.feed(text.as_bytes(), &mut emit);
    reader.finish(&mut emit);
    answers
}

fn with_entry() -> Position {
    A.replacen("94.", "94+8", 1).parse().unwrap()
}

#[test]
fn several_unknown_grids_are_an_error_that_the_field_settles() {
    for text in [
        format!("left,right\n{A},{B}"),
        json!({"left": A, "right": B}).to_string(),
        json!({"all": [{"left": A, "right": B}]}).to_string(),
        format!("<pair><left>{A}</left><right>{B}</right></pair>"),
        format!("<table><tr><th>left<th>right<tr><td>{A}<td>{B}</table>"),
    ] {
        all_refused([(text.clone(), "several grids (left, right)")]);
        assert_eq!(in_field("Right", &text), [B], "{text}");
        assert!(in_field("middle", &text)[0].contains("no field 'middle'"), "{text}");
    }
    assert_eq!(in_field("solution", &format!("puzzle,solution\n{A},{A_SOLVED}")), [A_SOLVED]);
    assert_eq!(read(json!({"easy": A, "hard": B}).to_string()), [A, B]);
    assert_eq!(read(json!({"2026-12-24": A, "2026-12-25": A}).to_string()), [A, A]);
}

#[test]
fn a_game_in_progress_is_no_second_puzzle() {
    let state = with_entry().write(Format::Line);
    let entries = format!("..8{}", ".".repeat(78));
    for text in [
        json!({"puzzle": A, "solution": A_SOLVED, "user_inputs": entries}).to_string(),
        json!({"board": state, "mission": A}).to_string(),
        json!({"original": {"grid": A}, "current": {"grid": state}}).to_string(),
        json!({"puzzle": A, "current": state, "steps": [A, state]}).to_string(),
        json!({"boards": [{"uid": 3, "initialBoard": A}], "savedGames": [{"uid": 3, "currentBoard": state}]})
            .to_string(),
        format!("<row><field name=\"puzzle\">{A}</field><field name=\"current\">{state}</field></row>"),
        fill(&format!("<table>{}</table>", format!("<tr>{}", "<td><input readonly value='@'>".repeat(9)).repeat(9)), A, "").replacen("readonly value=''", "value=8", 1),
        format!("id,givens,board\n1,{A},{state}"),
        format!("<save><puzzle>{A}</puzzle><current>{state}</current></save>"),
    ] {
        assert_eq!(text.parse(), Ok(with_entry()), "{text}");
    }
}

#[test]
fn a_key_names_a_rule_only_if_it_is_that_word() {
    let record = |key: &str| json!({"puzzle": A, key: [1]}).to_string();
    assert_eq!(read(["hyperlinks", "diagonalSymmetry", "colours"].map(record).join("\n")), [A; 3]);
    all_refused(["hyper", "diagonals", "anti_knight"].map(|key| (record(key), "extra rules")));
}

#[test]
fn broken_json_is_one_error_at_its_line() {
    let list = format!(
        "[\n  {{\"puzzle\": \"{A}\"}},\n  {{\"puzzle\": \"{A}\"}}\n  {{\"puzzle\": \"{A}\"}}\n]"
    );
    let results = read(format!("{list}\n{B}"));
    assert!(
        matches!(&results[..], [e, b] if e.starts_with("line 4: the JSON is broken") && b == B),
        "{results:?}"
    );

    let record = |puzzle| json!({"id": 1, "tags": [[1], "a"], "puzzle": puzzle}).to_string();
    for end in 1..record(B).len() {
        let text = [&record(A), &record(B)[..end], &record(B), &record(A)].join("\n");
        assert_eq!(answers(&text), [A, "error", B, A], "{text}");
        assert!(read(&text)[1].starts_with("line 2: "), "{text}");
    }
}

#[test]
fn a_record_without_its_puzzle_keeps_its_id() {
    for text in [
        format!("id,puzzle\na,{A}\nb,"),
        json!([{"id": "a", "cells": A}, {"id": "b", "cells": null}]).to_string(),
        json!([{"id": "a", "puzzle": A}, {"id": "b", "puzzle": &A[1..]}]).to_string(),
    ] {
        assert_eq!(read_all(text.as_bytes())[1].as_ref().unwrap_err().id(), Some("b"), "{text}");
    }
}

#[test]
fn html_is_read_as_it_is_shown() {
    let table = |cell: &str, blank| {
        fill(
            &format!("<table>{}</table>", format!("<tr>{}</tr>", cell.repeat(9)).repeat(9)),
            A,
            blank,
        )
    };
    let plain = table("<td>@</td>", "");
    for text in [
        table("<TD><INPUT SIZE=2 VALUE='@'></TD>", ""),
        table(
            "<td><input oninput=\"if(value>9)undo()\" value=\"@\"><input type=hidden value=5></td>",
            "",
        ),
        table(&format!("<td style=\"{}\">@</td>", "border-top:1px;".repeat(9)), ""),
        table("<td>@</td>", "<span hidden><b>5</b></span>"),
        table("<td>@<i style=\"display: none\">7</i></td><td hidden>1</td>", ""),
        table("<td><div><p>@</p></div></td>", ""),
        table("<td><select><option>1<option selected>@<option>2</select></td>", ""),
        format!(
            "<div><style>p, .h {{ display: none }} .paused td {{ display: none }}</style>{}</div>",
            table("<td>@</td>", "<i class='small h'>5</i>")
        ),
        format!("<div>{plain}<a href=\"https://example.org/?p={A}\">Solve</a></div>"),
        plain.replace("<td></td><td></td>", "<td colspan=2></td>"),
        plain
            .replacen("<td></td>", "<td rowspan=2></td>", 2)
            .replacen("<td>1</td><td></td>", "<td>1</td>", 1)
            .replacen("<td rowspan=2>", "<td>", 1),
        format!(
            "<!DOCTYPE html>\n<html><script>if (a<b) x = '<table>';</script><!-- {B} -->{plain}"
        ),
        format!("<html><script>\nconst puzzle = \"{A}\", sizes = [1, 2,</script></html>"),
    ] {
        assert_eq!(read(&text), [A], "{text}");
    }
    all_refused([(plain.replacen("<td>4</td><td></td>", "<td colspan=2>4</td>", 1), "r1c2")]);
}

#[test]
fn xml_has_records_too() {
    let text = format!(
        "<?xml version=\"1.0\"?>\n<set>\n<item id=\"x&amp;y\"><![CDATA[{A}]]></item>\n\
         <item id=\"2\" solution=\"{A_SOLVED}\" cells=\"{B}\"/>\n</set>"
    );
    let mut ids = read_all(text.as_bytes()).into_iter().map(|record| record.unwrap().id.unwrap());
    assert_eq!((read(&text), ids.join(" ")), (vec![A.into(), B.into()], "x&y 2".into()));
    assert_eq!(answers(format!("<set>\n<item>{A}</itme>\n</set>\n{B}")), ["error", B]);
}

#[test]
fn a_line_of_another_size_is_refused_as_that() {
    let hexadoku = "1.A..G..5..C.F..".repeat(16);
    all_refused([
        ("1..4.4....2.3..1".into(), "4 by 4"),
        ("1004040000203001".into(), "4 by 4"),
        ("1..4.6".repeat(6), "6 by 6"),
        (hexadoku, "16 by 16"),
        (json!([[1, 0, 0, 4], [0, 4, 0, 0], [0, 0, 2, 0], [3, 0, 0, 1]]).to_string(), "4 by 4"),
    ]);
}

#[test]
fn a_header_is_a_first_row_only_where_that_makes_a_proper_puzzle() {
    let table = |puzzle: &str| {
        crate::rows("| @ | @ | @ | @ | @ | @ | @ | @ | @ |", puzzle, " ").replacen(
            '\n',
            "\n|---|---|\n",
            1,
        )
    };
    let proper = with_row(A_SOLVED, 1, ".........");
    assert_eq!(read(table(&proper)), [proper]);
    all_refused([(table(&format!(".........{}", &A[..72])), "8 rows under a header")]);
}

#[test]
fn only_a_real_tag_ends_a_document() {
    let row = format!("<tr>{}</tr>\n", "<td>@</td>".repeat(9));
    let table = |inside: &str| {
        fill(&format!("<table>\n{}{inside}\n{}</table>", row.repeat(4), row.repeat(5)), A, "")
    };
    for text in [
        table("<!-- </table> -->"),
        table("<!--\n</table>\n-->"),
        table("<script>end = '</table>'</script>"),
        table("<col title=\"\n</table>\">"),
        format!("<set>\n <note><![CDATA[a > b </set>]]></note>\n <item>{A}</item>\n</set>"),
        format!("<set>\n <set/>\n <item>{A}</item>\n</set>"),
        format!("<game\n  data=\"{A}\"\n/>"),
        format!("<set><item>{A}</item></set\n>"),
    ] {
        // After its end, a `<` is no tag.
        assert_eq!(read(format!("{text}\nr1c1<r1c2\n{B}")), [A, B], "{text}");
    }
}

#[test]
fn html_that_breaks_off_in_a_tag_does_not_hide_what_follows() {
    for cut in ["<p>See <a href=\"/pla", "<p>Fine <!-- but", "<p>Bye</", "<script>cells = [4, 0,"] {
        assert_eq!(answers(format!("{A}\n{cut}\n{B}")), [A, "error", B], "{cut}");
    }
}

#[test]
fn quotes_in_csv_mean_what_the_standard_says() {
    let grid = crate::bare(B);
    let text = format!(
        "source;puzzle\n5\" card;{A}\n\"Paper; page 7\";\"{A}\"\n\"The \"\"Sun\"\"\n\";\"{grid}\"\nlast;{A}"
    );
    assert_eq!(read(text), [A, A, B, A]);
    assert_eq!(read(format!("\"{grid}\";\"two\nlines\"\n{A};one line")), [B, A]);
}

#[test]
fn what_follows_a_cut_document_and_an_empty_line_is_read() {
    let list = crate::rows("     @ @ @ @ @ @ @ @ @;", B, "0");
    let nexts = [
        format!("[10:11] <al> {B}"),
        crate::bare(B),
        format!("grid = [{}];", list.trim_start()),
        format!("<games>\n<game>{B}</game>\n</games>"),
        format!("<table><tr><td>1</td><td>{B}</td></tr></table>"),
    ];
    let cuts = [
        "<table><tr><td>9<td>4<td><td><td>2<td><td>7</td>",
        "[{\"id\": 1, \"puz",
        "<?xml version=\"1.0\"?>\n<set>\n<item>94",
        "<set>\n<a/>\n<item data=\"94",
    ];
    for (cut, next) in cuts.iter().cartesian_product(&nexts) {
        assert_eq!(answers(format!("{cut}\n\n{next}")), ["error", B], "{cut}\n{next}");
    }
}

#[test]
fn xml_may_have_spaces_that_do_not_break() {
    assert_eq!(read(format!("<game\u{a0}data=\"{A}\"/>")), [A]);
}
