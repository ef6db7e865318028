### Everything that members read, in Fluent: https://projectfluent.org
###
### A message is a whole sentence, or a whole label. Text may be Discord's Markdown.
### Each section is named for the file under src that says it.

## language

list-and = { $first } and { $last }
list-or = { $first } or { $last }

## render/names

move-castles = { $mover } castles to { $to }, { $partner } to { $partner_to }
move-takes-en-passant = { $mover } { $from } takes en passant on { $to }
move-takes = { $mover } { $from } takes { $victim } on { $to }
move-goes = { $mover } { $from } to { $to }
move-promotes = { $played }, promoting to { $piece }
# $ending is the name's last letter.
piece-plural =
    { $ending ->
        [s] { $name }es
        [x] { $name }es
       *[other] { $name }s
    }

## render/words

scene-title = { $title }.
scene-turn = { $color } to move.
scene-captures = { $color } has captured { $pieces }.
scene-army = { $color }: { $pieces }.
scene-counted-pieces =
    { $count ->
        [one] { $count } { $name }
       *[other] { $count } { $names }
    }
scene-placed-pieces =
    { $count ->
        [one] { $name } { $squares }
       *[other] { $names } { $squares }
    }

## language/text

color-white = White
color-black = Black

## render/crosstable

crosstable-points = Pts
crosstable-tie-break = SB

## render/diagram

diagram-landing = { $long } squares one way and { $short } to the side, by any of { $paths } paths
diagram-landings-or = { $first }; or { $next }
diagram-landings = It lands { $landings }.
diagram-title = How the { $piece } moves

## render/painter

banner-turn = { $color } to move

## render/scene

scene-played = Played: { $played }.
scene-best = Best: { $best }.
scene-last-move = Last move: { $color }'s { $played }.
scene-checkmated = { $color } is checkmated.
scene-in-check = { $color } is in check.

## notation/variant/diagram

diagram-none = there is no definition here: neither TOML with `[[pieces]]`, nor a diagram's `name:id:moves:image:squares`
diagram-too-many-pieces = a diagram may list at most { $limit } pieces
diagram-several = there is more than one diagram here
diagram-script = rules in a script are not supported, and the page has `{ $script }`
diagram-holes = holes in the board are not supported
diagram-hand = pieces in hand are not supported, and the { $name } starts in one
diagram-royal-types = several Kings are not supported, and `royal` names more than one type
diagram-no-royal = a game needs a King, and `royal` names none of the pieces
diagram-king-first-move = a first move of the King, other than castling, is not supported: the diagram forbids it in check
diagram-kings-listed-last =
    { $count ->
        [0] a side without a King is not supported: the { $name } is royal, being listed last, and { $color } has 0
       *[other] several Kings are not supported: the { $name } is royal, being listed last, and { $color } has { $count }
    }
diagram-kings-named =
    { $count ->
        [0] a side without a King is not supported: the { $name } is royal, as `royal` says, and { $color } has 0
       *[other] several Kings are not supported: the { $name } is royal, as `royal` says, and { $color } has { $count }
    }

## notation/betza/directions

betza-half = `h` names no half of this atom's moves

## notation/betza

betza-multi-leg = it is a multi-leg move
betza-jump = it is a move that must jump, or that skips a square
betza-crooked = it is a crooked ride
betza-circular = it is a circular ride
betza-wraps = it wraps round the edge of the board
betza-captures-own = it captures its own side's pieces
betza-only-checks = it is a move that only gives check
betza-lends = it lends moves to other pieces
betza-moves-another = it moves another piece
betza-anywhere = it leaps to any square
betza-imitates = it imitates the last piece moved
betza-long-leap = it lengthens a leap past three squares
betza-range-by-rank = it is a range that depends on the rank
betza-drop = it drops a piece from the hand
betza-unknown = { $symbol } is not Betza notation
betza-unsupported = `{ $term }` is not supported: { $why }
betza-too-long = there may be at most { $limit } characters
betza-dangling = `{ $modifiers }` is not followed by an atom
betza-castling = castling is a sideways first move of some files, such as `isO2` or `ilO3`
betza-by-square = `ii` is a move that depends on the square
betza-en-passant = only a first move can be taken en passant
betza-hops-once = a move hops once at most, and a hop is not lame
betza-short-hop = only a rider of unlimited range can hop
betza-lame-oblique = programs disagree on which squares block a lame slanted leap
betza-lame-rider = a rider of long leaps cannot be lame

