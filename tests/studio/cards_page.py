"""Finding things in the Cards tab."""

import io

from PIL import Image
from playwright.sync_api import expect

expect.set_options(timeout=15_000)


def tile(page, name):
    return page.locator(f'.tile[aria-label="{name}"]')


def captions(page):
    return page.locator(".caption span")


def middle_colour(locator):
    image = Image.open(io.BytesIO(locator.screenshot())).convert("RGB")
    return image.getpixel((image.width // 2, image.height // 2))


def served_colour(page, picture):
    """The middle of the picture that an `img` has loaded."""
    image = Image.open(io.BytesIO(page.request.get(picture.evaluate("image => image.src")).body()))
    return image.getpixel((image.width // 2, image.height // 2))
