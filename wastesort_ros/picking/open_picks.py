"""The picks that an arm has been sent, until their items are gone. Times are ticks."""

from wastesort_ros.picking.paths.motion import ticks
from wastesort_ros.picking.paths.pick import Pick
from wastesort_ros.picking.paths.throw import Flight
from wastesort_ros.picking.targets.target import Target

SEAL_VERDICT = ticks(0.04)  # after lifting starts
RELEASE_VERDICT = ticks(0.1)  # after the item should have gone


class OpenPicks(list[Pick]):
    """The earliest first."""

    @property
    def last_flight(self) -> Flight | None:
        return self[-1].flight if self else None

    def carried_out_at(self, tick: int) -> Pick | None:
        return next((pick for pick in self if pick.motion.start < tick < pick.free), None)

    def awaiting_seal(self, tick: int) -> list[Pick]:
        """Return those that a vacuum at this tick confirms."""
        return [pick for pick in self if not pick.sealed and pick.lift <= tick <= pick.free + SEAL_VERDICT]

    def is_pressing(self, tick: int) -> bool:
        return any(pick.no_return <= tick < pick.lift for pick in self)

    def explains_a_vacuum(self, tick: int) -> bool:
        return any(pick.no_return <= tick <= pick.free + RELEASE_VERDICT for pick in self)

    def is_after(self, target: Target, tick: int) -> bool:
        return any(pick.target is target and tick <= pick.free + SEAL_VERDICT for pick in self)

    def has_missed_seal(self, tick: int, lead: int) -> bool:
        """Whether a seal has failed while over `lead` ticks of its trip could still be saved."""
        return any(
            not pick.sealed and pick.lift + SEAL_VERDICT <= tick < pick.free - lead
            for pick in self
            if pick.flight
        )

    def forget_finished(self, tick: int) -> None:
        """The last one stays, since its item may still be in the air."""
        self[:-1] = [pick for pick in self[:-1] if tick <= pick.free + 2 * RELEASE_VERDICT]

    def call_off(self, tick: int, halts_at: int) -> None:
        """Keep only those whose item is on the cup, or may yet prove to be."""
        for pick in self:  # an item that was never touched may be tried again
            pick.target.tried = pick.suction_on < halts_at
        self[:] = [
            pick
            for pick in self
            if pick.sealed or (tick < pick.lift + SEAL_VERDICT and pick.no_return < halts_at)
        ]
