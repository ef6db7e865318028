### French (Français).
### A model translation, which no native speaker has checked. docs/languages.md says how to correct it.

## The language itself

language-name = Français
discord-locales = fr
piece-letters = R D T F C P
# the: with the definite article. the-start: the same, starting a sentence. of: after "de" (du, de la, de l').
# your: with "ton" or "ta". no: with "aucun" or "aucune". plural: the plural, with no article.
unlisted-name = { $name }
    .the = la pièce { $name }
    .the-start = La pièce { $name }
    .of = de la pièce { $name }
    .your = ta pièce { $name }
    .no = aucune pièce { $name }
    .plural = pièces { $name }
span-days = { $count } j
span-hours = { $count } h
span-minutes = { $count } min
span-seconds = { $count } s

list-and = { $first } et { $last }
list-or = { $first } ou { $last }

## render/names

move-castles = { $mover } roque en { $to }, { $partner } en { $partner_to }
move-takes-en-passant = { $mover } { $from } prend en passant sur { $to }
move-takes = { $mover } { $from } prend { $victim } en { $to }
move-drops = { $mover } en parachutage sur { $to }
whole-rank = la rangée { $rank }
end-stalemate = C'est pat.
end-drawn = La partie est nulle.
end-goal-drawn = Les deux Rois ont atteint l'objectif : la partie est nulle.
end-goal = Le Roi des { $winner } a atteint l'objectif et gagne.
end-no-move = Les { $color } n'ont aucun coup : les { $winner } gagnent.
end-no-pieces = Les { $color } n'ont plus de pièces : les { $winner } gagnent.
end-checks = Les { $winner } ont donné l'échec décisif.
end-blast = Le Roi des { $loser } a explosé : les { $winner } gagnent.
end-bared = Le Roi des { $loser } est dépouillé : les { $winner } gagnent.
move-goes = { $mover } { $from } en { $to }
move-promotes = { $played }, promotion en { $piece }
piece-plural = { FORM($name, "plural") }

## render/words

scene-title = { $title }.
scene-turn = Trait aux { $color }.
scene-captures = Les { $color } ont pris { $pieces }.
scene-hand = Les { $color } ont en réserve { $pieces }.
scene-checks = Échecs donnés par les { $color } : { $given } sur { $checks }.
scene-goal = Objectif : { $squares }.
scene-own-goal = Objectif des { $color } : { $squares }.
scene-promoted = Pièces promues : { $squares }.
scene-army = { $color } : { $pieces }.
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

color-white = Blancs
color-black = Noirs

## render/crosstable

crosstable-points = Pts
crosstable-tie-break = SB

## render/diagram

diagram-landing = à { $long } cases dans une direction et { $short } sur le côté, par l'un des { $paths } chemins
diagram-landings-or = { $first } ; ou { $next }
diagram-landings = Cette pièce arrive { $landings }.
diagram-title = Déplacement { FORM($piece, "of") }

## render/painter

banner-turn = Trait aux { $color }

## render/scene

scene-played = Coup joué : { $played }.
scene-best = Meilleur coup : { $best }.
scene-last-move = Dernier coup, joué par les { $color } : { $played }.
scene-checkmated = Les { $color } sont échec et mat.
scene-blast = L'explosion a détruit { $pieces }.
scene-capturer = { FORM($name, "the") } ayant fait la prise
scene-blasted-piece = { FORM($name, "the") } des { $color } en { $square }
scene-in-check = Les { $color } sont en échec.
banner-to-play = Coup { $number } : { $name } a le trait
banner-played-last = Coup { $number } : { $name }

## notation/variant/diagram

diagram-none = il n'y a pas de définition ici : ni TOML avec `[[pieces]]`, ni ligne `name:id:moves:image:squares` d'un diagramme
diagram-too-many-pieces = un diagramme peut lister au plus { $limit } pièces
diagram-several = il y a plusieurs diagrammes ici
diagram-script = les règles écrites dans un script ne sont pas prises en charge, et la page contient `{ $script }`
diagram-holes = les trous dans l'échiquier ne sont pas pris en charge
diagram-hand = les deux camps doivent avoir autant d'exemplaires { FORM($name, "of") } à côté de l'échiquier
diagram-idle-spare = { FORM($name, "the") } à côté de l'échiquier n'entre jamais en jeu, car `promoChoice` ne propose pas cette pièce
diagram-royal-types = les Rois multiples ne sont pas pris en charge, et `royal` désigne plusieurs types
diagram-no-royal = il faut un Roi, et `royal` ne désigne aucune des pièces

diagram-kings-listed-last =
    { $count ->
        [0] un camp sans Roi n'est pas pris en charge : { FORM($name, "the") }, en fin de liste, tient lieu de Roi, et les { $color } n'en ont pas
       *[other] les Rois multiples ne sont pas pris en charge : { FORM($name, "the") }, en fin de liste, tient lieu de Roi, et les { $color } en ont { $count }
    }
diagram-kings-named =
    { $count ->
        [0] un camp sans Roi n'est pas pris en charge : d'après `royal`, { FORM($name, "the") } tient lieu de Roi, et les { $color } n'en ont pas
       *[other] les Rois multiples ne sont pas pris en charge : d'après `royal`, { FORM($name, "the") } tient lieu de Roi, et les { $color } en ont { $count }
    }

## notation/betza/directions

betza-half = `h` ne désigne aucune moitié des déplacements de cet atome

## notation/betza

betza-brackets = les crochets ne sont pas lus ; relie les étapes d'un déplacement par `a`, comme dans `yafsF`
betza-tame = ce déplacement ne peut pas prendre un Roi
betza-captures-on-the-way = ce déplacement prend en chemin, comme celui du Lion, or on ne peut prendre que sur la case d'arrivée
betza-hops-on-the-way = ce déplacement franchit une pièce en chemin ; seul `mp` sur un pas unique, qui passe par-dessus tout, peut précéder un virage
betza-leg-modifier = `n` ne va sur aucune étape d'un déplacement coudé, et `y` ne va pas sur la dernière
betza-too-many-legs = un déplacement a au plus { $legs } étapes, et les déplacements coudés d'une pièce { $trails } trajets, en comptant chaque virage et chaque longueur
betza-crosses-itself = ce déplacement peut passer deux fois par la même case
motion-vaults = { $motion }, par-dessus ce qui s'y trouve
motion-then-on = { $first }, puis continue sans tourner { $next }
motion-then-outward = { $first }, puis oblique vers l'extérieur et continue { $next }
motion-then-square = { $first }, puis tourne à angle droit et continue { $next }
motion-then-back = { $first }, puis tourne en épingle et continue { $next }
betza-jump = c'est un déplacement qui doit sauter, ou qui omet une case
betza-crooked = c'est une course en zigzag
betza-circular = c'est une course en cercle
betza-wraps = ce déplacement sort par un bord de l'échiquier et rentre par l'autre
betza-captures-own = ce déplacement prend les pièces de son propre camp
betza-only-checks = c'est un déplacement qui ne sert qu'à faire échec
betza-lends = ce terme prête des déplacements à d'autres pièces
betza-moves-another = ce terme déplace une autre pièce
betza-anywhere = c'est un saut vers n'importe quelle case
betza-imitates = ce terme imite la dernière pièce jouée
betza-long-leap = ce terme allonge un saut au-delà de trois cases
betza-range-by-rank = c'est une portée qui dépend de la rangée
betza-drop = ce terme parachute une pièce de la réserve
betza-unknown = { $symbol } n'existe pas en notation Betza
betza-unsupported = `{ $term }` n'est pas pris en charge : { $why }
betza-too-long = la limite est de { $limit } caractères
betza-dangling = `{ $modifiers }` n'est pas suivi d'un atome
betza-castling = le roque est un premier coup latéral de quelques colonnes, comme `isO2` ou `ilO3`
betza-by-square = `ii` est un déplacement qui dépend de la case
betza-en-passant = un glissement ne saute de toute façon pas ; pour permettre la prise en passant, écris `nn`, ou `n` après `i`
betza-hops-once = un déplacement franchit au plus une pièce, et un franchissement n'est pas blocable
betza-short-hop = seul un coureur de portée illimitée peut franchir une pièce
betza-lame-oblique = les programmes ne s'accordent pas sur les cases qui arrêtent un saut oblique blocable ; `afsW` est le cheval du xiangqi
betza-lame-rider = un coureur à longs sauts ne peut pas être blocable
betza-disputed-pair = les programmes ne s'accordent pas sur la paire `{ $pair }` ; nomme chaque direction avec `f`, `b`, `l` et `r`, comme dans `ffN` ou `rrN`, ou donne-lui son propre terme

## notation/fen

setup-kings = les { $color } doivent avoir exactement un Roi, et en ont { $kings }
setup-kingless = les { $color } n'ont pas de Roi dans cette variante
setup-king-in-hand = un Roi ne peut pas être en réserve
setup-not-promoted = la pièce en { $square } est marquée comme promue, or aucune promotion ne donne cette pièce
setup-checks = on écrit les échecs qu'il reste à donner à chaque camp, par exemple { $checks }+{ $checks }, et il n'en faut jamais plus
setup-forbidden-check = les { $color } sont en échec, ce que cette variante interdit
fen-no-hands = cette variante n'a pas de réserve, donc sa FEN ne contient ni `[` ni `~`
fen-hands = il peut y avoir au plus { $limit } pièces en réserve
setup-check = les { $color } sont en échec, mais n'ont pas le trait
setup-pawn-on-edge = un pion ne peut pas se trouver en { $square }, sur la première ou la dernière rangée
setup-castling = les { $color } ont un droit de roque que cette variante ou la position ne permet pas
setup-en-passant = aucun double pas n'a pu franchir { $square } au dernier coup
setup-off-board = une pièce se trouve hors de l'échiquier
setup-moved = le septième champ cite { $square }, mais aucune pièce ne peut y être revenue après avoir quitté sa case de départ
fen-too-long = une FEN compte au plus { $limit } caractères
fen-fields = une FEN compte de un à sept champs séparés par des espaces, et celle-ci en a { $found }
fen-seventh-field = le septième champ ne désigne pas une case de cet échiquier
fen-turn = le trait doit être w ou b
fen-en-passant = le champ de la prise en passant ne désigne pas une case de cet échiquier
fen-quiet-plies = le compteur des cinquante coups doit être un nombre entier
fen-move-number = le numéro du coup doit être un nombre entier
fen-ranks = l'échiquier a { $expected } rangées, et la position en a { $found }
fen-files = la rangée { $rank } ne totalise pas { $expected } cases
fen-letter = cette variante n'a aucune pièce notée { $letter }
fen-castling = le champ du roque doit être -, ou des lettres parmi KQkq ou les colonnes des Tours, une fois chacune

## notation/pgn/read

pgn-no-game = il n'y a pas de partie ici : aucune balise, et aucune ligne qui commence par un coup
pgn-unclosed-comment = un commentaire s'ouvre ici et n'est jamais fermé
pgn-unclosed-variation = une variante s'ouvre ici et n'est jamais fermée
pgn-stray = ce signe { $bracket } ne ferme rien
pgn-too-deep = les variantes peuvent s'imbriquer sur { $limit } niveaux au plus
pgn-tag = une balise s'écrit [Nom "valeur"], sur une seule ligne et en { $limit } octets au plus
pgn-too-long = une partie peut avoir au plus { $tags } balises et { $plies } demi-coups
pgn-variant = la balise Variant désigne une variante que je ne connais pas
pgn-fen = dans la balise FEN, { $cause }
pgn-results = la balise Result indique { $tag }, et les coups se terminent par { $written }
pgn-number = un coup porte le numéro { $written } au lieu de { $due }
pgn-text-before-moves = les coups d'une partie doivent commencer une ligne, ou suivre ses balises
pgn-move = ce coup ne peut pas être joué

## notation/variant/compile

board-sides = un échiquier de { $files }x{ $ranks } est hors limites : il faut de { $least } à { $most } colonnes et rangées
definition-array = dans la disposition initiale, { $cause }
definition-king = une pièce, et une seule, doit avoir `role = "king"`
definition-promotion = une pièce ne peut être promue ni en Roi ni en une pièce elle-même promouvable, et aucun choix ne peut figurer deux fois
definition-castling = la disposition initiale n'offre aucune case où le Roi pourrait roquer comme décrit
definition-castling-distance = un roque de { $files } colonnes mènerait le Roi sur la dernière pièce de sa rangée, ou au-delà ; avec les déplacements `K` il ne roque pas, et avec `KilO2` il roque d'un seul côté
definition-illegal-array = la disposition initiale n'est pas une position légale : { $cause }
definition-id = l'identifiant doit compter au plus { $limit } minuscules, chiffres et traits d'union
subject-name = le nom
subject-summary = le résumé
subject-credit = la mention d'auteur
definition-too-many-pieces = une variante peut avoir { $limit } types de pièces, et celle-ci en a { $found }
definition-letter-twice = deux pièces ont la lettre { $letter }
definition-too-many-paths = les pièces totalisent { $paths } sauts, directions et chemins, et la limite est de { $limit }
definition-no-such-letter = aucune pièce n'a la lettre { $letter }
definition-no-such-promotion = aucune pièce n'a la lettre { $letter }, qui figure dans `promotions`
definition-decided = d'après les règles de cette variante, la partie est déjà décidée dans la position initiale
diagram-displaced = { FORM($name, "the") } n'est pas sur l'échiquier, car les pièces suivantes occupent toutes ses cases
warning-never-lost = la promotion en { $name } est impossible, car il n'y en a au départ ni sur l'échiquier ni à côté
warning-idle-shuffle = le mélange ne semble permettre aucune autre position que celle d'origine
warning-over-at-once = une partie serait aussitôt terminée dans cette position initiale
definition-no-promotions = { FORM($name, "the") } a droit à la promotion, mais aucun choix de promotion n'existe
definition-promotion-zone = la zone de promotion ne peut pas compter { $ranks } rangées sur cet échiquier
definition-castling-twice = le roque est défini à la fois dans les déplacements du Roi et dans `[castling]`

## notation/variant/diagram/array

diagram-square = `{ $item }` n'est ni une case ni une plage croissante de cases de cet échiquier

## notation/variant/diagram/choices

diagram-promotion = `promoChoice` n'est pas pris en charge tel quel : il demande { $rule }
diagram-unknown-choice = dans `promoChoice`, `{ $ids }` ne désigne aucune pièce et est ignoré
diagram-shuffle = dans `shuffle`, { $id } ne désigne aucune pièce
feature-promotion-by-rank = un choix qui dépend de la rangée
feature-promotion-to-king = la promotion en Roi, et donc plusieurs Rois
feature-promotion-twice = la promotion en une pièce elle-même promouvable

## notation/variant/diagram/items

diagram-stray-setting = un paramètre s'écrit `key=value`
diagram-stray-piece = une pièce demande tous les champs de `name:id:moves:image:squares`, sur une seule ligne
diagram-stray-squares = ces cases n'appartiennent à aucune pièce : les cases d'une pièce forment une seule liste, comme `a2-h2` ou `b1,g1`, sur la ligne de cette pièce

## notation/variant/diagram/settings

feature-hands = des pièces en réserve
feature-shogi-promotion = une promotion comme au shogi, propre à chaque pièce
feature-symmetric-shuffle = des paires mélangées symétriquement, marquées par `:`
diagram-stalemate = `stalemate` doit valoir draw, win ou loss
feature-baring = la défaite par Roi dépouillé
feature-iron = des pièces imprenables
feature-trade-limits = des limites aux échanges de pièces
feature-gating = l'entrée de pièces en cours de partie sur les cases libérées
feature-zones = des pièces confinées à des zones
feature-morph = des pièces qui changent de type sur certaines cases
feature-capture-rules = des règles spéciales pour certaines prises
feature-spells = des pièces qui agissent sur leurs voisines
diagram-number = `{ $key }` doit être un nombre entier de 0 à 255
diagram-symmetry = `symmetry` doit valoir mirror, rotate ou none
diagram-unsupported = `{ $key }` n'est pas pris en charge : il demande { $rule }
diagram-unknown-key = je ne connais pas le paramètre `{ $key }` ; s'il ne change rien au jeu, retire-le

## notation/variant/file

definition-one-line = { $cause } (le texte tient sur une seule ligne, or le TOML a besoin de ses retours à la ligne)
definition-format = cette version lit le format { $known }, et le fichier est au format { $found }

## notation/variant/markup

name-shape = { $subject } doit commencer par une lettre ou un chiffre et compter au plus { $limit } caractères
name-symbol = { $subject } ne peut pas contenir { $symbol }
sentence-too-long = { $subject } peut compter au plus { $limit } caractères
sentence-link = { $subject } ne peut pas contenir de lien
sentence-markup = { $subject } ne peut pas contenir { $symbol }, que Discord prendrait pour de la mise en forme

## notation/variant

definition-unknown-key = la clé `{ $key }` n'a pas sa place ici
definition-value = dans `{ $key }`, { $cause }
definition-missing-key = il manque la clé `{ $key }`
definition-missing-piece-key = il manque `{ $key }` à cette pièce
definition-unknown-base = il n'existe pas de variante `{ $name }` à prendre pour base
definition-without = la base n'a ni clé ni pièce `{ $item }` à retirer
definition-without-base = `without` demande un `based_on`
definition-goal = `goal` doit valoir centre, top-rank, far-rank, ou des cases de cet échiquier, comme `d4 e4`
definition-shuffle = chaque groupe de `shuffle` demande au moins deux lettres, et aucune ne peut y figurer deux fois
definition-opposite-colors = `opposite_colors` ne peut citer que des pièces mélangées
definition-shuffle-symmetry = pour être mélangée, chaque pièce noire doit faire face à sa semblable, en miroir ou par rotation
definition-shuffle-colors = la disposition initiale doit elle-même placer ces pièces sur des couleurs opposées
definition-promote-if-lost = `promote_if_lost` cite { $letter }, qui ne figure pas dans `promotions`
mix-needs-a-king = `{ $key }` demande un Roi soumis à l'échec, et `royal` n'en donne à aucun camp ; si cette clé vient de la base, cite-la dans `without`
mix-needs-both-kings = `{ $key }` demande que les deux camps aient un Roi soumis à l'échec
mix-counts-forbidden-checks = `checks_to_win` compte les échecs, et `checks` les interdit
mix-no-win = sans échecs, personne ne peut mater : il faut un autre moyen de gagner, par exemple un `goal`
mix-race = `race` demande un `goal`
mix-hands-blast = `hands` conserve une pièce prise, et `blast` la détruit
mix-hands-lost = `promote_if_lost` suppose des pièces perdues, et avec `hands` elles ne font que changer de camp
mix-hands-quiet = avec `hands`, il n'y a pas de nulle par coups calmes : retire `quiet_moves`, ou cite-le dans `without`
mix-hands-promoted = avec `hands`, un seul type peut être promu, pour qu'une pièce prise puisse reprendre ce type
piece-first-move-ranks = les `first_move_ranks` { FORM($name, "of") } demandent un premier coup, marqué `i`, et des rangées de 1 à { $most }
piece-spares = { FORM($name, "the") } a des `spares`, et doit donc figurer dans `promote_if_lost`
rule-on-ranks = { $rule }, depuis sa rangée { $ranks }
definition-too-long = une définition peut faire au plus { $limit } Kio
definition-line = ligne { $line } : { $cause }

