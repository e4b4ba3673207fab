def test_a_leaderboard_shows_a_speed_that_only_some_conditions_have(run, corpus):
    settings = ("runtime=inline", "tracking.enabled=false", "out=out")
    ended = run("ner", "-m", f"data.path={corpus}", "detector=pairs,gold", *settings)
    header, *rows = [line.split() for line in ended.out.splitlines() if "  " in line]
    speeds = [row[header.index("run/characters_per_second")] for row in rows]
    assert (ended.status, speeds[0].isdigit(), speeds[1]) == (0, True, "unavailable")
