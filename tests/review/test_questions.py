from pytest_bdd import scenarios

from tests.gate.output_steps import *
from tests.gate.project_steps import *
from tests.review.answer_steps import *
from tests.review.project_steps import *

scenarios("../../features/review/questions.feature")
