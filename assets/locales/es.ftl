### Spanish, for Spain and Latin America.
### A model translation, which no native speaker has checked. docs/languages.md says how to correct it.

## The language itself

language-name = Español
discord-locales = es-ES, es-419
piece-letters = R D T A C P
# The forms of a piece's or a colour's name: `el` has the definite article, `el-inicio` has it at the start of a sentence,
# `del` is "of the", `ningun` is "no" or "not any", and `plural` has no article.
unlisted-name = { $name }
    .el = la pieza { $name }
    .el-inicio = La pieza { $name }
    .del = de la pieza { $name }
    .ningun = ninguna pieza { $name }
    .plural = piezas { $name }
span-days = { $count } d
span-hours = { $count } h
span-minutes = { $count } min
span-seconds = { $count } s

list-and = { $first } y { $last }
list-or = { $first } o { $last }

## render/names

move-castles = { $mover } enroca en { $to }, { $partner } a { $partner_to }
move-takes-en-passant = { $mover } de { $from } captura al paso en { $to }
move-takes = { $mover } de { $from } captura { $victim } en { $to }
move-drops = { $mover } se reintroduce en { $to }
whole-rank = la fila { $rank }
end-stalemate = Rey ahogado.
end-drawn = Son tablas.
end-goal-drawn = Los dos Reyes han llegado a la meta, así que son tablas.
end-goal = El Rey { FORM($winner, "del") } ha llegado a la meta y gana.
end-no-move = { FORM($color, "el-inicio") } no tienen jugadas, así que ganan { FORM($winner, "el") }.
end-no-pieces = { FORM($color, "el-inicio") } se han quedado sin piezas, así que ganan { FORM($winner, "el") }.
end-checks = { FORM($winner, "el-inicio") } han dado el jaque de la victoria.
end-blast = El Rey { FORM($loser, "del") } ha explotado, así que ganan { FORM($winner, "el") }.
end-bared = El Rey { FORM($loser, "del") } se ha quedado solo, así que ganan { FORM($winner, "el") }.
move-goes = { $mover } de { $from } a { $to }
move-promotes = { $played }, coronando en { $piece }
piece-plural = { FORM($name, "plural") }

## render/words

scene-title = { $title }.
scene-turn = Juegan { FORM($color, "el") }.
scene-captures = { FORM($color, "el-inicio") } han capturado { $pieces }.
scene-hand = { FORM($color, "el-inicio") } tienen en reserva { $pieces }.
scene-checks = { FORM($color, "el-inicio") } han dado { $given } de { $checks } jaques.
scene-goal = La meta está en { $squares }.
scene-own-goal = La meta { FORM($color, "del") } está en { $squares }.
scene-promoted = Piezas coronadas: { $squares }.
scene-army = { $color }: { $pieces }.
scene-counted-pieces =
    { $count ->
        [one] { $count } { $name }
       *[other] { $count } { $names }
    }
scene-placed-pieces =
    { $count ->
        [one] { $name } en { $squares }
       *[other] { $names } en { $squares }
    }

## language/text

color-white = Blancas
    .el = las blancas
    .el-inicio = Las blancas
    .del = de las blancas
    .ningun = ninguna pieza blanca
    .plural = blancas
color-black = Negras
    .el = las negras
    .el-inicio = Las negras
    .del = de las negras
    .ningun = ninguna pieza negra
    .plural = negras

## render/crosstable

crosstable-points = Pts
crosstable-tie-break = SB

## render/diagram

diagram-landing = a { $long } casillas en una dirección y { $short } hacia un lado, por cualquiera de { $paths } caminos
diagram-landings-or = { $first }; o { $next }
diagram-landings = Cae { $landings }.
diagram-title = Cómo se mueve { FORM($piece, "el") }

## render/painter

banner-turn = Juegan { FORM($color, "el") }

## render/scene

scene-played = Se jugó: { $played }.
scene-best = Lo mejor: { $best }.
scene-last-move = Última jugada, { FORM($color, "del") }: { $played }.
scene-checkmated = { FORM($color, "el-inicio") } han recibido jaque mate.
scene-blast = La explosión destruyó { $pieces }.
scene-capturer = { FORM($name, "el") } atacante
scene-blasted-piece = { FORM($name, "el") } { FORM($color, "del") } en { $square }
scene-in-check = { FORM($color, "el-inicio") } están en jaque.
banner-to-play = Jugada { $number }: juega { $name }
banner-played-last = Jugada { $number }: { $name }

## notation/variant/diagram

diagram-none = aquí no hay ninguna definición: ni TOML con `[[pieces]]` ni el `name:id:moves:image:squares` de un diagrama
diagram-too-many-pieces = un diagrama puede incluir { $limit } piezas como máximo
diagram-several = aquí hay más de un diagrama
diagram-script = no se admiten reglas programadas, y la página tiene `{ $script }`
diagram-holes = no se admiten huecos en el tablero
diagram-hand = los dos bandos deben tener el mismo número de ejemplares { FORM($name, "del") } junto al tablero
diagram-idle-spare = { FORM($name, "el") } que hay junto al tablero nunca entra en juego, porque no figura en `promoChoice`
diagram-royal-types = no se admiten varios Reyes, y `royal` nombra más de un tipo
diagram-no-royal = el juego necesita un Rey, y `royal` no nombra ninguna de las piezas

diagram-kings-listed-last =
    { $count ->
        [0] no se admite un bando sin Rey: { FORM($name, "el") } es la pieza real, por cerrar la lista, y { FORM($color, "el") } tienen 0
       *[other] no se admiten varios Reyes: { FORM($name, "el") } es la pieza real, por cerrar la lista, y { FORM($color, "el") } tienen { $count }
    }
diagram-kings-named =
    { $count ->
        [0] no se admite un bando sin Rey: { FORM($name, "el") } es la pieza real, según `royal`, y { FORM($color, "el") } tienen 0
       *[other] no se admiten varios Reyes: { FORM($name, "el") } es la pieza real, según `royal`, y { FORM($color, "el") } tienen { $count }
    }

## notation/betza/directions

betza-half = `h` no designa ninguna mitad de los movimientos de este átomo

## notation/betza

betza-brackets = no leo los corchetes; une los tramos de un movimiento con `a`, como en `yafsF`
betza-tame = no puede capturar un Rey
betza-captures-on-the-way = captura por el camino, como el León, y un movimiento solo puede capturar donde termina
betza-hops-on-the-way = salta sobre una pieza por el camino; antes de un giro solo puede ir `mp` en un único paso, que pasa por encima de lo que haya
betza-leg-modifier = `n` no puede ir en ningún tramo de un movimiento con giro, ni `y` en el último
betza-too-many-legs = un movimiento tiene como máximo { $legs } tramos, y los movimientos con giro de una pieza, { $trails } recorridos, contando cada giro y cada longitud
betza-crosses-itself = puede pasar dos veces por una casilla
motion-vaults = { $motion }, por encima de lo que haya
motion-then-on = { $first }, luego sigue de frente { $next }
motion-then-outward = { $first }, luego gira hacia fuera y sigue { $next }
motion-then-square = { $first }, luego gira en ángulo recto y sigue { $next }
motion-then-back = { $first }, luego gira bruscamente hacia atrás y sigue { $next }
betza-jump = es un movimiento que obliga a saltar o que omite una casilla
betza-crooked = es un recorrido en zigzag
betza-circular = es un recorrido circular
betza-wraps = sale por un borde del tablero y entra por el otro
betza-captures-own = captura piezas de su propio bando
betza-only-checks = es un movimiento que solo da jaque
betza-lends = presta movimientos a otras piezas
betza-moves-another = mueve otra pieza
betza-anywhere = salta a cualquier casilla
betza-imitates = imita la última pieza que se movió
betza-long-leap = alarga un salto a más de tres casillas
betza-range-by-rank = es un alcance que depende de la fila
betza-drop = reintroduce una pieza de la reserva
betza-unknown = { $symbol } no es notación de Betza
betza-unsupported = no se admite `{ $term }`: { $why }
betza-too-long = puede haber { $limit } caracteres como máximo
betza-dangling = falta un átomo después de `{ $modifiers }`
betza-castling = el enroque es un primer movimiento lateral de varias columnas, como `isO2` o `ilO3`
betza-by-square = `ii` es un movimiento que depende de la casilla
betza-en-passant = un deslizamiento no puede saltar de todos modos; para permitir que lo capturen al paso, escribe `nn`, o `n` después de `i`
betza-hops-once = un movimiento salta sobre una pieza una vez como máximo, y ese salto no puede ser bloqueable
betza-short-hop = solo una pieza de alcance ilimitado puede saltar sobre otra
betza-lame-oblique = los programas no coinciden en qué casillas cortan un salto oblicuo bloqueable; `afsW` es el caballo del xiangqi
betza-lame-rider = una pieza que encadena saltos largos no puede ser bloqueable
betza-disputed-pair = los programas no coinciden en el par `{ $pair }`; indica cada dirección con `f`, `b`, `l` y `r`, como en `ffN` o `rrN`, o ponla en un término aparte

## notation/fen

setup-kings = { FORM($color, "el") } tienen { $kings } Reyes y necesitan exactamente uno
setup-kingless = { FORM($color, "el") } no tienen Rey en esta variante
setup-king-in-hand = un Rey no puede estar en la reserva
setup-not-promoted = la pieza de { $square } está marcada como coronada, y nada corona en esa pieza
setup-checks = se escriben los jaques que le faltan a cada bando, como { $checks }+{ $checks }, y a ninguno pueden faltarle más
setup-forbidden-check = { FORM($color, "el") } están en jaque, y esta variante lo prohíbe
fen-no-hands = en esta variante no hay piezas en reserva, así que su FEN no lleva `[` ni `~`
fen-hands = puede haber { $limit } piezas en reserva como máximo
setup-check = { FORM($color, "el") } están en jaque, pero no es su turno
setup-pawn-on-edge = no puede haber un peón en { $square }, en la primera o la última fila
setup-castling = { FORM($color, "el") } tienen un derecho de enroque que este juego o la colocación de las piezas no permiten
setup-en-passant = ningún avance doble puede haber pasado por { $square } en la última jugada
setup-off-board = hay una pieza fuera del tablero
setup-moved = el séptimo campo incluye { $square }, pero ahí no hay ninguna pieza que pueda haber salido de su casilla inicial y vuelto a ella
fen-too-long = un FEN tiene { $limit } caracteres como máximo
fen-fields = un FEN tiene de uno a siete campos separados por espacios, y este tiene { $found }
fen-seventh-field = el séptimo campo no indica una casilla de este tablero
fen-turn = el bando que juega debe ser w o b
fen-en-passant = el campo de captura al paso no indica una casilla de este tablero
fen-quiet-plies = el contador de las cincuenta jugadas debe ser un número entero
fen-move-number = el número de jugada debe ser un número entero
fen-ranks = el tablero tiene { $expected } filas, y la posición tiene { $found }
fen-files = la fila { $rank } no suma { $expected } casillas
fen-letter = este juego no tiene ninguna pieza con la letra { $letter }
fen-castling = el campo de enroque debe ser -, o bien letras de KQkq o de las columnas de las Torres, sin repetir

## notation/pgn/read

pgn-no-game = aquí no hay ninguna partida: ni etiquetas ni líneas que empiecen por una jugada
pgn-unclosed-comment = aquí se abre un comentario que no se cierra
pgn-unclosed-variation = aquí se abre una variante que no se cierra
pgn-stray = este { $bracket } no cierra nada
pgn-too-deep = las variantes pueden anidarse hasta { $limit } niveles
pgn-tag = una etiqueta se escribe [Nombre "valor"], en una sola línea y con { $limit } bytes como máximo
pgn-too-long = una partida puede tener hasta { $tags } etiquetas y { $plies } medias jugadas
pgn-variant = la etiqueta Variant indica una variante que no conozco
pgn-fen = en la etiqueta FEN, { $cause }
pgn-results = la etiqueta Result dice { $tag }, y las jugadas terminan en { $written }
pgn-number = una jugada lleva el número { $written } donde corresponde el { $due }
pgn-text-before-moves = las jugadas de una partida deben empezar una línea o ir después de sus etiquetas
pgn-move = la jugada no se puede hacer

## notation/variant/compile

board-sides = un tablero de { $files }x{ $ranks } se sale del límite: debe tener de { $least } a { $most } columnas y filas
definition-array = en la disposición inicial, { $cause }
definition-king = exactamente una pieza debe tener `role = "king"`
definition-promotion = una pieza no puede coronar en un Rey ni en otra pieza que corone, y no se puede repetir ninguna opción
definition-castling = la disposición inicial no tiene ninguna casilla en la que el Rey pueda enrocar como se describe
definition-castling-distance = un enroque de { $files } columnas llevaría al Rey hasta la pieza del extremo de su fila o más allá; con los movimientos `K` no enroca, y con `KilO2` enroca por un solo lado
definition-illegal-array = la disposición inicial no es una posición legal: { $cause }
definition-id = el identificador debe constar de minúsculas, cifras y guiones, hasta { $limit } en total
subject-name = el nombre
subject-summary = el resumen
subject-credit = la autoría
definition-too-many-pieces = una variante puede tener { $limit } tipos de pieza, y esta tiene { $found }
definition-letter-twice = hay dos piezas con la letra { $letter }
definition-too-many-paths = las piezas suman { $paths } saltos, direcciones y caminos, y el límite es { $limit }
definition-no-such-letter = ninguna pieza tiene la letra { $letter }
definition-no-such-promotion = ninguna pieza tiene la letra { $letter }, que figura en `promotions`
definition-decided = según las reglas de esta variante, la partida ya está decidida en la posición inicial
diagram-displaced = { FORM($name, "el") } no está en el tablero, porque otras piezas posteriores ocupan todas sus casillas
warning-never-lost = nunca se podrá coronar en { $name }, porque esa pieza no empieza en el tablero ni junto a él
warning-idle-shuffle = parece que el sorteo no permite más posición que la habitual
warning-over-at-once = con esta posición inicial, la partida terminaría de inmediato
definition-no-promotions = { FORM($name, "el") } corona, pero no tiene en qué convertirse
definition-promotion-zone = la zona de coronación no puede abarcar { $ranks } filas en este tablero
definition-castling-twice = el enroque aparece tanto en los movimientos del Rey como en `[castling]`

## notation/variant/diagram/array

diagram-square = `{ $item }` no es una casilla ni un intervalo ascendente de casillas de este tablero

## notation/variant/diagram/choices

diagram-promotion = no se admite `promoChoice` tal como está: requiere { $rule }
diagram-unknown-choice = en `promoChoice`, `{ $ids }` no designa ninguna pieza y se pasa por alto
diagram-shuffle = en `shuffle`, { $id } no designa ninguna pieza
feature-promotion-by-rank = una elección que depende de la fila
feature-promotion-to-king = coronar en un Rey y, por tanto, varios Reyes
feature-promotion-twice = coronar en una pieza que también corona

## notation/variant/diagram/items

diagram-stray-setting = un ajuste se escribe `key=value`
diagram-stray-piece = una pieza necesita todos los campos de `name:id:moves:image:squares`, en una sola línea
diagram-stray-squares = estas casillas no son de ninguna pieza: las de cada pieza forman una sola lista, como `a2-h2` o `b1,g1`, en la línea de esa pieza

## notation/variant/diagram/settings

feature-hands = piezas en reserva
feature-shogi-promotion = una coronación como la del shogi, con un tipo propio para cada pieza
feature-symmetric-shuffle = parejas que se sortean de forma simétrica, marcadas con `:`
diagram-stalemate = `stalemate` debe ser draw, win o loss
feature-baring = la derrota por quedarse solo con el Rey
feature-iron = piezas que no se pueden capturar
feature-trade-limits = límites al cambio de piezas
feature-gating = piezas que entran por la casilla que otra deja libre
feature-zones = piezas confinadas en zonas
feature-morph = piezas que cambian de tipo en ciertas casillas
feature-capture-rules = reglas especiales para ciertas capturas
feature-spells = piezas que afectan a sus vecinas
diagram-number = `{ $key }` debe ser un número entero de 0 a 255
diagram-symmetry = `symmetry` debe ser mirror, rotate o none
diagram-unsupported = no se admite `{ $key }`: requiere { $rule }
diagram-unknown-key = no conozco el ajuste `{ $key }`; si no afecta al juego, quítalo

## notation/variant/file

definition-one-line = { $cause } (todo el texto está en una sola línea, y TOML necesita sus saltos de línea)
definition-format = esta versión lee el formato { $known }, y el archivo tiene el formato { $found }

## notation/variant/markup

name-shape = { $subject } debe empezar por una letra o una cifra y tener { $limit } caracteres como máximo
name-symbol = { $subject } no puede contener { $symbol }
sentence-too-long = { $subject } puede tener { $limit } caracteres como máximo
sentence-link = { $subject } no puede contener un enlace
sentence-markup = { $subject } no puede contener { $symbol }, que el chat interpretaría como formato

## notation/variant