## notation/variant/piece

subject-piece-name = le nom d'une pièce
piece-moves = dans les déplacements { FORM($name, "of") }, { $cause }
piece-walks = { FORM($name, "the") } peut faire de { $least } à { $most } pas
subject-help = la description { FORM($name, "of") }
piece-letter = la lettre { FORM($name, "of") } doit être une majuscule de A à Z
piece-no-moves = { FORM($name, "the") } n'a aucun déplacement
piece-too-many-moves = { FORM($name, "the") } dépasse les { $limit } sauts et directions permis à une pièce
piece-castles = { FORM($name, "the") } ne peut pas roquer, car ce n'est pas la pièce royale
piece-king-exposed = { FORM($name, "the") } tient lieu de Roi, et ne peut donc pas subir de prise en passant
piece-king-promotes = { FORM($name, "the") } tient lieu de Roi, et n'a donc pas droit à la promotion
piece-art = { FORM($name, "the") } demande un dessin que nous n'avons pas

## notation/variant/prose

bearing-forward = vers l'avant
bearing-backward = vers l'arrière
bearing-sideways = vers le côté
bearing-forward-backward = vers l'avant ou l'arrière
bearing-forward-sideways = vers l'avant ou le côté
bearing-backward-sideways = vers l'arrière ou le côté
way-straight = en ligne droite
way-diagonal = en diagonale
leap-oblique = { $long } cases dans une direction et { $short } sur le côté
leap-in-line = { $long } cases { $way }
way-in-leaps = par une série alignée de { $leaps }
motion-step = d'un pas { $way }
motion-leap = d'un saut de { $leap }
motion-any-path = de { $leap }, par n'importe quel chemin libre
motion-walk = de { $leap } sans sauter
motion-short-slide = sur { $range } cases au plus { $way }
motion-short-ride = par une série alignée d'au plus { $range } { $leaps }
motion-hop = { $along } en franchissant exactement une pièce
motion-grasshop = { $along } jusqu'à la case qui suit la première pièce rencontrée
rule-goes = Se déplace { $motion }
rule-goes-en-passant = Se déplace { $motion }, et prend aussi en passant
rule-quiet = Se déplace { $motion }, sans prendre
rule-quiet-en-passant = Se déplace { $motion }, sans prendre, sauf en passant
rule-captures = Prend { $motion }
rule-captures-en-passant = Prend { $motion }, y compris en passant
rule-only-en-passant = Prend { $motion }, uniquement en passant
rule-always = { $rule }.
rule-first-move = { $rule }, à son premier coup.
rule-never-promotes = { $rule }, sans promotion possible.
rule-first-move-never-promotes = { $rule }, à son premier coup, sans promotion possible.
bearing-ranks-forward = de { $ranks } vers l'avant
bearing-ranks-back = de { $ranks } vers l'arrière
bearing-files-either = de { $files } sur le côté
bearing-files-right = de { $files } vers la droite
bearing-files-left = de { $files } vers la gauche
motion-only = { $motion }, mais seulement { $bearing }
motion-knight = comme un Cavalier
motion-long-knight = comme un Cavalier au saut allongé, de { $leap }
leaps-knight = sauts de Cavalier
leaps-other = sauts de { $leap }
way-bearing = { $line } { $bearing }
motion-rook = comme une Tour
motion-bishop = comme un Fou
motion-slide = d'autant de cases que l'on veut { $way }

## chat/views/notices

greeting =
    Merci d'avoir ajouté **Dragonpost**, qui héberge des parties de variantes d'échecs par correspondance. Tout le monde peut commencer avec `/play` ou `/help`.
    Pour la modération : `/admin check` indique si j'ai les permissions nécessaires, et `/admin settings` règle le salon des parties, la variante par défaut et la cadence. Pour ouvrir `/admin` à d'autres membres, va dans Paramètres du serveur, Intégrations, Dragonpost.
notice-forum-post = Nouvelle partie. Son échiquier suit.
notice-draw-declined = { $player } refuse la nulle dans la partie { $title }.
notice-takeback-declined = { $player } refuse la reprise du coup dans la partie { $title }.
notice-vacation-over = { $player } est de retour de vacances, et sa pendule repart.
notice-vacation-ending = { $player }, tes vacances se terminent { $when }, et tes pendules repartiront. `/vacation days:` permet de les prolonger.
notice-rehomed = La partie continue ici.
notice-repaired = J'ai réparé l'enregistrement de cette partie. Aucun coup n'est perdu, et le temps de ce coup repart du début.
notice-started = **{ $variant }** : c'est parti ! { $white } a les Blancs et { $black } les Noirs. Appuie sur « Jouer », ou utilise `/move`.
notice-started-plainly = La partie #{ $number } commence : { $white } a les Blancs et { $black } les Noirs.
notice-offer-question = { $player }, tu acceptes ?
notice-time-given = { $giver } donne { $time } de plus à { $taker } dans la partie { $title }.
notice-new-deadline = L'échéance est maintenant { $when }, le { $date }.
notice-missed = { $player }, j'étais hors ligne quand tu as écrit ton coup. Dois-je jouer { $named } ?
menu-move = Choisis un coup
button-cancel = Annuler
notice-set-aside = L'enregistrement de la partie #{ $number } est endommagé : je l'ai mise de côté sans résultat, et son tournoi ou son échelle continue. La modération peut encore l'arbitrer avec `/admin adjudicate`.
notice-ruling-reason = Motif : { $reason }
notice-returned = Je peux de nouveau publier cette partie, et sa pendule tourne.
notice-departed = { $player } a quitté le serveur : je ne peux plus lui rappeler la partie { $title }.
notice-departed-timed = Sa pendule continue de tourner.
notice-departed-untimed = Après { $days } jours sans coup, `/game claim` y met fin. La modération peut le faire plus tôt, avec `/admin adjudicate`.
news-played = { $player } a joué **{ $played }**.
news-conditional =
    { $count ->
        [one] Un coup conditionnel a suivi
       *[other] Des coups conditionnels ont suivi
    } : { $replies }.
news-taken-back =
    { $plies ->
        [one] { $plies } coup repris.
       *[other] { $plies } coups repris.
    }
news-reopened = La partie est rouverte.
notice-ruled =
    { $ruling ->
        [white] La modération a attribué la victoire aux Blancs dans la partie { $title }.
        [black] La modération a attribué la victoire aux Noirs dans la partie { $title }.
        [draw] La modération a déclaré nulle la partie { $title }.
        [abort] La modération a annulé la partie { $title }.
        [reopen] La modération a rouvert la partie { $title }.
       *[move] La modération a déplacé la partie { $title }.
    }
notice-vacation-spent =
    { $player }, ton temps s'est écoulé dans la partie { $title }, alors j'ai utilisé un de tes jours de vacances. Tes pendules sont arrêtées jusqu'au { $date }, et tu peux jouer entre-temps. Il te reste { $left ->
        [one] { $left } jour
       *[other] { $left } jours
    }.
notice-claimable = { $player }, { $opponent } n'a pas joué dans la partie { $title } depuis { $days } jours, malgré un avertissement. Tu peux réclamer la victoire, ou attendre encore.

## chat/protocol/attachment

alt-legend = Les pièces : { $pieces }
alt-piece = { $name } : { $help }
alt-diagrams = Le déplacement de chaque pièce. { $moves }
alt-replay = La partie, coup par coup. À la fin : { $position }
alt-crosstable-row = { $name }, total de { $points } : { $results }.
alt-crosstable = La grille du tournoi. { $rows }
alt-gallery = Les positions initiales de ces variantes : { $names }.

## chat/protocol/markdown

name-computer = Dragonpost niveau { $level }
mention-erased = un ancien joueur
link-board = [échiquier](<{ $url }>)

## chat/protocol/message

menu-more = Suite, depuis { $first }
no-files = Je ne peux pas envoyer de fichiers ici. Redemande-le-moi en MP.

## chat/protocol/page

page-sentence = { $label }.
page-number = Page { $page } sur { $pages }
page-previous = Page précédente
page-next = Page suivante

## chat/views/boards

button-play-computer = Contre l'ordinateur
board-last-move = Dernier coup : **{ $played }**
board-no-moves = Aucun coup pour l'instant.
board-outage = J'ai été hors ligne pendant { $time }. Ce temps a été rendu à la pendule.
board-player-time = { $player } ({ $time })
board-players = { $white } contre { $black }
board-ladder = partie d'échelle
board-tournament = tournoi #{ $number }
board-turn-in-check = { $player } a le trait avec les { $color } et doit parer un échec.
board-turn = { $player } a le trait avec les { $color }.
board-deadline = Échéance { $when }, le { $date }.
board-paused = La pendule est en pause, car je ne peux pas écrire dans le salon de cette partie.
board-claimable = Chaque camp peut réclamer la nulle.
rating-change = { $player } { $rating } ({ $gain })
rating-changes = Classements : { $changes }.
vacation-of-player = { $player } est en vacances jusqu'au { $date }, et sa pendule est arrêtée.
result-score = { "**" }{ $score }**
result-aborted = **La partie a été annulée**, sans résultat : au moins un camp n'avait pas encore joué.
result-annulled = **La partie a été annulée** par la modération, sans résultat.
result-checkmate = { $winner } gagne par échec et mat.
result-resignation = { $winner } gagne par abandon.
result-forfeit = { $winner } gagne par forfait.
result-adjudicated-win = { $winner } gagne sur décision de la modération.
result-adjudicated-draw = Nulle sur décision de la modération.
result-timeout = { $winner } gagne au temps.
result-timeout-draw = Nulle au temps, car les pièces adverses ne pouvaient pas mater.
result-move-limit = Nulle à la limite de 1 000 coups par camp.
result-stalemate = Nulle par pat.
result-no-move = { $winner } gagne en n'ayant plus de coup.
result-stalemating = { $winner } gagne par pat.
result-goal = { $winner } gagne en atteignant l'objectif.
result-checks = { $winner } gagne en donnant l'échec numéro { $checks }.
result-blast = { $winner } gagne en faisant exploser le Roi.
result-all-lost = { $winner } gagne en perdant toutes ses pièces.
result-all-taken = { $winner } gagne en prenant toutes les pièces.
result-bared = { $winner } gagne en dépouillant le Roi.
result-no-win = Nulle, car aucun camp ne peut gagner avec les pièces restantes.
result-timeout-no-win = Nulle au temps, car les pièces adverses ne pouvaient pas gagner.
result-quiet-moves = Nulle après trop de coups sans prise ni coup de pion.
result-dead = Nulle, car les pièces restantes ne peuvent pas mater.
result-fivefold = Nulle par quintuple répétition.
result-seventy-five = Nulle par la règle des soixante-quinze coups.
result-threefold = Nulle par triple répétition.
result-fifty-moves = Nulle par la règle des cinquante coups.
result-agreement = Nulle par accord mutuel.
offer-draw = { $player } propose la nulle.
offer-takeback = { $player } demande à reprendre son dernier coup.
button-accept-draw = Accepter la nulle
button-decline-draw = Refuser la nulle
button-accept-takeback = Accepter la reprise
button-decline-takeback = Refuser la reprise
button-move = Jouer
button-claim-draw = Réclamer la nulle
button-rematch = Revanche
button-review = Bilan
button-replay = Revoir
button-more = Plus
board-recent = Derniers coups : { $moves }
board-assisted = moteur autorisé
result-claimed = { $winner } gagne, car son adversaire a cessé de jouer.
button-claim-game = Réclamer la victoire

## wording/phrases

name-you = toi
score-won = victoire des { $color }
score-win =
    gain en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } pour les { $color }
score-checkmate = mat
score-mate =
    mat en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } pour les { $color }
name-erased = Ancien joueur
clock-none = sans pendule
clock-per-move = { $time } par coup
clock-bank = { $initial } plus { $increment } par coup
rated = partie classée
unrated = partie non classée
game-label = { $title } contre { $opponents }

## chat/views/reminders

line-after-move = après { $played }
line-no-moves = aucun coup joué
line-due = échéance { $when }
line-vacation = en vacances jusqu'au { $date }
line-paused = en pause
line-no-thread = en attente de son fil
line-no-deadline = sans échéance
line-running-game = **{ $title }** contre { $opponent }, { $last }, { $deadline } : { $link }
reminder-last =
    { $player }, **dernier avertissement** : { $count ->
        [one] c'est à toi de jouer
       *[other] c'est à toi de jouer dans { $count } parties
    }, et le temps presse.
reminder-nudge =
    { $player }, ton adversaire te relance : { $count ->
        [one] c'est à toi de jouer
       *[other] c'est à toi de jouer dans { $count } parties
    }.
reminder-digest =
    { $player }, ton récapitulatif du jour : { $count ->
        [one] c'est à toi de jouer
       *[other] c'est à toi de jouer dans { $count } parties
    }.
reminder-routine =
    { $player }, petit rappel : { $count ->
        [one] c'est à toi de jouer
       *[other] c'est à toi de jouer dans { $count } parties
    }.
button-snooze = Reporter
menu-other-game = Jouer dans une autre partie
reminder-more = et { $more } de plus, dans `/games`
reminder-auto-vacation = Si ton temps s'écoule, j'utiliserai un de tes jours de vacances.
reminder-offer-vacation =
    Avec les vacances automatiques, j'utilise { $days ->
        [one] ton dernier jour
       *[other] un de tes { $days } jours
    } de vacances plutôt que de te laisser perdre.
line-claimable = victoire réclamable { $when }

## wording/illegal_moves

move-try = Essaie { $choices }.
pgn-fault = { $cause }.
pgn-fault-in-move = partie { $game }, ligne { $line }, coup { $number } { $typed } : { $cause }
pgn-fault-in-line = partie { $game }, ligne { $line } : { $cause }.
move-too-long = C'est trop long pour un coup : la limite est de { $limit } caractères.
move-malformed = Je n'arrive pas à lire ce coup. Indique la lettre d'une pièce et une case, ou deux cases, par exemple { $example }.
move-malformed-no-example = Je n'arrive pas à lire ce coup. Indique la lettre d'une pièce et une case, ou deux cases.
move-pass = On ne peut pas passer son tour : tu dois jouer.
move-instead = Cette pièce { $reach }.
reach-none = n'a aucun coup
reach-steps = peut aller en { $squares }
reach-castlings = peut roquer en { $castlings }
reach-both = peut aller en { $squares }, ou roquer en { $castlings }
any-piece = pièce
    .the = la pièce
    .the-start = La pièce
    .of = de la pièce
    .your = ta pièce
    .no = aucune pièce
    .plural = pièces
the-piece-on = { FORM($piece, "the") } en { $square }
doubt-several = Cela correspond à plusieurs coups. Lequel veux-tu jouer ?
doubt-promotion = Ce coup est une promotion. En quelle pièce ?
doubt-castling = Dans cette variante, tu choisis la case d'arrivée du Roi. Quel roque veux-tu jouer ?
doubt-no-capture = Ce coup ne prend rien. Le jouer quand même ?
doubt-not-en-passant = Ce coup n'est pas une prise en passant. Le jouer quand même ?
doubt-move-number = On en est au coup { $number } des { $color }, pas à celui que tu as indiqué. Le jouer maintenant ?
doubt-cyrillic = Cette lettre cyrillique ressemble à celle d'une pièce, mais en désigne une autre en russe. De laquelle s'agit-il ?
doubt-language = Cela a un sens dans ta langue, et un autre avec les lettres et les noms propres à cette variante. Quel coup veux-tu jouer ?
doubt-piece-or-file = La première lettre peut désigner une pièce ou une colonne. Quel coup veux-tu jouer ?
any-pawn = Pion
    .the = le Pion
    .the-start = Le Pion
    .of = du Pion
    .your = ton Pion
    .no = aucun Pion
    .plural = Pions
