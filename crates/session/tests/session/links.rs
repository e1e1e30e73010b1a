use gobang_record::Seat::{First, Second};
use gobang_record::{Ending, save};
use gobang_session::{Act, Game, Kinship, Link, MoveLink, Verdict, follow, kinship, next_id};

use crate::support::{BLACK_WINS, game, play};

fn read(fragment: &str) -> MoveLink {
    let Ok(Link::Move(link)) = Link::read(fragment) else { panic!("not a move") };
    *link
}

fn send(game: &mut Game) -> MoveLink {
    let link = read(&game.move_link(100).unwrap());
    game.mark_sent(0);
    link
}

#[test]
fn the_sender_is_whoever_has_just_finished_a_turn() {
    for (steps, sender) in [
        ("", None),
        ("h8", Some(First)),
        ("h8 resign", Some(Second)),
        (BLACK_WINS, Some(First)),
        ("swap2 h8 i9", None),
        ("swap2 h8 i9 j8", Some(First)),
        ("swap2 h8 i9 j8 black", Some(Second)),
        ("swap2 h8 i9 j8 white", None),
        ("swap2 h8 i9 j8 add a1 a2", Some(Second)),
    ] {
        assert_eq!(game(steps).sender(), sender, "{steps}");
    }
}

#[test]
fn a_link_is_judged_by_the_referee() {
    for (ours, theirs, verdict) in [
        ("h8", "h8 i9", Verdict::Continues),
        ("h8", "h8 resign", Verdict::Continues),
        ("h8", "h8 i9 a1 a2", Verdict::ActsForUs(3)),
        ("h8", "h8 i9 resign", Verdict::ActsForUs(3)),
        ("h8 i9 j8", "h8 i9", Verdict::Older),
        ("h8 i9 j8", "h8 a1", Verdict::Changes(2)),
        ("h8 i9 j8", "h8 resign", Verdict::CrossedResignation),
        ("h8 i9 j8", "a1 resign", Verdict::Changes(1)),
        ("h8", "swap2 h8 i9 j8", Verdict::Unrelated),
    ] {
        let mut ours = game(ours);
        ours.mark_sent(0);
        assert_eq!(ours.verdict(&send(&mut game(theirs))), verdict, "{theirs}");
    }
}

#[test]
fn a_draw_cannot_be_accepted_unless_it_was_offered() {
    let mut ours = game("h8");
    ours.act(First, Act::OfferDraw, 0).unwrap();
    let mut theirs = send(&mut ours).game;
    theirs.act(Second, Act::Accept, 0).unwrap();
    assert_eq!(ours.verdict(&send(&mut theirs)), Verdict::Continues);
    ours.act(First, Act::Withdraw, 0).unwrap();
    assert_eq!(ours.verdict(&send(&mut theirs)), Verdict::ActsForUs(2));
}

#[test]
fn hints_and_a_declined_draw_are_passed_on() {
    let mut ours = game("h8");
    ours.act(First, Act::OfferDraw, 0).unwrap();
    let offer = send(&mut ours);
    let mut theirs = offer.game.clone();
    theirs.act(Second, Act::Decline, 0).unwrap();
    theirs.is_aided = true;
    theirs.take_link(&offer, 0);
    assert!(theirs.has_news() && theirs.session.offer().is_none());
    assert!(ours.take_link(&send(&mut theirs), 0));
    assert!(ours.is_aided && ours.session.offer().is_none());
}

#[test]
fn the_next_game_carries_the_end_of_the_last() {
    let (mut last, mut next) = (game("h8"), game(""));
    last.mark_sent(0);
    last.act(First, Act::Resign, 0).unwrap();
    next.continue_by_link(99, &last);
    play(&mut next, "a1");
    let previous = read(&send(&mut next).previous);
    assert!(matches!(previous.game.session.ending(), Some(Ending::Resigned(_))));
    assert_eq!((previous.id, previous.receiver), (99, Second));
}

#[test]
fn an_export_does_not_say_which_seat_is_here() {
    let mut sent = game("h8");
    sent.mark_sent(0);
    assert!(save::write(&sent.clone().into_record()).contains("here"));
    assert!(!Game::from(sent.export()).is_by_link());
}

#[test]
fn versions_of_a_game_are_told_apart_and_any_can_be_followed() {
    for (ours, theirs, expected) in [
        ("h8 i9", "h8 i9", Kinship::Same),
        ("h8", "h8 i9 resign", Kinship::Newer),
        ("h8 resign", "h8", Kinship::Older),
        ("h8 i9 j8", "h8 a1 j8 b2", Kinship::Changed(2)),
        ("h8 resign", "h8 i9", Kinship::Changed(2)),
        ("swap2 h8 i9 j8", "swap2 h8 i9 j8 add a1 a2 white b1", Kinship::Newer),
        ("swap2 h8 i9 j8 black a1", "swap2 h8 i9 j8 white a1", Kinship::Changed(4)),
    ] {
        let (mut ours, theirs) = (game(ours).into_record(), game(theirs).into_record());
        let nodes = ours.node_count();
        assert_eq!(kinship(&ours, &theirs), expected);
        follow(&mut ours, &theirs);
        assert_eq!(kinship(&ours, &theirs), Kinship::Same, "{expected:?}");
        assert!(ours.node_count() >= nodes);
    }
}

#[test]
fn a_chat_gives_its_latest_link_and_a_file_gives_none() {
    let link = |steps, id| game(steps).move_link(id).unwrap();
    let (early, late, rematch) =
        (link("h8", 100), link("h8 i9 j10", 100), link("a1", next_id(100)));
    let other = link("b2", 7);
    for (chat, wanted) in [
        (format!("Ana: #{early}\nAna: #{late}"), Some(&late)),
        (format!("Ana: #{late}\n> Ana: #{early}"), Some(&late)),
        (format!("Ana: #{rematch}\n> Ana: #{late}"), Some(&rematch)),
        (format!("Ana: #{late}\nLin: #{other}"), Some(&other)),
        (format!("{{smile}} your go (; #{late}"), Some(&late)),
        (format!("{{ \"comment\": \"#{late}\" }}"), None),
        (format!("A title\n( ; C[#{late}])"), None),
    ] {
        assert_eq!(Link::find(&chat), wanted.map(|it| Link::read(it).unwrap()), "{chat}");
    }
}