definition-unknown-key = la clave `{ $key }` no corresponde aquí
definition-value = en `{ $key }`, { $cause }
definition-missing-key = falta la clave `{ $key }`
definition-missing-piece-key = a esta pieza le falta `{ $key }`
definition-unknown-base = no hay ninguna variante `{ $name }` que sirva de base
definition-without = la base no tiene ninguna clave ni pieza `{ $item }` que omitir
definition-without-base = `without` necesita un `based_on`
definition-goal = `goal` debe ser centre, top-rank, far-rank o casillas de este tablero, como `d4 e4`
definition-shuffle = cada grupo de `shuffle` necesita al menos dos letras, y no se puede repetir ninguna
definition-opposite-colors = `opposite_colors` solo puede incluir piezas que se sorteen
definition-shuffle-symmetry = para sortearlas, cada pieza negra debe tener enfrente una blanca igual, por reflejo o por giro
definition-shuffle-colors = la propia disposición inicial debe tener esas piezas en casillas de distinto color
definition-promote-if-lost = `promote_if_lost` incluye { $letter }, que no está en `promotions`
mix-needs-a-king = `{ $key }` necesita un Rey que sea pieza real, y `royal` no se lo da a ningún bando; si la clave viene de la base, inclúyela en `without`
mix-needs-both-kings = `{ $key }` necesita que los dos bandos tengan un Rey que sea pieza real
mix-counts-forbidden-checks = `checks_to_win` cuenta los jaques, y `checks` los prohíbe
mix-no-win = si los jaques están prohibidos nadie puede dar mate, así que hace falta otra forma de ganar, como `goal`
mix-race = `race` necesita un `goal`
mix-hands-blast = `hands` conserva la pieza capturada, y `blast` la destruye
mix-hands-lost = `promote_if_lost` necesita que se pierdan piezas, y con `hands` solo cambian de bando
mix-hands-quiet = con `hands` no hay tablas por jugadas sin progreso, así que omite `quiet_moves` o inclúyelo en `without`
mix-hands-promoted = con `hands` solo puede coronar un tipo de pieza, para que una pieza capturada pueda volver a ser de ese tipo
piece-first-move-ranks = el `first_move_ranks` { FORM($name, "del") } necesita un primer movimiento, marcado con `i`, y filas de 1 a { $most }
piece-spares = { FORM($name, "el") } tiene `spares`, así que debe estar en `promote_if_lost`
rule-on-ranks = { $rule }, desde su fila { $ranks }
definition-too-long = una definición puede ocupar { $limit } KiB como máximo
definition-line = línea { $line }: { $cause }

## notation/variant/piece

subject-piece-name = el nombre de una pieza
piece-moves = en los movimientos { FORM($name, "del") }, { $cause }
piece-walks = { FORM($name, "el") } puede dar de { $least } a { $most } pasos
subject-help = la ayuda { FORM($name, "del") }
piece-letter = { FORM($name, "el") } necesita como letra una mayúscula de la A a la Z
piece-no-moves = { FORM($name, "el") } no tiene movimientos
piece-too-many-moves = { FORM($name, "el") } supera los { $limit } saltos y direcciones que puede tener una pieza
piece-castles = { FORM($name, "el") } no puede enrocar, porque no es la pieza real
piece-king-exposed = { FORM($name, "el") } es la pieza real, así que no se puede capturar al paso
piece-king-promotes = { FORM($name, "el") } es la pieza real, así que no puede coronar
piece-art = { FORM($name, "el") } pide un dibujo que no tenemos

## notation/variant/prose

bearing-forward = hacia delante
bearing-backward = hacia atrás
bearing-sideways = hacia los lados
bearing-forward-backward = hacia delante o hacia atrás
bearing-forward-sideways = hacia delante o hacia los lados
bearing-backward-sideways = hacia atrás o hacia los lados
way-straight = en línea recta
way-diagonal = en diagonal
leap-oblique = { $long } casillas en una dirección y { $short } hacia un lado
leap-in-line = { $long } casillas { $way }
way-in-leaps = por una línea de { $leaps }
motion-step = un paso { $way }
motion-leap = con un salto de { $leap }
motion-any-path = { $leap } por cualquier camino libre
motion-walk = { $leap } sin saltar
motion-short-slide = hasta { $range } casillas { $way }
motion-short-ride = por una línea de hasta { $range } { $leaps }
motion-hop = { $along }, saltando exactamente una pieza
motion-grasshop = { $along } hasta justo detrás de la primera pieza
rule-goes = Se mueve { $motion }
rule-goes-en-passant = Se mueve { $motion }, y así también captura al paso
rule-quiet = Se mueve { $motion }, sin capturar
rule-quiet-en-passant = Se mueve { $motion }, sin capturar salvo al paso
rule-captures = Para capturar, se mueve { $motion }
rule-captures-en-passant = Para capturar, también al paso, se mueve { $motion }
rule-only-en-passant = Captura, solo al paso, moviéndose { $motion }
rule-always = { $rule }.
rule-first-move = { $rule }, en su primer movimiento.
rule-never-promotes = { $rule }, y así nunca corona.
rule-first-move-never-promotes = { $rule }, en su primer movimiento, y así nunca corona.
bearing-ranks-forward = { $ranks } hacia delante
bearing-ranks-back = { $ranks } hacia atrás
bearing-files-either = { $files } hacia un lado
bearing-files-right = { $files } a la derecha
bearing-files-left = { $files } a la izquierda
motion-only = { $motion }, pero solo { $bearing }
motion-knight = como un Caballo
motion-long-knight = como un Caballo de salto más largo, { $leap }
leaps-knight = saltos de Caballo
leaps-other = saltos de { $leap }
way-bearing = { $line } { $bearing }
motion-rook = como una Torre
motion-bishop = como un Alfil
motion-slide = cualquier distancia { $way }

## chat/views/notices

greeting =
    Gracias por añadir **Dragonpost**, que organiza partidas por correspondencia de variantes de ajedrez. Cualquiera puede empezar con `/play` o `/help`.
    Para moderadores: `/admin check` indica si tengo los permisos que necesito, y con `/admin settings` se eligen el canal de las partidas, y la variante y el reloj predeterminados. Para que otras personas puedan usar `/admin`, abre Ajustes del servidor, Integraciones, Dragonpost.
notice-forum-post = Nueva partida. A continuación, el tablero.
notice-draw-declined = { $player } rechaza las tablas en { $title }.
notice-takeback-declined = { $player } no acepta deshacer la jugada en { $title }.
notice-vacation-over = { $player } ha vuelto de vacaciones y su reloj corre de nuevo.
notice-vacation-ending = { $player }, tus vacaciones terminan { $when } y tus relojes volverán a correr. Puedes alargarlas con `/vacation days:`.
notice-rehomed = La partida continúa aquí.
notice-repaired = He reparado el registro de esta partida. No se ha perdido ninguna jugada, y el reloj de este turno empieza de nuevo.
notice-started = Empieza la partida de **{ $variant }**: { $white } lleva las blancas y { $black }, las negras. Pulsa Mover o usa `/move`.
notice-started-plainly = Empieza la partida #{ $number }: { $white } lleva las blancas y { $black }, las negras.
notice-offer-question = { $player }, ¿aceptas?
notice-time-given = { $giver } le da { $time } más a { $taker } en { $title }.
notice-new-deadline = Ahora el plazo vence { $when }, el { $date }.
notice-missed = { $player }, yo estaba sin conexión cuando escribiste tu jugada. ¿Juego { $named }?
menu-move = Elige una jugada
button-cancel = Cancelar
notice-set-aside = El registro de la partida #{ $number } está dañado, así que la he apartado sin resultado, y su torneo o escalera sigue adelante. Un moderador aún puede decidirla con `/admin adjudicate`.
notice-ruling-reason = Motivo: { $reason }
notice-returned = Ya puedo volver a publicar esta partida, y su reloj está en marcha.
notice-departed = { $player } ha salido del servidor, así que no puedo enviarle recordatorios de { $title }.
notice-departed-timed = Su reloj sigue corriendo.
notice-departed-untimed = Tras { $days } días sin jugadas, puedes terminarla con `/game claim`. Un moderador puede hacerlo antes con `/admin adjudicate`.
news-played = { $player } jugó **{ $played }**.
news-conditional =
    { $count ->
        [one] Hubo respuesta con una jugada condicional
       *[other] Siguieron jugadas condicionales
    }: { $replies }.
news-taken-back =
    { $plies ->
        [one] Se ha deshecho { $plies } jugada.
       *[other] Se han deshecho { $plies } jugadas.
    }
news-reopened = Se ha reabierto la partida.
notice-ruled =
    { $ruling ->
        [white] Un moderador adjudicó la victoria a las blancas en { $title }.
        [black] Un moderador adjudicó la victoria a las negras en { $title }.
        [draw] Un moderador declaró tablas en { $title }.
        [abort] Un moderador anuló { $title }.
        [reopen] Un moderador reabrió { $title }.
       *[move] Un moderador trasladó { $title }.
    }
notice-vacation-spent =
    { $player }, se te acabó el tiempo en { $title }, así que he gastado un día de tus vacaciones. Tus relojes están parados hasta el { $date }, y mientras tanto puedes mover. Te { $left ->
        [one] queda { $left } día
       *[other] quedan { $left } días
    }.
notice-claimable = { $player }, { $opponent } lleva { $days } días sin mover en { $title } y ya recibió una advertencia. Puedes reclamar la partida o seguir esperando.

## chat/protocol/attachment

alt-legend = Las piezas: { $pieces }
alt-piece = { $name }: { $help }
alt-diagrams = Cómo se mueve cada pieza. { $moves }
alt-replay = La partida, jugada a jugada. Posición final: { $position }
alt-crosstable-row = { $name }, { $points } puntos: { $results }.
alt-crosstable = El cuadro cruzado. { $rows }
alt-gallery = Las posiciones iniciales de { $names }.

## chat/protocol/markdown

name-computer = Dragonpost nivel { $level }
mention-erased = un exjugador
link-board = [tablero](<{ $url }>)

## chat/protocol/message

menu-more = Más, desde { $first }
no-files = Aquí no puedo enviar archivos. Pídemelo por mensaje directo.

## chat/protocol/page

page-sentence = { $label }.
page-number = Página { $page } de { $pages }
page-previous = Página anterior
page-next = Página siguiente

## chat/views/boards

button-play-computer = Contra la máquina
board-last-move = Última jugada: **{ $played }**
board-no-moves = Aún no hay jugadas.
board-outage = Estuve sin conexión durante { $time }. Ese tiempo se ha devuelto al reloj.
board-player-time = { $player } ({ $time })
board-players = { $white } contra { $black }
board-ladder = partida de escalera
board-tournament = torneo #{ $number }
board-turn-in-check = Juega { $player }, con { FORM($color, "plural") }, y está en jaque.
board-turn = Juega { $player }, con { FORM($color, "plural") }.
board-deadline = El plazo vence { $when }, el { $date }.
board-paused = El reloj está en pausa porque no puedo publicar en el canal de esta partida.
board-claimable = Cualquiera de los dos puede reclamar tablas.
rating-change = { $player } { $rating } ({ $gain })
rating-changes = Puntuaciones: { $changes }.
vacation-of-player = { $player } está de vacaciones hasta el { $date } y su reloj está parado.
result-score = { "**" }{ $score }**
result-aborted = **La partida se anuló**, sin resultado: aún no habían movido los dos bandos.
result-annulled = **La partida se anuló** por decisión de un moderador, sin resultado.
result-checkmate = { $winner } gana por jaque mate.
result-resignation = { $winner } gana por abandono.
result-forfeit = { $winner } gana por incomparecencia.
result-adjudicated-win = { $winner } gana por decisión de un moderador.
result-adjudicated-draw = Tablas por decisión de un moderador.
result-timeout = { $winner } gana por tiempo.
result-timeout-draw = Tablas: se agotó el tiempo, pero el otro bando no tenía material para dar mate.
result-move-limit = Tablas al llegar al límite de 1000 jugadas por bando.
result-stalemate = Tablas por ahogado.
result-no-move = { $winner } gana al quedarse sin jugadas.
result-stalemating = { $winner } gana por ahogado.
result-goal = { $winner } gana al llegar a la meta.
result-checks = { $winner } gana con el jaque número { $checks }.
result-blast = { $winner } gana al hacer explotar al Rey.
result-all-lost = { $winner } gana al perder todas sus piezas.
result-all-taken = { $winner } gana al capturar todas las piezas.
result-bared = { $winner } gana al dejar solo al Rey rival.
result-no-win = Tablas: ningún bando puede ganar con las piezas que quedan.
result-timeout-no-win = Tablas: se agotó el tiempo, pero el otro bando no tenía material para ganar.
result-quiet-moves = Tablas tras demasiadas jugadas sin capturas ni movimientos de peón.
result-dead = Tablas por material insuficiente para dar mate.
result-fivefold = Tablas por quíntuple repetición.
result-seventy-five = Tablas por la regla de las setenta y cinco jugadas.
result-threefold = Tablas por triple repetición.
result-fifty-moves = Tablas por la regla de las cincuenta jugadas.
result-agreement = Tablas de mutuo acuerdo.
offer-draw = { $player } ofrece tablas.
offer-takeback = { $player } pide deshacer su última jugada.
button-accept-draw = Aceptar tablas
button-decline-draw = Rechazar tablas
button-accept-takeback = Dejar deshacer
button-decline-takeback = No dejar deshacer
button-move = Mover
button-claim-draw = Reclamar tablas
button-rematch = Revancha
button-review = Revisar
button-replay = Reproducir
button-more = Más
board-recent = Últimas jugadas: { $moves }
board-assisted = motor permitido
result-claimed = { $winner } gana porque su rival dejó de mover.
button-claim-game = Reclamar partida

## wording/phrases

name-you = ti
score-won = victoria { FORM($color, "del") }
score-win =
    victoria { FORM($color, "del") } en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
score-checkmate = jaque mate
score-mate =
    mate { FORM($color, "del") } en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
name-erased = Exjugador
clock-none = sin reloj
clock-per-move = { $time } por jugada
clock-bank = { $initial } más { $increment } por jugada
rated = puntuable
unrated = no puntuable
game-label = { $title } contra { $opponents }

## chat/views/reminders

line-after-move = tras { $played }
line-no-moves = aún sin jugadas
line-due = vence { $when }
line-vacation = de vacaciones hasta el { $date }
line-paused = en pausa
line-no-thread = a la espera de su hilo
line-no-deadline = sin plazo
line-running-game = **{ $title }** contra { $opponent }, { $last }, { $deadline }: { $link }
reminder-last =
    { $player }, **última advertencia**: { $count ->
        [one] te toca mover
       *[other] te toca mover en { $count } partidas
    } y se te acaba el tiempo.
reminder-nudge =
    { $player }, un aviso de tu rival: { $count ->
        [one] te toca mover
       *[other] te toca mover en { $count } partidas
    }.
reminder-digest =
    { $player }, tu resumen diario: { $count ->
        [one] te toca mover
       *[other] te toca mover en { $count } partidas
    }.
reminder-routine =
    { $player }, un recordatorio: { $count ->
        [one] te toca mover
       *[other] te toca mover en { $count } partidas
    }.
button-snooze = Posponer
menu-other-game = Mover en otra partida
reminder-more = y { $more } más, en `/games`
reminder-auto-vacation = Si se te acaba, gastaré un día de tus vacaciones.
reminder-offer-vacation =
    Con las vacaciones automáticas, gasto { $days ->
        [one] el día de vacaciones que te queda
       *[other] uno de tus { $days } días de vacaciones
    } en vez de dejar que pierdas.
line-claimable = se podrá reclamar { $when }

## wording/illegal_moves

move-try = Prueba con { $choices }.
pgn-fault = { $cause }.
pgn-fault-in-move = partida { $game }, línea { $line }, jugada { $number } { $typed }: { $cause }
pgn-fault-in-line = partida { $game }, línea { $line }: { $cause }.
move-too-long = Eso es demasiado largo para una jugada: el límite es de { $limit } caracteres.
move-malformed = No entiendo esa jugada. Escribe la letra de una pieza y una casilla, o dos casillas, como { $example }.
move-malformed-no-example = No entiendo esa jugada. Escribe la letra de una pieza y una casilla, o dos casillas.
move-pass = No se puede pasar: tienes que mover.
move-instead = Esa pieza { $reach }.
reach-none = no tiene jugadas
reach-steps = puede ir a { $squares }
reach-castlings = puede enrocar en { $castlings }
reach-both = puede ir a { $squares }, o enrocar en { $castlings }
any-piece = pieza
    .el = la pieza
    .el-inicio = La pieza
    .del = de la pieza
    .ningun = ninguna pieza
    .plural = piezas
the-piece-on = { FORM($piece, "el") } de { $square }
doubt-several = Eso puede ser más de una jugada. ¿A cuál te refieres?
doubt-promotion = Con esa jugada coronas. ¿Qué pieza eliges?
doubt-castling = En este juego eliges dónde queda el Rey. ¿A qué enroque te refieres?
doubt-no-capture = Esa jugada no captura nada. ¿La haces de todos modos?
doubt-not-en-passant = Esa jugada no es una captura al paso. ¿La haces de todos modos?
doubt-move-number = Esta es la jugada { $number } { FORM($color, "del") }, no la del número que has puesto. ¿La haces ahora?
doubt-cyrillic = Esa letra cirílica se parece a la de una pieza, pero en ruso designa otra. ¿A cuál te refieres?
doubt-language = Eso significa una cosa en tu idioma y otra según las letras y los nombres propios de esta variante. ¿A qué jugada te refieres?
doubt-piece-or-file = La primera letra puede ser una pieza o una columna. ¿A qué jugada te refieres?
any-pawn = Peón
    .el = el Peón
    .el-inicio = El Peón
    .del = del Peón
    .ningun = ningún Peón
    .plural = Peones
