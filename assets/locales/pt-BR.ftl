### Brazilian Portuguese.
### A model translation, which no native speaker has checked. docs/languages.md says how to correct it.

## The language itself

language-name = Português
discord-locales = pt-BR
piece-letters = R D T B C P
# A name's forms: with the definite article (the), the same at the start of a sentence (the-start), with "de" and the
# article (of), with "um" (a), with "seu" (your), with "nenhum" (no), and the bare plural.
unlisted-name = { $name }
    .the = a peça { $name }
    .the-start = A peça { $name }
    .of = da peça { $name }
    .a = uma peça { $name }
    .your = sua peça { $name }
    .no = nenhuma peça { $name }
    .plural = peças { $name }
span-days = { $count }d
span-hours = { $count }h
span-minutes = { $count }min
span-seconds = { $count }s

list-and = { $first } e { $last }
list-or = { $first } ou { $last }

## render/names

move-castles = { $mover } faz roque para { $to }, { $partner } para { $partner_to }
move-takes-en-passant = { $mover } { $from } captura en passant em { $to }
move-takes = { $mover } { $from } captura { $victim } em { $to }
move-drops = { $mover } entra em { $to }
whole-rank = a { $rank }ª fileira
end-stalemate = É afogamento.
end-drawn = É empate.
end-goal-drawn = Os dois Reis chegaram à meta, e isso é empate.
end-goal = O Rei das { $winner } chegou à meta e vence.
end-no-move = As { $color } não têm lances, então as { $winner } vencem.
end-no-pieces = As { $color } ficaram sem peças, então as { $winner } vencem.
end-checks = As { $winner } deram o xeque da vitória.
end-blast = O Rei das { $loser } explodiu, então as { $winner } vencem.
end-bared = O Rei das { $loser } ficou sozinho, então as { $winner } vencem.
move-goes = { $mover } { $from } para { $to }
move-promotes = { $played }, promovendo a { $piece }
piece-plural = { FORM($name, "plural") }

## render/words

scene-title = { $title }.
scene-turn = Jogam as { $color }.
scene-captures = As { $color } capturaram { $pieces }.
scene-hand = As { $color } têm na reserva { $pieces }.
scene-checks = As { $color } deram { $given } de { $checks } xeques.
scene-goal = Meta: { $squares }.
scene-own-goal = Meta das { $color }: { $squares }.
scene-promoted = Peças promovidas: { $squares }.
scene-army = { $color }: { $pieces }.
scene-counted-pieces =
    { $count ->
        [one] { $count } { $name }
       *[other] { $count } { $names }
    }
scene-placed-pieces =
    { $count ->
        [one] { $name } em { $squares }
       *[other] { $names } em { $squares }
    }

## language/text

color-white = Brancas
color-black = Pretas

## render/crosstable

crosstable-points = Pts
crosstable-tie-break = SB

## render/diagram

diagram-landing = { $long } casas em uma direção e { $short } para o lado, por qualquer um de { $paths } caminhos
diagram-landings-or = { $first }; ou { $next }
diagram-landings = Avança { $landings }.
diagram-title = Como se move { FORM($piece, "the") }

## render/painter

banner-turn = Jogam as { $color }

## render/scene

scene-played = Jogado: { $played }.
scene-best = Melhor: { $best }.
scene-last-move = Último lance, das { $color }: { $played }.
scene-checkmated = As { $color } levaram xeque-mate.
scene-blast = A explosão destruiu { $pieces }.
scene-capturer = { FORM($name, "the") } que capturou
scene-blasted-piece = { FORM($name, "the") } das { $color } em { $square }
scene-in-check = As { $color } estão em xeque.
banner-to-play = Lance { $number }: joga { $name }
banner-played-last = Lance { $number }: { $name }

## notation/variant/diagram

diagram-none = não há definição aqui: nem TOML com `[[pieces]]`, nem o `name:id:moves:image:squares` de um diagrama
diagram-too-many-pieces = um diagrama pode listar no máximo { $limit } peças
diagram-several = há mais de um diagrama aqui
diagram-script = não há suporte para regras em script, e a página tem `{ $script }`
diagram-holes = não há suporte para buracos no tabuleiro
diagram-hand = os dois lados precisam ter o mesmo número de { FORM($name, "plural") } fora do tabuleiro
diagram-idle-spare = { FORM($name, "the") } fora do tabuleiro nunca entra em jogo, pois não consta em `promoChoice`
diagram-royal-types = não há suporte para vários Reis, e `royal` indica mais de um tipo
diagram-no-royal = o jogo precisa de um Rei, e `royal` não indica nenhuma das peças

diagram-kings-listed-last =
    { $count ->
        [0] não há suporte para um lado sem Rei: { FORM($name, "the") } é a peça real, por ser a última da lista, e as { $color } têm 0
       *[other] não há suporte para vários Reis: { FORM($name, "the") } é a peça real, por ser a última da lista, e as { $color } têm { $count }
    }
diagram-kings-named =
    { $count ->
        [0] não há suporte para um lado sem Rei: { FORM($name, "the") } é a peça real, segundo `royal`, e as { $color } têm 0
       *[other] não há suporte para vários Reis: { FORM($name, "the") } é a peça real, segundo `royal`, e as { $color } têm { $count }
    }

## notation/betza/directions

betza-half = `h` não indica nenhuma metade dos movimentos deste átomo

## notation/betza

betza-brackets = colchetes e parênteses não são lidos; una os trechos de um movimento com `a`, como em `yafsF`
betza-tame = é um movimento que não pode capturar um Rei
betza-captures-on-the-way = captura no caminho, como o Leão, e um movimento só pode capturar onde termina
betza-hops-on-the-way = pula uma peça no caminho; antes de uma curva só pode vir `mp` em um passo único, que passa por cima de qualquer coisa
betza-leg-modifier = `n` não cabe em nenhum trecho de um movimento com curva, e `y` não cabe no último
betza-too-many-legs = um movimento tem no máximo { $legs } trechos, e os movimentos com curva de uma peça, { $trails } trajetos, contando cada curva e comprimento
betza-crosses-itself = pode passar duas vezes pela mesma casa
motion-vaults = { $motion }, por cima do que houver ali
motion-then-on = { $first }, depois segue na mesma direção { $next }
motion-then-outward = { $first }, depois vira para fora e segue { $next }
motion-then-square = { $first }, depois vira em ângulo reto e segue { $next }
motion-then-back = { $first }, depois faz uma curva fechada para trás e segue { $next }
betza-jump = é um movimento que precisa saltar ou que pula uma casa
betza-crooked = é um percurso em zigue-zague
betza-circular = é um percurso circular
betza-wraps = sai por uma borda do tabuleiro e volta pela outra
betza-captures-own = captura peças do próprio lado
betza-only-checks = é um movimento que só dá xeque
betza-lends = empresta movimentos a outras peças
betza-moves-another = move outra peça
betza-anywhere = salta para qualquer casa
betza-imitates = imita a última peça movida
betza-long-leap = alonga um salto para além de três casas
betza-range-by-rank = é um alcance que depende da fileira
betza-drop = coloca uma peça da reserva
betza-unknown = { $symbol } não é notação de Betza
betza-unsupported = não há suporte para `{ $term }`: { $why }
betza-too-long = o limite é de { $limit } caracteres
betza-dangling = falta um átomo depois de `{ $modifiers }`
betza-castling = o roque é um primeiro movimento lateral de algumas colunas, como `isO2` ou `ilO3`
betza-by-square = `ii` é um movimento que depende da casa
betza-en-passant = quem desliza já não salta; para permitir a captura en passant, escreva `nn`, ou `n` depois de `i`
betza-hops-once = um movimento pula uma peça no máximo uma vez, e esse pulo não pode ser bloqueável
betza-short-hop = só um movimento de alcance ilimitado pode pular uma peça
betza-lame-oblique = os programas divergem sobre quais casas barram um salto oblíquo bloqueável; `afsW` é o cavalo do Xiangqi
betza-lame-rider = uma série de saltos longos não pode ser bloqueável
betza-disputed-pair = os programas divergem sobre o par `{ $pair }`; indique cada direção com `f`, `b`, `l` e `r`, como em `ffN` ou `rrN`, ou dê a ela um termo próprio

## notation/fen

setup-kings = as { $color } têm { $kings } Reis e precisam de exatamente um
setup-kingless = as { $color } não têm Rei nesta variante
setup-king-in-hand = um Rei não pode estar na reserva
setup-not-promoted = a peça em { $square } está marcada como promovida, mas nada promove a ela
setup-checks = escrevem-se os xeques que ainda faltam a cada lado, como { $checks }+{ $checks }, e a nenhum faltam mais que isso
setup-forbidden-check = as { $color } estão em xeque, o que esta variante proíbe
fen-no-hands = esta variante não tem peças na reserva, então seu FEN não leva `[` nem `~`
fen-hands = pode haver no máximo { $limit } peças na reserva
setup-check = as { $color } estão em xeque, mas não é a vez delas
setup-pawn-on-edge = um peão não pode ficar em { $square }, na primeira ou na última fileira
setup-castling = as { $color } têm um direito de roque que este jogo ou a disposição das peças não permite
setup-en-passant = nenhum avanço duplo pode ter acabado de passar por { $square }
setup-off-board = há uma peça fora do tabuleiro
setup-moved = o sétimo campo lista { $square }, mas nenhuma peça ali pode ter saído da casa inicial e voltado
fen-too-long = um FEN tem no máximo { $limit } caracteres
fen-fields = um FEN tem de um a sete campos, separados por espaços, e este tem { $found }
fen-seventh-field = o sétimo campo não indica uma casa deste tabuleiro
fen-turn = o lado que joga deve ser w ou b
fen-en-passant = o campo de en passant não indica uma casa deste tabuleiro
fen-quiet-plies = a contagem dos cinquenta lances deve ser um número inteiro
fen-move-number = o número do lance deve ser inteiro
fen-ranks = o tabuleiro tem { $expected } fileiras, e a disposição das peças tem { $found }
fen-files = a fileira { $rank } não soma { $expected } casas
fen-letter = este jogo não tem peça com a letra { $letter }
fen-castling = o campo de roque deve ser -, ou letras de KQkq ou das colunas das Torres, sem repetição

## notation/pgn/read

pgn-no-game = não há partida aqui: nenhuma etiqueta e nenhuma linha que comece com um lance
pgn-unclosed-comment = um comentário abre aqui e nunca fecha
pgn-unclosed-variation = uma linha alternativa abre aqui e nunca fecha
pgn-stray = este { $bracket } não fecha nada
pgn-too-deep = as linhas alternativas podem ter até { $limit } níveis
pgn-tag = uma etiqueta se escreve [Nome "valor"], em uma só linha e com até { $limit } bytes
pgn-too-long = uma partida pode ter { $tags } etiquetas e { $plies } meios-lances
pgn-variant = a etiqueta Variant indica uma variante que não conheço
pgn-fen = na etiqueta FEN, { $cause }
pgn-results = a etiqueta Result diz { $tag }, e os lances terminam em { $written }
pgn-number = um lance tem o número { $written } onde deveria vir o lance { $due }
pgn-text-before-moves = os lances de uma partida devem iniciar uma linha ou vir depois das etiquetas
pgn-move = o lance não pode ser jogado

## notation/variant/compile

board-sides = um tabuleiro de { $files }x{ $ranks } está fora do limite, que é de { $least } a { $most } colunas e fileiras
definition-array = na disposição inicial, { $cause }
definition-king = exatamente uma peça deve ter `role = "king"`
definition-promotion = uma peça não pode promover a Rei nem a uma peça que promove, e nenhuma opção pode se repetir
definition-castling = na disposição inicial não há casa em que o Rei possa fazer o roque descrito
definition-castling-distance = um roque de { $files } colunas levaria o Rei até a peça mais externa da fileira, ou além dela; com os movimentos `K` ele fica sem roque, e com `KilO2` faz roque de um lado só
definition-illegal-array = a disposição inicial não é uma posição legal: { $cause }
definition-id = o id deve ter até { $limit } caracteres, entre letras minúsculas, dígitos e hifens
subject-name = o nome
subject-summary = o resumo
subject-credit = o crédito
definition-too-many-pieces = uma variante pode ter { $limit } tipos de peça, e esta tem { $found }
definition-letter-twice = duas peças têm a letra { $letter }
definition-too-many-paths = as peças somam { $paths } saltos, direções e caminhos, e o limite é { $limit }
definition-no-such-letter = nenhuma peça tem a letra { $letter }
definition-no-such-promotion = nenhuma peça tem a letra { $letter }, que consta em `promotions`
definition-decided = pelas regras da própria variante, a partida já está decidida na posição inicial
diagram-displaced = { FORM($name, "the") } não está no tabuleiro, pois peças listadas depois ocupam todas as suas casas
warning-never-lost = nada jamais poderá promover a { $name }, pois nenhuma peça dessas começa no tabuleiro ou fora dele
warning-idle-shuffle = o embaralhamento parece não permitir outra posição além da habitual
warning-over-at-once = uma partida terminaria de imediato nesta posição inicial
definition-no-promotions = { FORM($name, "the") } tem direito a promoção, mas não há nenhuma peça para escolher
definition-promotion-zone = a zona de promoção não pode ter { $ranks } fileiras neste tabuleiro
definition-castling-twice = o roque está definido tanto nos movimentos do Rei quanto em `[castling]`

## notation/variant/diagram/array

diagram-square = `{ $item }` não é uma casa nem um intervalo crescente de casas deste tabuleiro

## notation/variant/diagram/choices

diagram-promotion = não há suporte para `promoChoice` como está: isso exige { $rule }
diagram-unknown-choice = em `promoChoice`, `{ $ids }` não indica nenhuma peça e é ignorado
diagram-shuffle = em `shuffle`, { $id } não indica nenhuma peça
feature-promotion-by-rank = uma escolha que depende da fileira
feature-promotion-to-king = promoção a Rei e, portanto, vários Reis
feature-promotion-twice = promoção a uma peça que promove

## notation/variant/diagram/items

diagram-stray-setting = uma configuração se escreve `key=value`
diagram-stray-piece = uma peça precisa de `name:id:moves:image:squares` completo, em uma só linha
diagram-stray-squares = estas casas não são de nenhuma peça: as casas de uma peça formam uma só lista, como `a2-h2` ou `b1,g1`, na linha dela

## notation/variant/diagram/settings

feature-hands = peças na reserva
feature-shogi-promotion = promoção como no shogi, de cada peça a um tipo próprio
feature-symmetric-shuffle = pares embaralhados simetricamente, marcados com `:`
diagram-stalemate = `stalemate` deve ser draw, win ou loss
feature-baring = derrota por ficar só com o Rei
feature-iron = peças que não podem ser capturadas
feature-trade-limits = limites à troca de peças
feature-gating = entrada de peças nas casas que outras desocupam
feature-zones = peças confinadas a zonas
feature-morph = peças que mudam de tipo em certas casas
feature-capture-rules = regras especiais para certas capturas
feature-spells = peças que afetam as vizinhas
diagram-number = `{ $key }` deve ser um número inteiro de 0 a 255
diagram-symmetry = `symmetry` deve ser mirror, rotate ou none
diagram-unsupported = não há suporte para `{ $key }`: isso exige { $rule }
diagram-unknown-key = não conheço a configuração `{ $key }`; se ela não afeta o jogo, remova-a

## notation/variant/file

definition-one-line = { $cause } (o texto está todo em uma linha, e o TOML precisa das quebras de linha)
definition-format = esta versão lê o formato { $known }, e o arquivo tem o formato { $found }

## notation/variant/markup

name-shape = { $subject } deve começar com letra ou dígito e ter no máximo { $limit } caracteres
name-symbol = { $subject } não pode conter { $symbol }
sentence-too-long = { $subject } pode ter no máximo { $limit } caracteres
sentence-link = { $subject } não pode conter um link
sentence-markup = { $subject } não pode conter { $symbol }, que o chat entenderia como formatação

## notation/variant

definition-unknown-key = a chave `{ $key }` não cabe aqui
definition-value = em `{ $key }`, { $cause }
definition-missing-key = falta a chave `{ $key }`
definition-missing-piece-key = esta peça não tem `{ $key }`
definition-unknown-base = não existe a variante `{ $name }` para servir de base
definition-without = a base não tem chave nem peça `{ $item }` para excluir
definition-without-base = `without` exige um `based_on`
definition-goal = `goal` deve ser centre, top-rank, far-rank ou casas deste tabuleiro, como `d4 e4`
definition-shuffle = cada grupo de `shuffle` precisa de duas letras ou mais, e nenhuma letra pode se repetir
definition-opposite-colors = `opposite_colors` só pode listar peças que são embaralhadas
definition-shuffle-symmetry = para ser embaralhada, cada peça das Pretas deve ter uma igual do outro lado, por espelhamento ou rotação
definition-shuffle-colors = a própria disposição inicial deve ter essas peças em casas de cores opostas
definition-promote-if-lost = `promote_if_lost` lista { $letter }, que não consta em `promotions`
mix-needs-a-king = `{ $key }` exige um Rei sujeito a xeque, e `royal` não dá um a nenhum lado; se a chave vem da base, liste-a em `without`
mix-needs-both-kings = `{ $key }` exige que os dois lados tenham um Rei sujeito a xeque
mix-counts-forbidden-checks = `checks_to_win` conta xeques, e `checks` os proíbe
mix-no-win = com o xeque proibido ninguém dá mate, então deve haver outra forma de vencer, como um `goal`
mix-race = `race` exige um `goal`
mix-hands-blast = `hands` guarda a peça capturada, e `blast` a destrói
mix-hands-lost = `promote_if_lost` exige que se percam peças, e com `hands` elas só mudam de lado
mix-hands-quiet = com `hands` não há empate por lances sem progresso, então omita `quiet_moves` ou liste essa chave em `without`
mix-hands-promoted = com `hands` só um tipo pode promover, para que uma peça capturada possa voltar a ser desse tipo
piece-first-move-ranks = `first_move_ranks` { FORM($name, "of") } exige um primeiro movimento, marcado com `i`, e fileiras de 1 a { $most }
piece-spares = { FORM($name, "the") } tem `spares`, então deve constar em `promote_if_lost`
rule-on-ranks = { $rule }, a partir da sua fileira { $ranks }
definition-too-long = uma definição pode ter no máximo { $limit } KiB
definition-line = linha { $line }: { $cause }

