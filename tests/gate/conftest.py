from tests.gate.cache_steps import *
from tests.gate.dialect_steps import *
from tests.gate.output_steps import *
from tests.gate.project_steps import *
from tests.gate.verifier_steps import *
