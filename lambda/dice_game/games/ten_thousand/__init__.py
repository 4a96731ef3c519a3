"""Ten Thousand: six dice, and a race to the target."""
