# The one source of the Spanish locales' interaction model and store listing. en.yaml explains the
# syntax, and de.yaml the numbered lists. Model-written, and not checked by a native speaker.

locales: [es-ES, es-MX, es-US]

numbered_lists: {longest: 3, and: "y"}

# The Spanish for Amazon's English lists.
invocation_rules:
  never: abre abrir pide pídele pregunta pregúntale dile empieza inicia lanza juega usa activa y que si con para sobre
  not_in_two_words: el la los las un una a al de del en por mi mis

listing:
  name: Juego de Dados
  summary: >-
    Diez Mil con seis dados: para hasta diez personas o contra Robot, con reglas de la casa y la partida siempre guardada.
  description: >-
    ¡A la mesa, vamos a jugar a Diez Mil! La skill tira seis dados y lleva la cuenta de hasta diez
    personas. Puntúan los unos, los cincos y los tríos. Tras cada tirada, te plantas con tus puntos o
    vuelves a tirar y los arriesgas. Gana quien llegue primero a diez mil exactos.


    Di cuántas personas juegan, o sus nombres, y luego solo "tirar" o "me planto". La partida se guarda
    tras cada jugada, así que puedes charlar, hacer una pausa y seguir más tarde. Aprendes jugando, y
    después la skill va al grano. El ritmo lo marcas tú.


    ¿No hay nadie más? Juega contra Robot en nivel fácil, normal o difícil, o pide un consejo. Usa tus
    propias reglas, prueba una partida rápida o pasa a Tres Dados y Cinco Dados, donde cambias dados
    para lograr la mejor jugada. O rellena tu tarjeta en Trece Casillas. En un dispositivo con pantalla puedes ver los dados y tocarlos.


    Cada día hay un reto nuevo: cinco turnos con las mismas tiradas que todo el mundo. Y después de
    cualquier partida, pregunta cómo jugaste, y si fue suerte o acierto.


    ¿Partida en familia? Da ventaja a los peques, haz equipos, deja que alguien descanse o termina tras cinco rondas.


    ¿Tienes tus propios dados? Di "lleva la cuenta", tíralos tú y dile a la skill los puntos de cada turno.


    Los nombres son opcionales. Di "olvídanos" para borrar todo lo guardado en tu dispositivo.
  examplePhrases:
    - Alexa, abre {skill}
    - Alexa, pide a {skill} una partida para tres jugadores
    - Alexa, pide a {skill} que tire
  keywords: [dados, diez mil, "10000", juego de mesa, juego en familia, multijugador, tirar dados, cinco dados]

shared:
  any_game: ({game}|{variant})
  want: (quiero|voy a|vamos a|queremos|me gustaría|prefiero|déjame)
  lets: (quiero|vamos a|queremos|podemos)
  would: (puedes|podrías)
  tell: (dime|dame|muéstrame|léeme|dinos)
  again: (otra vez|de nuevo|una vez más)
  roll: (tira|lanza|echa|avienta|tiro|lanzo|tire|lance|tirar|lanzar|aventar)
  the_dice: (los dados|el dado|dados)
  players: (jugadores|personas|jugadoras|participantes)
  with_players: (con|para|de) {number} (jugadores|personas)
  play: (jugar|juega|juguemos|jugamos|quiero jugar|vamos a jugar|queremos jugar) [a|al]
  new_game: (una (partida nueva|nueva partida)|un (juego nuevo|nuevo juego))
  bust: (fallo|farkle|zilch)
  score: (marcador|puntaje|puntuación|resultado)
  whats: (cuál es|cómo va|cómo está)
  sounds: (sonidos|efectos|efectos de sonido)
  face: (uno|dos|tres|cuatro|cinco|seis)
  faces: (unos|doses|treses|cuatros|cincos|seises)
  hundreds: (ciento|doscientos|trescientos|cuatrocientos|quinientos|seiscientos|setecientos|ochocientos|novecientos)
  reporter: ({player}|[el] jugador {seat})
  read: (lee|léeme|léenos|repasa|dime)
  sheet: (hoja|hoja de puntos|planilla|tabla de puntos)
  someone: ({player}|[el] jugador {seat}|{robot})
  to_someone: (a {player}|(al|a) jugador {seat}|a {robot}|al {robot})
  of_someone: (de {player}|del jugador {seat}|de {robot}|del {robot})
  robot: (robot|el robot|la máquina|el ordenador|la computadora|la compu|el bot)
  team: (equipo (de {mate}|{mate}|{team}))
  a_robot: (un robot|otro robot|a robot|al robot|a la máquina|al ordenador|a la computadora|un bot)
  kept: ({dice}|(el|la) {hand})

slots:
  number: AMAZON.NUMBER
  plus: AMAZON.NUMBER
  and_plus: AMAZON.NUMBER
  round: AMAZON.NUMBER
  was: AMAZON.NUMBER
  faces: AMAZON.NUMBER
  seat: AMAZON.NUMBER
  names: AMAZON.FirstName*
  rivals: AMAZON.FirstName*
  third_team: AMAZON.FirstName*
  fourth_team: AMAZON.FirstName*
  fifth_team: AMAZON.FirstName*
  team: AMAZON.NUMBER
  mate: AMAZON.FirstName
  name: AMAZON.FirstName
  player: AMAZON.FirstName
  mover: AMAZON.FirstName
  dice: DICE*
  some_dice: SOME_DICE*
  face: FACE
  hand: HAND
  box: BOX
  lone_box: LONE_BOX
  combination: COMBINATION
  turn: TURN
  points: POINTS
  place: PLACE
  robot: ROBOT
  game: GAME
  nearest: OTHER_GAME
  variant: VARIANT
  level: LEVEL
  robots: AMAZON.NUMBER
  rounds: AMAZON.NUMBER
  own_dice: OWN_DICE
  quick: QUICK
  step: STEP
  lone_step: LONE_STEP
  speed: SPEED
  lone_speed: SPEED
  preference: PREFERENCE
  lone_preference: PREFERENCE
  record: DAILY_RECORD
  day: DAY
  topic: TOPIC
  switch: SWITCH
  rules: RULE_SET
  rule: RULE
  plain_rule: PLAIN_RULE
  stated: STATED_RULE
  setting: SETTING

