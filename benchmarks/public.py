"""Where the benchmarks find their public data sets: beside the checkout."""

from pathlib import Path

PUBLIC = Path(__file__).parents[2] / "shared" / "data"