## notation/variant/piece

subject-piece-name = o nome de uma peça
piece-moves = nos movimentos { FORM($name, "of") }, { $cause }
piece-walks = { FORM($name, "the") } pode andar de { $least } a { $most } passos
subject-help = a descrição { FORM($name, "of") }
piece-letter = a letra { FORM($name, "of") } deve ser uma maiúscula de A a Z
piece-no-moves = { FORM($name, "the") } não tem movimentos
piece-too-many-moves = { FORM($name, "the") } passa do limite de { $limit } saltos e direções por peça
piece-castles = { FORM($name, "the") } não pode fazer roque, pois não é a peça real
piece-king-exposed = { FORM($name, "the") } faz o papel de Rei, então não pode sofrer captura en passant
piece-king-promotes = { FORM($name, "the") } faz o papel de Rei, então não pode promover
piece-art = { FORM($name, "the") } indica um desenho que não temos

## notation/variant/prose

bearing-forward = para a frente
bearing-backward = para trás
bearing-sideways = para os lados
bearing-forward-backward = para a frente ou para trás
bearing-forward-sideways = para a frente ou para os lados
bearing-backward-sideways = para trás ou para os lados
way-straight = em linha reta
way-diagonal = na diagonal
leap-oblique = { $long } casas em uma direção e { $short } para o lado
leap-in-line = { $long } casas { $way }
way-in-leaps = ao longo de uma linha de { $leaps }
motion-step = uma casa { $way }
motion-leap = com um salto de { $leap }
motion-any-path = { $leap }, por qualquer caminho livre
motion-walk = { $leap }, sem saltar
motion-short-slide = até { $range } casas { $way }
motion-short-ride = ao longo de uma linha de até { $range } { $leaps }
motion-hop = { $along }, pulando exatamente uma peça
motion-grasshop = { $along }, até a casa logo depois da primeira peça
rule-goes = Move-se { $motion }
rule-goes-en-passant = Move-se { $motion }, e também captura en passant
rule-quiet = Move-se { $motion }, sem capturar
rule-quiet-en-passant = Move-se { $motion }, sem capturar, exceto en passant
rule-captures = Captura { $motion }
rule-captures-en-passant = Captura { $motion }, inclusive en passant
rule-only-en-passant = Captura { $motion }, apenas en passant
rule-always = { $rule }.
rule-first-move = { $rule }, no seu primeiro movimento.
rule-never-promotes = { $rule }, sem nunca promover.
rule-first-move-never-promotes = { $rule }, no seu primeiro movimento, sem nunca promover.
bearing-ranks-forward = { $ranks } para a frente
bearing-ranks-back = { $ranks } para trás
bearing-files-either = { $files } para o lado
bearing-files-right = { $files } para a direita
bearing-files-left = { $files } para a esquerda
motion-only = { $motion }, mas só { $bearing }
motion-knight = como um Cavalo
motion-long-knight = como um Cavalo de salto mais longo, { $leap }
leaps-knight = saltos de Cavalo
leaps-other = saltos de { $leap }
way-bearing = { $line } { $bearing }
motion-rook = como uma Torre
motion-bishop = como um Bispo
motion-slide = qualquer número de casas { $way }

## chat/views/notices

greeting =
    Valeu por adicionar o **Dragonpost**, que organiza partidas lentas de variantes de xadrez. Qualquer pessoa pode começar com `/play` ou `/help`.
    Moderação: `/admin check` diz se tenho as permissões de que preciso, e `/admin settings` define o canal das partidas, a variante padrão e o relógio. Para liberar `/admin` a outras pessoas, abra Configurações do servidor, Integrações, Dragonpost.
notice-forum-post = Nova partida. O tabuleiro vem a seguir.
notice-draw-declined = { $player } recusa o empate na partida { $title }.
notice-takeback-declined = { $player } recusa a volta do lance na partida { $title }.
notice-vacation-over = { $player } voltou das férias, e seu relógio voltou a correr.
notice-vacation-ending = { $player }, suas férias terminam { $when }, e seus relógios voltam a correr. `/vacation days:` adia o fim.
notice-rehomed = A partida continua aqui.
notice-repaired = Consertei o registro desta partida. Nenhum lance se perdeu, e o tempo deste lance recomeça.
notice-started = Começa a partida de **{ $variant }**: { $white } de Brancas e { $black } de Pretas. Toque em Mover ou use `/move`.
notice-started-plainly = Começa a partida #{ $number }: { $white } de Brancas e { $black } de Pretas.
notice-offer-question = { $player }, você aceita?
notice-time-given = { $giver } dá mais { $time } a { $taker } na partida { $title }.
notice-new-deadline = O prazo agora termina { $when }, { $date }.
notice-missed = { $player }, eu estava fora do ar quando você digitou seu lance. Devo jogar { $named }?
menu-move = Escolha um lance
button-cancel = Cancelar
notice-set-aside = O registro da partida #{ $number } está danificado, então a deixei de lado, sem resultado, e o torneio ou a escada continua. A moderação ainda pode decidi-la com `/admin adjudicate`.
notice-ruling-reason = Motivo: { $reason }
notice-returned = Voltei a conseguir publicar esta partida, e o relógio está correndo.
notice-departed = { $player } saiu do servidor, então não posso enviar lembretes da partida { $title }.
notice-departed-timed = O relógio dessa pessoa continua correndo.
notice-departed-untimed = Após { $days } dias sem lance, `/game claim` encerra a partida. A moderação pode fazer isso antes, com `/admin adjudicate`.
news-played = { $player } jogou **{ $played }**.
news-conditional =
    { $count ->
        [one] A resposta foi um lance condicional
       *[other] Seguiram-se lances condicionais
    }: { $replies }.
news-taken-back =
    { $plies ->
        [one] { $plies } lance desfeito.
       *[other] { $plies } lances desfeitos.
    }
news-reopened = A partida foi reaberta.
notice-ruled =
    { $ruling ->
        [white] A moderação deu a vitória às Brancas na partida { $title }.
        [black] A moderação deu a vitória às Pretas na partida { $title }.
        [draw] A moderação declarou empate na partida { $title }.
        [abort] A moderação anulou a partida { $title }.
        [reopen] A moderação reabriu a partida { $title }.
       *[move] A moderação transferiu a partida { $title }.
    }
notice-vacation-spent =
    { $player }, seu tempo acabou na partida { $title }, então usei um dia das suas férias. Seus relógios ficam parados até { $date }, e você pode jogar nesse período. { $left ->
        [0] Não resta nenhum dia
        [one] Resta { $left } dia
       *[other] Restam { $left } dias
    }.
notice-claimable = { $player }, { $opponent } não joga na partida { $title } há { $days } dias e já recebeu um aviso. Você pode reivindicar a vitória ou continuar esperando.

## chat/protocol/attachment

alt-legend = As peças: { $pieces }
alt-piece = { $name }: { $help }
alt-diagrams = Como cada peça se move. { $moves }
alt-replay = A partida, lance a lance. No final: { $position }
alt-crosstable-row = { $name }, pontuação { $points }: { $results }.
alt-crosstable = A tabela cruzada. { $rows }
alt-gallery = As posições iniciais de { $names }.

## chat/protocol/markdown

name-computer = Dragonpost nível { $level }
mention-erased = um ex-jogador
link-board = [tabuleiro](<{ $url }>)

## chat/protocol/message

menu-more = Mais, a partir de { $first }
no-files = Não posso enviar arquivos aqui. Peça de novo por mensagem direta.

## chat/protocol/page

page-sentence = { $label }.
page-number = Página { $page } de { $pages }
page-previous = Página anterior
page-next = Próxima página

## chat/views/boards

button-play-computer = Contra o computador
board-last-move = Último lance: **{ $played }**
board-no-moves = Nenhum lance ainda.
board-outage = Fiquei fora do ar por { $time }. Esse tempo foi devolvido ao relógio.
board-player-time = { $player } ({ $time })
board-players = { $white } x { $black }
board-ladder = partida da escada
board-tournament = torneio #{ $number }
board-turn-in-check = Vez de { $player }, de { $color }, em xeque.
board-turn = Vez de { $player }, de { $color }.
board-deadline = O prazo termina { $when }, { $date }.
board-paused = O relógio está pausado, pois não consigo publicar no canal desta partida.
board-claimable = Qualquer um dos lados pode reivindicar o empate.
rating-change = { $player } { $rating } ({ $gain })
rating-changes = Ratings: { $changes }.
vacation-of-player = { $player } está de férias até { $date }, com o relógio parado.
result-score = { "**" }{ $score }**
result-aborted = **A partida foi anulada**, sem resultado: pelo menos um dos lados ainda não tinha jogado.
result-annulled = **A partida foi anulada** pela moderação, sem resultado.
result-checkmate = { $winner } vence por xeque-mate.
result-resignation = { $winner } vence por abandono.
result-forfeit = { $winner } vence por W.O.
result-adjudicated-win = { $winner } vence por decisão da moderação.
result-adjudicated-draw = Empate por decisão da moderação.
result-timeout = { $winner } vence por tempo.
result-timeout-draw = Empate: o tempo acabou, mas as peças do outro lado jamais dariam mate.
result-move-limit = Empate pelo limite de 1.000 lances de cada lado.
result-stalemate = Empate por afogamento.
result-no-move = { $winner } vence por ficar sem lances.
result-stalemating = { $winner } vence por afogamento.
result-goal = { $winner } vence por chegar à meta.
result-checks = { $winner } vence com o { $checks }º xeque.
result-blast = { $winner } vence por explodir o Rei.
result-all-lost = { $winner } vence por perder todas as peças.
result-all-taken = { $winner } vence por capturar todas as peças.
result-bared = { $winner } vence por deixar o Rei adversário sozinho.
result-no-win = Empate, pois nenhum lado pode vencer com as peças restantes.
result-timeout-no-win = Empate: o tempo acabou, mas as peças do outro lado jamais venceriam.
result-quiet-moves = Empate por excesso de lances sem captura nem movimento de peão.
result-dead = Empate por material insuficiente para dar mate.
result-fivefold = Empate por quíntupla repetição.
result-seventy-five = Empate pela regra dos setenta e cinco lances.
result-threefold = Empate por tripla repetição.
result-fifty-moves = Empate pela regra dos cinquenta lances.
result-agreement = Empate de comum acordo.
offer-draw = { $player } propõe empate.
offer-takeback = { $player } pede para voltar o último lance que fez.
button-accept-draw = Aceitar empate
button-decline-draw = Recusar empate
button-accept-takeback = Deixar voltar
button-decline-takeback = Não deixar voltar
button-move = Mover
button-claim-draw = Reivindicar empate
button-rematch = Revanche
button-review = Revisão
button-replay = Rever
button-more = Mais
board-recent = Últimos lances: { $moves }
board-assisted = motor permitido
result-claimed = { $winner } vence, pois o outro lado parou de jogar.
button-claim-game = Reivindicar vitória

## wording/phrases

name-you = você
score-won = as { $color } venceram
score-win =
    as { $color } vencem em { $moves ->
        [one] { $moves } lance
       *[other] { $moves } lances
    }
score-checkmate = xeque-mate
score-mate =
    as { $color } dão mate em { $moves ->
        [one] { $moves } lance
       *[other] { $moves } lances
    }
name-erased = Ex-jogador
clock-none = sem relógio
clock-per-move = { $time } por lance
clock-bank = { $initial } mais { $increment } por lance
rated = valendo rating
unrated = sem valer rating
game-label = { $title } contra { $opponents }

## chat/views/reminders

line-after-move = após { $played }
line-no-moves = nenhum lance ainda
line-due = o prazo termina { $when }
line-vacation = de férias até { $date }
line-paused = pausada
line-no-thread = aguardando o tópico
line-no-deadline = sem prazo
line-running-game = **{ $title }** contra { $opponent }, { $last }, { $deadline }: { $link }
reminder-last =
    { $player }, **último aviso**: { $count ->
        [one] é a sua vez
       *[other] é a sua vez em { $count } partidas
    }, e o tempo está acabando.
reminder-nudge =
    { $player }, seu adversário mandou uma cutucada: { $count ->
        [one] é a sua vez
       *[other] é a sua vez em { $count } partidas
    }.
reminder-digest =
    { $player }, seu resumo diário: { $count ->
        [one] é a sua vez
       *[other] é a sua vez em { $count } partidas
    }.
reminder-routine =
    { $player }, um lembrete: { $count ->
        [one] é a sua vez
       *[other] é a sua vez em { $count } partidas
    }.
button-snooze = Adiar
menu-other-game = Jogar em outra partida
reminder-more = e mais { $more }, em `/games`
reminder-auto-vacation = Se ele acabar, vou usar um dia das suas férias.
reminder-offer-vacation =
    Com as férias automáticas, uso { $days ->
        [one] o seu último dia
       *[other] um dos seus { $days } dias
    } de férias em vez de deixar você perder.
line-claimable = pode ser reivindicada { $when }

## wording/illegal_moves

move-try = Tente { $choices }.
pgn-fault = { $cause }.
pgn-fault-in-move = partida { $game }, linha { $line }, lance { $number } { $typed }: { $cause }
pgn-fault-in-line = partida { $game }, linha { $line }: { $cause }.
move-too-long = Isso é longo demais para um lance: o limite é de { $limit } caracteres.
move-malformed = Não entendi esse lance. Informe a letra de uma peça e uma casa, ou duas casas, como { $example }.
move-malformed-no-example = Não entendi esse lance. Informe a letra de uma peça e uma casa, ou duas casas.
move-pass = Ninguém pode passar a vez: você tem que jogar.
move-instead = A peça { $reach }.
reach-none = não tem lances
reach-steps = pode ir para { $squares }
reach-castlings = pode fazer roque para { $castlings }
reach-both = pode ir para { $squares }, ou fazer roque para { $castlings }
any-piece = peça
    .the = a peça
    .the-start = A peça
    .of = da peça
    .a = uma peça
    .your = sua peça
    .no = nenhuma peça
    .plural = peças
the-piece-on = { FORM($piece, "a") } em { $square }
doubt-several = Isso corresponde a mais de um lance. Qual deles você quer?
doubt-promotion = Esse lance promove. A qual peça?
doubt-castling = Neste jogo você escolhe onde o Rei para. Qual roque você quer?
doubt-no-capture = Esse lance não captura nada. Jogar mesmo assim?
doubt-not-en-passant = Esse lance não é en passant. Jogar mesmo assim?
doubt-move-number = Este é o lance { $number } das { $color }, não o do número que você escreveu. Jogar agora?
doubt-cyrillic = Essa letra cirílica parece a de uma peça, mas em russo indica outra. Qual você quer?
doubt-language = Isso quer dizer uma coisa no seu idioma e outra pelas letras e nomes da própria variante. Qual lance você quer?
doubt-piece-or-file = A primeira letra pode indicar uma peça ou uma coluna. Qual lance você quer?
any-pawn = Peão
    .the = o Peão
    .the-start = O Peão
    .of = do Peão
    .a = um Peão
    .your = seu Peão
    .no = nenhum Peão
    .plural = Peões
