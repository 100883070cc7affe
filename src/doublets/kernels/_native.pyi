# The twins have the names and signatures of the plain kernels.
from doublets.kernels.plain import *  # noqa: F403
