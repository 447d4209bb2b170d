from collections import Counter

MOST_MODULES = 16


def test_no_source_folder_has_too_many_modules(repository):
    """A set's cards are a list, however long, and are left out."""
    sets = repository / "engine/destiny_engine/cards"
    sizes = Counter(
        str(module.parent.relative_to(repository))
        for top in ("engine", "steps", "tools", "quality")
        for module in (repository / top).rglob("*.py")
        if module.name != "__init__.py" and sets not in module.parent.parents
    )
    assert sizes
    assert {folder: size for folder, size in sizes.items() if size > MOST_MODULES} == {}
