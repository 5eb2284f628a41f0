import pytest


def long(*cases):
    """Cases for `parametrize` that run only with --long. A tuple holds the values of several parameters."""
    return [pytest.param(*(case if isinstance(case, tuple) else [case]), marks=pytest.mark.long) for case in cases]


def one_in(step, cases):
    """The cases for `parametrize`. Without --long, only the first and every `step`th after it run."""
    return [case if index % step == 0 else long(case)[0] for index, case in enumerate(cases)]
