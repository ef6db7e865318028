### Everything that members read, in Fluent: https://projectfluent.org
###
### A message is a whole sentence, or a whole label. Text may be Discord's Markdown.
### Most sections are named for the file under src that says them. docs/languages.md says how to translate this file.

## The language itself

language-name = English
# Discord's locales that get this language. The first also tells a browser how to write lists and lengths of time.
discord-locales = en-GB, en-US
# The capitals for King, Queen, Rook, Bishop, Knight and Pawn, in that order.
piece-letters = K Q R B N P
# Its attributes give the forms of a name that this file does not list, such as that of a server's own piece.
unlisted-name = { $name }
span-days = { $count }d
span-hours = { $count }h
span-minutes = { $count }m
span-seconds = { $count }s

list-and = { $first } and { $last }
list-or = { $first } or { $last }

## render/names

move-castles = { $mover } castles to { $to }, { $partner } to { $partner_to }
move-takes-en-passant = { $mover } { $from } takes en passant on { $to }
move-takes = { $mover } { $from } takes { $victim } on { $to }
move-drops = { $mover } dropped on { $to }
whole-rank = rank { $rank }
end-stalemate = It is stalemate.
end-drawn = It is a draw.
end-goal-drawn = Both Kings have reached the goal, which is a draw.
end-goal = { $winner }'s King has reached the goal, and wins.
end-no-move = { $color } has no move, so { $winner } wins.
end-no-pieces = { $color } has no pieces left, so { $winner } wins.
end-checks = { $winner } has given the check that wins.
end-blast = { $loser }'s King is blown up, so { $winner } wins.
end-bared = { $loser }'s King is bare, so { $winner } wins.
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
scene-hand = { $color } holds { $pieces }.
scene-checks = { $color } has given { $given } of { $checks } checks.
scene-goal = The goal is { $squares }.
scene-own-goal = { $color }'s goal is { $squares }.
scene-promoted = Promoted: { $squares }.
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
scene-blast = The blast destroyed { $pieces }.
scene-capturer = that { $name }
scene-blasted-piece = { $color }'s { $name } on { $square }
scene-in-check = { $color } is in check.
banner-to-play = Move { $number }: { $name } to play
banner-played-last = Move { $number }: { $name }

## notation/variant/diagram

diagram-none = there is no definition here: neither TOML with `[[pieces]]`, nor a diagram's `name:id:moves:image:squares`
diagram-too-many-pieces = a diagram may list at most { $limit } pieces
diagram-several = there is more than one diagram here
diagram-script = rules in a script are not supported, and the page has `{ $script }`
diagram-holes = holes in the board are not supported
diagram-hand = the two sides must have the same number of the { $name } beside the board
diagram-idle-spare = the { $name } beside the board never comes into play, since `promoChoice` does not offer it
diagram-royal-types = several Kings are not supported, and `royal` names more than one type
diagram-no-royal = a game needs a King, and `royal` names none of the pieces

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

betza-brackets = brackets are not read; join a move's legs with `a`, as in `yafsF`
betza-tame = it cannot capture a King
betza-captures-on-the-way = it captures on its way, as a Lion does, and a move may capture only where it ends
betza-hops-on-the-way = it hops on its way; only `mp` on a single step, which passes over anything, may come before a turn
betza-leg-modifier = `n` goes on no leg of a bent move, and `y` not on its last leg
betza-too-many-legs = a move has at most { $legs } legs, and a piece's bent moves { $trails } ways to go, counting each turn and length
betza-crosses-itself = it can pass a square twice
motion-vaults = { $motion }, over anything there
motion-then-on = { $first }, then straight on { $next }
motion-then-outward = { $first }, then turns outward and goes { $next }
motion-then-square = { $first }, then turns at a right angle and goes { $next }
motion-then-back = { $first }, then turns sharply back and goes { $next }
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
betza-en-passant = a slide cannot jump anyway; to let it be taken en passant, write `nn`, or `n` after `i`
betza-hops-once = a move hops once at most, and a hop is not lame
betza-short-hop = only a rider of unlimited range can hop
betza-lame-oblique = programs disagree on which squares block a lame slanted leap; `afsW` is the Xiangqi horse
betza-lame-rider = a rider of long leaps cannot be lame
betza-disputed-pair = programs disagree on the pair `{ $pair }`; name each direction with `f`, `b`, `l` and `r`, as in `ffN` or `rrN`, or give it a term of its own

## notation/fen

setup-kings = { $color } has { $kings } Kings, and needs exactly one
setup-kingless = { $color } has no King in this variant
setup-king-in-hand = a King cannot be in hand
setup-not-promoted = the piece on { $square } is marked as promoted, and nothing promotes to it
setup-checks = the checks are written as those that each side still needs, such as { $checks }+{ $checks }, and none needs more
setup-forbidden-check = { $color } is in check, which this variant forbids
fen-no-hands = this variant has no pieces in hand, so its FEN has no `[` or `~`
fen-hands = at most { $limit } pieces may be in hand
setup-check = { $color } is in check, but it is not { $color }'s turn
setup-pawn-on-edge = a pawn cannot stand on { $square }, on the first or last rank
setup-castling = { $color } has a castling right that this game or the placement does not allow
setup-en-passant = no double step can just have skipped { $square }
setup-off-board = a piece stands off the board
setup-moved = the seventh field lists { $square }, but no piece there can have left its starting square and come back
fen-too-long = a FEN has at most { $limit } characters
fen-fields = a FEN has from one to seven fields, with spaces between them, and this has { $found }
fen-seventh-field = the seventh field does not name a square of this board
fen-turn = the side to move must be w or b
fen-en-passant = the en passant field does not name a square of this board
fen-quiet-plies = the fifty-move count must be a whole number
fen-move-number = the move number must be a whole number
fen-ranks = the board has { $expected } ranks, and the placement has { $found }
fen-files = rank { $rank } does not add up to { $expected } squares
fen-letter = this game has no piece with the letter { $letter }
fen-castling = the castling field must be -, or some of KQkq or of the Rooks' files, each once

## notation/pgn/read

pgn-no-game = there is no game here: no tag, and no line that starts with a move
pgn-unclosed-comment = a comment opens here and never closes
pgn-unclosed-variation = a variation opens here and never closes
pgn-stray = this { $bracket } closes nothing
pgn-too-deep = variations may nest { $limit } deep
pgn-tag = a tag is written [Name "value"], on one line and within { $limit } bytes
pgn-too-long = a game may have { $tags } tags and { $plies } plies
pgn-variant = the Variant tag names a variant that I don't know
pgn-fen = in the FEN tag, { $cause }
pgn-results = the Result tag says { $tag }, and the moves end in { $written }
pgn-number = a move is numbered { $written } where move { $due } is due
pgn-text-before-moves = a game's moves must start a line, or follow its tags
pgn-move = the move cannot be played

## notation/variant/compile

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
definition-no-such-promotion = no piece has the letter { $letter }, which `promotions` lists
definition-decided = by this variant's own rules the game is already decided in its starting position
diagram-displaced = the { $name } is not on the board, since later pieces take all its squares
warning-never-lost = nothing can ever promote to the { $name }, since none starts on the board or beside it
warning-idle-shuffle = the shuffle seems to allow no other position than the usual one
warning-over-at-once = a game would be over at once in this starting position
definition-no-promotions = the { $name } promotes, and there is nothing for it to promote to
definition-promotion-zone = the promotion zone cannot be { $ranks } ranks deep on this board
definition-castling-twice = castling is given both in the King's moves and in `[castling]`

## notation/variant/diagram/array

diagram-square = `{ $item }` is no square, or rising range of squares, of this board

## notation/variant/diagram/choices

diagram-promotion = `promoChoice` is not supported as given: it asks for { $rule }
diagram-unknown-choice = in `promoChoice`, `{ $ids }` names no piece, and is passed over
diagram-shuffle = in `shuffle`, { $id } names no piece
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
feature-symmetric-shuffle = pairs that are shuffled symmetrically, marked with `:`
diagram-stalemate = `stalemate` must be draw, win or loss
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

definition-unknown-key = `{ $key }` is no key that belongs here
definition-value = in `{ $key }`, { $cause }
definition-missing-key = the key `{ $key }` is missing
definition-missing-piece-key = this piece has no `{ $key }`
definition-unknown-base = there is no variant `{ $name }` to base this on
definition-without = the base has no key or piece `{ $item }` to leave out
definition-without-base = `without` needs a `based_on`
definition-goal = `goal` must be centre, top-rank, far-rank, or squares of this board, such as `d4 e4`
definition-shuffle = each group in `shuffle` needs two letters or more, and no letter may be there twice
definition-opposite-colors = `opposite_colors` may list only pieces that are shuffled
definition-shuffle-symmetry = to be shuffled, each of Black's pieces must face its like, in a mirror or turned round
definition-shuffle-colors = the array itself must have those pieces on opposite colours
definition-promote-if-lost = `promote_if_lost` lists { $letter }, which is not among the `promotions`
mix-needs-a-king = `{ $key }` needs a royal King, and `royal` gives neither side one; if it comes from the base, list it in `without`
mix-needs-both-kings = `{ $key }` needs both sides to have a royal King
mix-counts-forbidden-checks = `checks_to_win` counts checks, and `checks` forbids them
mix-no-win = with checks forbidden nobody can mate, so there must be another way to win, such as a `goal`
mix-race = `race` needs a `goal`
mix-hands-blast = `hands` keeps a captured piece, and `blast` destroys it
mix-hands-lost = `promote_if_lost` needs pieces to be lost, and with `hands` they only change sides
mix-hands-quiet = with `hands` there is no draw by quiet moves, so leave `quiet_moves` out, or list it in `without`
mix-hands-promoted = with `hands` only one type may promote, so that a captured piece can turn back into it
piece-first-move-ranks = the { $name }'s `first_move_ranks` need a first move, marked `i`, and ranks from 1 to { $most }
piece-spares = the { $name } has `spares`, so it must be in `promote_if_lost`
rule-on-ranks = { $rule }, from its rank { $ranks }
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

bearing-forward = forward
bearing-backward = backward
bearing-sideways = sideways
bearing-forward-backward = forward or backward
bearing-forward-sideways = forward or sideways
bearing-backward-sideways = backward or sideways
way-straight = straight
way-diagonal = diagonally
leap-oblique = { $long } squares one way and { $short } to the side
leap-in-line = { $long } squares { $way }
way-in-leaps = by a line of { $leaps }
motion-step = one step { $way }
motion-leap = by a jump of { $leap }
motion-any-path = { $leap } by any empty path
motion-walk = { $leap } without jumping
motion-short-slide = up to { $range } squares { $way }
motion-short-ride = by a line of up to { $range } { $leaps }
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
bearing-ranks-forward = { $ranks } forward
bearing-ranks-back = { $ranks } back
bearing-files-either = { $files } to either side
bearing-files-right = { $files } right
bearing-files-left = { $files } left
motion-only = { $motion }, but only { $bearing }
motion-knight = like a Knight
motion-long-knight = like a longer Knight, { $leap }
leaps-knight = Knight's leaps
leaps-other = jumps of { $leap }
way-bearing = { $line } { $bearing }
motion-rook = like a Rook
motion-bishop = like a Bishop
motion-slide = any distance { $way }

## chat/views/notices

greeting =
    Thank you for adding **Dragonpost**, which hosts slow games of chess variants. Anyone can start with `/play` or `/help`.
    Moderators: `/admin check` says whether I have the permissions that I need, and `/admin settings` chooses the games' channel, the default variant and the clock. To let others use `/admin`, open Server Settings, Integrations, Dragonpost.
