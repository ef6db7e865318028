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
