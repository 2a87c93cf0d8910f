use crate::neobowl;

#[test]
fn json_has_the_total_and_the_comment() {
    let roll = neobowl(&["roll", "4dF+2 vs 1 # up the wall", "--dice", "++0-", "--json"], &[], "").json();
    assert_eq!((&roll["total"], &roll["comment"]), (&3.into(), &"up the wall".into()));
    assert_eq!((&roll["ladder"], &roll["outcome"]), (&"Good".into(), &"succeed".into()));
}

#[test]
fn leading_minus_signs_and_unquoted_words_are_not_flags() {
    assert_eq!(neobowl(&["roll", "-1", "--dice", "--0+", "--json"], &[], "").json()["total"], -2);
    assert_eq!(
        neobowl(&["roll", "--json", "--dice", "0000", "4dF", "+3", "-1", "leap"], &[], "").json()["total"],
        2
    );
}

#[test]
fn text_shows_the_faces_and_the_ladder_word() {
    assert_eq!(
        neobowl(&["roll", "Great", "--dice", "+-00"], &[], "").out,
        "[+][−][ ][ ] + Great (+4) = Great (+4)\n"
    );
}

#[test]
fn a_bad_roll_fails_with_its_cause() {
    let cases = [
        (["4dF+two", "0000"], "“+two” is not a modifier"),
        (["4dF", "++"], "gives 2 faces"),
        (["4dF", "++y-"], "`y` is not a face"),
        (["101dF", ""], "100 dice"),
    ];
    for ([expression, faces], cause) in cases {
        let ran = neobowl(&["roll", expression, "--dice", faces], &[], "");
        assert!(!ran.ok && ran.out.is_empty() && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_repeat_gives_each_roll() {
    let rolls = neobowl(&["roll", "2#4dF+1", "--dice", "++00 -000", "--json"], &[], "").json();
    assert_eq!([&rolls["rolls"][0]["total"], &rolls["rolls"][1]["total"]], [3, 0]);
}
