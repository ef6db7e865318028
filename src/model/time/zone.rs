//! Time zones, as people name them.

use jiff::tz::{self, Offset, TimeZone};
use jiff::{SignedDuration, Timestamp};
use unicode_normalization::UnicodeNormalization;

/// What people call a region's time, all year round. IANA's own `EST` and `MST` have no summer time.
const REGIONS: &[(&[&str], &[&str])] = &[
    (&["est", "edt", "et", "eastern"], &["America/New_York"]),
    (&["cst", "cdt", "ct", "central"], &["America/Chicago"]),
    (&["mst", "mdt", "mt", "mountain"], &["America/Denver"]),
    (&["pst", "pdt", "pt", "pacific"], &["America/Los_Angeles"]),
    (&["akst", "akdt"], &["America/Anchorage"]),
    (&["hst"], &["Pacific/Honolulu"]),
    (&["adt"], &["America/Halifax"]),
    (&["ast"], &["America/Halifax", "Asia/Riyadh"]),
    (&["brt"], &["America/Sao_Paulo"]),
    (&["bst", "uk", "british"], &["Europe/London"]),
    (&["cest", "mez", "mesz", "centraleuropean"], &["CET"]),
    (&["eest", "easterneuropean"], &["EET"]),
    (&["msk"], &["Europe/Moscow"]),
    (&["sast"], &["Africa/Johannesburg"]),
    (
        &["ist"],
        &["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"],
    ),
    (&["sgt"], &["Asia/Singapore"]),
    (&["hkt"], &["Asia/Hong_Kong"]),
    (&["jst"], &["Asia/Tokyo"]),
    (&["kst"], &["Asia/Seoul"]),
    (&["awst"], &["Australia/Perth"]),
    (&["acst", "acdt"], &["Australia/Adelaide"]),
    (&["aest", "aedt"], &["Australia/Sydney"]),
    (&["nzst", "nzdt"], &["Pacific/Auckland"]),
];
/// The ends of IANA names that are no city's.
const NO_CITIES: [&str; 7] = [
    "north",
    "south",
    "east",
    "west",
    "center",
    "general",
    "continental",
];

const MAX_OFFSET_HOURS: i32 = 14;

/// The IANA zones to offer. Those such as `Etc/GMT+2` are left out, since their sign is the opposite of everyone's.
pub fn zone_names() -> impl Iterator<Item = String> {
    all_names().filter(|name| !name.starts_with("Etc/GMT"))
}

fn all_names() -> impl Iterator<Item = String> {
    tz::db().available().map(|name| name.as_str().to_owned())
}

/// The zone that a stored name stands for: an IANA name, or an offset such as `UTC+02:00`.
pub fn zone_named(name: &str) -> Option<TimeZone> {
    TimeZone::get(name)
        .ok()
        .or_else(|| read_offset(name).map(TimeZone::fixed))
}

/// The names of the zones that a text may mean, no two of which keep the same time in the year from `now`.
pub fn zones_meant(text: &str, now: Timestamp) -> Vec<String> {
    if let Some(offset) = read_offset(text) {
        return vec![offset_name(offset)];
    }
    if let Some(exact) =
        all_names().find(|name| name.contains('/') && name.eq_ignore_ascii_case(text))
    {
        let is_fixed = exact.starts_with("Etc/GMT");
        return match zone_named(&exact) {
            Some(zone) if is_fixed => vec![offset_name(zone.to_offset(now))],
            _ => vec![exact],
        };
    }
    let folded = fold(text);
    let wanted = folded
        .trim_end_matches("time")
        .trim_end_matches("standard")
        .trim_end_matches("daylight")
        .trim_end_matches("summer");
    if let Some((_, zones)) = REGIONS.iter().find(|region| region.0.contains(&wanted)) {
        return zones.iter().map(|&zone| zone.to_owned()).collect();
    }
    if let Some(whole) = zone_names().find(|name| fold(name) == wanted) {
        return vec![whole];
    }
    if NO_CITIES.contains(&wanted) {
        return Vec::new();
    }
    let is_in_city = |name: &String| {
        name.rsplit('/')
            .next()
            .is_some_and(|city| fold(city) == wanted)
    };
    let mut names: Vec<String> = zone_names().filter(is_in_city).collect();
    // Of a city's names, the longest is the present one.
    names.sort_by_key(|name| std::cmp::Reverse(name.len()));
    names.dedup_by_key(|name| offsets_in_year(name, now));
    names
}