## notation/fen

setup-kings = { $color } has { $kings } Kings, and needs exactly one
setup-check = { $color } is in check, but it is not { $color }'s turn
setup-pawn-on-edge = a pawn cannot stand on { $square }, on the first or last rank
setup-castling = { $color } has a castling right that this game or the placement does not allow
setup-en-passant = no double step can just have skipped { $square }
setup-moved = the seventh field lists { $square }, but no piece there can have left its starting square and come back
fen-too-long = a FEN has at most { $limit } characters
fen-fields = a FEN has six fields, or four or seven, with spaces between them, and this has { $found }
fen-seventh-field = the seventh field does not name a square of this board
fen-turn = the side to move must be w or b
fen-en-passant = the en passant field does not name a square of this board
fen-quiet-plies = the fifty-move count must be a whole number
fen-move-number = the move number must be a whole number
fen-ranks = the board has { $expected } ranks, and the placement has { $found }
fen-files = rank { $rank } does not add up to { $expected } squares
fen-letter = this game has no piece with the letter { $letter }
fen-castling = the castling field must be - or some of KQkq, each once

## notation/pgn/read

pgn-no-game = there is no game here: no tag, and no line that starts with a move
pgn-unclosed-comment = a comment opens here and never closes
pgn-unclosed-variation = a variation opens here and never closes
pgn-stray = this { $bracket } closes nothing
pgn-too-deep = variations may nest { $limit } deep
pgn-tag = a tag is written [Name "value"], on one line and within { $limit } bytes
pgn-too-long = a game may have { $tags } tags and { $plies } plies
pgn-variant = the Variant tag names a game that I don't know
pgn-fen = in the FEN tag, { $cause }
pgn-results = the Result tag says { $tag }, and the moves end in { $written }
pgn-number = a move is numbered { $written } where move { $due } is due
pgn-text-before-moves = a game's moves must start a line, or follow its tags
pgn-move = the move cannot be played

## notation/variant/compile

board-too-large = a board of { $files }x{ $ranks } is past the limit: it has { $squares } squares, and the most is { $limit }
board-sides = a board of { $files }x{ $ranks } is past the limit: a board has { $least } to { $most } files and ranks
definition-array = in the array, { $cause }
definition-king = exactly one piece must have `role = "king"`
definition-promotion = a piece cannot promote to a King or to a piece that promotes, and no choice may be listed twice
definition-castling = the array has no square on which the King could castle as described
definition-castling-distance = castling { $files } files would take the King onto or past the outermost piece of its rank; the moves `K` give it no castling, and `KilO2` castling on one side
definition-illegal-array = the array is not a legal position: { $cause }
definition-id = the id must be up to { $limit } small letters, digits and hyphens
subject-name = the name
subject-summary = the summary
subject-credit = the credit
definition-too-many-pieces = a variant may have { $limit } types of piece, and this has { $found }
definition-letter-twice = two pieces have the letter { $letter }
definition-too-many-paths = the pieces have { $paths } leaps, directions and paths together, and the limit is { $limit }
definition-no-such-letter = no piece has the letter { $letter }
definition-no-promotions = the { $name } promotes, and there is nothing for it to promote to
definition-promotion-zone = the promotion zone cannot be { $ranks } ranks deep on this board
definition-castling-twice = castling is given both in the King's moves and in `[castling]`

## notation/variant/diagram/array

diagram-square = `{ $item }` is no square, or rising range of squares, of this board

## notation/variant/diagram/choices

diagram-promotion = `promoChoice` is not supported as given: it asks for { $rule }
feature-promotion-to-captured = promotion only to a captured piece
feature-promotion-by-rank = a choice that depends on the rank
feature-promotion-to-king = promotion to a King, and so several Kings
feature-promotion-twice = promotion to a piece that promotes

## notation/variant/diagram/items

