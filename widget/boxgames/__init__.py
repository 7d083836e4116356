"""Two tabletop games that teach Greek and Latin roots."""