illegal-off-board = En este tablero no existe la casilla { $square }.
illegal-foreign-piece = Aquí ninguna pieza se llama { $letter }. Este juego tiene { $pieces }.
illegal-empty-square = No hay ninguna pieza en { $square }.
illegal-enemy-piece = { FORM($piece, "el-inicio") } de { $square } es { FORM($color, "del") }.
illegal-no-such-piece = No tienes { FORM($piece, "ningun") }.
illegal-no-such-piece-there = Ahí no tienes { FORM($piece, "ningun") }.
illegal-none-reaches = No tienes { $pieces } que puedan ir a { $to }.
illegal-leap-needs-letter = { FORM($pawn, "el-inicio") } solo llega a { $to } con un salto, que se escribe con su letra, { $letter }.
illegal-capture-needs-file = Ir a { $to } es una captura, que se escribe con la columna de origen.
illegal-leap-promotes = El salto { FORM($pawn, "del") } no corona: solo se corona con un movimiento de peón.
illegal-no-promotion = Esa jugada no corona.
illegal-promotion-choice = En este juego, { FORM($pawn, "el") } corona en { $choices }.
illegal-no-drops = En esta variante no se reintroducen piezas.
illegal-not-in-hand = No tienes { FORM($piece, "ningun") } en la reserva.
illegal-drop = No puedes reintroducir tu { $piece } en { $to }: { $why }.
illegal-no-castling = En este juego no hay enroque.
illegal-no-king-to-castle = No tienes Rey con el que enrocar.
illegal-not-lost = Tu { $pawn } solo puede convertirse en una pieza que hayas perdido, y no has perdido { FORM($piece, "ningun") }.
illegal-no-such-castling = En este juego, tu Rey solo enroca en { $squares }.
illegal-castling = No puedes enrocar así: { $why }.
obstacle-out-of-reach = no se mueve así
obstacle-own-piece = ahí está tu { $piece }
obstacle-blocked = el camino está bloqueado por { $pieces }
obstacle-no-hop = solo se mueve así saltando por encima de exactamente una pieza, como marca `/show`
obstacle-only-captures = solo se mueve así para capturar
obstacle-cannot-capture = no captura así
obstacle-moved = solo puede ir tan lejos en su primer movimiento
obstacle-occupied = las piezas solo se reintroducen en casillas vacías, y ahí está { FORM($piece, "el") }
obstacle-drop-rank = no se puede reintroducir en esa fila
obstacle-own-king-in-blast = la explosión destruiría a tu propio Rey
obstacle-gives-check = daría jaque, y esta variante lo prohíbe
obstacle-must-capture = es obligatorio capturar, y puedes hacerlo con { $pieces }
obstacle-nothing-to-become = tendría que coronar, y no has perdido ninguna pieza en la que pueda convertirse
obstacle-first-move-in-check = un Rey en jaque no puede hacer ese primer movimiento
obstacle-decided = la partida ha terminado
castling-lost = tu Rey ya se ha movido, o has perdido el derecho a enrocar por ese lado
obstacle-pinned = esa pieza está clavada contra tu Rey por { $pieces }
obstacle-still-in-check = tu Rey seguiría en jaque, atacado por { $pieces }
obstacle-into-check = tu Rey quedaría en jaque, atacado por { $pieces }
illegal-obstructed = { FORM($piece, "el-inicio") } de { $from } no puede ir a { $to }: { $why }.
castling-king-moved = tu Rey ya se ha movido
castling-partner-moved = has perdido el derecho a enrocar con la pieza de { $square }
castling-blocked = el camino está bloqueado por { $pieces }
castling-in-check = tu Rey está en jaque, atacado por { $pieces }
castling-route-attacked = el recorrido del Rey está atacado en { $attacked }
castling-route-blocked = el recorrido del Rey está bloqueado en { $blocked }
castling-route-both = el recorrido del Rey está atacado en { $attacked } y bloqueado en { $blocked }
castling-exposed = tu Rey quedaría en jaque, atacado por { $pieces }
obstacle-paths-blocked =
    { $paths ->
        [2] sus dos caminos están bloqueados en { $squares }
        [3] sus tres caminos están bloqueados en { $squares }
        [4] sus cuatro caminos están bloqueados en { $squares }
        [5] sus cinco caminos están bloqueados en { $squares }
        [6] sus seis caminos están bloqueados en { $squares }
       *[other] sus { $paths } caminos están bloqueados en { $squares }
    }
doubt-other-victim = Esa jugada captura una pieza distinta. ¿La haces de todos modos?
line-misread = Tras { $moves }, no puedo usar { $typed }. { $cause } No se ha guardado nada.

## chat/views/crosstables

tournament-name = **{ $name }** (torneo #{ $number })
tournament-double = todos contra todos a doble vuelta
tournament-single = todos contra todos a una vuelta
tournament-cap =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } a la vez
tournament-swiss =
    sistema suizo a { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
tournament-round-time = hasta { $time } por ronda
tournament-set-position = { $variant } desde una posición dada
tournament-starts = Empieza automáticamente el { $time }.
tournament-starts-monthly = Empieza automáticamente el { $time } y se repite cada mes.
tournament-others =
    { $count ->
        [one] { $count } persona más
       *[other] { $count } personas más
    }
tournament-uncontested = Nadie hizo ninguna jugada, así que no hay ganador.
tournament-needs-two = Un torneo también se cancela si a su hora tiene menos de dos participantes.
standing-swiss = { $number }\. { $player } **{ $points }** ({ $buchholz })
standings-round =
    { $name }: ronda { $round } de { $rounds }, con { $playing ->
        [one] { $playing } partida
       *[other] { $playing } partidas
    } en juego
standings-byes = Un punto por descansar en esta ronda: { $players }.
standings-key = { $terms }. Entre paréntesis va el Buchholz, la suma de los puntos de los rivales.
tournament-was-cancelled = { $name } se canceló antes de empezar.
tournament-empty = Aún no se ha inscrito nadie.
tournament-entrants =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }: { $players }.
tournament-sign-up = { $name }, organizado por { $organiser }: { $terms }.
button-join = Unirse
button-leave = Salir
button-start-tournament = Empezar
tournament-number = Torneo #{ $number }
standing-withdrawn = { $number }\. { $player } **{ $points }**, se retiró
standing-no-room = { $number }\. { $player } **{ $points }**, tiene demasiadas partidas para empezar otra
standing-shared = { $number }\. { $player } **{ $points }**, comparte el puesto { $place }
standing = { $number }\. { $player } **{ $points }**
crosstable-final = { $name }: clasificación final
crosstable-cancelled = { $name }: cancelado
crosstable-progress =
    { $name }: { $decided } de { $games ->
        [one] { $games } partida decidida
       *[other] { $games } partidas decididas
    }
crosstable-key = { $terms }. En el cuadro, * es una partida en juego, y + y − son incomparecencias.
button-pgn = PGN
button-withdraw = Retirar
button-withdraw-entry = Retirarse
crosstable-row-number = Número { $number }
tournament-no-winner = Todos se retiraron, así que no hay ganador.
tournament-won-on-tie-break =
    { $names } { $count ->
        [one] gana
       *[other] comparten el primer puesto
    } por desempate, con { $points } de { $games }.
tournament-won =
    { $names } { $count ->
        [one] gana
       *[other] comparten el primer puesto
    } con { $points } de { $games }.
tournament-over = { $name } ha terminado.
tournament-cancelled = { $name } se ha cancelado.
tournament-cancelled-early = { $name } se ha cancelado sin haber empezado.
tournament-sign-up-limit = Un torneo también se cancela si nadie le da comienzo en un plazo de { $time }.

## wording/denials

refusal-unknown-variant = No conozco la variante { $name }. Tengo { $known }.
busy = Ahora mismo tengo mucho trabajo, y no se ha cambiado nada. Vuelve a intentarlo en un momento.
still-thinking = Todavía estoy pensando en una petición anterior. Vuelve a intentarlo en un momento.
too-fast = Son más de { $limit } peticiones en un minuto. Espera un poco, por favor.
fault = Lo siento, he tenido un problema. Tus partidas están a salvo: `/board` muestra cómo va cada una.
refusal-replayed = Eso ya está hecho.
refusal-just-erased = Tus datos se borraron hace un momento, así que no he hecho nada. Envíalo otra vez para empezar de cero.
refusal-needs-server = Eso funciona en un servidor, no por mensaje directo.
refusal-channel-closed = No puedo llevar una partida en { $channel }, donde no tengo permiso para { $missing }. Pide a un moderador que me lo dé o prueba en otro canal.
refusal-self-challenge = No puedes ser tu propio rival.
refusal-start-is-over = En esa posición, la partida terminaría de inmediato.
refusal-no-such-challenge = No encuentro ese desafío.
refusal-challenge-closed-declined = Ese desafío fue rechazado.
refusal-challenge-closed-withdrawn = Ese desafío fue retirado.
refusal-challenge-closed = Ese desafío ya fue aceptado.
refusal-challenge-expired = Ese desafío ha caducado. Lanza otro con `/challenge`.
refusal-not-invited = Ese desafío es para otra persona. Lanza el tuyo con `/challenge`.
refusal-not-challenger = Solo quien lanzó un desafío puede retirarlo.
refusal-rematch-pending = Ya has pedido la revancha.
refusal-too-public = Aquí no todo el mundo puede ver esa partida. Pide la revancha en su hilo o usa `/challenge`.
refusal-blocked = Por ahora, ese miembro no acepta partidas contigo.
refusal-too-many-challenges =
    Tienes { $limit ->
        [one] { $limit } desafío abierto
       *[other] { $limit } desafíos abiertos
    }, que es el límite. Retira uno en `/games`.
refusal-pestering = Hoy has desafiado muchas veces a ese miembro sin llegar a jugar. Vuelve a intentarlo mañana.
refusal-too-many-games =
    Cada miembro puede tener { $limit ->
        [one] { $limit } partida
       *[other] { $limit } partidas
    } en juego a la vez, y uno de los dos ya ha llegado a ese límite.
refusal-too-many-blocks =
    Puedes bloquear a { $limit ->
        [one] { $limit } miembro
       *[other] { $limit } miembros
    }. `/block everyone:true` impide todos los desafíos.
refusal-player-erased = Uno de los jugadores de esa partida ha borrado sus datos, así que no puede seguir jugando.
refusal-no-such-game = No encuentro esa partida aquí. `/games` muestra las tuyas.
refusal-no-games = Aquí no tienes ninguna partida en juego. Empieza una con `/challenge`.
refusal-no-game-waits = No es tu turno en ninguna de tus partidas. Puedes verlas con `/games`.
refusal-not-a-player = Solo pueden hacer eso quienes juegan esta partida.
refusal-game-over = Esa partida ha terminado.
refusal-still-running = Esa partida sigue en juego.
refusal-stale = La partida ha avanzado desde que se creó ese botón. `/board` muestra cómo va.
refusal-not-your-turn = No es tu turno. Con `/if` puedes dejar preparada una respuesta.
refusal-no-such-analysis = Ese tablero de análisis ha cambiado o ya no existe. `/analyse` abre uno nuevo.
refusal-position-in-play = Esa posición es de una partida en juego entre personas, o se deriva de ella, así que no puedo ayudarte hasta que esa partida avance.
refusal-computer-is-untimed = La máquina no tiene reloj y mueve sola.
refusal-needs-moderator = Solo pueden hacer eso los moderadores de este servidor.
refusal-needs-manager = Para añadir y eliminar variantes hace falta el permiso Gestionar servidor.
refusal-no-such-variant = Esa variante o borrador ya se ha guardado, sustituido o eliminado. `/variant list` muestra lo que hay.
refusal-variant-name-taken = Aquí ya hay otra variante con ese nombre. Pulsa Renombrar para ponerle otro a esta.
refusal-too-many-variants =
    Un servidor puede tener { $limit ->
        [one] { $limit } variante propia
       *[other] { $limit } variantes propias
    }. Libera espacio con `/variant remove`.
refusal-no-such-tournament = No encuentro ese torneo aquí. `/tournament create` abre uno.
refusal-tournament-is-open = Ese torneo aún no ha empezado.
refusal-tournament-is-running = Ese torneo ya ha empezado.
refusal-tournament-is-finished = Ese torneo ha terminado.
refusal-tournament-is-cancelled = Ese torneo se canceló.
refusal-tournament-needs-clock = Un torneo necesita reloj, como `3d`, para que ninguna partida lo deje estancado.
refusal-too-many-tournaments =
    Un miembro puede organizar { $own ->
        [one] { $own } torneo
       *[other] { $own } torneos
    } a la vez, y un servidor, { $all }.
refusal-tournament-full =
    Ese torneo está completo, con { $limit ->
        [one] { $limit } participante
       *[other] { $limit } participantes
    }.
refusal-starts-by-itself = Un torneo mensual empieza automáticamente, a su hora.
refusal-too-few-entrants = Un torneo necesita al menos dos participantes.
refusal-already-entered = Ya te has inscrito en ese torneo.
refusal-not-entered = No participas en ese torneo.
refusal-not-organiser = Solo quien organiza un torneo o un moderador puede empezarlo o cancelarlo.
refusal-not-in-tournament = En una partida de torneo no se permite anular, deshacer jugadas ni dar tiempo.
refusal-no-offer = Ahora no hay ninguna oferta así pendiente.
refusal-own-offer = Esa oferta la hiciste tú, y falta la respuesta de tu rival.
refusal-offer-pending-draw = Tu rival ha ofrecido tablas. Responde primero a eso.
refusal-offer-pending = Tu rival ha pedido deshacer una jugada. Responde primero a eso: los botones están en `/board`.
refusal-too-many-offers = Lo has pedido { $limit } veces últimamente. Haz unas cuantas jugadas antes de volver a pedirlo.
refusal-not-claimable = Se pueden reclamar tablas cuando una posición se da por tercera vez, o tras cincuenta jugadas por bando sin capturas ni movimientos de peón. Ahora no es el caso, pero puedes ofrecerlas con `/draw`.
refusal-nothing-to-take-back = Aún no has movido, así que no hay nada que deshacer.
refusal-too-late-to-abort = Ya han movido los dos bandos, así que no se puede anular la partida. Puedes ofrecer tablas con `/draw` o abandonar con `/resign`.
refusal-no-clock = Esta partida no tiene reloj.
refusal-gift-out-of-range = Puedes dar de 1m a 30d cada vez, hasta un total de dos años en el reloj.
refusal-your-turn = Te toca mover. Eso solo funciona en el turno de tu rival.
refusal-nudged-recently = Puedes avisar a tu rival una vez al día. Podrás volver a hacerlo { $when }.
refusal-opponent-away = Tu rival está de vacaciones hasta el { $date }.
nothing-saved = No se ha guardado nada.
refusal-vacation-too-long =
    Este año te { $left ->
        [one] queda { $left } día
       *[other] quedan { $left } días
    } de vacaciones.
store-unwritable = Ahora mismo no puedo guardar nada, porque mi disco está lleno o falla. No se ha cambiado nada. Por favor, díselo a quien me administra.
store-damaged = El registro guardado de eso está dañado. No se ha cambiado nada. Por favor, díselo a quien me administra.
conditional-misread = Tras { $moves }, no puedo usar { $typed }. { $cause } Las jugadas van una tras otra; un punto y coma empieza otra línea.
conditional-misread-own = Te toca mover, así que la línea empieza con tu jugada, y no puedo usar { $typed }. { $cause }
conditional-misread-first = Una línea empieza con la jugada de tu rival, y no puedo usar { $typed }. { $cause }
conditional-no-reply = Cada jugada de tu rival necesita tu respuesta, como en `si Nf6 entonces e5`.
conditional-past-the-end = Una línea sigue cuando la partida ya habría terminado.
conditional-contradiction = Dos de esas líneas responden de forma distinta a la misma jugada.
conditional-too-long =
    Una línea puede tener { $limit ->
        [one] { $limit } jugada
       *[other] { $limit } jugadas
    } por bando.
conditional-too-many =
    Puedes guardar { $limit ->
        [one] { $limit } línea
       *[other] { $limit } líneas
    } por partida. `/if clear:true` las borra todas.
refusal-game-in-play = Este tablero procede de una partida en juego entre personas, así que no puedo ayudarte hasta que termine. Aun así, aquí puedes probar jugadas.
refusal-has-clock = Esta partida tiene reloj y termina sola si se agota el tiempo. Para reclamar tablas, usa `/draw action:claim`.
refusal-claim-later = Tu rival ya ha recibido una advertencia. Podrás reclamar la partida { $when }.
refusal-claim-too-soon = Una partida sin reloj se puede reclamar tras { $days } días sin jugadas, sin contar vacaciones, y una advertencia mía. Te diré cuándo.
conditional-past-any = Una línea termina con su respuesta a «cualquier jugada».
conditional-off-the-game = Las jugadas condicionales parten de la posición actual de la partida, y esa rama no.
refusal-no-such-line = Esas jugadas no se pueden hacer en este tablero de análisis.
refusal-tree-changed = Ese análisis acaba de modificarse desde otro lugar, así que no he guardado nada. Vuelve a intentarlo.
refusal-tree-too-large = Un análisis admite hasta { $moves } jugadas, { $chars } caracteres de notas y { $arrows } flechas, así que no he guardado nada. Elimina una rama para liberar espacio.
refusal-note-too-long = La nota de una posición admite hasta { $limit } caracteres, así que no he guardado nada.
refusal-too-many-arrows = Una posición admite hasta { $limit } flechas, así que no he guardado nada.
refusal-move-was-played = Las jugadas de la partida no se pueden quitar de su análisis.
refusal-web-is-off = Este bot no tiene tablero web: quien lo administra no lo ha activado. Aquí funcionan `/board` y `/analyse`.
refusal-not-signed-in = No has iniciado sesión en este navegador. Envía `/web` a Dragonpost en Discord y abre el enlace que te dé.
refusal-link-is-anothers = Ese enlace es de otro miembro, así que sigues en tu propia sesión. Para usarlo, cierra la sesión en Ajustes y ábrelo de nuevo.
refusal-link-is-spent = Ese enlace ya se ha usado o ha caducado. Envía `/web` a Dragonpost en Discord para obtener otro.
refusal-too-many-pages = Ya tienes { $limit } tableros abiertos. Cierra uno y este se actualizará solo.

## wording/rulebook

rules-name = **{ $name }**.
rules-credit = De { $credit }.
rules-differences = A diferencia del ajedrez:
rules-start = Posición inicial: { $fen }
rules-board = El tablero tiene { $files } columnas y { $ranks } filas.
rules-back-to-back = Los ejércitos empiezan espalda con espalda, con las blancas en la mitad superior. Los peones blancos siguen avanzando hacia arriba, así que al principio cada uno está bloqueado por una pieza propia.
rules-no-en-passant = No hay captura al paso.
rules-piece = **{ $name }** ({ $letter }): { $help }
rules-royal = Es el Rey de esta variante.
rules-no-promotion = No hay coronación.
rules-promotion =
    { $ranks ->
        [one] Coronación de { $pieces }
       *[other] Coronación de { $pieces }, en las últimas { $ranks } filas
    }: se convierten en { $choices }.