diagram-stray-setting = a setting is written `key=value`
diagram-stray-piece = a piece needs all of `name:id:moves:image:squares`, on one line
diagram-stray-squares = these squares belong to no piece: a piece's squares are one list, such as `a2-h2` or `b1,g1`, on its own line

## notation/variant/diagram/settings

feature-hands = pieces in hand
feature-shogi-promotion = promotion as in shogi, of each piece to a type of its own
feature-shuffle = a shuffled array
feature-stalemate = a stalemate that is no draw
feature-baring = losing by a bare King
feature-iron = pieces that cannot be captured
feature-trade-limits = limits on trading pieces
feature-gating = gating pieces onto the board
feature-zones = confining pieces to zones
feature-morph = pieces that change type on certain squares
feature-capture-rules = special rules for certain captures
feature-spells = pieces that affect their neighbours
diagram-number = `{ $key }` must be a whole number from 0 to 255
diagram-symmetry = `symmetry` must be mirror, rotate or none
diagram-unsupported = `{ $key }` is not supported: it asks for { $rule }
diagram-unknown-key = `{ $key }` is no setting that I know; if it does not affect play, take it out

## notation/variant/file

definition-one-line = { $cause } (the text is all on one line, and TOML needs its line breaks)
definition-format = this release reads format { $known }, and the file has format { $found }

## notation/variant/markup

name-shape = { $subject } must start with a letter or digit and have at most { $limit } characters
name-symbol = { $subject } cannot contain { $symbol }
sentence-too-long = { $subject } may have at most { $limit } characters
sentence-link = { $subject } cannot contain a link
sentence-markup = { $subject } cannot contain { $symbol }, which chat would take as formatting

## notation/variant

definition-too-long = a definition may hold at most { $limit } KiB
definition-line = line { $line }: { $cause }

## notation/variant/piece

subject-piece-name = a piece's name
piece-moves = in the { $name }'s moves, { $cause }
piece-walks = the { $name } may walk { $least } to { $most } steps
subject-help = the { $name }'s help
piece-letter = the { $name } needs a capital from A to Z as its letter
piece-no-moves = the { $name } has no moves
piece-too-many-moves = the { $name } has more than the { $limit } leaps and directions that a piece may have
piece-castles = the { $name } cannot castle, since it is not the royal piece
piece-king-exposed = the { $name } is the King, and so cannot be taken en passant
piece-king-promotes = the { $name } is the King, and so cannot promote
piece-art = the { $name } names a drawing that we do not have

## notation/variant/prose

bearing-forward = { $way } forward
bearing-backward = { $way } backward
bearing-sideways = { $way } sideways
bearing-forward-backward = { $way } forward or backward
bearing-forward-sideways = { $way } forward or sideways
bearing-backward-sideways = { $way } backward or sideways
bearing-shown = { $way } in the directions shown
way-straight = straight
way-diagonal = diagonally
leap-oblique = { $long } by { $short }
leap-in-line = { $long } { $way }
way-in-leaps = in leaps of { $leap }
motion-step = one step { $way }
motion-leap = by a leap of { $leap }
motion-any-path = { $leap } by any empty path
motion-walk = { $leap } without jumping
motion-ride = any distance { $along }
motion-short-slide = up to { $range } squares { $way }
motion-short-ride = by up to { $range } leaps of { $leap }
motion-hop = { $along } over exactly one piece
motion-grasshop = { $along } to just behind the first piece
rule-goes = Goes { $motion }
rule-goes-en-passant = Goes { $motion }, also en passant
rule-quiet = Goes { $motion }, not to capture
rule-quiet-en-passant = Goes { $motion }, not to capture except en passant
rule-captures = Captures { $motion }
rule-captures-en-passant = Captures { $motion }, also en passant
rule-only-en-passant = Captures only en passant { $motion }
rule-always = { $rule }.
rule-first-move = { $rule }, as its first move.
rule-never-promotes = { $rule }, never promoting.
rule-first-move-never-promotes = { $rule }, as its first move, never promoting.

## chat/views/notices

