//! Buttons as such: their ids, and the menus that reach every move.

use std::collections::BTreeSet;

use super::{Club, Output};
use crate::chat::protocol::action::Action;
use crate::chat::{Input, Request};
use crate::console::person;
use crate::model::{ChannelId, EventId, MessageId, ServerId};
use crate::notation::{all_variants, builtin_variant, coordinates, fen, parse_fen};
use crate::rules::{Game, Position};

impl Club {
    /// Presses a button by its id, whether or not it is on the screen.
    pub async fn press(&mut self, name: &str, id: &str) -> Output {
        let service = self.console.service.clone();
        let input = Input::Press {
            id: id.to_owned(),
            message: MessageId(1),
            private: true,
            text: None,
        };
        let request = Request::new(
            EventId(service.transport.next_id()),
            person(name),
            Some(ServerId(1)),
            ChannelId(1),
            input,
        );
        service
            .handle(&request, &service.transport.responder(&request))
            .await;
        self.say("").await
    }

    /// The coordinates of every move that can be confirmed by tapping, in a new game from that position.
    async fn reachable(&mut self, position: &Position, number: usize) -> BTreeSet<String> {
        let name = format!("{}{number}", position.turn().pick("w", "b"));
        self.say(&format!("{name}: /settings text-only:true")).await;
        self.begin(
            &format!("w{number}"),
            &format!("b{number}"),
            &format!("variant:{} fen:{}", position.variant().id(), fen(position)),
        )
        .await;
        let mut queue = self.say(&format!("{name}: /board")).await.buttons()[..1]
            .iter()
            .map(|button| button.id.clone())
            .collect::<Vec<_>>();
        let (mut seen, mut moves) = (BTreeSet::new(), BTreeSet::new());
        while let Some(id) = queue.pop() {
            if let Some(text) = id.split(r#"{"play":""#).nth(1) {
                moves.insert(text.split('"').next().unwrap().to_owned());
            } else if id.contains("tap") && !id.contains("form") && seen.insert(id.clone()) {
                let output = self.press(&name, &id).await;
                let rows = &output.posts[0].message.rows;
                assert!(rows.len() <= 5 && rows.iter().all(|row| row.buttons().len() <= 25));
                queue.extend(output.buttons().into_iter().map(|button| button.id));
            }
        }
        moves
    }
}

#[tokio::test]
async fn the_menus_reach_exactly_the_legal_moves() {
    let mut random = fastrand::Rng::with_seed(4);
    let eleven = builtin_variant("passed-pawns-11").unwrap();
    let mut positions: Vec<Position> = [
        "11/11/11/R3K5R/11/11/ppppppppppp/r3k5r/11/11/11 w KQkq - 0 1",
        "r1n1n6/1P1P7/11/11/11/5Q5/11/11/11/k10/9K1 w - - 0 1",
        // More pieces that can move than three menus hold.
        "NNNNNNNNNNN/NNNNNNNNNNN/1N1N1N1N1NN/NNNNNNNNNNN/NNNNNNNNNNN/N1N1N1N1N1N/NNNNNNNNNNN/NNNNNNNNNNN/RRRR1N1N1N1/nnRRNNNNNNN/knRRNNNNNNK w - - 0 1",
    ]
        .iter()
        .map(|text| parse_fen(&eleven, text).unwrap())
        .collect();
    assert_eq!(
        positions[0]
            .legal_moves()
            .iter()
            .filter(|mv| mv.is_castling())
            .count(),
        16
    );
    for variant in all_variants().flat_map(|variant| [variant.clone(), variant]) {
        let mut game = Game::new(Position::start(&variant));
        for _ in 0..random.usize(..120) {
            game.push(random.choice(game.position().legal_moves()).unwrap());
            if game.status().is_over() {
                game.truncate(game.moves().len() - 1);
            }
        }
        positions.push(game.position().clone());
    }
    let mut club = Club::new().await;
    // The widest board: 24 pieces to promote to, and 252 squares to drop on.
    let text = include_str!("../../tests/data/largest.toml")
        .replace("files =", "hands = 'captures'\nfiles =");
    let file = club.folder.path().join("largest.toml");
    std::fs::write(&file, &text).unwrap();
    club.say(&format!("ann: /variant add file:{}", file.display()))
        .await;
    club.say("ann: [Save]").await.has("is saved");
    let largest = crate::notation::parse_variant(&text).unwrap();
    let promotion = format!("k15/8P7/{}2P13/K15[] w - - 0 1", "16/".repeat(12));
    positions.extend([
        Position::start(&largest),
        parse_fen(&largest, &promotion).unwrap(),
    ]);
    positions.push(parse_fen(&largest, &promotion.replace("[]", "[Z]")).unwrap());
    for (number, position) in positions.iter().enumerate() {
        let legal: BTreeSet<String> = position
            .legal_moves()
            .into_iter()
            .map(|mv| coordinates(position, mv))
            .collect();
        assert_eq!(
            club.reachable(position, number).await,
            legal,
            "{}",
            fen(position)
        );
    }
}

