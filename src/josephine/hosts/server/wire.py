"""What several routes take."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from josephine.app.table.table import Turn
from josephine.rules.variants import VARIANTS

_YEAR_MS = 365 * 24 * 3600 * 1000

# The core checks it, and its message names the variants.
Variant = Annotated[str, Field(examples=list(VARIANTS))]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class TurnBody(Body):
    revision: int
    elapsed_ms: int = Field(default=0, ge=0, le=_YEAR_MS)

    def turn(self, game_id: str) -> Turn:
        return Turn(game_id, self.revision, self.elapsed_ms)
