//! Standard, Renju and Swap2, explained with diagrams.

use gobang_rules::Color;

use crate::app::App;
use crate::components::diagram::{diagram, stones};
use crate::text::{Phrase, Text};
use crate::ui::{El, el};

/// Black's stones, the last of them the move in question, and White's, on a patch 7 lines wide.
type Figure = (Phrase, &'static str, &'static str);

const SECTIONS: [(Text, Phrase, &[Figure]); 4] = [
    (
        Text::Freestyle,
        Phrase::FreestyleHint,
        &[(Phrase::FigureWin, "b2 c3 d4 e5 f6", "c4 d3 e4 c5")],
    ),
    (Text::Standard, Phrase::HelpStandard, &[(Phrase::FigureNoWin, "a4 b4 c4 e4 f4 d4", "")]),
    (
        Text::Renju,
        Phrase::HelpRenju,
        &[
            (Phrase::FigureDoubleThree, "c3 d3 e4 e5 e3", ""),
            (Phrase::FigureDoubleFour, "b2 c2 d2 e3 e4 e5 e2", "a2 e6"),
            (Phrase::FigureOverline, "a4 b4 c4 e4 f4 d4", ""),
        ],
    ),
    (Text::Swap2, Phrase::HelpSwap2, &[(Phrase::FigureThree, "c3 e5", "e3")]),
];

pub fn club_rules(app: App) -> El {
    let figure = |&(caption, black, white): &Figure| {
        let marked = stones(black, Color::Black).last().map(|(point, _)| point);
        el("figure")
            .child(diagram(
                7,
                stones(black, Color::Black).chain(stones(white, Color::White)),
                marked,
            ))
            .child(el("figcaption").text(app.text(caption)))
    };
    let section = |(title, words, figures): (Text, Phrase, &[Figure])| {
        el("section")
            .child(
                el("div")
                    .child(el("h3").text(app.text(title)))
                    .child(el("p").text(app.text(words))),
            )
            .children(figures.iter().map(figure))
    };
    el("div.club-rules").attr("tabindex", "0").children(SECTIONS.map(section))
}

#[test]
fn the_renju_diagrams_show_what_their_captions_say() {
    use gobang_rules::{Foul, Position, Rule, Setup};
    let fouls = [Foul::DoubleThree, Foul::DoubleFour, Foul::Overline];
    for (&(_, black, white), foul) in SECTIONS[2].2.iter().zip(fouls) {
        let mut setup = Setup::default();
        setup.rule = Rule::Renju;
        setup.stones = stones(white, Color::White).chain(stones(black, Color::Black)).collect();
        let (point, _) = setup.stones.pop().unwrap();
        assert_eq!(Position::new(&setup).unwrap().fault(point).unwrap().foul, foul);
    }
}