rules-promotion-deferred = Es opcional hasta llegar a la última fila.
rules-promotion-optional = No es obligatorio coronar.
rules-castling-square = Indica la casilla del Rey, como en `O-O-{ $square }`.
rules-promotion-all-lost = Solo pueden convertirse en una pieza que su bando haya perdido.
rules-promotion-lost = Solo pueden convertirse en { $choices } si su bando ha perdido una pieza de ese tipo.
rules-promotion-spares = En el caso { FORM($name, "del") }, se considera que cada bando ya ha perdido { $spares } al empezar.
rules-castling-landing = { $king } y { $partner }
rules-castling-shuffled = El Rey empieza entre las piezas con las que enroca. Estén donde estén, el Rey y { FORM($partner, "el") } quedan en las casillas habituales, que para las blancas son: { $landings }. Escribe `O-O` u `O-O-O`, o mueve el Rey sobre { FORM($partner, "el") }.
rules-no-castling = No hay enroque.
rules-castling-free-far = El enroque es libre: el Rey va a cualquier casilla entre él y su { $partner }, a { $files } columnas como mínimo, y { FORM($partner, "el") } queda junto a él, por el lado del que vino el Rey.
rules-castling-free = El enroque es libre: el Rey va a cualquier casilla entre él y su { $partner }, y { FORM($partner, "el") } queda junto a él, por el lado del que vino el Rey.
rules-castling-advances = Ambas piezas pueden quedar también una fila más adelante.
rules-castling-fixed =
    El Rey enroca con su { $partner } y se desplaza { $files ->
        [one] { $files } columna
       *[other] { $files } columnas
    }.
rules-castling-listed = El Rey enroca con su { $partner } y va a { $squares }.

## chat/review

review-waiting = Estoy revisando **{ $title }**. Tardaré unos segundos.

## chat/commands: the descriptions that Discord shows

command-challenge = Desafía a un miembro, a la máquina o a cualquiera
command-challenge-option-opponent = A quién desafías: a un miembro o a mí. Omítelo para invitar a cualquiera
command-challenge-option-variant = Qué variante jugar
command-challenge-option-color = Tu color
command-challenge-option-fen = Una posición desde la que empezar
command-challenge-option-clock = Tiempo por jugada (3d, 36h), tiempo total con incremento (10d+1d) o «sin reloj»
command-challenge-option-level = La fuerza de la máquina, de 1 (para principiantes) a 5
command-challenge-option-rated = Si la partida es puntuable; por defecto, sí
command-challenge-option-engine = Si los dos bandos pueden usar mi motor durante la partida; en ese caso no es puntuable

command-move = Haz una jugada
command-move-option-move = Por ejemplo, e4, Nf3, g1f3 u O-O
command-move-option-game = Qué partida, si no es la de este hilo

command-board = Mira el tablero de una partida
command-board-option-game = Qué partida, si no es la de este hilo

command-games = Mira tus partidas, primero las que te esperan, y los desafíos abiertos
command-games-option-member = Muestra las partidas de este miembro, para seguirlas o reproducirlas

command-draw = Ofrece, acepta, rechaza o reclama tablas
command-draw-option-action = Qué hacer; por defecto, ofrecerlas
command-draw-option-game = Qué partida, si no es la de este hilo

command-resign = Abandona una partida, tras confirmar
command-resign-option-game = Qué partida, si no es la de este hilo

command-if = Prepara o consulta tus respuestas a las próximas jugadas del rival
command-if-option-line = Por ejemplo: si Nf6 entonces e5, si Nd5 entonces c4; si e5 entonces Nf3
command-if-option-clear = Borra tus líneas de esta partida
command-if-option-game = Qué partida, si no es la de este hilo

command-show = Marca adónde puede ir una pieza
command-show-option-square = La casilla de la pieza, como d1
command-show-option-game = Qué partida, si no es la de este hilo

command-rules = Lee las reglas de una variante o pieza
command-rules-option-variant = Qué variante
command-rules-option-piece = Qué pieza

command-analyse = Prueba jugadas en un tablero privado
command-analyse-option-game = Qué partida, si no es la de este hilo
command-analyse-option-variant = Empieza desde la posición inicial de esta variante
command-analyse-option-fen = Una posición desde la que empezar
command-analyse-option-pgn = Una partida en PGN
command-analyse-option-file = Un archivo PGN
command-analyse-option-number = Qué partida del PGN

command-export = Descarga una partida en PGN, FEN o GIF, o todas las tuyas
command-export-option-format = Por defecto, PGN; all da todas tus partidas en PGN
command-export-option-game = Qué partida, si no es la de este hilo

command-game-takeback = Pide deshacer tu última jugada
command-game-takeback-option-game = Qué partida, si no es la de este hilo

command-game-abort = Anula una partida antes de que hayan movido los dos bandos
command-game-abort-option-game = Qué partida, si no es la de este hilo

command-game-give-time = Dale más tiempo a tu rival
command-game-give-time-option-time = Cuánto, como 12h; por defecto, un día
command-game-give-time-option-game = Qué partida, si no es la de este hilo

command-game-nudge = Avisa a tu rival de que le toca, como máximo una vez al día
command-game-nudge-option-game = Qué partida, si no es la de este hilo
command-game-claim = Termina una partida sin reloj si quien tiene el turno lleva 30 días sin mover
command-game-claim-option-game = Qué partida, si no es la de este hilo

command-vacation = Detén tus relojes y recordatorios en todos los servidores
command-vacation-option-days = Días a partir de ahora; 0 termina tus vacaciones

command-settings = Ajusta tus recordatorios y tableros
command-settings-option-reminders = Dónde recibes los recordatorios
command-settings-option-frequency = Con qué frecuencia recibes recordatorios
command-settings-option-digest = A qué hora recibir un resumen diario de las partidas que te esperan, como 08:00, o «no»
command-settings-option-timezone = Tu zona horaria, como Europe/Madrid, America/Bogota, EST o UTC-3
command-settings-option-quiet = Horas sin notificaciones, como 22:00-07:00, o «no»
command-settings-option-theme = Los colores del tablero
command-settings-option-letters = Muestra sobre cada pieza su letra
command-settings-option-orientation = Desde qué lado ves el tablero
command-settings-option-text-only = Recibe los tableros en letras y palabras, sin imágenes
command-settings-option-confirm = Vista previa de las jugadas escritas antes de hacerlas
command-settings-option-confirm-taps = Vista previa de las jugadas elegidas con botones antes de hacerlas; por defecto, sí
command-settings-option-prose-only = Recibe los tableros solo en palabras, para un lector de pantalla
command-settings-option-auto-vacation = Gasta un día de tus vacaciones en vez de perder por tiempo
command-settings-option-language = El idioma de lo que solo ves tú, o auto para usar el de Discord
command-settings-option-piece-letters = Lee y escribe las jugadas con las letras de las piezas en tu idioma

command-profile = Mira las puntuaciones, resultados y partidas de un miembro
command-profile-option-member = De quién; por defecto, el tuyo
command-profile-option-variant = Qué puntuación mostrar en el gráfico

command-leaderboard = Mira la clasificación del servidor
command-leaderboard-option-variant = Qué variante; por defecto, la más jugada

command-tournament-create = Abre la inscripción de un torneo suizo o de todos contra todos
command-tournament-create-option-name = Cómo se llama
command-tournament-create-option-clock = Tiempo por jugada (3d, 36h) o tiempo total con incremento (10d+1d)
command-tournament-create-option-variant = Qué variante jugar
command-tournament-create-option-rounds = Si cada pareja se enfrenta una vez o con ambos colores
command-tournament-create-option-games = Máximo de partidas a la vez por participante; por defecto, 2
command-tournament-create-option-format = Todos contra todos, o sistema suizo de hasta 256 participantes
command-tournament-create-option-swiss-rounds = Cuántas rondas tiene un suizo; por defecto, 5
command-tournament-create-option-round-days = Máximo de días que un suizo espera a que termine una ronda
command-tournament-create-option-starts = Cuándo empieza automáticamente: en 3d, o 2027-02-01 18:00
command-tournament-create-option-repeat = Si se repite cada mes
command-tournament-create-option-rotate = Variantes que se alternan de mes en mes, separadas por comas
command-tournament-create-option-fen = Una posición desde la que empiezan todas las partidas
command-tournament-create-option-rated = Si el torneo es puntuable; por defecto, sí

command-tournament-show = Mira los participantes o el cuadro cruzado de un torneo
command-tournament-show-option-tournament = Cuál, si hay varios

command-tournament-join = Inscríbete en un torneo
command-tournament-join-option-tournament = Cuál, si hay varios

command-tournament-leave = Sal de un torneo, o retírate tras confirmar
command-tournament-leave-option-tournament = Cuál, si hay varios

command-tournament-start = Da comienzo a tu torneo
command-tournament-start-option-tournament = Cuál, si hay varios

command-tournament-cancel = Cancela tu torneo, tras confirmar
command-tournament-cancel-option-tournament = Cuál, si hay varios

command-tournament-export = Descarga las partidas de un torneo en PGN
command-tournament-export-option-tournament = Cuál, si hay varios

command-variant-add = Prueba una variante, en nuestro TOML o de Interactive Diagram; guardarla requiere Gestionar servidor
command-variant-add-option-definition = La definición de un diagrama; omítela para abrir un cuadro de varias líneas
command-variant-add-option-file = Un archivo con la definición
command-variant-add-option-name = Cómo se llama la variante

command-variant-edit = Edita la definición de una variante de este servidor, o crea una a partir de otra integrada
command-variant-edit-option-variant = Qué variante

command-variant-playtest = Haz que el motor juegue una variante contra sí mismo e informe sobre su equilibrio y sus piezas
command-variant-playtest-option-variant = Qué variante

command-variant-list = Mira las variantes que se pueden jugar aquí

command-variant-export = Descarga la definición de una variante en un archivo
command-variant-export-option-variant = Qué variante

command-variant-remove = Elimina una variante de este servidor; requiere Gestionar servidor
command-variant-remove-option-variant = Qué variante

command-block = Bloquea los desafíos de un miembro o de todos
command-block-option-member = Qué miembro
command-block-option-everyone = Todos a la vez

command-unblock = Vuelve a permitir desafíos
command-unblock-option-member = Qué miembro
command-unblock-option-everyone = Todos a la vez

command-privacy = Consulta, exporta o borra tus datos
command-privacy-option-action = Qué hacer

command-help = Cómo se juega aquí

command-admin-settings = Elige el canal de las partidas, la variante y el reloj predeterminados, y más
command-admin-settings-option-channel = Dónde se abren los hilos de las partidas
command-admin-settings-option-variant = La variante predeterminada
command-admin-settings-option-clock = El reloj predeterminado
command-admin-settings-option-reset = Vuelve a los valores predeterminados
command-admin-settings-option-orientation = Desde qué lado se ven los tableros públicos
command-admin-settings-option-role = Un rol al que mencionar en los desafíos abiertos, como máximo una vez por hora
command-admin-settings-option-no-role = Deja de mencionar a un rol
command-admin-settings-option-puzzles = Un canal en el que publicar un problema cada día
command-admin-settings-option-no-puzzles = Deja de publicar el problema del día
command-admin-settings-option-language = El idioma de los mensajes públicos, o auto para usar el de Discord

command-admin-check = Comprueba mis permisos aquí e intenta reanudar las partidas en pausa

command-admin-adjudicate = Decide el resultado de una partida
command-admin-adjudicate-option-result = Quién gana
command-admin-adjudicate-option-reason = El motivo; queda registrado y se muestra a los jugadores
command-admin-adjudicate-option-game = Qué partida, si no es la de este hilo

command-admin-abort = Anula una partida, que termina sin resultado
command-admin-abort-option-reason = El motivo; queda registrado y se muestra a los jugadores
command-admin-abort-option-game = Qué partida, si no es la de este hilo

command-admin-reopen = Reabre una partida terminada
command-admin-reopen-option-reason = El motivo; queda registrado y se muestra a los jugadores
command-admin-reopen-option-game = Qué partida, si no es la de este hilo

command-admin-move = Traslada una partida a un hilo nuevo
command-admin-move-option-reason = El motivo; queda registrado y se muestra a los jugadores
command-admin-move-option-game = Qué partida, si no es la de este hilo
command-admin-move-option-channel = Adónde; por defecto, a este canal

command-admin-log = Mira las últimas decisiones de los moderadores
command-admin-log-option-game = Qué partida, si no es la de este hilo
command-puzzle = Resuelve un problema de tu nivel
command-puzzle-option-variant = Qué variante
command-puzzle-option-move = Tu jugada en el problema que tienes abierto

command-learn = Aprende jugando las piezas y reglas de una variante
command-learn-option-variant = Qué variante
command-learn-option-piece = Qué pieza
command-play = Elige una variante y empieza una partida con botones
command-play-option-variant = Omite la galería y juega esta variante
command-analyse-option-moves = Jugadas para probar desde ahí, como: Nf3 d5 c4
command-web = Recibe un enlace privado a un tablero web interactivo
command-web-option-game = Qué partida, si no es la de este hilo
command-web-option-sign-out = En vez de eso, cierra la sesión en todos los navegadores
command-note = Lee o escribe tus notas privadas de una partida
command-note-option-text = Qué añadir a la nota de la posición actual
command-note-option-moves = Anota en la posición que resulta de estas jugadas
command-note-option-clear = Borra antes la nota de esa posición
command-note-option-game = Qué partida, si no es la de este hilo

## chat/commands/admin

server-channel = `channel` { $channel }
server-no-channel = `channel` donde se haya lanzado el desafío
server-variant = `variant` `{ $id }`
server-clock = `clock` `{ $clock }`
server-heading = Ajustes de este servidor:
check-unknown = Discord no me ha dicho qué permisos tengo aquí.
check-fine = En este canal tengo todos los permisos que necesito.
check-lacking = En este canal no tengo permiso para { $missing }.
check-elsewhere = Las partidas se abren en { $channel }, así que usa este comando también allí.
check-paused =
    No puedo publicar en { $count ->
        [one] el canal de { $count } partida, cuyo reloj está
       *[other] los canales de { $count } partidas, cuyos relojes están
    } en pausa: { $games }. Lo estoy intentando de nuevo. `/admin move` traslada una partida a otro lugar.
ruling-needs-reason = Indica un motivo en `reason`. Queda registrado y se muestra a los jugadores.
ruling-needs-game = Usa esto en el hilo de la partida, o indica su número en `game`.
ruling-log-empty = Aquí ningún moderador ha tomado decisiones sobre eso.
ruling-log = Últimas decisiones:
ruling-made =
    { $kind ->
        [white] Has adjudicado la victoria a las blancas en { $title }. Se lo comunico a los jugadores, con tu motivo.
        [black] Has adjudicado la victoria a las negras en { $title }. Se lo comunico a los jugadores, con tu motivo.
        [draw] Has declarado tablas en { $title }. Se lo comunico a los jugadores, con tu motivo.
        [abort] Has anulado { $title }. Se lo comunico a los jugadores, con tu motivo.
        [reopen] Has reabierto { $title }. Se lo comunico a los jugadores, con tu motivo.
       *[move] Has trasladado { $title }. Se lo comunico a los jugadores, con tu motivo.
    }
ruling-log-line =
    { $kind ->
        [white] { $when } { $moderator } adjudicó la victoria a las blancas en la #{ $game }: { $reason }
        [black] { $when } { $moderator } adjudicó la victoria a las negras en la #{ $game }: { $reason }
        [draw] { $when } { $moderator } declaró tablas en la #{ $game }: { $reason }
        [abort] { $when } { $moderator } anuló la #{ $game }: { $reason }
        [reopen] { $when } { $moderator } reabrió la #{ $game }: { $reason }
       *[move] { $when } { $moderator } trasladó la #{ $game }: { $reason }
    }
server-role-everyone = No voy a mencionar a todo el mundo. Elige un rol que puedan asignarse quienes quieran enterarse de los desafíos.

## chat/autocomplete

square-occupant = { $piece } { FORM($color, "del") }

## chat/buttons

unknown-button = No reconozco ese botón. En `/games` y `/board` hay botones nuevos.

## chat/commands/analyse

analyse-semicolon = En una sola línea, un comentario con `;` ocultaría el resto de la partida. Adjunta el PGN en `file`.
analyse-one-source = Indica solo una de estas opciones: `game`, `fen`, `pgn` o `file`. Un PGN da su propia posición inicial en la etiqueta FEN.
analyse-bad-pgn = No puedo leer ese PGN: { $cause }
analyse-few-games = Ese PGN tiene menos de { $number } partidas.
analyse-which-game = Esta es la partida { $number } del PGN. Elige otra con la opción `number`.
button-back-to-board = Volver al tablero
hint-no-move = Aquí no hay ninguna jugada legal.
menu-also-fits = Ese FEN también sirve para otras variantes

## chat/commands/block

block-one-target = Indica `member` o `everyone`, no ambos.
block-self = Esa persona eres tú.
block-none = No tienes bloqueado a ningún miembro.
block-list =
    Has bloqueado a { $count ->
        [one] { $count } miembro, que no puede
       *[other] { $count } miembros, que no pueden
    } desafiarte ni aceptar tus desafíos: { $members }.
block-everyone = Nadie podrá desafiarte hasta que uses `/unblock everyone:true`.

## chat/commands/board