notice-forum-post = A new game. Its board follows.
notice-draw-declined = { $player } declines the draw in { $title }.
notice-takeback-declined = { $player } declines the takeback in { $title }.
notice-vacation-over = { $player } is back from vacation, and their clock runs again.
notice-vacation-ending = { $player }, your vacation ends { $when }, and your clocks start again. `/vacation days:` sets a later end.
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
notice-set-aside = The record of #{ $number } is damaged, so I have set it aside with no result, and its tournament or ladder goes on. A moderator can still decide it with `/admin adjudicate`.
notice-ruling-reason = Their reason: { $reason }
notice-returned = I can post this game again, and its clock is running.
notice-departed = { $player } has left the server, so I can't remind them of { $title }.
notice-departed-timed = Their clock runs on.
notice-departed-untimed = After { $days } days without a move, `/game claim` ends it. A moderator can do so sooner, with `/admin adjudicate`.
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
notice-vacation-spent =
    { $player }, your time ran out in { $title }, so I spent a day of your vacation. Your clocks are stopped until { $date }, and you can move meanwhile. You have { $left ->
        [one] { $left } day
       *[other] { $left } days
    } left.
notice-claimable = { $player }, { $opponent } has not moved in { $title } for { $days } days, and was warned. You may claim the game, or go on waiting.

## chat/protocol/attachment

alt-legend = The pieces: { $pieces }
alt-piece = { $name }: { $help }
alt-diagrams = How each piece moves. { $moves }
alt-replay = The game, move by move. At its end: { $position }
alt-crosstable-row = { $name }, { $points } points: { $results }.
alt-crosstable = The crosstable. { $rows }
alt-gallery = The starting positions of { $names }.

## chat/protocol/markdown

name-computer = Dragonpost level { $level }
mention-erased = a former player
link-board = [board](<{ $url }>)

## chat/protocol/message

menu-more = More, from { $first }
no-files = I can't send files here. Ask me again in a DM.

## chat/protocol/page

page-sentence = { $label }.
page-number = Page { $page } of { $pages }
page-previous = Previous page
page-next = Next page

## chat/views/boards

button-play-computer = Play the computer
board-last-move = Last move: **{ $played }**
board-no-moves = No moves yet.
board-outage = I was offline for { $time }. That time was given back to the clock.
board-player-time = { $player } ({ $time })
board-players = { $white } v { $black }
board-ladder = ladder game
board-tournament = tournament #{ $number }
board-turn-in-check = { $player } to move as { $color }, in check.
board-turn = { $player } to move as { $color }.
board-deadline = Deadline { $when }, { $date }.
board-paused = The clock is paused, since I can't post in this game's channel.
board-claimable = Either player may claim a draw.
rating-change = { $player } { $rating } ({ $gain })
rating-changes = Ratings: { $changes }.
vacation-of-player = { $player } is on vacation until { $date }, and their clock is stopped.
result-score = { "**" }{ $score }**
result-aborted = **The game was aborted**, with no result: not both players had moved.
result-annulled = **The game was aborted** by a moderator, with no result.
result-checkmate = { $winner } wins by checkmate.
result-resignation = { $winner } wins by resignation.
result-forfeit = { $winner } wins by forfeit.
result-adjudicated-win = { $winner } wins by a moderator's decision.
result-adjudicated-draw = Drawn by a moderator's decision.
result-timeout = { $winner } wins on time.
result-timeout-draw = Drawn on time, as the other side's pieces could never mate.
result-move-limit = Drawn at the limit of 1,000 moves each.
result-stalemate = Drawn by stalemate.
result-no-move = { $winner } wins by having no move.
result-stalemating = { $winner } wins by stalemate.
result-goal = { $winner } wins by reaching the goal.
result-checks = { $winner } wins with check number { $checks }.
result-blast = { $winner } wins by blowing up the King.
result-all-lost = { $winner } wins by losing every piece.
result-all-taken = { $winner } wins by taking every piece.
result-bared = { $winner } wins by baring the King.
result-no-win = Drawn since neither side can win with the remaining pieces.
result-timeout-no-win = Drawn on time, as the other side's pieces could never win.
result-quiet-moves = Drawn after too many moves without a capture or a pawn move.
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
board-recent = Latest moves: { $moves }
board-assisted = engine allowed
result-claimed = { $winner } wins, as their opponent stopped moving.
button-claim-game = Claim the game

## wording/phrases

name-you = you
score-won = { $color } has won
score-win =
    { $color } wins in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
score-checkmate = checkmate
score-mate =
    { $color } mates in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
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
line-vacation = on vacation until { $date }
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
reminder-more = and { $more } more, in `/games`
reminder-auto-vacation = If it does, I will spend a day of your vacation.
reminder-offer-vacation =
    With automatic vacation I spend one of your { $days ->
        [one] { $days } day
       *[other] { $days } days
    } of vacation rather than let you lose.
line-claimable = open to a claim { $when }

## wording/illegal_moves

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
doubt-language = That means one thing in your language, and another by this variant's own letters and names. Which move do you mean?
doubt-piece-or-file = The first letter could name a piece or a file. Which move do you mean?
any-pawn = Pawn
illegal-off-board = This board has no square { $square }.
illegal-foreign-piece = No piece is called { $letter } here. This game has { $pieces }.
illegal-empty-square = There is no piece on { $square }.
illegal-enemy-piece = The { $piece } on { $square } is { $color }'s.
illegal-no-such-piece = You have no { $piece }.
illegal-no-such-piece-there = You have no { $piece } there.
illegal-none-reaches = None of your { $pieces } can go to { $to }.
illegal-leap-needs-letter = The { $pawn } gets to { $to } only by a leap, which is written with its letter, { $letter }.
illegal-capture-needs-file = Going to { $to } is a capture, which is written with the file it comes from.
illegal-leap-promotes = The { $pawn }'s leap cannot promote: only a pawn move does.
illegal-no-promotion = That move does not promote.
illegal-promotion-choice = In this game the { $pawn } promotes to { $choices }.
illegal-no-drops = This variant has no drops.
illegal-not-in-hand = You have no { $piece } in hand.
illegal-drop = You can't drop your { $piece } on { $to }: { $why }.
illegal-no-castling = This game has no castling.
illegal-no-king-to-castle = You have no King to castle with.
illegal-not-lost = Your { $pawn } can become only a piece that you have lost, and you have lost no { $piece }.
illegal-no-such-castling = In this game your King castles only to { $squares }.
illegal-castling = You can't castle that way: { $why }.
obstacle-out-of-reach = it does not move that way
obstacle-own-piece = your own { $piece } is there
obstacle-blocked = { $pieces } is in the way
obstacle-no-hop = it goes that way only by hopping over exactly one piece, as `/show` marks
obstacle-only-captures = it goes that way only to capture
obstacle-cannot-capture = it does not capture that way
obstacle-moved = only its very first move may go that far
obstacle-occupied = a piece is dropped only on an empty square, and the { $piece } is there
obstacle-drop-rank = it may not be dropped on that rank
obstacle-own-king-in-blast = the blast would destroy your own King
obstacle-gives-check = that would give check, which this variant forbids
obstacle-must-capture = you must capture when you can, and { $pieces } can
obstacle-nothing-to-become = it would have to promote, and you have lost no piece for it to become
obstacle-first-move-in-check = a King that is in check cannot make that first move
obstacle-decided = the game is over
castling-lost = your King has moved, or the right to castle on that side has been lost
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
doubt-other-victim = That move captures a different piece. Play it all the same?
line-misread = After { $moves }, I can't use { $typed }. { $cause } Nothing was saved.

## chat/views/crosstables

tournament-name = **{ $name }** (tournament #{ $number })
tournament-double = double round robin
tournament-single = single round robin
tournament-cap =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    } at a time
tournament-swiss =
    Swiss of { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
tournament-round-time = up to { $time } a round
tournament-set-position = { $variant } from a set position
tournament-starts = It starts by itself at { $time }.
tournament-starts-monthly = It starts by itself at { $time }, and there is another each month.
tournament-others =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }
tournament-uncontested = Nobody made a move, so there is no winner.
tournament-needs-two = A tournament is also cancelled if it has fewer than two players at its time.
standing-swiss = { $number }\. { $player } **{ $points }** ({ $buchholz })
standings-round =
    { $name }: round { $round } of { $rounds }, with { $playing ->
        [one] { $playing } game
       *[other] { $playing } games
    } going
standings-byes = A point for a bye this round: { $players }.
standings-key = { $terms }. In brackets is Buchholz, the opponents' points.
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
button-withdraw-entry = Withdraw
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

## wording/denials

refusal-unknown-variant = I don't know the variant { $name }. I have { $known }.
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
refusal-not-a-player = Only the players of this game can do that.
refusal-game-over = That game is over.
refusal-still-running = That game is still going.
refusal-stale = The game has moved on since that button was made. `/board` shows how it stands.
refusal-not-your-turn = It is not your turn. `/if` plans a reply in advance.
refusal-no-such-analysis = That analysis board has changed or is gone. `/analyse` opens a new one.
refusal-position-in-play = That position is in a running game between people, or follows from it, so I can't help with it until that game moves on.
refusal-computer-is-untimed = The computer has no clock, and moves by itself.
refusal-needs-moderator = Only this server's moderators can do that.
refusal-needs-manager = Adding and removing variants needs the Manage Server permission.
refusal-no-such-variant = That variant or draft has been saved, replaced or removed since. `/variant list` shows what there is.
refusal-variant-name-taken = Another variant here has that name. Press Rename to give this one its own.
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
refusal-starts-by-itself = A monthly tournament starts by itself, at its time.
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
refusal-opponent-away = Your opponent is on vacation until { $date }.
nothing-saved = Nothing was saved.
refusal-vacation-too-long =
    You have { $left ->
        [one] { $left } day
       *[other] { $left } days
    } of vacation left this year.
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
refusal-game-in-play = This board comes from a running game between people, so I can't help with it until that game is over. You can still try moves here.
refusal-has-clock = This game has a clock, and ends by itself if that runs out. To claim a draw, use `/draw action:claim`.
refusal-claim-later = Your opponent has been warned. You may claim the game { $when }.
refusal-claim-too-soon = A game with no clock can be claimed after { $days } days without a move, not counting vacations, and a warning from me. I will tell you when.
conditional-past-any = A line ends with its reply to any move.
conditional-off-the-game = Conditional moves start from the game's present position, and that branch does not.
refusal-no-such-line = Those moves can't be played on this analysis board.
refusal-tree-changed = That analysis was changed from elsewhere just now, so I saved nothing. Please try again.
refusal-tree-too-large = An analysis holds up to { $moves } moves, { $chars } characters of notes and { $arrows } arrows, so I saved nothing. Remove a branch to make room.
refusal-note-too-long = The note on one position holds up to { $limit } characters, so I saved nothing.
refusal-too-many-arrows = One position holds up to { $limit } arrows, so I saved nothing.
refusal-move-was-played = The game's own moves stay in its analysis.
refusal-web-is-off = This bot has no web board: whoever runs it has left that off. `/board` and `/analyse` work here.
refusal-not-signed-in = This browser isn't signed in. Send `/web` to Dragonpost in Discord, and open the link that it gives you.
refusal-link-is-anothers = That link is another member's, so you are still signed in as yourself. To use it, sign out in Settings and open it again.
refusal-link-is-spent = That link has been used or has expired. Send `/web` to Dragonpost in Discord for a new one.
refusal-too-many-pages = You have { $limit } boards open already. Close one, and this one will update by itself.

## wording/rulebook

