//! The readers against other people's files, found through `GOBANG_TEST_DATA`.

use std::path::Path;

use serde_json::Value;

use crate::support::*;

fn published(file: &str) -> Vec<u8> {
    let folder = std::env::var_os("GOBANG_TEST_DATA")
        .expect("GOBANG_TEST_DATA must name the folder of published data");
    let path = Path::new(&folder).join("records").join(file);
    std::fs::read(&path)
        .unwrap_or_else(|error| panic!("GOBANG_TEST_DATA lacks {}: {error}", path.display()))
}

#[test]
#[ignore = "needs GOBANG_TEST_DATA"]
fn published_files_are_read_as_another_reader_read_them() {
    let list = String::from_utf8(published("expected.jsonl")).unwrap();
    assert!(!list.is_empty(), "expected.jsonl is empty");
    for case in list.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let file = case["file"].as_str().unwrap();
        let number = |field: &str| case[field].as_u64().map(|number| number as usize);
        let reading = read(published(file));
        let mut moves: Vec<_> = case["moves"].as_str().unwrap().split(' ').collect();
        assert_eq!(reading.games[0].moves, moves.len(), "{file}");
        if let Some(ply) = number("illegal_ply") {
            assert_eq!(cuts(&reading), [(ply, moves[ply - 1], OCCUPIED, 0)], "{file}");
            moves.truncate(ply - 1);
        }
        assert_eq!(line(&reading.record), moves.join(" "), "{file}");
        assert_eq!(case["size"], reading.record.setup().size.get(), "{file}");
        assert_eq!(reading.games.len(), number("games").unwrap_or(1), "{file}");
        if let Some(nodes) = number("nodes") {
            let cut: usize = cuts(&reading).iter().map(|cut| 1 + cut.3).sum();
            assert_eq!(reading.record.node_count() + cut, nodes, "{file}");
        }
    }
}
