### German (Deutsch).
### A model translation, which no native speaker has checked. docs/languages.md says how to correct it.

## The language itself

language-name = Deutsch
discord-locales = de
piece-letters = K D T L S B
# `the`, `acc` and `dat` have the definite article, in the nominative, accusative and dative; `the-start` begins a sentence.
# `no` is "kein" in the accusative, `your` is "dein" in the nominative, and `plural` has no article.
unlisted-name = { $name }
    .the = die Figur { $name }
    .the-start = Die Figur { $name }
    .acc = die Figur { $name }
    .dat = der Figur { $name }
    .no = keine Figur { $name }
    .your = deine Figur { $name }
    .plural = { $name }-Figuren
span-days = { $count } T
span-hours = { $count } h
span-minutes = { $count } min
span-seconds = { $count } s

list-and = { $first } und { $last }
list-or = { $first } oder { $last }

## render/names

move-castles = { $mover } rochiert nach { $to }, { $partner } nach { $partner_to }
move-takes-en-passant = { $mover } { $from } schlägt en passant auf { $to }
move-takes = { $mover } { $from } schlägt { $victim } auf { $to }
move-drops = { $mover } eingesetzt auf { $to }
whole-rank = Reihe { $rank }
end-stalemate = Es ist Patt.
end-drawn = Die Partie ist remis.
end-goal-drawn = Beide Könige haben das Ziel erreicht, die Partie ist also remis.
end-goal = Der König von { $winner } hat das Ziel erreicht und gewinnt.
end-no-move = { $color } hat keinen Zug, also gewinnt { $winner }.
end-no-pieces = { $color } hat keine Figuren mehr, also gewinnt { $winner }.
end-checks = { $winner } hat das entscheidende Schach gegeben.
end-blast = Der König von { $loser } ist gesprengt, also gewinnt { $winner }.
end-bared = { $loser } hat nur noch den König, also gewinnt { $winner }.
move-goes = { $mover } { $from } nach { $to }
move-promotes = { $played }, Umwandlung in { $piece }
piece-plural = { FORM($name, "plural") }

## render/words

scene-title = { $title }.
scene-turn = { $color } am Zug.
scene-captures = { $color } hat geschlagen: { $pieces }.
scene-hand = Reserve von { $color }: { $pieces }.
scene-checks = { $color } hat { $given } von { $checks } Schachs gegeben.
scene-goal = Ziel: { $squares }.
scene-own-goal = Ziel von { $color }: { $squares }.
scene-promoted = Umgewandelt: { $squares }.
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

color-white = Weiß
color-black = Schwarz

## render/crosstable

crosstable-points = Pkt.
crosstable-tie-break = SB

## render/diagram

diagram-landing = { $long } Felder in eine Richtung und { $short } zur Seite, auf einem von { $paths } Wegen
diagram-landings-or = { $first }; oder { $next }
diagram-landings = Die Figur zieht { $landings }.
diagram-title = So zieht { FORM($piece, "the") }

## render/painter

banner-turn = { $color } am Zug

## render/scene

scene-played = Gespielt: { $played }.
scene-best = Am besten: { $best }.
scene-last-move = Letzter Zug ({ $color }): { $played }.
scene-checkmated = { $color } ist schachmatt.
scene-blast = Die Explosion zerstörte { $pieces }.
scene-capturer = { FORM($name, "acc") } selbst
scene-blasted-piece = { FORM($name, "acc") } von { $color } auf { $square }
scene-in-check = { $color } steht im Schach.
banner-to-play = { $number }. Zug: { $name } ist dran
banner-played-last = { $number }. Zug: { $name }

## notation/variant/diagram

diagram-none = Hier steht keine Definition: weder TOML mit `[[pieces]]` noch `name:id:moves:image:squares` aus einem Diagramm
diagram-too-many-pieces = Ein Diagramm darf höchstens { $limit } Figuren aufführen
diagram-several = Hier steht mehr als ein Diagramm
diagram-script = Regeln in einem Skript werden nicht unterstützt, und die Seite enthält `{ $script }`
diagram-holes = Löcher im Brett werden nicht unterstützt
diagram-hand = Beide Seiten müssen gleich viele { FORM($name, "plural") } neben dem Brett haben
diagram-idle-spare = { FORM($name, "the-start") } neben dem Brett kommt nie ins Spiel, da `promoChoice` diese Figur nicht anbietet
diagram-royal-types = Mehrere Könige werden nicht unterstützt, und `royal` nennt mehr als eine Figurenart
diagram-no-royal = Ein Spiel braucht einen König, und `royal` nennt keine der Figuren

diagram-kings-listed-last =
    { $count ->
        [0] Eine Seite ohne König wird nicht unterstützt: { FORM($name, "the-start") } ist als letzter Eintrag königlich, und { $color } hat davon 0
       *[other] Mehrere Könige werden nicht unterstützt: { FORM($name, "the-start") } ist als letzter Eintrag königlich, und { $color } hat davon { $count }
    }
diagram-kings-named =
    { $count ->
        [0] Eine Seite ohne König wird nicht unterstützt: { FORM($name, "the-start") } ist laut `royal` königlich, und { $color } hat davon 0
       *[other] Mehrere Könige werden nicht unterstützt: { FORM($name, "the-start") } ist laut `royal` königlich, und { $color } hat davon { $count }
    }

## notation/betza/directions

betza-half = `h` bezeichnet keine Hälfte der Züge dieses Atoms

## notation/betza

betza-brackets = Klammern werden nicht gelesen; verbinde die Etappen eines Zugs mit `a`, wie in `yafsF`
betza-tame = Der Zug kann keinen König schlagen
betza-captures-on-the-way = Der Zug schlägt unterwegs, wie beim Löwen, doch geschlagen wird nur auf dem Zielfeld
betza-hops-on-the-way = Der Zug hüpft unterwegs; vor einem Knick ist nur `mp` auf einem einzelnen Schritt erlaubt, das über alles hinweggeht
betza-leg-modifier = `n` gehört zu keiner Etappe eines geknickten Zugs und `y` nicht zu seiner letzten
betza-too-many-legs = Ein Zug hat höchstens { $legs } Etappen, und die geknickten Züge einer Figur haben höchstens { $trails } Wege, wobei jeder Knick und jede Länge zählt
betza-crosses-itself = Der Zug kann zweimal über dasselbe Feld führen
motion-vaults = { $motion }, über alles dort hinweg
motion-then-on = { $first }, dann in derselben Richtung { $next }
motion-then-outward = { $first }, dann nach außen abbiegend { $next }
motion-then-square = { $first }, dann im rechten Winkel abbiegend { $next }
motion-then-back = { $first }, dann im spitzen Winkel zurück { $next }
betza-jump = Der Zug muss springen oder lässt ein Feld aus
betza-crooked = Das ist ein Reiterzug im Zickzack
betza-circular = Das ist ein Reiterzug im Kreis
betza-wraps = Der Zug führt über den Brettrand auf die andere Seite
betza-captures-own = Der Zug schlägt eigene Figuren
betza-only-checks = Der Zug gibt nur Schach
betza-lends = Das verleiht anderen Figuren Züge
betza-moves-another = Der Zug bewegt eine andere Figur
betza-anywhere = Das ist ein Sprung auf ein beliebiges Feld
betza-imitates = Das ahmt die zuletzt gezogene Figur nach
betza-long-leap = Das verlängert einen Sprung auf mehr als drei Felder
betza-range-by-rank = Die Reichweite hängt von der Reihe ab
betza-drop = Das setzt eine Figur aus der Reserve ein
betza-unknown = { $symbol } ist keine Betza-Notation
betza-unsupported = `{ $term }` wird nicht unterstützt: { $why }
betza-too-long = Erlaubt sind höchstens { $limit } Zeichen
betza-dangling = Auf `{ $modifiers }` folgt kein Atom
betza-castling = Die Rochade ist ein erster Zug um einige Linien zur Seite, etwa `isO2` oder `ilO3`
betza-by-square = `ii` ist ein Zug, der vom Feld abhängt
betza-en-passant = Ein Gleitzug kann ohnehin nicht springen; damit en passant geschlagen werden kann, schreib `nn` oder `n` nach `i`
betza-hops-once = Ein Zug hüpft höchstens einmal, und ein Hüpfer ist nicht lahm
betza-short-hop = Nur ein Reiter mit unbegrenzter Reichweite kann hüpfen
betza-lame-oblique = Programme sind sich uneins, welche Felder einen lahmen schiefen Sprung blockieren; `afsW` ist das Pferd im Xiangqi
betza-lame-rider = Ein Reiter mit langen Sprüngen kann nicht lahm sein
betza-disputed-pair = Programme sind sich über das Paar `{ $pair }` uneins; nenne jede Richtung mit `f`, `b`, `l` und `r`, wie in `ffN` oder `rrN`, oder gib ihr einen eigenen Ausdruck

## notation/fen

setup-kings = { $color } hat { $kings } Könige, braucht aber genau einen
setup-kingless = { $color } hat in dieser Variante keinen König
setup-king-in-hand = Ein König kann nicht in der Reserve sein
setup-not-promoted = Die Figur auf { $square } ist als umgewandelt markiert, doch nichts lässt sich in sie umwandeln
setup-checks = Angegeben wird, wie viele Schachs jeder Seite noch fehlen, etwa { $checks }+{ $checks }, und mehr können es nicht sein
setup-forbidden-check = { $color } steht im Schach, was diese Variante verbietet
fen-no-hands = Diese Variante hat keine Reserve, ihre FEN enthält also weder `[` noch `~`
fen-hands = In der Reserve dürfen höchstens { $limit } Figuren sein
setup-check = { $color } steht im Schach, ist aber nicht am Zug
setup-pawn-on-edge = Ein Bauer kann nicht auf { $square } stehen, auf der ersten oder letzten Reihe
setup-castling = { $color } hat ein Rochaderecht, das dieses Spiel oder die Stellung nicht zulässt
setup-en-passant = Kein Doppelschritt kann gerade über { $square } geführt haben
setup-off-board = Eine Figur steht außerhalb des Bretts
setup-moved = Die siebte Angabe nennt { $square }, doch keine Figur dort kann ihr Ausgangsfeld verlassen haben und zurückgekehrt sein
fen-too-long = Eine FEN hat höchstens { $limit } Zeichen
fen-fields = Eine FEN hat eine bis sieben Angaben, durch Leerzeichen getrennt, und diese hat { $found }
fen-seventh-field = Die siebte Angabe nennt kein Feld dieses Bretts
fen-turn = Die Seite am Zug muss w oder b sein
fen-en-passant = Die En-passant-Angabe nennt kein Feld dieses Bretts
fen-quiet-plies = Der Zähler für die 50-Züge-Regel muss eine ganze Zahl sein
fen-move-number = Die Zugnummer muss eine ganze Zahl sein
fen-ranks = Das Brett hat { $expected } Reihen, die Stellung aber { $found }
fen-files = Reihe { $rank } ergibt nicht { $expected } Felder
fen-letter = Dieses Spiel hat keine Figur mit dem Buchstaben { $letter }
fen-castling = Die Rochadeangabe muss - sein oder aus KQkq oder den Linien der Türme bestehen, jeweils höchstens einmal

## notation/pgn/read

pgn-no-game = Hier steht keine Partie: kein PGN-Tag und keine Zeile, die mit einem Zug beginnt
pgn-unclosed-comment = Hier beginnt ein Kommentar, der nie geschlossen wird
pgn-unclosed-variation = Hier beginnt eine Nebenvariante, die nie geschlossen wird
pgn-stray = Die Klammer { $bracket } schließt nichts
pgn-too-deep = Nebenvarianten dürfen höchstens { $limit } Ebenen tief verschachtelt sein
pgn-tag = Ein PGN-Tag hat die Form [Name "Wert"], in einer Zeile und mit höchstens { $limit } Bytes
pgn-too-long = Eine Partie darf höchstens { $tags } Tags und { $plies } Halbzüge haben
pgn-variant = Das Variant-Tag nennt eine Variante, die ich nicht kenne
pgn-fen = Im FEN-Tag: { $cause }
pgn-results = Das Result-Tag nennt { $tag }, die Züge enden aber mit { $written }
pgn-number = Ein Zug trägt die Nummer { $written }, obwohl Zug { $due } an der Reihe ist
pgn-text-before-moves = Die Züge einer Partie müssen am Zeilenanfang beginnen oder auf ihre Tags folgen
pgn-move = Der Zug ist nicht möglich

## notation/variant/compile

board-sides = Ein Brett mit { $files }x{ $ranks } Feldern ist nicht erlaubt: Ein Brett hat { $least } bis { $most } Linien und Reihen
definition-array = In der Aufstellung: { $cause }
definition-king = Genau eine Figur muss `role = "king"` haben
definition-promotion = Eine Figur kann nicht in einen König oder in eine selbst umwandelbare Figur umgewandelt werden, und keine Wahl darf doppelt vorkommen
definition-castling = Die Aufstellung hat kein Feld, auf dem der König wie beschrieben rochieren könnte
definition-castling-distance = Eine Rochade um { $files } Linien brächte den König auf die äußerste Figur seiner Reihe oder darüber hinaus; mit den Zügen `K` hat er keine Rochade, mit `KilO2` eine zu einer Seite
definition-illegal-array = Die Aufstellung ist keine legale Stellung: { $cause }
definition-id = Die ID muss aus bis zu { $limit } Kleinbuchstaben, Ziffern und Bindestrichen bestehen
subject-name = Der Name
subject-summary = Die Kurzbeschreibung
subject-credit = Die Urheberangabe
definition-too-many-pieces = Eine Variante darf { $limit } Figurenarten haben, und diese hat { $found }
definition-letter-twice = Zwei Figuren haben den Buchstaben { $letter }
definition-too-many-paths = Die Figuren haben zusammen { $paths } Sprünge, Richtungen und Wege, erlaubt sind { $limit }
definition-no-such-letter = Keine Figur hat den Buchstaben { $letter }
definition-no-such-promotion = Keine Figur hat den Buchstaben { $letter }, der in `promotions` steht
definition-decided = Nach den Regeln dieser Variante ist die Partie schon in der Ausgangsstellung entschieden
diagram-displaced = { FORM($name, "the-start") } steht nicht auf dem Brett, da spätere Figuren alle diese Felder besetzen
warning-never-lost = Nichts kann je in { FORM($name, "acc") } umgewandelt werden, da diese Figur anfangs weder auf noch neben dem Brett steht
warning-idle-shuffle = Das Mischen scheint keine andere Stellung als die übliche zuzulassen
warning-over-at-once = In dieser Ausgangsstellung wäre eine Partie sofort zu Ende
definition-no-promotions = { FORM($name, "the-start") } wird umgewandelt, doch dafür steht keine Figur zur Wahl
definition-promotion-zone = Die Umwandlungszone kann auf diesem Brett nicht { $ranks } Reihen tief sein
definition-castling-twice = Die Rochade steht sowohl in den Zügen des Königs als auch in `[castling]`

## notation/variant/diagram/array

diagram-square = `{ $item }` ist weder ein Feld noch ein aufsteigender Felderbereich dieses Bretts

## notation/variant/diagram/choices

diagram-promotion = `promoChoice` wird so nicht unterstützt: Es verlangt { $rule }
diagram-unknown-choice = In `promoChoice` bezeichnet `{ $ids }` keine Figur und wird übergangen
diagram-shuffle = In `shuffle` bezeichnet { $id } keine Figur
feature-promotion-by-rank = eine Auswahl, die von der Reihe abhängt
feature-promotion-to-king = die Umwandlung in einen König und damit mehrere Könige
feature-promotion-twice = die Umwandlung in eine selbst umwandelbare Figur

## notation/variant/diagram/items

diagram-stray-setting = Eine Einstellung hat die Form `key=value`
diagram-stray-piece = Eine Figur braucht alle Teile von `name:id:moves:image:squares`, in einer Zeile
diagram-stray-squares = Diese Felder gehören zu keiner Figur: Die Felder einer Figur stehen als eine Liste in deren Zeile, etwa `a2-h2` oder `b1,g1`

## notation/variant/diagram/settings

feature-hands = Figuren in der Reserve
feature-shogi-promotion = eine Umwandlung wie im Shogi, für jede Figur in eine eigene Art
feature-symmetric-shuffle = symmetrisch gemischte Paare, markiert mit `:`
diagram-stalemate = `stalemate` muss draw, win oder loss sein
feature-baring = die Niederlage durch einen blanken König
feature-iron = Figuren, die nicht geschlagen werden können
feature-trade-limits = Beschränkungen beim Abtausch
feature-gating = das Einschleusen von Figuren aufs Brett
feature-zones = Figuren, die an Zonen gebunden sind
feature-morph = Figuren, die auf bestimmten Feldern ihre Art wechseln
feature-capture-rules = Sonderregeln für bestimmte Schlagzüge
feature-spells = Figuren, die auf ihre Nachbarn wirken
diagram-number = `{ $key }` muss eine ganze Zahl von 0 bis 255 sein
diagram-symmetry = `symmetry` muss mirror, rotate oder none sein
diagram-unsupported = `{ $key }` wird nicht unterstützt: Es verlangt { $rule }
diagram-unknown-key = Die Einstellung `{ $key }` kenne ich nicht; wenn sie das Spiel nicht beeinflusst, nimm sie heraus

## notation/variant/file

definition-one-line = { $cause } (der ganze Text steht in einer Zeile, doch TOML braucht seine Zeilenumbrüche)
definition-format = Diese Version liest Format { $known }, die Datei hat aber Format { $found }

## notation/variant/markup

name-shape = { $subject } muss mit einem Buchstaben oder einer Ziffer beginnen und darf höchstens { $limit } Zeichen haben
name-symbol = { $subject } darf { $symbol } nicht enthalten
sentence-too-long = { $subject } darf höchstens { $limit } Zeichen haben
sentence-link = { $subject } darf keinen Link enthalten
sentence-markup = { $subject } darf { $symbol } nicht enthalten, da der Chat das als Formatierung lesen würde

## notation/variant

definition-unknown-key = Der Schlüssel `{ $key }` gehört nicht hierher
definition-value = In `{ $key }`: { $cause }
definition-missing-key = Der Schlüssel `{ $key }` fehlt
definition-missing-piece-key = Dieser Figur fehlt `{ $key }`
definition-unknown-base = Es gibt keine Variante `{ $name }`, die als Basis dienen könnte
definition-without = Die Basis hat keinen Schlüssel und keine Figur `{ $item }` zum Weglassen
definition-without-base = `without` braucht ein `based_on`
definition-goal = `goal` muss centre, top-rank, far-rank oder eine Liste von Feldern dieses Bretts sein, etwa `d4 e4`
definition-shuffle = Jede Gruppe in `shuffle` braucht mindestens zwei Buchstaben, und kein Buchstabe darf doppelt vorkommen
definition-opposite-colors = `opposite_colors` darf nur Figuren nennen, die gemischt werden
definition-shuffle-symmetry = Zum Mischen muss jeder schwarzen Figur die gleiche weiße gegenüberstehen, gespiegelt oder gedreht
definition-shuffle-colors = Schon in der Aufstellung müssen diese Figuren auf verschiedenfarbigen Feldern stehen
definition-promote-if-lost = `promote_if_lost` nennt { $letter }, was nicht in `promotions` steht
mix-needs-a-king = `{ $key }` braucht eine königliche Figur, und `royal` gibt keiner Seite eine; stammt es aus der Basis, nenne es in `without`
mix-needs-both-kings = `{ $key }` setzt auf beiden Seiten eine königliche Figur voraus
mix-counts-forbidden-checks = `checks_to_win` zählt Schachgebote, und `checks` verbietet sie
mix-no-win = Sind Schachgebote verboten, kann niemand mattsetzen, also braucht es einen anderen Weg zum Sieg, etwa ein `goal`
mix-race = `race` braucht ein `goal`
mix-hands-blast = `hands` behält eine geschlagene Figur, und `blast` zerstört sie
mix-hands-lost = `promote_if_lost` setzt voraus, dass Figuren verloren gehen, doch mit `hands` wechseln sie nur die Seite
mix-hands-quiet = Mit `hands` gibt es kein Remis durch Züge ohne Schlagen, also lass `quiet_moves` weg oder nenne es in `without`
mix-hands-promoted = Mit `hands` darf nur eine Figurenart umgewandelt werden, damit sich eine geschlagene Figur in sie zurückverwandeln kann
piece-first-move-ranks = { FORM($name, "the-start") } braucht für `first_move_ranks` einen ersten Zug, markiert mit `i`, und Reihen von 1 bis { $most }
piece-spares = { FORM($name, "the-start") } hat `spares` und muss daher in `promote_if_lost` stehen
rule-on-ranks = { $rule }, von der eigenen Reihe { $ranks } aus
definition-too-long = Eine Definition darf höchstens { $limit } KiB groß sein
definition-line = Zeile { $line }: { $cause }

