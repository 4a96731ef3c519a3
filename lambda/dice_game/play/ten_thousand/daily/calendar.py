"""When one day's challenge gives way to the next. A day is a date's ordinal."""

from datetime import UTC, datetime, timedelta

# The hour, after midnight UTC, at which a country's day turns over. Each is in the small hours
# across the mainland, summer and winter, so no time zone need be asked for.
_TURNOVER = {"US": 9, "CA": 8, "GB": 3, "AU": -7, "DE": 2, "ES": 2, "MX": 9, "IN": -2}
_ELSEWHERE = 3
HOUR = 60 * 60


def turnover(locale: str) -> int:
    return _TURNOVER.get(locale.partition("-")[2].upper(), _ELSEWHERE)


def day_at(now: int, turnover: int) -> int:
    return (datetime.fromtimestamp(now, UTC) - timedelta(hours=turnover)).toordinal()
