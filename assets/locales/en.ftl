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
