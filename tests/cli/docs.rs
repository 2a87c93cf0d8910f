//! The examples in the manual work.

use crate::check::{CINDER, check};
use crate::neobowl;

fn examples<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let found: Vec<_> =
        page.split("```").filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect();
    assert!(!found.is_empty());
    found
}

#[test]
fn each_content_file_is_legal() {
    let rulesets = include_str!("../../docs/rulesets.md").split("## An option's file").next().unwrap();
    let pages = [
        include_str!("../../docs/content.md"),
        include_str!("../../docs/events.md"),
        include_str!("../../docs/paper-story-files.md"),
        rulesets,
    ];
    for example in pages.into_iter().flat_map(|page| examples(page, "toml")) {
        let ran = neobowl(&["check", "example.toml"], &[("example.toml", example.as_bytes())], "");
        assert!(ran.ok, "{}", ran.err);
    }
}

#[test]
fn each_effect_of_a_stunt_is_legal_as_it_is_shown() {
    let page = include_str!("../../docs/stunts.md");
    let effects = page[page.find("## Effects on a roll").unwrap()..page.find("## For other games").unwrap()]
        .lines()
        .filter_map(|row| row.strip_prefix("| `")?.split('`').next());
    let stunt = |effect| {
        let happens = page
            [page.find("## Effects that happen").unwrap()..page.find("## Other effects").unwrap()]
            .contains(effect);
        let terms = match effect {
            "gain = 1" => "cost = 1\ncounter = \"Heat\"",
            _ if happens => "cost = 1",
            _ => "skill = \"Know\"",
        };
        format!("[[custom_stunts]]\nname = \"Knack\"\ntext = \"It helps.\"\n{terms}\n{effect}")
    };
    let stunts: Vec<_> =
        effects.map(stunt).chain(examples(page, "toml").into_iter().map(str::to_owned)).collect();
    assert!(stunts.len() > 20);
    for stunt in stunts {
        let ran = check(format!("{CINDER}\n{stunt}"));
        assert!(ran.ok, "{}", ran.err);
    }
}

#[test]
fn each_script_plays_to_its_end_without_a_refusal() {
    for (page, end) in [
        (include_str!("../../docs/command-line.md"), "Dented Shell"),
        (include_str!("../../docs/parties.md"), "Storm Bridge · Scene 2"),
        (include_str!("../../docs/paper-story.md"), "Crumple is knocked out"),
    ] {
        let script = examples(page, "text")[0];
        let ran = neobowl(
            &["play", "--seed", "1", "--script", "example.txt"],
            &[("example.txt", script.as_bytes())],
            "",
        );
        assert!(ran.ok && !ran.out.contains('🚫') && ran.out.contains(end), "{}{}", ran.out, ran.err);
    }
}

#[test]
fn a_ruleset_that_is_copied_with_its_fence_still_extends_its_base() {
    let fenced = format!("```toml\n{}```\n", examples(include_str!("../../docs/rulesets.md"), "toml")[0]);
    let ran = neobowl(&["check", "salt.toml"], &[("salt.toml", fenced.as_bytes())], "");
    assert!(ran.ok && ran.out.contains("1 ruleset"), "{}", ran.err);
}
