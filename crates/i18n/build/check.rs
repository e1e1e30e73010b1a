//! Whether the catalogues agree. The build script and its tests share this file.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser;

type Variables<'a> = BTreeSet<&'a str>;

/// The ids of catalogues given as file name and text, in the order of the first. Each fault is a
/// line that names its file and id.
pub fn common_ids(catalogues: &[(&str, &str)]) -> Result<Vec<String>, Vec<String>> {
    let mut faults = Vec::new();
    let read: Vec<_> =
        catalogues.iter().map(|&(file, text)| (file, messages(file, text, &mut faults))).collect();
    let (first_file, first) = &read[0];
    for (file, other) in &read[1..] {
        for (id, expected) in first {
            match other.iter().find(|(other_id, _)| other_id == id) {
                None => faults.push(format!("{file}: `{id}` is missing")),
                Some((_, used)) if used != expected => faults.push(format!(
                    "{file}: `{id}` uses the variables {used:?}, but {expected:?} in {first_file}"
                )),
                Some(_) => {}
            }
        }
        let extra = other.iter().filter(|(id, _)| first.iter().all(|(known, _)| known != id));
        faults.extend(extra.map(|(id, _)| format!("{first_file}: `{id}` is missing")));
        // The page knows a message by its place.
        let misplaced = first.iter().zip(other).find(|(expected, found)| expected.0 != found.0);
        if let Some((_, (id, _))) = misplaced.filter(|_| faults.is_empty()) {
            faults.push(format!("{file}: `{id}` is not in the order of {first_file}"));
        }
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    Ok(first.iter().map(|(id, _)| id.to_string()).collect())
}

fn messages<'a>(
    file: &str,
    text: &'a str,
    faults: &mut Vec<String>,
) -> Vec<(&'a str, Variables<'a>)> {
    // What does not parse stays in the resource, as junk.
    let resource = parser::parse(text).unwrap_or_else(|(resource, _)| resource);
    let mut messages = Vec::new();
    for entry in resource.body {
        match entry {
            Entry::Junk { content } => {
                let line = content.lines().next().unwrap_or_default();
                faults.push(format!("{file}: `{line}` does not parse"));
            }
            Entry::Message(message) => {
                let (id, mut variables) = (message.id.name, Variables::new());
                if messages.iter().any(|&(earlier, _)| earlier == id) {
                    faults.push(format!("{file}: `{id}` is doubled"));
                }
                match &message.value {
                    Some(pattern) => in_pattern(pattern, &mut variables),
                    None => faults.push(format!("{file}: `{id}` has no text")),
                }
                messages.push((id, variables));
            }
            _ => {}
        }
    }
    messages
}

fn in_pattern<'a>(pattern: &Pattern<&'a str>, found: &mut Variables<'a>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            in_expression(expression, found);
        }
    }
}

fn in_expression<'a>(expression: &Expression<&'a str>, found: &mut Variables<'a>) {
    let inline = match expression {
        Expression::Inline(inline) => inline,
        Expression::Select { selector, variants } => {
            variants.iter().for_each(|variant| in_pattern(&variant.value, found));
            selector
        }
    };
    match inline {
        InlineExpression::VariableReference { id } => _ = found.insert(id.name),
        InlineExpression::Placeable { expression } => in_expression(expression, found),
        _ => {}
    }
}
