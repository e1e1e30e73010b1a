//! Clubs. A request is one transaction on a club's rows, with the rules in `gobang_club`. A club's
//! [`Feed`](feed::Feed) follows those rows for the sockets on this node.

mod edit;
mod entry;
mod feed;
mod games;
mod members;
mod organise;
mod queries;
mod rows;
mod snapshot;
pub mod socket;

use std::net::IpAddr;
use std::sync::Arc;

use gobang_club::{Answer, Ask, Member, Organise, Refusal, Request};
use gobang_protocol::{Id, Table};

use crate::database::Unavailable;
use crate::keys::Hash;
use crate::node::Node;
use crate::peers::Notice;
use edit::Edit;
pub use feed::Feeds;
use rows::Rows;

enum Failure {
    Refused(Refusal),
    Database(sqlx::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}

type Done<T = ()> = Result<T, Failure>;

/// Does work with the database. A failure of that is logged, and becomes a refusal.
async fn attempt<T>(node: &Node, work: impl Future<Output = Done<T>>) -> Result<T, Refusal> {
    let work = async {
        match work.await {
            Ok(done) => Ok(Ok(done)),
            Err(Failure::Refused(refusal)) => Ok(Err(refusal)),
            Err(Failure::Database(error)) => Err(error),
        }
    };
    node.database.watch(work).await.unwrap_or(Err(Refusal::Unavailable))
}

/// Answers the body of a request.
pub async fn answer(node: &Arc<Node>, body: &[u8], address: IpAddr) -> Result<Answer, Refusal> {
    if !node.limits.allows_club_request(address) {
        return Err(Refusal::TooFast);
    }
    let (node, ask) = (node.clone(), Ask::read(body)?);
    // A client that hangs up must not cut its request short between the commit and the telling.
    let work = node
        .tasks
        .clone()
        .spawn(async move { attempt(&node, carry_out(&node, ask, address)).await });
    work.await.unwrap_or(Err(Refusal::Unavailable))
}

async fn carry_out(node: &Arc<Node>, ask: Ask, address: IpAddr) -> Done<Answer> {
    let (club, key, request) = (ask.club, Hash::from(ask.key), ask.request);
    if let Request::Entry(entry) = request {
        return entry::answer(node, club, &key, entry, address).await;
    }
    // A stranger never gets as far as the club's lock.
    let mut reader = node.database.reader().await?;
    let mut rows = Rows::new(&mut reader, club);
    asker(&mut rows, &key, &request).await?;
    if let Request::Query(query) = request {
        return queries::answer(&mut rows, query).await;
    }
    drop(reader);

    let mut edit = Edit::begin(node, club).await?;
    let (asker, mut answer) = (asker(&mut edit.rows(), &key, &request).await?, Answer::Done);
    match request {
        Request::Entry(_) | Request::Query(_) => {}
        Request::Play(play) => edit.play(asker.id, play).await?,
        Request::Member(member, change) => answer = edit.change(&asker, member, change).await?,
        Request::Organise(Organise::Delete) => return edit.delete().await.map(|()| answer),
        Request::Organise(order) => edit.organise(order).await?,
    }
    edit.commit().await.map(|()| answer)
}

/// The member who has this key, if they may ask this.
async fn asker(rows: &mut Rows<'_>, key: &Hash, request: &Request) -> Done<Member> {
    let asker = rows.holder(key).await?.ok_or(Refusal::NotMember)?;
    let asker = rows.member(asker).await?;
    Ok(Some(asker).filter(|it| request.is_allowed_to(it)).ok_or(Refusal::NotOrganiser)?)
}

/// The member who has each of these keys.
pub async fn holders(node: &Node, club: Id, keys: &[Hash]) -> Result<Vec<Option<Id>>, Unavailable> {
    let work = async { Rows::new(&mut *node.database.reader().await?, club).holders(keys).await };
    node.database.watch(work).await
}

/// Tells a table's club, if it has one, of a new event. The club's feed then counts a result.
pub fn follow_table(node: &Arc<Node>, table: &Table) {
    let Some(club) = table.club() else { return };
    let feed = match table.turn() {
        None => Some(Feeds::open(node, club)),
        Some(_) => node.feeds.get(club),
    };
    feed.inspect(|feed| feed.note_move(table.id()));
    node.tell_peers(club, Notice::Game(table.id()));
}
