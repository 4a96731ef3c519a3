"""What is at stake in each intent, and which ones fit each of the skill's questions."""


def _named(names: str) -> list[str]:
    return [f"{name}Intent" for name in names.split()]


def _alike(*groups: str) -> dict[str, str]:
    """Each intent of a group counts for its first."""
    return {intent: _named(group)[0] for group in groups for intent in _named(group)}


# These change nothing.
HARMLESS = {
    *_named(
        """About AllScores AmIIn CanPass Games Hello Hint HouseRules LastThrow Leaderboard Needed
        NotThat Odds Options Players Records Review RobotLevel RuleList Rules Score Stats Target
        Thanks TooLate VoiceSettings WhoAreYou WhyBust Why Winner Worth AMAZON.Fallback AMAZON.Help
        AMAZON.Repeat BustCount Gap Loser ReadEntry ReadMyTurns ReadSheet ReadThisRound Round
        ShowSheet FamilyOptions MatchScore BoxesLeft Card Bonus WouldGet AgainstPar BestDaily
        BestScore DailyReview Fair LongestStreak NextChallenge OtherSlip RobotRecord Streak
        TodaysScore Twist Week YesterdaysScore"""
    )
}
SAME = _alike(
    "Pass TakeIt TakePoints AMAZON.Next", "Roll TakeTheChance", "AMAZON.Stop AMAZON.Cancel"
)

_ROLL = "Roll AMAZON.Yes Ready MyTurn FreshDice"
# What answers each question, by its id.
ANSWERS = {
    "who_plays": _alike("Start", "Solo", "Ready"),
    "roll": _alike(_ROLL),
    "roll_again": _alike(_ROLL),
    "roll_or_pass": _alike("Roll", "Pass"),
    "which_dice_to_throw": _alike("Keep", "Roll", "Pass"),
    "offer": _alike("TakeOffer", "FreshDice"),
    "report": _alike("Report Pass", "Bust", "Correct", "CorrectToBust"),
    "correction": _alike("Report Pass", "Bust", "Correct", "CorrectToBust"),
    "reroll_or_check": _alike("Reroll Roll", "Keep", "Pass"),
    "keep_or_box": _alike("Keep", "Reroll", "Roll", "Fill Box Pass", "CrossOut"),
    "which_box": _alike("Fill Box Keep Pass", "CrossOut"),
    "five_faces": _alike("Report", "DiceAndBox", "Correct", "OtherBox"),
    "confirm": _alike("AMAZON.Yes", "AMAZON.No AMAZON.Resume NotThat Undo"),
    "rematch": _alike("Start", "AMAZON.Yes Ready Roll", "AMAZON.No Pass"),
}
_ONLY_AS_ANSWERS = {
    *_named("TakeOffer FreshDice Report Bust Correct CorrectToBust Combination Reroll"),
    *_named("Fill Box CrossOut OtherBox DiceAndBox"),
}


def fit(intent: str, asked: str) -> int:
    """1 if it answers the question, -1 if it could only answer another, and otherwise 0."""
    if intent in ANSWERS.get(asked, ()):
        return 1
    return -1 if asked and intent in _ONLY_AS_ANSWERS else 0
