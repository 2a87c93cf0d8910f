use std::time::Duration;

use jiff::Timestamp;

use super::*;
use crate::ids::Time;

fn at(time: &str) -> Time {
    Time(time.parse::<Timestamp>().unwrap().as_millisecond())
}

/// It is Wednesday, ten past three in Berlin.
fn read(typed: &str) -> Result<i64, Misread> {
    let now = (at("2026-12-30T15:10+01:00"), &Zone::find("berlin").unwrap());
    moment(typed, now, Duration::from_hours(30 * 24)).map(|moment| moment.at.seconds())
}

#[test]
fn a_length_is_read_as_people_write_it() {
    let minutes = [
        ("1h30", 90),
        ("1 h 30", 90),
        ("2H30M", 150),
        ("1,5h", 90),
        ("1.5 hours", 90),
        ("1d12", 36 * 60),
        ("in 2 days", 48 * 60),
        ("a week", 7 * 24 * 60),
        ("1 day and 2 hours", 26 * 60),
        ("1 day, 2 hours", 26 * 60),
        ("half an hour", 30),
        ("two hours", 120),
        ("24", 24 * 60),
        ("１２ｈ", 720),
    ];
    for (typed, minutes) in minutes {
        assert_eq!(hours_or(typed), Some(Duration::from_mins(minutes)), "{typed}");
    }
    assert_eq!(hours_or("1m30"), Some(Duration::from_secs(90)));
    for typed in ["", "h", "1s30", "1,500h", "1 month 2", "soon", "1h30x"] {
        assert_eq!(hours_or(typed), None, "{typed}");
    }
}

#[test]
fn a_moment_is_the_next_such_in_the_members_own_zone() {
    let cases = [
        ("tomorrow", "2026-12-31T23:59:59"),
        ("Friday", "2027-01-01T23:59:59"),
        ("wednesday", "2026-12-30T23:59:59"),
        ("wednesday 9am", "2027-01-06T09:00"),
        ("Jan 5", "2027-01-05T23:59:59"),
        ("the 5th of January", "2027-01-05T23:59:59"),
        ("2027-1-5", "2027-01-05T23:59:59"),
        ("2027.01.05", "2027-01-05T23:59:59"),
        ("2027-01-05 18:00", "2027-01-05T18:00"),
        ("18:00", "2026-12-30T18:00"),
        ("9 a.m.", "2026-12-31T09:00"),
        ("tomorrow at noon", "2026-12-31T12:00"),
        ("6pm UTC", "2026-12-30T19:00"),
        ("in 2 days", "2027-01-01T15:10"),
        ("<t:1798729200:R>", "2026-12-31T16:00"),
        ("30d", "2027-01-29T15:10"),
        ("Jan 29", "2027-01-29T23:59:59"),
    ];
    for (typed, local) in cases {
        assert_eq!(read(typed), Ok(at(&format!("{local}+01:00")).seconds()), "{typed}");
    }
}

#[test]
fn what_could_be_two_times_or_none_is_refused() {
    let cases = [
        (Misread::Ambiguous, &["1:30", "18.30", "5/1", "5.1.", "5-1", "05/01/2027", "1/5 6pm"][..]),
        (Misread::NotATime, &["5", "3x", "friday 5", "2027-02-30", "banana", "(x)", ""]),
        (Misread::Past, &["yesterday", "today 9am", "2026-12-01", "<t:5>"]),
        (Misread::TooFar, &["31d", "Jan 30", "Dec 1", "8000years"]),
    ];
    for (misread, typed) in cases {
        typed.iter().for_each(|typed| assert_eq!(read(typed), Err(misread), "{typed}"));
    }
}

#[test]
fn a_zone_is_a_place_or_an_offset_and_its_name_reads_back() {
    for (typed, name) in [
        ("new york", "America/New_York"),
        ("Asia/Tokyo", "Asia/Tokyo"),
        ("gmt+2", "UTC+02"),
        ("−05:30", "UTC-05:30"),
        ("utc", "UTC"),
    ] {
        assert_eq!(Zone::find(typed).unwrap().name(), name);
        assert_eq!(Zone::find(name).unwrap().name(), name);
    }
    assert!(["Narnia", "UTC+15", "IST"].into_iter().all(|typed| Zone::find(typed).is_err()));
}

#[test]
fn a_time_that_names_its_zone_is_not_local() {
    let now = (at("2026-12-30T15:10+01:00"), &Zone::find("berlin").unwrap());
    let is_local = |typed| moment(typed, now, Duration::MAX).unwrap().is_local;
    assert_eq!(["6pm", "6pm EST", "2h"].map(is_local), [true, false, false]);
}
