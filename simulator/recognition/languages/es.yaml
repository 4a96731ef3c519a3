# A stand-in for what Amazon supplies in Spanish. English's file explains each part.

intents:
  AMAZON.YesIntent:
    - (sí|sip|claro [que sí]|vale|ok|okay|de acuerdo|por supuesto|desde luego|correcto|exacto|eso es|así es|afirmativo|bueno|está bien|perfecto|va|sale|confirmo|seguro|obvio|me parece bien)
    - sí (sí|claro|quiero|gracias|vale|adelante|dale|hazlo|venga|seguro|por supuesto)
  AMAZON.NoIntent:
    - (no|nop|nel|nunca|negativo|incorrecto|mejor no|claro que no|para nada|ni hablar|de ninguna manera|creo que no|hoy no|qué va|déjalo)
    - no (no|gracias|quiero|mejor no|lo hagas|es eso|déjalo)
  AMAZON.ResumeIntent: [(continúa|sigue|seguir|reanuda|reanudar|prosigue)]
  AMAZON.NextIntent: ["([el] siguiente|saltar|salta)"]
  AMAZON.StartOverIntent:
    - (reiniciar|reinicia|(empezar|empieza|comenzar) (de nuevo|otra vez|de cero|desde cero)|(volver|vuelve) a empezar|desde el principio)
  AMAZON.RepeatIntent:
    - (repite [eso|la pregunta]|repetir|repítelo|repíteme|(puedes|me puedes) repetir|dilo (otra vez|de nuevo))
    - (qué|cómo|perdón|qué (dijiste|has dicho)|cómo dices|no (te entendí|te he entendido|escuché|te escuché))
  AMAZON.PauseIntent: [(pausa|pausar|haz una pausa|en pausa)]
  AMAZON.HelpIntent:
    - (ayuda|ayúdame|ayúdanos|me (ayudas|puedes ayudar)|puedes ayudarme|(necesito|necesitamos) ayuda|auxilio)
  AMAZON.StopIntent:
    - (para|parar|alto|detente|basta|stop|apágate|cállate|silencio|terminar|termina|cierra|cerrar|fin|quiero salir)
    - (adiós|hasta (luego|mañana|pronto|la próxima)|nos vemos|chao|bye|buenas noches)
  AMAZON.CancelIntent: [(cancela|cancelar|olvídalo|da igual)]
  AMAZON.NavigateHomeIntent: [(ir al inicio|pantalla de inicio)]

exits: [salir, sal]

never_names: >
  a al ahí ahora algo alguien aquí así como con cuando cuál cuánto dado dados de del donde el ella ellos en es esa ese eso
  esta este esto estoy fue ha hay he hoy juego jugador jugadores jugar la las le lo los más me mis muy nada nadie ni nos
  o otra otro partida pero por porque pues puntos que quién quiero reglas se ser sin solo somos son soy su sus también te
  tengo tiene todo todos tu tus un una unos va vamos voy ya eh bueno nunca siempre entonces
  ayer anoche mañana jugué perdí gané

naming_words: añade añadir agrega agregar llama llamo llamamos llámame nombre nombres juegan une

also_names: luz mar
swallowed: sí si no para cancela yo
name_lists: [es_ES.first_names, es_MX.first_names, en_GB.first_names, en_US.first_names, en_IN.first_names]
unframing: el la y

slips: {q: qué, k: qué, xq: porque, pa: para}
negations: no ni nunca jamás tampoco sin apenas
remarking: ayer anoche antes tenía era había siempre
stopping: basta menos excepto salvo
questions: >  # and warnings, habits, and the past, which one letter tells from an order
  (?!.*\b(puede|puedes|podrías|\w+mos|favor|qué\ tal)\b)
  (.*[¿?] | .*\bo\ (cómo|qué|no)\W*$ | .*\b(no\ (me\ |te\ )?vaya[sn]?\ a|tú\ siempre)\b |
  .*\b(?!saqué)\w{3,}[óé]\b | \W*(a\ )?(qué|quién|cómo|dónde|cuándo|cuál|cuánt\w+|por\ qué|(y\ )?si\ \w+)\b)

suggestions: [tirar, me planto, continuar, dados nuevos, "guardo {dice}", "cambia {dice}", "anota en {box}", "tacha {box}",
  deshacer, ayuda, opciones, reto del día, jugar contra robot, lleva la cuenta, "jugar a {game}", "{number} jugadores"]

before_wake_words: [oye, hey, ok, okay]
invoking:
  - (pide|pídele|dile|di|pregunta|pregúntale) (a|al) {skill} [que]
  - (abre|abrir|inicia|empieza|lanza|juega [a|al]) [el] {skill} [y]
  - "[el] {skill}"

words:
  and: y e
  articles: el un los
  ones: un una uno
  please: porfavor
  capitals_mark_names: true
  thousands: ".,"
  minus: menos
  numbers: >
    cero|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|veinte|point
    |dieci(séis|siete|ocho|nueve)|veinti(uno|ún|dós|trés|cuatro|cinco|séis|siete|ocho|nueve)|treinta
    |(cuar|cincu|ses|set|och|nov)enta|cien|ciento|quinientos|(dos|tres|cuatro|seis|sete|ocho|nove)cientos
    |mil|millón|millones
  article_as_one: {}
  without_accents: {dieciseis: dieciséis, veintidos: veintidós, veintitres: veintitrés, veintiseis: veintiséis}
  for_text2num: {séis: seis, veintiún: veintiuno, 'mil y ': 'mil '}
  before_numbers:
    '\bpor\s+favor\b|\bporfa\b': porfavor
    '\b1(?= (jugador|dado)\b)': un
  after_numbers: {}

says:
  opening: abre {skill}
  closed: (El micrófono está apagado.)
  suggestion: ¿Quieres decir "{phrase}"?
  too_long: "Esa línea es demasiado larga: el límite es de {limit} caracteres."
  first_words: |
    Escribe lo que le dirías a un Echo y pulsa Intro. Para empezar, escribe:

      {opening}

    Luego "ayuda" te dice qué puedes decir, y .quit sale del programa.
