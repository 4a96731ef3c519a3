# A stand-in for what Amazon supplies in German. English's file explains each part.

intents:
  AMAZON.YesIntent:
    - (ja|jawohl|jep|jap|jup|joa|klar|na klar|okay|ok|gerne|gern|sicher|natürlich|genau|richtig|stimmt|korrekt|einverstanden|in ordnung|gut|alles klar|auf jeden fall|unbedingt|selbstverständlich|absolut|bestätigen|meinetwegen|yes)
    - ja (gerne|gern|klar|genau|sicher|natürlich|okay|doch|ja|danke|mach das|das stimmt|ich will|will ich|auf jeden fall)
    - (das (stimmt|ist richtig)|ich bin sicher|sehr gerne|aber (ja|sicher|klar)|klingt gut|gute idee)
  AMAZON.NoIntent:
    - (nein|nee|ne|nö|nope|niemals|falsch|negativ|lieber nicht|besser nicht|doch nicht|eher nicht|auf (keinen|gar keinen) fall|keinesfalls|heute nicht|vielleicht später|lass mal|lass es|lass das)
    - (nein|nee) (danke|nein|lieber nicht|doch nicht|will ich nicht|lass mal|das stimmt nicht)
    - (das (stimmt nicht|ist falsch|will ich nicht)|ich glaube nicht|ich will nicht)
  AMAZON.ResumeIntent: [(weiter|fortsetzen|fortfahren|fahre fort)]
  AMAZON.NextIntent: [(nächster|nächste|nächstes|überspringen|der nächste)]
  AMAZON.StartOverIntent:
    - (neustart|neu starten|starte neu|neu anfangen|neu beginnen|[nochmal|noch mal|alles] von (vorne|vorn) [anfangen|beginnen]|fang (neu|von vorne) an|zurücksetzen|reset)
  AMAZON.RepeatIntent:
    - (wiederholen|wiederhole [das|die frage]|wiederhol das|wiederholung|kannst du das wiederholen|(sag|sage) [das|es] (nochmal|noch mal|noch einmal))
    - (wie|was|hä|was hast du gesagt|ich habe (dich|das|es) nicht verstanden|wie war die frage)
  AMAZON.PauseIntent: ["(pause|pausieren|pausiere|anhalten|unterbrechen|mach [eine] pause)"]
  AMAZON.HelpIntent:
    - (hilfe|hilf (mir|uns)|helfen|kannst du (mir|uns) helfen|(ich brauche|wir brauchen) hilfe|help)
  AMAZON.StopIntent:
    - (stopp|stop|halt|aus|ende|schluss|aufhören|hör auf|ausschalten|ruhe|sei (still|ruhig|leise)|schließen|ich (will|möchte) aufhören|das war's|das wars)
    - (tschüss|tschüs|tschau|ciao|auf wiedersehen|bis (bald|später|morgen|dann|zum nächsten mal)|gute nacht|mach's gut)
  AMAZON.CancelIntent: [(abbrechen|abbruch|vergiss es|egal|brich ab)]
  AMAZON.NavigateHomeIntent: [(startseite|zur startseite)]

exits: [beenden, verlassen]

never_names: >
  aber alle alles als also am an auch auf aus bei bin bis bist da dann das dass dein dem den denn der
  des die diese dir doch du ein eine einen einem einer er es für gar gegen geht gerade gibt habe hab haben hat
  heute hier ihr im in ist jetzt kann kein keine mal man mehr mein meine mit muss nach nicht nichts noch nur ob oder
  ohne schon sie sind so soll spiel spielen spieler punkte regeln würfel um uns und vom von war waren warum was
  weiter wenn wer wie wieder wieso will wir wird wo zu zum zur äh ähm okay na nie immer jemand niemand beide dich
  punktzahl punktestand spielstand keinen keiner mitspieler computerspieler mensch gestern morgen verloren gewonnen
  hallo hallöchen hallihallo moin servus grüß grüezi tach guten abend zusammen

naming_words: heiße heißt heißen hinzu hinzufügen mitspielen mitmachen name namen nenn nenne umbenennen

also_names: mark
swallowed: ja nein stopp abbrechen ich mich
name_lists: [de_DE.first_names, de_AT.first_names, tr_TR.first_names, en_GB.first_names, en_US.first_names, en_IN.first_names]
unframing: der die das den und

slips: {nen: einen, ne: eine, nich: nicht, net: nicht, grad: gerade, is: ist}
negations: nicht nichts nie niemals kein keine keinen keiner ohne kaum selten
remarking: gestern neulich damals früher hatte hatten war waren gab immer
stopping: aufhören schluss genug außer bis
questions: >
  (?!.*\b(^(kann|darf)\ (?!ich|man)|kannst|könntest|können|könnten|würdest|machst|wollen|bitte|wie\ wär)\w*\b)
  (.*\?\s*$ | .*\b(wenn|falls|ob|würde\ ich|ich\ .*würde(?!\ gern)|meistens|du\ .*\bimmer)\b | \W*(was|wer|wie|wo|wann|warum|wieso|welche.?|soll|sollte|muss\ ich|ist|hat|hast|(?!danke)\w{3,}e\ ich|\w+st\ du|kann|darf)\b)

suggestions: [würfeln, schreiben, weitermachen, neue würfel, "behalte {dice}", "{dice} nachwürfeln", "als {box} eintragen", "{box} streichen",
  rückgängig, hilfe, optionen, tagesaufgabe, gegen robo spielen, punkte mitschreiben, "spiele {game}", "{number} spieler"]

before_wake_words: [hey, ok, okay, hallo]
invoking:
  - (frag|frage|sag|sage) {skill} [nach]
  - (öffne|starte|spiele|spiel) {skill} [und]
  - "{skill} [öffnen|starten]"

words:
  and: und
  articles: die eine den einen
  ones: ein eine einen einer eins
  please: bitte
  capitals_mark_names: false  # every noun has one
  thousands: "."
  minus: minus
  numbers: >
    minus|point|million(en)?|milliarden?|(?!(und|ein|zig)$)
    (null|eins|ein|zwei|zwo|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|sech(?=z)|sieb(?=z)
    |zwanzig|dreißig|zig|und|hundert|tausend)+
  article_as_one: {ein hundert: ein, ein tausend: ein}
  without_accents: {ue: ü, oe: ö, ae: ä, funf: fünf, zwolf: zwölf, dreissig: dreißig}
  for_text2num: {'(hundert|tausend) ?und ?': '\1', zwo: zwei}
  before_numbers:
    '\b1(?:er|en)\b': einser
    '\b2(?:er|en)\b': zweier
    '\b3(?:er|en)\b': dreier
    '\b4(?:er|en)\b': vierer
    '\b5(?:er|en)\b': fünfer
    '\b6(?:er|en)\b': sechser
    '(?<=den )1\.(?= )|\b1\.(?= w)': ersten
    '(?<=den )2\.(?= )|\b2\.(?= w)': zweiten
    '(?<=den )3\.(?= )|\b3\.(?= w)': dritten
    '(?<=den )4\.(?= )|\b4\.(?= w)': vierten
    '(?<=den )5\.(?= )|\b5\.(?= w)': fünften
    '(?<=den )6\.(?= )|\b6\.(?= w)': sechsten
  after_numbers: {}

says:
  opening: öffne {skill}
  closed: (Das Mikrofon ist aus.)
  suggestion: Meinst du "{phrase}"?
  too_long: "Die Zeile ist zu lang: Mehr als {limit} Zeichen gehen nicht."
  first_words: |
    Tipp ein, was du zu einem Echo sagen würdest, und drück die Eingabetaste. Los geht es mit:

      {opening}

    "Hilfe" verrät dir dann, was du sagen kannst, und .quit beendet das Programm.
