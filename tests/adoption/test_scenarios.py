from pytest_bdd import scenarios

from tests.adoption.steps import *
from tests.gate.output_steps import *
from tests.gate.project_steps import *

scenarios("../../features/adoption")
