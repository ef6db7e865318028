//! Whole games, lessons and tournaments in every language, and whose language each message gets.

use std::collections::BTreeSet;

use regex::Regex;

use super::{Club, Output};
use crate::chat::{MAX_TEXT, Row};
use crate::language::tests::words_of;
use crate::language::{Language, Text, ToText, text};
use crate::lessons::{exercises, topics};
use crate::model::{Control, GameId, Span};
use crate::notation::{all_variants, coordinates, variant_by_id};
use crate::wording::phrases::clock_phrase;

/// Words of the English catalogue that are the same in any language.
const NAMES: [&str; 3] = ["english", "bob", "greenwade"];

/// A server and members who all have one language. Whatever the bot says to them is checked.
struct Abroad {
    club: Club,
    language: Language,
    /// The words that English has and this language does not.
    english: BTreeSet<String>,
    code: Regex,
}

impl Abroad {
    async fn all() -> Vec<Abroad> {
        let code = Regex::new(r"(?s)```.*?```|`[^`]*`|<[^>]*>").unwrap();
        let mut all = Vec::new();
        for language in Language::all().skip(1) {
            let mut english = &words_of(Language::ENGLISH) - &words_of(language);
            english.retain(|word| word.len() > 2 && !NAMES.contains(&word.as_str()));

            let mut abroad = Abroad {
                club: Club::new().await,
                language,
                english,
                code: code.clone(),
            };
            for line in [
                "ann: /settings",
                "bo: /settings",
                "cy: /settings",
                "ann: /admin settings",
            ] {
                abroad
                    .say(&format!("{line} language:{}", language.tag()))
                    .await;
            }
            all.push(abroad);
        }
        all
    }

    fn words(&self, text: impl ToText) -> String {
        text.to_text().plain_words(self.language.into())
    }

    async fn say(&mut self, line: &str) -> Output {
        let output = self.club.say(line).await;
        for post in &output.posts {
            let message = &post.message;
            let mut parts = vec![(message.text(), MAX_TEXT)];
            for row in &message.rows {
                parts.extend(
                    row.buttons()
                        .iter()
                        .map(|button| (button.label.words(message.locale), 80)),
                );
                if let Row::Menu { placeholder, .. } = row {
                    parts.push((placeholder.words(message.locale), 150));
                }
            }
            parts.extend(post.files.iter().map(|file| (file.alt_text.clone(), 1024)));
            assert!(message.rows.len() <= 5, "{line}: {}", output.text);
            for (words, limit) in parts {
                self.check(line, &words, limit);
            }
        }
        output
    }

    fn check(&self, line: &str, words: &str, limit: usize) {
        // What is too long has been cut to the limit exactly.
        assert!(
            words.encode_utf16().count() < limit && !words.contains("{$"),
            "{line}: {words}"
        );
        let prose = self.code.replace_all(words, " ").to_lowercase();
        let mut left: Vec<&str> = prose
            .split(|symbol: char| !symbol.is_alphabetic())
            .collect();
        left.retain(|word| self.english.contains(*word));
        assert!(left.is_empty(), "{line}: {left:?} in {words}");
    }

    async fn press(&mut self, name: &str, label: Text) -> Output {
        self.say(&format!("{name}: [{}]", self.words(label))).await
    }
}

