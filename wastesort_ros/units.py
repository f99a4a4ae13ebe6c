"""Numbers with units, for the files that users write. Each is in SI, and may be followed by its unit."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field
from pydantic_core import core_schema

SHARE = "parts of 1"
WITH_UNIT = re.compile(r"\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?+)\s*([^\d\s.,_].*?)\s*")


@dataclass(frozen=True)
class Unit:
    symbol: str

    def _strip(self, value: object) -> object:
        if not (match := isinstance(value, str) and WITH_UNIT.fullmatch(value)):
            return value
        if match[2] != self.symbol:
            advice = (
                ", such as 0.9 for 90%" if self.symbol == SHARE else f", or one followed by {self.symbol}"
            )
            raise ValueError(f"{match[2]!r} is the wrong unit: give a plain number{advice}")
        return match[1]

    def __get_pydantic_core_schema__(self, source: type, handler: Any) -> core_schema.CoreSchema:  # noqa: ANN401
        return core_schema.no_info_before_validator_function(self._strip, handler(source))

    def __get_pydantic_json_schema__(self, schema: object, handler: Any) -> dict[str, Any]:  # noqa: ANN401
        return handler(schema) | {"unit": self.symbol, "description": f"in {self.symbol}"}


# The bounds catch a figure in millimetres, milliseconds, grams or degrees.
Metres = Annotated[float, Field(ge=-50, le=50), Unit("m")]
Length = Annotated[float, Field(gt=0, le=5), Unit("m")]
Radians = Annotated[float, Field(ge=-7, le=7), Unit("rad")]
Delay = Annotated[float, Field(ge=0, le=1), Unit("s")]
Offset = Annotated[float, Field(ge=-0.5, le=0.5), Unit("s")]
Seconds = Annotated[float, Field(ge=0, le=3600), Unit("s")]
Kilograms = Annotated[float, Field(gt=0, le=25), Unit("kg")]
Newtons = Annotated[float, Field(gt=0), Unit("N")]
Share = Annotated[float, Field(ge=0, le=1), Unit(SHARE)]