illegal-off-board = Este tabuleiro não tem a casa { $square }.
illegal-foreign-piece = Nenhuma peça se chama { $letter } aqui. Este jogo tem { $pieces }.
illegal-empty-square = Não há peça em { $square }.
illegal-enemy-piece = { FORM($piece, "the-start") } em { $square } é das { $color }.
illegal-no-such-piece = Você não tem { FORM($piece, "no") }.
illegal-no-such-piece-there = Você não tem { FORM($piece, "no") } ali.
illegal-none-reaches = Você não tem { $pieces } que possam ir para { $to }.
illegal-leap-needs-letter = { FORM($pawn, "the-start") } só chega a { $to } com um salto, que se escreve com a letra da peça, { $letter }.
illegal-capture-needs-file = Ir para { $to } é uma captura, que se escreve com a coluna de origem.
illegal-leap-promotes = O salto { FORM($pawn, "of") } não promove: só um movimento de peão faz isso.
illegal-no-promotion = Esse lance não promove.
illegal-promotion-choice = Neste jogo, { FORM($pawn, "the") } promove a { $choices }.
illegal-no-drops = Nesta variante não se colocam peças da reserva.
illegal-not-in-hand = Você não tem { FORM($piece, "no") } na reserva.
illegal-drop = Você não pode colocar { FORM($piece, "your") } em { $to }: { $why }.
illegal-no-castling = Este jogo não tem roque.
illegal-no-king-to-castle = Você não tem Rei para fazer o roque.
illegal-not-lost = Você só pode promover { FORM($pawn, "your") } a uma peça que já perdeu, e não perdeu { FORM($piece, "no") }.
illegal-no-such-castling = Neste jogo, seu Rei só faz roque para { $squares }.
illegal-castling = Você não pode fazer esse roque: { $why }.
obstacle-out-of-reach = essa peça não se move assim
obstacle-own-piece = { FORM($piece, "your") } está lá
obstacle-blocked = há { $pieces } no caminho
obstacle-no-hop = essa peça só vai por ali pulando exatamente uma outra, como `/show` mostra
obstacle-only-captures = essa peça só se move assim para capturar
obstacle-cannot-capture = essa peça não captura assim
obstacle-moved = essa peça só pode ir tão longe no primeiro movimento
obstacle-occupied = só se coloca uma peça em casa vazia, e lá há { FORM($piece, "a") }
obstacle-drop-rank = essa peça não pode ser colocada nessa fileira
obstacle-own-king-in-blast = a explosão destruiria o seu próprio Rei
obstacle-gives-check = isso daria xeque, o que esta variante proíbe
obstacle-must-capture = a captura é obrigatória, e você pode capturar com { $pieces }
obstacle-nothing-to-become = seria preciso promover, e você não perdeu nenhuma peça que sirva para isso
obstacle-first-move-in-check = um Rei em xeque não pode fazer esse primeiro movimento
obstacle-decided = a partida terminou
castling-lost = seu Rei já se moveu, ou você perdeu o direito ao roque desse lado
obstacle-pinned = essa peça está cravada contra o seu Rei por { $pieces }
obstacle-still-in-check = seu Rei continuaria em xeque, atacado por { $pieces }
obstacle-into-check = seu Rei ficaria em xeque, atacado por { $pieces }
illegal-obstructed = { FORM($piece, "the-start") } em { $from } não pode ir para { $to }: { $why }.
castling-king-moved = seu Rei já se moveu
castling-partner-moved = você perdeu o direito ao roque com a peça de { $square }
castling-blocked = o caminho está bloqueado por { $pieces }
castling-in-check = seu Rei está em xeque, atacado por { $pieces }
castling-route-attacked = o trajeto do Rei está atacado em { $attacked }
castling-route-blocked = o trajeto do Rei está bloqueado em { $blocked }
castling-route-both = o trajeto do Rei está atacado em { $attacked } e bloqueado em { $blocked }
castling-exposed = seu Rei ficaria em xeque, atacado por { $pieces }
obstacle-paths-blocked =
    { $paths ->
        [2] os dois caminhos estão bloqueados em { $squares }
        [3] os três caminhos estão bloqueados em { $squares }
        [4] os quatro caminhos estão bloqueados em { $squares }
        [5] os cinco caminhos estão bloqueados em { $squares }
        [6] os seis caminhos estão bloqueados em { $squares }
       *[other] os { $paths } caminhos estão bloqueados em { $squares }
    }
doubt-other-victim = Esse lance captura outra peça. Jogar mesmo assim?
line-misread = Após { $moves }, não consigo usar { $typed }. { $cause } Nada foi salvo.

## chat/views/crosstables

tournament-name = **{ $name }** (torneio #{ $number })
tournament-double = todos contra todos em turno e returno
tournament-single = todos contra todos em turno único
tournament-cap =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } por vez
tournament-swiss =
    suíço de { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
tournament-round-time = até { $time } por rodada
tournament-set-position = { $variant } a partir de uma posição definida
tournament-starts = Início automático: { $time }.
tournament-starts-monthly = Início automático: { $time }. Há uma nova edição todo mês.
tournament-others =
    { $count ->
        [one] mais { $count } pessoa
       *[other] mais { $count } pessoas
    }
tournament-uncontested = Ninguém fez nenhum lance, então não há vencedor.
tournament-needs-two = Um torneio também é cancelado se tiver menos de dois participantes na hora marcada.
standing-swiss = { $number }\. { $player } **{ $points }** ({ $buchholz })
standings-round =
    { $name }: rodada { $round } de { $rounds }, { $playing ->
        [0] sem partidas
        [one] com { $playing } partida
       *[other] com { $playing } partidas
    } em andamento
standings-byes = Um ponto por folga (bye) nesta rodada: { $players }.
standings-key = { $terms }. Entre parênteses está o Buchholz, a soma dos pontos dos adversários.
tournament-was-cancelled = Torneio cancelado antes de começar: { $name }.
tournament-empty = Ninguém se inscreveu ainda.
tournament-entrants =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }: { $players }.
tournament-sign-up = { $name }, com organização de { $organiser }: { $terms }.
button-join = Entrar
button-leave = Sair
button-start-tournament = Iniciar
tournament-number = Torneio #{ $number }
standing-withdrawn = { $number }\. { $player } **{ $points }**, desistiu
standing-no-room = { $number }\. { $player } **{ $points }**, tem partidas demais para começar outra
standing-shared = { $number }\. { $player } **{ $points }**, divide o { $place }º lugar
standing = { $number }\. { $player } **{ $points }**
crosstable-final = { $name }: classificação final
crosstable-cancelled = { $name }: cancelado
crosstable-progress =
    { $name }: { $decided } de { $games ->
        [one] { $games } partida decidida
       *[other] { $games } partidas decididas
    }
crosstable-key = { $terms }. Na tabela, * indica partida em andamento, e + e − indicam W.O.
button-pgn = PGN
button-withdraw = Retirar
button-withdraw-entry = Desistir
crosstable-row-number = Número { $number }
tournament-no-winner = Todo mundo desistiu, então não há vencedor.
tournament-won-on-tie-break =
    { $names } { $count ->
        [one] vence
       *[other] dividem o primeiro lugar
    } no desempate, com { $points } em { $games }.
tournament-won =
    { $names } { $count ->
        [one] vence
       *[other] dividem o primeiro lugar
    }, com { $points } em { $games }.
tournament-over = { $name } terminou.
tournament-cancelled = Torneio cancelado: { $name }.
tournament-cancelled-early = Torneio cancelado sem ter começado: { $name }.
tournament-sign-up-limit = Um torneio também é cancelado se ninguém o iniciar em { $time }.

## wording/denials

refusal-unknown-variant = Não conheço a variante { $name }. Tenho { $known }.
busy = Estou ocupado agora, e nada foi alterado. Tente de novo daqui a pouco.
still-thinking = Ainda estou pensando em um pedido anterior. Tente de novo daqui a pouco.
too-fast = Foram mais de { $limit } pedidos em um minuto. Espere um pouco.
fault = Desculpe, algo deu errado do meu lado. Suas partidas estão a salvo: `/board` mostra como está cada uma.
refusal-replayed = Isso já foi feito.
refusal-just-erased = Seus dados acabaram de ser apagados, então não fiz nada. Envie de novo para recomeçar do zero.
refusal-needs-server = Isso funciona em um servidor, não por mensagem direta.
refusal-channel-closed = Não posso usar { $channel } para uma partida, pois lá estou sem permissão para { $missing }. Peça à moderação que libere isso ou tente outro canal.
refusal-self-challenge = Você não pode ser seu próprio adversário.
refusal-start-is-over = Nessa posição, a partida terminaria de imediato.
refusal-no-such-challenge = Não encontrei esse desafio.
refusal-challenge-closed-declined = Esse desafio foi recusado.
refusal-challenge-closed-withdrawn = Esse desafio foi retirado.
refusal-challenge-closed = Esse desafio já foi aceito.
refusal-challenge-expired = Esse desafio expirou. Faça outro com `/challenge`.
refusal-not-invited = Esse desafio é para outra pessoa. Faça o seu com `/challenge`.
refusal-not-challenger = Só quem fez o desafio pode retirá-lo.
refusal-rematch-pending = Você já pediu revanche.
refusal-too-public = Nem todo mundo aqui pode ver essa partida. Peça a revanche no tópico dela ou use `/challenge`.
refusal-blocked = Esse membro não está aceitando partidas suas no momento.
refusal-too-many-challenges =
    Você tem { $limit ->
        [one] { $limit } desafio aberto
       *[other] { $limit } desafios abertos
    }, que é o limite. Retire um em `/games`.
refusal-pestering = Você já desafiou esse membro várias vezes hoje sem sair partida. Tente de novo amanhã.
refusal-too-many-games =
    Cada membro pode ter { $limit ->
        [one] { $limit } partida
       *[other] { $limit } partidas
    } ao mesmo tempo, e um de vocês já chegou ao limite.
refusal-too-many-blocks =
    Você pode bloquear { $limit ->
        [one] { $limit } membro
       *[other] { $limit } membros
    }. `/block everyone:true` barra todos os desafios.
refusal-player-erased = Um dos jogadores dessa partida apagou os próprios dados e não pode continuar.
refusal-no-such-game = Não encontrei essa partida aqui. `/games` lista as suas.
refusal-no-games = Você não tem partidas em andamento aqui. Comece uma com `/challenge`.
refusal-no-game-waits = Não é a sua vez em nenhuma partida. `/games` lista as suas.
refusal-not-a-player = Só quem joga esta partida pode fazer isso.
refusal-game-over = Essa partida terminou.
refusal-still-running = Essa partida ainda está em andamento.
refusal-stale = A partida avançou desde que esse botão foi criado. `/board` mostra como ela está.
refusal-not-your-turn = Não é a sua vez. Com `/if` você deixa uma resposta pronta.
refusal-no-such-analysis = Esse tabuleiro de análise mudou ou não existe mais. `/analyse` abre outro.
refusal-position-in-play = Essa posição está em uma partida em andamento entre pessoas, ou decorre dela, então só posso ajudar quando a partida avançar.
refusal-computer-is-untimed = O computador não tem relógio e joga por conta própria.
refusal-needs-moderator = Só a moderação deste servidor pode fazer isso.
refusal-needs-manager = Para adicionar e remover variantes, é preciso ter a permissão Gerenciar servidor.
refusal-no-such-variant = Esse rascunho ou variante já foi salvo, substituído ou removido. `/variant list` mostra o que existe.
refusal-variant-name-taken = Outra variante daqui já tem esse nome. Toque em Renomear para dar outro a esta.
refusal-too-many-variants =
    Um servidor pode ter { $limit ->
        [one] { $limit } variante própria
       *[other] { $limit } variantes próprias
    }. `/variant remove` abre espaço.
refusal-no-such-tournament = Não encontrei esse torneio aqui. `/tournament create` abre um.
refusal-tournament-is-open = Esse torneio ainda não começou.
refusal-tournament-is-running = Esse torneio já começou.
refusal-tournament-is-finished = Esse torneio terminou.
refusal-tournament-is-cancelled = Esse torneio foi cancelado.
refusal-tournament-needs-clock = Um torneio precisa de relógio, como `3d`, para que nenhuma partida o atrase.
refusal-too-many-tournaments =
    Um membro pode organizar { $own ->
        [one] { $own } torneio
       *[other] { $own } torneios
    } ao mesmo tempo, e um servidor pode ter { $all }.
refusal-tournament-full =
    Esse torneio está lotado, com { $limit ->
        [one] { $limit } participante
       *[other] { $limit } participantes
    }.
refusal-starts-by-itself = Um torneio mensal começa sozinho, na hora marcada.
refusal-too-few-entrants = Um torneio precisa de pelo menos dois participantes.
refusal-already-entered = Você já se inscreveu nesse torneio.
refusal-not-entered = Você não participa desse torneio.
refusal-not-organiser = Só quem organiza o torneio ou a moderação pode iniciá-lo ou cancelá-lo.
refusal-not-in-tournament = Em partida de torneio não é permitido anular, voltar lance nem dar tempo.
refusal-no-offer = Não há uma proposta dessas em aberto.
refusal-own-offer = Essa proposta é sua e aguarda a resposta do adversário.
refusal-offer-pending-draw = Seu adversário propôs empate. Responda a isso primeiro.
refusal-offer-pending = Seu adversário pediu para voltar o lance. Responda a isso primeiro: os botões estão em `/board`.
refusal-too-many-offers = Você pediu { $limit } vezes em pouco tempo. Jogue alguns lances antes de pedir de novo.
refusal-not-claimable = Pode-se reivindicar o empate quando uma posição ocorre pela terceira vez, ou após cinquenta lances de cada lado sem captura nem movimento de peão. Não é o caso agora, mas você pode propor empate com `/draw`.
refusal-nothing-to-take-back = Você ainda não jogou, então não há lance para voltar.
refusal-too-late-to-abort = Os dois lados já jogaram, então a partida não pode ser anulada. Você pode propor empate com `/draw` ou abandonar com `/resign`.
refusal-no-clock = Esta partida não tem relógio.
refusal-gift-out-of-range = Você pode dar de 1min a 30d por vez, até o total de dois anos no relógio.
refusal-your-turn = É a sua vez. Isso só funciona na vez do adversário.
refusal-nudged-recently = Você pode cutucar uma vez por dia. A próxima cutucada fica liberada { $when }.
refusal-opponent-away = Seu adversário está de férias até { $date }.
nothing-saved = Nada foi salvo.
refusal-vacation-too-long =
    { $left ->
        [0] Você não tem mais dias
        [one] Você só tem mais { $left } dia
       *[other] Você só tem mais { $left } dias
    } de férias neste ano.
store-unwritable = Não consigo salvar nada agora, pois meu disco está cheio ou com defeito. Nada foi alterado. Avise quem me administra.
store-damaged = O registro salvo está danificado. Nada foi alterado. Avise quem me administra.
conditional-misread = Após { $moves }, não consigo usar { $typed }. { $cause } Os lances vêm em sequência; um ponto e vírgula inicia outra linha.
conditional-misread-own = É a sua vez, então a linha começa com o seu lance, e não consigo usar { $typed }. { $cause }
conditional-misread-first = A linha começa com o lance do adversário, e não consigo usar { $typed }. { $cause }
conditional-no-reply = Cada lance do adversário precisa da sua resposta, como em `se Nf6 então e5`.
conditional-past-the-end = Uma linha continua depois do ponto em que a partida terminaria.
conditional-contradiction = Duas dessas linhas dão respostas diferentes ao mesmo lance.
conditional-too-long =
    Uma linha pode ter { $limit ->
        [one] { $limit } lance
       *[other] { $limit } lances
    } de cada lado.
conditional-too-many =
    Você pode guardar { $limit ->
        [one] { $limit } linha
       *[other] { $limit } linhas
    } por partida. `/if clear:true` apaga todas.
refusal-game-in-play = Este tabuleiro vem de uma partida em andamento entre pessoas, então só posso ajudar quando ela terminar. Você ainda pode testar lances aqui.
refusal-has-clock = Esta partida tem relógio e termina sozinha se o tempo acabar. Para reivindicar o empate, use `/draw action:claim`.
refusal-claim-later = Seu adversário recebeu um aviso. Você poderá reivindicar a vitória { $when }.
refusal-claim-too-soon = Em partida sem relógio, pode-se reivindicar a vitória após { $days } dias sem lance, descontadas as férias, e um aviso meu. Eu digo quando chegar a hora.
conditional-past-any = Uma linha termina na resposta a qualquer lance.
conditional-off-the-game = Os lances condicionais partem da posição atual da partida, e esse ramo não.
refusal-no-such-line = Esses lances não podem ser jogados neste tabuleiro de análise.
refusal-tree-changed = Essa análise acabou de ser alterada em outro lugar, então não salvei nada. Tente de novo.
refusal-tree-too-large = Uma análise comporta até { $moves } lances, { $chars } caracteres de notas e { $arrows } setas, então não salvei nada. Remova um ramo para abrir espaço.
refusal-note-too-long = A nota de uma posição comporta até { $limit } caracteres, então não salvei nada.
refusal-too-many-arrows = Uma posição comporta até { $limit } setas, então não salvei nada.
refusal-move-was-played = Os lances da própria partida permanecem na análise.
refusal-web-is-off = Este bot não tem tabuleiro web: quem o administra deixou isso desligado. `/board` e `/analyse` funcionam aqui.
refusal-not-signed-in = Este navegador não está conectado. Envie `/web` ao Dragonpost no Discord e abra o link que receber.
refusal-link-is-anothers = Esse link é de outro membro, então você continua na sua conta. Para usá-lo, saia da conta em Ajustes e abra-o de novo.
refusal-link-is-spent = Esse link já foi usado ou expirou. Envie `/web` ao Dragonpost no Discord para receber outro.
refusal-too-many-pages = Você já tem { $limit } tabuleiros abertos. Feche um, e este se atualizará sozinho.

## wording/rulebook

rules-name = **{ $name }**.
rules-credit = Criação de { $credit }.
rules-differences = Diferenças em relação ao xadrez:
rules-start = Posição inicial: { $fen }
rules-board = O tabuleiro tem { $files } colunas e { $ranks } fileiras.
rules-back-to-back = Os exércitos começam de costas um para o outro, com as Brancas na metade de cima. Os peões brancos continuam subindo as fileiras, então cada um começa bloqueado por uma peça do próprio lado.
rules-no-en-passant = Não há en passant.
rules-piece = **{ $name }** ({ $letter }): { $help }
rules-royal = É o Rei desta variante.
rules-no-promotion = Não há promoção.
rules-promotion =
    { $ranks ->
        [one] Na última fileira
       *[other] Nas { $ranks } últimas fileiras
    }, { $pieces } viram { $choices }.