## notation/variant/piece

subject-piece-name = Der Name einer Figur
piece-moves = In den Zügen für { FORM($name, "acc") }: { $cause }
piece-walks = { FORM($name, "the-start") } darf { $least } bis { $most } Schritte gehen
subject-help = Der Hilfetext für { FORM($name, "acc") }
piece-letter = { FORM($name, "the-start") } braucht als Kürzel einen Großbuchstaben von A bis Z
piece-no-moves = { FORM($name, "the-start") } hat keine Züge
piece-too-many-moves = { FORM($name, "the-start") } hat mehr als die { $limit } Sprünge und Richtungen, die eine Figur haben darf
piece-castles = { FORM($name, "the-start") } ist nicht königlich und kann daher nicht rochieren
piece-king-exposed = { FORM($name, "the-start") } ist königlich und kann daher nicht en passant geschlagen werden
piece-king-promotes = { FORM($name, "the-start") } ist königlich und kann daher nicht umgewandelt werden
piece-art = Für { FORM($name, "acc") } ist eine Zeichnung angegeben, die wir nicht haben

## notation/variant/prose

bearing-forward = vorwärts
bearing-backward = rückwärts
bearing-sideways = seitwärts
bearing-forward-backward = vorwärts oder rückwärts
bearing-forward-sideways = vorwärts oder seitwärts
bearing-backward-sideways = rückwärts oder seitwärts
way-straight = geradlinig
way-diagonal = diagonal
leap-oblique = { $long } Felder in eine Richtung und { $short } zur Seite
leap-in-line = { $long } Felder { $way }
way-in-leaps = in einer geraden Folge von { $leaps }
motion-step = ein Feld { $way }
motion-leap = im Sprung { $leap }
motion-any-path = auf einem beliebigen freien Weg { $leap }
motion-walk = ohne Sprung { $leap }
motion-short-slide = bis zu { $range } Felder { $way }
motion-short-ride = in einer geraden Folge von bis zu { $range } { $leaps }
motion-hop = { $along } über genau eine Figur hinweg
motion-grasshop = { $along } bis direkt hinter die erste Figur
rule-goes = Zieht { $motion }
rule-goes-en-passant = Zieht { $motion }, auch en passant
rule-quiet = Zieht { $motion }, ohne zu schlagen
rule-quiet-en-passant = Zieht { $motion }, schlägt so aber nur en passant
rule-captures = Schlägt { $motion }
rule-captures-en-passant = Schlägt { $motion }, auch en passant
rule-only-en-passant = Schlägt { $motion }, und zwar nur en passant
rule-always = { $rule }.
rule-first-move = { $rule }, nur als erster Zug der Figur.
rule-never-promotes = { $rule }, stets ohne Umwandlung.
rule-first-move-never-promotes = { $rule }, nur als erster Zug der Figur und stets ohne Umwandlung.
bearing-ranks-forward = { $ranks } nach vorn
bearing-ranks-back = { $ranks } nach hinten
bearing-files-either = { $files } zur Seite
bearing-files-right = { $files } nach rechts
bearing-files-left = { $files } nach links
motion-only = { $motion }, aber nur { $bearing }
motion-knight = wie ein Springer
motion-long-knight = wie ein Springer mit weiterem Sprung, { $leap }
leaps-knight = Springerzügen
leaps-other = Sprüngen (je { $leap })
way-bearing = { $line } { $bearing }
motion-rook = wie ein Turm
motion-bishop = wie ein Läufer
motion-slide = beliebig weit { $way }

## chat/views/notices

greeting =
    Danke fürs Hinzufügen von **Dragonpost**, dem Bot für Fernpartien in Schachvarianten. Alle können mit `/play` oder `/help` loslegen.
    Für die Moderation: `/admin check` zeigt, ob ich die nötigen Berechtigungen habe, und `/admin settings` legt den Kanal für Partien, die Standardvariante und die Bedenkzeit fest. Wer `/admin` sonst noch nutzen darf, bestimmst du unter Servereinstellungen, Integrationen, Dragonpost.
notice-forum-post = Eine neue Partie. Das Brett folgt.
notice-draw-declined = { $player } lehnt das Remis in { $title } ab.
notice-takeback-declined = { $player } lehnt die Rücknahme in { $title } ab.
notice-vacation-over = { $player } ist aus dem Urlaub zurück, und die Uhr läuft wieder.
notice-vacation-ending = { $player }, dein Urlaub endet { $when }, dann laufen deine Uhren wieder. Mit `/vacation days:` verlängerst du ihn.
notice-rehomed = Die Partie geht hier weiter.
notice-repaired = Ich habe die Aufzeichnung dieser Partie repariert. Kein Zug ging verloren, und die Bedenkzeit für diesen Zug beginnt von vorn.
notice-started = **{ $variant }** beginnt: { $white } hat Weiß, { $black } hat Schwarz. Tippe auf „Ziehen“ oder nutze `/move`.
notice-started-plainly = Partie #{ $number } beginnt: { $white } hat Weiß, { $black } hat Schwarz.
notice-offer-question = { $player }, bist du einverstanden?
notice-time-given = { $giver } schenkt Zeit in { $title }: { $taker } bekommt { $time } mehr.
notice-new-deadline = Die Frist endet jetzt { $when }, { $date }.
notice-missed = { $player }, ich war offline, als du deinen Zug eingegeben hast. Soll ich { $named } spielen?
menu-move = Zug wählen
button-cancel = Abbrechen
notice-set-aside = Die Aufzeichnung von #{ $number } ist beschädigt. Ich habe die Partie ohne Ergebnis beiseitegelegt, und das Turnier oder die Rangliste läuft weiter. Die Moderation kann sie noch mit `/admin adjudicate` entscheiden.
notice-ruling-reason = Begründung: { $reason }
notice-returned = Ich kann diese Partie wieder posten, und ihre Uhr läuft.
notice-departed = { $player } hat den Server verlassen, daher kann ich keine Erinnerung an { $title } schicken.
notice-departed-timed = Die Uhr läuft weiter.
notice-departed-untimed = Nach { $days } Tagen ohne Zug beendet `/game claim` die Partie. Die Moderation kann das mit `/admin adjudicate` auch früher tun.
news-played = { $player } hat **{ $played }** gespielt.
news-conditional =
    { $count ->
        [one] Es folgte ein Eventualzug
       *[other] Es folgten Eventualzüge
    }: { $replies }.
news-taken-back =
    { $plies ->
        [one] { $plies } Zug zurückgenommen.
       *[other] { $plies } Züge zurückgenommen.
    }
news-reopened = Die Partie wird wieder aufgenommen.
notice-ruled =
    { $ruling ->
        [white] Die Moderation hat { $title } als Sieg für Weiß gewertet.
        [black] Die Moderation hat { $title } als Sieg für Schwarz gewertet.
        [draw] Die Moderation hat { $title } als Remis gewertet.
        [abort] Die Moderation hat { $title } abgebrochen.
        [reopen] Die Moderation hat { $title } wieder aufgenommen.
       *[move] Die Moderation hat { $title } verschoben.
    }
notice-vacation-spent =
    { $player }, deine Zeit in { $title } ist abgelaufen, daher habe ich einen deiner Urlaubstage genommen. Deine Uhren stehen bis { $date }, ziehen kannst du trotzdem. Du hast noch { $left ->
        [one] { $left } Tag
       *[other] { $left } Tage
    }.
notice-claimable = { $player }, { $opponent } hat in { $title } seit { $days } Tagen nicht gezogen und wurde gewarnt. Du kannst den Sieg reklamieren oder weiter warten.

## chat/protocol/attachment

alt-legend = Die Figuren: { $pieces }
alt-piece = { $name }: { $help }
alt-diagrams = So ziehen die Figuren. { $moves }
alt-replay = Die Partie, Zug für Zug. Am Ende: { $position }
alt-crosstable-row = { $name }, Punktzahl { $points }: { $results }.
alt-crosstable = Die Kreuztabelle. { $rows }
alt-gallery = Die Ausgangsstellungen von { $names }.

## chat/protocol/markdown

name-computer = Dragonpost Stufe { $level }
mention-erased = ein ehemaliges Mitglied
link-board = [Brett](<{ $url }>)

## chat/protocol/message

menu-more = Weitere, ab { $first }
no-files = Hier kann ich keine Dateien senden. Frag mich noch einmal per DM.

## chat/protocol/page

page-sentence = { $label }.
page-number = Seite { $page } von { $pages }
page-previous = Vorige Seite
page-next = Nächste Seite

## chat/views/boards

button-play-computer = Gegen den Computer
board-last-move = Letzter Zug: **{ $played }**
board-no-moves = Noch keine Züge.
board-outage = Ich war { $time } lang offline. Diese Zeit wurde der Uhr gutgeschrieben.
board-player-time = { $player } ({ $time })
board-players = { $white } gegen { $black }
board-ladder = Ranglistenpartie
board-tournament = Turnier #{ $number }
board-turn-in-check = { $player } ist mit { $color } am Zug und steht im Schach.
board-turn = { $player } ist mit { $color } am Zug.
board-deadline = Die Frist endet { $when }, { $date }.
board-paused = Die Uhr ist angehalten, da ich im Kanal dieser Partie nicht posten kann.
board-claimable = Beide Seiten können Remis reklamieren.
rating-change = { $player } { $rating } ({ $gain })
rating-changes = Wertungen: { $changes }.
vacation-of-player = { $player } ist bis { $date } im Urlaub, und die Uhr steht.
result-score = { "**" }{ $score }**
result-aborted = **Die Partie wurde abgebrochen**, ohne Ergebnis: Es hatten noch nicht beide Seiten gezogen.
result-annulled = **Die Partie wurde abgebrochen**, von der Moderation und ohne Ergebnis.
result-checkmate = { $winner } gewinnt durch Schachmatt.
result-resignation = { $winner } gewinnt durch Aufgabe.
result-forfeit = { $winner } gewinnt kampflos.
result-adjudicated-win = { $winner } gewinnt durch Entscheidung der Moderation.
result-adjudicated-draw = Remis durch Entscheidung der Moderation.
result-timeout = { $winner } gewinnt auf Zeit.
result-timeout-draw = Remis trotz Zeitüberschreitung, da die Figuren der Gegenseite nie mattsetzen könnten.
result-move-limit = Remis nach der Höchstzahl von 1000 Zügen je Seite.
result-stalemate = Remis durch Patt.
result-no-move = { $winner } hat keinen Zug mehr und gewinnt damit.
result-stalemating = { $winner } gewinnt durch Patt.
result-goal = { $winner } erreicht das Ziel und gewinnt.
result-checks = { $winner } gewinnt mit dem { $checks }. Schach.
result-blast = { $winner } sprengt den König und gewinnt.
result-all-lost = { $winner } hat alle Figuren verloren und gewinnt damit.
result-all-taken = { $winner } hat alle Figuren geschlagen und gewinnt.
result-bared = { $winner } gewinnt, da der gegnerische König allein übrig ist.
result-no-win = Remis, da mit den übrigen Figuren keine Seite gewinnen kann.
result-timeout-no-win = Remis trotz Zeitüberschreitung, da die Figuren der Gegenseite nie gewinnen könnten.
result-quiet-moves = Remis nach zu vielen Zügen ohne Schlagen oder Bauernzug.
result-dead = Remis, da die übrigen Figuren nicht mattsetzen können.
result-fivefold = Remis durch fünffache Stellungswiederholung.
result-seventy-five = Remis nach der 75-Züge-Regel.
result-threefold = Remis durch dreifache Stellungswiederholung.
result-fifty-moves = Remis nach der 50-Züge-Regel.
result-agreement = Remis durch Einigung.
offer-draw = { $player } bietet Remis an.
offer-takeback = { $player } möchte den letzten eigenen Zug zurücknehmen.
button-accept-draw = Remis annehmen
button-decline-draw = Remis ablehnen
button-accept-takeback = Rücknahme erlauben
button-decline-takeback = Rücknahme ablehnen
button-move = Ziehen
button-claim-draw = Remis reklamieren
button-rematch = Revanche
button-review = Auswertung
button-replay = Nachspielen
button-more = Mehr
board-recent = Letzte Züge: { $moves }
board-assisted = Engine erlaubt
result-claimed = { $winner } gewinnt, da die Gegenseite nicht mehr gezogen hat.
button-claim-game = Sieg reklamieren

## wording/phrases

name-you = dich
score-won = { $color } hat gewonnen
score-win =
    { $color } gewinnt in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
score-checkmate = Schachmatt
score-mate =
    { $color } setzt in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } matt
name-erased = Ehemaliges Mitglied
clock-none = ohne Uhr
clock-per-move = { $time } pro Zug
clock-bank = { $initial } plus { $increment } pro Zug
rated = gewertet
unrated = ungewertet
game-label = { $title } gegen { $opponents }

## chat/views/reminders

line-after-move = nach { $played }
line-no-moves = noch keine Züge
line-due = fällig { $when }
line-vacation = im Urlaub bis { $date }
line-paused = angehalten
line-no-thread = wartet auf ihren Thread
line-no-deadline = keine Frist
line-running-game = **{ $title }** gegen { $opponent }, { $last }, { $deadline }: { $link }
reminder-last =
    { $player }, **letzte Warnung**: { $count ->
        [one] Du bist am Zug
       *[other] Du bist in { $count } Partien am Zug
    }, und die Zeit wird knapp.
reminder-nudge =
    { $player }, dein Gegenüber stupst dich an: { $count ->
        [one] Du bist am Zug
       *[other] Du bist in { $count } Partien am Zug
    }.
reminder-digest =
    { $player }, deine Tagesübersicht: { $count ->
        [one] Du bist am Zug
       *[other] Du bist in { $count } Partien am Zug
    }.
reminder-routine =
    { $player }, zur Erinnerung: { $count ->
        [one] Du bist am Zug
       *[other] Du bist in { $count } Partien am Zug
    }.
button-snooze = Später
menu-other-game = In einer anderen Partie ziehen
reminder-more = und { $more } mehr, unter `/games`
reminder-auto-vacation = Läuft sie ab, nehme ich einen deiner Urlaubstage.
reminder-offer-vacation =
    Mit automatischem Urlaub nehme ich { $days ->
        [one] deinen letzten Urlaubstag
       *[other] einen deiner { $days } Urlaubstage
    }, statt dich verlieren zu lassen.
line-claimable = Sieg reklamierbar { $when }

## wording/illegal_moves

move-try = Versuch es mit { $choices }.
pgn-fault = { $cause }.
pgn-fault-in-move = Partie { $game }, Zeile { $line }, Zug { $number } { $typed }: { $cause }
pgn-fault-in-line = Partie { $game }, Zeile { $line }: { $cause }.
move-too-long = Das ist zu lang für einen Zug: Erlaubt sind { $limit } Zeichen.
move-malformed = Das kann ich nicht als Zug lesen. Gib einen Figurenbuchstaben und ein Feld an oder zwei Felder, etwa { $example }.
move-malformed-no-example = Das kann ich nicht als Zug lesen. Gib einen Figurenbuchstaben und ein Feld an oder zwei Felder.
move-pass = Passen geht nicht: Du musst ziehen.
move-instead = Die Figur { $reach }.
reach-none = hat keinen Zug
reach-steps = kann nach { $squares } ziehen
reach-castlings = kann nach { $castlings } rochieren
reach-both = kann nach { $squares } ziehen oder nach { $castlings } rochieren
any-piece = Figur
    .the = die Figur
    .the-start = Die Figur
    .acc = die Figur
    .dat = der Figur
    .no = keine Figur
    .your = deine Figur
    .plural = Figuren
the-piece-on = { FORM($piece, "acc") } auf { $square }
doubt-several = Das passt auf mehrere Züge. Welchen meinst du?
doubt-promotion = Dieser Zug ist eine Umwandlung. In welche Figur?
doubt-castling = In diesem Spiel wählst du, wo der König landet. Welche Rochade meinst du?
doubt-no-capture = Dieser Zug schlägt nichts. Trotzdem spielen?
doubt-not-en-passant = Dieser Zug schlägt nicht en passant. Trotzdem spielen?
doubt-move-number = Jetzt kommt der { $number }. Zug von { $color }, du hast aber eine andere Nummer angegeben. Den Zug jetzt spielen?
doubt-cyrillic = Dieser kyrillische Buchstabe sieht aus wie der einer Figur, steht im Russischen aber für eine andere. Welche meinst du?
doubt-language = Das bedeutet in deiner Sprache etwas anderes als nach den Buchstaben und Namen dieser Variante. Welchen Zug meinst du?
doubt-piece-or-file = Der erste Buchstabe kann eine Figur oder eine Linie bezeichnen. Welchen Zug meinst du?
any-pawn = Bauer
    .the = der Bauer
    .the-start = Der Bauer
    .acc = den Bauern
    .dat = dem Bauern
    .no = keinen Bauern
    .your = dein Bauer
    .plural = Bauern
