# The one source of the German interaction model and store listing. en.yaml explains the syntax.
# Model-written, and not checked by a native speaker.

locales: [de-DE]

# No slot takes several values here, so each starred slot becomes a row of numbered ones, with or
# without this word before the last. {names_10} allows a longer row than usual.
numbered_lists: {longest: 3, and: und}

# The German for Amazon's English lists. A compound may be a whole name.
invocation_rules:
  compounds: true
  never: frag frage öffne sag sage starte spiele lade beginne benutze aktiviere und ob dass mit von nach für über
  not_in_two_words: der die das ein eine am an auf aus bei im in zu zum zur mein meine

listing:
  name: Meister Würfel
  summary: >-
    Zehntausend mit sechs Würfeln: für bis zu zehn Leute oder gegen Robo, mit Hausregeln, und immer gespeichert.
  description: >-
    Alle an den Tisch, wir spielen Zehntausend! Der Skill würfelt mit sechs Würfeln und zählt die Punkte
    für bis zu zehn Leute. Einsen, Fünfen und drei Gleiche zählen. Nach jedem Wurf schreibst du deine
    Punkte, oder du würfelst weiter und riskierst sie. Wer zuerst genau 10.000 hat, gewinnt.


    Sag, wie viele ihr seid oder wie ihr heißt, und danach einfach "würfeln" oder "schreiben". Das Spiel
    wird nach jedem Zug gespeichert: Ihr könnt reden, Pause machen und später weiterspielen. Die Regeln
    lernt ihr nebenbei, danach fasst sich der Skill kurz. Das Tempo bestimmt ihr.


    Allein? Spiel gegen Robo auf leicht, normal oder schwer, oder lass dir einen Tipp geben. Stell eure
    Hausregeln ein, spiel eine kurze Partie oder wechsle zu Drei Würfel und Fünf Würfel, wo du für das
    beste Bild nachwürfelst. Oder füll bei Dreizehn Felder deine Karte. Auf Geräten mit Bildschirm siehst du die Würfel und kannst sie antippen.


    Jeden Tag wartet eine neue Tagesaufgabe: fünf Züge mit denselben Würfen wie alle anderen. Und nach
    jedem Spiel erfährst du auf Wunsch, ob es Glück oder Können war.


    Ihr spielt als Familie? Gebt den Kleinen einen Vorsprung, bildet Teams, lasst jemanden pausieren oder hört nach fünf Runden auf.


    Ihr habt eigene Würfel? Sag "Punkte mitschreiben", würfelt selbst und nennt dem Skill jeden Zug.


    Namen sind freiwillig. Mit "vergiss uns" löschst du alles, was für dein Gerät gespeichert ist.
  examplePhrases:
    - Alexa, öffne {skill}
    - Alexa, sag {skill} starte ein Spiel mit drei Spielern
    - Alexa, sag {skill} würfeln
  keywords: [Würfel, Zehntausend, "10000", Würfelspiel, Brettspiel, Partyspiel, Mehrspieler, würfeln, Spieleabend]

shared:
  any_game: ({game}|{variant})
  want: (ich will|ich möchte|wir wollen|wir möchten|lass uns|lass mich|ich würde gerne|ich werde)
  lets: (lass uns|ich will|ich möchte|wir wollen|können wir)
  would: (kannst du|könntest du|würdest du)
  tell: (sag mir|nenn mir|nenne mir|zeig mir|gib mir|sage mir)
  again: (nochmal|noch mal|noch einmal|erneut)
  roll: (würfel|würfle|würfele|wirf|werfe|rolle)
  to_roll: (würfeln|werfen)
  players: (spieler|personen|leute|mitspieler|teilnehmer)
  with_players: (mit|für) {number} (spielern|spieler|personen|leuten)
  new_game: (ein neues spiel|eine neue (partie|runde))
  play: (spiel|spiele)
  bust: (fehlwurf|farkle|zilch|niete|macke)
  expert: (profimodus|expertenmodus|profi modus|experten modus)
  sounds: (geräusche|töne|sounds|soundeffekte)
  points_word: (punkte|punktzahl|punktestand|spielstand)
  face: (eins|zwei|drei|vier|fünf|sechs)
  faces: (einsen|zweien|dreien|vieren|fünfen|sechsen)
  facers: (einser|zweier|dreier|vierer|fünfer|sechser)
  place: (erste|zweite|dritte|vierte|fünfte|sechste|letzte)
  digit: (ein|zwei|drei|vier|fünf|sechs|sieben|acht|neun)
  reporter: ({player}|spieler {seat})
  read: (lies|lese|lies mir|nenn mir|sag mir)
  sheet: (punktezettel|zettel|spielblock|block|punkteliste)
  someone: ({player}|spieler {seat}|{robot})
  robot: (robo|den roboter|den computer|dich|die maschine|den bot|die ki)
  side: (<someone>|team {player})
  team: (team {mate}|{mate} team|team von {mate}|team {team})
  a_robot: (robo|einen roboter|den roboter|einen computer|den computer|einen computerspieler|einen computergegner|einen bot)
  kept: ({dice}|(den|die|das) {hand})

