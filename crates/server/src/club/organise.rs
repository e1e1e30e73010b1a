//! What only an organiser does.

use std::collections::HashMap;

use gobang_club::tournament::{Format, Outcome};
use gobang_club::{Career, Member, Occasion, Organise, Played};
use gobang_protocol::Id;

use super::{Done, Edit};
use crate::keys::new_secret;

impl Edit {
    pub async fn organise(&mut self, order: Organise) -> Done {
        match order {
            Organise::Set(name, terms) => self.club.set(name, terms)?,
            Organise::Appoint(member, is_organiser) => {
                let member = self.rows().member(member).await?;
                self.appoint(member, is_organiser).await?;
            }
            Organise::ReplaceLink => self.club.link = new_secret(),
            Organise::Void(game, is_void) => self.void(game, is_void).await?,
            Organise::Plan(id, _) if self.rows().tournament(id).await?.is_some() => {}
            Organise::Plan(id, plan) => self.club.plan(id, plan)?,
            Organise::Start(id) => self.start(id).await?,
            Organise::Decide(id, pair, outcome) => self.decide(id, pair, outcome).await?,
            Organise::Discard(id) => {
                self.club.tournaments.retain(|it| it.id != id);
                self.rows().delete_tournament(id).await?;
            }
            // That ends the edit, so its owner does it.
            Organise::Delete => {}
        }
        Ok(())
    }

    async fn void(&mut self, game: Id, is_void: bool) -> Done {
        let played = self.rows().result(game).await?;
        self.rows().replace_result(&Played { is_void, ..played }).await?;
        self.rate_afresh().await
    }

    /// The pair's game counts for as long as the tournament agrees with it.
    async fn decide(&mut self, id: Id, pair: [Id; 2], outcome: Option<Outcome>) -> Done {
        let (now, tournament) = (self.now, self.tournament(id).await?);
        if outcome.is_some() && tournament.outcome(pair) == outcome {
            return Ok(());
        }
        tournament.decide(pair, outcome, now)?;
        let replays_draws = tournament.plan.format == Format::Knockout;
        let is_theirs =
            |it: &Played| it.occasion == Occasion::Tournament(id) && it.players.contains(&pair[1]);
        let last = self.rows().results_of(pair[0]).await?.into_iter().find(is_theirs);
        let Some(game) = last.filter(|it| it.winner.is_some() || !replays_draws) else {
            return Ok(());
        };
        let is_void = outcome != Some(game.outcome_for(pair[0]));
        if is_void == game.is_void { Ok(()) } else { self.void(game.id, is_void).await }
    }

    async fn start(&mut self, id: Id) -> Done {
        let entrants: Vec<_> =
            self.tournament(id).await?.entrants().iter().map(|it| it.id).collect();
        let (members, now) = (self.rows().members(&entrants).await?, self.now);
        let rating = |id| members.iter().find(|it| it.id == id).and_then(Member::rank);
        Ok(self
            .tournament(id)
            .await?
            .start(|id| rating(id).unwrap_or(Career::FIRST_RATING), now)?)
    }

    /// Derives all ratings from the results again.
    async fn rate_afresh(&mut self) -> Done {
        let mut rows = self.rows();
        let members = rows.all_members().await?;
        let mut careers: HashMap<_, _> =
            members.iter().map(|it| (it.id, Career::default())).collect();
        for (players, winner, at) in rows.rated_results().await? {
            if let [Some(black), Some(white)] = careers.get_disjoint_mut(players.each_ref()) {
                Career::rate([black, white], winner, at);
            }
        }
        for member in members {
            let career = &careers[&member.id];
            rows.put_career(member, career).await?;
        }
        Ok(())
    }
}
