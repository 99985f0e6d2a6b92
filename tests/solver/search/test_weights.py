import numpy as np
import pytest

from josephine import deal
from josephine.rules.variants import VARIANTS
from josephine.solver.kernel.evaluation import COST_UNIT, STAGE
from josephine.solver.search.weights import by_cards_drawn, tuned_table, tuned_weights


@pytest.mark.parametrize("variant", VARIANTS)
def test_weights_blend_from_the_full_stock_to_none_in_stages(variant):
    full, gone = np.array(tuned_weights(variant)).T
    middles = np.arange(100, -1, -1) // STAGE * STAGE + (STAGE - 1) / 2
    left = np.minimum(middles / len(deal(1, variant).stock), 1)
    blended = np.rint(COST_UNIT * (np.outer(left, full) + np.outer(1 - left, gone))).astype(
        np.int32
    )
    assert bytes(by_cards_drawn(tuned_table(variant), 100)) == blended.tobytes()