illegal-off-board = Cet échiquier n'a pas de case { $square }.
illegal-foreign-piece = Aucune pièce ne s'appelle { $letter } ici. Pièces de cette variante : { $pieces }.
illegal-empty-square = Il n'y a pas de pièce en { $square }.
illegal-enemy-piece = { FORM($piece, "the-start") } en { $square } appartient aux { $color }.
illegal-no-such-piece = Tu n'as { FORM($piece, "no") }.
illegal-no-such-piece-there = Tu n'as { FORM($piece, "no") } à cet endroit.
illegal-none-reaches = Tes { $pieces } ne peuvent pas aller en { $to }.
illegal-leap-needs-letter = { FORM($pawn, "the-start") } n'atteint { $to } que par un saut, qui s'écrit avec sa lettre, { $letter }.
illegal-capture-needs-file = Aller en { $to } est une prise, qui s'écrit avec la colonne de départ.
illegal-leap-promotes = Le saut { FORM($pawn, "of") } ne permet pas la promotion : il faut un coup de pion.
illegal-no-promotion = Ce coup n'est pas une promotion.
illegal-promotion-choice = Dans cette variante, la promotion { FORM($pawn, "of") } se fait en { $choices }.
illegal-no-drops = Il n'y a pas de parachutage dans cette variante.
illegal-not-in-hand = Tu n'as { FORM($piece, "no") } en réserve.
illegal-drop = Tu ne peux pas parachuter { FORM($piece, "your") } en { $to } : { $why }.
illegal-no-castling = Il n'y a pas de roque dans cette variante.
illegal-no-king-to-castle = Tu n'as pas de Roi pour roquer.
illegal-not-lost = Tu ne peux promouvoir { FORM($pawn, "your") } qu'en une pièce déjà perdue, et tu n'as perdu { FORM($piece, "no") }.
illegal-no-such-castling = Dans cette variante, ton Roi ne roque qu'en { $squares }.
illegal-castling = Tu ne peux pas roquer ainsi : { $why }.
obstacle-out-of-reach = ce n'est pas sa façon de se déplacer
obstacle-own-piece = { FORM($piece, "your") } s'y trouve déjà
obstacle-blocked = la route est barrée par { $pieces }
obstacle-no-hop = il lui faut pour cela franchir exactement une pièce, comme le montre `/show`
obstacle-only-captures = ce déplacement ne lui sert qu'à prendre
obstacle-cannot-capture = ce n'est pas sa façon de prendre
obstacle-moved = seul son tout premier coup peut aller aussi loin
obstacle-occupied = on ne parachute que sur une case vide, et { FORM($piece, "the") } s'y trouve
obstacle-drop-rank = son parachutage est interdit sur cette rangée
obstacle-own-king-in-blast = l'explosion détruirait ton propre Roi
obstacle-gives-check = ce coup ferait échec, ce que cette variante interdit
obstacle-must-capture = la prise est obligatoire, et tu peux prendre avec { $pieces }
obstacle-nothing-to-become = la promotion serait obligatoire, et tu n'as perdu aucune pièce qui la permette
obstacle-first-move-in-check = un Roi en échec ne peut pas jouer ce premier coup
obstacle-decided = la partie est terminée
castling-lost = ton Roi a bougé, ou le droit de roquer de ce côté est perdu
obstacle-pinned = cette pièce est clouée sur ton Roi par { $pieces }
obstacle-still-in-check = ton Roi serait toujours mis en échec par { $pieces }
obstacle-into-check = ton Roi y serait mis en échec par { $pieces }
illegal-obstructed = { FORM($piece, "the-start") } en { $from } ne peut pas aller en { $to } : { $why }.
castling-king-moved = ton Roi a bougé
castling-partner-moved = le droit de roquer avec la pièce de la case { $square } est perdu
castling-blocked = la route est barrée par { $pieces }
castling-in-check = ton Roi est mis en échec par { $pieces }
castling-route-attacked = le trajet du Roi est attaqué en { $attacked }
castling-route-blocked = le trajet du Roi est bloqué en { $blocked }
castling-route-both = le trajet du Roi est attaqué en { $attacked } et bloqué en { $blocked }
castling-exposed = à l'arrivée, ton Roi serait mis en échec par { $pieces }
obstacle-paths-blocked =
    { $paths ->
        [2] ses deux chemins sont bloqués en { $squares }
        [3] ses trois chemins sont bloqués en { $squares }
        [4] ses quatre chemins sont bloqués en { $squares }
        [5] ses cinq chemins sont bloqués en { $squares }
        [6] ses six chemins sont bloqués en { $squares }
       *[other] ses { $paths } chemins sont bloqués en { $squares }
    }
doubt-other-victim = Ce coup prend une autre pièce. Le jouer quand même ?
line-misread = Après { $moves }, je ne peux pas jouer { $typed }. { $cause } Rien n'a été enregistré.

## chat/views/crosstables

tournament-name = **{ $name }** (tournoi #{ $number })
tournament-double = toutes rondes à deux tours
tournament-single = toutes rondes à un tour
tournament-cap =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } à la fois
tournament-swiss =
    système suisse en { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    }
tournament-round-time = jusqu'à { $time } par ronde
tournament-set-position = { $variant } depuis une position imposée
tournament-starts = Il commence automatiquement le { $time }.
tournament-starts-monthly = Il commence automatiquement le { $time }, et revient chaque mois.
tournament-others =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
tournament-uncontested = Aucun coup n'a été joué : il n'y a pas de vainqueur.
tournament-needs-two = Un tournoi est aussi annulé s'il compte moins de deux joueurs à l'heure prévue.
standing-swiss = { $number }\. { $player } **{ $points }** ({ $buchholz })
standings-round =
    { $name } : ronde { $round } sur { $rounds }, { $playing ->
        [one] { $playing } partie
       *[other] { $playing } parties
    } en cours
standings-byes = Un point d'exempt à cette ronde : { $players }.
standings-key = { $terms }. Entre parenthèses, le Buchholz : les points des adversaires.
tournament-was-cancelled = { $name } a été annulé avant de commencer.
tournament-empty = Aucune inscription pour l'instant.
tournament-entrants =
    { $count ->
        [one] { $count } inscription
       *[other] { $count } inscriptions
    } : { $players }.
tournament-sign-up = { $name }, organisé par { $organiser } : { $terms }.
button-join = S'inscrire
button-leave = Quitter
button-start-tournament = Lancer
tournament-number = Tournoi #{ $number }
standing-withdrawn = { $number }\. { $player } **{ $points }**, a quitté le tournoi
standing-no-room = { $number }\. { $player } **{ $points }**, a trop de parties pour en commencer une autre
standing-shared = { $number }\. { $player } **{ $points }**, ex æquo à la place { $place }
standing = { $number }\. { $player } **{ $points }**
crosstable-final = { $name } : classement final
crosstable-cancelled = { $name } : annulé
crosstable-progress =
    { $name } : { $decided ->
        [one] { $decided } partie terminée
       *[other] { $decided } parties terminées
    } sur { $games }
crosstable-key = { $terms }. Dans la grille, * marque une partie en cours, + et − un forfait.
button-pgn = PGN
button-withdraw = Retirer
button-withdraw-entry = Se retirer
crosstable-row-number = Numéro { $number }
tournament-no-winner = Tout le monde s'est retiré : il n'y a pas de vainqueur.
tournament-won-on-tie-break =
    { $names } { $count ->
        [one] l'emporte
       *[other] se partagent la première place
    } au départage, avec { $points } sur { $games }.
tournament-won =
    { $names } { $count ->
        [one] l'emporte
       *[other] se partagent la première place
    } avec { $points } sur { $games }.
tournament-over = { $name } est terminé.
tournament-cancelled = { $name } est annulé.
tournament-cancelled-early = { $name } est annulé, sans avoir commencé.
tournament-sign-up-limit = Un tournoi est aussi annulé si personne ne le lance dans un délai de { $time }.

## wording/denials

refusal-unknown-variant = Je ne connais pas la variante { $name }. Je propose { $known }.
busy = J'ai trop à faire en ce moment, et rien n'a été modifié. Réessaie dans un instant.
still-thinking = Je réfléchis encore à une demande précédente. Réessaie dans un instant.
too-fast = Cela fait plus de { $limit } demandes en une minute. Patiente un peu.
fault = Pardon, un problème est survenu de mon côté. Tes parties ne risquent rien : `/board` montre où en est chacune.
refusal-replayed = C'est déjà fait.
refusal-just-erased = Tes données viennent d'être effacées, alors je n'ai rien fait. Renvoie ta demande pour repartir de zéro.
refusal-needs-server = Cela fonctionne sur un serveur, pas en MP.
refusal-channel-closed = Je ne peux pas héberger de partie dans { $channel }, faute de permissions : { $missing }. Demande-les à la modération, ou essaie un autre salon.
refusal-self-challenge = Tu ne peux pas jouer contre toi-même.
refusal-start-is-over = La partie serait aussitôt terminée dans cette position.
refusal-no-such-challenge = Je ne trouve pas ce défi.
refusal-challenge-closed-declined = Ce défi a été refusé.
refusal-challenge-closed-withdrawn = Ce défi a été retiré.
refusal-challenge-closed = Ce défi a déjà été accepté.
refusal-challenge-expired = Ce défi a expiré. Lances-en un autre avec `/challenge`.
refusal-not-invited = Ce défi s'adresse à quelqu'un d'autre. Lance le tien avec `/challenge`.
refusal-not-challenger = Seule la personne qui a lancé un défi peut le retirer.
refusal-rematch-pending = Tu as déjà demandé une revanche.
refusal-too-public = Tout le monde ici ne peut pas voir cette partie. Demande la revanche dans son fil, ou utilise `/challenge`.
refusal-blocked = Ce membre n'accepte pas de parties contre toi pour le moment.
refusal-too-many-challenges =
    Tu as { $limit ->
        [one] { $limit } défi
       *[other] { $limit } défis
    } en attente, et c'est le maximum. Retires-en un dans `/games`.
refusal-pestering = Tu as souvent défié ce membre aujourd'hui sans obtenir de partie. Réessaie demain.
refusal-too-many-games =
    Un membre peut avoir { $limit ->
        [one] { $limit } partie
       *[other] { $limit } parties
    } en cours, et l'un de vous a atteint cette limite.
refusal-too-many-blocks =
    Tu peux bloquer { $limit ->
        [one] { $limit } membre
       *[other] { $limit } membres
    } au plus. `/block everyone:true` bloque tous les défis.
refusal-player-erased = Un des joueurs de cette partie a effacé ses données, et ne peut donc plus jouer.
refusal-no-such-game = Je ne trouve pas cette partie ici. `/games` liste les tiennes.
refusal-no-games = Tu n'as aucune partie en cours ici. Lances-en une avec `/challenge`.
refusal-no-game-waits = Tu n'as le trait dans aucune de tes parties. `/games` les liste.
refusal-not-a-player = Seuls les joueurs de cette partie peuvent faire cela.
refusal-game-over = Cette partie est terminée.
refusal-still-running = Cette partie est encore en cours.
refusal-stale = La partie a avancé depuis la création de ce bouton. `/board` montre où elle en est.
refusal-not-your-turn = Ce n'est pas à toi de jouer. `/if` permet de prévoir une réponse.
refusal-no-such-analysis = Cet échiquier d'analyse a changé ou n'existe plus. `/analyse` en ouvre un nouveau.
refusal-position-in-play = Cette position est celle d'une partie en cours entre membres, ou en découle : je ne peux pas t'aider tant que cette partie n'a pas avancé.
refusal-computer-is-untimed = L'ordinateur n'a pas de pendule, et joue tout seul.
refusal-needs-moderator = Seule la modération de ce serveur peut faire cela.
refusal-needs-manager = Pour ajouter ou supprimer des variantes, il faut la permission « Gérer le serveur ».
refusal-no-such-variant = Cette variante ou ce brouillon a été enregistré, remplacé ou supprimé entre-temps. `/variant list` montre ce qui existe.
refusal-variant-name-taken = Une autre variante porte déjà ce nom ici. Appuie sur « Renommer » pour en choisir un autre.
refusal-too-many-variants =
    Un serveur peut avoir { $limit ->
        [one] { $limit } variante
       *[other] { $limit } variantes
    } à lui. `/variant remove` fait de la place.
refusal-no-such-tournament = Je ne trouve pas ce tournoi ici. `/tournament create` en ouvre un.
refusal-tournament-is-open = Ce tournoi n'a pas encore commencé.
refusal-tournament-is-running = Ce tournoi a déjà commencé.
refusal-tournament-is-finished = Ce tournoi est terminé.
refusal-tournament-is-cancelled = Ce tournoi a été annulé.
refusal-tournament-needs-clock = Un tournoi a besoin d'une cadence, par exemple `3j`, pour qu'aucune partie ne le bloque.
refusal-too-many-tournaments =
    Un membre peut organiser { $own ->
        [one] { $own } tournoi
       *[other] { $own } tournois
    } à la fois, et un serveur { $all }.
refusal-tournament-full =
    Ce tournoi est complet, avec { $limit ->
        [one] { $limit } joueur
       *[other] { $limit } joueurs
    }.
refusal-starts-by-itself = Un tournoi mensuel commence automatiquement, à l'heure prévue.
refusal-too-few-entrants = Il faut au moins deux joueurs pour un tournoi.
refusal-already-entered = Tu participes déjà à ce tournoi.
refusal-not-entered = Tu ne participes pas à ce tournoi.
refusal-not-organiser = Seules la personne qui l'organise et la modération peuvent lancer ou annuler un tournoi.
refusal-not-in-tournament = En tournoi, on ne peut ni annuler une partie, ni reprendre un coup, ni donner du temps.
refusal-no-offer = Aucune proposition de ce genre n'est en attente.
refusal-own-offer = Cette proposition vient de toi, et attend la réponse de ton adversaire.
refusal-offer-pending-draw = Ton adversaire a proposé la nulle. Réponds-lui d'abord.
refusal-offer-pending = Ton adversaire a demandé à reprendre son coup. Réponds-lui d'abord : les boutons sont dans `/board`.
refusal-too-many-offers = Tu l'as demandé { $limit } fois récemment. Joue quelques coups avant de redemander.
refusal-not-claimable = On peut réclamer la nulle quand une position apparaît pour la troisième fois, ou après cinquante coups par camp sans prise ni coup de pion. Ce n'est pas le cas ici, mais tu peux la proposer avec `/draw`.
refusal-nothing-to-take-back = Tu n'as pas encore joué : il n'y a aucun coup à reprendre.
refusal-too-late-to-abort = Les deux camps ont joué : la partie ne peut plus être annulée. Tu peux proposer la nulle avec `/draw`, ou abandonner avec `/resign`.
refusal-no-clock = Cette partie se joue sans pendule.
refusal-gift-out-of-range = Tu peux donner de 1 min à 30 j à la fois, dans la limite de deux ans à la pendule.
refusal-your-turn = C'est à toi de jouer. Cela ne fonctionne que si ton adversaire a le trait.
refusal-nudged-recently = Tu as droit à une relance par jour. La prochaine sera possible { $when }.
refusal-opponent-away = Ton adversaire est en vacances jusqu'au { $date }.
nothing-saved = Rien n'a été enregistré.
refusal-vacation-too-long =
    Il te reste { $left ->
        [one] { $left } jour
       *[other] { $left } jours
    } de vacances cette année.
store-unwritable = Je ne peux rien enregistrer pour le moment, car mon disque est plein ou défaillant. Rien n'a été modifié. Préviens la personne qui m'héberge.
store-damaged = Cet enregistrement est endommagé. Rien n'a été modifié. Préviens la personne qui m'héberge.
conditional-misread = Après { $moves }, je ne peux pas jouer { $typed }. { $cause } Les coups se suivent ; un point-virgule commence une autre ligne.
conditional-misread-own = Tu as le trait : une ligne commence donc par ton coup, et je ne peux pas jouer { $typed }. { $cause }
conditional-misread-first = Une ligne commence par le coup de ton adversaire, et je ne peux pas jouer { $typed }. { $cause }
conditional-no-reply = Il faut ta réponse à chaque coup de ton adversaire, comme dans `si Nf6 alors e5`.
conditional-past-the-end = Une ligne continue alors que la partie serait terminée.
conditional-contradiction = Deux de ces lignes répondent différemment au même coup.
conditional-too-long =
    Une ligne peut compter { $limit ->
        [one] { $limit } coup
       *[other] { $limit } coups
    } par camp au plus.
conditional-too-many =
    Tu peux garder { $limit ->
        [one] { $limit } ligne
       *[other] { $limit } lignes
    } par partie. `/if clear:true` efface tout.
refusal-game-in-play = Cet échiquier vient d'une partie en cours entre membres : je ne peux pas t'aider avant qu'elle soit terminée. Tu peux quand même essayer des coups ici.
refusal-has-clock = Cette partie se joue à la pendule, et s'arrête d'elle-même si le temps s'écoule. Pour réclamer la nulle, utilise `/draw action:claim`.
refusal-claim-later = Ton adversaire a reçu un avertissement. Tu pourras réclamer la victoire { $when }.
refusal-claim-too-soon = Dans une partie sans pendule, on peut réclamer la victoire après { $days } jours sans coup, hors vacances, et un avertissement de ma part. Je te préviendrai.
conditional-past-any = Une ligne se termine par sa réponse à « n'importe quel coup ».
conditional-off-the-game = Les coups conditionnels partent de la position actuelle de la partie, ce qui n'est pas le cas de cette branche.
refusal-no-such-line = Ces coups ne peuvent pas être joués sur cet échiquier d'analyse.
refusal-tree-changed = Cette analyse vient d'être modifiée ailleurs, alors je n'ai rien enregistré. Réessaie.
refusal-tree-too-large = Une analyse contient au plus { $moves } coups, { $chars } caractères de notes et { $arrows } flèches, alors je n'ai rien enregistré. Supprime une branche pour faire de la place.
refusal-note-too-long = La note d'une position contient au plus { $limit } caractères, alors je n'ai rien enregistré.
refusal-too-many-arrows = Une position contient au plus { $limit } flèches, alors je n'ai rien enregistré.
refusal-move-was-played = Les coups joués dans la partie restent dans son analyse.
refusal-web-is-off = Ce bot n'a pas d'échiquier web : la personne qui l'héberge ne l'a pas activé. `/board` et `/analyse` fonctionnent ici.
refusal-not-signed-in = Ce navigateur n'est pas connecté. Envoie `/web` à Dragonpost sur Discord, puis ouvre le lien reçu.
refusal-link-is-anothers = Ce lien est celui d'un autre membre : tu restes donc sur ton compte. Pour l'utiliser, déconnecte-toi dans les Paramètres, puis rouvre-le.
refusal-link-is-spent = Ce lien a déjà servi ou a expiré. Envoie `/web` à Dragonpost sur Discord pour en obtenir un autre.
refusal-too-many-pages = Tu as déjà { $limit } échiquiers ouverts. Fermes-en un, et celui-ci se mettra à jour tout seul.

## wording/rulebook

