//! Questions about a club.

use std::cmp::Reverse;

use gobang_club::{Answer, Profile, Query, Refusal};

use super::{Done, Rows};

const RESULTS_PER_ANSWER: usize = 1000;

pub async fn answer(rows: &mut Rows<'_>, query: Query) -> Done<Answer> {
    Ok(match query {
        Query::Members => {
            let mut members = rows.all_members().await?;
            members.sort_by_key(|it| Reverse((it.rank(), it.id.0 as i64)));
            Answer::Members(members)
        }
        Query::Profile(id, page) => {
            let ((member, career), games) = (rows.career(id).await?, rows.results_of(id).await?);
            let opponents: Vec<_> = games.iter().map(|game| game.opponent_of(id)).collect();
            let opponents = rows.members(&opponents).await?;
            Answer::Profile(Profile::of(member, career.graph, games, page, opponents).into())
        }
        Query::Tournament(id) => {
            let mut tournament = rows.tournament(id).await?.ok_or(Refusal::Stale)?;
            let entrants: Vec<_> = tournament.entrants().iter().map(|it| it.id).collect();
            rows.members(&entrants).await?.iter().for_each(|it| tournament.rename(it.id, &it.name));
            Answer::Tournament(tournament.into())
        }
        Query::Results(after) => {
            let results = rows.results_after(after, RESULTS_PER_ANSWER).await?;
            let mark = results.get(RESULTS_PER_ANSWER - 1).map(|&(number, _)| number);
            Answer::Results(results.into_iter().map(|(_, played)| played).collect(), mark)
        }
    })
}