rules-promotion-deferred = Isso só é obrigatório na última fileira.
rules-promotion-optional = A promoção é opcional.
rules-castling-square = Indique a casa do Rei, como em `O-O-{ $square }`.
rules-promotion-all-lost = Só se pode promover a uma peça que o próprio lado já perdeu.
rules-promotion-lost = Só se pode promover a { $choices } se o próprio lado já perdeu uma peça dessas.
rules-promotion-spares = No caso { FORM($name, "of") }, a contagem de peças perdidas já começa em { $spares }.
rules-castling-landing = { $king } e { $partner }
rules-castling-shuffled = O Rei começa entre as peças com que faz roque. Onde quer que estejam, o Rei e { FORM($partner, "the") } vão para as casas de sempre, que para as Brancas são: { $landings }. Escreva `O-O` ou `O-O-O`, ou mova o Rei para a casa { FORM($partner, "of") }.
rules-no-castling = Não há roque.
rules-castling-free-far = O roque é livre: o Rei vai para qualquer casa entre ele e { FORM($partner, "the") }, a pelo menos { $files } colunas de distância, e { FORM($partner, "the") } fica junto dele, do lado de onde o Rei veio.
rules-castling-free = O roque é livre: o Rei vai para qualquer casa entre ele e { FORM($partner, "the") }, e { FORM($partner, "the") } fica junto dele, do lado de onde o Rei veio.
rules-castling-advances = As duas peças também podem parar uma fileira à frente.
rules-castling-fixed =
    O Rei faz roque com { FORM($partner, "the") }, andando { $files ->
        [one] { $files } coluna
       *[other] { $files } colunas
    }.
rules-castling-listed = O Rei faz roque com { FORM($partner, "the") }, indo para { $squares }.

## chat/review

review-waiting = Estou revisando a partida **{ $title }**. Isso leva alguns segundos.

## chat/commands: the descriptions that Discord shows

command-challenge = Desafie um membro, o computador ou qualquer pessoa
command-challenge-option-opponent = Quem desafiar: um membro ou eu. Omita para convidar qualquer pessoa
command-challenge-option-variant = Qual variante jogar
command-challenge-option-color = Sua cor
command-challenge-option-fen = Uma posição de onde começar
command-challenge-option-clock = Tempo por lance (3d, 36h), tempo total com incremento (10d+1d) ou nenhum
command-challenge-option-level = A força do computador, de 1, para iniciantes, a 5
command-challenge-option-rated = Se vale rating; por padrão, vale
command-challenge-option-engine = Se vocês podem usar meu motor durante a partida; nesse caso, ela não vale rating

command-move = Faça um lance
command-move-option-move = Por exemplo, e4, Nf3, g1f3 ou O-O
command-move-option-game = Qual partida, se não for a deste tópico

command-board = Veja o tabuleiro de uma partida
command-board-option-game = Qual partida, se não for a deste tópico

command-games = Liste suas partidas, primeiro as que esperam por você, e os desafios
command-games-option-member = Listar as partidas deste membro, para assistir ou rever

command-draw = Proponha, aceite, recuse ou reivindique o empate
command-draw-option-action = O que fazer; por padrão, propor
command-draw-option-game = Qual partida, se não for a deste tópico

command-resign = Abandone uma partida, após confirmar
command-resign-option-game = Qual partida, se não for a deste tópico

command-if = Programe respostas aos lances do adversário, ou liste-as
command-if-option-line = Por exemplo: se Nf6 então e5, se Nd5 então c4; se e5 então Nf3
command-if-option-clear = Apagar suas linhas nesta partida
command-if-option-game = Qual partida, se não for a deste tópico

command-show = Veja para onde uma peça pode ir
command-show-option-square = A casa da peça, como d1
command-show-option-game = Qual partida, se não for a deste tópico

command-rules = Leia as regras de uma variante ou de uma peça
command-rules-option-variant = Qual variante
command-rules-option-piece = Qual peça

command-analyse = Teste lances em um tabuleiro privado
command-analyse-option-game = Qual partida, se não for a deste tópico
command-analyse-option-variant = Começar da posição inicial desta variante
command-analyse-option-fen = Uma posição de onde começar
command-analyse-option-pgn = Uma partida em PGN
command-analyse-option-file = Um arquivo PGN
command-analyse-option-number = Qual partida do PGN

command-export = Baixe uma partida em PGN, FEN ou GIF, ou todas as suas
command-export-option-format = Por padrão, PGN; all traz todas as suas partidas em PGN
command-export-option-game = Qual partida, se não for a deste tópico

command-game-takeback = Peça para voltar seu último lance
command-game-takeback-option-game = Qual partida, se não for a deste tópico

command-game-abort = Anule uma partida antes que os dois lados tenham jogado
command-game-abort-option-game = Qual partida, se não for a deste tópico

command-game-give-time = Dê mais tempo ao adversário
command-game-give-time-option-time = Quanto, como 12h; por padrão, um dia
command-game-give-time-option-game = Qual partida, se não for a deste tópico

command-game-nudge = Cutuque o adversário, no máximo uma vez por dia
command-game-nudge-option-game = Qual partida, se não for a deste tópico
command-game-claim = Encerre uma partida sem relógio em que o adversário não joga há 30 dias
command-game-claim-option-game = Qual partida, se não for a deste tópico

command-vacation = Pause seus relógios e lembretes em todos os servidores
command-vacation-option-days = Dias a partir de agora; 0 encerra suas férias

command-settings = Ajuste seus lembretes e a aparência dos tabuleiros
command-settings-option-reminders = Onde receber os lembretes
command-settings-option-frequency = Com que frequência receber lembretes
command-settings-option-digest = Quando receber a lista diária de partidas à sua espera, como 08:00, ou desligado
command-settings-option-timezone = Seu fuso horário, como America/Sao_Paulo, Manaus ou UTC-3
command-settings-option-quiet = Horário de silêncio, sem notificações, como 22:00-07:00, ou desligado
command-settings-option-theme = As cores do tabuleiro
command-settings-option-letters = Mostrar em cada peça a sua letra
command-settings-option-orientation = De que lado você vê o tabuleiro
command-settings-option-text-only = Receber os tabuleiros em letras e palavras, sem imagens
command-settings-option-confirm = Ver uma prévia dos lances digitados antes de jogá-los
command-settings-option-confirm-taps = Ver uma prévia dos lances por toque antes de jogá-los; por padrão, sim
command-settings-option-prose-only = Receber os tabuleiros só em palavras, para leitor de tela
command-settings-option-auto-vacation = Usar um dia das suas férias em vez de perder por tempo
command-settings-option-language = O idioma do que só você vê, ou auto para seguir o Discord
command-settings-option-piece-letters = Ler e digitar lances com as letras das peças no seu idioma

command-profile = Veja ratings, resultados e partidas de um membro
command-profile-option-member = De quem; por padrão, o seu
command-profile-option-variant = Qual rating mostrar no gráfico

command-leaderboard = Veja os ratings deste servidor
command-leaderboard-option-variant = Qual variante; por padrão, a mais jogada

command-tournament-create = Abra as inscrições de um torneio todos contra todos ou suíço
command-tournament-create-option-name = O nome do torneio
command-tournament-create-option-clock = Tempo por lance (3d, 36h) ou tempo total com incremento (10d+1d)
command-tournament-create-option-variant = Qual variante jogar
command-tournament-create-option-rounds = Se cada dupla se enfrenta uma vez ou com as duas cores
command-tournament-create-option-games = Máximo de partidas simultâneas por participante; por padrão, 2
command-tournament-create-option-format = Todos contra todos, ou suíço para até 256 participantes
command-tournament-create-option-swiss-rounds = Quantas rodadas tem o suíço; por padrão, 5
command-tournament-create-option-round-days = Máximo de dias que o suíço espera por uma rodada
command-tournament-create-option-starts = Quando começa sozinho: daqui a 3d, ou 01/02/2027 18:00
command-tournament-create-option-repeat = Se há uma nova edição todo mês
command-tournament-create-option-rotate = Variantes que se revezam mês a mês, separadas por vírgulas
command-tournament-create-option-fen = Uma posição de onde todas as partidas começam
command-tournament-create-option-rated = Se vale rating; por padrão, vale

command-tournament-show = Veja os participantes ou a tabela cruzada de um torneio
command-tournament-show-option-tournament = Qual, se houver mais de um

command-tournament-join = Inscreva-se em um torneio
command-tournament-join-option-tournament = Qual, se houver mais de um

command-tournament-leave = Saia de um torneio, ou desista dele após confirmar
command-tournament-leave-option-tournament = Qual, se houver mais de um

command-tournament-start = Inicie seu torneio
command-tournament-start-option-tournament = Qual, se houver mais de um

command-tournament-cancel = Cancele seu torneio, após confirmar
command-tournament-cancel-option-tournament = Qual, se houver mais de um

command-tournament-export = Baixe as partidas de um torneio em PGN
command-tournament-export-option-tournament = Qual, se houver mais de um

command-variant-add = Veja e teste uma variante, em nosso TOML ou Interactive Diagram; salvar exige Gerenciar servidor
command-variant-add-option-definition = A definição de um diagrama; omita para abrir uma caixa de várias linhas
command-variant-add-option-file = Um arquivo com a definição
command-variant-add-option-name = O nome da variante

command-variant-edit = Edite a definição de uma variante deste servidor, ou crie uma com base em uma nativa
command-variant-edit-option-variant = Qual variante

command-variant-playtest = Faça o motor jogar uma variante contra si mesmo e avaliar o equilíbrio e as peças
command-variant-playtest-option-variant = Qual variante

command-variant-list = Liste as variantes que podem ser jogadas aqui

command-variant-export = Baixe a definição de uma variante como arquivo
command-variant-export-option-variant = Qual variante

command-variant-remove = Remova uma variante deste servidor; exige Gerenciar servidor
command-variant-remove-option-variant = Qual variante

command-block = Bloqueie desafios de um membro ou de todos
command-block-option-member = Qual membro
command-block-option-everyone = Todos de uma vez

command-unblock = Volte a permitir desafios
command-unblock-option-member = Qual membro
command-unblock-option-everyone = Todos de uma vez

command-privacy = Veja, exporte ou apague seus dados
command-privacy-option-action = O que fazer

command-help = Como jogar aqui

command-admin-settings = Escolha o canal das partidas, a variante e o relógio padrão, e mais
command-admin-settings-option-channel = Onde abrir os tópicos das partidas
command-admin-settings-option-variant = A variante padrão
command-admin-settings-option-clock = O relógio padrão
command-admin-settings-option-reset = Restaurar os padrões
command-admin-settings-option-orientation = De que lado os tabuleiros públicos são vistos
command-admin-settings-option-role = Um cargo a mencionar nos desafios abertos, no máximo uma vez por hora
command-admin-settings-option-no-role = Parar de mencionar um cargo
command-admin-settings-option-puzzles = Um canal onde publicar um problema por dia
command-admin-settings-option-no-puzzles = Parar de publicar o problema do dia
command-admin-settings-option-language = O idioma das mensagens públicas, ou auto para seguir o Discord

command-admin-check = Confira minhas permissões aqui e tente retomar as partidas pausadas

command-admin-adjudicate = Decida o resultado de uma partida
command-admin-adjudicate-option-result = Quem vence
command-admin-adjudicate-option-reason = O motivo; fica registrado e é mostrado aos jogadores
command-admin-adjudicate-option-game = Qual partida, se não for a deste tópico

command-admin-abort = Anule uma partida, sem resultado
command-admin-abort-option-reason = O motivo; fica registrado e é mostrado aos jogadores
command-admin-abort-option-game = Qual partida, se não for a deste tópico

command-admin-reopen = Reabra uma partida encerrada
command-admin-reopen-option-reason = O motivo; fica registrado e é mostrado aos jogadores
command-admin-reopen-option-game = Qual partida, se não for a deste tópico

command-admin-move = Transfira uma partida para um novo tópico
command-admin-move-option-reason = O motivo; fica registrado e é mostrado aos jogadores
command-admin-move-option-game = Qual partida, se não for a deste tópico
command-admin-move-option-channel = Para onde; por padrão, este canal

command-admin-log = Liste as últimas decisões
command-admin-log-option-game = Qual partida, se não for a deste tópico
command-puzzle = Resolva um problema do seu nível
command-puzzle-option-variant = Qual variante
command-puzzle-option-move = Seu lance no problema que está aberto

command-learn = Aprenda na prática as peças e regras de uma variante
command-learn-option-variant = Qual variante
command-learn-option-piece = Qual peça
command-play = Escolha uma variante na galeria e comece uma partida
command-play-option-variant = Pular a galeria e jogar esta variante
command-analyse-option-moves = Lances para testar a partir dali, como: Nf3 d5 c4
command-web = Receba um link privado para jogar no navegador
command-web-option-game = Qual partida, se não for a deste tópico
command-web-option-sign-out = Em vez disso, sair da conta em todos os navegadores
command-note = Leia ou escreva suas notas privadas de uma partida
command-note-option-text = O que acrescentar à nota da posição atual
command-note-option-moves = Escrever na posição que surge após estes lances
command-note-option-clear = Apagar antes a nota dessa posição
command-note-option-game = Qual partida, se não for a deste tópico

## chat/commands/admin

server-channel = `channel` { $channel }
server-no-channel = `channel` onde o desafio for feito
server-variant = `variant` `{ $id }`
server-clock = `clock` `{ $clock }`
server-heading = Ajustes deste servidor:
check-unknown = O Discord não informou quais permissões tenho aqui.
check-fine = Tenho todas as permissões de que preciso neste canal.
check-lacking = Neste canal estou sem permissão para { $missing }.
check-elsewhere = As partidas são abertas em { $channel }, então use este comando lá também.
check-paused =
    Não consigo publicar { $count ->
        [one] no canal de { $count } partida, cujo relógio está pausado
       *[other] nos canais de { $count } partidas, cujos relógios estão pausados
    }: { $games }. Estou tentando de novo agora. `/admin move` transfere uma partida para outro lugar.
ruling-needs-reason = Informe o motivo em `reason`. Ele fica registrado e é mostrado aos jogadores.
ruling-needs-game = Use isto no tópico da partida ou informe o número dela em `game`.
ruling-log-empty = A moderação não tomou nenhuma decisão sobre isso aqui.
ruling-log = Últimas decisões:
ruling-made =
    { $kind ->
        [white] Você deu a vitória às Brancas na partida { $title }. Os jogadores serão avisados, com o seu motivo.
        [black] Você deu a vitória às Pretas na partida { $title }. Os jogadores serão avisados, com o seu motivo.
        [draw] Você declarou empate na partida { $title }. Os jogadores serão avisados, com o seu motivo.
        [abort] Você anulou a partida { $title }. Os jogadores serão avisados, com o seu motivo.
        [reopen] Você reabriu a partida { $title }. Os jogadores serão avisados, com o seu motivo.
       *[move] Você transferiu a partida { $title }. Os jogadores serão avisados, com o seu motivo.
    }
ruling-log-line =
    { $kind ->
        [white] { $when } { $moderator } deu a vitória às Brancas na partida #{ $game }: { $reason }
        [black] { $when } { $moderator } deu a vitória às Pretas na partida #{ $game }: { $reason }
        [draw] { $when } { $moderator } declarou empate na partida #{ $game }: { $reason }
        [abort] { $when } { $moderator } anulou a partida #{ $game }: { $reason }
        [reopen] { $when } { $moderator } reabriu a partida #{ $game }: { $reason }
       *[move] { $when } { $moderator } transferiu a partida #{ $game }: { $reason }
    }
server-role-everyone = Não vou mencionar todo mundo. Escolha um cargo que os membros possam pegar se quiserem saber dos desafios.

## chat/autocomplete

square-occupant = { $piece } das { $color }

## chat/buttons

unknown-button = Não conheço esse botão. `/games` e `/board` trazem botões novos.

## chat/commands/analyse

analyse-semicolon = Em uma só linha, um comentário com `;` esconderia o resto da partida. Anexe o PGN em `file`.
analyse-one-source = Informe só uma opção entre `game`, `fen`, `pgn` e `file`. Um PGN indica a própria posição inicial, na etiqueta FEN.
analyse-bad-pgn = Não consigo ler esse PGN: { $cause }
analyse-few-games = Esse PGN tem menos de { $number } partidas.
analyse-which-game = Esta é a partida { $number } do PGN. A opção `number` escolhe outra.
button-back-to-board = Voltar ao tabuleiro
hint-no-move = Não há lance legal aqui.
menu-also-fits = Esse FEN também serve para outras variantes

## chat/commands/block

block-one-target = Informe `member` ou `everyone`, não os dois.
block-self = Esse membro é você.
block-none = Você não bloqueou nenhum membro.
block-list =
    Você bloqueou { $count ->
        [one] { $count } membro, que não pode
       *[other] { $count } membros, que não podem
    } desafiar você nem aceitar seus desafios: { $members }.
block-everyone = Ninguém pode desafiar você até que você use `/unblock everyone:true`.

## chat/commands/board

history-after = { $title }, após **{ $played }**: meio-lance { $ply } de { $last }.
history-start = { $title }, no início: meio-lance { $ply } de { $last }.
button-analyse = Analisar
button-back = Voltar
button-forward = Avançar
button-first = Início
button-last = Fim
button-back-far = Voltar { $plies }
button-forward-far = Avançar { $plies }
button-history = Histórico
button-settings = Ajustes
button-fen = FEN
button-gif = GIF
button-offer-draw = Propor empate
button-ask-takeback = Pedir para voltar
button-give-day = Dar um dia
button-nudge = Cutucar
button-conditional = Lances condicionais
button-abort = Anular
button-resign = Abandonar

