from pytest_bdd import scenarios

from tests.orchestrator.steps.classification import *

scenarios("../../features/orchestrator/classification.feature")