greeting =
    Thank you for adding **Dragonpost**, which hosts slow games of chess variants. Anyone can start with `/challenge` or `/help`.
    Moderators: `/admin check` says whether I have the permissions that I need, and `/admin settings` chooses the games' channel, the default game and the clock. To let others use `/admin`, open Server Settings, Integrations, Dragonpost.
notice-forum-post = A new game. Its board follows.
notice-draw-declined = { $player } declines the draw in { $title }.
notice-takeback-declined = { $player } declines the takeback in { $title }.
notice-vacation-over = { $player } is back from holiday, and their clock runs again.
notice-vacation-ending = { $player }, your holiday ends { $when }, and your clocks start again. `/vacation days:` sets a later end.
notice-rehomed = The game goes on here.
notice-repaired = I have repaired this game's record. No move was lost, and this turn's clock starts again.
notice-started = **{ $variant }** begins: { $white } has White and { $black } has Black. Tap Move, or use `/move`.
notice-started-plainly = Game #{ $number } begins: { $white } has White and { $black } has Black.
notice-offer-question = { $player }, do you agree?
notice-time-given = { $giver } gives { $taker } { $time } more in { $title }.
notice-new-deadline = The deadline is now { $when }, { $date }.
notice-missed = { $player }, I was offline when you typed your move. Shall I play { $named }?
menu-move = Choose a move
button-cancel = Cancel
notice-set-aside = The record of #{ $number } is damaged, so I have set it aside with no result, and its tournament goes on. A moderator can still decide it with `/admin adjudicate`.
notice-ruling-reason = Their reason: { $reason }
notice-returned = I can post this game again, and its clock is running.
notice-departed = { $player } has left the server, so I can't remind them of { $title }.
notice-departed-timed = Their clock runs on.
notice-departed-untimed = A moderator can end the game with `/admin adjudicate`.
news-played = { $player } played **{ $played }**.
news-conditional =
    { $count ->
        [one] A conditional move answered
       *[other] Conditional moves followed
    }: { $replies }.
news-taken-back =
    { $plies ->
        [one] { $plies } move taken back.
       *[other] { $plies } moves taken back.
    }
news-reopened = The game is reopened.
notice-ruled =
    { $ruling ->
        [white] A moderator adjudicated a win for White in { $title }.
        [black] A moderator adjudicated a win for Black in { $title }.
        [draw] A moderator adjudicated a draw in { $title }.
        [abort] A moderator aborted { $title }.
        [reopen] A moderator reopened { $title }.
       *[move] A moderator moved { $title }.
    }

## chat/protocol/attachment

alt-legend = The pieces: { $pieces }
alt-piece = { $name }: { $help }
alt-diagrams = How each piece moves. { $moves }
alt-replay = The game, move by move. At its end: { $position }
alt-crosstable-row = { $name }, { $points } points: { $results }.
alt-crosstable = The crosstable. { $rows }

## chat/protocol/markdown

name-computer = Dragonpost level { $level }
mention-erased = a former player
link-board = [board](<{ $url }>)

## chat/protocol/message

menu-more = More, from { $first }
no-files = I can't send files here. Ask me again in a DM.

## chat/protocol/page

page-number = Page { $page } of { $pages }
page-previous = Previous page
page-next = Next page

## chat/views/boards

