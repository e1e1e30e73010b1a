//! A club's games, from their start to their result.

use gobang_club::{Career, Consequence, Moment, Occasion, Play, Played, Refusal, Running};
use gobang_protocol::{Fact, Id, Setting, Table};
use gobang_session::Card;

use super::{Done, Edit, snapshot};
use crate::database::Row;
use crate::keys::{Hash, Keys};
use crate::node::new_game_id;

impl Edit {
    pub async fn play(&mut self, asker: Id, play: Play) -> Done {
        if let Some(opponent) = play.opponent()
            && self.rows().member(opponent).await?.is_gone
        {
            return Err(Refusal::Stale.into());
        }
        if let Play::Report { game, .. } = play
            && (self.club.games.iter().any(|it| it.id == game)
                || self.rows().has_result(game).await?)
        {
            return Err(Refusal::Reported.into());
        }
        let node = self.node.clone();
        let mut present = snapshot::present(&node, &mut self.rows()).await?;
        present.insert(asker);
        match self.club.play(asker, play, Moment { now: self.now, present: &present })? {
            Some(Consequence::Game(players, occasion)) => self.open_table(players, occasion).await,
            Some(Consequence::Result(played)) => self.count(played).await,
            None => Ok(()),
        }
    }

    async fn open_table(&mut self, mut players: [Id; 2], occasion: Occasion) -> Done {
        if matches!(occasion, Occasion::Rated | Occasion::Friendly)
            && self.rows().last_black(players).await? == Some(players[0])
        {
            players.reverse();
        }
        let id = new_game_id();
        let terms = self.club.begin(Running { id, players, occasion });
        let (club, now, mut rows) = (self.id, self.now, self.rows());
        let (setting, name) =
            (Setting { terms, black: Card::First }, rows.member(players[0]).await?.name);
        let facts = [
            Fact::Opened { setting, name, game: id },
            Fact::Paired { club, name: rows.member(players[1]).await?.name },
        ];
        let (mut table, keys) = (Table::new(id), Keys(players.map(Hash::of_member)));
        for fact in facts {
            let event = table.next_event(fact, now);
            let row = table.apply(&event).then(|| Row::of(&table, &event, Some(&keys))).flatten();
            if !rows.add_event(&row.ok_or(Refusal::Unavailable)?).await? {
                return Err(Refusal::Unavailable.into());
            }
        }
        self.new_table = Some(id);
        Ok(())
    }

    /// Counts the game at a table that is over or lost, unless another node has.
    pub async fn finish(&mut self, table: &Table) -> Done {
        match self.club.finish(table.id(), table.game(), self.now) {
            Some(played) => self.count(played).await,
            None => Ok(()),
        }
    }

    async fn count(&mut self, played: Played) -> Done {
        let (number, mut rows) = (self.revision, self.rows());
        rows.add_result(&played, number).await?;
        if played.is_rated() {
            let (black, mut blacks) = rows.career(played.players[0]).await?;
            let (white, mut whites) = rows.career(played.players[1]).await?;
            Career::rate([&mut blacks, &mut whites], played.winner, played.at);
            rows.put_career(black, &blacks).await?;
            rows.put_career(white, &whites).await?;
        }
        Ok(())
    }
}