rules-name = **{ $name }**.
rules-credit = Création : { $credit }.
rules-differences = Différences avec les échecs :
rules-start = Position initiale : { $fen }
rules-board = L'échiquier a { $files } colonnes et { $ranks } rangées.
rules-back-to-back = Les armées commencent dos à dos, les Blancs dans la moitié haute. Les pions blancs avancent malgré tout vers le haut : chacun est donc d'abord bloqué par une pièce de son camp.
rules-no-en-passant = Il n'y a pas de prise en passant.
rules-piece = **{ $name }** ({ $letter }) : { $help }
rules-royal = C'est le Roi de cette variante.
rules-no-promotion = Il n'y a pas de promotion.
rules-promotion =
    La promotion des { $pieces } { $ranks ->
        [one] se fait
       *[other] se fait sur les { $ranks } dernières rangées,
    } en { $choices }.
rules-promotion-deferred = Elle n'est obligatoire que sur la dernière rangée.
rules-promotion-optional = Elle est facultative.
rules-castling-square = Précise la case du Roi, comme dans `O-O-{ $square }`.
rules-promotion-all-lost = On ne peut choisir qu'une pièce que son camp a perdue.
rules-promotion-lost = La promotion en { $choices } n'est possible que si le camp a perdu une telle pièce.
rules-promotion-spares = Pour { FORM($name, "the") }, on compte dès le départ { $spares ->
        [one] { $spares } pièce perdue
       *[other] { $spares } pièces perdues
    }.
rules-castling-landing = { $king } et { $partner }
rules-castling-shuffled = Le Roi commence entre ses partenaires de roque. Où qu'ils soient, le Roi et { FORM($partner, "the") } arrivent sur les cases habituelles, soit pour les Blancs : { $landings }. Écris `O-O` ou `O-O-O`, ou joue le Roi sur { FORM($partner, "the") }.
rules-no-castling = Il n'y a pas de roque.
rules-castling-free-far = Le roque est libre : le Roi va sur n'importe quelle case entre lui et { FORM($partner, "the") }, à { $files } colonnes au moins, et { FORM($partner, "the") } se place contre lui, du côté d'où le Roi est venu.
rules-castling-free = Le roque est libre : le Roi va sur n'importe quelle case entre lui et { FORM($partner, "the") }, qui se place contre lui, du côté d'où le Roi est venu.
rules-castling-advances = Les deux pièces peuvent aussi arriver une rangée plus en avant.
rules-castling-fixed =
    Le Roi roque avec { FORM($partner, "the") }, en se déplaçant de { $files ->
        [one] { $files } colonne
       *[other] { $files } colonnes
    }.
rules-castling-listed = Le Roi roque avec { FORM($partner, "the") }, et arrive en { $squares }.

## chat/review

review-waiting = Je fais le bilan de la partie **{ $title }**. Cela prend quelques secondes.

## chat/commands: the descriptions that Discord shows

command-challenge = Défier un membre, l'ordinateur ou qui veut
command-challenge-option-opponent = Qui défier : un membre ou moi. Laisse vide pour inviter tout le monde
command-challenge-option-variant = La variante à jouer
command-challenge-option-color = Ta couleur
command-challenge-option-fen = Une position de départ
command-challenge-option-clock = Temps par coup (3j, 36h), temps total avec incrément (10j+1j), ou « aucune »
command-challenge-option-level = La force de l'ordinateur, de 1 (pour débuter) à 5
command-challenge-option-rated = Si la partie est classée ; oui par défaut
command-challenge-option-engine = Si vous pouvez tous deux utiliser mon moteur pendant la partie, qui est alors non classée

command-move = Jouer un coup
command-move-option-move = Par exemple e4, Nf3, g1f3 ou O-O
command-move-option-game = Quelle partie, si ce n'est pas celle de ce fil

command-board = Voir l'échiquier d'une partie
command-board-option-game = Quelle partie, si ce n'est pas celle de ce fil

command-games = Lister tes parties, d'abord celles où tu as le trait, et les défis
command-games-option-member = Lister plutôt les parties de ce membre, à suivre ou à revoir

command-draw = Proposer, accepter, refuser ou réclamer la nulle
command-draw-option-action = Que faire ; proposer par défaut
command-draw-option-game = Quelle partie, si ce n'est pas celle de ce fil

command-resign = Abandonner une partie, après confirmation
command-resign-option-game = Quelle partie, si ce n'est pas celle de ce fil

command-if = Prévoir tes réponses aux coups adverses, ou les lister
command-if-option-line = Par exemple : si Nf6 alors e5, si Nd5 alors c4 ; si e5 alors Nf3
command-if-option-clear = Effacer tes lignes dans cette partie
command-if-option-game = Quelle partie, si ce n'est pas celle de ce fil

command-show = Montrer où une pièce peut aller
command-show-option-square = La case de la pièce, par exemple d1
command-show-option-game = Quelle partie, si ce n'est pas celle de ce fil

command-rules = Lire les règles d'une variante ou d'une pièce
command-rules-option-variant = Quelle variante
command-rules-option-piece = Quelle pièce

command-analyse = Essayer des coups sur un échiquier privé
command-analyse-option-game = Quelle partie, si ce n'est pas celle de ce fil
command-analyse-option-variant = Partir de la position initiale de cette variante
command-analyse-option-fen = Une position de départ
command-analyse-option-pgn = Une partie en PGN
command-analyse-option-file = Un fichier PGN
command-analyse-option-number = Quelle partie du PGN

command-export = Exporter une partie en PGN, FEN ou GIF, ou toutes tes parties
command-export-option-format = PGN par défaut ; all donne toutes tes parties en PGN
command-export-option-game = Quelle partie, si ce n'est pas celle de ce fil

command-game-takeback = Demander à reprendre ton dernier coup
command-game-takeback-option-game = Quelle partie, si ce n'est pas celle de ce fil

command-game-abort = Annuler une partie avant que les deux camps aient joué
command-game-abort-option-game = Quelle partie, si ce n'est pas celle de ce fil

command-game-give-time = Donner du temps à ton adversaire
command-game-give-time-option-time = Combien, par exemple 12h ; un jour par défaut
command-game-give-time-option-game = Quelle partie, si ce n'est pas celle de ce fil

command-game-nudge = Relancer ton adversaire, une fois par jour au plus
command-game-nudge-option-game = Quelle partie, si ce n'est pas celle de ce fil
command-game-claim = Terminer une partie sans pendule où le camp au trait n'a pas joué depuis 30 jours
command-game-claim-option-game = Quelle partie, si ce n'est pas celle de ce fil

command-vacation = Arrêter tes pendules et tes rappels sur tous les serveurs
command-vacation-option-days = Nombre de jours à partir de maintenant ; 0 met fin à tes vacances

command-settings = Régler tes rappels et l'aspect des échiquiers
command-settings-option-reminders = Où envoyer les rappels
command-settings-option-frequency = La fréquence des rappels
command-settings-option-digest = L'heure du récapitulatif quotidien des parties en attente, par exemple 08:00, ou « non »
command-settings-option-timezone = Ton fuseau horaire, par exemple Europe/Paris, Istanbul, EST ou UTC+2
command-settings-option-quiet = Les heures calmes, sans notifications, par exemple 22:00-07:00, ou « non »
command-settings-option-theme = Les couleurs de l'échiquier
command-settings-option-letters = Afficher sa lettre sur chaque pièce
command-settings-option-orientation = De quel côté tu vois l'échiquier
command-settings-option-text-only = Recevoir les échiquiers en lettres et en mots, sans images
command-settings-option-confirm = Voir un aperçu des coups saisis avant de les jouer
command-settings-option-confirm-taps = Voir un aperçu des coups choisis par bouton avant de les jouer ; oui par défaut
command-settings-option-prose-only = Recevoir les échiquiers uniquement en phrases, pour un lecteur d'écran
command-settings-option-auto-vacation = Utiliser un de tes jours de vacances au lieu de perdre au temps
command-settings-option-language = La langue des messages visibles de toi uniquement, ou auto pour suivre Discord
command-settings-option-piece-letters = Lire et saisir les coups avec les lettres de pièces de ta langue

command-profile = Voir les classements, résultats et parties d'un membre
command-profile-option-member = Quel membre ; toi par défaut
command-profile-option-variant = Le classement dont tracer la courbe

command-leaderboard = Voir les classements de ce serveur
command-leaderboard-option-variant = Quelle variante ; la plus jouée par défaut

command-tournament-create = Ouvrir les inscriptions d'un tournoi toutes rondes ou au système suisse
command-tournament-create-option-name = Son nom
command-tournament-create-option-clock = Temps par coup (3j, 36h), ou temps total avec incrément (10j+1j)
command-tournament-create-option-variant = La variante à jouer
command-tournament-create-option-rounds = Si chaque paire se rencontre une fois, ou avec les deux couleurs
command-tournament-create-option-games = Le maximum de parties simultanées par personne ; 2 par défaut
command-tournament-create-option-format = Toutes rondes, ou système suisse jusqu'à 256 joueurs
command-tournament-create-option-swiss-rounds = Le nombre de rondes du système suisse ; 5 par défaut
command-tournament-create-option-round-days = La durée maximale d'une ronde du système suisse, en jours
command-tournament-create-option-starts = Quand il commence automatiquement : dans 3j, ou 2027-02-01 18:00
command-tournament-create-option-repeat = S'il revient chaque mois
command-tournament-create-option-rotate = Les variantes à alterner d'un mois à l'autre, séparées par des virgules
command-tournament-create-option-fen = Une position de départ pour toutes les parties
command-tournament-create-option-rated = Si les parties sont classées ; oui par défaut

command-tournament-show = Voir les joueurs ou la grille d'un tournoi
command-tournament-show-option-tournament = Lequel, s'il y en a plusieurs

command-tournament-join = S'inscrire à un tournoi
command-tournament-join-option-tournament = Lequel, s'il y en a plusieurs

command-tournament-leave = Quitter un tournoi, ou s'en retirer après confirmation
command-tournament-leave-option-tournament = Lequel, s'il y en a plusieurs

command-tournament-start = Lancer ton tournoi
command-tournament-start-option-tournament = Lequel, s'il y en a plusieurs

command-tournament-cancel = Annuler ton tournoi, après confirmation
command-tournament-cancel-option-tournament = Lequel, s'il y en a plusieurs

command-tournament-export = Exporter les parties d'un tournoi en PGN
command-tournament-export-option-tournament = Lequel, s'il y en a plusieurs

command-variant-add = Essayer une variante (TOML ou Interactive Diagram) ; l'enregistrer demande « Gérer le serveur »
command-variant-add-option-definition = La définition d'un diagramme ; laisse vide pour saisir plusieurs lignes
command-variant-add-option-file = Un fichier contenant la définition
command-variant-add-option-name = Le nom de la variante

command-variant-edit = Modifier une variante de ce serveur, ou en créer une à partir d'une variante intégrée
command-variant-edit-option-variant = Quelle variante

command-variant-playtest = Faire jouer le moteur contre lui-même pour évaluer l'équilibre et les pièces d'une variante
command-variant-playtest-option-variant = Quelle variante

command-variant-list = Lister les variantes jouables ici

command-variant-export = Exporter la définition d'une variante dans un fichier
command-variant-export-option-variant = Quelle variante

command-variant-remove = Supprimer une variante de ce serveur ; demande « Gérer le serveur »
command-variant-remove-option-variant = Quelle variante

command-block = Bloquer les défis d'un membre, ou de tout le monde
command-block-option-member = Quel membre
command-block-option-everyone = Tout le monde à la fois

command-unblock = Autoriser de nouveau les défis
command-unblock-option-member = Quel membre
command-unblock-option-everyone = Tout le monde à la fois

command-privacy = Voir, exporter ou effacer tes données
command-privacy-option-action = Que faire

command-help = Comment jouer ici

command-admin-settings = Choisir le salon des parties, la variante et la cadence par défaut, etc.
command-admin-settings-option-channel = Où ouvrir les fils des parties
command-admin-settings-option-variant = La variante par défaut
command-admin-settings-option-clock = La cadence par défaut
command-admin-settings-option-reset = Revenir aux valeurs par défaut
command-admin-settings-option-orientation = De quel côté sont vus les échiquiers publics
command-admin-settings-option-role = Un rôle à mentionner pour les défis ouverts, une fois par heure au plus
command-admin-settings-option-no-role = Ne plus mentionner de rôle
command-admin-settings-option-puzzles = Un salon où publier un problème chaque jour
command-admin-settings-option-no-puzzles = Ne plus publier de problème du jour
command-admin-settings-option-language = La langue des messages publics, ou auto pour suivre Discord

command-admin-check = Vérifier mes permissions ici, et tenter de reprendre les parties en pause

command-admin-adjudicate = Décider du résultat d'une partie
command-admin-adjudicate-option-result = Qui gagne
command-admin-adjudicate-option-reason = Le motif, qui est consigné et montré aux joueurs
command-admin-adjudicate-option-game = Quelle partie, si ce n'est pas celle de ce fil

command-admin-abort = Annuler une partie, sans résultat
command-admin-abort-option-reason = Le motif, qui est consigné et montré aux joueurs
command-admin-abort-option-game = Quelle partie, si ce n'est pas celle de ce fil

command-admin-reopen = Rouvrir une partie terminée
command-admin-reopen-option-reason = Le motif, qui est consigné et montré aux joueurs
command-admin-reopen-option-game = Quelle partie, si ce n'est pas celle de ce fil

command-admin-move = Déplacer une partie dans un nouveau fil
command-admin-move-option-reason = Le motif, qui est consigné et montré aux joueurs
command-admin-move-option-game = Quelle partie, si ce n'est pas celle de ce fil
command-admin-move-option-channel = Où ; ce salon par défaut

command-admin-log = Lister les dernières décisions
command-admin-log-option-game = Quelle partie, si ce n'est pas celle de ce fil
command-puzzle = Résoudre un problème de ton niveau
command-puzzle-option-variant = Quelle variante
command-puzzle-option-move = Ton coup dans le problème en cours

command-learn = Apprendre les pièces et les règles d'une variante en jouant
command-learn-option-variant = Quelle variante
command-learn-option-piece = Quelle pièce
command-play = Choisir une variante dans la galerie et lancer une partie
command-play-option-variant = Passer la galerie et jouer cette variante
command-analyse-option-moves = Des coups à essayer à partir de là, par exemple : Nf3 d5 c4
command-web = Obtenir un lien privé vers l'échiquier web interactif
command-web-option-game = Quelle partie, si ce n'est pas celle de ce fil
command-web-option-sign-out = Te déconnecter plutôt de tous les navigateurs
command-note = Lire ou écrire tes notes privées sur une partie
command-note-option-text = Le texte à ajouter à la note de la position actuelle
command-note-option-moves = Annoter plutôt la position obtenue après ces coups
command-note-option-clear = Effacer d'abord la note de cette position
command-note-option-game = Quelle partie, si ce n'est pas celle de ce fil

## chat/commands/admin

server-channel = `channel` { $channel }
server-no-channel = `channel` là où le défi a été lancé
server-variant = `variant` `{ $id }`
server-clock = `clock` `{ $clock }`
server-heading = Paramètres de ce serveur :
check-unknown = Discord n'a pas indiqué mes permissions ici.
check-fine = J'ai toutes les permissions nécessaires dans ce salon.
check-lacking = Permissions qui me manquent dans ce salon : { $missing }.
check-elsewhere = Les parties s'ouvrent dans { $channel } : lance aussi cette commande là-bas.
check-paused =
    Je ne peux pas écrire dans { $count ->
        [one] le salon d'une partie, dont la pendule est
       *[other] les salons de { $count } parties, dont les pendules sont
    } en pause : { $games }. Je réessaie maintenant. `/admin move` permet de déplacer une partie.
ruling-needs-reason = Indique un motif dans `reason`. Il est consigné et montré aux joueurs.
ruling-needs-game = Utilise cette commande dans le fil de la partie, ou indique son numéro dans `game`.
ruling-log-empty = La modération n'a pris aucune décision à ce sujet ici.
ruling-log = Dernières décisions :
ruling-made =
    { $kind ->
        [white] Tu as attribué la victoire aux Blancs dans la partie { $title }. Les joueurs en sont informés, avec ton motif.
        [black] Tu as attribué la victoire aux Noirs dans la partie { $title }. Les joueurs en sont informés, avec ton motif.
        [draw] Tu as déclaré nulle la partie { $title }. Les joueurs en sont informés, avec ton motif.
        [abort] Tu as annulé la partie { $title }. Les joueurs en sont informés, avec ton motif.
        [reopen] Tu as rouvert la partie { $title }. Les joueurs en sont informés, avec ton motif.
       *[move] Tu as déplacé la partie { $title }. Les joueurs en sont informés, avec ton motif.
    }
ruling-log-line =
    { $kind ->
        [white] { $when }, { $moderator } a attribué la victoire aux Blancs dans la partie #{ $game } : { $reason }
        [black] { $when }, { $moderator } a attribué la victoire aux Noirs dans la partie #{ $game } : { $reason }
        [draw] { $when }, { $moderator } a déclaré nulle la partie #{ $game } : { $reason }
        [abort] { $when }, { $moderator } a annulé la partie #{ $game } : { $reason }
        [reopen] { $when }, { $moderator } a rouvert la partie #{ $game } : { $reason }
       *[move] { $when }, { $moderator } a déplacé la partie #{ $game } : { $reason }
    }
server-role-everyone = Je ne mentionnerai pas tout le monde. Choisis un rôle que les membres prennent pour être avertis des défis.

## chat/autocomplete

square-occupant = { $piece } des { $color }

## chat/buttons

unknown-button = Je ne connais pas ce bouton. `/games` et `/board` en donnent de nouveaux.

## chat/commands/analyse

analyse-semicolon = Sur une seule ligne, un commentaire `;` masquerait le reste de la partie. Joins le PGN avec `file`.
analyse-one-source = Indique une seule option parmi `game`, `fen`, `pgn` et `file`. Un PGN donne lui-même sa position de départ, dans une balise FEN.
analyse-bad-pgn = Je n'arrive pas à lire ce PGN : { $cause }
analyse-few-games = Ce PGN contient moins de { $number } parties.
analyse-which-game = Voici la partie { $number } du PGN. L'option `number` permet d'en choisir une autre.
button-back-to-board = Retour à l'échiquier
hint-no-move = Il n'y a aucun coup légal ici.
menu-also-fits = Cette FEN convient aussi à d'autres variantes