/// One of each id that has been posted. They must all keep their meaning.
const POSTED: &str = r#"{"challenge":[1,"accept"]} {"challenge":[1,"decline"]} {"challenge":[1,"withdraw"]} {"show-challenge":1}
    {"inbox":65535} {"next":null} {"next":1} "snooze-all" "settings" {"set":["reminders","dm"]} {"rules":["falcon","F"]} {"rules":["chess",null]}
    {"analysis":[1,0,9,"view"]} {"analysis":[1,0,0,{"tap":{"target":"e2e4"}}]} {"game":[1,null,"board"]} {"game":[1,0,{"type":"e4"}]}
    {"game":[1,0,{"play":"e2e4"}]} {"game":[1,0,{"end-holiday-and-play":"e2e4"}]} {"game":[1,null,"cancel"]} {"game":[1,2,"ask-resign"]}
    "web" {"game":[1,null,"web"]} {"game":[1,null,{"try":"e4"}]} {"game":[1,null,{"note":["plan",null,false]}]}
    {"analysis":[1,0,0,{"follow":"e2e4"}]} {"analysis":[1,0,0,"note"]} {"analysis":[1,0,0,"more"]} {"analysis":[1,0,0,"clear-note"]}
    {"analysis":[1,0,1,"promote"]} {"analysis":[1,0,1,"remove"]} {"analysis":[1,0,0,"export"]}
    {"game":[1,2,"offer-draw"]} {"game":[1,2,"claim-draw"]} {"game":[1,2,"takeback"]} {"game":[1,null,{"accept":1}]} {"game":[1,null,{"decline":null}]}
    {"game":[1,2,{"give-time":86400000}]} {"game":[1,2,"nudge"]} {"game":[1,2,"snooze"]} {"game":[1,2,{"plan":"e5"}]} {"game":[1,2,"plans"]}
    {"game":[1,null,"clear-plans"]} {"game":[1,null,"rematch"]} {"game":[1,null,{"tap":{"pieces":255}}]} {"game":[1,2,{"tap":{"piece":["d2",0]}}]}
    {"game":[1,2,{"tap":"form"}]} {"game":[1,null,"more"]} {"game":[1,null,{"history":65535}]} {"game":[1,null,{"show":"d1"}]}
    {"game":[1,null,{"rules":"Q"}]} {"game":[1,null,{"analyse":1}]} {"game":[1,null,{"export":"pgn"}]} {"game":[1,null,{"export":"fen"}]}
    {"game":[1,null,{"export":"gif"}]} {"privacy":"explain"} {"privacy":"export"} {"privacy":"ask-erase"} {"privacy":"erase"}
    {"challenge-rules":[1,null]} {"computer":9} {"add-variant":null} {"add-variant":"x"} {"variant":[1,"save"]} {"variant":[1,"rename"]}
    {"variant":[1,"edit"]} {"variant":[1,"analyse"]} {"variant":[1,{"try":"black"}]} {"variant":[1,"playtest"]}
    {"game":[1,2,{"tap":{"piece":["N@",0]}}]} {"gallery":["online",0]} {"lesson":["atomic","winning",0,"show"]}
    {"lesson":["crazyhouse","drops",0,"show"]}
    {"variant":[1,"remove"]} {"variant":[1,"keep"]} {"leaderboard":["chess",9]} {"games-of":[1,9]} {"tournament":[1,"show"]} {"tournament":[1,"join"]}
    {"tournament":[1,"leave"]} {"tournament":[1,"withdraw"]} {"tournament":[1,"start"]} {"tournament":[1,"ask-cancel"]} {"tournament":[1,"cancel"]}
    {"tournament":[1,"export"]} {"game":[1,null,"review"]} {"analysis":[1,0,0,"best"]}
    {"analysis":[1,0,0,{"tap":{"pieces":0}}]} {"analysis":[1,0,0,{"tap":{"piece":["e2",0]}}]} {"analysis":[1,0,0,{"tap":"form"}]}
    {"game":[1,2,{"tap":{"target":"d2d4"}}]} {"game":[1,2,"abort"]} {"game":[1,2,"resign"]}
    {"game":[1,2,"claim-game"]} {"analysis":[1,0,0,{"as":"chess"}]} "help" "commands" {"learn":null} {"learn":"falcon"}
    {"lesson":["falcon",{"piece":"F"},0,"show"]} {"lesson":["falcon","promotion",255,{"try":"é"}]}
    {"lesson":["falcon","castling",0,"form"]} {"gallery":[null,0]} {"gallery":["dragon-wars",9]}
    {"gallery":["passed-pawns",0]} {"gallery":["falcon",0]} {"gallery":["chess",0]} {"gallery":["own",0]}
    {"play":["chess",null,null,null]} {"play":["chess","chosen",null,null]} {"play":["chess","anyone","usual",null]}
    {"play":["chess","computer","9","white"]} {"play":["chess","computer","x","black"]}
    {"play":["chess",{"member":5},"3d","random"]} {"game":[1,null,"hint"]} {"game":[1,null,{"retry":1}]}
    {"game":[1,null,"next-level"]} {"game":[1,null,"web-review"]} {"puzzle":[1,0,"hint"]} {"puzzle":[1,0,"solution"]}
    {"puzzle":[1,0,"analyse"]} {"puzzle":[1,0,"web"]} {"puzzle":[1,0,{"tap":"form"}]} {"next-puzzle":"chess"} {"daily-puzzle":1}
    {"standings":[1,2]} {"ladder":["chess",{"show":null}]} {"ladder":["chess","join"]} {"ladder":["chess","ask-leave"]}
    {"ladder":["chess","leave"]} {"ladder":["chess",{"challenge":1}]} {"vote":[1,1,"open"]} {"vote":[1,1,"more"]}
    {"vote":[1,1,{"tap":{"target":"e2e4"}}]} {"vote":[1,1,{"cast":{"move":"e2e4"}}]} {"vote":[1,1,{"cast":"draw"}]}
    {"vote":[1,1,{"cast":"resign"}]} {"vote":[1,1,{"cast":null}]} {"vote":[1,1,"export"]} {"vote":[1,1,"ask-cancel"]}
    {"vote":[1,1,"cancel"]}"#;