intents:
  # Moves
  RollIntent:
    - <roll> [<the_dice>] [<again>]
    - <roll> (por mí|los demás|el resto|los que quedan|todos|ya|más)
    - (tirada|lanzamiento|tíralos|lánzalos|aviéntalos|échalos|tírale|otra tirada|otro tiro|una tirada [más]|una más|<again>|a tirar)
    - (tíralos|lánzalos) <again>
    - <roll> [los|con] {number} [dados]
    - (<want>|<would>) (tirar|lanzar) [<the_dice>] [<again>]
    - (sí|vale|venga|dale|yo) (tira|tiro) [<again>]
    - ((vuelve|vuelvo|volver|quiero volver) a (tirar|lanzar)|(sigo|sigue|seguir|quiero seguir) tirando)
    - (me arriesgo|arriesgo|me la juego|me la rifo|voy por más|voy a por más|pruebo suerte|que rueden [los dados]|haz una tirada|todo o nada)
    - tira por {mover}
    - "{mover} (tira|quiere tirar|va a tirar)"
    - (guardo|guarda) <kept> y (tiro|tira) [los demás|el resto]
    - (a rodar|aviéntamelos|tíramelos|agita el cubilete|(haz|hazme) (mi|otra) tirada|me tiras los dados|vamos por más|(quiero|voy a) probar suerte)
    - (no me planto sigo|ahí voy|rueda los dados|vamos a por más puntos)
    - (no me planto tiro|voy a arriesgarme|seguimos tirando)
    - otra
  RollADieIntent:
    - (<roll>|(<want>|<would>) (tirar|lanzar)) un dado [<again>]
  RollForFunIntent:
    - (solo|solamente|nada más) (tira|lanza) (un dado|{number} dados)
    - (tira|lanza) (un dado|{number} dados) (por (gusto|diversión)|aparte|para otro juego)
  PassIntent:
    - "[yo|mejor|ya|aquí|ahí] me planto"
    - (me planto (aquí|ahí|ya|con eso)|plantarse|plantarme|planto|plántate|plántame|nos plantamos|paso|pasar|anotar|anota|anoto|apuntar|apunta|apunto|cobrar|cobro)
    - (anótalo|anótalos|apúntalo|apúntalos|anótamelos|apúntamelos|guárdalos|súmalos)
    - (anota|anótame|anotar|anoto|apunta|apúntame|guarda|guardar|guardo|suma|asegura|aseguro|asegurar) (los puntos|mis puntos|eso|la jugada|la mano)
    - (<want>|me voy a|me quiero) (plantarme|plantar|anotar|pasar|quedar así)
    - me quedo (así|aquí|ahí|con eso|con (los|mis|esos) puntos|con lo que tengo)
    - (lo dejo (aquí|ahí|así)|déjalo así|así (está bien|me quedo)|con eso (basta|me basta|me quedo)|hasta (aquí|ahí)|me conformo|no me arriesgo|voy a lo seguro)
    - (ya no tiro|[ya] no tiro más|no quiero tirar más|(termino|terminar|paso|pasa) (mi|el) turno|siguiente jugador|fin del turno)
    - (guardo|guarda) <kept> y (me planto|anoto|anota)
    - (guardar <kept> y plantarse|me planto con {dice})
    - le paso los dados a {player}
    - anota por {mover}
    - "{mover} (se planta|pasa|quiere plantarse)"
    - (al banco|no voy a tirar más|me los llevo|sin cambios|me quedo con (estos|mis) dados|la dejo (así|como está)|termino mi turno aquí)
    - (pásale los dados a {player}|cedo el turno|estoy (servido|servida)|no cambio ninguno)
    - (guárdamelos|no me arriesgo me planto)
    - (me rajo|ahí muere|ya no sigo)
    - (deja|dejo|para|paro|basta) de (tirar|lanzar) [los dados]
  TakeItIntent:
    - (me (lo|los) quedo|(lo|los) tomo|acepto|lo acepto)
    - (me quedo con|me planto con|anota|anótame|apunta|apúntame|guarda|guardo) (los|mis) {points} [puntos]
  TakeOfferIntent:
    - (continúo|continuar|sigo|seguir|continúa) con (esos|los mismos|los que (quedan|sobran)|sus) [dados]
    - "[tomo|uso|quiero|me quedo con] los [dados] (que sobran|sobrantes|restantes)"
    - ([yo] continúo|quiero continuar|(acepto|tomo) la oferta|los aprovecho)
    - (continúo|sigo) con los (dados|puntos) de {player}
    - (continúo|sigo) (con|desde) los {number}
    - (acepto los dados|(me quedo con|tomo) los [dados] que sobraron)
    - (me quedo con|tomo|cojo) (sus (puntos|dados)|los (puntos|dados) de {player})
    - sigo ese turno
  FreshDiceIntent:
    - "[quiero|dame|prefiero|mejor|tomo|con|no] [seis] (dados nuevos|nuevos dados|nuevos)"
    - ((empiezo|parto|tiro) (de|desde) cero|quiero los seis [dados]|no continúo|rechazo la oferta)
    - (dados (frescos|limpios)|tiro los míos)
  KeepIntent:
    - (guardar dados|apartar)
    - (guardo|guarda|guardar|aparto|aparta|me quedo con|me quedo|conserva|conservo|deja|dejo|quiero guardar) <kept>
    - cambia (todo|todos) menos {dice}
    - (mantén|separa|quiero quedarme) {dice}
    - (guardo|guardar algunos)
  RerollIntent:
    - (cambiar [un dado]|cambio|quiero cambiar [un dado]|cambia un dado)
    - (cambia|cambio|cambiar|cámbiame|quiero cambiar|relanza|relanzar|vuelve a tirar|volver a tirar|descarta) {dice}
    - (tira|lanza|tiro) ({some_dice}) [otra vez|de nuevo]
    - (tira|lanza) (otra vez|de nuevo) {some_dice}
    - cambia (el|la) {hand}
    - ({some_dice} otra vez|avienta {some_dice})
    - (guarda|guardo|me quedo con) (todo|todos) menos {dice}
  UndoIntent:
    - (deshacer|deshaz [eso|la última jugada]|deshazlo|atrás|vuelve atrás|volver atrás|retrocede|anula eso|me equivoqué|me he equivocado|fue un error|uy)
    - (no quería plantarme|[yo] quería (tirar|seguir))
    - "{player} no quería plantarse"
    - tacha eso
    - no (me equivoqué|me he equivocado|fue un error)
    - "{player} no (ha (jugado|tirado)|tuvo) su turno"
    - te (saltaste|has saltado) a {player}
    - (deshaz|deshacer) (la tirada|el cambio|el último cambio)

  # Real dice. A bare number or throw is one of the bare answers.
  RealDiceIntent:
    - (lleva|llevar|lleve|llévanos) (la cuenta|el marcador|los puntos)
    - "[tenemos|usamos|jugamos con|jugar con|con] (dados de verdad|dados reales|nuestros [propios] dados)"
    - (tiramos nosotros|{switch} los dados (de verdad|reales))
  SkillsDiceIntent:
    - (usa tus dados|tira tú [por nosotros]|dados virtuales|deja de llevar la cuenta)
  ReportIntent:
    - (tengo|hice|saqué|he sacado|he hecho|son|fueron|suma|súmame|anota|anótame|apúntame) {number} [puntos]
    - <reporter> (tiene|hizo|sacó|suma) {number} [puntos]
    - (saqué|he sacado|me salió|me salieron) {dice_6}
    - <reporter> sacó {dice_6}
    - "{number} puntos"
    - "[anota|suma] {number} [puntos] (para {player}|para el jugador {seat})"
    - "{player} {number} [puntos]"
    - (apunta|apúntale|anota|anótale|súmale) {number} [puntos] a {player}
    - "[tengo|hice|<reporter> (hizo|sacó)] {number} más {plus} [más {and_plus}]"
    - (saqué|he sacado|tengo|<reporter> (sacó|ha sacado|hizo)) [un|una] {combination} [más {plus}]
    - "[un|una] {combination} más {plus}"
    - ponle {number} [puntos] a {player}
    - (apunta|anota|son) {number} más {plus}
    - <reporter> ha (sacado|hecho) {number} [puntos]
    - (saqué|he sacado|tengo|<reporter> (sacó|hizo)) [un|una] {combination} [de|son] {number}
    - (un|una) {combination} (por|que son) {number}
  CombinationIntent:
    - "{combination}"
    - (un|una|es un|es una) {combination}
  BustIntent:
    - (fallo|fallé|he fallado|nada|sin puntos|no saqué nada|(un|fue un|es un) <bust>)
    - (<reporter> (falló|no sacó nada)|<bust> de {player})
  CorrectIntent:
    - (no|perdón|corrección|quise decir|quería decir|no eran|no fueron|no son|en realidad) {number} [puntos]
    - (quise decir|corrección|no eran) {some_dice_6}
    - no <reporter> (hizo|sacó) {number}
    - (no|corrección|en realidad) <reporter> (tenía|anotó|ha hecho) {number} [puntos]
    - no <reporter> (hizo|sacó) {number} puntos
    - (corrección|en realidad) <reporter> (hizo|sacó) {number}
    - "[no] (mi {turn} turno|el {turn} turno <of_someone>) (fue|era) [de] {number} [puntos]"
    - (cambia|corrige) el {turn} turno <of_someone> a {number}
    - "[no] (hice|<reporter> (hizo|sacó)) {number} [puntos] (en la ronda {round}|en la {turn} ronda|en (mi|su) {turn} turno)"
    - en la ronda {round} (hice|{player} (hizo|sacó)) {number}
    - "[no] (hice|<reporter> (hizo|sacó)) {number} [y] no {was}"
    - no {number} más {plus}
    - no [fue|<reporter> sacó] (un|una) {combination}
  CorrectToBustIntent:
    - (no|perdón|quise decir|no fue un) <bust>
    - no <reporter> (falló|no sacó nada)
    - "[no] (mi {turn} turno|el {turn} turno <of_someone>) fue un <bust>"
    - <reporter> falló en la ronda {round}
  CorrectBustIntent:
    - (no fallé|<reporter> no (falló|hizo <bust>)) (hice|hizo|sacó|tenía|sino que hizo) {number} [puntos]
    - no fue [un] <bust> (fueron|sino) {number}
  SetScoreIntent:
    - (pon|deja) <to_someone> en {number}
    - (cambia|corrige|pon) (mis puntos|los puntos <of_someone>) (a|en) {number}
    - <someone> debería tener {number}
  AddPointsIntent:
    - (añade|añádele|agrega|agrégale) {number} [puntos] <to_someone>
    - (dale|súmale|suma) (otros {number} [puntos]|{number} [puntos] (más|extra)) <to_someone>
    - (añádeme|agrégame) {number} [puntos]
  DeductPointsIntent:
    - (quita|quítale|resta|réstale|descuenta|descuéntale) {number} [puntos] <to_someone>
    - (quítame|réstame) {number} [puntos]
    - <someone> pierde {number} puntos

  # Bare answers. A lone face is heard as a number.
  AnswerIntent:
    - "{number}"
    - "{some_dice_6}"
    - "{face} y {dice}"
    - (el|la) {hand}
    - "{faces} y {face}"
    - "{names_10}"
    - ([el] jugador {seat}|{robot})
  DiceCountIntent:
    - "{number} dados"

  # Starting, switching and ending
  StartIntent:
    - "[somos|hay|seremos|vamos a ser|jugamos|solo] {number} <players>"
    - "[hoy] (somos|seremos|vamos a ser|para) {number}"
    - "[una partida|partida|partida nueva|un juego|juego|empieza una partida|empezar|jugar|inicia un juego] <with_players>"
    - (una partida|partida|mesa) para {number}
    - (somos|nos llamamos|juegan|los jugadores son) {names_10}
    - (van a jugar|los nombres son|partida nueva con|una partida con|una partida para) {names}
    - "{names} (juegan|van a jugar)"
    - (soy|me llamo) {name} y (él|ella) es {names}
    - "[sí|vamos|quiero] (otra partida|otra ronda|una partida más|[la] revancha)"
    - (sí|vamos|quiero) otra
    - (jugar|juguemos|jugamos|<lets> jugar|echamos) (otra|otra partida|<again>)
    - (volver a jugar|los mismos [jugadores|de antes]|(reinicia|borra|reiniciar) (el marcador|los puntos)|pon el marcador a cero)
    - (pon los marcadores a cero|(prepara|arma) una partida para {number}|nosotros {number})
    - estamos {number}
  StartWithIntent:
    - (empieza|empezamos|empezar) con {names}
  SoloIntent:
    - ((solo|solamente|nada más|nomás) yo|yo|yo (solo|sola)|un jugador|una persona|[en] solitario|nadie más)
    - (juego|estoy|quiero jugar|voy a jugar|jugar) (solo|sola|en solitario)
    - modo solitario
  PlayIntent:
    - (<play>|abre|cambia a|vuelve a|volver a|seguir con|empieza|una partida de) {game}
    - <play> {game} (<with_players>|con {names})
    - "{nearest}"
    - (<play>|cambia a|vuelve a|tienes|una partida de) {variant}
    - <play> {variant} (<with_players>|con {names})
    - (jugar|juguemos) [a|al] <any_game> con {own_dice}
    - "{own_dice} (de|del|en|para) <any_game>"
    - "[jugar a] <any_game> (a|con) [solo] {rounds} (ronda|rondas)"
    - (jugar|juguemos) {rounds} (ronda|rondas) de <any_game>
  PracticeIntent:
    - ([<lets>] (practicar|entrenar)|[modo] práctica)
    - ([<lets>] practicar|práctica|entrenar) con {number} dados
  PracticeOneIntent:
    - (practicar|práctica|entrenar) con un dado
  QuickGameIntent:
    - "[una|<lets> jugar una|juguemos una|quiero una] partida (rápida|corta)"
    - "[un|quiero un|juguemos un] juego (rápido|corto)"
    - partida (rápida|corta) (<with_players>|con {names})
    - (una (rápida|rapidita|cortita)|(tenemos poco|no tenemos mucho) tiempo)
    - "[una|jugar una] partida (rápida|corta) de <any_game>"
  PlayRobotIntent:
    - "[jugar|juego|quiero jugar|vamos a jugar] (contra (<robot>|ti)|con <robot>|contigo) [en {level}|en nivel {level}|en modo {level}]"
    - "[jugar|quiero jugar] contra <robot> {level}"
    - (jugar|juega|quiero jugar) [a|al] {game} contra <robot>
    - jugar [a {game}] contra {robots} robots
    - ((juega|juegas) (conmigo|contra mí)|te reto|reto a robot|sé mi rival)
    - "{names} contra (robot|el robot|la máquina)"
    - (puedo jugar contra <robot>|quiero (enfrentarme|retar) (a robot|al robot|a la máquina))
    - (jugar|juega|quiero jugar) [a|al] {variant} contra <robot> [en {level}]
    - jugar a {game} contra <robot> en {level}
    - jugar contra <robot> (a|al) <any_game>
    - jugar (a|al) {variant} contra {robots} robots
    - "[una] partida {quick} [de <any_game>] contra <robot>"
    - jugar [a <any_game>] contra <robot> (con {own_dice}|a {rounds} rondas)
  SoloRobotIntent:
    - "[solo] yo (contra (<robot>|ti)|con <robot>|contigo) [en {level}|en nivel {level}|en modo {level}]"
  DailyIntent:
    - "[el|jugar el|quiero el|empieza el|volver al|vamos al] (reto|desafío) (del día|diario|de hoy)"
  DailyReviewIntent:
    - ((analiza|valora) (el|mi) reto [del día|de hoy]|cómo (jugué|he jugado) el reto [del día|de hoy])
  TwistIntent:
    - "[cuál es] la (regla de hoy|regla especial|regla del día)"
  DailyRecordIntent:
    - "[<tell>|cuál es|cuál fue|cómo va] mi {record}"
    - cuántos {record} llevo
    - (cómo voy contra|cuántas veces he superado) la {record}
  DailyScoreIntent:
    - (qué|cuánto) (hice|he hecho|saqué|he sacado) {day}
    - "[<tell>|cuál es|cuál fue] mi (resultado|puntaje|puntuación) de {day}"
    - cómo me fue {day}
    - "[cómo (va|fue|ha ido)] (mi|mis) {day}"
  NextChallengeIntent:
    - (cuándo (es|llega|sale|hay)|a qué hora (es|sale)|cuánto falta para) (el (próximo|siguiente)|otro) (reto|desafío)
  NewGameIntent:
    - ((partida nueva|nueva partida) de {game}|reinicia {game})
  EndGameIntent:
    - (termina|terminar|acaba|acabar|cancela|cancelar|abandonar|borra|finaliza|finalizar|<lets> terminar) (la partida|el juego|esta partida|partida)
    - (me rindo|nos rendimos|abandono|fin de la partida|se acabó la partida)
    - (dar|da|vamos a dar) la partida por terminada
    - (abandonamos|cancelamos|anula) (la partida|el juego)
  FinishNowIntent:
    - (termina|terminar|acaba|acabar|terminemos|acabemos) [la partida|el juego] (ya|ahora|aquí)
    - ([que] (gana|gane) (quien|el que) (va|vaya) (ganando|primero|delante)|declara (un|al) ganador)
    - (termina|terminemos) [ya] y (di|dinos|dime) quién (gana|ganó)
  ForgetIntent:
    - (olvídanos|olvídame|olvida (todo|nuestros nombres))
    - (borra|borrar|elimina) (todo|mis datos|nuestros datos|todos los datos)

  # The table
  AddPlayerIntent:
    - ((añade|añadir|agrega|agregar) (un|otro) jugador|[un] jugador nuevo|alguien más quiere jugar)
    - (añade|añadir|agrega|agregar|mete|apunta|incluye|suma) a {names}
    - (añade|agrega|apunta) a {name} y a {names}
    - "{names} (se une|se unen|se apunta|[también] quiere jugar|también juega|juega también|entra|quiere (entrar|unirse))"
    - (puede jugar {names} [también]|que juegue {names} [también]|falta {names})
    - (puede entrar {names}|hazle un hueco a {names})
  AddRobotIntent:
    - (añade|añadir|agrega|agregar|mete) <a_robot> [{level}|en {level}]
    - (que juegue [también] <robot> [también]|juega tú también|únete)
  RemovePlayerIntent:
    - (quita|quitar|elimina|saca) a un jugador
    - (quita|quitar|elimina|eliminar|saca|sacar|borra) <to_someone> [de la partida|del juego]
    - <reporter> (se va|se fue|se retira|se sale|lo deja|ya no (juega|quiere jugar)|deja la partida|se tiene que ir)
    - seguimos sin {player}
    - no juega
  QuitPlayingIntent:
    - ([yo] ya no (juego|quiero jugar)|me salgo|sácame [de la partida])
  SkipPlayerIntent:
    - (salta|saltar) (un jugador|el turno|este turno|turno)
    - (salta|saltar|sáltate|brinca) (<to_someone>|el turno <of_someone>)
    - <reporter> (no está|pierde el turno|está en el baño|no tira esta vez)
    - <reporter> no juega este turno
    - "{player} (se fue|no está) (sáltalo|sáltala)"
  RenameIntent:
    - (cambiar [un|el] nombre|cambia mi nombre)
    - ((llama|llámale|ponle) al jugador {seat} {name}|ponle a {player} {name}|llama {name} a {player})
    - <reporter> [ahora] se llama {name}
    - cambia (a {player}|el nombre de {player}) (por|a) {name}
    - cambia el nombre (de {player}|del jugador {seat})
    - (me llamo|mi nombre es|soy|llámame) {name}
    - no es {player} es {name}
    - "[el] jugador {seat} es {name}"
  OnePersonIntent:
    - "{names} (es|son) (una [sola] persona|un [solo] nombre|la misma persona)"
  TwoPeopleIntent:
    - "{names} son dos (personas|nombres)"
  GoFirstIntent:
    - ((empieza|comienza|sale|que empiece|que comience|primero) <someone>|<someone> (empieza|comienza|primero|tira primero))
    - (empiezo yo|yo empiezo|yo primero|cambia el orden)
    - <someone> va {place}
    - yo voy {place}
    - que {player} (tire primero|empiece)
  DrawIntent:
    - ((tira|tiremos|tirar) (para|a) ver|sortea|sortear|decide|elige) [tú] quién (empieza|sale|va primero)
    - (sortea el orden|orden al azar|empieza el [número] más alto)
  SetLevelIntent:
    - (pon|cambia) (a {robot}|al {robot}|el nivel|la dificultad) (en|a) {level}
    - (nivel|dificultad|modo) {level}
    - (hazlo|ponlo|(pon|haz) (a|al) {robot}) [un poco] {step}
    - (un poco|[{robot}] es) {step}
    - "{step} (el nivel|la dificultad)"
    - "{lone_step}"

  # Scorecard
  FillIntent:
    - (anota|anótalo|anoto|apunta|apúntalo|ponlo|anotar) (en|como) [el|la|los] {box}
    - (anota|anoto|apunta|apunto) [el|la|los] {box}
    - (en {box}|[la] casilla [de] {box})
    - (casilla|[elegir] una casilla|dónde lo puedo anotar|qué casillas puntúan)
    - "{lone_box}"
    - (un|una) {lone_box}
  TakeTheChanceIntent:
    - (tomo|aprovecho) la oportunidad
  CrossOutIntent:
    - (tacha|tacho|tachar|sacrifico) [el|la|los] {box}
    - (pon un|un) cero en {box}
  OtherBoxIntent:
    - (quería decir|quise decir|no mejor) en {box}
    - (quería decir|quise decir) {lone_box}
  DiceAndBoxIntent:
    - "{faces} (en|como) {box}"
  BoxesLeftIntent:
    - (qué me queda [libre]|qué casillas (me quedan|me faltan|tengo libres|están libres))
    - qué (le queda|casillas le quedan) <to_someone>
  CardIntent:
    - (<read> (mi tarjeta|la tarjeta [<of_someone>])|mi tarjeta|qué he anotado ya)
  BonusIntent:
    - (cuánto|qué) (me falta|necesito|le falta <to_someone>) para el (premio|bono|bonus)
    - (premio|bonus|tengo el premio|cuánto llevo arriba)
  WouldGetIntent:
    - (cuánto|qué) (daría|darían|valdría|valdrían) [el|la|los] {box}
    - (cuánto|qué) (sacaría|anotaría) en {box}
    - tengo libre [el|la|los] {box}

  # The family table
  FamilyOptionsIntent:
    - "[las|cuáles son las] opciones (de familia|familiares|para la familia)"
    - (mesa familiar|cómo (funcionan los equipos|funciona (la ventaja|un torneo))|cómo lo hacemos más justo)
  HeadStartIntent:
    - (dale|da) (ventaja|una ventaja de {number} [puntos]|{number} [puntos] de ventaja) (<to_someone>|al equipo de {player})
    - (dale|da) <to_someone> (ventaja|una ventaja de {number}|{number} [puntos] de ventaja)
    - (<someone> (empieza|sale|parte)|empiezo) con {number} [puntos]
    - (dame {number} [puntos] de ventaja|[dar] ventaja|ventaja para <someone>)
  LetInIntent:
    - <someone> no (necesita|tiene que) (entrar|abrir)
    - (no necesito entrar|<someone> empieza dentro)
  NoHeadStartIntent:
    - (sin (ventajas|ventaja)|quita (las ventajas|la ventaja)|todos (empiezan|empezamos) (de|en|desde) cero)
    - (quítale la ventaja <to_someone>|sin ventaja para <someone>)
  SitOutIntent:
    - <someone> (descansa [un rato]|se toma un descanso|no juega (por ahora|de momento)|vuelve (luego|enseguida))
    - deja (fuera <to_someone>|<to_someone> fuera) [por ahora|un rato]
    - yo descanso [un rato]
  ComeBackIntent:
    - <someone> ([ya] (ha vuelto|volvió|regresó)|está de vuelta|vuelve a jugar)
    - "[ya] (ha vuelto|volvió|regresó) <someone>"
    - (ya (volví|he vuelto)|he vuelto|estoy de vuelta)
  LimitIntent:
    - "[solo|jugamos|juguemos|<lets> jugar|a] {number} rondas [cada uno|como máximo]"
    - "{number} turnos (cada uno|por persona)"
    - (limita la partida a {number} rondas|(termina|acaba) (en|tras) la ronda {number})
  FinishRoundIntent:
    - ((termina|terminar|terminemos|acaba|acabamos|terminamos) (esta|la) ronda|esta es la última ronda|solo esta ronda|hora de dormir)
  MoreRoundsIntent:
    - ([solo] una ronda más|una última ronda|un turno más (cada uno|para todos))
    - "[solo] {number} rondas más"
  NoLimitIntent:
    - (sin límite [de rondas]|quita el límite [de rondas]|[jugamos] hasta (el final|la meta))
  PlayOnIntent:
    - (seguir|seguimos|sigamos) jugando
  MatchIntent:
    - "[jugamos|juguemos|<lets> jugar] al mejor de {number} [partidas]"
    - ([el] mejor de {number}|[juguemos|hagamos] un torneo|dos de tres)
  MatchScoreIntent:
    - (cómo va el torneo|[cuál es el] marcador del torneo|quién (va ganando|ganó) el torneo)
  EndMatchIntent:
    - ((termina|cancela|anula|olvida) el torneo|sin torneo)
  TeamsIntent:
    - "{names_5} contra {rivals_5}"
    - "{names} contra {rivals} contra {third_team}"
    - "{names_2} contra {rivals_2} contra {third_team_2} contra {fourth_team_2} [contra {fifth_team_2}]"
  MakeTeamsIntent:
    - (haz|hacer|forma|formar|arma|hagamos) [{number}] equipos
    - ({number} equipos|equipos|[jugamos|<lets> jugar] (por|en) equipos|divídenos en {number} equipos)
  JoinTeamIntent:
    - (pon|mete) <to_someone> en el <team>
    - <someone> ((va|juega|está) en el|se une al|pasa al) <team>
    - <someone> (va|juega) con {mate}
    - "{player} y {mate} (son un equipo|van juntos|van juntas|forman equipo)"
    - ([en el] <team>|con {mate})
  NoTeamsIntent:
    - (sin equipos|(quita|deshaz) los equipos|cada uno por su cuenta|todos contra todos)

  # Settings
  PreferenceIntent:
    - "{lone_preference}"
    - "{switch} [el|la|los] {preference}"
    - "{preference} {switch}"
    - (el|la) {preference}
  ExpertOnIntent:
    - (soy experto|soy experta|somos expertos)
    - cambia a modo experto
  TalkLessIntent:
    - (habla menos|sé breve|respuestas [más] cortas|hablas (mucho|demasiado)|ve al grano|solo los números)
    - no hables tanto
  TalkMoreIntent:
    - (habla más|respuestas más largas|más detalles)
  VoiceSettingsIntent:
    - "[los|abre los] (ajustes|opciones) de (voz|sonido)"
    - (configuración de voz|cómo cambio la velocidad|qué es la tirada automática)
  SpeedIntent:
    - "{lone_speed}"
    - (habla|lee|ve|<would> hablar) [un poco] {speed}
    - (un poco|hablas|vas) {speed}
    - (vuelve a la|a) {speed}
  AllDiceIntent:
    - ((lee|léeme|di|leer) [siempre] (todos los dados|cada dado|cada tirada)|quiero oír todos los dados)
    - "{switch} leer todos los dados"
  ScoringDiceIntent:
    - ([lee|di] solo los dados (que puntúan|que cuentan|con puntos)|no leas todos los dados|deja de leer los dados)
  NoSoundsIntent:
    - (silencia [los sonidos]|no más <sounds>|basta de <sounds>)
  NoAutoRollIntent:
    - (no tires automáticamente|deja de tirar por mí|tirada manual)
  TeachIntent:
    - ((enséñanos|enséñame) [a jugar|otra vez]|explica sobre la marcha|[empieza el] tutorial|(hay|tenemos) (principiantes|invitados))
  SkipLessonsIntent:
    - (deja de explicar|(sin|no más) explicaciones|salta el tutorial|[ya] (sabemos|sé|conocemos|conozco) (las reglas|jugar))
  UseRulesIntent:
    - "[usa|usar|pon|usemos|jugar con|jugamos con|quiero|vamos a jugar con|vuelve a|cambia a] [las] reglas [de] {rules}"
    - "[la] versión {rules}"
  SetTargetIntent:
    - "[jugamos|jugar|juguemos|vamos a jugar|que sea] hasta [los] {number} [puntos]"
    - ((jugamos|jugar|juguemos|vamos a jugar|partida|que sea) a {number} puntos|gana (quien|el que) llegue a {number})
  SetSmallestBankIntent:
    - (hacen falta|hay que tener|se necesitan|al menos) {number} [puntos] para plantarse
  SetRuleIntent:
    - (pon|cambia|sube|baja|fija) [el|la|los|las] {rule} (a|en) ({number} [puntos]|{setting})
    - "[el|la|los|las|un|una] {rule} (es|son|vale|valen|cuesta|cuestan|resta|restan|a|de|en|es de) {number} [puntos]"
    - "[el|la|los|las|con] {rule} [es|son] {setting}"
    - "[jugamos] {switch} [el|la|los|las] {rule}"
    - (cambia (el|la|las) {plain_rule}|{plain_rule} {number})
    - ([hacen falta] {number} [puntos] para [el|la] {plain_rule}|{plain_rule} con {number})
    - "[valen] {stated}"

  # Questions about the score
  ScoreIntent:
    - "[el|la|mi|los|mis] (<score>|puntos) [actual]"
    - <whats> (el|la|mi) <score> [actual]
    - <tell> (el|la|mi|los|mis) (<score>|puntos)
    - (cómo (vamos|voy|va la partida|va el juego|van los puntos|estamos)|voy (ganando|perdiendo))
    - quién (va (ganando|delante|adelante)|gana|tiene más puntos|lleva la delantera)
    - (cuántos puntos|cuánto|cuántos) (tengo|llevo|tenemos|llevamos|(tiene|lleva) <someone>) [ya|en total]
    - "[el|la|los|cuál es el|cuál es la] (<score>|puntos) <of_someone>"
    - cómo va <someone>
    - (cuántos (dados|cambios)|cuántas rondas) [me] quedan
    - ([el] score|quién va a la cabeza)
    - quién (va (en cabeza|arriba)|es el líder)
    - cuántos puntos tiene [el] equipo (de {player}|{player}|{seat})
    - (<reporter> (tiene|lleva)|tengo|llevo) {number} [puntos] (verdad|no|cierto)
  AllScoresIntent:
    - ([<tell>] (todos los puntos|todas las puntuaciones|los puntos de todos)|cuánto (tiene|lleva) cada (uno|quien))
  ReadSheetIntent:
    - <read> (la <sheet>|todos los turnos|las anotaciones)
    - <read> los turnos <of_someone>
    - <read> (la {turn} ronda|la ronda ({round}|{turn}))
    - qué pasó en (la {turn} ronda|la ronda {round})
  ReadMyTurnsIntent:
    - <read> mis turnos
  ReadThisRoundIntent:
    - <read> esta ronda
  ReadEntryIntent:
    - "[cuál fue la|<read> la] {turn} anotación"
    - qué (anotaste|apuntaste|has anotado|has apuntado)
    - (cuánto|qué) (hizo|anotó) <someone>
    - cuánto sacó <someone>
    - cuánto (hice|(hizo|sacó) <someone>) (en la ronda {round}|en la {turn} ronda|en (mi|su) {turn} turno)
    - cuál fue (mi {turn} turno|el {turn} turno <of_someone>)
  ShowSheetIntent:
    - "[(muestra|muéstrame|enseña|abre|ver) la|la] <sheet>"
  RoundIntent:
    - (en qué ronda (vamos|estamos)|qué ronda es [esta]|por qué ronda vamos|cuántas rondas llevamos)
    - ((en|por) qué turno (voy|estoy|vamos)|cuántos turnos (me quedan|quedan))
  BustCountIntent:
    - cuántos (fallos|farkles|zilches) (llevo|he tenido|(lleva|ha tenido|tiene) <someone>)
    - cuántas veces (he fallado|ha fallado <someone>)
  GapIntent:
    - (por cuánto|cuánto) (voy|va) (perdiendo|ganando|por detrás|por delante) [<someone>]
    - (cuánta|qué) (ventaja|desventaja) (llevo|lleva <someone>)
    - a cuánto está <someone> del primero
  NeededIntent:
    - (cuánto|cuántos puntos|qué|cuántos) (me falta|me faltan|necesito|falta|faltan) [para ganar|para llegar|para entrar]
    - (qué tengo que superar|cuál es la marca)
    - (cuánto|qué|cuántos puntos) ((le falta|le faltan) <to_someone>|necesita <someone>) [para ganar]
  AmIInIntent:
    - "[ya] (entré|he entrado|estoy dentro|entramos|(entró|ha entrado|está dentro) <someone>) [ya]"
    - "[ya] (he abierto|abrí)"
  WinnerIntent:
    - (quién (ganó|ha ganado|perdió|es el ganador|fue el ganador) [la partida]|gané|he ganado|ganó <someone>|[cuál es el] resultado final|cómo (quedamos|quedó))
    - quién (quedó|ha quedado|va|fue|es|está) [en|el] {place} [lugar|puesto]
  LoserIntent:
    - quién (va (perdiendo|detrás|atrás)|pierde|tiene menos puntos)
  LeaderboardIntent:
    - ([la|<tell> la] (clasificación|tabla [de posiciones])|en qué (lugar|puesto) voy)
  RecordsIntent:
    - "[los|las|<tell> los|cuáles son los] (récords|mejores puntajes|mejores puntuaciones|estadísticas)"
    - "[el|cuál es el|quién tiene el|<tell> el] (récord|mejor turno|mejor puntaje)"
    - (quién ha ganado más [veces|partidas]|cómo va la serie)
    - mejores marcas
  StatsIntent:
    - "[<tell>|cuáles son|cuál es] (mis (estadísticas|récords)|mi historial)"
    - "[las] estadísticas <of_someone>"
    - (cuántas (veces|partidas) (he|ha) (ganado|jugado|perdido) [<someone>]|estoy mejorando)
  RobotRecordIntent:
    - "[<tell>|cuál es] mi (historial|récord|balance) contra <robot>"
    - cuántas veces (le he ganado|he ganado) (a robot|al robot|a la máquina)
    - cómo (voy|me va) contra <robot>
  BestScoreIntent:
    - "[<tell>|cuál es] mi (récord|mejor turno|mejor puntaje|mejor puntuación|mejor resultado|mejor marca)"

  # Questions about the table and the last move
  PlayersIntent:
    - ([los|<tell> los|lista de] jugadores|(quién juega|quiénes (juegan|están jugando|son los jugadores))|cuántos (jugadores hay|somos)|cuál es el orden)
    - (a quién le toca [ahora|tirar]|de quién es el turno|quién (sigue|va|tira|empieza) [ahora]|me toca a mí o no|le toca <to_someone>)
    - quién (está jugando|tiene el turno)
    - (cuáles son los equipos|quién descansa)
    - "[es el] turno de {player}"
    - (te toca {player}|{player} te toca)
  RobotLevelIntent:
    - ([en] qué (nivel|dificultad) (juega|está|tiene) {robot}|(cuál es el nivel|qué tan bueno es) [de|del] {robot}|qué nivel es)
    - está {robot} en {level}
  LastThrowIntent:
    - qué (saqué|he sacado|me salió|salió|ha salido|tiré|sacaste|(sacó|ha sacado|tiró) <someone>|le salió <to_someone>)
    - (cuál fue (mi|la) [última] tirada|última tirada|qué (dados|números) (tengo|salieron|hay)|(dime|lee|repite) (los|mis) (dados|números))
    - qué le ha salido <to_someone>
  WhyIntent:
    - (por qué|y eso|cómo así|qué significa [eso]|qué quiere decir eso|explícalo|explica eso|qué dados (puntúan|cuentan))
    - por qué (son|tengo|vale) [solo] {number} [puntos]
    - por qué no valió
  WhyBustIntent:
    - por qué (perdí|he perdido|perdió <someone>) [los puntos|mis puntos|todo|el turno]
    - (por qué (fallé|(es|fue) [un] <bust>|no sumé [nada]|se acabó mi turno)|dónde están mis puntos|qué pasó con mis (puntos|{points}))
  CanPassIntent:
    - ((puedo (plantarme|parar|pasar|anotar)|me puedo plantar) [ya]|por qué no (puedo plantarme|me puedo plantar)|tengo que tirar)
    - (qué pasa|cuánto tengo|cuánto tendría|con cuánto me quedo|y) si (me planto|paro|paso|anoto) [ahora]
  ReviewIntent:
    - (cómo|qué tal) (jugué|he jugado|jugamos|jugó <someone>)
    - ([un] análisis|(analiza|valora) mi (partida|juego)|jugué bien|(tuve|tuvo <someone>) [mala] suerte|cuál fue mi peor error|en qué me equivoqué|qué hice mal)
    - (cómo|qué tal) (hemos jugado|ha jugado <someone>)
  FairIntent:
    - (son (justos|aleatorios) los dados|los dados (son justos|están trucados|están cargados|están amañados)|están (trucados|cargados|amañados) los dados|esto está amañado)
    - (<robot> (hace|está haciendo) (trampa|trampas)|(haces|estás haciendo) (trampa|trampas)|hace (trampa|trampas) <robot>|quién (ha tenido|tuvo) más suerte)
  OtherSlipIntent:
    - "[cuál fue|cuál ha sido|cuál es|<tell>] (mi|el) (otro|segundo|siguiente) error"
    - (en qué más me (equivoqué|he equivocado)|algún otro error|qué más (hice|he hecho) mal)
  HintIntent:
    - "[un|una|dame un|dame una|necesito un|algún] (consejo|pista|sugerencia|tip)"
    - (qué (me (recomiendas|aconsejas|conviene|sugieres)|harías [tú]|debería hacer|hago|es mejor)|cuál es la mejor jugada|aconséjame|ayúdame a decidir|vale la pena [arriesgar])
    - ((debería|me conviene) (tirar|plantarme|seguir|continuar|anotar|cambiar)|tiro o me planto|me planto o (tiro|sigo)|qué dados (guardo|cambio))
  OddsIntent:
    - "[mis|las|cuáles son (mis|las)] (probabilidades|posibilidades)"
    - (qué (probabilidad|probabilidades|posibilidades) (tengo|hay)|cuál es la probabilidad) [de (fallar|ganar|perder|fallo)]
    - (cuál es el riesgo|qué tan arriesgado es|es muy arriesgado|qué pasa si tiro [otra vez])

  # Questions about the game
  AboutIntent:
    - (qué es (esto|este juego)|de qué (va|se trata) [el juego|esto]|a qué jugamos|cómo (se juega|juego|funciona) [esto|el juego|este juego]|explícalo en pocas palabras)
    - cómo se juega [a|al] ({game}|{variant})
  RulesIntent:
    - "[las|<tell> las|cuáles son las|lee las|no sé las] (reglas|instrucciones|normas) [del juego]"
    - (explica|explícame|explícanos|me explicas|<would> explicar) (las reglas|el juego)
    - "[las] reglas (de|del) ({topic}|{game})"
    - (las reglas del|explica|explícame|qué es) {nearest}
    - (explica|explícame|qué (es|son|significa)|cómo (funciona|funcionan)) {topic}
    - (explica|explícame|qué es) {game}
  TargetIntent:
    - ((a|hasta) (cuánto|cuántos puntos) (jugamos|vamos|se juega|es la partida)|(con cuánto|con cuántos puntos) se gana|cuándo (acaba|termina) la partida|cuál es (la meta|el objetivo))
  WorthIntent:
    - (cuánto|qué|cuántos puntos) (vale|valen|da|dan|suman) ({dice}|[un|una] {hand})
    - (qué (puntúa|da puntos|combinaciones hay)|cómo se (puntúa|suman puntos))
  HouseRulesIntent:
    - ([nuestras|las|cuáles son las] reglas de la casa|con qué reglas (jugamos|estamos jugando)|qué reglas tenemos)
  RuleListIntent:
    - qué (reglas [de la casa]|ajustes) (puedo cambiar|podemos cambiar|se pueden cambiar|hay)
    - (qué (puedo|se puede) cambiar|cambiar las reglas|ajustes|configuración)
  GamesIntent:
    - qué [otros] juegos (hay|tienes|conoces|puedo jugar)
    - ([hay|tienes] otros juegos|juegos|lista de juegos|(cambiar|cambia) de juego|otro juego|a qué [más] (puedo|podemos|se puede) jugar)
  OptionsIntent:
    - ([mis|las|cuáles son (mis|las)] opciones|qué [más] (puedo (decir|hacer|preguntar)|sabes hacer|puedes hacer)|comandos|menú [principal])
  WhoAreYouIntent:
    - (quién eres|cómo te llamas|qué eres|eres un robot|con quién (hablo|juego))

  # Remarks that sound like moves. None of these throws in mid-turn.
  WhereIntent:
    - ([por|en] dónde (íbamos|estábamos|nos quedamos)|en qué (estábamos|nos quedamos)|(continuar|retomar|retoma|reanudar) (la partida|el juego)|ya volvimos|ponme al día|resumen)
  ReadyIntent:
    - ([estoy|estamos] (listo|lista|listos|listas)|empezar|empieza|empecemos|empezamos|comenzar|comienza|comencemos|iniciar|jugar|a jugar|juguemos|arranca)
    - (<lets> (empezar|comenzar|jugar)|(empieza|empezar|comienza|comenzar|inicia|iniciar|que empiece) (el juego|la partida|juego|partida))
    - que comience (el juego|la partida)
  MyTurnIntent:
    - (me toca [a mí]|[es] mi turno|voy yo)
  NotThatIntent:
    - ([todavía|aún] no (me planto|anotes|me plantes|tires)|no (tires|anotes) (todavía|aún)|no (quiero plantarme|me quiero plantar))
    - no (cambies|guardes) {dice}
    - no (tiro|paso|sigo|quiero tirar)
  MisheardIntent:
    - ([no] [yo] (me quería plantar|dije que me plantaba)|yo quería plantarme|no quería tirar|no dije tirar)
    - "[no] (eso no es lo que (dije|he dicho|quería)|[yo] no (dije|he dicho) eso)"
    - "[no] me (entendiste|has entendido) mal"
    - (no espera|espera no)
  HelloIntent:
    - (hola|buenas|buenos días|buenas tardes|qué tal|cómo estás|qué onda|saludos)
  ThanksIntent:
    - ([muchas|muchísimas] gracias|te lo agradezco|muy amable)

  # Amazon supplies the usual phrases for these. The samples here are extra.
  AMAZON.YesIntent:
    - (adelante|vamos|venga|dale|hazlo|ándale|órale|por qué no)
    - sí (empieza otra|empezamos otra|partida nueva|termínala|bórralo)
    - (estoy (seguro|segura)|sí (bórrala|empieza de nuevo))
  AMAZON.NoIntent:
    - (todavía no|aún no|ahora no|no (seguimos|sigamos) [con esta]|no (la termines|la borres|reinicies))
    - (no sigamos jugando|no quiero empezar de nuevo)
  AMAZON.ResumeIntent: [(continuar|sigo|seguimos|sigamos|continuemos|(quiero|vamos a) seguir)]
  AMAZON.NextIntent: []
  AMAZON.StartOverIntent:
    - "[empieza|empezar|inicia|iniciar|comienza|quiero|<lets> empezar|<lets> jugar] <new_game>"
    - "[empezar|iniciar] (partida nueva|nueva partida|juego nuevo|nuevo juego)"
    - ((empecemos|<lets> empezar) (de nuevo|otra vez|de cero|desde cero)|(empieza|empezar) (una|otra) partida|(reinicia|reiniciar) (la partida|el juego))
    - (resetea|resetear) [el juego|la partida]
  AMAZON.RepeatIntent:
    - (qué pasó|qué ha pasado|no te oí|mande)
    - vuelve a decirlo
  AMAZON.PauseIntent:
    - (espera [un (momento|poco|segundo)]|espérame|un (momento|segundo|minuto)|déjame pensar|(hacemos|hagamos) una pausa|ahora vuelvo|pausa (el juego|la partida)|tiempo)
  AMAZON.HelpIntent:
    - (no entiendo [nada]|estoy (perdido|perdida)|no sé qué (hacer|decir)|qué tengo que (hacer|decir)|qué digo|y ahora qué)
  AMAZON.StopIntent:
    - ((es todo|basta|suficiente|lo dejamos) por hoy|(seguimos|jugamos) (mañana|luego|después)|(guarda|guardar) la partida|(salir del|cierra el) juego|me tengo que ir|deja de jugar)
  AMAZON.CancelIntent: []
  AMAZON.NavigateHomeIntent: []
  AMAZON.FallbackIntent: []