## chat/commands/block

block-one-target = Indique `member` ou `everyone`, pas les deux.
block-self = C'est toi.
block-none = Tu ne bloques aucun membre.
block-list =
    Tu bloques { $count ->
        [one] { $count } membre, qui ne peut
       *[other] { $count } membres, qui ne peuvent
    } ni te défier ni accepter tes défis : { $members }.
block-everyone = Personne ne peut te défier tant que tu n'utilises pas `/unblock everyone:true`.

## chat/commands/board

history-after = { $title }, après **{ $played }** : demi-coup { $ply } sur { $last }.
history-start = { $title }, au départ : demi-coup { $ply } sur { $last }.
button-analyse = Analyser
button-back = Reculer
button-forward = Avancer
button-first = Début
button-last = Fin
button-back-far = Reculer de { $plies }
button-forward-far = Avancer de { $plies }
button-history = Historique
button-settings = Paramètres
button-fen = FEN
button-gif = GIF
button-offer-draw = Proposer la nulle
button-ask-takeback = Demander une reprise
button-give-day = Donner un jour
button-nudge = Relancer
button-conditional = Coups conditionnels
button-abort = Annuler la partie
button-resign = Abandonner

## chat/commands/challenge

challenge-unratable = Seule une partie entre membres depuis la position initiale habituelle peut être classée. Retire `rated` pour jouer celle-ci.
challenge-other-bot = Je suis le seul bot à jouer ici. Défie-moi, défie un membre, ou retire `opponent` pour inviter tout le monde.
challenge-level-unused = `level` ne sert que pour une partie contre moi. Retire `level` pour défier ce membre.
bad-fen = Cette FEN n'est pas une position de la variante { $variant } : { $cause }.
bad-clock = Je ne peux pas utiliser la cadence { $typed } : indique un temps par coup comme 3j ou 36h, un temps total avec incrément comme 10j+1j, ou « aucune ».
bad-clock-per-move = Je ne peux pas utiliser la cadence { $typed } : le temps par coup va de 1 min à 30 j.
bad-clock-bank = Je ne peux pas utiliser la cadence { $typed } : le temps total va de 1 min à 365 j, et l'incrément jusqu'à 30 j.
computer-game-begun = La partie **{ $title }** commence, non classée : { $white } a les Blancs et { $black } les Noirs.
challenge-assisted-unratable = Une partie avec l'aide du moteur ne peut pas être classée. Retire `rated` ou `engine`.
button-open-game = Voir l'échiquier

## chat/commands/conditional

conditional-none = Tu n'as aucun coup conditionnel dans la partie { $title }. Quand ton adversaire a le trait, ajoutes-en ainsi : `/if line:si Nf6 alors e5, si Nd5 alors c4; si e5 alors Nf3`
conditional-heading = Tes coups conditionnels dans la partie { $title }, que personne d'autre ne voit :
conditional-key = Dans une ligne, les coups se suivent. Un point-virgule commence une autre ligne.
button-clear = Effacer
conditional-after-own = après ton coup { $played }
conditional-first-pair = si { $played } alors { $reply }
conditional-next-pair = et si ensuite { $played } alors { $reply }

## chat/commands/export

alt-pgn = La partie en PGN
export-gif-cut = Ses { $plies } derniers demi-coups.
export-none = Tu n'as pas encore de parties ici.
export-server =
    { $games ->
        [one] Ta partie
       *[other] Tes { $games } parties
    } sur ce serveur. En MP avec moi, tu obtiens celles de tous les serveurs.
export-server-latest =
    { $games ->
        [one] Ta dernière partie
       *[other] Tes { $games } dernières parties
    } sur ce serveur. En MP avec moi, tu obtiens celles de tous les serveurs.
export-everywhere =
    { $games ->
        [one] Ta partie
       *[other] Tes { $games } parties
    }, tous serveurs confondus.
export-everywhere-latest =
    { $games ->
        [one] Ta dernière partie
       *[other] Tes { $games } dernières parties
    }, tous serveurs confondus.
alt-own-games = Tes parties en PGN

## chat/commands/game

bad-span = { $typed } n'est pas une durée. Essaie `12h` ou `2 jours`.
nudged = J'ai relancé { $player }.

## chat/commands/games

inbox-empty = Tu n'as ni partie ni défi ici. `/play` lance une partie.
inbox-waiting =
    __À toi de jouer dans { $waiting ->
        [one] { $waiting } partie
       *[other] { $waiting } parties
    }__
inbox-challenges = __Défis__
inbox-others = __Trait à l'adversaire__
menu-open = Ouvrir une partie ou un défi
inbox-damaged = La partie **#{ $game }** est endommagée. Préviens la personne qui m'héberge.
button-all-games = Toutes les parties
none-waiting = Aucune partie ne t'attend.
last-waiting = C'était la dernière partie qui t'attendait.
button-skip = Passer
waiting-place = Partie en attente { $place } sur { $count }
snoozed-until = Rappel reporté. Je te préviendrai { $when }.
snoozed = Rappel reporté.
snoozed-all =
    Rappel reporté pour { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }. Je te préviendrai d'ici quatre heures, ou après tes heures calmes.
unknown-member = Je n'ai aucune partie à montrer pour { $name }.
no-games-of-member = Je n'ai aucune partie à montrer pour ce membre.
games-of =
    { $player } a { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } dans les salons que tu peux voir.
menu-watch = Suivre ou revoir une partie
game-line-running = en cours, au coup { $number }
game-line-aborted = annulée
game-line-drawn = nulle
game-line-won = gagnée
game-line-lost = perdue
game-line = **{ $title }** contre { $opponent }, { $state } : { $link }

## chat/commands/help

help =
    { "**" }Dragonpost** héberge des parties par correspondance : Dragon Wars, échecs du Faucon, Pions passés, échecs classiques et tes propres variantes.
    { "**" }Jouer** lance une partie contre un membre ou l'ordinateur. **Apprendre** présente les nouvelles pièces, en une minute chacune.
    Chaque partie a son fil : appuie sur « Jouer » sous l'échiquier, ou utilise `/move e4`. Je te mentionne quand c'est à toi.
button-my-games = Mes parties
button-commands = Commandes

## chat/commands/leaderboard

leaderboard-heading = **{ $variant }** sur ce serveur
leaderboard-line = { $place }\. { $player } **{ $rating }**
leaderboard-line-games =
    { $place }\. { $player } **{ $rating }** ({ $games ->
        [one] { $games } partie
       *[other] { $games } parties
    })
leaderboard-empty = Personne n'a encore terminé de partie classée dans cette variante.
leaderboard-key = Un « ? » signale un classement provisoire.
leaderboard-own = Tu es numéro { $place } sur { $count }.
menu-other-variant = Une autre variante

## chat/commands/make_move

pick-heading = À toi de jouer dans la partie **{ $title }**.
cancelled = Annulé. Rien n'a changé.

## chat/commands/privacy

privacy-kept =
    Je conserve ton identifiant Discord, ton nom d'affichage et ta langue, tes paramètres et tes vacances, les membres que tu bloques, tes défis, tes parties avec leurs coups et leurs horaires, tes coups conditionnels, tes échiquiers d'analyse avec leurs notes et leurs flèches, tes connexions à l'échiquier web et les parties que tu y suis, tes classements, tes problèmes, tes tournois, échelles et votes, ainsi que tes décisions de modération. Je ne lis les autres messages que pour voir si ce sont des coups, et je n'en conserve aucun.
    Les parties d'un serveur sont supprimées 30 jours après mon retrait de ce serveur. Les sauvegardes gardent ce qui a été supprimé jusqu'à leur remplacement.
button-export-data = Exporter mes données
button-erase-data = Effacer mes données
confirm-erase = Effacer tes données sur tous les serveurs ? Tu quittes tes tournois, tes échelles et tes parties par vote, et tu abandonnes tes parties en cours. Tes adversaires gardent leurs parties, où tu figures sous le nom « Ancien joueur ». Les messages et les noms de fils déjà sur Discord y restent, et les blocages qui te visent sont conservés. C'est irréversible.
button-erase-for-good = Effacer définitivement
button-keep-data = Garder mes données
privacy-erased = Tes données sont effacées. Si tu reviens, tu repartiras de zéro.
privacy-export = Tout ce que je conserve à ton sujet, tous serveurs confondus. Les coups de tes parties sont en PGN.
privacy-export-cut = Le fichier contient tes dernières parties ; `/export` donne les autres.
alt-own-data = Tes données en JSON

## chat/commands/profile

profile-heading = { $player } sur ce serveur : { $record } contre des membres.
profile-rival = Contre { $opponent } : { $record }.
profile-level = Contre l'ordinateur au niveau { $level } : { $record }.
profile-recent = Parties récentes :
profile-record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
profile-unrated = Classements : **{ $rating }** dans toutes les variantes, jusqu'à la fin d'une partie classée que tu peux voir.
profile-rating =
    { $variant } **{ $rating }** ({ $games ->
        [one] { $games } partie
       *[other] { $games } parties
    })
profile-ratings = Classements : { $ratings }.
chart-rating = { $variant } : classement par partie
alt-rating =
    Courbe du classement ({ $variant }) sur { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } : entre { $lowest } et { $highest }, actuellement { $latest }.

## chat/commands/resign

confirm-resign = Abandonner la partie { $title } contre { $opponent } ?
button-keep-playing = Continuer à jouer

## chat/commands/rules

no-such-piece = La variante { $variant } n'a pas de pièce { $typed }. Ses pièces : { $legend }

## chat/commands/settings

settings-heading = Tes paramètres, sur tous les serveurs :
settings-saved = Enregistré. Tes paramètres, sur tous les serveurs :
settings-unusable = Je ne peux pas utiliser { $typed } pour `{ $option }`. { $about }. Rien n'a été modifié.
settings-several-zones = { $typed } peut désigner { $zones }. Indique l'un de ces fuseaux. Rien n'a été modifié.
settings-unclear-quiet = Je ne sais pas quelles heures désigne { $typed }. Utilise le format 24 heures, comme dans `22-7` ou `22:00-07:00`, ou indique `non`. Rien n'a été modifié.

## chat/commands/show

show-no-square = Cet échiquier n'a pas de case { $typed }.
show-no-piece = Il n'y a pas de pièce en { $name }.
show-reach = { FORM($piece, "the-start") } des { $color } en { $name } { $reach }.
show-reach-checking = { FORM($piece, "the-start") } des { $color } en { $name } fait échec et, dans la position actuelle, { $reach }.
show-reach-waiting = Dans la position actuelle, { FORM($piece, "the") } des { $color } en { $name } { $reach }.
button-move-it = Jouer cette pièce

## chat/commands/tournament

tournament-mixed-formats = `rounds` et `games` servent au toutes rondes, `swiss-rounds` et `round-days` au système suisse. N'indique que les options d'un seul format.
tournament-long-rotation =
    Un tournoi peut alterner au plus { $limit ->
        [one] { $limit } variante
       *[other] { $limit } variantes
    }.
tournament-repeat-needs-start = Pour répéter un tournoi, indique dans `starts` quand commence le premier.
tournament-bad-rotation = `rotate` demande `repeat:monthly`, et ne se combine pas avec `fen`.
tournament-bad-start = Je ne reconnais pas de date dans { $typed }. Indique un délai, comme `3j`, ou une date comme `2027-02-01 18:00`, dans le fuseau horaire de tes `/settings`.
tournament-start-out-of-range =
    `starts` doit tomber dans { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } au plus tard.
tournament-you-joined-late = Tu as rejoint { $name }, et tu joueras dès sa prochaine ronde.
tournament-needs-name = Donne un nom au tournoi dans `name`.
which-tournament = Quel tournoi ?
menu-tournament = Choisis un tournoi
tournament-unknown = Aucun tournoi ne s'appelle { $typed } ici. `/tournament show` les liste.
tournament-you-started = { $name } a commencé. Son classement suit, et chaque partie aura son fil.
tournament-you-cancelled = Tu as annulé { $name }.
tournament-you-withdrew = Tu as quitté { $name }.
confirm-withdraw = { $name } : te retirer ? Tu y perds tes parties en cours, tu déclares forfait pour les autres et tu finis à la dernière place. C'est irréversible.
button-withdraw-for-good = Se retirer définitivement
confirm-cancel-tournament = Annuler { $name } ? Il n'y aura ni vainqueur ni nouvelles parties. Celles en cours pourront aller à leur terme.
button-cancel-it = Oui, annuler
button-keep-it = Non, garder
tournament-export-none = Ce tournoi n'a aucune partie que tu puisses voir.
tournament-export =
    { $name } : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } sur { $begun }.
alt-tournament-games = Les parties en PGN

## chat/commands/vacation

vacation-on = Tu es en vacances jusqu'au { $date }. Tes pendules et tes rappels sont arrêtés sur tous les serveurs. `/vacation days:0` met fin aux vacances.
vacation-ended = Bon retour ! Tes pendules tournent de nouveau.
vacation-off = Tu n'es pas en vacances. `/vacation days:7` arrête tes pendules et tes rappels pour une semaine.
vacation-left =
    Il te reste { $left ->
        [one] { $left } jour
       *[other] { $left } jours
    } sur les { $limit } de cette année.

## chat/commands/variant

variant-one-source = Indique `definition` ou `file`, pas les deux.
variants-none = Ce serveur n'a aucune variante à lui. `/variant add` en ajoute une.
variants-own = Les variantes de ce serveur :
variants-builtin = Variantes intégrées : { $builtin }.
menu-rules = Voir les règles
variant-export = **{ $name }**, dans un fichier que `/variant add` accepte.
variant-is-builtin = Cette variante est intégrée, et ne peut pas être supprimée.
confirm-remove-variant = Supprimer **{ $name }** ? Les parties déjà commencées continuent. Garde ce fichier pour pouvoir rétablir la variante.
button-remove = Supprimer
alt-definition = La définition
variant-unreadable = Je ne peux pas utiliser cette définition, et je n'ai rien enregistré :
variant-unnamed = Nouvelle variante
form-variant-title = Ajouter une variante
form-variant-label = La définition : notre TOML ou un diagramme
variant-replaces = L'enregistrer remplace la variante { $name } de ce serveur, sauf dans les parties déjà commencées.
variant-name-builtin = Une variante intégrée porte ce nom : renomme d'abord celle-ci.
variant-will-be = Une fois enregistrée, ce sera `variant:{ $id }` sur ce serveur.
variant-preview = Voici la variante telle que je la comprends.
variant-needs-manager = Essaie-la avec les boutons. Pour la publier, donne son fichier à quelqu'un qui a la permission « Gérer le serveur ».
variant-prose = Les règles qu'une page ne donne que dans son texte sont absentes de la définition du diagramme, et donc d'ici. Compare celles-ci avec la page.
variant-warning = **Attention :** { $cause }
variant-too-long-to-edit = C'est trop long pour la zone de texte de Discord. Modifie ce fichier, puis donne-le à `/variant add`.
button-edit = Modifier
button-playtest = Tester
button-try-white = Jouer les Blancs
button-try-black = Jouer les Noirs
button-save = Enregistrer
button-rename = Renommer
button-discard = Jeter
variant-saved = La variante **{ $name }** est enregistrée. Tout le monde ici peut y jouer avec `/challenge variant:{ $key }`.
form-rename-title = Renommer
form-rename-label = Le nom de la variante
variant-discarded = Brouillon jeté. Rien n'a été enregistré.
variant-removed = La variante **{ $name }** est supprimée. Les parties déjà commencées continuent.

## chat/game_actions

game-not-a-number = { $typed } n'est pas un numéro de partie. `/games` liste les tiennes.
done = C'est fait.
played-elsewhere = **{ $played }** est joué. La partie continue sur son { $link }.
button-next-game = Suivante
others-waiting =
    { $games ->
        [one] Une autre partie t'attend.
       *[other] { $games } autres parties t'attendent.
    }

## chat/routing

no-such-command = Je n'ai pas de commande { $name }. `/help` les liste.

## chat/spec

about-group = Les commandes { $group }
option-missing = `/{ $command }` a besoin de son option `{ $name }`.
option-choices = `{ $name }` doit valoir { $choices }.
option-too-long =
    `{ $name }` accepte au plus { $limit ->
        [one] { $limit } caractère
       *[other] { $limit } caractères
    }.
option-range = `{ $name }` va de { $least } à { $most }.
file-too-large = Un fichier peut faire au plus { $limit } Kio.
file-unreadable = Je n'ai pas pu récupérer ce fichier. Réessaie.

## chat/typed_moves

mention-hint = Pour jouer, mentionne-moi (et non mon rôle) puis ajoute le coup : `@Dragonpost e4`. `/move` fonctionne aussi, et `/help` en dit plus.
mention-outside-game = Les coups se jouent dans le fil d'une partie, ou avec `/move`. `/help` en dit plus.

## chat/views/analysis_boards

analysis-to-move = Trait aux { $color }.
analysis-checkmate = La partie serait terminée : échec et mat.
analysis-stalemate = La partie serait terminée : pat.
analysis-over = La partie serait terminée. { $how }
analysis-dead = La partie serait terminée : aucun camp ne peut gagner.
analysis-fivefold = La partie serait terminée : quintuple répétition.
analysis-seventy-five = La partie serait terminée : trop de coups sans prise ni coup de pion.
analysis-computer-heading = **Entraînement** privé ({ $variant }). Tu as les { $side }, contre l'ordinateur.
analysis-heading = **Analyse** ({ $variant }), sans effet sur aucune partie.
button-undo = Annuler
button-redo = Rétablir
button-to-start = Début
button-best-move = Meilleur coup
hint = Meilleur coup : **{ $label }** ({ $score })
hint-depth =
    En pions, du point de vue des Blancs. Profondeur : { $depth ->
        [one] { $depth } demi-coup
       *[other] { $depth } demi-coups
    }.
button-play-it = Le jouer
form-moves-title = Essayer des coups
form-moves-label = Un ou plusieurs coups, comme Nf3 d5 c4
form-note-title = Ajouter une note
form-note-label = Une note privée sur cette position
analysis-note = Ta note : { $note }
button-note = Note
button-clear-note = Effacer la note
button-promote-line = Remonter
button-remove-line = Supprimer
button-tree-pgn = PGN
analysis-line-choices = « Remonter » place { $played } devant tes autres essais. « Supprimer » l'efface, avec ses notes et toute sa suite.
button-your-line = Ta ligne : { $played }

