"""What players can say just now, and the word or two that a tap on the menu gets."""

from dice_game.dialog.commands.menu import Browsing, SheetShown
from dice_game.dialog.commands.queries import FamilyOptions, Help, MoreOptions, Options
from dice_game.dialog.commands.setting_up import Choices, PlayersChosen, ShallIStart
from dice_game.dialog.commands.starting import SettingUp
from dice_game.dialog.questions import AnotherGame
from dice_game.dialog.setup import Setup
from dice_game.dialog.table.players import ROBOTS, Name, StandIn
from dice_game.speech.voice import Renderers, Voice, joined


def suggestion(voice: Voice) -> str:
    """The short way on, after something that was not understood."""
    return voice.say("you_can_say", phrases=[*answers(voice), voice.say("phrase.help")])


def answers(voice: Voice) -> list[str]:
    """To the question that is being asked."""
    game, asking = voice.table.live_game, voice.asking
    if asking and (asking.yes_or_no or isinstance(asking, AnotherGame)):
        return [voice.say("phrase.yes"), voice.say("phrase.no")]
    if game and asking and asking.for_player:
        return voice.speech.options(game, voice)
    return []


def _options(query: Options, voice: Voice) -> str:
    table, game = voice.table, voice.table.live_game
    if game:
        phrases = [*voice.speech.options(game, voice), voice.say("phrase.score")]
    else:
        phrases = [voice.say("phrase.play_again" if table.game else "phrase.two_players")]
    if table.can_undo:
        phrases.append(voice.say("phrase.undo"))
    return voice.say("you_can_say", phrases=phrases)


def more_options(query: MoreOptions, voice: Voice, besides: str = "") -> str:
    table = voice.table
    return joined(
        besides or voice.say("Options.in_game" if table.live_game else "Options.between_games"),
        _sheet(voice) if table.contest and table.sheet.rows else "",
        _other_ways(voice),
    )


def _sheet(voice: Voice) -> str:
    return voice.say(
        "Options.sheet.real" if voice.table.keeps_score else "Options.sheet",
        player=example(voice),
        points=voice.speech.some_points,
    )


def example(voice: Voice) -> Name:
    """Whose name to teach a phrase with: the person who played last."""
    table = voice.table
    people = {person.id: person.name for person in reversed(table.people)}
    seats = (*(line.seat for line in table.sheet.latest_first()), *table.lineup)
    return next((people[seat] for seat in seats if seat in people), StandIn(1))


def _other_ways(voice: Voice) -> str:
    against_robot = any(player.level for player in voice.table.seated)
    phrases = [
        "" if against_robot else voice.say("phrase.play_robot"),
        voice.say("phrase.quick_game"),
        "" if voice.table.keeps_score else voice.say("phrase.keep_score"),
        voice.say("phrase.family_options"),
        voice.say("phrase.other_games"),
    ]
    return voice.say("other_ways", phrases=[*filter(None, phrases)])


def last_seated(voice: Voice) -> Name:
    """Whose name to teach a head start with."""
    people = voice.table.people
    return people[-1].name if people else StandIn(2)


def _family_options(query: FamilyOptions, voice: Voice) -> str:
    return voice.say("FamilyOptions", player=last_seated(voice))


def _help(query: Help, voice: Voice) -> str:
    game, asking = voice.table.live_game, voice.asking
    if asking and asking.yes_or_no:
        now = voice.say("Help.yes_or_no")
    elif game and not isinstance(asking, SettingUp):
        now = voice.speech.help(game, voice)
    elif isinstance(asking, AnotherGame):
        now = voice.say(f"Help.{asking.help_topic}")
    else:
        now = voice.say("Help.setting_up.real" if voice.table.keeps_score else "Help.setting_up")
    # Someone who is stuck, or must say yes or no, has no use for other games just now.
    stuck = voice.previous is not None or (asking and asking.yes_or_no)
    return joined(now, voice.say("Help.more"), "" if stuck else _other_ways(voice))


def _browsing(question: Browsing, voice: Voice) -> str:
    if isinstance(question, SheetShown):
        return voice.say("SheetShown")
    return "" if voice.before else voice.say("Browsing", page=voice.say(f"page.{question.page}"))


def chosen(voice: Voice) -> Setup:
    assert voice.set_up, "only the set-up screen asks"
    return voice.set_up


def _choices(question: Choices, voice: Voice) -> str:
    if voice.before:
        return ""
    setup, table = chosen(voice), voice.table
    levels = [voice.say(f"level.{level}") for level in setup.levels(table)]
    told = voice.say(
        "Choices.with_robot" if levels else "Choices",
        game=chosen_title(voice),
        count=len(setup.people(table)),
        level=levels[0] if levels else "",
    )
    return joined(told, voice.say("introduction.real_dice") if setup.has_real_dice(table) else "")


def _shall_i_start(question: ShallIStart, voice: Voice) -> str:
    return joined(_choices(question, voice), voice.say("ShallIStart", game=chosen_title(voice)))


def _players_chosen(event: PlayersChosen, voice: Voice) -> str:
    setup, table = chosen(voice), voice.table
    people = [voice.written(name or StandIn(at)) for at, name in enumerate(setup.people(table), 1)]
    robots = [
        voice.say("Players.robot", player=robot, level=voice.say(f"level.{level}"))
        for robot, level in zip(ROBOTS, setup.levels(table), strict=False)
    ]
    return voice.say("Players", count=len(people + robots), players=people + robots)


def chosen_title(voice: Voice) -> str:
    setup = chosen(voice)
    table = voice.table.switched_to(setup.game_id(voice.table)).without_game()
    return voice._replace(table=table.game_type.with_rule_set(setup.rules, table).table).title


RENDERERS: Renderers = {
    FamilyOptions: _family_options,
    Options: _options,
    MoreOptions: more_options,
    Help: _help,
    Browsing: _browsing,
    Choices: _choices,
    ShallIStart: _shall_i_start,
    PlayersChosen: _players_chosen,
}
