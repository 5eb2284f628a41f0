from deckbuilder.printing.bbcode import read_bbcode


def test_headings_lists_and_styles():
    heading, item, bullet, plain = read_bbcode("[b]Aim[/b]\n\n2. [B]Win[/B] [i]now[/i]\n- [ff0000]Red[-]\n[sword]", {})
    assert (heading.heading, item.heading, item.marker, bullet.marker) == (True, False, "2.", "\u2022")
    assert [(span.bold, span.italic) for span in item.spans] == [(True, False), (False, False), (False, True)]
    assert (bullet.words, plain.words) == ("Red", "[sword]")