#[tokio::test]
async fn a_whole_game_is_played_in_each_language() {
    for mut abroad in Abroad::all().await {
        let clock = abroad.words(clock_phrase(Control::PerMove(Span::HOUR * 36)));
        let chess = abroad.words(variant_by_id("chess").unwrap());
        let challenge =
            format!("ann: /challenge opponent:bo color:white variant:{chess} clock:{clock}");
        abroad.say(&challenge).await.has(&clock);
        abroad.press("bo", text!("button-accept")).await;
        let [knight, queen] = ["Knight", "Queen"].map(|name| abroad.words(Text::term(name)));
        for line in [
            "ann: e4",
            "ann: /if line:e5 Bc4",
            "bo: /move Qd4",
            "bo: /move zz",
            "bo: /move O-O",
            "bo: e5",
        ] {
            abroad.say(line).await;
        }
        abroad.say("wait 30h").await.has("@bo");
        abroad
            .say(&format!("bo: {knight} c6"))
            .await
            .has("2... Nc6");
        abroad.press("ann", text!("button-move")).await;
        abroad.say(&format!("ann: [{queen} d1]")).await;
        abroad.say("ann: [Qh5]").await;
        abroad.press("ann", text!("button-confirm")).await;
        for line in [
            "bo: /draw",
            "bo: /show h5",
            "bo: /games",
            "bo: /analyse",
            "bo: /note text:…",
            "bo: Nf6",
        ] {
            abroad.say(line).await;
        }
        let mate = abroad.words(text!("result-checkmate", winner = "@ann"));
        abroad.say("ann: Qxf7").await.has(&mate);
        abroad.press("bo", text!("button-review")).await;
        abroad.press("bo", text!("button-replay")).await;
        for command in [
            "profile",
            "leaderboard",
            "help",
            "play",
            "puzzle",
            "privacy",
            "vacation",
            "ladder",
            "vote-game",
        ] {
            abroad.say(&format!("ann: /{command}")).await;
        }
        abroad.say("ann: /privacy action:erase").await;
        let erased = abroad.words(text!("privacy-erased"));
        abroad
            .press("ann", text!("button-erase-for-good"))
            .await
            .has(&erased);
    }
}

#[tokio::test]
async fn the_lessons_of_dragon_wars_are_finished_in_each_language() {
    let variant = variant_by_id("dragon-wars").unwrap();
    for mut abroad in Abroad::all().await {
        abroad.say("ann: /learn").await;
        abroad.press("ann", text!("button-first-lesson")).await;
        for topic in topics(&variant) {
            for exercise in exercises(&variant, topic) {
                abroad.press("ann", text!("button-type-it")).await;
                abroad
                    .say("ann: Ka9")
                    .await
                    .has(&abroad.words(text!("lesson-try-again")));
                abroad.press("ann", text!("button-type-it")).await;
                let moves = exercise.position.legal_moves();
                let answer = moves
                    .into_iter()
                    .find(|&mv| exercise.is_solved_by(mv))
                    .unwrap();
                let solved = abroad
                    .say(&format!("ann: {}", coordinates(&exercise.position, answer)))
                    .await;
                let has_ended = solved.text.contains(&abroad.words(text!("lesson-done")));
                if !has_ended || Some(&topic) != topics(&variant).last() {
                    abroad.press("ann", solved.buttons()[0].label.clone()).await;
                }
            }
        }
    }
}

#[tokio::test]
async fn the_rules_of_every_variant_are_given_in_each_language() {
    for mut abroad in Abroad::all().await {
        abroad.say("ann: /settings text-only:true").await;
        for variant in all_variants() {
            let name = abroad.words(&variant);
            abroad
                .say(&format!("ann: /rules variant:{name}"))
                .await
                .has(&name);
        }
        let piece = abroad.words(Text::term("Scorpion"));
        abroad
            .say(&format!("ann: /rules piece:{piece}"))
            .await
            .has(&piece);
        let definition =
            "files=8 ranks=8 promoChoice=U pawn::::a2-h2 ux:U:FyafsF::b1 ix:I:mRcpR::a1 king::::e1";
        let preview = abroad
            .say(&format!(
                "ann: /variant add name:Xy definition:{definition}"
            ))
            .await;
        preview.has(&abroad.words(text!("variant-preview")));
        abroad
            .say("ann: /variant add name:Xy definition:files=8 ranks=8 ux:U:cafK::b1")
            .await;
    }
}

#[tokio::test]
async fn a_tournament_runs_to_its_winner_in_each_language() {
    for mut abroad in Abroad::all().await {
        abroad.say("ann: /admin settings results:general").await;
        abroad
            .say("ann: /tournament create name:Xy clock:3d variant:falcon games:1")
            .await;
        for name in ["ann", "bo", "cy"] {
            abroad.press(name, text!("button-join")).await;
        }
        abroad.say("ann: /tournament start").await;
        for game in 1..=3 {
            let loaded = abroad
                .club
                .console
                .service
                .host
                .load_games(&[GameId(game)])
                .await
                .unwrap();
            let [white, black] = loaded[0]
                .players
                .0
                .each_ref()
                .map(|player| player.name.clone());
            for line in [
                format!("{white}@{game}: e4"),
                format!("{black}@{game}: e5"),
                format!("{black}@{game}: /resign"),
            ] {
                abroad.say(&line).await;
            }
            let output = abroad.press(&black, text!("button-resign")).await;
            let name = abroad.words(text!("tournament-name", name = "Xy", number = 1));
            assert_eq!(
                output
                    .text
                    .contains(&abroad.words(text!("tournament-over", name))),
                game == 3,
                "{}",
                output.text
            );
        }
        abroad
            .say("wait 8d")
            .await
            .has(&abroad.words(text!("week-heading", count = 3)));
    }
}

