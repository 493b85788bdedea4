from playwright.sync_api import expect

from tests.browser.lab import command
from tests.browser.reading import box, says, widget

VALUES = ["<b>x</b>", 'say "hi"', "<img src=x>", "Rain's & $a$"]
QUOTED = ['"{}"'.format(value.replace('"', '""')) for value in VALUES]
FILE = "<i>kind</i>,n,ok\n" + "".join(f"{q},1,c{i}\n" * 2 for i, q in enumerate(QUOTED))


def upload(page, uploader, text):
    with page.expect_file_chooser() as chooser:
        uploader.get_by_role("button", name="Upload").click()
    chooser.value.set_files({"name": "mine.csv", "mimeType": "text/csv", "buffer": text.encode()})


def test_an_uploaded_file_is_shown_as_text(lab):
    cells = "import dtlearn as dt; mine = dt.widgets.upload(); mine", "dt.widgets.tree(mine.data)"
    with lab.open(lab.write(*cells), 2000) as page:
        uploader = widget(page)
        widget(page, 1)
        upload(page, uploader, "gene,y\nAA,p\nAa,p\nAA,q\nAa,q\n")
        says(uploader, "is not read yet")
        uploader.get_by_label("case").select_option("keep")
        says(uploader, "mine.csv, 4 rows", ".dt-panel")

        upload(page, uploader, FILE)
        says(uploader, "mine.csv, 8 rows", ".dt-panel")
        page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 1")
        command(page, "notebook:run-cell")
        viewer = page.locator(".dt-widget").nth(1)
        expect(viewer.locator(".dt-branch")).to_have_text(sorted(VALUES))
        box(viewer, "root.0").click()
        says(viewer, "At <i>kind</i> = <b>x</b>", ".dt-panel")
        expect(page.locator(".dt img")).to_have_count(0)

        uploader.get_by_label("target").fill("n")
        page.keyboard.press("Enter")
        says(uploader, "The class is n", ".dt-panel")
