//! The ways into a club.

use std::net::IpAddr;
use std::sync::Arc;

use gobang_club::{Answer, Club, Entry, MAX_MEMBERS, Member, Refusal, check_name};
use gobang_protocol::{Id, Name, Secret};

use super::{Done, Edit, Rows};
use crate::keys::{Hash, new_secret};
use crate::node::{Node, now};

/// What a link's secret offers.
enum Offer {
    NewPlace,
    /// This member's place. With the flag, their other devices lose it.
    Place(Id, bool),
}

pub async fn answer(
    node: &Arc<Node>,
    club: Id,
    key: &Hash,
    entry: Entry,
    address: IpAddr,
) -> Done<Answer> {
    let mut reader = node.database.reader().await?;
    let mut rows = Rows::new(&mut reader, club);
    let is_member = rows.holder(key).await?.is_some();
    match entry {
        Entry::Found { .. } if is_member => {}
        Entry::Found { .. } if !node.limits.allows_new_table(address) => {
            return Err(Refusal::TooFast.into());
        }
        Entry::Found { club: club_name, name } => {
            drop(reader);
            found(node, club, Club::new(club_name, new_secret())?, key, name).await?;
        }
        Entry::Look(link) => {
            let (club_name, offer) = offer(&mut rows, link).await?.ok_or(Refusal::BadLink)?;
            let Offer::Place(member, _) = offer else {
                return Ok(Answer::Welcome(club_name, None));
            };
            return Ok(Answer::Welcome(club_name, Some(rows.member(member).await?.name)));
        }
        Entry::Join { link, name } => match offer(&mut rows, link).await? {
            None if is_member => {}
            None => return Err(Refusal::BadLink.into()),
            Some(_) => {
                drop(reader);
                join(Edit::begin(node, club).await?, key, link, name).await?;
            }
        },
    }
    Ok(Answer::Done)
}

/// With the club's name.
async fn offer(rows: &mut Rows<'_>, link: Secret) -> Done<Option<(Name, Offer)>> {
    let Some((club, _)) = rows.bare_club().await? else { return Ok(None) };
    // Hashes are compared, so that the time taken says nothing of the secret.
    let offer = match Hash::from(link) == Hash::from(club.link) {
        true => Some(Offer::NewPlace),
        false => {
            let pass = rows.pass(&link.into(), now()).await?;
            pass.map(|(member, issuer)| Offer::Place(member, issuer != member))
        }
    };
    Ok(offer.map(|offer| (club.name, offer)))
}

async fn found(node: &Arc<Node>, id: Id, club: Club, key: &Hash, name: Name) -> Done {
    let mut transaction = node.database.begin().await?;
    if !Rows::new(&mut transaction, id).add_club(&club).await? {
        return Err(Refusal::NotMember.into());
    }
    let mut edit = Edit::within(transaction, node, id).await?;
    admit(&mut edit, key, name, true).await?;
    edit.commit().await
}

async fn join(mut edit: Edit, key: &Hash, link: Secret, name: Name) -> Done {
    let (now, mut rows) = (edit.now, edit.rows());
    match offer(&mut rows, link).await?.ok_or(Refusal::BadLink)?.1 {
        Offer::NewPlace if rows.holder(key).await?.is_some() => {}
        Offer::NewPlace => admit(&mut edit, key, name, false).await?,
        Offer::Place(id, is_alone) => {
            let member = rows.member(id).await?;
            rows.put_member(&Member { is_gone: false, ..member }).await?;
            if is_alone {
                rows.remove_keys(id).await?;
            }
            rows.remove_passes(id).await?;
            rows.put_key(key, id, None, now).await?;
        }
    }
    edit.commit().await
}

async fn admit(edit: &mut Edit, key: &Hash, name: Name, is_organiser: bool) -> Done {
    let (now, mut rows) = (edit.now, edit.rows());
    let others = rows.all_members().await?;
    if others.len() >= MAX_MEMBERS {
        return Err(Refusal::Full.into());
    }
    check_name(&name, others.iter().map(|it| &it.name))?;
    let member = Member { is_organiser, ..Member::new(Id(rand::random::<u64>().max(1)), name) };
    rows.put_member(&member).await?;
    Ok(rows.put_key(key, member.id, None, now).await?)
}
