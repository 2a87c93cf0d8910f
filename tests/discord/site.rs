//! A season's site. It is left in `target/tmp/site`, for `tools/screenshot/site.js` to open in a browser.

use std::collections::BTreeMap;
use std::path::Path;

use crate::club::*;

const AWKWARD: &str = "<img src=x onerror=alert(1)> & \"co\"";

#[test]
fn the_site_has_every_page_links_only_to_itself_and_keeps_secrets() {
    let club = Club::open();
    let sheet =
        include_str!("../cli/captain-cinder.toml").replacen("Captain Cinder", "<b>Cinder</b> & Sons", 1);
    let last = sheet.lines().find(|line| line.starts_with("aspects")).unwrap();
    let sheet = sheet.replace(last, "aspects = [\"One\", \"Two\"]\nhidden_aspects = [\"Cannot Swim\"]");
    club.discord.world().uploads.insert("a.toml".into(), sheet.into());
    club.command(GM, "/roster add file:a.toml").whispers("is added");
    club.command(GM, &format!("/season create name:{AWKWARD} computer:true"));
    for fighter in ["<b>Cinder", "Bowser", "Ridley", "Kefka", "Misery", "Revolver Ocelot", "Dracula"] {
        club.command(GM, &format!("/season enter fighter:{fighter}"));
    }
    club.command(GM, "/season draw in_order:true");
    club.command(ANN, "/season join");
    club.command(GM, "/season poll match:1");
    club.press(CAT, "Bowser");
    club.command(GM, "/poll close");
    club.command(GM, "/season next arena:Battle Pit");
    club.command(ANN, &format!("/say text:{AWKWARD}"));
    club.command(GM, "/match end winner:Bowser");
    club.command(ANN, "/season leave");
    club.command(GM, "/season advance fighter:<b>Cinder");
    club.press(GM, "Rewrite an aspect");
    club.submit(GM, &club.press(GM, "Cannot Swim"), "Cannot Float").says("rewrites a hidden aspect");
    club.command(GM, "/season next").says(" wins!");
    club.command(GM, "/season poll match:3 hide_bars:true");
    club.command(GM, "/poll tally fighter:Misery votes:4321");

    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("site");
    let _ = std::fs::remove_dir_all(&folder);
    assert!(
        club.neobowl().args(["export", "--season", "--out"]).arg(&folder).output().unwrap().status.success()
    );
    let read = |entry: std::fs::DirEntry| {
        (
            entry.file_name().into_string().unwrap(),
            String::from_utf8_lossy(&std::fs::read(entry.path()).unwrap()).into_owned(),
        )
    };
    let pages: BTreeMap<_, _> = folder.read_dir().unwrap().flatten().map(read).collect();
    for (name, page) in pages.iter().filter(|(name, _)| name.ends_with(".html")) {
        for forbidden in [
            "Cannot Swim",
            "Cannot Float",
            "4321",
            "An Invisible Block",
            "<img src=x",
            "<b>Cinder</b>",
            "<script",
            "url(",
            "@import",
        ] {
            assert!(!page.contains(forbidden), "{forbidden} is in {name}");
        }
        let links = ["href=\"", "src=\""].into_iter().flat_map(|mark| page.split(mark).skip(1));
        for target in links.filter_map(|rest| rest.split(['"', '#']).next()) {
            assert!(
                pages.contains_key(target) || ["data:,", ""].contains(&target),
                "{name} links to {target}"
            );
        }
    }
    let arenas = &pages["arenas.html"];
    assert!(
        arenas.matches("<h2").count() > 20 && arenas.matches("<h2").count() == arenas.matches("<svg").count()
    );
    assert!(!pages["match-2.html"].contains("class=\"roll"));
    for (page, words) in [
        ("index.html", "&lt;img src=x onerror=alert(1)&gt; &amp; &quot;co&quot;"),
        ("index.html", "Winner of 3"),
        ("fighters.html", "&lt;b&gt;Cinder&lt;/b&gt; &amp; Sons"),
        ("fighter-2-bowser.html", "King of the Koopas"),
        ("fighter-1-bcinderb-sons.html", "rewrites a hidden aspect"),
        ("arenas.html", "<svg"),
        ("polls.html", "Bowser</bdi> · 1 vote"),
        ("fighter-2-bowser.html", "portrait-2.png"),
        ("arenas.html", "Koopa Keep"),
        ("match-1.html", "onerror=alert(1)&gt;"),
        ("match-1.html", "match-1-log-1.html"),
        ("match-1-log-1.html", "</cite>"),
        ("match-2-log-1.html", "How it went"),
        ("match-3.html", "not been played yet"),
    ] {
        assert!(pages[page].contains(words), "{words} is not in {page}");
    }
}