board-last-move = Last move: **{ $played }**
board-no-moves = No moves yet.
board-outage = I was offline for { $time }. That time was given back to the clock.
board-player-time = { $player } ({ $time })
board-players = { $white } v { $black }
board-tournament = tournament #{ $number }
board-turn-in-check = { $player } to move as { $color }, in check.
board-turn = { $player } to move as { $color }.
board-deadline = Deadline { $when }, { $date }.
board-paused = The clock is paused, since I can't post in this game's channel.
board-claimable = Either player may claim a draw.
rating-change = { $player } { $rating } ({ $gain })
rating-changes = Ratings: { $changes }.
vacation-of-player = { $player } is on holiday until { $date }, and their clock is stopped.
result-aborted = **The game was aborted**, with no result: not both players had moved.
result-annulled = **The game was aborted** by a moderator, with no result.
result-checkmate = { $winner } wins by checkmate.
result-resignation = { $winner } wins by resignation.
result-forfeit = { $winner } wins by forfeit.
result-adjudicated-win = { $winner } wins by a moderator's decision.
result-adjudicated-draw = Drawn by a moderator's decision.
result-timeout = { $winner } wins on time.
result-timeout-draw = Drawn on time, as the other side has only a King.
result-move-limit = Drawn at the limit of 1,000 moves each.
result-stalemate = Drawn by stalemate.
result-dead = Drawn since the remaining pieces cannot mate.
result-fivefold = Drawn by fivefold repetition.
result-seventy-five = Drawn by the seventy-five-move rule.
result-threefold = Drawn by threefold repetition.
result-fifty-moves = Drawn by the fifty-move rule.
result-agreement = Drawn by agreement.
offer-draw = { $player } offers a draw.
offer-takeback = { $player } asks to take back their last move.
button-accept-draw = Accept draw
button-decline-draw = Decline draw
button-accept-takeback = Accept takeback
button-decline-takeback = Decline takeback
button-move = Move
button-claim-draw = Claim draw
button-rematch = Rematch
button-review = Review
button-replay = Replay
button-more = More

## chat/views/phrases

name-erased = Former player
clock-none = no clock
clock-per-move = { $time } a move
clock-bank = { $initial } plus { $increment } a move
rated = rated
unrated = unrated
game-label = { $title } v { $opponents }

## chat/views/reminders

line-after-move = after { $played }
line-no-moves = no moves yet
line-due = due { $when }
line-vacation = on holiday until { $date }
line-paused = paused
line-no-thread = waiting for its thread
line-no-deadline = no deadline
line-running-game = **{ $title }** v { $opponent }, { $last }, { $deadline }: { $link }
reminder-last =
    { $player }, **last warning**: { $count ->
        [one] it is your move
       *[other] it is your move in { $count } games
    }, and time is running out.
reminder-nudge =
    { $player }, a nudge from your opponent: { $count ->
        [one] it is your move
       *[other] it is your move in { $count } games
    }.
reminder-digest =
    { $player }, your daily digest: { $count ->
        [one] it is your move
       *[other] it is your move in { $count } games
    }.
reminder-routine =
    { $player }, a reminder: { $count ->
        [one] it is your move
       *[other] it is your move in { $count } games
    }.
button-snooze = Snooze
menu-other-game = Move in another game

## chat/views/illegal_moves

