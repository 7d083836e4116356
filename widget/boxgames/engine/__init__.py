"""What every game is: seats, moves, views, seeded shuffles and errors."""
