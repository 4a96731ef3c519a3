"""Three Dice, Five Dice and practice: one engine, with the variants as data."""
