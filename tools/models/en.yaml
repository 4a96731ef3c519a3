# The one source of the English locales' interaction model and store listing. Run
# `make model` after a change.
#
# (a|b) is a choice, [a] is optional, <name> is one of the shared phrases and {name} is a slot.
# Alexa does not know the game's state, so each shape of phrase belongs to one intent, and the
# state decides what it means.

locales: [en-US, en-GB, en-CA, en-AU]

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
    after every move, so you can talk, take a break, and carry on later. Expert mode keeps every
    reply short.


    On your own? Play against the computer on easy, normal or hard, or ask for a hint. Play your way
    with house rules, try a quick game, or switch to Three Dice and Five Dice, where you reroll for
    the best hand. On a device with a screen you can see the dice and tap them.


    Names are optional. Say forget us to erase everything saved for your device.
  examplePhrases:
    - Alexa, open {skill}
    - Alexa, ask {skill} to start a game with three players
    - Alexa, ask {skill} to roll
  keywords: [dice, ten thousand, "10000", board game, party game, multiplayer, roll, five dice, three dice, game night]

shared:
  whats: (what's|what is)
  roll: (roll|throw)
  reroll: (reroll|re roll|rethrow)
  players: (player|players|people)
  start: (start [a game|a new game]|new game|play [a game]|let's play)
  tell: (tell me|read|give me)
  face: (one|two|three|four|five|six)
  faces: (ones|twos|threes|fours|fives|sixes)
  place: (first|second|third|fourth|fifth|sixth|last)
  someone: ({player}|player {seat}|{robot})
  robot: (computer|robot)

# A slot's name has one type, and one meaning, in every intent. A star takes several values.
slots:
  number: AMAZON.NUMBER
  seat: AMAZON.NUMBER
  names: AMAZON.FirstName*
  name: AMAZON.FirstName
  player: AMAZON.FirstName
  dice: DICE*
  robot: ROBOT
  game: GAME
  level: LEVEL
  topic: TOPIC
  switch: SWITCH
  rules: RULE_SET
  rule: RULE
  setting: SETTING

intents:
  RollIntent:
    - (roll|role|throw|shake|toss) [again|it|them|em|the dice|the die|dice]
    - <roll> (them|it|the dice) again
    - <roll> (the rest|the others|for me|my dice|once more|one more time|on)
    - <roll> [all|the] {number} (dice|die)
    - "[<roll>] all {number}"
    - (i'll|i will|i want to|i'd like to|let's|let me|can i|i'm going to|i'm gonna|i think i'll|okay|yes|yeah|no|nah|just) <roll> [again|the dice]
    - (keep rolling|go|go again|hit me|risk it|i'll risk it|let it ride|another roll|one more|one more roll|my turn)
    - (chuck them|chuck the dice|roll them bones|i'm feeling lucky)
  PassIntent:
    - (pass|past|bank|stick|stay|hold|check|cheque|cash in|stand)
    - (bank|check|pass|score|save) (it|that|them)
    - "[i'll] (bank|take|keep|save) (my|the|those) (points|money)"
    - (i'll|i will|i|i want to|i'd like to|let's|let me|i'm going to|i'm gonna|i think i'll|okay|yeah|no|nah|just) (pass|bank|bank it|stick|stay|hold|check)
    - "[i'll|i will|let's] stop (there|here|rolling)"
    - (pass the dice|pass my turn|end my turn|end turn|next player|i'm done|that's enough|that'll do|check my hand|score my hand|score the hand)
    - (keep|take|hold) {dice} and (pass|bank|check|stick)
    - (bank|pass with) {dice}
    - (keep|take) (my|the) points and (pass|stop)
    - (keep it|cash out|i'm good|play it safe|put it on the board|write it down|add it to my score|not risking it|don't roll)
    - pass (it|the dice) (on|to {player})
  TakeOfferIntent:
    - continue with (the|those|the left over|the leftover) (dice|die)
    - continue with (one die|two dice|three dice|four dice|five dice)
    - "[take|use|roll|throw|i'll take] [the] (left over|leftover|left-over) (dice|die)"
    - "[the] (leftovers|left overs)"
    - (i'll continue|yes continue|accept|take the offer|i'll take it|take it|take them|i'll take them|piggyback)
    - (steal it|steal them|build on it|continue it)
  FreshDiceIntent:
    - "[take|use|roll|throw|i'll take|i want|give me|no] (fresh|new) dice"
    - (fresh|start fresh|go fresh|a fresh roll|fresh roll|six new dice|six fresh dice|decline|from scratch)
    - (roll my own|i'll roll my own|start from zero|start from nothing)
  KeepIntent:
    - (keep|choose dice|keep some dice)
    - (keep|hold|set aside|take|save|i'll keep|keep only|keep just|just keep|only keep) {dice}
    - (keep|hold) {dice} and <roll> [again|the rest]
    - keep {dice} and <reroll> the (rest|others)
  RerollIntent:
    - <reroll> [a die|one die]
    - (<reroll>|change|swap|i'll reroll|i want to reroll|let's reroll|get rid of) {dice}
    - <roll> {dice} again
    - <roll> the {dice}
    - (throw away|ditch|toss) {dice}
  UndoIntent:
    - undo [that|it|the pass|my pass|that pass|the last move]
    - (take that back|take it back|go back|oops|i didn't say pass|i didn't mean to pass|i didn't pass)
    - "[wait] i (wanted|meant) to roll"

  NumberIntent:
    - "{number}"
  DiceIntent:
    - "{dice}"
  NamesIntent:
    - "{names}"

  WhoIntent:
    - (player {seat}|{robot})

  StartIntent:
    - "[<start> (with|for)|there are|we are|we have|we're|just|only] {number} <players>"
    - "[there are|there's|just|the] {number} of us [today|tonight]"
    - (start|play) a [new] {number} player game
    - "[a] {number} player game"
    - (we are|we're|there are) {number}
    - <start> (with|for) {names}
    - (the players are|players are|the names are|our names are|we are|we're|it's|just) {names}
    - "{names} (are|is) playing"
    - (play again|let's play again|rematch|a rematch|another game|one more game|[the] same players|same again)
    - "[it's] {names} playing"
    - (okay|so) {names}
    - "{number} <players> {names}"
  SoloIntent:
    - (just me|only me|me|by myself|solo|single player|i'm alone|it's just me)
    - play (alone|solo|by myself|on my own)
  PlayIntent:
    - (play|let's play|switch to|change to|go back to|back to|i want to play|can we play) {game}
    - (play|start) a game of {game}
    - (play|let's play|switch to|start a game of) {game} (with|for) ({number} <players>|{names})
  PracticeIntent:
    - "[let's|i want to|switch to|play] (practice|practise) [mode]"
    - "[let's|i want to] (practice|practise) [with] {number} (dice|die)"
    - (switch to|play) practice with {number} dice
  QuickGameIntent:
    - "[a|play a|start a|let's play a] (quick|short) game"
    - "[play a|start a] quick game (with|for) ({number} <players>|{names})"
  PlayRobotIntent:
    - (play|let's play|i want to play|start a game) (against|with|versus) [the|a] [{level}] <robot>
    - play (against|with) an {level} <robot>
    - play against the <robot> on {level}
    - play {game} (against|with) the [{level}] <robot>
    - (play the <robot>|play against you|me against the <robot>|against the <robot>)
    - (me against you|me and the <robot>|(can i|can we) play against the <robot>)
  NewGameIntent:
    - "[play a|start a|a] new game of {game}"
    - (restart {game}|start {game} (again|over))
  EndGameIntent:
    - (end|finish|abandon|quit|cancel) [the|this] game
    - (we give up|i give up|game over)
  ForgetIntent:
    - forget (us|me|everything|about us|our names)
    - (erase|delete) (everything|our data|my data|all data)

  AddPlayerIntent:
    - add (a|another|a new|one more) player
    - (add|add a player called|add a player named|add player) {names}
    - add {names} to the game
    - (deal|let) {names} in
    - "{names} (wants to join|wants to play|is joining|are joining|joins)"
    - can {names} (join|play) [too]
    - (add one more|count {names} in)
  AddRobotIntent:
    - add [a|the|another] [{level}] <robot> [player]
    - add an {level} <robot> [player]
    - let the <robot> (join|play)
  RemovePlayerIntent:
    - remove a player
    - (remove|drop|take out) <someone>
    - remove <someone> from the game
    - "({player}|player {seat}) (is leaving|has left|left|quits|is out)"
    - take <someone> out
    - "{player} (leaving|has gone|has gone to bed|has to go|(is not|isn't|not) playing [anymore])"
  SkipPlayerIntent:
    - skip (a player|a turn)
    - skip <someone> [turn]
    - "({player}|player {seat}) (isn't here|is not here|is away)"
  RenameIntent:
    - (rename a player|change a name)
    - (call|name|rename) (player {seat}|{player}) {name}
    - (rename|change) (player {seat}|{player}) to {name}
    - player {seat} is [called] {name}
    - rename (player {seat}|{player})
    - (my name is|my name's|call me) {name}
    - it's {name} not {player}
    - replace {player} with {name}
    - you got (my|a) name wrong
  ExpertIntent:
    - (expert|expert mode|toggle expert|toggle expert mode|switch to expert mode)
    - "[turn|switch] expert [mode] {switch}"
    - "[turn|switch] {switch} expert [mode]"
  UseRulesIntent:
    - (use|play|play with|switch to|go back to|back to|let's use) [the] {rules} rules
  SetTargetIntent:
    - (play|let's play|first|race) to {number} [points]
  SetRuleIntent:
    - (set|change) [the] {rule} to ({number}|{number} points|{setting})
    - make [the] {rule} [worth] {number}
    - "[the] {rule} (is|are|is worth|are worth|scores|score|takes|should be) {number} [points]"
    - "[turn|switch] [the] {rule} {setting}"
    - (turn|switch) {setting} [the] {rule}
    - "{switch} [the] {rule}"
    - (set|change) the {rule}
    - make it {number} (to|for) {rule}

  ScoreIntent:
    - "[the|my|current] (score|scores|total|totals|standings|points)"
    - (<whats>|<tell>) (the|my|our) (score|total)
    - (what are|<tell>) the (scores|totals)
    - (who's|who is) (winning|ahead|leading|in the lead)
    - how many points (do i have|have i got)
    - (how am i doing|how are we doing|where are we|where do we stand|what have i got|what do i have|what round is it|check the score|scoreboard)
    - "[<whats> the] score (for|of) <someone>"
    - "[<whats>] <someone> score"
    - (how many points|what|how much) does <someone> have
    - (who won|what was the score|(what are|what were) the final scores)
    - how many (dice|rolls|rerolls) (are left|left|have i got|do i have)
    - <whats> <someone> on
  AllScoresIntent:
    - "[what are|<tell>] (all the|all|everyone's|everybody's) scores"
    - "[<whats>] (everyone's|everybody's) score"
  NeededIntent:
    - (what|how much|how many|how many points|how much more) do i need [to win|to get in]
  OptionsIntent:
    - "[my|the|list the|what are my|what are the] (options|choices|commands)"
    - what can (i|we) (say|do) [now]
  PlayersIntent:
    - (players|the players|list the players|who are the players|how many players [are there])
    - (who's|who is) (playing|next|up)
    - (whose|who's) (turn|go) [is it]
    - is it my turn
  RulesIntent:
    - "[the|what are the|<tell> the|explain the] (rules|instructions)"
    - how (do i|do you|do we|to) play [{game}]
    - "[what are the|<tell> the] rules (for|of|about|on) ({topic}|{game})"
    - (explain|tell me about|<whats>|what are|help with) {topic}
    - (explain|tell me about) {game}
    - how does {topic} work
    - how (do i|do you|to) {topic}
    - what does {topic} mean
    - "{topic} rules"
    - how does (this|it|the game) work
    - (does|do) {topic} (count|score)
  HouseRulesIntent:
    - "[our|what are our|what are the|<tell> our|<tell> the] house rules"
    - (what|which) rules are we (using|playing)
  GamesIntent:
    - (what|which) [other] games (are there|do you have|can i play|can we play)
    - (games|list the games|other games|switch games|change game|play another game|play a different game)
  RecordsIntent:
    - "[the|what are the|what are our|<tell> the] (records|high scores|stats)"
    - <whats> the (record|high score|best turn)
    - (who has|who's) won the most
  LastThrowIntent:
    - what did i [just] (roll|throw|get)
    - what (was|were) (my|the) (roll|throw|last roll|last throw|dice)
    - (what are|read|say|repeat|tell me) (the|my) dice [again]
  HintIntent:
    - "[a|give me a|i need a|can i have a] (hint|tip)"
    - (what should i do|what would you do|what's the best move|advice|any advice|help me decide|is it worth it)
    - should i [roll|pass|continue|check|reroll|roll again|roll or pass|bank|bank it|stop|risk it]
  OddsIntent:
    - "[my|the|what are my|what are the] (odds|chances)"
    - what are (my|the) (odds|chances) of (busting|winning|a bust)
    - how (risky is it|likely am i to (bust|win))

  # Amazon supplies the usual phrases for these. The samples here are extra.
  AMAZON.YesIntent: [(go ahead|do it|why not|sure thing|let's go|go for it|yeah go for it|go on|go on then)]
  AMAZON.NoIntent: [(not yet|not now|no way)]
  AMAZON.ResumeIntent: [(carry on|play on|keep playing|let's play|play|let's continue|continue (the|my|our) game|resume the game|where were we)]
  AMAZON.NextIntent: []
  AMAZON.StartOverIntent: ["[a|start a|play a|let's start a] new game", (start|start a game|play a game|restart the game|reset the game)]
  AMAZON.RepeatIntent: [(come again|pardon|say again|what was that|what|sorry what|what happened|i didn't hear that)]
  AMAZON.PauseIntent: [(hold on|hold on a sec|hold it|hang on|wait|let me think|we're taking a break|one moment|just a minute|take a break|pause the game)]
  AMAZON.HelpIntent: [(i'm lost|i am lost|what do you mean|we've never played before|i'm confused|what do i do|what now|i don't understand)]
  AMAZON.StopIntent: [(goodbye|bye|call it a day|stop the game|stop playing|save the game|save and quit)]
  AMAZON.CancelIntent: []
  AMAZON.NavigateHomeIntent: []
  AMAZON.FallbackIntent: []

# Each id that the code knows, with its value and then the synonyms, of which Amazon's schema wants at
# least one. Dice have no ids, because the language's hearing reads them: there the key is the value,
# and ~ stands for it.
types:
  DICE:
    <face>: (the|a|my) ~
    <faces>: (the|my|all|all the|both|both the|a pair of|the pair of) ~
    (two|three|four|five|six) <faces>: the ~
    <place>: (~ die|the ~ [die|one])
    die <face>: the ~
    pair: (the|my) ~
    triple: (the|my) ~
    everything: (them all|all of them|the straight|the three pairs)
  ROBOT:
    robot_1: [robot, (the robot|computer|the computer|the computer player|robot one|robot's|the computer's)]
    robot_2: [robot 2, (robot two|the second robot|computer two)]
    robot_3: [robot 3, (robot three|the third robot|computer three)]
  GAME:
    ten_thousand: [ten thousand, (the main game|six dice|ten k)]
    three_dice: [three dice, the three dice game]
    five_dice: [five dice, the five dice game]
  LEVEL:
    easy: [easy, (beginner|simple)]
    normal: [normal, (medium|regular)]
    hard: [hard, (difficult|perfect)]
  TOPIC:
    turns: [turns, (pass|bank|check|reroll|a turn|passing|rolling|rerolls|rerolling|choosing dice|keeping dice)]
    scoring: [scoring, (the scoring|score points|hands|the hands|multipliers|three of a kind|straights|a straight|three pairs|six ones|a full house)]
    busting: [busting, (bust|a bust|busts)]
    hot_dice: [hot dice, the hot dice]
    getting_in: [getting in, (get in|getting on the board|get on the board)]
    continuing: [continuing, (continue|offers|left over dice|fresh dice)]
    winning: [winning, (win|the finish|the target|the last round|going over|overshooting|the goal)]
  SWITCH:
    "on": ["on", (enable|allow|use|play with|let us)]
    "off": ["off", (disable|no|play without)]
  RULE_SET:
    standard: [standard, (normal|default|regular|original)]
    classic: [classic, (traditional|classical)]
  RULE:
    target: [target, (goal|target score|winning score)]
    entry: [getting in, (entry|opening score|minimum|get in|get on the board)]
    finish: [finish, ending]
    last_round: [last round, (final round|a last round)]
    exact_finish: [exact finish, an exact finish]
    choosing: [choosing dice, (choosing|choose dice|choose our dice|choose our own dice|pick our own dice|picking dice|keeping dice)]
    hot_dice: [hot dice, hot dice rule]
    hot_dice_may_pass: [passing on hot dice, pass on hot dice]
    continuing: [continuing, (offers|piggybacking)]
    six_ones_win: [six ones, all ones]
    straight: [straights, (straight|a straight|runs)]
    three_pairs: [three pairs, three pair]
    four_and_pair: [four and a pair, (four of a kind and a pair|four of a kind with a pair)]
  SETTING:
    "on": ["on", back on]
    "off": ["off", back off]
    exact: [exact, exactly]
    last_round: [last round, (a last round|final round)]
    may_pass: [may pass, can pass]
    must_roll: [must roll, have to roll]
    win: [win, (wins|win the game|winning)]
