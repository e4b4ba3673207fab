"""What to run: each study's steps and scorers."""