/// Letters and digits alone, without case or accents.
fn fold(text: &str) -> String {
    text.nfkd()
        .filter(|symbol| symbol.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

fn offsets_in_year(name: &str, now: Timestamp) -> Vec<Offset> {
    let zone = zone_named(name).unwrap_or(TimeZone::UTC);
    (0..52)
        .map(|week| zone.to_offset(now + SignedDuration::from_hours(week * 7 * 24)))
        .collect()
}

/// Reads `GMT+2`, `UTC -05:00`, `+0530` or `+5.5`. A plus is ahead of UTC.
fn read_offset(text: &str) -> Option<Offset> {
    let plain = text
        .to_lowercase()
        .replace([' ', '(', ')'], "")
        .replace(['−', '–'], "-");
    let signed = plain.trim_start_matches("utc").trim_start_matches("gmt");
    let (sign, digits) = match signed.split_at_checked(1)? {
        ("+", digits) => (1, digits),
        ("-", digits) => (-1, digits),
        _ => return None,
    };
    let (hours, minutes) = match digits.split_once([':', '.', ',']) {
        Some((hours, "5")) => (hours, "30"),
        Some((hours, "75")) => (hours, "45"),
        Some(parts) => parts,
        None if digits.len() > 2 => digits.split_at_checked(digits.len() - 2)?,
        None => (digits, "00"),
    };
    let hours = i32::from(hours.parse::<u8>().ok()?);
    let minutes = i32::from(minutes.parse::<u8>().ok()?);
    if hours > MAX_OFFSET_HOURS || ![0, 30, 45].contains(&minutes) {
        return None;
    }
    Offset::from_seconds(sign * (hours * 60 + minutes) * 60).ok()
}

fn offset_name(offset: Offset) -> String {
    let sign = if offset.is_negative() { '-' } else { '+' };
    let minutes = offset.seconds().abs() / 60;
    format!("UTC{sign}{:02}:{:02}", minutes / 60, minutes % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn now() -> Timestamp {
        "2027-01-04T12:00Z".parse().unwrap()
    }

    #[test]
    fn zones_are_read_as_people_name_them_and_read_back_as_shown() {
        for (typed, shown) in [
            ("GMT+2", "UTC+02:00"),
            ("utc +2", "UTC+02:00"),
            ("(GMT−05:00)", "UTC-05:00"),
            ("+0530", "UTC+05:30"),
            ("UTC+5.5", "UTC+05:30"),
            ("Etc/GMT+2", "UTC-02:00"),
            ("UTC", "UTC"),
            ("EST", "America/New_York"),
            ("mst", "America/Denver"),
            ("Pacific Standard Time", "America/Los_Angeles"),
            ("CEST", "CET"),
            ("Istanbul", "Europe/Istanbul"),
            ("Zürich", "Europe/Zurich"),
            ("são paulo", "America/Sao_Paulo"),
            ("Buenos Aires", "America/Argentina/Buenos_Aires"),
            ("america/new york", "America/New_York"),
        ] {
            assert_eq!(zones_meant(typed, now()), [shown], "{typed}");
            assert_eq!(zones_meant(shown, now()), [shown]);
        }
    }

    #[test]
    fn a_plus_is_ahead_of_utc_and_stored_names_keep_their_meaning() {
        let hours = |name| zone_named(name).unwrap().to_offset(now()).seconds() / 3600;
        assert_eq!(
            ["UTC+02:00", "UTC-05:00", "Etc/GMT+2"].map(hours),
            [2, -5, -2]
        );
    }

    #[test]
    fn what_is_unclear_has_several_meanings_or_none() {
        assert_eq!(zones_meant("IST", now()).len(), 3);
        assert_eq!(zones_meant("Central European Summer Time", now()), ["CET"]);
        for typed in ["", "GMT+25", "UTC+2:10", "Atlantis", "East", "south", "+é"] {
            assert_eq!(zones_meant(typed, now()), [""; 0], "{typed}");
        }
        let mut named = REGIONS.iter().flat_map(|region| region.1);
        assert_eq!(named.find(|name| zone_named(name).is_none()), None);
    }
}
