"""From a typed line to an intent, standing in for Alexa. `recognizer.py` is the way in."""