slots:
  number: AMAZON.NUMBER
  plus: AMAZON.NUMBER
  and_plus: AMAZON.NUMBER
  round: AMAZON.NUMBER
  was: AMAZON.NUMBER
  faces: AMAZON.NUMBER
  seat: AMAZON.NUMBER
  count: COUNT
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
    - (würfeln|<roll>|werfen|wurf|rollen|schütteln|weiterwürfeln|weiter würfeln|loswürfeln|zu würfeln)
    - <roll> (mal|weiter|jetzt|los|einmal|die würfel|den würfel|für mich|für uns|den rest|mit dem rest|alle|eine zahl|mir eine zahl)
    - <roll> [die würfel] <again>
    - "[die würfel|den würfel|einmal|jetzt|einfach|für mich|den rest|eine zahl] <to_roll>"
    - (die würfel|würfel) (rollen|rollen lassen|schütteln)
    - <again> [<to_roll>]
    - <roll> [mit] [den|die|allen|alle|den restlichen|die restlichen] {number} (würfel|würfeln)
    - "[mit] {number} würfeln würfeln"
    - "{number} würfel <to_roll>"
    - alle {number} [<to_roll>]
    - (<want>|<would>) [<again>|weiter] <to_roll>
    - <would> (für mich würfeln|eine zahl würfeln)
    - (ich|ja ich|nein ich|dann) (würfle|würfel|würfele|werfe) [weiter|<again>]
    - (ja|okay|los|nein) würfeln
    - (noch ein|noch einen|nächster|ein|mach einen|neuer) wurf
    - (ich riskiere es|ich riskier's|ich riskier es|risiko|volles risiko|ich zocke [weiter]|zocken|ich wage es|ich gehe aufs ganze|alles oder nichts|ich versuche mein glück|einer geht noch)
    - lass (die würfel|sie) (rollen|fallen)
    - (würfle|würfel) für {mover}
    - "{mover} (würfelt|will würfeln|möchte würfeln|würfelt weiter)"
    - <kept> behalten und (würfeln|weiterwürfeln)
    - behalte <kept> und würfle [weiter]
    - ((schüttel|schüttle) (den becher|die würfel)|schmeiß die würfel|hau rein|lass krachen|(mach|starte) meinen (wurf|zug)|ich wage noch einen (wurf|versuch))
    - (<roll> (einen|den) [sechsseitigen] würfel für mich|(gib|sag) mir eine (zahl|zufallszahl|würfelzahl)|ich brauche einen (würfel|wurf)|<would> (die|den) würfel (werfen|rollen))
    - (wurf (starten|ausführen|machen)|[die] (restlichen|übrigen|anderen) würfel werfen|hau raus)
    - ((er soll|du sollst) [<again>] (würfeln|weiterwürfeln)|mache einen wurf|starte den wurf|wirf die (restlichen|übrigen|anderen) würfel|ich gehe das risiko ein)
  RollADieIntent:
    - (<roll> einen würfel|einen würfel <to_roll>|<would> einen würfel werfen)
  RollForFunIntent:
    - <roll> [nur] (einen würfel|{number} würfel|mit {number} würfeln) (zum spaß|nebenbei|zwischendurch)
    - (<roll> (einfach|nur) [mal] (einen würfel|{number} würfel)|{number} würfel zum spaß)
  PassIntent:
    - (schreiben|aufschreiben|anschreiben|gutschreiben|eintragen|notieren|sichern|werten|passen|passe|einlösen|kassieren|einkassieren|verbuchen|stehen lassen|so lassen)
    - (schreib|schreibe|notiere|notier|sichere|werte) [das|es|die punkte|meine punkte]
    - (schreib|schreibe) [mir] [das|es|die|die punkte|meine punkte] (auf|an|gut)
    - (trag|trage) [das|es|die punkte] ein
    - "[die|meine] punkte (schreiben|aufschreiben|sichern|behalten|nehmen|eintragen|notieren|mitnehmen|speichern|gutschreiben)"
    - (ich|ja ich|nein ich|dann) (schreibe|schreib|passe|sichere|werte) [lieber]
    - ich (schreibe|schreib) (auf|das auf|die punkte auf)
    - <want> [lieber] (schreiben|aufschreiben|sichern|passen|werten)
    - ich (nehme|nehm|behalte|sichere) [mir] (die|meine) punkte [mit]
    - ich (bleibe|bleib) (dabei|stehen)
    - ich (höre|hör) (hier|lieber) auf
    - (das reicht [mir]|mir reicht das|reicht [mir]|das genügt [mir]|ich bin zufrieden|passt so|lass es so|ich lasse es so|kein risiko|[ich gehe] auf nummer sicher)
    - (zug beenden|zug abgeben|ich beende meinen zug|nächster spieler|der nächste ist dran|weitergeben|ich gebe ab|ich gebe weiter|fertig|ich bin fertig)
    - (nicht (mehr|weiter|nochmal) würfeln|ich würfle nicht (mehr|weiter|nochmal)|nein schreiben|lieber schreiben)
    - (das bild|den wurf|die hand|so) werten
    - <kept> (behalten und (schreiben|werten)|schreiben)
    - behalte <kept> und schreibe
    - weiter an {player}
    - schreibe für {mover}
    - "{mover} (schreibt|passt|will schreiben|möchte schreiben)"
    - (ich (lasse|lass|belasse) es dabei|ich kassiere|(schreib's|schreibs) (auf|hin)|ich höre für diese runde auf|die nehme ich mit)
    - (das langt [mir]|(gib|ich gebe|ich geb) die würfel weiter|ich (lasse|lass) das so)
    - ((er soll|du sollst) (schreiben|aufschreiben)|beende meinen zug|zug abschließen|speichere meine punkte|ich kassiere die punkte|halte die punkte fest)
    - (keinen wurf mehr|kein weiterer wurf)
    - ich (höre|hör) auf
    - (hör auf zu (würfeln|werfen)|aufhören zu würfeln|schluss mit würfeln)
  TakeItIntent:
    - (nehme ich|nehm ich|ich nehme (es|das|sie)|(das|die) nehme ich|annehmen)
    - ich (nehme|nehm|sichere|schreibe|behalte) [mir] die {points} [punkte]
    - "[die] {points} [punkte] (schreiben|sichern|aufschreiben|nehme ich)"
    - (schreib|schreibe) [mir] [die] {points} [auf|gut]
    - ich (bleibe|bleib) bei {points}
  TakeOfferIntent:
    - (übernehmen|ich übernehme [das|die würfel|die punkte]|übernehme ich|angebot annehmen|ich nehme das angebot [an])
    - (würfel|punkte) übernehmen
    - "[ich nehme] die (übrigen|restlichen|alten) [würfel]"
    - mit den (übrigen|restlichen|alten) [würfeln] [weitermachen|weiter|weiterwürfeln]
    - ich mache mit den (übrigen|restlichen) [würfeln] weiter
    - ich übernehme [die würfel|die punkte] von {player}
    - (ich übernehme die {number}|bei {number} weitermachen)
    - (die restwürfel|ich baue darauf auf|ich nehme den rest)
    - ((übernimm|ich übernehme|ich nehme) {player} würfel|übernahme)
    - ich übernehme den zug
  FreshDiceIntent:
    - "[ich nehme|ich will|ich möchte|gib mir|lieber|nein] [sechs] (neue|frische) [würfel]"
    - (neue|frische) würfel nehmen
    - (mit neuen würfeln [anfangen|würfeln]|ablehnen|nicht übernehmen|ich nehme alle sechs|eigene sechs)
    - (bei null anfangen|ich fange (bei|von) null an)
    - (ich übernehme nicht|ich beginne [meinen zug] bei null)
  KeepIntent:
    - (behalten|würfel behalten|rauslegen)
    - (behalte|behalt|halte|ich behalte|ich halte|ich nehme|nimm) <kept>
    - <kept> (behalten|halten|rauslegen|liegen lassen|beiseitelegen|bleiben [liegen])
    - (leg|lege|ich lege) {dice} (raus|beiseite|zur seite)
    - (ich will|ich möchte) {dice} behalten
    - alles außer {dice} (nachwürfeln|neu [würfeln])
  RerollIntent:
    - (nachwürfeln|ich will nachwürfeln|ich möchte nachwürfeln|einen [würfel] nachwürfeln|ich würfle nach)
    - "{dice} (nachwürfeln|neu würfeln|nochmal würfeln|noch mal würfeln|tauschen|austauschen|neu|nochmal|neu werfen)"
    - (würfle|würfel|wirf|ich würfle) {dice} (nach|neu|nochmal|noch mal)
    - (tausche|ersetze|ich tausche) {dice}
    - (ich will|ich möchte) {dice} (nachwürfeln|neu würfeln)
    - (den|die|das) {hand} nachwürfeln
    - (würfle|würfel|wirf) {dice} erneut
    - (alles behalten|behalte alles) außer {dice}
  UndoIntent:
    - (rückgängig [machen]|mach das rückgängig|zurücknehmen|nimm das zurück|ich nehme das zurück|zurück|einen schritt zurück|hoppla|ups)
    - (den letzten zug|das schreiben) (rückgängig machen|zurücknehmen)
    - (das war ein (versehen|fehler)|ich habe mich vertan|ich wollte (nicht schreiben|gar nicht schreiben|[doch] würfeln))
    - "{player} wollte nicht schreiben"
    - ((mach|mache) (die letzte (aktion|eingabe)|den letzten zug) rückgängig|widerrufen)
    - (streich das|nein ich habe nicht schreiben gesagt)
    - "{player} war [noch] [gar] nicht dran"
    - du hast {player} (übersprungen|vergessen)
    - (den wurf|die änderung) (zurücknehmen|rückgängig machen)
    - nein (ich habe mich vertan|das war ein versehen)

  # Real dice. A bare number or throw is one of the bare answers.
  RealDiceIntent:
    - ([die] punkte (mitschreiben|mitzählen)|mitschreiben|(schreib|schreibe|zähl|zähle) [die punkte] [für uns] mit|zähle die punkte|führe den spielstand)
    - (echte würfel|wir (haben|nehmen|benutzen) (echte|eigene|unsere eigenen) würfel|wir würfeln selbst|[wir spielen] mit (echten|eigenen) würfeln)
    - echte würfel {switch}
    - echte würfel ein
  SkillsDiceIntent:
    - (du würfelst [wieder] [für uns|für mich]|würfle du|virtuelle würfel|nimm deine würfel|nicht mehr mitschreiben|keine echten würfel mehr)
  ReportIntent:
    - (ich habe|ich hab|wir haben|<reporter> hat) {number} [punkte] [gewürfelt|gemacht]
    - (ich habe|ich hab) {dice_6} gewürfelt
    - <reporter> hat {dice_6} gewürfelt
    - (das sind|das waren|addiere|plus) {number} [punkte]
    - "{number} punkte"
    - "[addiere] {number} [punkte] für <reporter>"
    - (gib <reporter>|<reporter> bekommt) {number} [punkte]
    - "{player} {number} [punkte]"
    - (schreib|schreibe|notiere) {number} [punkte] für <reporter> [auf]
    - (trag|trage) {number} [punkte] für <reporter> ein
    - "[ich habe|<reporter> hat] {number} plus {plus} [plus {and_plus}]"
    - (ich habe|<reporter> hat) [ein|eine|einen] {combination} [gewürfelt|plus {plus}]
    - "[ein|eine] {combination} plus {plus}"
    - (schreib|schreibe) {number} plus {plus} [auf]
    - (ich habe|<reporter> hat) [ein|eine|einen] {combination} [also|für|macht] {number}
    - (ein|eine) {combination} (also|für|macht) {number}
  CombinationIntent:
    - "{combination}"
    - (ein|eine|das sind|das ist ein|das ist eine) {combination}
  BustIntent:
    - (fehlwurf|niete|nichts|nix|keine punkte|verwürfelt|(ein|das war ein|ich habe einen|ich hatte einen) (fehlwurf|farkle|zilch))
    - (<reporter> hat (nichts|einen fehlwurf)|<bust> für <reporter>|ich habe nichts)
    - (eine|das war eine|ich habe eine|ich hatte eine|<reporter> hat eine|<reporter> hat) macke
  CorrectIntent:
    - (nein|korrektur|ich meinte|ich meine|falsch|richtig ist|nein es waren|nein ich habe|entschuldigung) {number} [punkte]
    - (nein es waren|ich meinte|korrektur) {some_dice_6}
    - nein ich habe {dice_6} gewürfelt
    - nein <reporter> hat {number}
    - (nein|korrektur) <reporter> hatte {number} [punkte]
    - nein <reporter> hat {number} (punkte|gewürfelt|gemacht)
    - korrektur <reporter> hat {number}
    - "[nein] (mein|{player}) {turn} zug war {number} [punkte]"
    - "[nein] der {turn} (zug|eintrag) von <reporter> war {number} [punkte]"
    - (ändere|korrigiere) den {turn} (zug|eintrag) [von <reporter>] auf {number}
    - "[nein] (ich|<reporter>) hatte {number} [punkte] (in runde {round}|in der {turn} runde|im {turn} zug)"
    - "[nein] (ich|<reporter>) hatte (in runde {round}|in der {turn} runde|im {turn} zug) {number} [punkte]"
    - in runde {round} hatte (ich|<reporter>) {number}
    - "[nein] (ich|<reporter>) hatte {number} (nicht|statt) {was}"
    - nein {number} plus {plus}
    - nein [es war|<reporter> hatte] [ein|eine] {combination}
  CorrectToBustIntent:
    - (nein|korrektur|ich meinte|nein es war ein) <bust>
    - nein (eine|es war eine) macke
    - nein <reporter> hatte (nichts|(einen|eine) <bust>)
    - "[nein] ((mein|{player}) {turn} zug|der {turn} zug von <reporter>) war (ein|eine) <bust>"
    - <reporter> hatte in runde {round} (einen|eine) <bust>
  CorrectBustIntent:
    - "[nein] (ich|<reporter>) hatte (keinen|keine) <bust> (sondern|(er|sie|ich) hatte) {number} [punkte]"
    - das war (kein|keine) <bust> sondern {number}
  SetScoreIntent:
    - (setze|setz|ändere|korrigiere) (<someone>|die punkte von <someone>|meine punkte) auf {number}
    - <someone> (steht bei|müsste bei|hat insgesamt) {number}
  AddPointsIntent:
    - (addiere|zähle|zähl) {number} [punkte] (zu|bei) <someone> [dazu|hinzu]
    - gib (mir|<someone>) (noch {number} [punkte]|{number} [punkte] (dazu|extra|mehr))
    - <someone> bekommt {number} [punkte] (dazu|extra|mehr)
    - (schreib|schreibe) <someone> {number} [punkte] gut
  DeductPointsIntent:
    - (zieh|ziehe) (mir|<someone>) {number} [punkte] ab
    - (zieh|ziehe) {number} [punkte] (von|bei) <someone> ab
    - "{number} [punkte] (abzug|strafe) für <someone>"
    - <someone> verliert {number} [punkte]
    - "{number} [punkte] (von|bei) <someone> abziehen"

  # Bare answers. A lone face is heard as a number.
  AnswerIntent:
    - "{number}"
    - "{count}"
    - "{some_dice_6}"
    - "{face} und {dice}"
    - (den|die|das) {hand}
    - "{faces} und {face}"
    - "{names_10}"
    - (spieler {seat}|{robot})
  DiceCountIntent:
    - "{number} würfel"

  # Starting, switching and ending
  StartIntent:
    - "[wir sind|es sind|es spielen|wir haben|heute|nur] {number} <players>"
    - "[wir sind|wir spielen|wir sind heute|heute] zu {count}"
    - ((wir sind|es sind) [heute] {number}|{number} <players> (spielen mit|machen mit))
    - "[starte ein spiel|ein spiel|neues spiel|spiel|starte|wir spielen|starte ein neues spiel] <with_players>"
    - <with_players> (spielen|starten)
    - (wir sind|wir heißen|es spielen|die spieler sind) {names_10}
    - (die namen sind|neues spiel mit|starte ein spiel mit|ein spiel für) {names}
    - "{names} (spielen|wollen spielen|spielen heute)"
    - (ich bin|ich heiße) {name} und das ist {names}
    - "[ja|gerne|lass uns] (noch (ein spiel|eine partie|eins)|<again> spielen|revanche)"
    - (<lets> (noch eine runde|noch ein spiel|noch eine partie|<again>) spielen|ich will [eine] revanche|(dieselben|die gleichen|gleiche) spieler|(dieselbe|gleiche) runde)
    - "[die] (punkte|den spielstand|spielstand) (zurücksetzen|auf null [setzen]|löschen)"
    - setze (die punkte|den spielstand) zurück
    - (setze|setz) alle punkte auf null
    - ((spieleranzahl|spielerzahl|wir) {number}|setze die (spieleranzahl|spielerzahl) auf {number}|spiel wiederholen|auf ein neues)
    - (ein spiel für {number}|lege {number} spieler an|unsere namen sind {names}|eine weitere (partie|runde)|nächste partie)
    - (ja|gerne|lass uns) noch eine runde
  StartWithIntent:
    - (starte|beginne|wir beginnen) mit {names}
  SoloIntent:
    - (nur ich|ich|allein|alleine|solo|einzelspieler|ein spieler|eine person|[nur] einer|ich allein|ich alleine|sonst niemand|(mit|für) (einem|einen) spieler)
    - (ich (bin|spiele) (allein|alleine|solo)|[ich will|ich möchte] (allein|alleine) spielen)
    - (solospiel|solopartie|bloß ich)
    - (einzelspielermodus|starte ein spiel für eine person)
  PlayIntent:
    - (<play>|starte|öffne|wechsle zu|zurück zu|weiter mit|wir spielen) {game}
    - "[<lets>] {game} spielen"
    - "{game} (starten|fortsetzen|weiterspielen)"
    - (<play>|starte) {game} (<with_players>|mit {names})
    - "{nearest}"
    - (<play>|starte|wechsle zu|zurück zu|wir spielen|hast du|kennst du) {variant}
    - "[<lets>] {variant} spielen"
    - (<play>|starte) {variant} (<with_players>|mit {names})
    - "[<play>] <any_game> mit {own_dice}"
    - "{own_dice} (bei|für) <any_game>"
    - <any_game> {own_dice}
    - "[<play>] <any_game> (über|für|mit) [nur] {rounds} (runde|runden)"
    - <play> [nur] {rounds} (runde|runden) <any_game>
  PracticeIntent:
    - "[<lets>] (üben|trainieren)"
    - "[starte das] (training|übungsmodus)"
    - (training|übung|üben|übe|trainiere) mit {number} würfeln
    - "[<lets>] mit {number} würfeln (üben|trainieren)"
  PracticeOneIntent:
    - (training|übung|üben|übe|trainiere) mit einem würfel
  QuickGameIntent:
    - "[ein|starte ein|<play> ein] (kurzes|schnelles) spiel"
    - "[eine|starte eine] (kurze|schnelle) (runde|partie)"
    - <lets> (ein (kurzes|schnelles) spiel|eine (kurze|schnelle) runde) [spielen]
    - (kurzes|schnelles) spiel (<with_players>|mit {names})
    - (schnellspiel|wir haben (wenig|nicht viel) zeit)
    - (schnellrunde|blitzspiel|kurzversion)
    - "[<play>] (ein kurzes spiel|eine (kurze|schnelle) (runde|partie)) <any_game>"
  PlayRobotIntent:
    - "[<play>|ich spiele] (gegen <robot>|mit robo) [auf {level}]"
    - "[<lets>] (gegen <robot>|mit (robo|dir|dem computer)) [auf {level}] spielen"
    - "[<play>] gegen den {level} (robo|roboter|computer)"
    - "[<lets>] gegen den {level} (robo|roboter|computer) spielen"
    - "[<play>] {game} gegen <robot>"
    - <play> [{game}] gegen {robots} (roboter|computer)
    - ((spiel|spielst du) (gegen mich|mit mir)|ich fordere (dich|robo) heraus|computergegner|sei mein gegner)
    - "{names} gegen (robo|den roboter|den computer)"
    - (starte ein spiel gegen <robot> [auf [stufe] {level}]|mensch gegen maschine)
    - kann ich gegen <robot> (spielen|antreten)
    - "[<play>|<lets>] gegen (robo|den roboter|den computer) (aber [auf]|auf stufe|stufe) {level} [spielen]"
    - <play> {variant} gegen <robot> [auf {level}]
    - <play> {game} gegen <robot> auf {level}
    - <play> gegen <robot> <any_game>
    - <play> {variant} gegen {robots} (roboter|computer)
    - "[ein] {quick} spiel [<any_game>] gegen <robot>"
    - <play> [<any_game>] gegen <robot> (mit {own_dice}|über {rounds} runden)
  SoloRobotIntent:
    - "[nur] ich [allein] (gegen <robot>|mit robo) [auf {level}]"
  DailyIntent:
    - "[die|<play> die|starte die|zurück zur] (tagesaufgabe|aufgabe des tages|heutige aufgabe|tägliche herausforderung|tages challenge)"
    - (<lets> die tagesaufgabe (spielen|machen)|tagesaufgabe (spielen|starten|fortsetzen))
  DailyReviewIntent:
    - (tagesaufgabe (auswerten|analysieren)|(analysiere|bewerte) (die|meine) tagesaufgabe|wie habe ich die tagesaufgabe gespielt)
  TwistIntent:
    - "[was ist die|wie ist die|die] (sonderregel|sonderregel von heute|regel des tages)"
  DailyRecordIntent:
    - "[<tell>|wie ist|was ist|was war|wie lang (ist|war)] meine {record}"
    - wie viele {record} habe ich gespielt
    - wie oft habe ich die {record} geschlagen
  DailyScoreIntent:
    - (was|wie viel|wie viele punkte) hatte ich {day}
    - "[<tell>] mein ergebnis von {day}"
    - wie (war ich|lief es|(war|läuft) meine) {day}
    - meine {day}
  NextChallengeIntent:
    - wann (kommt|gibt es|ist) (die nächste|eine neue|die neue) (aufgabe|tagesaufgabe)
  NewGameIntent:
    - (neue (partie|runde) {game}|{game} neu starten|starte {game} neu)
  EndGameIntent:
    - "[das] spiel (abbrechen|verwerfen|löschen|beenden)"
    - "[die] (partie|runde) (abbrechen|beenden)"
    - (beende (das spiel|die partie)|brich das spiel ab|<lets> das spiel (abbrechen|beenden))
    - (aufgeben|ich gebe auf|wir geben auf)
    - ((spiel|partie) aufgeben|partie (verwerfen|löschen))
    - (brich die partie ab|(aktuelles|laufendes) spiel (löschen|beenden|abbrechen))
  FinishNowIntent:
    - (jetzt (abrechnen|auswerten)|[das spiel] vorzeitig beenden|abrechnen|endabrechnung)
    - (wer (führt|vorne liegt) (gewinnt|hat gewonnen)|die höchste punktzahl gewinnt|(bestimme|küre) [jetzt] den (sieger|gewinner))
    - (beende das spiel|wir hören auf) [jetzt] und (sag wer gewonnen hat|nenn den sieger)
    - (beende das spiel jetzt|spiel jetzt beenden)
  ForgetIntent:
    - vergiss (uns|mich|alles|unsere namen)
    - (lösche (alles|alle daten|unsere daten|meine daten)|(alles|alle daten|daten) löschen)

  # The table
  AddPlayerIntent:
    - ([einen|noch einen] (spieler|mitspieler) hinzufügen|füge einen spieler hinzu|neuer spieler|noch ein spieler|noch jemand will mitspielen)
    - ([spieler] {names} hinzufügen|(füge|füg) [spieler] {names} hinzu|nimm {names} (dazu|mit rein|auf)|neuer spieler {names})
    - "{names} (spielt [auch|jetzt] mit|spielen auch mit|macht [auch] mit|(will|möchte) [auch] (mitspielen|mitmachen)|kommt dazu|steigt ein|ist auch dabei)"
    - ((kann|darf) {names} [auch] (mitspielen|mitmachen)|lass {names} mitspielen|wir haben {names} vergessen)
    - nimm {names} ins spiel [auf]
    - (füge [die] spielerin {names} hinzu|kann {names} [noch] einsteigen)
    - ((melde {names} an|trage {names} ein|registriere {names})|[spieler] {names} (anlegen|eintragen|anmelden))
  AddRobotIntent:
    - (<a_robot>|roboter|computer|computerspieler|computergegner) [auf {level}] hinzufügen
    - (füge|füg) <a_robot> [auf {level}] hinzu
    - (füge|füg) einen {level} (roboter|computer) hinzu
    - ((robo|der computer|der roboter) (soll [auch] mitspielen|spielt [auch] mit)|lass <a_robot> mitspielen|nimm <a_robot> dazu|(spiel|spielst du) [auch] mit)
    - ki (mitspieler|spieler) hinzufügen
    - kann (robo|der computer) [auch] (mitspielen|mitmachen)
  RemovePlayerIntent:
    - ([einen] spieler entfernen|entferne einen spieler)
    - ((entferne|lösche|streiche) <someone>|<someone> (entfernen|rausnehmen|streichen)|nimm <someone> (raus|aus dem spiel))
    - <reporter> (steigt aus|hört auf|ist raus|spielt nicht mehr [mit]|macht nicht mehr mit|muss (gehen|los|ins bett)|will nicht mehr [mitspielen])
    - (entferne|lösche) (spieler|spielerin) {player}
    - (lösche den spieler {player}|melde {player} ab|wir spielen ohne {player} [weiter]|{player} verlässt das spiel)
    - "[er|sie] spielt nicht mit"
  QuitPlayingIntent:
    - ich (steige aus|bin raus|spiele nicht mehr mit|will nicht mehr mitspielen)
  SkipPlayerIntent:
    - ([einen] spieler überspringen|zug überspringen|aussetzen)
    - ((überspringe|überspring) <someone>|<someone> (überspringen|auslassen)|lass <someone> (aus|aussetzen))
    - <reporter> (setzt [diesmal|eine runde] aus|ist [gerade] (nicht da|weg|auf dem klo|in der küche))
    - lass <someone> (diese runde|diesmal) aus
    - (überspringe {player} zug|{player} zug überspringen)
    - (überspringe den zug von {player}|den zug von {player} überspringen)
    - "{player} ist (weg|nicht da) überspring (ihn|sie)"
  RenameIntent:
    - (spieler umbenennen|[einen|meinen] namen ändern|mein name ist falsch)
    - (nenn|nenne) <reporter> {name}
    - (<reporter> heißt [jetzt|eigentlich] {name}|<reporter> in {name} umbenennen|benenne <reporter> in {name} um|ändere <reporter> (in|zu) {name})
    - <reporter> umbenennen
    - (ich heiße|mein name ist|ich bin|nenn mich|nenne mich|hier ist) {name}
    - nicht {player} sondern {name}
    - (<reporter> heißt ab jetzt {name}|das ist nicht {player} sondern {name})
    - spieler {seat} ist {name}
  OnePersonIntent:
    - "{names} (ist|sind) [nur] (eine person|ein name|ein spieler)"
  TwoPeopleIntent:
    - "{names} sind (zwei|verschiedene) (personen|leute|namen)"
  GoFirstIntent:
    - <someone> (fängt an|beginnt|startet|(soll|darf|will|möchte) (anfangen|beginnen)|zuerst|würfelt zuerst|ist zuerst dran)
    - lass <someone> (anfangen|beginnen)
    - (ich fange an|ich beginne|ich zuerst|reihenfolge ändern)
    - <someone> (kommt|würfelt) {place}
    - ich (komme|würfle) {place}
  DrawIntent:
    - (auswürfeln|würfle aus|auslosen|lose aus|entscheide du|wähle aus|lass uns auswürfeln) wer (anfängt|beginnt)
    - (anfang auswürfeln|reihenfolge (auswürfeln|auslosen)|die höchste zahl (fängt an|beginnt)|zufällige reihenfolge)
    - startspieler (auswürfeln|auslosen|bestimmen)
  SetLevelIntent:
    - (stell|stelle|setze) ({robot}|die stufe|die schwierigkeit) auf {level}
    - (stufe|schwierigkeit|schwierigkeitsgrad|level) {level}
    - "{robot} auf {level}"
    - (mach|mache) (es|das spiel|{robot}) [etwas|ein bisschen] {step}
    - ({robot}|etwas) {step} [machen]
    - ({robot} ist|das ist|du bist) {step}
    - (schwierigkeit|schwierigkeitsgrad) {step}
    - "{lone_step}"

  # Scorecard
  FillIntent:
    - "[als|bei|in] {box} (eintragen|aufschreiben|werten)"
    - (trag|trage) [das|es] [als|bei|in|die] {box} ein
    - (schreib|schreibe) (das|es) (als|bei|in) {box} [auf]
    - ((als|bei) {box}|[ins|das] feld {box}|ich nehme {lone_box})
    - (feld|ein feld [wählen|nehmen]|wo kann ich (das|es) eintragen|welche felder (passen|bringen punkte))
    - "{lone_box}"
    - (ein|eine|das ist eine|das ist ein) {lone_box}
  TakeTheChanceIntent:
    - ich (nehme|nutze) die chance
  CrossOutIntent:
    - (streich|streiche|ich streiche) [die|den|das] {box}
    - "[die|den|das] {box} streichen"
    - eine null (bei|in) {box}
  OtherBoxIntent:
    - (ich meinte|nein) das feld {box}
    - (ich meinte {lone_box}|nein (als|bei) {box} [eintragen])
  DiceAndBoxIntent:
    - "{faces} (als|bei|in) {box}"
  BoxesLeftIntent:
    - (was ist noch (frei|offen)|was habe ich noch (frei|offen)|welche felder (sind noch (frei|offen)|habe ich noch|fehlen [mir] noch))
    - (was hat <someone> noch (frei|offen)|welche felder hat <someone> noch)
  CardIntent:
    - (lies [mir] (meine karte|die karte [von <someone>]) vor|meine karte|was steht auf meiner karte|was habe ich schon eingetragen)
  BonusIntent:
    - (was|wie viel) (fehlt [mir|<someone>] [noch] zum|(brauche ich|braucht <someone>) [noch] für den) bonus
    - (bonus|(habe|schaffe) ich den bonus [noch]|wie viel habe ich oben)
  WouldGetIntent:
    - (was|wie viel) (würde|würden) [die|der|das] {box} bringen
    - (was|wie viel) (bekäme|bekomme) ich (bei|für) {box}
    - (ist|sind) [die|der|das] {box} noch (frei|offen)

  # The family table
  FamilyOptionsIntent:
    - "[die|was sind die] (familienoptionen|familien optionen|optionen für familien)"
    - (familientisch|wie (funktionieren teams|funktioniert ein (match|vorsprung))|wie wird es gerechter)
  HeadStartIntent:
    - gib (mir|<side>) (einen vorsprung [von {number} [punkten]]|{number} [punkte] vorsprung)
    - <side> (bekommt|kriegt|hat|braucht) (einen vorsprung [von {number}]|{number} [punkte] vorsprung)
    - (<side> (startet|beginnt)|ich starte) (mit|bei) {number} [punkten]
    - <side> fängt (mit|bei) {number} [punkten] an
    - "[{number} [punkte]] vorsprung für <side>"
    - vorsprung [geben]
  LetInIntent:
    - (<side>|ich) muss nicht (rauskommen|reinkommen|einsteigen|eröffnen)
    - <side> (braucht keinen einstieg|ist von anfang an drin)
  NoHeadStartIntent:
    - ((kein|keinen|ohne) vorsprung [mehr]|keine vorsprünge|vorsprung (löschen|entfernen)|alle (starten|beginnen) bei null)
    - (kein vorsprung für <side>|nimm <side> den vorsprung weg)
  SitOutIntent:
    - <someone> (macht [eine|kurz|erst mal] pause|pausiert|setzt (erst mal|erstmal|eine weile|vorerst) aus|kommt (gleich|später) wieder)
    - lass <someone> (erst mal|erstmal|vorerst) (aus|aussetzen)
    - ich setze (erst mal|erstmal|eine weile) aus
  ComeBackIntent:
    - <someone> (ist (wieder da|zurück|wieder dabei)|spielt wieder mit|macht wieder mit)
    - nimm <someone> wieder (rein|dazu)
    - ich bin (wieder da|zurück|wieder dabei)
    - nimm mich wieder rein
  LimitIntent:
    - "[nur|höchstens|<lets>] {number} runden [spielen]"
    - wir spielen [nur|höchstens] {number} runden
    - ({number} (züge|runden) (für jeden|pro person)|jeder {number} (züge|runden))
    - (nach ({number} runden|runde {number}) ist schluss|begrenze das spiel auf {number} runden)
  FinishRoundIntent:
    - (das ist die letzte runde|nach dieser runde ist schluss|nur noch diese runde|[<lets>] (die|diese) runde [noch] (zu ende spielen|fertig spielen)|schlafenszeit)
    - spiel (die|diese) runde zu ende
  MoreRoundsIntent:
    - ([nur] noch eine [letzte] runde|jeder [darf] noch einmal|noch ein zug für jeden|jeder noch einen zug)
    - "[nur] noch {number} runden"
  NoLimitIntent:
    - ((kein|ohne) (limit|rundenlimit)|(keine|ohne) rundengrenze|[wir spielen] bis zum (ziel|ende)|(rundenlimit|rundengrenze) aufheben)
  PlayOnIntent:
    - ([<lets>] weiterspielen|weiter spielen)
  MatchIntent:
    - "[ein|wir spielen ein|starte ein] match [über {number} (spiele|partien)]"
    - "[wir spielen] best of {number}"
    - (best of three|[wir spielen] auf zwei gewinnspiele|<lets> ein match spielen)
  MatchScoreIntent:
    - (wie steht (das|es im) match|[wie ist der] matchstand|wer führt im match|wer hat das match gewonnen)
  EndMatchIntent:
    - ([das] match (abbrechen|beenden)|(beende|vergiss) das match|brich das match ab|kein match)
  TeamsIntent:
    - "{names_5} gegen {rivals_5}"
    - "{names} gegen {rivals} gegen {third_team}"
    - "{names_2} gegen {rivals_2} gegen {third_team_2} gegen {fourth_team_2} [gegen {fifth_team_2}]"
  MakeTeamsIntent:
    - (bilde|mach|mache) [{number}] (teams|mannschaften)
    - "[{number}] (teams|mannschaften) [bilden]"
    - (wir spielen in [{number}] teams|<lets> in [{number}] teams spielen|teile uns in {number} teams)
  JoinTeamIntent:
    - (setz|setze|nimm|steck) <someone> (in|ins) <team>
    - <someone> ((kommt|geht) (in|ins)|(spielt|ist) (in|im)) <team>
    - <someone> spielt [zusammen] mit {mate}
    - "{player} und {mate} (sind ein team|spielen zusammen|bilden ein team)"
    - (im <team>|mit {mate})
  NoTeamsIntent:
    - ((keine|ohne) (teams|mannschaften) [mehr]|[die] teams auflösen|löse die teams auf|jeder [spielt] für sich|alle gegen alle)

  # Settings
  PreferenceIntent:
    - "{lone_preference}"
    - "[(schalte|schalt|mach) (den|die)] {preference} [wieder] {switch}"
    - "{switch} [den|die] {preference}"
    - "[(schalte|mach) die] {preference} [wieder] ein"
  ExpertOnIntent:
    - (schalte|schalt|mach) den <expert> ein
    - wir sind profis
    - wechsle in den <expert>
  TalkLessIntent:
    - ((rede|sprich|sag) weniger|weniger reden|fass dich (kurz|kürzer)|(kurze|kürzere) (antworten|ansagen)|du redest zu viel|nur die zahlen)
    - (red|rede) nicht so viel
  TalkMoreIntent:
    - (rede mehr|(längere|ausführliche) (antworten|ansagen)|ausführlicher)
  VoiceSettingsIntent:
    - "[die|öffne die|was sind die] (spracheinstellungen|sprach einstellungen|toneinstellungen)"
    - (wie ändere ich das tempo|was ist die automatik|was macht die automatik)
  SpeedIntent:
    - "{lone_speed}"
    - (sprich|rede|lies) [etwas|ein bisschen|noch|wieder] {speed}
    - (etwas|ein bisschen|noch|wieder) {speed}
    - "[<would>] {speed} (sprechen|reden)"
    - (du sprichst|du redest|das ist) {speed}
  AllDiceIntent:
    - (lies [immer] (alle würfel|jeden würfel|jeden wurf) vor|alle würfel (vorlesen|ansagen)|sag (alle würfel|jeden wurf) an|ich will alle würfel hören)
    - alle würfel vorlesen {switch}
    - alle würfel vorlesen ein
  ScoringDiceIntent:
    - "[lies|sag] nur [die] (würfel (mit punkten|die zählen)|zählende würfel|zählenden würfel) [vor|an]"
    - (lies nicht [mehr] alle würfel vor|nicht alle würfel vorlesen)
  NoSoundsIntent:
    - (stumm|keine <sounds> mehr|schluss mit den geräuschen)
  NoAutoRollIntent:
    - (nicht [mehr] automatisch würfeln|keine automatik mehr|manuell würfeln)
  TeachIntent:
    - (bring (es|das spiel) (uns|mir) bei|bring (uns|mir) das spiel bei|erklär es [uns] beim spielen|[starte das] tutorial|wir haben (anfänger|gäste))
  SkipLessonsIntent:
    - (keine erklärungen [mehr]|hör auf zu erklären|tutorial überspringen|(wir kennen|ich kenne) (die regeln|das spiel) [schon])
  UseRulesIntent:
    - "[nimm|benutze|verwende|wir nehmen|zurück zu] [die|den] {rules} regeln"
    - (<play>|wir spielen) (mit|nach) [den] {rules} regeln
    - "[<lets>] (mit|nach) [den] {rules} regeln spielen"
    - ({rules} regeln (verwenden|benutzen)|[die] {rules} (variante|version))
    - (stell|stelle) die regeln auf {rules}
  SetTargetIntent:
    - "[wir spielen|<play>|nur] bis {number} [punkte]"
    - "[<lets>] [nur] bis {number} [punkte] spielen"
    - wer zuerst {number} [punkte] hat gewinnt
  SetSmallestBankIntent:
    - (schreiben [erst] ab {number} [punkten]|man muss mindestens {number} [punkte] schreiben|mindestens {number} [punkte] (pro zug|zum schreiben))
  SetRuleIntent:
    - (setze|setz|ändere|stelle|stell) [das|den|die] {rule} auf ({number} [punkte]|{setting})
    - "[das|der|die] {rule} auf {number} [punkte] [setzen|ändern|stellen]"
    - "[das|der|die|eine|ein] {rule} (ist|sind|zählt|zählen|bringt|bringen|gibt|geben|kostet|kosten|ab|bei|liegt bei) {number} [punkte]"
    - "[das|der|die] {rule} [ist|sind] {setting}"
    - (schalte|schalt|mach) [das|den|die] {rule} {setting}
    - "[wir spielen] {switch} [die|das|den] {rule}"
    - ({plain_rule} ändern|ändere (das|den|die) {plain_rule}|{plain_rule} {number})
    - "{number} [punkte] (für den|für die|für das|zum) {plain_rule}"
    - "[es gilt|es gelten] {stated}"

  # Questions about the score
  ScoreIntent:
    - "[der|mein|aktueller|meine] (spielstand|punktestand|zwischenstand|punkte|punktzahl|stand|score|status)"
    - (wie ist|was ist|wie lautet) (der|mein|meine|unser|der aktuelle|die) (spielstand|punktestand|zwischenstand|stand|punktzahl|score)
    - <tell> (den|meinen|meine|die|den aktuellen) (<points_word>|stand|zwischenstand)
    - (wie steht es|wie steht's|wie stehts|wie viel steht es|wie stehen wir|wo stehe ich|wie stehe ich|wie sieht es aus) [gerade|jetzt]
    - wer (führt|liegt (vorne|vorn|in führung)|ist (vorne|in führung)|gewinnt|hat die meisten punkte) [gerade]
    - (führe ich|liege ich (vorne|hinten))
    - (wie viele punkte|wieviele punkte|wie viel punkte|wie viel|wieviel) (habe ich|hab ich|haben wir|hat <someone>) [schon|gerade|jetzt|insgesamt]
    - "[wie ist der] <points_word> von <someone>"
    - (wo|wie) steht <someone>
    - wie viele (würfel|versuche|runden) (habe ich noch|sind [noch] übrig|gibt es noch)
    - (punkteübersicht|was ist mein stand|zeige [mir] (den spielstand|die punkte)|wie viele punkte)
    - "[nenne|wie ist] {player} (punkte|punktzahl|punktestand|spielstand)"
    - (nach (dem (spielstand|punktestand)|meinen punkten)|wie viele punkte ich habe|wie es steht|wer gerade führt)
    - wie viele punkte hat team ({player}|{seat})
    - (<reporter> (hat|steht bei)|ich habe) {number} [punkte] (oder|richtig|stimmt's|nicht wahr)
    - (hat <someone>|steht <someone> bei|habe ich) {number} [punkte]
  AllScoresIntent:
    - ([<tell>] alle (punktestände|spielstände|punkte)|wie viele punkte (haben alle|hat jeder)|die punkte von allen)
  ReadSheetIntent:
    - <read> (den <sheet>|die <sheet>|alle (züge|einträge)) [vor]
    - <read> ({player} (züge|einträge)|die (züge|einträge) von <someone>) [vor]
    - <read> (die {turn} runde|runde {round}) [vor]
    - (<sheet>|{turn} runde|runde {round}) vorlesen
    - was war in (der {turn} runde|runde {round})
  ReadMyTurnsIntent:
    - <read> meine (züge|einträge) [vor]
  ReadThisRoundIntent:
    - <read> diese runde [vor]
  ReadEntryIntent:
    - "[was war der|wie war der|<read> den] {turn} eintrag [vor]"
    - was hast du [zuletzt|gerade] (aufgeschrieben|eingetragen|notiert)
    - (was|wie viel) (hatte <someone> [zuletzt]|hat <someone> [zuletzt|gerade] (geschrieben|bekommen|gemacht))
    - (was|wie viel) hatte (ich|<someone>) (in runde {round}|in der {turn} runde|im {turn} zug)
    - (was|wie) war ((mein|{player}) {turn} zug|der {turn} zug von <someone>)
  ShowSheetIntent:
    - "[zeig [mir|uns] den|zeige den|öffne den] <sheet>"
  RoundIntent:
    - (welche runde (ist (das|es|jetzt)|haben wir|läuft)|in welcher runde sind wir|die wievielte runde ist das|wie viele runden haben wir gespielt)
    - (in welchem zug bin ich|welcher zug ist das|der wievielte zug ist das|wie viele züge habe ich noch)
  BustCountIntent:
    - wie viele (fehlwürfe|farkles|zilchs|macken|nieten) (hatte|hat|habe) (ich|<someone>) [schon|bisher|gehabt]
  GapIntent:
    - wie (weit|viel) (liegt <someone>|liege ich) (zurück|hinten|vorne|vorn)
    - wie groß ist (mein (rückstand|vorsprung)|der (rückstand|vorsprung) von <someone>)
  NeededIntent:
    - (was|wie viel|wieviel|wie viele punkte) (brauche ich|brauch ich|fehlt mir|fehlen mir|fehlt|fehlen) [noch] [zum sieg|zum gewinnen|bis zum ziel|für den einstieg]
    - (wie weit ist es noch [bis zum ziel]|was muss ich schlagen|(was|wie hoch) ist die vorgabe|erkläre die vorgabe)
    - (was|wie viel|wie viele punkte) (braucht|fehlt|fehlen) <someone> [noch] [zum sieg]
  AmIInIntent:
    - (bin ich|sind wir|ist <someone>) [schon] (drin|eingestiegen|im spiel|rausgekommen)
    - habe ich den einstieg [schon] [geschafft]
  WinnerIntent:
    - wer (hat [das spiel] (gewonnen|verloren)|ist (der|die) (sieger|gewinner|siegerin|gewinnerin))
    - (habe ich gewonnen|hat <someone> gewonnen|[wie ist der|wie war der] endstand|[das|wie ist das] ergebnis|wie ist es ausgegangen)
    - wer (ist|war|wurde) {place} [geworden]
    - wer (ist|liegt|war) auf {place}
  LoserIntent:
    - wer (liegt (hinten|zurück)|verliert|hat die wenigsten punkte) [gerade]
  LeaderboardIntent:
    - ([die|<tell> die] (rangliste|tabelle|platzierungen)|auf welchem platz bin ich)
  RecordsIntent:
    - "[die|was sind die|<tell> die] (rekorde|bestenliste|highscores|bestleistungen|statistik|statistiken)"
    - "[was ist der|wie ist der|wer hat den|wer hält den|<tell> den] (rekord|highscore|bestwert)"
    - (wer hat (am meisten|am häufigsten) gewonnen|wie steht die serie|was war der beste zug)
    - nach (dem (rekord|highscore)|der bestenliste)
  StatsIntent:
    - "[<tell>|wie ist|was ist] meine (statistik|statistiken|bilanz|rekorde)"
    - (statistik|rekorde) (von|für) <someone>
    - (wie oft|wie viele spiele) (habe ich|hat <someone>) [schon] (gewonnen|gespielt|verloren)
    - werde ich besser
  RobotRecordIntent:
    - "[<tell>|wie ist|was ist] (meine|unsere) (bilanz|statistik) gegen <robot>"
    - wie oft (habe ich|hab ich|haben wir) [schon] (gegen <robot> (gewonnen|verloren)|<robot> geschlagen)
  BestScoreIntent:
    - "[<tell>|wie ist|was ist|was war] (mein (rekord|highscore|bester zug|bestwert|bestes ergebnis)|meine (bestleistung|beste punktzahl|höchste punktzahl))"

  # Questions about the table and the last move
  PlayersIntent:
    - (spieler|[<tell>] die (spieler|mitspieler|namen|reihenfolge)|spielerliste|wer (spielt|macht) [alles] mit|wer spielt|wie viele spieler (sind wir|gibt es|spielen mit))
    - wer ist [jetzt|gerade|als nächstes] (dran|an der reihe|am zug)
    - ((bin ich|ist <someone>) [jetzt] (dran|an der reihe)|wer (fängt an|würfelt [jetzt]|kommt (jetzt|als nächstes))|wie ist die reihenfolge)
    - (nenne mir alle (spieler|teilnehmer)|teilnehmer)
    - (wer (dran ist|an der reihe ist|mitspielt)|nach den spielern)
    - (wie sind die teams|wer macht pause)
    - "[jetzt ist] {player} (dran|an der reihe)"
    - "{player} (ist (dran|an der reihe)|du bist dran)"
  RobotLevelIntent:
    - (auf welcher stufe (spielt|ist|steht) {robot}|welche (stufe|schwierigkeit) (hat {robot}|ist das|ist eingestellt)|wie (gut|stark|schwer) (ist|spielt) {robot})
    - spielt {robot} auf {level}
  LastThrowIntent:
    - was (habe ich|hab ich|hast du|hat <someone>|wurde) [gerade|eben|zuletzt] (gewürfelt|geworfen)
    - ((was|wie) war (mein|der) [letzter|letzte] wurf|letzter wurf|was liegt [da|auf dem tisch]|was zeigen die würfel|welche (zahlen|würfel) (habe ich|liegen da))
    - (lies die würfel [<again>] vor|<tell> [<again>] (die|meine) (würfel|zahlen))
    - (was ist gefallen|wurf (ansagen|vorlesen))
  WhyIntent:
    - ((warum|wieso|weshalb) [das|denn]|was (heißt|bedeutet) das|erklär das|erkläre das|wie kommt das|welche würfel (zählen|haben gezählt))
    - (warum|wieso) (sind das|habe ich|gibt das) [nur] {number} [punkte]
  WhyBustIntent:
    - (warum|wieso) (habe ich|hat <someone>) (verloren|(alles|die punkte|meine punkte) verloren|keine punkte [bekommen]|nichts bekommen|einen fehlwurf)
    - (warum|wieso) ((war|ist) das ein <bust>|sind (meine|die) punkte weg|ist mein zug vorbei|<bust>)
    - (wo sind (meine|die) punkte [hin|geblieben]|was ist mit meinen (punkten|{points}) passiert)
  CanPassIntent:
    - (kann|darf) ich [schon|jetzt] (schreiben|aufhören|passen|werten)
    - warum (kann|darf) ich nicht (schreiben|aufhören)
    - (was passiert|was ist|was habe ich|was bekomme ich|wie viel habe ich|was) wenn ich [jetzt] (schreibe|aufhöre|passe|werte)
    - muss ich (würfeln|weiterwürfeln|nochmal würfeln)
  ReviewIntent:
    - wie [gut] (habe ich|hab ich|haben wir|hat <someone>) gespielt
    - ([eine] (analyse|spielanalyse|auswertung)|(analysiere|bewerte) mein spiel)
    - ((hatte ich|hatte <someone>) (glück|pech)|habe ich (gut gespielt|fehler gemacht)|was war mein größter fehler|was habe ich falsch gemacht)
  FairIntent:
    - (sind|waren) (die|deine) würfel [wirklich] (fair|zufällig|gezinkt|manipuliert)
    - ((die|deine) würfel sind (gezinkt|manipuliert|nicht fair)|ist das spiel (fair|manipuliert)|geht das mit rechten dingen zu|wer hatte mehr glück)
    - ((robo|der roboter|der computer) (schummelt|mogelt|betrügt) [doch]|(schummelt|mogelt) (robo|der roboter|der computer)|du schummelst|schummelst du)
  OtherSlipIntent:
    - "[was war|<tell>] (mein|der) (anderer|andere|zweiter|zweite|nächster|nächste) (fehler|patzer)"
    - (was habe ich (noch|sonst) falsch gemacht|noch (ein|mehr|andere) (fehler|patzer))
  HintIntent:
    - "[ein|einen|gib mir einen|ich brauche einen|hast du einen] (tipp|tip|hinweis|rat|ratschlag)"
    - was (soll ich [jetzt] (tun|machen)|würdest du [jetzt] (tun|machen)|empfiehlst du [mir]|rätst du mir|meinst du|ist [jetzt] (besser|der beste zug|am besten))
    - soll ich [lieber] (würfeln|weiterwürfeln|nochmal würfeln|schreiben|aufhören|weitermachen|werten|nachwürfeln|es riskieren|würfeln oder schreiben)
    - (lohnt sich das [risiko]|hilf mir bei der entscheidung|welche (würfel soll ich behalten|soll ich nachwürfeln))
    - nach einem tipp
  OddsIntent:
    - "[meine|die|wie stehen (meine|die)|wie sind (meine|die)] chancen"
    - "[wie hoch ist die|wie groß ist die] (wahrscheinlichkeit|chance) (für einen fehlwurf|zu gewinnen)"
    - (wahrscheinlichkeit|wie (hoch|groß) ist die (wahrscheinlichkeit|chance))
    - (wie (hoch|groß) ist das risiko|wie riskant ist das|wie wahrscheinlich ist ein <bust>|was passiert wenn ich (würfle|weiterwürfle))

  # Questions about the game
  AboutIntent:
    - (was ist das [für ein spiel]|worum geht es|was spielen wir|wie (geht|funktioniert) (das|das spiel|dieses spiel)|wie (spielt man|spiele ich|wird gespielt) [das])
    - wie (spielt man|geht|funktioniert) {variant}
    - wie spielt man {game}
    - (erklär es (kurz|einfach)|die kurzfassung)
    - wie (funktioniert|geht) {game}
  RulesIntent:
    - "[die|<tell> die|(was|wie) sind die|wie lauten die|wie gehen die] (regeln|spielregeln)"
    - ([die] (anleitung|spielanleitung)|(regeln|spielregeln) (erklären|vorlesen)|lies [mir] die regeln vor)
    - (erklär|erkläre) [mir|uns] [<again>] (die regeln|die spielregeln|das spiel)
    - <would> [mir|uns] (die regeln|das spiel) erklären
    - "[die] regeln (von|für|zu) ({topic}|{game}|{nearest})"
    - ((erklär|erkläre) [mir]|was (ist|sind|bedeutet|bedeuten|heißt)) {topic}
    - ((erklär|erkläre) [mir]|was ist) ({game}|{nearest})
    - wie (funktioniert|funktionieren|geht) {topic}
    - (nach den regeln|wie die regeln sind|ich kenne die regeln nicht)
  TargetIntent:
    - (bis (wie viel|wieviel|wohin|wie viele punkte) (spielen wir|geht es|geht das spiel)|wie viele punkte braucht man [zum sieg|zum gewinnen]|wann ist das spiel (zu ende|vorbei)|wie hoch ist das ziel|wie lange dauert ein spiel)
  WorthIntent:
    - (was|wie viel|wie viele punkte) (bringt|bringen|zählt|zählen|geben|gibt es für) ({dice}|[ein|eine] {hand})
    - (was|wie viel) (ist|sind) ({dice}|[ein|eine] {hand}) wert
    - (was (zählt|bringt punkte|gibt punkte)|wie (wird gezählt|bekomme ich punkte)|welche kombinationen gibt es)
  HouseRulesIntent:
    - ([unsere|was sind unsere|<tell> unsere] hausregeln|welche regeln gelten|(mit|nach) welchen regeln spielen wir)
  RuleListIntent:
    - welche (regeln|hausregeln|einstellungen) ((kann (ich|man)|können wir) ändern|gibt es)
    - (was (kann (ich|man)|können wir) (ändern|einstellen)|(regeln|hausregeln) ändern|einstellungen)
  GamesIntent:
    - (welche|was für) [anderen|andere] spiele (gibt es|hast du|kennst du|kann ich spielen) [noch]
    - ([gibt es] andere spiele|spiele|[ein] anderes spiel [spielen]|spiel wechseln|was (kann (ich|man)|können wir) [noch] spielen|spielmodi)
    - (spieleliste|welche (varianten|modi) gibt es)
    - spiele (auflisten|anzeigen|nennen)
  OptionsIntent:
    - (was (kann|darf) ich [alles|noch] (sagen|fragen|tun|machen)|was kannst du [alles]|optionen|befehle|welche (befehle|möglichkeiten|optionen) (gibt es|habe ich)|menü|hauptmenü)
  WhoAreYouIntent:
    - (wer bist du|wie heißt du|was bist du|bist du ein (roboter|mensch)|mit wem (spreche|spiele) ich)

  # Remarks that sound like moves. None of these throws in mid-turn.
  WhereIntent:
    - (wo (waren wir|war ich|sind wir) [stehen geblieben|stehengeblieben]|[das|mein|letztes] spiel (fortsetzen|laden)|setze das spiel fort|wir sind wieder da|was ist los|zusammenfassung)
  ReadyIntent:
    - ([ich bin|wir sind] (bereit|startklar|so weit)|start|starten|starte|anfangen|beginnen|spielen|loslegen|[es] kann losgehen|fang an|leg los|fangen wir an)
    - (<lets> (anfangen|beginnen|starten|spielen|loslegen)|(starte|beginne) [das] spiel|[das] spiel (starten|beginnen)|<lets> ein spiel spielen)
    - spielbeginn
  MyTurnIntent:
    - (ich bin [jetzt] dran|jetzt ich|mein zug)
  NotThatIntent:
    - "[nein] [noch] nicht (schreiben|werten|aufhören|nachwürfeln|weitermachen)"
    - ([noch] nicht würfeln|ich will [noch] nicht (schreiben|aufhören)|schreib noch nicht|würfle noch nicht)
    - "{dice} nicht (nachwürfeln|behalten)"
    - (ich würfle nicht|ich schreibe [noch] nicht|nicht (nochmal|noch mal)|bloß nicht (aufhören|schreiben|würfeln))
  MisheardIntent:
    - ([nein] ich wollte [doch] (schreiben|aufhören)|ich wollte [gar] nicht würfeln|ich habe schreiben gesagt)
    - "[nein] das habe ich [so|gar] nicht (gesagt|gemeint)"
    - "[nein] (du hast|das hast du) [mich] falsch verstanden"
    - (nein warte|nein halt|nein moment|[nein] das war falsch)
  HelloIntent:
    - ((hallo|hallöchen|moin|servus) [zusammen]|hi|hey|hallihallo|grüezi|tach|grüß (dich|gott)|guten (morgen|tag|abend)|wie geht es dir|wie geht's|huhu)
  ThanksIntent:
    - (danke [schön|sehr|dir]|dankeschön|(vielen|besten|herzlichen) dank|merci)

  # Amazon supplies the usual phrases for these. The samples here are extra.
  AMAZON.YesIntent:
    - (los|los geht's|los gehts|auf geht's|mach das|mach mal|warum nicht|na los|von mir aus)
    - ja (neu anfangen|neues spiel|neu starten|beenden|löschen)
    - (das ist in ordnung|ja das (möchte|will) ich|ja starte ein neues spiel)
    - (ich (bestätige|stimme zu)|das ist korrekt)
  AMAZON.NoIntent:
    - (noch nicht|jetzt nicht|bloß nicht|[nein] (wir spielen weiter|lass das spiel [so|laufen]|nicht (neu anfangen|beenden|löschen)))
    - (ich habe es mir anders überlegt|nicht neu starten)
    - (nein weiterspielen|zurück zum spiel|lass alles so wie es ist)
    - (das möchte ich nicht|tu das nicht|nicht einverstanden|nein alles so lassen)
  AMAZON.ResumeIntent: [(weitermachen|weiter machen|mach weiter|ich mache weiter|weiter geht's|<lets> weitermachen)]
  AMAZON.NextIntent: []
  AMAZON.StartOverIntent:
    - "[starte|beginne|<play>] <new_game>"
    - (neues spiel|neue (partie|runde)) [starten|beginnen|anfangen]
    - <lets> (<new_game> [starten|anfangen|beginnen|spielen]|(neu|von vorne) (anfangen|beginnen|starten))
    - (starte (ein|neues) spiel|ein spiel starten|[das] spiel (neu starten|zurücksetzen)|starte das spiel neu)
    - (beginne das spiel erneut|spiel erneut starten|nochmal neu)
  AMAZON.RepeatIntent:
    - (wie war das|was war das|was ist passiert|das habe ich nicht gehört)
    - (noch mal|nochmal) zum mitschreiben
  AMAZON.PauseIntent:
    - (warte [mal|kurz]|[einen] (moment|augenblick) [mal]|sekunde|lass mich überlegen|kurze pause|wir machen [eine|kurz] pause|bin gleich zurück|das essen ist fertig|spiel pausieren)
    - spiel (anhalten|unterbrechen)
  AMAZON.HelpIntent:
    - (ich (verstehe das nicht|weiß nicht weiter|komme nicht klar|bin neu hier)|was muss ich [jetzt] (tun|machen|sagen)|was soll ich sagen|und jetzt|wie geht es weiter)
  AMAZON.StopIntent:
    - ((schluss|genug|das reicht) für heute|wir (spielen|machen) (morgen|später) weiter|[das] spiel (speichern|verlassen|schließen)|speichern und beenden|ich muss (los|gehen)|wir hören auf|feierabend)
    - beende (die app|den skill)
  AMAZON.CancelIntent: []
  AMAZON.NavigateHomeIntent: []
  AMAZON.FallbackIntent: []

types:
  DICE:
    <face>: (die|der|eine|meine|nur die) ~
    (sechs|drei) einsen: die ~
    <<: &several
      <faces>: (die|den|meine|alle|beide|die beiden) ~
      <facers>: (die|den|einen|alle|meine) ~
      (zwei|vier|fünf) <faces>: die ~
      (drei|sechs) (zweien|dreien|vieren|fünfen|sechsen): die ~
      (zwei|drei|vier) <facers>: die ~
      (zweimal|dreimal|viermal) die <face>: nur ~
      <place>n würfel: den ~
      den <place>n: nur ~
      würfel <face>: den ~
      (niedrigste|höchste|kleinste|größte): (die ~|den ~n [würfel])
      paar: das ~
      drilling: den ~
      alles: alle würfel
  SOME_DICE:  # without those that are also a number or a house rule
    (die|eine) <face>: nur ~
    <<: *several
  FACE:
    <face>: nummer ~
  COUNT:
    (zweit|dritt|viert|fünft|sechst|siebt|acht|neunt|zehnt): ~ hier
  AMAZON.FirstName:
    (mama|papa|mami|papi|mutti|vati|oma|opa|omi|opi|onkel|tante): ~s
  COMBINATION: &combinations  # those that can have a value of their own
    three_pairs: [drei paare, drei pärchen]
    four_of_a_kind: [vierling, (viererpasch|vier gleiche)]
    five_of_a_kind: [fünfling, (fünf gleiche|fünferpasch)]
    six_of_a_kind: [sechsling, sechs gleiche]
    four_and_pair: [vierling und paar, vierling mit paar]
    full_house: [full house, volles haus]
    straight: [straße, große straße]
    two_triplets: [zwei drillinge, doppelter drilling]
  HAND:
    <<: *combinations
    pair: [paar, (pärchen|zwilling)]
    two_pairs: [zwei paare, zwei pärchen]
    three_of_a_kind: [drilling, (dreierpasch|drei gleiche)]
    short_straight: [kleine straße, kurze straße]
  LONE_BOX: &lone_boxes  # those that are neither dice nor a combination of Ten Thousand
    three_of_a_kind: [dreierpasch, dreier pasch]
    small_straight: [kleine straße, kurze straße]
    large_straight: [lange straße, fünf in folge]
    chance: [chance, chance feld]
  BOX:
    <<: *lone_boxes
    ones: [einser, einsen]
    twos: [zweier, zweien]
    threes: [dreier, dreien]
    fours: [vierer, vieren]
    fives: [fünfer, fünfen]
    sixes: [sechser, sechsen]
    four_of_a_kind: [viererpasch, (vierer pasch|vierling)]
    full_house: [full house, volles haus]
    large_straight: [große straße, lange straße]
    five_of_a_kind: [fünferpasch, (fünfer pasch|fünfling|fünf gleiche|kniffel)]
  POINTS:
    points:
      - tausend
      - (fünfzig|hundert|hundertfünfzig)
      - <digit>hundert[fünfzig]
      - (ein|zwei|drei|vier)tausend[<digit>hundert][fünfzig]
  TURN:
    "1": [erste, erste(r|n)]
    "2": [zweite, zweite(r|n)]
    "3": [dritte, dritte(r|n)]
    "4": [vierte, vierte(r|n)]
    "5": [fünfte, fünfte(r|n)]
    "6": [sechste, sechste(r|n)]
    "7": [siebte, siebte(r|n)]
    "8": [achte, achte(r|n)]
    "9": [neunte, neunte(r|n)]
    "10": [zehnte, zehnte(r|n)]
    "11": [elfte, elfte(r|n)]
    "12": [zwölfte, zwölfte(r|n)]
    "13": [dreizehnte, dreizehnte(r|n)]
    "14": [vierzehnte, vierzehnte(r|n)]
    "15": [fünfzehnte, fünfzehnte(r|n)]
    "16": [sechzehnte, sechzehnte(r|n)]
    "17": [siebzehnte, siebzehnte(r|n)]
    "18": [achtzehnte, achtzehnte(r|n)]
    "19": [neunzehnte, neunzehnte(r|n)]
    "20": [zwanzigste, zwanzigste(r|n)]
    "-1": [letzte, (letzte(r|n)|vorige|vorige(r|n))]
  PLACE:
    first: [erster, (erste|als erster|als erste|platz eins|dem ersten platz)]
    second: [zweiter, (zweite|als zweiter|als zweite|platz zwei|dem zweiten platz)]
    third: [dritter, (dritte|als dritter|als dritte|platz drei|dem dritten platz)]
    last: [letzter, (letzte|zuletzt|als letzter|als letzte|dem letzten platz)]
  OTHER_GAME:
    scorecard: [dreizehn felder, scorecard]
    <<: &other_games
      kniffel: [kniffel, kniffeln]
      yahtzee: [yahtzee, yacht]
      yatzy: [yatzy, jatzy]
      generala: [generala, general]
      poker_dice: [würfelpoker, würfel poker]
      ten_thousand: [berliner macke, greed]
      zonk: [macke, zonk]
      farkle: [farkle, farkel]
      zilch: [zilch, zilsch]
  VARIANT:
    <<: *other_games
    five_thousand: [fünftausend, fünf tausend]
  ROBOT:
    robot_1: [robo, (roboter|computer|der roboter|den roboter|der computer|den computer|die maschine|robo eins)]
    robot_2: [robo zwei, (roboter zwei|der zweite roboter|den zweiten roboter)]
    robot_3: [robo drei, (roboter drei|der dritte roboter|den dritten roboter)]
  GAME:
    scorecard: [dreizehn felder, (scorecard|das spiel mit dreizehn feldern)]
    ten_thousand: [zehntausend, (zehn tausend|das hauptspiel|sechs würfel)]
    three_dice: [drei würfel, das spiel mit drei würfeln]
    five_dice: [fünf würfel, das spiel mit fünf würfeln]
  LEVEL:
    easy: [leicht, (leichten|leichte|leichtesten|einfach|einfachen|einfache|einfachsten|schwachen|schwächsten|anfänger)]
    normal: [normal, (normalen|mittel|mittleren)]
    hard: [schwer, (schweren|schwere|schwersten|schwierig|schwierigen|starken|stärksten|profi)]
  TOPIC:
    turns: [ein zug, (schreiben|das schreiben|werten|nachwürfeln|die würfelwahl)]
    scoring: [die wertung, (wertung|die felder|die punktewertung|die zählweise|ein pasch|eine straße|ein drilling|ein full house)]
    busting: [ein fehlwurf, (fehlwurf|den fehlwurf|fehlwürfe|eine niete|die strafe)]
    hot_dice: [heiße würfel, (die heißen würfel|hot dice)]
    getting_in: [der einstieg, (den einstieg|einstieg|rauskommen|das minimum)]
    continuing: [weitermachen, (das weitermachen|übernehmen|neue würfel)]
    bonus: [der bonus, den bonus]
    joker: [der joker, (den joker|ein joker)]
    winning: [gewinnen, (das ziel|die letzte runde|das spielende)]
  SWITCH:
    "on": [an, (einschalten|anschalten|anmachen|aktivieren|aktiviere|erlaube|mit)]
    "off": [aus, (ausschalten|abschalten|ausmachen|deaktivieren|deaktiviere|ohne|keine)]
  OWN_DICE:
    own_dice: [echten würfeln, (eigenen würfeln|mitschreiben|punkte mitschreiben)]
  QUICK:
    quick: [kurzes, schnelles]
  LONE_STEP:  # those that need no other words
    "-1": [leichter, einfacher]
    "1": [schwerer, schwieriger]
  STEP:
    "-1": [leichter, (einfacher|schwächer|zu (schwer|gut|stark)|senken|runter|verringern)]
    "1": [schwerer, (schwieriger|stärker|zu (leicht|einfach|schwach)|erhöhen|hoch)]
  SPEED:
    "-1": [langsamer, (zu schnell|nicht so schnell)]
    "0": [normales tempo, (normale geschwindigkeit|(sprich|rede) (normal|wieder normal))]
    "1": [schneller, (zu langsam|beeil dich)]
  PREFERENCE:
    expert: [profimodus, (expertenmodus|profi modus|experten modus|experte)]
    sounds: [geräusche, (töne|sounds|soundeffekte|ton|(geräusche|töne|ton) ein)]
    auto_roll: [automatik, (automatisches würfeln|autowurf|automatisch würfeln|würfle automatisch|automatik ein)]
  DAILY_RECORD:
    streak: [serie, (aktuelle serie|tage in folge)]
    longest_streak: [längste serie, beste serie]
    best: [beste tagesaufgabe, beste aufgabe]
    against_par: [bilanz gegen die vorgabe, vorgabe]
  DAY:
    today: [heute, heutige]
    yesterday: [gestern, gestrige]
    week: [woche, (diese woche|letzten sieben tage)]
  RULE_SET:
    standard: [standard, (normale|normalen|üblichen)]
    classic: [klassische, (klassisch|klassischen|traditionelle|traditionellen)]
    farkle: [farkle, farkel]
    zilch: [zilch, zilsch]
  PLAIN_RULE: &plain_rules  # without those that are also dice to reroll
    target: [ziel, (zielpunktzahl|punkteziel|spielziel)]
    entry: [einstieg, (eröffnung|rauskommen)]
    finish: [spielende, zieleinlauf]
    last_round: [letzte runde, (letzter runde|schlussrunde)]
    exact_finish: [punktlandung, genaues ziel]
    choosing: [würfelwahl, (würfel wählen|würfel auswählen|selbst wählen)]
    hot_dice: [heiße würfel, heißen würfeln]
    hot_dice_may_pass: [schreiben bei heißen würfeln, aufhören bei heißen würfeln]
    continuing: [weitermachen, übernehmen]
    six_ones_win: [sechs einsen, lauter einsen]
    straight: [straßen, (straße|große straße)]
    three_pairs: [drei paare, (drei paaren|drei pärchen)]
    four_and_pair: [vierling und paar, vierling mit paar]
    sets: [pasche, große pasche]
    set_of_4: [vierling, (vier gleiche|viererpasch)]
    set_of_5: [fünfling, fünf gleiche]
    set_of_6: [sechsling, sechs gleiche]
    two_triplets: [zwei drillinge, zwei drillingen]
    full_house: [full house, volles haus]
    all_alike_win: [lauter gleiche, (alle gleich|alle würfel gleich|jeder sechsling)]
    low_straight: [untere straße, "(eins bis fünf|straße [von] eins bis fünf)"]
    high_straight: [obere straße, "(zwei bis sechs|straße [von] zwei bis sechs)"]
    no_score: [sechs würfel ohne punkte, sechs nieten]
    smallest_bank: [minimum, (mindestpunktzahl|minimum zum schreiben)]
    penalty: [strafe, "(strafpunkte|drei (fehlwürfe|farkles|zilchs) [in folge])"]
    dice: [zahl der würfel, (anzahl der würfel|würfelanzahl)]
    five_dice: [nur fünf würfel, (nur fünf würfeln|fünf würfeln)]
    six_dice: [allen sechs würfeln, (wieder sechs würfel|sechs würfeln)]
    keep_asks: [nachfrage, nachfrage beim behalten]
    called: [wort für fehlwurf, name für fehlwurf]
    called_bust: [wort fehlwurf, name fehlwurf]
    called_farkle: [wort farkle, name farkle]
    called_zilch: [wort zilch, name zilch]
    <<: &stated
      sets_double: [verdopplung, verdoppelten paschen]
      sets_add: [addierte pasche, addierten paschen]
      sets_flat: [pauschale pasche, pauschalen paschen]
      short_straights: [kleine straßen, (kleinen straßen|kleine straße)]
      first_past: [sofortsieg, sofortiger sieg]
  RULE:
    <<: *plain_rules
    six_ones_win: [sechs einsen, (lauter einsen|fünf einsen)]
    three_ones: [drei einsen, drei einser]
  STATED_RULE:  # those whose words alone turn them on
    <<: *stated
    short_straights: [kleine straßen, kleinen straßen]
    five_dice: [wir benutzen fünf würfel, wir nehmen fünf würfel]
    six_dice: [wir benutzen sechs würfel, wir nehmen sechs würfel]
    keep_asks: [frag bevor du weiterwürfelst, frag nach dem behalten]
    called_bust: [wir nennen es fehlwurf, wir sagen fehlwurf]
    called_farkle: [wir nennen es farkle, wir sagen farkle]
    called_zilch: [wir nennen es zilch, wir sagen zilch]
  SETTING:
    "on": [an, (ein|einschalten|anschalten|aktivieren|erlauben|erlaubt|zählen)]
    "off": [aus, (ausschalten|abschalten|deaktivieren|verboten|zählen nicht)]
    exact: [genau, exakt]
    last_round: [mit letzter runde, mit schlussrunde]
    may_pass: [darf man schreiben, kann man schreiben]
    must_roll: [muss man würfeln, muss man weiterwürfeln]
    win: [gewinnen, (gewinnt|gewinnen das spiel)]
    first_past: [sofort, mit sofortsieg]
    double: [verdoppeln, verdoppelt]
    add: [addieren, addiert]
    flat: [pauschal, fest]
    asks: [mit nachfrage, fragt nach]
    throws: [ohne nachfrage, würfelt weiter]
    nothing: [kosten nichts, (zählen nichts|bringen nichts)]
