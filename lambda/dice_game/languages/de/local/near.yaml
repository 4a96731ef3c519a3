# Word lists for near matches in German. English's file explains each one.

compare: letters

fillers:
  - (äh|ähm|öh|hm|hmm|ach|oh|na|na ja|naja|na gut|na dann|also|so|und|dann|jetzt|hey|hallo|okay|ok|gut|alles klar|sorry|entschuldigung|tja|ey|du|alexa)
  - (ja|klar|komm|komm schon|ach komm|los|sag mal|ich glaube|ich glaub|ich denke|weißt du was|egal|nee|nein|nö|moment)
  - (einfach|mal|doch|lieber|nur)
leads:
  - (kannst du [mal|uns|mir]|könntest du [mal|uns|mir]|können wir [mal]|lass uns [mal|doch])
  - ((er|sie) soll|du sollst|dass (ich|wir))  # as after "Alexa, sag Meister Würfel"
  - (ich (will|möchte|würde|hätte)|wir (wollen|möchten|würden)) [gern|gerne|jetzt|lieber|mal]
tails:
  - (will|möchte|wollen|möchten)
  - (dann|jetzt|mal|doch|danke|für mich|für uns|diesmal|heute|okay|ok|schnell|eben|halt|einfach|alexa|lieber|eigentlich|denn|gerade|grad|so|ja|sofort)

only_alone: [ich, "nein", nochmal, noch mal, fertig, weiter, los, gut, genau, richtig, sicher, klar, falsch, aus, ende, halt, passe,
  reicht, zurück, nichts, nix, wurf, würfel, spielen, start, risiko, egal, stimmt, allein, einer, nächster, nächste, passen, rollen]

slips: {nen: einen, ne: eine, nich: nicht, net: nicht, grad: gerade, is: ist}

examples: {number: drei, seat: zwei, count: dritt, names: sam, name: sam, player: sam, mover: sam, dice: die fünfen,
  some_dice: die fünfen, face: fünf, hand: straße, points: tausend, place: zweiter, robot: robo, game: fünf würfel,
  nearest: kniffel, variant: farkle, stated: sofortsieg, plain_rule: ziel, level: leicht, topic: das, switch: an,
  rules: klassische, rule: ziel, setting: an}

named_by:
  ReviewIntent: gespielt analyse analysiere bewerte glück pech fehler falsch
  RollIntent: >
    würfeln würfel würfle würfele wurf wirf werfen werfe werf roll rolle rollen schüttel schütteln schüttle risiko
    riskier riskiere riskieren zocken zocke zock wage wagen nochmal weiterwürfeln becher glück ganze knobeln schmeiß
    würfelt würfelwurf würfelbecher würfelvorgang kullern purzeln wag
  PassIntent: &pass >
    schreiben schreib schreibe aufschreiben gutschreiben anschreiben eintragen trag trage notieren notier notiere
    sichern sicher sichere werten werte wert passe passen reicht reichen genug genügt nehme nehm behalte behalten bleibe
    bleib bleibt zufrieden hör höre abgeben kassieren konto zettel lass lassen mitnehmen bank bunkern einsacken sack
    verbuchen verbuche anrechnen speichere weitergeben übergeben abschließen auswerten schreibs schreibt genügen langts
    kassiere
  TakeItIntent: *pass
  TakePointsIntent: *pass
  TakeOfferIntent: >
    übernehmen übernehme übernehm übrigen restlichen rest weiter weitermachen angebot aufbauen bau restwürfeln übrig
  FreshDiceIntent: neue neuen frische frischen frisch null sechs eigenen ablehnen lehne verzichte
  KeepIntent: >
    behalten behalte behalt halten halte liegen stehen raus bleiben außer sperren sperre beiseite festhalten zurücklegen
    bleibt
  RerollIntent: nachwürfeln nach neu nochmal tauschen tausch tausche weg ersetze erneut wiederholen becher werfen wurf
  UndoIntent: >
    rückgängig zurück zurücknehmen versehen vertan widerrufen widerrufe stornieren storniere ungeschehen eintrag undo
  AMAZON.YesIntent: >
    ja jawohl jep klar okay ok gerne sicher natürlich genau richtig einverstanden unbedingt freilich logo positiv
  AMAZON.NoIntent: nein nee ne nö nicht bloß keinen ablehnen lehne nix quatsch versehen anders behalten
  AMAZON.ResumeIntent: weiter weitermachen fortsetzen weiterspielen
  AMAZON.StartOverIntent: >
    neu neues neue vorne vorn neustart neuen neuem neuanfang anfang spielanfang null zurücksetzen restart resetten
    frisches frisch
  ReadyIntent: >
    bereit start starte starten anfangen fang fangen beginnen beginne loslegen losgehen los eröffne eröffnen startschuss
    anpfiff spielen
  WhereIntent: wo fortsetzen stehen spielsituation lage faden stelle
  StartIntent: >
    spieler spielern personen leute mitspieler zu sind spielen revanche runde partie nochmal und namen heißen rückspiel
    weiteres nächstes denselben leuten teilnehmer teilnehmern spielerinnen anzahl eins
  SoloIntent: allein alleine solo nur einzige einzelspielermodus solospiel mitspieler außer
  PlayIntent: spiel spiele spielen starte wechsle lust partie wähle spielmodus wechsel wechseln öffne modus
  DailyIntent: tagesaufgabe tages heutige tägliche
  PracticeIntent: üben training trainieren
  QuickGameIntent: >
    kurz kurze kurzes schnell schnelle schnelles kurzen kurzversion blitzspiel kurzspiel schnellspiel schnellmodus
    flottes fixe
  PlayRobotIntent: robo roboter computer dich dir maschine ki gegner computergegner rechner bot gegen duell
  EndGameIntent: >
    beenden beende abbrechen brich aufgeben verwerfen annulliere annulliert abzubrechen brechen geben lösch
  FinishNowIntent: >
    abrechnen sieger gewinner gewinnt gewonnen beenden schluss endabrechnung endstand auswerten vorzeitig
  AddPlayerIntent: >
    mit mitspielen mitmachen hinzu hinzufügen dazu dabei auch mitspielt mitspielerin mitspieler spielerin spielerliste
    liste aufnehmen ergänze einsteigen anmelden mitwürfeln addiere hinzuzufügen
  AddRobotIntent: hinzu hinzufügen dazu auch mitspielen bot mitmachen ergänzen gegner
  RemovePlayerIntent: raus entferne entfernen streich aus gehen mehr austragen abmelden verlässt löschen ohne
  SkipPlayerIntent: überspring überspringe überspringen aus aussetzen auslassen aussetzt skip übergeh nächsten ohne
  RenameIntent: heißt heiße nenn nenne name namen umbenennen statt genannt
  GoFirstIntent: >
    anfangen fängt beginnen beginnt zuerst erste erster anfängt anfang startspieler ersten erstes eröffnen starten
  DrawIntent: auswürfeln auslosen lose anfängt beginnt knobeln stechen zufall zufälligen startspieler beginnen anfang
  SetLevelIntent: stufe level schwierigkeit stell
  EasierIntent: leichter einfacher schwächer runter zu leichteren schlechter dümmer senken leicht einfach
  HarderIntent: schwerer schwieriger stärker zu besser stärkeren schlauer hoch
  ExpertIntent: profimodus expertenmodus profi experte experten profis
  TalkLessIntent: weniger kurz kürzer kurze knappere ausführlichkeit laber nötigste kommentare viel
  FasterIntent: schneller
  SlowerIntent: langsamer
  UsualSpeedIntent: tempo geschwindigkeit
  SoundsIntent: geräusche töne sounds
  TeachIntent: bei beibringen tutorial
  RealDiceIntent: echte echten eigene eigenen mitschreiben
  PlayVariantIntent: spiel spiele spielen
  UseRulesIntent: regeln variante version regelsatz klassisch
  SetTargetIntent: bis ziel siegpunkte siegpunktzahl punktelimit sieg gewinnen
  SetRuleIntent: an aus ein zählen aktivieren setz setze ziel

