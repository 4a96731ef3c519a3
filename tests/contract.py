"""What every entry of `GAMES` must do. `Contract.check` plays one seeded game, and watches it."""

import re
from collections import Counter
from random import Random

from msgspec.structs import replace

from dice_game.dialog.protocol import Reply
from dice_game.dialog.routes import INTENTS
from dice_game.dialog.table.sheet import Kind
from dice_game.languages import language_for
from dice_game.play import GAME_TYPES, SPEECHES
from dice_game.speech.narration import voice_for
from dice_game.storage import record
from simulator.web.words import WORDS
from tests.languages.leaks import english_in
from tests.room import TITLES, Room

SHARED_QUESTIONS = [
    name
    for name, command in INTENTS.items()
    if command.only_asks and type(command).__module__.startswith("dice_game.dialog")
]
PEOPLE = ("Sam", "Jo", "Priya")
_MOST_MOVES, _PRACTICE_MOVES, _ASK_AFTER = 1500, 12, 9


class Contract:
    def __init__(self, game_id, locale="en-US", screen=False, seed=0):
        self.kind, self.locale = GAME_TYPES[game_id], locale
        self.random = Random(f"{game_id} {locale} {screen} {seed}")
        self.room = Room(seed=self.random.randrange(10**6), locale=locale, screen=screen)
        self.lost = Counter()  # turns that each seat was seen to lose points in

    def check(self):
        self.begin()
        if self.kind.has_players:
            self.check_head_starts()
            self.check_adjustments()
        for moves in range(_PRACTICE_MOVES if self.kind.practises else _MOST_MOVES):
            if moves == _ASK_AFTER:
                self.check_questions()
            if not self.room.table.live_game:
                break
            self.check_move()
        assert self.kind.practises or self.game.winners, "the game must end"
        self.check_questions()
        outright = any(line.kind is Kind.OUTRIGHT_WIN for line in self.room.table.sheet.lines)
        assert self.kind.practises or outright or self.game.winners == self.game.leaders

    @property
    def game(self):
        return self.room.table.game

    @property
    def voice(self):
        return voice_for(Reply(self.room.table, (), None), language_for(self.locale), SPEECHES)

    def has(self, number, reply):
        digits = re.escape(self.voice.language.grammar.digits(number))
        return re.search(rf"(?<![\d.,]){digits}(?![.,]?\d)", reply)

    def say(self, *lines):
        """In English, with any confirmation given."""
        for line in lines:
            self.room.say_in_english(line)
            self.check_reply()
            if self.room.echo.asked == "confirm":
                self.say("yes")
        return self.room.last.speech

    def begin(self):
        self.say("open the dice game")
        if not self.kind.has_players:
            self.say(f"play {TITLES[self.kind.id]}")
            return
        people = PEOPLE[: self.random.randint(2, 3)]
        self.say(f"play {TITLES[self.kind.id]} with {' and '.join(people)}")
        if self.kind.has_robot and len(people) == 2:
            self.say("add a robot")
        if self.kind.short_targets:
            self.say("quick game")
            assert self.game.target == self.kind.short_targets[0]
        assert self.room.table.game_id == self.kind.id

    def check_reply(self):
        """The room has checked Alexa's limits, and reading the table opens its save."""
        table, reply = self.room.table, self.room.last
        assert self.voice.say("Failed") not in reply.speech, f'"{reply.said}" must not fail'
        assert self.locale == "en-US" or not english_in(reply, self.locale), "it must be translated"
        taps = {die["tap"][0] for die in (reply.view or {"dice": ()})["dice"] if die["tap"]}
        assert taps <= set(WORDS), "the page must have a word for what a tap on a die does"
        assert record.loads(record.dumps(table)) == table, "a save must open"
        for seat in table.contest.seats if table.contest else ():
            assert seat.total == table.sheet.running_totals(seat.id)[-1], "totals equal the sheet"

    def check_head_starts(self):
        most, target = self.kind.head_starts(self.game)[-1], self.game.target
        assert not target or 2 * most <= target, "a head start is at most half of the target"
        self.say(f"Sam starts on {most}")
        assert self.game.seats[0].total == most
        for too_many in filter(None, (2 * most, 5 * target)):
            self.say(f"Sam starts on {too_many}")
            assert self.game.seats[0].total == most, "there is a largest head start"
        self.say("no head starts")
        assert self.game.top_total == 0

    def check_adjustments(self):
        was, target = self.game, self.game.target
        self.say(f"set player two score to {target or 50}")
        jo = self.game.seats[1]
        assert jo.total == (target or 50)
        assert self.game.winners == ((jo.id,) if target else ()), "a total at the target wins"
        self.say("undo")
        assert self.game == was

    def check_move(self):
        before = self.room.table
        self.move()
        self.check_reply()
        if self.room.echo.asked == "confirm":
            self.say("yes")
        was, game = before.game, self.game
        if game == was or not self.kind.has_players:
            return
        if not game.winners and game.current.up != was.current.up:
            name = self.room.table.person(game.current.up).name
            assert name in self.room.last.speech, "a change of player must be announced"
        played, now = was.current, game.seat(was.current.id)
        is_change = self.room.table.history.moves > before.history.moves  # choosing a die is not
        if is_change and self.kind.can_be_undone and self.random.random() < 0.1:
            self.say("undo")
            back = replace(self.room.table.saved_game(self.kind.id), rethrown=False)
            assert back == replace(before.saved_game(self.kind.id), rethrown=False), "undo restores"
        elif was.turn_points and now.turns > played.turns and now.total <= played.total:
            self.lost[played.id] += 1

    def move(self):
        """One that the game itself offers: on its screen, in its own words, or as a hint."""
        view, chance = self.room.last.view, self.random.random()
        if view and chance < 0.4:
            taps = [c for c in view["buttons"] + view["card"] + view["dice"] if c["tap"]]
            self.room.tap(self.random.choice(view["buttons"] if self.kind.practises else taps))
        elif self.kind.has_players and self.kind.has_robot and chance > 0.7:
            self.room.say_in_english("hint", "do that")
        else:
            self.room.say(self.random.choice(self.voice.speech.options(self.game, self.voice)))

    def check_questions(self):
        answers, before = {}, self.room.table
        for name in SHARED_QUESTIONS:
            answers[name.removesuffix("Intent")] = self.room.intent(name)
            self.check_reply()
            assert self.room.table.saved == before.saved, f"{name} must change nothing"
        self.say("where were we")
        if self.kind.has_players:
            self.check_answers(answers)

    def check_answers(self, answers):
        """Against what this game has been seen to do."""
        game, table = self.game, self.room.table
        seat, sheet = game.current, table.sheet
        assert all(self.has(each.total, answers["Score"]) for each in game.seats)
        assert not game.target or self.has(game.target, answers["Target"])
        turns = [line.gain for line in sheet.lines if line.is_turn]
        assert not any(turns) or self.has(max(turns), answers["HighestTurn"])
        for name in "WhyBust", "BustCount", "MostBusts":
            says_never = self.voice.say("nothing_is_lost") in answers[name]
            assert not (says_never and self.lost), "it must not claim that points are never lost"
        for seat_id, turns_lost in self.lost.items():
            assert sum(line.points > line.gain for line in sheet.of(seat_id)) >= turns_lost
        if any(line.kind is Kind.BUST for line in sheet.lines):
            assert self.voice.say("MostBusts.none") not in answers["MostBusts"]
        if game.winners:
            names = [table.player(winner).name for winner in game.winners]
            assert all(self.voice.written(name) in answers["Winner"] for name in names)
            return
        assert table.person(seat.up).name in answers["Players"]
        short = game.target - seat.total - (game.turn_points if game.dice else 0)
        is_in = seat.total > 0
        assert not (game.target and is_in) or self.has(short, answers["Needed"])
