"""What a command means and does. No SDK, and no sentences.

A request takes this path:

    conversation    settles what the command means, given the question just asked
    commands/       carries it out; each question lives beside the commands that answer it
    families/       turns it into a move, where that depends on the game
    table/          holds what the device remembers

`protocol` names what passes between them.
"""
