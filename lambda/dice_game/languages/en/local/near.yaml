# Word lists for near matches. Templates have the syntax of tools/models/en.yaml, and the plain
# lists are written without apostrophes. None of this reaches Alexa.

compare: meanings  # with the language model, which knows only English; or else "letters"

# What may be cut from the start of a line, and from its end, without changing its meaning.
fillers:
  - (um|umm|uh|er|erm|hmm|ah|oh|ooh|well|so|and|now|then|hey|hi|hello|yo|okay|ok|alright|all right|right|actually|sorry|excuse me)
  - (yes|yeah|yep|sure|fine|come on|go on|oh go on|kindly|quick|alexa|i think|i guess|i reckon|you know what|what the heck|why not|sod it|screw it)
leads:
  - (just|go ahead and|you can|you may|time to|it's time to|let's|let us|let me|how about we|why don't we|shall we|we'd better|i'd better)
  - (can|could) (you|we)
  - (would you (kindly|mind|be able to)|would it be possible to|is it (okay|possible) (to|if we)|if you don't mind|if it's no trouble)
  - (i've|i have|we've|we have) decided to
  - (i'd|i would) (love|prefer) to
  - (i|we) (want to|wanna|need to|would like to|will|shall|choose to|want you to|need you to|would like you to)
  - (i'll|we'll|i'd like to|we'd like to|i'd like you to|i'm going to|i'm gonna|we're going to|gonna)
tails:
  - (then|now|right now|thanks|thank you|ta|cheers|for me|for us|this time|i think|i guess|real quick|okay|ok|already|as well|instead|today|tonight|alexa|this turn|this round)
  - if (you (don't mind|can|would be so kind)|that's (okay|alright|all right|possible)|possible)
  - (mate|buddy|man|dude|bro|baby|dear|love|yaar|na|would you|will you)

# Commands only when they are the whole line.
only_alone: [go, me, "no", again, done, check, stay, hold, stand, next, skip, spin, play, past, path, role, passing,
  right, "true", fine, exactly, totally, wrong, never, close, end, "off", enough, one more, keep, hit me, move on]

# Slips that happen to be words.
slips: {pas: pass, wat: what, u: you, ur: your, pls: please, plz: please, gimme: give, yse: "yes", paly: play, agin: again}

# Something for each slot, so that a sample can be compared before its slots are filled.
examples: {number: three, seat: two, count: for, names: sam, name: sam, player: sam, mover: sam, dice: the fives,
  some_dice: the fives, face: five, hand: straight, points: thousand, place: second, robot: the computer, game: five dice,
  nearest: yahtzee, variant: farkle, stated: flat sets, plain_rule: target, level: easy, topic: that, switch: enable, rules: classic, rule: target, setting: "on"}

# Whatever is not harmless must be named by one of its words. What is not listed needs an exact match.
# A review is harmless, but the table notes that it was heard.
named_by:
  ReviewIntent: play played playing review rate grade analyse analyze luck lucky unlucky kind fair mistake mistakes blunder wrong choice choices decision decisions well badly perform performance did
  RollIntent: shoot tossing turn go crack chances roll throw toss shake chuck spin cast rolling throwing risk risking gamble luck lucky chance again more another ride rip fly
  PassIntent: &pass secure pocket deposit stand total end finish pass bank banking stick stop stay hold check cash keep save lock safe take enough happy done score collect settle down over
  TakeItIntent: *pass
  TakePointsIntent: *pass
  TakeOfferIntent: on continue take use carry steal build piggyback pick keep inherit leftover leftovers
  FreshDiceIntent: fresh new own six scratch zero clean full
  KeepIntent: retain leaving keep hold save aside lock freeze except hang leave
  RerollIntent: reroll rethrow roll throw swap change replace redo rid ditch toss chuck another
  UndoIntent: undo back mistake mean meant reverse rewind accident
  AMAZON.YesIntent: yes yeah yep yup sure okay ok absolutely definitely certainly course correct right true agree affirmative confirm ahead fine
  AMAZON.NoIntent: no not nope nah dont negative wrong incorrect false isnt
  AMAZON.ResumeIntent: continue resume carry
  AMAZON.StartOverIntent: new restart reset over scratch fresh again beginning
  ReadyIntent: ready start begin started play going launch commence underway kick kicking
  WhereIntent: where resume back remind recap happening
  StartIntent: three two four five six group party revenge replay names name also versus players people us player person playing play game again another rematch round reset clear and names
  SoloIntent: me myself alone solo own one single
  PlayIntent: load open have fancy want play switch try start game do change
  DailyIntent: daily today todays
  PracticeIntent: practice practise
  QuickGameIntent: quick short shorter fast faster quicker speedy
  PlayRobotIntent: computer robot bot cpu ai machine you
  EndGameIntent: end finish abandon quit over done up
  FinishNowIntent: end finish call wrap winner wins
  AddPlayerIntent: more add join joining joins include put room sign register count deal too well playing play
  AddRobotIntent: in third add join include too well also
  RemovePlayerIntent: remove drop out leaving left quit quits gone delete off
  QuitPlayingIntent: play playing
  SkipPlayerIntent: skip miss out away past jump
  RenameIntent: known call name rename change called
  GoFirstIntent: lead first start starts before begin begins
  DrawIntent: decide see pick choose random off highest
  SetLevelIntent: set put switch change make level difficulty mode
  EasierIntent: easier easy weaker nerf down lower gentle gentler less too
  HarderIntent: harder tougher stronger smarter up raise more too
  ExpertIntent: expert
  TalkLessIntent: less short shorter brief talk talking
  FasterIntent: faster quicker quickly speed
  SlowerIntent: slow slower slowly
  UsualSpeedIntent: speed
  AllDiceIntent: every all
  ScoringDiceIntent: scoring
  SoundsIntent: sound sounds effects
  NoSoundsIntent: sound sounds effects noises
  AutoRollIntent: auto automatic automatically
  TeachIntent: teach tutorial
  RealDiceIntent: real physical own scorekeeper
  PlayVariantIntent: play start switch try game
  SetSmallestBankIntent: least minimum
  UseRulesIntent: farkle zilch classic standard traditional
  SetTargetIntent: to at target goal
  SetRuleIntent: on off enable allow count set change make worth

# These may throw or bank. With one of the words listed, the line could mean another move, or none.
moves:
  RollIntent: pass bank stick stop stay hold check wait hang fresh new read tell repeat show thats
  PassIntent: &bank roll throw again more wait hang reroll game
  TakeItIntent: *bank
  TakePointsIntent: *bank
  TakeOfferIntent: fresh new own wait
  FreshDiceIntent: continue wait game
  KeepIntent: wait pass bank
  RerollIntent: wait keep hold
  AMAZON.YesIntent: wait but pass bank
  AMAZON.NoIntent: wait but pass bank roll
  AMAZON.ResumeIntent: wait stop
  ReadyIntent: wait dinner new over again

negations: no not nope nah never dont didnt doesnt wont cant cannot couldnt shouldnt wouldnt isnt arent wasnt aint without
# These make a line a story, a condition or a thought, and not a request.
remarks: >
  if unless when whenever until before after because was were did had rolled threw passed banked kept
  went said say says told used always usually sometimes yesterday tomorrow later earlier should might maybe
  perhaps probably nearly almost wish wonder wondering thinking suppose imagine wouldve shouldve
  couldve whether actually or your youre youll somebody everyone how why
about_others: he she they him hes shes theyre hell shell someone nobody what who where which
question_words: what whats why how hows when where wheres who whos whose which should shall is are am was were do does did can could may would will have has
also_orders: do have  # question words that are orders, unless a subject follows
subjects: i we you they these those

# Ordinary words that the model happens to lack.
everyday: >
  all another bit definitely feel feeling gonna lets like little lot much myself okay quickly really sure
  than these those very want way well with would yes mine ours round please them lucky luck brave big
  sister brother friend son cpu ai brand monday tuesday wednesday thursday friday saturday sunday

# Table talk that sounds like the game. A line that is nearest to one of these means nothing.
decoys:
  - (pass|hand) [me] the (salt|crisps|chips|remote|bowl|biscuits|water|pen)
  - (go to|at|call|ring|rob) the bank
  - (bank (holiday|account|card)|piggy bank|bus pass|pass (the|an|your) (exam|test)|pass out|time passes)
  - ((sausage|bread|spring|toilet|cinnamon) roll|rock and roll|roll (over|up your sleeves|your eyes)|on a roll)
  - (throw (the ball|a party|it in the bin|that away|up)|hold (my drink|the baby|the door|this)|keep (quiet|still|it down|the change))
  - (check (the oven|your phone|the time|on the kids)|stick (the kettle on|around)|take (a seat|your time|your shoes off))
  - (what's the weather|what time is it|set a timer|play some music|order a pizza|turn (the lights|the volume) (on|up|down)|louder|quieter|tell me a joke)
  - (who wants (tea|a drink|a snack)|i'm (hungry|tired|bored)|where's the dog|sit down|well done|nice (one|roll)|good (luck|roll)|bad luck|oh no|wow)
