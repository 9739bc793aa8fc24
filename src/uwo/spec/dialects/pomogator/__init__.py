"""dev-pomogator: FRs, criteria and tasks in a file each, and feature files beside them."""

import re

from uwo.spec.dialects.pages import Shelf
from uwo.spec.dialects.pomogator.requirements import Requirements
from uwo.spec.dialects.pomogator.scenarios import code_of, linked
from uwo.spec.dialects.pomogator.tasks import read_tasks
from uwo.spec.model import CRITERION, REQUIREMENT, TASK, FeatureFile

_HELP = {
    "requirement-without-criterion": "add a heading such as `## AC-1 (FR-1)` to ACCEPTANCE_CRITERIA.md",
    "criterion-without-requirement": "name its requirement in the heading, as in `## AC-1 (FR-1)`",
    "scenario-without-criterion": "tag it with a criterion, with an FR that has one, or with their @featureN",
    "scenario-without-task": "name its requirement in a task's `_Requirements: …_` line",
    "task-without-scenario": "add a line such as `_Requirements: FR-1_` that leads to a scenario",
}


def read(shelf: Shelf, features: list[FeatureFile]) -> list[FeatureFile]:
    """Gives the features again, each scenario tagged with the criteria and tasks that its tags lead to."""
    home = shelf.home(shelf.folder.inner, _HELP)
    functional = shelf.open("FR.md", home, r"#+ FR-\d")
    titles = [entry.text for entry in functional.entries if entry.level and entry.text[:3] == "FR-"]
    if titles and all(re.search(r": \{.*\}", title) for title in titles):
        functional.empty("this spec is still its template", "fill it in, or delete the folder")
        return []
    if not functional.path:
        shelf.lacks("FR.md", home)
    requirements = Requirements(shelf, home)
    requirements.read_qualities(shelf.open("NFR.md", home, "(?!)"))
    requirements.read_functional(functional)
    functional.expect(REQUIREMENT, "## FR-1: Title")
    requirements.read_criteria(criteria := shelf.open("ACCEPTANCE_CRITERIA.md", home, r"#+ AC-\d"))
    criteria.expect(CRITERION, "## AC-1 (FR-1): Title")

    codes = {code_of(scenario) for feature in features for scenario in feature.scenarios}
    tasks = shelf.open("TASKS.md", home, r"[-*+] \[.?\] .*id:")
    claims = read_tasks(tasks, requirements, None if any(file.fault for file in features) else codes)
    tasks.expect(TASK, "- [ ] Title — id: t01")
    return [linked(feature, shelf, requirements, claims) for feature in features]
