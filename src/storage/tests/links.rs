use gobang_session::{Act, Link};

use super::*;
use crate::state::{Dialog, LinkAction};

impl OpenTab {
    fn link(&mut self) -> String {
        let link = self.game.move_link(self.game_id).unwrap();
        self.send(Action::Link(LinkAction::Sent));
        link
    }

    fn receive(&mut self, fragment: &str) -> &mut Self {
        let Ok(Link::Move(link)) = Link::read(fragment) else { panic!("not a move") };
        if let Ok(Link::Move(last)) = Link::read(&link.previous) {
            let ours = self.browser.game(last.id).unwrap();
            self.send(Action::Link(LinkAction::Concluded(last, Box::new(ours))));
        }
        let ours = self.browser.game(link.id).map(Box::new);
        self.send(Action::Link(LinkAction::Received(link, ours, false)))
    }
}

/// Lin has sent the first move, and Ana has resigned without saying so yet.
fn resigned() -> (OpenTab, OpenTab, String) {
    let (mut lin, mut ana) = (Browser::default().tab_for(["Lin", "Ana"]), Browser::default().tab());
    let first = lin.play("h8").link();
    ana.receive(&first).send(Action::Act(gobang_record::Seat::Second, Act::Resign));
    (lin, ana, first)
}

#[test]
fn looking_at_the_link_changes_nothing_and_the_reply_begins_play_by_link() {
    let (mut lin, mut ana) = (Browser::default().tab(), Browser::default().tab());
    let before = lin.play("h8").game.clone();
    assert_eq!(lin.run(Command::Open(Dialog::SendMove)).game, before);
    let reply = ana.receive(&before.move_link(lin.game_id).unwrap()).play("i9").link();
    assert_eq!(lin.receive(&reply).play("j8 k8").line(), "h8 i9 j8");
    assert!(matches!(lin.notice, Some(Notice::Waiting)));
}

#[test]
fn the_next_games_link_finishes_the_last_game_too() {
    let (mut lin, mut ana, _) = resigned();
    let next = ana.run(Command::NextGame).play("a1").link();
    assert_eq!([lin.receive(&next).cards(), ana.cards()], ["Lin 1–0 Ana"; 2]);
    assert_eq!((&*lin.line(), lin.browser.history().standings[0].tally), ("a1", [1, 0, 0]));
    assert!(lin.is_at_home());
}

#[test]
fn a_link_is_the_match_of_a_receiver_who_had_none() {
    let (_, mut ana, _) = resigned();
    assert_eq!(ana.run(Command::Restart).cards(), "Lin 1–0 Ana");
}

#[test]
fn a_name_changed_at_the_other_desk_is_asked_about() {
    let (mut lin, mut ana, _) = resigned();
    ana.send(Action::Name(Naming::Typed(Card::Second, "Anna".into())))
        .send(Action::Name(Naming::SamePerson));
    assert_eq!(lin.receive(&ana.link()).name_in_question(), Some((Card::Second, "Anna")));
    lin.send(Action::Name(Naming::SamePerson));
    assert_eq!(lin.roster.players().map(|(_, name)| name).collect::<Vec<_>>(), ["Lin", "Anna"]);
}

#[test]
fn crossed_rematches_are_one_game() {
    let (mut lin, mut ana, _) = resigned();
    lin.receive(&ana.link());
    let links = [lin.run(Command::NextGame).link(), ana.run(Command::NextGame).play("a1").link()];
    assert_eq!([ana.receive(&links[0]).line(), lin.receive(&links[1]).line()], ["a1"; 2]);
    assert_eq!([lin, ana].map(|tab| tab.browser.history().games.len()), [2; 2]);
}

#[test]
fn a_link_from_an_earlier_game_leaves_the_board_and_the_score() {
    let (mut lin, mut ana, first) = resigned();
    let last = ana.link();
    lin.receive(&ana.run(Command::NextGame).play("a1").link());
    for (tab, old) in [(&mut ana, first), (&mut lin, last)] {
        assert_eq!((&*tab.receive(&old).line(), &*tab.cards()), ("a1", "Lin 1–0 Ana"));
        assert!(matches!(tab.notice, Some(Notice::LinkOlder(Some(_)))));
    }
}

#[test]
fn next_game_from_an_earlier_game_leads_to_the_one_that_is_being_played() {
    let (_, mut ana, _) = resigned();
    let earlier = ana.game_id;
    assert_eq!(ana.run(Command::NextGame).visit(earlier).run(Command::NextGame).line(), "");
    assert_eq!(ana.play("a1").visit(earlier).run(Command::NextGame).line(), "a1");
}