illegal-off-board = Dieses Brett hat kein Feld { $square }.
illegal-foreign-piece = Hier heißt keine Figur { $letter }. In diesem Spiel gibt es: { $pieces }.
illegal-empty-square = Auf { $square } steht keine Figur.
illegal-enemy-piece = { FORM($piece, "the-start") } auf { $square } gehört { $color }.
illegal-no-such-piece = Du hast { FORM($piece, "no") }.
illegal-no-such-piece-there = Du hast dort { FORM($piece, "no") }.
illegal-none-reaches = Deine { $pieces } können nicht nach { $to } ziehen.
illegal-leap-needs-letter = { FORM($pawn, "the-start") } kommt nur mit einem Sprung nach { $to }, und den schreibt man mit dem Figurenbuchstaben { $letter }.
illegal-capture-needs-file = Der Zug nach { $to } ist ein Schlagzug, und den schreibt man mit der Ausgangslinie.
illegal-leap-promotes = { FORM($pawn, "the-start") } wird nur bei einem Bauernzug umgewandelt, nicht bei einem Sprung.
illegal-no-promotion = Dieser Zug ist keine Umwandlung.
illegal-promotion-choice = In diesem Spiel wird { FORM($pawn, "the") } in { $choices } umgewandelt.
illegal-no-drops = In dieser Variante werden keine Figuren eingesetzt.
illegal-not-in-hand = Du hast { FORM($piece, "no") } in der Reserve.
illegal-drop = Du kannst { FORM($piece, "acc") } nicht auf { $to } einsetzen: { $why }.
illegal-no-castling = In diesem Spiel gibt es keine Rochade.
illegal-no-king-to-castle = Du hast keinen König zum Rochieren.
illegal-not-lost = Du kannst { FORM($pawn, "acc") } nur in eine Figur umwandeln, die du verloren hast, und du hast { FORM($piece, "no") } verloren.
illegal-no-such-castling = In diesem Spiel rochiert dein König nur nach { $squares }.
illegal-castling = So kannst du nicht rochieren: { $why }.
obstacle-out-of-reach = So zieht diese Figur nicht
obstacle-own-piece = Dort steht schon { FORM($piece, "your") }
obstacle-blocked = Der Weg ist durch { $pieces } versperrt
obstacle-no-hop = So zieht diese Figur nur, wenn sie über genau eine andere hüpft, wie `/show` zeigt
obstacle-only-captures = So zieht diese Figur nur beim Schlagen
obstacle-cannot-capture = So schlägt diese Figur nicht
obstacle-moved = So weit darf diese Figur nur in ihrem allerersten Zug
obstacle-occupied = Eingesetzt wird nur auf leeren Feldern, und dort steht { FORM($piece, "the") }
obstacle-drop-rank = Auf dieser Reihe ist das nicht erlaubt
obstacle-own-king-in-blast = Die Explosion würde deinen eigenen König zerstören
obstacle-gives-check = Das gäbe Schach, was diese Variante verbietet
obstacle-must-capture = Es gilt Schlagzwang, hier für { $pieces }
obstacle-nothing-to-become = Die Umwandlung wäre Pflicht, und du hast keine Figur verloren, die dafür infrage käme
obstacle-first-move-in-check = Ein König, der im Schach steht, darf diesen ersten Zug nicht machen
obstacle-decided = Die Partie ist zu Ende
castling-lost = Dein König hat schon gezogen, oder das Rochaderecht auf dieser Seite ist verloren
obstacle-pinned = Die Figur ist durch { $pieces } an deinen König gefesselt
obstacle-still-in-check = Dein König stünde weiterhin im Schach, angegriffen durch { $pieces }
obstacle-into-check = Dein König stünde dann im Schach, angegriffen durch { $pieces }
illegal-obstructed = { FORM($piece, "the-start") } auf { $from } kann nicht nach { $to }: { $why }.
castling-king-moved = Dein König hat schon gezogen
castling-partner-moved = Das Recht zur Rochade mit der Figur von { $square } ist verloren
castling-blocked = Der Weg ist durch { $pieces } versperrt
castling-in-check = Dein König steht dann im Schach, angegriffen durch { $pieces }
castling-route-attacked = Der Weg des Königs ist auf { $attacked } angegriffen
castling-route-blocked = Der Weg des Königs ist auf { $blocked } versperrt
castling-route-both = Der Weg des Königs ist auf { $attacked } angegriffen und auf { $blocked } versperrt
castling-exposed = Dein König stünde danach dann im Schach, angegriffen durch { $pieces }
obstacle-paths-blocked =
    { $paths ->
        [2] Beide Wege sind auf { $squares } versperrt
        [3] Alle drei Wege sind auf { $squares } versperrt
        [4] Alle vier Wege sind auf { $squares } versperrt
        [5] Alle fünf Wege sind auf { $squares } versperrt
        [6] Alle sechs Wege sind auf { $squares } versperrt
       *[other] Alle { $paths } Wege sind auf { $squares } versperrt
    }
doubt-other-victim = Dieser Zug schlägt eine andere Figur. Trotzdem spielen?
line-misread = Nach { $moves } kann ich mit { $typed } nichts anfangen. { $cause } Nichts wurde gespeichert.

## chat/views/crosstables

tournament-name = **{ $name }** (Turnier #{ $number })
tournament-double = doppelrundiges Rundenturnier
tournament-single = einfaches Rundenturnier
tournament-cap =
    { $games ->
        [one] jeweils { $games } Partie
       *[other] { $games } Partien gleichzeitig
    }
tournament-swiss =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } Schweizer System
tournament-round-time = bis zu { $time } pro Runde
tournament-set-position = { $variant } aus vorgegebener Stellung
tournament-starts = Es beginnt automatisch am { $time }.
tournament-starts-monthly = Es beginnt automatisch am { $time }, und jeden Monat folgt ein neues.
tournament-others =
    { $count ->
        [one] { $count } weitere Person
       *[other] { $count } weitere
    }
tournament-uncontested = Niemand hat gezogen, also hat auch niemand gewonnen.
tournament-needs-two = Ein Turnier wird auch abgesagt, wenn zum Termin nicht mindestens zwei angemeldet sind.
standing-swiss = { $number }\. { $player } **{ $points }** ({ $buchholz })
standings-round =
    { $name }: Runde { $round } von { $rounds }, { $playing ->
        [one] { $playing } Partie läuft
       *[other] { $playing } Partien laufen
    }
standings-byes = Ein Punkt durch Freilos in dieser Runde: { $players }.
standings-key = { $terms }. In Klammern steht die Buchholzzahl, die Summe der gegnerischen Punkte.
tournament-was-cancelled = { $name } wurde vor dem Start abgesagt.
tournament-empty = Noch hat sich niemand angemeldet.
tournament-entrants =
    { $count ->
        [one] { $count } Anmeldung
       *[other] { $count } Anmeldungen
    }: { $players }.
tournament-sign-up = { $name }, geleitet von { $organiser }: { $terms }.
button-join = Mitmachen
button-leave = Verlassen
button-start-tournament = Starten
tournament-number = Turnier #{ $number }
standing-withdrawn = { $number }\. { $player } **{ $points }**, zurückgetreten
standing-no-room = { $number }\. { $player } **{ $points }**, hat zu viele Partien, um noch eine zu beginnen
standing-shared = { $number }\. { $player } **{ $points }**, geteilter Platz { $place }
standing = { $number }\. { $player } **{ $points }**
crosstable-final = { $name }: Endstand
crosstable-cancelled = { $name }: abgesagt
crosstable-progress =
    { $name }: { $decided } von { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } entschieden
crosstable-key = { $terms }. In der Tabelle steht * für laufende Partien, + und − für kampflose.
button-pgn = PGN
button-withdraw = Zurückziehen
button-withdraw-entry = Zurücktreten
crosstable-row-number = Nummer { $number }
tournament-no-winner = Alle sind zurückgetreten, also hat niemand gewonnen.
tournament-won-on-tie-break =
    { $names } { $count ->
        [one] gewinnt
       *[other] teilen sich den ersten Platz
    } mit { $points } aus { $games }, nach Feinwertung.
tournament-won =
    { $names } { $count ->
        [one] gewinnt
       *[other] teilen sich den ersten Platz
    } mit { $points } aus { $games }.
tournament-over = { $name } ist beendet.
tournament-cancelled = { $name } ist abgesagt.
tournament-cancelled-early = { $name } ist abgesagt, noch vor dem Start.
tournament-sign-up-limit = Ein Turnier wird auch abgesagt, wenn es niemand innerhalb von { $time } startet.

## wording/denials

refusal-unknown-variant = Die Variante { $name } kenne ich nicht. Ich habe { $known }.
busy = Ich bin gerade ausgelastet und habe nichts geändert. Bitte versuch es gleich noch einmal.
still-thinking = Ich rechne noch an einer früheren Anfrage. Bitte versuch es gleich noch einmal.
too-fast = Das sind mehr als { $limit } Anfragen in einer Minute. Bitte warte kurz.
fault = Entschuldige, bei mir ist etwas schiefgegangen. Deine Partien sind sicher: `/board` zeigt den Stand.
refusal-replayed = Das ist schon erledigt.
refusal-just-erased = Deine Daten wurden gerade gelöscht, daher habe ich nichts getan. Sende das noch einmal, um neu anzufangen.
refusal-needs-server = Das geht nur auf einem Server, nicht per DM.
refusal-channel-closed = In { $channel } kann ich keine Partie ausrichten, denn dort fehlt mir: { $missing }. Bitte die Moderation, das zu erlauben, oder nimm einen anderen Kanal.
refusal-self-challenge = Du kannst nicht gegen dich selbst spielen.
refusal-start-is-over = In dieser Stellung wäre die Partie sofort zu Ende.
refusal-no-such-challenge = Ich finde diese Herausforderung nicht.
refusal-challenge-closed-declined = Diese Herausforderung wurde abgelehnt.
refusal-challenge-closed-withdrawn = Diese Herausforderung wurde zurückgezogen.
refusal-challenge-closed = Diese Herausforderung wurde schon angenommen.
refusal-challenge-expired = Diese Herausforderung ist abgelaufen. Erstelle mit `/challenge` eine neue.
refusal-not-invited = Diese Herausforderung gilt jemand anderem. Erstelle mit `/challenge` deine eigene.
refusal-not-challenger = Nur wer eine Herausforderung erstellt hat, kann sie zurückziehen.
refusal-rematch-pending = Du hast schon um eine Revanche gebeten.
refusal-too-public = Nicht alle hier können diese Partie sehen. Bitte in ihrem Thread um die Revanche oder nutze `/challenge`.
refusal-blocked = Dieses Mitglied nimmt gerade keine Partien von dir an.
refusal-too-many-challenges =
    Du hast { $limit ->
        [one] { $limit } offene Herausforderung
       *[other] { $limit } offene Herausforderungen
    }, mehr geht nicht. Zieh unter `/games` eine zurück.
refusal-pestering = Du hast dieses Mitglied heute oft herausgefordert, ohne dass eine Partie zustande kam. Versuch es morgen wieder.
refusal-too-many-games =
    Ein Mitglied darf { $limit ->
        [one] { $limit } Partie
       *[other] { $limit } Partien
    } gleichzeitig spielen, und bei jemandem von euch ist das erreicht.
refusal-too-many-blocks =
    Du kannst { $limit ->
        [one] { $limit } Mitglied
       *[other] { $limit } Mitglieder
    } blockieren. `/block everyone:true` sperrt alle Herausforderungen.
refusal-player-erased = Jemand aus dieser Partie hat die eigenen Daten gelöscht und kann daher nicht weiterspielen.
refusal-no-such-game = Ich finde diese Partie hier nicht. `/games` zeigt deine Partien.
refusal-no-games = Du hast hier keine laufende Partie. Starte eine mit `/challenge`.
refusal-no-game-waits = Du bist in keiner deiner Partien am Zug. `/games` zeigt sie dir.
refusal-not-a-player = Das kann nur, wer diese Partie spielt.
refusal-game-over = Diese Partie ist beendet.
refusal-still-running = Diese Partie läuft noch.
refusal-stale = Diese Schaltfläche ist veraltet, die Partie ist inzwischen weiter. `/board` zeigt den Stand.
refusal-not-your-turn = Du bist nicht am Zug. Mit `/if` planst du eine Antwort im Voraus.
refusal-no-such-analysis = Dieses Analysebrett wurde geändert oder existiert nicht mehr. `/analyse` öffnet ein neues.
refusal-position-in-play = Diese Stellung steht in einer laufenden Partie zwischen Menschen auf dem Brett oder ergibt sich daraus. Ich kann erst dabei helfen, wenn die Partie weiter ist.
refusal-computer-is-untimed = Der Computer hat keine Uhr und zieht von selbst.
refusal-needs-moderator = Das kann nur die Moderation dieses Servers.
refusal-needs-manager = Zum Hinzufügen und Entfernen von Varianten brauchst du die Berechtigung „Server verwalten“.
refusal-no-such-variant = Diese Variante oder dieser Entwurf wurde inzwischen gespeichert, ersetzt oder entfernt. `/variant list` zeigt, was es gibt.
refusal-variant-name-taken = So heißt hier schon eine andere Variante. Gib dieser mit „Umbenennen“ einen eigenen Namen.
refusal-too-many-variants =
    Ein Server darf { $limit ->
        [one] { $limit } eigene Variante
       *[other] { $limit } eigene Varianten
    } haben. `/variant remove` schafft Platz.
refusal-no-such-tournament = Ich finde dieses Turnier hier nicht. `/tournament create` eröffnet eines.
refusal-tournament-is-open = Dieses Turnier hat noch nicht begonnen.
refusal-tournament-is-running = Dieses Turnier hat schon begonnen.
refusal-tournament-is-finished = Dieses Turnier ist beendet.
refusal-tournament-is-cancelled = Dieses Turnier wurde abgesagt.
refusal-tournament-needs-clock = Ein Turnier braucht eine Bedenkzeit, etwa `3d`, damit keine Partie es aufhalten kann.
refusal-too-many-tournaments =
    Ein Mitglied darf { $own ->
        [one] { $own } Turnier
       *[other] { $own } Turniere
    } gleichzeitig ausrichten, ein Server { $all }.
refusal-tournament-full =
    Dieses Turnier ist mit { $limit ->
        [one] { $limit } Person
       *[other] { $limit } Personen
    } voll.
refusal-starts-by-itself = Ein monatliches Turnier beginnt zu seinem Termin automatisch.
refusal-too-few-entrants = Ein Turnier braucht mindestens zwei Teilnehmende.
refusal-already-entered = Du bist für dieses Turnier schon angemeldet.
refusal-not-entered = Du spielst in diesem Turnier nicht mit.
refusal-not-organiser = Nur die Turnierleitung oder die Moderation kann ein Turnier starten oder absagen.
refusal-not-in-tournament = In einer Turnierpartie gibt es keinen Abbruch, keine Rücknahme und keine geschenkte Zeit.
refusal-no-offer = Ein solches Angebot liegt gerade nicht vor.
refusal-own-offer = Das Angebot stammt von dir, und dein Gegenüber hat noch nicht geantwortet.
refusal-offer-pending-draw = Dein Gegenüber hat Remis angeboten. Antworte zuerst darauf.
refusal-offer-pending = Dein Gegenüber hat um eine Rücknahme gebeten. Antworte zuerst darauf: `/board` zeigt die Schaltflächen.
refusal-too-many-offers = Du hast in letzter Zeit { $limit }-mal gefragt. Spiel ein paar Züge, bevor du wieder fragst.
refusal-not-claimable = Remis kannst du reklamieren, wenn eine Stellung zum dritten Mal auf dem Brett steht oder nach 50 Zügen je Seite ohne Schlagen oder Bauernzug. Beides trifft gerade nicht zu, aber mit `/draw` kannst du Remis anbieten.
refusal-nothing-to-take-back = Du hast noch nicht gezogen, es gibt also nichts zurückzunehmen.
refusal-too-late-to-abort = Beide Seiten haben gezogen, die Partie lässt sich also nicht mehr abbrechen. Du kannst mit `/draw` Remis anbieten oder mit `/resign` aufgeben.
refusal-no-clock = Diese Partie wird ohne Uhr gespielt.
refusal-gift-out-of-range = Du kannst jeweils 1 Minute bis 30 Tage schenken, bis zwei Jahre auf der Uhr stehen.
refusal-your-turn = Du bist am Zug. Das geht nur, solange dein Gegenüber am Zug ist.
refusal-nudged-recently = Du kannst einmal am Tag anstupsen. Das geht { $when } wieder.
refusal-opponent-away = Dein Gegenüber ist bis { $date } im Urlaub.
nothing-saved = Nichts wurde gespeichert.
refusal-vacation-too-long =
    Du hast dieses Jahr noch { $left ->
        [one] { $left } Tag
       *[other] { $left } Tage
    } Urlaub.
store-unwritable = Ich kann gerade nichts speichern, da mein Datenträger voll oder defekt ist. Nichts wurde geändert. Bitte sag der Person Bescheid, die mich betreibt.
store-damaged = Die gespeicherten Daten dazu sind beschädigt. Nichts wurde geändert. Bitte sag der Person Bescheid, die mich betreibt.
conditional-misread = Nach { $moves } kann ich mit { $typed } nichts anfangen. { $cause } Die Züge folgen aufeinander; ein Semikolon beginnt eine neue Zugfolge.
conditional-misread-own = Du bist am Zug, eine Zugfolge beginnt also mit deinem Zug, und mit { $typed } kann ich nichts anfangen. { $cause }
conditional-misread-first = Eine Zugfolge beginnt mit dem gegnerischen Zug, und mit { $typed } kann ich nichts anfangen. { $cause }
conditional-no-reply = Zu jedem gegnerischen Zug gehört deine Antwort, etwa `wenn Nf6 dann e5`.
conditional-past-the-end = Eine Zugfolge geht weiter, obwohl die Partie schon zu Ende wäre.
conditional-contradiction = Zwei dieser Zugfolgen beantworten denselben Zug unterschiedlich.
conditional-too-long =
    Eine Zugfolge darf { $limit ->
        [one] { $limit } Zug
       *[other] { $limit } Züge
    } je Seite haben.
conditional-too-many =
    Du kannst pro Partie { $limit ->
        [one] { $limit } Zugfolge
       *[other] { $limit } Zugfolgen
    } speichern. `/if clear:true` löscht sie.
refusal-game-in-play = Dieses Brett stammt aus einer laufenden Partie zwischen Menschen, daher kann ich erst nach ihrem Ende helfen. Züge ausprobieren kannst du hier trotzdem.
refusal-has-clock = Diese Partie hat eine Uhr und endet von selbst, wenn die Zeit abläuft. Remis reklamierst du mit `/draw action:claim`.
refusal-claim-later = Dein Gegenüber wurde gewarnt. Du kannst den Sieg { $when } reklamieren.
refusal-claim-too-soon = In einer Partie ohne Uhr kannst du den Sieg nach { $days } Tagen ohne Zug (Urlaub nicht mitgezählt) und einer Warnung von mir reklamieren. Ich sage dir, wann es so weit ist.
conditional-past-any = Nach der Antwort auf einen beliebigen Zug endet die Zugfolge.
conditional-off-the-game = Eventualzüge beginnen in der aktuellen Partiestellung, dieser Zweig aber nicht.
refusal-no-such-line = Diese Züge sind auf diesem Analysebrett nicht möglich.
refusal-tree-changed = Diese Analyse wurde gerade anderswo geändert, daher habe ich nichts gespeichert. Bitte versuch es noch einmal.
refusal-tree-too-large = Eine Analyse fasst bis zu { $moves } Züge, { $chars } Zeichen an Notizen und { $arrows } Pfeile, daher habe ich nichts gespeichert. Entferne einen Zweig, um Platz zu schaffen.
refusal-note-too-long = Die Notiz zu einer Stellung fasst bis zu { $limit } Zeichen, daher habe ich nichts gespeichert.
refusal-too-many-arrows = Eine Stellung fasst bis zu { $limit } Pfeile, daher habe ich nichts gespeichert.
refusal-move-was-played = Die Züge der Partie selbst bleiben in ihrer Analyse.
refusal-web-is-off = Dieser Bot hat kein Webbrett: Wer ihn betreibt, hat es nicht eingeschaltet. `/board` und `/analyse` funktionieren hier.
refusal-not-signed-in = Dieser Browser ist nicht angemeldet. Sende in Discord `/web` an Dragonpost und öffne den Link, den du bekommst.
refusal-link-is-anothers = Dieser Link gehört einem anderen Mitglied, du bleibst also mit deinem Konto angemeldet. Um ihn zu nutzen, melde dich unter „Einstellungen“ ab und öffne ihn erneut.
refusal-link-is-spent = Dieser Link wurde schon benutzt oder ist abgelaufen. Sende in Discord `/web` an Dragonpost, um einen neuen zu bekommen.
refusal-too-many-pages = Du hast schon { $limit } Bretter offen. Schließ eines, dann aktualisiert sich dieses von selbst.

