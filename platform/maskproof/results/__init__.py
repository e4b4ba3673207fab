"""What a run found: its tallies, verdict, gates and exports."""
