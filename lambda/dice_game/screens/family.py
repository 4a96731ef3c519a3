"""The family table's page: four rows for one person at a time, and three for the game."""

from collections.abc import Callable

from dice_game.dialog.beginning import may_get_head_start
from dice_game.dialog.commands.head_starts import GiveHeadStart, TakeHeadStart, head_start_of
from dice_game.dialog.commands.limits import FinishRound, MoreRounds, NoLimit, SetLimit
from dice_game.dialog.commands.matches import EndMatch, PlayMatch
from dice_game.dialog.commands.menu import AtPerson, Browsing, ShowPerson
from dice_game.dialog.commands.sitting_out import Rejoin, SitOut
from dice_game.dialog.commands.teams import JoinTeam, MakeTeams, NoTeams
from dice_game.dialog.protocol import Command
from dice_game.dialog.table.match import MATCH_LENGTHS
from dice_game.games.game import Game
from dice_game.screens.controls import Control, Row
from dice_game.screens.sheet import name, shortened
from dice_game.speech.voice import Voice

_LIMITS, _TEAMS = (3, 5, 8), (2, 3, 4, 5)
_STEPS = 10  # from no head start to the largest
_LESS, _MORE = "\N{MINUS SIGN}", "+"


class FamilyPage:
    def __init__(self, question: Browsing, game: Game, voice: Voice) -> None:
        self._game, self._table, self._voice = game, voice.table, voice
        table, wanted = voice.table, question.person if isinstance(question, AtPerson) else 0
        self._person = next((p for p in table.people if table.own_id(p) == wanted), table.people[0])
        self._own_id = table.own_id(self._person)

    def rows(self) -> tuple[Row, ...]:
        voice = self._voice
        return (
            Row(voice.say("row.person"), self._people()),
            Row(voice.say("row.playing"), self._playing()),
            Row(voice.say("row.head_start"), self._head_start()),
            Row(voice.say("row.team"), self._team()),
            Row(voice.say("row.rounds"), self._rounds()),
            Row(voice.say("row.match"), self._match()),
            Row(voice.say("row.teams"), self._teams()),
        )

    def _option(
        self,
        label: object,
        command: Command | None,
        chosen: bool | None = None,
        *,
        on: object = True,
    ) -> Control:
        """`on` is whether it can be used. One that is already chosen only stays chosen."""
        if chosen:
            return Control(str(label), ShowPerson(self._own_id), chosen)
        return Control(str(label), command if on else None, chosen)

    def _rounds(self) -> list[Control]:
        game, voice = self._game, self._voice
        limit = 0 if game.winners else game.limit
        whole = self._option(voice.say("option.all_rounds"), NoLimit(), not limit)
        if limit:
            return [
                whole,
                self._option(_LESS, SetLimit(limit - 1), on=limit > game.round),
                self._option(limit, None, True),
                self._option(_MORE, SetLimit(limit + 1)),
            ]
        if not self._table.has_progress(self._table.game_id):
            return [
                whole,
                *(self._option(rounds, SetLimit(rounds), False) for rounds in _LIMITS),
            ]
        return [
            whole,
            self._option(voice.say("option.this_round"), FinishRound(), False),
            self._option(voice.say("option.one_more"), MoreRounds(), False),
        ]

    def _match(self) -> list[Control]:
        match, rivals = self._table.records.live_match, len(self._table.lineup) > 1
        return self._counts(
            EndMatch(),
            PlayMatch,
            dict.fromkeys(MATCH_LENGTHS, rivals),
            match.best_of if match else 0,
        )

    def _teams(self) -> list[Control]:
        people = self._table.people
        now = len({person.id for person in people}) if self._table.has_teams else 0
        return self._counts(
            NoTeams(), MakeTeams, {count: count < len(people) for count in _TEAMS}, now
        )

    def _counts(
        self, none: Command, of: Callable[[int], Command], allowed: dict[int, bool], now: int
    ) -> list[Control]:
        off = self._option(self._voice.say("option.off"), none, not now)
        return [off, *(self._option(n, of(n), n == now, on=allowed[n]) for n in allowed)]

    def _people(self) -> list[Control]:
        ids, voice = [*map(self._table.own_id, self._table.people)], self._voice
        own = voice.say("screen.you") if voice.is_you(self._person.id) else self._person.name
        following = ShowPerson(ids[(ids.index(self._own_id) + 1) % len(ids)]) if ids[1:] else None
        return [
            self._option(shortened(voice.written(own)), None, chosen=True),
            Control(voice.say("option.next_person"), following),
        ]

    def _head_start(self) -> list[Control]:
        game, digits = self._game, self._voice.language.grammar.digits
        allowed = self._table.game_type.head_starts(game)
        steps, now = allowed[:: len(allowed) // _STEPS], head_start_of(self._person.id, self._table)
        less = max((step for step in steps if step < (now or 0)), default=None)
        more = min((step for step in steps if step > (now or 0)), default=None)
        who, table = self._person.name, self._table
        in_time = game.winners or may_get_head_start(table, table.game_id, self._person.id)
        return [
            self._option(self._voice.say("option.no_head_start"), TakeHeadStart(who), now is None),
            self._option(_LESS, GiveHeadStart(who, number=less), on=in_time and less is not None),
            *([] if now is None else [self._option(digits(now), None, chosen=True)]),
            self._option(_MORE, GiveHeadStart(who, number=more), on=in_time and more),
        ]

    def _playing(self) -> list[Control]:
        away, voice = self._person.name in self._table.away, self._voice
        return [
            self._option(voice.say("option.playing"), Rejoin(self._person.name), not away),
            self._option(voice.say("option.sitting_out"), SitOut(self._person.name), away),
        ]

    def _team(self) -> list[Control]:
        table, seat = self._table, self._person.id
        places = [at for at, player in enumerate(table.seated) if not player.level]
        following = places[(places.index(table.lineup.index(seat)) + 1) % len(places)]
        join = JoinTeam(
            self._person.name, mate=table.person(table.seats[following].members[0]).name
        )
        return [
            self._option(shortened(name(seat, self._voice)), None, chosen=True),
            self._option(self._voice.say("option.next_team"), join, on=places[1:]),
        ]
