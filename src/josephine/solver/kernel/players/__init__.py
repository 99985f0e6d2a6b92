"""The model players: imperfect players who see only the face-up cards, and never undo.

They grade the deals, and their wins from a position are the review's estimate of the chances there.
The grades are published as levels, so no change here may alter how a graded game is played.
"""
