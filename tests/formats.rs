//! Reading and writing puzzles as text.

use std::fs;
use std::path::Path;

use stepdoku::Format;
use stepdoku::internal::read_all;

#[test]
fn samples_read_as_listed() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    for case in table.lines().skip(1) {
        let [file, outcome, expected] = case.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let results = read_all(&fs::read(folder.join(file)).unwrap());
        let shown: Vec<_> = results
            .iter()
            .map(|result| match result {
                Ok(record) => record.position.write(Format::Line),
                Err(error) => error.to_string(),
            })
            .collect();
        match outcome {
            "reads" => assert_eq!(shown.join(" "), expected, "{file}"),
            _ => assert!(
                matches!(results[..], [Err(_)]) && shown[0].contains(expected),
                "{file}: {shown:?}"
            ),
        }
    }
}