## chat/views/challenges

challenge-begun = Défi accepté : **{ $title }**. { $white } a les Blancs et { $black } les Noirs.
challenge-accepted = Le défi lancé par { $challenger } ({ $variant }) a été accepté.
challenge-declined = { $opponent } a refusé le défi lancé par { $challenger } ({ $variant }).
challenge-withdrawn = { $challenger } a retiré son défi ({ $variant }).
name-anyone = qui veut
challenge-rematch = { $from } propose une revanche à { $to } : **{ $variant }**.
challenge-open = { $from } lance un défi à { $to } : **{ $variant }**.
challenge-terms = { $from } a les { $color }, { $clock }, { $rated }.
challenge-terms-random = Couleurs au hasard, { $clock }, { $rated }.
challenge-expires = Le défi expire { $when }.
challenge-set-position = La partie commence dans une position imposée : `{ $fen }`
button-accept = Accepter
button-decline = Refuser
button-rules = Règles
challenge-line = { $variant }, { $clock }, de { $from } à { $to }
challenge-entry = Défi lancé par { $name } : { $variant }
challenge-assisted = **Le moteur peut aider** les deux camps. Accepter le défi, c'est y consentir.
challenge-expired = Le défi lancé par { $challenger } ({ $variant }) a expiré.

## chat/views/move_picker

form-move-title = Saisir un coup
form-move-label = Ton coup, par exemple e4 ou Nf3
button-type-it = Saisir
menu-piece = Choisis une pièce
pick-drop = { $piece } en réserve
pick-drop-target = Où parachutes-tu { FORM($piece, "the") } ?
pick-target = Où va { FORM($piece, "the") } { $square } ?
button-another-piece = Autre pièce
menu-square = Choisis une case
button-more-choices = Autres choix

## chat/views/questions

which-game-again = Plusieurs de tes parties correspondent. Renvoie ta demande dans le fil de la partie, ou choisis-en une avec l'option `game`.
which-game-to-play = Dans quelle partie joues-tu { $typed } ?
which-game = Quelle partie ?
menu-game = Choisis une partie
did-you-mean =
    { $count ->
        [one] Voulais-tu jouer ce coup ?
       *[other] Voulais-tu jouer l'un de ces coups ?
    }
move-spelled-out = { $label } ({ $words })
confirm-move = Jouer **{ $label }**, { $words } ?
confirm-echo = { $opponent } y a répondu par un coup conditionnel. Le jouer de nouveau, soit **{ $label }**, { $words } ?
confirm-on-vacation = Tu es en vacances. Y mettre fin, faire repartir tes pendules et jouer **{ $label }**, { $words } ?
button-confirm = Confirmer
button-end-vacation = Finir les vacances et jouer
button-another-move = Autre coup

## chat/views/reviews

review-heading = **Bilan de la partie { $title }**
review-accuracy = { $player } : { $accuracy } % de précision.
review-point = ({ $number }) **{ $label }** était { $severity } : on passe de { $before } à { $after }. Mieux valait **{ $better }**.
review-score = Évaluation : { $score }.
review-note = C'était { $severity }. Mieux valait { $better }.
severity-inaccuracy = une imprécision
severity-mistake = une erreur
severity-blunder = une gaffe
button-try-again = Réessayer : { $label }
button-walk-through = Parcourir
button-next-level = Jouer au niveau { $level }
button-hint = Indice
game-hint = Je jouerais **{ $label }**.
retry-heading = Trouve un meilleur coup, et continue à partir de là.
retry-good = C'est un bon coup.
retry-fault = C'est { $severity }. Appuie sur « Annuler » pour essayer un autre coup.
alt-review-pgn = La partie en PGN, avec les évaluations, les remarques et les meilleures lignes du bilan
review-no-points = Je n'ai aucun tournant à signaler.
review-key-arrows = Les évaluations sont en pions, du point de vue des Blancs. La flèche rouge est le coup joué ; celle qui part de la case marquée est meilleure.
review-key = Les évaluations sont en pions, du point de vue des Blancs.
alt-lead = Courbe de l'avantage des Blancs.
alt-lead-point = Coup { $number } : { $score }.
chart-lead = Avantage des Blancs en pions, par coup

## chat/views/rules_pages

rules-overflow = La suite est dans le fichier joint.
alt-rules = Les règles complètes
diagram-key = Cette pièce se déplace ou prend sur les cases marquées.
diagram-key-letters = `o` : déplacement seul ; `x` : prise seule ; `*` : l'un ou l'autre.
diagram-key-rings = Petit cercle : déplacement seul ; grand cercle : prise seule ; point : l'un ou l'autre.
piece-heading = **{ $name }** ({ $letter }) dans la variante { $variant }.
button-all-rules = Toutes les règles
menu-piece-rules = Voir le déplacement d'une pièce
button-try-piece = Essayer
button-play = Jouer

## chat/views/settings

set-by-dm = Rappels en MP
welcome = Bienvenue ! Je te mentionne dans le fil de la partie à chaque coup, et je t'y envoie un rappel à mi-délai, puis avant l'échéance. `/settings` règle les MP, le récapitulatif quotidien, ton fuseau horaire et tes heures calmes.
setting-on = oui
# The `set-*` switches select on this word: change it there too.
setting-off = non
setting-by-dm = `reminders` en MP
setting-in-thread = `reminders` dans le fil de la partie
setting-normal = `frequency` normale : à mi-délai, puis un dernier avertissement
setting-daily = `frequency` chaque jour, puis un dernier avertissement
setting-last-warning = `frequency` seulement le dernier avertissement
setting-zone = `timezone` `{ $zone }`
setting-no-zone = `timezone` UTC, tant que tu ne l'as pas réglé avec `/settings timezone:`
setting-digest = `digest` { $time }
setting-quiet = `quiet` { $hours }
setting-board = `theme` `{ $theme }`, `orientation` `{ $orientation }`
setting-flags = `letters` { $letters }, `text-only` { $text_only }, `confirm` { $confirm }
menu-reminders = Modifier tes rappels
menu-boards = Modifier tes échiquiers
set-in-thread = Rappels dans le fil
set-no-digest = Pas de récapitulatif
set-digest = Récapitulatif quotidien à 9 h
set-no-quiet = Pas d'heures calmes
set-quiet = Heures calmes de 22 h à 8 h
set-normal = Un rappel à mi-délai
set-daily = Un rappel chaque jour
set-last-warning = Seulement le dernier avertissement
set-theme =
    Thème : { $theme ->
        [wood] bois
        [green] vert
        [blue] bleu
        [color-blind] daltonisme
       *[other] { $theme }
    }
set-my-side = De mon côté
set-white-side = Du côté des Blancs
set-black-side = Du côté des Noirs
set-letters =
    { $state ->
        [non] Désactiver
       *[other] Activer
    } les lettres sur les pièces
set-text-only =
    { $state ->
        [non] Désactiver
       *[other] Activer
    } le texte seul
set-confirm =
    { $state ->
        [non] Désactiver
       *[other] Activer
    } la confirmation des coups saisis
set-no-confirm = Jouer sans confirmer
setting-confirm-taps = `confirm-taps` { $state }
set-confirm-taps =
    { $state ->
        [non] Désactiver
       *[other] Activer
    } la confirmation des coups choisis par bouton
server-orientation-on-move = `orientation` `on-move` : les échiquiers publics se tournent vers le camp au trait
server-orientation = `orientation` `{ $side }` : les échiquiers publics restent dans ce sens
setting-prose-only = `prose-only` { $state }
set-prose-only =
    { $state ->
        [non] Désactiver
       *[other] Activer
    } le mode pour lecteur d'écran
set-auto-vacation =
    { $state ->
        [non] Désactiver
       *[other] Activer
    } les vacances automatiques
setting-auto-vacation = `auto-vacation` { $state }
server-role = `role` { $role } est mentionné pour un défi ouvert, au plus une fois en { $interval }, si tout le monde peut le mentionner
server-no-role = `role` aucun n'est mentionné pour les défis ouverts
server-puzzles = `puzzles` un problème est publié chaque jour dans { $channel }
server-no-puzzles = `puzzles` aucun problème n'est publié
setting-language = `language` { $language }
setting-language-auto = `language` { $language }, d'après Discord
setting-piece-letters = `piece-letters` { $state }
set-piece-letters =
    { $state ->
        [non] Désactiver
       *[other] Activer
    } les lettres de pièces de ma langue
set-language-auto = Suivre Discord
menu-language = Changer de langue
unknown-language = Je ne parle pas { $typed }. Indique { $known }, ou `auto` pour suivre Discord. Rien n'a été modifié.

## chat/views/trial_boards

trial-posted = Ceci est un test de la personne qui héberge Dragonpost.
trial-edited = Ceci est un test de la personne qui héberge Dragonpost. La publication et la modification fonctionnent.

## model/permission

permission-view = Voir le salon
permission-send = Envoyer des messages
permission-embed = Intégrer des liens
permission-attach = Joindre des fichiers
permission-history = Voir les anciens messages
permission-threads = Créer des fils publics
permission-send-in-threads = Envoyer des messages dans les fils

## chat/positions

fen-fits = Elle conviendrait à : { $variants }.

## chat/views/lessons

topic-promotion = Promotion
topic-castling = Roque
lessons-heading = Apprendre : **{ $variant }**.
lessons-list = Chaque leçon propose quelques positions à résoudre en jouant : { $names }.
button-first-lesson = Commencer
menu-lesson = Choisis une leçon
menu-learn-other = Apprendre une autre variante
lesson-heading = **{ $topic }** ({ $variant }), { $number } sur { $count }.
topic-winning = Victoire
topic-drops = Parachutage
task-drop-with-check = Parachute { FORM($piece, "the") } de ta réserve en faisant échec.
task-win = Trouve un coup qui gagne, tout de suite ou quelle que soit la réponse des Noirs.
lesson-no-win = { $played } est légal, mais ne gagne pas encore.
task-reach = { FORM($piece, "the-start") } en { $from } ne peut atteindre qu'une case parmi { $squares }. Vas-y.
task-capture = { FORM($piece, "the-start") } en { $from } ne peut prendre qu'une des pièces en { $squares }. Prends-la.
task-open-path = Tes propres pièces enferment { FORM($piece, "the") } en { $from }. Trouve le chemin libre vers une case parmi { $squares }.
task-check = Fais échec avec { FORM($piece, "the") } en { $from }.
task-promote = Mène { FORM($piece, "the") } { $from } à la promotion. Atteindre le bord opposé ne suffit pas toujours.
task-promote-with-check = Mène { FORM($piece, "the") } { $from } à la promotion, et choisis une pièce qui fait échec.
task-castle = Roque.
task-castle-with-check = Roque en faisant échec.
task-castle-forward = Roque vers l'avant, sur la rangée suivante.
answer-square = { $piece } en { $to }
button-all-lessons = Toutes les leçons
lesson-try-again = Réessaie.
lesson-other-piece = { $played } est légal, mais déplace une autre pièce.
lesson-no-check = { $played } est légal, mais ne fait pas échec.
lesson-no-promotion = { $played } est légal, mais n'est pas une promotion.
lesson-other-move = { $played } est légal, mais ce n'est pas ce qui est demandé.
lesson-solved = **Exact :** { $played }.
button-next-position = Suivante
button-next-lesson = Leçon suivante : { $topic }
lesson-done = La leçon est terminée.

## chat/views/variant_buttons

button-learn = Apprendre

## chat/commands/learn

no-such-lesson = Je n'ai aucune position qui illustre cela dans la variante { $variant }. `/rules` le décrit.

## chat/views/game_setup

button-step-back = Retour
setup-computer = { "**" }{ $variant }** contre l'ordinateur.
setup-anyone = { "**" }{ $variant }** contre qui acceptera.
setup-member = { "**" }{ $variant }** contre { $member }.
setup-opponent = Contre qui veux-tu jouer ?
button-against-computer = L'ordinateur
button-against-anyone = N'importe qui ici
menu-opponent = Ou choisis un membre
level-1 = Niveau 1 : débutant
level-2 = Niveau 2 : amateur
level-3 = Niveau 3 : solide
level-4 = Niveau 4 : fort
level-5 = Niveau 5 : maximal
setup-level = À quel niveau doit-il jouer ? La partie se joue sans pendule.
setup-clock = Combien de temps pour chaque camp ?
setup-color-computer = Choisis ta couleur, et la partie commence.
setup-color = Choisis ta couleur, et je publie le défi ici. La partie est classée.
button-either-color = Au hasard

## chat/views/gallery

family-dragon-wars = Dragon Wars de Greenwade
family-passed-pawns = Pions passés de Duke
family-falcon = Jeux du Faucon de Duke
family-chess = Les échecs et leurs cousins
family-online = Les classiques en ligne
family-own = Variantes de ce serveur
gallery-unplayed = Aucun membre n'en a encore terminé de partie ici.
gallery-results =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } ici : { $white } pour les Blancs, { $black } pour les Noirs, { $drawn ->
        [one] { $drawn } nulle
       *[other] { $drawn } nulles
    }.
gallery-own-results = Toi : { $record }.
gallery-heading = __{ $family }__. Choisis une variante à jouer.
gallery-line = { "**" }{ $name }** · { $summary }
gallery-family = { $family } ({ $count })
menu-family = Autres variantes

## wording/conditional

conditional-first-any = si n'importe quel coup alors { $reply }
conditional-next-any = et si ensuite n'importe quel coup alors { $reply }

## chat/commands/note

note-saved = Enregistré.
notes-none = Tu n'as aucune note dans la partie { $title }. Écris-en une avec `/note text:...`.
notes-heading = Tes notes dans la partie { $title }, que personne d'autre ne voit :
alt-notes = Ton analyse, avec ses notes
notes-overflow = Le fichier les contient toutes.
note-at-start = Au départ : { $note }
note-after = Après **{ $moves }** : { $note }

## chat/commands/web

web-signed-out = Tes sessions sur l'échiquier web sont fermées dans tous les navigateurs, et tes liens ne fonctionnent plus.
web-link = Ce lien connecte le navigateur en ton nom : garde-le pour toi. Il ne sert qu'une fois, et reste valable { $minutes } minutes.
web-link-sign-out = `/web sign-out:True` te déconnecte partout.
button-open-board = Ouvrir l'échiquier

## web

web-ends-vacation = Tu es en vacances. Jouer un coup y met fin, et fait repartir tes pendules.
web-on-vacation = Sa pendule est arrêtée pour des vacances, qui durent encore { $time }.
web-not-found = Cette page n'existe pas.
web-too-large = C'est trop en une seule fois, alors je n'ai rien modifié. Un PGN peut faire jusqu'à { $limit } Ko.
web-timed-out = Cela a pris trop de temps. Recharge la page pour voir où on en est.
web-malformed = Je n'arrive pas à lire cette demande. Recharge la page, puis réessaie.
web-stale = La partie a avancé, alors je n'ai rien modifié.
web-not-your-turn = Ce n'est pas à toi de jouer.
web-no-such-game = Je ne peux pas te montrer cette partie. Pour suivre celle de quelqu'un d'autre, envoie `/web` dans son fil sur Discord.
web-no-such-analysis = Tu n'as pas cet échiquier d'analyse.
web-needs-server = Une partie a besoin d'un serveur pour son fil. Envoie `/web` dans un salon d'un serveur qui a Dragonpost, puis ouvre le nouveau lien.
web-the-channel = le salon de la partie
web-later = plus tard
web-later-date = jour prévu
web-wrong-origin = Je n'accepte de modifications que depuis les pages de { $address }. Ouvre l'échiquier à cette adresse.
web-title-not-found = Page introuvable
web-title-refused = Cela n'a pas fonctionné
web-title-sign-in = Connexion
web-title-games = Mes parties
web-moved-unseen = Ton coup est joué, mais je ne peux pas afficher l'échiquier pour le moment. Recharge la page dans un instant.
web-engine-line = { $moves } ({ $score })
web-title-editor = Nouvelle analyse
web-bad-setup = Ce n'est pas une position de la variante { $variant } : { $cause }.
web-several-games = Ce PGN contient plusieurs parties. Ne colle que celle que tu veux.

## wording/laws

law-shuffle = À chaque partie, ces pièces sont mélangées sur leurs cases, de la même façon pour les deux camps : { $pieces }.
law-shuffle-colors = Les { $pieces } commencent sur des cases de couleurs opposées.
law-hands = Une pièce que tu prends rejoint ta réserve. Au lieu de déplacer une pièce, tu peux en parachuter une sur n'importe quelle case vide, comme dans `{ $letter }@c3`, même pour mater ; un pion ne se parachute ni sur la première ni sur la dernière rangée. Une pièce promue redevient un pion quand elle est prise. La règle des cinquante coups ne s'applique pas.
law-no-kings = Aucune pièce n'est royale : il n'y a donc pas d'échec.
law-take-all = Tu gagnes en prenant toutes les pièces adverses.
law-kingless = Les { $color } n'ont pas de Roi.
law-kingless-loses = Les { $color } n'ont pas de Roi, et perdent quand ils n'ont plus de pièces.
law-must-capture = La prise est obligatoire. S'il y en a plusieurs, tu choisis.
law-blast-spares-pawns = Une prise détruit aussi la pièce qui prend, et toutes celles des cases voisines, sauf les pions.
law-blast-all = Une prise détruit aussi la pièce qui prend, et toutes celles des cases voisines.
law-blast-kings = Tu gagnes en faisant exploser le Roi adverse, même si le tien est en échec. Tu ne peux jamais faire exploser ton propre Roi : un Roi ne peut donc pas prendre, et deux Rois qui se touchent ne peuvent pas être mis en échec.
law-no-checks = Aucun coup ne peut faire échec.
law-checks =
    { $checks ->
        [one] Le premier échec gagne.
       *[other] On gagne en faisant échec { $checks } fois.
    }