## wording/rulebook

rules-name = **{ $name }**.
rules-credit = Von { $credit }.
rules-differences = Anders als im Schach:
rules-start = Ausgangsstellung: { $fen }
rules-board = Das Brett hat { $files } Linien und { $ranks } Reihen.
rules-back-to-back = Die Armeen beginnen Rücken an Rücken, Weiß in der oberen Hälfte. Die weißen Bauern ziehen trotzdem nach oben, sodass jeder anfangs von einer eigenen Figur blockiert ist.
rules-no-en-passant = Es wird nicht en passant geschlagen.
rules-piece = **{ $name }** ({ $letter }): { $help }
rules-royal = Diese Figur ist in dieser Variante der König.
rules-no-promotion = Es gibt keine Umwandlung.
rules-promotion =
    { $pieces } { $ranks ->
        [one] werden
       *[other] werden auf den letzten { $ranks } Reihen
    } in { $choices } umgewandelt.
rules-promotion-deferred = Pflicht ist das erst auf der letzten Reihe.
rules-promotion-optional = Pflicht ist das nicht.
rules-castling-square = Nenne das Zielfeld des Königs, wie in `O-O-{ $square }`.
rules-promotion-all-lost = Zur Wahl stehen nur Figuren, die die eigene Seite verloren hat.
rules-promotion-lost = { $choices } steht nur zur Wahl, wenn die eigene Seite eine solche Figur verloren hat.
rules-promotion-spares =
    { $spares ->
        [one] { FORM($name, "the-start") } gilt von Anfang an einmal als verloren.
       *[other] { $spares } { FORM($name, "plural") } gelten von Anfang an als verloren.
    }
rules-castling-landing = { $king } und { $partner }
rules-castling-shuffled = Der König steht anfangs zwischen seinen Rochadepartnern. Wo sie auch stehen, König und { $partner } landen auf den üblichen Feldern, für Weiß also auf: { $landings }. Schreib `O-O` oder `O-O-O`, oder zieh den König auf { FORM($partner, "acc") }.
rules-no-castling = Es gibt keine Rochade.
rules-castling-free-far = Die Rochade ist frei: Der König zieht mindestens { $files } Linien weit auf ein beliebiges Feld zwischen sich und { FORM($partner, "dat") }, und { FORM($partner, "the") } landet neben ihm, auf der Seite, von der der König kam.
rules-castling-free = Die Rochade ist frei: Der König zieht auf ein beliebiges Feld zwischen sich und { FORM($partner, "dat") }, und { FORM($partner, "the") } landet neben ihm, auf der Seite, von der der König kam.
rules-castling-advances = Beide dürfen stattdessen auch eine Reihe weiter vorn landen.
rules-castling-fixed =
    Der König rochiert mit { FORM($partner, "dat") } und zieht dabei { $files ->
        [one] { $files } Linie
       *[other] { $files } Linien
    } weit.
rules-castling-listed = Der König rochiert mit { FORM($partner, "dat") } und zieht dabei nach { $squares }.

## chat/review

review-waiting = Ich werte **{ $title }** aus. Das dauert ein paar Sekunden.

## chat/commands: the descriptions that Discord shows

command-challenge = Ein Mitglied, den Computer oder alle herausfordern
command-challenge-option-opponent = Wen du herausforderst: ein Mitglied oder mich. Ohne Angabe sind alle eingeladen
command-challenge-option-variant = Welche Variante gespielt wird
command-challenge-option-color = Deine Farbe
command-challenge-option-fen = Die Stellung, mit der es losgeht
command-challenge-option-clock = Zeit pro Zug (3d, 36h), Grundzeit mit Inkrement (10d+1d) oder „ohne Uhr“
command-challenge-option-level = Die Stärke des Computers, von 1 für den Einstieg bis 5
command-challenge-option-rated = Ob die Partie gewertet wird; Standard: ja
command-challenge-option-engine = Ob ihr beide während der Partie meine Engine nutzen dürft; sie ist dann ungewertet

command-move = Einen Zug machen
command-move-option-move = Etwa e4, Nf3, g1f3 oder O-O
command-move-option-game = Welche Partie, falls nicht die dieses Threads

command-board = Das Brett einer Partie ansehen
command-board-option-game = Welche Partie, falls nicht die dieses Threads

command-games = Deine Partien, wartende zuerst, und offene Herausforderungen
command-games-option-member = Stattdessen die Partien dieses Mitglieds, zum Zuschauen oder Nachspielen

command-draw = Remis anbieten, annehmen, ablehnen oder reklamieren
command-draw-option-action = Was du tun willst; Standard: anbieten
command-draw-option-game = Welche Partie, falls nicht die dieses Threads

command-resign = Eine Partie aufgeben, nach Rückfrage
command-resign-option-game = Welche Partie, falls nicht die dieses Threads

command-if = Eventualzüge planen oder ansehen
command-if-option-line = Etwa: wenn Nf6 dann e5, wenn Nd5 dann c4; wenn e5 dann Nf3
command-if-option-clear = Deine Zugfolgen in dieser Partie löschen
command-if-option-game = Welche Partie, falls nicht die dieses Threads

command-show = Zeigen, wohin eine Figur ziehen kann
command-show-option-square = Das Feld der Figur, etwa d1
command-show-option-game = Welche Partie, falls nicht die dieses Threads

command-rules = Die Regeln einer Variante oder Figur lesen
command-rules-option-variant = Welche Variante
command-rules-option-piece = Welche Figur

command-analyse = Züge auf einem privaten Brett ausprobieren
command-analyse-option-game = Welche Partie, falls nicht die dieses Threads
command-analyse-option-variant = Mit der Ausgangsstellung dieser Variante beginnen
command-analyse-option-fen = Die Stellung, mit der es losgeht
command-analyse-option-pgn = Eine Partie als PGN
command-analyse-option-file = Eine PGN-Datei
command-analyse-option-number = Welche Partie aus der PGN

command-export = Eine Partie als PGN, FEN oder GIF holen, oder alle deine
command-export-option-format = Standard: PGN; all liefert alle deine Partien als PGN
command-export-option-game = Welche Partie, falls nicht die dieses Threads

command-game-takeback = Um die Rücknahme deines letzten Zugs bitten
command-game-takeback-option-game = Welche Partie, falls nicht die dieses Threads

command-game-abort = Eine Partie abbrechen, bevor beide Seiten gezogen haben
command-game-abort-option-game = Welche Partie, falls nicht die dieses Threads

command-game-give-time = Deinem Gegenüber Zeit schenken
command-game-give-time-option-time = Wie viel, etwa 12h; Standard: ein Tag
command-game-give-time-option-game = Welche Partie, falls nicht die dieses Threads

command-game-nudge = Dein Gegenüber anstupsen, höchstens einmal am Tag
command-game-nudge-option-game = Welche Partie, falls nicht die dieses Threads
command-game-claim = Eine Partie ohne Uhr beenden, in der seit 30 Tagen nicht gezogen wurde
command-game-claim-option-game = Welche Partie, falls nicht die dieses Threads

command-vacation = Deine Uhren und Erinnerungen überall anhalten
command-vacation-option-days = Tage ab jetzt; 0 beendet deinen Urlaub

command-settings = Erinnerungen und Aussehen der Bretter einstellen
command-settings-option-reminders = Wohin Erinnerungen gehen
command-settings-option-frequency = Wie oft du erinnert wirst
command-settings-option-digest = Wann die Tagesübersicht wartender Partien kommt, etwa 08:00, oder „aus“
command-settings-option-timezone = Deine Zeitzone, etwa Europe/Berlin, Istanbul, EST oder UTC+2
command-settings-option-quiet = Ruhezeit ohne Benachrichtigungen, etwa 22:00-07:00, oder „aus“
command-settings-option-theme = Die Farben des Bretts
command-settings-option-letters = Auf jeder Figur ihren Buchstaben zeigen
command-settings-option-orientation = Von welcher Seite du das Brett siehst
command-settings-option-text-only = Bretter in Buchstaben und Worten statt als Bild
command-settings-option-confirm = Eingegebene Züge vor dem Spielen anzeigen
command-settings-option-confirm-taps = Angetippte Züge vor dem Spielen anzeigen; Standard: ja
command-settings-option-prose-only = Bretter nur in Worten, für Screenreader
command-settings-option-auto-vacation = Einen Urlaubstag nehmen, statt auf Zeit zu verlieren
command-settings-option-language = Die Sprache für alles, was nur du siehst, oder auto für die von Discord
command-settings-option-piece-letters = Züge mit den Figurenbuchstaben deiner Sprache lesen und eingeben

command-profile = Wertungen, Bilanz und letzte Partien eines Mitglieds
command-profile-option-member = Wessen Profil; Standard: deines
command-profile-option-variant = Welche Wertung die Grafik zeigt

command-leaderboard = Die Wertungsliste dieses Servers ansehen
command-leaderboard-option-variant = Welche Variante; Standard: die meistgespielte

command-tournament-create = Ein Rundenturnier oder ein Turnier nach Schweizer System eröffnen
command-tournament-create-option-name = Wie es heißt
command-tournament-create-option-clock = Zeit pro Zug (3d, 36h) oder Grundzeit mit Inkrement (10d+1d)
command-tournament-create-option-variant = Welche Variante gespielt wird
command-tournament-create-option-rounds = Ob jede Paarung einmal oder mit beiden Farben gespielt wird
command-tournament-create-option-games = Wie viele Partien jemand höchstens gleichzeitig spielt; Standard: 2
command-tournament-create-option-format = Alle gegen alle oder Schweizer System für bis zu 256 Personen
command-tournament-create-option-swiss-rounds = Die Rundenzahl im Schweizer System; Standard: 5
command-tournament-create-option-round-days = Wie viele Tage im Schweizer System höchstens auf eine Runde gewartet wird
command-tournament-create-option-starts = Wann es automatisch beginnt: in 3 Tagen oder 01.02.2027 18:00
command-tournament-create-option-repeat = Ob jeden Monat ein neues folgt
command-tournament-create-option-rotate = Varianten, die sich monatlich abwechseln, durch Kommas getrennt
command-tournament-create-option-fen = Die Stellung, mit der jede Partie beginnt
command-tournament-create-option-rated = Ob es gewertet wird; Standard: ja

command-tournament-show = Teilnehmende oder Kreuztabelle eines Turniers ansehen
command-tournament-show-option-tournament = Welches, falls es mehrere gibt

command-tournament-join = Bei einem Turnier mitmachen
command-tournament-join-option-tournament = Welches, falls es mehrere gibt

command-tournament-leave = Ein Turnier verlassen oder nach Rückfrage davon zurücktreten
command-tournament-leave-option-tournament = Welches, falls es mehrere gibt

command-tournament-start = Dein Turnier starten
command-tournament-start-option-tournament = Welches, falls es mehrere gibt

command-tournament-cancel = Dein Turnier absagen, nach Rückfrage
command-tournament-cancel-option-tournament = Welches, falls es mehrere gibt

command-tournament-export = Die Partien eines Turniers als PGN holen
command-tournament-export-option-tournament = Welches, falls es mehrere gibt

command-variant-add = Eine Variante aus TOML oder einem Interactive Diagram testen; Speichern braucht „Server verwalten“
command-variant-add-option-definition = Die Definition eines Diagramms; ohne Angabe öffnet sich ein mehrzeiliges Textfeld
command-variant-add-option-file = Eine Datei mit der Definition
command-variant-add-option-name = Wie die Variante heißt

command-variant-edit = Eine Variante dieses Servers bearbeiten oder eine neue auf Basis einer eingebauten beginnen
command-variant-edit-option-variant = Welche Variante

command-variant-playtest = Die Engine eine Variante gegen sich selbst spielen lassen, mit Bericht zu Balance und Figuren
command-variant-playtest-option-variant = Welche Variante

command-variant-list = Die Varianten auflisten, die hier spielbar sind

command-variant-export = Die Definition einer Variante als Datei holen
command-variant-export-option-variant = Welche Variante

command-variant-remove = Eine Variante dieses Servers entfernen; braucht „Server verwalten“
command-variant-remove-option-variant = Welche Variante

command-block = Herausforderungen eines Mitglieds oder aller sperren
command-block-option-member = Welches Mitglied
command-block-option-everyone = Alle auf einmal

command-unblock = Herausforderungen wieder zulassen
command-unblock-option-member = Welches Mitglied
command-unblock-option-everyone = Alle auf einmal

command-privacy = Deine Daten ansehen, exportieren oder löschen
command-privacy-option-action = Was du tun willst

command-help = So spielst du hier

command-admin-settings = Den Kanal für Partien, Standardvariante, Bedenkzeit und mehr festlegen
command-admin-settings-option-channel = Wo die Threads der Partien eröffnet werden
command-admin-settings-option-variant = Die Standardvariante
command-admin-settings-option-clock = Die Standardbedenkzeit
command-admin-settings-option-reset = Auf die Standardwerte zurücksetzen
command-admin-settings-option-orientation = Von welcher Seite öffentliche Bretter gezeigt werden
command-admin-settings-option-role = Eine Rolle, die bei offenen Herausforderungen gepingt wird, höchstens einmal pro Stunde
command-admin-settings-option-no-role = Keine Rolle mehr pingen
command-admin-settings-option-puzzles = Ein Kanal für die Aufgabe des Tages
command-admin-settings-option-no-puzzles = Keine Aufgabe des Tages mehr posten
command-admin-settings-option-language = Die Sprache öffentlicher Nachrichten, oder auto für die von Discord

command-admin-check = Meine Berechtigungen hier prüfen und angehaltene Partien erneut posten

command-admin-adjudicate = Das Ergebnis einer Partie festlegen
command-admin-adjudicate-option-result = Wer gewinnt
command-admin-adjudicate-option-reason = Begründung; sie wird protokolliert und beiden Seiten gezeigt
command-admin-adjudicate-option-game = Welche Partie, falls nicht die dieses Threads

command-admin-abort = Eine Partie ohne Ergebnis beenden
command-admin-abort-option-reason = Begründung; sie wird protokolliert und beiden Seiten gezeigt
command-admin-abort-option-game = Welche Partie, falls nicht die dieses Threads

command-admin-reopen = Eine beendete Partie wieder aufnehmen
command-admin-reopen-option-reason = Begründung; sie wird protokolliert und beiden Seiten gezeigt
command-admin-reopen-option-game = Welche Partie, falls nicht die dieses Threads

command-admin-move = Einer Partie einen neuen Thread geben
command-admin-move-option-reason = Begründung; sie wird protokolliert und beiden Seiten gezeigt
command-admin-move-option-game = Welche Partie, falls nicht die dieses Threads
command-admin-move-option-channel = Wohin; Standard: dieser Kanal

command-admin-log = Die letzten Entscheidungen auflisten
command-admin-log-option-game = Welche Partie, falls nicht die dieses Threads
command-puzzle = Eine Aufgabe passend zu deiner Wertung lösen
command-puzzle-option-variant = Welche Variante
command-puzzle-option-move = Dein Zug in der Aufgabe, die du offen hast

command-learn = Figuren und Regeln einer Variante am Brett lernen
command-learn-option-variant = Welche Variante
command-learn-option-piece = Welche Figur
command-play = Eine Variante aus der Galerie wählen und losspielen
command-play-option-variant = Die Galerie überspringen und diese Variante spielen
command-analyse-option-moves = Züge, die du von dort aus probieren willst, etwa: Nf3 d5 c4
command-web = Einen privaten Link zum Brett im Browser holen
command-web-option-game = Welche Partie, falls nicht die dieses Threads
command-web-option-sign-out = Dich stattdessen in allen Browsern abmelden
command-note = Private Notizen zu einer Partie lesen oder schreiben
command-note-option-text = Was zur Notiz der aktuellen Stellung hinzukommt
command-note-option-moves = Stattdessen zur Stellung nach diesen Zügen schreiben
command-note-option-clear = Die Notiz zu dieser Stellung vorher löschen
command-note-option-game = Welche Partie, falls nicht die dieses Threads

## chat/commands/admin

server-channel = `channel` { $channel }
server-no-channel = `channel` dort, wo die Herausforderung erstellt wurde
server-variant = `variant` `{ $id }`
server-clock = `clock` `{ $clock }`
server-heading = Die Einstellungen dieses Servers:
check-unknown = Discord hat nicht mitgeteilt, welche Berechtigungen ich hier habe.
check-fine = In diesem Kanal habe ich alle nötigen Berechtigungen.
check-lacking = In diesem Kanal fehlt mir: { $missing }.
check-elsewhere = Partien werden in { $channel } eröffnet, führe das also auch dort aus.
check-paused =
    Ich kann { $count ->
        [one] im Kanal von { $count } Partie nicht posten, deren Uhr angehalten ist
       *[other] in den Kanälen von { $count } Partien nicht posten, deren Uhren angehalten sind
    }: { $games }. Ich versuche es jetzt erneut. `/admin move` gibt einer Partie einen neuen Platz.
ruling-needs-reason = Gib mit `reason` eine Begründung an. Sie wird protokolliert und beiden Seiten gezeigt.
ruling-needs-game = Nutze das im Thread der Partie oder gib ihre Nummer als `game` an.
ruling-log-empty = Dazu hat die Moderation hier nichts entschieden.
ruling-log = Die letzten Entscheidungen:
ruling-made =
    { $kind ->
        [white] Du hast { $title } als Sieg für Weiß gewertet. Beide Seiten erfahren das, samt deiner Begründung.
        [black] Du hast { $title } als Sieg für Schwarz gewertet. Beide Seiten erfahren das, samt deiner Begründung.
        [draw] Du hast { $title } als Remis gewertet. Beide Seiten erfahren das, samt deiner Begründung.
        [abort] Du hast { $title } abgebrochen. Beide Seiten erfahren das, samt deiner Begründung.
        [reopen] Du hast { $title } wieder aufgenommen. Beide Seiten erfahren das, samt deiner Begründung.
       *[move] Du hast { $title } verschoben. Beide Seiten erfahren das, samt deiner Begründung.
    }
ruling-log-line =
    { $kind ->
        [white] { $when } hat { $moderator } #{ $game } als Sieg für Weiß gewertet: { $reason }
        [black] { $when } hat { $moderator } #{ $game } als Sieg für Schwarz gewertet: { $reason }
        [draw] { $when } hat { $moderator } #{ $game } als Remis gewertet: { $reason }
        [abort] { $when } hat { $moderator } #{ $game } abgebrochen: { $reason }
        [reopen] { $when } hat { $moderator } #{ $game } wieder aufgenommen: { $reason }
       *[move] { $when } hat { $moderator } #{ $game } verschoben: { $reason }
    }
server-role-everyone = Ich pinge nicht alle. Wähle eine Rolle, die sich Mitglieder geben, wenn sie von Herausforderungen erfahren wollen.

## chat/autocomplete

square-occupant = { $piece } ({ $color })

## chat/buttons

unknown-button = Diese Schaltfläche kenne ich nicht. Aktuelle findest du unter `/games` und `/board`.

## chat/commands/analyse

analyse-semicolon = In einer einzigen Zeile würde ein Kommentar mit `;` den Rest der Partie verdecken. Häng die PGN als `file` an.
analyse-one-source = Gib nur eines von `game`, `fen`, `pgn` und `file` an. Eine PGN nennt ihre Ausgangsstellung selbst, in einem FEN-Tag.
analyse-bad-pgn = Diese PGN kann ich nicht lesen: { $cause }
analyse-few-games = Diese PGN hat weniger als { $number } Partien.
analyse-which-game = Das ist Partie { $number } der PGN. Mit der Option `number` wählst du eine andere.
button-back-to-board = Zum Brett
hint-no-move = Hier gibt es keinen legalen Zug.
menu-also-fits = Diese FEN passt auch zu anderen Varianten