#[tokio::test]
async fn a_private_message_has_its_readers_language_and_a_public_one_the_servers() {
    let mut club = Club::playing("variant:chess", "e4").await;
    club.say("bo: /settings language:Deutsch reminders:dm")
        .await
        .has("Gespeichert");
    club.say("ann: /admin settings language:fr")
        .await
        .has("`language` Français");
    club.outage(Span::MINUTE).await;
    club.say("wait 2d").await.has("-- DM").has("Erinnerung");
    club.say("bo: /board").await.has("Schach").lacks("Échecs");
    club.say("bo: /move Springer f6")
        .await
        .has("Échecs")
        .lacks("Schach");
    club.say("ann: /board").await.has("Last move");
    club.say("bo: /settings language:klingon")
        .await
        .has("`pt-BR` (Português)");
    club.say("bo: /settings language:auto")
        .await
        .has("`language` English, following Discord");
    club.say("ann: /admin settings reset:true")
        .await
        .has("`language` English, following Discord");
}

#[tokio::test]
async fn clocks_and_times_are_read_in_the_members_language() {
    let cases = [
        (
            "de",
            "10 Tage plus 12 Stunden",
            "von 22 bis 7 Uhr",
            "8:30 Uhr",
            "1.2.2027 um 18 Uhr",
            "aus",
        ),
        (
            "es",
            "10 días más 12 horas",
            "de 22 a 7",
            "8:30 de la mañana",
            "01/02/2027 a las 18:00",
            "ninguno",
        ),
        (
            "fr",
            "10j+12h",
            "de 22h à 7h",
            "8 h 30",
            "01/02/2027 à 18h",
            "aucun",
        ),
        (
            "pt-BR",
            "10 dias mais 12 horas",
            "das 22h às 7h",
            "8h30",
            "01/02/2027 às 6 da tarde",
            "desligado",
        ),
    ];
    for (tag, clock, quiet, digest, start, off) in cases {
        let mut club = Club::new().await;
        club.say(&format!("ann: /settings language:{tag}")).await;
        club.say(&format!("ann: /settings quiet:{quiet} digest:{digest}"))
            .await
            .has("22:00-07:00")
            .has("08:30");
        club.say(&format!("ann: /settings quiet:{off}"))
            .await
            .has("08:30")
            .lacks("22:00-07:00");
        let line = format!("ann: /tournament create name:Cup clock:{clock} starts:{start}");
        club.say(&line)
            .await
            .has("10d plus 12h a move")
            .has("1 Feb 2027 18:00");
    }
}

#[tokio::test]
async fn a_time_of_day_is_never_misread() {
    let mut club = Club::new().await;
    for (tag, typed, meant) in [
        ("es", "de 12 de la noche a 7 de la mañana", "00:00-07:00"),
        ("es", "de 22 a 7 horas", "22:00-07:00"),
        ("pt-BR", "das 11 da noite às 2 da noite", "23:00-02:00"),
        ("fr", "de 22 heures à 7 heures 30", "22:00-07:30"),
        ("de", "23 Uhr bis 1 Uhr mittags", "23:00-13:00"),
        ("en", "11 at night to 12 noon", "23:00-12:00"),
    ] {
        club.say(&format!("ann: /settings language:{tag}")).await;
        club.say(&format!("ann: /settings quiet:{typed}"))
            .await
            .has(&format!("`quiet` {meant}"));
    }
    club.say("ann: /settings language:de").await;
    club.say("ann: /tournament create name:Cup clock:3d starts:18 Uhr")
        .await
        .has("`18 Uhr`");
    club.say("ann: /challenge clock:1,5 Tage")
        .await
        .has("1d 12h a move");
}
