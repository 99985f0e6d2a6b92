import numpy as np
import pytest

from josephine import deal
from josephine.rules.variants import VARIANTS
from josephine.solver.search.weights import by_cards_drawn, tuned_table, tuned_weights


@pytest.mark.parametrize("variant", VARIANTS)
def test_weights_blend_from_the_full_stock_to_none_in_exact_float32(variant):
    full, gone = np.array(tuned_weights(variant)).T
    left = np.minimum(np.arange(100, -1, -1) / len(deal(1, variant).stock), 1)
    blended = (np.outer(left, full) + np.outer(1 - left, gone)).astype(np.float32)
    assert bytes(by_cards_drawn(tuned_table(variant), 100)) == blended.tobytes()