moves:
  RollIntent: gib gebe geb schreiben schreib aufschreiben warte moment neue frische lies zeig wiederhole aufhören reicht
  PassIntent: &bank würfeln würfle nochmal warte moment spiel weiter
  TakeItIntent: *bank
  TakePointsIntent: *bank
  TakeOfferIntent: neue frische warte
  FreshDiceIntent: weitermachen warte spiel
  KeepIntent: warte schreiben außer
  RerollIntent: warte behalten behalte außer
  AMAZON.YesIntent: warte aber schreiben
  AMAZON.NoIntent: warte aber schreiben würfeln
  AMAZON.ResumeIntent: warte stopp
  ReadyIntent: warte essen neu neues

negations: nicht nichts nie niemals kein keine keinen keiner ohne bloß
remarks: >
  wenn falls ob weil bevor nachdem als war waren hatte hatten hattest hat hast gewürfelt geschrieben geworfen gesagt sagt sagte
  immer meistens manchmal gestern morgen damals früher neulich letztes letzte vorhin später sollte solltest müsste vielleicht
  wahrscheinlich fast überlege überlegen frage eigentlich oder dein deine deinen jemand alle warum wieso wäre hättest man gleich nachher
# So does a participle.
past: '(ab|an|auf|aus|raus|weg|zurück)?ge(?!nügt)\w{3,}t'
about_others: er ihn ihm ihr euch jemand niemand was wer wo welche oma opa mama papa
question_words: was wer wie wo wann warum wieso welche welcher welchen soll sollen sollte ist sind war hat hast habe kann darf muss willst würdest
also_orders: ""
subjects: ich du wir

everyday: >
  aber alle also auch bisschen da dann das dem den denn der die doch ein eine einen einfach einmal es gern gerne halt hier
  beide beiden darfst kannst rest restliche restlichen ruhig gleich eben ganz erst
  ich jetzt klar lieber mal mir mich natürlich noch nur schon schön so uns und wieder wir zu

decoys:
  - (gib|reich) mir [mal] (das salz|die chips|die fernbedienung|den stift|das wasser)
  - (schreib (oma|ihr|ihm) eine (nachricht|karte)|ich muss noch (einen brief|eine mail|die einkaufsliste) schreiben)
  - (zwiebeln würfeln|den käse würfeln|würfelzucker|eiswürfel|der würfel ist runtergefallen|wirf das (weg|in den müll))
  - (wie wird das wetter|wie spät ist es|stell einen timer|spiel musik|mach das licht (an|aus)|lauter|leiser|erzähl einen witz)
  - (wer will (kaffee|tee|was trinken)|ich habe hunger|ich bin müde|gut gemacht|(guter|schöner) wurf|viel glück|so ein pech|oh nein|wow)
