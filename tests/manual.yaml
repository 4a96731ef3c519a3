# Each scene has what was `said`, with its `dice` and any `taps`, and then the phrases to try in it.
# A phrase has words that the reply `says`, any dice that it `throws`, any answer given `then`, and
# every fact of test_manual.py that is different afterwards.

a new device:
  said: []
  phrases:
    open the dice game: {says: Welcome to the Dice Game!}
    ask the dice game to roll: {says: 'Ten Thousand, for one player.', throws: 1 1 1 2 3 4, game: ten_thousand, players: [Player 1], totals: [0], up: Player 1, dice: 1 1 1 2 3 4}
    three players: {says: 'Ten Thousand, for three players.', game: ten_thousand, players: [Player 1, Player 2, Player 3], totals: [0, 0, 0], up: Player 1}
    two players: {says: 'Ten Thousand, for two players.', game: ten_thousand, players: [Player 1, Player 2], totals: [0, 0], up: Player 1}
    Sam, Jo and Priya: {says: 'Ten Thousand, for Sam, Jo and Priya.', game: ten_thousand, players: [Sam, Jo, Priya], totals: [0, 0, 0], up: Sam}
    Sam and Jo: {says: 'Ten Thousand, for Sam and Jo.', game: ten_thousand, players: [Sam, Jo], totals: [0, 0], up: Sam}
    roll: {says: 'Ten Thousand, for one player.', throws: 1 1 1 2 3 4, game: ten_thousand, players: [Player 1], totals: [0], up: Player 1, dice: 1 1 1 2 3 4}
    play the robot: {says: 'Ten Thousand, for you and Robot on hard.', game: ten_thousand, players: [Player 1, Robot hard], totals: [0, 0], up: Player 1}
    me against the robot: {says: 'Ten Thousand, for you and Robot on hard.', game: ten_thousand, players: [Player 1, Robot hard], totals: [0, 0], up: Player 1}
    play farkle against the robot: {says: 'Farkle, for you and Robot on hard.', game: ten_thousand, players: [Player 1, Robot hard], totals: [0, 0], up: Player 1, rules: {entry: 500, last_round: true, choosing: true, hot_dice_may_pass: true, continuing: false, six_ones_win: false, straight: 1500, three_pairs: 1500, four_and_pair: 1500, three_ones: 300, sets: flat, two_triplets: 2500, keep_asks: true, called: farkle}}
    keep score for scorecard: {says: 'Scorecard, for one player.', game: scorecard, players: [Player 1], totals: [0], up: Player 1, real_dice: true}
    five dice for one round: {says: 'Five Dice, for one player.', game: five_dice, players: [Player 1], totals: [0], up: Player 1, limit: 1}
    play against the easy computer: {says: 'Ten Thousand, for you and Robot on easy.', game: ten_thousand, players: [Player 1, Robot easy], totals: [0, 0], up: Player 1}
    I'm Sam: {says: 'Ten Thousand, for Sam.', game: ten_thousand, players: [Sam], totals: [0], up: Sam}
    play scorecard: {says: 'Scorecard, for one player.', game: scorecard, players: [Player 1], totals: [0], up: Player 1}
    five dice: {says: 'Five Dice, for one player.', game: five_dice, players: [Player 1], totals: [0], up: Player 1}
    play five dice: {says: 'Five Dice, for one player.', game: five_dice, players: [Player 1], totals: [0], up: Player 1}
    play three dice with two players: {says: 'Three Dice, for two players.', game: three_dice, players: [Player 1, Player 2], totals: [0, 0], up: Player 1}
    practice with two dice: {says: Practice with two dice., game: practice_two, totals: [0]}
    quick game: {says: 'Ten Thousand, for one player.', game: ten_thousand, players: [Player 1], totals: [0], up: Player 1, rules: {target: 3000}}
    roll a die: {says: Practice with one die., throws: '4', game: practice_one, totals: [0], dice: '4'}
    roll two dice: {says: Practice with two dice., throws: 3 4, game: practice_two, totals: [0], dice: 3 4}
    roll four dice: {says: Practice with four dice., throws: 1 2 3 4, game: practice_four, totals: [0], dice: 1 2 3 4}
    roll six dice: {says: 'Ten Thousand, for one player.', throws: 1 1 1 2 3 4, game: ten_thousand, players: [Player 1], totals: [0], up: Player 1, dice: 1 1 1 2 3 4}
    daily challenge: {says: 'The Daily Challenge. You have five turns to score all you can, on the', game: daily, totals: [0]}
    other games: {says: 'Ten Thousand is a race with six dice, and Farkle and Zilch are its'}
    Sam against Jo: {says: 'Ten Thousand, for Sam and Jo.', game: ten_thousand, players: [Sam, Jo], totals: [0, 0], up: Sam}
    Sam and Jo against the robot: {says: 'Ten Thousand, for Sam, Jo and Robot on hard.', game: ten_thousand, players: [Sam, Jo, Robot hard], totals: [0, 0, 0], up: Sam}
    Mum and Poppy against Dad and Oliver: {says: 'Ten Thousand: Team Mum against Team Dad.', game: ten_thousand, players: [Mum, Poppy, Dad, Oliver], sides: [2, 2], totals: [0, 0], up: Mum}
    Uncle Pete and Sam B: {says: 'Ten Thousand, for two players: Uncle Pete and Sam B.', game: ten_thousand, players: [Uncle Pete, Sam B], totals: [0, 0], up: Uncle Pete}
    play five thousand: {says: 'Ten Thousand, for one player.', game: ten_thousand, players: [Player 1], totals: [0], up: Player 1, rules: {target: 5000}}
    play greed: {says: 'Ten Thousand, for one player.', game: ten_thousand, players: [Player 1], totals: [0], up: Player 1}
    play hot dice: {says: 'Ten Thousand, for one player.', game: ten_thousand, players: [Player 1], totals: [0], up: Player 1}
    how do you play: {says: 'Roll six dice, where ones, fives and three of a kind score, in a race'}
    rules: {says: Up to ten players take turns.}
    explain hot dice: {says: 'If every die scores, that''s hot dice, and you get all six back.'}
    voice settings: {says: You can say "talk faster" or "slow down".}
    what house rules can I change: {says: 'You can change the target, getting in, the last round, choosing dice,'}

