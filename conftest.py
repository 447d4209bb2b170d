"""Lets pytest run .feature files through pytest-bdd, and gives all tests the shared fixtures."""

pytest_plugins = ["destiny_rules.pytest_plugin", "reading_fixtures", "run_fixtures"]

# Feature files among the tests are their data, and some are wrong on purpose.
collect_ignore_glob = ["tests/*.feature"]
