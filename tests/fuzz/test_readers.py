from contextlib import suppress

import pytest

from rustbelt_desktop.model.errors import InputError
from tests.fuzz.seeds import SEEDS


def accepts(reader, seed):
    with suppress(InputError):
        reader(seed)
        return True
    return False


@pytest.mark.parametrize("reader", SEEDS, ids=lambda reader: reader.__name__)
def test_each_fuzzed_reader_accepts_one_of_its_seeds(reader):
    """A reader that refused every input would be fuzzed for nothing."""
    assert any(accepts(reader, seed) for seed in SEEDS[reader]())
