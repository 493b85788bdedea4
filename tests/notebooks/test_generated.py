from dtlearn.course.notebooks import generated_files


def test_generated_files_are_up_to_date():
    stale = [
        path.name
        for path, text in generated_files().items()
        if path.read_text(encoding="utf-8") != text
    ]
    assert stale == [], "run: python -m dtlearn.course.notebooks"