move-try = Try { $choices }.
pgn-fault = { $cause }.
pgn-fault-in-move = game { $game }, line { $line }, move { $number } { $typed }: { $cause }
pgn-fault-in-line = game { $game }, line { $line }: { $cause }.
move-too-long = That is too long for a move: the limit is { $limit } characters.
move-malformed = I can't read that as a move. Give a piece's letter and a square, or two squares, such as { $example }.
move-malformed-no-example = I can't read that as a move. Give a piece's letter and a square, or two squares.
move-pass = Nobody can pass: you have to move.
move-instead = It { $reach }.
reach-none = has no move
reach-steps = can go to { $squares }
reach-castlings = can castle to { $castlings }
reach-both = can go to { $squares }, or castle to { $castlings }
any-piece = piece
the-piece-on = the { $piece } on { $square }
doubt-several = That fits more than one move. Which do you mean?
doubt-promotion = That move promotes. To which piece?
doubt-castling = In this game you choose where the King lands. Which castling do you mean?
doubt-no-capture = That move captures nothing. Play it all the same?
doubt-not-en-passant = That move is not en passant. Play it all the same?
doubt-move-number = This is { $color }'s move { $number }, not the one you numbered. Play it now?
doubt-cyrillic = That Cyrillic letter looks like one piece and stands for another in Russian. Which do you mean?
doubt-piece-or-file = The first letter could name a piece or a file. Which move do you mean?
any-pawn = Pawn
illegal-off-board = This board has no square { $square }.
illegal-foreign-piece = No piece is called { $letter } here. This game has { $pieces }.
illegal-empty-square = There is no piece on { $square }.
illegal-enemy-piece = The { $piece } on { $square } is { $color }'s.
illegal-no-such-piece = You have no { $piece }.
illegal-no-such-piece-there = You have no { $piece } there.
illegal-none-reaches = None of your { $pieces } can go to { $to }.
illegal-leap-needs-letter = A { $pawn } gets to { $to } only by a leap, which is written with its letter, { $letter }.
illegal-capture-needs-file = Going to { $to } is a capture, which is written with the file it comes from.
illegal-leap-promotes = A { $pawn }'s leap cannot promote: only a pawn move does.
illegal-no-promotion = That move does not promote.
illegal-promotion-choice = In this game a { $pawn } promotes to { $choices }.
illegal-no-castling = This game has no castling.
illegal-no-such-castling = In this game your King castles only to { $squares }.
illegal-castling = You can't castle that way: { $why }.
obstacle-out-of-reach = it does not move that way
obstacle-own-piece = your own { $piece } is there
obstacle-blocked = { $pieces } is in the way
obstacle-no-hop = it goes that way only by hopping over exactly one piece, as `/show` marks
obstacle-only-captures = it goes that way only to capture
obstacle-cannot-capture = it does not capture that way
obstacle-moved = only its very first move may go that far
obstacle-pinned = it is pinned to your King by { $pieces }
obstacle-still-in-check = your King would still be in check from { $pieces }
obstacle-into-check = it would be in check from { $pieces }
illegal-obstructed = The { $piece } on { $from } can't reach { $to }: { $why }.
castling-king-moved = your King has moved
castling-partner-moved = the right to castle with the piece from { $square } has been lost
castling-blocked = the way is blocked by { $pieces }
castling-in-check = your King is in check from { $pieces }
castling-route-attacked = the King's route is attacked at { $attacked }
castling-route-blocked = the King's route is blocked at { $blocked }
castling-route-both = the King's route is attacked at { $attacked } and blocked at { $blocked }
castling-exposed = your King would end in check from { $pieces }
obstacle-paths-blocked =
    { $paths ->
        [2] its two paths are blocked at { $squares }
        [3] its three paths are blocked at { $squares }
        [4] its four paths are blocked at { $squares }
        [5] its five paths are blocked at { $squares }
        [6] its six paths are blocked at { $squares }
       *[other] its { $paths } paths are blocked at { $squares }
    }

## chat/views/crosstables

tournament-name = **{ $name }** (tournament #{ $number })
tournament-double = double round robin
tournament-single = single round robin
tournament-cap =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    } at a time
tournament-was-cancelled = { $name } was cancelled before it started.
tournament-empty = Nobody has joined yet.
tournament-entrants =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }: { $players }.
tournament-sign-up = { $name }, run by { $organiser }: { $terms }.
button-join = Join
button-leave = Leave
button-start-tournament = Start
tournament-number = Tournament #{ $number }
standing-withdrawn = { $number }\. { $player } **{ $points }**, withdrew
standing-no-room = { $number }\. { $player } **{ $points }**, has too many games to begin another
standing-shared = { $number }\. { $player } **{ $points }**, shares place { $place }
standing = { $number }\. { $player } **{ $points }**
crosstable-final = { $name }: final standings
crosstable-cancelled = { $name }: cancelled
crosstable-progress =
    { $name }: { $decided } of { $games ->
        [one] { $games } game
       *[other] { $games } games
    } decided
crosstable-key = { $terms }. In the table * is being played, and + and − are forfeits.
button-pgn = PGN
button-withdraw = Withdraw
crosstable-row-number = Number { $number }
tournament-no-winner = Everyone withdrew, so there is no winner.
tournament-won-on-tie-break =
    { $names } { $count ->
        [one] wins
       *[other] share first place
    }, with { $points } of { $games }, on tie-break.
tournament-won =
    { $names } { $count ->
        [one] wins
       *[other] share first place
    }, with { $points } of { $games }.
tournament-over = { $name } is over.
tournament-cancelled = { $name } is cancelled.
tournament-cancelled-early = { $name } is cancelled, without having started.
tournament-sign-up-limit = A tournament is also cancelled if nobody starts it within { $time }.

## chat/views/refusals

