import shutil


def test_serve_adds_the_runtime_unasked_and_keeps_it_when_it_builds_again(
    small_book, tmp_path, serving
):
    book = shutil.copytree(small_book, tmp_path / "book")
    with serving(book) as comes_to_hold:
        assert comes_to_hold("playground/", "playground-runtime")
        file = book / "features/rules/1-basics/shields.feature"
        file.write_text(file.read_text().replace("is then removed", "is then spent"))
        assert comes_to_hold("rules/basics/shields/", "is then spent")
        assert comes_to_hold("playground/runtime/destiny.zip", "destiny_engine")
