//! A list of names, as people type it or paste it from a chat.

use gobang_protocol::Name;

/// What follows the number of a line such as `1. Ann`.
fn unnumbered(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    rest.strip_prefix(['.', ')', '、', '．', '）', '\t']).filter(|_| rest.len() < line.len())
}

/// One on each line or, on a single line, with commas between them. A numbered list may have a title.
pub fn names_in(list: &str) -> Vec<Name> {
    let lines: Vec<_> = list.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let items = match lines[..] {
        [line] => line.split([',', ';', '\t', '，', '；', '、']).collect(),
        _ if lines.iter().filter_map(|line| unnumbered(line)).count() < 2 => lines,
        _ => {
            let below_title = lines.into_iter().skip_while(|line| unnumbered(line).is_none());
            below_title.map(|line| unnumbered(line).unwrap_or(line)).collect()
        }
    };
    items.into_iter().map(Name::new).filter(|name| !name.as_str().is_empty()).collect()
}

#[test]
fn a_list_reads_the_same_however_it_is_laid_out() {
    for list in [
        "Ann\n小林\n007",
        " Ann \r\n\r\n小林\r\n007\r\n",
        "Ann, 小林、007;",
        "#接龙\nWho plays?\n\n1. Ann\n2、小林\n007",
        "1\tAnn\n2\t小林\n3\t007\n",
    ] {
        assert_eq!(names_in(list), ["Ann", "小林", "007"].map(Name::new), "{list}");
    }
}
