# The one source of the English locales' interaction model and store listing. Run
# `make model` after a change.
#
# (a|b) is a choice, [a] is optional, <name> is one of the shared phrases and {name} is a slot.
# Alexa does not know the game's state, so each shape of phrase belongs to one intent, and the
# state decides what it means.

locales: [en-US, en-GB, en-CA, en-AU]

# Amazon's launch phrases and connecting words; and its articles and prepositions.
invocation_rules:
  never: ask begin enable launch load open play resume run start tell use about and by for from if in that to using whether with
  not_in_two_words: a an the at of off on up my

listing:
  name: The Dice Game
  summary: >-
    Race to exactly 10,000 with six dice. Up to ten players, a computer opponent, house rules, and a
    game that is always saved.
  description: >-
    Gather round and play Ten Thousand. The skill throws six dice and keeps the score for up to ten
    people. Ones, fives and three of a kind score. After each throw, bank your points or roll again
    and risk them. The first to reach exactly 10,000 wins.


    Say how many are playing, or say your names, and then just say roll or pass. The game is saved
    after every move, so you can talk, take a break, and carry on later. The game teaches you as you
    play, and then keeps it short. You set the pace: talk faster, slow down, or read all the dice.


    On your own? Play against the computer on easy, normal or hard, or ask for a hint. Play your way
    with house rules, try a quick game, or switch to Three Dice and Five Dice, where you reroll for
    the best hand. Or fill the thirteen boxes of Scorecard. On a device with a screen you can see the dice and tap them.


    Come back for the daily challenge: five turns on the same dice as everyone else, against par. After
    any game, ask how you played, and whether it was luck or choice.


    Playing as a family? Give the youngest a head start, make teams, let someone sit out, or stop after five rounds.


    Have dice of your own? Say keep score, throw them yourselves, and tell the skill each turn.


    Names are optional. Say forget us to erase everything saved for your device.
  examplePhrases:
    - Alexa, open {skill}
    - Alexa, ask {skill} to start a game with three players
    - Alexa, ask {skill} to roll
  keywords: [dice, ten thousand, "10000", board game, party game, multiplayer, roll, five dice, three dice, game night]

