"""Scorecard: five dice, three throws a turn, and thirteen boxes to fill."""
