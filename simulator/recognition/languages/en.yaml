# A stand-in for what Amazon supplies: the phrases of its built-in intents, and the edges of its
# slot types. Phrases of this skill's own belong in tools/models/en.yaml, whose syntax these share.

intents:
  AMAZON.YesIntent:
    - (yes|yeah|yep|yup|yea|aye|sure|okay|ok|all right|alright|of course|certainly|absolutely|definitely|indeed|affirmative|correct|right|true|exactly|confirm|confirmed|agreed|fine|uh huh|totally|positive)
    - (yes|yeah) (sure|okay|i do|i am|it is|i would|we do|do it|do that|go ahead|that's right|that's fine|of course|thanks|sir|indeed)
    - (that's|that is|you're|you are) (right|correct|true|fine)
    - (i'm sure|i agree|i do|i think so|i guess so|i suppose so|[that] sounds (good|great|fine|right)|you bet|for sure|by all means|you got it|that works|i'd love to|i'd like that)
  AMAZON.NoIntent:
    - (no|nope|nah|naw|nay|negative|never|wrong|incorrect|false|not really|not at all|not today|not right now|not this time|maybe later)
    - (no|nope|nah) (thanks|thank you|i don't|i do not|it isn't|it's not|don't|that's wrong|that's not right|sir)
    - (that's|that is) (wrong|false|incorrect|not (right|correct|true|it))
    - (absolutely|definitely|certainly|of course|better|i'd rather|i guess|i think) not
    - (i don't think so|i disagree|don't do (it|that)|i don't want (to|that)|i changed my mind|leave it)
  AMAZON.ResumeIntent: [(continue|resume|keep going|unpause|proceed)]
  AMAZON.NextIntent: [(next|skip|next one|move on)]
  AMAZON.StartOverIntent:
    - (start over|restart|reset|start again|begin again|start all over [again]|start afresh|from the top)
  AMAZON.RepeatIntent:
    - "[can you|could you|would you] (repeat [that|it|yourself|the question|what you [just] said]|say (that|it) (again|once more|one more time)|tell me again)"
    - what did you [just] say
    - i (didn't|did not|couldn't) (catch|get|hear) (that last (part|bit)|you|what you said|it)
    - (i (didn't (catch|get)|missed) that|huh|sorry|excuse me|pardon me|i beg your pardon|what was the question|once again)
  AMAZON.PauseIntent: [(pause|pause that|pause it|pause for (now|a (bit|minute|moment)))]
  AMAZON.HelpIntent:
    - "[can you|could you] help [me|us] [out]"
    - (i need|i want|can i (get|have)|give me) [some] (help|assistance)
    - (what can you help [me] with|how do i use this)
  AMAZON.StopIntent:
    - (stop|off|shut up|stop it|stop that|stop now|stop talking|be quiet|quiet|silence|enough|end|close|turn [it] off|shut (it off|down)|go away)
    - (bye bye|bye for now|good bye|good night|goodnight|see (you|ya) [later|soon|tomorrow|next time]|talk to you later|farewell|take care|so long|gotta go|i'm off)
    - (thanks for (playing|the game)|[it was] nice (talking|playing) (to|with) you|have a (good|nice) (day|night))
  AMAZON.CancelIntent:
    - (cancel [that|it]|never mind|nevermind|forget (it|that|about it)|abort)
  AMAZON.NavigateHomeIntent: [go home]

# These end the session without reaching an intent.
exits: [exit, quit]

# Slots take unfamiliar words too, but not these.
never_names: >
  a about again all am an and any are as at be but by can could dice did die do does for from game
  get give go going got have he her here him his how if im in is it its just let like make my not
  now of off on or our out player players please points rules she should so some tell than that the
  their them then there these they this those time to too turn up us want was we were what whats
  when where which who why with would you your
  ah er uh um okay playing today tonight think actually both else everyone someone
  dont cant wont didnt never always nobody anyone everybody love dear mate okey

# Beside one of these, any word is taken for a name.
naming_words: add called join joining joins name names named players playing rename

# The samples use these as words, but they are names all the same.
also_names: big chance chuck hall little long mark may pat will

# A name slot takes these too, and the skill must cope.
swallowed: yes no stop cancel me i
name_lists: [en.first_names, en_IN.first_names, ja_JP.first_romanized_names, zh_CN.first_romanized_names]

# A sample with no other words than these is only its slots.
unframing: the and

# Slips that happen to be words.
slips: {pas: pass, wat: what, u: you, ur: your, pls: please, plz: please, gimme: give, yse: "yes", paly: play, agin: again}

# A near match changes nothing against one of these words, or if the line is a question, a
# condition or a remark on a habit. The first half of the pattern lets a polite request through.
negations: no not never dont didnt doesnt wont cant cannot couldnt shouldnt wouldnt isnt arent wasnt without hardly rarely
remarking: yesterday had was were used tonight always usually ago  # unless its intent's samples have it
stopping: stop quit enough except apart  # these turn round only a throw
questions: >
  (?!.*\b((would|will|shall|don't)\ (you|we)|^(can|could)\ (?!i\b)\w+|^(can|could|may)\ i\ (have|get|play)|please|(how|what)\ about|possible|mind|why\ not)\b)
  (.*\?\s*$ | .*\b(if|unless|you\ always|usually)\b | .*\b((?<!all\ )right|correct|\w+n't\ (he|she|it|i|they))\W*$ |
  \W*(do\ (i|we|you|they|people)|what|why|how|when|where|who|which|should|did|does|is|are|was|were|would|(can|could)\ i)\b)

# The only samples that it asks about, as in "Did you mean ...?". The manual has each of them.
suggestions: [roll, pass, continue, fresh dice, "keep {dice}", "reroll {dice}", "score {box}", "cross out {box}", roll a die, "yes", "no", undo, bust,
  score, hint, help, repeat, options, rules, why, stop, pause, new game, play again, quick game, daily challenge, play the robot, keep score,
  "explain {topic}", "play {game}", "play {variant}", "{number} players", "add {names}", "remove {player}", "skip {player}", "{player} is back",
  "{player} is sitting out", finish now, end the game, talk faster, slow down, whose turn is it, who won, what do i need,
  what did i roll, what are my odds, how did i play, what's left, read my card, my stats, leaderboard, teach us, other games]

before_wake_words: [hey, ok, okay]
invoking:
  - (ask|tell) [the] {skill} [to|for|about]
  - (open|launch|start|play) [the] {skill} [and]
  - "[the] {skill}"

words:
  and: and
  articles: a an the
  ones: one  # as often a pronoun or an article as a number
  please: please
  capitals_mark_names: true
  thousands: ","
  minus: minus
  numbers: >
    zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty
    |(thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million|billion|minus|point
  article_as_one: {a hundred: one, a thousand: one}
  without_accents: {}  # what a plain keyboard gives, and what was meant
  # Forms of a number that text2num reads only when they are put another way.
  for_text2num: {'(hundred|thousand) and ': '\1 '}
  # Patterns to replace, before digits are spelled out and after.
  before_numbers: {}
  after_numbers:
    '\b(player\s+\w+)\s*''s\b': '\1'  # a number slot takes no "'s"
    '\band a half hundred\b': hundred fifty
    '\band a half (thousand|grand)\b': thousand five hundred

# The local Echo's own words.
says:
  opening: open the {skill}
  closed: (The microphone is off.)
  suggestion: Did you mean "{phrase}"?
  too_long: "That line is too long: the limit is {limit} characters."
  first_words: |
    Type what you would say to an Echo, and press Enter. To begin, type:

      {opening}

    Then "help" tells you what you can say, and .quit leaves.
