"""Reading what a teacher brings.

`source` turns any file or paste into numbered lines. `root_lists`, `class_lists` and `own_cards`
make sense of them, and say in a `Report` what they doubted or left out.
"""
