from contextlib import ExitStack

import pytest

from deckbuilder.studio.app import open_studio
from tests.studio.browser import launch, open_page


@pytest.fixture(scope="module")
def browser():
    with launch() as browser:
        yield browser


@pytest.fixture
def page(browser):
    with open_page(browser) as page:
        yield page


@pytest.fixture
def serve():
    """`serve(folder)` opens a studio on a free port until the test ends."""
    with ExitStack() as stack:
        yield lambda folder, **options: stack.enter_context(open_studio(folder, **options))
