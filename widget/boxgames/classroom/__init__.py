"""Teachers' files in; progress, charts, gradebooks and printouts out."""