rules-name = **{ $name }**.
rules-credit = By { $credit }.
rules-differences = Unlike chess:
rules-start = Starting position: { $fen }
rules-board = The board has { $files } files and { $ranks } ranks.
rules-back-to-back = The armies start back to back, White on the upper half. White's pawns still go up the ranks, so each is at first blocked by its own piece.
rules-no-en-passant = There is no en passant.
rules-piece = **{ $name }** ({ $letter }): { $help }
rules-royal = It is this variant's King.
rules-no-promotion = Nothing promotes.
rules-promotion =
    { $pieces } { $ranks ->
        [one] promote
       *[other] promote on the last { $ranks } ranks
    } to { $choices }.
rules-promotion-deferred = That is optional until the last rank.
rules-promotion-optional = They need not.
rules-castling-square = Name the King's square, as in `O-O-{ $square }`.
rules-promotion-all-lost = They may become only a piece that their side has lost.
rules-promotion-lost = They may become { $choices } only if their side has lost one.
rules-promotion-spares = For the { $name }, { $spares } count as lost from the start.
rules-castling-landing = { $king } and { $partner }
rules-castling-shuffled = The King starts between its castling partners. Wherever they stand, King and { $partner } land on the usual squares, which for White are: { $landings }. Write `O-O` or `O-O-O`, or move the King onto the { $partner }.
rules-no-castling = There is no castling.
rules-castling-free-far = Castling is free: the King goes to any square between it and its { $partner }, at least { $files } files away, and the { $partner } lands beside it on the side that the King came from.
rules-castling-free = Castling is free: the King goes to any square between it and its { $partner }, and the { $partner } lands beside it on the side that the King came from.
rules-castling-advances = Both may instead land one rank further forward.
rules-castling-fixed =
    The King castles with its { $partner }, going { $files ->
        [one] { $files } file
       *[other] { $files } files
    }.
rules-castling-listed = The King castles with its { $partner }, to { $squares }.

## chat/review

review-waiting = I am going over **{ $title }**. That takes a few seconds.

## chat/commands: the descriptions that Discord shows

command-challenge = Challenge a member, the computer or anyone to a game
command-challenge-option-opponent = Whom to challenge: a member or me. Leave it out to invite anyone
command-challenge-option-variant = Which variant to play
command-challenge-option-color = Your colour
command-challenge-option-fen = A position to start from
command-challenge-option-clock = Time per move (3d, 36h), a bank with increment (10d+1d), or none
command-challenge-option-level = The computer's strength, from 1 for beginners to 5
command-challenge-option-rated = Whether it counts for ratings; it does unless you say
command-challenge-option-engine = Whether both of you may use my engine during the game; it is then unrated

command-move = Make a move
command-move-option-move = Such as e4, Nf3, g1f3 or O-O
command-move-option-game = Which game, if it is not this thread's

command-board = See a game's board
command-board-option-game = Which game, if it is not this thread's

command-games = List your games, those waiting on you first, and the open challenges
command-games-option-member = List this member's games instead, to watch or replay

command-draw = Offer, accept, decline or claim a draw
command-draw-option-action = What to do; offer unless you say
command-draw-option-game = Which game, if it is not this thread's

command-resign = Resign a game, after confirming
command-resign-option-game = Which game, if it is not this thread's

command-if = Plan replies to your opponent's next moves, or list your plans
command-if-option-line = Such as: if Nf6 then e5, if Nd5 then c4; if e5 then Nf3
command-if-option-clear = Forget your lines in this game
command-if-option-game = Which game, if it is not this thread's

command-show = Mark where a piece can go
command-show-option-square = The piece's square, such as d1
command-show-option-game = Which game, if it is not this thread's

command-rules = Read the rules of a variant or one of its pieces
command-rules-option-variant = Which variant
command-rules-option-piece = Which piece

command-analyse = Try moves on a private board
command-analyse-option-game = Which game, if it is not this thread's
command-analyse-option-variant = Start from this variant's starting position
command-analyse-option-fen = A position to start from
command-analyse-option-pgn = A game in PGN
command-analyse-option-file = A PGN file
command-analyse-option-number = Which game of the PGN

command-export = Get a game as PGN, FEN or an animated GIF, or all your games
command-export-option-format = PGN unless you say; all is every game of yours as PGN
command-export-option-game = Which game, if it is not this thread's

command-game-takeback = Ask to take back your last move
command-game-takeback-option-game = Which game, if it is not this thread's

command-game-abort = Call a game off before both players have moved
command-game-abort-option-game = Which game, if it is not this thread's

command-game-give-time = Give your opponent more time
command-game-give-time-option-time = How much, such as 12h; a day unless you say
command-game-give-time-option-game = Which game, if it is not this thread's

command-game-nudge = Remind your opponent, at most once a day
command-game-nudge-option-game = Which game, if it is not this thread's
command-game-claim = End a game with no clock whose player on move has been silent for 30 days
command-game-claim-option-game = Which game, if it is not this thread's

command-vacation = Stop your clocks and reminders in every server
command-vacation-option-days = Days from now; 0 ends your vacation

command-settings = Choose how you are reminded and how boards look
command-settings-option-reminders = Where reminders go
command-settings-option-frequency = How often you are reminded
command-settings-option-digest = When to get a daily list of waiting games, such as 08:00, or off
command-settings-option-timezone = Your time zone, such as Europe/Berlin, Istanbul, EST or UTC+2
command-settings-option-quiet = Hours without notifications, such as 22:00-07:00, or off
command-settings-option-theme = The board's colours
command-settings-option-letters = Show each piece's letter on it
command-settings-option-orientation = Whose side you see the board from
command-settings-option-text-only = Get boards in letters and words, not pictures
command-settings-option-confirm = Preview typed moves before they are played
command-settings-option-confirm-taps = Preview tapped moves before they are played; they are unless you say
command-settings-option-prose-only = Get boards in words alone, for a screen reader
command-settings-option-auto-vacation = Spend a day of your vacation in place of a loss on time
command-settings-option-language = The language of what only you see, or auto to follow Discord
command-settings-option-piece-letters = Read and type moves with your language's piece letters

command-profile = See a member's ratings, record and recent games
command-profile-option-member = Whose; yours unless you say
command-profile-option-variant = Which rating to graph

command-leaderboard = See this server's ratings
command-leaderboard-option-variant = Which variant; the most played unless you say

command-tournament-create = Open a round robin or a Swiss for members to join
command-tournament-create-option-name = What it is called
command-tournament-create-option-clock = Time per move (3d, 36h), or a bank with increment (10d+1d)
command-tournament-create-option-variant = Which variant to play
command-tournament-create-option-rounds = Whether each pair meets once, or with both colours
command-tournament-create-option-games = The most games that a player has at once; 2 unless you say
command-tournament-create-option-format = Everyone plays everyone, or a Swiss for up to 256 players
command-tournament-create-option-swiss-rounds = How many rounds a Swiss has; 5 unless you say
command-tournament-create-option-round-days = The most days that a Swiss waits for one round
command-tournament-create-option-starts = When it starts by itself: 3d from now, or 2027-02-01 18:00
command-tournament-create-option-repeat = Whether there is another each month
command-tournament-create-option-rotate = Variants for the months to take turns with, separated by commas
command-tournament-create-option-fen = A position for every game to begin from
command-tournament-create-option-rated = Whether it counts for ratings; it does unless you say

command-tournament-show = See a tournament's players or crosstable
command-tournament-show-option-tournament = Which one, if there are several

command-tournament-join = Enter a tournament
command-tournament-join-option-tournament = Which one, if there are several

command-tournament-leave = Leave a tournament, or withdraw after confirming
command-tournament-leave-option-tournament = Which one, if there are several

command-tournament-start = Start your tournament
command-tournament-start-option-tournament = Which one, if there are several

command-tournament-cancel = Cancel your tournament, after confirming
command-tournament-cancel-option-tournament = Which one, if there are several

command-tournament-export = Get a tournament's games as PGN
command-tournament-export-option-tournament = Which one, if there are several

command-variant-add = Preview and try a variant, from our TOML or an Interactive Diagram; saving it needs Manage Server
command-variant-add-option-definition = A diagram's definition; leave it out for a box that takes many lines
command-variant-add-option-file = A file with the definition
command-variant-add-option-name = What the variant is called

command-variant-edit = Edit the definition of one of this server's variants, or begin one that is based on a built-in
command-variant-edit-option-variant = Which variant

command-variant-playtest = Have the engine play a variant against itself, and report on its balance and pieces
command-variant-playtest-option-variant = Which variant

command-variant-list = List the variants that can be played here

command-variant-export = Get a variant's definition as a file
command-variant-export-option-variant = Which variant

command-variant-remove = Remove one of this server's variants; needs Manage Server
command-variant-remove-option-variant = Which variant

command-block = Stop challenges from a member, or from everyone
command-block-option-member = Which member
command-block-option-everyone = Everyone at once

command-unblock = Allow challenges again
command-unblock-option-member = Which member
command-unblock-option-everyone = Everyone at once

command-privacy = See, export or erase what is kept about you
command-privacy-option-action = What to do

command-help = How to play here

command-admin-settings = Choose the games' channel, the default variant and clock, and more
command-admin-settings-option-channel = Where games' threads are opened
command-admin-settings-option-variant = The default variant
command-admin-settings-option-clock = The default clock
command-admin-settings-option-reset = Go back to the defaults
command-admin-settings-option-orientation = Whose side public boards are seen from
command-admin-settings-option-role = A role to ping for open challenges, at most once an hour
command-admin-settings-option-no-role = Stop pinging a role
command-admin-settings-option-puzzles = A channel in which to post a puzzle each day
command-admin-settings-option-no-puzzles = Stop posting a daily puzzle
command-admin-settings-option-language = The language of public messages, or auto to follow Discord

command-admin-check = Check my permissions here, and retry paused games

command-admin-adjudicate = Decide a game's result
command-admin-adjudicate-option-result = Who wins
command-admin-adjudicate-option-reason = Why; it is logged and shown to the players
command-admin-adjudicate-option-game = Which game, if it is not this thread's

command-admin-abort = End a game with no result
command-admin-abort-option-reason = Why; it is logged and shown to the players
command-admin-abort-option-game = Which game, if it is not this thread's

command-admin-reopen = Let a finished game go on
command-admin-reopen-option-reason = Why; it is logged and shown to the players
command-admin-reopen-option-game = Which game, if it is not this thread's

command-admin-move = Give a game a new thread
command-admin-move-option-reason = Why; it is logged and shown to the players
command-admin-move-option-game = Which game, if it is not this thread's
command-admin-move-option-channel = Where; this channel unless you say

command-admin-log = List the latest rulings
command-admin-log-option-game = Which game, if it is not this thread's
command-puzzle = Solve a puzzle near your puzzle rating
command-puzzle-option-variant = Which variant
command-puzzle-option-move = Your move in the puzzle that you have open

command-learn = Learn a variant's pieces and rules by moving
command-learn-option-variant = Which variant
command-learn-option-piece = Which piece
command-play = Choose a variant from the gallery, and start a game by taps
command-play-option-variant = Skip the gallery and play this variant
command-analyse-option-moves = Moves to try from there, such as: Nf3 d5 c4
command-web = Get a private link to a board that you can touch, in your browser
command-web-option-game = Which game, if it is not this thread's
command-web-option-sign-out = Sign out of every browser instead
command-note = Read or write your private notes on a game
command-note-option-text = What to add to the note on the present position
command-note-option-moves = Write on the position after these moves instead
command-note-option-clear = Remove that position's note first
command-note-option-game = Which game, if it is not this thread's

## chat/commands/admin

