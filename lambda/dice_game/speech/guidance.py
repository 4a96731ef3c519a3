"""What players can say just now, and the word or two that a tap on the menu gets."""

from dice_game.dialog.commands.menu import Browsing, SheetShown
from dice_game.dialog.commands.queries import FamilyOptions, Help, Options
from dice_game.dialog.commands.setting_up import Choices, ShallIStart
from dice_game.dialog.commands.starting import SettingUp
from dice_game.dialog.questions import AnotherGame
from dice_game.dialog.table.players import Name, StandIn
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


def options(query: Options, voice: Voice, besides: str = "") -> str:
    table, game = voice.table, voice.table.live_game
    if game:
        phrases = voice.speech.options(game, voice)
    else:
        phrases = [voice.say("phrase.play_again" if table.game else "phrase.two_players")]
    if table.can_undo:
        phrases.append(voice.say("phrase.undo"))
    return joined(
        voice.say("you_can_say", phrases=phrases),
        besides or voice.say("Options.in_game" if game else "Options.between_games"),
        _sheet(voice) if table.contest and table.sheet.rows else "",
        _other_ways(voice),
    )


def _sheet(voice: Voice) -> str:
    return voice.say(
        "Options.sheet.real" if voice.table.keeps_score else "Options.sheet", player=example(voice)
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


def _family_options(query: FamilyOptions, voice: Voice) -> str:
    people = voice.table.people
    return voice.say("FamilyOptions", player=people[-1].name if people else StandIn(2))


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


def _choices(question: Choices, voice: Voice) -> str:
    choices = question.pending
    if voice.before:
        return ""
    level = voice.say(f"level.{choices.level}") if choices.level else ""
    return voice.say(
        "Choices.with_robot" if level else "Choices",
        game=title_of(question, voice),
        count=choices.number,
        level=level,
    )


def title_of(question: Choices, voice: Voice) -> str:
    table = voice.table.switched_to(question.pending.game).without_game()
    return voice._replace(table=table.game_type.with_rule_set(question.pending.rules, table)).title


RENDERERS: Renderers = {
    FamilyOptions: _family_options,
    Options: options,
    Help: _help,
    Browsing: _browsing,
    Choices: _choices,
    ShallIStart: lambda question, voice: voice.say("ShallIStart", game=title_of(question, voice)),
}
