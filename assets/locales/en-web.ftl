### The web board's words, all plain text.
###
### Templates say the `page-` messages, which take no values. Scripts say the `script-` ones, which have no plurals.

## Every page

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

## Signing in

page-signing-in = Signing you in…
page-try-again = Try again
script-sign-in-failed = Not signed in
script-sign-in-no-token = Use /web in Discord for your private link.

## The board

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

## My games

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

## A game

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

## Analysis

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

## The editor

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

## Puzzles, hints and reviews

page-puzzle = Puzzle
page-open-puzzle = Solve a puzzle instead
page-next-puzzle = Next puzzle
page-hint = Hint
page-solution = Solution
page-review = Review
