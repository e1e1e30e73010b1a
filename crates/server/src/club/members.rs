//! Changes that are about one member.

use gobang_club::{Answer, Change, Member, Refusal, check_name};
use gobang_protocol::Id;

use super::{Done, Edit};
use crate::keys::new_secret;

impl Edit {
    pub async fn change(&mut self, asker: &Member, id: Id, change: Change) -> Done<Answer> {
        let (member, now) = (self.rows().member(id).await?, self.now);
        match change {
            Change::Rename(name) => {
                let all = self.rows().all_members().await?;
                check_name(&name, all.iter().filter(|it| it.id != id).map(|it| &it.name))?;
                self.rows().put_member(&Member { name, ..member }).await?;
            }
            Change::Pass => {
                let secret = new_secret();
                self.rows().remove_passes(id).await?;
                self.rows().put_key(&secret.into(), id, Some(asker.id), now).await?;
                return Ok(Answer::Pass(secret));
            }
            Change::Remove => self.remove(member).await?,
            Change::Enter(_) if member.is_gone => return Err(Refusal::Stale.into()),
            Change::Enter(it) => self.tournament(it).await?.enter(id, member.name, now)?,
            Change::Withdraw(it) => self.tournament(it).await?.withdraw(id, now)?,
        }
        Ok(Answer::Done)
    }

    async fn remove(&mut self, member: Member) -> Done {
        let id = member.id;
        self.appoint(Member { is_gone: true, ..member }, false).await?;
        self.club.forget(id, self.now);
        self.endings
            .extend(self.club.games.iter().filter_map(|it| Some((it.id, Some(it.card_of(id)?)))));
        let is_playing = self.club.is_playing(id);
        let mut rows = self.rows();
        rows.remove_keys(id).await?;
        // Someone who leaves no result behind leaves their name free.
        if !is_playing {
            rows.remove_unless_played(id).await?;
        }
        Ok(())
    }

    pub async fn appoint(&mut self, member: Member, is_organiser: bool) -> Done {
        let mut rows = self.rows();
        if is_organiser && member.is_gone {
            return Err(Refusal::Stale.into());
        } else if member.is_organiser && !is_organiser {
            if !rows.all_members().await?.iter().any(|it| it.is_organiser && it.id != member.id) {
                return Err(Refusal::LastOrganiser.into());
            }
            rows.remove_passes_by(member.id).await?;
        }
        Ok(rows.put_member(&Member { is_organiser, ..member }).await?)
    }
}
