//! What was assumed or left out of a file, as whole sentences.

use gobang_record::formats::{Cut, Detail, Flaw, Warning};
use gobang_rules::{IllegalMove, Rule};

use crate::{Key, Text};

impl From<&Warning> for Text {
    fn from(warning: &Warning) -> Self {
        match warning {
            Warning::RuleAssumed(Rule::Standard) => Key::WarningStandard.into(),
            Warning::RuleAssumed(_) => Key::WarningFreestyle.into(),
            Warning::RuleUnknown(name) => Key::WarningRuleUnknown.with("rule", &**name),
            Warning::SizeAssumed(size) => Key::WarningSize.with("size", size.get()),
            Warning::TurnAssumed(color) => Key::WarningTurn.with("color", *color),
            Warning::Cut(cut) => cut_short(cut),
            Warning::MoreCuts(count) => Key::WarningMoreCuts.with("count", *count),
            Warning::ResultIgnored(Some(color)) => Key::WarningWinIgnored.with("color", *color),
            Warning::ResultIgnored(None) => Key::WarningDrawIgnored.into(),
            Warning::Skipped(line) => Key::WarningSkipped.with("line", *line),
            Warning::LinesJoined => Key::WarningLinesJoined.into(),
            Warning::CutOff => Key::WarningCutOff.into(),
            Warning::TrailingBytes(count) => Key::WarningTrailingBytes.with("count", *count),
            Warning::Encoding => Key::WarningEncoding.into(),
            Warning::BlackSign(sign) => Key::WarningBlackSign.with("sign", sign.to_string()),
            Warning::Undated => Key::WarningUndated.into(),
            Warning::Marks => Key::WarningMarks.into(),
            Warning::LeftOut(detail) => left_out(*detail).into(),
            Warning::ColorsSwapped => Key::WarningColorsSwapped.into(),
            _ => Key::RefusalCannot.into(),
        }
    }
}

fn cut_short(cut: &Cut) -> Text {
    let cause = match cut.flaw {
        Flaw::Setup if cut.in_variation => {
            return Key::WarningVariationSetup.with("number", cut.number);
        }
        Flaw::Setup => return Key::WarningSetup.with("number", cut.number),
        Flaw::Illegal(IllegalMove::Occupied) => Key::WarningOccupied,
        Flaw::Illegal(IllegalMove::GameOver) => Key::WarningAfterEnd,
        Flaw::Illegal(_) => Key::WarningOffBoard,
        Flaw::OutOfTurn => Key::WarningOutOfTurn,
        _ => Key::WarningUnreadable,
    };
    let written: Text = match &*cut.text {
        text if cause == Key::WarningUnreadable => format!("“{text}”").into(),
        "pass" => Key::WarningPass.into(),
        point => point.to_ascii_uppercase().into(),
    };
    let subject = if cut.in_variation { Key::WarningVariationMove } else { Key::WarningMove };
    Key::WarningCut
        .with("move", subject.with("number", cut.number).with("move", written))
        .with("cause", cause)
        .with("count", cut.following)
}

fn left_out(detail: Detail) -> Key {
    match detail {
        Detail::Rule => Key::WarningNoRule,
        Detail::Names => Key::WarningNoNames,
        Detail::Comments => Key::WarningNoComments,
        Detail::Labels => Key::WarningNoLabels,
        Detail::Variations => Key::WarningNoVariations,
        Detail::Undone => Key::WarningNoUndone,
        Detail::Head => Key::WarningNoHead,
        Detail::Ending => Key::WarningNoEnding,
        Detail::Reason => Key::WarningNoReason,
        Detail::Swap2 => Key::WarningNoSwap2,
        _ => Key::RefusalCannot,
    }
}