server-channel = `channel` { $channel }
server-no-channel = `channel` wherever the challenge was made
server-variant = `variant` { $id }
server-clock = `clock` { $clock }
server-heading = This server's settings:
check-unknown = Discord did not say which permissions I have here.
check-fine = I have every permission that I need in this channel.
check-lacking = In this channel I lack { $missing }.
check-elsewhere = Games are opened in { $channel }, so run this there too.
check-paused =
    I can't post in the channels of { $count ->
        [one] { $count } game
       *[other] { $count } games
    }, whose clocks are paused: { $games }. I am trying again now. `/admin move` gives a game a new home.
ruling-needs-reason = Give a `reason`. It is logged, and shown to the players.
ruling-needs-game = Use this in the game's thread, or give its number as `game`.
ruling-log-empty = No moderator has ruled on that here.
ruling-log = The latest rulings:
ruling-made =
    { $kind ->
        [white] You adjudicated a win for White in { $title }. The players are told, with your reason.
        [black] You adjudicated a win for Black in { $title }. The players are told, with your reason.
        [draw] You adjudicated a draw in { $title }. The players are told, with your reason.
        [abort] You aborted { $title }. The players are told, with your reason.
        [reopen] You reopened { $title }. The players are told, with your reason.
       *[move] You moved { $title }. The players are told, with your reason.
    }
ruling-log-line =
    { $kind ->
        [white] { $when } { $moderator } adjudicated a win for White in #{ $game }: { $reason }
        [black] { $when } { $moderator } adjudicated a win for Black in #{ $game }: { $reason }
        [draw] { $when } { $moderator } adjudicated a draw in #{ $game }: { $reason }
        [abort] { $when } { $moderator } aborted #{ $game }: { $reason }
        [reopen] { $when } { $moderator } reopened #{ $game }: { $reason }
       *[move] { $when } { $moderator } moved #{ $game }: { $reason }
    }
server-role-everyone = I won't ping everyone. Choose a role that members take if they want to hear of challenges.

## chat/autocomplete

square-occupant = { $color } { $piece }

## chat/buttons

unknown-button = I don't know that button. `/games` and `/board` have fresh ones.

## chat/commands/analyse

analyse-semicolon = On one line, a `;` comment would hide the rest of the game. Attach the PGN as a `file`.
analyse-one-source = Give one of `game`, `fen`, `pgn` and `file`. A PGN states its own start, in a FEN tag.
analyse-bad-pgn = I can't read that PGN: { $cause }
analyse-few-games = That PGN has fewer than { $number } games.
analyse-which-game = This is game { $number } of the PGN. The `number` option picks another.
button-back-to-board = Back to the board
hint-no-move = There is no legal move here.
menu-also-fits = That FEN also fits other variants

## chat/commands/block

block-one-target = Give a `member` or `everyone`, not both.
block-self = That is you.
block-none = You block no member.
block-list =
    You block { $count ->
        [one] { $count } member
       *[other] { $count } members
    }, who can't challenge you or accept your challenges: { $members }.
block-everyone = Nobody at all can challenge you, until you `/unblock everyone:true`.

## chat/commands/board

history-after = { $title }, after **{ $played }**: ply { $ply } of { $last }.
history-start = { $title }, at the start: ply { $ply } of { $last }.
button-analyse = Analyse
button-back = Back
button-forward = Forward
button-first = First
button-last = Last
button-back-far = Back { $plies }
button-forward-far = Forward { $plies }
button-history = History
button-settings = Settings
button-fen = FEN
button-gif = GIF
button-offer-draw = Offer a draw
button-ask-takeback = Ask for a takeback
button-give-day = Give a day
button-nudge = Nudge
button-conditional = Conditional moves
button-abort = Abort
button-resign = Resign

## chat/commands/challenge

challenge-unratable = Only a game between members from the usual starting position can be rated. Leave out `rated` to play this one.
challenge-other-bot = I am the only bot that plays here. Challenge me or a member, or leave out `opponent` to invite anyone.
challenge-level-unused = `level` is for a game against me. Leave out `level` to challenge that member.
bad-fen = That FEN is not a position of { $variant }: { $cause }.
bad-clock = I can't use the clock { $typed }: a clock is a time per move such as 3d or 36h, a bank with an increment such as 10d+1d, or none.
bad-clock-per-move = I can't use the clock { $typed }: time per move runs from 1m to 30d.
bad-clock-bank = I can't use the clock { $typed }: a bank runs from 1m to 365d, and its increment up to 30d.
computer-game-begun = **{ $title }** is on, unrated, with { $white } as White and { $black } as Black.
challenge-assisted-unratable = A game with the engine's help can't be rated. Leave out `rated` or `engine`.
button-open-game = Show the board

## chat/commands/conditional

conditional-none = You have no conditional moves in { $title }. While your opponent is on move, add some like this: `/if line:if Nf6 then e5, if Nd5 then c4; if e5 then Nf3`
conditional-heading = Your conditional moves in { $title }, which only you can see:
conditional-key = Within a line the moves follow one another. A semicolon starts an alternative.
button-clear = Clear
conditional-after-own = after your { $played }
conditional-first-pair = if { $played } then { $reply }
conditional-next-pair = and if next { $played } then { $reply }

## chat/commands/export

alt-pgn = The game in PGN
export-gif-cut = Its last { $plies } plies.
export-none = You have no games here yet.
export-server =
    Your { $games ->
        [one] { $games } game
       *[other] { $games } games
    } in this server. In a DM with me you get those of every server.
export-server-latest =
    Your latest { $games ->
        [one] { $games } game
       *[other] { $games } games
    } in this server. In a DM with me you get those of every server.
export-everywhere =
    Your { $games ->
        [one] { $games } game
       *[other] { $games } games
    } in every server.
export-everywhere-latest =
    Your latest { $games ->
        [one] { $games } game
       *[other] { $games } games
    } in every server.
alt-own-games = Your games in PGN

## chat/commands/game

bad-span = { $typed } is not a length of time. Try `12h` or `2 days`.
nudged = I have nudged { $player }.

## chat/commands/games

inbox-empty = You have no games or challenges here. `/play` starts one.
inbox-waiting =
    __Your move in { $waiting ->
        [one] { $waiting } game
       *[other] { $waiting } games
    }__
inbox-challenges = __Challenges__
inbox-others = __Their move__
menu-open = Open one
inbox-damaged = **#{ $game }** is damaged. Please tell whoever runs me.
button-all-games = All games
none-waiting = No game is waiting on you.
last-waiting = That was the last game waiting on you.
button-skip = Skip
waiting-place = Waiting game { $place } of { $count }
snoozed-until = Snoozed. I will remind you { $when }.
snoozed = Snoozed.
snoozed-all =
    Snoozed { $games ->
        [one] { $games } game
       *[other] { $games } games
    }. I will remind you within four hours, or after your quiet hours.
unknown-member = I have no games of { $name } to show.
no-games-of-member = I have no games of that member to show.
games-of =
    { $player } has { $games ->
        [one] { $games } game
       *[other] { $games } games
    } in the channels that you can see.
menu-watch = Watch or replay one
game-line-running = playing move { $number }
game-line-aborted = aborted
game-line-drawn = drawn
game-line-won = won
game-line-lost = lost
game-line = **{ $title }** v { $opponent }, { $state }: { $link }

## chat/commands/help

help =
    { "**" }Dragonpost** hosts slow games of Dragon Wars, Falcon Chess, Passed Pawns, chess and your own variants.
    { "**" }Play** starts a game against a member or the computer. **Learn** teaches the new pieces, a minute each.
    Each game gets a thread, where you tap Move under the board or use `/move e4`. I ping you when it is your turn.
button-my-games = My games
button-commands = Commands

## chat/commands/leaderboard

leaderboard-heading = **{ $variant }** in this server
leaderboard-line = { $place }\. { $player } **{ $rating }**
leaderboard-line-games =
    { $place }\. { $player } **{ $rating }** ({ $games ->
        [one] { $games } game
       *[other] { $games } games
    })
leaderboard-empty = Nobody has finished a rated game of it yet.
leaderboard-key = A ? marks a provisional rating.
leaderboard-own = You are number { $place } of { $count }.
menu-other-variant = Another variant

## chat/commands/make_move

pick-heading = Your move in **{ $title }**.
cancelled = Cancelled. Nothing has changed.

## chat/commands/privacy

privacy-kept =
    I keep your Discord id, display name and language, your settings and vacations, whom you block, your challenges, your games with their moves and times, your conditional moves, your analysis boards with their notes and arrows, your sign-ins to the web board and the games that you watch there, your ratings, your puzzles, your tournaments, ladders and votes, and your rulings as a moderator. I read other messages only to see whether they are moves, and keep none.
    A server's games are deleted 30 days after I am removed from it. Backups keep what was deleted until they are replaced.
button-export-data = Export my data
button-erase-data = Erase my data
confirm-erase = Erase your data in every server? You leave your tournaments, ladders and vote games, and resign your running games. Your opponents keep their games, with you as "Former player". Messages and thread names already in Discord stay there, and so does anyone's block of you. This can't be undone.
button-erase-for-good = Erase for good
button-keep-data = Keep my data
privacy-erased = Your data is erased. If you use me again, you start afresh.
privacy-export = Everything that I keep about you, from every server. Your games' moves are in PGN.
privacy-export-cut = It holds your latest games; `/export` gives any other.
alt-own-data = Your data as JSON

## chat/commands/profile

profile-heading = { $player } in this server: { $record } against members.
profile-rival = Against { $opponent }: { $record }.
profile-level = Against the computer's level { $level }: { $record }.
profile-recent = Recent games:
profile-record = { $wins } won, { $draws } drawn, { $losses } lost
profile-unrated = Ratings: **{ $rating }** in every variant, until a rated one that you can see is finished.
profile-rating =
    { $variant } **{ $rating }** ({ $games ->
        [one] { $games } game
       *[other] { $games } games
    })
profile-ratings = Ratings: { $ratings }.
chart-rating = { $variant }: rating by game
alt-rating =
    A graph of the rating in { $variant } over { $games ->
        [one] { $games } game
       *[other] { $games } games
    }: from { $lowest } to { $highest }, and now { $latest }.

## chat/commands/resign

confirm-resign = Resign { $title } against { $opponent }?
button-keep-playing = Keep playing

## chat/commands/rules

no-such-piece = { $variant } has no piece { $typed }. It has { $legend }

## chat/commands/settings

settings-heading = Your settings, in every server:
settings-saved = Saved. Your settings, in every server:
settings-unusable = I can't use { $typed } for `{ $option }`. { $about }. Nothing was changed.
settings-several-zones = { $typed } could be { $zones }. Give one of those. Nothing was changed.
settings-unclear-quiet = I can't tell which hours { $typed } means. Use the 24-hour clock or say am and pm, as in `22-7` or `10pm-7am`, or give `off`. Nothing was changed.

## chat/commands/show

show-no-square = This board has no square { $typed }.
show-no-piece = There is no piece on { $name }.
show-reach = { $color }'s { $piece } on { $name } { $reach }.
show-reach-checking = { $color }'s { $piece } on { $name } gives check, and { $reach }, as the board stands.
show-reach-waiting = { $color }'s { $piece } on { $name } { $reach }, as the board stands.
button-move-it = Move it

## chat/commands/tournament

tournament-mixed-formats = `rounds` and `games` are for a round robin, and `swiss-rounds` and `round-days` for a Swiss. Give those of one format.
tournament-long-rotation =
    A tournament can take turns with at most { $limit ->
        [one] { $limit } variant
       *[other] { $limit } variants
    }.