history-after = { $title }, tras **{ $played }**: media jugada { $ply } de { $last }.
history-start = { $title }, al inicio: media jugada { $ply } de { $last }.
button-analyse = Analizar
button-back = Atrás
button-forward = Adelante
button-first = Inicio
button-last = Final
button-back-far = Atrás { $plies }
button-forward-far = Adelante { $plies }
button-history = Historial
button-settings = Ajustes
button-fen = FEN
button-gif = GIF
button-offer-draw = Ofrecer tablas
button-ask-takeback = Pedir deshacer
button-give-day = Dar un día
button-nudge = Avisar
button-conditional = Condicionales
button-abort = Anular
button-resign = Abandonar

## chat/commands/challenge

challenge-unratable = Solo puede ser puntuable una partida entre miembros desde la posición inicial habitual. Omite `rated` para jugar esta.
challenge-other-bot = Soy el único bot que juega aquí. Desafíame a mí o a un miembro, u omite `opponent` para invitar a cualquiera.
challenge-level-unused = `level` es para las partidas contra mí. Omite `level` para desafiar a ese miembro.
bad-fen = Ese FEN no es una posición de { $variant }: { $cause }.
bad-clock = No puedo usar el reloj { $typed }: indica un tiempo por jugada, como 3d o 36h, un tiempo total con incremento, como 10d+1d, o «sin reloj».
bad-clock-per-move = No puedo usar el reloj { $typed }: el tiempo por jugada va de 1m a 30d.
bad-clock-bank = No puedo usar el reloj { $typed }: el tiempo total va de 1m a 365d, y el incremento, hasta 30d.
computer-game-begun = Empieza **{ $title }**, no puntuable: { $white } lleva las blancas y { $black }, las negras.
challenge-assisted-unratable = Una partida con ayuda del motor no puede ser puntuable. Omite `rated` o `engine`.
button-open-game = Ver tablero

## chat/commands/conditional

conditional-none = No tienes jugadas condicionales en { $title }. En el turno de tu rival, puedes añadirlas así: `/if line:si Nf6 entonces e5, si Nd5 entonces c4; si e5 entonces Nf3`
conditional-heading = Tus jugadas condicionales en { $title }, que solo tú puedes ver:
conditional-key = Dentro de una línea, las jugadas van una tras otra. Un punto y coma empieza una alternativa.
button-clear = Borrar
conditional-after-own = tras tu { $played }
conditional-first-pair = si { $played } entonces { $reply }
conditional-next-pair = y si luego { $played } entonces { $reply }

## chat/commands/export

alt-pgn = La partida en PGN
export-gif-cut = Sus últimas { $plies } medias jugadas.
export-none = Aún no tienes partidas aquí.
export-server =
    { $games ->
        [one] Tu única partida
       *[other] Tus { $games } partidas
    } en este servidor. Por mensaje directo te doy las de todos los servidores.
export-server-latest =
    { $games ->
        [one] Tu última partida
       *[other] Tus últimas { $games } partidas
    } en este servidor. Por mensaje directo te doy las de todos los servidores.
export-everywhere =
    { $games ->
        [one] Tu única partida
       *[other] Tus { $games } partidas
    }, contando todos los servidores.
export-everywhere-latest =
    { $games ->
        [one] Tu última partida
       *[other] Tus últimas { $games } partidas
    }, contando todos los servidores.
alt-own-games = Tus partidas en PGN

## chat/commands/game

bad-span = { $typed } no es una duración. Prueba con `12h` o `2 días`.
nudged = He avisado a { $player }.

## chat/commands/games

inbox-empty = Aquí no tienes partidas ni desafíos. Empieza una partida con `/play`.
inbox-waiting =
    __Te toca en { $waiting ->
        [one] { $waiting } partida
       *[other] { $waiting } partidas
    }__
inbox-challenges = __Desafíos__
inbox-others = __Le toca a tu rival__
menu-open = Elige cuál abrir
inbox-damaged = La partida **#{ $game }** está dañada. Por favor, díselo a quien me administra.
button-all-games = Todas las partidas
none-waiting = No te espera ninguna partida.
last-waiting = Esa era la última partida que te esperaba.
button-skip = Omitir
waiting-place = Partida pendiente { $place } de { $count }
snoozed-until = Pospuesto. Te lo recordaré { $when }.
snoozed = Pospuesto.
snoozed-all =
    He pospuesto el recordatorio de { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }. Te lo enviaré en cuatro horas como máximo, o después de tus horas de silencio.
unknown-member = No tengo partidas de { $name } que mostrar.
no-games-of-member = No tengo partidas de ese miembro que mostrar.
games-of =
    { $player } tiene { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } en los canales que puedes ver.
menu-watch = Sigue o reproduce una
game-line-running = en la jugada { $number }
game-line-aborted = anulada
game-line-drawn = tablas
game-line-won = ganada
game-line-lost = perdida
game-line = **{ $title }** contra { $opponent }, { $state }: { $link }

## chat/commands/help

help =
    { "**" }Dragonpost** organiza partidas por correspondencia de Dragon Wars, Ajedrez del Halcón, Peones pasados, ajedrez y tus propias variantes.
    { "**" }Jugar** empieza una partida contra un miembro o contra la máquina. **Aprender** enseña las piezas nuevas, en un minuto cada una.
    Cada partida tiene su hilo, donde pulsas Mover debajo del tablero o usas `/move e4`. Te menciono cuando es tu turno.
button-my-games = Mis partidas
button-commands = Comandos

## chat/commands/leaderboard

leaderboard-heading = **{ $variant }** en este servidor
leaderboard-line = { $place }\. { $player } **{ $rating }**
leaderboard-line-games =
    { $place }\. { $player } **{ $rating }** ({ $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    })
leaderboard-empty = Nadie ha terminado aún una partida puntuable de esta variante.
leaderboard-key = El signo ? indica una puntuación provisional.
leaderboard-own = Estás en el puesto { $place } de { $count }.
menu-other-variant = Otra variante

## chat/commands/make_move

pick-heading = Te toca mover en **{ $title }**.
cancelled = Cancelado. No ha cambiado nada.

## chat/commands/privacy

privacy-kept =
    Guardo tu ID de Discord, tu nombre para mostrar y tu idioma, tus ajustes y vacaciones, a quién bloqueas, tus desafíos, tus partidas con sus jugadas y tiempos, tus jugadas condicionales, tus tableros de análisis con sus notas y flechas, tus inicios de sesión en el tablero web y las partidas que sigues allí, tus puntuaciones, tus problemas de ajedrez, tus torneos, escaleras y votos, y tus decisiones de moderación. Leo los demás mensajes solo para ver si son jugadas, y no guardo ninguno.
    Las partidas de un servidor se borran 30 días después de que me quiten de él. Las copias de seguridad conservan lo borrado hasta que se sustituyen.
button-export-data = Exportar mis datos
button-erase-data = Borrar mis datos
confirm-erase = ¿Borrar tus datos en todos los servidores? Saldrás de tus torneos, escaleras y partidas por votación, y abandonarás tus partidas en juego. Tus rivales conservarán sus partidas, en las que figurarás como «Exjugador». Los mensajes y los nombres de hilos que ya estén en Discord seguirán allí, y si alguien te ha bloqueado, el bloqueo se mantendrá. Esto no se puede deshacer.
button-erase-for-good = Borrar para siempre
button-keep-data = Conservar mis datos
privacy-erased = Tus datos se han borrado. Si vuelves a usarme, empezarás de cero.
privacy-export = Todo lo que guardo sobre ti, de todos los servidores. Las jugadas de tus partidas están en PGN.
privacy-export-cut = Incluye tus últimas partidas; con `/export` puedes obtener cualquier otra.
alt-own-data = Tus datos en JSON

## chat/commands/profile

