import numpy as np
import pytest

from josephine import deal
from josephine.rules.variants import VARIANTS
from josephine.solver.kernel.evaluation import COST_UNIT, STAGE
from josephine.solver.kernel.records import MOST_CARDS
from josephine.solver.search.weights import by_cards_drawn, tuned_table, tuned_weights


@pytest.mark.parametrize("variant", VARIANTS)
def test_weights_blend_from_the_full_stock_to_none_in_stages(variant):
    weights, table = np.array(tuned_weights(variant)).T, by_cards_drawn(tuned_table(variant), 100)
    middles = np.arange(100, -1, -1) // STAGE * STAGE + (STAGE - 1) / 2
    left = np.minimum(middles / len(deal(1, variant).stock), 1)
    for redeals in range(VARIANTS[variant].redeals + 1):
        full, gone = weights[2 * redeals :][:2]
        blended = np.rint(COST_UNIT * (np.outer(left, full) + np.outer(1 - left, gone)))
        rows = table[redeals * (MOST_CARDS + 1) :][:101]
        assert b"".join(map(bytes, rows)) == blended.astype(np.int32).tobytes()