law-goal = Un Roi gagne en atteignant l'objectif : { $squares }.
law-own-goals = Un Roi gagne en atteignant son objectif : { $white } pour les Blancs, et { $black } pour les Noirs.
law-race = Si le Roi blanc arrive le premier, les Noirs font nulle en arrivant au coup suivant.
law-stalemate-loses = Le camp qui n'a aucun coup légal perd.
law-stalemate-wins = Tu gagnes quand tu n'as plus de coup ou plus de pièce.
law-bare-king = On gagne en prenant toutes les pièces sauf le Roi, à moins que ce Roi ne prenne aussitôt la dernière pièce adverse, ce qui fait nulle.
law-first-move-in-check = Un Roi en échec ne peut pas utiliser les déplacements réservés à son premier coup.
law-quiet-moves = On peut réclamer la nulle dès que le nombre de coups par camp sans prise ni coup de pion atteint { $moves }, au lieu de cinquante.

## render/banner

banner-checks = Échecs { $given }/{ $checks }

## Playtests

playtest-heading = **Test** de la variante { $variant } : { $games ->
        [one] { $games } partie
       *[other] { $games } parties différentes
    } du moteur contre lui-même.
playtest-cut-short = Le temps a manqué pour en jouer davantage.
playtest-too-few = C'est trop peu pour conclure : il en faut { $least }.
playtest-score = Score des Blancs : { $score }.
playtest-even = Ces parties ne montrent d'avantage pour aucun camp.
playtest-uneven = Les { $side } ont l'avantage.
playtest-draws = Nulles : { $share }.
playtest-stopped = Dont { $games ->
        [one] { $games } partie arrêtée
       *[other] { $games } parties arrêtées
    } après { $moves } coups.
playtest-length = Durée : { $mean } coups, de { $shortest } à { $longest }.
playtest-branching = Facteur de branchement : { $mean } coups légaux par position.
playtest-idle = Pièces qui ne bougent presque pas : { $pieces }.
playtest-none-idle = Pièces qui ne bougent presque pas : aucune.
playtest-pawns-defended = Pions non défendus au départ : aucun.
playtest-undefended = Pions non défendus au départ : { $squares }.
playtest-undefended-many = Pions non défendus au départ : { $count }.
playtest-forced-win = **Gain forcé :** le moteur en trouve un pour les { $winner } en { $moves ->
        [one] un coup
       *[other] { $moves } coups
    } depuis la position initiale.
