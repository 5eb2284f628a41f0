"""Whether drawings can be told apart without their colours."""

from itertools import combinations

from PIL import ImageChops, ImageStat

# The share of two outlines' joint area that only one of them covers.
OUTLINES_APART = 0.12


def lookalikes(outlines):
    """The pairs of names whose outlines, given as alpha channels, are too close."""

    def unshared(first, second):
        joint = ImageStat.Stat(ImageChops.lighter(first, second)).sum[0]
        return ImageStat.Stat(ImageChops.difference(first, second)).sum[0] / joint

    return [(a, b) for a, b in combinations(outlines, 2) if unshared(outlines[a], outlines[b]) < OUTLINES_APART]
