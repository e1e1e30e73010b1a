//! A list of names, as people type it or paste it from a chat.

use gobang_protocol::Name;

/// What follows the number or the bullet of a line such as `1. Ann`.
fn unmarked(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|letter| matches!(letter, '0'..='9' | '０'..='９'));
    match rest.len() < line.len() {
        true => rest.strip_prefix(['.', ')', '、', '．', '）', '\t', ' ']),
        false => line.strip_prefix(['-', '*', '•', '·']),
    }
}

/// The names, and the lines above a numbered list, which are taken for its title. There is a name on
/// each line or, on a single line, a comma between them.
pub fn names_in(list: &str) -> (Vec<Name>, Vec<&str>) {
    let mut lines: Vec<_> = list.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let mut title = Vec::new();
    if let [line] = lines[..] {
        lines = line.split([',', ';', '\t', '，', '；', '、']).collect();
    } else if lines.iter().filter_map(|line| unmarked(line)).count() > 1 {
        title.extend(lines.iter().take_while(|line| unmarked(line).is_none()));
        lines = lines[title.len()..].iter().map(|line| unmarked(line).unwrap_or(line)).collect();
    }
    (lines.into_iter().map(Name::new).filter(|name| !name.as_str().is_empty()).collect(), title)
}

#[test]
fn a_list_reads_the_same_however_it_is_laid_out() {
    for (list, title) in [
        ("Ann\n小林\n007", ""),
        (" Ann \r\n\r\n小林\r\n007\r\n", ""),
        ("Ann, 小林、007;", ""),
        ("#接龙\nWho plays?\n\n1. Ann\n２、小林\n007", "#接龙Who plays?"),
        ("1\tAnn\n2 小林\n3\t007\n", ""),
        ("Cup\n- Ann\n• 小林\n* 007\n", "Cup"),
    ] {
        let (names, above) = names_in(list);
        assert_eq!(
            (names, above.concat()),
            (["Ann", "小林", "007"].map(Name::new).into(), title.into())
        );
    }
}
