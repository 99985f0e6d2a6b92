"""What the routes work with."""

from dataclasses import dataclass

from josephine.app.coach.coach import Coach
from josephine.app.replies import KeyedReplies
from josephine.app.table.table import Table
from josephine.store.database import Database
from josephine.store.recovery.opening import Trouble


@dataclass(frozen=True, slots=True)
class Services:
    database: Database
    trouble: Trouble | None  # with the saves, when they were opened
    table: Table
    coach: Coach
    replies: KeyedReplies
