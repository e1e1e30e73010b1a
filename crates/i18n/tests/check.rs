//! The check that fails the build.

#[path = "../build/check.rs"]
mod check;

fn check(english: &str, chinese: &str) -> Result<Vec<String>, Vec<String>> {
    check::common_ids(&[("en", english), ("zh", chinese)])
}

fn faults(english: &str, chinese: &str) -> Vec<String> {
    check(english, chinese).unwrap_err()
}

#[test]
fn catalogues_may_differ_in_plurals_but_not_in_order() {
    let english = "b = { $x } { $y }\na = { $n ->\n [one] One\n *[other] Many\n}\n";
    assert_eq!(check(english, "b = { $y }{ $x }\na = { $n }\n").unwrap(), ["b", "a"]);
    assert_eq!(
        faults(english, "a = { $n }\nb = { $y }{ $x }\n"),
        ["zh: `a` is not in the order of en"]
    );
}

#[test]
fn an_id_that_is_missing_or_doubled_in_either_language_is_named() {
    assert_eq!(faults("a = A\nb = B\n", "a = A\n"), ["zh: `b` is missing"]);
    assert_eq!(faults("a = A\n", "a = A\nb = B\n"), ["en: `b` is missing"]);
    assert_eq!(faults("a = A\na = B\n", "a = A\n"), ["en: `a` is doubled"]);
    assert_eq!(faults("a = A\n", "a = A\na = B\n"), ["zh: `a` is doubled"]);
}

#[test]
fn a_message_that_does_not_parse_is_named() {
    assert_eq!(faults("a = A\n", "a = { $x\n")[0], "zh: `a = { $x` does not parse");
    assert_eq!(faults("a = A\n", "a =\n .title = A\n"), ["zh: `a` has no text"]);
}

#[test]
fn variables_must_be_the_same_even_inside_a_plural() {
    assert_eq!(
        faults("a = { $n ->\n [one] { $x }\n *[other] Many\n}\n", "a = { $n }\n"),
        [r#"zh: `a` uses the variables {"n"}, but {"n", "x"} in en"#]
    );
}
