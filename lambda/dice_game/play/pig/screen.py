"""Pig, on a screen: one big die, which a tap throws."""

from collections.abc import Iterator

from dice_game.dialog.commands.moves import Roll
from dice_game.games.game import Events
from dice_game.games.pig import BUST, Pig, PigBanked, PigBusted, PigThrew
from dice_game.screens.game_screen import Board, Die, GameScreen, Step
from dice_game.speech.voice import Voice


class PigScreen(GameScreen[Pig]):
    def board(self, game: Pig, voice: Voice) -> Board:
        if game.winners:
            return Board("", "", [])
        headline, die = voice.say("screen.ready"), Die(0)
        if game.dice:
            headline, die = (
                voice.say("screen.this_turn", points=game.points),
                Die(game.dice[0], True),
            )
        elif steps := [*self.steps(voice.table.history.last, game, voice)]:
            headline, die = steps[-1].headline, (*steps[-1].dice, die)[0]
        return Board(headline, "", [die._replace(tap=Roll())], big=True)

    def steps(self, events: Events, game: Pig, voice: Voice) -> Iterator[Step]:
        dice: list[Die] = []
        for event in events:
            match event:
                case PigThrew(seat, (face,), points) if points:
                    dice = [Die(face, scoring=True)]
                    yield Step(seat, voice.say("screen.this_turn", points=points), dice)
                case PigBusted(seat):
                    yield Step(seat, voice.about(seat, "pig.screen.bust"), [Die(BUST)], 0)
                    dice = []
                case PigBanked(seat, points):
                    yield Step(
                        seat, voice.about(seat, "screen.banked", points=points), dice, points
                    )
                    dice = []