profile-heading = { $player } en este servidor: { $record } contra miembros.
profile-rival = Contra { $opponent }: { $record }.
profile-level = Contra el nivel { $level } de la máquina: { $record }.
profile-recent = Partidas recientes:
profile-record =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }, { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    } y { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
profile-unrated = Puntuación: **{ $rating }** en todas las variantes, hasta que termine una partida puntuable que puedas ver.
profile-rating =
    { $variant } **{ $rating }** ({ $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    })
profile-ratings = Puntuaciones: { $ratings }.
chart-rating = { $variant }: puntuación por partida
alt-rating =
    Gráfico de la puntuación en { $variant } a lo largo de { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }: entre { $lowest } y { $highest }, y ahora { $latest }.

## chat/commands/resign

confirm-resign = ¿Abandonar { $title } contra { $opponent }?
button-keep-playing = Seguir jugando

## chat/commands/rules

no-such-piece = En { $variant } no existe la pieza { $typed }. Sus piezas son: { $legend }

## chat/commands/settings

settings-heading = Tus ajustes, en todos los servidores:
settings-saved = Guardado. Tus ajustes, en todos los servidores:
settings-unusable = No puedo usar { $typed } en `{ $option }`. { $about }. No se ha cambiado nada.
settings-several-zones = { $typed } puede ser { $zones }. Indica una de esas zonas. No se ha cambiado nada.
settings-unclear-quiet = No sé a qué horas se refiere { $typed }. Usa el formato de 24 horas o añade am y pm, como en `22-7` o `10pm-7am`, o escribe `no`. No se ha cambiado nada.

## chat/commands/show

show-no-square = En este tablero no existe la casilla { $typed }.
show-no-piece = No hay ninguna pieza en { $name }.
show-reach = { FORM($piece, "el-inicio") } { FORM($color, "del") } en { $name } { $reach }.
show-reach-checking = Tal como está el tablero, { FORM($piece, "el") } { FORM($color, "del") } en { $name } da jaque y { $reach }.
show-reach-waiting = Tal como está el tablero, { FORM($piece, "el") } { FORM($color, "del") } en { $name } { $reach }.
button-move-it = Mover pieza

## chat/commands/tournament

tournament-mixed-formats = `rounds` y `games` son para un todos contra todos, y `swiss-rounds` y `round-days`, para un suizo. Indica solo las opciones de un formato.
tournament-long-rotation =
    Un torneo puede alternar como máximo { $limit ->
        [one] { $limit } variante
       *[other] { $limit } variantes
    }.
tournament-repeat-needs-start = Para repetir un torneo, indica en `starts` cuándo empieza el primero.
tournament-bad-rotation = `rotate` necesita `repeat:monthly` y no se puede combinar con `fen`.
tournament-bad-start = No entiendo qué momento es { $typed }. Indica un plazo desde ahora, como `3d`, o una fecha, como `2027-02-01 18:00`, en la zona horaria que tengas en `/settings`.
tournament-start-out-of-range =
    `starts` debe ser, como muy tarde, dentro de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
tournament-you-joined-late = Te has inscrito en { $name } y jugarás a partir de la próxima ronda.
tournament-needs-name = Ponle un nombre al torneo con `name`.
which-tournament = ¿Qué torneo?
menu-tournament = Elige uno
tournament-unknown = Aquí no hay ningún torneo llamado { $typed }. Puedes verlos con `/tournament show`.
tournament-you-started = { $name } ha empezado. A continuación va su clasificación, y cada partida tendrá su hilo.
tournament-you-cancelled = Has cancelado { $name }.
tournament-you-withdrew = Te has retirado de { $name }.
confirm-withdraw = ¿Retirarte de { $name }? Perderás las partidas que estés jugando en él, y las demás por incomparecencia, y quedarás en el último puesto. Esto no se puede deshacer.
button-withdraw-for-good = Sí, retirarme
confirm-cancel-tournament = ¿Cancelar { $name }? No tendrá ganador ni más partidas. Las que estén en juego se podrán terminar.
button-cancel-it = Sí, cancelar
button-keep-it = Mantener
tournament-export-none = Ese torneo no tiene partidas que puedas ver.
tournament-export =
    { $name }: { $games } de { $begun ->
        [one] { $begun } partida
       *[other] sus { $begun } partidas
    }.
alt-tournament-games = Las partidas en PGN

## chat/commands/vacation

vacation-on = Estás de vacaciones hasta el { $date }. Tus relojes y recordatorios están parados en todos los servidores. `/vacation days:0` las termina.
vacation-ended = ¡Hola de nuevo! Tus relojes vuelven a correr.
vacation-off = No estás de vacaciones. `/vacation days:7` detiene tus relojes y recordatorios durante una semana.
vacation-left =
    Te { $left ->
        [one] queda { $left } día
       *[other] quedan { $left } días
    } de los { $limit } de este año.

## chat/commands/variant

variant-one-source = Indica `definition` o `file`, no ambos.
variants-none = Este servidor no tiene variantes propias. `/variant add` añade una.
variants-own = Variantes propias de este servidor:
variants-builtin = Integradas: { $builtin }.
menu-rules = Ver las reglas
variant-export = **{ $name }**, en un archivo que sirve para `/variant add`.
variant-is-builtin = Esa variante viene integrada y no se puede eliminar.
confirm-remove-variant = ¿Eliminar **{ $name }**? Las partidas ya empezadas continuarán. Guarda este archivo por si quieres recuperarla.
button-remove = Eliminar
alt-definition = La definición
variant-unreadable = No puedo usar esa definición, y no he guardado nada:
variant-unnamed = Nueva variante
form-variant-title = Añadir una variante
form-variant-label = La definición: nuestro TOML o un diagrama
variant-replaces = Al guardarla, sustituirá a la variante { $name } de este servidor, salvo en las partidas ya empezadas.
variant-name-builtin = Hay una variante integrada con ese nombre, así que renombra esta primero.
variant-will-be = Una vez guardada, será `variant:{ $id }` en este servidor.
variant-preview = Así es como entiendo la variante.
variant-needs-manager = Pruébala con los botones. Para publicarla, dale su archivo a alguien con el permiso Gestionar servidor.
variant-prose = Las reglas que una página solo explica en el texto no están en la definición de su diagrama, así que tampoco están aquí. Compara estas con las de la página.
variant-warning = **Advertencia:** { $cause }
variant-too-long-to-edit = Es demasiado larga para el cuadro de texto de Discord. Edita este archivo y envíalo con `/variant add`.
button-edit = Editar
button-playtest = Simular
button-try-white = Con blancas
button-try-black = Con negras
button-save = Guardar
button-rename = Renombrar
button-discard = Descartar
variant-saved = Se ha guardado **{ $name }**. Aquí cualquiera puede jugarla con `/challenge variant:{ $key }`.
form-rename-title = Renombrar
form-rename-label = El nombre de la variante
variant-discarded = Descartada. No se ha guardado nada.
variant-removed = Se ha eliminado **{ $name }**. Las partidas ya empezadas continúan.

## chat/game_actions

game-not-a-number = { $typed } no es un número de partida. `/games` muestra las tuyas.
done = Hecho.
played-elsewhere = Has jugado **{ $played }**. La partida sigue en su { $link }.
button-next-game = Siguiente
others-waiting =
    { $games ->
        [one] Te espera otra partida
       *[other] Te esperan otras { $games } partidas
    }.

## chat/routing

no-such-command = No tengo ningún comando { $name }. `/help` los muestra todos.

## chat/spec

about-group = Los comandos de { $group }
option-missing = `/{ $command }` necesita la opción `{ $name }`.
option-choices = `{ $name }` debe ser { $choices }.
option-too-long =
    `{ $name }` admite como máximo { $limit ->
        [one] { $limit } carácter
       *[other] { $limit } caracteres
    }.
option-range = `{ $name }` va de { $least } a { $most }.
file-too-large = Un archivo puede ocupar { $limit } KiB como máximo.
file-unreadable = No he podido descargar ese archivo. Vuelve a intentarlo.

## chat/typed_moves

mention-hint = Para mover, mencióname a mí, no a mi rol, y añade la jugada: `@Dragonpost e4`. También sirve `/move`, y en `/help` hay más información.
mention-outside-game = Las jugadas se hacen en el hilo de la partida o con `/move`. En `/help` hay más información.

## chat/views/analysis_boards

analysis-to-move = Juegan { FORM($color, "el") }.
analysis-checkmate = La partida terminaría: jaque mate.
analysis-stalemate = La partida terminaría: Rey ahogado.
analysis-over = La partida terminaría. { $how }
analysis-dead = La partida terminaría: ningún bando puede ganar.
analysis-fivefold = La partida terminaría: quíntuple repetición.
analysis-seventy-five = La partida terminaría: demasiadas jugadas sin capturas ni movimientos de peón.
analysis-computer-heading = **Práctica** de { $variant }, en privado. Llevas { FORM($side, "el") }, contra la máquina.
analysis-heading = **Análisis** de { $variant }, que no afecta a ninguna partida.
button-undo = Deshacer
button-redo = Rehacer
button-to-start = Inicio
button-best-move = Mejor jugada
hint = Mejor jugada: **{ $label }** ({ $score })
hint-depth =
    En peones, desde el punto de vista de las blancas. Profundidad: { $depth ->
        [one] { $depth } media jugada
       *[other] { $depth } medias jugadas
    }.
button-play-it = Jugarla
form-moves-title = Probar jugadas
form-moves-label = Una o varias jugadas, como Nf3 d5 c4
form-note-title = Añadir una nota
form-note-label = Una nota privada sobre esta posición
analysis-note = Tu nota: { $note }
button-note = Nota
button-clear-note = Borrar nota
button-promote-line = Promover
button-remove-line = Eliminar
button-tree-pgn = PGN
analysis-line-choices = Promover pone { $played } por delante de las demás jugadas que has probado. Eliminar la borra, con sus notas y todo lo que le sigue.
button-your-line = Tu línea: { $played }

## chat/views/challenges

challenge-begun = Desafío aceptado: **{ $title }**. { $white } lleva las blancas y { $black }, las negras.
challenge-accepted = Se ha aceptado el desafío de { $challenger } a una partida de { $variant }.
challenge-declined = { $opponent } rechazó el desafío de { $challenger } a una partida de { $variant }.
challenge-withdrawn = { $challenger } retiró su desafío a una partida de { $variant }.
name-anyone = cualquiera
challenge-rematch = { $from } desafía a { $to } a una revancha de **{ $variant }**.
challenge-open = { $from } desafía a { $to } a una partida de **{ $variant }**.
challenge-terms = { $from } lleva { FORM($color, "el") }, { $clock }, { $rated }.
challenge-terms-random = Colores al azar, { $clock }, { $rated }.
challenge-expires = El desafío caduca { $when }.
challenge-set-position = Se empieza desde una posición dada: `{ $fen }`
button-accept = Aceptar
button-decline = Rechazar
button-rules = Reglas
challenge-line = { $variant }, { $clock }, de { $from } para { $to }
challenge-entry = Desafío de { $name }: { $variant }
challenge-assisted = **El motor puede ayudar** a los dos bandos. Si aceptas, das tu conformidad.
challenge-expired = Ha caducado el desafío de { $challenger } a una partida de { $variant }.

## chat/views/move_picker

form-move-title = Escribe una jugada
form-move-label = Tu jugada, como e4 o Nf3
button-type-it = Escribir
menu-piece = Elige una pieza
pick-drop = { $piece } en reserva
pick-drop-target = ¿Dónde reintroduces { FORM($piece, "el") }?
pick-target = ¿Adónde va { FORM($piece, "el") } de { $square }?
button-another-piece = Otra pieza
menu-square = Elige una casilla
button-more-choices = Más opciones

## chat/views/questions

which-game-again = Puede ser en varias de tus partidas. Envíalo de nuevo en el hilo de la partida, o elige una con la opción `game`.
which-game-to-play = ¿En qué partida juegas { $typed }?
which-game = ¿Qué partida?
menu-game = Elige una partida
did-you-mean =
    { $count ->
        [one] ¿Te refieres a esta jugada?
       *[other] ¿Te refieres a una de estas jugadas?
    }
move-spelled-out = { $label } ({ $words })
confirm-move = ¿Jugar **{ $label }**, { $words }?
confirm-echo = { $opponent } ha respondido a eso con una jugada condicional. ¿Quieres jugarlo otra vez, como **{ $label }**, { $words }?
confirm-on-vacation = Estás de vacaciones. ¿Quieres terminarlas, poner en marcha tus relojes y jugar **{ $label }**, { $words }?
button-confirm = Confirmar
button-end-vacation = Terminar vacaciones y jugar
button-another-move = Otra jugada

## chat/views/reviews

review-heading = **Revisión de { $title }**
review-accuracy = { $player }: { $accuracy } % de precisión.
review-point = ({ $number }) **{ $label }** fue { $severity }: la evaluación pasó de { $before } a { $after }. Era mejor **{ $better }**.
review-score = Evaluación: { $score }.
review-note = Eso fue { $severity }. Era mejor { $better }.
severity-inaccuracy = una imprecisión
severity-mistake = un error
severity-blunder = un error grave
button-try-again = Reintentar: { $label }
button-walk-through = Paso a paso
button-next-level = Jugar nivel { $level }
button-hint = Pista
game-hint = Yo jugaría **{ $label }**.
retry-heading = Encuentra una jugada mejor y sigue jugando desde ahí.
retry-good = Es una buena jugada.
retry-fault = Eso es { $severity }. Pulsa Deshacer para probar otra jugada.
alt-review-pgn = La partida en PGN, con las evaluaciones, los comentarios y las mejores líneas de la revisión
review-no-points = No tengo ningún momento crítico que mostrar.
review-key-arrows = Las evaluaciones van en peones, desde el punto de vista de las blancas. La flecha roja es lo que se jugó; la que sale de la casilla marcada es mejor.
review-key = Las evaluaciones van en peones, desde el punto de vista de las blancas.
alt-lead = Gráfico de la ventaja de las blancas.
alt-lead-point = Jugada { $number }: { $score }.
chart-lead = Ventaja blanca en peones, por jugada

## chat/views/rules_pages

rules-overflow = El resto está en el archivo adjunto.
alt-rules = Las reglas completas
diagram-key = Puede ir a las casillas marcadas o capturar en ellas.
diagram-key-letters = A `o` solo va sin capturar; a `x`, solo capturando, y a `*`, de las dos formas.
diagram-key-rings = A un círculo pequeño solo va sin capturar; a uno grande, solo capturando, y a un punto, de las dos formas.
piece-heading = **{ $name }** ({ $letter }) en { $variant }.
button-all-rules = Todas las reglas
menu-piece-rules = Mira cómo se mueve una pieza
button-try-piece = Probar
button-play = Jugar

## chat/views/settings

set-by-dm = Recordatorios por MD
welcome = ¡Te doy la bienvenida! Te menciono en el hilo de la partida tras cada jugada, y allí te envío un recordatorio a mitad del plazo y otro antes de que venza. En `/settings` tienes los mensajes directos, el resumen diario, tu zona horaria y las horas de silencio.
setting-on = sí
# The `set-*` switches select on this word: change it there too.
setting-off = no
setting-by-dm = `reminders` por mensaje directo
setting-in-thread = `reminders` en el hilo de la partida
setting-normal = `frequency` normal: a mitad del plazo, y una última advertencia
setting-daily = `frequency` a diario, y una última advertencia
setting-last-warning = `frequency` solo la última advertencia
setting-zone = `timezone` `{ $zone }`
setting-no-zone = `timezone` UTC, hasta que la cambies con `/settings timezone:`
setting-digest = `digest` { $time }
setting-quiet = `quiet` { $hours }
setting-board = `theme` `{ $theme }`, `orientation` `{ $orientation }`
setting-flags = `letters` { $letters }, `text-only` { $text_only }, `confirm` { $confirm }
menu-reminders = Cambia tus recordatorios
menu-boards = Cambia tus tableros
set-in-thread = Recordatorios en el hilo
set-no-digest = Sin resumen diario
set-digest = Resumen diario a las 09:00
set-no-quiet = Sin horas de silencio
set-quiet = Silencio de 22:00 a 08:00
set-normal = Recordatorio a mitad del plazo
set-daily = Recordatorio diario
set-last-warning = Solo la última advertencia
set-theme =
    Tema: { $theme ->
        [wood] madera
        [green] verde
        [blue] azul
        [color-blind] para daltonismo
       *[other] { $theme }
    }
set-my-side = Desde mi lado
set-white-side = Desde el lado de las blancas
set-black-side = Desde el lado de las negras
set-letters =
    { $state ->
        [no] Desactivar
       *[other] Activar
    } las letras en las piezas
set-text-only =
    { $state ->
        [no] Desactivar
       *[other] Activar
    } el modo de solo texto
set-confirm =
    { $state ->
        [no] Desactivar
       *[other] Activar
    } la confirmación de jugadas escritas
set-no-confirm = Mover sin confirmar
setting-confirm-taps = `confirm-taps` { $state }
set-confirm-taps =
    { $state ->
        [no] Desactivar
       *[other] Activar
    } la confirmación de jugadas con botones
server-orientation-on-move = `orientation` `on-move`: los tableros públicos se giran hacia quien tiene el turno
server-orientation = `orientation` `{ $side }`: los tableros públicos se ven siempre desde ese lado
setting-prose-only = `prose-only` { $state }
set-prose-only =
    { $state ->
        [no] Desactivar
       *[other] Activar
    } el modo para lectores de pantalla
set-auto-vacation =
    { $state ->
        [no] Desactivar
       *[other] Activar
    } las vacaciones automáticas
setting-auto-vacation = `auto-vacation` { $state }
server-role = `role` menciono a { $role } en los desafíos abiertos, como máximo una vez cada { $interval }, si cualquiera puede mencionar ese rol
server-no-role = `role` no menciono a ninguno en los desafíos abiertos
server-puzzles = `puzzles` publico un problema al día en { $channel }
server-no-puzzles = `puzzles` no publico problemas
setting-language = `language` { $language }
setting-language-auto = `language` { $language }, según Discord
setting-piece-letters = `piece-letters` { $state }
set-piece-letters =
    { $state ->
        [no] Desactivar
       *[other] Activar
    } las letras de las piezas en mi idioma
set-language-auto = Según Discord
menu-language = Cambia tu idioma
unknown-language = No hablo { $typed }. Indica { $known }, o `auto` para usar el idioma de Discord. No se ha cambiado nada.

## chat/views/trial_boards

trial-posted = Esto es una prueba de quien administra Dragonpost.
trial-edited = Esto es una prueba de quien administra Dragonpost. Tanto publicar como editar funcionan.

## model/permission

permission-view = Ver canal
permission-send = Enviar mensajes
permission-embed = Insertar enlaces
permission-attach = Adjuntar archivos
permission-history = Leer el historial de mensajes
permission-threads = Crear hilos públicos
permission-send-in-threads = Enviar mensajes en hilos

## chat/positions

fen-fits = Serviría con { $variants }.

## chat/views/lessons

topic-promotion = Coronación
topic-castling = Enroque
lessons-heading = Aprende **{ $variant }**.
lessons-list = Cada lección tiene unas pocas posiciones que resuelves moviendo: { $names }.
button-first-lesson = Empezar
menu-lesson = Elige una lección
menu-learn-other = Aprende otra variante
lesson-heading = **{ $topic }** en { $variant }, { $number } de { $count }.
topic-winning = Cómo ganar
topic-drops = Reintroducción
task-drop-with-check = Reintroduce { FORM($piece, "el") } de tu reserva dando jaque.
task-win = Encuentra una jugada que gane, de inmediato o respondan lo que respondan las negras.
lesson-no-win = { $played } es legal, pero todavía no gana.
task-reach = { FORM($piece, "el-inicio") } de { $from } solo llega a una de estas casillas: { $squares }. Mueve la pieza hasta allí.
task-capture = { FORM($piece, "el-inicio") } de { $from } solo puede capturar una de las piezas de { $squares }. Captúrala.
task-open-path = Tus propias piezas estorban el paso { FORM($piece, "del") } de { $from }. Encuentra el camino libre a una de estas casillas: { $squares }.
task-check = Da jaque con { FORM($piece, "el") } de { $from }.
task-promote = Corona { FORM($piece, "el") } de { $from }. No sirve cualquier jugada que llegue al otro extremo.
task-promote-with-check = Corona { FORM($piece, "el") } de { $from } y elige una pieza que dé jaque.
task-castle = Enroca.
task-castle-with-check = Enroca dando jaque.
task-castle-forward = Enroca hacia delante, a la fila siguiente.
answer-square = { $piece } a { $to }
button-all-lessons = Lecciones
lesson-try-again = Inténtalo de nuevo.
lesson-other-piece = { $played } es legal, pero mueve otra pieza.
lesson-no-check = { $played } es legal, pero no da jaque.
lesson-no-promotion = { $played } es legal, pero no corona.
lesson-other-move = { $played } es legal, pero no es lo que se pide.
lesson-solved = **Correcto:** { $played }.
button-next-position = Siguiente
button-next-lesson = Siguiente lección: { $topic }
lesson-done = Aquí termina la lección.

## chat/views/variant_buttons

button-learn = Aprender

## chat/commands/learn

no-such-lesson = No tengo ninguna posición que muestre eso en { $variant }. Se explica en `/rules`.

## chat/views/game_setup

button-step-back = Atrás
setup-computer = { "**" }{ $variant }** contra la máquina.
setup-anyone = { "**" }{ $variant }** contra quien acepte.
setup-member = { "**" }{ $variant }** contra { $member }.
setup-opponent = ¿Contra quién quieres jugar?
button-against-computer = La máquina
button-against-anyone = Cualquiera
menu-opponent = O elige a un miembro
level-1 = Nivel 1: principiante
level-2 = Nivel 2: aficionado
level-3 = Nivel 3: sólido
level-4 = Nivel 4: fuerte
level-5 = Nivel 5: máximo
setup-level = ¿A qué nivel quieres que juegue? No hay reloj.
setup-clock = ¿Cuánto tiempo tendrá cada bando?
setup-color-computer = Elige tu color y empezará la partida.
setup-color = Elige tu color y publicaré aquí el desafío. La partida es puntuable.
button-either-color = Al azar

## chat/views/gallery

family-dragon-wars = Dragon Wars, de Greenwade
family-passed-pawns = Peones pasados, de Duke
family-falcon = Juegos del Halcón, de Duke
family-chess = El ajedrez y sus parientes
family-online = Favoritas en línea
family-own = Propias de este servidor
gallery-unplayed = Aquí nadie ha terminado aún una partida de esta variante.
gallery-results =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } aquí: las blancas ganaron { $white }; las negras, { $black }, y hubo tablas en { $drawn }.
gallery-own-results = Tú: { $record }.
gallery-heading = __{ $family }__. Elige una variante para jugar.
gallery-line = { "**" }{ $name }** · { $summary }
gallery-family = { $family } ({ $count })
menu-family = Más variantes

## wording/conditional

conditional-first-any = si hace cualquier jugada entonces { $reply }
conditional-next-any = y si luego hace cualquier jugada entonces { $reply }

## chat/commands/note

note-saved = Guardado.
notes-none = No tienes notas en { $title }. Escribe una con `/note text:...`.
notes-heading = Tus notas en { $title }, que solo tú puedes ver:
alt-notes = Tu análisis, con sus notas
notes-overflow = En el archivo están todas.
note-at-start = Al inicio: { $note }
note-after = Tras **{ $moves }**: { $note }

## chat/commands/web

web-signed-out = Has cerrado la sesión del tablero web en todos los navegadores, y tus enlaces ya no funcionan.
web-link = Este enlace inicia sesión con tu identidad en el navegador, así que no lo compartas. Sirve una sola vez y caduca en { $minutes } minutos.
web-link-sign-out = `/web sign-out:True` cierra tu sesión en todas partes.
button-open-board = Abrir tablero

## web

web-ends-vacation = Estás de vacaciones. Si mueves, terminarán y tus relojes volverán a correr.
web-on-vacation = Su reloj está parado por vacaciones, que terminan dentro de { $time }.
web-not-found = Esa página no existe.
web-too-large = Es demasiado para recibirlo de una vez, así que no he cambiado nada. Un PGN puede ocupar hasta { $limit } KB.
web-timed-out = Ha tardado demasiado. Recarga la página para ver cómo están las cosas.
web-malformed = No entiendo esa petición. Recarga la página y vuelve a intentarlo.
web-stale = La partida ha avanzado, así que no he cambiado nada.
web-not-your-turn = No es tu turno.
web-no-such-game = No puedo mostrarte esa partida. Para seguir la de otra persona, envía `/web` en su hilo de Discord.
web-no-such-analysis = No tienes ese tablero de análisis.
web-needs-server = Una partida necesita un servidor para su hilo. Envía `/web` en un canal de un servidor que tenga Dragonpost y abre el nuevo enlace.
web-the-channel = el canal de la partida
web-later = más adelante
web-later-date = día de su regreso
web-wrong-origin = Solo acepto cambios desde páginas de { $address }. Abre el tablero allí.
web-title-not-found = Página no encontrada
web-title-refused = No ha funcionado
web-title-sign-in = Iniciar sesión
web-title-games = Mis partidas
web-moved-unseen = Tu jugada está hecha, pero ahora mismo no puedo mostrar el tablero. Recarga la página en un momento.
web-engine-line = { $moves } ({ $score })
web-title-editor = Nuevo análisis
web-bad-setup = Esa no es una posición de { $variant }: { $cause }.
web-several-games = Ese PGN contiene más de una partida. Pega solo la que quieras.

## wording/laws

law-shuffle = En cada partida se sortea la colocación de { $pieces } entre sus casillas, igual para los dos bandos.
law-shuffle-colors = Las parejas de { $pieces } empiezan en casillas de distinto color.
law-hands = Las piezas que capturas pasan a tu reserva. En lugar de mover, puedes reintroducir una en cualquier casilla vacía, como en `{ $letter }@c3`, incluso para dar mate; los peones no pueden ir a la primera ni a la última fila. Una pieza coronada vuelve a ser peón al ser capturada. No rige la regla de las cincuenta jugadas.
law-no-kings = No hay pieza real, así que no existe el jaque.
law-take-all = Ganas si capturas todas las piezas rivales.
law-kingless = { FORM($color, "el-inicio") } no tienen Rey.
law-kingless-loses = { FORM($color, "el-inicio") } no tienen Rey, y pierden si se quedan sin piezas.
law-must-capture = Si puedes capturar, debes hacerlo. Tú eliges la captura.
law-blast-spares-pawns = Una captura destruye también la pieza que captura y todas las de las casillas vecinas, salvo los peones.
law-blast-all = Una captura destruye también la pieza que captura y todas las de las casillas vecinas.
law-blast-kings = Ganas si haces explotar al Rey rival, aunque estés en jaque. Nunca puedes hacer explotar al tuyo, así que un Rey no puede capturar, y dos Reyes que se tocan no pueden recibir jaque.
law-no-checks = Ninguna jugada puede dar jaque.
law-checks =
    { $checks ->
        [one] Gana quien da el primer jaque.
       *[other] Gana quien da { $checks } jaques.
    }
law-goal = Gana el Rey que llega a la meta, situada en { $squares }.
law-own-goals = Gana el Rey que llega a su meta: { $white } para las blancas y { $black } para las negras.
law-race = Si llega primero el blanco, las negras hacen tablas si el suyo llega justo después.
law-stalemate-loses = Pierde quien no tiene ninguna jugada legal.
law-stalemate-wins = Ganas si te quedas sin jugadas o sin piezas.
law-bare-king = Ganas si capturas todas las piezas salvo el Rey, a menos que ese Rey capture de inmediato la última tuya, en cuyo caso son tablas.
law-first-move-in-check = Un Rey en jaque no puede usar los movimientos reservados a su primera jugada.
law-quiet-moves = Se pueden reclamar tablas cuando la cuenta de jugadas por bando sin capturas ni movimientos de peón llega a { $moves }, no a cincuenta.

## render/banner

banner-checks = Jaques { $given }/{ $checks }

## Playtests

