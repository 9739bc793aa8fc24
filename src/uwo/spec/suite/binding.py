"""pytest-bdd's `scenario` and `scenarios`, as they treat files and the caller's namespace."""

import os
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import PurePath

from uwo.spec.model import FeatureFile
from uwo.spec.suite.values import UNKNOWN, Binder, Scope, Site, Wrapper
from uwo.spec.suite.verdict import Problem, Target, Verdict
from uwo.spec.tree import Tree
from uwo.suggestions import nearest

_SCENARIO_PARAMETERS = ("feature_name", "scenario_name", "encoding", "features_base_dir")
_UNKNOWN_PATH = "the feature file can't be known without running the code"
_CONDITIONAL = "whether this binding runs can't be known without running the code"
_MOST_COMPARED = 200
_PATH = (str, PurePath)


class Bindings:
    def __init__(
        self, tree: Tree, base: str | None, load: Callable[[str], FeatureFile], verdict: Verdict
    ) -> None:
        self._tree = tree
        self._base = base or None
        self._load = load
        self._verdict = verdict
        self._names: dict[str, dict[str, None]] = {}
        self._files: dict[str, FeatureFile] = {}
        self.binders: list[Binder] = []

    def scenario(
        self, arguments: list[object], keywords: dict[str, object], scope: Scope, site: Site, in_doubt: bool
    ) -> object:
        given = dict(zip(_SCENARIO_PARAMETERS, arguments, strict=False)) | keywords
        if not self._accepts(given, _SCENARIO_PARAMETERS, site):
            return UNKNOWN
        file, name = self._resolve(given.get("feature_name"), given, scope), given.get("scenario_name")
        if file is None:
            self._verdict.doubt(site, _UNKNOWN_PATH)
        elif in_doubt or not isinstance(name, str):
            problem = (
                _CONDITIONAL if in_doubt else "the scenario's name can't be known without running the code"
            )
            self._verdict.doubt(site, problem, [(self._path(file), name if isinstance(name, str) else None)])
        elif feature := self._feature(file, site):
            if name in self._scenario_names(feature):
                self.binders.append(Binder((feature.path, name, site)))
                return self.binders[-1]
            meant = nearest(name, _likely(name, self._scenario_names(feature)))
            help = f"did you mean {meant!r}?" if meant else "the name must match the Scenario line exactly"
            message = f"{feature.path} has no scenario {name!r}"
            self._verdict.missing.append(
                Problem(site, message, help, [(feature.path, meant)] if meant else [])
            )
        return UNKNOWN

    def scenarios(
        self, arguments: list[object], keywords: dict[str, object], scope: Scope, site: Site, in_doubt: bool
    ) -> None:
        if not self._accepts(keywords, _SCENARIO_PARAMETERS[2:], site):
            return
        targets = [self._resolve(argument, keywords, scope) for argument in arguments]
        if None in targets:
            self._verdict.doubt(site, _UNKNOWN_PATH)
            return
        files = [file for target in dict.fromkeys(targets) if target for file in self._expand(target)]
        if in_doubt:
            self._verdict.doubt(site, _CONDITIONAL, [(self._path(file), None) for file in files])
            return
        features = [feature for file in files if (feature := self._feature(file, site))]
        if len(features) == len(files) and not any(feature.scenarios for feature in features):
            help = "name a feature file, or a folder that holds some; dot-folders inside it are passed over"
            self._verdict.missing.append(Problem(site, "this call finds no scenario", help, []))
        features.sort(key=lambda feature: feature.title or self._tree.absolute(feature.path))
        self._add_wrappers(features, scope.names, site)

    def _add_wrappers(self, features: list[FeatureFile], namespace: dict[str, object], site: Site) -> None:
        held = {
            value.bindings[0][:2]: value.is_recognised
            for value in namespace.values()
            if type(value) is Wrapper and value.is_recognised is not False
        }
        for feature in features:
            names = self._scenario_names(feature)
            clashes: dict[str, int] = {}
            for name, function in zip(names, _function_names(names), strict=False):
                if (feature.path, name) not in held:
                    free = function
                    while free in namespace:
                        clashes[function] = clashes.get(function, 0) + 1
                        free = f"{function}_{clashes[function]}"
                    namespace[free] = Wrapper(((feature.path, name, site),))
                elif held[feature.path, name] is None:
                    message = f"a decorator above @scenario may make this call bind {name!r} again"
                    self._verdict.doubt(site, message, [(feature.path, name)])

    def _accepts(self, keywords: Iterable[str], known: tuple[str, ...], site: Site) -> bool:
        if odd := next((name for name in keywords if name not in known), None):
            self._verdict.doubt(site, _UNKNOWN_PATH if odd == "**" else f"pytest-bdd takes no argument {odd}")
        return not odd

    def _resolve(self, path: object, keywords: dict[str, object], scope: Scope) -> str | None:
        base = keywords.get("features_base_dir")
        if isinstance(path, _PATH) and (base is None or isinstance(base, _PATH)):
            return _located(self._tree.root, scope.path, self._base if base is None else base, path)
        return None

    def _path(self, file: str) -> str:
        return self._tree.identity(self._tree.relative(file))

    def _feature(self, file: str, site: Site) -> FeatureFile | None:
        """The file's scenarios, if pytest-bdd can load them and they are ours to check."""
        if file not in self._files:
            if self._tree.is_excluded(self._tree.relative(file)):
                return None
            if not (self._tree.ask("isfile", file) or self._path(file) in self._tree.buffers):
                self._report_missing(self._path(file), site)
                return None
            self._files[file] = self._load(self._path(file))
        feature = self._files[file]
        self._verdict.features.add(feature.path)
        return None if feature.fault or feature.refusal else feature

    def _report_missing(self, path: str, site: Site) -> None:
        known = self._tree.files("", ".feature")
        name = path.rpartition("/")[2]
        meant = nearest(
            path, [other for other in known if other.endswith(f"/{name}")] or _likely(path, known)
        )
        meant = meant or next((other for other in known if other.endswith(f"/{name}")), None)
        origin = "bdd_features_base_dir" if self._base else "the folder of the file that makes the call"
        help = f"did you mean {meant}? " * bool(meant) + f"A relative path starts at {origin}"
        help = "pytest-bdd expands no pattern; name the folder" if "*" in path else help
        targets: list[Target] = [(meant, None)] if meant else []
        self._verdict.missing.append(Problem(site, f"there is no feature file {path}", help, targets))

    def _scenario_names(self, feature: FeatureFile) -> dict[str, None]:
        if feature.path not in self._names:
            self._names[feature.path] = dict.fromkeys([scenario.name for scenario in feature.scenarios])
        return self._names[feature.path]

    def _expand(self, target: str) -> list[str]:
        if not self._tree.ask("isdir", target):
            return [target]
        unsaved = re.compile(rf"{re.escape(target)}(?:[/\\][^./\\][^/\\]*)+\.feature").fullmatch
        saved = self._tree.ask("features", target)
        return sorted({*saved, *filter(unsaved, map(self._tree.absolute, self._tree.buffers))})


@lru_cache(maxsize=64)  # a module's wrappers mostly name one file
def _located(root: str, module: str, base: str | PurePath | None, path: str | PurePath) -> str:
    return os.path.normpath(os.path.join(root, os.path.dirname(module) if base is None else base, path))


def _function_names(names: Iterable[str]) -> list[str]:
    words = re.sub(r"[^\w\n]+", "", "\n" + "\n".join(names).replace(" ", "_"))
    return re.sub(r"\n\d+_*", "\n", words).lower().replace("\n", "\ntest_").split("\n")[1:]


def _likely(word: str, choices: Iterable[str]) -> list[str]:
    """The choices worth a close comparison, so that many mistakes in a large project stay quick."""
    known = list(choices)
    if len(known) > _MOST_COMPARED:
        half = len(word) // 2
        known = [choice for choice in known if choice.startswith(word[:half]) or choice.endswith(word[half:])]
    return known[:_MOST_COMPARED]