shared:
  any_game: ({game}|{variant})
  # Ways of asking for something, and of asking about it. Each is followed by a verb or a topic.
  ill: (i'll|i will|i want to|i wanna|i'd like to|i would like to|let's|let me|i'm going to|i'm gonna|i think i'll|i'd rather|we'll)
  ill_briefly: (i'll|i want to|let's)
  lets: (let's|i want to|i'd like to|can we|can i)
  would: (can you|could you|will you|would you)
  tell: (tell me|read|give me|show me|can you tell me)
  whats: (what's|what is)
  whos: (who's|who is)
  im: (i'm|i am)
  dont: (don't|do not)
  # Synonyms.
  roll: (roll|throw)
  reroll: (reroll|re roll|rethrow)
  bank: (pass|bank|stick|stay|hold|check|stand)
  players: (player|players|people)
  start: (start [a game|a new game]|new game|play [a game]|let's play)
  begin: (start|begin)
  bust: (bust|farkle|zilch)
  busted: (busted|farkled|zilched|went bust|got nothing|scored nothing|(got|rolled|threw) a <bust>)
  threw: (rolled|threw|got)
  scored: (scored|got|banked|rolled|threw|made|score|bank|scores|gets|banks)
  reporter: ({player}|player {seat})
  auto_roll: (auto roll|autoroll|auto rolling|automatic rolling)
  face: (one|two|three|four|five|six)
  faces: (ones|twos|threes|fours|fives|sixes)
  place: (first|second|third|fourth|fifth|sixth|last)
  digit: (one|two|three|four|five|six|seven|eight|nine)
  turn_noun: (turn|go|entry|score)
  read: (read|read back|read out|read me|go through|tell me|give me)
  sheet: (score sheet|scoresheet|sheet|score pad)
  someone: ({player}|player {seat}|{robot})
  side: (<someone>|team {player}|{player} team)
  team: ({mate} (team|side)|team {mate}|team {team})
  robot: (computer|robot|bot|cpu)
  relation: my (friend|sister|brother|wife|husband|son|daughter)
  kept: ({dice}|the {hand})

# A slot's name has one type, and one meaning, in every intent. A star takes several values.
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
    - (roll|role|throw|shake|toss) [again|it|them|em|the dice|the die|dice|die|some dice|those dice|my dice|our dice]
    - <roll> (them|it|em|the dice) (again|for me|for us)
    - <roll> (the rest|the others|them all|for me|for us|once more|one more time|on|away|another|some more|for more|it up|the bones)
    - <roll> the (remaining|other|rest of the) dice
    - <roll> [all|the|the last|the other|the remaining] {number} (dice|die)
    - <roll> the (other|remaining) {number}
    - <roll> a pair of dice
    - "[<roll>] all {number}"
    - (<ill>|can i|can you|could you|go ahead and|time to|okay|yes|yeah|no|nah|just|you can) <roll> [again|the dice|it|them]
    - (<would>|i need you to|i want you to) <roll> (for me|the dice for me)
    - "[do a|make a|give me a|i need a|i want a] (dice|die) (roll|throw)"
    - (another|one more|next|give me a|give me another) (roll|throw)
    - give (it|them|the dice) (a|another) (roll|throw|shake|toss|spin|whirl|go)
    - "[<ill_briefly>] (keep rolling|keep throwing|go again|risk it|chance it|gamble|let it ride|take (a|the) risk|(try|push|press) my luck|go for more|try again|have another go)"
    - (go|again|hit me|one more|one more time|once more|one more go|spin|spin again|shake and roll|let (it|them|em) (roll|fly|rip))
    - (chuck them|chuck the dice|roll them bones|i'm feeling lucky)
    - <roll> [the dice] for {mover}
    - "{mover} (roll|rolls|wants to roll|will roll|roll the dice|roll again)"
    - (keep|hold) <kept> and <roll> [again|the rest]
    - ((okay|yes|yeah) go|here we go|here goes|hit it|send it|fire away|let's have it|let's see what i get|cast the (die|dice)|chuck the (rest|last {number}))
    - (take|have) (my|the first|a|another) (roll|throw)
    - "[i'll] (take|play) my turn"
  RollADieIntent:
    - (roll|role|throw|shake|toss) (a die|a dice)
    - <roll> a six sided (die|dice)
    - (<would>|i need you to|i want you to) <roll> (a die|a dice)
  RollForFunIntent:
    - just <roll> (a die|a dice|{number} (dice|die)) [for me]
    - "[just] <roll> (a die|a dice|{number} (dice|die)) (for fun|on the side|for our board game|outside the game)"
  PassIntent:
    - (pass|past|path|bank|stick|stay|hold|check|cheque|cash in|stand|banking|passing|sticking)
    - (bank|check|pass|score|save|collect) (it|that|them|this|these|those)
    - "[<ill_briefly>] (bank|take|keep|save|collect|lock in|cash in) (my|the|those|these) (points|money|winnings)"
    - "[<ill_briefly>] (bank|take|keep|save|lock in) my score"
    - (<ill>|i|i'm|okay|yeah|no|nah|just|time to|better) (<bank>|bank it|bank that)
    - i'm (banking|passing|sticking|staying|holding|stopping (here|there)|cashing out)
    - "[<ill_briefly>] (stop|stick|stay|quit) (there|here|while i'm ahead)"
    - "[<ill_briefly>] (stop rolling|play it safe|cash out|cash it in|lock it in|end my turn|keep it|keep that|stand pat)"
    - "[<ill_briefly>] (keep|take|bank|stick with) what i (have|have got|got)"
    - "[<ill_briefly>] (stick|stay|go) with (that|this|these|it|this hand)"
    - (pass the dice|pass my turn|end turn|finish my turn|next player|next person|next turn|i'm done|i'm done rolling|done|that's enough|that'll do|that will do)
    - (check|score|keep) (my|the|this) hand
    - (keep|take|hold) <kept> and (pass|bank|check|stick)
    - (bank|pass with) <kept>
    - (keep|take) (my|the) points and (pass|stop)
    - (i'm good|i'm happy with (that|this|these)|good enough|put it on the board|write it down|add it to my score|[i'm] not risking it)
    - "[no] (<dont> roll [again]|no more [rolls|rolling|rerolls])"
    - pass (it|the dice) (on|to {player})
    - pass to {player}
    - (pass|bank) for {mover}
    - "{mover} (passes|banks|wants to pass|wants to bank|will pass)"
    - (that'll do me|that's me done|that's plenty|that's good enough [for me]|i've had enough|no more (rolls|rolling) for me|i'll settle for that|i'm sitting on that)
    - (write|put|mark) (that|them) down
    - "[hand it|hand] over to {player}"
    - (give|hand) (the dice|it) to {player}
    - i will stop (there|here|rolling)
    - (finish turn|add (it|that|the points|points) to my total|take the money and run)
    - (stop|quit) (rolling|throwing) (the dice|them|now)
    - (stop throwing|quit (rolling|throwing))
  TakeItIntent:
    - "[<ill_briefly>] take (it|them|that|those)"
    - (accept|i accept)
    - "[<ill_briefly>] (keep|take|bank|save|stick with|lock in) [the|my|that] {points} [points]"
  TakeOfferIntent:
    - "[<ill_briefly>] (continue|carry on|keep going) with (the|those|her|his|their|the left over|the leftover) (dice|die)"
    - continue with (one die|two dice|three dice|four dice|five dice)
    - "[take|use|roll|throw|i'll take] [the] (left over|leftover|left-over) (dice|die)"
    - "[the|take the|use the] (leftovers|left overs)"
    - (i'll continue|yes continue|[i'll] take the offer|[i'll] piggyback|steal it|steal them|build on it|continue it|take over)
    - "[i'll] (use|take|roll|steal|continue|continue with|build on) ({player}|her|his|their) (dice|points)"
    - "[i'll] (continue|carry on) from {player}"
    - "[i'll] (pick up|carry on from) where (he|she|they|{player}) left off"
    - "[i'll] (continue|go|carry on) with the {points}"
    - "[i'll] (take|continue|steal|build on) {player} {points}"
    - "[i'll] (go with|use|take) the (two|three|four) (remaining|leftover) dice"
    - "[i'll] take (her|his|their) {points}"
    - ([i'll] build on (that|that turn|the turn)|i'll build on it|build)
  FreshDiceIntent:
    - "[take|use|roll|throw|i'll take|i want|give me|no|start with] [six] (fresh|new) (dice|ones)"
    - (fresh|[i'll] (start|go|roll) fresh|[a] fresh roll|decline|from scratch|a fresh six|[i want|give me] a fresh set)
    - "[i'll] (roll|use|take) my own [dice|six]"
    - "[i'll] start from (zero|nothing)"
    - (i want|give me|i'll take) (all six [dice]|my own dice)
    - ([give me|i'll take] a (full|clean|new) set [of dice]|[i'll] start my (turn from zero|own turn))
  KeepIntent:
    - (keep|choose dice|keep some dice)
    - (keep|hold|set aside|put aside|take|save|lock|freeze|hold on to|keep only|keep just|just keep|only keep|(i'll|i want to|let's) (keep|hold)) <kept>
    - keep <kept> and <reroll> the (rest|others)
    - (<reroll>|<roll>) everything (but|except) <kept>
    - "[i'll] (hang on to|leave|stick with) <kept>"
    - keep some
  RerollIntent:
    - "[<ill_briefly>] <reroll> [a die|one die]"
    - (<reroll>|swap|swap out|replace|redo|get rid of|discard|throw away|ditch|toss) {dice}
    - (<ill_briefly>|can you) <reroll> {dice}
    - change ({some_dice}|{face})
    - <roll> {dice} again
    - <roll> the {dice}
    - (chuck|lose|drop) the {dice}
    - give {dice} another (go|roll|try)
    - change the die showing {dice}
    - (<reroll>|get rid of|ditch) the {hand}
    - <reroll> the die showing {dice}
    - keep (everything|them all|all) (but|except) {dice}
  UndoIntent:
    - "[<would>] undo [that|it|the pass|my pass|that pass|the last move|my last move]"
    - (take that back|take it back|i take that back|go back [a step|one]|oops|whoops|reverse that|that was a mistake|i made a mistake)
    - i didn't (say pass|say bank|mean to pass|mean to bank|pass|mean that)
    - "[wait|no] i (wanted to|meant to|said) roll"
    - "[oops] {player} didn't mean to (pass|bank)"
    - (scratch that|strike that)
    - (no|wait|no wait) i didn't (say pass|say bank|mean to pass|mean to bank)
    - "{player} didn't (get|have) (his|her|their|a) (go|turn)"
    - you (skipped|missed) {player}
    - (undo|take back) (the|that|my) (roll|throw|skip|change|last change|last entry|box)
    - (put|change) it back

  # Real dice. A bare number or throw is one of the bare answers.
  RealDiceIntent:
    - "[<lets>|we'll] (play with our own|use our own|(throw|roll) our own) dice"
    - "[just|<would>] keep (score|the score) [for us|for me]"
    - (real dice [mode]|(we have|we've got|i have|we're using) (real|our own|physical) dice|be our (scorekeeper|score keeper)|scorekeeper mode)
    - "[turn|switch] real dice {switch}"
    - "[<lets>|turn|switch] {switch} (real|physical) dice"
  SkillsDiceIntent:
    - you <roll> (for us|for me|the dice [for us])
    - (stop keeping score|stop using real dice|no more real dice|use your [own] dice|use virtual dice|you do the rolling)
  ReportIntent:
    - (i|we|he|she|they|<reporter>) <scored> {number} [points]
    - (i|<reporter>) <threw> {dice}
    - (i have|i've got|that's|that was|it was|score|put down|write down|put me down for) {number} points
    - (i have|i've got|that's|that was|it was|score|add|put down|write down|put me down for) {number}
    - "{number} points"
    - "[score|add|put down] {number} [points] for <reporter>"
    - "{player} {number} [points]"
    - (put|mark|write) <reporter> down (for|as) {number} [points]
    - "[i got|i scored|<reporter> (got|scored)] {number} plus {plus} [plus {and_plus}]"
    - (i|we|he|she|<reporter>) (rolled|threw|got|has|have) [a] {combination} [plus {plus}]
    - "[a] {combination} plus {plus}"
    - "[a] {combination} for <reporter>"
    - i rolled {faces} and {face}
    - <reporter> (rolled|threw) {faces} and {face}
    - (put down|write down|score|that's) {number} plus {plus}
    - (i|we|he|she|<reporter>) (rolled|threw|got) [a] {combination} [for|that's|worth] {number}
    - a {combination} (for|that's|worth) {number}
  CombinationIntent:
    - "{combination}"
    - (a|it's a|that's a|it's|that's) {combination}
  BustIntent:
    - (bust|busted|farkled|zilched|nothing|no score|no points|a <bust>|(it's|that's|it was) a <bust>)
    - (i|<reporter>) (<busted>|<bust>)
    - (i'm bust|<reporter> (busts|farkles|zilches|is bust)|(<bust>|nothing) for <reporter>)
  CorrectIntent:
    - (no|sorry|actually|correction|i meant|i mean|i said|make that|change that to|it should be|that should be) {number} [points]
    - (no|sorry|actually) (it was|it's|i meant|i said|i scored|i got|i rolled|make that) {number}
    - (no|sorry|actually) (it was|i rolled|i got|i said) {dice}
    - (i meant|make that|correction) {dice}
    - (no|sorry|actually) <reporter> (got|scored) {number}
    - (no|sorry|actually|correction) <reporter> (had|made|banked|should have) {number} [points]
    - (no|sorry|actually|correction) <reporter> (got|scored) {number} points
    - correction <reporter> (got|scored) {number}
    - <reporter> (actually|really) (got|scored|had) {number}
    - "[no] (my|<reporter>) {turn} <turn_noun> (was|should be|should have been) {number} [points]"
    - (change|correct|make|fix) (my|<reporter>) {turn} <turn_noun> to {number}
    - (change|correct|fix) the {turn} entry to {number}
    - "[no] (i|<reporter>) (had|got|scored) {number} (in round {round}|in the {turn} round|on (my|his|her|their) {turn} turn|last time|last turn)"
    - "[no] in round {round} (i|<reporter>) (had|got|scored) {number}"
    - <reporter> round {round} (was|should be) {number}
    - "[no] (i|<reporter>) (had|got|scored) {number} not {was}"
    - (change|correct) <reporter> {was} points to {number}
    - (no|sorry|actually) [it was] {number} plus {plus}
    - (no|sorry|actually) (it was|<reporter> (had|got|rolled)) [a] {combination}
  CorrectToBustIntent:
    - (no|sorry|actually|i meant|make that) [a] <bust>
    - (no|sorry|actually) (it was a <bust>|i <busted>)
    - (no|sorry|actually) <reporter> <busted>
    - "[no] (my|<reporter>) {turn} <turn_noun> (was|should be) a <bust>"
    - "[no] (i|<reporter>) (busted|farkled|zilched) in round {round}"
  CorrectBustIntent:
    - "[no] (i|<reporter>) (didn't|did not) <bust> [but] (i|he|she|they) (had|got|scored|made) {number}"
    - "[no] (that|it|<reporter>) wasn't a <bust> it was {number}"
    - (change|correct) (my|<reporter>) <bust> to {number}
  SetScoreIntent:
    - (set|change|correct|fix) (my|<someone>) (score|total) to {number}
    - (my|<someone>) (score|total) (should be|is) {number}
    - <someone> (should have|should be on|is on) {number}
  AddPointsIntent:
    - (add|put) {number} [points|more] (to|on|onto) (<someone> [score|total]|my (score|total))
    - give (me|<someone>) (another|an extra|a bonus of) {number} [points]
    - give (me|<someone>) {number} (more|extra|bonus) [points]
    - <someone> gets (another|an extra|a bonus of) {number} [points]
    - (increase|raise) (my|<someone>) (score|total) by {number}
    - <someone> gets {number} (more|extra) [points]
  DeductPointsIntent:
    - (take|knock|subtract|deduct|remove) {number} [points] (off|from|away from|off of) (<someone> [score|total]|me|my (score|total))
    - (dock|penalise|penalize|fine) (me|<someone>) {number} [points]
    - <someone> loses {number} [points]
    - minus {number} [points] for <someone>
    - (reduce|lower) (my|<someone>) (score|total) by {number}
    - (take|knock) {number} [points] off

  # Bare answers. A lone face is heard as a number.
  AnswerIntent:
    - "{number}"
    - "{count}"
    - "{some_dice}"
    - "{face} and {dice}"
    - the {hand}
    - "{faces} and {face}"
    - "{names}"
    - (player {seat}|{robot})
  DiceCountIntent:
    - "{number} (dice|die)"

  # Starting, switching and ending
  StartIntent:
    - "[<start> (with|for)|there are|there's|there will be|we are|we have|we've got|we're|it's|make it|just|only|set up] {number} <players>"
    - "{count} players"
    - "[there are|there's|there'll be|it's|just|only] [the] {number} of us [today|tonight|playing|are playing|here]"
    - "[start|play|we want|set up] a [new] {number} (player|person) game"
    - "{number} player game"
    - (we are|we're|there are|there's|we have|a game for|table for|party of) {number}
    - "{number} <players> (are playing|will play|want to play|today)"
    - (start a game|start a new game|new game|play [a game]|let's play) (with|for) {names}
    - start for {names}
    - (the players are|players are|the names are|our names are|we are|we're|it's|it'll be|we have|we've got|just) {names}
    - "{names} (are|is|will be) playing"
    - "{names} (want to play|will play)"
    - "[it's] {names} playing"
    - (okay|so) {names}
    - "{number} <players> {names}"
    - "[<lets>|yes] (play again|play another (one|round)|have a rematch|do it again)"
    - "[a|i want a] rematch"
    - (another (game|round|match)|one more (game|match)|[the] same (players|people|again))
    - "[<lets>] (reset|clear|wipe|zero) (the|our|all the) (score|scores|scoreboard)"
    - "{number} of us {names}"
    - (it's|it is) {number} [of us] (today|tonight)
    - (run it back|i want revenge|let's have another [one])
    - (set it up for|we've got|there'll be) {number} [here]
    - we are {number} (members|persons)
    - let's play another game
    - <lets> have (another|one more) (game|round)
    - (my name is|<im>) {name} and (this is|she's|he's) {names}
  StartWithIntent:
    - "[let's] <begin> with {names}"
  SoloIntent:
    - (just me|only me|me|by myself|myself|solo|single player|on my own|just myself|me myself and i|nobody else)
    - (it's (just|only) me|<im> [playing] (alone|on my own|by myself|solo)|i'm the only (one|player))
    - "[<lets>] play (alone|solo|by myself|on my own)"
    - (it's only myself|just the one [player]|nobody else is (here|playing)|i have no one to play with)
    - on (his|her|their) own
  PlayIntent:
    - "[<lets>] (play|switch to|change to|go back to|try|start) {game}"
    - (back to|how about|resume|continue|open|carry on with|resume (the|my|our) game of) {game}
    - (resume|continue) (my|our) {game} game
    - "[let's] (play|start) a game of {game}"
    - play {game} instead
    - (play|let's play|switch to|start a game of) {game} (with|for) ({number} <players>|{names})
    - (i fancy|i want|let's do) {game} [instead]
    - "{nearest}"
    - "[<lets>] (play|start|switch to|go back to|resume) {variant}"
    - "[let's] (play|start) a [new] game of {variant}"
    - do you have {variant}
    - ([<lets>] play|start a game of) {variant} (with|for) ({number} <players>|{names})
    - "{nearest} (with|for) {number} <players>"
    - "[<lets>] play <any_game> with {own_dice}"
    - "[<would>] {own_dice} (for|in) [our|a game of] <any_game> [game]"
    - "[play|let's (play|do)] <any_game> for [just|only] {rounds} (round|rounds)"
    - "[let's] play {rounds} (round|rounds) of <any_game>"
    - play <any_game> with {names} for {rounds} rounds
    - play <any_game> with {names} and {own_dice}
    - "{own_dice} for <any_game> with ({number} players|{names})"
  PracticeIntent:
    - "[let's|i want to|switch to|play] (practice|practise) [mode]"
    - "[let's|i want to] (practice|practise) [with] {number} (dice|die)"
    - (switch to|play) practice with {number} (dice|die)
  PracticeOneIntent:
    - (practice|practise) with a (die|single die)
  QuickGameIntent:
    - "[a|[<lets>] (play|start|have) a|make it a] (quick|short|shorter|fast) game"
    - "[a|let's play a] quick (one|round)"
    - "[play a|start a] quick game (with|for) ({number} <players>|{names})"
    - (quick play|we don't have (much time|long))
    - ((do|play) the (short|shorter|quick) version|a quickie|make it (quick|a (fast|quick|short) one))
    - "[[let's] play] a (quick|short) game of <any_game> [with {own_dice}]"
    - "[play] (quick|short) <any_game>"
  PlayRobotIntent:
    - (play|let's play|i want to play|can i play|can we play|i'll play|start a game) (against|with|versus) [the|a] [{level}] <robot>
    - play (against|with) an {level} <robot>
    - play [against] the <robot> on {level}
    - play {game} (against|with|versus) [the|a] [{level}] <robot>
    - play [{game}] (against|with) {robots} [{level}] (computers|robots|bots)
    - "[<lets>] (play|challenge|take on) the [{level}] <robot>"
    - "[<lets>|i'll] (play against|play with|challenge) you"
    - (against|versus) (you|[the] [{level}] <robot>)
    - ((will|can) you play (with|against) me|play with me|[a] <robot> opponent)
    - (will you be|be) (my opponent|the other player)
    - (i want to|let me) (verse|face|beat) (you|the <robot>)
    - (vs|v) [the] <robot>
    - <robot> opponent on {level} [level]
    - "{names} (and|against|versus) [the] <robot>"
    - "[let's] play {variant} (against|with|versus) [the|a] [{level}] <robot>"
    - "[[i want] a game of] {variant} (against|versus) [the] <robot>"
    - "[<lets>] (play|challenge|take on) the [{level}] <robot> at <any_game>"
    - play {variant} (against|with) {robots} [{level}] robots
    - "[play] a {quick} game [of <any_game>] against the [{level}] <robot>"
    - play [<any_game>] against the <robot> (with {own_dice}|for {rounds} rounds)
  SoloRobotIntent:
    - "[just|only] me (against|versus|and) (you|[the] [{level}] <robot>)"
    - "[just] you and me"
  DailyIntent:
    - "[the|[<lets>] (play|start|do|try|resume|continue) [the|my]|back to the] (daily challenge|daily game|daily|challenge of the day)"
    - "[[<lets>] (play|start|do)|<whats>] today's (challenge|game|dice)"
    - <whats> the daily challenge
  DailyReviewIntent:
    - review (the|my|today's) (daily challenge|challenge|daily)
    - how did i (play|do) (in|on) (the|today's) (daily challenge|challenge|daily)
  TwistIntent:
    - "[<whats>|<tell>] (today's|the) twist [today]"
    - <whats> (special|different) today
  DailyRecordIntent:
    - "[<whats>|what was|<tell>] (my|the|our) {record} [ever]"
    - (how long is my|do i [still] have a|how am i doing|how do i do) {record}
    - how many {record} [have i played]
    - how (many times|often) have i {record}
  DailyScoreIntent:
    - (what did i (get|score)|how did i do|what was (my score|par)) {day}
    - "[<whats>|what was|<tell>] {day} (score|result)"
    - my {day}
    - what was {day} par
    - (how was|how's|<tell>) my {day} [going]
    - "[<tell>] my scores {day}"
  NextChallengeIntent:
    - (when is|when's|what time is|how long until) (the next|the new|tomorrow's) (challenge|daily challenge|daily)
    - (when can i (play|do) the (challenge|daily challenge|daily) again|when does the (challenge|daily challenge) (reset|change))
  NewGameIntent:
    - "[play a|start a|a] new game of {game}"
    - (restart {game}|start {game} (again|over))
  EndGameIntent:
    - "[<lets>] (end|finish|abandon|quit|cancel|scrap|delete) (the|this) game"
    - (end|finish|abandon|quit|cancel) game
    - ((we|i) (give up|forfeit|resign|surrender|concede)|game over)
    - (declare the game over|we're done with this game|throw this game away)
  FinishNowIntent:
    - "[<lets>] (finish|end it|end the game|finish the game|wrap it up) (now|here|early)"
    - (declare|name|pick) (a|the) winner [now]
    - (whoever is (ahead|winning|leading)|the leader|highest score) wins [now]
    - "[let's] call the game"
    - "[let's] (call it|stop here|end it) and see who (won|wins)"
    - "[let's] (wrap up|end|finish) the game (with these scores|as it stands|at this point)"
    - "[let's] (stop|finish|end the game) [now] and (see|tell us) who won"
  ForgetIntent:
    - forget (us|me|everything|about us|our names)
    - (erase|delete) (everything|our data|my data|all data)

  # The table
  AddPlayerIntent:
    - "[<lets>] add (a|another|a new|one more) (player|person)"
    - (add|<would> add|let's add|can we add|include|add a player (called|named)|add player|new player) {names}
    - (add|put) {names} (to|in) the game
    - (deal|let|count|bring|put) {names} in
    - let {names} (play|join)
    - "{names} (wants to join [in|us]|wants to play [too]|would like to (join|play)|wants in|is joining [us|in]|are joining|joins|is playing too|just arrived)"
    - can {names} (join|play) [too|in|us|with us]
    - (add one more|someone [else] wants to (join|play))
    - (add|include) <relation> {names}
    - (we've got|we have|there's) (one more|another player) {names}
    - ({names} joining [us|in]|don't forget {names}|{names} is playing as well)
    - (we|you) forgot {names}
    - can <relation> {names} (join|play) [too]
  AddRobotIntent:
    - "[<lets>] add [a|the|another] [{level}] <robot> [player]"
    - add an {level} <robot> [player]
    - (let|can) the <robot> (join|play) [too]
    - (you|can you) (join in|play too)
    - (you|can you) (play with us|join us) [as well|too]
    - (we want|include) a <robot> [player] [as well|too]
    - (put|bring|deal) (a|the) <robot> in
  RemovePlayerIntent:
    - (remove|drop|delete) a player
    - (remove|drop|take out|delete|kick|kick out|<would> remove) <someone>
    - (remove|drop) <someone> from the game
    - "({player}|player {seat}) (is leaving|has left|left|quits|is out|is dropping out|wants to (leave|quit)|doesn't want to play [anymore])"
    - take <someone> out [of the game]
    - "{player} (leaving|has gone [home|to bed]|went (home|to bed)|(has|had) to (go|leave)|(is not|isn't|not) playing [anymore|any more])"
    - count <someone> out
    - get rid of <someone>
    - (not playing|(he's|she's|they're) not playing|leave (him|her|them) out)
  QuitPlayingIntent:
    - (i <dont> want to play [anymore|any more]|i'm (out|leaving|not playing [anymore])|count me out)
  SkipPlayerIntent:
    - skip (a player|a turn|this player|(her|his|their|this) turn|her|him)
    - skip [over] <someone> [turn|go|this time|for now]
    - "({player}|player {seat}) (isn't here|is not here|is away|is busy|is on the phone|stepped out|misses a turn|is in the (toilet|bathroom|loo|kitchen))"
    - (miss <someone> out|{player} will (sit (this turn|this one) out|miss (this|a) turn)|move past <someone>)
    - jump over <someone>
    - "{player} (gone|has gone|is gone|is away|isn't here|not here) [so] skip (him|her|them)"
  RenameIntent:
    - (rename a player|change a name|change my name)
    - (call|name|rename) (player {seat}|{player}) {name}
    - (rename|change) (player {seat}|{player}) [name] to {name}
    - player {seat} is [called] {name}
    - "{player} (is called|should be|wants to be called) {name}"
    - rename (player {seat}|{player})
    - (my name is|my name's|call me|change my name to|<im> [called]|this is) {name}
    - it's {name} not {player}
    - replace {player} with {name}
    - you got (my|a) name wrong
    - it's not {player} it's {name}
    - no it's {name} not {player}
    - swap {player} for {name}
  OnePersonIntent:
    - "{names} (is|are) (one|the same|a single|just one) (person|player|name)"
  TwoPeopleIntent:
    - "{names} (is|are) (two [different|separate]|different|separate) (people|players|names)"
  GoFirstIntent:
    - <someone> (go first|starts|begins|(will|can) go first|(should|will|can|wants to) (start|roll first)|is first|first|rolls first)
    - (let|can|make) <someone> (go first|start|roll first)
    - (i go first|me first|change (the order|who goes first))
    - <someone> (goes|rolls|should go|should roll) before me
    - <someone> (goes|should go|wants to go) {place}
    - (i want to|can i|let me|i'll) go {place}
  DrawIntent:
    - "[let's|can we] (roll|throw|roll a die) (for|to see|to decide) who (starts|goes first|begins)"
    - (pick|choose|decide|randomly pick|you choose|you decide) who (starts|goes first)
    - (roll off|roll for first|highest roll (starts|goes first)|random (order|first player))
    - (roll|throw) for [the] first (turn|go)
  SetLevelIntent:
    - (set|put|switch|change) ({robot}|it|the level|the difficulty) (to|on) {level}
    - make ({robot}|it) {level}
    - "{level} (mode|level|difficulty)"
    - "[<would>] make ({robot}|it|the game|this) [a bit] {step}"
    - ({robot} is|it's|this is|you're) {step}
    - "{step} (the (level|difficulty)|{robot})"
    - "{lone_step}"

  # Scorecard
  FillIntent:
    - "[<ill_briefly>] (score|fill|fill in|mark) [the|my|a|it as|it as a|that as|them as] {box}"
    - "[i'll] (put|write|stick|score) (it|that|them) (in|into|on|under|down as) [the|my] {box}"
    - put (it|that|them) in (the|my) {box} box
    - "[<ill_briefly>] (take|use) [my] {lone_box}"
    - "[<ill_briefly>] (use|score|fill) [the|my] {box} box"
    - ((in|as) {box}|the {box} box|{box} box)
    - (box|a box|(pick|choose|fill|take) a box|(what|which) boxes (score|are best)|where (can|could) (it|that|this) go)
    - "{lone_box}"
    - (a|it's a|that's a) {lone_box}
  TakeTheChanceIntent:
    - "[<ill_briefly>] take (a|the) chance"
  CrossOutIntent:
    - "[<ill_briefly>] (cross out|cross off|scratch|zero out|sacrifice|give up) [the|my] {box} [box]"
    - "[<ill_briefly>] (put|take) [a] zero (in|on|for) [the|my] {box}"
  OtherBoxIntent:
    - (i meant|i said|make that|change that to) {lone_box}
    - (i meant|i said|make that|change that to) [the] {box} box
    - (no|sorry|actually) (put it in|score) [the] {box}
    - (move|change) (it|that) (to|into) [the] {box} box
  DiceAndBoxIntent:
    - "[i rolled|i got] {faces} (in|for|as|as a) {box}"
    - i (rolled|threw) {dice} (in|for|as|as a) {box}
  BoxesLeftIntent:
    - (<whats> (left|open|still open)|(what|which) boxes (are (left|open)|do i have left|have i got left|do i need)|what (have i got|do i have) left)
    - (what|which boxes|what boxes) (has <someone> got|does <someone> have) left
    - <whats> (left|open) for <someone>
  CardIntent:
    - (<read>|show me|<whats> on) (my|the|<someone>) card
    - (my card|what have i (filled|used|filled in) [so far]|(<read>|<whats> on) (my|<someone>) scorecard)
  BonusIntent:
    - (what|how much|how many [more]) (do i|does <someone>) need (for|to get) the [upper] bonus
    - ((how far am i|how far is <someone>) from|am i on track for|have i got|can i still get) the bonus
    - (bonus|<whats> my (upper (total|section|score)|top (total|section)))
  WouldGetIntent:
    - (what|how much|how many points) would [the|a|my] {box} (get|get me|score|be worth|give me)
    - (what|how much) would i (get|score) (in|for) [the|a] {box}
    - (is|are) [the|my] {box} [box] (open|free|still open|filled|taken)

  # The family table
  FamilyOptionsIntent:
    - "[the|what are the|<tell> the] family (options|table|settings)"
    - (how (do|does) (teams|a match|head starts|a head start|sitting out) work|can we make it fairer|how (do|can) (we|i) (even it up|help the kids))
  HeadStartIntent:
    - give (me|<side>) a (head start|headstart|start|handicap) [of {number} [points]]
    - give (me|<side>) a {number} [point] (head start|headstart|start|lead)
    - (<side> (starts|begins)|i start|start <side>|let <side> start) (on|at|with) {number} [points]
    - <side> (gets|has|needs) a head start [of {number}]
    - "[a] head start [of {number}] for <side>"
    - (a head start|head start|give a head start)
  LetInIntent:
    - (<side> (doesn't|does not)|i <dont>) (need|have) to (get in|get on the board|open)
    - (<side> (starts|is already) on the board|let <side> off getting in|no getting in for <side>)
  NoHeadStartIntent:
    - (no [more] (head starts|head start|handicaps)|(remove|take away|clear|cancel) (the|all the) head starts|everyone starts (on|from|at) zero)
    - (no head start for <side>|(remove|take away|cancel) <someone> head start)
  SitOutIntent:
    - <someone> (is sitting out|sits out|will sit out|wants to sit out|is taking a break|is having a break) [for now|for a (bit|while)]
    - (leave <someone> out|sit <someone> out|let <someone> sit out) [for now|for a (bit|while)]
    - (<someone> will be back (later|soon|in a bit)|(keep|hold|save) <someone> (seat|place))
    - (i'm sitting out|i'll sit out|sit out|leave me out) [for now|for a (bit|while)]
  ComeBackIntent:
    - <someone> (is back|is back in|has come back|has returned|is playing again|is here again|is back at the table)
    - (bring|put|let|deal) <someone> back in
    - welcome back {player}
    - <im> back [in]
  LimitIntent:
    - "[just|only|<lets> (play|do|have)|play|make it] {number} (rounds|round) [each|only]"
    - "[just|only|<lets> (play|do|have)] {number} (turns|goes) each"
    - (limit (it|the game) to|stop after|end (it|the game) after|finish after|a limit of) {number} (rounds|turns each)
    - (stop|end the game|finish) after round {number}
  FinishRoundIntent:
    - "[<lets>|just] (finish|finish off|complete|play out) (this|the) round"
    - ((make this|this is) the (last|final) round|(stop|end the game|finish) after this round|[it's] (bedtime|time for bed))
  MoreRoundsIntent:
    - "[just|only] one (more|last) ((go|turn) each|round [each])"
    - "[just|only|<lets> (play|do)] {number} more (rounds [each]|(goes|turns) each)"
    - (everyone|everybody) (gets|has) one more (go|turn)
    - (stop|end the game|finish) (in|after) {number} more rounds
  NoLimitIntent:
    - (no (limit|round limit|limit on rounds)|(remove|lift|cancel|forget|drop) the [round] limit|[<lets>] play (to the (end|finish)|the (whole|full) game))
  PlayOnIntent:
    - "[<lets>] play on"
  MatchIntent:
    - "[<lets> (play|do)|play|make it] [a|the] best (of|out of) {number} [games|match]"
    - "[<lets>] (play|have|start) a match"
    - best two out of three
  MatchScoreIntent:
    - "[<whats>|<tell>] [the] match (score|standings)"
    - (<whos> (winning|leading) the match|how does the match stand|how's the match going|who won the match|what game of the match is (it|this))
  EndMatchIntent:
    - ((end|cancel|stop|abandon|forget|call off) the match|no match|just one game)
  TeamsIntent:
    - "[it's|the teams are|let's play] {names} (against|versus) {rivals}"
    - "{names} against {rivals} against {third_team} [against {fourth_team} [against {fifth_team}]]"
    - "{names} versus {rivals} versus {third_team} [versus {fourth_team} [versus {fifth_team}]]"
  MakeTeamsIntent:
    - "[<lets>] (make|pick|form|have|play in|play as|split us into|put us in|put us into) [{number}] teams"
    - ({number} teams|teams|team up|team game)
  JoinTeamIntent:
    - (put|add|move) (me|<someone>) (on|in|to|onto) <team>
    - <someone> (is on|joins|is joining|can join|goes on|will be on) <team>
    - (<someone> (plays|is playing|teams up|will play) with|(pair|team) <someone> [up] with|put <someone> with) {mate}
    - "{player} and {mate} (are a team|are partners|play together|are playing together|are on the same team)"
    - (on <team>|{mate} team|with {mate})
  NoTeamsIntent:
    - (no [more] teams|(split up|break up|cancel|remove) the teams|(everyone|everybody) (plays|is) (alone|on their own)|everyone for themselves)

  # Settings
  PreferenceIntent:
    - "{lone_preference}"
    - "[turn|switch] [the] {preference} {switch}"
    - "[turn|switch] {switch} [the] {preference}"
    - (toggle|bring back the) {preference}
    - "[turn the] {preference} back on"
  ExpertOnIntent:
    - (<im> an expert|we're experts)
    - (switch to|go to) expert [mode]
  TalkLessIntent:
    - (less talking|(talk|say) less|be brief|keep it (short|brief)|[give me|use] (short|shorter) (answers|replies)|you talk too much|brief mode|skip the (details|explanations|chatter)|just the numbers)
  TalkMoreIntent:
    - (talk more|longer (answers|replies)|[give me] more detail)
  VoiceSettingsIntent:
    - "[the|what are the|<tell> the|change the] (voice|speech|sound|pace) (settings|options)"
    - "[can (i|we)|how (do|can) (i|we)] (change|set) (the pace|how you talk|your speed)"
    - (<whats> <auto_roll>|is <auto_roll> (on|off)|what does <auto_roll> do)
  SpeedIntent:
    - "{lone_speed}"
    - "[<would>] (talk|speak|read|go) [a bit|a little|even] {speed}"
    - "[<would>] play (a bit|a little|even) {speed}"
    - (a bit|a little|even|<would>) {speed}
    - "[<would>] {speed} (a bit|a little|more|your voice)"
    - (you (talk|speak)|you're [talking|going]|that's) {speed}
    - (back to|go back to|(talk|speak) at|use) [the|your] {speed}
    - (the|your) {speed}
  AllDiceIntent:
    - "[<would>|always] (read|read out|read me|say|call out) (all the dice|all dice|all of the dice|every die|every dice|every throw|every roll)"
    - ((i|we) want to hear (all the dice|every die)|always (read|tell me) the dice)
    - "[turn] read all the dice {switch}"
    - turn {switch} read all the dice
  ScoringDiceIntent:
    - (stop reading|<dont> read) [out] [all] the dice
    - "[read|say] (only|just) the (scoring dice|dice that score)"
    - scoring dice only
    - (only|just) (read|say) the (scoring dice|dice that score)
  NoSoundsIntent:
    - (mute|(mute|stop|silence) [the] (sounds|sound effects|noises))
    - no more (sounds|sound effects|noises)
  NoAutoRollIntent:
    - (stop|cancel|no more|<dont>) <auto_roll>
    - ((stop rolling|<dont> roll) (automatically|for me)|manual (roll|rolling))
  TeachIntent:
    - "[<would>] teach (me|us|them|our guests) [again|how to play|to play|the game|as we go]"
    - (explain (things|it|everything) as we go|[start the] tutorial|(start|restart) the lessons|we have (a beginner|beginners|guests))
  SkipLessonsIntent:
    - (stop (teaching|explaining) [me|us|things]|(no more|skip the) (lessons|tutorial))
    - (i|we) [already] know (the rules|how to play|the game)
  UseRulesIntent:
    - "[<lets>] (use|play|play with|play by|switch to|go back to|change to) [the] {rules} rules"
    - (back to [the] {rules} rules|{rules} rules)
    - "[use|play] the {rules} (version|game|scoring)"
  SetTargetIntent:
    - "[<lets>] (play|race|go) [up] to {number} [points]"
    - first [one] to {number} [points] [wins]
    - (make it [a game] to|make it first to|end the game at) {number}
    - "{number} [points] to win"
    - we (play|go|race) [up] to {number} [points]
  SetSmallestBankIntent:
    - (you|we) (must|have to|need to) (bank|score) at least {number} [points] [a turn|each turn|every turn]
    - (you can't|we can't|no) (bank|banking) (less than|under) {number}
    - "[you need|we need|it takes] [at least] {number} [points] to bank"
  SetRuleIntent:
    - "[<lets>] (set|change|lower|raise) [the] {rule} to ({number}|{number} points|{setting})"
    - make [the] {rule} [worth] {number}
    - "[the] {rule} (is|are|is worth|are worth|is only worth|are only worth|scores|score|takes|should be) {number} [points]"
    - "[turn|switch] [the] {rule} {setting}"
    - (turn|switch) {setting} [the] {rule}
    - "[<lets>] {switch} [the] {rule}"
    - (set the {rule}|change the {rule} rule|change the {plain_rule})
    - make it {number} (to|for) {rule}
    - "[we need|you need|it takes] {number} to {rule}"
    - "{switch} {rule} to (score|count)"
    - "[the] {rule} (cost|costs|lose|loses|cost you|lose you|loses you|count|counts|count as|counts as|get you|gets you) {number} [points]"
    - "[the] {rule} (is|are|score|scores|cost|costs) {setting}"
    - "{rule} and you lose {number} [points]"
    - "{plain_rule} {number}"
    - "[we need|you need|it takes] {number} points to {rule}"
    - "[we play|we use|we count|we allow|we play with|we're playing] {stated}"
    - "{stated} count"

  # Questions about the score
  ScoreIntent:
    - "[the|my|current] (score|scores|total|totals|standings|points)"
    - (<whats>|<tell>|check) (the|my|our) [current] (score|total) [now|so far]
    - (what are|<tell>) (the|my|our) (scores|totals|points|standings)
    - <whos> (winning|ahead|leading|in the lead|in front)
    - am i (winning|losing|ahead|behind|in the lead)
    - (how many [points]|how much|what|what score) (do i have|have i got|am i on|do we have) [now|so far]
    - (how am i doing|how are we doing|where are we|where do (we|i) stand|what am i at|scoreboard|score (check|update)|status)
    - "[<whats> the] score (for|of) <someone>"
    - "[<whats>|<tell>] <someone> (score|total)"
    - (how many [points]|what|how much) (does <someone> have|has <someone> got|is <someone> on)
    - how many (dice|rolls|rerolls|rounds) (are left|left|have i got|do i have [left])
    - (<whats> <someone> (on|got)|how is <someone> doing)
    - <whats> (team {player}|team {seat}|{player} team) (score|total)
    - score for (team {player}|team {seat}|{player} team)
    - (<reporter> (has|has got|is on|is at)|(i have|i'm on|i'm at)) {number} (right|correct|is that right|i think)
    - (does <someone> have|is <someone> (on|at)|am i (on|at)) {number} [points]
  AllScoresIntent:
    - "[what are|<tell>] (all the|all|everyone's|everybody's) scores"
    - "[<whats>] (everyone's|everybody's) score"
  ReadSheetIntent:
    - <read> the (<sheet>|entries|whole game|turns)
    - <read> <someone> (turns|entries|sheet|turns so far)
    - what (were|are) <someone> (turns|entries)
    - <read> (the {turn} round|round {round})
    - what (happened|did (we|everyone|everybody) (get|score)) in (the {turn} round|round {round})
    - (what were the scores|what did (we|everyone|everybody) (get|score)) {turn} round
    - read (the <sheet>|the {turn} round|<someone> turns) back
  ReadMyTurnsIntent:
    - (<read>|what were) my (turns|entries)
  ReadThisRoundIntent:
    - <read> this round
    - what (has happened|have we got) this round
  ReadEntryIntent:
    - "[what was|<whats>|<read>] the {turn} entry"
    - what was the {turn} (turn|score entered)
    - what did you [just] (write|put) down [for <someone>]
    - what did <someone> [just] (get|score|bank|make)
    - (what|how much|how many) did (i|<someone>) (get|score|bank) ({turn} (time|turn|round)|in round {round}|in the {turn} round|on (my|his|her|their) {turn} turn)
    - how (much|many) did <someone> (get|score|bank)
    - what was (my|<someone>) {turn} (turn|go|entry)
  ShowSheetIntent:
    - "[show [me|us] the|open the|the|(can|let) (i|me|we|us) see the] <sheet>"
  RoundIntent:
    - (what|which) round (is (it|this)|are we (on|in)) [now]
    - (<whats> the round [number]|how many rounds have we (played|had|done))
    - (what|which) turn (am i on|is (it|this)|are we on)
    - how many turns (are left|have i got left|do i have left)
  BustCountIntent:
    - how many (busts|farkles|zilches) (has <someone>|have i) (had|got|thrown|rolled) [so far]
    - how many (busts|farkles|zilches) (does <someone> have|do i have|for <someone>|did (i|<someone>) have)
    - how (many times|often) (has <someone>|have i) (busted|farkled|zilched|gone bust)
  GapIntent:
    - how (far|much|many points) (behind|ahead|back|in front) (is <someone>|am i)
    - how (far|much) (is <someone>|am i) (behind|ahead|in front)
    - <whats> (my|<someone>) lead
    - by how much (is <someone>|am i) (winning|losing|leading|behind|ahead)
  NeededIntent:
    - (what|how much|how many|how many [more] points|how much more|how many more) (do i need|until i win|to go|are left to go) [to win|to get in]
    - (what [score] do i (need|have) to beat|how (far|close) am i [from winning|to winning|from the target])
    - what have i still got to get
    - (<whats> [the|today's] par|explain par|what does par mean)
    - how (much|many) (is left|more) to reach {number}
    - (what|how much|how many [more] points|how much more|how many more) does <someone> [still] need [to win|to get in]
  AmIInIntent:
    - (am i|are we|is <someone>) (in|on the board) [yet]
    - (have i|has <someone>) (got in|opened|qualified) [yet]
  WinnerIntent:
    - who (won|has won|lost|is the winner|was the winner) [the game|that game|that|that one]
    - (who's the winner|did (i|we) (win|lose)|how did (i|we) do|what was the score|[what are the|what were the|what was the|the] (final (score|scores)|result|results))
    - (who (came|finished|was|got|took)|<whos>) [in] {place} [place]
    - tell me the winner
    - did <someone> win
  LoserIntent:
    - <whos> (losing|behind|trailing|at the bottom|furthest behind)
    - who has the (lowest score|fewest points)
  LeaderboardIntent:
    - "[the|<tell> the|<whats> the|what are the] (leaderboard|leader board|rankings|ranking|league table)"
    - (what (place|position) am i in|<whats> my (rank|ranking))
  RecordsIntent:
    - "[the|what are the|what are our|<tell> the] (records|high scores|top scores|best scores|achievements|hall of fame)"
    - "[the|what are our|what are the|<tell> the] (stats|statistics)"
    - "[<whats> the|who has the|who holds the|<tell> the] (record|high score|top score|best turn|highest score ever|best score)"
    - (who has|who's) won the most [games]
    - (<whats> the|how's the|<whos> (winning|leading) the) series
    - <whats> the (biggest|highest) score (anyone's had|so far|on record)
  StatsIntent:
    - "[what are|<tell>] (my|<someone>) (stats|statistics|records|achievements)"
    - "[<whats>|<tell>] my (record|win rate|history)"
    - how many (games|times) (have i|has <someone>) (won|played|lost)
    - ((am i|is <someone>) (improving|getting better)|[<whats>] my fastest win)
    - (show|give me) my (career|overall|lifetime) (numbers|stats|results)
  RobotRecordIntent:
    - "[<whats>|<tell>] (my|our) (record|score|results) against [the] <robot>"
    - <whats> {player} record against [the] <robot>
    - how (many times|often) have (i|we) (beaten|beat|lost to) [the] <robot>
    - how (am i doing|do i do|have i done) against [the] <robot>
  BestScoreIntent:
    - "[<whats>|<tell>] my (best score|high score|highest score|top score|best turn|personal best|best)"
    - <whats> <someone> (best score|best turn|personal best)

  # Questions about the table and the last move
  PlayersIntent:
    - (players|the players|(list|<tell>) the (players|names)|who are the players|how many (players|people) [are there|are playing])
    - <whos> (playing|next|up|in the game|rolling)
    - (whose|who's) (turn|go|roll) [is it] [now]
    - (is it (my|<someone>) (turn|go)|who (goes|plays) [first|next]|who starts|am i up)
    - (whose chance is it|who rolls (first|next|now))
    - <whats> the order
    - (what are|<tell>) the teams
    - <whos> (on (which|my) team|sitting out)
    - "[it's|it is|now it's] {player} (turn|go) [now]"
    - "{player} (is up|you're up|is next|your turn|your go)"
  RobotLevelIntent:
    - (what|which) (level|difficulty) (is {robot} [on|playing at|set to]|are you [on]|is (it|this) [on]|am i playing [against])
    - (how (good|hard|smart) is {robot}|is {robot} on {level}|<whats> (the|{robot}) (level|difficulty))
    - (is {robot} on easy or hard|how (hard|high) is {robot} set)
    - why did {robot} (stop|bank|pass|roll again)
  LastThrowIntent:
    - what did (i|you|we|<someone>) [just] (roll|throw)
    - what did (i|you|we) [just] get
    - what (was|were) (my|the|<someone>) (roll|throw|last roll|last throw|dice|numbers)
    - (what are|read|say|repeat|tell me|show me) (the|my) (dice|numbers) [again]
    - (what (dice|numbers) (do i have|did i (get|roll)|came up)|what came up|what do the dice (show|say)|<whats> my hand)
  WhyIntent:
    - why [is that|was that|so]
    - (how come|what does (that|this|it) mean|explain [that|this]|<would> explain that|how did (i|you) get that)
    - why (is|was) (that|it) [only|worth] {number} [points]
    - (why did i (get|score) {number}|which dice (scored|score|count)|how does that (work|add up))
    - why did <someone> (get|score) {number}
    - why is (it|that) worth (that|so much|so little)
  WhyBustIntent:
    - why did (i|we|<someone>) (<bust>|go bust|lose [(my|the|those|all my) points|everything|it all|my turn]|get nothing)
    - (where did (my|the) points go|what happened to (my|the) points|did i lose (everything|my points|it all))
    - ((why|how) (is|was) that a <bust>|why is my turn over|why is my score zero|why didn't (that|i) score)
    - what happened to my {points}
    - explain (why i'm bust|the bust)
  CanPassIntent:
    - (can|may|could) i (pass|bank|stop|stick|check) [now|yet]
    - why (can't i|can i not|won't you let me) (pass|bank|stop|stick)
    - (what|what happens|what do i get|what would i have|what will my score be|how much do i get) if i (pass|bank|stop|stick|check) [now]
    - (am i allowed to (pass|bank|stop)|do i have to roll [again])
    - (if i (pass|bank|stop) [here|now] what's my (total|score)|where would (passing|banking) leave me)
  ReviewIntent:
    - how [well] did (i|we|<someone>) play
    - how (am i|is <someone>) playing
    - (was|am) i any good
    - "[a|give me a|game] review"
    - (review|rate|analyse|analyze|grade) (my|<someone>) (game|play|choices|moves)
    - did (i|<someone>) (play well|make (a mistake|any mistakes))
    - (<whats>|what was) (my|<someone>) (biggest|worst|costliest) (mistake|move|choice|blunder)
    - (was|have) (i|<someone>) [been] [just] (lucky|unlucky)
    - (were the dice kind [to me]|where did i go wrong|what did i do wrong)
  FairIntent:
    - (are|were) (the|these|your) dice [really] (fair|random|rigged|loaded|fixed)
    - (is (this|it|the game|this game) (fair|rigged|fixed|random)|(this|the game|this game) is (rigged|fixed)|(the|these|your) dice are (rigged|loaded|fixed|not random|not fair))
    - ([the] <robot> (is cheating|cheats|cheated|is a cheat)|is [the] <robot> cheating|does [the] <robot> cheat|are you cheating|you're cheating|you cheat)
    - (how (are the dice|do you) (drawn|rolled|roll the dice|pick the dice)|who's been (lucky|luckier|luckiest)|[the] <robot> (is so lucky|always gets lucky))
  OtherSlipIntent:
    - "[<whats>|what was|<tell>] (my|the) (other|next|second|second biggest|second worst) (mistake|slip|blunder)"
    - what was <someone> (other|second) mistake
    - (any other|what were my other) (mistakes|slips)
    - what else did i (do|get) wrong
  HintIntent:
    - "[a|give me a|i need a|can i (have|get) a|any] (hint|tip|clue|suggestion)"
    - (what (should i|would you|do you think i should) do [now|here]|<whats> the (best|smart|right) (move|play|thing to do))
    - ([any|give me some|i need] advice|any (hints|tips)|help me (decide|choose)|is it worth (it|the risk|rolling)|what do you (think|suggest|recommend|reckon))
    - should i [roll|pass|continue|check|reroll|roll again|roll or pass|bank|bank it|stop|risk it|keep going|stick|take it]
    - (what|which [die|dice|one]) should i (keep|reroll)
    - (would|will) you (risk it|bank [it]|pass|check|roll [again|on])
  OddsIntent:
    - "[my|the|what are my|what are the|<tell> the] (odds|chances)"
    - (what are (my|the) (odds|chances)|<whats> the (chance|probability|risk)) [of (busting|farkling|zilching|winning|a <bust>|scoring)|i <bust>|if i roll]
    - how (risky is (it|that|rolling)|likely (am i to (<bust>|win)|is a <bust>))
    - (what if|what happens if) i roll [again]
    - (give me the percentages|<whats> the (chance|probability) of (scoring|busting) with {number} dice)

  # Questions about the game
  AboutIntent:
    - (<whats> (this|the) game [about]|what is this|what game is this|what are we playing|tell me about (this|the) game)
    - (explain it (simply|briefly|quickly|to a {number} year old|like i'm {number})|[give me] the (short version|basics))
    - how (do i|do you|do we|to) play [{game}|this|this game|the game|it]
    - (tell|show) (me|us) (how to play|the game)
    - (how (do i|do you|do we|to) play) {variant}
    - (how does (this|it|the game|this game) work|how is (it|this|the game) played)
  RulesIntent:
    - "[the|what are the|<tell> the|[<would>] explain the|go over the|i need the|i don't know the] [game] (rules|instructions)"
    - "[the|what are the|<tell> the] rules (for|of|about|on) ({topic}|{game}|{nearest})"
    - (explain|tell me about|<whats>|what are|help with|<would> explain|what do you mean by) {topic}
    - (explain|tell me about|<whats>) ({game}|{nearest})
    - how (does|do) {topic} work
    - how (do i|do you|to) {topic}
    - what (does|do) {topic} mean
    - "{topic} rules"
    - explain the game
    - (does|do) {topic} (count|score)
    - read out the rules
    - (read|say|list|show|explain) rules
  TargetIntent:
    - what [score] (are we|do we) (playing|play|going|racing) [up] to
    - (how many points [does it take|do you need] to win|when does (it|the game) end|<whats> the (winning|target) score|how long is (the|a) game)
    - (it's first to what|where's the finish line|what's the score to reach)
  WorthIntent:
    - (<whats>|what are|how much (is|are)|how many points (is|are)) ({dice}|[a] {hand}) worth
    - (how much|how many points|what) (for|do (i|you) get for) ({dice}|[a] {hand})
    - (what|how much) (does|do) ({dice}|[a] {hand}) score
    - how (much|many points) (is|are) ({dice}|[a] {hand})
    - (what scores [points]|what (numbers|combinations) (score|count)|how are points scored|what are the dice worth)
    - (what beats what|which hands are best)
  HouseRulesIntent:
    - "[our|what are our|what are the|<tell> our|<tell> the] house rules"
    - (what|which) rules are we (using|playing)
  RuleListIntent:
    - (what|which) [house] (rules|settings) (can (i|we) change|can be changed|are there)
    - (can (i|we) change the rules|what can (i|we) change|change the rules|[list the|what are the] settings|list the house rules)
    - list the rule options
  GamesIntent:
    - (what|which) [other] games (are there|do you (have|know)|can (i|we) play|are available)
    - (games|(list|<tell>) the games|[any|are there any|do you have any] other games|switch games|change (game|the game|games)|play (another|a different) game|what [else] can (i|we) play)
    - (what kinds of [dice] games have you got|(show me|what are) the [game] modes)
  OptionsIntent:
    - "[my|the|list the|what are my|what are the|<tell> (the|my)] (options|choices|commands)"
    - what [else] can (i|we|you) (say|do) [now|here]
    - (what can i ask [you]|[main] menu)
  WhoAreYouIntent:
    - (<whats> your name|who are you|what are you [called]|are you (a <robot>|real|human|a person)|who am i (playing [against]|talking to))

  # Remarks that sound like moves. None of these throws in mid-turn.
  WhereIntent:
    - (where (were we|was i|did we (leave off|get to)|are we up to)|(continue|resume|load) (the|my|our) [last|saved] game|catch me up|recap|what's going on|we're back)
    - (what was happening|remind me where we (are|were))
  ReadyIntent:
    - (<im> ready|we're ready|we are ready|ready [to play|to go]|play|begin|let's (play|start|begin|get started|get going)|get started|start playing)
    - "[<lets>] <begin> (the|this) game"
    - (<begin> game|(i|we) want to play|i'd like to play|let's play (dice|a game|the game))
    - (kick it off|fire it up|ready when you are|let's get (this going|the show on the road))
  MyTurnIntent:
    - "[it's] my (turn|go) [now]"
  NotThatIntent:
    - "[no] <dont> (pass|bank|stop|check|continue|<reroll>) [yet|it]"
    - <dont> (<reroll>|keep|touch|change) {dice}
    - (<dont> roll yet|i <dont> want to (pass|bank|stop))
  MisheardIntent:
    - "[no|wait] i (said|meant to|wanted to) (bank|pass|stop|stick)"
    - i didn't (say|mean to|want to) (roll|that|skip|remove anyone)
    - "[no] (that's|that is|that was) not what (i|we) (said|meant|asked for|wanted)"
    - "[no] you (misheard|heard wrong|got that wrong|misunderstood) [me]"
    - (no wait|wait no|no no no)
  HelloIntent:
    - (hello|hi|hey|hiya|howdy|greetings) [there]
    - (good (morning|afternoon|evening)|how are you [doing|today]|how's it going|what's up)
    - (g'day|namaste|yo)
  ThanksIntent:
    - (thanks|thank you) [very much|so much|a lot|for that|for your help]
    - (cheers|ta|many thanks|much appreciated|i appreciate (it|that))

  # Amazon supplies the usual phrases for these. The samples here are extra.
  AMAZON.YesIntent:
    - (go ahead|do it|why not|sure thing|let's go|let's do it|go for it|yeah go for it|go on|go on then)
    - (yes|yeah|yep|yup) (new game|start a new (one|game)|start (over|again)|end it|end the game)
    - (fine by me|that's what i want)
  AMAZON.NoIntent:
    - (not yet|not now|no way)
    - "[no] (keep (this|the|our) game|<dont> (end|restart|wipe|reset) (it|the game|the scores|our scores)|leave it as it is)"
    - (no need|we want to finish this (one|game) [first])
  AMAZON.ResumeIntent: [(carry on|keep playing|let's continue|(i'll|let's) (keep going|carry on))]
  AMAZON.NextIntent: []
  AMAZON.StartOverIntent:
    - "[a|[<lets>] (start|begin|play|have) a|i want a] (new|fresh) game"
    - <lets> (start over|start again|restart)
    - (start|start a game|play a game|(restart|reset) (the game|game)|start from the beginning|start the game (over|again))
    - (start from scratch|scrap (this|it) and start (fresh|again|over)|do the whole thing over|set up a new (game|one))
    - (new match|start again from zero)
  AMAZON.RepeatIntent:
    - (come again|pardon|say again|what was that|what|sorry what|what happened|i didn't hear that)
    - run that by me again
  AMAZON.PauseIntent:
    - (hold on|hang on|wait) [a (sec|second|minute|moment|bit)]
    - (hold it|let me think|one (moment|second|sec|minute)|(just|give me|give us) a (minute|moment|second|sec)|pause the game|time out)
    - (we're taking a break|[let's] take a break|(i|we) need a break|be right back|(dinner's|dinner is|lunch is) ready|someone's at the door)
    - (brb|wait for me|put (the game|it) on hold|wait while i (get|go|put) something|i need the (toilet|bathroom|loo))
  AMAZON.HelpIntent:
    - (<im> (lost|confused|stuck|new [here|to this])|what do you mean|we've never played before|what now)
    - (what (do i|am i supposed to|do we) (do|say) [now|next]|i <dont> (understand|get it|know what to (do|say)))
    - (give me a hand|how do i answer [this]|i don't understand (the question|what you're asking)|what are the controls)
  AMAZON.StopIntent:
    - (goodbye|bye|[let's] call it a (day|night)|stop the game|stop playing|save the game|save and (quit|exit))
    - (we'll|let's) (finish|continue|carry on|play) (tomorrow|later)
    - ((that's all|that's enough|we're done|i'm done) for (now|today|tonight)|i'm done playing|(close|leave|exit) the game|(i|we) (have|need|want) to (go|stop playing|quit))
    - (get me out of (here|this skill)|(exit|close|quit) (dice game|the skill|the app))
    - (turn|switch) yourself off
  AMAZON.CancelIntent: []
  AMAZON.NavigateHomeIntent: []
  AMAZON.FallbackIntent: []

# Each id that the code knows, with its value and then the synonyms, of which Amazon's schema wants at
# least one. Dice and names have no ids, because the language's hearing reads them: there the key is
# the value, and ~ stands for it.
types:
  DICE:
    <face>: (the|a|my|that|only the|just the) ~
    six ones: the ~
    <<: &several
      <faces>: (the|my|those|all|all the|both|both the|a pair of|the pair of) ~
      (two|three|four|five) <faces>: the ~
      six (twos|threes|fours|fives|sixes): the ~
      triple (<face>|<faces>): (a|the) ~
      <place>: (~ die|the ~ [die|one])
      die <face>: the ~
      (lowest|highest|smallest|biggest): (the|my) ~ [die|one]
      (low|high) (die|one): the ~
      pair: (the|my) ~
      triple: (the|my) ~
      everything: (them all|all of them|all the dice|the lot)
  SOME_DICE:  # without those that are also a number or a house rule
    (the|a|my) <face>: only ~
    <<: *several
  FACE:
    <face>: number ~
  COUNT:
    (for|to|too|won): ~ of them
  AMAZON.FirstName:
    (mum|mom|mummy|mommy|dad|daddy|grandma|grandpa|granny|grandad|nana|uncle|auntie): ~'s
  COMBINATION: &combinations  # those that can have a value of their own
    three_pairs: [three pairs, three pair]
    four_of_a_kind: [four of a kind, quads]
    five_of_a_kind: [five of a kind, five the same]
    six_of_a_kind: [six of a kind, six the same]
    four_and_pair: [four and a pair, four of a kind and a pair]
    full_house: [full house, house]
    straight: [straight, (straights|run)]
    two_triplets: [two triplets, two triples]
  HAND:
    <<: *combinations
    pair: [pair, (a pair|one pair)]
    two_pairs: [two pairs, two pair]
    three_of_a_kind: [three of a kind, triplet]
    short_straight: [short straight, small straight]
  LONE_BOX: &lone_boxes  # those that are neither dice nor a combination of Ten Thousand
    three_of_a_kind: [three of a kind, three the same]
    small_straight: [small straight, (short straight|little straight)]
    large_straight: [large straight, (big straight|long straight)]
    chance: [chance, wild]
  BOX:
    <<: *lone_boxes
    ones: [ones, aces]
    twos: [twos, deuces]
    threes: [threes, all the threes]
    fours: [fours, all the fours]
    fives: [fives, all the fives]
    sixes: [sixes, all the sixes]
    four_of_a_kind: [four of a kind, four the same]
    full_house: [full house, house]
    five_of_a_kind: [five of a kind, (five the same|five alike|yahtzee|yatzy)]
  POINTS:
    points:
      - a thousand
      - (fifty|hundred|thousand|grand|a hundred [and fifty])
      - (<digit>|eleven|twelve|fifteen) hundred [[and] fifty]
      - (one|two|three|four) thousand [[and] fifty|<digit> hundred [[and] fifty]]
  TURN:
    "1": [first, opening]
    "2": [second, number two]
    "3": [third, number three]
    "4": [fourth, number four]
    "5": [fifth, number five]
    "6": [sixth, number six]
    "7": [seventh, number seven]
    "8": [eighth, number eight]
    "9": [ninth, number nine]
    "10": [tenth, number ten]
    "11": [eleventh, number eleven]
    "12": [twelfth, number twelve]
    "13": [thirteenth, number thirteen]
    "14": [fourteenth, number fourteen]
    "15": [fifteenth, number fifteen]
    "16": [sixteenth, number sixteen]
    "17": [seventeenth, number seventeen]
    "18": [eighteenth, number eighteen]
    "19": [nineteenth, number nineteen]
    "20": [twentieth, number twenty]
    "-1": [last, (latest|previous|most recent)]
  PLACE:
    first: [first, (top|gold)]
    second: [second, (runner up|the runner up|silver)]
    third: [third, bronze]
    last: [last, bottom]
  OTHER_GAME:
    scorecard: [scorecard, score card]
    <<: &other_games
      yahtzee: [yahtzee, yacht]
      kniffel: [kniffel, kniffle]
      yatzy: [yatzy, yatzee]
      generala: [generala, general dice]
      poker_dice: [poker dice, dice poker]
      ten_thousand: [greed, greed dice]
      zonk: [zonk, zonk dice]
      farkle: [farkle, farkel]
      zilch: [zilch, zilch dice]
  VARIANT:
    <<: *other_games
    ten_thousand: [greed, hot dice]
    five_thousand: [five thousand, five k]
  ROBOT:
    robot_1: [robot, (the robot|computer|the computer|the computer player|robot one|robot's|the robot's|the computer's|the bot|the machine|the cpu)]
    robot_2: [robot 2, (robot two|the second robot|computer two)]
    robot_3: [robot 3, (robot three|the third robot|computer three)]
  GAME:
    scorecard: [scorecard, (score card|thirteen boxes|the thirteen box game)]
    ten_thousand: [ten thousand, (the main game|six dice|ten k)]
    three_dice: [three dice, the three dice game]
    five_dice: [five dice, (the five dice game|the poker (game|one))]
  LEVEL:
    easy: [easy, (beginner|simple|easiest|weak)]
    normal: [normal, (medium|regular)]
    hard: [hard, (difficult|perfect|hardest|tough)]
  TOPIC:
    turns: [turns, (pass|bank|check|reroll|a turn|passing|rolling|rerolls|rerolling|choosing dice|keeping dice)]
    scoring: [scoring, (the scoring|the boxes|chance|a small straight|a large straight|the scoring system|score points|get points|hands|the hands|multipliers|three of a kind|straights|a straight|three pairs|six ones|a full house)]
    busting: [busting, (bust|a <bust>|busts|farkles|farkling|zilches|the penalty)]
    hot_dice: [hot dice, (the hot dice|hot die)]
    getting_in: [getting in, (get in|getting on the board|get on the board|the smallest bank)]
    continuing: [continuing, (continue|offers|left over dice|fresh dice)]
    bonus: [the bonus, the upper bonus]
    joker: [the joker, (jokers|a joker)]
    winning: [winning, (win|the finish|the target|the last round|going over|overshooting|the goal)]
  SWITCH:
    "on": ["on", (enable|allow|use|play with|let us|let me|count|activate)]
    "off": ["off", (disable|no|play without|you don't need|we don't need|we don't count|we don't play)]
  OWN_DICE:
    own_dice: [real dice, (our own dice|keep score|keep the score)]
  QUICK:
    quick: [quick, (short|fast)]
  LONE_STEP:  # those that need no other words
    "-1": [easier, go easy on me]
    "1": [harder, tougher]
  STEP:
    "-1": [easier, (weaker|worse|less good|too (hard|good|difficult)|lower|turn down|reduce|nerf|dumb down|tone down)]
    "1": [harder, (stronger|tougher|smarter|too easy|raise|turn up|increase)]
  SPEED:
    "-1": [slower, (more slowly|slowly|slow down|slow it down|not so fast|too fast|too quickly)]
    "0": [normal speed, ((usual|regular) speed|normally|reset (the|your) speed)]
    "1": [faster, (quicker|more quickly|speed up|speed it up|hurry up|play (faster|quicker)|too slow|too slowly)]
  PREFERENCE:
    expert: [expert, expert mode]
    sounds: [sounds, (sound|sound effects)]
    auto_roll: [auto roll, (autoroll|auto rolling|automatic rolling|start (auto roll|autoroll|auto rolling|automatic rolling)|roll automatically|keep rolling (for me|automatically|for me automatically))]
  DAILY_RECORD:
    streak: [streak, (daily streak|current streak|days in a row)]
    longest_streak: [longest streak, ((best|record) streak|(longest|best|record) daily streak)]
    best: [best daily, (best (daily score|daily challenge|challenge)|best (daily challenge|challenge) score)]
    against_par: [record against par, (against par|beaten par)]
  DAY:
    today: [today, today's]
    yesterday: [yesterday, yesterday's]
    week: [this week, (week|last seven days)]
  RULE_SET:
    standard: [standard, (normal|default|regular|original)]
    classic: [classic, (traditional|classical|old school)]
    farkle: [farkle, farkel]
    zilch: [zilch, zilch dice]
  PLAIN_RULE: &plain_rules  # without those that are also dice to reroll
    target: [target, (goal|target score|winning score|winning total)]
    entry: [getting in, (entry|opening score|minimum|minimum to get in|get in|get on the board|six hundred rule)]
    finish: [finish, ending]
    last_round: [last round, (final round|a last round)]
    exact_finish: [exact finish, (an exact finish|exactly ten thousand)]
    choosing: [choosing dice, (choosing|choose dice|choose which dice to keep|choose my dice|choose our dice|choose our own dice|pick our own dice|picking dice|keeping dice)]
    hot_dice: [hot dice, hot dice rule]
    hot_dice_may_pass: [passing on hot dice, pass on hot dice]
    continuing: [continuing, (offers|piggybacking)]
    six_ones_win: [six ones, all ones]
    straight: [straights, (straight|a straight|runs|the straights rule)]
    three_pairs: [three pairs, three pair]
    four_and_pair: [four and a pair, (four of a kind and a pair|four of a kind with a pair)]
    sets: [sets, (bigger sets|extra dice|each extra die)]
    set_of_4: [four of a kind, quads]
    set_of_5: [five of a kind, five the same]
    set_of_6: [six of a kind, six the same]
    two_triplets: [two triplets, (two triples|two three of a kinds|two sets of three)]
    full_house: [full house, (a full house|full houses)]
    all_alike_win: [all alike, (all dice alike|all dice the same|any six of a kind|any set of all the dice)]
    low_straight: [low straight, (one to five|one through five|straight from one to five)]
    high_straight: [high straight, (two to six|two through six|straight from two to six)]
    no_score: [six scoreless dice, (six dice that score nothing|six that score nothing|no scoring dice|nothing on six dice|six non scoring dice)]
    smallest_bank: [smallest bank, (minimum bank|minimum to bank|minimum turn)]
    penalty: [penalty, "(three (busts|farkles|zilches) [in a row|running]|three <bust> (penalty|rule)|<bust> penalty|a penalty|penalty for three (busts|farkles|zilches))"]
    dice: [number of dice, dice count]
    five_dice: [five dice, only five dice]
    six_dice: [six dice, all six dice]
    keep_asks: [keeping, asking before you throw]
    called: [word for a bust, name for a bust]
    called_bust: [the word bust, saying bust]
    called_farkle: [the word farkle, saying farkle]
    called_zilch: [the word zilch, saying zilch]
    <<: &stated
      sets_double: [doubling sets, doubling]
      sets_add: [adding sets, additive sets]
      sets_flat: [flat sets, flat scoring]
      short_straights: [short straights, (small straights|five dice straights|partial straights)]
      first_past: [first past the post, (first past the target|first past|first over the line)]
  RULE:
    <<: *plain_rules
    six_ones_win: [six ones, (all ones|five ones)]
    keep_asks: [keeping, (keep|asking before you throw)]
    three_ones: [three ones, (triple ones|three aces)]
  STATED_RULE:  # those whose words alone turn them on
    <<: *stated
    five_dice: [using five dice, with five dice]
    six_dice: [using six dice, with six dice]
    keep_asks: [ask before you throw the rest, (ask before rolling the rest|ask me before rolling|ask me after i keep dice)]
    called_bust: [call it a bust, (we say bust|we call it a bust)]
    called_farkle: [call it a farkle, (we say farkle|we call it a farkle|call a bust a farkle)]
    called_zilch: [call it a zilch, (we say zilch|we call it a zilch|call a bust a zilch)]
  SETTING:
    "on": ["on", back on]
    "off": ["off", back off]
    exact: [exact, exactly]
    last_round: [last round, (a last round|final round)]
    may_pass: [may pass, can pass]
    must_roll: [must roll, have to roll]
    win: [win, (wins|win the game|winning)]
    first_past: [first past the post, (first past|first past the target)]
    double: [double, doubles]
    add: [add, (adds|add up)]
    flat: [flat, fixed]
    asks: [asks first, (asks|should ask first|ask first)]
    throws: [throws the rest, rolls the rest]
    nothing: [nothing, free]