playtest-no-forced-win = Gain forcé : aucun trouvé à une profondeur de { $depth } demi-coups.
playtest-shuffled = Les parties commencent dans des positions mélangées. Les pions et les gains forcés concernent la position que montrent les règles.
playtest-values = Valeur des pièces en pions, d'après les résultats : { $values }.
playtest-no-values = Valeur des pièces d'après les résultats : ces parties ne montrent pas qu'un avantage matériel fait gagner.
playtest-worths = D'après leur seule portée : { $values }.
playtest-caveat = Les plages et les ± sont des intervalles à 95 %, qui ne tiennent compte que du hasard. Le moteur examine { $nodes } positions par coup, et de meilleurs joueurs pourraient conclure autrement.
playtest-chart-results = Résultats
playtest-chart-lengths = Durée
playtest-chart-values = Valeur en pions, selon les résultats
playtest-chart-activity = Coups par pièce et par partie
playtest-bar-white = Gains blancs
playtest-bar-draws = Nulles
playtest-bar-black = Gains noirs
playtest-bar-moves = { $first }–{ $last } coups
playtest-bar-games = { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
playtest-progress = Test de la variante **{ $variant }** : { $percent } %. Le rapport suivra ici.
playtest-busy = Tu as déjà un test en cours, ou je ne peux pas en prendre davantage. Réessaie dans quelques minutes.
playtest-overflow = La valeur des pièces est dans le fichier joint.
alt-playtest = La valeur des pièces selon le test
alt-bar-chart = { $title } : { $bars }.

## Puzzles

puzzle-heading = **Problème** ({ $variant }).
puzzle-task = Les { $side } jouent et prennent l'avantage.
puzzle-task-mate = Les { $side } jouent et font mat en { $moves }.
puzzle-task-win = Les { $side } jouent et gagnent en { $moves }.
puzzle-other-variant = Ton problème en cours porte sur la variante { $variant }. Retire `variant` pour y répondre, ou `move` pour en obtenir un autre.
puzzle-so-far = Jusqu'ici : { $moves }.
puzzle-solution = La solution est **{ $moves }**. Ce problème est classé environ { $rating }.
puzzle-themes = Thèmes : { $themes }.
puzzle-hint = Joue { FORM($piece, "the") } qui est en { $square }.
puzzle-hint-drop = Parachute { FORM($piece, "your") }.
puzzle-wrong = { $played } n'est pas le bon coup. Réessaie.
puzzle-right = C'est juste. Continue.
puzzle-solved = Résolu !
puzzle-solved-unrated = Le problème est terminé.
puzzle-change = Ton classement aux problèmes est de { $rating } ({ $change }), et ta série de { $streak }.
puzzle-record = Problèmes : classement de { $rating }, { $solved ->
        [one] { $solved } résolu
       *[other] { $solved } résolus
    }. Série : { $streak }, record : { $best }.
theme-fork = fourchette
theme-drake-fork = fourchette de Dragonnet
theme-pin = clouage
theme-double-pin = double clouage
theme-discovered-check = échec à la découverte
theme-sacrifice = sacrifice
theme-quiet-move = coup calme
theme-open-path = chemin libre
theme-promotion = promotion
theme-pawn-race = course de pions
theme-drop = parachutage
theme-blast = explosion
daily-puzzle-heading = **Le problème du jour** ({ $variant }).
daily-puzzle-solvers =
    { $count ->
        [0] Personne ne l'a encore résolu.
        [one] Un membre l'a résolu.
       *[other] { $count } membres l'ont résolu.
    } Personne d'autre ne voit tes réponses.
button-solve = Résoudre
button-solution = Solution
button-next-puzzle = Problème suivant
web-title-puzzle = Problème
refusal-no-such-puzzle = Tu n'as pas ce problème en cours. `/puzzle` t'en propose un.
refusal-no-puzzles = Je n'ai pas encore de problèmes pour cette variante. J'en cherche dès que je n'ai rien d'autre à faire : réessaie plus tard.
refusal-puzzle-moved-on = Ce problème a avancé entre-temps. `/puzzle` montre où tu en es.
refusal-no-hint = Les indices ne sont disponibles qu'à ton tour, dans une partie contre l'ordinateur.

## Ladders

command-ladder = Gravir une échelle en battant qui te précède
command-ladder-option-variant = L'échelle de quelle variante
command-ladder-option-action = La rejoindre tout en bas, ou la quitter
command-ladder-option-challenge = Affronter tout de suite ce membre pour prendre sa place
ladder-heading = **L'échelle** ({ $variant })
ladder-rung = { $number }\. { $player }
ladder-rung-away = { $number }\. { $player }, en vacances
ladder-empty = Elle est encore vide : la première personne inscrite sera tout en haut.
ladder-join-at-bottom = Tu y entres tout en bas. Les membres juste en dessous de toi pourront ensuite lancer une partie classée contre toi à tout moment.
ladder-nobody-above = Il n'y a personne à défier au-dessus de toi.
ladder-all-busy = Les membres juste au-dessus de toi défendent leur place, ou viennent de jouer contre toi.
ladder-challenge-now = Un défi lance aussitôt la partie.
ladder-key = Gagne un défi pour prendre la place de ton adversaire. Après { $time } sans partie, tu descends.
ladder-game-begun = La partie { $title } commence, pour une place sur l'échelle : { $white } a les Blancs contre { $black }.
ladder-not-on-it = Tu n'es pas sur cette échelle. `/ladder` permet de t'y inscrire.
ladder-already-challenging = Ton dernier défi est encore en cours.
ladder-out-of-reach =
    Tu ne peux défier que { $reach ->
        [one] le premier membre disponible
       *[other] les { $reach } premiers membres disponibles
    } au-dessus de toi. `/ladder` montre de qui il s'agit.
ladder-already-defending = Ce membre défend déjà sa place. Réessaie à la fin de sa partie.
ladder-met-recently = Vous avez une partie d'échelle en cours, ou en avez terminé une il y a moins de { $time }.
confirm-leave-ladder = Quitter l'échelle ? Tes parties continuent, et si tu reviens, tu repartiras tout en bas.
button-leave-ladder = Quitter l'échelle
button-challenge-on-ladder = Défier { $player }
refusal-not-on-ladder-game = Sur une échelle, on ne peut ni annuler une partie, ni reprendre un coup, ni donner du temps.
refusal-ladder-full = Cette échelle est complète.
refusal-ladder-needs-open-channel = Ton adversaire risque de ne pas voir une partie ici. Lance ton défi dans un salon visible de tous, ou demande à la modération de choisir un salon des parties avec `/admin settings`.

## Vote games

command-vote-game = Lancer une partie que le serveur ou un rôle joue par vote
command-vote-game-option-variant = La variante à jouer
command-vote-game-option-team = Le rôle qui joue ; tout le serveur par défaut
command-vote-game-option-against = Le rôle adverse ; l'ordinateur par défaut
command-vote-game-option-level = Le niveau de l'ordinateur ; 3 par défaut
command-vote-game-option-color = La couleur de la première équipe ; les Blancs par défaut
command-vote-game-option-clock = La durée de chaque vote ; 1j par défaut
command-vote-game-option-quorum = Jouer un coup sans attendre dès qu'il obtient ce nombre de voix
command-vote-game-option-fen = Une position de départ
command-vote = Voter pour le prochain coup de ton équipe
command-vote-option-move = Le coup pour lequel tu votes, par exemple e4 ou Nf3
vote-game-begun = La partie par vote #{ $number } commence. Son échiquier suit dans ce salon.
vote-game-bad-clock = Dans une partie par vote, `clock` est la durée de chaque vote, par exemple `12h` ou `1j`.
vote-game-level-unused = `level` ne sert que pour une partie contre moi. Retire soit `level`, soit `against`.
vote-game-same-teams = Une équipe ne peut pas jouer contre elle-même.
vote-game-number = Partie par vote #{ $number }
vote-game-in = #{ $number } dans { $channel }
which-vote-game = Quelle partie par vote ? Dans son salon, je n'ai pas besoin de le demander.
vote-game-heading = **Partie par vote #{ $number }**, { $variant } : { $white } (Blancs) contre { $black } (Noirs).
vote-game-recent = Derniers coups : **{ $moves }**
vote-game-turn = Les { $color } votent, et le vote se termine { $time }.
vote-game-quorum = Il se termine dès qu'un choix est en tête avec { $quorum } voix.
vote-game-last-chance = **Le dernier vote n'a rien décidé ; si celui-ci ne décide rien non plus, la partie s'arrête.**
vote-game-offering-draw = Une proposition de nulle accompagnera ce coup.
vote-game-draw-at-hand = La nulle est à prendre, sous « Plus ».
vote-game-closed = Ce vote est clos. La partie continue plus bas.
vote-game-cancelled = **La partie a été annulée**, sans résultat.
vote-game-abandoned = **Personne n'a voté** : la partie se termine sans résultat.
vote-game-rules = Tu as une voix, et tu peux changer d'avis jusqu'à la fin du vote. Le coup qui a le plus de voix est joué ; à égalité, celui qui a la voix la plus ancienne l'emporte. Une nulle ou un abandon demande plus de la moitié des voix. Si rien n'est décidé, l'équipe obtient un second délai identique, puis perd au temps. Dès que tu as voté dans une équipe, ou vu ses votes, tu restes dans son camp.
vote-game-you-cancelled = Tu as annulé la partie par vote #{ $number }.
confirm-cancel-vote-game = Annuler la partie par vote #{ $number } ? Elle n'aura pas de résultat.
team-everyone = Le serveur
team-the-rest = Le reste du serveur
team-of-color = L'équipe des { $color }
tally = { $count } voix : { $choices }
tally-entry = **{ $choice }** { $votes }
tally-empty = Aucune voix pour l'instant.
tally-hidden =
    { $count ->
        [0] Aucune voix pour l'instant.
       *[other] { $count } voix pour l'instant.
    } Seule l'équipe voit le décompte.
scene-proposals = Coups proposés, en commençant par le favori : { $moves }.
ballot-yours = Ton vote : **{ $choice }**.
ballot-blank = Tu n'as pas voté.
choice-resign = abandonner
choice-take-draw = prendre la nulle
choice-offer-draw = proposer la nulle
best-voters = Le plus de votes pour le coup joué par les { $color } : { $voters }.
best-voter = { $player } ({ $count })
button-vote = Voter
button-vote-more = Plus
button-vote-for = Voter pour { $choice }
button-change-vote = Échiquier, ou changer mon vote
button-withdraw-vote = Retirer mon vote
button-cancel-vote-game = Annuler la partie
alt-vote-game = La partie en PGN
refusal-no-such-vote-game = Je ne trouve pas de partie par vote ici. `/vote-game` en lance une.
refusal-too-many-vote-games =
    Un serveur peut avoir { $limit ->
        [one] { $limit } partie par vote
       *[other] { $limit } parties par vote
    } en cours, et un membre qui ne le gère pas ne peut en lancer qu'une à la fois.
refusal-vote-game-in-channel = Une partie par vote est déjà en cours dans ce salon. Lance la tienne dans un autre.
refusal-not-your-teams-turn = C'est à l'autre camp de jouer.
refusal-not-in-team = Seuls les membres qui ont le rôle d'une équipe votent dans cette partie.
refusal-ballot-closed = Ce vote est clos. `/vote` montre celui qui est ouvert.
refusal-draw-already-offered = Ton équipe a déjà voté pour proposer la nulle. Il lui faut maintenant un coup.
refusal-not-vote-organiser = Seul le membre qui a lancé une partie par vote, ou un membre qui gère le serveur, peut l'annuler.

## Results, and the weekly summary

command-admin-settings-option-results = Un salon pour les résultats et un résumé hebdomadaire
command-admin-settings-option-no-results = Ne plus publier les résultats ni le résumé hebdomadaire
server-results = `results` les résultats et un résumé hebdomadaire sont publiés dans { $channel }
server-no-results = `results` les résultats ne sont pas publiés
bulletin-win = { $title } : { $winner } a battu { $loser }.
bulletin-draw = { $title } : { $white } et { $black } ont fait nulle.
bulletin-more =
    { $count ->
        [one] { $count } autre partie s'est terminée
       *[other] { $count } autres parties se sont terminées
    } juste avant celles-ci.
week-heading =
    { "**" }La semaine sur ce serveur** : { $count ->
        [one] { $count } partie terminée
       *[other] { $count } parties terminées
    }.
week-best = La partie de la semaine est { $result }
week-upsets = **Surprises**
week-upset = { $result } L'écart de classement était de { $gap }.
week-climbers = **Progressions**
week-climber = { $player }, { $gain } ({ $variant })
week-standings = **En tête**
week-leader = { $player } { $points }
week-tournament = { $name } : { $leaders }
week-tournament-final = { $name }, terminé : { $leaders }
week-ladder = L'échelle ({ $variant }) : { $leaders }
week-latest = **Derniers résultats**

## console

console-prompt = { $label } : réponds sur la ligne suivante.
console-ahead = dans { $time }
console-ago = il y a { $time }
console-date = %d/%m/%Y %H:%M UTC

## What members type

typed-to = en, à, vers, sur, va en, va à, va vers, va sur, joue en, avance en, recule en, saute en
typed-from = de, depuis
typed-takes = prend, prends, prendre, capture, mange, fois
typed-the = le, la, les, l', mon, ma, un, une
typed-promoting = promotion en, promotion, avec promotion en, promu en, promue en, promeut en, devient
typed-drop = en parachutage, parachutage, parachute, parachuter, parachutée, pose, poser, posée
typed-en-passant = en passant
typed-castles = roque, roquer, je roque
typed-castle-short = petit roque, roque court, roque côté roi, roque à l'aile roi
typed-castle-long = grand roque, roque long, roque côté dame, roque à l'aile dame
typed-if = si, si ensuite
typed-then = alors, puis, alors je joue, je réponds
typed-and = et
typed-or = ou, ou bien
typed-any = n'importe quel coup, n'importe quoi, tout coup, tout autre coup, tout
typed-after = après, après ton coup, après mon coup
typed-seconds = seconde, secondes, sec
typed-minutes = minute, minutes, min, mn
typed-hours = heure, heures
typed-days = j, jour, jours
typed-weeks = semaine, semaines, sem
typed-per-move = par coup, le coup
typed-plus = plus
typed-none = non, aucun, aucune, désactivé, désactivée, sans pendule, pas de pendule, sans limite, illimité, illimitée
typed-on = oui, activé, activée
typed-until = à, jusqu'à
typed-in = dans, d'ici
typed-at = at
typed-oclock = heure pile, heures pile
typed-am = du matin, heure du matin, heures du matin
typed-pm = de l'après-midi
typed-night = du soir, de la nuit
typed-noon = midi
typed-midnight = minuit
typed-dates = %d/%m/%Y, %d.%m.%Y, %Y-%m-%d

## The built-in variants

term-piece-king = Roi
    .the = le Roi
    .the-start = Le Roi
    .of = du Roi
    .your = ton Roi
    .no = aucun Roi
    .plural = Rois
term-piece-queen = Dame
    .the = la Dame
    .the-start = La Dame
    .of = de la Dame
    .your = ta Dame
    .no = aucune Dame
    .plural = Dames
term-piece-rook = Tour
    .the = la Tour
    .the-start = La Tour
    .of = de la Tour
    .your = ta Tour
    .no = aucune Tour
    .plural = Tours
term-piece-bishop = Fou
    .the = le Fou
    .the-start = Le Fou
    .of = du Fou
    .your = ton Fou
    .no = aucun Fou
    .plural = Fous
term-piece-knight = Cavalier
    .the = le Cavalier
    .the-start = Le Cavalier
    .of = du Cavalier
    .your = ton Cavalier
    .no = aucun Cavalier
    .plural = Cavaliers
term-piece-pawn = Pion
    .the = le Pion
    .the-start = Le Pion
    .of = du Pion
    .your = ton Pion
    .no = aucun Pion
    .plural = Pions
term-piece-dragon = Dragon
    .the = le Dragon
    .the-start = Le Dragon
    .of = du Dragon
    .your = ton Dragon
    .no = aucun Dragon
    .plural = Dragons
term-piece-dragon-king = Roi Dragon
    .the = le Roi Dragon
    .the-start = Le Roi Dragon
    .of = du Roi Dragon
    .your = ton Roi Dragon
    .no = aucun Roi Dragon
    .plural = Rois Dragons
term-piece-dragon-horse = Cheval Dragon
    .the = le Cheval Dragon
    .the-start = Le Cheval Dragon
    .of = du Cheval Dragon
    .your = ton Cheval Dragon
    .no = aucun Cheval Dragon
    .plural = Chevaux Dragons
term-piece-flying-dragon = Dragon volant
    .the = le Dragon volant
    .the-start = Le Dragon volant
    .of = du Dragon volant
    .your = ton Dragon volant
    .no = aucun Dragon volant
    .plural = Dragons volants
term-piece-drake = Dragonnet
    .the = le Dragonnet
    .the-start = Le Dragonnet
    .of = du Dragonnet
    .your = ton Dragonnet
    .no = aucun Dragonnet
    .plural = Dragonnets
term-piece-ryu = Ryu
    .the = le Ryu
    .the-start = Le Ryu
    .of = du Ryu
    .your = ton Ryu
    .no = aucun Ryu
    .plural = Ryus
term-piece-falcon = Faucon
    .the = le Faucon
    .the-start = Le Faucon
    .of = du Faucon
    .your = ton Faucon
    .no = aucun Faucon
    .plural = Faucons
term-piece-scorpion = Scorpion
    .the = le Scorpion
    .the-start = Le Scorpion
    .of = du Scorpion
    .your = ton Scorpion
    .no = aucun Scorpion
    .plural = Scorpions
term-piece-chancellor = Chancelier
    .the = le Chancelier
    .the-start = Le Chancelier
    .of = du Chancelier
    .your = ton Chancelier
    .no = aucun Chancelier
    .plural = Chanceliers
term-piece-archbishop = Archevêque
    .the = l'Archevêque
    .the-start = L'Archevêque
    .of = de l'Archevêque
    .your = ton Archevêque
    .no = aucun Archevêque
    .plural = Archevêques
term-piece-amazon = Amazone
    .the = l'Amazone
    .the-start = L'Amazone
    .of = de l'Amazone
    .your = ton Amazone
    .no = aucune Amazone
    .plural = Amazones
term-piece-ferz = Fers
    .the = le Fers
    .the-start = Le Fers
    .of = du Fers
    .your = ton Fers
    .no = aucun Fers
    .plural = Fers
term-piece-alfil = Alfil
    .the = l'Alfil
    .the-start = L'Alfil
    .of = de l'Alfil
    .your = ton Alfil
    .no = aucun Alfil
    .plural = Alfils

term-help-king = Un pas dans n'importe quelle direction.
term-help-queen = D'autant de cases que l'on veut, en ligne droite ou en diagonale.
term-help-rook = D'autant de cases que l'on veut, en ligne droite.
term-help-bishop = D'autant de cases que l'on veut, en diagonale.
term-help-knight = Saute de deux cases dans une direction et d'une sur le côté.
term-help-pawn = Un pas en avant, ou deux à son premier coup. Prend d'un pas en diagonale vers l'avant.
term-help-dragon = Se déplace comme une Dame ou un Cavalier.
term-help-dragon-king = Se déplace comme une Tour, ou d'un pas en diagonale.
term-help-dragon-horse = Se déplace comme un Fou, ou d'un pas en ligne droite.
term-help-flying-dragon = Une ou deux cases en diagonale, sans sauter.
term-help-drake = Se déplace comme un pion ou saute comme un Cavalier. Seul un coup de pion permet sa promotion.
term-help-ryu = Se déplace comme un Fou, ou répète un saut de Cavalier dans la même direction tant que les cases d'arrivée sont vides.
term-help-pawn-passed-pawns-6 = Un pas en avant, jamais deux. Prend d'un pas en diagonale vers l'avant.
term-help-falcon = Exactement trois pas, en combinant une direction orthogonale et une diagonale voisine. Il lui faut un chemin libre.
term-help-scorpion = Exactement quatre pas, en combinant une direction orthogonale et une diagonale voisine. Il lui faut un chemin libre.
term-help-dragon-courier-falcon = Exactement cinq pas, en combinant une direction orthogonale et une diagonale voisine. Il lui faut un chemin libre.
term-help-chancellor = Se déplace comme une Tour ou un Cavalier.
term-help-archbishop = Se déplace comme un Fou ou un Cavalier.
term-help-pawn-horde = Un pas en avant, ou deux depuis ses deux premières rangées. Prend d'un pas en diagonale vers l'avant. Un double pas depuis la première rangée ne permet pas la prise en passant.
term-help-ferz = Un pas en diagonale.
term-help-alfil = Saute d'exactement deux cases en diagonale.

term-variant-dragon-wars = Dragon Wars
term-variant-dragon-wars-ryu = Dragon Wars avec le Ryu
term-variant-passed-pawns-6 = Pions passés 6x6
term-variant-passed-pawns-7 = Pions passés 7x7
term-variant-passed-pawns-8 = Pions passés 8x8
term-variant-passed-pawns-9 = Pions passés 9x9
term-variant-passed-pawns-10 = Pions passés 10x10
term-variant-passed-pawns-11 = Pions passés 11x11
term-variant-falcon = Échecs du Faucon
term-variant-courier-falcon = Échecs du Courrier au Faucon
term-variant-courier-scorpion = Échecs du Courrier au Scorpion
term-variant-courier-dragon = Échecs du Courrier au Dragon
term-variant-chess = Échecs
term-variant-capablanca = Échecs Capablanca
term-variant-gothic = Échecs gothiques
term-variant-amazon = Échecs de l'Amazone
term-variant-chess960 = Échecs 960
term-variant-crazyhouse = Crazyhouse
term-variant-three-check = Trois échecs
term-variant-king-of-the-hill = Roi de la colline
term-variant-racing-kings = Course des Rois
term-variant-antichess = Qui perd gagne
term-variant-atomic = Atomique
term-variant-horde = Horde
term-variant-shatranj = Chatrang
term-variant-grand = Grands Échecs
term-variant-shuffled-dragon-wars = Dragon Wars aléatoire
term-variant-falcon-crazyhouse = Crazyhouse du Faucon

term-summary-dragon-wars = Toutes les pièces sauf le Roi sont des dragons, et les pions sautent aussi comme des Cavaliers.
term-summary-dragon-wars-ryu = Dragon Wars où le Ryu, un Fou qui enchaîne aussi les sauts de Cavalier, remplace le Dragon.
term-summary-passed-pawns-6 = Les armées commencent dos à dos, et chaque pion est à deux pas de la promotion.
term-summary-passed-pawns-7 = Une miniature dos à dos, avec un Faucon par camp.
term-summary-passed-pawns-8 = Dos à dos sur l'échiquier classique, avec deux Faucons par camp et sans roque.
term-summary-passed-pawns-9 = Dos à dos, avec deux Tours, deux Cavaliers, deux Fous et deux Faucons par camp.
term-summary-passed-pawns-10 = Dos à dos sur cent cases, avec une Dame et deux Faucons par camp.
term-summary-passed-pawns-11 = Le plus grand des jeux dos à dos, avec une Dame, deux Faucons et le Scorpion.
term-summary-falcon = Les échecs sur dix colonnes avec deux Faucons, qui font trois pas par n'importe quel chemin libre.
term-summary-courier-falcon = Douze colonnes, avec deux Faucons, un Scorpion et un Dragon par camp.
term-summary-courier-scorpion = Douze colonnes, avec deux Faucons et deux Scorpions par camp.
term-summary-courier-dragon = Une disposition maison : les Échecs du Courrier au Faucon sur dix rangées, pour laisser de la place au Dragon.
term-summary-chess = Le jeu classique.
term-summary-capablanca = Les échecs sur dix colonnes, avec un Archevêque et un Chancelier.
term-summary-gothic = Les pièces de Capablanca, dans une disposition qui protège tous les pions.
term-summary-amazon = Les échecs où la Dame cède sa place à une Amazone, qui saute aussi comme un Cavalier.
term-summary-chess960 = Les échecs depuis l'une des 960 positions initiales tirées au sort.
term-summary-crazyhouse = Les pièces que tu prends deviennent les tiennes, à parachuter sur l'échiquier.
term-summary-three-check = Les échecs où l'on gagne aussi en faisant échec trois fois.
term-summary-king-of-the-hill = Les échecs où un Roi gagne aussi en atteignant le centre.
term-summary-racing-kings = Les deux Rois font la course jusqu'à la huitième rangée, et il est interdit de faire échec.
term-summary-antichess = La prise est obligatoire, et tu gagnes en perdant toutes tes pièces.
term-summary-atomic = Chaque prise est une explosion, et on gagne en faisant exploser le Roi adverse.
term-summary-horde = Les 36 pions blancs doivent mater avant que les Noirs ne les aient tous pris.
term-summary-shatranj = L'ancêtre des échecs, avec un Fers et des Alfils là où viendront la Dame et les Fous.
term-summary-grand = Les échecs sur dix colonnes et dix rangées, avec un Archevêque et un Chancelier.
term-summary-shuffled-dragon-wars = Une variante maison : Dragon Wars de Bob Greenwade, avec les pièces mélangées comme aux Échecs 960.
term-summary-falcon-crazyhouse = Une variante maison : les Échecs du Faucon de George Duke, où l'on parachute les pièces prises.

term-credit-courier-dragon = George Duke, avec une disposition maison

## The web board

## Web board: every page

page-brand = Dragonpost
page-my-games = Mes parties
page-needs-scripts = Cet échiquier a besoin de JavaScript. Tout peut aussi se jouer sur Discord.
page-settings = Paramètres
page-theme = Échiquier
page-theme-wood = Bois
page-theme-green = Vert
page-theme-blue = Bleu
page-theme-color-blind = Daltonisme
page-letters = Lettres sur les pièces
page-confirms = Confirmer chaque coup
page-sign-out = Se déconnecter
page-cancel = Annuler
page-dismiss = Fermer
page-variant = Variante
page-white = Blancs
page-black = Noirs
script-white = Blancs
script-black = Noirs
script-connection-lost = Connexion perdue. Nouvelle tentative…
script-connection-back = Connexion rétablie.
script-unreachable = Dragonpost ne répond pas. Vérifie ta connexion et réessaie.
script-signed-out = Ta session est fermée. Utilise /web sur Discord pour obtenir un nouveau lien.

## Web board: signing in

page-signing-in = Connexion en cours…
page-try-again = Réessayer
script-sign-in-failed = Connexion impossible
script-sign-in-no-token = Utilise /web sur Discord pour obtenir ton lien privé.

## Web board: the board

page-flip = Retourner l'échiquier
page-steps = Parcourir les coups
page-step-first = Position initiale
page-step-back = Coup précédent
page-step-forward = Coup suivant
page-step-last = Dernier coup
page-moves = Coups
page-rules = Règles
page-pieces = Pièces
page-keys = Clavier
page-keys-board = Sur l'échiquier, les touches fléchées vont de case en case. Entrée ou Espace choisit une pièce puis sa case, et Échap la relâche.
page-keys-steps = Page précédente et Page suivante parcourent les coups. Hors de l'échiquier, Gauche, Droite, Début et Fin aussi.
page-conditional = Coups conditionnels
page-conditional-clear = Les effacer
script-board = Échiquier ({ $variant }), vu du côté des { $color }
script-white-piece = { $piece } des Blancs
script-black-piece = { $piece } des Noirs
script-empty = vide
script-square = { $square }, { $details }
script-mark-selected = sélection
script-mark-move = déplacement
script-mark-capture = prise
script-mark-castle = roque
script-mark-reach = à portée
script-mark-blocked = chemin bloqué
script-mark-check = en échec
script-mark-goal = objectif
script-mark-promoted = pièce promue
script-mark-drop = parachutage
script-in-hand = { $piece } en réserve
script-slot = { $piece }, { $count } en réserve
script-checks-given = Échecs donnés : { $given } sur { $of }
script-piece-on = { $piece } en { $square }
script-reaches = Cette pièce peut aller en { $squares }.
script-reaches-nothing = Cette pièce n'a aucun coup.
script-paths-open = chemins libres : { $open } sur { $total }
script-paths-to = Chemins libres vers { $square } : { $open } sur { $total }.
script-paths-blocked = Blocage en { $squares }.
script-paths-unsafe = Son Roi serait en échec.
script-captured = Pièces prises : { $pieces }
script-captured-count = { $count } × { $piece }
script-pick-promotion = Promouvoir en
script-pick-castling = Choisis ton roque
script-pick-move = Quel coup ?
script-move-white = { $number }. { $san }
script-move-black = { $number }… { $san }
script-starting-position = Position initiale.
script-conditional-cleared = Coups conditionnels effacés.

## Web board: my games

page-welcome = Ton échiquier est prêt
page-welcome-text = Dans Dragon Wars, toutes les pièces sauf le Roi sont des dragons. Touches-en une pour voir comment elle se déplace.
page-welcome-play = Jouer à Dragon Wars
page-welcome-friends = Pour jouer entre amis, utilise /challenge sur Discord. La partie apparaîtra ici.
page-group-my-turn = À toi de jouer
page-group-waiting = Trait à l'adversaire
page-group-watched = Suivies
page-group-finished = Terminées
page-computer = Jouer contre l'ordinateur
page-level = Niveau
page-color = Ta couleur
page-either-color = Au hasard
page-start = Lancer la partie
page-analyses = Échiquiers d'analyse
page-analyses-text = Réfléchis sur ton propre échiquier, à partir d'une FEN, d'un PGN ou d'une position que tu composes.
page-open-editor = Nouvelle analyse
script-time-left = Il reste { $time }
script-time-up = Temps écoulé
script-title-count = ({ $count }) { $title }
script-games-waiting = Parties qui t'attendent : { $count }.

## Web board: a game

page-confirm = Confirmer
page-stay = Rester ici
page-moving-on = Coup joué. Passons à ta partie suivante…
page-next-game = Partie suivante
page-analyse = Analyser
page-present = Retour à la partie
page-no-moves = Aucun coup pour l'instant.
page-accept = Accepter
page-decline = Refuser
page-offer-draw = Proposer la nulle
page-claim-draw = Réclamer la nulle
page-claim-game = Réclamer la victoire
page-ask-takeback = Demander une reprise
page-abort = Annuler la partie
page-resign = Abandonner
script-ask-resign = Abandonner cette partie ?
script-ask-abort = Annuler cette partie ? Elle se terminera sans résultat.
script-ask-claim-game = Réclamer la victoire, puisque ton adversaire a cessé de jouer ?
script-ask-offer-draw = Proposer la nulle à ton adversaire ?
script-confirm-move = { $move }. Confirme ou annule.
script-move-cancelled = Coup annulé.
script-looking-back = Après { $move }
script-title-my-turn = À toi de jouer · { $title }
script-clock = Pendule des { $color }
script-days-and-time = { $days } { $time }

## Web board: analysis

page-analysis = Analyse
page-draw = Tracer des flèches
page-clear-arrows = Effacer les flèches
page-continuations = Suites
page-typed-moves = Saisir des coups
page-typed-play = Jouer
page-note = Note privée
page-note-prompt = Que vois-tu ici ?
page-promote = Remonter
page-remove = Supprimer
page-engine = Ligne du moteur
page-engine-add = Ajouter à l'arbre
page-make-conditional = Rendre cette branche conditionnelle
page-conditional-help = Joue les coups que tu prévois, chacun avec ta réponse. Personne d'autre ne les voit.
page-share = Exporter
page-fen = FEN
page-copy = Copier
page-download = Télécharger le PGN
page-keys-analysis = Dans la liste des coups, Haut et Bas changent de branche. Trace des flèches en faisant glisser avec le bouton droit, ou active « Tracer des flèches » et choisis deux cases.
script-tree-start = Début
script-tree-now = actuel
script-draw-title = Tracé
script-draw-help = Fais glisser, ou choisis deux cases, pour tracer une flèche. Choisis deux fois la même pour un cercle. Refais un tracé pour l'effacer.
script-mark-arrow-start = départ de la flèche
script-mark-arrow = flèche vers { $square }
script-mark-ring = case entourée
script-arrow-drawn = Flèche de { $from } à { $to }.
script-ring-drawn = Cercle en { $square }.
script-arrow-erased = Tracé effacé.
script-arrows-full = Plus de place pour une flèche ici : la limite est de { $limit }.
script-note-saved = Enregistrée
script-note-unsaved = Pas encore enregistrée, mais gardée dans ce navigateur. { $reason }
script-ask-remove = Supprimer { $move }, avec ses notes et toute sa suite ?
script-promoted = Branche remontée.
script-engine-thinking = Réflexion…
script-if-any-move = Sur n'importe quel coup, jouer { $move }
script-conditional-saved = Coups conditionnels enregistrés.
script-copied = Copié
script-copy-by-hand = La FEN est sélectionnée, prête à être copiée.

## Web board: the editor

page-editor = Nouvelle analyse
page-palette = Pièce à placer
page-tool-move = Déplacer les pièces
page-tool-erase = Effacer
page-set-up = Composer une position
page-clear-board = Vider l'échiquier
page-starting-position = Position initiale
page-turn = Trait
page-castling = Autoriser le roque si les pièces sont sur leurs cases de départ
page-analyse-position = Analyser cette position
page-paste = Ou colle une FEN ou un PGN
page-analyse-text = Analyser
page-keys-editor = Sur l'échiquier, tape la lettre d'une pièce pour la placer : majuscule pour les Blancs, minuscule pour les Noirs. Suppr vide la case.
script-board-cleared = L'échiquier est vide.

## Web board: puzzles, hints and reviews

page-puzzle = Problème
page-open-puzzle = Résoudre plutôt un problème
page-next-puzzle = Problème suivant
page-hint = Indice
page-solution = Solution
page-review = Bilan