types:
  DICE:
    <face>: (el|un|mi|ese|solo el|los) ~
    (seis|tres) (unos|ases): los ~
    <<: &several
      ases: (los|mis|esos|todos los|ambos) ~
      (dos|cuatro|cinco) ases: los ~
      (trío|pareja|par) de ases: (el|la|un|una) ~
      (el|un) as: solo ~
      <faces>: (los|mis|esos|todos los|ambos) ~
      (dos|cuatro|cinco) <faces>: los ~
      (tres|seis) (doses|treses|cuatros|cincos|seises): los ~
      (trío|pareja|par) de (<faces>|dos|tres|seis): (el|la|un|una) ~
      (primer|segundo|tercer|cuarto|quinto|sexto|último) dado: el ~
      el (primero|segundo|tercero|cuarto|quinto|sexto|último): solo ~
      dado <face>: el ~
      el dado (del|con el) <face>: solo ~
      el [dado] más (bajo|alto|pequeño|grande): solo ~
      todos los dados: todo
  SOME_DICE:  # without those that are also a number or a house rule
    (el|un) <face>: solo ~
    <<: *several
  FACE:
    <face>: número ~
  AMAZON.FirstName:
    (mamá|papá|mami|papi|abuela|abuelo|abuelita|abuelito|tía|tío): mi ~
  COMBINATION: &combinations  # those that can have a value of their own
    three_pairs: [tres parejas, tres pares]
    four_of_a_kind: [póker, cuatro iguales]
    five_of_a_kind: [cinco iguales, (repóker|quintilla)]
    six_of_a_kind: [seis dados iguales, sexteto]
    four_and_pair: [póker y pareja, póker con pareja]
    full_house: [full, full house]
    straight: [escalera, corrida]
    two_triplets: [dos tríos, dos tercias]
  HAND:
    <<: *combinations
    pair: [pareja, par]
    two_pairs: [doble pareja, (dos parejas|dos pares)]
    three_of_a_kind: [trío, (tercia|tres iguales)]
    short_straight: [escalera pequeña, escalera chica]
  LONE_BOX: &lone_boxes  # those that are neither dice nor a combination of Ten Thousand
    three_of_a_kind: [trío, tercia]
    small_straight: [escalera corta, (escalera pequeña|escalera chica|escalera menor)]
    large_straight: [escalera larga, (escalera grande|escalera mayor)]
    chance: [libre, (chance|oportunidad)]
  BOX:
    <<: *lone_boxes
    ones: [unos, ases]
    twos: [doses, todos los doses]
    threes: [treses, todos los treses]
    fours: [cuatros, todos los cuatros]
    fives: [cincos, todos los cincos]
    sixes: [seises, todos los seises]
    four_of_a_kind: [póker, cuatro iguales]
    full_house: [full, full house]
    five_of_a_kind: [repóker, (cinco iguales|generala|quintilla)]
  POINTS:
    points:
      - mil
      - (cincuenta|cien|mil cincuenta|mil cien)
      - "[mil|dos mil] <hundreds> [cincuenta]"
      - (dos|tres|cuatro) mil
  TURN:
    "1": [primero, (primer|primera)]
    "2": [segundo, segunda]
    "3": [tercero, (tercer|tercera)]
    "4": [cuarto, cuarta]
    "5": [quinto, quinta]
    "6": [sexto, sexta]
    "7": [séptimo, séptima]
    "8": [octavo, octava]
    "9": [noveno, novena]
    "10": [décimo, décima]
    "11": [undécimo, undécima]
    "12": [duodécimo, duodécima]
    "13": [decimotercero, (decimotercer|decimotercera)]
    "14": [decimocuarto, decimocuarta]
    "15": [decimoquinto, decimoquinta]
    "16": [decimosexto, decimosexta]
    "17": [decimoséptimo, decimoséptima]
    "18": [decimoctavo, decimoctava]
    "19": [decimonoveno, decimonovena]
    "20": [vigésimo, vigésima]
    "-1": [último, (última|anterior)]
  PLACE:
    first: [primero, (primera|primer)]
    second: [segundo, segunda]
    third: [tercero, (tercera|tercer)]
    last: [último, (última|al final)]
  OTHER_GAME:
    scorecard: [trece casillas, scorecard]
    <<: &other_games
      generala: [generala, la generala]
      yahtzee: [yahtzee, yacht]
      yatzy: [yatzy, yatsi]
      kniffel: [kniffel, knifel]
      poker_dice: [cubilete, póker de dados]
      ten_thousand: [avaricia, codicia]
      zonk: [zonk, sonk]
      farkle: [farkle, farkel]
      zilch: [zilch, silch]
  VARIANT:
    <<: *other_games
    five_thousand: [cinco mil, los cinco mil]
  ROBOT:
    robot_1: [robot, (el robot|máquina|la máquina|ordenador|el ordenador|la computadora|la compu|robot uno)]
    robot_2: [robot dos, el segundo robot]
    robot_3: [robot tres, el tercer robot]
  GAME:
    scorecard: [trece casillas, (las trece casillas|scorecard)]
    ten_thousand: [diez mil, (los diez mil|el juego principal|seis dados)]
    three_dice: [tres dados, (los tres dados|el de tres dados)]
    five_dice: [cinco dados, (los cinco dados|el de cinco dados)]
  LEVEL:
    easy: [fácil, (principiante|sencillo)]
    normal: [normal, (medio|intermedio)]
    hard: [difícil, avanzado]
  TOPIC:
    turns: [los turnos, (un turno|plantarse|anotar|los cambios|elegir dados)]
    scoring: [la puntuación, (las casillas|el puntaje|las jugadas|las combinaciones|un trío|una escalera|un full)]
    busting: [un fallo, (fallo|el fallo|los fallos|fallar|el castigo)]
    hot_dice: [los dados calientes, (la mano llena|mano llena|eso de mano llena|dados calientes|eso de dados calientes)]
    getting_in: [entrar, (la entrada|el mínimo)]
    continuing: [continuar, (la continuación|dados nuevos)]
    bonus: [el premio, el bonus]
    joker: [el comodín, un comodín]
    winning: [ganar, (la meta|la última ronda|pasarse|la marca)]
  SWITCH:
    "on": [activa, (activar|activado|activada|activados|enciende|prende|pon|permite|con)]
    "off": [desactiva, (desactivar|desactivado|desactivada|desactivados|apaga|quita|sin)]
  OWN_DICE:
    own_dice: [dados de verdad, (dados reales|lleva la cuenta|llevar la cuenta)]
  QUICK:
    quick: [rápida, corta]
  LONE_STEP:  # those that need no other words
    "-1": [más fácil, más sencillo]
    "1": [más difícil, más complicado]
  STEP:
    "-1": [más fácil, ((muy|demasiado) (difícil|bueno)|baja|bájale)]
    "1": [más difícil, ((muy|demasiado) fácil|sube|súbele)]
  SPEED:
    "-1": [más despacio, (más lento|muy rápido|no tan rápido|despacio)]
    "0": [velocidad normal, habla normal]
    "1": [más rápido, (más deprisa|muy lento|muy despacio|date prisa|acelera)]
  PREFERENCE:
    expert: [modo experto, experto]
    sounds: [sonidos, (efectos|efectos de sonido|sonido)]
    auto_roll: [tirada automática, (tiro automático|tira automáticamente)]
  DAILY_RECORD:
    streak: [racha, (racha actual|días seguidos)]
    longest_streak: [racha más larga, mejor racha]
    best: [mejor reto, mejor reto del día]
    against_par: [marca, balance contra la marca]
  DAY:
    today: [hoy, el día de hoy]
    yesterday: [ayer, el día de ayer]
    week: [semana, (esta semana|últimos siete días)]
  RULE_SET:
    standard: [estándar, (normales|de siempre|originales)]
    classic: [clásicas, (clásica|tradicionales)]
    farkle: [farkle, farkel]
    zilch: [zilch, silch]
  PLAIN_RULE: &plain_rules  # without those that are also dice to reroll
    target: [meta, objetivo]
    entry: [entrada, (mínimo para entrar|apertura|entrar|se entra)]
    finish: [final, llegada]
    last_round: [última ronda, ronda final]
    exact_finish: [meta exacta, llegada exacta]
    choosing: [elegir dados, (elección de dados|escoger dados)]
    hot_dice: [dados calientes, mano llena]
    hot_dice_may_pass: [plantarse con dados calientes, (parar con mano llena|plantarse con mano llena|parar con dados calientes)]
    continuing: [continuación, herencia de dados]
    six_ones_win: [seis unos, seis ases]
    straight: [escaleras, corridas]
    three_pairs: [triple pareja, triples parejas]
    four_and_pair: [póker más pareja, cuatro iguales con pareja]
    sets: [grupos, grupos grandes]
    set_of_4: [grupo de cuatro, grupos de cuatro]
    set_of_5: [grupo de cinco, grupos de cinco]
    set_of_6: [seis iguales, grupo de seis]
    two_triplets: [doble trío, dobles tríos]
    full_house: [regla del full, fulles]
    all_alike_win: [todos iguales, (todos los dados iguales|seis iguales cualesquiera)]
    low_straight: [escalera menor, "(escalera baja|[escalera] del uno al cinco)"]
    high_straight: [escalera mayor, "(escalera alta|[escalera] del dos al seis)"]
    no_score: [seis dados sin puntos, seis dados que no puntúan]
    smallest_bank: [mínimo para plantarse, mínimo]
    penalty: [castigo, "(penalización|tres (fallos|farkles|zilches) [seguidos])"]
    dice: [número de dados, cantidad de dados]
    five_dice: [solo cinco dados, juego con cinco dados]
    six_dice: [otra vez seis dados, juego con seis dados]
    keep_asks: [pregunta al guardar, preguntar antes de tirar]
    called: [nombre del fallo, palabra para fallo]
    called_bust: [palabra fallo, nombre fallo]
    called_farkle: [palabra farkle, nombre farkle]
    called_zilch: [palabra zilch, nombre zilch]
    <<: &stated
      sets_double: [grupos que duplican, duplicación]
      sets_add: [grupos que suman, grupos sumados]
      sets_flat: [grupos fijos, puntuación fija]
      short_straights: [escaleras cortas, escalera corta]
      first_past: [victoria directa, victoria inmediata]
  RULE:  # with those that are also dice or hands
    <<: *plain_rules
    six_ones_win: [seis unos, (seis ases|cinco unos)]
    three_ones: [tres unos, tres ases]
    straight: [escaleras, (corridas|escalera)]
    three_pairs: [tres parejas, (tres pares|triple pareja)]
    four_and_pair: [póker y pareja, (póker con pareja|póker más pareja)]
    set_of_4: [cuatro iguales, (póker|grupo de cuatro)]
    set_of_5: [cinco iguales, grupo de cinco]
    two_triplets: [dos tríos, doble trío]
    full_house: [full, full house]
  STATED_RULE:  # those whose words alone turn them on
    <<: *stated
    short_straights: [escaleras cortas, las escaleras cortas]
    five_dice: [usamos cinco dados, (usa cinco dados|jugamos con cinco dados|jugar con cinco dados)]
    six_dice: [usamos seis dados, (usa seis dados|jugamos con seis dados|jugar con seis dados)]
    keep_asks: [pregunta antes de tirar los demás, pregúntame antes de tirar]
    called_bust: [lo llamamos fallo, le decimos fallo]
    called_farkle: [lo llamamos farkle, le decimos farkle]
    called_zilch: [lo llamamos zilch, le decimos zilch]
  SETTING:
    "on": [activado, (activada|activadas|cuentan|sí cuentan)]
    "off": [desactivado, (desactivada|desactivadas|no cuentan)]
    exact: [exacto, justo]
    last_round: [con última ronda, con ronda final]
    may_pass: [se puede parar, se puede uno plantar]
    must_roll: [hay que tirar, se tira]
    win: [ganan, (gana|ganan la partida)]
    first_past: [directo, con victoria directa]
    double: [duplican, se duplican]
    add: [suman, se suman]
    flat: [son fijos, fijo]
    asks: [pregunta antes, con pregunta]
    throws: [tira los demás, sin pregunta]
    nothing: [no cuestan nada, no valen nada]