tournament-repeat-needs-start = To repeat a tournament, say when the first one `starts`.
tournament-bad-rotation = `rotate` needs `repeat:monthly`, and cannot go with a `fen`.
tournament-bad-start = I can't read { $typed } as a time. Give one from now, such as `3d`, or a date such as `2027-02-01 18:00`, which is in the time zone of your `/settings`.
tournament-start-out-of-range =
    `starts` must be in the next { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
tournament-you-joined-late = You have joined { $name }, and play from its next round.
tournament-needs-name = Give the tournament a `name`.
which-tournament = Which tournament?
menu-tournament = Choose one
tournament-unknown = No tournament here is called { $typed }. `/tournament show` lists them.
tournament-you-started = { $name } has started. Its standings follow, and each game gets a thread.
tournament-you-cancelled = You have cancelled { $name }.
tournament-you-withdrew = You have withdrawn from { $name }.
confirm-withdraw = Withdraw from { $name }? You lose your running games in it, forfeit the rest and are placed last. This can't be undone.
button-withdraw-for-good = Withdraw for good
confirm-cancel-tournament = Cancel { $name }? It gets no winner and no more games. Those under way may be played out.
button-cancel-it = Cancel it
button-keep-it = Keep it
tournament-export-none = That tournament has no games that you can see.
tournament-export =
    { $name }: { $games } of its { $begun ->
        [one] { $begun } game
       *[other] { $begun } games
    }.
alt-tournament-games = The games in PGN

## chat/commands/vacation

vacation-on = You are on vacation until { $date }. Your clocks and reminders are stopped in every server. `/vacation days:0` ends it.
vacation-ended = Welcome back. Your clocks are running again.
vacation-off = You are not on vacation. `/vacation days:7` stops your clocks and reminders for a week.
vacation-left =
    You have { $left ->
        [one] { $left } day
       *[other] { $left } days
    } left of this year's { $limit }.

## chat/commands/variant

variant-one-source = Give a `definition` or a `file`, not both.
variants-none = This server has no variants of its own. `/variant add` adds one.
variants-own = This server's own variants:
variants-builtin = Built in: { $builtin }.
menu-rules = See the rules
variant-export = **{ $name }**, as a file that `/variant add` takes.
variant-is-builtin = That variant is built in, and can't be removed.
confirm-remove-variant = Remove **{ $name }**? Games already begun go on. Save this file if you may want it back.
button-remove = Remove
alt-definition = The definition
variant-unreadable = I can't use that definition, and saved nothing:
variant-unnamed = New Variant
form-variant-title = Add a variant
form-variant-label = The definition: our TOML, or a diagram's
variant-replaces = Saving replaces this server's { $name }, except in games already begun.
variant-name-builtin = A built-in variant has that name, so rename it first.
variant-will-be = Once saved, it is `variant:{ $id }` in this server.
variant-preview = This is the variant as I understand it.
variant-needs-manager = Try it with the buttons. To publish it, give its file to someone who has Manage Server.
variant-prose = Rules that a page gives only in its prose are not in its diagram's definition, and so not here. Check these against the page.
variant-warning = **Warning:** { $cause }
variant-too-long-to-edit = That is too long for Discord's text box. Edit this file, and give it to `/variant add`.
button-edit = Edit
button-playtest = Playtest
button-try-white = Play White
button-try-black = Play Black
button-save = Save
button-rename = Rename
button-discard = Discard
variant-saved = **{ $name }** is saved. Anyone here can play it with `/challenge variant:{ $key }`.
form-rename-title = Rename
form-rename-label = The variant's name
variant-discarded = Discarded. Nothing was saved.
variant-removed = **{ $name }** is removed. Games already begun go on.

## chat/game_actions

game-not-a-number = { $typed } is not a game's number. `/games` lists yours.
done = Done.
played-elsewhere = **{ $played }** is made. The game goes on at its { $link }.
button-next-game = Next
others-waiting =
    { $games ->
        [one] Another game is
       *[other] { $games } other games are
    } waiting on you.

## chat/routing

no-such-command = I have no command { $name }. `/help` lists them.

## chat/spec

about-group = The { $group } commands
option-missing = `/{ $command }` needs its `{ $name }`.
option-choices = `{ $name }` is { $choices }.
option-too-long =
    `{ $name }` takes at most { $limit ->
        [one] { $limit } character
       *[other] { $limit } characters
    }.
option-range = `{ $name }` runs from { $least } to { $most }.
file-too-large = A file may hold at most { $limit } KiB.
file-unreadable = I couldn't fetch that file. Please try again.

## chat/typed_moves

mention-hint = To move, mention me, not my role, and add the move: `@Dragonpost e4`. `/move` works too, and `/help` says more.
mention-outside-game = Moves go in a game's thread, or through `/move`. `/help` says more.

## chat/views/analysis_boards

analysis-to-move = { $color } to move.
analysis-checkmate = The game would be over: checkmate.
analysis-stalemate = The game would be over: stalemate.
analysis-over = The game would be over. { $how }
analysis-dead = The game would be over: neither side can win.
analysis-fivefold = The game would be over: fivefold repetition.
analysis-seventy-five = The game would be over: too many moves without a capture or a pawn move.
analysis-computer-heading = **Practice** at { $variant }, in private. You are { $side }, against the computer.
analysis-heading = **Analysis** of { $variant }, which changes no game.
button-undo = Undo
button-redo = Redo
button-to-start = Start
button-best-move = Best move
hint = Best move: **{ $label }** ({ $score })
hint-depth =
    In pawns, for White. Searched { $depth ->
        [one] { $depth } ply
       *[other] { $depth } plies
    } deep.
button-play-it = Play it
form-moves-title = Try moves
form-moves-label = One move or several, such as Nf3 d5 c4
form-note-title = Add a note
form-note-label = A private note on this position
analysis-note = Your note: { $note }
button-note = Note
button-clear-note = Clear the note
button-promote-line = Promote
button-remove-line = Remove
button-tree-pgn = PGN
analysis-line-choices = Promote puts { $played } ahead of your other tries. Remove deletes it, with its notes and all that follows it.
button-your-line = Your line: { $played }

## chat/views/challenges

challenge-begun = Challenge accepted: **{ $title }**, with { $white } as White and { $black } as Black.
challenge-accepted = { $challenger }'s challenge to { $variant } has been accepted.
challenge-declined = { $opponent } declined { $challenger }'s challenge to { $variant }.
challenge-withdrawn = { $challenger } withdrew their challenge to { $variant }.
name-anyone = anyone
challenge-rematch = { $from } challenges { $to } to a rematch of **{ $variant }**.
challenge-open = { $from } challenges { $to } to **{ $variant }**.
challenge-terms = { $from } plays { $color }, { $clock }, { $rated }.
challenge-terms-random = Random colours, { $clock }, { $rated }.
challenge-expires = The challenge expires { $when }.
challenge-set-position = It starts from a set position: `{ $fen }`
button-accept = Accept
button-decline = Decline
button-rules = Rules
challenge-line = { $variant }, { $clock }, from { $from } to { $to }
challenge-entry = Challenge from { $name }: { $variant }
challenge-assisted = **The engine may help** both players. To accept is to agree to that.
challenge-expired = { $challenger }'s challenge to { $variant } has expired.

## chat/views/move_picker

form-move-title = Type a move
form-move-label = Your move, such as e4 or Nf3
button-type-it = Type it
menu-piece = Pick a piece
pick-drop = { $piece } in hand
pick-drop-target = Where do you drop the { $piece }?
pick-target = Where does the { $piece } on { $square } go?
button-another-piece = Another piece
menu-square = Pick a square
button-more-choices = More choices

## chat/views/questions

which-game-again = Several of your games fit. Send that again in the game's thread, or choose one with the `game` option.
which-game-to-play = In which game do you play { $typed }?
which-game = Which game?
menu-game = Choose a game
did-you-mean =
    { $count ->
        [one] Did you mean this?
       *[other] Did you mean one of these?
    }
move-spelled-out = { $label } ({ $words })
confirm-move = Play **{ $label }**, { $words }?
confirm-echo = { $opponent } has answered that with a conditional move. Play it again, as **{ $label }**, { $words }?
confirm-on-vacation = You are on vacation. End it, restart your clocks, and play **{ $label }**, { $words }?
button-confirm = Confirm
button-end-vacation = End vacation and play
button-another-move = Another move

## chat/views/reviews

review-heading = **Review of { $title }**
review-accuracy = { $player }: { $accuracy }% accuracy.
review-point = ({ $number }) **{ $label }** was { $severity }, going from { $before } to { $after }. Better was **{ $better }**.
review-score = { $score }.
review-note = That was { $severity }. Better was { $better }.
severity-inaccuracy = an inaccuracy
severity-mistake = a mistake
severity-blunder = a blunder
button-try-again = Try again: { $label }
button-walk-through = Walk through
button-next-level = Play level { $level }
button-hint = Hint
game-hint = I would play **{ $label }**.
retry-heading = Find a better move, and play on from it.
retry-good = That is a good move.
retry-fault = That is { $severity }. Undo to try another.
alt-review-pgn = The game with the review's scores, remarks and better lines, as PGN
review-no-points = I have no turning point to show.
review-key-arrows = Scores are in pawns, for White. The red arrow was played; the one from the marked square is better.
review-key = Scores are in pawns, for White.
alt-lead = A graph of White's lead.
alt-lead-point = Move { $number }: { $score }.
chart-lead = White's lead in pawns, by move

## chat/views/rules_pages

rules-overflow = The rest is in the attached file.
alt-rules = The rules in full
diagram-key = It moves or captures on the marked squares.
diagram-key-letters = It only moves to `o`, only captures on `x`, and does either on `*`.
diagram-key-rings = It only moves to a small ring, only captures on a large ring, and does either on a dot.
piece-heading = **{ $name }** ({ $letter }) in { $variant }.
button-all-rules = All the rules
menu-piece-rules = See how a piece moves
button-try-piece = Try it
button-play = Play

## chat/views/settings

set-by-dm = Remind me by DM
welcome = Welcome! I ping you in the game's thread at each move, and remind you there at half time and before the deadline. `/settings` has DMs, a daily digest, your time zone and quiet hours.
setting-on = on
setting-off = off
setting-by-dm = `reminders` by DM
setting-in-thread = `reminders` in the game's thread
setting-normal = `frequency` normal: at half time, and a last warning
setting-daily = `frequency` daily, and a last warning
setting-last-warning = `frequency` only the last warning
setting-zone = `timezone` `{ $zone }`
setting-no-zone = `timezone` UTC, until you set it with `/settings timezone:`
setting-digest = `digest` { $time }
setting-quiet = `quiet` { $hours }
setting-board = `theme` { $theme }, `orientation` { $orientation }
setting-flags = `letters` { $letters }, `text-only` { $text_only }, `confirm` { $confirm }
menu-reminders = Change your reminders
menu-boards = Change your boards
set-in-thread = Remind me in the thread
set-no-digest = No digest
set-digest = Daily digest at 09:00
set-no-quiet = No quiet hours
set-quiet = Quiet from 22:00 to 08:00
set-normal = Remind me at half time
set-daily = Remind me daily
set-last-warning = Only the last warning
set-theme = Theme: { $theme }
set-my-side = My side
set-white-side = White's side
set-black-side = Black's side
set-letters = Letters on the pieces { $state }
set-text-only = Text only { $state }
set-confirm = Confirm typed moves { $state }
set-no-confirm = Move without Confirm
setting-confirm-taps = `confirm-taps` { $state }
set-confirm-taps = Confirm tapped moves { $state }
server-orientation-on-move = `orientation` on-move: public boards turn to the player on move
server-orientation = `orientation` { $side }: public boards stay that way up
setting-prose-only = `prose-only` { $state }
set-prose-only = Prose only, for screen readers, { $state }
set-auto-vacation = Turn automatic vacation { $state }
setting-auto-vacation = `auto-vacation` { $state }
server-role = `role` { $role } is pinged for an open challenge, at most once in { $interval }, if anyone may mention it
server-no-role = `role` none is pinged for open challenges
server-puzzles = `puzzles` one is posted in { $channel } each day
server-no-puzzles = `puzzles` none is posted
setting-language = `language` { $language }
setting-language-auto = `language` { $language }, following Discord
setting-piece-letters = `piece-letters` { $state }
set-piece-letters = My language's piece letters { $state }
set-language-auto = Follow Discord
menu-language = Change your language
unknown-language = I don't speak { $typed }. Give { $known }, or `auto` to follow Discord. Nothing was changed.

## chat/views/trial_boards

trial-posted = This is a test by whoever runs Dragonpost.
trial-edited = This is a test by whoever runs Dragonpost. Posting and editing both work.

## model/permission

permission-view = View Channel
permission-send = Send Messages
permission-embed = Embed Links
permission-attach = Attach Files
permission-history = Read Message History
permission-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads

## chat/positions

fen-fits = It would do with { $variants }.

## chat/views/lessons

topic-promotion = Promotion
topic-castling = Castling
lessons-heading = Learn **{ $variant }**.
lessons-list = Each lesson is a few positions that you solve by moving: { $names }.
button-first-lesson = Start
menu-lesson = Choose a lesson
menu-learn-other = Learn another variant
lesson-heading = **{ $topic }** in { $variant }, { $number } of { $count }.
topic-winning = Winning
topic-drops = Drops
task-drop-with-check = Drop the { $piece } from your hand with check.
task-win = Find a move that wins, at once or whatever Black replies.
lesson-no-win = { $played } is legal, but does not win yet.
task-reach = The { $piece } on { $from } can reach just one of { $squares }. Go there.
task-capture = The { $piece } on { $from } can take just one of the pieces on { $squares }. Take it.
task-open-path = Your own pieces hem in the { $piece } on { $from }. Find the open path to one of { $squares }.
task-check = Give check with the { $piece } on { $from }.
task-promote = Promote the { $piece } on { $from }. Not every move to the far side does that.
task-promote-with-check = Promote the { $piece } on { $from } to a piece that gives check.
task-castle = Castle.
task-castle-with-check = Castle so that you give check.
task-castle-forward = Castle forward, onto the next rank.
answer-square = { $piece } to { $to }
button-all-lessons = All lessons
lesson-try-again = Try again.
lesson-other-piece = { $played } is legal, but moves another piece.
lesson-no-check = { $played } is legal, but gives no check.
lesson-no-promotion = { $played } is legal, but does not promote.
lesson-other-move = { $played } is legal, but is not what is asked.
lesson-solved = **Right:** { $played }.
button-next-position = Next
button-next-lesson = Next lesson: { $topic }
lesson-done = That is the whole lesson.

## chat/views/variant_buttons

button-learn = Learn

## chat/commands/learn

no-such-lesson = I have no position that shows that in { $variant }. `/rules` describes it.

## chat/views/game_setup

button-step-back = Back
setup-computer = { "**" }{ $variant }** against the computer.
setup-anyone = { "**" }{ $variant }** against whoever accepts.
setup-member = { "**" }{ $variant }** against { $member }.
setup-opponent = Whom do you want to play?
button-against-computer = The computer
button-against-anyone = Anyone here
menu-opponent = Or choose a member
level-1 = Level 1: beginner
level-2 = Level 2: casual
level-3 = Level 3: steady
level-4 = Level 4: strong
level-5 = Level 5: its best
setup-level = How well should it play? There is no clock.
setup-clock = How much time should each of you have?
setup-color-computer = Choose your colour, and the game begins.
setup-color = Choose your colour, and I post the challenge here. The game is rated.
button-either-color = Either

## chat/views/gallery

family-dragon-wars = Greenwade's Dragon Wars
family-passed-pawns = Duke's Passed Pawns
family-falcon = Duke's Falcon games
family-chess = Chess and its relatives
family-online = Online favourites
family-own = This server's own
gallery-unplayed = No member has finished a game of it here yet.
gallery-results =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    } here: White won { $white }, Black { $black }, { $drawn } drawn.
gallery-own-results = You: { $record }.
gallery-heading = __{ $family }__. Choose a variant to play.
gallery-line = { "**" }{ $name }** · { $summary }
gallery-family = { $family } ({ $count })
menu-family = More variants

