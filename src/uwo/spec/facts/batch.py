"""The facts of many units. What the cache lacks is read in as many processes as the caller grants."""

import marshal
from collections.abc import Callable, Sequence
from functools import partial

from uwo.spec.facts.cache import Cache
from uwo.spec.facts.packing import pack, unpack
from uwo.spec.facts.units import Facts, Unit, UnitReader, paths_of
from uwo.spec.parallel import shares_of, start


class Batch:
    def __init__(self, name: str, units: Sequence[Unit], reader: UnitReader, cache: Cache | None) -> None:
        self._name = name
        self._reader = reader
        self._cache = cache
        self._units = units
        # A key holds all that a unit's facts depend on, but for the settings and our own code.
        self._keys = [self._key(unit) for unit in units] if cache else [b"%d" % n for n in range(len(units))]
        self._packed: dict[bytes, bytes] = (cache and cache.load(name)) or {}
        self._missing = [
            (key, unit) for key, unit in zip(self._keys, units, strict=True) if key not in self._packed
        ]
        self.size = sum(reader.tree.size(path) for _, unit in self._missing for path in paths_of(unit))
        self._children: list[Callable[[], bytes]] = []

    def hand_out(self, children: int, keeps_a_share: bool) -> None:
        if children:
            shares = shares_of(self._missing, children + keeps_a_share)
            self._missing = list(shares.pop()) if keeps_a_share and shares else []
            self._children = [start(partial(self._pack_all, share)) for share in shares]

    def facts(self) -> Facts:
        own = {key: self._reader.read(unit) for key, unit in self._missing}
        packed = self._packed
        for collect in self._children:
            packed |= marshal.loads(collect())
        if self._cache and (own or self._children):
            self._cache.save(
                self._name, lambda: {key: pack(own[key]) if key in own else packed[key] for key in self._keys}
            )
        return [file for key in self._keys for file in (own[key] if key in own else unpack(packed[key]))]

    def _pack_all(self, share: Sequence[tuple[bytes, Unit]]) -> bytes:
        return marshal.dumps({key: pack(self._reader.read(unit)) for key, unit in share})

    def _key(self, unit: Unit) -> bytes:
        return b"\0".join([ascii(unit).encode(), *map(self._reader.tree.digest, paths_of(unit))])