playtest-heading = **Simulación** de { $variant }: { $games ->
        [one] una partida
       *[other] { $games } partidas distintas
    } del motor contra sí mismo.
playtest-cut-short = Se le acabó el tiempo antes de poder jugar más.
playtest-too-few = Son muy pocas para sacar conclusiones: hacen falta { $least }.
playtest-score = Rendimiento de las blancas: { $score }.
playtest-even = Estas partidas no muestran ventaja para ningún bando.
playtest-uneven = { FORM($side, "el-inicio") } llevan ventaja.
playtest-draws = Tablas: { $share }.
playtest-stopped =
    Eso incluye { $games ->
        [one] { $games } partida detenida
       *[other] { $games } partidas detenidas
    } tras { $moves } jugadas.
playtest-length = Duración: { $mean } jugadas, entre { $shortest } y { $longest }.
playtest-branching = Ramificación: { $mean } jugadas legales por posición.
playtest-idle = Piezas que apenas se mueven: { $pieces }.
playtest-none-idle = Piezas que apenas se mueven: ninguna.
playtest-pawns-defended = Peones indefensos al inicio: ninguno.
playtest-undefended = Peones indefensos al inicio: { $squares }.
playtest-undefended-many = Peones indefensos al inicio: { $count } en total.
playtest-forced-win = **Victoria forzada:** el motor encuentra una para { FORM($winner, "el") } en { $moves ->
        [one] una jugada
       *[other] { $moves } jugadas
    } desde el inicio.
