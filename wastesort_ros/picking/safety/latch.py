"""Keep a stop across a restart of the planner."""

from urllib.parse import quote

from wastesort_ros.user_folders import state_folder


class Latch:
    """A file that exists while the planner of that ROS domain and name is stopped."""

    def __init__(self, domain: int, name: str) -> None:
        self._path = state_folder() / f"stopped-{domain}{quote(name, safe='')}"
        self.is_set = self._path.exists()

    def set(self, is_stopped: bool) -> None:
        if is_stopped != self.is_set:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch() if is_stopped else self._path.unlink(missing_ok=True)
            self.is_set = is_stopped
