//! The backup file: everything that is stored, as one JSON object. See `docs/storage.md`.

use std::collections::{BTreeMap, HashMap};

use gobang_messages::{Report, Words, stored};
use gobang_record::{Record, save};
use gobang_table::{GameId, Kinship, kinship};
use gobang_words::phrases;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::entries::Entries;

const FORMAT: &str = "gobang-backup";
const VERSION: u32 = 1;
/// The format's name stands within so many bytes of a backup's start.
const HEAD_BYTES: usize = 100;

phrases! {
    enum Phrase;
    Damaged: "the backup is damaged or cut off, at line {}", "备份文件已损坏或不完整（第 {} 行）";
    Newer: "the backup is from a newer version of Gobang", "备份来自更新的版本";
    Restored: "Backup restored. Games added: {}. Here already: {}.", "备份已恢复：新增 {} 局，{} 局本已存在。";
    Unreadable: "Games in it that could not be read: {}. They are still in the file.", "另有 {} 局无法读取，它们仍在备份文件中。";
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    version: u32,
    /// Whatever else is stored, such as the settings, as it is stored.
    #[serde(default)]
    values: BTreeMap<String, String>,
    /// Saves, by id.
    games: BTreeMap<GameId, Box<RawValue>>,
}

pub fn is_backup(file: &[u8]) -> bool {
    let head = String::from_utf8_lossy(&file[..file.len().min(HEAD_BYTES)]);
    head.contains(&format!("\"{FORMAT}\""))
        && head.trim_start_matches(['\u{feff}', ' ', '\r', '\n']).starts_with('{')
}

pub fn write(entries: &Entries) -> Option<Vec<u8>> {
    let mut backup = Backup {
        format: FORMAT.into(),
        version: VERSION,
        values: BTreeMap::new(),
        games: BTreeMap::new(),
    };
    for (key, value) in &entries.0 {
        match stored::game_of_key(key).and_then(|id| Some((id, entries.game(id)?))) {
            Some((_, record)) if stored::is_blank(&record) => {}
            Some((id, record)) => {
                _ = backup.games.insert(id, RawValue::from_string(save::write(&record)).ok()?)
            }
            None if key == stored::SHELF || stored::is_body_key(key) => {}
            None => _ = backup.values.insert(key.clone(), String::from_utf8_lossy(value).into()),
        }
    }
    serde_json::to_vec_pretty(&backup).ok()
}

fn read(file: &[u8]) -> Result<Backup, Words> {
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let damaged = |error: serde_json::Error| {
        Words::new(|language| Phrase::Damaged.with(language, &[&error.line()]))
    };
    if serde_json::from_slice::<Header>(file).map_err(damaged)?.version > VERSION {
        return Err(Words::new(|language| Phrase::Newer.get(language).into()));
    }
    serde_json::from_slice(file).map_err(damaged)
}

/// The entries that a backup adds to `ours`. It replaces none.
pub fn restore(file: &[u8], ours: &Entries) -> (Report, Entries) {
    let backup = match read(file) {
        Ok(backup) => backup,
        Err(cause) => {
            return (Report { refusal: Some(cause), ..Report::default() }, Entries::default());
        }
    };
    let is_wanted = |key: &String| {
        key.starts_with("gobang.") && key != stored::SHELF && !ours.0.contains_key(key)
    };
    let values = backup.values.into_iter().filter(|(key, _)| is_wanted(key));
    let mut new = Entries(values.map(|(key, value)| (key, value.into_bytes())).collect());

    let known: HashMap<GameId, Record> = ours.games().collect();
    let [mut added, mut had, mut unreadable] = [0_usize; 3];
    for (id, text) in &backup.games {
        let Ok(record) = save::read(text.get().as_bytes()) else {
            unreadable += 1;
            continue;
        };
        // Where the id is taken by another version of the game, the next ones hold the copies.
        let mut ids = (0..).map(|offset| id.wrapping_add(offset));
        let covered = |id| known.get(&id).is_some_and(|known| covers(known, &record));
        match ids.find(|&id| covered(id) || !(ours.has_game(id) || new.has_game(id))) {
            Some(id) if !covered(id) => {
                new.add_game(id, &record);
                added += 1;
            }
            _ => had += 1,
        }
    }
    let mut warnings =
        vec![Words::new(|language| Phrase::Restored.with(language, &[&added, &had]))];
    warnings.extend(
        (unreadable > 0)
            .then(|| Words::new(|language| Phrase::Unreadable.with(language, &[&unreadable]))),
    );
    (Report { warnings, ..Report::default() }, new)
}

/// Whether our version of a game has got as far as theirs, and has all its moves and comments.
fn covers(ours: &Record, theirs: &Record) -> bool {
    let mut pending = vec![Default::default()];
    while let Some((our, their)) = pending.pop() {
        if !["", ours.comment(our)].contains(&theirs.comment(their)) {
            return false;
        }
        for child in theirs.children(their) {
            let Some(same) =
                ours.children(our).find(|&node| ours.move_at(node) == theirs.move_at(child))
            else {
                return false;
            };
            pending.push((same, child));
        }
    }
    matches!(kinship(ours, theirs), Kinship::Same | Kinship::Older)
}
