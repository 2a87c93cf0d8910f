//! The replies of `/roster`.

use crate::address::Address;
use crate::autoplay::{Rate, Summary};
use crate::content::{Import, Kind, Problem, Problems, Source};
use crate::names;
use crate::rules::odds::Chance;
use crate::store::FileName;
use crate::view::markup::{bold, count, escape, list, percent};
use crate::view::{Card, Download, Keepers, Panel, Tone, Voice, fit, menu};

pub fn file_added(file: &FileName, replaces: bool, lookalike: Option<FileName>, keepers: &Keepers) -> Card {
    let twin = lookalike.map(|other| {
        format!(
            "\n{} is spelt differently, so it stays. To replace it, spell the name as it does.",
            bold(&other.name)
        )
    });
    let id = (file.kind == Kind::Ruleset.noun())
        .then(|| format!(" Play it with `ruleset:{}`.", Source::id_for(&file.name)));
    let verb = if replaces { "replaces the one of that name" } else { "is added" };
    Card::note(format!(
        "✅ The {} {} {verb}, on this server only.{}{}{}",
        file.kind,
        bold(&file.name),
        id.unwrap_or_default(),
        twin.unwrap_or_default(),
        if file.kind == Kind::Fighter.noun() || !replaces {
            keepers.note()
        } else {
            " Running matches keep what they started with.".to_owned()
        }
    ))
}

pub fn with_doubts(mut card: Card, doubts: &[String]) -> Card {
    card.text.extend(
        doubts
            .iter()
            .map(|doubt| format!("\n⚠️ {}", escape(&fit::shorten(&names::one_line(doubt), fit::FIELD)))),
    );
    card
}

/// Adds what was made of each Fari file. With `offers_admission`, it has been refused.
pub fn with_imports(mut card: Card, imports: &[Import], offers_admission: bool) -> Card {
    for import in imports {
        let field = |(name, notes): (&str, &Vec<String>)| {
            let lines: Vec<_> = notes.iter().map(|note| format!("• {}", escape(note))).collect();
            (!notes.is_empty()).then(|| (name.to_owned(), fit::some_lines(&lines, fit::FIELD)))
        };
        let fields =
            [("Read", &import.read), ("Left out", &import.left_out)].into_iter().filter_map(field).collect();
        let footer = if offers_admission {
            "To let a campaign character break the build rules, add it again with admit:True"
        } else {
            "/character edit or /roster edit changes it"
        };
        card.panels.push(Panel {
            title: "From Fari".to_owned(),
            fields,
            footer: footer.to_owned(),
            tone: Tone::Board,
            ..Panel::default()
        });
    }
    card
}

pub fn file_removed(file: &FileName, is_the_hosts: bool) -> Card {
    let rest = if is_the_hosts { " The usual one of that name is back." } else { "" };
    Card::note(format!("✅ This server's {} {} is removed.{rest}", file.kind, bold(&file.name)))
}

pub fn file_download(file: &FileName, text: String) -> (Card, Download) {
    let stem = names::slug(&file.name);
    let name = format!("{}.toml", if stem.is_empty() { "content" } else { &stem });
    let note = format!(
        "The {} {}. `/roster add` takes it back; under a new `name` it is a new one.",
        file.kind,
        bold(&file.name)
    );
    (Card::note(note), Download::text(name, text))
}

/// If they do not all fit the card, they come as a file too.
pub fn file_problems(name: &str, problems: &Problems) -> (Card, Option<Download>) {
    let line = |problem: &Problem| {
        let place = problem.line.map(|line| format!("**Line {line}**: ")).unwrap_or_default();
        format!("• {place}{}. {}", escape(&problem.cause), escape(&problem.remedy))
    };
    let lines: Vec<_> = problems.0.iter().map(line).collect();
    let text =
        fit::lines_within(&lines, fit::PAGE, |_| "…and more. The attached file has them all.".to_owned());
    let listing =
        (text != lines.join("\n")).then(|| Download::text("problems.txt".to_owned(), problems.to_string()));
    let name = bold(&fit::shorten(&names::one_line(name), fit::OPTION));
    let more = if problems.are_cut_short() { " or more" } else { "" };
    let head =
        format!("🚫 {name} has {}{more}, so nothing was changed.", count(lines.len() as i64, "problem"));
    (Card { panels: vec![Panel { text, ..Panel::default() }], ..Card::note(head) }, listing)
}

pub fn roster(own: &[FileName], all: &[FileName], page: usize) -> Card {
    let mut lines = Vec::new();
    for kind in
        Kind::OF_SERVERS.map(Kind::noun).into_iter().filter(|kind| all.iter().any(|file| file.kind == *kind))
    {
        let entry = |file: &FileName| if own.contains(file) { bold(&file.name) } else { escape(&file.name) };
        let entries: Vec<_> = all.iter().filter(|file| file.kind == kind).map(entry).collect();
        lines.push(format!("\n**{}**", count(entries.len() as i64, kind)));
        lines.extend(entries.chunks(12).map(|few| few.join(", ")));
    }
    let pages = fit::pages(&lines, fit::PAGE);
    let (last, page) = (pages.len() - 1, page.min(pages.len() - 1));
    let footer = "Those in bold are this server's own".to_owned();
    let panel = Panel { title: "The roster".to_owned(), footer, ..Panel::lines(Tone::Board, pages[page]) };
    Card { rows: vec![menu::page_turns(page, last, Address::Roster)], ..Card::of(panel) }
}

pub fn estimate(fighter: &str, summary: &Summary) -> Card {
    let Some(&rate) = summary.records.get(fighter) else { return Card::done() };
    let percent = |share: f64| percent(Chance(share));
    // These records are the opponents', so the one who wins most is the hardest.
    let mut others: Vec<_> = summary.records.iter().filter(|(name, _)| *name != fighter).collect();
    others.sort_by(|(_, a), (_, b)| b.share().total_cmp(&a.share()));
    let few = |entries: &mut dyn Iterator<Item = &(&String, &Rate)>| {
        list(entries.take((others.len() / 2).clamp(1, 3)).map(|(name, _)| escape(name)), "and")
    };
    let lines = [
        format!(
            "Wins **{}** of {} against the rest of the roster (95% interval: {} to {}).",
            percent(rate.share()),
            count(rate.duels, "duel"),
            percent(rate.low),
            percent(rate.high)
        ),
        format!("Half of them end within {}.", count(summary.median_exchanges, "exchange")),
        format!("**Hardest:** {}", few(&mut others.iter())),
        format!("**Easiest:** {}", few(&mut others.iter().rev())),
    ];
    let footer = "The computer played both sides. A fair fighter wins 35% to 65%".to_owned();
    Card::of(Panel {
        title: format!("An estimate for {}", escape(fighter)),
        footer,
        ..Panel::lines(Tone::Board, &lines)
    })
}

pub fn look(voice: Voice, is_changed: bool) -> Card {
    let text = match is_changed {
        true => "This is how they look on this server from now on.",
        false => "Give them a picture with `file:`, or a `colour:`.",
    };
    Card::of(Panel {
        title: escape(&voice.name),
        text: text.to_owned(),
        voice: Some(voice),
        ..Panel::default()
    })
}
