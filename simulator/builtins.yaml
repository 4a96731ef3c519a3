# A stand-in for what Amazon supplies: the phrases of its built-in intents, and the edges of its
# slot types. Phrases of this skill's own belong in tools/models/en.yaml.

intents:
  AMAZON.YesIntent: ["yes", yeah, yep, yup, sure, okay, ok, all right, alright, of course, i'm sure]
  AMAZON.NoIntent: ["no", nope, nah, no thanks, no thank you]
  AMAZON.ResumeIntent: [continue, resume, keep going]
  AMAZON.NextIntent: [next, skip]
  AMAZON.StartOverIntent: [start over, restart, start again]
  AMAZON.RepeatIntent: [repeat, repeat that, say that again, what did you say, can you repeat that]
  AMAZON.PauseIntent: [pause, pause that]
  AMAZON.HelpIntent: [help, help me, can you help me, i need help]
  AMAZON.StopIntent: [stop, "off", shut up]
  AMAZON.CancelIntent: [cancel, never mind, forget it]
  AMAZON.NavigateHomeIntent: [go home]

# These end the session without reaching an intent.
exits: [exit, quit]

# Slots take unfamiliar words too, but not these.
never_names: >
  a about again all am an and any are as at be but by can could dice did die do does for from game
  get give go going got have he her here him his how if im in is it its just let like make my not
  now of off on or our out player players please points rules she should so some tell than that the
  their them then there these they this those time to too turn up us want was we were what whats
  when where which who why with would you your
  er uh um okay playing today tonight think actually both else everyone someone