## chat/commands/block

block-one-target = Gib `member` oder `everyone` an, nicht beides.
block-self = Das bist du selbst.
block-none = Du blockierst kein Mitglied.
block-list =
    Du blockierst { $count ->
        [one] { $count } Mitglied, das dich weder herausfordern noch deine Herausforderungen annehmen kann
       *[other] { $count } Mitglieder, die dich weder herausfordern noch deine Herausforderungen annehmen können
    }: { $members }.
block-everyone = Niemand kann dich herausfordern, bis du `/unblock everyone:true` nutzt.

## chat/commands/board

history-after = { $title }, nach **{ $played }**: Halbzug { $ply } von { $last }.
history-start = { $title }, am Anfang: Halbzug { $ply } von { $last }.
button-analyse = Analyse
button-back = Zurück
button-forward = Vor
button-first = Anfang
button-last = Ende
button-back-far = { $plies } zurück
button-forward-far = { $plies } vor
button-history = Verlauf
button-settings = Einstellungen
button-fen = FEN
button-gif = GIF
button-offer-draw = Remis anbieten
button-ask-takeback = Rücknahme erbitten
button-give-day = Tag schenken
button-nudge = Anstupsen
button-conditional = Eventualzüge
button-abort = Partie abbrechen
button-resign = Aufgeben

## chat/commands/challenge

challenge-unratable = Gewertet werden nur Partien zwischen Mitgliedern aus der üblichen Ausgangsstellung. Lass `rated` weg, um diese zu spielen.
challenge-other-bot = Ich bin der einzige Bot, der hier spielt. Fordere mich oder ein Mitglied heraus, oder lass `opponent` weg, um alle einzuladen.
challenge-level-unused = `level` ist für Partien gegen mich. Lass `level` weg, um dieses Mitglied herauszufordern.
bad-fen = Diese FEN ist keine Stellung in { $variant }: { $cause }.
bad-clock = Die Bedenkzeit { $typed } geht nicht: Möglich sind eine Zeit pro Zug wie 3d oder 36h, eine Grundzeit mit Inkrement wie 10d+1d oder „ohne Uhr“.
bad-clock-per-move = Die Bedenkzeit { $typed } geht nicht: Die Zeit pro Zug reicht von 1 Minute bis 30 Tage.
bad-clock-bank = Die Bedenkzeit { $typed } geht nicht: Die Grundzeit reicht von 1 Minute bis 365 Tage, das Inkrement bis 30 Tage.
computer-game-begun = **{ $title }** läuft, ungewertet: { $white } hat Weiß, { $black } hat Schwarz.
challenge-assisted-unratable = Eine Partie mit Hilfe der Engine kann nicht gewertet werden. Lass `rated` oder `engine` weg.
button-open-game = Brett zeigen

## chat/commands/conditional

conditional-none = Du hast in { $title } keine Eventualzüge. Solange dein Gegenüber am Zug ist, kannst du so welche anlegen: `/if line:wenn Nf6 dann e5, wenn Nd5 dann c4; wenn e5 dann Nf3`
conditional-heading = Deine Eventualzüge in { $title }, die nur du siehst:
conditional-key = Innerhalb einer Zugfolge kommen die Züge nacheinander. Ein Semikolon beginnt eine Alternative.
button-clear = Löschen
conditional-after-own = nach deinem Zug { $played }
conditional-first-pair = wenn { $played } dann { $reply }
conditional-next-pair = und wenn danach { $played } dann { $reply }

## chat/commands/export

alt-pgn = Die Partie als PGN
export-gif-cut = Die letzten { $plies } Halbzüge.
export-none = Du hast hier noch keine Partien.
export-server =
    Deine { $games ->
        [one] Partie
       *[other] { $games } Partien
    } auf diesem Server. Per DM bekommst du von mir die von allen Servern.
export-server-latest =
    Deine { $games ->
        [one] letzte Partie
       *[other] letzten { $games } Partien
    } auf diesem Server. Per DM bekommst du von mir die von allen Servern.
export-everywhere =
    Deine { $games ->
        [one] einzige Partie
       *[other] { $games } Partien
    } auf allen Servern.
export-everywhere-latest =
    Deine { $games ->
        [one] letzte Partie
       *[other] letzten { $games } Partien
    } auf allen Servern.
alt-own-games = Deine Partien als PGN

## chat/commands/game

bad-span = { $typed } ist keine Zeitspanne. Versuch es mit `12h` oder `2 Tage`.
nudged = Ich habe { $player } angestupst.

## chat/commands/games

inbox-empty = Du hast hier keine Partien oder Herausforderungen. Mit `/play` geht es los.
inbox-waiting =
    __Du bist in { $waiting ->
        [one] { $waiting } Partie
       *[other] { $waiting } Partien
    } am Zug__
inbox-challenges = __Herausforderungen__
inbox-others = __Gegenüber am Zug__
menu-open = Zum Öffnen wählen
inbox-damaged = **#{ $game }** ist beschädigt. Bitte sag der Person Bescheid, die mich betreibt.
button-all-games = Alle Partien
none-waiting = Keine Partie wartet auf dich.
last-waiting = Das war die letzte Partie, die auf dich gewartet hat.
button-skip = Überspringen
waiting-place = Wartende Partie { $place } von { $count }
snoozed-until = Aufgeschoben. Ich erinnere dich { $when }.
snoozed = Aufgeschoben.
snoozed-all =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } aufgeschoben. Ich erinnere dich innerhalb von vier Stunden oder nach deiner Ruhezeit.
unknown-member = Von { $name } kann ich keine Partien zeigen.
no-games-of-member = Von diesem Mitglied kann ich keine Partien zeigen.
games-of =
    { $player } hat { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } in den Kanälen, die du sehen kannst.
menu-watch = Zuschauen oder nachspielen
game-line-running = im { $number }. Zug
game-line-aborted = abgebrochen
game-line-drawn = remis
game-line-won = gewonnen
game-line-lost = verloren
game-line = **{ $title }** gegen { $opponent }, { $state }: { $link }

## chat/commands/help

help =
    { "**" }Dragonpost** richtet Fernpartien aus: Dragon Wars, Falkenschach, Freibauern, Schach und eure eigenen Varianten.
    { "**" }Spielen** startet eine Partie gegen ein Mitglied oder den Computer. **Lernen** erklärt die neuen Figuren, jede in einer Minute.
    Jede Partie bekommt einen Thread. Dort tippst du unter dem Brett auf „Ziehen“ oder nutzt `/move e4`. Ich pinge dich, wenn du am Zug bist.
button-my-games = Meine Partien
button-commands = Befehle

## chat/commands/leaderboard

leaderboard-heading = **{ $variant }** auf diesem Server
leaderboard-line = { $place }\. { $player } **{ $rating }**
leaderboard-line-games =
    { $place }\. { $player } **{ $rating }** ({ $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    })
leaderboard-empty = In dieser Variante hat noch niemand eine gewertete Partie beendet.
leaderboard-key = Ein ? kennzeichnet eine vorläufige Wertung.
leaderboard-own = Du bist auf Platz { $place } von { $count }.
menu-other-variant = Andere Variante

## chat/commands/make_move

pick-heading = Dein Zug in **{ $title }**.
cancelled = Abgebrochen. Nichts wurde geändert.

## chat/commands/privacy

privacy-kept =
    Ich speichere deine Discord-ID, deinen Anzeigenamen und deine Sprache, deine Einstellungen und Urlaube, wen du blockierst, deine Herausforderungen, deine Partien mit Zügen und Zeiten, deine Eventualzüge, deine Analysebretter mit Notizen und Pfeilen, deine Anmeldungen am Webbrett und die Partien, bei denen du dort zuschaust, deine Wertungen, deine Aufgaben, deine Turniere, Ranglisten und Stimmen sowie deine Entscheidungen in der Moderation. Andere Nachrichten lese ich nur, um zu prüfen, ob sie Züge sind, und speichere keine davon.
    Die Partien eines Servers werden 30 Tage, nachdem ich von ihm entfernt wurde, gelöscht. Sicherungskopien enthalten Gelöschtes, bis sie ersetzt werden.
button-export-data = Daten exportieren
button-erase-data = Daten löschen
confirm-erase = Deine Daten auf allen Servern löschen? Du verlässt deine Turniere, Ranglisten und Abstimmungspartien und gibst deine laufenden Partien auf. Wer gegen dich gespielt hat, behält die Partien, mit dir als „Ehemaliges Mitglied“. Nachrichten und Thread-Namen, die schon in Discord stehen, bleiben dort, und wer dich blockiert hat, blockiert dich weiterhin. Das lässt sich nicht rückgängig machen.
button-erase-for-good = Endgültig löschen
button-keep-data = Daten behalten
privacy-erased = Deine Daten sind gelöscht. Wenn du mich wieder nutzt, fängst du neu an.
privacy-export = Alles, was ich über dich speichere, von allen Servern. Die Züge deiner Partien liegen als PGN vor.
privacy-export-cut = Enthalten sind deine letzten Partien; jede andere bekommst du mit `/export`.
alt-own-data = Deine Daten als JSON

## chat/commands/profile

profile-heading = { $player } auf diesem Server, gegen Mitglieder: { $record }.
profile-rival = Gegen { $opponent }: { $record }.
profile-level = Gegen den Computer auf Stufe { $level }: { $record }.
profile-recent = Letzte Partien:
profile-record = { $wins } gewonnen, { $draws } remis, { $losses } verloren
profile-unrated = Wertungen: **{ $rating }** in jeder Variante, bis eine gewertete Partie beendet ist, die du sehen kannst.
profile-rating =
    { $variant } **{ $rating }** ({ $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    })
profile-ratings = Wertungen: { $ratings }.
chart-rating = { $variant }: Wertungsverlauf
alt-rating =
    Eine Grafik der Wertung in { $variant } über { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }: zwischen { $lowest } und { $highest }, aktuell { $latest }.

## chat/commands/resign

confirm-resign = { $title } gegen { $opponent } aufgeben?
button-keep-playing = Weiterspielen

## chat/commands/rules

no-such-piece = In { $variant } gibt es keine Figur { $typed }. Es gibt: { $legend }

## chat/commands/settings

settings-heading = Deine Einstellungen, auf allen Servern:
settings-saved = Gespeichert. Deine Einstellungen, auf allen Servern:
settings-unusable = { $typed } kann ich für `{ $option }` nicht verwenden. { $about }. Nichts wurde geändert.
settings-several-zones = { $typed } könnte { $zones } sein. Gib eine dieser Zeitzonen an. Nichts wurde geändert.
settings-unclear-quiet = Ich weiß nicht, welche Stunden mit { $typed } gemeint sind. Nutze das 24-Stunden-Format oder nenne die Tageszeit, etwa `22-7` oder `10 abends bis 7 morgens`, oder gib `aus` an. Nichts wurde geändert.

## chat/commands/show

show-no-square = Dieses Brett hat kein Feld { $typed }.
show-no-piece = Auf { $name } steht keine Figur.
show-reach = { FORM($piece, "the-start") } von { $color } auf { $name } { $reach }.
show-reach-checking = { FORM($piece, "the-start") } von { $color } auf { $name } gibt in der jetzigen Stellung Schach und { $reach }.
show-reach-waiting = In der jetzigen Stellung gilt: { FORM($piece, "the-start") } von { $color } auf { $name } { $reach }.
button-move-it = Damit ziehen

## chat/commands/tournament

tournament-mixed-formats = `rounds` und `games` sind für Rundenturniere, `swiss-rounds` und `round-days` für das Schweizer System. Gib nur die eines Formats an.
tournament-long-rotation =
    Ein Turnier kann zwischen höchstens { $limit ->
        [one] { $limit } Variante
       *[other] { $limit } Varianten
    } wechseln.
tournament-repeat-needs-start = Damit sich ein Turnier wiederholt, gib mit `starts` an, wann das erste beginnt.
tournament-bad-rotation = `rotate` braucht `repeat:monthly` und geht nicht zusammen mit `fen`.
tournament-bad-start = { $typed } kann ich nicht als Zeitpunkt lesen. Gib eine Zeit ab jetzt an, etwa `3d`, oder ein Datum wie `01.02.2027 18:00`; es gilt die Zeitzone aus deinen `/settings`.
tournament-start-out-of-range =
    `starts` darf höchstens { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } entfernt sein und muss in der Zukunft liegen.
tournament-you-joined-late = Du bist bei { $name } dabei und spielst ab der nächsten Runde.
tournament-needs-name = Gib dem Turnier mit `name` einen Namen.
which-tournament = Welches Turnier?
menu-tournament = Turnier wählen
tournament-unknown = Hier heißt kein Turnier { $typed }. `/tournament show` listet sie auf.
tournament-you-started = { $name } hat begonnen. Die Tabelle folgt, und jede Partie bekommt einen Thread.
tournament-you-cancelled = Du hast { $name } abgesagt.
tournament-you-withdrew = Du bist von { $name } zurückgetreten.
confirm-withdraw = Von { $name } zurücktreten? Du verlierst dort deine laufenden Partien, die übrigen kampflos, und kommst auf den letzten Platz. Das lässt sich nicht rückgängig machen.
button-withdraw-for-good = Endgültig zurücktreten
confirm-cancel-tournament = { $name } absagen? Niemand gewinnt es, und es beginnen keine weiteren Partien. Laufende dürfen zu Ende gespielt werden.
button-cancel-it = Absagen
button-keep-it = Behalten
tournament-export-none = Dieses Turnier hat keine Partien, die du sehen kannst.
tournament-export =
    { $name }: { $games } von { $begun ->
        [one] { $begun } Partie
       *[other] { $begun } Partien
    }.
alt-tournament-games = Die Partien als PGN

## chat/commands/vacation

vacation-on = Du bist bis { $date } im Urlaub. Deine Uhren und Erinnerungen sind auf allen Servern angehalten. `/vacation days:0` beendet ihn.
vacation-ended = Willkommen zurück. Deine Uhren laufen wieder.
vacation-off = Du bist nicht im Urlaub. `/vacation days:7` hält deine Uhren und Erinnerungen eine Woche lang an.
vacation-left = Du hast dieses Jahr noch { $left } von { $limit } Urlaubstagen.

## chat/commands/variant

variant-one-source = Gib `definition` oder `file` an, nicht beides.
variants-none = Dieser Server hat keine eigenen Varianten. `/variant add` fügt eine hinzu.
variants-own = Eigene Varianten dieses Servers:
variants-builtin = Eingebaut: { $builtin }.
menu-rules = Regeln ansehen
variant-export = **{ $name }**, als Datei für `/variant add`.
variant-is-builtin = Diese Variante ist eingebaut und lässt sich nicht entfernen.
confirm-remove-variant = **{ $name }** entfernen? Begonnene Partien laufen weiter. Speichere diese Datei, falls du die Variante später zurückhaben willst.
button-remove = Entfernen
alt-definition = Die Definition
variant-unreadable = Diese Definition kann ich nicht verwenden und habe nichts gespeichert:
variant-unnamed = Neue Variante
form-variant-title = Variante hinzufügen
form-variant-label = Definition: unser TOML oder ein Diagramm
variant-replaces = Speichern ersetzt { $name } auf diesem Server, außer in schon begonnenen Partien.
variant-name-builtin = So heißt schon eine eingebaute Variante, benenne diese also zuerst um.
variant-will-be = Nach dem Speichern ist sie auf diesem Server `variant:{ $id }`.
variant-preview = So verstehe ich die Variante.
variant-needs-manager = Probier sie mit den Schaltflächen aus. Zum Veröffentlichen gib ihre Datei jemandem mit der Berechtigung „Server verwalten“.
variant-prose = Regeln, die eine Seite nur im Text nennt, stehen nicht in der Definition ihres Diagramms und fehlen daher hier. Vergleiche diese Regeln mit der Seite.
variant-warning = **Warnung:** { $cause }
variant-too-long-to-edit = Das ist zu lang für das Textfeld von Discord. Bearbeite diese Datei und übergib sie an `/variant add`.
button-edit = Bearbeiten
button-playtest = Testlauf
button-try-white = Mit Weiß
button-try-black = Mit Schwarz
button-save = Speichern
button-rename = Umbenennen
button-discard = Verwerfen
variant-saved = **{ $name }** ist gespeichert. Alle hier können die Variante mit `/challenge variant:{ $key }` spielen.
form-rename-title = Umbenennen
form-rename-label = Name der Variante
variant-discarded = Verworfen. Nichts wurde gespeichert.
variant-removed = **{ $name }** ist entfernt. Begonnene Partien laufen weiter.

## chat/game_actions

game-not-a-number = { $typed } ist keine Partienummer. `/games` zeigt deine Partien.
done = Erledigt.
played-elsewhere = **{ $played }** ist gespielt. Hier geht die Partie weiter: { $link }.
button-next-game = Nächste
others-waiting =
    { $games ->
        [one] Eine weitere Partie wartet
       *[other] { $games } weitere Partien warten
    } auf dich.

## chat/routing

no-such-command = Ich habe keinen Befehl { $name }. `/help` listet alle auf.

## chat/spec

about-group = Die Befehle unter { $group }
option-missing = `/{ $command }` braucht die Angabe `{ $name }`.
option-choices = `{ $name }` muss { $choices } sein.
option-too-long = `{ $name }` darf höchstens { $limit } Zeichen haben.
option-range = `{ $name }` reicht von { $least } bis { $most }.
file-too-large = Eine Datei darf höchstens { $limit } KiB groß sein.
file-unreadable = Ich konnte diese Datei nicht abrufen. Bitte versuch es noch einmal.

## chat/typed_moves

mention-hint = Zum Ziehen erwähne mich, nicht meine Rolle, und schreib den Zug dazu: `@Dragonpost e4`. `/move` geht auch, und `/help` erklärt mehr.
mention-outside-game = Züge gehören in den Thread einer Partie oder gehen über `/move`. `/help` erklärt mehr.

## chat/views/analysis_boards

analysis-to-move = { $color } am Zug.
analysis-checkmate = Die Partie wäre zu Ende: Schachmatt.
analysis-stalemate = Die Partie wäre zu Ende: Patt.
analysis-over = Die Partie wäre zu Ende. { $how }
analysis-dead = Die Partie wäre zu Ende: Keine Seite kann gewinnen.
analysis-fivefold = Die Partie wäre zu Ende: fünffache Stellungswiederholung.
analysis-seventy-five = Die Partie wäre zu Ende: zu viele Züge ohne Schlagen oder Bauernzug.
analysis-computer-heading = **Training** in { $variant }, privat. Du spielst mit { $side } gegen den Computer.
analysis-heading = **Analyse** in { $variant }, ohne Einfluss auf eine Partie.
button-undo = Zurück
button-redo = Vor
button-to-start = Anfang
button-best-move = Bester Zug
hint = Bester Zug: **{ $label }** ({ $score })
hint-depth =
    In Bauerneinheiten, aus Sicht von Weiß. Suchtiefe: { $depth ->
        [one] { $depth } Halbzug
       *[other] { $depth } Halbzüge
    }.
