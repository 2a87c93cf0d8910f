use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[track_caller]
fn reads(typed: &str, as_html: &str) {
    assert_eq!(inline_html(typed).into_string(), as_html);
    assert_eq!(inline_html(&discord(typed)).into_string(), as_html, "as it is sent on");
}

#[test]
fn styles_are_read_as_discord_reads_them() {
    reads("*a* _b_ **c** __d__ ~~e~~", "<i>a</i> <i>b</i> <b>c</b> <u>d</u> <s>e</s>");
    reads("***both*** and *a **b** c*", "<i><b>both</b></i> and <i>a <b>b</b> c</i>");
    reads("**a *b***, __*c*__", "<b>a <i>b</i></b>, <u><i>c</i></u>");
    reads("*one\ntwo*", "<i>one<br/>two</i>");
    reads("`*a*` and ```\n> b```", "<code>*a*</code> and <code><br/>&gt; b</code>");
}

#[test]
fn a_mark_that_is_not_closed_or_stands_alone_is_text() {
    let faces = [">_< ^_^ -_-", "f*** you, you son of a b****"];
    for typed in faces.into_iter().chain([
        "2 * 3 * 4",
        "snake_case_name",
        "**open",
        "a || b",
        "*trails *",
        "[a](b)",
        "<3 <b>",
        "`",
    ]) {
        assert_eq!(plain(typed), typed);
        assert_eq!(plain(&discord(typed)), typed);
    }
    assert_eq!(plain(r"\*stars\* C:\Users"), r"*stars* C:\Users");
}

#[test]
fn only_the_web_is_linked_to() {
    let link = |url, words| format!(r#"<a href="{url}" rel="nofollow noreferrer">{words}</a>"#);
    reads("[a *b*](https://x.test/a_(b))", &link("https://x.test/a_(b)", "a <i>b</i>"));
    reads("(https://x.test/_a_).", &format!("({}).", link("https://x.test/_a_", "https://x.test/_a_")));
    reads("[a](javascript:alert(1))", "[a](javascript:alert(1))");
}

#[test]
fn a_tag_becomes_words_outside_discord() {
    let typed = "<@!7> <@8> <:zap:9> <t:1800000000:t> <t:1800000000:D> <t:999999999999999>";
    let named = naming(typed, |tag| (tag == Tag::User(7)).then(|| "a_n_n".to_owned()));
    assert_eq!(plain(&named), "a_n_n someone :zap: 08:00 UTC 2027-01-15 a distant date");
    assert_eq!(discord(typed), typed);
    assert_eq!(naming(r"\<@7>", |_| Some("ann".to_owned())), r"\<@7>");
}

#[test]
fn a_quotation_ends_where_it_was_meant_to() {
    assert_eq!(html("> a\nb").into_string(), "<blockquote><p>a</p></blockquote><p>b</p>");
    assert_eq!(discord(">>> a\nb"), "> a\n> b");
    assert_eq!(commonmark("> a\nb\nc"), "> a\n\nb  \nc");
}

#[test]
fn a_spoiler_stays_hidden_in_every_medium() {
    reads("||x||", r#"<span class="spoiler" tabindex="0"><span>x</span></span>"#);
    assert_eq!(commonmark("||x||"), "<span></span><details><summary>Spoiler</summary>x</details>");
    assert_eq!(plain("||x||"), "||x||");
}

#[test]
fn all_of_a_passage_is_struck_through() {
    assert_eq!(struck("a ~~b~~\n> c"), "~~a b~~\n> ~~c~~");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..ProptestConfig::default() })]

    #[test]
    fn nothing_typed_reaches_what_follows_it(typed in "([*_~|`>#\\\\<\\[\\]()a \n-]|é|https://a|@everyone){0,24}") {
        let card = format!("{}\n**Bowser** *falls* `1`", discord(&typed));
        prop_assert!(inline_html(&card).into_string().ends_with("<b>Bowser</b> <i>falls</i> <code>1</code>"), "{card}");
    }
}

#[test]
fn a_file_has_tags_where_commonmarks_own_marks_would_not_take() {
    assert_eq!(
        commonmark(r#"**"Stop!"**he said. *Run.* un*believ*able"#),
        r#"<b>"Stop!"</b>he said. *Run.* un*believ*able"#
    );
}

const BLOCKISH: [&str; 30] = [
    "\n",
    "\n",
    "\n\n",
    " ",
    "    ",
    "\t",
    "word",
    "1",
    ")",
    ".",
    "+ ",
    "===",
    "---",
    "#",
    ">",
    "|",
    ":-",
    "~~~",
    "`",
    "||",
    "**",
    "*",
    "__",
    "!",
    "[a](https://example.com)",
    "[a]: b",
    "<script>",
    "<div>",
    "&#35;",
    "\\",
];

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, cases: 20_000, ..Default::default() })]

    #[test]
    fn a_file_has_no_block_that_discord_would_not_have_shown(pieces in proptest::collection::vec(proptest::sample::select(&BLOCKISH[..]), 1..10)) {
        use pulldown_cmark::{Event, Options, Parser, Tag};
        let typed = pieces.concat();
        let blocks = read(&typed);
        let (has_a_list, has_a_quote) = (blocks.iter().any(|it| matches!(it.lead, "- " | "* ")), blocks.iter().any(|it| it.is_quoted));
        let file = commonmark(&typed);
        for event in Parser::new_ext(&file, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH) {
            let is_meant = match &event {
                Event::Start(Tag::List(None) | Tag::Item) => has_a_list,
                Event::Start(Tag::BlockQuote(_)) => has_a_quote,
                Event::Start(tag) => matches!(tag, Tag::Paragraph | Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::Link { .. }),
                Event::InlineHtml(tag) => !tag.contains("script") && !tag.contains("div"),
                other => !matches!(other, Event::Rule | Event::Html(_)),
            };
            proptest::prop_assert!(is_meant, "{event:?} in {file:?}");
        }
    }
}