## chat/commands/challenge

challenge-unratable = Só pode valer rating uma partida entre membros a partir da posição inicial normal. Omita `rated` para jogar esta.
challenge-other-bot = Sou o único bot que joga aqui. Desafie a mim ou um membro, ou omita `opponent` para convidar qualquer pessoa.
challenge-level-unused = `level` é para partidas contra mim. Omita `level` para desafiar esse membro.
bad-fen = Esse FEN não é uma posição de { $variant }: { $cause }.
bad-clock = Não consigo usar o relógio { $typed }: informe um tempo por lance, como 3d ou 36h, um tempo total com incremento, como 10d+1d, ou “nenhum”.
bad-clock-per-move = Não consigo usar o relógio { $typed }: o tempo por lance vai de 1min a 30d.
bad-clock-bank = Não consigo usar o relógio { $typed }: o tempo total vai de 1min a 365d, e o incremento, até 30d.
computer-game-begun = Começou a partida **{ $title }**, sem valer rating, com { $white } de Brancas e { $black } de Pretas.
challenge-assisted-unratable = Uma partida com ajuda do motor não pode valer rating. Omita `rated` ou `engine`.
button-open-game = Ver tabuleiro

## chat/commands/conditional

conditional-none = Você não tem lances condicionais na partida { $title }. Na vez do adversário, adicione alguns assim: `/if line:se Nf6 então e5, se Nd5 então c4; se e5 então Nf3`
conditional-heading = Seus lances condicionais na partida { $title }, que só você vê:
conditional-key = Em cada linha, os lances vêm em sequência. Um ponto e vírgula inicia uma alternativa.
button-clear = Limpar
conditional-after-own = após seu { $played }
conditional-first-pair = se { $played } então { $reply }
conditional-next-pair = e se depois { $played } então { $reply }

## chat/commands/export

alt-pgn = A partida em PGN
export-gif-cut = Os últimos { $plies } meios-lances.
export-none = Você ainda não tem partidas aqui.
export-server =
    { $games ->
        [one] Sua única partida
       *[other] Suas { $games } partidas
    } neste servidor. Por mensagem direta, envio as de todos os servidores.
export-server-latest =
    { $games ->
        [one] Sua última partida
       *[other] Suas últimas { $games } partidas
    } neste servidor. Por mensagem direta, envio as de todos os servidores.
export-everywhere =
    { $games ->
        [one] Sua única partida
       *[other] Suas { $games } partidas
    }, contando todos os servidores.
export-everywhere-latest =
    { $games ->
        [one] Sua última partida
       *[other] Suas últimas { $games } partidas
    }, contando todos os servidores.
alt-own-games = Suas partidas em PGN

## chat/commands/game

bad-span = { $typed } não é uma duração. Tente `12h` ou `2 dias`.
nudged = Cutuquei { $player }.

## chat/commands/games

inbox-empty = Você não tem partidas nem desafios aqui. Comece com `/play`.
inbox-waiting =
    __Sua vez em { $waiting ->
        [0] nenhuma partida
        [one] { $waiting } partida
       *[other] { $waiting } partidas
    }__
inbox-challenges = __Desafios__
inbox-others = __Vez do adversário__
menu-open = Abrir um item
inbox-damaged = A partida **#{ $game }** está danificada. Avise quem me administra.
button-all-games = Todas as partidas
none-waiting = Nenhuma partida espera por você.
last-waiting = Essa era a última partida à sua espera.
button-skip = Pular
waiting-place = Partida { $place } de { $count } à sua espera
snoozed-until = Lembrete adiado. Aviso você { $when }.
snoozed = Lembrete adiado.
snoozed-all =
    Adiei o lembrete de { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }. Aviso você em até quatro horas, ou depois do seu horário de silêncio.
unknown-member = Não tenho partidas de { $name } para mostrar.
no-games-of-member = Não tenho partidas desse membro para mostrar.
games-of =
    { $player } tem { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } nos canais que você pode ver.
menu-watch = Assistir ou rever uma partida
game-line-running = no lance { $number }
game-line-aborted = anulada
game-line-drawn = empate
game-line-won = vitória
game-line-lost = derrota
game-line = **{ $title }** contra { $opponent }, { $state }: { $link }

## chat/commands/help

help =
    O **Dragonpost** organiza partidas lentas de Dragon Wars, Xadrez Falcão, Peões Passados, xadrez e das suas próprias variantes.
    { "**" }Jogar** começa uma partida contra um membro ou o computador. **Aprender** ensina as peças novas, em um minuto cada.
    Cada partida ganha um tópico, onde você toca em Mover, abaixo do tabuleiro, ou usa `/move e4`. Eu menciono você quando for a sua vez.
button-my-games = Minhas partidas
button-commands = Comandos

## chat/commands/leaderboard

leaderboard-heading = **{ $variant }** neste servidor
leaderboard-line = { $place }\. { $player } **{ $rating }**
leaderboard-line-games =
    { $place }\. { $player } **{ $rating }** ({ $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    })
leaderboard-empty = Ninguém terminou ainda uma partida dessa variante valendo rating.
leaderboard-key = O ? indica rating provisório.
leaderboard-own = Você está em { $place }º lugar entre { $count }.
menu-other-variant = Outra variante

## chat/commands/make_move

pick-heading = Sua vez na partida **{ $title }**.
cancelled = Cancelado. Nada mudou.

## chat/commands/privacy

privacy-kept =
    Guardo seu ID do Discord, nome exibido e idioma, seus ajustes e férias, quem você bloqueia, seus desafios, suas partidas com lances e horários, seus lances condicionais, seus tabuleiros de análise com notas e setas, seus acessos ao tabuleiro web e as partidas a que você assiste lá, seus ratings, seus problemas resolvidos ou tentados, seus torneios, escadas e votos, e suas decisões na moderação. Só leio outras mensagens para ver se são lances, e não guardo nenhuma.
    As partidas de um servidor são apagadas 30 dias depois que sou removido dele. As cópias de segurança mantêm o que foi apagado até serem substituídas.
button-export-data = Exportar meus dados
button-erase-data = Apagar meus dados
confirm-erase = Apagar seus dados em todos os servidores? Você sai dos seus torneios, escadas e partidas por votação, e abandona suas partidas em andamento. Seus adversários ficam com as partidas, em que você aparece como “Ex-jogador”. As mensagens e os nomes de tópicos que já estão no Discord continuam lá, e quem bloqueou você mantém o bloqueio. Isso não pode ser desfeito.
button-erase-for-good = Apagar de vez
button-keep-data = Manter meus dados
privacy-erased = Seus dados foram apagados. Se voltar a me usar, você recomeça do zero.
privacy-export = Tudo o que guardo sobre você, de todos os servidores. Os lances das suas partidas estão em PGN.
privacy-export-cut = Ali estão suas partidas mais recentes; `/export` traz qualquer outra.
alt-own-data = Seus dados em JSON

## chat/commands/profile

profile-heading = { $player } neste servidor, contra membros: { $record }.
profile-rival = Contra { $opponent }: { $record }.
profile-level = Contra o nível { $level } do computador: { $record }.
profile-recent = Partidas recentes:
profile-record = venceu { $wins }, empatou { $draws }, perdeu { $losses }
profile-unrated = Ratings: **{ $rating }** em todas as variantes, até que termine uma partida valendo rating que você possa ver.
profile-rating =
    { $variant } **{ $rating }** ({ $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    })
profile-ratings = Ratings: { $ratings }.
chart-rating = { $variant }: rating por partida
alt-rating =
    Gráfico do rating em { $variant } ao longo de { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }: entre { $lowest } e { $highest }, e agora { $latest }.

## chat/commands/resign

confirm-resign = Abandonar a partida { $title } contra { $opponent }?
button-keep-playing = Continuar jogando

## chat/commands/rules

no-such-piece = Em { $variant } não existe a peça { $typed }. As peças são: { $legend }

## chat/commands/settings

settings-heading = Seus ajustes, em todos os servidores:
settings-saved = Salvo. Seus ajustes, em todos os servidores:
settings-unusable = Não consigo usar { $typed } em `{ $option }`. { $about }. Nada foi alterado.
settings-several-zones = { $typed } pode ser { $zones }. Informe um desses. Nada foi alterado.
settings-unclear-quiet = Não entendi que horário é { $typed }. Use o formato de 24 horas, como em `22-7` ou `das 22h às 7h`, ou informe `desligado`. Nada foi alterado.

## chat/commands/show

show-no-square = Este tabuleiro não tem a casa { $typed }.
show-no-piece = Não há peça em { $name }.
show-reach = { FORM($piece, "the-start") } das { $color } em { $name } { $reach }.
show-reach-checking = { FORM($piece, "the-start") } das { $color } em { $name } dá xeque e, na posição atual, { $reach }.
show-reach-waiting = Na posição atual, { FORM($piece, "the") } das { $color } em { $name } { $reach }.
button-move-it = Mover a peça

## chat/commands/tournament

tournament-mixed-formats = `rounds` e `games` são para todos contra todos; `swiss-rounds` e `round-days`, para o suíço. Informe as opções de um só formato.
tournament-long-rotation =
    Um torneio pode revezar no máximo { $limit ->
        [one] { $limit } variante
       *[other] { $limit } variantes
    }.
tournament-repeat-needs-start = Para repetir um torneio, informe em `starts` quando começa o primeiro.
tournament-bad-rotation = `rotate` exige `repeat:monthly` e não pode ser usado com `fen`.
tournament-bad-start = Não entendi { $typed } como horário. Informe um prazo a partir de agora, como `3d`, ou uma data, como `01/02/2027 18:00`, no fuso horário definido em `/settings`.
tournament-start-out-of-range =
    `starts` deve cair { $days ->
        [one] dentro de { $days } dia
       *[other] nos próximos { $days } dias
    }.
tournament-you-joined-late = Você se inscreveu em { $name } e joga a partir da próxima rodada.
tournament-needs-name = Dê um nome ao torneio em `name`.
which-tournament = Qual torneio?
menu-tournament = Escolha um
tournament-unknown = Nenhum torneio daqui se chama { $typed }. `/tournament show` lista todos.
tournament-you-started = { $name } começou. A classificação vem a seguir, e cada partida ganha um tópico.
tournament-you-cancelled = Você cancelou { $name }.
tournament-you-withdrew = Você desistiu de { $name }.
confirm-withdraw = Desistir de { $name }? Você perde suas partidas em andamento no torneio, perde as demais por W.O. e fica em último lugar. Isso não pode ser desfeito.
button-withdraw-for-good = Desistir de vez
confirm-cancel-tournament = Cancelar { $name }? Não haverá vencedor nem novas partidas. As que estão em andamento podem ir até o fim.
button-cancel-it = Sim, cancelar
button-keep-it = Manter
tournament-export-none = Esse torneio não tem partidas que você possa ver.
tournament-export =
    { $name }: { $games } de { $begun ->
        [one] { $begun } partida
       *[other] { $begun } partidas
    }.
alt-tournament-games = As partidas em PGN

## chat/commands/vacation

vacation-on = Você está de férias até { $date }. Seus relógios e lembretes estão parados em todos os servidores. `/vacation days:0` encerra as férias.
vacation-ended = Que bom que você voltou! Seus relógios estão correndo de novo.
vacation-off = Você não está de férias. `/vacation days:7` pausa seus relógios e lembretes por uma semana.
vacation-left =
    { $left ->
        [0] Não resta nenhum
        [one] Resta { $left }
       *[other] Restam { $left }
    } dos seus { $limit } dias deste ano.

## chat/commands/variant

variant-one-source = Informe `definition` ou `file`, não os dois.
variants-none = Este servidor não tem variantes próprias. `/variant add` adiciona uma.
variants-own = Variantes próprias deste servidor:
variants-builtin = Nativas: { $builtin }.
menu-rules = Ver as regras
variant-export = **{ $name }**, em um arquivo que `/variant add` aceita.
variant-is-builtin = Essa variante é nativa e não pode ser removida.
confirm-remove-variant = Remover **{ $name }**? As partidas já iniciadas continuam. Guarde este arquivo caso queira a variante de volta.
button-remove = Remover
alt-definition = A definição
variant-unreadable = Não consigo usar essa definição e não salvei nada:
variant-unnamed = Nova variante
form-variant-title = Adicionar uma variante
form-variant-label = A definição: nosso TOML ou a de um diagrama
variant-replaces = Salvar substitui a variante { $name } deste servidor, exceto nas partidas já iniciadas.
variant-name-builtin = Uma variante nativa já tem esse nome, então renomeie esta primeiro.
variant-will-be = Depois de salva, ela será `variant:{ $id }` neste servidor.
variant-preview = Foi assim que entendi a variante.
variant-needs-manager = Experimente-a com os botões. Para publicá-la, passe o arquivo a alguém com a permissão Gerenciar servidor.
variant-prose = As regras que uma página só descreve no texto não estão na definição do diagrama e, por isso, não aparecem aqui. Compare estas com as da página.
variant-warning = **Atenção:** { $cause }
variant-too-long-to-edit = Isso é longo demais para a caixa de texto do Discord. Edite este arquivo e envie-o com `/variant add`.
button-edit = Editar
button-playtest = Simular
button-try-white = Jogar de Brancas
button-try-black = Jogar de Pretas
button-save = Salvar
button-rename = Renomear
button-discard = Descartar
variant-saved = A variante **{ $name }** foi salva. Qualquer pessoa daqui pode jogá-la com `/challenge variant:{ $key }`.
form-rename-title = Renomear
form-rename-label = O nome da variante
variant-discarded = Rascunho descartado. Nada foi salvo.
variant-removed = A variante **{ $name }** foi removida. As partidas já iniciadas continuam.

## chat/game_actions

game-not-a-number = { $typed } não é um número de partida. `/games` lista as suas.
done = Pronto.
played-elsewhere = O lance **{ $played }** foi jogado. A partida continua aqui: { $link }.
button-next-game = Próxima
others-waiting =
    { $games ->
        [one] Outra partida espera
       *[other] Outras { $games } partidas esperam
    } por você.

## chat/routing

no-such-command = Não tenho o comando { $name }. `/help` lista todos.

## chat/spec

about-group = Os comandos de { $group }
option-missing = `/{ $command }` precisa da opção `{ $name }`.
option-choices = `{ $name }` deve ser { $choices }.
option-too-long =
    `{ $name }` aceita no máximo { $limit ->
        [one] { $limit } caractere
       *[other] { $limit } caracteres
    }.
option-range = `{ $name }` vai de { $least } a { $most }.
file-too-large = Um arquivo pode ter no máximo { $limit } KiB.
file-unreadable = Não consegui baixar esse arquivo. Tente de novo.

## chat/typed_moves

mention-hint = Para jogar, mencione a mim, não o meu cargo, e acrescente o lance: `@Dragonpost e4`. `/move` também funciona, e `/help` explica mais.
mention-outside-game = Os lances são feitos no tópico da partida ou com `/move`. `/help` explica mais.

## chat/views/analysis_boards

analysis-to-move = Jogam as { $color }.
analysis-checkmate = A partida terminaria: xeque-mate.
analysis-stalemate = A partida terminaria: afogamento.
analysis-over = A partida terminaria. { $how }
analysis-dead = A partida terminaria: nenhum lado pode vencer.
analysis-fivefold = A partida terminaria: quíntupla repetição.
analysis-seventy-five = A partida terminaria: lances demais sem captura nem movimento de peão.
analysis-computer-heading = **Treino** privado de { $variant }. Você joga de { $side } contra o computador.
analysis-heading = **Análise** de { $variant }, que não altera nenhuma partida.
button-undo = Desfazer
button-redo = Refazer
button-to-start = Início
button-best-move = Melhor lance
hint = Melhor lance: **{ $label }** ({ $score })
hint-depth =
    Em peões, do ponto de vista das Brancas. Profundidade de { $depth ->
        [one] { $depth } meio-lance
       *[other] { $depth } meios-lances
    }.
button-play-it = Jogar o lance
form-moves-title = Testar lances
form-moves-label = Um lance ou vários, como Nf3 d5 c4
form-note-title = Adicionar uma nota
form-note-label = Uma nota privada sobre esta posição
analysis-note = Sua nota: { $note }
button-note = Nota
button-clear-note = Apagar a nota
button-promote-line = Priorizar
button-remove-line = Remover
button-tree-pgn = PGN
analysis-line-choices = Priorizar põe { $played } à frente das suas outras tentativas. Remover apaga o lance, com as notas e tudo o que vem depois.
button-your-line = Sua linha: { $played }

## chat/views/challenges

challenge-begun = Desafio aceito: **{ $title }**, com { $white } de Brancas e { $black } de Pretas.
challenge-accepted = O desafio de { $challenger } em { $variant } foi aceito.
challenge-declined = { $opponent } recusou o desafio de { $challenger } em { $variant }.
challenge-withdrawn = { $challenger } retirou o desafio em { $variant }.
name-anyone = qualquer pessoa
challenge-rematch = { $from } desafia { $to } para uma revanche de **{ $variant }**.
challenge-open = { $from } desafia { $to } para uma partida de **{ $variant }**.
challenge-terms = { $from } joga de { $color }, { $clock }, { $rated }.
challenge-terms-random = Cores sorteadas, { $clock }, { $rated }.
challenge-expires = O desafio expira { $when }.
challenge-set-position = A partida começa de uma posição definida: `{ $fen }`
button-accept = Aceitar
button-decline = Recusar
button-rules = Regras
challenge-line = { $variant }, { $clock }: { $from } desafia { $to }
challenge-entry = Desafio de { $name }: { $variant }
challenge-assisted = **O motor pode ajudar** os dois lados. Ao aceitar, você concorda com isso.
challenge-expired = O desafio de { $challenger } em { $variant } expirou.

