//! Names that a reader could take for each other, by Unicode's confusable skeletons (UTS #39).

use gobang_protocol::Name;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use crate::Refusal;

/// It is drawn as nothing, though Unicode counts it as a symbol.
const BRAILLE_BLANK: char = '\u{2800}';

fn visible(name: &Name) -> String {
    let ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let is_seen = |&letter: &char| {
        !(letter.is_whitespace() || ignorable.contains(letter) || letter == BRAILLE_BLANK)
    };
    name.as_str().nfkc().filter(is_seen).collect()
}

/// "Ian" is like both "ian" and "lan", which are not like each other, so there are two.
fn shapes(name: &Name) -> [String; 2] {
    let name = visible(name);
    [skeleton(&name).collect(), skeleton(&name.to_lowercase()).collect()]
}

/// Whether two names differ only in case, width, spaces, unseen characters or letters of one shape.
pub fn look_alike(one: &Name, other: &Name) -> bool {
    shapes(one).into_iter().zip(shapes(other)).any(|(one, other)| one == other)
}

/// Whether a name can stand beside these.
pub fn check_name<'a>(
    name: &Name,
    others: impl IntoIterator<Item = &'a Name>,
) -> Result<(), Refusal> {
    if visible(name).is_empty() {
        Err(Refusal::NoName)
    } else if others.into_iter().any(|other| look_alike(name, other)) {
        Err(Refusal::NameTaken)
    } else {
        Ok(())
    }
}