button-play-it = Zug spielen
form-moves-title = Züge ausprobieren
form-moves-label = Ein Zug oder mehrere, etwa Nf3 d5 c4
form-note-title = Notiz hinzufügen
form-note-label = Eine private Notiz zu dieser Stellung
analysis-note = Deine Notiz: { $note }
button-note = Notiz
button-clear-note = Notiz löschen
button-promote-line = Aufwerten
button-remove-line = Entfernen
button-tree-pgn = PGN
analysis-line-choices = „Aufwerten“ stellt { $played } vor deine anderen Versuche. „Entfernen“ löscht den Zug samt Notizen und allem, was folgt.
button-your-line = Deine Zugfolge: { $played }

## chat/views/challenges

challenge-begun = Herausforderung angenommen: **{ $title }**. { $white } hat Weiß, { $black } hat Schwarz.
challenge-accepted = Die Herausforderung von { $challenger } in { $variant } wurde angenommen.
challenge-declined = { $opponent } hat die Herausforderung von { $challenger } in { $variant } abgelehnt.
challenge-withdrawn = { $challenger } hat die Herausforderung in { $variant } zurückgezogen.
name-anyone = alle
challenge-rematch = { $from } fordert { $to } zur Revanche in **{ $variant }** heraus.
challenge-open = { $from } fordert { $to } zu einer Partie **{ $variant }** heraus.
challenge-terms = { $from } spielt mit { $color }, { $clock }, { $rated }.
challenge-terms-random = Farben ausgelost, { $clock }, { $rated }.
challenge-expires = Die Herausforderung läuft { $when } ab.
challenge-set-position = Die Partie beginnt mit einer vorgegebenen Stellung: `{ $fen }`
button-accept = Annehmen
button-decline = Ablehnen
button-rules = Regeln
# `name-you` is accusative, and "von" takes the dative.
challenge-line =
    { $variant }, { $clock }, von { $from ->
        [dich] dir
       *[other] { $from }
    } an { $to }
challenge-entry = Herausforderung von { $name }: { $variant }
challenge-assisted = **Die Engine darf beiden Seiten helfen.** Wer annimmt, stimmt dem zu.
challenge-expired = Die Herausforderung von { $challenger } in { $variant } ist abgelaufen.

## chat/views/move_picker

form-move-title = Zug eingeben
form-move-label = Dein Zug, etwa e4 oder Nf3
button-type-it = Eingeben
menu-piece = Figur wählen
pick-drop = { $piece } in der Reserve
pick-drop-target = Wo setzt du { FORM($piece, "acc") } ein?
pick-target = Wohin zieht { FORM($piece, "the") } von { $square }?
button-another-piece = Andere Figur
menu-square = Feld wählen
button-more-choices = Weitere

## chat/views/questions

which-game-again = Das passt auf mehrere deiner Partien. Sende es noch einmal im Thread der Partie oder wähle eine mit der Option `game`.
which-game-to-play = In welcher Partie spielst du { $typed }?
which-game = Welche Partie?
menu-game = Partie wählen
did-you-mean =
    { $count ->
        [one] Meintest du das?
       *[other] Meintest du etwas davon?
    }
move-spelled-out = { $label } ({ $words })
confirm-move = **{ $label }** spielen ({ $words })?
confirm-echo = { $opponent } hat darauf mit einem Eventualzug geantwortet. Noch einmal so ziehen, als **{ $label }** ({ $words })?
confirm-on-vacation = Du bist im Urlaub. Urlaub beenden, deine Uhren wieder starten und **{ $label }** spielen ({ $words })?
button-confirm = Bestätigen
button-end-vacation = Urlaub beenden und ziehen
button-another-move = Anderer Zug

## chat/views/reviews

review-heading = **Auswertung von { $title }**
review-accuracy = { $player }: { $accuracy } % Genauigkeit.
review-point = ({ $number }) **{ $label }** war { $severity } (vorher: { $before }, nachher: { $after }). Besser war **{ $better }**.
review-score = { $score }.
review-note = Das war { $severity }. Besser war { $better }.
severity-inaccuracy = eine Ungenauigkeit
severity-mistake = ein Fehler
severity-blunder = ein grober Fehler
button-try-again = Noch einmal: { $label }
button-walk-through = Durchgehen
button-next-level = Gegen Stufe { $level }
button-hint = Tipp
game-hint = Ich würde **{ $label }** spielen.
retry-heading = Finde einen besseren Zug und spiel von dort weiter.
retry-good = Das ist ein guter Zug.
retry-fault = Das ist { $severity }. Mit „Zurück“ kannst du einen anderen Zug probieren.
alt-review-pgn = Die Partie mit den Bewertungen, Anmerkungen und besseren Zugfolgen der Auswertung, als PGN
review-no-points = Ich habe keinen Wendepunkt zu zeigen.
review-key-arrows = Bewertungen in Bauerneinheiten, aus Sicht von Weiß. Der rote Pfeil zeigt den gespielten Zug, der vom markierten Feld den besseren.
review-key = Bewertungen in Bauerneinheiten, aus Sicht von Weiß.
alt-lead = Eine Grafik des Vorteils von Weiß.
alt-lead-point = { $number }. Zug: { $score }.
chart-lead = Vorteil von Weiß in Bauern, je Zug

## chat/views/rules_pages

rules-overflow = Der Rest steht in der angehängten Datei.
alt-rules = Die vollständigen Regeln
diagram-key = Die Figur zieht oder schlägt auf die markierten Felder.
diagram-key-letters = Auf `o` kann die Figur nur ziehen, auf `x` nur schlagen, auf `*` beides.
diagram-key-rings = Auf einen kleinen Ring kann die Figur nur ziehen, auf einem großen nur schlagen, bei einem Punkt geht beides.
piece-heading = **{ $name }** ({ $letter }) in { $variant }.
button-all-rules = Alle Regeln
menu-piece-rules = Ansehen, wie eine Figur zieht
button-try-piece = Ausprobieren
button-play = Spielen

## chat/views/settings

set-by-dm = Per DM erinnern
welcome = Willkommen! Ich pinge dich bei jedem Zug im Thread der Partie und erinnere dich dort nach der Hälfte der Zeit und vor Ablauf der Frist. Unter `/settings` findest du DMs, eine Tagesübersicht, deine Zeitzone und die Ruhezeit.
setting-on = an
setting-off = aus
setting-by-dm = `reminders` per DM
setting-in-thread = `reminders` im Thread der Partie
setting-normal = `frequency` normal: nach der Hälfte der Zeit, dazu eine letzte Warnung
setting-daily = `frequency` täglich, dazu eine letzte Warnung
setting-last-warning = `frequency` nur die letzte Warnung
setting-zone = `timezone` `{ $zone }`
setting-no-zone = `timezone` UTC, bis du sie mit `/settings timezone:` festlegst
setting-digest = `digest` { $time }
setting-quiet = `quiet` { $hours }
setting-board = `theme` `{ $theme }`, `orientation` `{ $orientation }`
setting-flags = `letters` { $letters }, `text-only` { $text_only }, `confirm` { $confirm }
menu-reminders = Erinnerungen ändern
menu-boards = Bretter ändern
set-in-thread = Im Thread erinnern
set-no-digest = Keine Tagesübersicht
set-digest = Tagesübersicht um 09:00
set-no-quiet = Keine Ruhezeit
set-quiet = Ruhezeit von 22:00 bis 08:00
set-normal = Nach der Hälfte der Zeit erinnern
set-daily = Täglich erinnern
set-last-warning = Nur die letzte Warnung
set-theme =
    Farben: { $theme ->
        [wood] Holz
        [green] Grün
        [blue] Blau
        [color-blind] für Farbenblinde
       *[other] { $theme }
    }
set-my-side = Meine Seite
set-white-side = Seite von Weiß
set-black-side = Seite von Schwarz
set-letters = Buchstaben auf den Figuren { $state }
set-text-only = Nur Text { $state }
set-confirm = Bestätigung eingegebener Züge { $state }
set-no-confirm = Ohne Bestätigen ziehen
setting-confirm-taps = `confirm-taps` { $state }
set-confirm-taps = Bestätigung angetippter Züge { $state }
server-orientation-on-move = `orientation` `on-move`: Öffentliche Bretter drehen sich zur Seite, die am Zug ist
server-orientation = `orientation` `{ $side }`: Öffentliche Bretter bleiben so ausgerichtet
setting-prose-only = `prose-only` { $state }
set-prose-only = Nur Worte (für Screenreader) { $state }
set-auto-vacation = Automatischen Urlaub { $state }schalten
setting-auto-vacation = `auto-vacation` { $state }
server-role = `role` { $role } wird bei einer offenen Herausforderung gepingt, höchstens einmal in { $interval }, sofern alle die Rolle erwähnen dürfen
server-no-role = `role` keine wird bei offenen Herausforderungen gepingt
server-puzzles = `puzzles` täglich eine Aufgabe in { $channel }
server-no-puzzles = `puzzles` keine Aufgabe des Tages
setting-language = `language` { $language }
setting-language-auto = `language` { $language }, wie in Discord
setting-piece-letters = `piece-letters` { $state }
set-piece-letters = Figurenbuchstaben meiner Sprache { $state }
set-language-auto = Wie in Discord
menu-language = Sprache ändern
unknown-language = { $typed } spreche ich nicht. Gib { $known } an, oder `auto` für die Sprache von Discord. Nichts wurde geändert.

## chat/views/trial_boards

trial-posted = Das ist ein Test der Person, die Dragonpost betreibt.
trial-edited = Das ist ein Test der Person, die Dragonpost betreibt. Posten und Bearbeiten funktionieren.

## model/permission

permission-view = Kanal anzeigen
permission-send = Nachrichten senden
permission-embed = Links einbetten
permission-attach = Dateien anhängen
permission-history = Nachrichtenverlauf anzeigen
permission-threads = Öffentliche Threads erstellen
permission-send-in-threads = Nachrichten in Threads senden

## chat/positions

fen-fits = Sie würde zu { $variants } passen.

## chat/views/lessons

topic-promotion = Umwandlung
topic-castling = Rochade
lessons-heading = Lerne **{ $variant }**.
lessons-list = Jede Lektion besteht aus ein paar Stellungen, die du am Brett löst: { $names }.
button-first-lesson = Starten
menu-lesson = Lektion wählen
menu-learn-other = Andere Variante lernen
lesson-heading = **{ $topic }** ({ $variant }), { $number } von { $count }.
topic-winning = Gewinnen
topic-drops = Einsetzen
task-drop-with-check = Setze { FORM($piece, "acc") } aus deiner Reserve mit Schach ein.
task-win = Finde einen Zug, der gewinnt, sofort oder gegen jede Antwort von Schwarz.
lesson-no-win = { $played } ist erlaubt, gewinnt aber noch nicht.
task-reach = { FORM($piece, "the-start") } auf { $from } erreicht nur eines der Felder { $squares }. Zieh dorthin.
task-capture = { FORM($piece, "the-start") } auf { $from } kann nur eine der Figuren auf { $squares } schlagen. Schlag sie.
task-open-path = Deine eigenen Figuren engen { FORM($piece, "acc") } auf { $from } ein. Finde den freien Weg zu einem der Felder { $squares }.
task-check = Gib mit { FORM($piece, "dat") } auf { $from } Schach.
task-promote = Wandle { FORM($piece, "acc") } auf { $from } um. Nicht jeder Zug auf die andere Seite führt dazu.
task-promote-with-check = Wandle { FORM($piece, "acc") } auf { $from } in eine Figur um, die Schach gibt.
task-castle = Rochiere.
task-castle-with-check = Rochiere so, dass du Schach gibst.
task-castle-forward = Rochiere nach vorn, auf die nächste Reihe.
answer-square = { $piece } nach { $to }
button-all-lessons = Alle Lektionen
lesson-try-again = Versuch es noch einmal.
lesson-other-piece = { $played } ist erlaubt, zieht aber eine andere Figur.
lesson-no-check = { $played } ist erlaubt, gibt aber kein Schach.
lesson-no-promotion = { $played } ist erlaubt, aber keine Umwandlung.
lesson-other-move = { $played } ist erlaubt, aber nicht gesucht.
lesson-solved = **Richtig:** { $played }.
button-next-position = Weiter
button-next-lesson = Nächste Lektion: { $topic }
lesson-done = Das war die ganze Lektion.

## chat/views/variant_buttons

button-learn = Lernen

## chat/commands/learn

no-such-lesson = Ich habe keine Stellung, die das in { $variant } zeigt. `/rules` beschreibt es.

## chat/views/game_setup

button-step-back = Zurück
setup-computer = { "**" }{ $variant }** gegen den Computer.
setup-anyone = { "**" }{ $variant }** gegen die erste Person, die annimmt.
setup-member = { "**" }{ $variant }** gegen { $member }.
setup-opponent = Gegen wen willst du spielen?
button-against-computer = Computer
button-against-anyone = Egal wen
menu-opponent = Oder wähle ein Mitglied
level-1 = Stufe 1: Einstieg
level-2 = Stufe 2: locker
level-3 = Stufe 3: solide
level-4 = Stufe 4: stark
level-5 = Stufe 5: volle Stärke
setup-level = Wie stark soll er spielen? Es gibt keine Uhr.
setup-clock = Wie viel Zeit soll jede Seite haben?
setup-color-computer = Wähle deine Farbe, dann beginnt die Partie.
setup-color = Wähle deine Farbe, dann poste ich die Herausforderung hier. Die Partie wird gewertet.
button-either-color = Egal

## chat/views/gallery

family-dragon-wars = Greenwades Dragon Wars
family-passed-pawns = Dukes Freibauern
family-falcon = Dukes Falkenspiele
family-chess = Schach und Verwandte
family-online = Online-Favoriten
family-own = Von diesem Server
gallery-unplayed = In dieser Variante hat hier noch kein Mitglied eine Partie beendet.
gallery-results =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } hier: Weiß gewann { $white }, Schwarz { $black }, { $drawn } remis.
gallery-own-results = Du: { $record }.
gallery-heading = __{ $family }__. Wähle eine Variante zum Spielen.
gallery-line = { "**" }{ $name }** · { $summary }
gallery-family = { $family } ({ $count })
menu-family = Weitere Varianten

## wording/conditional

conditional-first-any = wenn beliebiger Zug dann { $reply }
conditional-next-any = und wenn danach beliebiger Zug dann { $reply }

## chat/commands/note

note-saved = Gespeichert.
notes-none = Du hast keine Notizen zu { $title }. Schreib eine mit `/note text:...`.
notes-heading = Deine Notizen zu { $title }, die nur du siehst:
alt-notes = Deine Analyse mit ihren Notizen
notes-overflow = Die Datei enthält alle.
note-at-start = Am Anfang: { $note }
note-after = Nach **{ $moves }**: { $note }

## chat/commands/web

web-signed-out = Du bist in allen Browsern vom Webbrett abgemeldet, und deine Links funktionieren nicht mehr.
web-link = Dieser Link meldet deinen Browser in deinem Namen an, behalte ihn also für dich. Er funktioniert einmal und gilt { $minutes } Minuten.
web-link-sign-out = `/web sign-out:True` meldet dich überall ab.
button-open-board = Brett öffnen

## web

web-ends-vacation = Du bist im Urlaub. Ein Zug beendet ihn, und deine Uhren laufen wieder.
web-on-vacation = Die Uhr steht wegen eines Urlaubs, der noch { $time } dauert.
web-not-found = Diese Seite gibt es hier nicht.
web-too-large = Das ist zu viel auf einmal, daher habe ich nichts geändert. Eine PGN darf bis zu { $limit } KB groß sein.
web-timed-out = Das hat zu lange gedauert. Lade die Seite neu, um den Stand zu sehen.
web-malformed = Diese Anfrage kann ich nicht lesen. Lade die Seite neu und versuch es noch einmal.
web-stale = Die Partie ist inzwischen weiter, daher habe ich nichts geändert.
web-not-your-turn = Du bist nicht am Zug.
web-no-such-game = Diese Partie kann ich dir nicht zeigen. Um bei anderen zuzuschauen, sende in Discord `/web` im Thread ihrer Partie.
web-no-such-analysis = Du hast kein solches Analysebrett.
web-needs-server = Eine Partie braucht einen Server für ihren Thread. Sende `/web` in einem Kanal eines Servers mit Dragonpost und öffne den neuen Link.
web-the-channel = dem Kanal der Partie
web-later = später
web-later-date = zu einem späteren Tag
web-wrong-origin = Ich nehme Änderungen nur von Seiten unter { $address } an. Öffne das Brett dort.
web-title-not-found = Nicht gefunden
web-title-refused = Das hat nicht geklappt
web-title-sign-in = Anmelden
web-title-games = Meine Partien
web-moved-unseen = Dein Zug ist gespielt, aber ich kann das Brett gerade nicht zeigen. Lade die Seite gleich neu.
web-engine-line = { $moves } ({ $score })
web-title-editor = Neue Analyse
web-bad-setup = Das ist keine Stellung in { $variant }: { $cause }.
web-several-games = Diese PGN enthält mehr als eine Partie. Füge nur die gewünschte ein.

## wording/laws

law-shuffle = { $pieces } werden für jede Partie auf ihren Feldern gemischt, für beide Seiten gleich.
law-shuffle-colors = { $pieces } beginnen auf verschiedenfarbigen Feldern.
law-hands = Eine Figur, die du schlägst, kommt in deine Reserve. Statt zu ziehen, kannst du eine davon auf einem beliebigen leeren Feld einsetzen, wie in `{ $letter }@c3`, auch zum Matt; einen Bauern aber nicht auf der ersten oder letzten Reihe. Eine umgewandelte Figur wird beim Schlagen wieder zum Bauern. Die 50-Züge-Regel gilt nicht.
law-no-kings = Keine Figur ist königlich, also gibt es kein Schach.
law-take-all = Du gewinnst, wenn du alle gegnerischen Figuren schlägst.
law-kingless = { $color } hat keinen König.
law-kingless-loses = { $color } hat keinen König und verliert, wenn alle Figuren geschlagen sind.
law-must-capture = Wenn du schlagen kannst, musst du schlagen. Den Schlagzug wählst du selbst.
law-blast-spares-pawns = Beim Schlagen wird auch die schlagende Figur zerstört, dazu alle Figuren auf den Nachbarfeldern außer Bauern.
law-blast-all = Beim Schlagen wird auch die schlagende Figur zerstört, dazu alle Figuren auf den Nachbarfeldern.
law-blast-kings = Wer den gegnerischen König sprengt, gewinnt, selbst aus dem Schach heraus. Den eigenen darfst du nie sprengen, daher kann ein König nicht schlagen, und benachbarte Könige können nicht im Schach stehen.
law-no-checks = Kein Zug darf Schach geben.
law-checks =
    { $checks ->
        [one] Das erste Schach gewinnt.
       *[other] Wer { $checks }-mal Schach gibt, gewinnt.
    }
law-goal = Ein König gewinnt, wenn er das Ziel erreicht: { $squares }.
law-own-goals = Ein König gewinnt, wenn er sein Ziel erreicht: { $white } für Weiß, { $black } für Schwarz.
law-race = Kommt der weiße zuerst an, hält Schwarz remis, wenn der schwarze sofort folgt.
law-stalemate-loses = Wer keinen legalen Zug hat, verliert.
law-stalemate-wins = Du gewinnst, wenn du keinen Zug oder keine Figur mehr hast.
law-bare-king = Wer alle Figuren bis auf den König schlägt, gewinnt. Schlägt dieser König aber sofort deine letzte Figur, ist die Partie remis.
law-first-move-in-check = Ein König, der im Schach steht, darf die Züge nicht nutzen, die ihm nur als erster Zug erlaubt sind.
law-quiet-moves = Remis kann reklamiert werden, sobald die Zahl der Züge je Seite ohne Schlagen oder Bauernzug { $moves } erreicht, statt 50.

## render/banner

