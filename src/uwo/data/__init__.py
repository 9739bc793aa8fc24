"""What UWO ships: schemas, classification rules, the families, the default policy and profiles."""

from pathlib import Path

PACKAGED = Path(__file__).parent