## chat/views/move_picker

form-move-title = Digite um lance
form-move-label = Seu lance, como e4 ou Nf3
button-type-it = Digitar
menu-piece = Escolha uma peça
pick-drop = { $piece } na reserva
pick-drop-target = Onde você coloca { FORM($piece, "the") }?
pick-target = Para onde vai { FORM($piece, "the") } de { $square }?
button-another-piece = Outra peça
menu-square = Escolha uma casa
button-more-choices = Mais opções

## chat/views/questions

which-game-again = Isso serve para mais de uma partida sua. Envie de novo no tópico da partida ou escolha uma com a opção `game`.
which-game-to-play = Em qual partida você joga { $typed }?
which-game = Qual partida?
menu-game = Escolha uma partida
did-you-mean =
    { $count ->
        [one] Você quis dizer isto?
       *[other] Você quis dizer um destes?
    }
move-spelled-out = { $label } ({ $words })
confirm-move = Jogar **{ $label }**, { $words }?
confirm-echo = { $opponent } já respondeu a isso com um lance condicional. Jogar de novo, como **{ $label }**, { $words }?
confirm-on-vacation = Você está de férias. Quer encerrá-las, religar seus relógios e jogar **{ $label }**, { $words }?
button-confirm = Confirmar
button-end-vacation = Encerrar férias e jogar
button-another-move = Outro lance

## chat/views/reviews

review-heading = **Revisão da partida { $title }**
review-accuracy = { $player }: { $accuracy }% de precisão.
review-point = ({ $number }) **{ $label }** foi { $severity }. Antes: { $before }; depois: { $after }. Era melhor **{ $better }**.
review-score = Avaliação: { $score }.
review-note = Isso foi { $severity }. Era melhor { $better }.
severity-inaccuracy = uma imprecisão
severity-mistake = um erro
severity-blunder = um erro grave
button-try-again = Tentar de novo: { $label }
button-walk-through = Lance a lance
button-next-level = Jogar no nível { $level }
button-hint = Dica
game-hint = Eu jogaria **{ $label }**.
retry-heading = Encontre um lance melhor e continue a partir dele.
retry-good = Esse é um bom lance.
retry-fault = Isso é { $severity }. Toque em Desfazer para tentar outro lance.
alt-review-pgn = A partida em PGN, com as avaliações, os comentários e as linhas melhores da revisão
review-no-points = Não tenho nenhum momento decisivo para mostrar.
review-key-arrows = As avaliações são em peões, do ponto de vista das Brancas. A seta vermelha é o lance jogado; a que sai da casa marcada é um melhor.
review-key = As avaliações são em peões, do ponto de vista das Brancas.
alt-lead = Gráfico da vantagem das Brancas.
alt-lead-point = Lance { $number }: { $score }.
chart-lead = Vantagem branca em peões, por lance

## chat/views/rules_pages

rules-overflow = O restante está no arquivo anexo.
alt-rules = As regras completas
diagram-key = A peça se move ou captura nas casas marcadas.
diagram-key-letters = Em `o` a peça só se move, em `x` só captura, e em `*` faz as duas coisas.
diagram-key-rings = No círculo pequeno a peça só se move, no grande só captura, e no ponto faz as duas coisas.
piece-heading = **{ $name }** ({ $letter }) em { $variant }.
button-all-rules = Todas as regras
menu-piece-rules = Ver como uma peça se move
button-try-piece = Testar
button-play = Jogar

## chat/views/settings

set-by-dm = Lembretes por mensagem direta
welcome = Boas-vindas! Eu menciono você no tópico da partida a cada lance e deixo lá um lembrete na metade do tempo e antes do fim do prazo. Em `/settings` há mensagens diretas, resumo diário, seu fuso horário e horário de silêncio.
setting-on = ligado
# The `set-*` switches select on this word: change it there too.
setting-off = desligado
setting-by-dm = `reminders` por mensagem direta
setting-in-thread = `reminders` no tópico da partida
setting-normal = `frequency` normal: na metade do tempo, mais um último aviso
setting-daily = `frequency` todo dia, mais um último aviso
setting-last-warning = `frequency` só o último aviso
setting-zone = `timezone` `{ $zone }`
setting-no-zone = `timezone` UTC, até você definir o seu com `/settings timezone:`
setting-digest = `digest` { $time }
setting-quiet = `quiet` { $hours }
setting-board = `theme` `{ $theme }`, `orientation` `{ $orientation }`
setting-flags = `letters` { $letters }, `text-only` { $text_only }, `confirm` { $confirm }
menu-reminders = Mudar seus lembretes
menu-boards = Mudar seus tabuleiros
set-in-thread = Lembretes no tópico
set-no-digest = Sem resumo diário
set-digest = Resumo diário às 09:00
set-no-quiet = Sem horário de silêncio
set-quiet = Silêncio das 22:00 às 08:00
set-normal = Lembrete na metade do tempo
set-daily = Lembrete todo dia
set-last-warning = Só o último aviso
set-theme =
    Tema: { $theme ->
        [wood] madeira
        [green] verde
        [blue] azul
        [color-blind] para daltonismo
       *[other] { $theme }
    }
set-my-side = Meu lado
set-white-side = Lado das Brancas
set-black-side = Lado das Pretas
set-letters =
    { $state ->
        [desligado] Desligar
       *[other] Ligar
    } as letras nas peças
set-text-only =
    { $state ->
        [desligado] Desligar
       *[other] Ligar
    } o modo só texto
set-confirm =
    { $state ->
        [desligado] Desligar
       *[other] Ligar
    } a confirmação de lances digitados
set-no-confirm = Jogar sem confirmar
setting-confirm-taps = `confirm-taps` { $state }
set-confirm-taps =
    { $state ->
        [desligado] Desligar
       *[other] Ligar
    } a confirmação de lances por toque
server-orientation-on-move = `orientation` `on-move`: os tabuleiros públicos viram para quem tem a vez
server-orientation = `orientation` `{ $side }`: os tabuleiros públicos ficam sempre desse lado
setting-prose-only = `prose-only` { $state }
set-prose-only =
    { $state ->
        [desligado] Desligar
       *[other] Ligar
    } o modo para leitor de tela
set-auto-vacation =
    { $state ->
        [desligado] Desligar
       *[other] Ligar
    } as férias automáticas
setting-auto-vacation = `auto-vacation` { $state }
server-role = `role` { $role } recebe menção nos desafios abertos, no máximo uma vez a cada { $interval }, se qualquer pessoa puder mencionar esse cargo
server-no-role = `role` nenhum cargo é mencionado nos desafios abertos
server-puzzles = `puzzles` um problema por dia é publicado em { $channel }
server-no-puzzles = `puzzles` nenhum problema é publicado
setting-language = `language` { $language }
setting-language-auto = `language` { $language }, seguindo o Discord
setting-piece-letters = `piece-letters` { $state }
set-piece-letters =
    { $state ->
        [desligado] Desligar
       *[other] Ligar
    } as letras das peças no meu idioma
set-language-auto = Seguir o Discord
menu-language = Mudar seu idioma
unknown-language = Não falo { $typed }. Informe { $known }, ou `auto` para seguir o Discord. Nada foi alterado.

## chat/views/trial_boards

trial-posted = Este é um teste de quem administra o Dragonpost.
trial-edited = Este é um teste de quem administra o Dragonpost. A publicação e a edição funcionam.

## model/permission

permission-view = Ver canal
permission-send = Enviar mensagens
permission-embed = Inserir links
permission-attach = Anexar arquivos
permission-history = Ver histórico de mensagens
permission-threads = Criar tópicos públicos
permission-send-in-threads = Enviar mensagens em tópicos

## chat/positions

fen-fits = Ele serviria para { $variants }.

## chat/views/lessons

topic-promotion = Promoção
topic-castling = Roque
lessons-heading = Aprenda **{ $variant }**.
lessons-list = Cada lição traz algumas posições que você resolve jogando: { $names }.
button-first-lesson = Começar
menu-lesson = Escolha uma lição
menu-learn-other = Aprender outra variante
lesson-heading = **{ $topic }** em { $variant }, { $number } de { $count }.
topic-winning = Como vencer
topic-drops = Colocação de peças
task-drop-with-check = Coloque { FORM($piece, "the") } da sua reserva dando xeque.
task-win = Encontre um lance que vença, de imediato ou contra qualquer resposta das Pretas.
lesson-no-win = { $played } é um lance válido, mas ainda não vence.
task-reach = { FORM($piece, "the-start") } em { $from } só alcança uma destas casas: { $squares }. Leve a peça até lá.
task-capture = { FORM($piece, "the-start") } em { $from } só pode capturar uma das peças em { $squares }. Capture-a.
task-open-path = Suas próprias peças cercam { FORM($piece, "the") } em { $from }. Encontre o caminho livre até uma destas casas: { $squares }.
task-check = Dê xeque com { FORM($piece, "the") } de { $from }.
task-promote = Promova { FORM($piece, "the") } de { $from }. Nem todo lance até o outro lado promove.
task-promote-with-check = Promova { FORM($piece, "the") } de { $from } a uma peça que dê xeque.
task-castle = Faça o roque.
task-castle-with-check = Faça o roque dando xeque.
task-castle-forward = Faça o roque para a frente, na fileira seguinte.
answer-square = { $piece } para { $to }
button-all-lessons = Todas as lições
lesson-try-again = Tente de novo.
lesson-other-piece = { $played } é um lance válido, mas move outra peça.
lesson-no-check = { $played } é um lance válido, mas não dá xeque.
lesson-no-promotion = { $played } é um lance válido, mas não promove.
lesson-other-move = { $played } é um lance válido, mas não é o que se pede.
lesson-solved = **Certo:** { $played }.
button-next-position = Próxima
button-next-lesson = Próxima lição: { $topic }
lesson-done = Fim da lição.

## chat/views/variant_buttons

button-learn = Aprender

## chat/commands/learn

no-such-lesson = Não tenho uma posição que mostre isso em { $variant }. A explicação está em `/rules`.

## chat/views/game_setup

button-step-back = Voltar
setup-computer = { "**" }{ $variant }** contra o computador.
setup-anyone = { "**" }{ $variant }** contra quem aceitar.
setup-member = { "**" }{ $variant }** contra { $member }.
setup-opponent = Contra quem você quer jogar?
button-against-computer = O computador
button-against-anyone = Qualquer pessoa
menu-opponent = Ou escolha um membro
level-1 = Nível 1: iniciante
level-2 = Nível 2: casual
level-3 = Nível 3: sólido
level-4 = Nível 4: forte
level-5 = Nível 5: força máxima
setup-level = Em que nível ele deve jogar? Não há relógio.
setup-clock = Quanto tempo cada lado deve ter?
setup-color-computer = Escolha sua cor, e a partida começa.
setup-color = Escolha sua cor, e eu publico o desafio aqui. A partida vale rating.
button-either-color = Tanto faz

## chat/views/gallery

family-dragon-wars = Dragon Wars, de Greenwade
family-passed-pawns = Peões Passados, de Duke
family-falcon = Jogos do Falcão, de Duke
family-chess = O xadrez e seus parentes
family-online = Favoritas da internet
family-own = Próprias deste servidor
gallery-unplayed = Nenhum membro terminou ainda uma partida dessa variante aqui.
gallery-results =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } aqui. Vitórias das Brancas: { $white }; das Pretas: { $black }; empates: { $drawn }.
gallery-own-results = Você: { $record }.
gallery-heading = __{ $family }__. Escolha uma variante para jogar.
gallery-line = { "**" }{ $name }** · { $summary }
gallery-family = { $family } ({ $count })
menu-family = Mais variantes

## wording/conditional

conditional-first-any = se qualquer lance então { $reply }
conditional-next-any = e se depois qualquer lance então { $reply }

## chat/commands/note

note-saved = Nota salva.
notes-none = Você não tem notas na partida { $title }. Escreva uma com `/note text:...`.
notes-heading = Suas notas na partida { $title }, que só você vê:
alt-notes = Sua análise, com as notas
notes-overflow = O arquivo tem todas.
note-at-start = No início: { $note }
note-after = Após **{ $moves }**: { $note }

## chat/commands/web

web-signed-out = Você saiu do tabuleiro web em todos os navegadores, e seus links deixaram de funcionar.
web-link = Este link conecta o navegador à sua conta, então não o compartilhe. Ele funciona uma só vez e vale por { $minutes } minutos.
web-link-sign-out = `/web sign-out:True` desconecta você de todos os navegadores.
button-open-board = Abrir tabuleiro

## web

web-ends-vacation = Você está de férias. Fazer um lance as encerra e religa seus relógios.
web-on-vacation = O relógio do adversário está parado por férias, que duram mais { $time }.
web-not-found = Essa página não existe aqui.
web-too-large = É coisa demais de uma vez, então não alterei nada. Um PGN pode ter até { $limit } KB.
web-timed-out = Isso demorou demais. Recarregue a página para ver como ficou.
web-malformed = Não entendi esse pedido. Recarregue a página e tente de novo.
web-stale = A partida avançou, então não alterei nada.
web-not-your-turn = Não é a sua vez.
web-no-such-game = Não posso mostrar essa partida. Para assistir à de outra pessoa, envie `/web` no tópico da partida, no Discord.
web-no-such-analysis = Você não tem esse tabuleiro de análise.
web-needs-server = Uma partida precisa de um servidor para o tópico. Envie `/web` em um canal de um servidor que tenha o Dragonpost e abra o novo link.
web-the-channel = o canal da partida
web-later = mais tarde
web-later-date = uma data futura
web-wrong-origin = Só aceito alterações de páginas em { $address }. Abra o tabuleiro lá.
web-title-not-found = Página não encontrada
web-title-refused = Não deu certo
web-title-sign-in = Entrar
web-title-games = Minhas partidas
web-moved-unseen = Seu lance foi jogado, mas não consigo mostrar o tabuleiro agora. Recarregue a página daqui a pouco.
web-engine-line = { $moves } ({ $score })
web-title-editor = Nova análise
web-bad-setup = Essa não é uma posição de { $variant }: { $cause }.
web-several-games = Esse PGN tem mais de uma partida. Cole só a que você quer.

## wording/laws

law-shuffle = A cada partida, estas peças são embaralhadas entre suas casas, da mesma forma para os dois lados: { $pieces }.
law-shuffle-colors = Os pares de { $pieces } começam em casas de cores opostas.
law-hands = A peça que você captura vai para a sua reserva. Em vez de mover, você pode colocar uma delas em qualquer casa vazia, como em `{ $letter }@c3`, até para dar mate; um peão não pode ser colocado na primeira nem na última fileira. Uma peça promovida, ao ser capturada, volta a ser peão. Não há regra dos cinquenta lances.
law-no-kings = Não há peça real, então não há xeque.
law-take-all = Vence quem capturar todas as peças adversárias.
law-kingless = As { $color } não têm Rei.
law-kingless-loses = As { $color } não têm Rei e perdem quando ficam sem peças.
law-must-capture = A captura é obrigatória. Se houver mais de uma, você escolhe.
law-blast-spares-pawns = Uma captura destrói também a peça que captura e todas as das casas vizinhas, exceto peões.
law-blast-all = Uma captura destrói também a peça que captura e todas as das casas vizinhas.
law-blast-kings = Vence quem explodir o Rei adversário, mesmo estando em xeque. Você nunca pode explodir o seu, então o Rei não captura, e Reis encostados não levam xeque.
law-no-checks = Nenhum lance pode dar xeque.
law-checks =
    { $checks ->
        [one] Vence quem der o primeiro xeque.
       *[other] Vence quem der xeque { $checks } vezes.
    }
law-goal = Vence o Rei que chegar à meta: { $squares }.
law-own-goals = Vence o Rei que chegar à própria meta: { $white } para as Brancas e { $black } para as Pretas.
law-race = Se o Rei branco chegar primeiro, as Pretas empatam chegando no lance seguinte.
law-stalemate-loses = Quem não tiver lance legal perde.
law-stalemate-wins = Vence quem ficar sem lances ou sem peças.
law-bare-king = Vence quem capturar todas as peças menos o Rei, a não ser que esse Rei capture em seguida a sua última, o que dá empate.
law-first-move-in-check = Um Rei em xeque não pode usar os movimentos exclusivos do seu primeiro lance.
law-quiet-moves = Pode-se reivindicar o empate quando o número de lances de cada lado sem captura nem movimento de peão chega a { $moves }, e não a cinquenta.

## render/banner

banner-checks = Xeques { $given }/{ $checks }

## Playtests

playtest-heading = **Simulação** de { $variant }: { $games ->
        [0] nenhuma partida
        [one] uma partida
       *[other] { $games } partidas diferentes
    } do motor contra si mesmo.