banner-checks = Schachs { $given }/{ $checks }

## Playtests

playtest-heading = **Testlauf** für { $variant }: { $games ->
        [one] eine Partie
       *[other] { $games } verschiedene Partien
    } der Engine gegen sich selbst.
playtest-cut-short = Für mehr hat die Zeit nicht gereicht.
playtest-too-few = Das ist zu wenig für ein Fazit, dafür braucht es { $least }.
playtest-score = Punktausbeute von Weiß: { $score }.
playtest-even = Diese Partien zeigen für keine Seite einen Vorteil.
playtest-uneven = { $side } ist im Vorteil.
playtest-draws = Remis: { $share }.
playtest-stopped = Darin enthalten: { $games } mit Abbruch nach { $moves } Zügen.
playtest-length = Länge: { $mean } Züge, von { $shortest } bis { $longest }.
playtest-branching = Verzweigung: { $mean } legale Züge pro Stellung.
playtest-idle = Figuren, die kaum ziehen: { $pieces }.
playtest-none-idle = Figuren, die kaum ziehen: keine.
playtest-pawns-defended = Ungedeckte Bauern zu Beginn: keine.
playtest-undefended = Ungedeckte Bauern zu Beginn: { $squares }.
playtest-undefended-many = Ungedeckte Bauern zu Beginn: { $count } Stück.
playtest-forced-win = **Forcierter Gewinn:** Die Engine findet einen für { $winner } in { $moves ->
        [one] einem Zug
       *[other] { $moves } Zügen
    } ab der Ausgangsstellung.
playtest-no-forced-win = Forcierter Gewinn: bei einer Suchtiefe von { $depth } Halbzügen keiner gefunden.
playtest-shuffled = Die Partien begannen mit gemischten Aufstellungen. Die Angaben zu Bauern und forcierten Gewinnen gelten für die Stellung, die die Regeln zeigen.
playtest-values = Figurenwerte in Bauern, nach den Ergebnissen: { $values }.
playtest-no-values = Figurenwerte nach den Ergebnissen: Diese Partien zeigen nicht, dass mehr Material gewinnt.
playtest-worths = Allein nach der Reichweite: { $values }.
playtest-caveat = Spannen und ± sind 95-%-Intervalle und berücksichtigen nur den Zufall. Die Engine prüft { $nodes } Stellungen pro Zug, und bei stärkerem Spiel kann es anders aussehen.
playtest-chart-results = Ergebnisse
playtest-chart-lengths = Länge
playtest-chart-values = Wert in Bauern, nach den Ergebnissen
playtest-chart-activity = Züge einer Figur pro Partie
playtest-bar-white = Weiß gewinnt
playtest-bar-draws = Remis
playtest-bar-black = Schwarz gewinnt
playtest-bar-moves = { $first }–{ $last } Züge
playtest-bar-games = { $games ->
        [one] 1 Partie
       *[other] { $games } Partien
    }
playtest-progress = Testlauf für **{ $variant }**: { $percent } % erledigt. Der Bericht folgt hier.
playtest-busy = Du hast schon einen Testlauf gestartet, oder ich bin mit anderen ausgelastet. Bitte versuch es in ein paar Minuten wieder.
playtest-overflow = Die Figurenwerte stehen in der angehängten Datei.
alt-playtest = Die Figurenwerte aus dem Testlauf
alt-bar-chart = { $title }: { $bars }.

## Puzzles

puzzle-heading = **Aufgabe** ({ $variant }).
puzzle-task = { $side } zieht und kommt in Vorteil.
puzzle-task-mate = { $side } am Zug, Matt in { $moves }.
puzzle-task-win = { $side } am Zug, Gewinn in { $moves }.
puzzle-other-variant = Deine offene Aufgabe gehört zu { $variant }. Lass `variant` weg, um sie zu lösen, oder `move`, um eine andere zu bekommen.
puzzle-so-far = Bisher: { $moves }.
puzzle-solution = Die Lösung ist **{ $moves }**. Die Aufgabe hat eine Wertung von etwa { $rating }.
puzzle-themes = Motive: { $themes }.
puzzle-hint = { FORM($piece, "the-start") } auf { $square } muss ziehen.
puzzle-hint-drop = Setze { FORM($piece, "acc") } ein.
puzzle-wrong = { $played } ist nicht der gesuchte Zug. Versuch es noch einmal.
puzzle-right = Richtig. Mach weiter.
puzzle-solved = Gelöst!
puzzle-solved-unrated = Damit ist sie abgeschlossen.
puzzle-change = Deine Aufgabenwertung ist { $rating } ({ $change }), deine Serie steht bei { $streak }.
puzzle-record = Aufgaben: Wertung { $rating }, { $solved } gelöst. Serie: { $streak }, Rekord: { $best }.
theme-fork = Gabel
theme-drake-fork = Jungdrachengabel
theme-pin = Fesselung
theme-double-pin = Doppelfesselung
theme-discovered-check = Abzugsschach
theme-sacrifice = Opfer
theme-quiet-move = stiller Zug
theme-open-path = freier Weg
theme-promotion = Umwandlung
theme-pawn-race = Bauernwettlauf
theme-drop = Einsetzen
theme-blast = Explosion
daily-puzzle-heading = **Die Aufgabe des Tages** ({ $variant }).
daily-puzzle-solvers =
    { $count ->
        [0] Noch hat sie niemand gelöst.
        [one] Ein Mitglied hat sie gelöst.
       *[other] { $count } Mitglieder haben sie gelöst.
    } Deine Antworten siehst nur du.
button-solve = Lösen
button-solution = Lösung
button-next-puzzle = Nächste Aufgabe
web-title-puzzle = Aufgabe
refusal-no-such-puzzle = Du hast keine solche Aufgabe offen. `/puzzle` stellt dir eine.
refusal-no-puzzles = Für diese Variante habe ich noch keine Aufgaben. Ich suche welche, wenn ich sonst nichts zu tun habe, versuch es also später wieder.
refusal-puzzle-moved-on = Diese Aufgabe ist inzwischen weiter. `/puzzle` zeigt, wo du stehst.
refusal-no-hint = Tipps gibt es nur, wenn du in einer Partie gegen den Computer am Zug bist.

## Ladders

command-ladder = In der Rangliste durch Siege aufsteigen
command-ladder-option-variant = Die Rangliste welcher Variante
command-ladder-option-action = Ganz unten einsteigen oder sie verlassen
command-ladder-option-challenge = Sofort gegen dieses Mitglied um seinen Platz spielen
ladder-heading = **Die Rangliste** für { $variant }
ladder-rung = { $number }\. { $player }
ladder-rung-away = { $number }\. { $player }, im Urlaub
ladder-empty = Noch ist niemand dabei. Wer zuerst mitmacht, steht ganz oben.
ladder-join-at-bottom = Du steigst ganz unten ein. Wer knapp unter dir steht, kann dann jederzeit eine gewertete Partie gegen dich starten.
ladder-nobody-above = Über dir steht niemand zum Herausfordern.
ladder-all-busy = Alle knapp über dir verteidigen gerade ihren Platz oder haben eben erst gegen dich gespielt.
ladder-challenge-now = Eine Herausforderung startet die Partie sofort.
ladder-key = Wer herausfordert und gewinnt, übernimmt den Platz des Gegenübers. Nach { $time } ohne Partie rutschst du ab.
ladder-game-begun = { $title } läuft, es geht um einen Ranglistenplatz: { $white } mit Weiß gegen { $black }.
ladder-not-on-it = Du stehst nicht in dieser Rangliste. Mit `/ladder` kannst du mitmachen.
ladder-already-challenging = Die Partie zu deiner letzten Herausforderung läuft noch.
ladder-out-of-reach =
    Du kannst nur { $reach ->
        [one] das nächste Mitglied über dir herausfordern, das Partien annimmt
       *[other] die nächsten { $reach } Mitglieder über dir herausfordern, die Partien annehmen
    }. `/ladder` zeigt, wer das ist.
ladder-already-defending = Dieses Mitglied verteidigt seinen Platz schon. Versuch es nach dieser Partie wieder.
ladder-met-recently = Ihr beide spielt gerade eine Ranglistenpartie oder habt vor weniger als { $time } eine beendet.
confirm-leave-ladder = Die Rangliste verlassen? Deine Partien laufen weiter, und wenn du wieder mitmachst, fängst du ganz unten an.
button-leave-ladder = Rangliste verlassen
button-challenge-on-ladder = { $player } herausfordern
refusal-not-on-ladder-game = In einer Ranglistenpartie gibt es keinen Abbruch, keine Rücknahme und keine geschenkte Zeit.
refusal-ladder-full = Diese Rangliste ist voll.
refusal-ladder-needs-open-channel = Dein Gegenüber sieht eine Partie hier vielleicht nicht. Fordere in einem Kanal heraus, den alle Mitglieder sehen, oder lass die Moderation mit `/admin settings` einen Kanal für Partien festlegen.

## Vote games

command-vote-game = Abstimmungspartie für den Server oder eine Rolle starten
command-vote-game-option-variant = Welche Variante gespielt wird
command-vote-game-option-team = Die Rolle, die spielt; Standard: der ganze Server
command-vote-game-option-against = Die Rolle, gegen die sie spielt; Standard: der Computer
command-vote-game-option-level = Die Stufe des Computers; Standard: 3
command-vote-game-option-color = Die Farbe des ersten Teams; Standard: Weiß
command-vote-game-option-clock = Wie lange jede Abstimmung läuft; Standard: 1d
command-vote-game-option-quorum = Einen Zug vorzeitig spielen, sobald so viele dafür stimmen
command-vote-game-option-fen = Die Stellung, mit der es losgeht
command-vote = Über den nächsten Zug deines Teams abstimmen
command-vote-option-move = Der Zug, für den du stimmst, etwa e4 oder Nf3
vote-game-begun = Abstimmungspartie #{ $number } läuft. Das Brett folgt in diesem Kanal.
vote-game-bad-clock = In einer Abstimmungspartie gibt `clock` an, wie lange jede Abstimmung läuft, etwa `12h` oder `1d`.
vote-game-level-unused = `level` ist für Partien gegen mich. Lass entweder das oder `against` weg.
vote-game-same-teams = Ein Team kann nicht gegen sich selbst spielen.
vote-game-number = Abstimmungspartie #{ $number }
vote-game-in = #{ $number } in { $channel }
which-vote-game = Welche Abstimmungspartie? In ihrem eigenen Kanal muss ich nicht nachfragen.
vote-game-heading = **Abstimmungspartie #{ $number }**, { $variant }. Weiß: { $white }, Schwarz: { $black }.
vote-game-recent = Zuletzt gespielt: **{ $moves }**
vote-game-turn = { $color } stimmt ab, und die Abstimmung endet { $time }.
vote-game-quorum =
    Sie endet vorzeitig, sobald ein Vorschlag { $quorum ->
        [one] { $quorum } Stimme
       *[other] { $quorum } Stimmen
    } hat und vorn liegt.
vote-game-last-chance = **Die letzte Abstimmung blieb ohne Ergebnis. Geht es dieser genauso, endet die Partie.**
vote-game-offering-draw = Mit diesem Zug wird Remis angeboten.
vote-game-draw-at-hand = Ihr könnt ein Remis haben, unter „Mehr“.
vote-game-closed = Diese Abstimmung ist beendet. Die Partie geht unten weiter.
vote-game-cancelled = **Die Partie wurde abgesagt**, ohne Ergebnis.
vote-game-abandoned = **Niemand hat abgestimmt**, also endet die Partie ohne Ergebnis.
vote-game-rules = Du hast eine Stimme und kannst sie bis zum Ende der Abstimmung ändern. Gespielt wird der Zug mit den meisten Stimmen, bei Gleichstand der mit der ältesten Stimme. Remis oder Aufgeben braucht mehr als die Hälfte der Stimmen. Wird nichts gewählt, bekommt das Team noch einmal so lange und verliert dann auf Zeit. Sobald du für ein Team abgestimmt oder seine Stimmen gesehen hast, bleibst du auf seiner Seite.
vote-game-you-cancelled = Du hast Abstimmungspartie #{ $number } abgesagt.
confirm-cancel-vote-game = Abstimmungspartie #{ $number } absagen? Sie bleibt ohne Ergebnis.
team-everyone = Der Server
team-the-rest = Alle anderen
team-of-color = Team { $color }
tally =
    { $count ->
        [one] { $count } Stimme
       *[other] { $count } Stimmen
    }: { $choices }
tally-entry = **{ $choice }** { $votes }
tally-empty = Noch keine Stimmen.
tally-hidden =
    { $count ->
        [0] Noch keine Stimmen.
        [one] Bisher { $count } Stimme.
       *[other] Bisher { $count } Stimmen.
    } Nur das Team sieht den Zwischenstand.
scene-proposals = Vorschläge, der führende zuerst: { $moves }.
ballot-yours = Deine Stimme: **{ $choice }**.
ballot-blank = Du hast nicht abgestimmt.
choice-resign = Aufgeben
choice-take-draw = Remis
choice-offer-draw = Remisangebot
best-voters = Am häufigsten für den Zug von { $color } gestimmt: { $voters }.
best-voter = { $player } ({ $count })
button-vote = Abstimmen
button-vote-more = Mehr
button-vote-for = Für { $choice } stimmen
button-change-vote = Brett oder Stimme ändern
button-withdraw-vote = Stimme zurückziehen
button-cancel-vote-game = Partie absagen
alt-vote-game = Die Partie als PGN
refusal-no-such-vote-game = Ich finde hier keine Abstimmungspartie. `/vote-game` startet eine.
refusal-too-many-vote-games =
    Ein Server kann { $limit ->
        [one] { $limit } laufende Abstimmungspartie
       *[other] { $limit } laufende Abstimmungspartien
    } haben, und wer ihn nicht verwaltet, kann jeweils nur eine starten.
refusal-vote-game-in-channel = In diesem Kanal läuft schon eine Abstimmungspartie. Starte die nächste in einem anderen.
refusal-not-your-teams-turn = Die andere Seite ist am Zug.
refusal-not-in-team = In dieser Partie stimmen nur Mitglieder mit der Rolle eines Teams ab.
refusal-ballot-closed = Diese Abstimmung ist beendet. `/vote` zeigt die laufende.
refusal-draw-already-offered = Dein Team hat schon für ein Remisangebot gestimmt. Jetzt fehlt noch ein Zug.
refusal-not-vote-organiser = Eine Abstimmungspartie kann nur absagen, wer sie gestartet hat oder den Server verwaltet.

## Results, and the weekly summary

command-admin-settings-option-results = Ein Kanal für Ergebnisse und einen Wochenrückblick
command-admin-settings-option-no-results = Keine Ergebnisse und keinen Wochenrückblick mehr posten
server-results = `results` Ergebnisse und ein Wochenrückblick erscheinen in { $channel }
server-no-results = `results` Ergebnisse werden nicht gepostet
bulletin-win = { $title }: { $winner } gewann gegen { $loser }.
bulletin-draw = { $title }: { $white } und { $black } spielten remis.
bulletin-more =
    Kurz davor { $count ->
        [one] endete { $count } weitere Partie
       *[other] endeten { $count } weitere Partien
    }.
week-heading =
    { "**" }Die Woche auf diesem Server**: { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    } beendet.
week-best = Die Partie der Woche ist { $result }
week-upsets = **Überraschungen**
week-upset = { $result } Der Wertungsunterschied betrug { $gap }.
week-climbers = **Im Aufwind**
week-climber = { $player }, { $gain } in { $variant }
week-standings = **Tabellen**
week-leader = { $player } { $points }
week-tournament = { $name }: { $leaders }
week-tournament-final = { $name }, jetzt beendet: { $leaders }
week-ladder = Die Rangliste für { $variant }: { $leaders }
week-latest = **Neueste Ergebnisse**

## console

console-prompt = { $label }: Deine nächste Zeile füllt das aus.
console-ahead = in { $time }
console-ago = vor { $time }
console-date = %d.%m.%Y %H:%M UTC

## What members type

typed-to = nach, auf, zu, zieht, zieht nach, zieht auf, zieht zu, ziehe, zieh, geht, geht nach, geht auf, geht zu, springt, springt nach, springt auf
typed-from = von, vom, ab
typed-takes = schlägt, schlaegt, schlage, schlag, schlagen, nimmt, nehme, nimm, mal
typed-the = der, die, das, den, dem, mein, meine, meinen, eine, einen
typed-promoting = Umwandlung, Umwandlung in, Umwandlung zu, Umwandlung zur, Umwandlung zum, mit Umwandlung in, mit Umwandlung zur, mit Umwandlung zum, umwandeln in, umgewandelt in, wandelt um in, wird, wird zu, wird zur, wird zum
typed-drop = eingesetzt, einsetzen, setze, setz, setzt, setzen
typed-en-passant = en passant, im Vorübergehen, im Vorbeigehen
typed-castles = rochiert, rochiere, rochieren, Rochade
typed-castle-short = kurze Rochade, kleine Rochade, Rochade kurz, kurz rochieren, rochiere kurz, rochiert kurz, Rochade am Königsflügel
typed-castle-long = lange Rochade, große Rochade, grosse Rochade, Rochade lang, lang rochieren, rochiere lang, rochiert lang, Rochade am Damenflügel
typed-if = wenn, falls, bei, wenn danach, falls danach, wenn dann, falls dann
typed-then = dann, so, dann folgt
typed-and = und
typed-or = oder
typed-any = beliebig, beliebiger Zug, ein beliebiger Zug, beliebigem Zug, irgendein Zug, jeder Zug, jedem Zug, irgendwas, irgendetwas, egal, egal was
typed-after = nachdem, nach meinem, nach meinem Zug, nach deinem, nach deinem Zug
typed-seconds = Sekunde, Sekunden, Sek
typed-minutes = Minute, Minuten, Min
typed-hours = Stunde, Stunden, Std
typed-days = Tag, Tage, Tagen, Tg, T
typed-weeks = Woche, Wochen, Wo
typed-per-move = pro Zug, je Zug, für jeden Zug
typed-plus = plus, zuzüglich
typed-none = aus, nein, kein, keine, keins, ohne, ohne Uhr, keine Uhr, ohne Zeitlimit, unbegrenzt
typed-on = an, ein, ja
typed-until = bis, bis um
typed-in = in
typed-at = um
typed-oclock = Uhr
typed-am = morgens, früh, vormittags
typed-pm = nachmittags
typed-night = abends, nachts
typed-noon = Mittag, mittags
typed-midnight = Mitternacht
typed-dates = %d.%m.%Y, %Y-%m-%d

## The built-in variants

term-piece-king = König
    .the = der König
    .the-start = Der König
    .acc = den König
    .dat = dem König
    .no = keinen König
    .your = dein König
    .plural = Könige
term-piece-queen = Dame
    .the = die Dame
    .the-start = Die Dame
    .acc = die Dame
    .dat = der Dame
    .no = keine Dame
    .your = deine Dame
    .plural = Damen
term-piece-rook = Turm
    .the = der Turm
    .the-start = Der Turm
    .acc = den Turm
    .dat = dem Turm
    .no = keinen Turm
    .your = dein Turm
    .plural = Türme
term-piece-bishop = Läufer
    .the = der Läufer
    .the-start = Der Läufer
    .acc = den Läufer
    .dat = dem Läufer
    .no = keinen Läufer
    .your = dein Läufer
    .plural = Läufer
term-piece-knight = Springer
    .the = der Springer
    .the-start = Der Springer
    .acc = den Springer
    .dat = dem Springer
    .no = keinen Springer
    .your = dein Springer
    .plural = Springer