refusal-unknown-variant = I don't know the game { $name }. I have { $known }.
busy = I am busy just now, and nothing was changed. Please try again in a moment.
still-thinking = I am still thinking about an earlier request. Please try again in a moment.
too-fast = That is over { $limit } requests in a minute. Please wait a little.
fault = Sorry, something went wrong on my side. Your games are safe: `/board` shows how one stands.
refusal-replayed = That has been done already.
refusal-just-erased = Your data was erased a moment ago, so I did nothing. Send that again to start afresh.
refusal-needs-server = That works in a server, not in a DM.
refusal-channel-closed = I can't run a game in { $channel }, where I lack { $missing }. Ask a moderator to allow that, or try another channel.
refusal-self-challenge = You can't play against yourself.
refusal-start-is-over = The game would be over at once in that position.
refusal-no-such-challenge = I can't find that challenge.
refusal-challenge-closed-declined = That challenge was declined.
refusal-challenge-closed-withdrawn = That challenge was withdrawn.
refusal-challenge-closed = That challenge has already been accepted.
refusal-challenge-expired = That challenge has expired. Make a new one with `/challenge`.
refusal-not-invited = That challenge is for someone else. Make your own with `/challenge`.
refusal-not-challenger = Only the challenger can withdraw a challenge.
refusal-rematch-pending = You have already asked for a rematch.
refusal-too-public = Not everyone here can see that game. Ask for the rematch in its thread, or use `/challenge`.
refusal-blocked = That member is not taking games from you just now.
refusal-too-many-challenges =
    You have { $limit ->
        [one] { $limit } challenge
       *[other] { $limit } challenges
    } open, which is the limit. Withdraw one in `/games`.
refusal-pestering = You have challenged that member often today without a game. Try again tomorrow.
refusal-too-many-games =
    A member may have { $limit ->
        [one] { $limit } game
       *[other] { $limit } games
    } going at once, and one of you has.
refusal-too-many-blocks =
    You can block { $limit ->
        [one] { $limit } member
       *[other] { $limit } members
    }. `/block everyone:true` stops all challenges.
refusal-player-erased = One of that game's players has erased their data, so they can't play on.
refusal-no-such-game = I can't find that game here. `/games` lists yours.
refusal-no-games = You have no game going here. Start one with `/challenge`.
refusal-no-game-waits = It is not your turn in any of your games. `/games` lists them.
refusal-which-game = Several of your games fit. Choose one with the `game` option.
refusal-not-a-player = Only the players of this game can do that.
refusal-game-over = That game is over.
refusal-still-running = That game is still going.
refusal-stale = The game has moved on since that button was made. `/board` shows how it stands.
refusal-not-your-turn = It is not your turn. `/if` plans a reply in advance.
refusal-no-such-analysis = That analysis board has changed or is gone. `/analyse` opens a new one.
refusal-position-in-play = That position is in one of your running games, or one move on from it, so I can't help with it.
refusal-computer-is-untimed = The computer has no clock, and moves by itself.
refusal-needs-moderator = Only this server's moderators can do that.
refusal-needs-manager = Adding and removing variants needs the Manage Server permission.
refusal-no-such-variant = That variant or draft has been saved, replaced or removed since. `/variant list` shows what there is.
refusal-variant-name-taken = Another game here has that name. Press Rename to give this one its own.
refusal-too-many-variants =
    A server may have { $limit ->
        [one] { $limit } variant
       *[other] { $limit } variants
    } of its own. `/variant remove` makes room.
refusal-no-such-tournament = I can't find that tournament here. `/tournament create` opens one.
refusal-tournament-is-open = That tournament has not started yet.
refusal-tournament-is-running = That tournament has already started.
refusal-tournament-is-finished = That tournament is over.
refusal-tournament-is-cancelled = That tournament was cancelled.
refusal-tournament-needs-clock = A tournament needs a clock, such as `3d`, so that no game can hold it up.
refusal-too-many-tournaments =
    A member may run { $own ->
        [one] { $own } tournament
       *[other] { $own } tournaments
    } at once, and a server { $all }.
refusal-tournament-full =
    That tournament is full, with { $limit ->
        [one] { $limit } player
       *[other] { $limit } players
    }.