playtest-cut-short = O tempo acabou antes que ele jogasse mais.
playtest-too-few = É pouco para um resumo, que exige { $least }.
playtest-score = Aproveitamento das Brancas: { $score }.
playtest-even = Estas partidas não mostram vantagem para nenhum lado.
playtest-uneven = As { $side } levam vantagem.
playtest-draws = Empates: { $share }.
playtest-stopped = Isso inclui as partidas interrompidas após { $moves } lances: { $games }.
playtest-length = Duração: { $mean } lances, variando de { $shortest } a { $longest }.
playtest-branching = Ramificação: { $mean } lances legais por posição.
playtest-idle = Peças que quase não se movem: { $pieces }.
playtest-none-idle = Peças que quase não se movem: nenhuma.
playtest-pawns-defended = Peões sem defesa no início: nenhum.
playtest-undefended = Peões sem defesa no início: { $squares }.
playtest-undefended-many = Peões sem defesa no início: { $count } ao todo.
playtest-forced-win = **Vitória forçada:** o motor encontra uma para as { $winner } em { $moves ->
        [one] um lance
       *[other] { $moves } lances
    } a partir do início.
playtest-no-forced-win = Vitória forçada: nenhuma encontrada em uma busca de { $depth } meios-lances.
playtest-shuffled = As partidas começam de posições embaralhadas. Os dados de peões e vitórias forçadas valem para a posição mostrada nas regras.
playtest-values = Valor das peças em peões, pelos resultados: { $values }.
playtest-no-values = Valor das peças pelos resultados: estas partidas não mostram que ter mais material leve à vitória.
playtest-worths = Só pelo alcance: { $values }.
playtest-caveat = As faixas e os ± são intervalos de 95% e só levam em conta o acaso. O motor examina { $nodes } posições por lance, e jogadores mais fortes podem chegar a outra conclusão.
playtest-chart-results = Resultados
playtest-chart-lengths = Duração
playtest-chart-values = Valor em peões, pelos resultados
playtest-chart-activity = Lances de uma peça por partida
playtest-bar-white = Brancas vencem
playtest-bar-draws = Empates
playtest-bar-black = Pretas vencem
playtest-bar-moves = { $first }–{ $last } lances
playtest-bar-games = { $games ->
        [0] 0 partidas
        [one] 1 partida
       *[other] { $games } partidas
    }
playtest-progress = Simulando **{ $variant }**: { $percent }% concluído. O relatório vai aparecer aqui.
playtest-busy = Você já tem uma simulação em andamento, ou eu cheguei ao meu limite. Tente de novo em alguns minutos.
playtest-overflow = Os valores das peças estão no arquivo anexo.
alt-playtest = Os valores das peças segundo a simulação
alt-bar-chart = { $title }: { $bars }.

## Puzzles

puzzle-heading = **Problema** de { $variant }.
puzzle-task = As { $side } jogam e ganham vantagem.
puzzle-task-mate = As { $side } jogam e dão mate em { $moves }.
puzzle-task-win = As { $side } jogam e vencem em { $moves }.
puzzle-other-variant = O problema que você abriu é de { $variant }. Omita `variant` para responder a ele, ou `move` para receber outro.
puzzle-so-far = Até aqui: { $moves }.
puzzle-solution = A solução é **{ $moves }**. O rating do problema é de cerca de { $rating }.
puzzle-themes = Temas: { $themes }.
puzzle-hint = Mova { FORM($piece, "the") } de { $square }.
puzzle-hint-drop = Coloque { FORM($piece, "your") } no tabuleiro.
puzzle-wrong = { $played } não é o lance. Tente de novo.
puzzle-right = Isso mesmo. Continue.
puzzle-solved = Resolvido!
puzzle-solved-unrated = Isso conclui o problema.
puzzle-change = Seu rating de problemas é { $rating } ({ $change }), e sua sequência de acertos é de { $streak }.
puzzle-record = Problemas: rating { $rating }; resolvidos: { $solved }. Sequência de acertos: { $streak }, com recorde de { $best }.
theme-fork = garfo
theme-drake-fork = garfo de Dragonete
theme-pin = cravada
theme-double-pin = cravada dupla
theme-discovered-check = xeque descoberto
theme-sacrifice = sacrifício
theme-quiet-move = lance silencioso
theme-open-path = caminho livre
theme-promotion = promoção
theme-pawn-race = corrida de peões
theme-drop = colocação de peça
theme-blast = explosão
daily-puzzle-heading = **O problema do dia**, de { $variant }.
daily-puzzle-solvers =
    { $count ->
        [0] Ninguém resolveu ainda.
        [one] Um membro já resolveu.
       *[other] { $count } membros já resolveram.
    } Só você vê as suas respostas.
button-solve = Resolver
button-solution = Solução
button-next-puzzle = Próximo problema
web-title-puzzle = Problema
refusal-no-such-puzzle = Você não está com esse problema aberto. `/puzzle` traz um.
refusal-no-puzzles = Ainda não tenho problemas dessa variante. Eu os procuro sempre que estou livre, então tente de novo mais tarde.
refusal-puzzle-moved-on = Esse problema já avançou. `/puzzle` mostra onde você está.
refusal-no-hint = As dicas são para a sua vez em uma partida contra o computador.

## Ladders

command-ladder = Suba na escada vencendo quem está acima
command-ladder-option-variant = A escada de qual variante
command-ladder-option-action = Entrar nela, no último degrau, ou sair
command-ladder-option-challenge = Disputar agora o lugar deste membro
ladder-heading = **A escada** de { $variant }
ladder-rung = { $number }\. { $player }
ladder-rung-away = { $number }\. { $player }, de férias
ladder-empty = Ainda não há ninguém nela, então quem entrar primeiro fica no topo.
ladder-join-at-bottom = Você entra no último degrau. Depois, quem estiver logo abaixo pode iniciar a qualquer momento uma partida com você, valendo rating.
ladder-nobody-above = Não há ninguém acima de você para desafiar.
ladder-all-busy = Quem está logo acima está defendendo o lugar ou acabou de jogar com você.
ladder-challenge-now = Um desafio inicia a partida na hora.
ladder-key = Vença um desafio para tomar o lugar do adversário. Após { $time } sem jogar, você desce.
ladder-game-begun = Começou a partida { $title }, valendo um lugar na escada: { $white }, de Brancas, contra { $black }.
ladder-not-on-it = Você não está nessa escada. Entre com `/ladder`.
ladder-already-challenging = Seu último desafio ainda está em andamento.
ladder-out-of-reach =
    Você só pode desafiar { $reach ->
        [one] o primeiro membro acima de você que esteja
       *[other] os { $reach } primeiros membros acima de você que estejam
    } aceitando partidas. `/ladder` mostra quem.
ladder-already-defending = Essa pessoa já está defendendo o lugar. Tente de novo quando a partida terminar.
ladder-met-recently = Vocês têm uma partida da escada em andamento ou terminaram uma há menos de { $time }.
confirm-leave-ladder = Sair da escada? Suas partidas continuam e, se voltar, você recomeça no último degrau.
button-leave-ladder = Sair da escada
button-challenge-on-ladder = Desafiar { $player }
refusal-not-on-ladder-game = Em partida da escada não é permitido anular, voltar lance nem dar tempo.
refusal-ladder-full = Essa escada está lotada.
refusal-ladder-needs-open-channel = Seu adversário talvez não veja uma partida aqui. Desafie em um canal que todos os membros vejam, ou peça à moderação que escolha um canal de partidas com `/admin settings`.

## Vote games

command-vote-game = Inicie uma partida por votação, do servidor ou de um cargo
command-vote-game-option-variant = Qual variante jogar
command-vote-game-option-team = O cargo que joga; por padrão, o servidor inteiro
command-vote-game-option-against = O cargo adversário; por padrão, joga-se contra o computador
command-vote-game-option-level = O nível do computador; por padrão, 3
command-vote-game-option-color = A cor da primeira equipe; por padrão, Brancas
command-vote-game-option-clock = Quanto dura cada votação; por padrão, 1d
command-vote-game-option-quorum = Jogar um lance antes do prazo quando ele tiver este número de votos
command-vote-game-option-fen = Uma posição de onde começar
command-vote = Vote no próximo lance da sua equipe
command-vote-option-move = O lance em que você vota, como e4 ou Nf3
vote-game-begun = Começou a partida por votação #{ $number }. O tabuleiro vem a seguir, neste canal.
vote-game-bad-clock = Em uma partida por votação, `clock` é a duração de cada votação, como `12h` ou `1d`.
vote-game-level-unused = `level` é para partidas contra mim. Omita essa opção ou `against`.
vote-game-same-teams = Uma equipe não pode jogar contra si mesma.
vote-game-number = Partida por votação #{ $number }
vote-game-in = #{ $number } em { $channel }
which-vote-game = Qual partida por votação? No canal dela eu não preciso perguntar.
vote-game-heading = **Partida por votação #{ $number }**, { $variant }. Brancas: { $white }. Pretas: { $black }.
vote-game-recent = Últimos lances: **{ $moves }**
vote-game-turn = As { $color } estão votando, e a votação termina { $time }.
vote-game-quorum =
    Ela termina antes se uma opção liderar com { $quorum ->
        [one] { $quorum } voto
       *[other] { $quorum } votos
    }.
vote-game-last-chance = **A última votação não escolheu nada e, se esta também não escolher, a partida termina.**
vote-game-offering-draw = Este lance irá com uma proposta de empate.
vote-game-draw-at-hand = Há um empate à disposição, em Mais.
vote-game-closed = Esta votação terminou. A partida continua abaixo.
vote-game-cancelled = **A partida foi cancelada**, sem resultado.
vote-game-abandoned = **Ninguém votou**, então a partida termina sem resultado.
vote-game-rules = Você tem um voto e pode mudá-lo até o fim da votação. Joga-se o lance mais votado e, em caso de igualdade, o que tiver o voto mais antigo. Para empatar ou abandonar, é preciso mais da metade dos votos. Se nada for escolhido, a equipe ganha outro prazo igual e, depois dele, perde por tempo. Depois de votar por uma equipe ou ver os votos dela, você fica desse lado.
vote-game-you-cancelled = Você cancelou a partida por votação #{ $number }.
confirm-cancel-vote-game = Cancelar a partida por votação #{ $number }? Ela fica sem resultado.
team-everyone = O servidor
team-the-rest = O resto do servidor
team-of-color = A equipe das { $color }
tally =
    { $count ->
        [one] { $count } voto
       *[other] { $count } votos
    }: { $choices }
tally-entry = **{ $choice }** { $votes }
tally-empty = Nenhum voto ainda.
tally-hidden =
    { $count ->
        [0] Nenhum voto ainda.
        [one] { $count } voto até agora.
       *[other] { $count } votos até agora.
    } Só a equipe vê a apuração.
scene-proposals = Lances propostos, a começar pelo mais votado: { $moves }.
ballot-yours = Você votou em **{ $choice }**.
ballot-blank = Você não votou.
choice-resign = abandonar
choice-take-draw = aceitar o empate
choice-offer-draw = propor empate
best-voters = Quem mais votou nos lances jogados pelas { $color }: { $voters }.
best-voter = { $player } ({ $count })
button-vote = Votar
button-vote-more = Mais
button-vote-for = Votar em { $choice }
button-change-vote = Ver tabuleiro ou mudar voto
button-withdraw-vote = Retirar meu voto
button-cancel-vote-game = Cancelar a partida
alt-vote-game = A partida em PGN
refusal-no-such-vote-game = Não encontrei uma partida por votação aqui. `/vote-game` inicia uma.
refusal-too-many-vote-games =
    Um servidor pode ter { $limit ->
        [one] { $limit } partida
       *[other] { $limit } partidas
    } por votação em andamento, e quem não o gerencia pode iniciar uma de cada vez.
refusal-vote-game-in-channel = Este canal já tem uma partida por votação em andamento. Inicie a nova em outro canal.
refusal-not-your-teams-turn = É a vez do outro lado.
refusal-not-in-team = Nessa partida só vota quem tem o cargo de uma das equipes.
refusal-ballot-closed = Essa votação terminou. `/vote` mostra a que está aberta.
refusal-draw-already-offered = Sua equipe já votou por propor empate. Agora falta escolher um lance.
refusal-not-vote-organiser = Só quem iniciou a partida por votação ou quem gerencia o servidor pode cancelá-la.

## Results, and the weekly summary

command-admin-settings-option-results = Um canal para os resultados e o resumo semanal
command-admin-settings-option-no-results = Parar de publicar os resultados e o resumo semanal
server-results = `results` os resultados e o resumo semanal são publicados em { $channel }
server-no-results = `results` os resultados não são publicados
bulletin-win = { $title }: { $winner } venceu { $loser }.
bulletin-draw = { $title }: { $white } e { $black } empataram.
bulletin-more =
    { $count ->
        [one] Mais { $count } partida terminou
       *[other] Mais { $count } partidas terminaram
    } pouco antes destas.
week-heading =
    { "**" }A semana neste servidor**: { $count ->
        [0] nenhuma partida terminou
        [one] { $count } partida terminou
       *[other] { $count } partidas terminaram
    }.
week-best = A partida da semana é { $result }
week-upsets = **Zebras**
week-upset = { $result } A diferença de rating era de { $gap }.
week-climbers = **Quem mais subiu**
week-climber = { $player }, { $gain } em { $variant }
week-standings = **Classificação**
week-leader = { $player } { $points }
week-tournament = { $name }: { $leaders }
week-tournament-final = { $name }, que já terminou: { $leaders }
week-ladder = A escada de { $variant }: { $leaders }
week-latest = **Últimos resultados**

## console

console-prompt = { $label }: responda na próxima linha.
console-ahead = em { $time }
console-ago = há { $time }
console-date = %d/%m/%Y %H:%M UTC

## What members type

typed-to = para, pra, em, na, na casa, para a casa, vai para, vai pra, move para, anda para
typed-from = de, da, das, da casa, desde
typed-takes = captura, capturar, capturando, toma, tomar, come, comer
typed-the = o, a, um, uma, meu, minha
typed-promoting = promovendo a, promovendo para, promovendo, promove a, promove para, promove, promover a, promover para, promoção a, promoção para, virando, vira
typed-drop = entra, coloca, colocar, coloco, colocado, colocada
typed-en-passant = en passant, de passagem, na passagem
typed-castles = faz roque, faz o roque, fazer roque, fazer o roque, roque, roca, rocar
typed-castle-short = roque pequeno, pequeno roque, roque curto, roque menor, roque na ala do rei
typed-castle-long = roque grande, grande roque, roque longo, roque maior, roque na ala da dama
typed-if = se, se depois, caso
typed-then = então, aí
typed-and = e
typed-or = ou
typed-any = qualquer lance, qualquer jogada, qualquer outro lance, qualquer
typed-after = após, após seu, após meu, depois de
typed-seconds = segundos, segundo, seg
typed-minutes = minutos, minuto, min
typed-hours = horas, hora, hs
typed-days = dias, dia
typed-weeks = semanas, semana
typed-per-move = por lance, por jogada, a cada lance, a cada jogada
typed-plus = mais
typed-none = nenhum, nenhuma, desligado, desligar, desativado, desativar, não, sem relógio, sem limite, ilimitado
typed-on = ligado, ligar, ativado, ativar, sim
typed-until = a, às, ao, até, até as, até a, até o
typed-in = em, daqui a, dentro de
typed-at = at
typed-oclock = em ponto
typed-am = da manhã, da madrugada
typed-pm = da tarde
typed-night = da noite
typed-noon = meio-dia, meio dia
typed-midnight = meia-noite, meia noite
typed-dates = %d/%m/%Y, %d-%m-%Y, %d.%m.%Y, %Y-%m-%d

## The built-in variants

term-piece-king = Rei
    .the = o Rei
    .the-start = O Rei
    .of = do Rei
    .a = um Rei
    .your = seu Rei
    .no = nenhum Rei
    .plural = Reis
term-piece-queen = Dama
    .the = a Dama
    .the-start = A Dama
    .of = da Dama
    .a = uma Dama
    .your = sua Dama
    .no = nenhuma Dama
    .plural = Damas
term-piece-rook = Torre
    .the = a Torre
    .the-start = A Torre
    .of = da Torre
    .a = uma Torre
    .your = sua Torre
    .no = nenhuma Torre
    .plural = Torres
term-piece-bishop = Bispo
    .the = o Bispo
    .the-start = O Bispo
    .of = do Bispo
    .a = um Bispo
    .your = seu Bispo
    .no = nenhum Bispo
    .plural = Bispos
term-piece-knight = Cavalo
    .the = o Cavalo
    .the-start = O Cavalo
    .of = do Cavalo
    .a = um Cavalo
    .your = seu Cavalo
    .no = nenhum Cavalo
    .plural = Cavalos
term-piece-pawn = Peão
    .the = o Peão
    .the-start = O Peão
    .of = do Peão
    .a = um Peão
    .your = seu Peão
    .no = nenhum Peão
    .plural = Peões
term-piece-dragon = Dragão
    .the = o Dragão
    .the-start = O Dragão
    .of = do Dragão
    .a = um Dragão
    .your = seu Dragão
    .no = nenhum Dragão
    .plural = Dragões
term-piece-dragon-king = Rei Dragão
    .the = o Rei Dragão
    .the-start = O Rei Dragão
    .of = do Rei Dragão
    .a = um Rei Dragão
    .your = seu Rei Dragão
    .no = nenhum Rei Dragão
    .plural = Reis Dragões
