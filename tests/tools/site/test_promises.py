"""What the site keeps of past releases. The samples are in tests/promises/."""


def test_every_address_is_still_built(release, site):
    permanent = [f"go/{entry_id}/" for entry_id in release.read("entry-ids.txt")]
    addresses = [*release.read("addresses.txt"), *permanent]
    files = {each: f"{each}index.html" if each.endswith("/") else each for each in addresses}
    assert [address for address, name in files.items() if not (site / name).is_file()] == []
