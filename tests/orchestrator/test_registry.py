from pytest_bdd import scenarios

from tests.orchestrator.steps.registry import *

scenarios("../../features/orchestrator/registry.feature")