term-piece-dragon-horse = Cavalo Dragão
    .the = o Cavalo Dragão
    .the-start = O Cavalo Dragão
    .of = do Cavalo Dragão
    .a = um Cavalo Dragão
    .your = seu Cavalo Dragão
    .no = nenhum Cavalo Dragão
    .plural = Cavalos Dragões
term-piece-flying-dragon = Dragão Voador
    .the = o Dragão Voador
    .the-start = O Dragão Voador
    .of = do Dragão Voador
    .a = um Dragão Voador
    .your = seu Dragão Voador
    .no = nenhum Dragão Voador
    .plural = Dragões Voadores
term-piece-drake = Dragonete
    .the = o Dragonete
    .the-start = O Dragonete
    .of = do Dragonete
    .a = um Dragonete
    .your = seu Dragonete
    .no = nenhum Dragonete
    .plural = Dragonetes
term-piece-ryu = Ryu
    .the = o Ryu
    .the-start = O Ryu
    .of = do Ryu
    .a = um Ryu
    .your = seu Ryu
    .no = nenhum Ryu
    .plural = Ryus
term-piece-falcon = Falcão
    .the = o Falcão
    .the-start = O Falcão
    .of = do Falcão
    .a = um Falcão
    .your = seu Falcão
    .no = nenhum Falcão
    .plural = Falcões
term-piece-scorpion = Escorpião
    .the = o Escorpião
    .the-start = O Escorpião
    .of = do Escorpião
    .a = um Escorpião
    .your = seu Escorpião
    .no = nenhum Escorpião
    .plural = Escorpiões
term-piece-chancellor = Chanceler
    .the = o Chanceler
    .the-start = O Chanceler
    .of = do Chanceler
    .a = um Chanceler
    .your = seu Chanceler
    .no = nenhum Chanceler
    .plural = Chanceleres
term-piece-archbishop = Arcebispo
    .the = o Arcebispo
    .the-start = O Arcebispo
    .of = do Arcebispo
    .a = um Arcebispo
    .your = seu Arcebispo
    .no = nenhum Arcebispo
    .plural = Arcebispos
term-piece-amazon = Amazona
    .the = a Amazona
    .the-start = A Amazona
    .of = da Amazona
    .a = uma Amazona
    .your = sua Amazona
    .no = nenhuma Amazona
    .plural = Amazonas
term-piece-ferz = Ferz
    .the = o Ferz
    .the-start = O Ferz
    .of = do Ferz
    .a = um Ferz
    .your = seu Ferz
    .no = nenhum Ferz
    .plural = Ferzes
term-piece-alfil = Alfil
    .the = o Alfil
    .the-start = O Alfil
    .of = do Alfil
    .a = um Alfil
    .your = seu Alfil
    .no = nenhum Alfil
    .plural = Alfis

term-help-king = Uma casa em qualquer direção.
term-help-queen = Qualquer número de casas em linha reta ou na diagonal.
term-help-rook = Qualquer número de casas em linha reta.
term-help-bishop = Qualquer número de casas na diagonal.
term-help-knight = Salta duas casas em uma direção e uma para o lado.
term-help-pawn = Uma casa para a frente, ou duas no primeiro movimento. Captura uma casa à frente na diagonal.
term-help-dragon = Move-se como Dama ou como Cavalo.
term-help-dragon-king = Move-se como Torre, ou uma casa na diagonal.
term-help-dragon-horse = Move-se como Bispo, ou uma casa em linha reta.
term-help-flying-dragon = Uma ou duas casas na diagonal, sem saltar.
term-help-drake = Move-se como peão ou salta como Cavalo. Só promove com um movimento de peão.
term-help-ryu = Move-se como Bispo, ou repete o salto do Cavalo na mesma direção enquanto cair em casas vazias.
term-help-pawn-passed-pawns-6 = Uma casa para a frente, nunca duas. Captura uma casa à frente na diagonal.
term-help-falcon = Exatamente três passos, combinando uma direção reta com uma diagonal vizinha a ela. Precisa de um caminho livre.
term-help-scorpion = Exatamente quatro passos, combinando uma direção reta com uma diagonal vizinha a ela. Precisa de um caminho livre.
term-help-dragon-courier-falcon = Exatamente cinco passos, combinando uma direção reta com uma diagonal vizinha a ela. Precisa de um caminho livre.
term-help-chancellor = Move-se como Torre ou como Cavalo.
term-help-archbishop = Move-se como Bispo ou como Cavalo.
term-help-pawn-horde = Uma casa para a frente, ou duas a partir das duas primeiras fileiras. Captura uma casa à frente na diagonal. O avanço duplo da primeira fileira não permite captura en passant.
term-help-ferz = Uma casa na diagonal.
term-help-alfil = Salta exatamente duas casas na diagonal.

term-variant-dragon-wars = Dragon Wars
term-variant-dragon-wars-ryu = Dragon Wars com o Ryu
term-variant-passed-pawns-6 = Peões Passados 6x6
term-variant-passed-pawns-7 = Peões Passados 7x7
term-variant-passed-pawns-8 = Peões Passados 8x8
term-variant-passed-pawns-9 = Peões Passados 9x9
term-variant-passed-pawns-10 = Peões Passados 10x10
term-variant-passed-pawns-11 = Peões Passados 11x11
term-variant-falcon = Xadrez Falcão
term-variant-courier-falcon = Xadrez Courier Falcão
term-variant-courier-scorpion = Xadrez Courier Escorpião
term-variant-courier-dragon = Xadrez Courier Dragão
term-variant-chess = Xadrez
term-variant-capablanca = Xadrez de Capablanca
term-variant-gothic = Xadrez Gótico
term-variant-amazon = Xadrez Amazona
term-variant-chess960 = Xadrez 960
term-variant-crazyhouse = Crazyhouse
term-variant-three-check = Três Xeques
term-variant-king-of-the-hill = Rei da Colina
term-variant-racing-kings = Corrida de Reis
term-variant-antichess = Antixadrez
term-variant-atomic = Xadrez Atômico
term-variant-horde = Horda
term-variant-shatranj = Shatranj
term-variant-grand = Grande Xadrez
term-variant-shuffled-dragon-wars = Dragon Wars Embaralhado
term-variant-falcon-crazyhouse = Crazyhouse Falcão

term-summary-dragon-wars = Todas as peças, menos o Rei, são dragões, e os peões também saltam como Cavalos.
term-summary-dragon-wars-ryu = Dragon Wars com o Ryu, um Bispo que também emenda saltos de Cavalo, no lugar do Dragão.
term-summary-passed-pawns-6 = Os exércitos começam de costas um para o outro, e todo peão está a dois passos da promoção.
term-summary-passed-pawns-7 = Uma miniatura com os exércitos de costas e um Falcão de cada lado.
term-summary-passed-pawns-8 = Exércitos de costas no tabuleiro comum, com dois Falcões de cada lado e sem roque.
term-summary-passed-pawns-9 = Exércitos de costas, com pares de Torres, Cavalos, Bispos e Falcões.
term-summary-passed-pawns-10 = Exércitos de costas em cem casas, com uma Dama e dois Falcões de cada lado.
term-summary-passed-pawns-11 = O maior dos jogos com exércitos de costas, com uma Dama, dois Falcões e o Escorpião.
term-summary-falcon = Xadrez em dez colunas com dois Falcões, que andam três passos por qualquer caminho livre.
term-summary-courier-falcon = Doze colunas, com dois Falcões, um Escorpião e um Dragão de cada lado.
term-summary-courier-scorpion = Doze colunas, com dois Falcões e dois Escorpiões de cada lado.
term-summary-courier-dragon = Uma disposição da casa: o Xadrez Courier Falcão em dez fileiras, o que dá espaço ao Dragão.
term-summary-chess = O jogo tradicional.
term-summary-capablanca = Xadrez em dez colunas com um Arcebispo e um Chanceler.
term-summary-gothic = As peças de Capablanca em uma disposição que protege todos os peões.
term-summary-amazon = Xadrez com uma Amazona, que também salta como Cavalo, no lugar da Dama.
term-summary-chess960 = Xadrez a partir de uma posição inicial sorteada entre 960.
term-summary-crazyhouse = As peças que você captura passam a ser suas, para colocar de volta no tabuleiro.
term-summary-three-check = Xadrez em que o terceiro xeque também vence.
term-summary-king-of-the-hill = Xadrez em que também vence o Rei que chegar ao centro.
term-summary-racing-kings = Os dois Reis correm para a oitava fileira, e ninguém pode dar xeque.
term-summary-antichess = A captura é obrigatória, e vence quem perder todas as peças.
term-summary-atomic = Toda captura é uma explosão, e vence quem explodir o Rei adversário.
term-summary-horde = Os 36 peões brancos precisam dar xeque-mate antes que as Pretas capturem todos.
term-summary-shatranj = O ancestral do xadrez, com um Ferz e Alfis onde hoje ficam a Dama e os Bispos.
term-summary-grand = Xadrez em dez colunas e dez fileiras, com um Arcebispo e um Chanceler.
term-summary-shuffled-dragon-wars = Uma variante da casa: o Dragon Wars de Bob Greenwade, embaralhado como no Xadrez 960.
term-summary-falcon-crazyhouse = Uma variante da casa: o Xadrez Falcão de George Duke, em que as peças capturadas voltam ao tabuleiro.

term-credit-courier-dragon = George Duke, com uma disposição da casa

## The web board

## Web board: every page

page-brand = Dragonpost
page-my-games = Minhas partidas
page-needs-scripts = Este tabuleiro precisa de JavaScript. Também dá para jogar tudo pelo Discord.
page-settings = Ajustes
page-theme = Tabuleiro
page-theme-wood = Madeira
page-theme-green = Verde
page-theme-blue = Azul
page-theme-color-blind = Para daltonismo
page-letters = Letras nas peças
page-confirms = Confirmar cada lance
page-sign-out = Sair
page-cancel = Cancelar
page-dismiss = Fechar
page-variant = Variante
page-white = Brancas
page-black = Pretas
script-white = Brancas
script-black = Pretas
script-connection-lost = A conexão caiu. Tentando de novo…
script-connection-back = A conexão voltou.
script-unreachable = O Dragonpost não respondeu. Verifique sua conexão e tente de novo.
script-signed-out = Sua sessão foi encerrada. Use /web no Discord para receber outro link.

## Web board: signing in

page-signing-in = Entrando…
page-try-again = Tentar de novo
script-sign-in-failed = Não foi possível entrar
script-sign-in-no-token = Use /web no Discord para receber seu link privado.

## Web board: the board

page-flip = Girar o tabuleiro
page-steps = Percorrer os lances
page-step-first = Posição inicial
page-step-back = Lance anterior
page-step-forward = Próximo lance
page-step-last = Último lance
page-moves = Lances
page-rules = Regras
page-pieces = Peças
page-keys = Teclado
page-keys-board = No tabuleiro, as teclas de seta vão de casa em casa. Enter ou Espaço escolhe uma peça e depois o destino, e Esc a solta.
page-keys-steps = Page Up e Page Down percorrem os lances. Fora do tabuleiro, as setas para a esquerda e para a direita, Home e End também.
page-conditional = Lances condicionais
page-conditional-clear = Limpar
script-board = Tabuleiro de { $variant }, visto do lado das { $color }
script-white-piece = { $piece } das Brancas
script-black-piece = { $piece } das Pretas
script-empty = vazia
script-square = { $square }, { $details }
script-mark-selected = casa selecionada
script-mark-move = movimento
script-mark-capture = captura
script-mark-castle = roque
script-mark-reach = ao alcance
script-mark-blocked = casa bloqueada
script-mark-check = em xeque
script-mark-goal = meta
script-mark-promoted = peça promovida
script-mark-drop = colocação
script-in-hand = { $piece } na reserva
script-slot = { $piece }, { $count } na reserva
script-checks-given = Xeques dados: { $given } de { $of }
script-piece-on = { $piece } em { $square }
script-reaches = Pode ir para { $squares }.
script-reaches-nothing = Não tem lances.
script-paths-open = caminhos livres: { $open } de { $total }
script-paths-to = Caminhos livres até { $square }: { $open } de { $total }.
script-paths-blocked = Bloqueio em { $squares }.
script-paths-unsafe = O próprio Rei ficaria em xeque.
script-captured = Peças capturadas: { $pieces }
script-captured-count = { $count } × { $piece }
script-pick-promotion = Promover a
script-pick-castling = Escolha o roque
script-pick-move = Qual lance?
script-move-white = { $number }. { $san }
script-move-black = { $number }… { $san }
script-starting-position = Posição inicial.
script-conditional-cleared = Lances condicionais apagados.

## Web board: my games

page-welcome = Seu tabuleiro está pronto
page-welcome-text = Em Dragon Wars, todas as peças, menos o Rei, são dragões. Toque em qualquer uma para ver como ela se move.
page-welcome-play = Jogar Dragon Wars
page-welcome-friends = Para jogar com amigos, use /challenge no Discord. A partida vai aparecer aqui.
page-group-my-turn = Sua vez
page-group-waiting = Vez do adversário
page-group-watched = Assistindo
page-group-finished = Encerradas
page-computer = Jogar contra o computador
page-level = Nível
page-color = Sua cor
page-either-color = Sortear
page-start = Começar a partida
page-analyses = Tabuleiros de análise
page-analyses-text = Pense em um tabuleiro só seu, a partir de um FEN, de um PGN ou de uma posição que você montar.
page-open-editor = Nova análise
script-time-left = Tempo restante: { $time }
script-time-up = O tempo acabou
script-title-count = ({ $count }) { $title }
script-games-waiting = Partidas à sua espera: { $count }.

## Web board: a game

page-confirm = Confirmar
page-stay = Ficar aqui
page-moving-on = Lance jogado. Indo para a próxima partida…
page-next-game = Próxima partida
page-analyse = Analisar
page-present = Voltar à partida
page-no-moves = Nenhum lance ainda.
page-accept = Aceitar
page-decline = Recusar
page-offer-draw = Propor empate
page-claim-draw = Reivindicar empate
page-claim-game = Reivindicar vitória
page-ask-takeback = Pedir para voltar
page-abort = Anular
page-resign = Abandonar
script-ask-resign = Abandonar esta partida?
script-ask-abort = Anular esta partida? Ela termina sem resultado.
script-ask-claim-game = Reivindicar a vitória, já que o adversário parou de jogar?
script-ask-offer-draw = Propor empate ao adversário?
script-confirm-move = { $move }. Confirme ou cancele.
script-move-cancelled = Lance cancelado.
script-looking-back = Após { $move }
script-title-my-turn = Sua vez · { $title }
script-clock = Relógio das { $color }
script-days-and-time = { $days } { $time }

## Web board: analysis

page-analysis = Análise
page-draw = Desenhar setas
page-clear-arrows = Apagar setas
page-continuations = Continuações
page-typed-moves = Digitar lances
page-typed-play = Jogar
page-note = Nota privada
page-note-prompt = O que você vê aqui?
page-promote = Priorizar
page-remove = Remover
page-engine = Linha do motor
page-engine-add = Adicionar à árvore
page-make-conditional = Tornar este ramo condicional
page-conditional-help = Jogue os lances que você espera, cada um com a sua resposta. Só você os vê.
page-share = Exportar
page-fen = FEN
page-copy = Copiar
page-download = Baixar PGN
page-keys-analysis = Na lista de lances, as setas para cima e para baixo trocam de linha. Desenhe setas arrastando com o botão direito, ou ative Desenhar setas e escolha duas casas.
script-tree-start = Início
script-tree-now = agora
script-draw-title = Desenho
script-draw-help = Arraste ou escolha duas casas para fazer uma seta. Escolha a mesma duas vezes para um círculo. Desenhe de novo para apagar.
script-mark-arrow-start = início da seta
script-mark-arrow = seta para { $square }
script-mark-ring = com círculo
script-arrow-drawn = Seta de { $from } para { $to }.
script-ring-drawn = Círculo em { $square }.
script-arrow-erased = Desenho apagado.
script-arrows-full = Não cabem mais setas aqui: o limite é { $limit }.
script-note-saved = Nota salva
script-note-unsaved = A nota ainda não foi salva, mas está guardada neste navegador. { $reason }
script-ask-remove = Remover { $move }, com as notas e tudo o que vem depois?
script-promoted = Ramo priorizado.
script-engine-thinking = Pensando…
script-if-any-move = Contra qualquer lance, { $move }
script-conditional-saved = Lances condicionais salvos.
script-copied = Copiado
script-copy-by-hand = O FEN está selecionado, pronto para copiar.

## Web board: the editor

page-editor = Nova análise
page-palette = O que colocar
page-tool-move = Mover peças
page-tool-erase = Apagar
page-set-up = Montar uma posição
page-clear-board = Limpar o tabuleiro
page-starting-position = Posição inicial
page-turn = Quem joga
page-castling = Permitir o roque se as peças estiverem nas casas iniciais
page-analyse-position = Analisar esta posição
page-paste = Ou cole um FEN ou PGN
page-analyse-text = Analisar
page-keys-editor = No tabuleiro, digite a letra de uma peça para colocá-la: maiúscula para as Brancas, minúscula para as Pretas. Delete esvazia a casa.
script-board-cleared = O tabuleiro está vazio.

## Web board: puzzles, hints and reviews

page-puzzle = Problema
page-open-puzzle = Ou resolva um problema
page-next-puzzle = Próximo problema
page-hint = Dica
page-solution = Solução
page-review = Revisão