refusal-too-few-entrants = A tournament needs at least two players.
refusal-already-entered = You have already joined that tournament.
refusal-not-entered = You are not playing in that tournament.
refusal-not-organiser = Only its organiser or a moderator can start or cancel a tournament.
refusal-not-in-tournament = A tournament game allows no abort, takeback or gift of time.
refusal-no-offer = No such offer is open now.
refusal-own-offer = You made that offer, and it is waiting for your opponent's answer.
refusal-offer-pending-draw = Your opponent has offered a draw. Answer that first.
refusal-offer-pending = Your opponent has asked for a takeback. Answer that first: `/board` has the buttons.
refusal-too-many-offers = You have asked { $limit } times lately. Play a few moves before you ask again.
refusal-not-claimable = A draw can be claimed when a position stands for the third time, or after fifty moves each without a capture or pawn move. Neither holds now, but you can offer one with `/draw`.
refusal-nothing-to-take-back = You have not moved yet, so there is nothing to take back.
refusal-too-late-to-abort = Both players have moved, so the game can't be aborted. You can offer a `/draw` or `/resign`.
refusal-no-clock = This game has no clock.
refusal-gift-out-of-range = You can give from 1m to 30d at a time, up to two years on the clock.
refusal-your-turn = It is your move. That works only while your opponent is on move.
refusal-nudged-recently = You can nudge once a day. The next is possible { $when }.
refusal-opponent-away = Your opponent is on holiday until { $date }.
nothing-saved = Nothing was saved.
refusal-vacation-too-long =
    You have { $left ->
        [one] { $left } day
       *[other] { $left } days
    } of holiday left this year.
store-unwritable = I can't save anything just now, since my disk is full or failing. Nothing was changed. Please tell whoever runs me.
store-damaged = The stored record of that is damaged. Nothing was changed. Please tell whoever runs me.
conditional-misread = After { $moves }, I can't use { $typed }. { $cause } Moves follow one another; a semicolon starts another line.
conditional-misread-own = It is your move, so a line starts with it, and I can't use { $typed }. { $cause }
conditional-misread-first = A line starts with your opponent's move, and I can't use { $typed }. { $cause }
conditional-no-reply = Each of your opponent's moves needs your reply, as in `if Nf6 then e5`.
conditional-past-the-end = A line goes on after the game would be over.
conditional-contradiction = Two of those lines answer the same move differently.
conditional-too-long =
    A line may have { $limit ->
        [one] { $limit } move
       *[other] { $limit } moves
    } for each side.
conditional-too-many =
    You may keep { $limit ->
        [one] { $limit } line
       *[other] { $limit } lines
    } in a game. `/if clear:true` forgets them.

## chat/views/rulebook

rules-name = **{ $name }**.
rules-credit = By { $credit }.
rules-differences = Unlike chess:
rules-start = Array: { $fen }
rules-board = The board has { $files } files and { $ranks } ranks.
rules-back-to-back = The armies start back to back, White on the upper half. White's pawns still go up the ranks, so each is at first blocked by its own piece.
rules-no-en-passant = There is no en passant.
rules-piece = **{ $name }** ({ $letter }): { $help }
rules-royal = It is this game's King.
rules-no-promotion = Nothing promotes.
rules-promotion =
    { $pieces } { $ranks ->
        [one] promote
       *[other] promote on the last { $ranks } ranks
    } to { $choices }.
rules-promotion-deferred = They need not until the last rank.
rules-promotion-optional = They need not.
rules-castling-square = Name the King's square, as in `O-O-{ $square }`.
rules-no-castling = There is no castling.
rules-castling-free-far = Castling is free: the King goes to any square between it and a { $partner }, at least { $files } files away, and the { $partner } lands beside it on the side that the King came from.
rules-castling-free = Castling is free: the King goes to any square between it and a { $partner }, and the { $partner } lands beside it on the side that the King came from.
rules-castling-advances = Both may instead land one rank further forward.
rules-castling-fixed =
    The King castles with a { $partner }, going { $files ->
        [one] { $files } file
       *[other] { $files } files
    }.
rules-castling-listed = The King castles with a { $partner }, to { $squares }.

## chat/review

review-waiting = I am going over **{ $title }**. That takes a few seconds.
