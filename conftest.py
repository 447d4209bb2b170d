"""Lets pytest run .feature files through pytest-bdd."""

pytest_plugins = ["destiny_rules.pytest_plugin"]

# Feature files among the tests are their data, and some are wrong on purpose.
collect_ignore_glob = ["tests/*.feature"]
