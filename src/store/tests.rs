use std::fs;

use rusqlite_migration::M;
use tempfile::TempDir;

use super::file::open::MIGRATIONS;
use super::*;
use crate::ids::{ChannelId, RoleId, ServerId, Time};

fn with_role(role: i64) -> Settings {
    Settings { gm_role: Some(RoleId(role)), ..Settings::default() }
}

fn role(store: &Store, server: i64) -> Option<i64> {
    store.read(|db| db.settings(ServerId(server))).unwrap().gm_role.map(|role| role.0)
}

fn cause(opened: Result<Store>) -> Error {
    match opened.err() {
        Some(Error::Opening { cause, .. }) => *cause,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_file_is_in_wal_mode_and_fully_synchronous() {
    let folder = TempDir::new().unwrap();
    let store = Store::open(&folder.path().join("a.db")).unwrap();
    let sql = "SELECT journal_mode, synchronous FROM pragma_journal_mode, pragma_synchronous";
    let modes =
        store.write(|db| db.one(sql, [], |row| Ok((row.get::<_, String>(0)?, row.get::<_, i32>(1)?))));
    assert_eq!(modes.unwrap(), Some(("wal".to_owned(), 2)));
}

#[test]
fn among_many_writers_one_that_fails_or_panics_loses_only_its_own_work() {
    let folder = TempDir::new().unwrap();
    let store = Store::open(&folder.path().join("a.db")).unwrap();
    std::thread::scope(|scope| {
        let writer = |server: i64| {
            let store = &store;
            scope.spawn(move || {
                store.write(|db| {
                    db.save_settings(ServerId(server), with_role(server))?;
                    assert!(server != 7, "a bug in one match");
                    if server % 5 == 0 { Err(Error::Incomplete) } else { Ok(()) }
                })
            })
        };
        (1..=100).map(writer).collect::<Vec<_>>().into_iter().for_each(|thread| _ = thread.join());
    });
    for server in 1..=100 {
        assert_eq!(role(&store, server), Some(server).filter(|server| server % 5 != 0 && *server != 7));
    }
}

#[test]
fn an_upgrade_keeps_the_data_and_first_makes_a_copy() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.db");
    Store::open(&path).unwrap().write(|db| db.save_settings(ServerId(1), with_role(9))).unwrap();

    let broken = [MIGRATIONS, &[M::up("DELETE FROM servers; NOT SQL")]].concat();
    assert!(matches!(cause(Store::open_with(&path, &broken)), Error::Migration(_)));
    let next = [MIGRATIONS, &[M::up("CREATE TABLE later (id INTEGER)")]].concat();
    assert_eq!(role(&Store::open_with(&path, &next).unwrap(), 1), Some(9));
    assert_eq!(
        role(&Store::open(&folder.path().join(format!("a.db.schema-{}", MIGRATIONS.len()))).unwrap(), 1),
        Some(9)
    );

    let upgraded = fs::read(&path).unwrap();
    assert!(matches!(cause(Store::open(&path)), Error::Newer));
    assert_eq!(fs::read(&path).unwrap(), upgraded);
}

#[test]
fn another_programs_file_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let (database, text) = (folder.path().join("a.db"), folder.path().join("notes.txt"));
    Connection::open(&database).unwrap().execute_batch("CREATE TABLE recipes (name)").unwrap();
    fs::write(&text, "a shopping list, and a long enough one to be mistaken for a header").unwrap();
    for path in [database, text] {
        let before = fs::read(&path).unwrap();
        assert!(cause(Store::open(&path)).to_string().contains("et NEOBOWL_DB to another file"));
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

#[test]
fn a_read_only_file_is_found_out_at_once() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.db");
    drop(Store::open(&path).unwrap());
    let read_only = format!("file:{}?mode=ro", path.display());
    assert!(cause(Store::open(read_only.as_ref())).to_string().contains("may write to"));
}

#[test]
fn edits_of_a_live_message_collapse_into_the_latest_and_wait_behind_new_messages() {
    let store = Store::in_memory().unwrap();
    let (plain, now) = (Posting::plain(crate::ids::ServerId(1), ChannelId(3)), Time(0));
    let live = Posting { live: Some("board".into()), ..plain.clone() };
    let mut sent = Vec::new();
    let cards = [(&live, "board 1"), (&live, "board 2"), (&plain, "prompt"), (&live, "board 3")];
    store
        .write(|db| cards.iter().try_for_each(|(to, card)| db.enqueue(to, card, now, now).map(drop)))
        .unwrap();
    while let [(id, _)] =
        store.read(|db| db.due_posts(now, [std::time::Duration::from_mins(1); 2])).unwrap()[..]
    {
        let post = &store.read(|db| db.post::<String, _>(id, |card, _| Ok(card))).unwrap().unwrap();
        sent.push(post.card.clone());
        if post.card == "board 3" {
            store.write(|db| db.enqueue(&live, &"board 4", now, now)).unwrap();
        }
        store.write(|db| db.finish_post(post, now)).unwrap();
    }
    assert_eq!(sent, ["board 1", "prompt", "board 3", "board 4"]);
}