## wording/conditional

conditional-first-any = if any move then { $reply }
conditional-next-any = and if next any move then { $reply }

## chat/commands/note

note-saved = Saved.
notes-none = You have no notes in { $title }. Write one with `/note text:...`.
notes-heading = Your notes in { $title }, which only you can see:
alt-notes = Your analysis, with its notes
notes-overflow = The file has them all.
note-at-start = At the start: { $note }
note-after = After **{ $moves }**: { $note }

## chat/commands/web

web-signed-out = You are signed out of the web board in every browser, and your links no longer work.
web-link = This link signs your browser in as you, so keep it to yourself. It works once, for { $minutes } minutes.
web-link-sign-out = `/web sign-out:True` signs you out everywhere.
button-open-board = Open board

## web

web-ends-vacation = You are on vacation. Moving ends it, and starts your clocks again.
web-on-vacation = Their clock is stopped for a vacation, which has { $time } to run.
web-not-found = There is no such page here.
web-too-large = That is too much to take at once, so I changed nothing. A PGN may hold up to { $limit } KB.
web-timed-out = That took too long. Reload the page to see how things stand.
web-malformed = I can't read that request. Reload the page, and try again.
web-stale = The game has moved on, so I changed nothing.
web-not-your-turn = It is not your turn.
web-no-such-game = I can't show you that game. To watch someone else's, send `/web` in its thread in Discord.
web-no-such-analysis = You have no such analysis board.
web-needs-server = A game needs a server for its thread. Send `/web` in a channel of one that has Dragonpost, and open the new link.
web-the-channel = the game's channel
web-later = later
web-later-date = a later day
web-wrong-origin = I take changes only from pages at { $address }. Open the board there.
web-title-not-found = Not found
web-title-refused = That didn't work
web-title-sign-in = Sign in
web-title-games = My games
web-moved-unseen = Your move is made, but I can't show the board just now. Reload the page in a moment.
web-engine-line = { $moves } ({ $score })
web-title-editor = New analysis
web-bad-setup = That is not a position of { $variant }: { $cause }.
web-several-games = That PGN holds more than one game. Paste just the one that you want.

## wording/laws

law-shuffle = The { $pieces } are shuffled among their squares for each game, alike for both sides.
law-shuffle-colors = The { $pieces } start on opposite colours.
law-hands = A piece that you capture joins your hand. In place of a move, drop one on any empty square, as in `{ $letter }@c3`, even to mate; a pawn not on the first or last rank. A promoted piece is captured as a pawn. There is no fifty-move rule.
law-no-kings = No piece is royal, so there is no check.
law-take-all = You win by taking every enemy piece.
law-kingless = { $color } has no King.
law-kingless-loses = { $color } has no King, and loses when every piece is gone.
law-must-capture = If you can capture, you must. You choose which capture.
law-blast-spares-pawns = A capture destroys the capturer too, and every piece but pawns on the squares around it.
law-blast-all = A capture destroys the capturer too, and every piece on the squares around it.
law-blast-kings = Blowing up the enemy King wins, even from check. You may never blow up your own, so a King cannot capture, and Kings that touch cannot be checked.
law-no-checks = No move may give check.
law-checks =
    { $checks ->
        [one] The first check wins.
       *[other] Giving check { $checks } times wins.
    }
law-goal = A King wins by reaching the goal, which is { $squares }.
law-own-goals = A King wins by reaching its goal: { $white } for White, and { $black } for Black.
law-race = If White's is first, Black draws by following at once.
law-stalemate-loses = A player who has no legal move loses.
law-stalemate-wins = You win when you have no move or no piece left.
law-bare-king = Taking every piece but the King wins, unless that King takes your last one at once, which draws.
law-first-move-in-check = A King that is in check cannot use the moves that it has only as its first.
law-quiet-moves = A draw may be claimed once the count of moves each without a capture or a pawn move reaches { $moves }, not fifty.

## render/banner

banner-checks = Checks { $given }/{ $checks }

## Playtests

playtest-heading = **Playtest** of { $variant }: { $games ->
        [one] one game
       *[other] { $games } different games
    } of the engine against itself.
playtest-cut-short = Its time ran out before it had played more.
playtest-too-few = That is too few to sum up, which takes { $least }.
playtest-score = White's score: { $score }.
playtest-even = These games show no advantage for either side.
playtest-uneven = { $side } has the better of it.
playtest-draws = Draws: { $share }.
playtest-stopped = That includes { $games } stopped after { $moves } moves.
playtest-length = Length: { $mean } moves, from { $shortest } to { $longest }.
playtest-branching = Branching: { $mean } legal moves in a position.
playtest-idle = Pieces that hardly move: { $pieces }.
playtest-none-idle = Pieces that hardly move: none.
playtest-pawns-defended = Undefended pawns at the start: none.
playtest-undefended = Undefended pawns at the start: { $squares }.
playtest-undefended-many = Undefended pawns at the start: { $count } of them.
playtest-forced-win = **Forced win:** the engine finds one for { $winner } in { $moves ->
        [one] one move
       *[other] { $moves } moves
    } from the start.
playtest-no-forced-win = Forced win: none found by a search { $depth } plies deep.
playtest-shuffled = The games are from shuffled starts. Pawns and forced wins are for the start that the rules show.
playtest-values = Piece values in pawns, by the results: { $values }.
playtest-no-values = Piece values by the results: these games don't show that more material wins.
playtest-worths = By their reach alone: { $values }.
playtest-caveat = Ranges and ± are 95% intervals, and allow only for chance. The engine looks at { $nodes } positions a move, and stronger players may find otherwise.
playtest-chart-results = Results
playtest-chart-lengths = Length
playtest-chart-values = Value in pawns, by the results
playtest-chart-activity = Moves by one piece in a game
playtest-bar-white = White wins
playtest-bar-draws = Draws
playtest-bar-black = Black wins
playtest-bar-moves = { $first }–{ $last } moves
playtest-bar-games = { $games ->
        [one] 1 game
       *[other] { $games } games
    }
playtest-progress = Playtesting **{ $variant }**: { $percent }% done. The report will follow here.
playtest-busy = You have a playtest running, or I have as many as I can take. Please try again in a few minutes.
playtest-overflow = The piece values are in the attached file.
alt-playtest = The playtest's piece values
alt-bar-chart = { $title }: { $bars }.

## Puzzles

