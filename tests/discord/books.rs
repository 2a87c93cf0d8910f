//! Seasons and campaigns as books. Each is left in `target/tmp/books`, for epubcheck.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::Path;

use crate::club::*;

pub fn keep(name: &str, epub: &[u8]) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("books");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(format!("{name}.epub")), epub).unwrap();
}

/// By the last part of each file's path.
fn unzipped(bytes: &[u8]) -> BTreeMap<String, String> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let file = |place| {
        let (mut file, mut bytes) = (zip.by_index(place).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        let name = file.enclosed_name().unwrap().file_name().unwrap().to_string_lossy().into_owned();
        (name, String::from_utf8_lossy(&bytes).into_owned())
    };
    (0..zip::ZipArchive::new(Cursor::new(bytes)).unwrap().len()).map(file).collect()
}

/// Played by the computer, to its champion.
fn season(name: &str) -> Club {
    let club = Club::open();
    club.command(GM, &format!("/season create name:{name} computer:true lives:2"));
    for fighter in ["Bowser", "Ridley", "Kefka", "Dracula", "Pyramid Head"] {
        club.command(GM, &format!("/season enter fighter:{fighter}"));
    }
    club.command(GM, "/season draw in_order:true");
    while club.command(GM, "/season next").said().contains(" wins!") {}
    club
}

#[test]
fn a_gm_gets_a_seasons_book_and_its_site_with_no_shell() {
    let club = season("Bowl <1> & Sons");
    club.command(GM, "/edit title:The Last Word");
    club.command(ANN, "/season export").whispers("Only a GM");
    club.command(GM, "/season end");
    let files = club.command(GM, "/season export").whispers("The EPUB is the book").files();
    let [(book_name, book), (site_name, site)] = &files[..] else { panic!("{}", files.len()) };
    assert!(book_name.ends_with(".epub") && site_name.ends_with(".zip"));
    keep("season", book);

    let (book, site, matches) = (unzipped(book), unzipped(site), club.count("matches"));
    assert_eq!(book.keys().filter(|name| name.starts_with("chapter-")).count() as i64, matches);
    assert_eq!(book["contents.xhtml"].matches("<li>").count() as i64, matches);
    assert!(book["contents.xhtml"].contains("The Last Word") && book["cover.png"].contains("PNG"));
    assert_eq!(book["cast.xhtml"].matches("<img").count(), 5);
    assert!(book["results.xhtml"].contains("is the Grand Champion"));
    let all: String = book.values().cloned().collect();
    assert_eq!(all.matches("You need TELLING?").count(), 1, "an interview is printed once");

    assert!(site["index.html"].contains("Grand Champion") && site["index.html"].contains("The trophy"));
    assert!(site.values().all(|page| !page.contains("in scenes")));
    let text = club.run(&["export", "--season", "--chapter"]);
    assert!(
        ["## Contents", "## Cast", "## 1. ", "## Results"].map(|it| text.find(it).unwrap()).is_sorted(),
        "{text}"
    );
    assert!(club.run(&["export", "--season", "--format", "html"]).contains("href=\"#chapter-2\""));
}

#[test]
fn what_is_over_the_attachment_limit_comes_in_parts_that_have_everything() {
    let club = season("Big Bowl");
    let whole = club.command(GM, "/season export").files();
    let limit = whole.iter().map(|(_, bytes)| bytes.len()).min().unwrap() - 1;
    let whole: Vec<_> = whole.iter().map(|(_, bytes)| unzipped(bytes)).collect();
    club.discord.world().attachment_limit = Some(limit as u64);
    let (mut reply, mut files) = (club.command(GM, "/season export"), Vec::new());
    loop {
        files.extend(reply.files());
        let Some(card) = reply.private.filter(|it| it.control("The next part").is_some()) else { break };
        reply = club.press_on(GM, &card, "The next part");
    }
    assert!(files.len() > 2 && files.iter().all(|(_, bytes)| bytes.len() <= limit));
    let gathered = |ending: &str| -> BTreeMap<_, _> {
        files
            .iter()
            .filter(|(name, _)| name.ends_with(ending))
            .flat_map(|(_, bytes)| unzipped(bytes))
            .collect()
    };
    assert_eq!(gathered(".zip"), whole[1]);
    assert!(
        whole[0]
            .iter()
            .filter(|(name, _)| name.starts_with("chapter-"))
            .all(|(name, text)| gathered(".epub")[name] == *text)
    );
    keep("volume", &files.iter().rfind(|(name, _)| name.ends_with(".epub")).unwrap().1);

    club.discord.world().attachment_limit = Some(2048);
    club.command(GM, "/season export").whispers("over the 2 KiB");
}

#[test]
fn a_campaign_is_a_book_with_a_chapter_for_each_adventure() {
    let club = Club::open();
    club.command(GM, "/campaign create name:The Long Road ruleset:fate-core");
    club.press(GM, "The whole story");
    club.press(GM, "The book, as EPUB").whispers("there is no book");
    club.command(ANN, "/campaign join character:Odile");
    for (place, prose) in
        [("Storm Bridge", "Odile counts the planks."), ("Cargo Bay", "Odile counts the crates.")]
    {
        club.command(GM, &format!("/campaign scene arena:{place}"));
        club.command(ANN, &format!("/say text:{prose}"));
        club.command(GM, "/match end");
    }
    club.press(ANN, "The whole story");
    let (_, book) = club.press(ANN, "The book, as EPUB").files().remove(0);
    keep("campaign", &book);
    let book = unzipped(&book);
    assert!(book["chapter-1.xhtml"].contains("the planks") && book["chapter-2.xhtml"].contains("the crates"));
    assert!(book["cast.xhtml"].contains("Played by ann") && book["contents.xhtml"].contains("Cargo Bay"));
    club.run(&["export", "--campaign", "--out", "road.epub"]);
    assert_eq!(unzipped(&std::fs::read(club.folder.path().join("road.epub")).unwrap()), book);
}