#[tokio::test]
async fn posted_ids_keep_their_form_and_do_nothing_for_a_stranger() {
    let mut club = Club::playing("", "e4 e5").await;
    let before = club.say("dee@1: /board").await.text;
    for id in POSTED.split_whitespace() {
        assert_eq!(Action::decode(id).unwrap().encode(), id);
        club.press("cy", id)
            .await
            .has("sees this")
            .lacks("went wrong")
            .lacks("pings");
    }
    assert_eq!(club.say("dee@1: /board").await.text, before);
}

#[tokio::test]
async fn forged_ids_get_a_refusal() {
    let mut club = Club::playing("", "e4 e5").await;
    let unknown = "I don't know that button";
    let state =
        "SELECT json_array(revision, ending, white_time, black_time) FROM games UNION ALL SELECT coordinates FROM moves
        UNION ALL SELECT settings FROM players UNION ALL SELECT kind FROM offers UNION ALL SELECT moves FROM analyses";
    let before = club.column(state).await;
    for (id, refusal) in [
        ("", unknown),
        ("menu-0", unknown),
        ("[]", unknown),
        (r#"{"game":[0,null,"board"]}"#, "I can't find that game"),
        (
            r#"{"game":[-9223372036854775808,null,"resign"]}"#,
            "I can't find that game",
        ),
        (
            r#"{"game":[1,2,{"give-time":9223372036854775807}]}"#,
            "You can give from 1m to 30d",
        ),
        (
            r#"{"game":[1,2,{"give-time":-86400000}]}"#,
            "You can give from 1m to 30d",
        ),
        (r#"{"game":[1,2,{"play":"e7e6"}]}"#, "The game has moved on"),
        (r#"{"game":[1,2,{"play":"é"}]}"#, "The game has moved on"),
        (
            r#"{"game":[1,2,{"tap":{"piece":["<@1>",0]}}]}"#,
            "The game has moved on",
        ),
        (r#"{"set":["theme","<@1>"]}"#, "`theme` is `wood`"),
        (r#"{"rules":["<@1>","x"]}"#, "I don't know the"),
        (
            r#"{"analysis":[7,0,0,"view"]}"#,
            "That analysis board has changed or is gone",
        ),
    ] {
        let output = club.press("ann", id).await;
        output.has(refusal);
        assert_eq!(
            output
                .has("only ann sees this")
                .lacks("went wrong")
                .lacks("edited")
                .posts
                .len(),
            1,
            "{id}"
        );
        assert_eq!(club.column(state).await, before, "{id}");
    }
}