puzzle-heading = **Puzzle** of { $variant }.
puzzle-task = { $side } to move, and gain the upper hand.
puzzle-task-mate = { $side } to move, and mate in { $moves }.
puzzle-task-win = { $side } to move, and win in { $moves }.
puzzle-other-variant = The puzzle that you have open is of { $variant }. Leave out `variant` to answer it, or `move` to get another.
puzzle-so-far = So far: { $moves }.
puzzle-solution = The solution is **{ $moves }**. It is rated about { $rating }.
puzzle-themes = Themes: { $themes }.
puzzle-hint = Move the { $piece } on { $square }.
puzzle-hint-drop = Drop your { $piece }.
puzzle-wrong = { $played } is not the move. Try again.
puzzle-right = That's right. Keep going.
puzzle-solved = Solved!
puzzle-solved-unrated = That finishes it.
puzzle-change = Your puzzle rating is { $rating } ({ $change }), and your streak { $streak }.
puzzle-record = Puzzles: rated { $rating }, with { $solved } solved. Streak: { $streak }, and at best { $best }.
theme-fork = a fork
theme-drake-fork = a Drake's fork
theme-pin = a pin
theme-double-pin = a double pin
theme-discovered-check = a discovered check
theme-sacrifice = a sacrifice
theme-quiet-move = a quiet move
theme-open-path = an open path
theme-promotion = promotion
theme-pawn-race = a pawn race
theme-drop = a drop
theme-blast = a blast
daily-puzzle-heading = **The daily puzzle**, of { $variant }.
daily-puzzle-solvers =
    { $count ->
        [0] Nobody has solved it yet.
        [one] One member has solved it.
       *[other] { $count } members have solved it.
    } Only you see your answers.
button-solve = Solve it
button-solution = Solution
button-next-puzzle = Next puzzle
web-title-puzzle = Puzzle
refusal-no-such-puzzle = You have no such puzzle open. `/puzzle` sets one.
refusal-no-puzzles = I have no puzzles of that variant yet. I look for them whenever I have nothing else to do, so try again later.
refusal-puzzle-moved-on = That puzzle has moved on since. `/puzzle` shows where you are.
refusal-no-hint = Hints are for your own turn in a game against the computer.

## Ladders

command-ladder = Climb a ladder by beating those above you
command-ladder-option-variant = Which variant's ladder
command-ladder-option-action = Join it at the bottom, or leave it
command-ladder-option-challenge = Play this member for their place, at once
ladder-heading = **The ladder** of { $variant }
ladder-rung = { $number }\. { $player }
ladder-rung-away = { $number }\. { $player }, on vacation
ladder-empty = Nobody is on it yet, so the first to join is at the top.
ladder-join-at-bottom = Join at the bottom. Those just below you can then start a rated game with you at any time.
ladder-nobody-above = There is nobody above you to challenge.
ladder-all-busy = Those just above you are defending their places, or have only just played you.
ladder-challenge-now = A challenge starts its game at once.
ladder-key = Win a challenge to take your opponent's place. After { $time } without a game, you sink.
ladder-game-begun = { $title } is on, for a place on the ladder: { $white } as White against { $black }.
ladder-not-on-it = You are not on that ladder. `/ladder` lets you join.
ladder-already-challenging = Your last challenge is still being played.
ladder-out-of-reach =
    You can challenge only the { $reach ->
        [one] { $reach } member
       *[other] { $reach } members
    } next above you who are taking games. `/ladder` shows who they are.
ladder-already-defending = They are defending their place already. Try again when that game ends.
ladder-met-recently = You two have a ladder game going, or ended one less than { $time } ago.
confirm-leave-ladder = Leave the ladder? Your games go on, and if you join again you start at the bottom.
button-leave-ladder = Leave the ladder
button-challenge-on-ladder = Challenge { $player }
refusal-not-on-ladder-game = A ladder game allows no abort, takeback or gift of time.
refusal-ladder-full = That ladder is full.
refusal-ladder-needs-open-channel = Your opponent might not see a game here. Challenge in a channel that every member sees, or have a moderator choose a games channel with `/admin settings`.

## Vote games

command-vote-game = Start a game that the server or a role plays by voting
command-vote-game-option-variant = Which variant to play
command-vote-game-option-team = The role that plays; the whole server unless you say
command-vote-game-option-against = The role that it plays against; the computer unless you say
command-vote-game-option-level = The computer's level; 3 unless you say
command-vote-game-option-color = The first team's colour; White unless you say
command-vote-game-option-clock = How long each vote is open; 1d unless you say
command-vote-game-option-quorum = Play a move early once this many vote for it
command-vote-game-option-fen = A position to begin from
command-vote = Vote on your team's next move
command-vote-option-move = The move that you vote for, such as e4 or Nf3
vote-game-begun = Vote game #{ $number } is on. Its board follows in this channel.
vote-game-bad-clock = A vote game's `clock` is how long each vote is open, such as `12h` or `1d`.
vote-game-level-unused = `level` is for a game against me. Leave out either it or `against`.
vote-game-same-teams = A team can't play itself.
vote-game-number = Vote game #{ $number }
vote-game-in = #{ $number } in { $channel }
which-vote-game = Which vote game? In its own channel I need not ask.
vote-game-heading = **Vote game #{ $number }**, { $variant }: { $white } as White against { $black }.
vote-game-recent = Last played: **{ $moves }**
vote-game-turn = { $color } is voting, and the vote closes { $time }.
vote-game-quorum =
    It closes early once a choice leads with { $quorum ->
        [one] { $quorum } vote
       *[other] { $quorum } votes
    }.
vote-game-last-chance = **The last vote chose nothing, and if this one does not either, the game ends.**
vote-game-offering-draw = An offer of a draw will go with this move.
vote-game-draw-at-hand = A draw is there for the taking, under More.
vote-game-closed = This vote has closed. The game goes on below.
vote-game-cancelled = **The game was cancelled**, with no result.
vote-game-abandoned = **Nobody voted**, so the game ends with no result.
vote-game-rules = You have one vote, which you can change until it closes. The move with the most votes is played, and a tie goes to the one with the oldest vote. A draw or a resignation takes more than half of the votes. If nothing is chosen the team gets as long again, and then loses on time. Once you have voted for a team, or seen its votes, you stay on its side.
vote-game-you-cancelled = You have cancelled vote game #{ $number }.
confirm-cancel-vote-game = Cancel vote game #{ $number }? It gets no result.
team-everyone = The server
team-the-rest = Everyone else
team-of-color = The { $color } team
tally =
    { $count ->
        [one] { $count } vote
       *[other] { $count } votes
    }: { $choices }
tally-entry = **{ $choice }** { $votes }
tally-empty = No votes yet.
tally-hidden =
    { $count ->
        [0] No votes yet.
        [one] { $count } vote so far.
       *[other] { $count } votes so far.
    } Only the team sees the tally.
scene-proposals = Proposed, the leader first: { $moves }.
ballot-yours = Your vote is for **{ $choice }**.
ballot-blank = You have not voted.
choice-resign = resigning
choice-take-draw = taking the draw
choice-offer-draw = offering a draw
best-voters = Most often for { $color }'s move: { $voters }.
best-voter = { $player } ({ $count })
button-vote = Vote
button-vote-more = More
button-vote-for = Vote for { $choice }
button-change-vote = Board, or change my vote
button-withdraw-vote = Take my vote back
button-cancel-vote-game = Cancel the game
alt-vote-game = The game in PGN
refusal-no-such-vote-game = I can't find a vote game here. `/vote-game` starts one.
refusal-too-many-vote-games =
    A server can have { $limit ->
        [one] { $limit } vote game
       *[other] { $limit } vote games
    } going, and a member who does not manage it can start one at a time.
refusal-vote-game-in-channel = This channel has a vote game going. Start another in a different one.
refusal-not-your-teams-turn = It is the other side's turn.
refusal-not-in-team = Only members with a team's role vote in that game.
refusal-ballot-closed = That vote has closed. `/vote` shows the one that is open.
refusal-draw-already-offered = Your team has voted to offer a draw already. Now it needs a move.
refusal-not-vote-organiser = Only the member who started a vote game, or one who manages the server, can cancel it.

## Results, and the weekly summary

command-admin-settings-option-results = A channel for results and a weekly summary
command-admin-settings-option-no-results = Stop posting results and the weekly summary
server-results = `results` and a weekly summary are posted in { $channel }
server-no-results = `results` are not posted
bulletin-win = { $title }: { $winner } beat { $loser }.
bulletin-draw = { $title }: { $white } and { $black } drew.
bulletin-more =
    { $count ->
        [one] { $count } more game
       *[other] { $count } more games
    } ended just before these.
week-heading =
    { "**" }The week in this server**: { $count ->
        [one] { $count } game
       *[other] { $count } games
    } ended.
week-best = The game of the week is { $result }
week-upsets = **Upsets**
week-upset = { $result } The gap in their ratings was { $gap }.
week-climbers = **Climbers**
week-climber = { $player }, { $gain } at { $variant }
week-standings = **Standings**
week-leader = { $player } { $points }
week-tournament = { $name }: { $leaders }
week-tournament-final = { $name }, now over: { $leaders }
week-ladder = The ladder of { $variant }: { $leaders }
week-latest = **Latest results**

## console

console-prompt = { $label }: your next line fills it in.
console-ahead = in { $time }
console-ago = { $time } ago
# As strftime writes it.
console-date = %a %-d %b %Y %H:%M UTC

## What members type
##
## A translation lists, with commas between them, all the words and phrases that mean this English one.
## Case and accents are ignored, and English is understood too.

typed-to = to
typed-from = from
typed-takes = takes
typed-the = the
typed-promoting = promoting
typed-drop = drop
typed-en-passant = en passant
typed-castles = castles
typed-castle-short = castle short
typed-castle-long = castle long
typed-if = if
typed-then = then
typed-and = and
typed-or = or
typed-any = any
typed-after = after
typed-seconds = seconds
typed-minutes = minutes
typed-hours = hours
typed-days = days
typed-weeks = weeks
typed-per-move = per move
typed-plus = plus
typed-none = none
typed-on = on
typed-until = until
typed-in = in
typed-at = at
# What follows a time of day and never a length of time, as o'clock does.
typed-oclock = oclock
typed-am = am
typed-pm = pm
# Late in the day or after midnight, which the hour tells apart.
typed-night = night
typed-noon = noon
typed-midnight = midnight
# The ways to write a date, with %d for the day, %m for the month and %Y for the year.
typed-dates = %Y-%m-%d

## The built-in variants
##
## Wherever a variant's definition has exactly these words, a reader gets their translation.

term-piece-king = King
term-piece-queen = Queen
term-piece-rook = Rook
term-piece-bishop = Bishop
term-piece-knight = Knight
term-piece-pawn = Pawn
term-piece-dragon = Dragon
term-piece-dragon-king = Dragon King
term-piece-dragon-horse = Dragon Horse
term-piece-flying-dragon = Flying Dragon
term-piece-drake = Drake
term-piece-ryu = Ryu
term-piece-falcon = Falcon
term-piece-scorpion = Scorpion
term-piece-chancellor = Chancellor
term-piece-archbishop = Archbishop
term-piece-amazon = Amazon
term-piece-ferz = Ferz
term-piece-alfil = Alfil

term-help-king = One step in any direction.
term-help-queen = Any distance straight or diagonally.
term-help-rook = Any distance straight.
term-help-bishop = Any distance diagonally.
term-help-knight = Leaps two squares one way and one to the side.
term-help-pawn = One step forward, or two on its first move. It captures one step diagonally forward.
term-help-dragon = Moves as a Queen or a Knight.
term-help-dragon-king = Moves as a Rook, or one step diagonally.
term-help-dragon-horse = Moves as a Bishop, or one step straight.
term-help-flying-dragon = One or two squares diagonally, without jumping.
term-help-drake = Moves as a pawn or leaps as a Knight. Only a pawn move promotes it.
term-help-ryu = Moves as a Bishop, or repeats a Knight's leap in one line over empty landing squares.
term-help-pawn-passed-pawns-6 = One step forward, never two. It captures one step diagonally forward.
term-help-falcon = Exactly three steps, mixing one straight direction with a diagonal next to it. It needs one empty path.
term-help-scorpion = Exactly four steps, mixing one straight direction with a diagonal next to it. It needs one empty path.
term-help-dragon-courier-falcon = Exactly five steps, mixing one straight direction with a diagonal next to it. It needs one empty path.
term-help-chancellor = Moves as a Rook or a Knight.
term-help-archbishop = Moves as a Bishop or a Knight.
term-help-pawn-horde = One step forward, or two from its first two ranks. It captures one step diagonally forward. Two steps from the first rank cannot be taken en passant.
term-help-ferz = One step diagonally.
term-help-alfil = Leaps exactly two squares diagonally.