term-piece-pawn = Bauer
    .the = der Bauer
    .the-start = Der Bauer
    .acc = den Bauern
    .dat = dem Bauern
    .no = keinen Bauern
    .your = dein Bauer
    .plural = Bauern
term-piece-dragon = Drache
    .the = der Drache
    .the-start = Der Drache
    .acc = den Drachen
    .dat = dem Drachen
    .no = keinen Drachen
    .your = dein Drache
    .plural = Drachen
term-piece-dragon-king = Drachenkönig
    .the = der Drachenkönig
    .the-start = Der Drachenkönig
    .acc = den Drachenkönig
    .dat = dem Drachenkönig
    .no = keinen Drachenkönig
    .your = dein Drachenkönig
    .plural = Drachenkönige
term-piece-dragon-horse = Drachenpferd
    .the = das Drachenpferd
    .the-start = Das Drachenpferd
    .acc = das Drachenpferd
    .dat = dem Drachenpferd
    .no = kein Drachenpferd
    .your = dein Drachenpferd
    .plural = Drachenpferde
term-piece-flying-dragon = Flugdrache
    .the = der Flugdrache
    .the-start = Der Flugdrache
    .acc = den Flugdrachen
    .dat = dem Flugdrachen
    .no = keinen Flugdrachen
    .your = dein Flugdrache
    .plural = Flugdrachen
term-piece-drake = Jungdrache
    .the = der Jungdrache
    .the-start = Der Jungdrache
    .acc = den Jungdrachen
    .dat = dem Jungdrachen
    .no = keinen Jungdrachen
    .your = dein Jungdrache
    .plural = Jungdrachen
term-piece-ryu = Ryu
    .the = der Ryu
    .the-start = Der Ryu
    .acc = den Ryu
    .dat = dem Ryu
    .no = keinen Ryu
    .your = dein Ryu
    .plural = Ryus
term-piece-falcon = Falke
    .the = der Falke
    .the-start = Der Falke
    .acc = den Falken
    .dat = dem Falken
    .no = keinen Falken
    .your = dein Falke
    .plural = Falken
term-piece-scorpion = Skorpion
    .the = der Skorpion
    .the-start = Der Skorpion
    .acc = den Skorpion
    .dat = dem Skorpion
    .no = keinen Skorpion
    .your = dein Skorpion
    .plural = Skorpione
term-piece-chancellor = Kanzler
    .the = der Kanzler
    .the-start = Der Kanzler
    .acc = den Kanzler
    .dat = dem Kanzler
    .no = keinen Kanzler
    .your = dein Kanzler
    .plural = Kanzler
term-piece-archbishop = Erzbischof
    .the = der Erzbischof
    .the-start = Der Erzbischof
    .acc = den Erzbischof
    .dat = dem Erzbischof
    .no = keinen Erzbischof
    .your = dein Erzbischof
    .plural = Erzbischöfe
term-piece-amazon = Amazone
    .the = die Amazone
    .the-start = Die Amazone
    .acc = die Amazone
    .dat = der Amazone
    .no = keine Amazone
    .your = deine Amazone
    .plural = Amazonen
term-piece-ferz = Fers
    .the = der Fers
    .the-start = Der Fers
    .acc = den Fers
    .dat = dem Fers
    .no = keinen Fers
    .your = dein Fers
    .plural = Ferse
term-piece-alfil = Alfil
    .the = der Alfil
    .the-start = Der Alfil
    .acc = den Alfil
    .dat = dem Alfil
    .no = keinen Alfil
    .your = dein Alfil
    .plural = Alfile

term-help-king = Ein Feld in jede Richtung.
term-help-queen = Beliebig weit waagerecht, senkrecht oder diagonal.
term-help-rook = Beliebig weit waagerecht oder senkrecht.
term-help-bishop = Beliebig weit diagonal.
term-help-knight = Springt zwei Felder in eine Richtung und eines zur Seite.
term-help-pawn = Ein Feld vorwärts, im ersten Zug auch zwei. Schlägt ein Feld diagonal vorwärts.
term-help-dragon = Zieht wie eine Dame oder ein Springer.
term-help-dragon-king = Zieht wie ein Turm oder ein Feld diagonal.
term-help-dragon-horse = Zieht wie ein Läufer oder ein Feld gerade.
term-help-flying-dragon = Ein oder zwei Felder diagonal, ohne zu springen.
term-help-drake = Zieht wie ein Bauer oder springt wie ein Springer. Umgewandelt wird er nur bei einem Bauernzug.
term-help-ryu = Zieht wie ein Läufer oder wiederholt einen Springerzug in derselben Richtung, solange die Zwischenstationen frei sind.
term-help-pawn-passed-pawns-6 = Ein Feld vorwärts, nie zwei. Schlägt ein Feld diagonal vorwärts.
term-help-falcon = Genau drei Schritte, gemischt aus einer geraden Richtung und einer benachbarten Diagonale. Ein Weg muss frei sein.
term-help-scorpion = Genau vier Schritte, gemischt aus einer geraden Richtung und einer benachbarten Diagonale. Ein Weg muss frei sein.
term-help-dragon-courier-falcon = Genau fünf Schritte, gemischt aus einer geraden Richtung und einer benachbarten Diagonale. Ein Weg muss frei sein.
term-help-chancellor = Zieht wie ein Turm oder ein Springer.
term-help-archbishop = Zieht wie ein Läufer oder ein Springer.
term-help-pawn-horde = Ein Feld vorwärts, von den ersten beiden Reihen auch zwei. Schlägt ein Feld diagonal vorwärts. Nach einem Doppelschritt von der ersten Reihe kann er nicht en passant geschlagen werden.
term-help-ferz = Ein Feld diagonal.
term-help-alfil = Springt genau zwei Felder diagonal.

term-variant-dragon-wars = Dragon Wars
term-variant-dragon-wars-ryu = Dragon Wars mit Ryu
term-variant-passed-pawns-6 = Freibauern 6x6
term-variant-passed-pawns-7 = Freibauern 7x7
term-variant-passed-pawns-8 = Freibauern 8x8
term-variant-passed-pawns-9 = Freibauern 9x9
term-variant-passed-pawns-10 = Freibauern 10x10
term-variant-passed-pawns-11 = Freibauern 11x11
term-variant-falcon = Falkenschach
term-variant-courier-falcon = Kurier-Falkenschach
term-variant-courier-scorpion = Kurier-Skorpionschach
term-variant-courier-dragon = Kurier-Drachenschach
term-variant-chess = Schach
term-variant-capablanca = Capablanca-Schach
term-variant-gothic = Gothic Chess
term-variant-amazon = Amazonenschach
term-variant-chess960 = Schach960
term-variant-crazyhouse = Crazyhouse
term-variant-three-check = Drei Schachs
term-variant-king-of-the-hill = King of the Hill
term-variant-racing-kings = Königsrennen
term-variant-antichess = Räuberschach
term-variant-atomic = Atomschach
term-variant-horde = Horde
term-variant-shatranj = Schatrandsch
term-variant-grand = Grand Chess
term-variant-shuffled-dragon-wars = Dragon Wars gemischt
term-variant-falcon-crazyhouse = Falken-Crazyhouse

term-summary-dragon-wars = Jede Figur außer dem König ist ein Drache, und die Bauern springen zusätzlich wie Springer.
term-summary-dragon-wars-ryu = Dragon Wars mit dem Ryu statt des Drachen: einem Läufer, der auch Springerzüge aneinanderreiht.
term-summary-passed-pawns-6 = Die Armeen beginnen Rücken an Rücken, und jeder Bauer steht zwei Schritte vor der Umwandlung.
term-summary-passed-pawns-7 = Eine Miniatur Rücken an Rücken, mit einem Falken je Seite.
term-summary-passed-pawns-8 = Rücken an Rücken auf dem Schachbrett, mit zwei Falken je Seite und ohne Rochade.
term-summary-passed-pawns-9 = Rücken an Rücken, mit je zwei Türmen, Springern, Läufern und Falken.
term-summary-passed-pawns-10 = Rücken an Rücken auf hundert Feldern, mit einer Dame und zwei Falken je Seite.
term-summary-passed-pawns-11 = Das größte Spiel Rücken an Rücken, mit einer Dame, zwei Falken und dem Skorpion.
term-summary-falcon = Schach auf zehn Linien mit zwei Falken, die auf einem beliebigen freien Weg drei Schritte gehen.
term-summary-courier-falcon = Zwölf Linien, mit zwei Falken, einem Skorpion und einem Drachen je Seite.
term-summary-courier-scorpion = Zwölf Linien, mit zwei Falken und zwei Skorpionen je Seite.
term-summary-courier-dragon = Eine hauseigene Aufstellung: Kurier-Falkenschach auf zehn Reihen, was dem Drachen Raum gibt.
term-summary-chess = Das klassische Spiel.
term-summary-capablanca = Schach auf zehn Linien mit einem Erzbischof und einem Kanzler.
term-summary-gothic = Capablancas Figuren in einer Aufstellung, in der jeder Bauer gedeckt ist.
term-summary-amazon = Schach, bei dem statt der Dame eine Amazone spielt, die zusätzlich wie ein Springer zieht.
term-summary-chess960 = Schach aus einer von 960 ausgelosten Ausgangsstellungen.
term-summary-crazyhouse = Figuren, die du schlägst, kannst du als eigene wieder einsetzen.
term-summary-three-check = Schach, bei dem auch das dritte Schachgebot gewinnt.
term-summary-king-of-the-hill = Schach, bei dem auch gewinnt, wer mit dem König das Zentrum erreicht.
term-summary-racing-kings = Beide Könige laufen um die Wette zur achten Reihe, und niemand darf Schach geben.
term-summary-antichess = Es gilt Schlagzwang, und du gewinnst, wenn du alle Figuren verlierst.
term-summary-atomic = Jedes Schlagen löst eine Explosion aus, und wer den gegnerischen König sprengt, gewinnt.
term-summary-horde = Die 36 weißen Bauern müssen mattsetzen, bevor Schwarz sie alle geschlagen hat.
term-summary-shatranj = Der Vorläufer des Schachs, mit Fers und Alfilen, wo heute Dame und Läufer stehen.
term-summary-grand = Schach auf zehn Linien und Reihen, mit einem Erzbischof und einem Kanzler.
term-summary-shuffled-dragon-wars = Eine hauseigene Variante: Bob Greenwades Dragon Wars, gemischt wie im Schach960.
term-summary-falcon-crazyhouse = Eine hauseigene Variante: George Dukes Falkenschach, bei dem geschlagene Figuren wieder eingesetzt werden.

term-credit-courier-dragon = George Duke, mit hauseigener Aufstellung

## The web board

## Web board: every page

page-brand = Dragonpost
page-my-games = Meine Partien
page-needs-scripts = Dieses Brett braucht JavaScript. Alles lässt sich auch in Discord spielen.
page-settings = Einstellungen
page-theme = Brett
page-theme-wood = Holz
page-theme-green = Grün
page-theme-blue = Blau
page-theme-color-blind = Für Farbenblinde
page-letters = Buchstaben auf den Figuren
page-confirms = Jeden Zug bestätigen
page-sign-out = Abmelden
page-cancel = Abbrechen
page-dismiss = Schließen
page-variant = Variante
page-white = Weiß
page-black = Schwarz
script-white = Weiß
script-black = Schwarz
script-connection-lost = Verbindung verloren. Neuer Versuch …
script-connection-back = Wieder verbunden.
script-unreachable = Keine Antwort von Dragonpost. Prüfe deine Verbindung und versuch es noch einmal.
script-signed-out = Du bist abgemeldet. Mit /web bekommst du in Discord einen neuen Link.

## Web board: signing in

page-signing-in = Du wirst angemeldet …
page-try-again = Erneut versuchen
script-sign-in-failed = Nicht angemeldet
script-sign-in-no-token = Mit /web bekommst du in Discord deinen privaten Link.

## Web board: the board

page-flip = Brett drehen
page-steps = Durch die Züge blättern
page-step-first = Ausgangsstellung
page-step-back = Voriger Zug
page-step-forward = Nächster Zug
page-step-last = Letzter Zug
page-moves = Züge
page-rules = Regeln
page-pieces = Figuren
page-keys = Tastatur
page-keys-board = Auf dem Brett führen die Pfeiltasten von Feld zu Feld. Eingabe- oder Leertaste wählt eine Figur und dann ihr Zielfeld, Esc lässt sie los.
page-keys-steps = Bild auf und Bild ab blättern durch die Züge. Außerhalb des Bretts geht das auch mit Links, Rechts, Pos1 und Ende.
page-conditional = Eventualzüge
page-conditional-clear = Alle löschen
script-board = Brett für { $variant }, aus Sicht von { $color }
script-white-piece = { $piece } (Weiß)
script-black-piece = { $piece } (Schwarz)
script-empty = leer
script-square = { $square }, { $details }
script-mark-selected = ausgewählt
script-mark-move = Zug
script-mark-capture = Schlagzug
script-mark-castle = Rochade
script-mark-reach = in Reichweite
script-mark-blocked = versperrt
script-mark-check = im Schach
script-mark-goal = Ziel
script-mark-promoted = umgewandelt
script-mark-drop = Einsetzen
script-in-hand = { $piece } in der Reserve
script-slot = { $piece }, { $count } in der Reserve
script-checks-given = Gegebene Schachs: { $given } von { $of }
script-piece-on = { $piece } auf { $square }
script-reaches = Die Figur kann nach { $squares } ziehen.
script-reaches-nothing = Die Figur hat keinen Zug.
script-paths-open = freie Wege: { $open } von { $total }
script-paths-to = Freie Wege nach { $square }: { $open } von { $total }.
script-paths-blocked = Versperrt auf { $squares }.
script-paths-unsafe = Der eigene König stünde im Schach.
script-captured = Geschlagen: { $pieces }
script-captured-count = { $count } × { $piece }
script-pick-promotion = Umwandeln in
script-pick-castling = Wähle deine Rochade
script-pick-move = Welcher Zug?
script-move-white = { $number }. { $san }
script-move-black = { $number }… { $san }
script-starting-position = Ausgangsstellung.
script-conditional-cleared = Eventualzüge gelöscht.

## Web board: my games

page-welcome = Dein Brett ist bereit
page-welcome-text = In Dragon Wars ist jede Figur außer dem König ein Drache. Tippe auf eine, um zu sehen, wie sie zieht.
page-welcome-play = Dragon Wars spielen
page-welcome-friends = Um gegen Freunde zu spielen, nutze /challenge in Discord. Die Partie erscheint dann hier.
page-group-my-turn = Du bist am Zug
page-group-waiting = Gegenüber am Zug
page-group-watched = Du schaust zu
page-group-finished = Beendet
page-computer = Gegen den Computer
page-level = Stufe
page-color = Deine Farbe
page-either-color = Zufällig
page-start = Partie starten
page-analyses = Analysebretter
page-analyses-text = Analysiere auf einem eigenen Brett, ausgehend von einer FEN, einer PGN oder einer selbst aufgebauten Stellung.
page-open-editor = Neue Analyse
script-time-left = noch { $time }
script-time-up = Zeit abgelaufen
script-title-count = ({ $count }) { $title }
script-games-waiting = Partien, die auf dich warten: { $count }.

## Web board: a game

page-confirm = Bestätigen
page-stay = Hierbleiben
page-moving-on = Gespielt. Weiter zu deiner nächsten Partie …
page-next-game = Nächste Partie
page-analyse = Analyse
page-present = Zurück zur Partie
page-no-moves = Noch keine Züge.
page-accept = Annehmen
page-decline = Ablehnen
page-offer-draw = Remis anbieten
page-claim-draw = Remis reklamieren
page-claim-game = Sieg reklamieren
page-ask-takeback = Rücknahme erbitten
page-abort = Partie abbrechen
page-resign = Aufgeben
script-ask-resign = Diese Partie aufgeben?
script-ask-abort = Diese Partie abbrechen? Sie endet ohne Ergebnis.
script-ask-claim-game = Den Sieg reklamieren, da dein Gegenüber nicht mehr zieht?
script-ask-offer-draw = Deinem Gegenüber Remis anbieten?
script-confirm-move = { $move }. Bestätigen oder abbrechen.
script-move-cancelled = Zug verworfen.
script-looking-back = Nach { $move }
script-title-my-turn = Du bist am Zug · { $title }
script-clock = Uhr von { $color }
script-days-and-time = { $days } { $time }

## Web board: analysis

page-analysis = Analyse
page-draw = Pfeile zeichnen
page-clear-arrows = Pfeile löschen
page-continuations = Fortsetzungen
page-typed-moves = Züge eingeben
page-typed-play = Spielen
page-note = Private Notiz
page-note-prompt = Was siehst du hier?
page-promote = Aufwerten
page-remove = Entfernen
page-engine = Engine-Zugfolge
page-engine-add = Zum Baum hinzufügen
page-make-conditional = Zweig als Eventualzüge speichern
page-conditional-help = Spiel die Züge durch, die du erwartest, jeweils mit deiner Antwort. Nur du siehst sie.
page-share = Exportieren
page-fen = FEN
page-copy = Kopieren
page-download = PGN herunterladen
page-keys-analysis = In der Zugliste wechseln die Pfeiltasten Auf und Ab den Zweig. Pfeile zeichnest du durch Ziehen mit der rechten Maustaste, oder du schaltest „Pfeile zeichnen“ ein und wählst zwei Felder.
script-tree-start = Anfang
script-tree-now = jetzt
script-draw-title = Zeichnen
script-draw-help = Für einen Pfeil ziehst du oder wählst zwei Felder. Wähle eines zweimal für einen Ring. Erneutes Zeichnen löscht die Markierung.
script-mark-arrow-start = Anfang des Pfeils
script-mark-arrow = Pfeil nach { $square }
script-mark-ring = eingekreist
script-arrow-drawn = Pfeil von { $from } nach { $to }.
script-ring-drawn = Ring auf { $square }.
script-arrow-erased = Gelöscht.
script-arrows-full = Hier passen keine Pfeile mehr: Erlaubt sind { $limit }.
script-note-saved = Gespeichert
script-note-unsaved = Noch nicht gespeichert, aber in diesem Browser aufbewahrt. { $reason }
script-ask-remove = { $move } entfernen, samt Notizen und allem, was folgt?
script-promoted = Zweig aufgewertet.
script-engine-thinking = Ich rechne …
script-if-any-move = Bei beliebigem Zug: { $move }
script-conditional-saved = Eventualzüge gespeichert.
script-copied = Kopiert
script-copy-by-hand = Die FEN ist markiert und kann kopiert werden.

## Web board: the editor

page-editor = Neue Analyse
page-palette = Was du aufstellst
page-tool-move = Figuren bewegen
page-tool-erase = Löschen
page-set-up = Stellung aufbauen
page-clear-board = Brett leeren
page-starting-position = Ausgangsstellung
page-turn = Am Zug
page-castling = Rochade erlauben, wo die Figuren auf ihren Ausgangsfeldern stehen
page-analyse-position = Diese Stellung analysieren
page-paste = Oder füge eine FEN oder PGN ein
page-analyse-text = Analysieren
page-keys-editor = Auf dem Brett stellst du eine Figur auf, indem du ihren Buchstaben tippst: groß für Weiß, klein für Schwarz. Entf leert das Feld.
script-board-cleared = Das Brett ist leer.

## Web board: puzzles, hints and reviews

page-puzzle = Aufgabe
page-open-puzzle = Lieber eine Aufgabe lösen
page-next-puzzle = Nächste Aufgabe
page-hint = Tipp
page-solution = Lösung
page-review = Auswertung