before the first throw:
  said: [Sam and Jo and Priya]
  phrases:
    'yes': {says: 'Three ones: 1,000 with three dice left.', throws: 1 1 1 2 3 4, dice: 1 1 1 2 3 4}
    'no': {says: 'Paused, and saved.'}
    Jo goes first: {says: Jo goes first., players: [Jo, Priya, Sam], up: Jo}
    Sam goes last: {says: Jo goes first., players: [Jo, Priya, Sam], up: Jo}
    roll for who starts: {says: 'Sam rolls 2, Jo rolls 3 and Priya rolls 6.', throws: 2 3 6, players: [Priya, Sam, Jo], up: Priya}
    add a computer player: {says: 'Robot joins the game, on hard.', players: [Sam, Jo, Priya, Robot hard], totals: [0, 0, 0, 0]}
    remove Sam: {says: Sam has left the game., players: [Jo, Priya], totals: [0, 0], up: Jo}
    skip Sam: {says: Sam is skipped., up: Jo}
    play farkle: {says: 'Farkle, for Sam, Jo and Priya.', rules: {entry: 500, last_round: true, choosing: true, hot_dice_may_pass: true, continuing: false, six_ones_win: false, straight: 1500, three_pairs: 1500, four_and_pair: 1500, three_ones: 300, sets: flat, two_triplets: 2500, keep_asks: true, called: farkle}}
    play zilch: {says: 'Zilch, for Sam, Jo and Priya.', rules: {entry: 0, last_round: true, choosing: true, hot_dice_may_pass: true, continuing: false, six_ones_win: false, straight: 1500, three_pairs: 1500, four_and_pair: 1500, no_score: 500, smallest_bank: 300, penalty: 500, keep_asks: true, called: zilch}}
    keep score: {says: 'Real dice: you throw, and I keep score.', real_dice: true}
    use real dice: {says: 'Real dice: you throw, and I keep score.', real_dice: true}
    use classic rules: {says: Classic rules it is., rules: {entry: 500, last_round: true, choosing: true, hot_dice_may_pass: true, continuing: false, six_ones_win: false, straight: 1500, three_pairs: 1500, four_and_pair: 1500}}
    use farkle rules: {says: Farkle rules it is., rules: {entry: 500, last_round: true, choosing: true, hot_dice_may_pass: true, continuing: false, six_ones_win: false, straight: 1500, three_pairs: 1500, four_and_pair: 1500, three_ones: 300, sets: flat, two_triplets: 2500, keep_asks: true, called: farkle}}
    use zilch rules: {says: Zilch rules it is., rules: {entry: 0, last_round: true, choosing: true, hot_dice_may_pass: true, continuing: false, six_ones_win: false, straight: 1500, three_pairs: 1500, four_and_pair: 1500, no_score: 500, smallest_bank: 300, penalty: 500, keep_asks: true, called: zilch}}
    two triplets are 2,500: {says: 'Two triplets score 2,500.', rules: {two_triplets: 2500}}
    we play to 5,000: {says: 'The target is 5,000.', rules: {target: 5000}}
    300 to get in: {says: Getting in takes 300 in one turn., rules: {entry: 300}}
    turn the last round on: {says: 'Once someone banks the target, everyone else gets one last turn.', rules: {last_round: true}}
    first past the post: {says: The first to bank the target or more wins., rules: {first_past: true}}
    turn choosing dice on: {says: You choose which scoring dice to keep., rules: {choosing: true}}
    keep asks first: {says: 'When you keep dice, I ask before throwing the rest.', rules: {keep_asks: true}}
    hot dice may pass: {says: You may pass on hot dice., rules: {hot_dice_may_pass: true}}
    turn continuing off: {says: Every turn starts with fresh dice., rules: {continuing: false}}
    turn six ones off: {says: 'Six ones score 8,000.', rules: {six_ones_win: false}}
    three ones are 300: {says: Three ones score 300., rules: {three_ones: 300}}
    sets add: {says: Each die past three of a kind adds that much again., rules: {sets: add}}
    sets are flat: {says: 'Four, five and six of a kind score 1,000, 2,000 and 3,000.', rules: {sets: flat}}
    four of a kind is 1,500: {says: 'Four of a kind scores 1,500.', rules: {set_of_4: 1500}}
    six of a kind is 5,000: {says: 'Six of a kind scores 5,000.', rules: {set_of_6: 5000}}
    all alike wins: {says: Any six of a kind wins the game., rules: {all_alike_win: true}}
    turn straights on: {says: 'A straight, one to six, scores 1,500.', rules: {straight: 1500}}
    three pairs are worth 750: {says: Three pairs score 750., rules: {three_pairs: 750}}
    turn four and a pair on: {says: 'Four of a kind with a pair scores 1,500.', rules: {four_and_pair: 1500}}
    turn full house on: {says: 'A full house, three of a kind with a pair, scores 1,500.', rules: {full_house: 1500}}
    we play short straights: {says: 'One to five scores 500, and two to six, 750.', rules: {short_straights: true}}
    the low straight is 750: {says: 'One to five scores 750, and two to six, 750.', rules: {short_straights: true, low_straight: 750}}
    the high straight is 1,000: {says: 'One to five scores 500, and two to six, 1,000.', rules: {short_straights: true, high_straight: 1000}}
    six scoreless dice are worth 500: {says: 'Six dice that score nothing are worth 500, as hot dice.', rules: {no_score: 500}}
    you must bank at least 300: {says: You must bank at least 300 a turn., rules: {smallest_bank: 300}}
    three farkles cost a thousand: {says: 'Three busts in a row cost 1,000.', rules: {penalty: 1000}}
    use five dice: {says: You play with five dice., rules: {dice: 5}}
    call it a farkle: {says: A throw that scores nothing is called a farkle., rules: {called: farkle}}
    talk faster: {says: I'll talk at this speed., speed: 120}
    slow down: {says: I'll talk at this speed., speed: 85}
    expert on: {says: Expert mode on., expert: true}
    read all the dice: {says: I'll read every die of every throw., all_dice: true}
    sounds off: {says: Sounds off., sounds: false}
    auto roll: {says: 'Auto roll on: in a turn of Ten Thousand, I''ll keep throwing until', auto_roll: true}
    teach us: {says: 'Roll six dice, where ones, fives and three of a kind score, in a race', lessons_off: false}
    Add Priya Raghunathan: {says: 'Is Priya Raghunathan one person?', then: 'yes', players: [Sam, Jo, Priya, Priya Raghunathan], totals: [0, 0, 0, 0]}
    my turn: {says: 'Three ones: 1,000 with three dice left.', throws: 1 1 1 2 3 4, dice: 1 1 1 2 3 4}
    play pig: {says: 'Pig, for Sam, Jo and Priya.', game: pig}
    is there an easier game: {says: Pig is my simplest game., then: 'yes', game: pig}

two without names:
  said: [two players]
  phrases:
    call player two Priya: {says: Player 2 is now Priya., players: [Player 1, Priya]}
    add Priya: {says: Priya joins the game., players: [Player 1, Player 2, Priya], totals: [0, 0, 0]}

with other rules:
  said: [Sam and Jo, turn the last round on, turn six ones off, sets add]
  phrases:
    turn the exact finish on: {says: You must hit the target exactly., rules: {six_ones_win: false, sets: add}}
    six ones win: {says: Six ones win the game., rules: {last_round: true, sets: add}}
    sets double: {says: Each die past three of a kind doubles the score., rules: {last_round: true, six_ones_win: false}}
    use standard rules: {says: Standard rules it is., rules: {}}
    what are our house rules: {says: 'You play standard rules. Your own changes: Once someone banks the target'}

in place of farkle:
  said: [Sam and Jo, 300 to get in, play farkle]
  phrases:
    play ten thousand: {says: 'Ten Thousand, for Sam and Jo.', rules: {entry: 300}}

with other settings:
  said: [Sam and Jo, teach us, talk faster, read all the dice, sounds off, auto roll]
  phrases:
    normal speed: {says: This is my usual speed., speed: 100}
    only the scoring dice: {says: I'll read just the dice that matter., all_dice: false}
    sounds on: {says: Sounds on., sounds: true}
    auto roll off: {says: Auto roll off., auto_roll: false}
    we know the rules: {says: 'No more lessons. To bring them back, say "teach us".', lessons_off: true}

as experts:
  said: [Sam and Jo, expert on]
  phrases:
    expert off: {says: Expert mode off., expert: false}

in mid-turn:
  said: [Sam and Jo, roll]
  dice: 1 1 1 2 3 4
  phrases:
    pass: {says: 'Sam is in with 1,000.', totals: [1000, 0], up: Jo, dice: ''}
    I'll take it: {says: 'Sam is in with 1,000.', totals: [1000, 0], up: Jo, dice: ''}
    my turn: {says: Sam has 0 and Jo has 0.}
    score: {says: Sam has 0 and Jo has 0.}
    what do I need: {says: 'With 1,000 this turn, you need exactly 9,000 more.'}
    am I in: {says: 'Not yet, but this turn is enough.'}
    where were we: {says: Sam has 0 and Jo has 0.}
    whose turn is it: {says: It's Sam's turn.}
    what did I roll: {says: 'Sam rolled 1, 1, 1, 2, 3, 4.'}
    what if I pass: {says: 'Stopping now scores 1,000, for a total of 1,000.'}
    repeat: {says: 'Three ones: 1,000 with three dice left.'}
    why: {says: 'Three ones are worth 1,000.'}
    what does that mean: {says: 'Three ones are worth 1,000.'}
    help: {says: 'Say "pass" to bank 1,000, or "roll" to try for more: a bust loses it.'}
    options: {says: 'You can say "roll", "pass", "score" or "undo".'}
    what are three fours worth: {says: Three fours are worth 400.}
    what are we playing to: {says: 'The first to reach exactly 10,000 wins.'}
    hint: {says: 'Pass: 1,000 is worth banking, and three dice would lose it 28 percent'}
    what are my odds: {says: 'With three dice, the chance of a bust is 28 percent.'}
    are the dice fair: {says: 'Every die that I throw comes from a secure random generator, whoever'}
    just roll two dice: {says: 'Just for fun: 3, 4, total 7.', throws: 3 4}
    stop: {says: Your game is saved.}
    pause: {says: 'Paused, and saved.'}
    new game: {says: That ends the game in progress., then: 'yes', game: null, totals: [], up: null, dice: ''}
    reset the scores: {says: That ends the game in progress., then: 'yes', dice: ''}
    end the game: {says: The scores will be lost., then: 'yes', game: null, totals: [], up: null, dice: ''}
    forget us: {says: 'That erases this device''s games, names, rules and records for good.', then: 'yes', game: null, players: [], totals: [], up: null, dice: '', lessons_off: false}

asked to confirm:
  said: [Sam and Jo, roll, new game]
  dice: 1 1 1 2 3 4
  phrases:
    never mind: {says: Sam has 0 and Jo has 0.}

not yet in:
  said: [Sam and Jo, roll]
  dice: 1 5 2 3 4 4
  phrases:
    why can't I pass: {says: 'You can''t pass yet: you have 150, and need 600 to get in.'}

after a bust:
  said: [Sam and Jo, roll, roll]
  dice: 1 1 1 2 3 4 2 3 4
  phrases:
    why did I lose my points: {says: 'The dice were 2, 3, 4: no ones, no fives, and no three of a kind.'}

at an offer:
  said: [Sam and Jo, roll, pass, roll, pass]
  dice: 1 1 1 2 3 4 6 6 6 2 3 4
  phrases:
    continue: {says: A five makes it 650 with two dice left., throws: 5 2 3, dice: 2 3 5}
    fresh dice: {says: 'Three ones: 1,000 with three dice left.', throws: 1 1 1 2 3 4, dice: 1 1 1 2 3 4}
    undo: {says: 'Jo''s pass is undone. Jo has 600 this turn, with three dice left.', totals: [1000, 0], up: Jo, dice: 2 3 4 6 6 6}
    score for Sam: {says: 'Sam has 1,000.'}
    all the scores: {says: 'Sam has 1,000 and Jo has 600.'}
    leaderboard: {says: 'Sam has 1,000 and Jo has 600.'}
    who's losing: {says: 'Jo is last, with 600.'}
    how far behind is Jo: {says: Jo is 400 behind Sam.}
    what does Sam need: {says: 'Sam needs exactly 9,000 more.'}
    finish now: {says: 'Sam would win, with 1,000.', then: 'yes', up: Jo, won: [Sam]}
    add 100 to Sam: {says: 'Change Sam''s score from 1,000 to 1,100?', then: 'yes', totals: [1100, 600]}
    take 100 off Sam: {says: 'Change Sam''s score from 1,000 to 900?', then: 'yes', totals: [900, 600]}
    set Sam's score to 1,200: {says: 'Change Sam''s score from 1,000 to 1,200?', then: 'yes', totals: [1200, 600]}
    no, wait: {says: Jo's pass is undone., totals: [1000, 0], up: Jo, dice: 2 3 4 6 6 6}
    that's not what I said: {says: Jo's pass is undone., totals: [1000, 0], up: Jo, dice: 2 3 4 6 6 6}

choosing dice:
  said: [Sam and Jo, use classic rules, roll]
  dice: 1 4 4 4 5 2
  phrases:
    keep the ones: {says: Keeping a one. A one makes it 200 with four dice left., throws: 1 2 3 4 6, dice: 1 2 3 4 6}
    keep a one and a five: {says: Keeping a one and a five., throws: 1 2 3 4, dice: 1 2 3 4}

choosing dice, once in:
  said: [Sam and Jo, use classic rules, turn getting in off, roll]
  dice: 1 4 4 4 5 2
  phrases:
    keep three fours and pass: {says: Keeping three fours. Sam has 400., totals: [400, 0], up: Jo, dice: ''}

against Robot:
  said: [Sam against the robot, roll, pass]
  dice: 1 1 1 2 3 4 2 2 3 3 4 6
  phrases:
    what did Robot roll: {says: 'Robot rolled 2, 2, 3, 3, 4, 6.'}
    make Robot easier: {says: Done. Robot plays on normal., players: [Sam, Robot normal]}
    what level is Robot: {says: 'Robot plays on hard. To change that, say "make it easier" or "make it'}
    Robot is cheating: {says: 'Every die that I throw comes from a secure random generator, whoever'}

after a game:
  said: [Sam against the robot, roll, roll, roll, roll]
  dice: 1 1 1 1 2 3 5 2 5 1 1 1 1 1 1
  phrases:
    play again: {says: 'Ten Thousand, for Sam and Robot on hard.', won: []}
    who won: {says: Sam won the last game.}
    who came second: {says: 'Robot came second, with 0.'}
    how did I play: {says: Sam matched best play on 0 of 2 choices.}
    how did Sam play: {says: Sam matched best play on 0 of 2 choices.}
    what was my other mistake: {says: 'On 2,000 with two dice, Sam rolled; passing was better.'}
    was I lucky: {says: The dice were kind}

with another game saved:
  said: [Sam and Jo, roll, pass, play five dice]
  dice: 1 1 1 2 3 4
  phrases:
    resume ten thousand: {says: 'Back to Ten Thousand. Sam has 1,000 and Jo has 0.', game: ten_thousand, totals: [1000, 0], up: Jo}

with five dice showing:
  said: [play five dice with Sam and Jo, roll]
  dice: 5 2 6 6 1
  phrases:
    reroll the two: {says: 'A six. Now 5, 6, 6, 6, 1: three of a kind, worth 144.', throws: '6', dice: 5 6 6 6 1}
    reroll the first die: {says: 'A six. Now 6, 2, 6, 6, 1: three of a kind, worth 126.', throws: '6', dice: 6 2 6 6 1}
    reroll the lowest: {says: 'A six. Now 5, 2, 6, 6, 6: three of a kind, worth 150.', throws: '6', dice: 5 2 6 6 6}
    keep the sixes: {says: 'Two threes and a six. Now 6, 3, 6, 6, 3: a full house, worth 192.', throws: 6 3 3, dice: 6 3 6 6 3}
    check: {says: Sam scores 40 with a pair., totals: [40, 0], up: Jo, dice: ''}

in the daily challenge:
  said: [daily challenge, roll]
  phrases:
    keep a one: {says: Keeping a one. A one and a five make it 250 with three dice left., dice: 1 4 4 5 6}
    what's today's twist: {says: 'Today, short straights count: one to five scores 500, and two to six'}
    what turn am I on: {says: It's turn one of five.}

after the daily challenge:
  said: [daily challenge, roll, pass, roll, pass, roll, pass, roll, pass, roll, pass, roll, pass, roll, pass, roll, pass, roll, pass]
  phrases:
    what did I get today: {says: 'Today you scored 2,650, and par was 2,950.'}
    when is the next challenge: {says: The next challenge comes in about nine hours.}
    what did I get yesterday: {says: You didn't finish yesterday's daily challenge.}
    how was my week: {says: 'Thursday: 2,650, par 2,950.'}
    review the daily challenge: {says: You matched best play on 2 of 5 choices.}
    what's my streak: {says: Your daily challenge streak is one day.}
    what's my longest streak: {says: Your longest streak is one day.}
    what's my best daily score: {says: 'Your best daily challenge is 2,650.'}
    what's my record against par: {says: 'Against par, you have one loss.'}

in a turn of Scorecard:
  said: [play scorecard with Sam and Jo, roll]
  dice: 4 4 4 2 6
  phrases:
    keep the fours: {says: Four fours and a one. One throw left., throws: 4 1, dice: 4 4 4 4 1}
    reroll the two and the six: {says: Four fours and a one. One throw left., throws: 4 1, dice: 4 4 4 4 1}
    fours: {says: Four fours and a one. One throw left., throws: 4 1, dice: 4 4 4 4 1}
    score fours: {says: 'Fours, 12. Sam has 12.', totals: [12, 0], up: Jo, dice: ''}
    put it in chance: {says: 'Chance, 20. Sam has 20.', totals: [20, 0], up: Jo, dice: ''}
    cross out ones: {says: 'Ones, 0.', up: Jo, dice: ''}
    pick a box: {says: 'Sam, three of a kind for 20 or fours for 12?'}
    what's left: {says: All of Sam's boxes are open.}
    what do I need for the bonus: {says: 'Sam needs 63 more, from ones, twos, threes, fours, fives and sixes,'}
    what has Jo got left: {says: All of Jo's boxes are open.}
    I'm going for fours: {says: Four fours and a one., throws: 4 1, dice: 4 4 4 4 1}
    keep one six: {says: 'Two ones, two twos and a six.', throws: 1 1 2 2, dice: 1 1 2 2 6}
    what can I score: {says: You could take three of a kind for 20 or fours for 12.}
    what about sixes: {says: Sixes would get 6.}
    how many throws have I got left: {says: Two throws left.}
    have I used chance: {says: No. Sam's chance box is open.}
    what did I put in sixes: {says: Sam's sixes box is open.}
    what's my upper total: {says: Sam has 0 in the upper boxes.}

with a full house:
  said: [play scorecard with Sam and Jo, roll]
  dice: 4 4 4 6 6
  phrases:
    full house: {says: 'Full house, 25. Sam has 25.', totals: [25, 0], up: Jo, dice: ''}
    what would full house get: {says: Full house would get 25.}

after a box:
  said: [play scorecard, roll, score fours]
  dice: 4 4 4 2 6
  phrases:
    I meant chance: {says: 'Corrected. Chance, 20.', totals: [20]}
    read my card: {says: 'Your card: fours for 12.'}

after a hint:
  said: [play scorecard with Sam and Jo, roll, hint]
  dice: 4 4 4 2 6
  phrases:
    why: {says: more than the next best choice}
    do that: {says: Four fours and a one., throws: 4 1, dice: 4 4 4 4 1}

with a card of real dice:
  said: [keep score, play scorecard with Sam and Jo, yahtzee, 12 in fours, 8 in fours, 22 in chance]
  phrases:
    no, 23: {says: 'Corrected. Chance, 23.', totals: [58, 35]}
    18 in sixes: {says: 'Sixes, 18.', totals: [76, 34], up: Jo}
    three sixes: {says: 'Sixes, 18.', totals: [76, 34], up: Jo}
    I got a full house: {says: 'Full house, 25.', totals: [83, 34], up: Jo}
    30 in sixes: {says: 'Sixes, 30.', totals: [188, 34], up: Jo}
    joker of fours in full house: {says: 'Full house, 25. And 100 more', totals: [183, 34], up: Jo}
    change Jo's fours to 16: {says: Jo has 12 in fours., then: 'yes', totals: [58, 38]}
    Jo's 12 should be in threes: {says: Jo has 12 in fours., then: 'yes'}

with a bank to correct:
  said: [Sam and Jo, play farkle, keep score, '650', '700']
  phrases:
    change Sam's 650 to 750: {says: 'In round 1, Sam got 650.', then: 'yes', totals: [750, 700]}

in a rematch:
  said: [keep score, Sam and Jo, '10000', play again, '600']
  phrases:
    read the last game: {says: 'In round 1, Sam got 10,000.'}
    what did everyone get last game: {says: Sam won the last game.}

in Scorecard with real dice:
  said: [keep score, play scorecard with Sam and Jo]
  phrases:
    3 3 3 5 5: {says: Three threes and two fives., dice: 3 3 3 5 5}
    3 3 3 5 5 in full house: {says: Three threes and two fives., totals: [25, 0], up: Jo}

with real dice:
  said: [Sam and Jo, play farkle, keep score, '600', '700', '800', farkle, '500']
  phrases:
    you roll for us: {says: I'll throw the dice., real_dice: false}
    tell the dice game 350: {says: 'Jo banks 350, for 1,050.', totals: [1900, 1050], up: Sam}
    '350': {says: 'Jo banks 350, for 1,050.', totals: [1900, 1050], up: Sam}
    350 plus 100: {says: 'Jo banks 450, for 1,150.', totals: [1900, 1150], up: Sam}
    '150': {says: 'Jo banks 150, for 850.', totals: [1900, 850], up: Sam}
    Jo scored 650: {says: 'Jo banks 650, for 1,350.', totals: [1900, 1350], up: Sam}
    put Jo down for 800: {says: 'Jo banks 800, for 1,500.', totals: [1900, 1500], up: Sam}
    three pairs: {says: 'Jo banks 1,500, for 2,200.', totals: [1900, 2200], up: Sam}
    bust: {says: 'Jo farkles, and stays on 700.', up: Sam}
    farkle: {says: 'Jo farkles, and stays on 700.', up: Sam}
    I rolled 1 1 1 2 3 4: {says: 'Jo rolled 1, 1, 1, 2, 3, 4.', dice: 1 1 1 2 3 4}
    three fours, a one, a two and a six: {says: 'Jo rolled 1, 2, 4, 4, 4, 6.', dice: 1 2 4 4 4 6}
    no, 450: {says: 'Corrected. Sam banks 450, for 1,850.', totals: [1850, 700]}
    no, Sam scored 400: {says: 'Corrected. Sam banks 400, for 1,800.', totals: [1800, 700]}
    Sam's first turn was 750: {says: 'In round 1, Sam got 600.', then: 'yes', totals: [2050, 700]}
    Sam had 400 in round 2: {says: 'In round 2, Sam got 800.', then: 'yes', totals: [1500, 700]}
    Jo didn't farkle, she had 400: {says: 'In round 2, Jo got a farkle.', then: 'yes', totals: [1900, 1100]}
    what was the last entry: {says: 'In round 3, Sam got 500.'}
    what did Sam get: {says: 'In round 3, Sam got 500.'}
    what did Sam get in round 2: {says: 'In round 2, Sam got 800.'}
    read back Sam's turns: {says: 'Sam, from round 1: 600; 800; 500.'}
    read the last round: {says: 'Round 2: Sam, 800; Jo, a farkle.'}
    read round 3: {says: 'In round 3, Sam got 500.'}
    read the score sheet: {says: 'Round 1: Sam, 600; Jo, 700.'}
    what round is it: {says: It's round 3.}
    how many farkles has Jo had: {says: Jo has had one farkle.}
    show the score sheet: {says: 'Round 1: Sam, 600; Jo, 700.'}
    'three sixes, 600': {says: 'Jo banks 600, for 1,300.', totals: [1900, 1300], up: Sam}
    Jo got 700 and Sam farkled: {says: Two turns., totals: [1900, 1400]}
    how much does Jo need to catch Sam: {says: 'Jo is 1,200 behind Sam.'}
    what was the highest turn: {says: 'Sam had the best turn: 800.'}
    what's my average: {says: Jo averages 350 and Sam averages 633 a turn.}
    who has the most farkles: {says: 'Jo has had the most farkles: one.'}
    '650': {says: 'Jo banks 650, for 1,350.', totals: [1900, 1350], up: Sam}

after a real throw:
  said: [Pat and Lou, play farkle, keep score, '600', '700', I rolled 1 1 1 2 3 4]
  phrases:
    '115': {says: 'Pat rolled 1, 1, 5. Two ones and a five add 250.', dice: 1 1 5}
    no, Pat scored 400: {says: 'Corrected. Pat banks 400, for 1,000.', totals: [1000, 700], up: Lou, dice: ''}

after a second real throw:
  said: [Pat and Lou, play farkle, keep score, I rolled 4 4 4 2 3 6, I rolled 1 2 3]
  phrases:
    no, I rolled 1 1 5: {says: 'Corrected. Pat rolled 1, 1, 5.', dice: 1 1 5}

as a family:
  said: [Mum and Dad and Grandma and Oliver and Poppy]
  phrases:
    family options: {says: 'To even things up, say "give Poppy a head start", or "make two teams".'}
    give Poppy a head start of 1,000: {says: 'Poppy starts on 1,000.', totals: [0, 0, 0, 0, 1000]}
    Poppy starts on 2,000: {says: 'Poppy starts on 2,000.', totals: [0, 0, 0, 0, 2000]}
    Poppy doesn't need to get in: {says: 'Poppy starts on 0, and is already in.'}
    Grandma is sitting out: {says: 'Grandma is sitting out, until you say "Grandma is back".', away: [Grandma]}
    leave Dad out for now: {says: 'Dad is sitting out, until you say "Dad is back".', away: [Dad]}
    five rounds each: {says: 'The game ends after round 5, and the highest total wins.', limit: 5}
    best of three: {says: 'Best of three: the first to win two games takes the match.', match: 3}
    make two teams: {says: 'Ten Thousand: Team Mum against Team Dad.', players: [Mum, Grandma, Poppy, Dad, Oliver], sides: [3, 2], totals: [0, 0]}
    put Grandma on Mum's team: {says: Team Mum is Mum and Grandma., players: [Mum, Grandma, Dad, Oliver, Poppy], sides: [2, 1, 1, 1], totals: [0, 0, 0, 0]}
    skip Mummy: {says: Mum is skipped., up: Dad}

as a family, with arrangements:
  said: [Mum and Dad and Grandma and Oliver and Poppy, make two teams, Poppy starts on 2000, Grandma is sitting out, five rounds each, best of three]
  phrases:
    no head starts: {says: No head starts., totals: [0, 0]}
    Grandma is back: {says: Grandma is back in the game., away: []}
    play on: {says: 'No limit on rounds: we play to the finish.', limit: 0}
    what's the match score: {says: Nobody has won a game yet.}
    end the match: {says: The match is off., match: 0}
    no teams: {says: 'The match is off. Ten Thousand, for Mum, Dad, Grandma, Oliver and', players: [Mum, Dad, Grandma, Oliver, Poppy], sides: [], totals: [0, 0, 0, 0, 0], match: 0}

as a family, in mid-game:
  said: [Mum and Dad and Grandma and Oliver and Poppy, roll, pass]
  dice: 1 1 1 2 3 4
  phrases:
    finish this round: {says: 'This is the last round, and the highest total wins.', limit: 1}
    one more go each: {says: 'The game ends after round 2, and the highest total wins.', limit: 2}

as a family, after a skip:
  said: [Mum and Dad and Poppy, roll, pass, skip Dad]
  dice: 1 1 1 2 3 4
  phrases:
    Dad didn't get his go: {says: Skipping Dad is undone., up: Dad}

with Robot, before the first throw:
  said: [Sam and Jo against the robot]
  phrases:
    put Jo on Sam's team: {says: Team Sam is Sam and Jo., sides: [2, 1], totals: [0, 0]}

with a double name split:
  said: [Mary and Jane and Tom]
  phrases:
    Mary Jane is one person: {says: 'Ten Thousand, for two players: Mary Jane and Tom.', players: [Mary Jane, Tom], totals: [0, 0], up: Mary Jane}

with two names joined:
  said: [Mary Jane and Tom]
  phrases:
    Mary Jane is two people: {says: 'Ten Thousand, for three players: Mary, Jane and Tom.', players: [Mary, Jane, Tom], totals: [0, 0, 0], up: Mary}

on the set-up screen:
  said: [open the dice game]
  taps: [Farkle, More]
  phrases:
    start: {says: 'Farkle, for two players.', game: ten_thousand, players: [Player 1, Player 2], totals: [0, 0], up: Player 1, rules: {entry: 500, last_round: true, choosing: true, hot_dice_may_pass: true, continuing: false, six_ones_win: false, straight: 1500, three_pairs: 1500, four_and_pair: 1500, three_ones: 300, sets: flat, two_triplets: 2500, keep_asks: true, called: farkle}}
    roll: {says: 'Farkle, for two players.', throws: 1 1 1 2 3 4, game: ten_thousand, players: [Player 1, Player 2], totals: [0, 0], up: Player 1, dice: 1 1 1 2 3 4, rules: {entry: 500, last_round: true, choosing: true, hot_dice_may_pass: true, continuing: false, six_ones_win: false, straight: 1500, three_pairs: 1500, four_and_pair: 1500, three_ones: 300, sets: flat, two_triplets: 2500, keep_asks: true, called: farkle}}
    quick game: {says: 'Farkle, for two players.', game: ten_thousand, players: [Player 1, Player 2], totals: [0, 0], up: Player 1, rules: {target: 3000, entry: 500, last_round: true, choosing: true, hot_dice_may_pass: true, continuing: false, six_ones_win: false, straight: 1500, three_pairs: 1500, four_and_pair: 1500, three_ones: 300, sets: flat, two_triplets: 2500, keep_asks: true, called: farkle}}
    play the robot: {says: 'Farkle, for Player 1, Player 2 and Robot on hard.', game: ten_thousand, players: [Player 1, Player 2, Robot hard], totals: [0, 0, 0], up: Player 1, rules: {entry: 500, last_round: true, choosing: true, hot_dice_may_pass: true, continuing: false, six_ones_win: false, straight: 1500, three_pairs: 1500, four_and_pair: 1500, three_ones: 300, sets: flat, two_triplets: 2500, keep_asks: true, called: farkle}}
    add a robot: {says: 'Shall I start Farkle?', then: start, game: ten_thousand, players: [Player 1, Player 2, Robot hard], totals: [0, 0, 0], up: Player 1, rules: {entry: 500, last_round: true, choosing: true, hot_dice_may_pass: true, continuing: false, six_ones_win: false, straight: 1500, three_pairs: 1500, four_and_pair: 1500, three_ones: 300, sets: flat, two_triplets: 2500, keep_asks: true, called: farkle}}
    use zilch rules: {says: Zilch rules it is., then: start, game: ten_thousand, players: [Player 1, Player 2], totals: [0, 0], up: Player 1, rules: {entry: 0, last_round: true, choosing: true, hot_dice_may_pass: true, continuing: false, six_ones_win: false, straight: 1500, three_pairs: 1500, four_and_pair: 1500, no_score: 500, smallest_bank: 300, penalty: 500, keep_asks: true, called: zilch}}
    help: {says: 'I throw the dice and keep the score, for up to ten people.', then: 'yes', game: ten_thousand, players: [Player 1, Player 2], totals: [0, 0], up: Player 1, rules: {entry: 500, last_round: true, choosing: true, hot_dice_may_pass: true, continuing: false, six_ones_win: false, straight: 1500, three_pairs: 1500, four_and_pair: 1500, three_ones: 300, sets: flat, two_triplets: 2500, keep_asks: true, called: farkle}}

with a record:
  said: [Sam against the robot, roll, pass, roll]
  dice: 1 1 1 2 3 4 2 2 3 3 4 6 1 1 1 1 1 1
  phrases:
    what are the records: {says: 'Sam leads the series, one game to nothing.'}
    my stats: {says: Sam has won 1 of 1 game.}
    what's my best score: {says: 'Sam''s best turn in Ten Thousand is 1,000.'}
    what's my record against Robot: {says: 'Against Robot, Sam has won 1 of 1 on hard.'}

'German: a new device':
  locale: de-DE
  said: []
  phrases:
    öffne Meister Würfel: {says: Willkommen bei Meister Würfel!}
    sag Meister Würfel würfeln: {says: 'Zehntausend, für eine Person.', throws: 1 1 1 2 3 4, game: ten_thousand, players: [Player 1], totals: [0], up: Player 1, dice: 1 1 1 2 3 4}
    zwei Spieler: {says: 'Zehntausend, für zwei Personen.', game: ten_thousand, players: [Player 1, Player 2], totals: [0, 0], up: Player 1}
    Anna und Ben: {says: 'Zehntausend. Am Tisch: Anna und Ben.', game: ten_thousand, players: [Anna, Ben], totals: [0, 0], up: Anna}
    gegen Robo spielen: {says: 'Zehntausend. Am Tisch: du und Robo auf Stufe schwer.', game: ten_thousand, players: [Player 1, Robot hard], totals: [0, 0], up: Player 1}
    Tagesaufgabe: {says: 'Tagesaufgabe. Du hast fünf Züge für möglichst viele Punkte, mit', game: daily, totals: [0]}
    spiele Dreizehn Felder: {says: 'Dreizehn Felder, für eine Person.', game: scorecard, players: [Player 1], totals: [0], up: Player 1}
    spiele Fünf Würfel: {says: 'Fünf Würfel, für eine Person.', game: five_dice, players: [Player 1], totals: [0], up: Player 1}
    spiele Böse Eins: {says: 'Böse Eins, für eine Person.', game: pig, players: [Player 1], totals: [0], up: Player 1}

'German: before the first throw':
  locale: de-DE
  said: [Sam and Jo]
  phrases:
    würfeln: {says: 'Drei Einsen: 1.000, noch drei Würfel.', throws: 1 1 1 2 3 4, dice: 1 1 1 2 3 4}
    Würfelwahl an: {says: 'Du wählst selbst, welche der zählenden Würfel du behältst.', rules: {choosing: true}}
    Punkte mitschreiben: {says: 'Echte Würfel: Ihr würfelt, ich schreibe mit.', real_dice: true}
    Familienoptionen: {says: 'Damit es fairer wird, sag "gib Jo einen Vorsprung" oder "bilde zwei'}
    Hilfe: {says: Ziel sind genau 10.000.}
    Optionen: {says: 'Du kannst "würfeln", "Spielstand" oder "rückgängig" sagen.'}

'German: in mid-turn':
  locale: de-DE
  said: [Sam and Jo, roll]
  dice: 1 1 1 2 3 4
  phrases:
    schreiben: {says: Sam ist mit 1.000 drin., totals: [1000, 0], up: Jo, dice: ''}

'German: at an offer':
  locale: de-DE
  said: [Sam and Jo, roll, pass, roll, pass]
  dice: 1 1 1 2 3 4 6 6 6 2 3 4
  phrases:
    weitermachen: {says: 'Eine Fünf, macht 650, noch zwei Würfel.', throws: 5 2 3, dice: 2 3 5}
    neue Würfel: {says: 'Drei Einsen: 1.000, noch drei Würfel.', throws: 1 1 1 2 3 4, dice: 1 1 1 2 3 4}
    rückgängig: {says: Das Schreiben von Jo ist zurückgenommen., totals: [1000, 0], up: Jo, dice: 2 3 4 6 6 6}

'German: choosing dice':
  locale: de-DE
  said: [Sam and Jo, use classic rules, roll]
  dice: 1 4 4 4 5 2
  phrases:
    behalte die Einsen: {says: Du behältst eine Eins., throws: 1 2 3 4 6, dice: 1 2 3 4 6}

'German: with real dice':
  locale: de-DE
  said: [Anna and Ben, play zilch, keep score, '600', '700']
  phrases:
    nein, Anna hatte 400: {says: 'In Runde 1 steht für Anna: 600.', then: 'yes', totals: [400, 700]}
    lies die letzte Runde vor: {says: 'Runde 1: Anna, 600; Ben, 700.'}

'German: with five dice showing':
  locale: de-DE
  said: [play five dice, roll]
  dice: 5 2 6 6 1
  phrases:
    die Zwei nachwürfeln: {says: 'Eine Sechs. Jetzt 5, 6, 6, 6, 1: Drilling, macht 144.', throws: '6', dice: 5 6 6 6 1}
    werten: {says: 'Ein Paar: Du bekommst 40.', totals: [40], dice: ''}

'Spanish: a new device':
  locale: es-MX
  said: []
  phrases:
    abre juego de dados: {says: '¡Hola! Esto es Juego de Dados: una carrera hasta diez mil.'}
    pide a juego de dados que tire: {says: 'Diez Mil, para una persona.', throws: 1 1 1 2 3 4, game: ten_thousand, players: [Player 1], totals: [0], up: Player 1, dice: 1 1 1 2 3 4}
    dos jugadores: {says: 'Diez Mil, para dos personas.', game: ten_thousand, players: [Player 1, Player 2], totals: [0, 0], up: Player 1}
    Ana y Luis: {says: 'Diez Mil. En la mesa: Ana y Luis.', game: ten_thousand, players: [Ana, Luis], totals: [0, 0], up: Ana}
    jugar contra Robot: {says: 'Diez Mil. En la mesa: tú y Robot en nivel difícil.', game: ten_thousand, players: [Player 1, Robot hard], totals: [0, 0], up: Player 1}
    reto del día: {says: Reto del Día. Tienes cinco turnos para sumar todo lo que puedas., game: daily, totals: [0]}
    jugar a Trece Casillas: {says: 'Trece Casillas, para una persona.', game: scorecard, players: [Player 1], totals: [0], up: Player 1}
    jugar a Cinco Dados: {says: 'Cinco Dados, para una persona.', game: five_dice, players: [Player 1], totals: [0], up: Player 1}
    jugar al Cerdo: {says: 'El Cerdo, para una persona.', game: pig, players: [Player 1], totals: [0], up: Player 1}

'Spanish: before the first throw':
  locale: es-MX
  said: [Sam and Jo]
  phrases:
    tirar: {says: 'Tres unos: 1,000, con tres dados.', throws: 1 1 1 2 3 4, dice: 1 1 1 2 3 4}
    activa elegir dados: {says: 'De los dados que puntúan, tú eliges cuáles guardas.', rules: {choosing: true}}
    lleva la cuenta: {says: 'Dados de verdad: tú tiras, y yo llevo la cuenta.', real_dice: true}
    opciones de familia: {says: 'Para igualar las cosas, di "dale ventaja a Jo" o "haz dos equipos".'}
    ayuda: {says: 'Hay que llegar a 10,000 exactos.'}
    opciones: {says: 'Puedes decir "tirar", "marcador" o "deshacer".'}

'Spanish: in mid-turn':
  locale: es-MX
  said: [Sam and Jo, roll]
  dice: 1 1 1 2 3 4
  phrases:
    me planto: {says: 'Sam entra con 1,000.', totals: [1000, 0], up: Jo, dice: ''}

'Spanish: at an offer':
  locale: es-MX
  said: [Sam and Jo, roll, pass, roll, pass]
  dice: 1 1 1 2 3 4 6 6 6 2 3 4
  phrases:
    continuar: {says: 'Un cinco: van 650, con dos dados.', throws: 5 2 3, dice: 2 3 5}
    dados nuevos: {says: 'Tres unos: 1,000, con tres dados.', throws: 1 1 1 2 3 4, dice: 1 1 1 2 3 4}
    deshacer: {says: He deshecho la anotación de Jo., totals: [1000, 0], up: Jo, dice: 2 3 4 6 6 6}

'Spanish: choosing dice':
  locale: es-MX
  said: [Sam and Jo, use classic rules, roll]
  dice: 1 4 4 4 5 2
  phrases:
    guardo los unos: {says: 'Guardas un uno. Un uno: van 200, con cuatro dados.', throws: 1 2 3 4 6, dice: 1 2 3 4 6}

'Spanish: with real dice':
  locale: es-MX
  said: [Ana and Luis, play zilch, keep score, '600', '700']
  phrases:
    no, Ana hizo 400: {says: 'En la ronda 1, Ana tiene 600.', then: 'yes', totals: [400, 700]}
    lee la última ronda: {says: 'Ronda 1: Ana, 600; Luis, 700.'}

'Spanish: with five dice showing':
  locale: es-MX
  said: [play five dice, roll]
  dice: 5 2 6 6 1
  phrases:
    cambia el dos: {says: 'Un seis. Ahora 5, 6, 6, 6, 1: trío, vale 144.', throws: '6', dice: 5 6 6 6 1}
    anotar: {says: 'Pareja: anotas 40. Ronda dos.', totals: [40], dice: ''}

'German: with a double name split':
  locale: de-DE
  said: [Hans and Peter and Anna]
  phrases:
    Hans Peter ist eine Person: {says: 'Zehntausend, für zwei Personen: Hans Peter und Anna.', players: [Hans Peter, Anna], totals: [0, 0], up: Hans Peter}

'Spanish: with a double name split':
  locale: es-MX
  said: [José and Luis and Ana]
  phrases:
    José Luis es una persona: {says: 'Diez Mil, para dos personas: José Luis y Ana.', players: [José Luis, Ana], totals: [0, 0], up: José Luis}

'German: in a turn of Scorecard':
  locale: de-DE
  said: [play scorecard with Sam and Jo, roll]
  dice: 4 4 4 2 6
  phrases:
    als Vierer eintragen: {says: 'Vierer, 12.', totals: [12, 0], up: Jo, dice: ''}
    Einser streichen: {says: 'Einser, 0.', up: Jo, dice: ''}

'German: in Scorecard with real dice':
  locale: de-DE
  said: [keep score, play scorecard with Sam and Jo]
  phrases:
    18 bei Sechser: {says: 'Sechser, 18.', totals: [18, 0], up: Jo}

'Spanish: in a turn of Scorecard':
  locale: es-ES
  said: [play scorecard with Sam and Jo, roll]
  dice: 4 4 4 2 6
  phrases:
    anota en cuatros: {says: 'Cuatros, 12.', totals: [12, 0], up: Jo, dice: ''}
    tacha los unos: {says: 'Unos, 0.', up: Jo, dice: ''}

'Spanish: in Scorecard with real dice':
  locale: es-ES
  said: [keep score, play scorecard with Sam and Jo]
  phrases:
    18 en seises: {says: 'Seises, 18.', totals: [18, 0], up: Jo}
