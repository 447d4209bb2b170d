import tomllib


def test_every_substitution_applies_exactly_once(repository):
    faults = tomllib.loads((repository / "quality/planted/faults.toml").read_text("utf-8"))
    counts = {
        name: (repository / fault["file"]).read_text("utf-8").count(fault["old"])
        for name, fault in faults.items()
    }
    assert counts
    assert {name: count for name, count in counts.items() if count != 1} == {}