playtest-no-forced-win = Victoria forzada: ninguna en una búsqueda de { $depth } medias jugadas de profundidad.
playtest-shuffled = Las partidas empiezan desde posiciones sorteadas. Los peones y las victorias forzadas se refieren a la posición inicial que muestran las reglas.
playtest-values = Valor de las piezas en peones, según los resultados: { $values }.
playtest-no-values = Valor de las piezas según los resultados: estas partidas no muestran que gane quien tiene más material.
playtest-worths = Solo por su alcance: { $values }.
playtest-caveat = Los rangos y los ± son intervalos del 95 % y solo tienen en cuenta el azar. El motor examina { $nodes } posiciones por jugada, y jugadores más fuertes podrían llegar a otras conclusiones.
playtest-chart-results = Resultados
playtest-chart-lengths = Duración
playtest-chart-values = Valor en peones, según los resultados
playtest-chart-activity = Jugadas por pieza en una partida
playtest-bar-white = Ganan blancas
playtest-bar-draws = Tablas
playtest-bar-black = Ganan negras
playtest-bar-moves = { $first }–{ $last } jugadas
playtest-bar-games = { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
playtest-progress = Simulando partidas de **{ $variant }**: { $percent } % completado. El informe aparecerá aquí.
playtest-busy = Ya tienes una simulación en marcha, o yo tengo todas las que puedo atender. Vuelve a intentarlo en unos minutos.
playtest-overflow = El valor de las piezas está en el archivo adjunto.
alt-playtest = El valor de las piezas según la simulación
alt-bar-chart = { $title }: { $bars }.

## Puzzles

puzzle-heading = **Problema** de { $variant }.
puzzle-task = { FORM($side, "el-inicio") } juegan y obtienen ventaja.
puzzle-task-mate = { FORM($side, "el-inicio") } juegan y dan mate en { $moves }.
puzzle-task-win = { FORM($side, "el-inicio") } juegan y ganan en { $moves }.
puzzle-other-variant = El problema que tienes abierto es de { $variant }. Omite `variant` para responderlo, o `move` para recibir otro.
puzzle-so-far = Hasta ahora: { $moves }.
puzzle-solution = La solución es **{ $moves }**. Su dificultad es de unos { $rating } puntos.
puzzle-themes = Temas: { $themes }.
puzzle-hint = Mueve { FORM($piece, "el") } de { $square }.
puzzle-hint-drop = Reintroduce tu { $piece }.
puzzle-wrong = { $played } no es la jugada. Inténtalo de nuevo.
puzzle-right = Correcto. Sigue así.
puzzle-solved = ¡Resuelto!
puzzle-solved-unrated = Con eso queda terminado.
puzzle-change = Tu puntuación en problemas es { $rating } ({ $change }), y tu racha, { $streak }.
puzzle-record = Problemas: puntuación de { $rating }. Resueltos: { $solved }. Racha: { $streak }, con un récord de { $best }.
theme-fork = horquilla
theme-drake-fork = horquilla de Dragoncillo
theme-pin = clavada
theme-double-pin = clavada doble
theme-discovered-check = jaque a la descubierta
theme-sacrifice = sacrificio
theme-quiet-move = jugada tranquila
theme-open-path = camino libre
theme-promotion = coronación
theme-pawn-race = carrera de peones
theme-drop = reintroducción
theme-blast = explosión
daily-puzzle-heading = **El problema del día**, de { $variant }.
daily-puzzle-solvers =
    { $count ->
        [0] Nadie lo ha resuelto aún.
        [one] Lo ha resuelto un miembro.
       *[other] Lo han resuelto { $count } miembros.
    } Solo tú ves tus respuestas.
button-solve = Resolver
button-solution = Solución
button-next-puzzle = Otro problema
web-title-puzzle = Problema
refusal-no-such-puzzle = No tienes abierto ese problema. `/puzzle` te propone uno.
refusal-no-puzzles = Aún no tengo problemas de esa variante. Los busco cuando no tengo otra cosa que hacer, así que vuelve a intentarlo más tarde.
refusal-puzzle-moved-on = Ese problema ya ha avanzado. `/puzzle` muestra por dónde vas.
refusal-no-hint = Las pistas son para tu turno en una partida contra la máquina.

## Ladders

command-ladder = Sube en una escalera ganando a quienes tienes encima
command-ladder-option-variant = La escalera de qué variante
command-ladder-option-action = Únete en el último puesto o sal de ella
command-ladder-option-challenge = Juega ahora mismo contra este miembro por su puesto
ladder-heading = **La escalera** de { $variant }
ladder-rung = { $number }\. { $player }
ladder-rung-away = { $number }\. { $player }, de vacaciones
ladder-empty = Aún no hay nadie, así que quien se una primero quedará en lo más alto.
ladder-join-at-bottom = Al unirte, entras en el último puesto. Quienes queden justo debajo de ti podrán empezar una partida puntuable contigo en cualquier momento.
ladder-nobody-above = No tienes a nadie por encima a quien desafiar.
ladder-all-busy = Quienes están justo encima de ti están defendiendo su puesto o acaban de jugar contigo.
ladder-challenge-now = Al desafiar, la partida empieza de inmediato.
ladder-key = Gana un desafío para ocupar el puesto de tu rival. Si pasas { $time } sin jugar, bajas.
ladder-game-begun = Empieza { $title }, por un puesto en la escalera: { $white }, con blancas, contra { $black }.
ladder-not-on-it = No estás en esa escalera. Puedes unirte con `/ladder`.
ladder-already-challenging = Tu último desafío aún se está jugando.
ladder-out-of-reach =
    Solo puedes desafiar { $reach ->
        [one] al miembro más cercano por encima de ti que acepte
       *[other] a los { $reach } miembros más cercanos por encima de ti que acepten
    } partidas. `/ladder` muestra a quién.
ladder-already-defending = Ya está defendiendo su puesto. Vuelve a intentarlo cuando termine esa partida.
ladder-met-recently = Tienes una partida de escalera en juego con ese miembro, o terminaste una hace menos de { $time }.
confirm-leave-ladder = ¿Salir de la escalera? Tus partidas continuarán y, si vuelves a unirte, empezarás en el último puesto.
button-leave-ladder = Salir de la escalera
button-challenge-on-ladder = Desafiar a { $player }
refusal-not-on-ladder-game = En una partida de escalera no se permite anular, deshacer jugadas ni dar tiempo.
refusal-ladder-full = Esa escalera está completa.
refusal-ladder-needs-open-channel = Puede que tu rival no vea una partida aquí. Lanza el desafío en un canal que vean todos los miembros, o pide a un moderador que elija un canal de partidas con `/admin settings`.

## Vote games

command-vote-game = Empieza una partida que el servidor o un rol juega por votación
command-vote-game-option-variant = Qué variante jugar
command-vote-game-option-team = El rol que juega; por defecto, todo el servidor
command-vote-game-option-against = El rol contra el que juega; por defecto, la máquina
command-vote-game-option-level = El nivel de la máquina; por defecto, 3
command-vote-game-option-color = El color del primer equipo; por defecto, blancas
command-vote-game-option-clock = Cuánto dura cada votación; por defecto, 1d
command-vote-game-option-quorum = Hace una jugada antes del plazo si reúne este número de votos
command-vote-game-option-fen = Una posición desde la que empezar
command-vote = Vota la próxima jugada de tu equipo
command-vote-option-move = La jugada por la que votas, como e4 o Nf3
vote-game-begun = Empieza la partida por votación #{ $number }. Su tablero aparecerá en este canal.
vote-game-bad-clock = En una partida por votación, `clock` es lo que dura cada votación, como `12h` o `1d`.
vote-game-level-unused = `level` es para las partidas contra mí. Omite esa opción o `against`.
vote-game-same-teams = Un equipo no puede jugar contra sí mismo.
vote-game-number = Partida por votación #{ $number }
vote-game-in = #{ $number } en { $channel }
which-vote-game = ¿Qué partida por votación? En su propio canal no necesito preguntarlo.
vote-game-heading = **Partida por votación #{ $number }**, { $variant }. Blancas: { $white }. Negras: { $black }.
vote-game-recent = Lo último que se jugó: **{ $moves }**
vote-game-turn = Votan { FORM($color, "el") }, y la votación se cierra { $time }.
vote-game-quorum =
    Se cierra antes si una opción va en cabeza con { $quorum ->
        [one] { $quorum } voto
       *[other] { $quorum } votos
    }.
vote-game-last-chance = **En la última votación no se eligió nada; si en esta tampoco, la partida termina.**
vote-game-offering-draw = Esta jugada irá acompañada de una oferta de tablas.
vote-game-draw-at-hand = Las tablas están al alcance: pulsa Más.
vote-game-closed = Esta votación se ha cerrado. La partida sigue más abajo.
vote-game-cancelled = **La partida se canceló**, sin resultado.
vote-game-abandoned = **Nadie votó**, así que la partida termina sin resultado.
vote-game-rules = Tienes un voto, que puedes cambiar hasta que se cierre la votación. Se hace la jugada más votada y, en caso de empate, la que tenga el voto más antiguo. Para las tablas o el abandono hace falta más de la mitad de los votos. Si no se elige nada, el equipo recibe otro plazo igual, y después pierde por tiempo. En cuanto votas con un equipo o ves sus votos, te quedas en su bando.
vote-game-you-cancelled = Has cancelado la partida por votación #{ $number }.
confirm-cancel-vote-game = ¿Cancelar la partida por votación #{ $number }? Quedará sin resultado.
team-everyone = El servidor
team-the-rest = Todos los demás
team-of-color = El equipo { FORM($color, "del") }
tally =
    { $count ->
        [one] { $count } voto
       *[other] { $count } votos
    }: { $choices }
tally-entry = **{ $choice }** { $votes }
tally-empty = Aún no hay votos.
tally-hidden =
    { $count ->
        [0] Aún no hay votos.
        [one] { $count } voto hasta ahora.
       *[other] { $count } votos hasta ahora.
    } Solo el equipo ve el recuento.
scene-proposals = Propuestas, empezando por la más votada: { $moves }.
ballot-yours = Has votado por **{ $choice }**.
ballot-blank = No has votado.
choice-resign = abandonar
choice-take-draw = hacer tablas
choice-offer-draw = ofrecer tablas
best-voters = Quienes más veces votaron la jugada elegida por { FORM($color, "el") }: { $voters }.
best-voter = { $player } ({ $count })
button-vote = Votar
button-vote-more = Más
button-vote-for = Votar por { $choice }
button-change-vote = Ver tablero o cambiar voto
button-withdraw-vote = Retirar mi voto
button-cancel-vote-game = Cancelar partida
alt-vote-game = La partida en PGN
refusal-no-such-vote-game = No encuentro aquí ninguna partida por votación. `/vote-game` empieza una.
refusal-too-many-vote-games =
    Un servidor puede tener en juego { $limit ->
        [one] { $limit } partida
       *[other] { $limit } partidas
    } por votación, y un miembro que no lo gestione solo puede empezar una a la vez.
refusal-vote-game-in-channel = En este canal ya se juega una partida por votación. Empieza la nueva en otro.
refusal-not-your-teams-turn = Es el turno del otro bando.
refusal-not-in-team = En esa partida solo votan los miembros que tienen el rol de un equipo.
refusal-ballot-closed = Esa votación se ha cerrado. `/vote` muestra la que está abierta.
refusal-draw-already-offered = Tu equipo ya ha votado ofrecer tablas. Ahora necesita una jugada.
refusal-not-vote-organiser = Solo puede cancelar una partida por votación quien la empezó o quien gestiona el servidor.

## Results, and the weekly summary

command-admin-settings-option-results = Un canal para los resultados y un resumen semanal
command-admin-settings-option-no-results = Deja de publicar los resultados y el resumen semanal
server-results = `results` publico los resultados y un resumen semanal en { $channel }
server-no-results = `results` no publico resultados
bulletin-win = { $title }: { $winner } venció a { $loser }.
bulletin-draw = { $title }: { $white } y { $black } hicieron tablas.
bulletin-more =
    Justo antes de estas { $count ->
        [one] terminó { $count } partida
       *[other] terminaron { $count } partidas
    } más.
week-heading =
    { "**" }La semana en este servidor**: { $count ->
        [one] terminó { $count } partida
       *[other] terminaron { $count } partidas
    }.
week-best = La partida de la semana es { $result }
week-upsets = **Sorpresas**
week-upset = { $result } La diferencia de puntuación era de { $gap }.
week-climbers = **En ascenso**
week-climber = { $player }, { $gain } en { $variant }
week-standings = **Clasificaciones**
week-leader = { $player } { $points }
week-tournament = { $name }: { $leaders }
week-tournament-final = { $name }, ya terminado: { $leaders }
week-ladder = La escalera de { $variant }: { $leaders }
week-latest = **Últimos resultados**

## console

console-prompt = { $label }: se rellena con la próxima línea que escribas.
console-ahead = dentro de { $time }
console-ago = hace { $time }
console-date = %d/%m/%Y %H:%M UTC

## What members type

typed-to = a, en, hacia, hasta, va a, mueve a, se mueve a, avanza a, salta a, a la casilla, en la casilla
typed-from = de, desde, de la casilla, desde la casilla, de las, desde las
typed-takes = captura, capturo, capturar, toma, tomo, tomar, come, comer, por, captura a, captura al, toma al, come al
typed-the = el, la, los, las, un, una, mi, su
typed-promoting = coronando en, coronando a, coronando, corona en, corona a, corona, y corona en, y corona, corono en, corono, coronar en, coronar, promocionando a, promociona a, promociona en, promociona, promoviendo a, promueve a, se convierte en
typed-drop = se reintroduce, reintroduce, reintroduzco, reintroducir, se coloca, coloca, coloco, colocar, pone, pongo, poner, suelta, suelto, soltar
typed-en-passant = al paso
typed-castles = enroca, enroco, enrocar, enroque, se enroca, me enroco, enrocarse
typed-castle-short = enroque corto, enroca corto, enroco corto, enrocar corto, enroque de rey, enroque en el flanco de rey, enroque por el flanco de rey
typed-castle-long = enroque largo, enroca largo, enroco largo, enrocar largo, enroque de dama, enroque en el flanco de dama, enroque por el flanco de dama
typed-if = si, si luego, si después, si juega, si luego juega, si hace, si luego hace, en caso de
typed-then = entonces, luego, después, respondo, respondo con, juego, entonces juego
typed-and = y
typed-or = o, o bien
typed-any = cualquier jugada, cualquier otra jugada, cualquier movimiento, cualquier cosa, cualquier otra, cualquiera, lo que sea
typed-after = tras, tras tu, tras mi, después de, después de tu, después de mi
typed-seconds = segundos, segundo, seg, segs
typed-minutes = minutos, minuto, min, mins
typed-hours = horas, hora, hr, hrs, hs
typed-days = días, día
typed-weeks = semanas, semana, sem
typed-per-move = por jugada, por movimiento, por turno, cada jugada, por cada jugada
typed-plus = más, con incremento de
typed-none = no, ninguno, ninguna, nada, nunca, desactivado, desactivada, desactivar, apagado, sin reloj, sin límite, sin tiempo, ilimitado
typed-on = sí, activado, activada, activar, encendido
typed-until = a, a la, a las, hasta, hasta la, hasta las
typed-in = en, dentro de
typed-at = at, sobre la, sobre las
typed-oclock = en punto
typed-am = am, a.m., a. m., de la mañana, de la madrugada
typed-pm = pm, p.m., p. m., de la tarde
typed-night = de la noche
typed-noon = mediodía, el mediodía
typed-midnight = medianoche, la medianoche
typed-dates = %d/%m/%Y, %d-%m-%Y, %d.%m.%Y, %Y-%m-%d

## The built-in variants

term-piece-king = Rey
    .el = el Rey
    .el-inicio = El Rey
    .del = del Rey
    .ningun = ningún Rey
    .plural = Reyes
term-piece-queen = Dama
    .el = la Dama
    .el-inicio = La Dama
    .del = de la Dama
    .ningun = ninguna Dama
    .plural = Damas
term-piece-rook = Torre
    .el = la Torre
    .el-inicio = La Torre
    .del = de la Torre
    .ningun = ninguna Torre
    .plural = Torres
term-piece-bishop = Alfil
    .el = el Alfil
    .el-inicio = El Alfil
    .del = del Alfil
    .ningun = ningún Alfil
    .plural = Alfiles
term-piece-knight = Caballo
    .el = el Caballo
    .el-inicio = El Caballo
    .del = del Caballo
    .ningun = ningún Caballo
    .plural = Caballos
term-piece-pawn = Peón
    .el = el Peón
    .el-inicio = El Peón
    .del = del Peón
    .ningun = ningún Peón
    .plural = Peones
term-piece-dragon = Dragón
    .el = el Dragón
    .el-inicio = El Dragón
    .del = del Dragón
    .ningun = ningún Dragón
    .plural = Dragones
term-piece-dragon-king = Rey Dragón
    .el = el Rey Dragón
    .el-inicio = El Rey Dragón
    .del = del Rey Dragón
    .ningun = ningún Rey Dragón
    .plural = Reyes Dragón
term-piece-dragon-horse = Caballo Dragón
    .el = el Caballo Dragón
    .el-inicio = El Caballo Dragón
    .del = del Caballo Dragón
    .ningun = ningún Caballo Dragón
    .plural = Caballos Dragón
term-piece-flying-dragon = Dragón Volador
    .el = el Dragón Volador
    .el-inicio = El Dragón Volador
    .del = del Dragón Volador
    .ningun = ningún Dragón Volador
    .plural = Dragones Voladores
term-piece-drake = Dragoncillo
    .el = el Dragoncillo
    .el-inicio = El Dragoncillo
    .del = del Dragoncillo
    .ningun = ningún Dragoncillo
    .plural = Dragoncillos
term-piece-ryu = Ryu
    .el = el Ryu
    .el-inicio = El Ryu
    .del = del Ryu
    .ningun = ningún Ryu
    .plural = Ryus
term-piece-falcon = Halcón
    .el = el Halcón
    .el-inicio = El Halcón
    .del = del Halcón
    .ningun = ningún Halcón
    .plural = Halcones
term-piece-scorpion = Escorpión
    .el = el Escorpión
    .el-inicio = El Escorpión
    .del = del Escorpión
    .ningun = ningún Escorpión
    .plural = Escorpiones
term-piece-chancellor = Canciller
    .el = el Canciller
    .el-inicio = El Canciller
    .del = del Canciller
    .ningun = ningún Canciller
    .plural = Cancilleres
term-piece-archbishop = Arzobispo
    .el = el Arzobispo
    .el-inicio = El Arzobispo
    .del = del Arzobispo
    .ningun = ningún Arzobispo
    .plural = Arzobispos
term-piece-amazon = Amazona
    .el = la Amazona
    .el-inicio = La Amazona
    .del = de la Amazona
    .ningun = ninguna Amazona
    .plural = Amazonas
term-piece-ferz = Alferza
    .el = la Alferza
    .el-inicio = La Alferza
    .del = de la Alferza
    .ningun = ninguna Alferza
    .plural = Alferzas
term-piece-alfil = Elefante
    .el = el Elefante
    .el-inicio = El Elefante
    .del = del Elefante
    .ningun = ningún Elefante
    .plural = Elefantes

term-help-king = Un paso en cualquier dirección.
term-help-queen = Cualquier distancia en línea recta o en diagonal.
term-help-rook = Cualquier distancia en línea recta.
term-help-bishop = Cualquier distancia en diagonal.
term-help-knight = Salta dos casillas en una dirección y una hacia un lado.
term-help-pawn = Un paso hacia delante, o dos en su primer movimiento. Captura con un paso en diagonal hacia delante.
term-help-dragon = Se mueve como una Dama o como un Caballo.
term-help-dragon-king = Se mueve como una Torre, o un paso en diagonal.
term-help-dragon-horse = Se mueve como un Alfil, o un paso en línea recta.
term-help-flying-dragon = Una o dos casillas en diagonal, sin saltar.
term-help-drake = Se mueve como un peón o salta como un Caballo. Solo corona con un movimiento de peón.
term-help-ryu = Se mueve como un Alfil, o repite un salto de Caballo en la misma dirección mientras caiga en casillas vacías.
term-help-pawn-passed-pawns-6 = Un paso hacia delante, nunca dos. Captura con un paso en diagonal hacia delante.
term-help-falcon = Exactamente tres pasos, combinando una dirección recta con una diagonal contigua. Necesita un camino libre.
term-help-scorpion = Exactamente cuatro pasos, combinando una dirección recta con una diagonal contigua. Necesita un camino libre.
term-help-dragon-courier-falcon = Exactamente cinco pasos, combinando una dirección recta con una diagonal contigua. Necesita un camino libre.
term-help-chancellor = Se mueve como una Torre o como un Caballo.
term-help-archbishop = Se mueve como un Alfil o como un Caballo.
term-help-pawn-horde = Un paso hacia delante, o dos desde sus dos primeras filas. Captura con un paso en diagonal hacia delante. Si da dos pasos desde la primera fila, no se puede capturar al paso.
term-help-ferz = Un paso en diagonal.
term-help-alfil = Salta exactamente dos casillas en diagonal.

term-variant-dragon-wars = Dragon Wars
term-variant-dragon-wars-ryu = Dragon Wars con el Ryu
term-variant-passed-pawns-6 = Peones pasados 6x6
term-variant-passed-pawns-7 = Peones pasados 7x7
term-variant-passed-pawns-8 = Peones pasados 8x8
term-variant-passed-pawns-9 = Peones pasados 9x9
term-variant-passed-pawns-10 = Peones pasados 10x10
term-variant-passed-pawns-11 = Peones pasados 11x11
term-variant-falcon = Ajedrez del Halcón
term-variant-courier-falcon = Ajedrez Mensajero del Halcón
term-variant-courier-scorpion = Ajedrez Mensajero del Escorpión
term-variant-courier-dragon = Ajedrez Mensajero del Dragón
term-variant-chess = Ajedrez
term-variant-capablanca = Ajedrez de Capablanca
term-variant-gothic = Ajedrez gótico
term-variant-amazon = Ajedrez de la Amazona
term-variant-chess960 = Ajedrez 960
term-variant-crazyhouse = Crazyhouse
term-variant-three-check = Tres jaques
term-variant-king-of-the-hill = Rey de la colina
term-variant-racing-kings = Carrera de reyes
term-variant-antichess = Antiajedrez
term-variant-atomic = Atómico
term-variant-horde = Horda
term-variant-shatranj = Shatranj
term-variant-grand = Gran Ajedrez
term-variant-shuffled-dragon-wars = Dragon Wars aleatorio
term-variant-falcon-crazyhouse = Crazyhouse del Halcón

term-summary-dragon-wars = Todas las piezas salvo el Rey son dragones, y los peones también saltan como Caballos.
term-summary-dragon-wars-ryu = Dragon Wars con el Ryu, un Alfil que además encadena saltos de Caballo, en lugar del Dragón.
term-summary-passed-pawns-6 = Los ejércitos empiezan espalda con espalda, y cada peón está a dos pasos de coronar.
term-summary-passed-pawns-7 = Una miniatura espalda con espalda, con un Halcón por bando.
term-summary-passed-pawns-8 = Espalda con espalda en el tablero de ajedrez, con dos Halcones por bando y sin enroque.
term-summary-passed-pawns-9 = Espalda con espalda, con parejas de Torres, Caballos, Alfiles y Halcones.
term-summary-passed-pawns-10 = Espalda con espalda en cien casillas, con una Dama y dos Halcones por bando.
term-summary-passed-pawns-11 = El mayor de los juegos espalda con espalda, con una Dama, dos Halcones y el Escorpión.
term-summary-falcon = Ajedrez en diez columnas con dos Halcones, que dan tres pasos por cualquier camino libre.
term-summary-courier-falcon = Doce columnas, con dos Halcones, un Escorpión y un Dragón por bando.
term-summary-courier-scorpion = Doce columnas, con dos Halcones y dos Escorpiones por bando.
term-summary-courier-dragon = Una disposición de la casa: el Ajedrez Mensajero del Halcón en diez filas, que dan espacio al Dragón.
term-summary-chess = El juego clásico.
term-summary-capablanca = Ajedrez en diez columnas con un Arzobispo y un Canciller.
term-summary-gothic = Las piezas de Capablanca, en una disposición que defiende todos los peones.
term-summary-amazon = Ajedrez con una Amazona, que además salta como un Caballo, en lugar de la Dama.
term-summary-chess960 = Ajedrez desde una posición inicial sorteada entre 960.
term-summary-crazyhouse = Las piezas que capturas pasan a ser tuyas y puedes reintroducirlas en el tablero.
term-summary-three-check = Ajedrez en el que también gana quien da el tercer jaque.
term-summary-king-of-the-hill = Ajedrez en el que también gana el Rey que llega al centro.
term-summary-racing-kings = Los dos Reyes corren hacia la octava fila, y nadie puede dar jaque.
term-summary-antichess = Si puedes capturar, debes hacerlo, y ganas si pierdes todas tus piezas.
term-summary-atomic = Cada captura es una explosión, y gana quien hace explotar al Rey rival.
term-summary-horde = Los 36 peones blancos deben dar mate antes de que las negras los capturen todos.
term-summary-shatranj = El antepasado del ajedrez, con una Alferza y Elefantes donde hoy están la Dama y los Alfiles.
term-summary-grand = Ajedrez en diez columnas y diez filas, con un Arzobispo y un Canciller.
term-summary-shuffled-dragon-wars = Una variante de la casa: Dragon Wars, de Bob Greenwade, con las piezas sorteadas como en el Ajedrez 960.
term-summary-falcon-crazyhouse = Una variante de la casa: el Ajedrez del Halcón, de George Duke, en el que las piezas capturadas se reintroducen.

term-credit-courier-dragon = George Duke, con una disposición de la casa

## The web board

## Web board: every page

page-brand = Dragonpost
page-my-games = Mis partidas
page-needs-scripts = Este tablero necesita JavaScript. También se puede jugar a todo en Discord.
page-settings = Ajustes
page-theme = Tablero
page-theme-wood = Madera
page-theme-green = Verde
page-theme-blue = Azul
page-theme-color-blind = Para daltonismo
page-letters = Letras en las piezas
page-confirms = Confirmar cada jugada
page-sign-out = Cerrar sesión
page-cancel = Cancelar
page-dismiss = Cerrar
page-variant = Variante
page-white = Blancas
page-black = Negras
script-white = Blancas
script-black = Negras
script-connection-lost = Se perdió la conexión. Reintentando…
script-connection-back = Conexión restablecida.
script-unreachable = Dragonpost no responde. Comprueba tu conexión y vuelve a intentarlo.
script-signed-out = Tu sesión está cerrada. Usa /web en Discord para obtener otro enlace.

## Web board: signing in

page-signing-in = Iniciando sesión…
page-try-again = Reintentar
script-sign-in-failed = No se ha iniciado sesión
script-sign-in-no-token = Usa /web en Discord para obtener tu enlace privado.

## Web board: the board

page-flip = Girar el tablero
page-steps = Recorrer las jugadas
page-step-first = Posición inicial
page-step-back = Jugada anterior
page-step-forward = Jugada siguiente
page-step-last = Última jugada
page-moves = Jugadas
page-rules = Reglas
page-pieces = Piezas
page-keys = Teclado
page-keys-board = En el tablero, las teclas de flecha van de casilla en casilla. Intro o Espacio eligen una pieza y después su destino, y Esc la suelta.
page-keys-steps = Re Pág y Av Pág recorren las jugadas. Fuera del tablero, también lo hacen Izquierda, Derecha, Inicio y Fin.
page-conditional = Jugadas condicionales
page-conditional-clear = Borrarlas
script-board = Tablero de { $variant }, desde el lado de las { $color }
script-white-piece = { $piece } de las blancas
script-black-piece = { $piece } de las negras
script-empty = vacía
script-square = { $square }, { $details }
script-mark-selected = seleccionada
script-mark-move = jugada
script-mark-capture = captura
script-mark-castle = enroque
script-mark-reach = al alcance
script-mark-blocked = bloqueada
script-mark-check = en jaque
script-mark-goal = meta
script-mark-promoted = pieza coronada
script-mark-drop = reintroducción
script-in-hand = { $piece } en reserva
script-slot = { $piece }, { $count } en reserva
script-checks-given = Jaques dados: { $given } de { $of }
script-piece-on = { $piece } en { $square }
script-reaches = Puede ir a { $squares }.
script-reaches-nothing = No tiene jugadas.
script-paths-open = caminos libres: { $open } de { $total }
script-paths-to = Caminos libres a { $square }: { $open } de { $total }.
script-paths-blocked = Bloqueo en { $squares }.
script-paths-unsafe = Su Rey quedaría en jaque.
script-captured = Capturas: { $pieces }
script-captured-count = { $count } × { $piece }
script-pick-promotion = Coronar en
script-pick-castling = Elige el enroque
script-pick-move = ¿Qué jugada?
script-move-white = { $number }. { $san }
script-move-black = { $number }… { $san }
script-starting-position = Posición inicial.
script-conditional-cleared = Jugadas condicionales borradas.

## Web board: my games

page-welcome = Tu tablero está listo
page-welcome-text = En Dragon Wars, todas las piezas salvo el Rey son dragones. Toca cualquiera para ver cómo se mueve.
page-welcome-play = Jugar a Dragon Wars
page-welcome-friends = Para jugar contra alguien que conozcas, usa /challenge en Discord. La partida aparecerá aquí.
page-group-my-turn = Te toca
page-group-waiting = Le toca a tu rival
page-group-watched = Siguiendo
page-group-finished = Terminadas
page-computer = Jugar contra la máquina
page-level = Nivel
page-color = Tu color
page-either-color = Al azar
page-start = Empezar la partida
page-analyses = Tableros de análisis
page-analyses-text = Piensa en tu propio tablero, a partir de un FEN, un PGN o una posición que prepares.
page-open-editor = Nuevo análisis
script-time-left = Tiempo restante: { $time }
script-time-up = Tiempo agotado
script-title-count = ({ $count }) { $title }
script-games-waiting = Partidas que te esperan: { $count }.

## Web board: a game

page-confirm = Confirmar
page-stay = Seguir aquí
page-moving-on = Jugada hecha. Pasamos a tu siguiente partida…
page-next-game = Siguiente partida
page-analyse = Analizar
page-present = Volver a la partida
page-no-moves = Aún no hay jugadas.
page-accept = Aceptar
page-decline = Rechazar
page-offer-draw = Ofrecer tablas
page-claim-draw = Reclamar tablas
page-claim-game = Reclamar partida
page-ask-takeback = Pedir deshacer
page-abort = Anular
page-resign = Abandonar
script-ask-resign = ¿Abandonar esta partida?
script-ask-abort = ¿Anular esta partida? Terminará sin resultado.
script-ask-claim-game = ¿Reclamar esta partida porque tu rival ha dejado de mover?
script-ask-offer-draw = ¿Ofrecer tablas a tu rival?
script-confirm-move = { $move }. Confirma o cancela.
script-move-cancelled = Jugada cancelada.
script-looking-back = Tras { $move }
script-title-my-turn = Te toca · { $title }
script-clock = Reloj de las { $color }
script-days-and-time = { $days } { $time }

## Web board: analysis

page-analysis = Análisis
page-draw = Dibujar flechas
page-clear-arrows = Borrar flechas
page-continuations = Continuaciones
page-typed-moves = Escribe jugadas
page-typed-play = Jugar
page-note = Nota privada
page-note-prompt = ¿Qué ves aquí?
page-promote = Promover
page-remove = Eliminar
page-engine = Línea del motor
page-engine-add = Añadir al árbol
page-make-conditional = Hacer condicional esta rama
page-conditional-help = Haz las jugadas que esperas, cada una con tu respuesta. Solo tú puedes verlas.
page-share = Exportar
page-fen = FEN
page-copy = Copiar
page-download = Descargar PGN
page-keys-analysis = En la lista de jugadas, Arriba y Abajo cambian de línea. Dibuja flechas arrastrando con el botón derecho, o activa Dibujar flechas y elige dos casillas.
script-tree-start = Inicio
script-tree-now = ahora
script-draw-title = Dibujo
script-draw-help = Para una flecha, arrastra o elige dos casillas. Para un círculo, elige la misma dos veces. Repite el dibujo para borrarlo.
script-mark-arrow-start = inicio de la flecha
script-mark-arrow = flecha a { $square }
script-mark-ring = con círculo
script-arrow-drawn = Flecha de { $from } a { $to }.
script-ring-drawn = Círculo en { $square }.
script-arrow-erased = Dibujo borrado.
script-arrows-full = Aquí no caben más flechas: el límite es { $limit }.
script-note-saved = Guardada
script-note-unsaved = Aún no se ha guardado, pero se conserva en este navegador. { $reason }
script-ask-remove = ¿Eliminar { $move }, con sus notas y todo lo que le sigue?
script-promoted = Rama promovida.
script-engine-thinking = Pensando…
script-if-any-move = Ante cualquier jugada, { $move }
script-conditional-saved = Jugadas condicionales guardadas.
script-copied = Copiado
script-copy-by-hand = El FEN está seleccionado, listo para copiar.

## Web board: the editor

page-editor = Nuevo análisis
page-palette = Qué colocar
page-tool-move = Mover piezas
page-tool-erase = Borrar
page-set-up = Prepara una posición
page-clear-board = Vaciar el tablero
page-starting-position = Posición inicial
page-turn = Juegan
page-castling = Permitir el enroque si las piezas están en sus casillas iniciales
page-analyse-position = Analizar esta posición
page-paste = O pega un FEN o un PGN
page-analyse-text = Analizarlo
page-keys-editor = En el tablero, escribe la letra de una pieza para colocarla: mayúscula para las blancas y minúscula para las negras. Supr vacía la casilla.
script-board-cleared = El tablero está vacío.

## Web board: puzzles, hints and reviews

page-puzzle = Problema
page-open-puzzle = O resuelve un problema
page-next-puzzle = Otro problema
page-hint = Pista
page-solution = Solución
page-review = Revisar
