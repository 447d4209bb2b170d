"""The Python names that a release offered can be imported, and called as they were."""

import ast
import dis
import inspect
import pkgutil
from inspect import Parameter

import pytest
from releases import kept_part

from destiny_rules.site.generate import generate
from destiny_steps.story import tell

_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)


def names_of(owner):
    """For a class, these include the fields that only its instances have."""
    names = set(dir(owner))
    for each in getattr(owner, "__mro__", ()):
        names.update(inspect.get_annotations(each))
        for method in map(vars(each).get, ("__init__", "__post_init__")):
            if inspect.isfunction(method):
                steps = dis.get_instructions(method)
                names.update(step.argval for step in steps if step.opname == "STORE_ATTR")
    return names


def signature_of(owner, name):
    """Without `self`. What `*args` and `**terms` take is only seen by playing the stored cards."""
    is_method = inspect.isclass(owner) and inspect.isfunction(inspect.getattr_static(owner, name))
    parameters = inspect.signature(getattr(owner, name)).parameters
    return inspect.Signature(list(parameters.values())[is_method:])


def refusal(signature, stored):
    """Why a call that fitted the stored parameters does not fit this signature, if it does not."""
    positional = [each.arg for each in stored.args]
    keywords = dict(zip((each.arg for each in stored.kwonlyargs), stored.kw_defaults, strict=True))
    required = positional[: len(positional) - len(stored.defaults)]
    try:
        signature.bind(*required, **{key: 0 for key, default in keywords.items() if not default})
        signature.bind(*positional, *["more"] * 9 * bool(stored.vararg), **keywords)
        signature.bind(**dict.fromkeys(positional), **keywords)
    except TypeError as error:
        return str(error)
    today = [each.name for each in signature.parameters.values() if each.kind in _POSITIONAL]
    has_moved = any(old != new for old, new in zip(positional, today, strict=False))
    if has_moved or (stored.vararg and len(today) > len(positional)):
        return f"its positional parameters are {today}"
    return None


def losses(path, stored):
    """What the module or class at `path` has lost."""
    try:
        owner = pkgutil.resolve_name(path)
    except (ImportError, AttributeError):
        yield f"{path} is gone"
        return
    names = names_of(owner)
    for name in stored.get("names", "").split():
        if name not in names:
            yield f"{path}.{name} is gone"
    for call in stored.get("calls", ()):
        (function,) = ast.parse(f"def {call}: ...").body
        if function.name not in names:
            yield f"{path}.{function.name} is gone"
        elif reason := refusal(signature_of(owner, function.name), function.args):
            yield f"{path}.{call}: {reason}"
    if base := stored.get("base"):
        base = base if "." in base else f"{path.rpartition('.')[0]}.{base}"
        if not issubclass(owner, pkgutil.resolve_name(base)):
            yield f"{path} is not a {base}"
    for name, members in stored.get("classes", {}).items():
        yield from losses(f"{path}.{name}", members)


def test_no_name_or_parameter_is_lost(release):
    modules = release.read("python-names.yaml")
    lost = [loss for path, stored in modules.items() for loss in losses(path, stored)]
    assert not lost, "\n".join(lost)


@pytest.fixture(scope="module")
def generated(release):
    return generate(release / "book")


def test_generate_gives_the_pages_and_the_navigation(release, generated):
    stored = release.read("generated.json")
    assert generated.faults == []
    assert all(isinstance(generated.files[path], str) for path in stored["paths"])
    assert pages_in(generated.nav) >= pages_in(stored["nav"])
    assert generated.extra.keys() >= stored["extra"].keys()


def pages_in(nav):
    """It is in the form that MkDocs takes: a list of paths, and of titles for a path or a list."""
    if isinstance(nav, str):
        return {nav}
    return set().union(*map(pages_in, nav.values() if isinstance(nav, dict) else nav))


def test_tell_gives_the_same_story(release, generated):
    scripts = {each.id: each for entry in generated.book.entries for each in entry.scripts}
    for stored in release.read("stories.jsonl"):
        story = tell(scripts[stored["script"]], stored["edition"])
        assert kept_part(story, stored["story"], {"message", "text"}) == stored["story"]
