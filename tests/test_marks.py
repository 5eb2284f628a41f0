"""The marks as the first release wrote them, which stay known whatever today's files look like."""

import pytest

from deckbuilder import marks

FILES = {
    marks.is_our_pdf: b"%PDF-1.7\n%\x93\x8c\x8b\x9e ReportLab Generated PDF document (opensource)\n"
    b"/Creator (deckbuilder) /Keywords ()\nstartxref\n9\n%%EOF\n",
    marks.is_our_report: b'<!doctype html>\n<meta http-equiv="Content-Security-Policy" '
    b"content=\"default-src 'none'; style-src 'unsafe-inline'\">\n<title>Trial: playtest</title>",
    marks.is_our_replay: b"local function script(...) end\n-- Written by `deckbuilder verify --emit-lua`; format: 1.",
}
OTHERS = [
    b"%PDF-1.7\n% ReportLab Generated PDF document\n/Creator (anonymous)\nstartxref\n9\n%%EOF\n",
    b"<!doctype html>\n<title>My notes: playtest</title>",
    b"-- Try deckbuilder verify --emit-lua\n",
]


@pytest.mark.parametrize("is_ours", FILES)
def test_each_sort_of_file_is_known_and_no_other(is_ours):
    assert list(filter(is_ours, [*FILES.values(), *OTHERS])) == [FILES[is_ours]]