term-variant-dragon-wars = Dragon Wars
term-variant-dragon-wars-ryu = Dragon Wars with the Ryu
term-variant-passed-pawns-6 = Passed Pawns 6x6
term-variant-passed-pawns-7 = Passed Pawns 7x7
term-variant-passed-pawns-8 = Passed Pawns 8x8
term-variant-passed-pawns-9 = Passed Pawns 9x9
term-variant-passed-pawns-10 = Passed Pawns 10x10
term-variant-passed-pawns-11 = Passed Pawns 11x11
term-variant-falcon = Falcon Chess
term-variant-courier-falcon = Courier Falcon Chess
term-variant-courier-scorpion = Courier Scorpion Chess
term-variant-courier-dragon = Courier Dragon Chess
term-variant-chess = Chess
term-variant-capablanca = Capablanca Chess
term-variant-gothic = Gothic Chess
term-variant-amazon = Amazon Chess
term-variant-chess960 = Chess960
term-variant-crazyhouse = Crazyhouse
term-variant-three-check = Three-check
term-variant-king-of-the-hill = King of the Hill
term-variant-racing-kings = Racing Kings
term-variant-antichess = Antichess
term-variant-atomic = Atomic
term-variant-horde = Horde
term-variant-shatranj = Shatranj
term-variant-grand = Grand Chess
term-variant-shuffled-dragon-wars = Shuffled Dragon Wars
term-variant-falcon-crazyhouse = Falcon Crazyhouse

term-summary-dragon-wars = Every piece but the King is a dragon, and the pawns also leap like Knights.
term-summary-dragon-wars-ryu = Dragon Wars with the Ryu, a Bishop that also rides Knight leaps, in place of the Dragon.
term-summary-passed-pawns-6 = The armies start back to back, and every pawn is two steps from promotion.
term-summary-passed-pawns-7 = A back-to-back miniature with one Falcon a side.
term-summary-passed-pawns-8 = Back to back on the chessboard, with two Falcons a side and no castling.
term-summary-passed-pawns-9 = Back to back, with a pair each of Rooks, Knights, Bishops and Falcons.
term-summary-passed-pawns-10 = Back to back on a hundred squares, with a Queen and two Falcons a side.
term-summary-passed-pawns-11 = The largest back-to-back game, with a Queen, two Falcons and the Scorpion.
term-summary-falcon = Chess on ten files with two Falcons, which walk three steps by any open path.
term-summary-courier-falcon = Twelve files, with two Falcons, a Scorpion and a Dragon a side.
term-summary-courier-scorpion = Twelve files, with two Falcons and two Scorpions a side.
term-summary-courier-dragon = A house array: Courier Falcon Chess on ten ranks, which gives the Dragon room.
term-summary-chess = The orthodox game.
term-summary-capablanca = Chess on ten files with an Archbishop and a Chancellor.
term-summary-gothic = Capablanca's pieces in an array that guards every pawn.
term-summary-amazon = Chess with an Amazon, which also leaps like a Knight, in place of the Queen.
term-summary-chess960 = Chess from one of 960 shuffled starting positions.
term-summary-crazyhouse = The pieces that you capture are yours to drop back on the board.
term-summary-three-check = Chess in which the third check also wins.
term-summary-king-of-the-hill = Chess in which a King also wins by reaching the centre.
term-summary-racing-kings = Both Kings race to the eighth rank, and nobody may give check.
term-summary-antichess = You must capture when you can, and you win by losing every piece.
term-summary-atomic = Every capture is an explosion, and blowing up the enemy King wins.
term-summary-horde = White's 36 pawns must checkmate before Black has taken them all.
term-summary-shatranj = The ancestor of chess, with a Ferz and Alfils where the Queen and Bishops came to be.
term-summary-grand = Chess on ten files and ranks, with an Archbishop and a Chancellor.
term-summary-shuffled-dragon-wars = A house variant: Bob Greenwade's Dragon Wars, shuffled as in Chess960.
term-summary-falcon-crazyhouse = A house variant: George Duke's Falcon Chess, in which captured pieces are dropped back.

term-credit-courier-dragon = George Duke, with a house array

## The web board
##
## All plain text. Templates say the `page-` messages, which take no values. Scripts say the `script-` ones, and fill
## their values in themselves, so those can have no plurals and no forms.

## Web board: every page

page-brand = Dragonpost
page-my-games = My games
page-needs-scripts = This board needs JavaScript. Everything can also be played in Discord.
page-settings = Settings
page-theme = Board
page-theme-wood = Wood
page-theme-green = Green
page-theme-blue = Blue
page-theme-color-blind = Colour-blind
page-letters = Letters on the pieces
page-confirms = Confirm each move
page-sign-out = Sign out
page-cancel = Cancel
page-dismiss = Dismiss
page-variant = Variant
page-white = White
page-black = Black
script-white = White
script-black = Black
script-connection-lost = Connection lost. Trying again…
script-connection-back = Connected again.
script-unreachable = No answer from Dragonpost. Check your connection and try again.
script-signed-out = You are signed out. Use /web in Discord for a new link.

## Web board: signing in

page-signing-in = Signing you in…
page-try-again = Try again
script-sign-in-failed = Not signed in
script-sign-in-no-token = Use /web in Discord for your private link.

## Web board: the board

page-flip = Flip the board
page-steps = Step through the moves
page-step-first = Starting position
page-step-back = Previous move
page-step-forward = Next move
page-step-last = Last move
page-moves = Moves
page-rules = Rules
page-pieces = Pieces
page-keys = Keyboard
page-keys-board = On the board, the arrow keys go from square to square. Enter or Space picks a piece and then its square, and Escape lets go.
page-keys-steps = Page Up and Page Down step through the moves. Away from the board, so do Left, Right, Home and End.
page-conditional = Conditional moves
page-conditional-clear = Clear them
script-board = { $variant } board, from { $color }'s side
script-white-piece = white { $piece }
script-black-piece = black { $piece }
script-empty = empty
script-square = { $square }, { $details }
script-mark-selected = selected
script-mark-move = move
script-mark-capture = capture
script-mark-castle = castle
script-mark-reach = in reach
script-mark-blocked = blocked
script-mark-check = in check
script-mark-goal = goal
script-mark-promoted = promoted
script-mark-drop = drop
script-in-hand = { $piece } in hand
script-slot = { $piece }, { $count } in hand
script-checks-given = Checks given: { $given } of { $of }
script-piece-on = { $piece } on { $square }
script-reaches = It can go to { $squares }.
script-reaches-nothing = It has no move.
script-paths-open = open paths: { $open } of { $total }
script-paths-to = Open paths to { $square }: { $open } of { $total }.
script-paths-blocked = Blocked at { $squares }.
script-paths-unsafe = Its King would be in check.
script-captured = Captured: { $pieces }
script-captured-count = { $count } × { $piece }
script-pick-promotion = Promote to
script-pick-castling = Choose your castling
script-pick-move = Which move?
script-move-white = { $number }. { $san }
script-move-black = { $number }… { $san }
script-starting-position = Starting position.
script-conditional-cleared = Conditional moves cleared.

## Web board: my games

page-welcome = Your board is ready
page-welcome-text = In Dragon Wars every piece but the King is a dragon. Touch any of them to see how it moves.
page-welcome-play = Play Dragon Wars
page-welcome-friends = To play a friend, use /challenge in Discord. The game will appear here.
page-group-my-turn = Your move
page-group-waiting = Their move
page-group-watched = Watching
page-group-finished = Finished
page-computer = Play the computer
page-level = Level
page-color = Your colour
page-either-color = Random
page-start = Start the game
page-analyses = Analysis boards
page-analyses-text = Think on a board of your own, from a FEN, a PGN or a position that you set up.
page-open-editor = New analysis
script-time-left = { $time } left
script-time-up = Time is up
script-title-count = ({ $count }) { $title }
script-games-waiting = Games waiting on you: { $count }.

## Web board: a game

page-confirm = Confirm
page-stay = Stay here
page-moving-on = Played. On to your next game…
page-next-game = Next game
page-analyse = Analyse
page-present = Back to the game
page-no-moves = No moves yet.
page-accept = Accept
page-decline = Decline
page-offer-draw = Offer a draw
page-claim-draw = Claim a draw
page-claim-game = Claim the game
page-ask-takeback = Ask for a takeback
page-abort = Abort
page-resign = Resign
script-ask-resign = Resign this game?
script-ask-abort = Abort this game? It ends with no result.
script-ask-claim-game = Claim this game, as your opponent has stopped moving?
script-ask-offer-draw = Offer your opponent a draw?
script-confirm-move = { $move }. Confirm or cancel.
script-move-cancelled = Move cancelled.
script-looking-back = After { $move }
script-title-my-turn = Your move · { $title }
script-clock = { $color }'s clock
script-days-and-time = { $days } { $time }

## Web board: analysis

page-analysis = Analysis
page-draw = Draw arrows
page-clear-arrows = Clear arrows
page-continuations = Continuations
page-typed-moves = Type moves
page-typed-play = Play
page-note = Private note
page-note-prompt = What do you see here?
page-promote = Promote
page-remove = Remove
page-engine = Engine line
page-engine-add = Add to the tree
page-make-conditional = Make this branch conditional
page-conditional-help = Play out the moves that you expect, each with your reply. Only you can see them.
page-share = Export
page-fen = FEN
page-copy = Copy
page-download = Download PGN
page-keys-analysis = Among the moves, Up and Down change variation. Draw arrows by dragging with the right button, or turn on Draw arrows and pick two squares.
script-tree-start = Start
script-tree-now = now
script-draw-title = Drawing
script-draw-help = Drag, or pick two squares, for an arrow. Pick one twice for a ring. Draw it again to rub it out.
script-mark-arrow-start = start of the arrow
script-mark-arrow = arrow to { $square }
script-mark-ring = ringed
script-arrow-drawn = Arrow from { $from } to { $to }.
script-ring-drawn = Ring on { $square }.
script-arrow-erased = Rubbed out.
script-arrows-full = No more arrows fit here: the limit is { $limit }.
script-note-saved = Saved
script-note-unsaved = Not saved yet, but kept in this browser. { $reason }
script-ask-remove = Remove { $move }, with its notes and all that follows it?
script-promoted = Branch promoted.
script-engine-thinking = Thinking…
script-if-any-move = If any move, then { $move }
script-conditional-saved = Conditional moves saved.
script-copied = Copied
script-copy-by-hand = The FEN is selected, ready to copy.

## Web board: the editor

page-editor = New analysis
page-palette = What to place
page-tool-move = Move pieces
page-tool-erase = Erase
page-set-up = Set up a position
page-clear-board = Clear the board
page-starting-position = Starting position
page-turn = Side to move
page-castling = Allow castling where the pieces are at home
page-analyse-position = Analyse this position
page-paste = Or paste a FEN or PGN
page-analyse-text = Analyse it
page-keys-editor = On the board, type a piece's letter to place it: a capital for White, a small one for Black. Delete empties the square.
script-board-cleared = The board is empty.

## Web board: puzzles, hints and reviews

page-puzzle = Puzzle
page-open-puzzle = Solve a puzzle instead
page-next-puzzle = Next puzzle
page-hint = Hint
page-solution = Solution
page-review = Review
